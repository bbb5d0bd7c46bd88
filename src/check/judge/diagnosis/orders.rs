//! The orders in which a program may try its moves.

use std::rc::Rc;

use crate::maze::{Dice, Order};
use crate::rules::{Move, Problem};

/// How many orders of the extra moves are sampled, for each order of the steps.
const SHUFFLES: usize = 8;

/// What a model assumes of the order of a program's moves.
#[derive(Clone, Debug)]
pub(super) enum Orders {
    /// The steps in this order, and then the problem's extra moves as it lists them.
    Exactly(Order),
    /// Any of these. They are a sample, where there are too many orders to have a model for each.
    AnyOf(Rc<[Vec<Move>]>),
}

impl Orders {
    /// The assumptions that together cover all programs for a problem. A program tries the extra
    /// moves together, before the steps or after them.
    pub fn all(problem: &Problem) -> Vec<Self> {
        let extra_moves: Vec<Move> = problem.moves.extra().collect();
        if extra_moves.is_empty() {
            return Order::all().map(Self::Exactly).collect();
        }
        let dice = &mut Dice::new(0);
        let (mut steps_first, mut steps_last) = (Vec::new(), Vec::new());
        for order in Order::all() {
            let mut steps = problem.moves.in_order(order.directions());
            steps.truncate(steps.len() - extra_moves.len());
            for _ in 0..SHUFFLES.min(extra_moves.len()) {
                let extra = dice.shuffled(extra_moves.clone());
                steps_first.push([&steps[..], &extra].concat());
                steps_last.push([&extra[..], &steps].concat());
            }
        }
        if extra_moves.len() == 1 {
            let every_order = steps_first.into_iter().chain(steps_last);
            return every_order.map(|moves| Self::AnyOf([moves].into())).collect();
        }
        // Shuffled, so that the first few of a sample are a fair one too.
        [steps_first, steps_last].map(|sample| Self::AnyOf(dice.shuffled(sample).into())).to_vec()
    }
}
