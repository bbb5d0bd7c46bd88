//! Menus, prompts and messages.

mod menu;
mod open;
mod prompt;

pub(crate) use menu::{Choice, HeldUp, Menu};
pub(crate) use open::{Dialog, DialogPopup, Reply};
pub(crate) use prompt::{Entered, Field, Prompt, Purpose};
