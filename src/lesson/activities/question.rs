//! Questions. None has a written answer key: each is marked by running a search or the rules.

use serde::Deserialize;

use super::set_example::SetExample;
use crate::maze::Order;
use crate::search::{self, Answer, Strategy};
use crate::story::Replay;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Question {
    /// How many states the rival queues.
    Work,
    /// Which change makes `single` right on this maze.
    Fix,
    /// How many layers the search needs.
    Layers,
    /// The number of a set after one more letter is taken.
    Set,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub offer: Offer,
    pub is_right: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    /// A number, and the right one.
    Number { own: usize, right: usize },
    /// A change to the search, and the best answer that it gets.
    Fix(Fix, Answer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fix {
    OtherOrder,
    MarkLate,
    MarkPerBreaks,
}

impl Question {
    pub fn choices(self, replay: &Replay) -> Vec<Choice> {
        match self {
            Self::Work => {
                let with_marks = replay.layers.run.queued;
                numbers(
                    replay.rival.run.queued,
                    [with_marks * 4, with_marks * 16, with_marks.pow(3)],
                )
            }
            Self::Fix => fixes(replay),
            Self::Layers => {
                let breaks = replay.maze.k() as usize;
                let walls = replay.maze.walls().count();
                numbers(replay.layers.layers().len(), [breaks, 1 << breaks, walls])
            }
            Self::Set => SetExample::of(replay.maze.rules()).map_or(Vec::new(), |set| {
                let (held, worth) = (usize::from(set.held), usize::from(set.after - set.held));
                let by_place = held + worth.ilog2() as usize + 1;
                numbers(set.after.into(), [set.after.count_ones() as usize, by_place, worth])
            }),
        }
    }
}

/// The right number and some others, in rising order.
fn numbers(right: usize, others: [usize; 3]) -> Vec<Choice> {
    let mut all = [&[right][..], &others].concat();
    all.sort_unstable();
    all.dedup();
    all.into_iter()
        .map(|own| Choice { offer: Offer::Number { own, right }, is_right: own == right })
        .collect()
}

/// Each change is tried.
fn fixes(replay: &Replay) -> Vec<Choice> {
    let answer = |order, strategy| search::run(&replay.maze, order, strategy).answer;
    let in_any_order = Order::all()
        .map(|order| answer(order, Strategy::Single))
        .find(|answer| !answer.is_wrong(replay.truth));
    let fixes = [
        (Fix::MarkPerBreaks, answer(replay.order, Strategy::Layered)),
        (Fix::OtherOrder, in_any_order.unwrap_or(replay.rival.run.answer)),
        (Fix::MarkLate, answer(replay.order, Strategy::LateMark)),
    ];
    let choice = |(fix, got): (Fix, Answer)| Choice {
        offer: Offer::Fix(fix, got),
        is_right: got == replay.truth.into(),
    };
    fixes.map(choice).to_vec()
}
