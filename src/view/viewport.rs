//! Which part of a maze is on screen, and how big. All boards share one viewport.

use ratatui::layout::{Position, Rect, Size};

use crate::maze::{Cell, Maze};

/// How big cells are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zoom {
    /// Each cell takes this many characters.
    Cells(Size),
    /// Each half of a character stands for a square of this many cells a side.
    Overview(usize),
}

/// The zoom that the user has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scale {
    /// As big as fits; a maze that does not fit scrolls, and a huge one is shown whole.
    #[default]
    Auto,
    Whole,
    /// The smallest cells that show their numbers, or bigger if all of them fit.
    Numbered,
    Fixed(Zoom),
}

/// Where the user is looking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Camera {
    pub scale: Scale,
    /// The cell in the middle of the boards; `None` follows the search.
    pub centre: Option<Cell>,
    /// The first layer on screen; `None` follows the search.
    pub first_layer: Option<usize>,
}

/// The cells that a board shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Viewport {
    pub zoom: Zoom,
    /// The cell at the top left.
    pub origin: Cell,
    pub rows: usize,
    pub cols: usize,
    /// The characters that a distance with its sign may need.
    label: u16,
    /// Every zoom that makes sense here, from the closest to the whole maze.
    ladder: Vec<Zoom>,
}

/// A maze that needs more screens than this opens zoomed out.
const MOST_SCREENS: usize = 12;

impl Zoom {
    /// The rows and columns of a maze that fit in a room.
    fn capacity(self, room: Size) -> (usize, usize) {
        match self {
            Self::Cells(cell) => {
                ((room.height / cell.height).into(), (room.width / cell.width).into())
            }
            Self::Overview(scale) => {
                (usize::from(room.height) * 2 * scale, usize::from(room.width) * scale)
            }
        }
    }

    fn shows_all(self, maze: &Maze, room: Size) -> bool {
        let (rows, cols) = self.capacity(room);
        rows >= maze.rows() && cols >= maze.cols()
    }

    /// The characters that this many rows and columns take.
    pub(super) fn size(self, rows: usize, cols: usize) -> Size {
        match self {
            Self::Cells(cell) => Size::new(cols as u16 * cell.width, rows as u16 * cell.height),
            Self::Overview(scale) => {
                Size::new(cols.div_ceil(scale) as u16, rows.div_ceil(2 * scale) as u16)
            }
        }
    }
}

fn ladder(maze: &Maze, room: Size, label: u16) -> Vec<Zoom> {
    let squares = (2..=7)
        .rev()
        .map(|height| Size::new(2 * height, height))
        .filter(|cell| cell.width >= label);
    let flat = [(label, 2), (label + 1, 1), (label, 1), (2, 1)].map(Size::from);
    let fits_once = |cell: &Size| cell.width <= room.width && cell.height <= room.height;
    let mut ladder: Vec<Zoom> = squares.chain(flat).filter(fits_once).map(Zoom::Cells).collect();
    ladder.dedup();
    if !ladder.iter().any(|zoom| zoom.shows_all(maze, room)) {
        let across = maze.cols().div_ceil(room.width.max(1).into());
        let whole = across.max(maze.rows().div_ceil(2 * usize::from(room.height.max(1))));
        let scales = (0..).map(|power| 1 << power).take_while(|&scale| scale < whole);
        ladder.extend(scales.chain([whole]).map(Zoom::Overview));
    }
    ladder
}

impl Viewport {
    /// `label` is the width of the widest distance with its sign, and `focus` the cell to follow.
    pub(super) fn new(maze: &Maze, room: Size, label: u16, camera: Camera, focus: Cell) -> Self {
        let label = label.max(3);
        let ladder = ladder(maze, room, label);
        let is_numbered = |zoom: &Zoom| matches!(zoom, Zoom::Cells(cell) if cell.width >= label);
        let whole = ladder
            .iter()
            .copied()
            .find(|zoom| zoom.shows_all(maze, room))
            .unwrap_or(Zoom::Overview(maze.area()));
        let scrolled = ladder.iter().copied().rfind(is_numbered);
        let numbered = Some(whole).filter(is_numbered).or(scrolled).unwrap_or(whole);
        let (most_rows, most_cols) = numbered.capacity(room);
        let zoom = match camera.scale {
            Scale::Auto if maze.area() > MOST_SCREENS * most_rows * most_cols => whole,
            Scale::Auto | Scale::Numbered => numbered,
            Scale::Fixed(zoom) if ladder.contains(&zoom) => zoom,
            Scale::Whole | Scale::Fixed(_) => whole,
        };
        let (rows, cols) = zoom.capacity(room);
        let (rows, cols) = (rows.min(maze.rows()), cols.min(maze.cols()));
        let start = |centre: Option<usize>, focus: usize, shown: usize, all: usize| {
            // Following moves by half a screen at a time, so that the picture holds still.
            let page = (shown / 2).max(1);
            let followed = focus.saturating_sub(shown / 4) / page * page;
            centre.map_or(followed, |centre| centre.saturating_sub(shown / 2)).min(all - shown)
        };
        let top = start(camera.centre.map(Cell::row), focus.row(), rows, maze.rows());
        let left = start(camera.centre.map(Cell::col), focus.col(), cols, maze.cols());
        Self { zoom, origin: Cell::new(top, left), rows, cols, label, ladder }
    }

    /// The characters that one board takes.
    pub(super) fn size(&self) -> Size {
        self.zoom.size(self.rows, self.cols)
    }

    pub fn shows_numbers(&self) -> bool {
        matches!(self.zoom, Zoom::Cells(cell) if cell.width >= self.label)
    }

    pub fn shows_all(&self, maze: &Maze) -> bool {
        (self.rows, self.cols) == (maze.rows(), maze.cols())
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.row().wrapping_sub(self.origin.row()) < self.rows
            && cell.col().wrapping_sub(self.origin.col()) < self.cols
    }

    pub fn centre(&self) -> Cell {
        Cell::new(self.origin.row() + self.rows / 2, self.origin.col() + self.cols / 2)
    }

    /// The next zoom in or out.
    pub fn zoomed(&self, closer: bool) -> Scale {
        let at = self.ladder.iter().position(|&zoom| zoom == self.zoom).unwrap_or(0);
        let next = self.ladder.get(if closer { at.wrapping_sub(1) } else { at + 1 });
        Scale::Fixed(next.copied().unwrap_or(self.zoom))
    }

    /// The rows and columns that this many characters down and across stand for.
    pub fn cells_in(&self, down: i32, across: i32) -> (isize, isize) {
        let (down, across) = (down as isize, across as isize);
        match self.zoom {
            Zoom::Cells(cell) => (down / cell.height as isize, across / cell.width as isize),
            Zoom::Overview(scale) => (down * 2 * scale as isize, across * scale as isize),
        }
    }

    /// The cell under a position, on a board that is drawn in `grid`.
    pub fn cell_at(&self, grid: Rect, position: Position) -> Option<Cell> {
        let inside = grid.contains(position).then(|| (position.y - grid.y, position.x - grid.x))?;
        let (rows, cols) = self.cells_in(inside.0.into(), inside.1.into());
        Some(Cell::new(self.origin.row() + rows as usize, self.origin.col() + cols as usize))
            .filter(|&cell| self.contains(cell))
    }
}
