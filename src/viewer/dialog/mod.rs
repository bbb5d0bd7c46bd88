//! Menus, prompts and messages.

mod menu;
mod open;
mod prompt;

pub(crate) use menu::{HeldUp, Menu, MenuChoice};
pub(crate) use open::{Dialog, DialogPopup, DialogReply};
pub(crate) use prompt::{Entered, Prompt, Purpose, TextField};
