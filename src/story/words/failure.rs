//! The story of the moment at which a search fails. It points at what the boards draw.

use super::narration::{Mood, Narration};
use super::{moves, strategy};
use crate::maze::{Maze, State};
use crate::search::Strategy;
use crate::story::blocker::Blocker;
use crate::story::cursor::Show;
use crate::story::failure::{Cause, Failure, FatalMove};
use crate::story::replay::Replay;
use crate::text::{Voice, with_article};

pub(crate) fn failure(
    voice: Voice,
    rival: Strategy,
    replay: &Replay,
    show: Show,
    failure: &Failure,
) -> Narration {
    let (name, subject) = (strategy::short(voice, rival), strategy::subject(voice, rival));
    let headline = say!(voice, "This is where {name} fails.", "{subject}이 틀리는 순간입니다.");
    let mut story = Narration::new(Mood::Alarm, headline, []);
    let Failure::Stopped(fatal) = failure else {
        story.sentences = first_arrival(voice, replay);
        return story;
    };
    let maze = &replay.maze;
    match &fatal.cause {
        Cause::Marked(blocker) => {
            SharedMark { maze, rival, fatal, blocker }.tell(voice, &mut story);
            if show.has_layers() {
                let array = strategy::layers(voice, maze.problem());
                story.sentences.push(say!(
                    voice,
                    "The layers keep both.",
                    "{array}은 둘 다 통과시킵니다."
                ));
            }
        }
        Cause::CounterSpent { routes } => counter_spent(voice, &mut story, maze, fatal, routes),
        Cause::Skipped => skipped(voice, &mut story, fatal),
        Cause::Unknown => {}
    }
    story
}

fn first_arrival(voice: Voice, replay: &Replay) -> Vec<String> {
    let length = |route: &[State]| replay.maze.distance_after(route.len().saturating_sub(1));
    let got = voice.length(&replay.maze, length(&replay.rival.run.route));
    let truth = length(&replay.route);
    let shortest = voice.length(&replay.maze, truth);
    vec![
        say!(
            voice,
            "It stops at its first arrival, after {got}, but the shortest route has {truth}.",
            "처음 도착한 {got}짜리 경로에서 멈추지만, 최단 경로는 {shortest}입니다."
        ),
        say!(
            voice,
            "Only a queue goes in order of distance, so only with a queue is the first arrival the best.",
            "큐로 가까운 칸부터 방문해야 처음 도착한 경로가 최단이 됩니다."
        ),
    ]
}

/// Two searchers that share a mark.
struct SharedMark<'a> {
    maze: &'a Maze,
    rival: Strategy,
    fatal: &'a FatalMove,
    blocker: &'a Blocker,
}

impl SharedMark<'_> {
    /// The same story for every problem: they share a mark, they differ in this, and here is what
    /// only one of them could do.
    fn tell(&self, voice: Voice, story: &mut Narration) {
        let Self { maze, rival, fatal, blocker } = *self;
        let by = blocker.searcher;
        let first = story.tint(by.state.carried, voice.searcher(maze, by.state));
        let second = story.tint(fatal.into.carried, voice.searcher(maze, fatal.into));
        let cell = voice.cell(fatal.into.cell);
        let (early, late) = (by.distance, fatal.distance);
        story.sentences.push(say!(
            voice,
            "{first} marked {cell} first, at {early}.",
            "{first}가 거리 {early}에 {cell} 칸을 먼저 방문했습니다."
        ));
        let act = moves::could_do(voice, maze, blocker.obstacle);
        if let Some(stay) = maze.special(fatal.from, fatal.into).filter(|special| special.is_stay) {
            // The two are one searcher, before a wait and after it.
            let having =
                story.tint(fatal.into.carried, maze.rules().having(voice, fatal.into.carried));
            let noun = maze.problem().noun(voice, stay.name);
            let one = with_article(&noun);
            story.sentences.push(say!(
                voice,
                "After {one} it would be there {having}. That has the same mark, so the {noun} is refused (X).",
                "{noun} 후에는 {having} 탐색자가 되지만, 방문 표시가 같아서 막힙니다(X)."
            ));
            story.sentences.push(say!(
                voice,
                "Yet only then could it {act}.",
                "그런데 그래야만 {act} 수 있습니다."
            ));
            return;
        }
        let mark = maze.problem().mark(rival.name());
        story.sentences.push(match mark.map(|mark| maze.problem().remembered(voice, mark)) {
            Some(kept) => say!(
                voice,
                "{second} comes at {late}, and is turned away (X): the mark holds only {kept}.",
                "{kept}만 구분하므로 {second}는 거리 {late}에 와서 막힙니다(X)."
            ),
            None => say!(
                voice,
                "{second} comes at {late}, and is turned away (X).",
                "그래서 {second}는 거리 {late}에 와서 막힙니다(X)."
            ),
        });
        story.sentences.push(say!(
            voice,
            "Yet only it could {act}.",
            "하지만 {act} 수 있는 것은 막힌 쪽뿐입니다."
        ));
    }
}

fn counter_spent(
    voice: Voice,
    story: &mut Narration,
    maze: &Maze,
    fatal: &FatalMove,
    routes: &[Vec<State>],
) {
    let searcher = story.tint(fatal.from.carried, voice.searcher(maze, fatal.from));
    let ends = routes.iter().filter_map(|route| route.last());
    let mut walls: Vec<String> = ends.map(|state| voice.cell(state.cell)).collect();
    if maze.k() - fatal.from.breaks() > walls.len() as u32 {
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
        "The way on must break {wall}, which is skipped (X) for having fewer than two open neighbours.",
        "남은 길로 가려면 {wall} 벽을 부숴야 하는데, 인접한 빈칸이 둘 미만이라 건너뜁니다(X)."
    ));
    story.sentences.push(say!(
        voice,
        "With one break such a wall is of no use. With more, it can be one of several in a row.",
        "한 번만 부술 때는 쓸모없는 벽이지만, 여러 번 부술 때는 벽을 연달아 뚫을 수 있습니다."
    ));
}
