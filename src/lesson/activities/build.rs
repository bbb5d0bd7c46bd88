//! The learner builds a counterexample to one array, in the editor.

use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::still::Still;
use crate::lesson::words::feedback;
use crate::story::{Replay, Show};
use crate::viewer::draw::pages;
use crate::viewer::{Action, Activity, Appearance, Reply, Task, column, put_all, take_bottom};

const FEEDBACK_ROWS: u16 = 3;

pub(crate) struct Build {
    /// It is shown to those who give up.
    example: Rc<Replay>,
    shown: Option<Rc<Replay>>,
}

impl Build {
    pub fn new(example: Rc<Replay>) -> Self {
        Self { example, shown: None }
    }
}

impl Activity for Build {
    fn task(&self) -> Task {
        Task::Build
    }

    fn act(&mut self, action: Action) -> Reply {
        let has_one = self.shown.as_ref().is_some_and(|shown| shown.failure.is_some());
        match action {
            Action::Confirm => Reply::WantsMaze,
            Action::Next if !has_one => {
                self.shown = Some(Rc::clone(&self.example));
                Reply::Taken
            }
            _ => Reply::Passed,
        }
    }

    fn draw(&self, buffer: &mut Buffer, appearance: Appearance, mut area: Rect) {
        let Some(replay) = &self.shown else { return };
        let rows = column(take_bottom(&mut area, FEEDBACK_ROWS));
        let told = feedback::on_maze(appearance.voice, replay, Rc::ptr_eq(replay, &self.example));
        put_all(buffer, rows, pages::running(appearance, &told, rows.width));
        Still::of_failure(Rc::clone(replay), Show::Both).draw(buffer, appearance, area);
    }

    fn replay(&self) -> Option<&Replay> {
        self.shown.as_deref()
    }

    fn take_maze(&mut self, replay: Rc<Replay>) {
        self.shown = Some(replay);
    }
}
