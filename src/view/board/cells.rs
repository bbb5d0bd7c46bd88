//! A board whose cells take a character or more: first the ground, then the lines, then the text.

use std::collections::HashMap;

use ratatui::layout::Size;

use super::Drawing;
use super::lines::RouteLines;
use super::marks::Mark;
use super::surface::Surface;
use super::viewport::Point;
use crate::maze::Cell;
use crate::replay::{Cross, Subject};
use crate::view::legend::Sign;

/// What the routes have to say on one cell.
#[derive(Clone, Copy, Default)]
struct Waypoint {
    number: Option<RouteNumber>,
    /// The layer that a route enters by breaking this wall.
    break_into: Option<u16>,
}

/// What a numbered route writes on a cell.
#[derive(Clone, Copy)]
struct RouteNumber {
    distance: u32,
    layer: u16,
}

pub(super) fn draw(surface: &mut Surface, drawing: &Drawing, size: Size) {
    let viewport = surface.viewport;
    let waypoints = waypoints(surface, drawing);
    let mark_on = |cell| drawing.marks.as_ref().and_then(|marks| marks.at(cell));
    let cells: Vec<Square> = viewport
        .cells()
        .map(|cell| Square {
            drawing,
            size,
            cell,
            mark: mark_on(cell),
            waypoint: waypoints.get(&cell).copied(),
        })
        .collect();
    for square in &cells {
        square.ground(surface);
    }
    RouteLines::of(surface, drawing).draw(surface, |Point { x, y }| {
        let (down, across) = viewport.cells_in(y.max(0), x.max(0));
        let origin = viewport.origin;
        drawing
            .maze
            .is_wall(Cell::new(origin.row() + down as usize, origin.col() + across as usize))
    });
    let has_gaps = size.height > 1;
    if has_gaps {
        for cross in drawing.crosses() {
            gate(surface, cross, size);
        }
    }
    for square in &cells {
        square.label(surface);
        square.footnote(surface);
    }
    if !has_gaps {
        for cross in drawing.crosses() {
            cross_on_cell(surface, cross, size);
        }
    }
}

/// The cells in view that a route passes.
fn waypoints(surface: &Surface, drawing: &Drawing) -> HashMap<Cell, Waypoint> {
    let mut waypoints: HashMap<Cell, Waypoint> = HashMap::new();
    for route in drawing.routes() {
        for place in surface.viewport.places_in(&route.states) {
            let state = route.states[place];
            let distance = place as u32 + 1;
            if surface.viewport.contains(state.cell) && drawing.shows(state) {
                let waypoint = waypoints.entry(state.cell).or_default();
                if route.role.is_numbered() {
                    waypoint.number = Some(RouteNumber { distance, layer: state.carried });
                }
            }
        }
        for state in drawing.breaks(route) {
            waypoints.entry(state.cell).or_default().break_into = Some(state.carried);
        }
    }
    waypoints
}

/// One cell of the board.
struct Square<'a> {
    drawing: &'a Drawing<'a>,
    size: Size,
    cell: Cell,
    mark: Option<Mark>,
    waypoint: Option<Waypoint>,
}

impl Square<'_> {
    fn subject(&self) -> Subject {
        self.drawing.overlay.subject
    }

    fn is_removed(&self) -> bool {
        self.drawing.marks.as_ref().is_some_and(|marks| marks.is_removed(self.cell))
    }

    fn is_wall(&self) -> bool {
        self.drawing.maze.is_wall(self.cell)
    }

    fn is_selected(&self) -> bool {
        self.drawing.cursor == Some(self.cell) || self.mark.is_some_and(|mark| mark.is_dequeued_now)
    }

    /// The mark, if it is one of those that stand out.
    fn lit(&self) -> Option<Mark> {
        self.mark.filter(|mark| mark.is_newest && self.subject() == Subject::Frontier)
    }

    /// A wall looks like a wall whatever has happened to it. An open cell takes its mark's colour.
    fn ground(&self, surface: &mut Surface) {
        let theme = surface.theme;
        let (glyph, style) = if self.is_wall() {
            surface.signs.insert(Sign::Wall);
            if self.is_selected() {
                (theme.hatching(), theme.selected())
            } else {
                (theme.wall_glyph(), theme.wall())
            }
        } else if self.is_selected() {
            (' ', theme.selected())
        } else if let Some(mark) = self.lit() {
            (' ', theme.lit(mark.layer))
        } else if let Some(mark) = self.mark {
            (' ', theme.marked(mark.layer))
        } else {
            let is_odd = (self.cell.row() + self.cell.col()) % 2 == 1;
            let is_shaded = self.drawing.is_chequered && is_odd;
            (' ', if is_shaded { theme.shaded_floor() } else { theme.floor() })
        };
        let corner = surface.viewport.corner(self.cell);
        surface.fill(corner, self.size, glyph, style);
        if let Some(mark) = self.lit() {
            surface.signs.insert(Sign::Newest(mark.layer));
        }
        if self.mark.is_some_and(|mark| mark.is_dequeued_now) {
            surface.signs.insert(Sign::Dequeued);
        }
    }

    /// What stands where the lines meet: a route's waypoint, or else a mark, or else a sign.
    fn label(&self, surface: &mut Surface) {
        let theme = surface.theme;
        let anchor = surface.viewport.anchor(self.cell);
        let waypoint = self.waypoint.unwrap_or_default();
        let has_numbers = surface.viewport.shows_numbers();
        let mark = self.mark.filter(|_| match self.subject() {
            Subject::Frontier => has_numbers || self.waypoint.is_none(),
            Subject::Routes => has_numbers && self.waypoint.is_none(),
            Subject::Failure => false,
        });
        if let Some(layer) = waypoint.break_into {
            let own_mark = mark.filter(|mark| mark.layer == layer).map(|mark| mark.distance);
            let distance = waypoint.number.map(|number| number.distance).or(own_mark);
            let number = distance.filter(|_| has_numbers).map(|distance| distance.to_string());
            let mut text = format!("{}{}", theme.break_glyph(), number.unwrap_or_default());
            if text.chars().count() as i32 > self.room_from(surface, anchor) {
                text = theme.break_glyph().to_string();
            }
            surface.write(anchor, &text, theme.lit(layer));
            break_at(surface, self.drawing, anchor, layer);
        } else if let Some(RouteNumber { distance, layer }) =
            waypoint.number.filter(|_| has_numbers)
        {
            let text = self.number(surface, distance, layer);
            surface.write(anchor, &text, theme.lit(layer));
        } else if let Some(mark) = mark {
            self.mark_label(surface, mark);
        } else {
            self.sign(surface);
        }
    }

    /// The characters from a point to the right edge of the cell.
    fn room_from(&self, surface: &Surface, point: Point) -> i32 {
        surface.viewport.corner(self.cell).x + i32::from(self.size.width) - point.x
    }

    /// A distance. Where layers share a board, a star says that a break has been used.
    fn number(&self, surface: &mut Surface, distance: u32, layer: u16) -> String {
        if layer > 0 && self.drawing.layer.is_none() {
            surface.signs.insert(Sign::Star(layer));
            format!("{distance}*")
        } else {
            distance.to_string()
        }
    }

    fn mark_label(&self, surface: &mut Surface, mark: Mark) {
        let theme = surface.theme;
        let is_lit = self.lit().is_some();
        let text = if surface.viewport.shows_numbers() {
            self.number(surface, mark.distance, mark.layer)
        } else if theme.mono && (is_lit || !self.is_wall()) || is_lit && self.is_wall() {
            // Colour says all this, except on a wall.
            if mark.layer > 0 && self.drawing.layer.is_none() { "*" } else { "o" }.to_owned()
        } else {
            String::new()
        };
        let style = if self.is_selected() {
            theme.selected()
        } else if self.is_removed() {
            theme.lit(1)
        } else if is_lit {
            theme.lit(mark.layer)
        } else if self.subject() == Subject::Routes {
            theme.faint(self.is_wall())
        } else if self.is_wall() {
            theme.on_wall(mark.layer)
        } else {
            theme.marked(mark.layer)
        };
        surface.write(surface.viewport.anchor(self.cell), &text, style);
        let sign = match (self.is_wall(), surface.viewport.shows_numbers()) {
            (true, _) if self.is_removed() => Sign::Removed,
            (true, true) => Sign::MarkOnWall(mark.layer),
            (false, true) => Sign::Distance(mark.layer),
            (false, false) if !is_lit => Sign::Marked(mark.layer),
            _ => return,
        };
        if self.subject() == Subject::Frontier {
            surface.signs.insert(sign);
        }
    }

    /// The goal, a wall that is treated specially, or without colour a dot for an open cell.
    fn sign(&self, surface: &mut Surface) {
        let theme = surface.theme;
        let maze = self.drawing.maze;
        let anchor = surface.viewport.anchor(self.cell);
        let is_skipped =
            |wall| self.drawing.marks.as_ref().is_some_and(|marks| marks.is_skipped(wall));
        if self.cell == maze.goal() {
            surface.put(anchor, 'G', theme.goal());
        } else if self.waypoint.is_some() {
            // The line says enough.
        } else if self.is_removed() {
            surface.put(anchor, ' ', theme.lit(1));
            surface.signs.insert(Sign::Removed);
        } else if self.is_wall() && is_skipped(self.cell) {
            surface.put(anchor, '-', theme.noted_wall());
            surface.signs.insert(Sign::Skipped);
        } else if theme.mono && !self.is_wall() && self.subject() == Subject::Frontier {
            surface.put(anchor, '.', theme.floor());
        }
    }

    /// The second line of a cell. It gives way to a line that runs down through it.
    fn footnote(&self, surface: &mut Surface) {
        let Some(mark) = self.mark.filter(|_| self.subject() != Subject::Failure) else { return };
        let anchor = surface.viewport.anchor(self.cell);
        let Some(footnote) = mark.footnote else { return };
        let text = footnote.text();
        let spare = self.room_from(surface, anchor) - text.len() as i32;
        let indent = if self.waypoint.is_some() { 1 } else { spare.clamp(-1, 0) };
        let point = Point { x: anchor.x + indent, y: anchor.y + 1 };
        let has_room = self.size.height > 1 && indent <= spare;
        if has_room && surface.viewport.shows_numbers() {
            let style = if self.is_selected() {
                surface.theme.selected()
            } else if self.is_wall() {
                surface.theme.on_wall(mark.layer)
            } else if self.lit().is_some() {
                surface.theme.lit(mark.layer)
            } else {
                surface.theme.marked(mark.layer)
            };
            surface.write(point, &text, style);
            surface.signs.insert(footnote.sign());
        }
    }
}

/// A refused move, on the border between its two cells. A fatal one bars that whole border.
fn gate(surface: &mut Surface, cross: &Cross, size: Size) {
    let theme = surface.theme;
    let viewport = surface.viewport;
    let (earlier, later) = (cross.from.min(cross.into.cell), cross.from.max(cross.into.cell));
    let corner = viewport.corner(later);
    let anchor = viewport.anchor(later);
    let (middle, bar, extent) = if earlier.row() == later.row() {
        let thickness = if size.width > 3 { 2 } else { 1 };
        let bar = Point { x: corner.x - i32::from(thickness / 2), y: corner.y };
        (Point { x: corner.x, y: anchor.y }, bar, Size::new(thickness, size.height))
    } else {
        let bar = Point { x: corner.x, y: corner.y - 1 };
        (Point { x: anchor.x, y: bar.y }, bar, Size::new(size.width, 1))
    };
    if cross.is_fatal {
        surface.fill(bar, extent, ' ', theme.alarm());
    }
    cross_at(surface, cross, middle);
}

/// A refused move where cells have no room between them: it takes the end of its target.
fn cross_on_cell(surface: &mut Surface, cross: &Cross, size: Size) {
    let corner = surface.viewport.corner(cross.into.cell);
    if cross.is_fatal && !surface.viewport.shows_numbers() {
        surface.fill(corner, Size::new(size.width, 1), ' ', surface.theme.alarm());
    }
    cross_at(surface, cross, corner);
}

/// A break into a layer. On a layer's board it has the colour of the other end.
pub(super) fn break_at(surface: &mut Surface, drawing: &Drawing, point: Point, layer: u16) {
    let colour = if drawing.layer == Some(layer) { layer - 1 } else { layer };
    surface.put(point, surface.theme.break_glyph(), surface.theme.lit(colour));
    surface.signs.insert(Sign::Break(layer));
}

pub(super) fn cross_at(surface: &mut Surface, cross: &Cross, point: Point) {
    if !surface.viewport.contains(cross.into.cell) {
        return;
    }
    if cross.is_fatal {
        surface.put(point, 'X', surface.theme.alarm());
        surface.signs.insert(Sign::FatalMove);
    } else {
        surface.put(point, 'x', surface.theme.refused());
        surface.signs.insert(Sign::Refused);
    }
}
