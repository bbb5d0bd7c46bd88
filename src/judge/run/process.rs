//! Runs a program once, within limits, and leaves nothing of it behind.
//!
//! Its input and output are files and not pipes. So a program that never reads, or a child that
//! keeps the output open, blocks nothing.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::tree::Tree;
use crate::judge::{JudgeError, Limits};
use crate::maze::read::decode;
use crate::os::{self, Family};

/// More than this on stdout is a flood. Stderr starts afresh each time it passes it.
const MOST_OUTPUT: u64 = 8 << 20;
/// How much of an output is read back.
const KEPT: u64 = 64 << 10;

/// Runs programs. Once there is one, a signal only interrupts the work. When it is dropped, every
/// process that is left is killed.
pub(crate) struct Supervisor {
    signal: Arc<AtomicUsize>,
    descendants: Mutex<Option<Tree>>,
}

/// How a run ended.
pub(in crate::judge) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    Flooded,
}

/// One run.
pub(in crate::judge) struct Execution {
    pub ending: Ending,
    pub took: Duration,
    pub stdout: String,
    pub stderr_start: String,
    pub stderr_end: String,
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        let this = Self { signal: Arc::default(), descendants: Mutex::new(Tree::from_now_on()) };
        for &signal in os::STOP_SIGNALS {
            signal_hook::flag::register_usize(signal, Arc::clone(&this.signal), signal as usize)?;
        }
        os::adopt_orphans();
        Ok(this)
    }

    /// The signal that has asked for the work to stop, if one has.
    pub fn interruption(&self) -> Result<(), JudgeError> {
        match self.signal.load(SeqCst) {
            0 => Ok(()),
            signal => Err(JudgeError::Interrupted(signal)),
        }
    }

    pub(in crate::judge) fn run(
        &self,
        command: &mut Command,
        input: &str,
        limits: Limits,
    ) -> Result<Execution, JudgeError> {
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let name = command.get_program().to_string_lossy().into_owned();
        let mut family =
            Family::spawn(command).map_err(|error| JudgeError::CannotRun(name, error))?;

        let (started, mut tree) = (Instant::now(), None);
        let ending = loop {
            self.interruption()?;
            let took = started.elapsed();
            if let Some(status) = family.child.try_wait()? {
                break Ending::Exited(status);
            } else if stdout.metadata()?.len() > MOST_OUTPUT {
                break Ending::Flooded;
            } else if took > limits.time {
                break Ending::OutOfTime;
            } else if took > Duration::from_millis(5)
                && let Some(tree) = tree.get_or_insert_with(|| Tree::new(family.child.id()))
                && tree.memory() >> 20 >= limits.megabytes
            {
                break Ending::OutOfMemory;
            } else if stderr.metadata()?.len() > MOST_OUTPUT {
                stderr.set_len(0)?;
                (&stderr).rewind()?;
            }
            std::thread::sleep(
                (took / 8).clamp(Duration::from_micros(200), Duration::from_millis(5)),
            );
        };
        let took = started.elapsed();
        drop(family);
        let tail = stderr.metadata()?.len().saturating_sub(KEPT);
        Ok(Execution {
            ending,
            took,
            stdout: text(&stdout, 0)?,
            stderr_start: text(&stderr, 0)?,
            stderr_end: text(&stderr, tail)?,
        })
    }

    /// Kills what has left the process group of its program. No run may be under way.
    pub(in crate::judge) fn kill_strays(&self) {
        if let Ok(Some(tree)) = self.descendants.lock().as_deref_mut() {
            tree.kill_descendants();
        }
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.kill_strays();
    }
}

fn text(mut file: &File, from: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(KEPT).read_to_end(&mut bytes)?;
    Ok(decode(&bytes).into_owned())
}
