//! The sizes at which a maze can be drawn. A character is about twice as tall as it is wide.

use std::cmp::Reverse;

use ratatui::layout::Size;

use crate::maze::Maze;

/// How big cells are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zoom {
    /// Each cell takes this many characters.
    Cells(Size),
    /// The board is made of square patches, two to a character, one above the other.
    Overview(Ratio),
}

/// So many cells in a row go on so many patches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ratio {
    cells: i32,
    patches: i32,
}

/// What one board has to fit in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Room {
    pub size: Size,
    /// The width of its longest number, with a space to part it from the next.
    pub label: u16,
    /// Whether the two halves of a character can have a colour each.
    pub has_half_blocks: bool,
}

impl Ratio {
    fn new(cells: usize, patches: usize) -> Self {
        Self { cells: cells as i32, patches: patches.clamp(1, cells) as i32 }
    }

    /// The patch that holds the cell with this number.
    pub(super) fn patch_of(self, cell: i32) -> i32 {
        (cell * self.patches).div_euclid(self.cells)
    }

    /// The first cell that the patch with this number holds.
    pub(super) fn first_cell(self, patch: i32) -> i32 {
        (patch * self.cells + self.patches - 1).div_euclid(self.patches)
    }

    /// The most cells that the side of a patch holds.
    fn most_cells(self) -> usize {
        self.first_cell(1) as usize
    }
}

impl Zoom {
    /// The rows and columns of a maze that fit in so many characters.
    pub(super) fn capacity(self, room: Size) -> (usize, usize) {
        match self {
            Self::Cells(cell) => {
                ((room.height / cell.height).into(), (room.width / cell.width).into())
            }
            Self::Overview(ratio) => (
                ratio.first_cell(2 * i32::from(room.height)) as usize,
                ratio.first_cell(room.width.into()) as usize,
            ),
        }
    }

    pub(super) fn shows_all(self, maze: &Maze, room: Size) -> bool {
        let (rows, cols) = self.capacity(room);
        rows >= maze.rows() && cols >= maze.cols()
    }

    /// The characters that this many rows and columns take.
    pub(super) fn size(self, rows: usize, cols: usize) -> Size {
        match self {
            Self::Cells(cell) => Size::new(cols as u16 * cell.width, rows as u16 * cell.height),
            Self::Overview(ratio) => {
                let patches = |cells: usize| (ratio.patch_of(cells as i32 - 1) + 1).max(0) as u16;
                Size::new(patches(cols), patches(rows).div_ceil(2))
            }
        }
    }

    /// The cells that the side of a patch stands for. It is 1 wherever every cell is drawn.
    pub fn cells_per_patch(self) -> usize {
        match self {
            Self::Cells(_) => 1,
            Self::Overview(ratio) => ratio.most_cells(),
        }
    }

    /// Whether it is so far out that some cells are not drawn.
    pub fn skips_cells(self) -> bool {
        self.cells_per_patch() > 1
    }

    pub fn is_overview(self) -> bool {
        matches!(self, Self::Overview(_))
    }

    pub(super) fn has_room_for(self, label: u16) -> bool {
        matches!(self, Self::Cells(cell) if cell.width >= label)
    }

    /// Whether cells look much wider than tall.
    pub(super) fn is_flat(self) -> bool {
        matches!(self, Self::Cells(cell) if cell.width > 2 * cell.height + cell.height / 2)
    }

    pub(super) fn is_one_row(self) -> bool {
        matches!(self, Self::Cells(cell) if cell.height == 1)
    }
}

impl Room {
    /// Every zoom that makes sense, from the closest to the one that shows the whole maze.
    pub(super) fn ladder(self, maze: &Maze) -> Vec<Zoom> {
        let mut sizes: Vec<Size> = (1..=7).map(|height| Size::new(2 * height, height)).collect();
        sizes.extend([Size::new(3, 2), Size::new(self.label, 2), Size::new(self.label, 1)]);
        if !self.has_half_blocks {
            // Tall cells say more than patches that have to share their colour.
            sizes.push(Size::new(1, 1));
        }
        sizes.retain(|cell| cell.width <= self.size.width && cell.height <= self.size.height);
        sizes.sort_by_key(|cell| Reverse((cell.height, cell.width)));
        sizes.dedup();
        let mut ladder: Vec<Zoom> = sizes.into_iter().map(Zoom::Cells).collect();
        if !ladder.iter().any(|zoom| zoom.shows_all(maze, self.size)) {
            let whole = self.overview(maze);
            let steps =
                (0..).map(|power| 1 << power).take_while(|&cells| cells < whole.cells_per_patch());
            ladder.extend(steps.map(|cells| Zoom::Overview(Ratio::new(cells, 1))));
            ladder.push(whole);
        }
        ladder
    }

    /// The biggest cells in which the whole maze keeps a shape that can be recognised.
    pub(super) fn roomiest(self, maze: &Maze) -> Option<Zoom> {
        let width = (usize::from(self.size.width) / maze.cols()).min(15) as u16;
        let height = (usize::from(self.size.height) / maze.rows()).min(7) as u16;
        let size = Size::new(width.min(3 * height + 1), height.min((2 * width + 1) / 3));
        (size.width >= 2 && size.height >= 1).then_some(Zoom::Cells(size))
    }

    /// The biggest overview of the whole maze.
    pub(super) fn overview(self, maze: &Maze) -> Zoom {
        let (across, down) = (usize::from(self.size.width), 2 * usize::from(self.size.height));
        let is_width_scarce = maze.cols() * down >= maze.rows() * across;
        Zoom::Overview(if is_width_scarce {
            Ratio::new(maze.cols(), across)
        } else {
            Ratio::new(maze.rows(), down)
        })
    }
}
