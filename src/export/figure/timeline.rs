//! The steps that a figure can show, and the choice among them.

use crate::story::TwoSearchers;

/// The steps of a search, or the beats of the two searchers' walk. They are counted from 0.
#[derive(Clone, Copy)]
pub(crate) struct Timeline {
    pub last: usize,
    pub failure: Option<usize>,
}

impl Timeline {
    /// Every beat, and one more for the whole picture. The failure is where the two meet.
    pub fn of_walk(two: TwoSearchers) -> Self {
        let have_met = |&beat: &usize| TwoSearchers { beat: Some(beat), ..two }.have_met();
        Self { last: two.last_beat() + 1, failure: (0..=two.last_beat()).find(have_met) }
    }

    /// At most this many steps, evenly spread, and always the first, the failure and the last.
    pub fn sample(self, most: usize) -> Vec<usize> {
        let gaps = (most.max(3) - 1).min(self.last).max(1);
        let mut steps: Vec<usize> = (0..=gaps).map(|index| index * self.last / gaps).collect();
        if let Some(failure) = self.failure.filter(|failure| !steps.contains(failure))
            && let Some(nearest) =
                steps[1..gaps].iter_mut().min_by_key(|step| step.abs_diff(failure))
        {
            *nearest = failure;
        }
        steps.dedup();
        steps
    }
}
