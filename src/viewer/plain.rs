//! Boards as plain ASCII text, for the commands that print.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::StatefulWidget;
use unicode_width::UnicodeWidthStr;

use super::board::{Axes, BoardWidget, Viewport};
use super::draw::{Appearance, Theme, digits, dump, put};
use super::screen::{LabelWidths, legend};
use crate::maze::{Cell, Maze};
use crate::story::words::label;
use crate::story::{Board, Overlay, Picture, Scene, Signs};
use crate::text::Voice;

/// The width that a forum post can be expected to have.
const PAGE: u16 = 80;
const GAP: u16 = 3;
/// A maze with more rows or columns than these is shown only around one cell.
const MOST_ROWS: usize = 24;
const MOST_COLS: usize = 18;
const AROUND: usize = 9;

/// The part of a maze that is printed.
pub(crate) struct Window {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Window {
    /// All of a small maze, or the neighbourhood of a cell in a big one.
    pub fn around(maze: &Maze, cell: Cell) -> Self {
        let is_small = maze.rows() <= MOST_ROWS && maze.cols() <= MOST_COLS;
        let range = |at: usize, all: usize| {
            let shown = if is_small { all } else { all.min(AROUND) };
            let start = at.saturating_sub(shown / 2).min(all - shown);
            start..start + shown
        };
        Self { rows: range(cell.row(), maze.rows()), cols: range(cell.col(), maze.cols()) }
    }

    pub fn is_whole(&self, maze: &Maze) -> bool {
        self.rows.len() * self.cols.len() == maze.area()
    }

    fn viewport(&self, label: u16) -> Viewport {
        let origin = Cell::new(self.rows.start, self.cols.start);
        Viewport::numbered(origin, self.rows.len(), self.cols.len(), label)
    }
}

/// The boards of a scene, side by side as far as they fit, and their legend.
pub(crate) fn scene(voice: Voice, scene: &Scene, window: &Window) -> String {
    let replay = scene.replay;
    let event = scene.event();
    let rivals = replay.rival_boards().iter().filter(|_| scene.show.has_rival());
    let boards = printed_layers(scene).into_iter().map(Board::Layer).chain(rivals.copied());
    let captioned = |board| {
        let caption = match board {
            Board::Rival => replay.narrator.subject(voice),
            _ => label::caption(voice, replay, board),
        };
        (caption, Picture::of_scene(scene, board, scene.overlay(&event, board)))
    };
    let labels = LabelWidths::of(scene);
    let viewport = window.viewport(labels.layers.max(labels.rival));
    print(voice, &replay.maze, &boards.map(captioned).collect::<Vec<_>>(), &viewport)
}

/// All layers if they are few, or else those that the story is about.
fn printed_layers(scene: &Scene) -> Vec<u16> {
    let all = &scene.replay.layer_order;
    match scene.fatal_move() {
        _ if !scene.show.has_layers() => Vec::new(),
        _ if all.len() <= 4 => all.clone(),
        Some(fatal) => match fatal.blocker() {
            Some(blocker) => vec![fatal.into.carried, blocker.state.carried],
            None => vec![fatal.from.carried, fatal.into.carried],
        },
        None => all[..2].to_vec(),
    }
}

/// A maze once for each set of routes, side by side as far as they fit, and their legend.
pub(crate) fn routes(voice: Voice, maze: &Maze, overlays: Vec<Overlay>, window: &Window) -> String {
    let routes = overlays.iter().flat_map(|overlay| &overlay.routes);
    let longest = routes.map(|route| route.states.len()).max().unwrap_or(0);
    let board = |overlay| (String::new(), Picture::of_maze(maze, overlay));
    let boards: Vec<_> = overlays.into_iter().map(board).collect();
    print(voice, maze, &boards, &window.viewport(digits(longest) + 2))
}

fn print(voice: Voice, maze: &Maze, boards: &[(String, Picture)], viewport: &Viewport) -> String {
    let appearance = Appearance { voice, theme: Theme::PLAIN };
    let size = viewport.size();
    let gutter = digits(viewport.origin.row() + viewport.rows) + 1;
    let slot =
        boards.iter().map(|(caption, _)| caption.width() as u16).fold(size.width, u16::max) + GAP;
    let mut bands = Vec::new();
    let mut signs = Signs::new();
    for band in boards.chunks(((PAGE + GAP - gutter) / slot).max(1).into()) {
        let mut buffer =
            Buffer::empty(Rect::new(0, 0, gutter + slot * band.len() as u16, size.height + 2));
        for ((caption, picture), index) in band.iter().zip(0..) {
            let grid = Rect::new(gutter + index * slot, 2, size.width, size.height);
            put(&mut buffer, Rect { y: 0, width: slot, ..grid }, 0, Line::raw(caption));
            let axes = Axes { maze, grid, viewport };
            axes.columns(&mut buffer, appearance);
            if index == 0 {
                axes.rows(&mut buffer, appearance, gutter);
            }
            BoardWidget { picture, viewport, theme: Theme::PLAIN }.render(
                grid,
                &mut buffer,
                &mut signs,
            );
        }
        bands.push(dump(&buffer).trim_matches('\n').to_owned());
    }
    let legend: Vec<String> = legend::lines(appearance, maze, &signs, PAGE - 2)
        .iter()
        .map(|line| line.to_string().trim().to_owned())
        .collect();
    format!("{}\n\n{}", bands.join("\n\n"), legend.join("\n"))
}
