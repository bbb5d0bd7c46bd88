//! A drawing as pixels. It is painted directly, since a whole SVG renderer such as resvg takes longer
//! to build than all of wallbreak.

use std::io;

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash,
    Transform,
};

use super::fonts::Fonts;
use crate::export::drawing::{Colour, Drawing, Paper, Pen, Point, Rect, Shape, Text, colour};

/// Paints drawings, all of one width.
pub(crate) struct Painter {
    pub fonts: Fonts,
    pub paper: Paper,
    /// In pixels.
    pub width: u32,
}

/// A picture that is being painted.
struct Sheet {
    pixels: Pixmap,
    paper: Paper,
    /// From the drawing's units to pixels.
    zoom: Transform,
}

impl Painter {
    pub fn png(&mut self, drawing: &Drawing) -> io::Result<Vec<u8>> {
        self.pixels(drawing)?.encode_png().map_err(io::Error::other)
    }

    pub(super) fn pixels(&mut self, drawing: &Drawing) -> io::Result<Pixmap> {
        let scale = self.width as f32 / drawing.size.width;
        let height = (drawing.size.height * scale).round() as u32;
        let mut pixels = Pixmap::new(self.width, height).ok_or(io::ErrorKind::InvalidInput)?;
        let [red, green, blue] = colour::PAPER.on(self.paper);
        pixels.fill(Color::from_rgba8(red, green, blue, u8::MAX));
        let mut sheet =
            Sheet { pixels, paper: self.paper, zoom: Transform::from_scale(scale, scale) };
        for shape in &drawing.shapes {
            match shape {
                Shape::Areas { outlines, fill } => sheet.fill(through(outlines).as_ref(), *fill),
                Shape::Lines { lines, pen } => sheet.stroke(through(lines).as_ref(), *pen),
                Shape::Pill { bounds, fill, rim } => {
                    let outline = pill(*bounds);
                    sheet.fill(outline.as_ref(), *fill);
                    if let Some(pen) = rim {
                        sheet.stroke(outline.as_ref(), *pen);
                    }
                }
                Shape::Text(text) => self.write(&mut sheet, text),
            }
        }
        Ok(sheet.pixels)
    }

    fn write(&mut self, sheet: &mut Sheet, text: &Text) {
        // A letter of the system's is not as wide as was measured, so the line is set first.
        let mut width = 0.0;
        let mut letters = Vec::new();
        for span in &text.spans {
            for letter in span.text.chars() {
                let Some(glyph) = self.fonts.glyph(letter, span.style.is_bold) else { continue };
                letters.push((width, glyph.outline.clone(), span.style.colour));
                width += glyph.advance * text.size;
            }
        }
        for (offset, outline, colour) in letters {
            let place = Transform::from_translate(text.left(width) + offset, text.baseline());
            let place = place.pre_scale(text.size, text.size);
            sheet.fill(outline.and_then(|outline| outline.transform(place)).as_ref(), colour);
        }
    }
}

impl Sheet {
    fn paint(&self, colour: Colour) -> Paint<'static> {
        let [red, green, blue] = colour.on(self.paper);
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        paint
    }

    fn fill(&mut self, path: Option<&Path>, colour: Colour) {
        if let Some(path) = path {
            self.pixels.fill_path(path, &self.paint(colour), FillRule::Winding, self.zoom, None);
        }
    }

    fn stroke(&mut self, path: Option<&Path>, pen: Pen) {
        let stroke = Stroke {
            width: pen.width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash: pen.dash.and_then(|dash| StrokeDash::new(vec![dash, dash], 0.0)),
            ..Stroke::default()
        };
        if let Some(path) = path {
            self.pixels.stroke_path(path, &self.paint(pen.colour), &stroke, self.zoom, None);
        }
    }
}

/// A path through each list of points; `None` if that is nothing.
fn through(lines: &[Vec<Point>]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (first, others) in lines.iter().filter_map(|line| line.split_first()) {
        path.move_to(first.x, first.y);
        for point in others {
            path.line_to(point.x, point.y);
        }
    }
    path.finish()
}

fn pill(bounds: Rect) -> Option<Path> {
    let (radius, middle) = (bounds.height / 2.0, bounds.centre().y);
    let (left, right) = (bounds.x + radius, bounds.right() - radius);
    let (top, bottom) = (bounds.y, bounds.bottom());
    // With its handles this long, a curve is all but a quarter of a circle.
    let handle = 0.5523 * radius;
    let (west, east) = (bounds.x, bounds.right());
    let mut path = PathBuilder::new();
    path.move_to(right, top);
    path.cubic_to(right + handle, top, east, middle - handle, east, middle);
    path.cubic_to(east, middle + handle, right + handle, bottom, right, bottom);
    path.line_to(left, bottom);
    path.cubic_to(left - handle, bottom, west, middle + handle, west, middle);
    path.cubic_to(west, middle - handle, left - handle, top, left, top);
    path.close();
    path.finish()
}
