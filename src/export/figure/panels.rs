//! Sets panels in an area, side by side or one above the other, so that their cells are largest.

use super::canvas::Canvas;
use super::frame::FigurePanel;
use crate::export::drawing::{Anchor, Pen, Point, Rect, Size, Text, TextStyle, colour};

const TITLE_TEXT: f32 = 20.0;
const TITLE_HEIGHT: f32 = 34.0;
const VERDICT_TEXT: f32 = 20.0;
const VERDICT_HEIGHT: f32 = 36.0;
/// Between the blocks of a panel, and between panels.
const GAP: Size = Size::new(20.0, 8.0);
const PANEL_GAP: Size = Size::new(52.0, 6.0);
/// A narrower panel would have no room for its words.
const LEAST_WIDTH: f32 = 260.0;
/// How much larger the cells of one panel may be than those of the other.
const MOST_RATIO: f32 = 1.6;

/// Panels with their places.
pub(crate) struct PlacedPanels<'a> {
    plans: Vec<PanelLayout<'a>>,
    is_stacked: bool,
}

/// How one panel is set.
#[derive(Clone, Copy)]
struct PanelLayout<'a> {
    panel: &'a FigurePanel<'a>,
    width: f32,
    columns: usize,
    cell: f32,
}

impl<'a> PlacedPanels<'a> {
    /// The best way to set one panel or two.
    pub fn new(panels: &'a [FigurePanel<'a>], room: Size) -> Self {
        let alone = panels.iter().map(|panel| PanelLayout::new(panel, room)).collect();
        let [first, second] = panels else { return Self { plans: alone, is_stacked: true } };
        let mut stages = Vec::new();
        for share in (10..=90).map(|percent| percent as f32 / 100.0) {
            let width = room.width - PANEL_GAP.width;
            if width * share.min(1.0 - share) >= LEAST_WIDTH {
                let plan = |panel, share: f32| {
                    PanelLayout::new(panel, Size { width: width * share, ..room })
                };
                let plans = vec![plan(first, share), plan(second, 1.0 - share)];
                stages.push(Self { plans, is_stacked: false });
            }
            let height = room.height - PANEL_GAP.height;
            let plan = |panel, share: f32| {
                PanelLayout::new(panel, Size { height: height * share, ..room })
            };
            stages.push(Self {
                plans: vec![plan(first, share), plan(second, 1.0 - share)],
                is_stacked: true,
            });
        }
        let best = stages.into_iter().max_by(|one, other| one.merit().total_cmp(&other.merit()));
        best.map_or(Self { plans: alone, is_stacked: true }, Self::evened)
    }

    /// The smallest cell.
    pub fn cell(&self) -> f32 {
        self.plans.iter().map(|plan| plan.cell).fold(f32::MAX, f32::min)
    }

    /// The smallest cell counts most. Of stages that are equal in that, the one is best whose
    /// panels are side by side, and as wide as their boards ask for.
    fn merit(&self) -> f32 {
        let cells: f32 =
            self.plans.iter().map(|plan| plan.cell.min(MOST_RATIO * self.cell())).sum();
        let slots = self.plans.iter().map(|plan| plan.width / plan.columns as f32);
        let merit = self.cell() + 0.05 * cells;
        merit * if self.is_stacked { 0.9 } else { 1.0 + slots.fold(f32::MAX, f32::min) / 1e5 }
    }

    /// Boards of nearly one size get the same, since they show the same maze.
    fn evened(mut self) -> Self {
        let least = self.cell();
        for plan in &mut self.plans {
            plan.cell =
                if plan.cell < 1.25 * least { least } else { plan.cell.min(MOST_RATIO * least) };
        }
        self
    }

    /// A drawing that is no higher than it needs to be.
    pub fn draw(&self) -> Canvas {
        let gaps = (self.plans.len() - 1) as f32;
        let (widths, heights) =
            (self.plans.iter().map(|plan| plan.width), self.plans.iter().map(PanelLayout::height));
        let size = if self.is_stacked {
            Size::new(widths.fold(0.0, f32::max), heights.sum::<f32>() + gaps * PANEL_GAP.height)
        } else {
            Size::new(widths.sum::<f32>() + gaps * PANEL_GAP.width, heights.fold(0.0, f32::max))
        };
        let mut canvas = Canvas::new(size);
        let mut rest = Rect::from(size);
        for plan in &self.plans {
            if self.is_stacked {
                plan.draw(&mut canvas, rest.take_top(plan.height()));
                rest.take_top(PANEL_GAP.height);
            } else {
                plan.draw(&mut canvas, rest.take_left(plan.width));
                rest.take_left(PANEL_GAP.width);
            }
        }
        canvas
    }
}

impl<'a> PanelLayout<'a> {
    /// With as many columns as make its cells largest.
    fn new(panel: &'a FigurePanel<'a>, room: Size) -> Self {
        let mut best = Self { panel, width: room.width, columns: 1, cell: 0.0 };
        for columns in 1..=panel.blocks.len() {
            let plan = Self { columns, ..best };
            let rows = plan.rows() as f32;
            let height =
                (room.height - TITLE_HEIGHT - VERDICT_HEIGHT - (rows - 1.0) * GAP.height) / rows;
            let cell = panel.blocks[0].cell_for(Size::new(plan.slot_width(), height));
            if cell >= best.cell {
                best = Self { cell, ..plan };
            }
        }
        best
    }

    fn rows(&self) -> usize {
        self.panel.blocks.len().div_ceil(self.columns)
    }

    fn slot_width(&self) -> f32 {
        (self.width + GAP.width) / self.columns as f32 - GAP.width
    }

    fn height(&self) -> f32 {
        let row = self.panel.blocks[0].size(self.cell).height + GAP.height;
        TITLE_HEIGHT + self.rows() as f32 * row - GAP.height + VERDICT_HEIGHT
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        self.draw_title(canvas, area.take_top(TITLE_HEIGHT));
        let mut foot = area.take_bottom(VERDICT_HEIGHT);
        foot.take_top(6.0);
        let verdict = Vec::from_iter(self.panel.verdict.clone());
        canvas.drawing.text(Text::within(verdict, VERDICT_TEXT, foot, Anchor::Middle));

        // Beside a taller panel, it stands in the middle.
        area.take_top((area.height + TITLE_HEIGHT + VERDICT_HEIGHT - self.height()) / 2.0);
        for blocks in self.panel.blocks.chunks(self.columns) {
            let mut row = area.take_top(blocks[0].size(self.cell).height);
            area.take_top(GAP.height);
            for block in blocks {
                block.draw(canvas, row.take_left(self.slot_width()), self.cell);
                row.take_left(GAP.width);
            }
        }
    }

    /// The fullest title that fits, over a rule that shows which boards it is for.
    fn draw_title(&self, canvas: &mut Canvas, mut area: Rect) {
        let y = area.take_bottom(6.0).y;
        let rule = vec![Point::new(area.x, y), Point::new(area.right(), y)];
        canvas.drawing.lines(vec![rule], Pen::solid(colour::RULE, 1.5));
        let mut titles =
            self.panel.titles.iter().map(|title| TextStyle::bold(colour::INK).span(title));
        let fitting = titles.clone().find(|title| 0.8 * title.width(TITLE_TEXT) <= area.width);
        let title = Vec::from_iter(fitting.or(titles.next_back()));
        canvas.drawing.text(Text::within(title, TITLE_TEXT, area, Anchor::Middle));
    }
}
