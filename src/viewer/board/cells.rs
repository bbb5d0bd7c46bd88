//! A board whose cells take a character or more: first the ground, then the lines, then the text.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::crosses;
use super::lines::RouteLines;
use super::path::Path;
use super::surface::Surface;
use super::viewport::CharPoint;
use super::waypoints::{self, RouteNumber, Waypoint};
use crate::maze::{Cell, Maze};
use crate::rules::Look;
use crate::story::{CellMark, Cross, Picture, Sign, Stair, Subject};
use crate::viewer::draw::glyphs;

pub(super) fn draw(surface: &mut Surface, picture: &Picture, size: Size) {
    let viewport = surface.viewport;
    let paths = Path::all(picture, viewport);
    let waypoints = waypoints::of(&paths, picture, viewport);

    let cells: Vec<Square> = viewport
        .cells()
        .map(|cell| Square {
            picture,
            size,
            cell,
            look: picture.maze.look(cell),
            mark: picture.mark(cell),
            waypoints: waypoints.get(&cell).map_or(&[], Vec::as_slice),
        })
        .collect();
    for square in &cells {
        square.ground(surface);
    }
    RouteLines::of(surface, picture, &paths)
        .draw(surface, |point| picture.maze.look(viewport.cell_under(point)).is_dark());
    let has_gaps = size.height > 1;
    let (steps, others): (Vec<&Cross>, Vec<&Cross>) =
        picture.crosses().partition(|cross| has_gaps && cross.from.moves_to(cross.into.cell) == 1);
    for cross in steps {
        let later = picture.maze.look(cross.from.max(cross.into.cell));
        crosses::gate(surface, cross, size, later.letter().is_some());
    }
    for square in &cells {
        square.label(surface);
        square.footnote(surface);
    }
    for square in cells.iter().filter(|square| square.look.letter().is_some()) {
        square.letter(surface);
    }
    for cross in others {
        if has_gaps {
            crosses::under_mark(surface, cross, size);
        } else {
            crosses::on_cell(surface, cross, size);
        }
    }
}

/// One cell of the board.
struct Square<'a> {
    picture: &'a Picture<'a>,
    size: Size,
    cell: Cell,
    look: Look,
    mark: Option<CellMark>,
    /// What routes write on it, in each lane that they use.
    waypoints: &'a [Waypoint],
}

impl Square<'_> {
    fn subject(&self) -> Subject {
        self.picture.overlay.subject
    }

    fn is_removed(&self) -> bool {
        self.picture.marks.as_ref().is_some_and(|marks| marks.is_removed(self.cell))
    }

    fn is_wall(&self) -> bool {
        self.look == Look::Wall
    }

    fn is_selected(&self) -> bool {
        self.picture.cursor == Some(self.cell) || self.mark.is_some_and(|mark| mark.is_dequeued_now)
    }

    /// The mark, if it is one of those that stand out.
    fn lit(&self) -> Option<CellMark> {
        self.mark.filter(|mark| mark.is_newest && self.subject() == Subject::Frontier)
    }

    /// A wall or a door looks like one whatever has happened to it. An open cell takes its mark's colour.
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
        } else if self.look.is_gate() {
            (theme.door_glyph(), theme.door())
        } else if let Some(mark) = self.lit() {
            (' ', theme.lit(mark.layer))
        } else if let Some(mark) = self.mark {
            (' ', theme.marked(mark.layer))
        } else {
            let is_odd = (self.cell.row() + self.cell.col()) % 2 == 1;
            let is_shaded = self.picture.is_chequered && is_odd;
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
        let anchor = surface.viewport.anchor(self.cell);
        let has_numbers = surface.viewport.shows_numbers();
        let mark = self.mark.filter(|_| match self.subject() {
            Subject::Frontier => has_numbers || self.waypoints.is_empty(),
            Subject::Routes => has_numbers && self.waypoints.is_empty(),
            Subject::Failure => false,
        });
        let mut is_anchor_taken = false;
        for &waypoint in self.waypoints {
            let is_at_anchor = waypoint.point == anchor;
            let is_written = self.waypoint(surface, waypoint, mark.filter(|_| is_at_anchor));
            is_anchor_taken |= is_written && is_at_anchor;
        }
        match mark {
            _ if is_anchor_taken => {}
            Some(mark) => self.mark_label(surface, mark),
            None => self.sign(surface),
        }
    }

    /// Writes a waypoint, and says whether it had anything to write. `mark` stands there too.
    fn waypoint(&self, surface: &mut Surface, waypoint: Waypoint, mark: Option<CellMark>) -> bool {
        let theme = surface.theme;
        let Waypoint { point, number, stair, stay } = waypoint;
        let has_numbers = surface.viewport.shows_numbers();
        let Some(state) = stair.map(|stair| stair.into).or(stay.map(|(_, state)| state)) else {
            let Some(number) = number.filter(|_| has_numbers) else { return false };
            let text = self.route_number(surface, number);
            surface.write(point, &text, theme.lit(number.layer));
            return true;
        };
        // A sign takes the first character, and the number follows if there is room.
        let layer = number.map_or(state.carried, |number| number.layer);
        let own_mark =
            mark.filter(|mark| mark.layer == layer || stay.is_some()).map(|mark| mark.distance);
        let distance = number.map(|number| number.distance).or(own_mark);
        let text = distance.filter(|_| has_numbers).map(|distance| format!(" {distance}"));
        // A later lane has no neighbour that a number could touch.
        let spare = i32::from(point != surface.viewport.anchor(self.cell));
        if let Some(text) =
            text.filter(|text| text.len() as i32 <= self.room_from(surface, point) + spare)
        {
            surface.write(point, &text, theme.lit(layer));
        }
        if let Some(stair) = stair {
            stair_at(surface, self.picture, point, stair);
        } else if let Some((name, _)) = stay {
            surface.put(point, glyphs::stay(self.picture.maze, name), theme.lit(state.carried));
            surface.signs.insert(Sign::Stay(name, state.carried));
        }
        true
    }

    fn route_number(&self, surface: &mut Surface, number: RouteNumber) -> String {
        if number.hides_another {
            surface.signs.insert(Sign::PassedBefore(number.layer));
            format!("{}&", number.distance)
        } else {
            self.number(surface, number.distance, number.layer)
        }
    }

    /// The letter of a tile such as a key. It stands before the number, and over all else.
    fn letter(&self, surface: &mut Surface) {
        let anchor = surface.viewport.anchor(self.cell);
        let x = (anchor.x - 1).max(surface.viewport.corner(self.cell).x);
        letter_at(surface, CharPoint { x, ..anchor }, self.picture.maze, self.cell);
    }

    /// The look of a mark that does not stand out.
    fn mark_style(&self, surface: &Surface, mark: CellMark) -> Style {
        if self.is_wall() {
            surface.theme.on_wall(mark.layer)
        } else if self.look.is_gate() {
            surface.theme.on_door(mark.layer)
        } else {
            surface.theme.marked(mark.layer)
        }
    }

    /// The characters from a point to the right edge of the cell.
    fn room_from(&self, surface: &Surface, point: CharPoint) -> i32 {
        surface.viewport.corner(self.cell).x + i32::from(self.size.width) - point.x
    }

    /// A distance. Where layers share a board, a star says that a stair has been taken.
    fn number(&self, surface: &mut Surface, distance: u32, layer: u16) -> String {
        if self.picture.is_starred(layer) {
            surface.signs.insert(Sign::Star(layer));
            format!("{distance}*")
        } else {
            distance.to_string()
        }
    }

    fn mark_label(&self, surface: &mut Surface, mark: CellMark) {
        let theme = surface.theme;
        let is_lit = self.lit().is_some();
        let text = if surface.viewport.shows_numbers() {
            self.number(surface, mark.distance, mark.layer)
        } else if theme.mono && (is_lit || !self.is_wall()) || is_lit && self.look.is_dark() {
            // Colour says all this, except on a wall.
            if self.picture.is_starred(mark.layer) { "*" } else { "o" }.to_owned()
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
        } else {
            self.mark_style(surface, mark)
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

    /// An end, a wall that is treated specially, or without colour a dot for an open cell.
    fn sign(&self, surface: &mut Surface) {
        let theme = surface.theme;
        let maze = self.picture.maze;
        let anchor = surface.viewport.anchor(self.cell);
        let is_skipped =
            |wall| self.picture.marks.as_ref().is_some_and(|marks| marks.is_skipped(wall));
        if maze.is_goal_cell(self.cell) {
            let may_finish = self.picture.may_finish(self.cell);
            surface.put(anchor, 'G', if may_finish { theme.goal() } else { theme.faint(false) });
        } else if maze.is_start(self.cell)
            && self.picture.has_start()
            && !maze.problem().has_corner_ends()
        {
            surface.put(anchor, 'S', theme.goal());
        } else if !self.waypoints.is_empty() {
            // The line says enough.
        } else if self.is_removed() {
            surface.put(anchor, ' ', theme.lit(1));
            surface.signs.insert(Sign::Removed);
        } else if self.is_wall() && is_skipped(self.cell) {
            surface.put(anchor, '-', theme.noted_wall());
            surface.signs.insert(Sign::Skipped);
        } else if theme.mono && self.look == Look::Floor && self.subject() == Subject::Frontier {
            surface.put(anchor, '.', theme.floor());
        }
    }

    /// The second line of a cell. It gives way to a line that runs down through it.
    fn footnote(&self, surface: &mut Surface) {
        let Some(mark) = self.mark.filter(|_| self.subject() != Subject::Failure) else { return };
        let anchor = surface.viewport.anchor(self.cell);
        let Some(footnote) = mark.footnote else { return };
        let Some(text) = footnote.text(self.picture.maze) else { return };
        let spare = self.room_from(surface, anchor) - text.len() as i32;
        let indent = if !self.waypoints.is_empty() { 1 } else { spare.clamp(-1, 0) };
        let point = CharPoint { x: anchor.x + indent, y: anchor.y + 1 };
        let has_room = self.size.height > 1 && indent <= spare && self.waypoints.len() <= 1;
        if has_room && surface.viewport.shows_numbers() {
            let style = if self.is_selected() {
                surface.theme.selected()
            } else if self.lit().is_some() && !self.look.is_dark() {
                surface.theme.lit(mark.layer)
            } else {
                self.mark_style(surface, mark)
            };
            surface.write(point, &text, style);
            surface.signs.insert(footnote.sign());
        }
    }
}

/// A stair. On a layer's board it has the colour of its other end.
pub(super) fn stair_at(surface: &mut Surface, picture: &Picture, point: CharPoint, stair: Stair) {
    let Stair { special, from, into } = stair;
    let colour = if picture.layer == Some(into.carried) { from.carried } else { into.carried };
    surface.put(point, surface.theme.stair_glyph(), surface.theme.lit(colour));
    surface.signs.insert(Sign::Stair(special, into.carried));
}

/// The letter of a cell, if it has one.
pub(super) fn letter_at(surface: &mut Surface, point: CharPoint, maze: &Maze, cell: Cell) {
    let look = maze.look(cell);
    if let Some((letter, tile)) = look.letter().zip(maze.tile(cell)) {
        surface.put(
            point,
            letter,
            if look.is_gate() { surface.theme.door() } else { surface.theme.key() },
        );
        surface.signs.insert(Sign::Tile(tile));
    }
}
