//! Routes as text, for the commands that print: one to a board, as numbered cells.

use std::collections::HashMap;
use std::ops::Range;

use crossterm::style::ContentStyle;
use ratatui::prelude::IntoCrossterm;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::draw::{Appearance, Theme};
use crate::maze::{Cell, Maze};
use crate::rules::Look;
use crate::story::words::printed;
use crate::story::{Journey, Replay, Titled};
use crate::text::{Voice, wrap};

/// The width that a forum post can be expected to have.
const PAGE: usize = 78;
const GAP: usize = 4;
/// Words may make a board this wide, which leaves room for two.
const HALF_PAGE: usize = (PAGE - GAP) / 2;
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

    fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row()) && self.cols.contains(&cell.col())
    }
}

/// A board for each journey, side by side as far as they fit. Only a theme with colours adds any.
pub(crate) fn boards(
    appearance: Appearance,
    replay: &Replay,
    journeys: &[Titled],
    window: &Window,
) -> String {
    let Appearance { voice, theme } = appearance.for_replay(replay);
    let board = |titled: &Titled| {
        Board { voice, theme, maze: &replay.maze, journey: &titled.journey, window }.lines(titled)
    };
    let boards: Vec<Vec<Line>> = journeys.iter().map(board).collect();
    let slot = boards.iter().flatten().map(Line::width).max().unwrap_or(0) + GAP;
    let mut text = Vec::new();
    for band in boards.chunks(((PAGE + GAP) / slot).max(1)) {
        for row in 0..band.iter().map(Vec::len).max().unwrap_or(0) {
            let mut whole = String::new();
            for line in band.iter().map(|board| board.get(row).cloned().unwrap_or_default()) {
                whole.extend(line.iter().map(|span| painted(span, theme)));
                whole += &" ".repeat(slot - line.width());
            }
            text.push(whole.trim_end().to_owned());
        }
        text.push(String::new());
    }
    text.join("\n").trim_end().to_owned()
}

fn painted(span: &Span, theme: Theme) -> String {
    if theme.mono {
        return span.content.to_string();
    }
    // Each span begins plain, and the code for "not bold" underlines on some terminals.
    let style: ContentStyle =
        Style { sub_modifier: Modifier::empty(), ..span.style }.into_crossterm();
    style.apply(&span.content).to_string()
}

struct Board<'a> {
    voice: Voice,
    theme: Theme,
    maze: &'a Maze,
    journey: &'a Journey<'a>,
    window: &'a Window,
}

impl Board<'_> {
    fn lines(&self, titled: &Titled) -> Vec<Line<'static>> {
        let Self { voice, theme, maze, journey, window } = *self;
        let is_in_view = |&moves: &usize| window.contains(journey.states[moves].cell);
        let stops: Vec<usize> = (0..journey.states.len()).filter(is_in_view).collect();
        let grid = self.grid(&stops);
        let width = grid.iter().map(Line::width).fold(HALF_PAGE, usize::max).min(PAGE) as u16;
        let words = |text: &str, style: Style| {
            wrap(text, width).into_iter().map(move |line| Line::from(Span::styled(line, style)))
        };
        let mut lines = Vec::from_iter(words(&titled.title, theme.layer(journey.colour).bold()));
        lines.extend(grid);
        let mut notes: Vec<String> = Vec::new();
        for note in printed::notes(voice, maze, journey, &stops) {
            match notes.last_mut() {
                Some(line) if line.width() + 3 + note.width() <= width.into() => {
                    *line += &format!(";  {note}");
                }
                _ => notes.push(note),
            }
        }
        lines.extend(notes.iter().flat_map(|line| words(line, Style::new())));
        lines
    }

    /// A row of column numbers, and the rows of the maze.
    fn grid(&self, stops: &[usize]) -> Vec<Line<'static>> {
        let Self { voice, theme, window, .. } = *self;
        let mut passes: HashMap<Cell, Vec<usize>> = HashMap::new();
        for &moves in stops {
            passes.entry(self.journey.states[moves].cell).or_default().push(moves);
        }
        let passes_of = |cell| passes.get(&cell).map_or(&[][..], Vec::as_slice);
        let text = |cell| printed::cell(self.maze, self.journey, cell, passes_of(cell));
        let width = |col: usize| {
            let widths = window.rows.clone().map(|row| text(Cell::new(row, col)).width());
            widths.fold(voice.number(col).to_string().len().max(2), usize::max)
        };
        let columns: Vec<(usize, usize)> =
            window.cols.clone().map(|col| (col, width(col))).collect();
        let gutter = voice.number(window.rows.end - 1).to_string().len();

        let mut heading = " ".repeat(gutter + 1);
        heading
            .extend(columns.iter().map(|&(col, width)| format!(" {:>width$}", voice.number(col))));
        let mut lines = vec![Line::from(Span::styled(heading, theme.muted()))];
        for row in window.rows.clone() {
            let number = format!("{:>gutter$} ", voice.number(row));
            let mut line = Line::from(Span::styled(number, theme.muted()));
            for &(col, width) in &columns {
                let cell = Cell::new(row, col);
                let own = text(cell);
                let own = match own.as_str() {
                    printed::WALL => format!(" {}", own.repeat(width)),
                    _ => format!(" {own:>width$}"),
                };
                line.push_span(Span::styled(own, self.style(cell, passes_of(cell))));
            }
            lines.push(line);
        }
        lines
    }

    fn style(&self, cell: Cell, passes: &[usize]) -> Style {
        let Self { theme, journey, .. } = *self;
        match self.maze.look(cell) {
            _ if passes.iter().any(|&moves| journey.is_fault(moves)) => theme.alarm(),
            _ if journey.obstacle().is_some_and(|obstacle| obstacle.cell == cell) => {
                theme.refused()
            }
            _ if passes.iter().any(|&moves| moves < journey.walked) => theme.lit(journey.colour),
            _ if !passes.is_empty() => theme.marked(journey.colour),
            Look::Wall => theme.wall(),
            Look::Gate(_) => theme.door(),
            Look::Item(_) => theme.key(),
            Look::Floor => theme.floor(),
        }
    }
}
