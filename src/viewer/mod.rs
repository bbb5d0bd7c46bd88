//! The interactive program.
//!
//! An [`input`] becomes an [`action`] through the [`keymap`]. The [`app`] hands the action to the
//! open [`dialog`], or else to the active one of the [`modes`]: the [`viewer`], the [`editor`] or
//! the [`lesson`]. A mode changes only itself, and returns an [`effect`] for the app to carry out.
//!
//! Only the outer part knows the world: [`terminal`], [`session`], [`events`] and [`paste`] know
//! crossterm, [`task`] knows threads, and [`files`] knows the file system.

mod app;
mod board;
pub(crate) mod command;
mod dialog;
pub(crate) mod draw;
mod editor;
mod effect;
mod files;
mod keys;
mod lesson;
mod options;
pub(crate) mod plain;
mod program;
pub(crate) mod screen;
mod task;
mod terminal;
#[cfg(test)]
pub(crate) mod tests;
mod viewing;
pub(crate) mod words;

pub(crate) use app::App;
pub(crate) use board::{BoardWidget, Camera, Room, Scale, Viewport};
pub(crate) use command::{ViewerArgs, need_terminal, run_app, run_viewer};
pub(crate) use draw::{
    Appearance, Arms, centred, column, digits, middle, put, put_all, set, take_bottom, take_top,
};
pub(crate) use editor::Answers;
pub(crate) use effect::Effect;
pub(crate) use keys::{Action, Context};
pub(crate) use lesson::LessonMode;
pub(crate) use options::Options;
pub(crate) use plain::Window;
pub(crate) use program::{NoReplay, WatchedProgram};
pub(crate) use screen::{Boards, Panels, Trim};
pub(crate) use words::VIEWER;
