//! The interactive program.
//!
//! An [`input`] becomes an [`action`] through the [`keymap`]. The [`app`] hands the action to the
//! open [`dialog`], or else to the active one of the [`modes`]: the [`viewer`], the [`editor`] or
//! the [`lesson`]. A mode changes only itself, and returns an [`effect`] for the app to carry out.
//!
//! Only the outer part knows the world: [`terminal`], [`session`], [`events`] and [`paste`] know
//! crossterm, [`task`] knows threads, and [`files`] knows the file system.

mod action;
mod app;
mod dialog;
mod doubts;
mod editor;
mod effect;
mod events;
mod files;
mod history;
mod input;
mod keymap;
mod lesson;
mod menu;
mod modes;
mod options;
mod paste;
mod playlist;
mod prompt;
mod recorder;
mod session;
mod task;
mod terminal;
#[cfg(test)]
mod tests;
mod viewer;
mod work;

pub(crate) use app::App;
pub(crate) use lesson::Course;
pub(crate) use options::Options;
pub(crate) use session::run;
