//! One maze, once or several times in a row, with a caption above each board and tags on its cells.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use crate::maze::{Cell, Maze};
use crate::rules::Direction;
use crate::story::{Picture, Signs};
use crate::viewer::board::{Axes, BoardWidget, Camera, Room, Scale, Viewport, axes};
use crate::viewer::draw::{Appearance, centred, digits, middle, put};

const GAP: u16 = 2;
/// The caption and the column numbers.
const ROWS_ABOVE: u16 = 2;
/// Cells that are narrower than this need not be square, so that words have room on them.
const ROOMY_CELL: u16 = 8;
/// A board gets this many columns if it can, so that its caption has room.
const ROOMY_BOARD: u16 = 38;

pub(crate) struct CaptionedBoard<'a> {
    pub picture: Picture<'a>,
    pub caption: Span<'static>,
}

/// A sign or a few words on a cell, over all else.
struct Tag {
    board: usize,
    cell: Cell,
    text: Span<'static>,
}

/// The boards, each in its place.
pub(crate) struct BoardRow<'a> {
    boards: Vec<CaptionedBoard<'a>>,
    tags: Vec<Tag>,
    viewport: Viewport,
    /// For each board, its caption and its cells.
    places: Vec<(Rect, Rect)>,
    area: Rect,
    appearance: Appearance,
}

/// What the boards must show.
#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub maze: &'a Maze,
    /// The cell that stays in view where the maze is too big.
    pub focus: Cell,
    /// The greatest number on any cell.
    pub farthest: usize,
}

impl<'a> BoardRow<'a> {
    pub fn new(
        boards: Vec<CaptionedBoard<'a>>,
        Sight { maze, focus, farthest }: Sight,
        appearance: Appearance,
        area: Rect,
    ) -> Self {
        let (count, gutter) = (boards.len().max(1) as u16, axes::gutter(maze));
        let width = (area.width.saturating_sub(gutter) / count).saturating_sub(GAP);
        let room = Room {
            size: Size::new(width, area.height.saturating_sub(ROWS_ABOVE)),
            label: digits(farthest) + 2,
            has_half_blocks: appearance.theme.has_half_blocks(),
        };
        let camera = Camera { scale: Scale::Numbered, ..Camera::default() };
        let mut viewport = Viewport::new(maze, room, camera, focus);
        if viewport.size().width < ROOMY_CELL.saturating_mul(viewport.cols as u16) {
            viewport = viewport.roomier(maze, room, camera.scale);
        }

        let size = viewport.size();
        let slot = size.width.max(ROOMY_BOARD.min(width)) + GAP;
        let block = middle(area, Size::new(gutter + slot * count, ROWS_ABOVE + size.height));
        let place = |index: u16| {
            let caption = Rect::new(block.x + gutter + index * slot, block.y, slot - 1, 1);
            let grid = Rect {
                y: block.y + ROWS_ABOVE,
                height: size.height,
                ..centred(caption, size.width)
            };
            (caption.intersection(area), grid)
        };
        let places = (0..count).map(place).collect();
        Self { places, boards, tags: Vec::new(), viewport, area, appearance }
    }

    /// The board at a position, and the cell there.
    pub fn cell_at(&self, at: Position) -> Option<(usize, Cell)> {
        let mut boards = self.places.iter().enumerate();
        boards.find_map(|(index, &(_, grid))| Some((index, self.viewport.cell_at(grid, at)?)))
    }

    /// The row under the boards, from the first cell on.
    pub fn row_below(&self) -> Rect {
        let grid = self.places[0].1;
        Rect::new(grid.x, grid.bottom(), self.area.right().saturating_sub(grid.x), 1)
    }

    /// The column of the screen in which lines cross a cell of one board.
    pub fn column_of(&self, board: usize, cell: Cell) -> Option<u16> {
        Some(self.places.get(board)?.1.x + self.viewport.column_of(cell))
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        let Self { viewport, appearance, .. } = self;
        if self.area.height <= ROWS_ABOVE {
            return;
        }
        for (index, (board, &(caption, grid))) in self.boards.iter().zip(&self.places).enumerate() {
            let (picture, maze) = (&board.picture, board.picture.maze);
            put(buffer, caption, 0, Line::from(board.caption.clone()).centered());
            let axes = Axes { maze, grid, viewport };
            axes.columns(buffer, *appearance);
            if index == 0 {
                axes.rows(buffer, *appearance, axes::gutter(maze));
            }
            let widget = BoardWidget { picture, viewport, appearance: *appearance };
            widget.render(grid, buffer, &mut Signs::new());
            for tag in self.tags.iter().filter(|tag| tag.board == index) {
                if let Some(place) = self.place_of(tag, grid) {
                    put(buffer, place, 0, tag.text.clone());
                }
            }
        }
    }

    /// A tag stands under the number of its cell. In a cell of one row, a sign stands before that.
    fn place_of(&self, tag: &Tag, grid: Rect) -> Option<Rect> {
        let cell = self.viewport.area_of(grid, tag.cell)?;
        let width = tag.text.width() as u16;
        if cell.height == 1 && width == 1 {
            return Some(Rect { width, ..cell });
        }
        let y = cell.y + cell.height.div_ceil(2);
        let x = (cell.x + cell.width / 2).saturating_sub(width / 2);
        let x = x.min(grid.right().saturating_sub(width)).max(grid.x);
        Some(Rect::new(x, y, width, 1))
    }

    /// Whether a cell has room for more than one character of a tag.
    pub fn has_tall_cells(&self) -> bool {
        usize::from(self.viewport.size().height) > self.viewport.rows
    }

    /// Says on a cell what is wrong with a move there. Under a cell of one row, the words point up at it.
    pub fn object(&mut self, board: usize, cell: Cell, reason: &str) {
        let theme = self.appearance.theme;
        let edge = if self.has_tall_cells() { ' ' } else { theme.arrow_glyph(Direction::Up) };
        self.tag(board, cell, Span::styled(format!("{edge}{reason}{edge}"), theme.alarm()));
    }

    /// Puts a tag on one board.
    pub fn tag(&mut self, board: usize, cell: Cell, text: Span<'static>) {
        self.tags.push(Tag { board, cell, text });
    }
}
