//! Which layers are on screen, and in how many rows of boards.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::search::Strategy;
use crate::story::words::label;
use crate::story::{Board, LAYER_COLOURS, Scene};
use crate::text::{Lang, Voice};
use crate::viewer::board::{Camera, Scale};

/// No board gets fewer columns than these for the sake of one more layer.
const NARROWEST: u16 = 12;
/// So many layers are all shown, even in cells too small for numbers.
const FEW_LAYERS: usize = 4;
/// So many layers may go in several rows for the sake of bigger cells alone.
const MANY_LAYERS: usize = 4;

/// The layers on screen.
#[derive(Clone, Debug)]
pub(super) struct VisibleLayers {
    /// Their places in the story's order.
    pub layers: Range<usize>,
    /// How many of them stand side by side.
    pub across: usize,
}

/// What the layers' boards have to share.
pub(super) struct LayersRoom<'a> {
    /// The width that each board gets if so many layers stand side by side.
    pub width_each: &'a dyn Fn(usize) -> u16,
    /// The rows for cells and captions.
    pub height: u16,
    /// The width of a cell with its number.
    pub label: u16,
}

impl VisibleLayers {
    /// One row if that shows all layers with their numbers, or else several if they show more.
    pub fn new(scene: &Scene, camera: Camera, room: &LayersRoom) -> Self {
        if !scene.show.has_layers() {
            return Self { layers: 0..0, across: 0 };
        }
        let maze = &scene.replay.maze;
        let all = scene.layer_count();
        let narrowest = usize::from(narrowest(scene));
        let width = |across| usize::from((room.width_each)(across));
        let fits = |across, cell: u16| {
            width(across) >= (maze.cols() * usize::from(cell)).min(44).max(narrowest)
        };

        // In one row: all layers if they are few and fit; or else as many as fit with their
        // numbers, and two at least.
        let mut across = if all <= FEW_LAYERS && camera.scale != Scale::Numbered && fits(all, 2) {
            all
        } else {
            (3..=all.min(LAYER_COLOURS))
                .rfind(|&across| fits(across, room.label))
                .unwrap_or(all.min(2))
        };
        let mut count = across;

        // Rows of boards take only cells that have numbers, and room for lines between them.
        let is_whole =
            |across| width(across) >= (maze.cols() * usize::from(room.label)).max(narrowest);
        let rows = usize::from(room.height) / (2 * maze.rows() + 1);
        if (count < all || !is_whole(across))
            && let Some(most) = (1..all).rfind(|&across| is_whole(across))
        {
            let in_rows = (most * rows).min(all).min(LAYER_COLOURS);
            if rows > 1 && in_rows >= count {
                count = in_rows;
                across = count.div_ceil(count.div_ceil(most));
            }
        }
        if count >= MANY_LAYERS && is_whole(across) {
            // The height of a square cell, if each board has a caption and column numbers.
            let cell = |across: usize| {
                let height = (usize::from(room.height) / count.div_ceil(across)).saturating_sub(2);
                (width(across) / maze.cols() / 2).min(height / maze.rows())
            };
            let roomiest = (1..=across).max_by_key(|&across| cell(across));
            across = roomiest.filter(|&fewer| cell(fewer) > cell(across).max(2)).unwrap_or(across);
        }
        let first = camera.first_layer.unwrap_or_else(|| scene.first_layer(count)).min(all - count);
        Self { layers: first..first + count, across }
    }

    /// The rows of boards.
    pub fn rows(&self) -> u16 {
        self.layers.len().div_ceil(self.across.max(1)).max(1) as u16
    }
}

/// The columns that a layer's board needs for its caption, in either language. A caption may take
/// one more from the gap.
pub(super) fn narrowest(scene: &Scene) -> u16 {
    let replay = scene.replay;
    let voices = [Lang::English, Lang::Korean].map(|lang| Voice { lang, ..Voice::default() });
    let widths = |board| voices.map(|voice| label::caption(voice, replay, board).width());
    let layers =
        replay.layer_order.iter().take(2 * LAYER_COLOURS).map(|&layer| Board::Layer(layer));
    // The caption of a mark says what that remembers, which nothing else on the boards does.
    let mark = matches!(replay.rival.strategy, Some(Strategy::Subtle(_))).then_some(Board::Rival);
    let widest = layers.chain(mark).flat_map(widths).max().unwrap_or(0);
    NARROWEST.max((widest as u16).saturating_sub(1))
}
