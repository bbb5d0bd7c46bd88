//! Something that a learner does on one screen. The viewer and the lesson both host these.

use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::draw::Appearance;
use super::keys::{Action, Task};
use crate::story::Replay;
use crate::text::Phrase;

/// It is given an area and the keys, and hands back those that it has no use for.
pub(crate) trait Activity {
    /// What the learner can do now, which decides the keys.
    fn task(&self) -> Task {
        Task::Read
    }

    fn act(&mut self, _action: Action) -> Reply {
        Reply::Passed
    }

    /// The action that a click stands for.
    fn action_at(&self, _at: Position, _appearance: Appearance, _area: Rect) -> Option<Action> {
        None
    }

    fn draw(&self, buffer: &mut Buffer, appearance: Appearance, area: Rect);

    /// The search of the maze that is on show.
    fn replay(&self) -> Option<&Replay> {
        None
    }

    /// Whether it needs the rows in which its host would introduce it.
    fn needs_all_rows(&self) -> bool {
        false
    }

    /// Shows later or earlier layers, where they do not all fit.
    fn shift_layers(&mut self, _by: isize, _appearance: Appearance, _area: Rect) {}

    /// Takes a maze that it has asked the editor for.
    fn take_maze(&mut self, _replay: Rc<Replay>) {}
}

/// What an activity has made of an action.
pub(crate) enum Reply {
    Taken,
    /// It is for the host, as "next" is when the activity is over.
    Passed,
    /// Show this in place of the footer.
    Notify(Phrase),
    /// Open the editor, and hand in what is built there.
    WantsMaze,
}
