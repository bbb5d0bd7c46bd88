//! What an ordinary step says: where the searches stand, and what is new, if anything is.

use super::narration::{Mood, Narration};
use super::strategy;
use crate::maze::Special;
use crate::story::cursor::{Show, Side};
use crate::story::event::{OrdinaryStep, Status};
use crate::story::news::{Fact, News};
use crate::story::replay::Replay;
use crate::story::scene::Scene;
use crate::text::{SEARCHERS, Voice, thousands};

pub(super) fn step(voice: Voice, scene: &Scene, step: &OrdinaryStep) -> Narration {
    let ended = step.ended.map(|side| ended(voice, scene, side));
    let arrival = arrival(voice, step.status);
    let mut story = Narration::new(Mood::Calm, status(voice, scene, step.status), [arrival, ended]);
    if let Some(news) = &step.news {
        let sentence = tell_news(voice, scene, news, &mut story);
        story.sentences.push(sentence);
    }
    story
}

fn status(voice: Voice, scene: &Scene, status: Status) -> String {
    let (rival, subject) =
        (scene.replay.narrator.name(voice), scene.replay.narrator.subject(voice));
    match status {
        Status::Wave { distance, layers, rival } => {
            let searchers = wave(voice, scene, layers, rival);
            say!(voice, "Distance {distance}: {searchers}.", "거리 {distance}: {searchers}.")
        }
        Status::Pass { pass, passes, removed, distance, .. } => {
            let walls = match removed.map(|wall| voice.cell(wall)) {
                Some(wall) => say!(voice, "with {wall} taken out", "{wall} 벽을 없애고"),
                None => say!(voice, "with every wall standing", "벽을 그대로 두고"),
            };
            let passes = thousands(passes);
            say!(
                voice,
                "Search {pass} of {passes}, {walls}: distance {distance}.",
                "탐색 {pass}/{passes}: {walls} 거리 {distance}까지."
            )
        }
        Status::Spreading { end: 0, distance } => say!(
            voice,
            "{rival}, from the start: distance {distance}.",
            "{rival}: 시작 칸에서 거리 {distance}까지."
        ),
        Status::Spreading { distance, .. } => say!(
            voice,
            "{rival}, from the goal: distance {distance}.",
            "{rival}: 도착 칸에서 거리 {distance}까지."
        ),
        Status::Search { pass, passes, origin, distance } => {
            let (origin, passes) = (voice.cell(origin), thousands(passes));
            say!(
                voice,
                "{subject}'s search {pass} of {passes}, from {origin}: distance {distance}.",
                "{subject}의 탐색 {pass}/{passes}: {origin}에서 거리 {distance}까지."
            )
        }
        Status::Takes(searcher) => {
            let (cell, distance) = (voice.cell(searcher.state.cell), searcher.distance);
            say!(
                voice,
                "{subject} takes {cell} next, at distance {distance}.",
                "{subject}은 이제 거리 {distance}의 {cell} 칸을 꺼냅니다."
            )
        }
        Status::Popped { searcher, waiting } => {
            let (cell, distance) = (voice.cell(searcher.state.cell), searcher.distance);
            let waiting = thousands(waiting);
            say!(
                voice,
                "{rival} takes {cell}, at distance {distance}, and leaves {waiting} on the stack.",
                "{rival}: 거리 {distance}의 {cell} 칸을 꺼냅니다. 스택에 남은 탐색자 {waiting}명."
            )
        }
    }
}

/// The searchers of each side. Beside another search, a count says whose it is.
fn wave(voice: Voice, scene: &Scene, layers: Option<usize>, rival: Option<usize>) -> String {
    let name = scene.replay.narrator.name(voice);
    let ours = strategy::right_search(voice, &scene.replay.maze);
    let all = voice.count(layers.or(rival).unwrap_or(0), SEARCHERS);
    match (layers, rival.map(thousands)) {
        _ if scene.show != Show::Both => say!(voice, "{all}", "탐색자 {all}"),
        (Some(_), Some(theirs)) => say!(
            voice,
            "{all} in {ours}, {theirs} in {name}",
            "탐색자가 {ours}에 {all}, {name}에 {theirs}명"
        ),
        (Some(_), None) => say!(voice, "{all} in {ours}", "탐색자가 {ours}에 {all}"),
        (None, Some(_)) => say!(voice, "{all} in {name}", "탐색자가 {name}에 {all}"),
        (None, None) => say!(voice, "nobody is left", "남은 탐색자 없음"),
    }
}

fn arrival(voice: Voice, status: Status) -> Option<String> {
    let Status::Pass { best: Some(best), .. } = status else { return None };
    Some(say!(
        voice,
        "It has reached G. The best so far is {best}.",
        "G에 도착했습니다. 지금까지 가장 짧은 거리는 {best}입니다."
    ))
}

fn ended(voice: Voice, scene: &Scene, side: Side) -> String {
    let truth = voice.answer(&scene.replay.maze, scene.replay.truth.into());
    if side == Side::Layers {
        let ours = strategy::right_search(voice, &scene.replay.maze);
        say!(
            voice,
            "The search is over in {ours}, with the answer {truth}.",
            "{ours}의 탐색이 끝났습니다. 답은 {truth}입니다."
        )
    } else {
        scene.replay.narrator.ending(voice, scene.replay)
    }
}

fn tell_news(voice: Voice, scene: &Scene, news: &News, story: &mut Narration) -> String {
    let state = news.route.last().copied().unwrap_or_default();
    let Replay { maze, narrator, .. } = scene.replay;
    let problem = maze.problem();
    let who = story.tint(state.carried, voice.searcher(maze, state));
    let target = news.denied.unwrap_or(state).cell;
    let cell = voice.cell(target);
    let distance = maze.distance_after(news.route.len().saturating_sub(1));
    let (name, subject) = (narrator.name(voice), narrator.subject(voice));
    let array = strategy::layers(voice, maze.problem());
    match news.fact {
        Fact::Survives => say!(
            voice,
            "In the layers, the route that {name} turned away goes on, to {cell}.",
            "{subject}에서 막혔던 경로가 {array}에서는 {cell} 칸으로 이어집니다."
        ),
        Fact::SurvivorActs(name) => {
            let does = voice.verb(maze, name, target).does();
            say!(voice, "That route now {does}.", "그 경로가 이제 {does} 나아갑니다.")
        }
        Fact::TakesStair(name) if news.side == Side::Layers => {
            let does = voice.verb(maze, name, target).does();
            say!(
                voice,
                "A searcher {does}. That takes it down to another layer, which has marks of its own. There is no way back up.",
                "한 탐색자가 {does} 다른 층으로 내려갑니다. 층마다 방문 처리를 따로 하며, 다시 올라올 수는 없습니다."
            )
        }
        Fact::TakesStair(name) if maze.rules().is_starred(state.carried) => {
            let does = voice.verb(maze, name, target).does();
            say!(
                voice,
                "A searcher {does}. The marks that it leaves from here on have a star.",
                "한 탐색자가 {does} 지나갑니다. 앞으로 이 탐색자가 적는 숫자에는 별표가 붙습니다."
            )
        }
        Fact::Performs(special) if special.is_stay => {
            let (does, now) =
                (voice.verb(maze, special.name, target).does(), voice.carried(maze, state));
            say!(
                voice,
                "A searcher {does}. The cell is the same, but its state is new: {now}.",
                "한 탐색자가 {does} 나면, 칸은 그대로여도 새로운 상태({now})가 됩니다."
            )
        }
        Fact::TakesStair(name) | Fact::Performs(Special { name, .. }) => {
            let does = voice.verb(maze, name, target).does();
            let now = story.tint(state.carried, maze.rules().arriving(voice, state.carried));
            say!(
                voice,
                "A searcher {does}, and is there {now}.",
                "한 탐색자가 {does} 나아갑니다. 이제 {now} 상태입니다."
            )
        }
        Fact::SpendsCounter => say!(
            voice,
            "In {name}, the break at {cell} uses up the counter that all share.",
            "{subject}에서는 {cell} 벽을 부수면서 모두가 함께 쓰는 기회가 바닥납니다."
        ),
        Fact::WalksBack => say!(
            voice,
            "Why a {distance} on the start? {who} has walked back, and in its layer the start was new.",
            "시작 칸의 숫자({distance})는 {who}가 되돌아와서 적었습니다. 그 층에서는 시작 칸도 처음 방문하는 칸입니다."
        ),
        Fact::BreaksAnother(name) => {
            let does = voice.verb(maze, name, target).does();
            say!(
                voice,
                "Another route {does}. Each keeps its own count, so each may spend it on another cell.",
                "다른 경로는 {does} 지나갑니다. 횟수는 경로마다 따로 세므로 저마다 다른 칸을 골라 볼 수 있습니다."
            )
        }
        Fact::ShutOut { .. } if target == state.cell => say!(
            voice,
            "{who} cannot stay on {cell} for a move in {name}: the cell is marked already.",
            "{subject}에서 {who}는 {cell} 칸에 머무르는 이동을 못 합니다. 이미 방문한 칸이기 때문입니다."
        ),
        Fact::ShutOut { by } => {
            let having = maze.rules().having(voice, by.state.carried);
            let (having, at) = (story.tint(by.state.carried, having), by.distance);
            say!(
                voice,
                "{who} is kept out of {cell} in {name}: one {having} marked it, at {at}.",
                "{subject}에서 {who}가 {cell} 칸에 못 들어갑니다. {having} 탐색자가 거리 {at}에 방문했기 때문입니다."
            )
        }
        Fact::Claims => say!(
            voice,
            "{who} gets to {cell} first. In one array, that closes the cell to everyone.",
            "{who}가 {cell} 칸에 먼저 도착합니다. 2차원 배열에서는 이제 아무도 이 칸에 못 들어갑니다."
        ),
        Fact::EntersAgain { held } => {
            let fewer = state.carried;
            say!(
                voice,
                "{subject} lets a searcher into {cell} again: the cell held {held}, and {fewer} is fewer breaks.",
                "{subject}은 {cell} 칸을 다시 방문합니다. 부순 횟수가 {held}번에서 {fewer}번으로 줄기 때문입니다."
            )
        }
        Fact::StoppedByCounter => say!(
            voice,
            "{who} may not break {cell} in {name}: the shared counter is used up.",
            "{subject}에서는 {who}도 {cell} 벽을 못 부숩니다. 함께 쓰는 기회가 바닥났기 때문입니다."
        ),
        Fact::Skips => say!(
            voice,
            "{subject} leaves the wall at {cell} alone: it has fewer than two open neighbours.",
            "{subject}은 {cell} 벽을 부수지 않습니다. 인접한 빈칸이 둘 미만이기 때문입니다."
        ),
        Fact::Crowds { times } => say!(
            voice,
            "{subject} has queued {cell} {times} times already.",
            "{subject}은 {cell} 칸을 벌써 {times}번 큐에 넣었습니다."
        ),
        Fact::Lacks { name, variable } => {
            let (verb, lack) = (voice.verb(maze, name, target), problem.lack(voice, variable));
            say!(voice, "{who} cannot {verb}: {lack}.", "{who}는 {verb}지 못합니다({lack}).")
        }
        Fact::Outdone { by } => {
            let better = story.tint(by.state.carried, maze.rules().having(voice, by.state.carried));
            say!(
                voice,
                "{who} is kept out of {cell} in {name}. That loses nothing: one {better} came no later.",
                "{subject}에서 {who}가 {cell} 칸에 못 들어갑니다. {better} 탐색자가 이미 왔던 칸이니 잃는 것은 없습니다."
            )
        }
        Fact::SharesCell => say!(
            voice,
            "{who} enters {cell}, though the next layer has a mark there. Each looks only at its own layer.",
            "다음 층에서 이미 방문했어도 {who}는 {cell} 칸에 들어갑니다. 탐색자는 자기 층만 확인하기 때문입니다."
        ),
    }
}
