//! What is said of a maze and of its file.

pub(crate) mod input;
pub(crate) mod read_error;
mod voice;

pub(crate) use input::StatedRemark;
