//! A drawing as SVG. It keeps to what slide programs import: paths, circles, rectangles and text,
//! each with its own attributes.

use maud::{Markup, html};

use crate::export::drawing::{
    Anchor, Colour, Drawing, Paper, Pen, Point, Shape, Size, Text, colour,
};

/// Verdana has the widths of the built-in font, and is there on Windows and macOS.
const FONTS: &str = "Verdana, 'DejaVu Sans', 'Malgun Gothic', 'Apple SD Gothic Neo', 'Noto Sans CJK KR', sans-serif";

/// Who chooses between light and dark.
#[derive(Clone, Copy)]
pub(crate) enum Scheme {
    Fixed(Paper),
    /// The style sheet of a page, between the two colours of [`both_colours`].
    ByPage,
}

/// A whole file, so many pixels wide.
pub(crate) fn svg_file(drawing: &Drawing, title: &str, paper: Paper, width: u32) -> String {
    let size = drawing.size;
    let height = (width as f32 * size.height / size.width).round();
    let svg = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height)
            viewBox=(view_box(size)) font-family=(FONTS) role="img" {
            title { (title) }
            rect width=(size.width) height=(size.height) fill=(colour::PAPER.hex(paper)) {}
            @for shape in &drawing.shapes {
                "\n" (element(shape, Scheme::Fixed(paper)))
            }
        }
    };
    svg.into_string() + "\n"
}

pub(crate) fn view_box(size: Size) -> String {
    format!("0 0 {} {}", short(size.width), short(size.height))
}

/// The `style` that gives a page both forms of a colour, if it has two.
pub(crate) fn both_colours(colour: Colour) -> Option<String> {
    let (light, dark) = (colour.hex(Paper::Light), colour.hex(Paper::Dark));
    colour.follows_paper().then(|| format!("--light:{light};--dark:{dark}"))
}

pub(crate) fn element(shape: &Shape, scheme: Scheme) -> Markup {
    match shape {
        Shape::Areas { outlines, fill } => html! {
            path d=(path(outlines, "z")) fill=(scheme.paint(*fill)) style=[scheme.style(*fill)] {}
        },
        Shape::Lines { lines, pen: Pen { colour, width, dash } } => html! {
            path d=(path(lines, "")) fill="none" stroke=(scheme.paint(*colour))
                stroke-width=(short(*width)) stroke-linecap="round" stroke-linejoin="round"
                stroke-dasharray=[dash.map(|dash| format!("{0} {0}", short(dash)))]
                style=[scheme.style(*colour)] {}
        },
        Shape::Pill { bounds, fill, rim } => {
            let (centre, radius) = (bounds.centre(), short(bounds.height / 2.0));
            let stroke = rim.map(|pen| scheme.paint(pen.colour));
            let width = rim.map(|pen| short(pen.width));
            html! {
                @if bounds.width <= bounds.height {
                    circle cx=(short(centre.x)) cy=(short(centre.y)) r=(radius)
                        fill=(scheme.paint(*fill)) stroke=[stroke] stroke-width=[width] {}
                } @else {
                    rect x=(short(bounds.x)) y=(short(bounds.y)) rx=(radius)
                        width=(short(bounds.width)) height=(short(bounds.height))
                        fill=(scheme.paint(*fill)) stroke=[stroke] stroke-width=[width] {}
                }
            }
        }
        Shape::Text(line) => text(line, scheme),
    }
}

/// The first span gives the line its style, and each other span has its own.
fn text(text: &Text, scheme: Scheme) -> Markup {
    let Some((first, others)) = text.spans.split_first() else { return Markup::default() };
    // LibreOffice anchors each span by itself, so a file gives the left end of a line with several.
    let is_placed_by_left_end = !others.is_empty() && matches!(scheme, Scheme::Fixed(_));
    let (x, anchor) = match text.anchor {
        _ if is_placed_by_left_end => (text.left(text.width()), None),
        Anchor::Start => (text.at.x, None),
        Anchor::Middle => (text.at.x, Some("middle")),
        Anchor::End => (text.at.x, Some("end")),
    };
    // Or some programs drop the spaces at the ends of a span.
    let spaces = (!others.is_empty()).then_some("preserve");
    html! {
        text x=(short(x)) y=(short(text.baseline())) font-size=(short(text.size))
            text-anchor=[anchor] font-weight=[first.style.is_bold.then_some("bold")]
            fill=(scheme.paint(first.style.colour)) style=[scheme.style(first.style.colour)]
            "xml:space"=[spaces] {
            (first.text)
            @for span in others {
                tspan font-weight=(if span.style.is_bold { "bold" } else { "normal" })
                    fill=(scheme.paint(span.style.colour)) style=[scheme.style(span.style.colour)] {
                    (span.text)
                }
            }
        }
    }
}

impl Scheme {
    fn paint(self, colour: Colour) -> String {
        match self {
            Self::Fixed(paper) => colour.hex(paper),
            Self::ByPage if colour.follows_paper() => "currentColor".to_owned(),
            Self::ByPage => colour.hex(Paper::Light),
        }
    }

    fn style(self, colour: Colour) -> Option<String> {
        match self {
            Self::Fixed(_) => None,
            Self::ByPage => both_colours(colour),
        }
    }
}

/// The data of a path through each list of points. `end` follows each.
fn path(lines: &[Vec<Point>], end: &str) -> String {
    let mut data = String::new();
    for line in lines {
        let mut before: Option<(f32, f32)> = None;
        for point in line {
            let (x, y) = (short(point.x), short(point.y));
            data += &match before {
                None => format!("M{x} {y}"),
                Some((_, old_y)) if old_y == y => format!("H{x}"),
                Some((old_x, _)) if old_x == x => format!("V{y}"),
                Some(_) => format!("L{x} {y}"),
            };
            before = Some((x, y));
        }
        data += end;
    }
    data
}

/// To a tenth of a pixel.
fn short(number: f32) -> f32 {
    (number * 10.0).round() / 10.0
}
