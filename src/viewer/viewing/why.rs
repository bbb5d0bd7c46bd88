//! The picture of the two searchers: the way to it, and its keys.

use ratatui::layout::Rect;

use super::state::{Viewer, Why};
use crate::story::Cursor;
use crate::viewer::draw::Appearance;
use crate::viewer::keys::Action;

impl Viewer {
    /// Whether the failure is on screen.
    fn is_on_failure(&self) -> bool {
        let cursor = self.replay.clamp(self.cursor, self.show);
        self.show.has_rival() && Some(cursor) == self.failure_step().map(Cursor::at)
    }

    /// Turns from the failure to the two searchers, and says whether there are any.
    pub(super) fn turn_to_why(&mut self) -> bool {
        let has_any = self.is_on_failure() && self.replay.two_searchers().is_some();
        if has_any {
            self.move_to(self.cursor);
            self.selected = None;
            self.why = Some(Why::default());
        }
        has_any
    }

    /// Takes the keys that mean something of their own there, and says whether this was one. Any
    /// other that is about the search turns back to it first.
    pub(super) fn act_on_why(
        &mut self,
        action: Action,
        appearance: Appearance,
        area: Rect,
    ) -> bool {
        let Some(two) = self.two_searchers() else { return false };
        self.why = match (action, two.beat) {
            (Action::Play, _) | (Action::Next, Some(_)) => Some(Why { beat: two.next_beat() }),
            (Action::Back, Some(beat)) => Some(Why { beat: beat.checked_sub(1) }),
            (Action::Back, None) if self.is_presenting => {
                self.why = None;
                self.page = self.due_pages(appearance, area) - 1;
                return true;
            }
            (Action::Failure | Action::Close | Action::Back, _) => None,
            (Action::View | Action::More | Action::Code | Action::Inspect, _) => {
                self.why = None;
                return false;
            }
            _ => return false,
        };
        true
    }
}
