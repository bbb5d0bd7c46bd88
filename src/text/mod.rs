//! Every sentence that a person reads, in English and in Korean.
//!
//! The two languages always stand side by side, so a missing sentence does not compile. Korean
//! particles depend on the sound before them, so one that does never follows a cell directly,
//! and follows a number only through [`Voice::as_object`].

#[macro_use]
mod say;

pub(crate) mod check;
pub(crate) mod class;
pub(crate) mod command;
mod decode;
pub(crate) mod destination;
pub(crate) mod diagnosis;
pub(crate) mod editor;
pub(crate) mod export;
pub(crate) mod fault;
pub(crate) mod growth;
pub(crate) mod help;
pub(crate) mod keys;
pub(crate) mod lesson;
pub(crate) mod misuse;
pub(crate) mod output;
pub(crate) mod page;
pub(crate) mod pattern;
pub(crate) mod suite;
mod voice;
pub(crate) mod watch;
pub(crate) mod worksheet;

pub(crate) use decode::{decode, decode_fragment};
pub(crate) use editor::Status;
pub(crate) use fault::fault;
pub(crate) use keys::Meaning;
pub(crate) use lesson::Exhibit;
pub(crate) use voice::{BREAKS, JUMPS, Lang, Phrase, SEARCHERS, STATES, Voice, WALLS, thousands};
