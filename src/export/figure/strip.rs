//! Several steps on one slide, as a table: a column for each step, and a row for each board.

use super::block::Block;
use super::canvas::Canvas;
use super::frame::{FigurePanel, Frame};
use super::series::Series;
use super::slide::{self, LEGEND_HEIGHT};
use crate::export::drawing::{
    Anchor, Drawing, Pen, Point, Rect, Size, Span, Text, TextStyle, colour,
};

const MOST_LAYERS: usize = 3;
const CAPTION_HEIGHT: f32 = 62.0;
/// The first column names the boards.
const LABEL_WIDTH: f32 = 112.0;
const LABEL_TEXT: f32 = 14.0;
const HEAD_HEIGHT: f32 = 26.0;
const VERDICT_HEIGHT: f32 = 20.0;
/// Between steps, and between the bands of a table that has several.
const GAP: Size = Size::new(22.0, 18.0);
/// A table is drawn larger, and then shrunk, until each step is this wide and each board this high.
const LEAST_SLOT: Size = Size::new(130.0, 50.0);

/// The measures of a table.
#[derive(Clone, Copy)]
struct Table {
    room: Size,
    columns: usize,
    slot_width: f32,
    cell: f32,
}

pub(crate) fn strip(series: &Series, steps: &[usize]) -> Drawing {
    let failure = series.failure_step().filter(|failure| steps.contains(failure));
    let told = failure.or(steps.last().copied()).unwrap_or(0);
    // The rows are named once, so all steps show the same layers.
    let layers = series.layers_at(told, MOST_LAYERS);
    let mut frames: Vec<Frame> =
        steps.iter().map(|&step| Frame::with_layers(series, step, &layers)).collect();
    let mut labels = Vec::new();
    for frame in &mut frames {
        labels = frame.panels.iter_mut().flat_map(take_labels).collect();
    }

    let (mut canvas, mut body) = slide::headed(series, "");
    let caption = body.take_bottom(CAPTION_HEIGHT);
    let legend = body.take_bottom(LEGEND_HEIGHT + 4.0);
    canvas.place(Table::new(&frames, body.size()).draw(&frames, &labels), body);
    slide::finish(canvas, series, &Frame::with_layers(series, told, &layers), [legend, caption])
}

/// What names each row of a panel. A board gives up its caption for that, and the first row also
/// has the name of the panel.
fn take_labels(panel: &mut FigurePanel) -> Vec<Vec<Span>> {
    let name = TextStyle::bold(colour::INK).span(panel.titles.last().cloned().unwrap_or_default());
    let mut labels: Vec<Vec<Span>> = panel.blocks.iter_mut().map(Block::take_captions).collect();
    if let Some(first) = labels.first_mut() {
        first.insert(0, name);
    }
    labels
}

fn blocks<'a>(frame: &'a Frame) -> impl Iterator<Item = &'a Block<'a>> {
    frame.panels.iter().flat_map(|panel| &panel.blocks)
}

/// The height of one step's column.
fn height(frame: &Frame, cell: f32) -> f32 {
    let boards: f32 = blocks(frame).map(|block| block.size(cell).height).sum();
    HEAD_HEIGHT + boards + VERDICT_HEIGHT * frame.panels.len() as f32
}

impl Table {
    /// The one whose cells come out largest.
    fn new(frames: &[Frame], mut room: Size) -> Self {
        loop {
            let tables = (1..=frames.len()).filter_map(|columns| Self::with(frames, room, columns));
            if let Some(best) = tables.max_by(|one, other| one.cell.total_cmp(&other.cell)) {
                return best;
            }
            room = room * 1.25;
        }
    }

    fn with(frames: &[Frame], room: Size, columns: usize) -> Option<Self> {
        let frame = &frames[0];
        let bands = frames.len().div_ceil(columns) as f32;
        let slot_width = (room.width - LABEL_WIDTH) / columns as f32 - GAP.width;
        let band = (room.height + GAP.height) / bands - GAP.height;
        let least = height(frame, 0.0) + 0.5 * LEAST_SLOT.height * blocks(frame).count() as f32;
        if slot_width < LEAST_SLOT.width || band < least {
            return None;
        }
        let slot = Size::new(slot_width, band);
        let mut cell = blocks(frame).map(|block| block.cell_for(slot)).fold(f32::MAX, f32::min);
        while height(frame, cell) > band {
            cell *= 0.98;
        }
        Some(Self { room, columns, slot_width, cell })
    }

    fn draw(&self, frames: &[Frame], labels: &[Vec<Span>]) -> Canvas {
        let band_height = height(&frames[0], self.cell);
        let bands = frames.len().div_ceil(self.columns) as f32;
        let size = Size::new(self.room.width, bands * (band_height + GAP.height) - GAP.height);
        let mut canvas = Canvas::new(size);
        let mut rest = Rect::from(size);
        for frames in frames.chunks(self.columns) {
            let mut band = rest.take_top(band_height);
            rest.take_top(GAP.height);
            let names = band.take_left(LABEL_WIDTH);
            let mut slots = Vec::new();
            for frame in frames {
                band.take_left(GAP.width);
                slots = self.draw_step(&mut canvas, frame, band.take_left(self.slot_width));
            }
            for (label, slot) in labels.iter().zip(slots) {
                canvas.drawing.label(
                    label,
                    LABEL_TEXT,
                    Rect { x: names.x, width: names.width, ..slot },
                );
            }
        }
        canvas
    }

    /// Returns where its blocks are.
    fn draw_step(&self, canvas: &mut Canvas, frame: &Frame, mut column: Rect) -> Vec<Rect> {
        let mut head = column.take_top(HEAD_HEIGHT);
        let y = head.take_bottom(3.0).y;
        let rule = vec![Point::new(head.x, y), Point::new(head.right(), y)];
        canvas.drawing.lines(vec![rule], Pen::solid(colour::RULE, 1.5));
        let position = vec![frame.headline.style.span(&frame.position)];
        canvas.drawing.text(Text::within(position, 16.0, head, Anchor::Middle));

        let mut slots = Vec::new();
        for panel in &frame.panels {
            for block in &panel.blocks {
                let slot = column.take_top(block.size(self.cell).height);
                block.draw(canvas, slot, self.cell);
                slots.push(slot);
            }
            // A verdict is rare, so it may reach into the gaps.
            let line = column.take_top(VERDICT_HEIGHT);
            let line = Rect::around(line.centre(), Size::new(line.width + GAP.width, line.height));
            let verdict = panel.verdict.iter().filter(|said| 0.7 * said.width(14.0) <= line.width);
            canvas.drawing.text(Text::within(
                verdict.cloned().collect(),
                14.0,
                line,
                Anchor::Middle,
            ));
        }
        slots
    }
}
