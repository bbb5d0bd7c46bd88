//! The shape of each small sign, as boards and the legend both draw it.

use crate::export::drawing::{
    Colour, Drawing, Hues, Pen, Point, Rect, Size, Text, TextStyle, colour,
};
use crate::rules::Look;

/// A number in a disc, which grows sideways for a long one.
pub(super) fn stop(drawing: &mut Drawing, centre: Point, radius: f32, number: &str, hues: Hues) {
    let size = radius * if number.len() > 2 { 0.98 } else { 1.12 };
    let text = Text::new(TextStyle::bold(hues.on_strong).span(number), size, centre);
    let size = Size::new((text.width() + 0.42 * radius).max(2.0 * radius), 2.0 * radius);
    drawing.pill(Rect::around(centre, size), hues.strong, Some(white_rim(radius)));
    drawing.text(text);
}

/// The start or a goal.
pub(super) fn end(drawing: &mut Drawing, centre: Point, radius: f32, letter: &str) {
    let rim = Pen { colour: colour::CHARCOAL, ..white_rim(radius) };
    drawing.disc(centre, radius, colour::WHITE, Some(rim));
    drawing.text(Text::new(TextStyle::bold(colour::CHARCOAL).span(letter), 1.15 * radius, centre));
}

/// A key in a disc, or a door in a square.
pub(super) fn letter(drawing: &mut Drawing, centre: Point, radius: f32, look: Look) {
    let Some(letter) = look.letter() else { return };
    let (ink, lift) = if !look.is_gate() {
        drawing.disc(centre, radius, colour::KEY, Some(Pen::solid(colour::DOOR, 0.1 * radius)));
        // A letter with no ascender would sit low.
        (colour::BLACK, if "acemnorsuvwxz".contains(letter) { 0.12 } else { 0.0 })
    } else {
        let square = |radius: f32| vec![Rect::around(centre, Size::square(2.0 * radius)).outline()];
        drawing.areas(square(radius), colour::KEY);
        drawing.areas(square(0.86 * radius), colour::DOOR);
        (colour::WHITE, 0.0)
    };
    let at = centre - Point::new(0.0, lift * radius);
    drawing.text(Text::new(TextStyle::bold(ink).span(letter), 1.4 * radius, at));
}

/// A triangle that points down, to another layer.
pub(super) fn stair(drawing: &mut Drawing, centre: Point, radius: f32, hues: Hues) {
    let triangle = |radius: f32| {
        let corners = [(-0.87, -0.5), (0.87, -0.5), (0.0, 1.0)];
        vec![corners.map(|(x, y)| centre + Point::new(x, y) * radius).to_vec()]
    };
    drawing.areas(triangle(0.9 * radius + 2.5), colour::WHITE);
    drawing.areas(triangle(0.9 * radius), hues.strong);
}

/// A clock.
pub(super) fn wait(drawing: &mut Drawing, centre: Point, radius: f32, hues: Hues) {
    let pen = Pen::solid(hues.strong, 0.28 * radius);
    drawing.disc(centre, radius, colour::WHITE, Some(pen));
    let hands = [(0.0, -0.55), (0.0, 0.05), (0.45, 0.05)];
    let hands = hands.map(|(x, y)| centre + Point::new(x, y) * radius).to_vec();
    drawing.lines(vec![hands], Pen::solid(colour::CHARCOAL, 0.2 * radius));
}

/// A move that is turned down.
pub(crate) fn cross(drawing: &mut Drawing, centre: Point, reach: f32, colour: Colour) {
    let arm = |x: f32| vec![centre - Point::new(x, reach), centre + Point::new(x, reach)];
    for (colour, width) in [(colour::WHITE, 0.62 * reach + 3.5), (colour, 0.62 * reach)] {
        drawing.lines(vec![arm(reach), arm(-reach)], Pen::solid(colour, width));
    }
}

/// A wall that is never broken.
pub(super) fn skipped(drawing: &mut Drawing, centre: Point, size: f32) {
    let half = Point::new(0.35 * size, 0.0);
    drawing.lines(vec![vec![centre - half, centre + half]], Pen::solid(colour::WHITE, 0.16 * size));
}

/// A wall that has been taken out.
pub(super) fn removed(drawing: &mut Drawing, mut outline: Vec<Point>, size: f32) {
    outline.extend(outline.first().copied());
    drawing.lines(vec![outline], Pen::solid(colour::KEY, 0.25 * size));
}

fn white_rim(radius: f32) -> Pen {
    Pen::solid(colour::WHITE, (0.1 * radius).max(1.0))
}
