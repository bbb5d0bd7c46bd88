//! One dequeue as a table: who was dequeued, and what became of each of its moves.

use super::moves::denied;
use super::strategy::layers_label;
use crate::maze::Maze;
use crate::rules::{Denial, Offset};
use crate::search::{Attempt, MoveOutcome, Searcher};
use crate::story::moment::Moment;
use crate::story::replay::Narrator;
use crate::story::scene::Scene;
use crate::text::Voice;

/// One line of the table.
#[derive(Default)]
pub(crate) struct MoveRow {
    /// A part of the description of the searcher, which runs down the first column.
    pub about: String,
    pub direction: &'static str,
    pub target: String,
    /// Where moves are grouped, their cells follow this, and the two before it are empty.
    pub outcome: String,
    /// Whether the two searches did different things with this move.
    pub differs: bool,
}

/// The rows, if the cursor is on a dequeue.
pub(crate) fn table(voice: Voice, scene: &Scene) -> Option<Vec<MoveRow>> {
    let ours = Dequeued::of(scene, &scene.layers, None);
    let theirs = Dequeued::of(scene, &scene.rival, Some(&*scene.replay.narrator));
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
        voice.carried(&scene.replay.maze, state),
        match second {
            Some(_) => say!(voice, "in both searches", "양쪽 공통"),
            None => say!(voice, "in {name}", "{name}에서"),
        },
    ];
    let moves = (0..first.attempts.len()).map(|turn| first.row(voice, turn, second.as_ref()));
    let mut rows: Vec<MoveRow> = moves.collect();
    if first.is_grouped() {
        rows = grouped(&first.attempts, rows);
    }
    rows.resize_with(about.len(), MoveRow::default);
    for (row, about) in rows.iter_mut().zip(about) {
        row.about = about;
    }
    Some(rows)
}

/// More moves than the table has rows for: a row for each outcome, the one that matters most first.
fn grouped(attempts: &[Attempt], rows: Vec<MoveRow>) -> Vec<MoveRow> {
    let mut moves: Vec<(&Attempt, MoveRow)> = attempts.iter().zip(rows).collect();
    moves.retain(|(attempt, _)| {
        !matches!(attempt.outcome, MoveOutcome::Forbidden(Denial::OffGrid | Denial::NoMore))
    });
    moves.sort_by_key(|(attempt, row)| (!row.differs, attempt.outcome));
    let mut groups: Vec<(String, MoveRow)> = Vec::new();
    for (_, MoveRow { target, outcome, differs, .. }) in moves {
        match groups.iter_mut().find(|(known, _)| *known == outcome) {
            Some((_, group)) => group.outcome += &format!(" {target}"),
            None => {
                let row = MoveRow {
                    outcome: format!("{outcome}  {target}"),
                    differs,
                    ..MoveRow::default()
                };
                groups.push((outcome, row));
            }
        }
    }
    groups.into_iter().map(|(_, row)| row).collect()
}

/// The searcher that one search has just dequeued.
struct Dequeued<'a> {
    maze: &'a Maze,
    moment: &'a Moment<'a>,
    /// The rival's, or `None` for the layers.
    narrator: Option<&'a dyn Narrator>,
    searcher: Searcher,
    attempts: Vec<Attempt>,
}

impl<'a> Dequeued<'a> {
    fn of(
        scene: &'a Scene,
        moment: &'a Moment,
        narrator: Option<&'a dyn Narrator>,
    ) -> Option<Self> {
        let id = moment.active?;
        let attempts = moment.attempts(scene.replay, id);
        Some(Self {
            maze: &scene.replay.maze,
            moment,
            narrator,
            searcher: moment.found()[id as usize],
            attempts,
        })
    }

    /// Whether its moves are other than the four steps, which have a row each.
    fn is_grouped(&self) -> bool {
        self.attempts.len() > 4
            || self.attempts.iter().any(|attempt| attempt.step.by.direction().is_none())
    }

    fn name(&self, voice: Voice) -> &'static str {
        self.narrator.map_or(layers_label(voice, self.maze.problem()), |rival| rival.name(voice))
    }

    /// One move, beside what the other search made of it if that has dequeued the same searcher.
    fn row(&self, voice: Voice, turn: usize, other: Option<&Self>) -> MoveRow {
        let attempt = self.attempts[turn];
        let other = other.filter(|other| other.attempts[turn].outcome != attempt.outcome);
        let mut outcome = self.outcome(voice, attempt);
        if let Some(other) = other {
            let theirs = other.outcome(voice, other.attempts[turn]);
            outcome = format!("{}: {outcome}; {}: {theirs}", self.name(voice), other.name(voice));
        }
        let target = match attempt.outcome {
            MoveOutcome::Forbidden(Denial::OffGrid | Denial::NoMore) => String::new(),
            MoveOutcome::Refused if attempt.step.by == Offset::STAY => {
                say!(voice, "(in place)", "(제자리)")
            }
            _ => voice.cell(attempt.into.cell),
        };
        MoveRow {
            about: String::new(),
            direction: attempt
                .step
                .by
                .direction()
                .map_or("", |direction| voice.direction(direction)),
            target,
            outcome,
            differs: other.is_some(),
        }
    }

    fn outcome(&self, voice: Voice, attempt: Attempt) -> String {
        let (maze, cell) = (self.maze, attempt.into.cell);
        match attempt.outcome {
            MoveOutcome::Queued => match maze.special(self.searcher.state, attempt.into) {
                Some(special) => {
                    say!(voice, "queued: ", "큐에 넣음: ")
                        + &maze.problem().noun(voice, special.name)
                }
                None => say!(voice, "queued", "큐에 넣음"),
            },
            MoveOutcome::QueuedDespite(denial) => {
                let what = denied(voice, maze, denial, cell);
                say!(voice, "queued ({what})", "큐에 넣음({what})")
            }
            MoveOutcome::Refused
                if let Some(unqueued) = self.narrator.and_then(Narrator::unqueued) =>
            {
                voice.say(unqueued).to_owned()
            }
            MoveOutcome::Refused
                if !self.is_grouped()
                    && let Some(by) = self.moment.blocker(maze, attempt) =>
            {
                let star = if maze.rules().is_starred(by.state.carried) { "*" } else { "" };
                let mark = format!("{}{star}", by.distance);
                say!(voice, "refused by mark {mark}", "이미 방문({mark})")
            }
            MoveOutcome::Refused => say!(voice, "refused", "이미 방문"),
            MoveOutcome::Forbidden(Denial::Tile) if self.moment.skips(cell) => {
                say!(voice, "skipped", "건너뜀")
            }
            MoveOutcome::Forbidden(denial) => denied(voice, maze, denial, cell),
            MoveOutcome::CounterSpent => say!(voice, "no break", "기회 소진"),
        }
    }
}
