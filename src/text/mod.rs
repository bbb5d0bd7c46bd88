//! Every sentence that a person reads, in English and in Korean.
//!
//! The two languages always stand side by side, so a missing sentence does not compile. Korean
//! particles depend on the sound before them, so one that does never follows a cell directly,
//! and follows a number only through [`Voice::as_object`].

#[macro_use]
mod say;

pub(crate) mod check;
pub(crate) mod class;
pub(crate) mod code;
pub(crate) mod command;
mod decode;
pub(crate) mod dequeue;
pub(crate) mod destination;
pub(crate) mod diagnosis;
pub(crate) mod editor;
pub(crate) mod export;
mod failure;
pub(crate) mod fault;
pub(crate) mod feat;
pub(crate) mod growth;
pub(crate) mod help;
pub(crate) mod inspect;
pub(crate) mod keys;
pub(crate) mod label;
pub(crate) mod legend;
pub(crate) mod lesson;
pub(crate) mod misuse;
mod narration;
pub(crate) mod note;
pub(crate) mod output;
pub(crate) mod page;
pub(crate) mod pattern;
mod result;
mod step;
pub(crate) mod strategy;
pub(crate) mod suite;
mod voice;
pub(crate) mod watch;
pub(crate) mod worksheet;

pub(crate) use decode::{decode, decode_unmarked};
pub(crate) use editor::Status;
pub(crate) use failure::failure;
pub(crate) use keys::Meaning;
pub(crate) use lesson::Exhibit;
pub(crate) use narration::{Mood, Narration, invitation, narrate};
pub(crate) use result::result;
pub(crate) use voice::{BREAKS, JUMPS, Lang, Phrase, Voice, WALLS, thousands};
