//! Where the starts and the goals of a maze are. It always has them, whatever is done to it.

use super::cell::Cell;
use super::grid::Maze;
use super::state::State;
use crate::rules::{Site, Tile, TileSet};

impl Maze {
    /// The first start. Most problems have no other.
    pub(crate) fn start(&self) -> Cell {
        self.start
    }

    /// The first goal.
    pub(crate) fn goal(&self) -> Cell {
        self.goal
    }

    fn has_one_of(&self, cell: Cell, tiles: TileSet) -> bool {
        self.tile(cell).is_some_and(|tile| tiles.has(tile))
    }

    pub(crate) fn is_start(&self, cell: Cell) -> bool {
        cell == self.start || self.has_one_of(cell, self.problem().start.site.tiles())
    }

    /// Whether a cell is shown as a goal. None is, if a route may end anywhere.
    #[inline(always)]
    pub(crate) fn is_goal_cell(&self, cell: Cell) -> bool {
        match self.problem().goal.site {
            Site::At(_) => cell == self.goal,
            Site::On { tiles, .. } => self.has_one_of(cell, tiles),
            Site::Anywhere => false,
        }
    }

    /// Whether a route may end in a state.
    #[inline(always)]
    pub(crate) fn is_goal(&self, State { cell, carried }: State) -> bool {
        let is_there =
            matches!(self.problem().goal.site, Site::Anywhere) || self.is_goal_cell(cell);
        is_there && self.may_finish(carried)
    }

    /// Whether a searcher carries all that the goal asks for.
    pub(crate) fn may_finish(&self, carried: u16) -> bool {
        self.rules.may_finish(carried, self.present)
    }

    /// What the goal asks of a flag or a set in this maze.
    pub(crate) fn wanted_bits(&self, variable: usize) -> u16 {
        self.problem().wanted_bits(variable, self.present)
    }

    pub(crate) fn starts(&self) -> Vec<Cell> {
        self.all_of(self.problem().start.site, self.start)
    }

    /// The cells that are shown as goals.
    pub(crate) fn goals(&self) -> Vec<Cell> {
        self.all_of(self.problem().goal.site, self.goal)
    }

    fn all_of(&self, site: Site, first: Cell) -> Vec<Cell> {
        match site {
            Site::On { tiles, may_be_several: true } => self.cells_with(tiles).collect(),
            Site::Anywhere => Vec::new(),
            Site::On { .. } | Site::At(_) => vec![first],
        }
    }

    /// The states in which every search begins.
    pub(crate) fn first_states(&self) -> impl Iterator<Item = State> + use<> {
        let carried = self.rules.at_first();
        self.starts().into_iter().map(move |cell| State { cell, carried })
    }

    /// The first of those.
    pub(crate) fn first_state(&self) -> State {
        State { cell: self.start, carried: self.rules.at_first() }
    }

    /// The same wall maze, to be crossed from the goal to the start.
    pub(crate) fn reversed(mut self) -> Self {
        std::mem::swap(&mut self.start, &mut self.goal);
        self
    }

    /// Whether a cell must stay as it is: the only start, or the only goal.
    pub(crate) fn is_fixed(&self, cell: Cell) -> bool {
        let problem = self.problem();
        cell == self.start && self.all_of(problem.start.site, cell).len() == 1
            || cell == self.goal && self.all_of(problem.goal.site, cell).len() == 1
    }

    /// Puts a tile on a cell of the maze that is not fixed. A new start or goal takes the old one's
    /// place, unless there may be several.
    pub(crate) fn set_tile(&mut self, cell: Cell, tile: Tile) {
        if !self.contains(cell) || self.is_fixed(cell) {
            return;
        }
        let (problem, index) = (self.problem(), self.index(cell));
        let changed = TileSet::NONE.with(tile).with(self.tiles[index]);
        let mut is_about_ends = problem.collected().meets(changed);
        for (site, old) in [(problem.start.site, self.start), (problem.goal.site, self.goal)] {
            is_about_ends |= site.tiles().meets(changed);
            if site.tiles().has(tile) && !site.may_be_several() {
                let old = self.index(old);
                self.tiles[old] = Tile::OPEN;
            }
        }
        self.tiles[index] = tile;
        if is_about_ends {
            self.settle_ends();
        }
    }

    /// Moves the start, or adds one, if the rules allow one there.
    pub(crate) fn put_start(&mut self, cell: Cell) {
        self.put_end(self.problem().start.site, cell);
    }

    pub(crate) fn put_goal(&mut self, cell: Cell) {
        self.put_end(self.problem().goal.site, cell);
    }

    fn put_end(&mut self, site: Site, cell: Cell) {
        match site.tiles().first() {
            Some(tile) => self.set_tile(cell, tile),
            None => self.set_numbers(site.moved_to(*self.numbers(), cell.row(), cell.col())),
        }
    }

    /// Notes where the ends are. One that is missing is put in its corner, one too many is taken
    /// out, and no wall is left on one. It says whether a tile had to change.
    pub(super) fn settle_ends(&mut self) -> bool {
        let problem = self.problem();
        let spare = self.tiles.iter().position(|&tile| !problem.goal.site.tiles().has(tile));
        let (start, has_mended_start) = self.settle(problem.start.site, spare.unwrap_or(0));
        let spare = (0..self.area()).rfind(|&index| index != start);
        let (goal, has_mended_goal) = self.settle(problem.goal.site, spare.unwrap_or(0));
        (self.start, self.goal) = (self.cell_at(start), self.cell_at(goal));
        let collected = problem.collected();
        if collected != TileSet::NONE {
            self.present = self.tiles.iter().copied().filter(|&tile| collected.has(tile)).collect();
        }
        has_mended_start || has_mended_goal
    }

    /// The place of the first cell of an end, and whether a tile had to change. `spare` is the
    /// place for one that is missing.
    fn settle(&mut self, site: Site, spare: usize) -> (usize, bool) {
        match site {
            Site::Anywhere => (self.area() - 1, false),
            Site::At(at) => {
                let [row, col] =
                    at.map(|amount| amount.value(self.numbers()).saturating_sub(1) as usize);
                let index =
                    self.index(Cell::new(row.min(self.rows() - 1), col.min(self.cols() - 1)));
                let is_walled = self.tiles[index] == Tile::WALL && self.problem().has_solid_wall();
                if is_walled {
                    self.tiles[index] = Tile::OPEN;
                }
                (index, is_walled)
            }
            Site::On { tiles, may_be_several } => {
                let Some(first) = self.tiles.iter().position(|&tile| tiles.has(tile)) else {
                    self.tiles[spare] = tiles.first().unwrap_or(Tile::OPEN);
                    return (spare, true);
                };
                let mut has_mended = false;
                for other in &mut self.tiles[first + 1..] {
                    if tiles.has(*other) && !may_be_several {
                        (*other, has_mended) = (Tile::OPEN, true);
                    }
                }
                (first, has_mended)
            }
        }
    }
}
