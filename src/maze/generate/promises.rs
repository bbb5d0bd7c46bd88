//! What a judge promises of the tiles in its mazes: `once` and `paired`. And an end that no tile
//! marks is on the floor, since few statements say what else would happen there.

use crate::maze::cell::Cell;
use crate::maze::grid::Maze;
use crate::rules::{Site, Tile, TileSet};

/// The maze with as little changed as makes it keep them, if it has the room.
pub(crate) fn keep_promises(maze: Maze) -> Maze {
    let problem = maze.problem();
    if problem.has_only_walls() && maze.keeps_promises() {
        return maze;
    }
    let mut tiles = maze.tiles().to_vec();
    for end in maze.unmarked_ends() {
        tiles[maze.index(end)] = Tile::OPEN;
    }
    for &kind in &problem.input.once {
        keep_one(&maze, &mut tiles, problem.kinds[kind].tiles);
    }
    if let Some(kinds) = problem.input.paired {
        let [firsts, seconds] = kinds.map(|kind| problem.kinds[kind].tiles.iter());
        keep_pairs(&maze, &mut tiles, firsts.zip(seconds).map(<[Tile; 2]>::from).collect());
    }
    Maze::with_rules(*maze.rules(), tiles)
}

/// Leaves the first cell that has one of these tiles. If none has, it takes the last open cell, or
/// else the last wall.
fn keep_one(maze: &Maze, tiles: &mut [Tile], own: TileSet) {
    let mut found = tiles.iter_mut().filter(|tile| own.has(**tile));
    if found.next().is_some() {
        return found.for_each(|tile| *tile = Tile::OPEN);
    }
    let last = |wanted| {
        (0..tiles.len())
            .rfind(|&index| tiles[index] == wanted && !maze.is_fixed(maze.cell_at(index)))
    };
    if let Some((index, tile)) = last(Tile::OPEN).or_else(|| last(Tile::WALL)).zip(own.first()) {
        tiles[index] = tile;
    }
}

/// Gives the pairs that are in use the first letters, and each of their tiles one cell.
fn keep_pairs(maze: &Maze, tiles: &mut [Tile], pairs: Vec<[Tile; 2]>) {
    let used: Vec<[Tile; 2]> =
        pairs.iter().copied().filter(|[first, _]| tiles.contains(first)).collect();
    let (old, new) = (used.concat(), pairs.concat());
    for tile in tiles.iter_mut().filter(|tile| new.contains(tile)) {
        *tile = old.iter().position(|own| own == tile).map_or(Tile::OPEN, |place| new[place]);
    }
    for &tile in new.iter().take(old.len().max(2)) {
        keep_one(maze, tiles, TileSet::NONE.with(tile));
    }
}

impl Maze {
    /// Whether it keeps them.
    pub(crate) fn keeps_promises(&self) -> bool {
        let problem = self.problem();
        let count = |tiles: TileSet| self.cells_with(tiles).count();
        let is_paired = |kinds: [usize; 2]| {
            let [firsts, seconds] = kinds.map(|kind| {
                let counts =
                    problem.kinds[kind].tiles.iter().map(|tile| count(TileSet::NONE.with(tile)));
                counts.collect::<Vec<usize>>()
            });
            firsts[0] == 1
                && firsts.is_sorted_by(|one, next| one >= next)
                && firsts.iter().zip(seconds).all(|(&one, other)| one == other)
        };
        problem.input.once.iter().all(|&kind| count(problem.kinds[kind].tiles) == 1)
            && problem.input.paired.is_none_or(is_paired)
            && self.unmarked_ends().all(|end| self.tile(end) == Some(Tile::OPEN))
    }

    /// The ends whose place is given by a corner or by numbers, unless a tile marks the other one there.
    fn unmarked_ends(&self) -> impl Iterator<Item = Cell> {
        let (start, goal) = (self.problem().start.site, self.problem().goal.site);
        let is_marked = move |cell| {
            self.tile(cell).is_some_and(|tile| start.tiles().joined(goal.tiles()).has(tile))
        };
        let ends = [(start, self.start()), (goal, self.goal())].into_iter();
        ends.filter(move |&(site, cell)| matches!(site, Site::At(_)) && !is_marked(cell))
            .map(|(_, cell)| cell)
    }
}
