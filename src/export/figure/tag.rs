//! Words on a coloured plate.

use crate::export::drawing::{Colour, Drawing, Pen, Point, Rect, Size, Span, Text, colour};

/// The height of a row, and the margin at each side, for letters of size 1.
const ROW: f32 = 1.2;
const MARGIN: Size = Size::new(0.38, 0.12);
const RIM: f32 = 1.3;

/// A plate that has no place yet.
#[derive(Clone)]
pub(super) struct Tag {
    pub rows: Vec<Vec<Span>>,
    pub text_size: f32,
    pub fill: Colour,
    pub rim: Colour,
}

impl Tag {
    /// With a white rim, by which it shows on a wall and on dark paper.
    pub fn new(rows: Vec<Vec<Span>>, text_size: f32, fill: Colour) -> Self {
        Self { rows, text_size, fill, rim: colour::WHITE }
    }

    pub fn size(&self) -> Size {
        let widths = self.rows.iter().map(|row| row.iter().map(|span| span.width(1.0)).sum());
        let height = ROW * self.rows.len() as f32 + 2.0 * MARGIN.height;
        let width = widths.fold(0.0, f32::max) + 2.0 * MARGIN.width;
        Size::new(width.max(ROW + 2.0 * MARGIN.height), height) * self.text_size
    }

    /// Draws it around a point, perhaps with a tail that points at another.
    pub fn draw(&self, drawing: &mut Drawing, centre: Point, tip: Option<Point>) {
        let mut plate = Rect::around(centre, self.size());
        let corner = 0.35 * self.text_size;
        let mut outlines = vec![plate.rounded(corner)];
        if let Some(tip) = tip {
            let base = plate.grown(-1.3 * corner).nearest_to(tip);
            let across = (base.toward(tip, 1.2 * corner) - base).turned();
            outlines.push(vec![base + across, tip, base - across, base + across]);
        }
        drawing.lines(outlines.clone(), Pen::solid(self.rim, 2.0 * RIM));
        outlines.into_iter().for_each(|outline| drawing.areas(vec![outline], self.fill));
        plate.take_top(MARGIN.height * self.text_size);
        for row in &self.rows {
            drawing.text(Text::of(
                row.clone(),
                self.text_size,
                plate.take_top(ROW * self.text_size).centre(),
            ));
        }
    }
}
