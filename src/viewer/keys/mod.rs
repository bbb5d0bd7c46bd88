//! From a key that is pressed to the action that it stands for.

mod action;
mod input;
mod keymap;

pub(crate) use action::Action;
pub(crate) use input::{Key, KeyPress, Mouse, Typing, UserInput};
pub(crate) use keymap::{Context, HelpPage, Task, back_to_practice};
