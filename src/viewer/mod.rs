//! The interactive program.
//!
//! [`keys`] turn an input into an action. The [`app`] hands that to the open [`dialog`], or else to the
//! active mode: [`viewing`], the [`editor`], the [`lesson`] or [`practice`]. A mode changes only itself,
//! and returns an [`effect`] for the app to carry out. A [`screen`] is made of [`board`]s, and only reads.
//! What a learner does [`by_hand`] is an [`activity`], which the viewer and the lesson both host.
//!
//! Only three parts know the world: [`terminal`] knows crossterm, [`task`] knows threads, and
//! [`files`] knows the file system.

mod activity;
mod app;
mod board;
mod by_hand;
mod choices;
mod command;
mod dialog;
pub(crate) mod draw;
mod editor;
mod effect;
mod files;
mod keys;
mod lesson;
mod options;
pub(crate) mod plain;
mod practice;
mod program;
pub(crate) mod screen;
pub(crate) mod task;
mod terminal;
#[cfg(test)]
pub(crate) mod tests;
mod viewing;
pub(crate) mod words;

pub(crate) use activity::{Activity, Reply};
pub(crate) use app::App;
pub(crate) use board::{Camera, Scale};
pub(crate) use by_hand::{HandSearch, Pace, Walk, WalkView};
pub(crate) use choices::{ChoiceCursor, ChoiceList};
pub(crate) use command::{ViewerArgs, need_room, need_terminal, open_viewer, run_app, run_viewer};
pub(crate) use draw::{Appearance, column, middle, put, put_all, take_bottom, take_top};
pub(crate) use editor::Answers;
pub(crate) use effect::{Effect, Version};
pub(crate) use keys::{Action, Context, Task};
pub(crate) use lesson::LessonMode;
pub(crate) use options::Options;
pub(crate) use plain::Window;
pub(crate) use practice::{FailureToWatch, PracticeMode};
pub(crate) use program::{NoReplay, WatchedProgram};
pub(crate) use screen::{Boards, MarksShown, Panels, TwoSearchersView};
pub(crate) use words::VIEWER;
