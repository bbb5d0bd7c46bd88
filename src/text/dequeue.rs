//! One dequeue as a table: who was dequeued, and what became of each of its four moves.

use super::{Voice, strategy};
use crate::replay::{Moment, Move, Scene};
use crate::search::Fate;

/// One line of the table.
pub(crate) struct Row {
    /// A part of the description of the searcher, which runs down the first column.
    pub about: String,
    pub direction: &'static str,
    pub target: String,
    pub outcome: String,
    /// Whether the two searches did different things with this move.
    pub differs: bool,
}

/// The four rows, if the cursor is on a dequeue.
pub(crate) fn table(voice: Voice, scene: &Scene) -> Option<[Row; 4]> {
    let dequeued = |moment: &Moment| {
        moment.active.map(|id| (moment.found()[id as usize], moment.moves(scene.replay, id)))
    };
    let (ours, theirs) = (dequeued(&scene.layers), dequeued(&scene.rival));
    let (searcher, moves) = ours.or(theirs)?;
    let [our_name, their_name] = [&scene.layers, &scene.rival]
        .map(|moment| strategy::short(voice, moment.recording.strategy));
    let (cell, distance) = (voice.cell(searcher.state.cell), searcher.distance);
    let name = if ours.is_some() { our_name } else { their_name };
    let about = [
        say!(voice, "Dequeue {cell}", "{cell} 꺼내기"),
        say!(voice, "distance {distance}", "거리 {distance}"),
        voice.used(searcher.state.carried),
        match ours.and(theirs) {
            Some(_) => say!(voice, "in both searches", "양쪽 공통"),
            None => say!(voice, "in {name}", "{name}에서"),
        },
    ];
    Some(std::array::from_fn(|turn| {
        let this = moves[turn];
        let other =
            ours.and(theirs).map(|(_, moves)| moves[turn]).filter(|other| other.fate != this.fate);
        let outcome = match other {
            Some(other) => format!(
                "{our_name}: {}; {their_name}: {}",
                outcome(voice, this),
                outcome(voice, other)
            ),
            None => outcome(voice, this),
        };
        let target =
            if this.fate == Fate::OffGrid { String::new() } else { voice.cell(this.into.cell) };
        Row {
            about: about[turn].clone(),
            direction: voice.direction(this.direction),
            target,
            outcome,
            differs: other.is_some(),
        }
    }))
}

fn outcome(voice: Voice, Move { fate, blocker, .. }: Move) -> String {
    match fate {
        Fate::Queued => say!(voice, "queued", "큐에 넣음"),
        Fate::Broke => say!(voice, "broke the wall", "벽을 부숨"),
        Fate::Refused => {
            let star = |breaks| if breaks > 0 { "*" } else { "" };
            let mark = blocker
                .map(|by| format!("{}{}", by.distance, star(by.state.carried)))
                .unwrap_or_default();
            say!(voice, "refused by mark {mark}", "이미 방문({mark})")
        }
        Fate::NoBreakLeft => say!(voice, "a wall, and no break left", "벽, 남은 기회 없음"),
        Fate::OffGrid => say!(voice, "off the grid", "범위 밖"),
        Fate::BreakSpent => say!(voice, "no break", "기회 소진"),
        Fate::Skipped | Fate::Untried => say!(voice, "skipped", "건너뜀"),
    }
}
