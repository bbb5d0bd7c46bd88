//! A board zoomed out so far that one character stands for many cells.
//!
//! Each patch is judged by a few of its cells, so the cost follows the screen and not the maze.
//! What is thin and must not be missed, such as a frontier or a route, is then drawn on top.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::Theme;
use super::look::{Face, Tone};
use super::viewport::Viewport;
use crate::maze::{Cell, Maze};
use crate::search::State;

/// The most cells of a frontier or a route that are drawn; longer ones are thinned evenly.
const MOST_POINTS: usize = 40_000;

/// A picture with two patches per character, one above the other.
pub(super) struct Overview<'a> {
    viewport: &'a Viewport,
    scale: usize,
    width: usize,
    patches: Vec<Option<Patch>>,
}

#[derive(Clone, Copy)]
struct Patch {
    tone: Tone,
    walls: usize,
    cells: usize,
}

impl<'a> Overview<'a> {
    /// The walls, and the marks that `layer_at` finds.
    pub fn new(
        maze: &Maze,
        viewport: &'a Viewport,
        scale: usize,
        layer_at: impl Fn(Cell) -> Option<u16>,
    ) -> Self {
        let size = viewport.size();
        let (width, side) = (usize::from(size.width), scale.min(3));
        let patch = |index: usize| {
            let (top, left) = (
                viewport.origin.row() + index / width * scale,
                viewport.origin.col() + index % width * scale,
            );
            let sample = (0..side * side).map(|n| Cell::new(top + n / side, left + n % side));
            let mut sample = sample.filter(|&cell| maze.contains(cell));
            let (cells, walls) =
                (sample.clone().count(), sample.clone().filter(|&cell| maze.is_wall(cell)).count());
            let tone = match sample.find_map(&layer_at) {
                Some(layer) => Tone::Marked { layer, is_lit: false, is_wall: walls == cells },
                None if walls * 2 > cells => Tone::Wall,
                None => Tone::Floor,
            };
            (cells > 0).then_some(Patch { tone, walls, cells })
        };
        Self {
            viewport,
            scale,
            width,
            patches: (0..width * 2 * usize::from(size.height)).map(patch).collect(),
        }
    }

    /// A board of a scene, with its frontier or its route.
    pub fn of(face: &Face, viewport: &'a Viewport, scale: usize) -> Self {
        let layer_at =
            |cell| face.board.visit(&face.moment, cell).map(|visit| visit.searcher.state.breaks);
        let mut overview = Self::new(&face.scene.replay.maze, viewport, scale, layer_at);
        match face.scene.trail(face.board) {
            Some(trail) => overview.light(&trail.states, |&state| state, face.layer()),
            None => overview.light(face.moment.frontier(), |searcher| searcher.state, face.layer()),
        }
        face.stop().into_iter().for_each(|stop| overview.point(stop.into.cell, Tone::Refused));
        overview
    }

    /// Lights the states of one layer, or of all.
    pub fn light<T>(&mut self, items: &[T], state: impl Fn(&T) -> State, layer: Option<usize>) {
        let states = items.iter().step_by(items.len().div_ceil(MOST_POINTS).max(1)).map(state);
        for state in
            states.filter(|state| layer.is_none_or(|layer| layer == usize::from(state.breaks)))
        {
            self.point(
                state.cell,
                Tone::Marked { layer: state.breaks, is_lit: true, is_wall: false },
            );
        }
    }

    pub fn point(&mut self, cell: Cell, tone: Tone) {
        if self.viewport.contains(cell) {
            let (down, across) =
                (cell.row() - self.viewport.origin.row(), cell.col() - self.viewport.origin.col());
            if let Some(Some(patch)) =
                self.patches.get_mut(down / self.scale * self.width + across / self.scale)
            {
                patch.tone = tone;
            }
        }
    }

    pub fn draw(&self, buffer: &mut Buffer, theme: Theme, grid: Rect) {
        let colour = |patch: Patch| match patch.tone {
            Tone::Floor | Tone::Wall => theme.patch(patch.walls, patch.cells),
            tone => theme.cell(tone, false).bg.unwrap_or(Color::Reset),
        };
        for position in grid.positions() {
            let index = usize::from(position.y - grid.y) * 2 * self.width
                + usize::from(position.x - grid.x);
            let [upper, lower] =
                [index, index + self.width].map(|index| self.patches.get(index).copied().flatten());
            let (Some(upper), Some(target)) = (upper, buffer.cell_mut(position)) else { continue };
            let tone = lower.map_or(upper.tone, |lower| lower.tone.max(upper.tone));
            match theme.half_block().filter(|_| tone < Tone::Selected) {
                Some(block) => target.set_symbol(block).set_style(
                    Style::new().fg(colour(upper)).bg(lower.map_or(Color::Reset, colour)),
                ),
                None => target.set_char(glyph(tone)).set_style(theme.cell(tone, false)),
            };
        }
    }
}

fn glyph(tone: Tone) -> char {
    match tone {
        Tone::Floor => ' ',
        Tone::Wall | Tone::NotedWall => '#',
        Tone::Marked { layer: 0, .. } => 'o',
        Tone::Marked { .. } => '*',
        Tone::Selected => '@',
        Tone::Refused => '!',
    }
}
