//! Measures the time and the memory of one run.
//!
//! Its time is that of the processor, so a busy machine costs it nothing.

use std::time::{Duration, Instant};

use super::tree::Tree;

/// Systems count processor time in steps of about this.
const TICK: Duration = Duration::from_millis(10);

/// Watches a process and all that it starts, from now on.
pub(super) struct Meter {
    process: u32,
    started: Instant,
    /// Made at the first look, as most runs are over before that.
    tree: Option<Tree>,
    /// What a worker had spent on earlier runs.
    spent_before: Option<Duration>,
    spent: Duration,
    pub megabytes: u64,
}

impl Meter {
    pub fn start(process: u32) -> Self {
        let (started, spent) = (Instant::now(), Duration::ZERO);
        Self { process, started, tree: None, spent_before: None, spent, megabytes: 0 }
    }

    pub fn on_the_clock(&self) -> Duration {
        self.started.elapsed()
    }

    /// Its processor time at the last look. Threads that work side by side, such as Java's
    /// compilers, cannot make that more than the time on the clock.
    pub fn time(&self) -> Duration {
        self.on_the_clock().min(self.spent + TICK)
    }

    /// Brings the figures up to date. Where processes cannot be looked at, the clock must do.
    pub fn look(&mut self) {
        self.tree = self.tree.take().or_else(|| Tree::new(self.process));
        let Some(usage) = self.tree.as_mut().map(Tree::usage) else {
            self.spent = self.on_the_clock();
            return;
        };
        let too_early = usage.processor.saturating_sub(self.on_the_clock());
        self.spent = usage.processor.saturating_sub(*self.spent_before.get_or_insert(too_early));
        self.megabytes = usage.bytes >> 20;
    }
}
