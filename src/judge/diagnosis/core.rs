//! The searches that a program may have at its heart, the right one among them.

use super::Mistake;
use super::mishandling::Mishandling;
use super::slip::Slip;
use crate::maze::{Maze, Move, Order, Problem, Puzzle};
use crate::search::{self, Answer, Strategy};
use crate::solver;

/// The search at the heart of a program.
#[derive(Clone, Copy, Debug)]
pub(super) enum Core {
    Right,
    /// The right search, with this K whatever the input says.
    Allowance(u32),
    Strategy(Strategy),
    Slip(Slip),
    Mishandling(Mishandling),
}

impl Core {
    /// The searches that programs for a problem are known to have, each mistake's together.
    pub fn all(problem: &Problem) -> Vec<Self> {
        let puzzle = problem.puzzle;
        let mishandlings = |searches: Vec<Mishandling>| searches.into_iter().map(Self::Mishandling);
        let mut cores = vec![Self::Right];
        if problem.has_allowance() {
            cores.extend([Self::Allowance(0), Self::Allowance(u32::MAX)]);
        }
        if puzzle != Puzzle::Walls {
            cores.extend(mishandlings(Mishandling::uncounted(puzzle)));
        }
        for strategy in Strategy::wrong_for(puzzle) {
            // The engine can try the steps in any order, but not the other moves.
            if puzzle.rules().extra_moves.is_empty() {
                cores.push(Self::Strategy(strategy));
            } else {
                cores.extend(mishandlings(Mishandling::marking_as(strategy, puzzle)));
            }
        }
        if puzzle != Puzzle::Walls {
            cores.extend(mishandlings(Mishandling::double_steps(puzzle)));
            cores.extend(mishandlings(Mishandling::sharing(puzzle)));
        }
        cores.extend(Slip::all(puzzle).into_iter().map(Self::Slip));
        cores
    }

    pub fn depends_on_order(self) -> bool {
        let mistake = match self {
            Self::Right | Self::Allowance(_) => return false,
            Self::Strategy(_) => return true,
            Self::Slip(slip) => slip.mistake,
            Self::Mishandling(search) => search.mistake,
        };
        !matches!(
            mistake,
            Mistake::OneLayerAtGoal
                | Mistake::Never(_)
                | Mistake::Unlimited(_)
                | Mistake::IgnoresClock
        )
    }

    /// The engine goes by `order`, and the others by `moves`.
    pub fn answer(self, maze: &Maze, order: Order, moves: &[Move]) -> Answer {
        let budget = 200 + (maze.most_layers() + 2) * maze.area();
        match self {
            Self::Right => solver::answer(maze).into(),
            Self::Allowance(fixed) => solver::answer(&maze.clone().with_allowance(fixed)).into(),
            Self::Strategy(strategy) => {
                search::run_within(maze, order, strategy, 10_000 + 2 * budget).answer
            }
            Self::Slip(slip) => slip.answer(maze, moves, budget),
            Self::Mishandling(search) => search.answer(maze, moves, 2 * budget),
        }
    }
}
