//! Bytes as text, and the means to write a sentence in English and in Korean.
//!
//! Each feature keeps its sentences in its own `words`.
//! The two languages always stand side by side, so a missing sentence does not compile. Korean
//! particles depend on the sound before them, so one that does never follows a cell directly,
//! and follows a number only through [`particle`].

#[macro_use]
mod say;

mod decode;
mod grammar;
mod layout;
mod place;
mod printable;
mod voice;

pub(crate) use decode::{decode, decode_fragment};
pub(crate) use grammar::{
    Verb, capitalised, either, listed, nearest, particle, plural, singular, with_article,
};
pub(crate) use layout::{fit, pad, table, wrap};
pub(crate) use place::{TextPlace, is_line_end};
pub(crate) use printable::{printable, shown};
pub(crate) use voice::{Lang, MAZES, Phrase, SEARCHERS, STATES, Voice, io_error, thousands};
