//! The visited rules: everything in which one strategy's search differs from another's.

use super::{State, Strategy};
use crate::maze::{Cell, Maze};

/// When a state gets its mark.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marking {
    WhenQueued,
    WhenDequeued,
    Never,
}

impl Strategy {
    /// Which visited array holds this state's mark.
    ///
    /// This is the whole lesson. `layered` keeps searchers with different breaks apart, so one
    /// never shuts out the other. `single` puts them all in one array.
    pub(crate) fn layer(self, state: State) -> usize {
        match self {
            // visited[r][c][broken]
            Self::Layered | Self::Pruned | Self::Dfs => state.carried.into(),
            // visited[r][c]
            _ => 0,
        }
    }

    /// Whether a mark turns a newcomer away. `marker` gives the state that left the mark.
    pub(super) fn refuses(self, newcomer: State, marker: impl FnOnce() -> State) -> bool {
        match self {
            Self::FewestBreaks => marker().carried <= newcomer.carried,
            _ => true,
        }
    }

    pub(super) fn marking(self) -> Marking {
        match self {
            Self::LateMark => Marking::WhenDequeued,
            Self::NoVisited => Marking::Never,
            _ => Marking::WhenQueued,
        }
    }

    /// Whether every break of the whole search counts against one shared allowance.
    pub(super) fn shares_breaks(self) -> bool {
        self == Self::GlobalFlag
    }

    /// Whether it passes over this wall without trying it.
    pub(crate) fn skips(self, maze: &Maze, wall: Cell) -> bool {
        self == Self::Pruned && !is_worth_breaking(maze, wall)
    }

    /// Whether the newest searcher goes first, and not the oldest.
    pub(crate) fn uses_stack(self) -> bool {
        self == Self::Dfs
    }
}

/// With one break, a route enters a wall from one open cell and leaves it to another.
fn is_worth_breaking(maze: &Maze, wall: Cell) -> bool {
    maze.neighbours(wall).filter(|&cell| !maze.is_wall(cell)).count() >= 2
}
