//! Results go to stdout; warnings, progress and errors go to stderr.

use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};
use std::path::Path;
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use super::words;
use crate::maze;
use crate::source::LoadError;
use crate::source::words::load_error;
use crate::text::{Phrase, Voice, shown, wrap};

/// The exit code when `check` finds a failure.
pub(crate) const FOUND_FAILURE: u8 = 1;
/// The exit code for bad usage or input, and for a search that gave up.
pub(crate) const BAD_INPUT: u8 = 2;

/// Why a command ends without success.
pub(crate) enum CommandError {
    Message(String),
    Load(LoadError),
    Write(io::Error),
    /// All has been said; this is the exit code.
    Exit(u8),
}

pub(crate) type CommandResult = Result<(), CommandError>;

impl CommandError {
    /// The end of a command that a signal has stopped, with the exit code that a shell would give.
    pub fn interrupted(signal: usize) -> Self {
        Self::Exit(128 + signal as u8)
    }
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

impl From<LoadError> for CommandError {
    fn from(error: LoadError) -> Self {
        Self::Load(error)
    }
}

impl From<String> for CommandError {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

/// Writes a whole file, or says why it cannot.
pub(crate) fn save(path: &Path, bytes: &[u8], voice: Voice) -> Result<(), String> {
    maze::save(path, bytes).map_err(|error| words::cannot_write(voice, &shown(path), &error))
}

pub(crate) struct Console {
    pub voice: Voice,
    /// Whether a screen must keep to ASCII.
    pub ascii: bool,
    pub out: BufWriter<Stdout>,
}

impl Console {
    pub fn new(voice: Voice, ascii: bool) -> Self {
        Self { voice, ascii, out: BufWriter::new(io::stdout()) }
    }

    pub fn line(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.out, "{text}")
    }

    /// A paragraph, broken into lines that a forum post can hold.
    pub fn paragraph(&mut self, text: &str) -> io::Result<()> {
        self.line(wrap(text, 78).join("\n"))
    }

    /// Paragraphs, of which those that are set in stay as they are.
    pub fn prose_and_code(&mut self, text: &str) -> io::Result<()> {
        text.lines().try_for_each(|line| {
            if line.starts_with(' ') { self.line(line) } else { self.paragraph(line) }
        })
    }

    /// A paragraph that is set in by two spaces.
    pub fn indented(&mut self, text: &str) -> io::Result<()> {
        self.line(format_args!("  {}", wrap(text, 76).join("\n  ")))
    }

    pub fn json(&mut self, item: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, item)?;
        writeln!(self.out)
    }

    /// A line on stderr, after all results so far. If it cannot be written, nobody is reading.
    pub fn tell(&mut self, kind: Phrase, text: &str) {
        let _ = self.out.flush();
        let _ = writeln!(io::stderr(), "{}: {text}", self.voice.say(kind));
    }

    /// A progress bar. It shows only on a terminal, and goes when it is dropped.
    pub fn progress(&self, length: usize) -> ProgressBar {
        let style = ProgressStyle::with_template("{prefix}{msg} [{bar:24}] {pos}/{len}")
            .map(|style| style.progress_chars("=> "));
        ProgressBar::new(length as u64)
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_finish(ProgressFinish::AndClear)
    }

    /// Says on a terminal what is going on, until it is dropped.
    pub fn busy(&self, work: Phrase) -> ProgressBar {
        let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        spinner.set_message(self.voice.say(work));
        spinner
    }

    pub fn finish(mut self, outcome: CommandResult) -> ExitCode {
        let flushed = self.out.flush();
        let message = match outcome.and(flushed.map_err(CommandError::Write)) {
            Ok(()) => return ExitCode::SUCCESS,
            // Whoever closed the pipe has read all that they want.
            Err(CommandError::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Err(CommandError::Exit(code)) => return ExitCode::from(code),
            Err(CommandError::Write(error)) => words::cannot_write(self.voice, "stdout", &error),
            Err(CommandError::Load(error)) => load_error(self.voice, &error),
            Err(CommandError::Message(message)) => message,
        };
        self.tell(words::ERROR, &message);
        ExitCode::from(BAD_INPUT)
    }
}
