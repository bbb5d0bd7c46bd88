//! One dequeue as a table: who was dequeued, and what became of each of its four moves.

use super::{Voice, strategy};
use crate::maze::Obstacle;
use crate::replay::{Moment, Scene};
use crate::search::{Attempt, MoveOutcome, Searcher};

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

/// The rows, if the cursor is on a dequeue.
pub(crate) fn table(voice: Voice, scene: &Scene) -> Option<Vec<Row>> {
    let ours = Dequeue::of(scene, &scene.layers);
    let theirs = Dequeue::of(scene, &scene.rival);
    let (first, second) = match (ours, theirs) {
        (Some(ours), theirs) => (ours, theirs),
        (None, theirs) => (theirs?, None),
    };
    let name = first.name(voice);
    let Searcher { state, distance, .. } = first.searcher;
    let cell = voice.cell(state.cell);
    let about = [
        say!(voice, "Dequeue {cell}", "{cell} 꺼내기"),
        say!(voice, "distance {distance}", "거리 {distance}"),
        voice.used(state.carried),
        match second {
            Some(_) => say!(voice, "in both searches", "양쪽 공통"),
            None => say!(voice, "in {name}", "{name}에서"),
        },
    ];
    let mut rows = Vec::new();
    for (turn, (attempt, about)) in first.attempts.iter().zip(about).enumerate() {
        let other = second.as_ref().filter(|other| other.attempts[turn].outcome != attempt.outcome);
        let mut outcome = first.outcome(voice, turn);
        if let Some(other) = other {
            outcome =
                format!("{name}: {outcome}; {}: {}", other.name(voice), other.outcome(voice, turn));
        }
        let is_off_grid = attempt.outcome == MoveOutcome::Forbidden(Obstacle::OffGrid);
        rows.push(Row {
            about,
            direction: attempt.step.direction().map_or("", |direction| voice.direction(direction)),
            target: if is_off_grid { String::new() } else { voice.cell(attempt.into.cell) },
            outcome,
            differs: other.is_some(),
        });
    }
    Some(rows)
}

/// The searcher that one search has just dequeued.
struct Dequeue<'a> {
    moment: &'a Moment<'a>,
    searcher: Searcher,
    attempts: Vec<Attempt>,
}

impl<'a> Dequeue<'a> {
    fn of(scene: &Scene, moment: &'a Moment) -> Option<Self> {
        let id = moment.active?;
        let attempts = moment.attempts(scene.replay, id);
        Some(Self { moment, searcher: moment.found()[id as usize], attempts })
    }

    fn name(&self, voice: Voice) -> &'static str {
        strategy::short(voice, self.moment.recording.strategy)
    }

    fn outcome(&self, voice: Voice, turn: usize) -> String {
        let attempt = self.attempts[turn];
        match attempt.outcome {
            MoveOutcome::Queued if attempt.into.carried > self.searcher.state.carried => {
                say!(voice, "broke the wall", "벽을 부숨")
            }
            MoveOutcome::Queued => say!(voice, "queued", "큐에 넣음"),
            MoveOutcome::Refused => {
                let star = |breaks| if breaks > 0 { "*" } else { "" };
                let blocker = self.moment.blocker(attempt);
                let mark = blocker
                    .map(|by| format!("{}{}", by.distance, star(by.state.carried)))
                    .unwrap_or_default();
                say!(voice, "refused by mark {mark}", "이미 방문({mark})")
            }
            MoveOutcome::Forbidden(Obstacle::NoBreakLeft) => {
                say!(voice, "a wall, and no break left", "벽, 남은 기회 없음")
            }
            MoveOutcome::Forbidden(Obstacle::OffGrid) => say!(voice, "off the grid", "범위 밖"),
            MoveOutcome::Forbidden(Obstacle::Wall) => say!(voice, "skipped", "건너뜀"),
            MoveOutcome::CounterSpent => say!(voice, "no break", "기회 소진"),
        }
    }
}
