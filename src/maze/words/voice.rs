//! The small words for the things in a maze.

use crate::maze::case::Case;
use crate::maze::cell::Cell;
use crate::maze::grid::Maze;
use crate::maze::state::State;
use crate::rules::{Count, MoveName, Tile};
use crate::text::{Lang, Phrase, Verb, Voice};

impl Voice {
    pub fn cell(self, cell: Cell) -> String {
        format!("({},{})", self.number(cell.row()), self.number(cell.col()))
    }

    /// A cell, with a sign of what is carried there.
    pub fn state(self, maze: &Maze, state: State) -> String {
        self.cell(state.cell) + &maze.rules().tag(state.carried)
    }

    /// What a searcher in this state carries: `1 break used`.
    pub fn carried(self, maze: &Maze, state: State) -> String {
        maze.rules().carried(self, state.carried)
    }

    /// A searcher in this state, at the start of a sentence. The Korean takes the particles 는, 가
    /// and 를.
    pub fn searcher(self, maze: &Maze, state: State) -> String {
        let having = maze.rules().having(self, state.carried);
        if maze.most_layers() == 1 {
            say!(self, "A searcher", "탐색자")
        } else {
            say!(self, "A searcher {having}", "{having} 탐색자")
        }
    }

    /// To make a move into a cell: `break the wall at (2,3)`.
    pub fn verb(self, maze: &Maze, name: MoveName, into: Cell) -> Verb {
        maze.problem().verb_at(self, name, &self.cell(into), maze.tile(into).unwrap_or(Tile::OPEN))
    }

    /// The length of a route, in what its problem counts: `21 cells`.
    pub fn length(self, maze: &Maze, distance: u32) -> String {
        let unit = match maze.problem().counts {
            Count::Cells => Phrase("cell", "칸"),
            Count::Moves => Phrase("move", "번 이동"),
        };
        self.count(distance as usize, unit)
    }

    /// A field of a maze file in this language, or else in the other.
    pub fn field(self, case: &Case, key: &str) -> Option<String> {
        case.field(&self.field_key(case, key))
    }

    /// The key under which [`Self::field`] finds it, or the plain one if there is none.
    pub fn field_key(self, case: &Case, key: &str) -> String {
        let endings =
            if self.lang == Lang::English { ["", ".en", ".ko"] } else { [".ko", "", ".en"] };
        let mut keys = endings.into_iter().map(|ending| format!("{key}{ending}"));
        keys.find(|key| case.field(key).is_some()).unwrap_or_else(|| key.to_owned())
    }
}
