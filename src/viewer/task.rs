//! Work on another thread, which reports as it goes and stops when nobody waits for it.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

/// The waiting end. Dropping it cancels the work.
pub(super) struct Task<News, Outcome> {
    news: Arc<Mutex<Option<News>>>,
    outcome: Receiver<Outcome>,
    started: Instant,
}

/// What has come of waiting for a task.
pub(super) enum Waited<Outcome> {
    Done(Outcome),
    NotYet,
    /// No outcome will come: the work could not be started, or its outcome has been taken.
    Lost,
}

/// The working end.
pub(super) struct Reporter<News>(Weak<Mutex<Option<News>>>);

impl<News: Send + 'static, Outcome: Send + 'static> Task<News, Outcome> {
    pub fn start(work: impl FnOnce(Reporter<News>) -> Outcome + Send + 'static) -> Self {
        let news = Arc::default();
        let (sender, outcome) = mpsc::channel();
        let reporter = Reporter(Arc::downgrade(&news));
        // If no thread can be had the sender is dropped, and `wait` says so.
        let _ = thread::Builder::new().spawn(move || sender.send(work(reporter)).is_ok());
        Self { news, outcome, started: Instant::now() }
    }

    /// Waits at most this long for the work to end.
    pub fn wait(&self, patience: Duration) -> Waited<Outcome> {
        match self.outcome.recv_timeout(patience) {
            Ok(outcome) => Waited::Done(outcome),
            Err(RecvTimeoutError::Timeout) => Waited::NotYet,
            Err(RecvTimeoutError::Disconnected) => Waited::Lost,
        }
    }

    /// The latest report, if there has been one since the last call.
    pub fn take_news(&self) -> Option<News> {
        self.news.lock().ok()?.take()
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}

impl<News> Reporter<News> {
    /// Replaces the last report, and says whether to go on.
    pub fn report(&self, news: News) -> ControlFlow<()> {
        let Some(shared) = self.0.upgrade() else { return ControlFlow::Break(()) };
        if let Ok(mut latest) = shared.lock() {
            *latest = Some(news);
        }
        ControlFlow::Continue(())
    }

    pub fn is_wanted(&self) -> bool {
        self.0.strong_count() > 0
    }
}
