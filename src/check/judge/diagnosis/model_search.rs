//! The searches that a program may have at its heart, the right one among them.

use super::indexing_bug::IndexingBug;
use super::mistake::Mistake;
use super::recursion_bug::RecursionBug;
use super::state_bug::StateBug;
use super::wrapping_bug::WrappingBug;
use crate::check::judge::restricted::answer_without;
use crate::maze::{Maze, Order};
use crate::rules::Direction::{self, Down, Left, Right, Up};
use crate::rules::{Move, Problem, Puzzle};
use crate::search::{self, Answer, Strategy, solver};

/// The search at the heart of a program.
#[derive(Clone, Copy, Debug)]
pub(super) enum ModelSearch {
    Right,
    /// The right search, with this K whatever the input says.
    K(u32),
    /// The same, with a K that is greater by this.
    KOff(i32),
    /// The right search, without the steps in these directions.
    WithoutSteps(&'static [Direction]),
    WithoutWallToWall,
    /// The right search, except that it finds nothing where there is no wall.
    OnlyWithAWall,
    Strategy(Strategy),
    Indexing(IndexingBug),
    State(StateBug),
    Recursion(RecursionBug),
    Wrapping(WrappingBug),
}

const MISSING_STEPS: [&[Direction]; 5] = [&[Up, Left], &[Up], &[Left], &[Down], &[Right]];

impl ModelSearch {
    /// The searches that programs for a problem are known to have, each mistake's together.
    pub fn all(problem: &Problem) -> Vec<Self> {
        let puzzle = problem.puzzle;
        let state_bugs = |searches: Vec<StateBug>| searches.into_iter().map(Self::State);
        let mut searches = vec![Self::Right];
        if problem.has_k() {
            searches.extend([Self::K(0), Self::K(u32::MAX)]);
            searches.extend([Self::KOff(1), Self::KOff(-1)]);
        }
        searches.extend(MISSING_STEPS.map(Self::WithoutSteps));
        searches.extend(puzzle.breaks_walls().then_some(Self::WithoutWallToWall));
        searches.extend((puzzle == Puzzle::Walls).then_some(Self::OnlyWithAWall));
        if puzzle != Puzzle::Walls {
            searches.extend(state_bugs(StateBug::uncounted(puzzle)));
        }
        for strategy in Strategy::wrong_for(puzzle) {
            // The engine can try the steps in any order, but not the other moves.
            if puzzle.rules().extra_moves.is_empty() {
                searches.push(Self::Strategy(strategy));
            } else {
                searches.extend(state_bugs(StateBug::marking_as(strategy, puzzle)));
            }
        }
        if puzzle != Puzzle::Walls {
            searches.extend(state_bugs(StateBug::double_steps(puzzle)));
            searches.extend(state_bugs(StateBug::sharing(puzzle)));
        }
        searches.extend(IndexingBug::all(puzzle).into_iter().map(Self::Indexing));
        if puzzle == Puzzle::Walls {
            searches.extend(RecursionBug::all().into_iter().map(Self::Recursion));
            searches.extend(WrappingBug::all().into_iter().map(Self::Wrapping));
        }
        searches
    }

    /// Whether it is another search under a second name. Where K is always 1, one less is none, and
    /// the layer that all open cells share is one array.
    pub fn is_a_double(self, problem: &Problem) -> bool {
        problem.puzzle == Puzzle::Walls
            && *problem.judged_ks.end() == 1
            && match self {
                Self::Indexing(bug) => bug.walks_in_one_layer(),
                _ => matches!(self, Self::KOff(-1)),
            }
    }

    /// The mistake in it, if there is one.
    pub fn mistake(self, puzzle: Puzzle) -> Option<Mistake> {
        let feat = puzzle.rules().limited_feat;
        Some(match self {
            Self::Right => return None,
            Self::K(0) => Mistake::Never(feat),
            Self::K(_) => Mistake::Unlimited(feat),
            Self::KOff(1..) => Mistake::OneTooMany(feat),
            Self::KOff(_) => Mistake::OneTooFew(feat),
            Self::WithoutSteps(missing) => Mistake::NeverSteps(missing),
            Self::WithoutWallToWall => Mistake::NeverWallToWall,
            Self::OnlyWithAWall => Mistake::MustBreak,
            Self::Strategy(strategy) => Mistake::Strategy(strategy),
            Self::Indexing(bug) => bug.mistake,
            Self::State(search) => search.mistake,
            Self::Recursion(search) => search.mistake(),
            Self::Wrapping(_) => Mistake::WrapsAround,
        })
    }

    pub fn depends_on_order(self, puzzle: Puzzle) -> bool {
        self.mistake(puzzle).is_some_and(|mistake| {
            !matches!(
                mistake,
                Mistake::OneLayerAtGoal
                    | Mistake::Never(_)
                    | Mistake::Unlimited(_)
                    | Mistake::OneTooMany(_)
                    | Mistake::OneTooFew(_)
                    | Mistake::NeverSteps(_)
                    | Mistake::NeverWallToWall
                    | Mistake::MustBreak
                    | Mistake::IgnoresClock
            )
        })
    }

    /// The engine goes by `order`, and the others by `moves`.
    pub fn answer(self, maze: &Maze, order: Order, moves: &[Move]) -> Answer {
        let budget = 200 + (maze.most_layers() + 2) * maze.area();
        match self {
            Self::Right => solver::answer(maze).into(),
            Self::K(fixed) => solver::answer(&maze.clone().with_k(fixed)).into(),
            Self::KOff(by) => {
                let k = maze.k().saturating_add_signed(by);
                solver::answer(&maze.clone().with_k(k)).into()
            }
            Self::WithoutSteps(missing) => answer_without(maze, |step| step.goes(missing)).into(),
            Self::WithoutWallToWall => {
                answer_without(maze, |step| step.is_wall_to_wall(maze)).into()
            }
            Self::OnlyWithAWall => maze.walls().next().and_then(|_| solver::answer(maze)).into(),
            Self::Recursion(search) => search.answer(maze, moves, 5000 + 10 * budget),
            Self::Wrapping(search) => search.answer(maze, moves),
            Self::Strategy(strategy) => {
                search::run_within(maze, order, strategy, 10_000 + 2 * budget).answer
            }
            Self::Indexing(bug) => bug.answer(maze, moves, budget),
            Self::State(search) => search.answer(maze, moves, 2 * budget),
        }
    }
}
