//! From a key that is pressed to the action that it stands for.

mod action;
mod input;
mod keymap;

pub(crate) use action::Action;
pub(crate) use input::{Input, Key, KeyPress, Mouse, Typing};
pub(crate) use keymap::Context;
