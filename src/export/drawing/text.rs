//! Lines of text, and how wide they are.
//!
//! Text is measured in the built-in font, DejaVu Sans. Few fonts are wider, so what fits in it also
//! fits where an SVG is shown in another.

use std::sync::LazyLock;

use ttf_parser::Face;
use unicode_width::UnicodeWidthChar;

use super::colour::Colour;
use super::geometry::{Point, Rect, Size};

/// Text that is too wide shrinks to this share of its size, and is then cut.
const LEAST_SHARE: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TextStyle {
    pub colour: Colour,
    pub is_bold: bool,
}

/// Letters in one style.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub text: String,
    pub style: TextStyle,
}

/// The part of a line that stands at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

/// One line.
#[derive(Clone, Debug)]
pub(crate) struct Text {
    pub spans: Vec<Span>,
    pub size: f32,
    /// Half way up a capital.
    pub at: Point,
    pub anchor: Anchor,
}

pub(crate) fn built_in_font(is_bold: bool) -> Option<&'static Face<'static>> {
    static FACES: LazyLock<[Option<Face>; 2]> = LazyLock::new(|| {
        [dejavu::sans::regular(), dejavu::sans::bold()].map(|data| Face::parse(data, 0).ok())
    });
    FACES[usize::from(is_bold)].as_ref()
}

impl TextStyle {
    pub const fn plain(colour: Colour) -> Self {
        Self { colour, is_bold: false }
    }

    pub const fn bold(colour: Colour) -> Self {
        Self { colour, is_bold: true }
    }

    pub fn span(self, text: impl Into<String>) -> Span {
        Span { text: text.into(), style: self }
    }

    /// The width of a letter of size 1. One that the font lacks, as Korean, is taken to be square.
    fn width_of(self, letter: char) -> f32 {
        let measured = built_in_font(self.is_bold).and_then(|face| {
            let advance = face.glyph_hor_advance(face.glyph_index(letter)?)?;
            Some(f32::from(advance) / f32::from(face.units_per_em()))
        });
        measured.unwrap_or_else(|| letter.width().unwrap_or(0).min(1) as f32)
    }
}

impl Text {
    /// A line that is centred on a point.
    pub fn new(span: Span, size: f32, at: Point) -> Self {
        Self::of(vec![span], size, at)
    }

    /// The same, of several spans.
    pub fn of(spans: Vec<Span>, size: f32, at: Point) -> Self {
        Self { spans, size, at, anchor: Anchor::Middle }
    }

    /// A line in an area, made to fit its width.
    pub fn within(spans: Vec<Span>, size: f32, area: Rect, anchor: Anchor) -> Self {
        let x = match anchor {
            Anchor::Start => area.x,
            Anchor::Middle => area.centre().x,
            Anchor::End => area.right(),
        };
        let mut text = Self { spans, size, at: Point::new(x, area.centre().y), anchor };
        let share = area.width / text.width();
        text.size *= share.clamp(LEAST_SHARE, 1.0);
        if share < LEAST_SHARE {
            text.spans = cut(&text.spans, area.width / text.size);
        }
        text
    }

    pub fn width(&self) -> f32 {
        self.spans.iter().map(|span| span.width(self.size)).sum()
    }

    /// The rectangle around its letters.
    pub fn bounds(&self) -> Rect {
        let size = Size::new(self.width(), self.size);
        Rect::new(Point::new(self.left(size.width), self.at.y - size.height / 2.0), size)
    }

    /// Where the letters stand.
    pub fn baseline(&self) -> f32 {
        self.at.y + 0.365 * self.size
    }

    /// Where it begins, if it is so wide.
    pub fn left(&self, width: f32) -> f32 {
        match self.anchor {
            Anchor::Start => self.at.x,
            Anchor::Middle => self.at.x - width / 2.0,
            Anchor::End => self.at.x - width,
        }
    }
}

impl Span {
    pub fn width(&self, size: f32) -> f32 {
        self.text.chars().map(|letter| self.style.width_of(letter)).sum::<f32>() * size
    }

    /// The spans of letters that each have a style.
    pub fn of_letters(letters: &[(char, TextStyle)]) -> Vec<Self> {
        let runs = letters.chunk_by(|(_, style), (_, next)| style == next);
        runs.map(|run| run[0].1.span(String::from_iter(run.iter().map(|&(letter, _)| letter))))
            .collect()
    }
}

fn letters(spans: &[Span]) -> Vec<(char, TextStyle)> {
    spans.iter().flat_map(|span| span.text.chars().map(|letter| (letter, span.style))).collect()
}

/// How many of these letters, of size 1, fit in a width.
fn count_within(letters: &[(char, TextStyle)], width: f32) -> usize {
    let mut used = 0.0;
    let fits = |&&(letter, style): &&(char, TextStyle)| {
        used += style.width_of(letter);
        used <= width
    };
    letters.iter().take_while(fits).count()
}

/// As much as fits in a width at size 1, and an ellipsis.
fn cut(spans: &[Span], width: f32) -> Vec<Span> {
    let mut letters = letters(spans);
    letters.truncate(count_within(&letters, width - 1.0));
    letters.extend(letters.last().map(|&(_, style)| ('…', style)));
    Span::of_letters(&letters)
}

/// Lines that fit a width. They end at a space, unless one word is longer than a line.
pub(crate) fn wrap(spans: &[Span], size: f32, width: f32) -> Vec<Vec<Span>> {
    let letters = letters(spans);
    let mut rest = &letters[..];
    let mut lines = Vec::new();
    while !rest.is_empty() {
        let fitting = count_within(rest, width / size).max(1);
        let last_space =
            rest.get(..=fitting).and_then(|line| line.iter().rposition(|&(c, _)| c == ' '));
        let (end, next) = last_space.map_or((fitting, fitting), |space| (space, space + 1));
        lines.push(Span::of_letters(&rest[..end]));
        rest = &rest[next..];
    }
    lines
}
