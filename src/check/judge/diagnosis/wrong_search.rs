//! Each known mistake as one definite search, for choosing mazes against it.

use super::mistake::Mistake;
use super::model_search::ModelSearch;
use super::orders::Orders;
use crate::maze::{Maze, Order};
use crate::rules::{Move, Problem};
use crate::search::Answer;

/// How many of a sample of orders are taken.
const SAMPLED: usize = 12;
/// A mistake that comes in more forms and orders than this has a sample of them.
const MOST_OF_A_MISTAKE: usize = 700;

/// A search with a mistake, in one order of its moves.
#[derive(Clone)]
pub(crate) struct WrongSearch {
    pub mistake: Mistake,
    search: ModelSearch,
    order: Order,
    /// Unless they are those of `order`.
    moves: Option<Vec<Move>>,
}

impl WrongSearch {
    pub fn answer(&self, maze: &Maze) -> Answer {
        let moves = self.moves.clone().unwrap_or_else(|| maze.moves(self.order));
        self.search.answer(maze, self.order, &moves)
    }
}

/// Every mistake that can be named for a problem, in each order that may matter.
pub(crate) fn wrong_searches(problem: &'static Problem) -> Vec<WrongSearch> {
    let mut orders: Vec<(Order, Option<Vec<Move>>)> = Vec::new();
    for assumption in Orders::all(problem) {
        match assumption {
            Orders::Exactly(order) => orders.push((order, None)),
            Orders::AnyOf(sample) => {
                let some = sample.iter().take(SAMPLED);
                orders.extend(some.map(|moves| (Order::default(), Some(moves.clone()))));
            }
        }
    }
    let mut searches = Vec::new();
    for search in ModelSearch::all(problem) {
        let Some(mistake) = search.mistake else { continue };
        let count = if search.depends_on_order() { orders.len() } else { 1 };
        let in_order = |(order, moves)| WrongSearch { mistake, search, order, moves };
        searches.extend(orders.iter().take(count).cloned().map(in_order));
    }
    let mut kept = Vec::new();
    for of_one in searches.chunk_by(|one: &WrongSearch, next| one.mistake == next.mistake) {
        kept.extend(of_one.iter().step_by(of_one.len().div_ceil(MOST_OF_A_MISTAKE)).cloned());
    }
    kept
}
