//! The interactive program. A key becomes an [`action`] through the [`keymap`], the action changes
//! the [`app`], and [`draw`] shows the app. Only [`terminal`] and [`session`] touch the terminal.

mod action;
mod app;
mod dialog;
mod draw;
mod editing;
mod editor;
mod history;
mod key;
mod keymap;
mod lesson;
mod menu;
mod mouse;
mod opening;
mod paste;
mod saving;
mod session;
mod task;
mod terminal;
#[cfg(test)]
mod tests;
mod viewer;
mod work;

pub(crate) use app::{App, Options};
pub(crate) use session::run;
