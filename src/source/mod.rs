//! Where mazes come from, and which problem a text is for.

mod contents;
mod load;
pub(crate) mod words;

pub(crate) use contents::Contents;
pub(crate) use load::{
    LoadCause, LoadError, bounded, browse, from_reader, guessing, inline, load, load_folder,
};
