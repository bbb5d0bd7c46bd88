//! Work on another thread, which stops when nobody waits for it.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::story::Progress;

/// The waiting end. Dropping it cancels the work.
pub(crate) struct Task<News, Outcome> {
    pub progress: Arc<Progress<News>>,
    outcome: Receiver<Outcome>,
    started: Instant,
}

/// What has come of waiting for a task.
pub(crate) enum Waited<Outcome> {
    Done(Outcome),
    NotYet,
    /// No outcome will come: the work could not be started, or its outcome has been taken.
    Lost,
}

impl<News: Send + 'static, Outcome: Send + 'static> Task<News, Outcome> {
    pub fn start(
        first_news: News,
        work: impl FnOnce(&Progress<News>) -> Outcome + Send + 'static,
    ) -> Self {
        let progress = Arc::new(Progress::new(first_news));
        let shared = Arc::clone(&progress);
        let (sender, outcome) = mpsc::channel();
        // If no thread can be had the sender is dropped, and `wait` says so.
        let _ = thread::Builder::new().spawn(move || sender.send(work(&shared)).is_ok());
        Self { progress, outcome, started: Instant::now() }
    }

    /// Waits at most this long for the work to end.
    pub fn wait(&self, patience: Duration) -> Waited<Outcome> {
        match self.outcome.recv_timeout(patience) {
            Ok(outcome) => Waited::Done(outcome),
            Err(RecvTimeoutError::Timeout) => Waited::NotYet,
            Err(RecvTimeoutError::Disconnected) => Waited::Lost,
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}

impl<News, Outcome> Drop for Task<News, Outcome> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
