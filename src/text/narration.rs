//! What the viewer says on each step.

use super::voice::{SEARCHERS, STATES, WALLS};
use super::{Voice, failure, result, strategy, thousands};
use crate::replay::{Event, LayersNews, RivalNews, Scene, Show, Wave};
use crate::search::{Answer, Strategy};

/// A headline and some sentences. Later sentences matter less, and may be left out for room.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Narration {
    pub headline: String,
    pub mood: Mood,
    pub sentences: Vec<String>,
    /// Words of the sentences that are about one layer, and take its colour.
    pub tints: Vec<(String, u16)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mood {
    #[default]
    Calm,
    Alarm,
    Success,
}

impl Narration {
    pub(super) fn new(
        mood: Mood,
        headline: String,
        sentences: impl IntoIterator<Item = Option<String>>,
    ) -> Self {
        let sentences = sentences.into_iter().flatten().collect();
        Self { headline, mood, sentences, tints: Vec::new() }
    }

    /// Gives these words the colour of a layer wherever they stand, and hands them back.
    pub(super) fn tint(&mut self, layer: u16, words: String) -> String {
        self.tints.push((words.clone(), layer));
        words
    }
}

/// The narration of a scene. A dequeue has a table in its place: see [`super::dequeue`].
pub(crate) fn narrate(voice: Voice, scene: &Scene) -> Narration {
    match scene.event() {
        Event::Start => start(voice, scene),
        Event::Dequeue => Narration::default(),
        Event::Failure(found) => {
            let mut story = failure(voice, scene, found);
            // A failure on the last step must tell the result too.
            if scene.is_result() && found.stop().is_some() {
                story.sentences.insert(1, result(voice, scene).headline);
            }
            story
        }
        Event::Result => result(voice, scene),
        Event::Step { wave, layers, rival } => {
            let news = [
                layers.map(|news| layers_news(voice, scene, news)),
                rival.and_then(|news| rival_news(voice, scene, news)),
            ];
            let is_quiet = news.iter().all(Option::is_none);
            let filler = is_quiet.then(|| quiet(voice, scene));
            let mut sentences = [wave.map(|wave| self::wave(voice, scene, wave))]
                .into_iter()
                .chain(news)
                .chain([filler])
                .flatten();
            Narration {
                headline: sentences.next().unwrap_or_default(),
                mood: Mood::Calm,
                sentences: sentences.collect(),
                tints: Vec::new(),
            }
        }
    }
}

fn start(voice: Voice, scene: &Scene) -> Narration {
    let (maze, rival) = (&scene.replay.maze, &scene.replay.rival);
    let walls = voice.count(maze.breaks() as usize, WALLS);
    let task = match maze.breaks() {
        0 => say!(
            voice,
            "Find the shortest route to G without breaking a wall.",
            "벽을 부수지 않고 G까지 가는 최단 경로를 찾습니다."
        ),
        _ => say!(
            voice,
            "Find the shortest route to G, breaking at most {walls}.",
            "벽을 {walls}까지 부수면서 G까지 가는 최단 경로를 찾습니다."
        ),
    };
    let numbers = say!(
        voice,
        "Searchers spread from the top left, and mark each cell with its distance so that nobody enters it twice.",
        "탐색자들이 왼쪽 위에서 퍼져 나가며, 같은 칸에 두 번 들어가지 않도록 거리를 적어 방문 처리합니다."
    );
    let summary = |strategy| voice.say(strategy::summary(strategy)).to_owned();
    let sentences = match (scene.show, rival.strategy) {
        (Show::Layers, _) => [Some(numbers), Some(summary(Strategy::Layered))],
        (Show::Both, Strategy::Single) => [
            Some(numbers),
            Some(say!(
                voice,
                "On the left, those who have broken a wall keep their marks apart. On the right, all share one array.",
                "왼쪽은 벽을 부순 탐색자의 방문 배열을 따로 두고, 오른쪽은 배열 하나를 모두가 함께 씁니다."
            )),
        ],
        (_, Strategy::Single) => [Some(numbers), Some(summary(Strategy::Single))],
        (_, other) => [
            Some(summary(other)),
            strategy::no_answer(voice, other, rival.run.answer).filter(|_| rival.last_step() == 0),
        ],
    };
    Narration::new(Mood::Calm, task, sentences)
}

fn wave(voice: Voice, scene: &Scene, Wave { distance, intact, broken }: Wave) -> String {
    let all = voice.count(intact + broken, SEARCHERS);
    let (some, others) = (thousands(intact), thousands(broken));
    let is_crowded = scene.replay.rival.strategy.explodes() && scene.show == Show::Both;
    match (intact, broken) {
        _ if is_crowded && scene.layers.answer().is_none() => say!(
            voice,
            "Distance {distance}: the search on the left has {all}.",
            "거리 {distance}: 왼쪽 탐색의 탐색자는 {all}입니다."
        ),
        _ if scene.replay.maze.breaks() == 0 => {
            say!(voice, "Distance {distance}: {all}.", "거리 {distance}: 탐색자 {all}.")
        }
        (_, 0) => say!(
            voice,
            "Distance {distance}: {all}, with no wall broken.",
            "거리 {distance}: 벽을 안 부순 탐색자 {all}."
        ),
        (0, _) => say!(
            voice,
            "Distance {distance}: {all}, with a break used.",
            "거리 {distance}: 벽을 부순 탐색자 {all}."
        ),
        _ => say!(
            voice,
            "Distance {distance}: {all}, {some} with no wall broken and {others} with a break used.",
            "거리 {distance}: 벽을 안 부순 탐색자 {some}명, 부순 탐색자 {others}명."
        ),
    }
}

fn layers_news(voice: Voice, scene: &Scene, news: LayersNews) -> String {
    match news {
        LayersNews::NewLayer(state) => {
            let wall = voice.cell(state.cell);
            say!(
                voice,
                "One breaks the wall at {wall}. From here on it marks cells in the next layer.",
                "한 탐색자가 {wall} 벽을 부숩니다. 이 탐색자는 이제부터 다음 방문 배열을 씁니다."
            )
        }
        LayersNews::WalkedBack(distance) => say!(
            voice,
            "Why {distance}* on the start? A searcher broke a wall and walked back, and in its layer the start was new.",
            "시작 칸의 {distance}* 표시는, 벽을 부순 탐색자가 되돌아왔고 그 배열에서는 처음 온 칸이라는 뜻입니다."
        ),
        LayersNews::Ended => {
            let answer = voice.answer(scene.replay.truth.into());
            say!(
                voice,
                "The layers are done: their answer is {answer}.",
                "3차원 배열은 탐색을 마쳤고, 답은 {answer}입니다."
            )
        }
    }
}

fn rival_news(voice: Voice, scene: &Scene, news: RivalNews) -> Option<String> {
    let name = strategy::subject(voice, scene.replay.rival.strategy);
    Some(match news {
        RivalNews::Nothing => return None,
        RivalNews::Ended { is_new } => rival_ended(voice, scene, is_new),
        RivalNews::ShutOut { state, by } => {
            let (cell, at) = (voice.cell(state.cell), by.distance);
            say!(
                voice,
                "One array keeps a searcher out of {cell}: another, with more breaks used, marked it at distance {at}.",
                "단일 배열은 {cell} 칸을 건너뜁니다. 벽을 더 부순 탐색자가 거리 {at}에서 먼저 방문 처리했기 때문입니다."
            )
        }
        RivalNews::Claimed(cell) => {
            let cell = voice.cell(cell);
            say!(
                voice,
                "A searcher that has broken a wall gets to {cell} first. In one array, that closes the cell to everyone.",
                "벽을 부순 탐색자가 {cell} 칸에 먼저 닿았습니다. 단일 배열에서는 이제 누구도 이 칸에 못 들어갑니다."
            )
        }
        RivalNews::Entered { again, after } => {
            let (cell, old, new) = (voice.cell(again.cell), after.breaks, again.breaks);
            say!(
                voice,
                "{name} lets a searcher into {cell} again: the cell held {old}, and {new} is fewer breaks.",
                "{name}은 {cell} 칸을 다시 방문합니다. 부순 횟수가 {old}회에서 {new}회로 줄기 때문입니다."
            )
        }
        RivalNews::Spent { wall, stopped: 0 } => {
            let wall = voice.cell(wall);
            say!(
                voice,
                "In {name}, the searcher that broke {wall} has used up everyone's breaks.",
                "{name}에서는 {wall} 벽을 부순 탐색자가 모두의 기회를 다 썼습니다."
            )
        }
        RivalNews::Spent { wall, .. } => {
            let wall = voice.cell(wall);
            say!(
                voice,
                "{name} stops a searcher at a wall though it has a break left: the shared counter ran out at {wall}.",
                "{name}은 기회가 남은 탐색자도 벽 앞에서 막습니다. 함께 쓰는 기회를 {wall} 벽에서 다 썼기 때문입니다."
            )
        }
        RivalNews::Skipped(wall) => {
            let wall = voice.cell(wall);
            say!(
                voice,
                "{name} leaves the wall at {wall} alone: it has fewer than two open neighbours.",
                "{name}은 {wall} 벽을 부수지 않습니다. 빈 이웃이 두 칸 미만이기 때문입니다."
            )
        }
        RivalNews::Crowded { queue, cell, times } => {
            let (queue, cell, times) =
                (voice.count(queue, SEARCHERS), voice.cell(cell), thousands(times));
            say!(
                voice,
                "{name} has {queue} in its queue, and has queued {cell} {times} times so far.",
                "{name}의 큐에는 탐색자가 {queue} 있고, {cell} 칸은 지금까지 {times}번 큐에 들어갔습니다."
            )
        }
        RivalNews::Removed { pass, passes, wall, best, work } => {
            let what = match wall.map(|wall| voice.cell(wall)) {
                Some(wall) => say!(voice, "the wall at {wall} is out", "{wall} 벽을 없앴습니다"),
                None => say!(voice, "every wall stands", "벽을 모두 그대로 둡니다"),
            };
            let best = best.map_or_else(|| say!(voice, "none", "없음"), |cells| cells.to_string());
            let (passes, work) = (thousands(passes), voice.count(work, STATES));
            say!(
                voice,
                "Search {pass} of {passes}: {what}. Best so far: {best}. Work so far: {work}.",
                "{pass}번째 탐색(총 {passes}번): {what}. 현재 최단: {best}. 지금까지 상태 {work}."
            )
        }
        RivalNews::Spreading { end: 0, distance } => {
            say!(
                voice,
                "{name} maps the distances from the start, and has got to {distance}.",
                "{name}이 시작 칸에서부터 거리 지도를 만듭니다. 지금은 거리 {distance}입니다."
            )
        }
        RivalNews::Spreading { distance, .. } => {
            say!(
                voice,
                "Now {name} maps the distances from the goal, and has got to {distance}.",
                "이번에는 도착 칸에서부터 거리 지도를 만듭니다. 지금은 거리 {distance}입니다."
            )
        }
        RivalNews::Popped { searcher, waiting } => {
            let (cell, distance, waiting) =
                (voice.cell(searcher.state.cell), searcher.distance, thousands(waiting));
            say!(
                voice,
                "{name} takes the newest searcher: {cell}, at distance {distance}. Still on the stack: {waiting}.",
                "{name}은 가장 최근의 탐색자를 꺼냅니다: {cell} 칸, 거리 {distance}. 스택에 {waiting}명이 남았습니다."
            )
        }
    })
}

fn rival_ended(voice: Voice, scene: &Scene, is_new: bool) -> String {
    let rival = &scene.replay.rival;
    let (name, answer) = (strategy::subject(voice, rival.strategy), voice.answer(rival.run.answer));
    if let Some(reason) = strategy::no_answer(voice, rival.strategy, rival.run.answer) {
        reason
    } else if is_new && rival.run.answer == Answer::NoRoute {
        say!(
            voice,
            "{name} has nobody left in its queue, and answers -1. The layers go on.",
            "{name}은 큐가 비어서 -1을 출력합니다. 3차원 배열은 탐색을 이어 갑니다."
        )
    } else if scene.stop().is_some() {
        say!(
            voice,
            "{name} has stopped with {answer}. The layers still have the searcher that it turned away.",
            "{name}은 멈췄습니다(답 {answer}). 3차원 배열에서는 막혔던 탐색자가 계속 나아갑니다."
        )
    } else {
        say!(
            voice,
            "{name} has stopped with {answer}. The layers go on.",
            "{name}은 멈췄습니다(답 {answer}). 3차원 배열은 탐색을 이어 갑니다."
        )
    }
}

/// What to say when nothing is new.
fn quiet(voice: Voice, scene: &Scene) -> String {
    match scene.show.has_rival() && scene.replay.rival.strategy != Strategy::Single {
        true => voice.say(strategy::summary(scene.replay.rival.strategy)).to_owned(),
        false => say!(
            voice,
            "Each has moved one cell on from the last frontier, into a cell that its array had not marked.",
            "모두 직전 거리의 칸에서, 자기 배열에 방문 처리되지 않은 칸으로 한 칸 움직였습니다."
        ),
    }
}
