//! What the app asks of the practice screen, which is built on the viewer and handed to it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::draw::Appearance;
use super::effect::Effect;
use super::keys::{Action, Context};
use crate::maze::{Entry, Order};
use crate::search::Strategy;

/// A student's file beside its problem, as one of the modes of the app.
pub(crate) trait PracticeMode {
    fn context(&self) -> Context;

    fn act(&mut self, action: Action, appearance: Appearance, area: Rect) -> Option<Effect>;

    fn draw(&self, buffer: &mut Buffer, appearance: Appearance, area: Rect);

    /// Takes in how far the check has come, and says whether a save has started another.
    fn tick(&mut self) -> bool;
}

/// A failure that the viewer is to show.
pub(crate) struct FailureToWatch {
    pub entry: Entry,
    /// What stands in for a program whose own search cannot be followed.
    pub stand_in: Option<(Strategy, Order)>,
    pub step: usize,
    pub zero_based: bool,
}
