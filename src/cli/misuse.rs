//! Says what is wrong with a command line.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};

use super::words::misuse as says;
use crate::console::words::bad_number;
use crate::console::{BadValue, NotInRange};
use crate::rules::problem_error;
use crate::text::{Lang, Voice, printable};

/// The words for an error of the parser; `None` where its own will do.
pub(super) fn words(error: &clap::Error, voice: Voice) -> Option<String> {
    let part = |kind| error.get(kind).map(|part| printable(&part.to_string())).unwrap_or_default();
    let (flag, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    if let Some(BadValue(words)) = error.source().and_then(|source| source.downcast_ref()) {
        return Some(format!("{flag}: {}", words(voice)));
    }
    if let Some(error) = error.source().and_then(|source| source.downcast_ref()) {
        return Some(problem_error(voice, error));
    }
    if let Some(&NotInRange(least, most)) = error.source().and_then(|source| source.downcast_ref())
    {
        return Some(format!("{flag}: {}", bad_number(voice, least, most)));
    }
    if voice.lang == Lang::English {
        return None;
    }
    let cause = match error.kind() {
        ErrorKind::UnknownArgument => says::unknown(&flag, &part(ContextKind::SuggestedArg)),
        ErrorKind::InvalidSubcommand => says::unknown(&part(ContextKind::InvalidSubcommand), ""),
        ErrorKind::MissingRequiredArgument => says::missing(&flag),
        ErrorKind::ArgumentConflict => says::conflict(&flag, &part(ContextKind::PriorArg)),
        ErrorKind::InvalidValue | ErrorKind::TooManyValues => {
            says::bad_value(&flag, &value, &part(ContextKind::ValidValue))
        }
        ErrorKind::ValueValidation => says::not_a_number(&flag, &value),
        _ => return None,
    };
    Some(format!("{cause}\n{}", says::SEE_HELP))
}
