//! The time and memory that a program gets.

use std::time::Duration;

use super::program::Language;
use crate::rules::Problem;

/// What one run may use. The times are processor time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    /// When the judge would stop it. Machines differ, so going past this earns only a warning.
    pub judged_time: Duration,
    /// When it is stopped here.
    pub time: Duration,
    pub megabytes: u64,
    /// It is stopped, as after a flood, once its log or its stderr has so many bytes.
    pub logged_bytes: Option<u64>,
}

impl Limits {
    /// Limits with no time to spare.
    pub const fn exactly(time: Duration, megabytes: u64) -> Self {
        Self { judged_time: time, time, megabytes, logged_bytes: None }
    }

    /// What a problem allows, with the extra that Baekjoon gives to a language.
    pub fn of(problem: &Problem, language: Option<Language>) -> Self {
        let (time, memory) = (problem.seconds, problem.megabytes);
        let (judged_seconds, seconds, megabytes) = match language {
            None | Some(Language::C | Language::Cpp | Language::Rust) => (time, time, memory),
            Some(Language::Go) => (2 * time, 2 * time, 2 * memory),
            Some(Language::Java) => (2 * time + 1, 3 * time, 2 * memory + 16),
            // What is usual in Kotlin boxes every number, and takes longer than Java does.
            Some(Language::Kotlin) => (2 * time + 1, 8 * time, 2 * memory + 16),
            Some(Language::JavaScript) => (3 * time + 2, 4 * time, 2 * memory),
            Some(Language::PyPy) => (3 * time + 2, 4 * time, 2 * memory + 128),
            Some(Language::Python) => (3 * time + 2, 8 * time, 2 * memory + 32),
        };
        Self {
            judged_time: Duration::from_secs(judged_seconds),
            time: Duration::from_secs(seconds),
            megabytes,
            logged_bytes: None,
        }
    }

    /// The same, but for those that the user has set.
    pub fn overridden(self, time: Option<Duration>, megabytes: Option<u64>) -> Self {
        let megabytes = megabytes.unwrap_or(self.megabytes);
        time.map_or(Self { megabytes, ..self }, |time| Self::exactly(time, megabytes))
    }

    /// When a run that has `used` so much processor time is stopped by the clock. That is for one
    /// that sleeps or blocks: one that gets a twentieth of a core never comes to it.
    pub fn on_the_clock(self, used: Duration) -> Duration {
        Duration::from_secs(10) + 2 * self.time + 20 * used
    }

    /// The bytes of stack. On the judge it may fill the memory; with a little more than that, a
    /// program meets the memory limit first, as it would there.
    pub fn stack(self) -> u64 {
        (self.megabytes + 64).min(2048) << 20
    }
}
