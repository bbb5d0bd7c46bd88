//! Bytes as text, and the means to write a sentence in English and in Korean.
//!
//! Each feature keeps its sentences in its own `words`.
//! The two languages always stand side by side, so a missing sentence does not compile. Korean
//! particles depend on the sound before them, so one that does never follows a cell directly,
//! and follows a number only through [`Voice::as_object`].

#[macro_use]
mod say;

mod decode;
mod layout;
mod printable;
mod voice;

pub(crate) use decode::{decode, decode_fragment};
pub(crate) use layout::{fit, pad, table, wrap};
pub(crate) use printable::{printable, shown};
pub(crate) use voice::{
    BREAKS, JUMPS, Lang, MAZES, Phrase, SEARCHERS, STATES, Voice, WALLS, thousands,
};
