//! Routes as lines of characters.

use std::collections::HashMap;

use super::path::Path;
use super::surface::Surface;
use super::viewport::CharPoint;
use crate::rules::Direction;
use crate::story::{DrawnAs, Picture, RouteSign, Sign, Stroke};
use crate::viewer::draw::Arms;

/// What runs through one character.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    stroke: Stroke,
    layer: u16,
    arms: Arms,
}

/// The lines of a board. Where several meet, their arms join and the last gives the look.
#[derive(Default)]
pub(super) struct RouteLines {
    pieces: HashMap<CharPoint, Piece>,
    /// Whether dots are small and close together, so that arrows stand out between them.
    pub has_fine_dots: bool,
}

impl Piece {
    pub fn new(stroke: Stroke, layer: u16) -> Self {
        Self { stroke, layer, arms: Arms::default() }
    }

    fn is_corner(&self) -> bool {
        self.is_across() && (self.arms.has(Direction::Up) || self.arms.has(Direction::Down))
    }

    fn is_across(&self) -> bool {
        self.arms.has(Direction::Left) || self.arms.has(Direction::Right)
    }
}

/// Dots side by side would look like a line, so every other one is left out.
fn is_between_dots(surface: &Surface, point: CharPoint) -> bool {
    let viewport = surface.viewport;
    let first = viewport.anchor(viewport.origin).x;
    let width = (i32::from(viewport.size().width) / viewport.cols.max(1) as i32).max(1);
    let offset = (point.x - first).rem_euclid(width);
    offset % 2 == 1 || (offset > 0 && offset == width - 1)
}

impl RouteLines {
    /// The lines of some paths, as far as they are in view.
    pub fn of(surface: &mut Surface, picture: &Picture, paths: &[Path]) -> Self {
        let viewport = surface.viewport;
        let (mut lines, mut drawn) = (Self::default(), Vec::new());
        for Path { route, stops } in paths {
            let mut is_in_view = false;
            for &[from, into] in stops.array_windows() {
                let is_near =
                    viewport.contains(from.state.cell) || viewport.contains(into.state.cell);
                let is_stair = into.special.is_some_and(|special| special.is_stair);
                if !is_near || !picture.has_line(from.state, into.state) || from.point == into.point
                {
                    continue;
                }
                let mut layer =
                    picture.layer.unwrap_or(if is_stair { from } else { into }.state.carried);
                let stroke = Stroke::of_move(route.role, into.special);
                if stroke == Stroke::Dashed {
                    // A jump is spent as it begins.
                    layer = into.state.carried;
                }
                lines.join(from.point, into.point, Piece::new(stroke, layer));
                is_in_view = true;
            }
            if is_in_view {
                drawn.push(route);
            }
        }
        // A line that lies wholly under another needs no explaining.
        let has = |stroke| lines.pieces.values().any(|piece| piece.stroke == stroke);
        for route in drawn {
            if has(Stroke::of(route.role)) || has(Stroke::Dashed) {
                surface.signs.extend(Sign::of_route(RouteSign::of(
                    route,
                    picture.maze,
                    DrawnAs::Line,
                )));
            }
        }
        lines
    }

    pub fn remove(&mut self, is_unwanted: impl Fn(CharPoint) -> bool) {
        self.pieces.retain(|&point, _| !is_unwanted(point));
    }

    /// `is_wall` says what a character of the board stands on.
    pub fn draw(&self, surface: &mut Surface, is_wall: impl Fn(CharPoint) -> bool) {
        let theme = surface.theme;
        for (&point, piece) in &self.pieces {
            let glyph = match piece.stroke {
                // A corner is drawn, so that dots which turn back are seen to be one line.
                Stroke::Dotted if self.has_fine_dots && piece.is_corner() => {
                    theme.line_glyph(Stroke::Dashed, piece.arms)
                }
                Stroke::Dotted if self.has_fine_dots => theme.dot_glyph(),
                Stroke::Dotted if piece.is_across() && is_between_dots(surface, point) => continue,
                stroke => theme.line_glyph(stroke, piece.arms),
            };
            let style = if is_wall(point) {
                theme.line_on_wall(piece.layer)
            } else {
                theme.line(piece.layer)
            };
            surface.put(point, glyph, style);
        }
    }

    /// Adds a line, one character at a time: first across, then up or down.
    pub fn join(&mut self, mut point: CharPoint, end: CharPoint, piece: Piece) {
        while point != end {
            let CharPoint { x, y } = point;
            let (next, out, back) = if x < end.x {
                (CharPoint { x: x + 1, y }, Direction::Right, Direction::Left)
            } else if x > end.x {
                (CharPoint { x: x - 1, y }, Direction::Left, Direction::Right)
            } else if y < end.y {
                (CharPoint { x, y: y + 1 }, Direction::Down, Direction::Up)
            } else {
                (CharPoint { x, y: y - 1 }, Direction::Up, Direction::Down)
            };
            self.add(point, piece, out);
            self.add(next, piece, back);
            point = next;
        }
    }

    fn add(&mut self, point: CharPoint, piece: Piece, arm: Direction) {
        let old = self.pieces.entry(point).or_insert(piece);
        let covers_dots = old.stroke == Stroke::Dotted && piece.stroke != Stroke::Dotted;
        let arms = if covers_dots { Arms::default() } else { old.arms };
        *old = Piece { arms: arms.with(arm), ..piece };
    }
}
