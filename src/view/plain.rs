//! Boards and tables as plain text, for the commands that print.

use std::ops::Range;

use ratatui::layout::Size;
use unicode_width::UnicodeWidthStr;

use super::canvas::{digits, pad};
use super::grid;
use super::look::{Face, Look};
use crate::maze::{Cell, Maze};
use crate::replay::{Board, Scene, Trail};
use crate::text::{Voice, label};

/// The width that a forum post can be expected to have.
const PAGE: usize = 80;
/// A maze with more rows or columns than these is shown only around one cell.
const WHOLE: (usize, usize) = (24, 18);
const AROUND: usize = 9;

/// The part of a maze that is printed.
pub(crate) struct Window {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Window {
    /// All of a small maze, or the neighbourhood of a cell in a big one.
    pub fn around(maze: &Maze, cell: Cell) -> Self {
        let is_small = maze.rows() <= WHOLE.0 && maze.cols() <= WHOLE.1;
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
}

/// The boards of a scene, side by side as far as they fit.
pub(crate) fn scene(voice: Voice, scene: &Scene, window: &Window) -> String {
    let replay = scene.replay;
    let all = replay.layers.layers().max(1 + usize::from(replay.maze.breaks() > 0));
    // Of many layers, those that the story is about.
    let stop = scene
        .stop()
        .map(|stop| [Some(stop.into.breaks), stop.blocker.map(|blocker| blocker.state.breaks)]);
    let matters = |layer: &usize| {
        all <= 4 || stop.map_or(*layer < 2, |layers| layers.contains(&Some(*layer as u16)))
    };
    let boards = (0..all)
        .filter(matters)
        .map(Board::Layer)
        .chain(replay.rival_boards().iter().copied().filter(|_| scene.show.has_rival()));
    let farthest = replay.layers.farthest.max(replay.rival.farthest);
    let blocks = boards.map(|board| {
        let face = Face::new(scene, board);
        let caption = label::caption(voice, replay, board);
        let caption = match board {
            Board::Rival => crate::text::strategy::subject(voice, replay.rival.strategy),
            _ => caption,
        };
        [vec![caption], lines(voice, window, farthest, |cell| face.look(cell))].concat()
    });
    side_by_side(&blocks.collect::<Vec<_>>())
}

/// A maze with a route drawn on it.
pub(crate) fn route(voice: Voice, maze: &Maze, trail: &Trail, window: &Window) -> String {
    let look = |cell| Look { arrow: None, ..Look::bare(maze, cell).along(trail, cell, None) };
    side_by_side(&[lines(voice, window, trail.states.len() as u32, look)])
}

fn lines(voice: Voice, window: &Window, farthest: u32, look: impl Fn(Cell) -> Look) -> Vec<String> {
    let size =
        Size::new((digits(farthest as usize) + 1).max(digits(window.cols.end) + 1).max(3), 1);
    let (gutter, width) = (usize::from(digits(window.rows.end)), usize::from(size.width) - 1);
    let numbers: String =
        window.cols.clone().map(|col| format!("{:>width$} ", voice.number(col))).collect();
    let row = |row| {
        let cell = |col| match look(Cell::new(row, col)) {
            Look { distance: Some(distance), sign, .. } => {
                format!("{distance:>width$}{}", sign.unwrap_or(' '))
            }
            bare => grid::line(&Look { arrow: None, ..bare }, size, 0, true, true),
        };
        format!(
            "{:>gutter$} {}",
            voice.number(row),
            window.cols.clone().map(cell).collect::<String>()
        )
    };
    [format!("{:gutter$} {numbers}", "")].into_iter().chain(window.rows.clone().map(row)).collect()
}

fn side_by_side(blocks: &[Vec<String>]) -> String {
    let width = blocks.iter().flatten().map(|line| line.width()).max().unwrap_or(0) + 3;
    let band = |blocks: &[Vec<String>]| {
        let line = |y: usize| {
            blocks
                .iter()
                .map(|block| pad(&block[y], width))
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        (0..blocks[0].len()).map(line).collect::<Vec<_>>().join("\n")
    };
    blocks.chunks(((PAGE + 3) / width).max(1)).map(band).collect::<Vec<_>>().join("\n\n")
}

/// Rows as columns that line up. Those in `numbers` are set to the right.
pub(crate) fn table(rows: &[Vec<String>], numbers: Range<usize>) -> String {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|text| text.width()).max().unwrap_or(0)
    };
    let cell = |(column, text): (usize, &String)| match numbers.contains(&column) {
        true => " ".repeat(width(column) - text.width()) + text,
        false => pad(text, width(column)),
    };
    let line = |row: &Vec<String>| {
        row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
