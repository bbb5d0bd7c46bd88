//! Chooses a few tests that fail every suspect which any test fails.
//!
//! To try each suspect on each test would take minutes. So suspects come in groups, and only those
//! that pass all the tests chosen so far are tried on the rest.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use crate::check::judge::stage::{OnProgress, Stage};
use crate::story::both;

/// So many of a suspect's failures are enough to choose among.
const ENOUGH: usize = 40;

/// Whether a program that may be wrong fails the test with this number.
pub(super) type FailsTest<'a> = Box<dyn Fn(usize) -> bool + Sync + 'a>;

/// A choice among numbered tests. Of equally good tests the first is taken.
pub(super) struct Cover<'a> {
    tests: usize,
    room: usize,
    chosen: Vec<usize>,
    /// For each suspect that was hard to catch, the first tests that it fails.
    hard: Vec<Vec<usize>>,
    /// How many suspects have been tried in earlier groups.
    tried: usize,
    on_progress: OnProgress<'a>,
}

impl<'a> Cover<'a> {
    pub fn new(tests: usize, room: usize, on_progress: OnProgress<'a>) -> Self {
        Self { tests, room, chosen: Vec::new(), hard: Vec::new(), tried: 0, on_progress }
    }

    pub fn has(&self, test: usize) -> bool {
        self.chosen.contains(&test)
    }

    /// Chooses this test, and says so, unless it is chosen already or there is no room.
    pub fn take(&mut self, test: usize) -> bool {
        let is_new = !self.has(test) && self.chosen.len() < self.room;
        self.chosen.extend(is_new.then_some(test));
        is_new
    }

    /// Chooses tests until none of these suspects passes them all, and returns the new ones.
    pub fn catch(&mut self, suspects: &[FailsTest]) -> Vec<usize> {
        let (begun, all) = (AtomicUsize::new(self.tried), self.tried + suspects.len());
        let tell = || (self.on_progress)(Stage::Choosing, begun.fetch_add(1, Relaxed), all);
        let failures_of_half = |first: usize| -> Vec<Vec<usize>> {
            let half = suspects.iter().skip(first).step_by(2).inspect(|_| tell());
            half.filter(|fails| !self.chosen.iter().any(|&test| fails(test)))
                .map(|fails| (0..self.tests).filter(|&test| fails(test)).take(ENOUGH).collect())
                .collect()
        };
        let (some, others) = both(|| failures_of_half(0), || failures_of_half(1));
        self.tried = all;
        self.hard.extend(some.into_iter().chain(others));
        self.catch_each(1)
    }

    /// Chooses tests until each of the hard suspects fails so many, and returns the new ones.
    pub fn catch_each(&mut self, times: usize) -> Vec<usize> {
        let before = self.chosen.len();
        while let Some(test) = self.most_useful(times)
            && self.take(test)
        {}
        self.chosen[before..].to_vec()
    }

    /// The new test that the most suspects fail, of those that have not yet failed so many times.
    fn most_useful(&self, times: usize) -> Option<usize> {
        let mut caught = vec![0; self.tests];
        for failed in &self.hard {
            if failed.iter().filter(|&&test| self.has(test)).count() < times {
                for &test in failed {
                    caught[test] += 1;
                }
            }
        }
        let useful = (0..self.tests).filter(|&test| caught[test] > 0 && !self.has(test));
        useful.rev().max_by_key(|&test| caught[test])
    }
}
