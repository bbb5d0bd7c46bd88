//! Advice for a word that was taken for a maze, and is none.

use super::words::{help, misuse};
use crate::console::CommandError;
use crate::source::LoadCause;
use crate::text::Voice;

/// What was taken for a maze may be a mistyped command, or a program that wants checking.
pub(crate) fn with_advice(failure: CommandError, voice: Voice) -> CommandError {
    let CommandError::Load(error) = failure else { return failure };
    match &error.cause {
        LoadCause::Unknown(_) if let Some(meant) = command_like(&error.name) => {
            misuse::is_like_a_command(voice, &error.name, meant).into()
        }
        #[cfg(feature = "check")]
        LoadCause::Read(read)
            if let Some(advice) = crate::check::advice_on_program(voice, &error.name, read) =>
        {
            advice.into()
        }
        _ => error.into(),
    }
}

/// The command that is one slip of the finger away from a word.
fn command_like(word: &str) -> Option<&'static str> {
    let mut commands = help::commands().map(|command| command.name);
    commands.find(|command| strsim::damerau_levenshtein(command, &word.to_lowercase()) <= 1)
}
