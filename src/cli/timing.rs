//! Measures how long some work takes.

use std::time::{Duration, Instant};

const MOST_ROUNDS: usize = 5;

/// Does some work a few times, as long as that takes under `patience`, and gives the best time.
pub(super) fn timed<T>(patience: Duration, mut work: impl FnMut() -> T) -> (T, Duration) {
    let started = Instant::now();
    let mut best = Duration::MAX;
    let mut rounds = 0;
    loop {
        let round_started = Instant::now();
        let result = work();
        best = best.min(round_started.elapsed());
        rounds += 1;
        if rounds == MOST_ROUNDS || started.elapsed() > patience {
            return (result, best);
        }
    }
}
