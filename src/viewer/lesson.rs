//! What the app asks of the lesson, which is built on the viewer and handed to it.

use std::any::Any;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::draw::Appearance;
use super::effect::Effect;
use super::keys::{Action, Context};
use crate::story::Setup;

/// Makes the lesson at its cover, when it is first asked for.
pub(crate) type NewLesson = fn() -> Box<dyn LessonMode>;

/// The lesson, as one of the modes of the app.
pub(crate) trait LessonMode: Any {
    fn context(&self) -> Context;

    fn act(&mut self, action: Action, appearance: Appearance, area: Rect) -> Option<Effect>;

    fn press(&mut self, at: Position, appearance: Appearance, area: Rect) -> Option<Effect>;

    fn draw(&self, buffer: &mut Buffer, appearance: Appearance, area: Rect);

    /// What the editor starts from when the lesson asks for a maze.
    fn blank_exercise(&self) -> Setup;

    /// Takes the maze that was built, and says whether that is small enough to show.
    fn hand_in(&mut self, setup: Setup) -> bool;
}
