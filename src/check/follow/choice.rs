//! Tells which state an entry stands for, where the rules allow several: a robot that stays on its
//! cell has turned left or right. What entries with the same numbers went on to do shows which.

use std::collections::HashMap;

use super::forest::Forest;
use crate::maze::{Maze, State};
use crate::story::Place;

/// So many moves of one kind of entry are enough to tell.
const MOST_MOVES: usize = 50;

/// For the details of an entry, the moves to other cells that such entries have made.
#[derive(Default)]
pub(super) struct Evidence<'m>(HashMap<Vec<i64>, Vec<(&'m Maze, Place, Place)>>);

impl<'m> Evidence<'m> {
    /// There is none to gather unless the problem has such moves.
    pub fn of(searches: [(&'m Maze, &Forest); 2]) -> Self {
        let mut evidence = Self::default();
        for (maze, forest) in searches {
            if maze.problem().moves.all().iter().all(|step| step.choice == 0) {
                continue;
            }
            let counters = forest.counters();
            for node in &forest.nodes {
                let Some(parent) = node.parent.map(|parent| &forest.nodes[parent]) else {
                    continue;
                };
                let moves = evidence.0.entry(parent.details(&counters)).or_default();
                if parent.place != node.place && moves.len() < MOST_MOVES {
                    moves.push((maze, parent.place, node.place));
                }
            }
        }
        evidence
    }

    /// The one of these states that has allowed more of those moves than any other, if there is one.
    pub fn choose(&self, details: &[i64], states: &[State]) -> Option<State> {
        let moves = self.0.get(details)?;
        let allowed = |state: &State| {
            let is_lawful = |&&(maze, from, into): &&(&Maze, Place, Place)| {
                into.entered(maze, from, state.carried).1.is_none()
            };
            moves.iter().filter(is_lawful).count()
        };
        let most = states.iter().map(allowed).max()?;
        let mut best = states.iter().filter(|state| allowed(state) == most);
        best.next().filter(|_| best.next().is_none()).copied()
    }
}
