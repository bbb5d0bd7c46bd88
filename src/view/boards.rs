//! Where the boards of a scene go. Drawing and the mouse both ask this one layout.

use std::ops::Range;

use ratatui::layout::{Position, Rect, Size};

use super::canvas::{centred, digits};
use super::viewport::{Camera, Viewport};
use crate::maze::Cell;
use crate::replay::{Board, Scene};

/// The layout of the boards.
#[derive(Clone, Debug)]
pub(crate) struct Boards {
    pub viewport: Viewport,
    /// The layers that are on screen, and how many there are.
    pub layers: Range<usize>,
    pub all_layers: usize,
    pub(super) panels: Vec<Panel>,
    pub(super) trim: Trim,
    /// The width of the row numbers.
    pub(super) gutter: u16,
}

/// The boards of one search, under one title.
#[derive(Clone, Debug)]
pub(super) struct Panel {
    pub area: Rect,
    pub slots: Vec<Slot>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub board: Board,
    /// Its columns, for the caption. The grid may be narrower.
    pub area: Rect,
    pub grid: Rect,
}

/// The lines around the cells that there is room for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trim {
    pub caption: bool,
    pub status: bool,
    pub title: bool,
    pub numbers: bool,
}

impl Trim {
    pub const ROWS: u16 = 4;

    fn within(spare: u16) -> Self {
        Self { caption: spare >= 1, status: spare >= 2, title: spare >= 3, numbers: spare >= 4 }
    }

    fn above(self) -> u16 {
        u16::from(self.title) + u16::from(self.caption) + u16::from(self.numbers)
    }
}

const GAP: u16 = 2;
/// A board gets this many columns if it can, so that its caption and queue have room.
const ROOMY: u16 = 26;

impl Boards {
    /// The fewest rows in which boards can be read.
    pub(super) fn least_height(scene: &Scene) -> u16 {
        scene.replay.maze.rows().min(6) as u16
    }

    pub fn new(area: Rect, scene: &Scene, camera: Camera) -> Self {
        let (replay, maze) = (scene.replay, &scene.replay.maze);
        let trim = Trim::within(area.height.saturating_sub(Self::least_height(scene)));
        let label = digits(replay.layers.farthest.max(replay.rival.farthest) as usize) + 1;
        let gutter = if area.width < 40 { 0 } else { digits(maze.rows()) + 1 };
        let rival = if scene.show.has_rival() { replay.rival_boards() } else { &[] };
        let panels = u16::from(scene.show.has_layers()) + u16::from(scene.show.has_rival());
        let width_for = |boards: usize| {
            (area.width + GAP).saturating_sub(panels * gutter) / boards.max(1) as u16
        };

        let all_layers = replay.layers.layers().max(1 + usize::from(maze.breaks() > 0));
        let wanted = (maze.cols() * usize::from(label.max(3))).clamp(16, 44) as u16 + GAP;
        let fitting =
            (3..=all_layers.min(16)).rev().find(|count| width_for(count + rival.len()) >= wanted);
        let count = if scene.show.has_layers() { fitting.unwrap_or(all_layers.min(2)) } else { 0 };
        let first = camera
            .first_layer
            .unwrap_or_else(|| (scene.focus_layer() + 1).saturating_sub(count))
            .min(all_layers - count);
        let layers = first..first + count;

        let boards = (count + rival.len()) as u16;
        let height = area.height.saturating_sub(trim.above() + u16::from(trim.status));
        let room = Size::new(width_for(boards.into()).saturating_sub(GAP), height);
        let viewport = Viewport::new(maze, room, label, camera, scene.focus());
        let size = viewport.size();

        let slot = size.width.max(ROOMY.min(room.width));
        let gap = GAP + ((room.width - slot) / 2).min(2);
        let block = centred(area, (boards * (slot + gap) + panels * gutter).saturating_sub(gap));
        let top = area.y + (height - size.height) / 2;
        let (mut x, height) = (block.x, size.height + trim.above() + u16::from(trim.status));
        let panel = |boards: Vec<Board>| {
            let left = x;
            x += gutter;
            let place = |board| {
                let area = Rect::new(x, top, slot, height);
                x += slot + gap;
                Slot {
                    board,
                    area,
                    grid: Rect {
                        y: top + trim.above(),
                        height: size.height,
                        ..centred(area, size.width)
                    },
                }
            };
            let slots: Vec<Slot> = boards.into_iter().map(place).collect();
            Panel { area: Rect::new(left, top, x - gap - left, height).intersection(area), slots }
        };
        let groups = [layers.clone().map(Board::Layer).collect(), rival.to_vec()];
        let panels = groups.into_iter().filter(|boards| !boards.is_empty()).map(panel).collect();
        Self { viewport, layers, all_layers, panels, trim, gutter }
    }

    /// The same boards, without the words that say which search they show.
    pub(super) fn unnamed(self) -> Self {
        Self { trim: Trim { title: false, caption: false, status: false, ..self.trim }, ..self }
    }

    /// The cell under a position on any board.
    pub fn cell_at(&self, position: Position) -> Option<Cell> {
        let mut slots = self.panels.iter().flat_map(|panel| &panel.slots);
        slots.find_map(|slot| self.viewport.cell_at(slot.grid, position))
    }

    /// The rows that the boards really take.
    pub(crate) fn height(&self) -> u16 {
        self.panels.first().map_or(0, |panel| panel.area.height)
    }
}
