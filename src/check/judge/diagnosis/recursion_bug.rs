//! A search by recursion that takes a short cut, written as a student would write it.
//!
//! Trying every route is right, and far too slow. Each way to save time here loses routes.

use super::mistake::Mistake;
use crate::maze::{Maze, State};
use crate::rules::Move;
use crate::search::{Answer, VisitedKey};

/// It gives up before it could overflow this program's own stack.
const DEEPEST: u32 = 1000;

/// What becomes of a mark.
#[derive(Clone, Copy, Debug)]
enum Marking {
    /// It is taken back when its call returns, which is right.
    Undone,
    Kept,
    /// It is kept, but a shorter route may come in, or also an equally short one.
    KeptUnlessShorter,
    KeptUnlessAsShort,
    /// It is taken back, but the call's result is kept under this and used again.
    Memo(VisitedKey),
}

/// Where the breaks that have been used are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flag {
    /// In an argument, which is right.
    Own,
    /// In one variable, which no return restores.
    Stays,
    /// In one variable, which every return clears.
    Cleared,
}

/// A recursive program.
#[derive(Clone, Copy, Debug)]
pub(super) struct RecursionBug {
    key: VisitedKey,
    marking: Marking,
    flag: Flag,
    /// Whether the goal is marked like any cell, so that it is reached only once.
    marks_goal: bool,
    /// Whether it gives a route up once that is as long as the best so far.
    prunes: bool,
}

impl RecursionBug {
    /// The usual ones, each mistake's together.
    pub fn all() -> Vec<Self> {
        use VisitedKey::{CellOnly, Everything};
        let of =
            |key, marking| Self { key, marking, flag: Flag::Own, marks_goal: false, prunes: false };
        let keeping_cells = [
            of(CellOnly, Marking::Kept),
            Self { marks_goal: true, ..of(CellOnly, Marking::Kept) },
            of(CellOnly, Marking::KeptUnlessShorter),
            of(CellOnly, Marking::KeptUnlessAsShort),
        ];
        let mut all = keeping_cells.to_vec();
        all.push(of(Everything, Marking::Kept));
        all.push(Self { marks_goal: true, ..of(Everything, Marking::Kept) });
        all.extend(
            [CellOnly, Everything].map(|key| Self { prunes: true, ..of(key, Marking::Kept) }),
        );
        all.push(of(CellOnly, Marking::Memo(Everything)));
        all.push(of(CellOnly, Marking::Memo(CellOnly)));
        all.push(of(Everything, Marking::Memo(Everything)));
        for flag in [Flag::Stays, Flag::Cleared] {
            all.push(Self { flag, ..of(CellOnly, Marking::Undone) });
            all.extend(keeping_cells.map(|program| Self { flag, ..program }));
        }
        all
    }

    pub fn mistake(self) -> Mistake {
        match (self.flag, self.marking) {
            (Flag::Own, Marking::Memo(_)) => Mistake::Memo,
            (Flag::Own, _) => Mistake::LeakingMarks,
            _ => Mistake::LeakingFlag,
        }
    }

    /// What such a program prints, unless it would make more than `budget` calls.
    pub fn answer(self, maze: &Maze, moves: &[Move], budget: usize) -> Answer {
        let slots = maze.area() * maze.most_layers();
        let (marks, memo) = (vec![None; slots], vec![None; slots]);
        let mut calls =
            Calls { program: self, maze, moves, marks, memo, shared: 0, best: u32::MAX, budget };
        match calls.rest(maze.first_state(), 0) {
            Ok(rest) => rest.map(|moves| maze.distance_after(moves as usize)).into(),
            Err(GaveUp) => Answer::GaveUp(budget),
        }
    }
}

struct GaveUp;

/// The variables of such a program while it runs.
struct Calls<'m> {
    program: RecursionBug,
    maze: &'m Maze,
    moves: &'m [Move],
    /// The depth at which each mark was made.
    marks: Vec<Option<u32>>,
    memo: Vec<Option<Option<u32>>>,
    shared: u16,
    best: u32,
    budget: usize,
}

impl Calls<'_> {
    /// The moves from a state to the goal, as this program reckons them.
    fn rest(&mut self, state: State, depth: u32) -> Result<Option<u32>, GaveUp> {
        self.budget = self.budget.checked_sub(1).filter(|_| depth < DEEPEST).ok_or(GaveUp)?;
        let RecursionBug { key, marking, flag, marks_goal, .. } = self.program;
        let slot = key.mark(self.maze, state).index_in(self.maze);
        if self.maze.is_goal(state) {
            self.marks[slot] = marks_goal.then_some(depth);
            self.best = self.best.min(depth);
            return Ok(Some(0));
        }
        let memo_slot = match marking {
            Marking::Memo(key) => Some(key.mark(self.maze, state).index_in(self.maze)),
            _ => None,
        };
        if let Some(known) = memo_slot.and_then(|slot| self.memo[slot]) {
            return Ok(known);
        }

        self.marks[slot] = Some(depth);
        let mut best = None;
        for &step in self.moves {
            let carried = if flag == Flag::Own { state.carried } else { self.shared };
            let Ok(next) = self.maze.next(State { carried, ..state }, step) else { continue };
            if self.is_turned_away(next, depth + 1) {
                continue;
            }
            self.shared = next.carried;
            let through_next = self.rest(next, depth + 1)?.map(|moves| moves + 1);
            best = best.into_iter().chain(through_next).min();
            if flag == Flag::Cleared {
                self.shared = 0;
            }
        }
        if matches!(marking, Marking::Undone | Marking::Memo(_)) {
            self.marks[slot] = None;
        }
        if let Some(slot) = memo_slot {
            self.memo[slot] = Some(best);
        }
        Ok(best)
    }

    fn is_turned_away(&self, state: State, depth: u32) -> bool {
        let Some(marked_at) =
            self.marks[self.program.key.mark(self.maze, state).index_in(self.maze)]
        else {
            return self.program.prunes && depth >= self.best;
        };
        match self.program.marking {
            Marking::KeptUnlessShorter => depth >= marked_at,
            Marking::KeptUnlessAsShort => depth > marked_at,
            _ => true,
        }
    }
}
