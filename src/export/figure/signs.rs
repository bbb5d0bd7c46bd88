//! The shape of each small sign, as boards and the legend both draw it.

use crate::export::drawing::{
    Colour, Drawing, Hues, Pen, Point, Rect, Size, Text, TextStyle, colour,
};
use crate::rules::{Look, MoveName, Problem};

/// A number in a disc, which grows sideways for a long one.
pub(super) fn stop(drawing: &mut Drawing, centre: Point, radius: f32, number: &str, hues: Hues) {
    let size = radius * if number.len() > 2 { 0.98 } else { 1.12 };
    let text = Text::new(TextStyle::bold(hues.on_strong).span(number), size, centre);
    let size = Size::new((text.width() + 0.42 * radius).max(2.0 * radius), 2.0 * radius);
    drawing.pill(Rect::around(centre, size), hues.strong, Some(white_rim(radius)));
    drawing.text(text);
}

/// The start or a goal.
pub(super) fn end(drawing: &mut Drawing, centre: Point, radius: f32, letter: &str, ink: Colour) {
    drawing.disc(centre, radius, colour::WHITE, Some(Pen { colour: ink, ..white_rim(radius) }));
    drawing.text(Text::new(TextStyle::bold(ink).span(letter), 1.15 * radius, centre));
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

/// A move on the spot: a clock if it only lets time pass, and else an arrow that turns.
pub(super) fn stay(drawing: &mut Drawing, centre: Point, radius: f32, is_wait: bool, hues: Hues) {
    let pen = Pen::solid(hues.strong, 0.28 * radius);
    if is_wait {
        drawing.disc(centre, radius, colour::WHITE, Some(pen));
        let hands = [(0.0, -0.55), (0.0, 0.05), (0.45, 0.05)];
        let hands = hands.map(|(x, y)| centre + Point::new(x, y) * radius).to_vec();
        return drawing.lines(vec![hands], Pen::solid(colour::CHARCOAL, 0.2 * radius));
    }
    drawing.disc(centre, 1.2 * radius, colour::WHITE, None);
    let at = |degrees: i32, share: f32| centre.at_angle(degrees as f32, share * radius);
    drawing.lines(vec![(40..=280).step_by(20).map(|degrees| at(degrees, 0.7)).collect()], pen);
    drawing.areas(vec![vec![at(275, 0.2), at(275, 1.2), at(330, 0.95)]], hues.strong);
}

/// Whether the moves of this name change nothing but the time.
pub(super) fn is_wait(problem: &Problem, name: MoveName) -> bool {
    let mut effects =
        problem.rules.iter().filter(|rule| rule.name == name).flat_map(|rule| &rule.effects);
    effects.all(|effect| problem.clock() == Some(effect.variable()))
}

/// The head of an arrow, on the way to a point.
pub(super) fn arrow(drawing: &mut Drawing, centre: Point, next: Point, size: f32, hues: Hues) {
    let along = centre.toward(next, size) - centre;
    let (back, across) = (centre - along * 0.75, along.turned() * 0.85);
    let head = vec![centre + along, back + across, centre - along * 0.35, back - across];
    drawing.lines(vec![[&head[..], &head[..1]].concat()], Pen::solid(colour::WHITE, 0.3 * size));
    drawing.areas(vec![head], hues.strong);
}

/// A bar across the way from a point.
pub(super) fn barrier(drawing: &mut Drawing, centre: Point, from: Point, reach: f32) {
    let way = if centre == from { Point::new(1.0, 0.0) } else { centre.toward(from, 1.0) - centre };
    for (colour, rim) in [(colour::WHITE, 2.0), (colour::BLACK, 0.0)] {
        let (along, across) = (way * (0.2 * reach + rim), way.turned() * (reach + rim));
        let corners = [along + across, along - across].map(|half| [centre + half, centre - half]);
        let [[first, third], [second, fourth]] = corners;
        drawing.areas(vec![vec![first, second, third, fourth]], colour);
    }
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
pub(super) fn removed(drawing: &mut Drawing, outline: Vec<Point>, size: f32) {
    drawing.border(outline, Pen::solid(colour::KEY, 0.25 * size));
}

fn white_rim(radius: f32) -> Pen {
    Pen::solid(colour::WHITE, (0.1 * radius).max(1.0))
}
