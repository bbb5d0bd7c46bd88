//! One dequeue as a table: who was dequeued, and what became of each of its moves.

use super::feat;
use crate::maze::Maze;
use crate::rules::{Move, Obstacle};
use crate::search::{Attempt, MoveOutcome, Searcher, Strategy};
use crate::story::moment::Moment;
use crate::story::replay::Narrator;
use crate::story::scene::Scene;
use crate::text::{Phrase, Voice};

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
    let ours = Dequeued::of(scene, &scene.layers, &Strategy::Layered);
    let theirs = Dequeued::of(scene, &scene.rival, &*scene.replay.narrator);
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
    if rows.len() > about.len() {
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
    moves.retain(|(attempt, _)| attempt.outcome != MoveOutcome::Forbidden(Obstacle::OffGrid));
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
    narrator: &'a dyn Narrator,
    searcher: Searcher,
    attempts: Vec<Attempt>,
}

impl<'a> Dequeued<'a> {
    fn of(scene: &'a Scene, moment: &'a Moment, narrator: &'a dyn Narrator) -> Option<Self> {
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

    fn name(&self, voice: Voice) -> &'static str {
        self.narrator.name(voice)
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
            MoveOutcome::Forbidden(Obstacle::OffGrid) => String::new(),
            MoveOutcome::Refused if attempt.step == Move::WAIT => {
                say!(voice, "(waiting)", "(제자리)")
            }
            _ => voice.cell(attempt.into.cell),
        };
        MoveRow {
            about: String::new(),
            direction: attempt.step.direction().map_or("", |direction| voice.direction(direction)),
            target,
            outcome,
            differs: other.is_some(),
        }
    }

    fn outcome(&self, voice: Voice, attempt: Attempt) -> String {
        let is_grouped = self.attempts.len() > 4;
        voice
            .say(match attempt.outcome {
                MoveOutcome::Queued => {
                    feat::queued(self.maze.feat(self.searcher.state, attempt.into))
                }
                MoveOutcome::QueuedDespite(obstacle) => {
                    let what = voice.say(feat::forbidden(obstacle));
                    return say!(voice, "queued ({what})", "큐에 넣음({what})");
                }
                MoveOutcome::Refused if let Some(unqueued) = self.narrator.unqueued() => unqueued,
                MoveOutcome::Refused
                    if !is_grouped && let Some(by) = self.moment.blocker(attempt) =>
                {
                    let is_starred = (self.maze.words().is_starred)(by.state.carried);
                    let mark = format!("{}{}", by.distance, if is_starred { "*" } else { "" });
                    return say!(voice, "refused by mark {mark}", "이미 방문({mark})");
                }
                MoveOutcome::Refused => Phrase("refused", "이미 방문"),
                MoveOutcome::Forbidden(Obstacle::Wall) if self.moment.skips(attempt.into.cell) => {
                    Phrase("skipped", "건너뜀")
                }
                MoveOutcome::Forbidden(obstacle) => feat::forbidden(obstacle),
                MoveOutcome::CounterSpent => Phrase("no break", "기회 소진"),
            })
            .to_owned()
    }
}
