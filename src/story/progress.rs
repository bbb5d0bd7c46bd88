//! How long work says how far it has come, and how another thread cancels it.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// What some work and whoever waits for it share.
#[derive(Debug, Default)]
pub(crate) struct Progress<News = StatesRecorded> {
    news: Mutex<News>,
    is_cancelled: Arc<AtomicBool>,
}

/// The news of a recording.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct StatesRecorded {
    pub done: usize,
    /// An estimate of all.
    pub expected: usize,
}

impl<News> Progress<News> {
    pub fn new(news: News) -> Self {
        Self { news: Mutex::new(news), is_cancelled: Arc::default() }
    }

    /// The news, to read or to change.
    pub fn news(&self) -> MutexGuard<'_, News> {
        self.news.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether the work should go on.
    pub fn go_on(&self) -> ControlFlow<()> {
        if self.is_cancelled.load(Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// The flag that [`Self::cancel`] sets.
    pub fn cancellation(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.is_cancelled)
    }
}
