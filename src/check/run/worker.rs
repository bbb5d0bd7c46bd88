//! A process that runs a program again and again, so that its interpreter starts only once.
//!
//! Each language's worker is in `program/support/worker`. For every byte on its stdin it runs the
//! program anew, on the files of [`Streams`](super::streams::Streams), and answers with one byte.

use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::process::{Ending, Watched, spawn};
use crate::check::error::JudgeError;
use crate::check::os::Family;

/// The two answers: ASCII's "acknowledge" and its opposite, which no program prints by accident.
const FINISHED: u8 = 6;
const CRASHED: u8 = 21;

/// A running worker. Dropping it kills it.
pub(crate) struct Worker {
    family: Family,
    answers: Receiver<u8>,
}

impl Worker {
    pub fn start(command: &mut Command) -> Result<Self, JudgeError> {
        let mut family =
            spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()))?;
        let (sender, answers) = mpsc::sync_channel(1);
        if let Some(mut stdout) = family.child.stdout.take() {
            // A pipe cannot be read with a time limit, but a channel can.
            thread::Builder::new().spawn(move || {
                let mut byte = [0];
                while stdout.read_exact(&mut byte).is_ok() && sender.send(byte[0]).is_ok() {}
            })?;
        }
        Ok(Self { family, answers })
    }

    /// Has it run the program once.
    pub fn begin(&mut self) -> io::Result<()> {
        self.family.child.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?.write_all(b"\n")
    }
}

impl Watched for Worker {
    fn id(&self) -> u32 {
        self.family.child.id()
    }

    /// Fails if the program has taken the worker down with it, or has written past it.
    fn wait(&mut self, pause: Duration) -> io::Result<Option<Ending>> {
        // An answer ends the wait at once, so nothing is gained by a short one.
        match self.answers.recv_timeout(pause.max(Duration::from_millis(2))) {
            Ok(FINISHED) => Ok(Some(Ending::Finished)),
            Ok(CRASHED) => Ok(Some(Ending::Crashed(String::new()))),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Ok(_) | Err(RecvTimeoutError::Disconnected) => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }
}
