//! Watches a process until it ends or passes a limit.

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use signal_hook::consts::SIGINT;

use super::meter::Meter;
use super::streams::{Streams, scratch_folder};
use super::tree::Tree;
use crate::check::error::JudgeError;
use crate::check::limits::Limits;
use crate::check::os::{self, Family};
use crate::os::STOP_SIGNALS;

/// A run is looked at more and more rarely, but at least this often.
const LONGEST_PAUSE: Duration = Duration::from_millis(5);
const SHORTEST_PAUSE: Duration = Duration::from_micros(50);

/// Runs programs. Once there is one, a signal only interrupts the work. When it is dropped, every
/// process that is left is killed.
pub(crate) struct Supervisor {
    signal: Arc<AtomicUsize>,
    /// Interrupts the work as a signal does.
    is_unwanted: Arc<AtomicBool>,
    descendants: Mutex<Option<Tree>>,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Finished,
    /// With this exit status.
    Crashed(String),
    /// It had used its processor time.
    OutOfTime,
    /// It had hardly used the processor, but the time on the clock was up.
    Stalled,
    OutOfMemory,
    Flooded,
}

/// One run.
#[derive(Clone)]
pub(crate) struct Execution {
    pub ending: Ending,
    /// Its processor time.
    pub took: Duration,
    /// Whether it has read from the stdin that it was started with.
    pub has_read: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Execution {
    pub fn read(ending: Ending, took: Duration, streams: &Streams) -> io::Result<Self> {
        let (stdout, stderr) = (streams.stdout()?, streams.stderr()?);
        Ok(Self { ending, took, has_read: streams.was_read()?, stdout, stderr })
    }
}

/// A process that is at work on one input.
pub(crate) trait Watched {
    fn id(&self) -> u32;

    /// Waits for it to finish or crash, but no longer than this.
    fn wait(&mut self, pause: Duration) -> io::Result<Option<Ending>>;
}

impl Watched for Family {
    fn id(&self) -> u32 {
        self.child.id()
    }

    fn wait(&mut self, pause: Duration) -> io::Result<Option<Ending>> {
        std::thread::sleep(pause);
        Ok(self.child.try_wait()?.map(|status| {
            if status.success() { Ending::Finished } else { Ending::Crashed(os::describe(status)) }
        }))
    }
}

/// Starts a command, together with the means to stop all that it starts.
pub(super) fn spawn(command: &mut Command) -> Result<Family, JudgeError> {
    let name = command.get_program().to_string_lossy().into_owned();
    Family::spawn(command).map_err(|error| JudgeError::CannotRun(name, error))
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        let descendants = Mutex::new(Tree::from_now_on());
        let this = Self { signal: Arc::default(), is_unwanted: Arc::default(), descendants };
        for &signal in STOP_SIGNALS {
            signal_hook::flag::register_usize(signal, Arc::clone(&this.signal), signal as usize)?;
        }
        os::adopt_orphans();
        Ok(this)
    }

    /// One that ends no process, since those of a test program belong to other tests.
    #[cfg(test)]
    pub fn of_functions() -> Self {
        Self { signal: Arc::default(), is_unwanted: Arc::default(), descendants: Mutex::default() }
    }

    /// One for a piece of the work, which a flag interrupts too.
    pub fn until(&self, is_unwanted: Arc<AtomicBool>) -> Self {
        let descendants = Mutex::new(Tree::from_now_on());
        Self { signal: Arc::clone(&self.signal), is_unwanted, descendants }
    }

    /// Interrupts all work from now on, as Ctrl-C does.
    pub fn interrupt(&self) {
        self.signal.store(SIGINT as usize, SeqCst);
    }

    /// The signal that has asked for the work to stop, if one has.
    pub fn interruption(&self) -> Result<(), JudgeError> {
        match self.signal.load(SeqCst) {
            0 if self.is_unwanted.load(SeqCst) => Err(JudgeError::Interrupted(SIGINT as usize)),
            0 => Ok(()),
            signal => Err(JudgeError::Interrupted(signal)),
        }
    }

    /// Runs a command that needs no input.
    pub fn run(&self, command: &mut Command, limits: Limits) -> Result<Execution, JudgeError> {
        self.run_in(scratch_folder()?.path(), command, "", limits)
    }

    /// Runs a command, with its input and output in a folder.
    pub fn run_in(
        &self,
        folder: &Path,
        command: &mut Command,
        input: &str,
        limits: Limits,
    ) -> Result<Execution, JudgeError> {
        let streams = Streams::new(folder, input)?;
        streams.connect(command)?;
        let mut family = spawn(command)?;
        // Windows may not remove a folder while the command still holds its files.
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        let (ending, took) = self.watch(&mut family, &streams, limits)?;
        drop(family);
        Ok(Execution::read(ending, took, &streams)?)
    }

    /// How a process ends, and after how much processor time.
    pub fn watch(
        &self,
        process: &mut impl Watched,
        streams: &Streams,
        limits: Limits,
    ) -> Result<(Ending, Duration), JudgeError> {
        let mut meter = Meter::start(process.id());
        let ending = loop {
            self.interruption()?;
            let clock = meter.on_the_clock();
            if let Some(ending) = process.wait((clock / 8).clamp(SHORTEST_PAUSE, LONGEST_PAUSE))? {
                break ending;
            } else if clock < LONGEST_PAUSE.min(limits.time) {
                continue;
            }
            meter.look();
            if streams.is_flooded()?
                || limits.logged_bytes.is_some_and(|bytes| streams.has_logged(bytes))
            {
                break Ending::Flooded;
            } else if meter.time() > limits.time {
                break Ending::OutOfTime;
            } else if clock > limits.on_the_clock(meter.time()) {
                break Ending::Stalled;
            } else if meter.megabytes >= limits.megabytes {
                break Ending::OutOfMemory;
            }
            streams.limit_stderr()?;
        };
        Ok((ending, meter.time()))
    }

    /// Kills what has left the process group of its program. No run may be under way.
    pub fn kill_strays(&self) {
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
