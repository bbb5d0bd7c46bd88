//! The orders in which a program may try its moves.

use std::rc::Rc;

use crate::hunt::Dice;
use crate::maze::{Move, Order, Puzzle};

/// How many orders of the extra moves are sampled, for each order of the steps.
const SHUFFLES: usize = 6;

/// What a model assumes of the order of a program's moves.
#[derive(Clone, Debug)]
pub(super) enum Orders {
    /// The steps in this order, and then the puzzle's extra moves as it lists them.
    Exactly(Order),
    /// Any order, for which this sample stands. There are too many to have a model for each.
    Sampled(Rc<[Vec<Move>]>),
}

impl Orders {
    /// The assumptions that together cover all programs for a puzzle.
    pub fn all(puzzle: Puzzle) -> Vec<Self> {
        let extra_moves = puzzle.rules().extra_moves;
        if extra_moves.is_empty() {
            return Order::all().map(Self::Exactly).collect();
        }
        let dice = &mut Dice::new(0);
        let mut sample = Vec::new();
        for order in Order::all() {
            let steps = order.directions().map(Move::from).to_vec();
            for _ in 0..SHUFFLES.min(extra_moves.len()) {
                let extra = shuffled(extra_moves.to_vec(), dice);
                sample.push([&steps[..], &extra].concat());
                sample.push([&extra[..], &steps].concat());
            }
        }
        // Shuffled, so that its first few are a fair sample too.
        vec![Self::Sampled(shuffled(sample, dice).into())]
    }
}

fn shuffled<T>(mut items: Vec<T>, dice: &mut Dice) -> Vec<T> {
    let mut drawn = Vec::new();
    while let Some(item) = dice.draw(&mut items) {
        drawn.push(item);
    }
    drawn
}
