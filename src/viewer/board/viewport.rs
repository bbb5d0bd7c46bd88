//! Which part of a maze is on screen, and how big.

use ratatui::layout::{Position, Rect, Size};

use super::zoom::{Room, Zoom};
use crate::maze::{Cell, Maze, State};

/// A route with more states than these is worth thinning.
const LONG_ROUTE: usize = 10_000;

/// The zoom that the user has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scale {
    /// The whole maze in square cells, with numbers if they fit.
    #[default]
    Whole,
    /// The same, but flat cells will do if they show all of the maze with its numbers.
    WholeOrFlat,
    /// The smallest square cells, even if the maze must scroll.
    Small,
    /// Cells with numbers, even if the maze must scroll.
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
    /// See [`Room::label`].
    label: u16,
    /// Every zoom that makes sense here, from the closest to the whole maze.
    ladder: Vec<Zoom>,
}

/// A character of a board, counted from its top left. It may lie outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct CharPoint {
    pub x: i32,
    pub y: i32,
}

impl CharPoint {
    /// The points on a straight line to another, without the two themselves.
    pub fn way_to(self, end: Self) -> impl Iterator<Item = Self> {
        let steps = (end.x - self.x).abs().max((end.y - self.y).abs());
        (1..steps).map(move |step| {
            let between = |from: i32, to: i32| {
                from + ((to - from) as f32 * step as f32 / steps as f32).round() as i32
            };
            Self { x: between(self.x, end.x), y: between(self.y, end.y) }
        })
    }

    pub fn half_way_to(self, other: Self) -> Self {
        Self { x: (self.x + other.x) / 2, y: (self.y + other.y) / 2 }
    }
}

impl Viewport {
    /// `focus` is the cell to follow.
    pub fn new(maze: &Maze, room: Room, camera: Camera, focus: Cell) -> Self {
        let ladder = room.ladder(maze);
        let zoom = choose(maze, room, &ladder, camera.scale);
        let (rows, cols) = zoom.capacity(room.size);
        let (rows, cols) = (rows.min(maze.rows()), cols.min(maze.cols()));
        let start = |centre: Option<usize>, focus: usize, shown: usize, all: usize| {
            // Following moves by half a screen at a time, so that the picture holds still.
            let page = (shown / 2).max(1);
            let followed = focus.saturating_sub(shown / 4) / page * page;
            centre.map_or(followed, |centre| centre.saturating_sub(shown / 2)).min(all - shown)
        };
        let top = start(camera.centre.map(Cell::row), focus.row(), rows, maze.rows());
        let left = start(camera.centre.map(Cell::col), focus.col(), cols, maze.cols());
        Self { zoom, origin: Cell::new(top, left), rows, cols, label: room.label, ladder }
    }

    /// The whole maze in cells that are as big as they can be, and need not be square. That leaves
    /// room for labels. It stays as it is if the maze is too big for that, or the user has zoomed.
    pub fn roomier(mut self, maze: &Maze, room: Room, scale: Scale) -> Self {
        let Some(zoom) = room.roomiest(maze) else { return self };
        self.ladder.retain(|&known| known != zoom);
        let closer = self.ladder.iter().take_while(|known| !known.shows_all(maze, room.size));
        self.ladder.insert(closer.count(), zoom);
        let has_zoomed = match scale {
            Scale::Fixed(own) => own != zoom && self.ladder.contains(&own),
            Scale::Numbered => !zoom.has_room_for(room.label),
            _ => false,
        };
        if has_zoomed {
            return self;
        }
        Self { zoom, origin: Cell::default(), rows: maze.rows(), cols: maze.cols(), ..self }
    }

    /// The same view, for a board whose numbers have another width.
    pub fn with_label(&self, label: u16) -> Self {
        Self { label, ..self.clone() }
    }

    /// The characters that one board takes.
    pub fn size(&self) -> Size {
        self.zoom.size(self.rows, self.cols)
    }

    pub fn shows_numbers(&self) -> bool {
        self.zoom.has_room_for(self.label)
    }

    pub fn shows_all(&self, maze: &Maze) -> bool {
        (self.rows, self.cols) == (maze.rows(), maze.cols())
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.row().wrapping_sub(self.origin.row()) < self.rows
            && cell.col().wrapping_sub(self.origin.col()) < self.cols
    }

    /// The fewest moves from a cell into view.
    fn moves_from(&self, cell: Cell) -> usize {
        let outside = |at: usize, first: usize, count: usize| {
            first.saturating_sub(at) + (at + 1).saturating_sub(first + count)
        };
        outside(cell.row(), self.origin.row(), self.rows)
            + outside(cell.col(), self.origin.col(), self.cols)
    }

    /// The places in a route that are worth picture: those in view or next to it, and a few more.
    ///
    /// A route moves at most `reach` cells at a time, so from far away it cannot be back in view soon. A long
    /// one also skips some of the cells that share a patch.
    pub(super) fn places_in(&self, route: &[State], reach: usize) -> impl Iterator<Item = usize> {
        let is_long = route.len() > LONG_ROUTE;
        let stride = if is_long { self.zoom.cells_per_patch() - 1 } else { 1 };
        let next = move |&place: &usize| {
            let away = self.moves_from(route.get(place)?.cell) / reach;
            Some(place + away.saturating_sub(1).max(stride).max(1))
        };
        std::iter::successors(Some(0), next).take_while(|&place| place < route.len())
    }

    pub fn centre(&self) -> Cell {
        Cell::new(self.origin.row() + self.rows / 2, self.origin.col() + self.cols / 2)
    }

    /// The cells in view, row by row.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        let (top, left) = (self.origin.row(), self.origin.col());
        (top..top + self.rows)
            .flat_map(move |row| (left..left + self.cols).map(move |col| Cell::new(row, col)))
    }

    /// The next zoom in or out.
    pub fn zoomed(&self, closer: bool) -> Scale {
        let at = self.ladder.iter().position(|&zoom| zoom == self.zoom).unwrap_or(0);
        let next = self.ladder.get(if closer { at.wrapping_sub(1) } else { at + 1 });
        Scale::Fixed(next.copied().unwrap_or(self.zoom))
    }

    /// The top left character of a cell. In an overview `y` counts patches, two to a character.
    pub(super) fn corner(&self, cell: Cell) -> CharPoint {
        let down = cell.row() as i32 - self.origin.row() as i32;
        let across = cell.col() as i32 - self.origin.col() as i32;
        match self.zoom {
            Zoom::Cells(size) => {
                CharPoint { x: across * i32::from(size.width), y: down * i32::from(size.height) }
            }
            Zoom::Overview(ratio) => {
                CharPoint { x: ratio.patch_of(across), y: ratio.patch_of(down) }
            }
        }
    }

    /// The character of a cell through which lines run, and at which its number starts.
    pub(super) fn anchor(&self, cell: Cell) -> CharPoint {
        let CharPoint { x, y } = self.corner(cell);
        let Zoom::Cells(size) = self.zoom else { return CharPoint { x, y: y.div_euclid(2) } };
        let indent = if self.shows_numbers() {
            (size.width - self.label) / 2 + 1
        } else {
            (size.width - 1) / 2
        };
        CharPoint { x: x + i32::from(indent), y: y + i32::from((size.height - 1) / 2) }
    }

    /// The character in the middle of a cell.
    pub(super) fn middle(&self, cell: Cell) -> CharPoint {
        let (CharPoint { x, y }, size) = (self.corner(cell), self.zoom.size(1, 1));
        CharPoint { x: x + i32::from(size.width - 1) / 2, y: y + i32::from(size.height - 1) / 2 }
    }

    /// The cell under a character of the board.
    pub(super) fn cell_under(&self, CharPoint { x, y }: CharPoint) -> Cell {
        let (down, across) = self.cells_in(y.max(0), x.max(0));
        Cell::new(self.origin.row() + down as usize, self.origin.col() + across as usize)
    }

    /// How many passes of a route a cell can show. An overview does not count them.
    pub(super) fn lanes(&self) -> usize {
        match self.zoom {
            Zoom::Cells(size) if self.shows_numbers() => usize::from(size.height / 2 + 1).min(3),
            Zoom::Cells(_) => 1,
            Zoom::Overview(_) => 0,
        }
    }

    /// The anchor of a cell for a route that has been there so often before.
    pub(super) fn lane(&self, cell: Cell, earlier_visits: usize) -> CharPoint {
        let lane = earlier_visits.min(self.lanes().saturating_sub(1)) as i32;
        let is_wide = matches!(self.zoom, Zoom::Cells(size) if size.width >= 8);
        let CharPoint { x, y } = self.anchor(cell);
        CharPoint { x: x + lane + i32::from(is_wide && lane > 0), y: y + lane }
    }

    /// The column of a board in which lines cross a cell.
    pub fn column_of(&self, cell: Cell) -> u16 {
        self.anchor(cell).x.max(0) as u16
    }

    /// The rows and columns that this many characters down and across stand for.
    pub fn cells_in(&self, down: i32, across: i32) -> (isize, isize) {
        let (rows, cols) = match self.zoom {
            Zoom::Cells(cell) => (down / i32::from(cell.height), across / i32::from(cell.width)),
            Zoom::Overview(ratio) => (ratio.first_cell(2 * down), ratio.first_cell(across)),
        };
        (rows as isize, cols as isize)
    }

    /// The characters that a cell takes, on a board that is drawn in `grid`, if it is in view.
    pub fn area_of(&self, grid: Rect, cell: Cell) -> Option<Rect> {
        let Zoom::Cells(size) = self.zoom else { return None };
        let CharPoint { x, y } = self.corner(cell);
        self.contains(cell)
            .then(|| Rect::new(grid.x + x as u16, grid.y + y as u16, size.width, size.height))
    }

    /// The cell under a position, on a board that is drawn in `grid`.
    pub fn cell_at(&self, grid: Rect, position: Position) -> Option<Cell> {
        if !grid.contains(position) {
            return None;
        }
        let (rows, cols) =
            self.cells_in((position.y - grid.y).into(), (position.x - grid.x).into());
        Some(Cell::new(self.origin.row() + rows as usize, self.origin.col() + cols as usize))
            .filter(|&cell| self.contains(cell))
    }
}

const SMALL: Zoom = Zoom::Cells(Size::new(2, 1));

fn choose(maze: &Maze, room: Room, ladder: &[Zoom], scale: Scale) -> Zoom {
    let whole = || ladder.iter().copied().filter(|zoom| zoom.shows_all(maze, room.size));
    let square = whole().find(|zoom| !zoom.is_flat()).unwrap_or(room.overview(maze));
    let numbered = whole().find(|zoom| zoom.has_room_for(room.label));
    // Lines need a row between the numbers, so flat cells scroll only where little else fits.
    let is_roomy = room.size.height >= 10;
    let scrolled = ladder
        .iter()
        .copied()
        .rfind(|zoom| zoom.has_room_for(room.label) && !(is_roomy && zoom.is_one_row()));
    match scale {
        Scale::Fixed(zoom) if ladder.contains(&zoom) => zoom,
        Scale::Small if ladder.contains(&SMALL) => SMALL,
        Scale::Whole | Scale::Small | Scale::Fixed(_) => square,
        Scale::WholeOrFlat => numbered.unwrap_or(square),
        Scale::Numbered => numbered.or(scrolled).unwrap_or(square),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_place_in_view_or_next_to_it_is_skipped() {
        // Back and forth over every cell of 30×30.
        let cell = |index: usize| match (index / 30, index % 30) {
            (row, col) if row % 2 == 0 => Cell::new(row, col),
            (row, col) => Cell::new(row, 29 - col),
        };
        let route: Vec<State> = (0..900).map(|at| State { cell: cell(at), carried: 0 }).collect();
        for origin in route.iter().map(|state| state.cell) {
            let viewport =
                Viewport { zoom: SMALL, origin, rows: 3, cols: 4, label: 4, ladder: Vec::new() };
            let places: Vec<usize> = viewport.places_in(&route, 1).collect();
            let is_near = |&at: &usize| viewport.cells().any(|shown| shown.moves_to(cell(at)) <= 1);
            assert!((0..900).filter(is_near).all(|at| places.contains(&at)), "{origin:?}");
            assert!(places.len() < 200, "{origin:?}");
        }
    }
}
