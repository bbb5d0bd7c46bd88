//! The story of the moment at which a search fails. It points at what the boards draw.

use super::{Mood, Narration, Voice, strategy};
use crate::maze::{Cell, State};
use crate::replay::{Cause, Failure, FatalMove, Scene};
use crate::search::Searcher;

pub(crate) fn failure(voice: Voice, scene: &Scene, failure: &Failure) -> Narration {
    let rival = scene.replay.rival.strategy;
    let (name, subject) = (strategy::short(voice, rival), strategy::subject(voice, rival));
    let headline = say!(voice, "This is where {name} fails.", "{subject}이 틀리는 순간입니다.");
    let mut story = Narration::new(Mood::Alarm, headline, []);
    let Failure::Stopped(fatal) = failure else {
        story.sentences = first_arrival(voice, scene);
        return story;
    };
    let allowed = scene.replay.maze.breaks();
    match &fatal.cause {
        &Cause::Marked { by, exploit, .. } => {
            marked(voice, &mut story, fatal, by, exploit.into, allowed);
            if scene.show.has_layers() {
                story.sentences.push(say!(
                    voice,
                    "The layers keep both.",
                    "3차원 배열은 둘 다 통과시킵니다."
                ));
            }
        }
        Cause::CounterSpent { routes } => counter_spent(voice, &mut story, fatal, routes, allowed),
        Cause::Skipped => skipped(voice, &mut story, fatal),
    }
    story
}

fn first_arrival(voice: Voice, scene: &Scene) -> Vec<String> {
    let got = voice.answer(scene.replay.rival.run.answer);
    let truth = voice.answer(scene.replay.truth.into());
    vec![
        say!(
            voice,
            "It stops at its first arrival, after {got} cells, but the shortest route (dots) has {truth}.",
            "처음 도착한 {got}칸짜리 경로에서 멈추지만, 최단 경로(점선)는 {truth}칸입니다."
        ),
        say!(
            voice,
            "Only a queue goes in order of distance, so only with a queue is the first arrival the best.",
            "큐로 가까운 칸부터 방문해야 처음 도착한 경로가 최단이 됩니다."
        ),
    ]
}

fn marked(
    voice: Voice,
    story: &mut Narration,
    fatal: &FatalMove,
    by: Searcher,
    wall: Cell,
    allowed: u32,
) {
    let first = story.tint(by.state.carried, voice.searcher(by.state.carried, allowed));
    let second = story.tint(fatal.into.carried, voice.searcher(fatal.into.carried, allowed));
    let (cell, wall) = (voice.cell(fatal.into.cell), voice.cell(wall));
    let (early, late) = (by.distance, fatal.distance);
    story.sentences.push(say!(
        voice,
        "{first} marked {cell} first, at {early}.",
        "{first}가 거리 {early}에 {cell} 칸을 먼저 방문했습니다."
    ));
    story.sentences.push(say!(
        voice,
        "{second} comes at {late}, and is turned away (X).",
        "그래서 {second}는 거리 {late}에 와서 막힙니다(X)."
    ));
    story.sentences.push(say!(
        voice,
        "Yet only it could go on (dots) and break {wall}.",
        "하지만 점선을 따라가 {wall} 벽을 부술 수 있는 것은 막힌 쪽뿐입니다."
    ));
}

fn counter_spent(
    voice: Voice,
    story: &mut Narration,
    fatal: &FatalMove,
    routes: &[Vec<State>],
    allowed: u32,
) {
    let searcher = story.tint(fatal.from.carried, voice.searcher(fatal.from.carried, allowed));
    let ends = routes.iter().filter_map(|route| route.last());
    let mut walls: Vec<String> = ends.map(|state| voice.cell(state.cell)).collect();
    if allowed - fatal.from.breaks() > walls.len() as u32 {
        walls.push("...".to_owned());
    }
    let (wall, walls) = (voice.cell(fatal.into.cell), walls.join(", "));
    let others = match routes.len() {
        1 => say!(voice, "another route", "다른 경로"),
        _ => say!(voice, "other routes", "다른 경로들"),
    };
    story.sentences.push(say!(
        voice,
        "{searcher} needs to break {wall}, and is turned away (X).",
        "{searcher}가 {wall} 벽을 부숴야 하는데 막힙니다(X)."
    ));
    story.sentences.push(say!(
        voice,
        "The one counter is used up, since it also counts {walls}, broken on {others}.",
        "{others}에서 부순 {walls} 벽까지 함께 세는 바람에 기회가 바닥났습니다."
    ));
    story.sentences.push(say!(
        voice,
        "Each searcher must carry its own count.",
        "횟수는 탐색자마다 따로 세어야 합니다."
    ));
}

fn skipped(voice: Voice, story: &mut Narration, fatal: &FatalMove) {
    let wall = voice.cell(fatal.into.cell);
    story.sentences.push(say!(
        voice,
        "The way on (dots) must break {wall}, which is skipped (X) for having fewer than two open neighbours.",
        "점선을 따라가려면 {wall} 벽을 부숴야 하는데, 인접한 빈칸이 둘 미만이라 건너뜁니다(X)."
    ));
    story.sentences.push(say!(
        voice,
        "With one break such a wall is of no use. With more, it can be one of several in a row.",
        "한 번만 부술 때는 쓸모없는 벽이지만, 여러 번 부술 때는 벽을 연달아 뚫을 수 있습니다."
    ));
}
