//! Runs a program again and again, each time with one test turned the other way.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::DecidingTest;
use super::listing::Listing;
use crate::check::error::JudgeError;
use crate::check::follow::{Decision, Flip, Seen, Trace};
use crate::story::both;

/// So many tests are tried, the latest first. Twelve moves with five tests each come to 60.
const MOST_TRIED: usize = 64;
/// No more are tried after this time on the clock.
const LONGEST: Duration = Duration::from_secs(20);

/// What a program does with a flip.
pub(crate) struct FlippedRun {
    pub trace: Option<Trace>,
    /// How many events its queues have logged.
    pub events: usize,
    pub is_right: bool,
}

/// The tests of one run, and the means to repeat that run.
pub(crate) struct Experiments<'a> {
    pub decisions: &'a [Decision],
    /// Those of its run on the probe.
    pub probed: &'a [Decision],
    /// How many events its queues have logged.
    pub events: usize,
    pub listing: &'a Listing,
    pub rerun: &'a (dyn Fn(Flip) -> Result<FlippedRun, JudgeError> + Sync),
}

/// What a flipped run shows of its test.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Proof {
    None,
    /// It will do, unless another test has one with a greater number.
    Weak(usize),
    Full,
}

impl From<bool> for Proof {
    fn from(is_proved: bool) -> Self {
        if is_proved { Self::Full } else { Self::None }
    }
}

impl<'a> Experiments<'a> {
    /// The tests that were made while the log had a number of events in one of these ranges.
    pub(super) fn during(&self, spells: &[Range<usize>]) -> Vec<&'a Decision> {
        let is_during = |it: &&Decision| spells.iter().any(|spell| spell.contains(&it.events));
        self.decisions.iter().filter(is_during).collect()
    }

    /// Whether a test is made for each move: it has been made twice with no event between.
    pub(super) fn is_of_a_move(&self, test: &Decision) -> bool {
        [self.decisions, self.probed].into_iter().any(|run| {
            let same: Vec<&Decision> = run.iter().filter(|it| it.is_same_test(test)).collect();
            same.array_windows().any(|[one, next]| one.events == next.events)
        })
    }

    /// The latest of some tests whose flip, with `more` tests after it, gives the best proof. A
    /// `while` comes after every `if`, as it mostly just obeys what one of those has set.
    pub(super) fn deciding(
        &self,
        suspects: &[&'a Decision],
        more: usize,
        proof: impl Fn(&FlippedRun) -> Proof + Sync,
    ) -> Result<Option<&'a Decision>, JudgeError> {
        let mut suspects: Vec<&Decision> =
            suspects.iter().rev().filter(|it| !it.has_gone_on).take(MOST_TRIED).copied().collect();
        suspects.sort_by_key(|suspect| suspect.is_loop());
        let try_one = |suspect: Option<&&Decision>| match suspect {
            Some(suspect) => (self.rerun)(suspect.flip(more)).map(|run| proof(&run)),
            None => Ok(Proof::None),
        };
        let (mut best, mut best_proof, started) = (None, Proof::None, Instant::now());
        for pair in suspects.chunks(2) {
            let (first, second) = both(|| try_one(pair.first()), || try_one(pair.get(1)));
            for (&suspect, proof) in pair.iter().zip([first?, second?]) {
                if proof > best_proof {
                    (best, best_proof) = (Some(suspect), proof);
                }
            }
            if best_proof == Proof::Full {
                break;
            } else if started.elapsed() > LONGEST {
                return Ok(None);
            }
        }
        Ok(best)
    }

    /// A test as it is told. In `door && !key`, the part before it has decided with it.
    pub(super) fn told(&self, decision: &Decision) -> Option<DecidingTest> {
        let has_decided_too = |earlier: &&Decision| {
            earlier.number + 1 == decision.number
                && earlier.line == decision.line
                && earlier.is_in_favour() == decision.is_in_favour()
                && self.stands_before(earlier, decision)
        };
        let parts = self.decisions.iter().filter(has_decided_too).chain([decision]);
        let mut seen: Vec<Seen> = Vec::new();
        for name in parts.flat_map(|part| &part.seen) {
            if !seen.contains(name) {
                seen.push(name.clone());
            }
        }
        Some(DecidingTest { line: self.listing.line(decision.line)?, seen, exit: None })
    }

    /// If not, the first was made for an earlier move.
    fn stands_before(&self, first: &Decision, second: &Decision) -> bool {
        let line = self.listing.line(first.line).map(|line| line.text).unwrap_or_default();
        matches!((line.find(&first.text), line.rfind(&second.text)), (Some(a), Some(b)) if a < b)
    }
}
