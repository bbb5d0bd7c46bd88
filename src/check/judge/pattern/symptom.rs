//! How a program's answers are wrong.

use std::collections::BTreeMap;

use crate::check::judge::trial::Trial;
use crate::check::judge::verdict::Reply;

/// How one answer is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Miss {
    TooLong,
    /// It finds no route, though there is one.
    FalseNoRoute,
    TooShort,
    /// A length, though there is no route.
    FalseRoute,
    NoNumber,
    Crash,
}

/// What all the wrong answers have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Symptom {
    /// Each is this text, whatever the right one is.
    Constant(String),
    /// Each is greater than the right one by this.
    OffBy(i64),
    Always(Miss),
    /// Each is too long or a false "no route".
    LosesRoutes,
    /// Each is too short or a route where none is.
    InventsRoutes,
    Mixed,
}

impl Miss {
    /// How a trial is wrong, for a program that prints `no_route` where it finds none.
    pub(super) fn of(trial: &Trial, no_route: &str) -> Option<Self> {
        let Reply::Printed(text) = &trial.reply else { return Some(Self::Crash) };
        if text == no_route {
            return trial.truth.map(|_| Self::FalseNoRoute);
        }
        Some(match (text.parse::<i64>(), trial.truth.map(i64::from)) {
            _ if !trial.fails() => return None,
            (Ok(got), Some(truth)) if got > truth => Self::TooLong,
            (Ok(got), Some(truth)) if got < truth => Self::TooShort,
            (Ok(_), None) => Self::FalseRoute,
            _ => Self::NoNumber,
        })
    }
}

impl Symptom {
    /// What these failures have in common. `misses` counts their kinds.
    pub(super) fn of(failures: &[&Trial], misses: &BTreeMap<Miss, usize>) -> Self {
        let are_all = |kinds: &[Miss]| misses.keys().all(|miss| kinds.contains(miss));
        let excess = |trial: &Trial| {
            trial.reply.output()?.parse::<i64>().ok()?.checked_sub(trial.truth?.into())
        };
        if are_all(&[Miss::FalseNoRoute]) {
            Self::Always(Miss::FalseNoRoute)
        } else if let Some(text) = shared(failures, |trial| trial.reply.output()) {
            Self::Constant(text.to_owned())
        } else if let Some(excess) = shared(failures, excess) {
            Self::OffBy(excess)
        } else if let Some(&miss) = misses.keys().find(|&&miss| are_all(&[miss])) {
            Self::Always(miss)
        } else if are_all(&[Miss::TooLong, Miss::FalseNoRoute]) {
            Self::LosesRoutes
        } else if are_all(&[Miss::TooShort, Miss::FalseRoute]) {
            Self::InventsRoutes
        } else {
            Self::Mixed
        }
    }

    /// Its name in a report.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Constant(_) => "constant",
            Self::OffBy(1..) | Self::Always(Miss::TooLong) => "too-long",
            Self::OffBy(_) | Self::Always(Miss::TooShort) => "too-short",
            Self::Always(Miss::FalseNoRoute) => "false-no-route",
            Self::Always(Miss::FalseRoute) => "false-route",
            Self::Always(Miss::NoNumber) => "no-number",
            Self::Always(Miss::Crash) => "crash",
            Self::LosesRoutes => "loses-routes",
            Self::InventsRoutes => "invents-routes",
            Self::Mixed => "mixed",
        }
    }
}

/// The value that every trial has, if they all have the same.
fn shared<'t, T: PartialEq>(
    trials: &[&'t Trial],
    value: impl Fn(&'t Trial) -> Option<T>,
) -> Option<T> {
    let first = value(trials.first()?)?;
    trials.iter().all(|trial| value(trial).as_ref() == Some(&first)).then_some(first)
}

/// What a program prints for "no route", if it never prints `none` and mostly prints this instead.
pub(super) fn stand_in_for_no_route<'t>(trials: &'t [Trial], none: &str) -> Option<&'t str> {
    let prints_none = trials.iter().any(|trial| trial.reply.output() == Some(none));
    let without_route = || trials.iter().filter(|trial| trial.truth.is_none());
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for text in without_route().filter_map(|trial| trial.reply.output()) {
        *counts.entry(text).or_default() += 1;
    }
    let (text, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    // A length that a route can have is not a way to say that there is none.
    let is_a_length =
        trials.iter().any(|trial| !trial.fails() && trial.reply.output() == Some(text));
    let has_other_answers = trials.iter().any(|trial| trial.reply.output() != Some(text));
    (!prints_none && !is_a_length && has_other_answers && 2 * count > without_route().count())
        .then_some(text)
}
