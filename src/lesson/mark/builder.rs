//! The list in which the learner ticks what a mark must remember.

use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::{Line, Span};

use super::fact::Fact;
use super::grade::{Grade, Graded};
use super::mazes::k_of;
use super::verdict::Verdict;
use crate::lesson::words::mark as says;
use crate::rules::{Problem, Rules};
use crate::story::Replay;
use crate::viewer::{
    Action, Activity, Appearance, ChoiceCursor, ChoiceList, Reply, Task, middle, put, take_top,
};

const LIST_WIDTH: u16 = 56;

pub(crate) struct MarkBuilder {
    problem: &'static Problem,
    rules: Rules,
    /// The maze that the learner has walked.
    known: Rc<Replay>,
    offered: Vec<Fact>,
    ticked: Vec<Fact>,
    cursor: ChoiceCursor,
    /// It stands in place of the list, once a mark has been run.
    verdict: Option<Verdict>,
}

impl MarkBuilder {
    pub fn new(problem: &'static Problem, known: Rc<Replay>) -> Self {
        let rules = problem.with_k(k_of(problem));
        let (offered, cursor) = (Fact::offered(&rules), ChoiceCursor::default());
        Self { problem, rules, known, offered, ticked: Vec::new(), cursor, verdict: None }
    }

    fn toggle(&mut self, index: usize) {
        let Some(&fact) = self.offered.get(index) else { return };
        self.cursor.0 = Some(index);
        if self.ticked.contains(&fact) {
            self.ticked.retain(|&other| other != fact);
        } else {
            self.ticked.push(fact);
        }
    }

    fn run(&mut self, facts: Vec<Fact>, is_revealed: bool) -> Reply {
        let Some(graded) = Graded::of(&facts, self.problem, &self.known.maze) else {
            return Reply::Notify(says::NO_MAZE);
        };
        self.verdict = Some(Verdict::new(self.rules, facts, graded, is_revealed));
        Reply::Taken
    }

    fn act_on_list(&mut self, action: Action) -> Reply {
        match action {
            Action::Move(direction) => self.cursor.shift(direction, self.offered.len()),
            Action::Digit(number) => self.toggle(usize::from(number).wrapping_sub(1)),
            Action::Toggle => match self.cursor.0 {
                Some(index) => self.toggle(index),
                None => self.cursor.0 = Some(0),
            },
            Action::Confirm => return self.run(self.ticked.clone(), false),
            _ => return Reply::Passed,
        }
        Reply::Taken
    }

    /// The list, and its place under the line that leads to it.
    fn list(&self, appearance: Appearance, area: Rect) -> (ChoiceList, Rect) {
        let item = |&fact: &Fact| {
            let words = says::fact(appearance.voice, &self.rules, fact);
            if self.ticked.contains(&fact) {
                Span::styled(format!("[x] {words}"), appearance.theme.accent())
            } else {
                Span::raw(format!("[ ] {words}"))
            }
        };
        let list = ChoiceList::new(appearance, self.offered.iter().map(item), self.cursor);
        let mut place = middle(area, Size::new(LIST_WIDTH, self.offered.len() as u16 + 2));
        take_top(&mut place, 2);
        (list, Rect { width: area.right() - place.x, ..place })
    }
}

impl Activity for MarkBuilder {
    fn task(&self) -> Task {
        if self.verdict.is_some() { Task::Retry } else { Task::Tick }
    }

    fn act(&mut self, action: Action) -> Reply {
        let Some(verdict) = &self.verdict else { return self.act_on_list(action) };
        let is_right = matches!(verdict.graded.grade, Grade::Right { .. });
        match action {
            Action::Confirm | Action::Back => self.verdict = None,
            Action::Next if !is_right && !verdict.is_revealed => {
                return self.run(Fact::needed(&self.rules), true);
            }
            _ => return Reply::Passed,
        }
        Reply::Taken
    }

    fn action_at(&self, at: Position, appearance: Appearance, area: Rect) -> Option<Action> {
        let (list, place) = self.list(appearance, area);
        list.action_at(at, place).filter(|_| self.verdict.is_none())
    }

    fn draw(&self, buffer: &mut Buffer, appearance: Appearance, area: Rect) {
        if let Some(verdict) = &self.verdict {
            return verdict.draw(buffer, appearance, area);
        }
        let (list, place) = self.list(appearance, area);
        let lead = Line::styled(appearance.voice.say(says::LEAD), appearance.theme.strong());
        put(buffer, Rect { y: place.y.saturating_sub(2), ..place }.intersection(area), 0, lead);
        list.draw(buffer, place);
    }

    fn replay(&self) -> Option<&Replay> {
        Some(self.verdict.as_ref().map_or(&self.known, |verdict| &verdict.graded.replay))
    }

    fn shift_layers(&mut self, by: isize, appearance: Appearance, area: Rect) {
        if let Some(layers) = self.verdict.as_mut().and_then(|verdict| verdict.layers.as_mut()) {
            layers.shift_layers(by, appearance, area);
        }
    }

    fn needs_all_rows(&self) -> bool {
        self.verdict.is_some()
    }
}
