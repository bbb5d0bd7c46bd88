//! The boards of a page, drawn once for a wide screen and once for a phone.

use maud::{Markup, html};

use super::stock::Stock;
use crate::export::drawing::Size;
use crate::export::figure::{self, Block, Canvas, FigureBoard, Frame, PlacedPanels, Series};
use crate::export::words::page as says;
use crate::story::{Signs, TwoSearchers};
use crate::text::Voice;

const WIDE: Size = Size::new(1184.0, 480.0);
/// The two searchers need no legend, and on a phone they have few words under them.
const WIDE_TWO: Size = Size::new(1184.0, 540.0);
const NARROW_TWO: Size = Size::new(420.0, 510.0);
const BARE_MAZE: Size = Size::new(440.0, 400.0);
/// The page scales the maze. Beside larger cells, the numbers of the rows would come out too small.
const BARE_CELL: f32 = 48.0;
/// On a phone, a panel has room for its title and its verdict, and a row for every two boards.
const NARROW_WORDS: Size = Size::new(440.0, 70.0);
const NARROW_ROW: f32 = 210.0;
/// A maze with more rows than this gets a higher one.
const FEW_ROWS: usize = 8;
const HIGH_NARROW_ROW: f32 = 270.0;

/// The maze alone.
pub(super) fn bare(stock: &mut Stock, series: &Series) -> Markup {
    let block = Block::flat(FigureBoard::bare(series.voice, series.replay));
    let cell = block.cell_for(BARE_MAZE).min(BARE_CELL);
    let mut canvas = Canvas::new(block.size(cell));
    block.draw(&mut canvas, block.size(cell).into(), cell);
    html! { div.boards.bare { (stock.picture(&canvas.drawing, Some(series.voice.say(says::MAZE)))) } }
}

/// The panels of a frame and their legend, for each kind of screen.
pub(super) fn of_frame(stock: &mut Stock, series: &Series, frame: &Frame) -> Markup {
    let wide = vec![PlacedPanels::new(&frame.panels, WIDE).draw()];
    let description = frame.description();
    html! {
        @for (screen, canvases) in [("wide", wide), ("narrow", narrow(series, frame))] {
            div.boards.(screen) role="img" aria-label=(description) {
                @for canvas in &canvases { (stock.picture(&canvas.drawing, None)) }
            }
            @let signs: Signs = canvases.into_iter().flat_map(|canvas| canvas.signs).collect();
            ul.legend.(screen) {
                @for entry in figure::legend_entries(series.voice, series.replay, &signs) {
                    li { (stock.picture(&entry.sample, None)) (entry.meaning) }
                }
            }
        }
    }
}

/// The two searchers, for each kind of screen.
pub(super) fn of_two_searchers(stock: &mut Stock, voice: Voice, two: TwoSearchers) -> Markup {
    let description = says::two_searchers(voice, &two);
    html! {
        @for (screen, room) in [("wide", WIDE_TWO), ("narrow", NARROW_TWO)] {
            div.boards.(screen) role="img" aria-label=(description) {
                (stock.picture(&figure::two_searchers(voice, two, room), None))
            }
        }
    }
}

/// A picture of each panel. Only the first is sure to be in view, so that is the last panel: the rival.
fn narrow(series: &Series, frame: &Frame) -> Vec<Canvas> {
    let row = if series.replay.maze.rows() > FEW_ROWS { HIGH_NARROW_ROW } else { NARROW_ROW };
    let mut canvases = Vec::new();
    for panel in frame.panels.iter().rev() {
        let rows = match &panel.blocks[..] {
            [Block::Floors(_)] => frame.board_count(),
            boards => boards.len().div_ceil(2),
        };
        let room = Size { height: NARROW_WORDS.height + row * rows as f32, ..NARROW_WORDS };
        canvases.push(PlacedPanels::new(std::slice::from_ref(panel), room).draw());
    }
    canvases
}
