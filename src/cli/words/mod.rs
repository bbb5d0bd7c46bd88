//! The help, and what the commands that print have to say.

pub(crate) mod commands;
pub(crate) mod help;
pub(crate) mod misuse;
