//! How long a whole check may take, on the clock.

use std::time::{Duration, Instant};

/// The time for all the mazes of one program.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    whole: Duration,
    ends: Instant,
}

impl Budget {
    pub const USUAL: Duration = Duration::from_secs(60);

    pub fn from_now(whole: Duration) -> Self {
        Self { whole, ends: Instant::now() + whole }
    }

    pub(super) fn is_spent(self) -> bool {
        Instant::now() >= self.ends
    }

    /// The time for explaining a failure: what is left, but at least half of the whole.
    pub(super) fn for_explaining(self) -> Self {
        Self { ends: self.ends.max(Instant::now() + self.whole / 2), ..self }
    }

    /// Whether mazes that have taken so long so far have shown the program's pace. The first few
    /// also pay for starting its workers.
    pub(super) fn shows_the_pace(self, taken: Duration) -> bool {
        taken > self.whole / 20
    }

    /// Whether more work of this length would leave a third of the whole for what must follow it.
    pub(super) fn has_room_for(self, work: Duration) -> bool {
        work + self.whole / 3 < self.ends.saturating_duration_since(Instant::now())
    }
}
