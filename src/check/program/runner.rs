//! Runs one program on many inputs, several at a time.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

use super::runnable::Program;
use crate::check::error::JudgeError;
use crate::check::follow::{Flip, Log};
use crate::check::limits::Limits;
use crate::check::os;
use crate::check::run::{
    Ending, Execution, FLIP, Streams, Supervisor, Worker, read_log, scratch_folder,
};

/// The most bytes that the input of a small maze has.
const SMALL_INPUT: usize = 1000;

/// In which process a program runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProcessKind {
    /// In one of its own, as on the judge.
    Fresh,
    /// In a worker. That is far quicker, but may differ from the judge, so no verdict rests on it.
    Warm,
}

/// Runs a program. Threads may share it. When it is dropped, no process is left.
pub(crate) struct Runner<'a> {
    pub program: &'a Program,
    supervisor: &'a Supervisor,
    idle: Mutex<Vec<Station>>,
    trusts_workers: AtomicBool,
}

/// A place for one run at a time.
struct Station {
    worker: Option<Worker>,
    folder: TempDir,
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a Program, supervisor: &'a Supervisor) -> Self {
        Self { program, supervisor, idle: Mutex::default(), trusts_workers: AtomicBool::new(true) }
    }

    /// Runs it once, and says how: where no worker can do it, a warm run is a fresh one.
    pub fn run(
        &self,
        input: &str,
        limits: Limits,
        start: ProcessKind,
    ) -> Result<(Execution, ProcessKind), JudgeError> {
        #[cfg(test)]
        if let Some(run) = self.program.run_as_function(input) {
            return Ok((run, ProcessKind::Fresh));
        }
        let mut station = self.take_station(limits)?;
        let warm = match start {
            ProcessKind::Warm => self.run_warm(&mut station, input, limits)?,
            ProcessKind::Fresh => None,
        };
        let result = match warm {
            Some(run) => (run, ProcessKind::Warm),
            None => (self.run_fresh(&station, input, limits)?, ProcessKind::Fresh),
        };
        self.idle().push(station);
        Ok(result)
    }

    /// Runs it once in a fresh process, and reads what it has logged. Its station is not used again.
    pub fn run_logged(
        &self,
        input: &str,
        limits: Limits,
        flip: Option<Flip>,
    ) -> Result<(Execution, Log), JudgeError> {
        let station = self.take_station(limits)?;
        if let Some(flip) = flip {
            std::fs::write(station.folder.path().join(FLIP), flip.to_string())?;
        }
        let run = self.run_fresh(&station, input, limits)?;
        Ok((run, read_log(station.folder.path())?))
    }

    /// From now on, every run is a fresh one.
    pub fn give_up_workers(&self) {
        self.trusts_workers.store(false, SeqCst);
    }

    /// Ends every process that its runs have left. No run may be under way.
    pub fn rest(&self) {
        for station in self.idle().iter_mut() {
            station.worker = None;
        }
        self.supervisor.kill_strays();
    }

    fn run_fresh(
        &self,
        station: &Station,
        input: &str,
        limits: Limits,
    ) -> Result<Execution, JudgeError> {
        let folder = station.folder.path();
        let mut command = self.program.command_in(folder);
        let mut run = self.supervisor.run_in(folder, &mut command, input, limits)?;
        // Endless recursion fills the memory before it fills Java's stack, and so is never named.
        // On a small maze a small stack is ample for any recursion that ends.
        if run.ending == Ending::OutOfMemory
            && input.len() <= SMALL_INPUT
            && let Some(mut command) = self.program.with_small_stack_in(folder)
        {
            let again = self.supervisor.run_in(folder, &mut command, input, limits)?;
            if again.stderr.contains("StackOverflowError") {
                run = again;
            }
        }
        run.stderr = self.program.in_own_names(&run.stderr, folder);
        Ok(run)
    }

    /// `None` if there is no worker, or if it came to no result.
    fn run_warm(
        &self,
        station: &mut Station,
        input: &str,
        limits: Limits,
    ) -> Result<Option<Execution>, JudgeError> {
        if !self.trusts_workers.load(SeqCst) {
            return Ok(None);
        }
        let mut worker = match station.worker.take() {
            Some(worker) => worker,
            None => match self.program.worker_in(station.folder.path()) {
                Some(mut command) => Worker::start(&mut command)?,
                None => return Ok(None),
            },
        };
        let streams = Streams::new(station.folder.path(), input)?;
        let watched = match worker.begin() {
            Ok(()) => self.supervisor.watch(&mut worker, &streams, limits),
            Err(error) => Err(error.into()),
        };
        let Ok((ending, took)) = watched else {
            self.supervisor.interruption()?;
            self.give_up_workers();
            return Ok(None);
        };
        match ending {
            Ending::Finished | Ending::Crashed(_) => station.worker = Some(worker),
            Ending::OutOfTime | Ending::Stalled | Ending::Flooded => drop(worker),
            // What earlier runs have left may be to blame.
            Ending::OutOfMemory => return Ok(None),
        }
        Ok(Some(Execution::read(ending, took, &streams)?))
    }

    fn take_station(&self, limits: Limits) -> Result<Station, JudgeError> {
        if let Some(station) = self.idle().pop() {
            return Ok(station);
        }
        os::allow_stack(limits.stack());
        let folder = scratch_folder()?;
        self.program.install(folder.path())?;
        Ok(Station { worker: None, folder })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Station>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Runner<'_> {
    fn drop(&mut self) {
        self.rest();
    }
}
