//! A picture as a list of plain shapes. It knows nothing of mazes, nor of how it will be painted.

pub(crate) mod colour;
mod geometry;
mod text;

pub(crate) use colour::{BLACK, Colour, Hues, Paper, WHITE};
pub(crate) use geometry::{Point, Rect, Size};
pub(crate) use text::{Anchor, Span, Text, TextStyle, built_in_font, wrap};

/// Shapes, each of which covers those before it. A unit is a pixel of a picture at its own size.
#[derive(Clone, Debug, Default)]
pub(crate) struct Drawing {
    pub(super) size: Size,
    pub(super) shapes: Vec<Shape>,
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    /// Filled polygons.
    Areas {
        outlines: Vec<Vec<Point>>,
        fill: Colour,
    },
    /// Lines with round ends and corners.
    Lines {
        lines: Vec<Vec<Point>>,
        pen: Pen,
    },
    /// A rectangle whose left and right ends are half circles. A square one is a disc.
    Pill {
        bounds: Rect,
        fill: Colour,
        rim: Option<Pen>,
    },
    Text(Text),
}

/// How a line is drawn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pen {
    pub colour: Colour,
    pub width: f32,
    /// The length of each dash, and of each gap.
    pub dash: Option<f32>,
}

impl Pen {
    pub fn solid(colour: Colour, width: f32) -> Self {
        Self { colour, width, dash: None }
    }

    fn scaled(self, scale: f32) -> Self {
        Self { width: self.width * scale, dash: self.dash.map(|dash| dash * scale), ..self }
    }
}

impl Drawing {
    pub(super) fn new(size: Size) -> Self {
        Self { size, shapes: Vec::new() }
    }

    pub(super) fn areas(&mut self, outlines: Vec<Vec<Point>>, fill: Colour) {
        if !outlines.is_empty() {
            self.shapes.push(Shape::Areas { outlines, fill });
        }
    }

    pub(super) fn lines(&mut self, lines: Vec<Vec<Point>>, pen: Pen) {
        if !lines.is_empty() {
            self.shapes.push(Shape::Lines { lines, pen });
        }
    }

    /// A line all the way around an outline.
    pub(super) fn border(&mut self, mut outline: Vec<Point>, pen: Pen) {
        outline.extend(outline.first().copied());
        self.lines(vec![outline], pen);
    }

    pub(super) fn pill(&mut self, bounds: Rect, fill: Colour, rim: Option<Pen>) {
        self.shapes.push(Shape::Pill { bounds, fill, rim });
    }

    pub(super) fn disc(&mut self, centre: Point, radius: f32, fill: Colour, rim: Option<Pen>) {
        self.pill(Rect::around(centre, Size::square(2.0 * radius)), fill, rim);
    }

    pub(super) fn text(&mut self, text: Text) {
        if text.spans.iter().any(|span| !span.text.is_empty()) {
            self.shapes.push(Shape::Text(text));
        }
    }

    /// Writes each span on lines of its own, in the middle of an area's height.
    pub(super) fn label(&mut self, spans: &[Span], size: f32, area: Rect) {
        let lines_of = |span| wrap(std::slice::from_ref(span), size, area.width);
        let lines: Vec<Vec<Span>> = spans.iter().flat_map(lines_of).collect();
        let line_height = 1.25 * size;
        let mut label = Self::new(Size::new(area.width, line_height * lines.len() as f32));
        let mut rest = Rect::from(label.size);
        for line in lines {
            label.text(Text::within(line, size, rest.take_top(line_height), Anchor::Start));
        }
        self.place(label, area);
    }

    /// Puts another drawing in the middle of an area, made smaller if it would not fit.
    pub(super) fn place(&mut self, other: Self, area: Rect) {
        let scale = (area.width / other.size.width).min(area.height / other.size.height).min(1.0);
        let corner = Rect::around(area.centre(), other.size * scale).corner();
        self.shapes.extend(other.shapes.into_iter().map(|shape| shape.moved(corner, scale)));
    }
}

impl Shape {
    /// The same shape, scaled about the origin, which is then moved to `corner`.
    fn moved(mut self, corner: Point, scale: f32) -> Self {
        let shift = |point: &mut Point| *point = corner + *point * scale;
        match &mut self {
            Self::Areas { outlines, .. } => outlines.iter_mut().flatten().for_each(shift),
            Self::Lines { lines, pen } => {
                lines.iter_mut().flatten().for_each(shift);
                *pen = pen.scaled(scale);
            }
            Self::Pill { bounds, rim, .. } => {
                *bounds = Rect::new(corner + bounds.corner() * scale, bounds.size() * scale);
                *rim = rim.map(|pen| pen.scaled(scale));
            }
            Self::Text(text) => {
                shift(&mut text.at);
                text.size *= scale;
            }
        }
        self
    }
}
