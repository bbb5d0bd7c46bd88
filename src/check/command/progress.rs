//! Shows that a check is getting on: a bar on a terminal, and elsewhere a line now and then.

use std::io::{self, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::console::Console;
use crate::text::{Phrase, Voice};

/// Where there is no bar, a line is written this often, so most checks write none.
const BETWEEN_LINES: Duration = Duration::from_secs(10);

/// The progress of one program. Its bar goes when it is dropped.
pub(crate) struct CheckProgress {
    voice: Voice,
    bar: ProgressBar,
    last_line: Mutex<Instant>,
}

impl CheckProgress {
    /// `prefix` stands before all that it shows.
    pub fn new(prefix: String, console: &Console) -> Self {
        let bar = console.progress(1).with_prefix(prefix);
        Self { voice: console.voice, bar, last_line: Mutex::new(Instant::now()) }
    }

    pub fn show(&self, work: Phrase, done: usize, all: usize) {
        let work = self.voice.say(work);
        self.bar.set_length(all as u64);
        self.bar.set_position(done as u64);
        self.bar.set_message(work);
        if self.bar.is_hidden()
            && let Ok(mut last_line) = self.last_line.lock()
            && last_line.elapsed() >= BETWEEN_LINES
        {
            *last_line = Instant::now();
            let _ = writeln!(io::stderr(), "{}{work}: {done}/{all}", self.bar.prefix());
        }
    }
}
