//! A search in which the learner makes the decisions.

use std::collections::HashMap;
use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::decisions::{Choice, Decision, Decisions, Place};
use super::search_screen::SearchScreen;
use crate::story::words::label;
use crate::story::{Replay, Side};
use crate::viewer::activity::{Activity, Reply};
use crate::viewer::choices::ChoiceCursor;
use crate::viewer::draw::Appearance;
use crate::viewer::keys::{Action, Task};

pub(crate) struct HandSearch {
    pub(super) decisions: Decisions,
    pub(super) stage: Stage,
    pub(super) cursor: ChoiceCursor,
    /// What has just been done.
    pub(super) latest: Option<Deed>,
    /// How many decisions the computer has made on the way to this one.
    pub(super) skipped: usize,
    /// For each decision that the learner has tried, whether the first try was right.
    first_tries: HashMap<Place, bool>,
    turning: Option<Decision>,
    /// The decisions at which a hurried search stops. `None` if it stops at all of them.
    highlights: Option<Vec<Decision>>,
}

/// How much of the search is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    EveryMove,
    /// "Next" goes to the next highlight, and so does a choice once the turning move is made.
    Hurried,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Asking(Decision),
    /// The move on which the rival fails has been decided, and what follows from that is on show.
    Turned(Decision),
    Ended,
}

/// A decision, and what the learner did about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deed {
    Right(Decision),
    Wrong(Decision, Choice),
    /// It was left to the computer.
    Shown(Decision),
}

/// How many choices the learner has made, and how many of them rightly at the first try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Score {
    pub made: usize,
    pub right: usize,
}

impl HandSearch {
    /// The rival's side must be one that [is a mark](crate::search::Strategy::is_a_mark).
    pub fn new(replay: Rc<Replay>, side: Side, pace: Pace) -> Self {
        let decisions = Decisions { replay, side };
        Self {
            stage: decisions.after(None).map_or(Stage::Ended, Stage::Asking),
            cursor: ChoiceCursor::default(),
            latest: None,
            skipped: 0,
            first_tries: HashMap::new(),
            turning: decisions.turning(),
            highlights: (pace == Pace::Hurried).then(|| decisions.highlights()),
            decisions,
        }
    }

    pub(super) fn score(&self) -> Score {
        let right = self.first_tries.values().filter(|&&is_right| is_right).count();
        Score { made: self.first_tries.len(), right }
    }

    fn choose(&mut self, decision: Decision, choice: Choice) {
        let is_right = self.decisions.is_right(decision, choice);
        self.first_tries.entry(decision.place).or_insert(is_right);
        if is_right {
            let is_past_turning =
                self.turning.is_some_and(|turning| turning.place < decision.place);
            self.go_on(decision, is_past_turning);
            self.latest = Some(Deed::Right(decision));
        } else {
            self.latest = Some(Deed::Wrong(decision, choice));
        }
    }

    fn go_on(&mut self, decision: Decision, may_hurry: bool) {
        if self.turning == Some(decision) && self.stage == Stage::Asking(decision) {
            return self.go_to(Stage::Turned(decision));
        }
        let next = match self.highlights.as_ref().filter(|_| may_hurry) {
            Some(highlights) => highlights.iter().copied().find(|next| next.place > decision.place),
            None => self.decisions.after(Some(decision.place)),
        };
        self.go_to(next.map_or(Stage::Ended, Stage::Asking));
        self.skipped = next.map_or(0, |next| self.decisions.count_between(decision, next));
    }

    fn stage_before(&self) -> Option<Stage> {
        let place = match self.stage {
            Stage::Turned(decision) => return Some(Stage::Asking(decision)),
            Stage::Asking(decision) => Some(decision.place),
            Stage::Ended => None,
        };
        let is_earlier = |decision: &Decision| place.is_none_or(|place| decision.place < place);
        let previous = match &self.highlights {
            Some(highlights) => highlights.iter().copied().rfind(is_earlier),
            None => self.decisions.before(place),
        }?;
        Some(if self.turning == Some(previous) {
            Stage::Turned(previous)
        } else {
            Stage::Asking(previous)
        })
    }

    fn go_to(&mut self, stage: Stage) {
        self.stage = stage;
        self.cursor = ChoiceCursor::default();
        self.latest = None;
        self.skipped = 0;
    }

    /// The keys that go through the search without a choice.
    fn go(&mut self, action: Action) -> Reply {
        match (action, self.stage) {
            (Action::Next, Stage::Asking(decision)) => {
                self.go_on(decision, true);
                self.latest = Some(Deed::Shown(decision));
            }
            (Action::Next | Action::Confirm, Stage::Turned(decision)) => {
                self.go_on(decision, true);
            }
            (Action::Back, _) if let Some(stage) = self.stage_before() => self.go_to(stage),
            (Action::Failure, _) => match self.turning {
                Some(turning) => self.go_to(Stage::Asking(turning)),
                None => return Reply::Notify(label::NO_FAILURE),
            },
            (Action::Last, _) => self.go_to(Stage::Ended),
            _ => return Reply::Passed,
        }
        Reply::Taken
    }
}

impl Activity for HandSearch {
    fn task(&self) -> Task {
        if let Stage::Asking(_) = self.stage { Task::Decide } else { Task::Read }
    }

    fn act(&mut self, action: Action) -> Reply {
        let Stage::Asking(decision) = self.stage else { return self.go(action) };
        let choices = self.decisions.choices(decision);
        match self.cursor.choose(action, choices.len()) {
            Ok(index) => {
                self.choose(decision, choices[index]);
                Reply::Taken
            }
            Err(Reply::Passed) => self.go(action),
            Err(reply) => reply,
        }
    }

    fn action_at(&self, at: Position, appearance: Appearance, area: Rect) -> Option<Action> {
        SearchScreen::new(self, appearance, area).action_at(at)
    }

    fn draw(&self, buffer: &mut Buffer, appearance: Appearance, area: Rect) {
        SearchScreen::new(self, appearance, area).draw(buffer);
    }

    fn replay(&self) -> Option<&Replay> {
        Some(&self.decisions.replay)
    }
}
