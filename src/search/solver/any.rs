//! The answer to any problem. It is the layered search, with all that the rules say looked up.
//!
//! A layer gets its table of moves, and its marks, only when a searcher is about to come to it.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::ops::ControlFlow::Continue;

use crate::maze::{Cell, Maze};
use crate::rules::{Offset, Rule, Site, Tile, TileSet};

/// The layer that a denied move leads to. All its cells are marked from the beginning.
const NOWHERE: u32 = 0;

/// A place in the padded grid, and the number that its layer has here.
#[derive(Clone, Copy)]
struct Queued {
    at: u32,
    layer: u32,
}

/// One move from one layer.
struct Edge {
    by: Offset,
    shift: isize,
    /// The shifts to the cells that it passes, if it may pass only the tiles of `over`.
    passed: Vec<isize>,
    over: TileSet,
    /// For each tile, the layer that it leads to.
    leads_to: [u32; Tile::COUNT],
}

#[derive(Default)]
struct Layer {
    carried: u16,
    may_finish: bool,
    edges: Option<Vec<Edge>>,
}

struct Solver<'m> {
    maze: &'m Maze,
    /// The grid with a margin that no move can cross. Nothing enters the margin's tile.
    tiles: Vec<Tile>,
    width: usize,
    /// The place of the top left cell.
    origin: usize,
    layers: Vec<Layer>,
    numbers: HashMap<u16, u32>,
    /// For each place of each layer.
    marks: Vec<bool>,
}

/// The answer, unless `on_progress` stops the work. That is told each distance.
pub(super) fn answer(
    maze: &Maze,
    mut on_progress: impl FnMut(u32) -> ControlFlow<()>,
) -> ControlFlow<(), Option<u32>> {
    let mut solver = Solver::new(maze);
    let layer = solver.number_of(maze.rules().at_first());
    let at = |cell: Cell| (solver.origin + cell.row() * solver.width + cell.col()) as u32;
    let (site, goal) = (maze.problem().goal.site, at(maze.goal()));
    let goal_tiles = if site == Site::Anywhere { TileSet::ALL } else { site.tiles() };
    let mut frontier: Vec<Queued> =
        maze.starts().into_iter().map(|cell| Queued { at: at(cell), layer }).collect();
    let mut next = Vec::new();
    for start in &frontier {
        solver.marks[start.layer as usize * solver.tiles.len() + start.at as usize] = true;
    }
    for distance in maze.distance_after(0)..=maze.last_distance() {
        on_progress(distance)?;
        for queued in &frontier {
            let own = &solver.layers[queued.layer as usize];
            let is_there = queued.at == goal || goal_tiles.has(solver.tiles[queued.at as usize]);
            if is_there && own.may_finish {
                return Continue(Some(distance));
            } else if own.edges.is_none() {
                solver.add_edges(queued.layer as usize);
            }
        }
        solver.expand(&frontier, &mut next);
        if next.is_empty() {
            break;
        }
        std::mem::swap(&mut frontier, &mut next);
    }
    Continue(None)
}

impl<'m> Solver<'m> {
    fn new(maze: &'m Maze) -> Self {
        let offsets =
            maze.problem().moves.all().iter().map(|step| step.by).filter(|&by| fits(maze, by));
        let above = offsets.clone().map(|by| by.down.unsigned_abs().into()).fold(0, usize::max);
        let beside = offsets.map(|by| by.right.unsigned_abs().into()).fold(0, usize::max);
        let (width, margin) = (maze.cols() + beside, Tile::at(maze.problem().tile_places()));
        let origin = above * width + beside;
        let places = 2 * origin + maze.rows() * width;
        let mut tiles = vec![margin; places];
        for (row, line) in maze.lines().enumerate() {
            tiles[origin + row * width..][..line.len()].copy_from_slice(line);
        }
        let (layers, marks) = (vec![Layer::default()], vec![true; places]);
        Self { maze, tiles, width, origin, layers, numbers: HashMap::new(), marks }
    }

    /// The number here of the layer of those who carry this.
    fn number_of(&mut self, carried: u16) -> u32 {
        *self.numbers.entry(carried).or_insert_with(|| {
            self.layers.push(Layer {
                carried,
                may_finish: self.maze.may_finish(carried),
                edges: None,
            });
            self.marks.resize(self.marks.len() + self.tiles.len(), false);
            self.layers.len() as u32 - 1
        })
    }

    fn add_edges(&mut self, layer: usize) {
        let (maze, carried) = (self.maze, self.layers[layer].carried);
        let mut edges: Vec<Edge> = Vec::new();
        for rule in &maze.problem().rules {
            for tile in maze.problem().tiles() {
                if rule.onto.has(tile) && maze.rules().unmet(rule, carried, tile).is_none() {
                    let after = maze.rules().changed(carried, rule, tile);
                    let leads_to =
                        if after == carried { layer as u32 } else { self.number_of(after) };
                    self.add_moves(&mut edges, rule, tile, leads_to);
                }
            }
        }
        self.layers[layer].edges = Some(edges);
    }

    /// Rules that share an offset share an edge, as long as they end on different tiles.
    fn add_moves(&self, edges: &mut Vec<Edge>, rule: &Rule, tile: Tile, leads_to: u32) {
        let shift = |by: Offset| isize::from(by.down) * self.width as isize + isize::from(by.right);
        for &by in rule.by.iter().filter(|&&by| fits(self.maze, by)) {
            let has_room = |edge: &Edge| {
                edge.by == by && edge.over == rule.over && edge.leads_to[tile.index()] == NOWHERE
            };
            let place = edges.iter().position(has_room).unwrap_or(edges.len());
            if place == edges.len() {
                let passed = by.passed().filter(|_| rule.over != TileSet::ALL).map(shift).collect();
                let leads_to = [NOWHERE; Tile::COUNT];
                edges.push(Edge { by, shift: shift(by), passed, over: rule.over, leads_to });
            }
            edges[place].leads_to[tile.index()] = leads_to;
        }
    }

    /// Makes `next` the frontier that follows this one.
    fn expand(&mut self, frontier: &[Queued], next: &mut Vec<Queued>) {
        let (tiles, marks) = (&self.tiles[..], &mut self.marks[..]);
        next.clear();
        for queued in frontier {
            let at = queued.at as usize;
            for edge in self.layers[queued.layer as usize].edges.as_deref().unwrap_or_default() {
                let to = at.wrapping_add_signed(edge.shift);
                let layer = edge.leads_to[tiles[to].index() % Tile::COUNT];
                let mark = &mut marks[layer as usize * tiles.len() + to];
                // One test for all that can stop a move spares the processor some wrong guesses.
                let mut is_made = !*mark;
                for &shift in &edge.passed {
                    is_made &= edge.over.has(tiles[at.wrapping_add_signed(shift)]);
                }
                if is_made {
                    *mark = true;
                    next.push(Queued { at: to as u32, layer });
                }
            }
        }
    }
}

/// Whether a maze has two cells so far apart.
fn fits(maze: &Maze, by: Offset) -> bool {
    usize::from(by.down.unsigned_abs()) < maze.rows()
        && usize::from(by.right.unsigned_abs()) < maze.cols()
}
