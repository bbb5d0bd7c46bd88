//! Where mazes come from, and which problem a text is for.

mod choose;
mod contents;
mod guess;
mod load;
mod named;
pub(crate) mod words;

#[cfg(test)]
pub(crate) use choose::cases;
pub(crate) use contents::Contents;
pub(crate) use load::{
    LoadCause, LoadError, bounded, browse, from_reader, guessing, inline, load, load_folder,
};
