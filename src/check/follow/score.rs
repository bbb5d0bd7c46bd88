//! How well a layout explains the events of a run.

use std::collections::HashSet;

use super::layout::Layout;
use super::log::{EventKind, LogEvent};
use crate::maze::Maze;
use crate::story::Place;

/// So many events of a run are enough to tell the layouts apart.
const SCORED_EVENTS: usize = 1500;

/// How one of an entry's other numbers behaves on the moves to new cells.
#[derive(Clone, Copy, Default)]
struct Behaviour {
    changes_on_walls: usize,
    changes_elsewhere: usize,
    /// Whether any move leaves it as it is. None does that to a distance.
    has_stayed: bool,
}

/// What speaks for a layout on one run, and what against it.
#[derive(Clone, Copy)]
pub(super) struct Score {
    points: usize,
    leaves_the_grid: bool,
}

/// The points of a layout on both runs. To a program that minds no wall, the maze looks much the
/// same with its rows and columns swapped, but for its edges. So leaving the grid costs a fifth.
pub(super) fn total(scores: [Score; 2]) -> usize {
    let points: usize = scores.iter().map(|score| score.points).sum();
    if scores.iter().any(|score| score.leaves_the_grid) { points * 4 } else { points * 5 }
}

/// How much of the maze the entries reach by moves from its ends, if they are laid out so. An open
/// cell counts 3. A wall counts 1, or 3 if a number changes on walls alone, as a count of breaks does.
pub(super) fn score(layout: Layout, maze: &Maze, events: &[LogEvent]) -> Score {
    let (mut reached, mut leaves_the_grid) = (HashSet::new(), false);
    let mut current: Option<(Place, Vec<i64>)> = None;
    let mut behaviours: Vec<Behaviour> = Vec::new();
    let mut score = 0;
    for (number, event) in events.iter().take(SCORED_EVENTS).enumerate() {
        if reached.len() <= 1 && number > SCORED_EVENTS / 5 {
            break;
        }
        let Some((place, rest)) = layout.split(maze, &event.numbers) else { continue };
        let parent = current.as_ref().filter(|_| event.kind == EventKind::Push);
        let is_reached = place.is_an_end(maze)
            || parent.is_some_and(|(from, _)| from.move_to(place, maze).is_some())
            || event.kind == EventKind::Print
                && place.origins(maze).any(|origin| reached.contains(&origin));
        if let Some(cell) = place.cell(maze).filter(|_| is_reached)
            && reached.insert(place)
        {
            score += if maze.is_wall(cell) { 1 } else { 3 };
            let before = parent.map_or(&[][..], |(_, before)| before);
            behaviours.resize(behaviours.len().max(before.len()), Behaviour::default());
            for ((old, new), behaviour) in before.iter().zip(&rest).zip(&mut behaviours) {
                behaviour.note(old != new, maze.is_wall(cell));
            }
        }
        leaves_the_grid |= is_reached && place.cell(maze).is_none();
        if event.kind != EventKind::Push {
            current = reached.contains(&place).then_some((place, rest));
        }
    }
    let walls = behaviours.into_iter().map(Behaviour::walls_explained).max().unwrap_or(0);
    Score { points: score + 2 * walls, leaves_the_grid }
}

impl Behaviour {
    fn note(&mut self, has_changed: bool, is_wall: bool) {
        match (has_changed, is_wall) {
            (true, true) => self.changes_on_walls += 1,
            (true, false) => self.changes_elsewhere += 1,
            (false, _) => self.has_stayed = true,
        }
    }

    fn walls_explained(self) -> usize {
        if self.has_stayed {
            self.changes_on_walls.saturating_sub(self.changes_elsewhere)
        } else {
            0
        }
    }
}
