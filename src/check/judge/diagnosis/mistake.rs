//! The mistakes that can be named.

use crate::check::judge::edit::Edit;
use crate::maze::{Maze, Order};
use crate::rules::{Count, Problem};
use crate::search::{self, Strategy, solver};
use crate::text::singular;

/// A known way to go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    Strategy(Strategy),
    ForgetsOneCell,
    /// It counts this, and the problem the other.
    Counts(Count),
    Edit(Edit),
    /// It breaks no wall from inside another.
    NeverWallToWall,
    WrapsAround,
    /// It counts only routes that break a wall. With one break, a program that reads only the
    /// broken layer answers exactly as one that opens each wall in turn.
    MustBreak,
    /// This one is told by its time, and not by its answers.
    SearchPerWall,
    NoRouteValue,
    SwapsSides,
    OneLayerAtGoal,
    WrongLayer,
    /// It marks only whether any of K is used.
    TwoLayers,
    SharedRows,
    /// What one move does to the variable at this place holds for those that are tried after it.
    Spreads(usize),
    // What it does to the set at this place, where it should put a letter in.
    AddsTwice(usize),
    Toggles(usize),
    KeepsTheLast(usize),
    // The ways of recursion.
    Memo,
    LeakingMarks,
    LeakingFlag,
    /// The whole search has only one of the variable at this place.
    Shared(usize),
    /// A wait and the move after it are one step of 2, in a plain queue.
    DoubleStep,
}

impl Mistake {
    /// Its name where a person reads it. One name in JSON speaks of layers, which answers cannot
    /// show that a program has.
    pub fn label(self, problem: &Problem) -> String {
        match self {
            Self::MustBreak => "must-break".to_owned(),
            Self::OneLayerAtGoal => "wrong-arrival".to_owned(),
            _ => self.name(problem),
        }
    }

    /// Its name in JSON.
    pub fn name(self, problem: &Problem) -> String {
        let one_of = |set: usize| singular(&problem.variables[set].name);
        let name = match self {
            Self::Strategy(strategy) => strategy.name(),
            Self::Edit(edit) => &edit.name(problem),
            Self::Shared(place) if problem.count_of_k() == Some(place) => {
                Strategy::GlobalFlag.name()
            }
            Self::Shared(place) => &format!("global-{}", problem.variables[place].name),
            Self::ForgetsOneCell => "forgets-1x1",
            Self::Counts(Count::Moves) => "counts-moves",
            Self::Counts(Count::Cells) => "counts-cells",
            Self::NeverWallToWall => "never-wall-to-wall",
            Self::WrapsAround => "wraps-around",
            Self::SearchPerWall => "search-per-wall",
            Self::Spreads(_) => "flag-spreads",
            Self::AddsTwice(set) => &format!("{}-added-twice", one_of(set)),
            Self::Toggles(set) => &format!("{}-toggled", one_of(set)),
            Self::KeepsTheLast(set) => &format!("only-last-{}", one_of(set)),
            Self::Memo => "recursion-memo",
            Self::LeakingMarks => "recursion-marks",
            Self::LeakingFlag => "recursion-flag",
            Self::NoRouteValue => "no-route-value",
            Self::SwapsSides => "swaps-n-m",
            Self::OneLayerAtGoal | Self::MustBreak => "one-layer-at-goal",
            Self::WrongLayer => "wrong-layer",
            Self::TwoLayers => "used-or-not",
            Self::SharedRows => "shared-rows",
            Self::DoubleStep => "double-step",
        };
        name.replace(' ', "-")
    }
}

/// The mistakes that together account for every answer a program gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagnosis {
    /// The one that shows on the maze that is reported.
    pub mistake: Mistake,
    pub also: Vec<Mistake>,
    /// Those that may stand in the place of `mistake`, since no maze was found to tell them from it.
    pub alike: Vec<Mistake>,
    /// An order that fits every answer, where the mistake is a strategy and only steps are tried.
    /// Others may fit too.
    pub order: Option<Order>,
    pub likeness: Option<Likeness>,
    /// How many mazes it was checked on.
    pub mazes: usize,
}

impl Diagnosis {
    /// Its mistake, and then those that are alike.
    pub fn candidates(&self) -> impl Iterator<Item = Mistake> {
        [self.mistake].into_iter().chain(self.alike.iter().copied())
    }

    /// One mistake, of which the viewer has no likeness.
    pub fn of(mistake: Mistake, mazes: usize) -> Self {
        Self { mistake, also: Vec::new(), alike: Vec::new(), order: None, likeness: None, mazes }
    }
}

/// A search that the viewer can show, and that fails on the reported maze as the program does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Likeness {
    pub strategy: Strategy,
    pub order: Order,
}

impl Likeness {
    pub fn fails(self, maze: &Maze) -> bool {
        search::run(maze, self.order, self.strategy).answer.is_wrong(solver::answer(maze))
    }
}
