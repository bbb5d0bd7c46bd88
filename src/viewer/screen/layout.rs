//! Where the boards of a scene go. Drawing and the mouse both ask this one layout.

use std::ops::Range;

use ratatui::layout::{Position, Rect, Size};

use super::visible_layers::{LayersRoom, VisibleLayers, narrowest};
use crate::maze::Cell;
use crate::story::{Board, FatalMove, Scene, Side};
use crate::viewer::board::{Camera, Room, Scale, Viewport, axes};
use crate::viewer::draw::{Theme, centred, digits};

/// The layout of the boards.
#[derive(Clone, Debug)]
pub(crate) struct Boards {
    /// What all boards show. The rival's may be bigger, if that shows all of the maze.
    pub viewport: Viewport,
    /// The places in the story's order of the layers on screen, and how many there are.
    pub layers: Range<usize>,
    pub all_layers: usize,
    pub(super) panels: Vec<Panel>,
    pub(super) trim: Trim,
    /// The width of the row numbers.
    pub(super) gutter: u16,
}

/// The boards of one search, under one title.
#[derive(Clone, Debug)]
pub(crate) struct Panel {
    pub area: Rect,
    pub viewport: Viewport,
    pub slots: Vec<Slot>,
}

impl Panel {
    /// Whether it holds the rival's boards, and not the layers.
    pub fn is_rival(&self) -> bool {
        self.slots.first().is_some_and(|slot| slot.board.side() == Side::Rival)
    }
}

/// The place of one board in its panel.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub board: Board,
    /// The row of its caption. The grid may be narrower.
    pub caption: Rect,
    pub grid: Rect,
    pub has_column_numbers: bool,
}

/// The lines around the cells that there is room for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trim {
    pub caption: bool,
    pub status: bool,
    pub title: bool,
    pub numbers: bool,
}

impl Trim {
    pub const ROWS: u16 = 4;

    /// What fits beside the cells. It gives way to cells that are two rows high.
    fn within(height: u16, scene: &Scene) -> Self {
        let two_rows_each = 2 * scene.replay.maze.rows() as u16;
        let cells =
            if two_rows_each + 2 <= height { two_rows_each } else { Boards::least_height(scene) };
        let spare = height.saturating_sub(cells);
        Self { caption: spare >= 1, status: spare >= 2, title: spare >= 3, numbers: spare >= 4 }
    }

    fn rows(self) -> u16 {
        [self.title, self.caption, self.numbers, self.status].map(u16::from).iter().sum()
    }
}

const GAP: u16 = 2;
/// A board gets this many columns if it can, so that its caption and queue have room.
const ROOMY: u16 = 26;

/// The boards of one search, before they have a place.
struct BoardGroup {
    boards: Vec<Board>,
    /// How many of them stand side by side.
    across: usize,
    viewport: Viewport,
    slot_width: u16,
}

impl Boards {
    /// The fewest rows in which boards can be read.
    pub(super) fn least_height(scene: &Scene) -> u16 {
        scene.replay.maze.rows().min(6) as u16
    }

    pub fn new(area: Rect, scene: &Scene, camera: Camera, theme: Theme) -> Self {
        let replay = scene.replay;
        let maze = &scene.replay.maze;
        let trim = Trim::within(area.height, scene);
        let gutter = if area.width < 40 { 0 } else { axes::gutter(maze) };
        let rivals = if scene.show.has_rival() { replay.rival_boards() } else { &[] };
        let panels = u16::from(scene.show.has_layers()) + u16::from(scene.show.has_rival());
        let shared_width = (area.width + GAP).saturating_sub(panels * gutter);
        let width_each = |layers: usize| {
            (shared_width / (layers + rivals.len()).max(1) as u16).saturating_sub(GAP)
        };

        let LabelWidths { layers: layers_label, rival: rival_label } = LabelWidths::of(scene);
        let label =
            if scene.show.has_rival() { layers_label.max(rival_label) } else { layers_label };
        // Layers in several rows have a caption each, and leave the column numbers to the rival.
        let height = area.height.saturating_sub(u16::from(trim.title) + u16::from(trim.status));
        let visible = VisibleLayers::new(
            scene,
            camera,
            &LayersRoom { width_each: &width_each, height, label },
        );
        let chosen = scene.chosen_boards().filter(|_| camera.first_layer.is_none());
        let (across, rows) = match &chosen {
            Some(boards) => (boards.len(), 1),
            None => (visible.across, visible.rows()),
        };
        let layers = visible.layers;
        let height = area
            .height
            .saturating_sub(trim.rows())
            .min((height / rows).saturating_sub(trim.caption.into()));
        let size = Size::new(width_each(across), height);
        let room = Room { size, label, has_half_blocks: theme.has_half_blocks() };
        let mut viewport = aimed(scene, room, camera);
        if chosen.is_some() {
            viewport = viewport.roomier(maze, room, camera.scale);
        }
        let shown = chosen.unwrap_or_else(|| scene.layers_in_slots(layers.start, layers.len()));

        let slot_width = viewport.size().width.max(ROOMY.min(size.width));
        let mut ours = BoardGroup {
            boards: shown,
            across,
            viewport: viewport.with_label(layers_label),
            slot_width,
        };
        let mut theirs = BoardGroup {
            boards: rivals.to_vec(),
            across: rivals.len(),
            viewport: viewport.with_label(rival_label),
            slot_width,
        };
        let mut gap = GAP + ((size.width - slot_width) / 2).min(2);

        // The rival's board tells the failure, so it takes the room that small layers leave.
        if rivals.len() == 1 && camera.scale == Scale::Whole && !viewport.shows_numbers() {
            let tight = viewport.size().width.max(narrowest(scene));
            let left = shared_width.saturating_sub(across as u16 * (tight + GAP) + GAP);
            let room = Room { size: Size::new(left, size.height), label: rival_label, ..room };
            let bigger = Viewport::new(maze, room, camera, scene.focus());
            if !bigger.zoom.is_overview() && bigger.size().width > viewport.size().width {
                theirs.slot_width = bigger.size().width;
                ours.slot_width =
                    (tight + (left - theirs.slot_width) / across.max(1) as u16).min(slot_width);
                theirs.viewport = bigger;
                gap = GAP;
            }
        }

        let panels = place([ours, theirs], area, trim, Spacing { gutter, gap });
        Self { viewport, layers, all_layers: scene.layer_count(), panels, trim, gutter }
    }

    /// The cell under a position on any board.
    pub fn cell_at(&self, position: Position) -> Option<Cell> {
        self.panels.iter().find_map(|panel| {
            panel.slots.iter().find_map(|slot| panel.viewport.cell_at(slot.grid, position))
        })
    }

    /// Whether the last board, the rival's, has this move and the wall ahead in cells with lines.
    pub fn tells(&self, fatal: &FatalMove) -> bool {
        let last = self.panels.last().map(|panel| &panel.viewport);
        last.is_some_and(|viewport| {
            !viewport.zoom.is_overview() && shows_fatal_move(viewport, fatal)
        })
    }

    /// The boards of the layered search.
    pub fn of_layers(&self) -> Vec<Board> {
        let boards = self.panels.iter().flat_map(|panel| &panel.slots).map(|slot| slot.board);
        boards.filter(|board| board.side() == Side::Layers).collect()
    }

    /// The first row under the boards.
    pub fn bottom(&self) -> u16 {
        self.panels.first().map_or(0, |panel| panel.area.bottom())
    }
}

/// The [`Room::label`] of each side. Only the rival's numbers have stars.
struct LabelWidths {
    pub layers: u16,
    pub rival: u16,
}

impl LabelWidths {
    pub fn of(scene: &Scene) -> Self {
        let replay = scene.replay;
        let star = u16::from(replay.maze.most_layers() > 1);
        Self {
            layers: (digits(replay.layers.farthest as usize) + 1).max(3),
            rival: (digits(replay.rival.farthest as usize) + star + 1).max(3),
        }
    }
}

/// Follows the search. At a failure it holds the refused move and, if it can, the wall ahead.
fn aimed(scene: &Scene, room: Room, camera: Camera) -> Viewport {
    let around = |centre| {
        Viewport::new(&scene.replay.maze, room, Camera { centre, ..camera }, scene.focus())
    };
    let Some(fatal) = scene.fatal_move_now().filter(|_| camera.centre.is_none()) else {
        return around(camera.centre);
    };
    let cell = fatal.into.cell;
    let wall = fatal.needed_cell();
    let between = Cell::new((cell.row() + wall.row()) / 2, (cell.col() + wall.col()) / 2);
    let wide = around(Some(between));
    if shows_fatal_move(&wide, fatal) { wide } else { around(Some(cell)) }
}

fn shows_fatal_move(viewport: &Viewport, fatal: &FatalMove) -> bool {
    [fatal.from.cell, fatal.into.cell, fatal.needed_cell()]
        .into_iter()
        .all(|cell| viewport.contains(cell))
}

/// The width of the row numbers, and of the space between two boards.
#[derive(Clone, Copy)]
struct Spacing {
    gutter: u16,
    gap: u16,
}

impl BoardGroup {
    fn rows(&self) -> u16 {
        self.boards.len().div_ceil(self.across) as u16
    }

    /// The rows from one caption to the next.
    fn pitch(&self, trim: Trim, has_column_numbers: bool) -> u16 {
        u16::from(trim.caption) + u16::from(has_column_numbers) + self.viewport.size().height
    }
}

/// Sets the groups side by side in the middle of an area.
fn place(
    groups: [BoardGroup; 2],
    area: Rect,
    trim: Trim,
    Spacing { gutter, gap }: Spacing,
) -> Vec<Panel> {
    let groups: Vec<BoardGroup> =
        groups.into_iter().filter(|group| !group.boards.is_empty()).collect();
    let frame = u16::from(trim.title) + u16::from(trim.status);
    let has_numbers = |group: &BoardGroup| {
        trim.numbers
            && (group.rows() == 1 || frame + group.rows() * group.pitch(trim, true) <= area.height)
    };
    let height_of =
        |group: &BoardGroup| frame + group.rows() * group.pitch(trim, has_numbers(group));
    let width_of = |group: &BoardGroup| gutter + group.across as u16 * (group.slot_width + gap);
    let height = groups.iter().map(height_of).max().unwrap_or(0);
    let top = area.y + area.height.saturating_sub(height) / 2;
    let mut left = centred(area, groups.iter().map(width_of).sum::<u16>().saturating_sub(gap)).x;
    let mut panels = Vec::new();
    for group in groups {
        let size = group.viewport.size();
        let has_column_numbers = has_numbers(&group);
        let pitch = group.pitch(trim, has_column_numbers);
        let mut slots = Vec::new();
        for (row, boards) in (0..).zip(group.boards.chunks(group.across)) {
            for (column, &board) in (0..).zip(boards) {
                let x = left + gutter + column * (group.slot_width + gap);
                let y = top + u16::from(trim.title) + row * pitch;
                let caption = Rect::new(x, y, group.slot_width, 1);
                let grid = Rect {
                    y: y + pitch - size.height,
                    height: size.height,
                    ..centred(caption, size.width)
                };
                slots.push(Slot { board, caption, grid, has_column_numbers });
            }
        }
        let width = width_of(&group);
        let area = Rect::new(left, top, width - gap, height).intersection(area);
        panels.push(Panel { area, viewport: group.viewport, slots });
        left += width;
    }
    panels
}
