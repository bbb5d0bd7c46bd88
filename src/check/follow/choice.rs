//! Tells which state an entry stands for, where the rules allow several: a robot that stays on its
//! cell has turned left or right. What entries with the same numbers went on to do shows which.

use std::collections::HashMap;

use super::forest::Forest;
use crate::maze::{Maze, State};
use crate::story::{Breach, Place};

/// So many moves of one kind of entry are enough to tell.
const MOST_MOVES: usize = 50;

/// Of a problem with more layers, only the states that the rules allow are thought of.
const MOST_LAYERS: usize = 64;

/// What both runs show of the numbers in an entry.
pub(super) struct Evidence<'m> {
    /// Which of those apart from the place is the distance, if one is.
    pub distance: Option<usize>,
    /// For the details of an entry, the moves to other cells that such entries have made. There
    /// are none to gather unless the problem has a choice of states.
    moves: HashMap<Vec<i64>, Vec<(&'m Maze, Place, Place)>>,
}

impl<'m> Evidence<'m> {
    pub fn of(searches: [(&'m Maze, &Forest); 2]) -> Self {
        let distance = searches.iter().find_map(|(maze, forest)| forest.distance(maze));
        let mut evidence = Self { distance, moves: HashMap::new() };
        for (maze, forest) in searches {
            if maze.problem().moves.all().iter().all(|step| step.choice == 0) {
                continue;
            }
            let counters = forest.counters(distance);
            for node in &forest.nodes {
                let Some(parent) = node.parent.map(|parent| &forest.nodes[parent]) else {
                    continue;
                };
                let moves = evidence.moves.entry(parent.details(&counters)).or_default();
                if parent.place != node.place && moves.len() < MOST_MOVES {
                    moves.push((maze, parent.place, node.place));
                }
            }
        }
        evidence
    }

    /// The state of an entry with these details that has come from one place to another, and the
    /// rule that this breaks. `None` if that would be a guess.
    pub fn entered(
        &self,
        maze: &Maze,
        from: Place,
        carried: u16,
        into: Place,
        details: &[i64],
    ) -> Option<(State, Option<Breach>)> {
        let (state, breach) = into.entered(maze, from, carried);
        let choices = into.choices(maze, from, carried);
        if choices.len() <= 1 {
            // A program may begin a new search where it has found something.
            let is_a_leap = breach == Some(Breach::NoSuchMove) && into.has_an_item(maze);
            return (!is_a_leap).then_some((state, breach));
        }
        // It may have turned further than one move does.
        let layers =
            0..if maze.most_layers() <= MOST_LAYERS { maze.most_layers() as u16 } else { 0 };
        let all: Vec<State> = layers.map(|carried| State { carried, ..state }).collect();
        match self.choose(details, &all) {
            Some(other) if !choices.contains(&other) => Some((other, Some(Breach::NoSuchMove))),
            _ => {
                let chosen = self.choose(details, &choices);
                Some((chosen.or_else(|| self.left_over(details, &choices, &all))?, None))
            }
        }
    }

    /// The one of some choices that no other details stand for, if there is one.
    fn left_over(&self, details: &[i64], choices: &[State], all: &[State]) -> Option<State> {
        let others = self.moves.keys().filter(|other| *other != details);
        let taken: Vec<State> = others.filter_map(|other| self.choose(other, all)).collect();
        let mut left = choices.iter().filter(|state| !taken.contains(state));
        left.next().filter(|_| left.next().is_none()).copied()
    }

    /// The one of these states that has allowed more of those moves than any other, if there is one.
    fn choose(&self, details: &[i64], states: &[State]) -> Option<State> {
        let moves = self.moves.get(details)?;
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
