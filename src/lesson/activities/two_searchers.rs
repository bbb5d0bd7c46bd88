//! The two searchers of a failure, whose routes can be followed a move at a time.

use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::story::{Replay, TwoSearchers};
use crate::viewer::{
    Action, Activity, Appearance, Camera, MarksShown, Reply, Task, TwoSearchersView,
};

pub(crate) struct TwoSearchersWalk {
    replay: Rc<Replay>,
    beat: Option<usize>,
}

impl TwoSearchersWalk {
    pub fn new(replay: Rc<Replay>) -> Self {
        Self { replay, beat: None }
    }

    fn two(&self) -> Option<TwoSearchers<'_>> {
        Some(TwoSearchers { beat: self.beat, ..self.replay.two_searchers()? })
    }
}

impl Activity for TwoSearchersWalk {
    fn task(&self) -> Task {
        Task::Follow
    }

    fn act(&mut self, action: Action) -> Reply {
        self.beat = match (action, self.beat) {
            (Action::Play, _) | (Action::Next, Some(_)) => {
                self.two().and_then(|two| two.next_beat())
            }
            (Action::Back, Some(beat)) => beat.checked_sub(1),
            _ => return Reply::Passed,
        };
        Reply::Taken
    }

    fn draw(&self, buffer: &mut Buffer, appearance: Appearance, area: Rect) {
        if let Some(two) = self.two() {
            TwoSearchersView::new(two, MarksShown::Shared, appearance, Camera::default(), area)
                .draw(buffer);
        }
    }

    fn replay(&self) -> Option<&Replay> {
        Some(&self.replay)
    }
}
