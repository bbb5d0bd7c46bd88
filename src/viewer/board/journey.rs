//! A board with one route to itself: numbers on the cells that are walked, and arrows on the way on.

use std::collections::{HashMap, HashSet};

use ratatui::layout::Size;
use ratatui::style::Style;

use super::labels::Anchored;
use super::lines::{Piece, RouteLines};
use super::surface::Surface;
use super::track::{Stop, Track};
use super::viewport::CharPoint;
use crate::maze::{Cell, Maze};
use crate::rules::{Direction, Look, Offset};
use crate::story::{Fate, Journey, Label, Says, Stroke};

/// Draws all but the labels, and returns those with the points that they belong to.
pub(super) fn draw(
    surface: &mut Surface,
    maze: &Maze,
    journey: &Journey,
    size: Size,
) -> Vec<Anchored> {
    let track = Track::new(journey, maze, surface.viewport, size);
    let mut painter = Painter { surface, maze, journey, track, size };
    painter.ground();
    painter.lines();
    painter.strides();
    painter.stops();
    painter.obstacle();
    painter.labels()
}

struct Painter<'a, 's> {
    surface: &'a mut Surface<'s>,
    maze: &'a Maze,
    journey: &'a Journey<'a>,
    track: Track,
    size: Size,
}

impl Painter<'_, '_> {
    fn point(&self, stop: Stop) -> CharPoint {
        self.track.point(self.surface.viewport, stop.cell, stop.lane.number)
    }

    /// Chequered, so that cells can be counted.
    fn ground(&mut self) {
        let (theme, viewport) = (self.surface.theme, self.surface.viewport);
        let passed: HashSet<Cell> = self.track.stops.iter().map(|stop| stop.cell).collect();
        for cell in viewport.cells() {
            let is_odd = (cell.row() + cell.col()) % 2 == 1;
            let (glyph, style) = match self.maze.look(cell) {
                Look::Wall => (theme.wall_glyph(), theme.wall()),
                _ if self.journey.turning_cell() == Some(cell) => (' ', theme.contested()),
                Look::Gate(_) if self.journey.is_open(self.maze, cell, passed.contains(&cell)) => {
                    (' ', theme.open_door())
                }
                Look::Gate(_) => (theme.door_glyph(), theme.door()),
                _ if is_odd => (' ', theme.shaded_floor()),
                _ => (' ', theme.floor()),
            };
            self.surface.fill(viewport.corner(cell), self.size, glyph, style);
        }
    }

    /// The way on comes first, so that what is walked lies over it.
    fn lines(&mut self) {
        let mut lines = RouteLines::default();
        lines.has_fine_dots = true;
        let mut jumps = Vec::new();
        for &[from, into] in self.track.stops.array_windows().rev() {
            let is_walked = into.moves < self.journey.walked;
            let stroke = if is_walked { Stroke::Heavy } else { Stroke::Dotted };
            let (start, end) = (self.point(from), self.point(into));
            if into.moves != from.moves + 1 {
                // The route has left the view in between.
            } else if self.is_jump(into.moves) {
                jumps.push([from, into]);
            } else {
                let is_across = from.cell.row() == into.cell.row();
                let piece = Piece::new(stroke, self.journey.colour_of(into.moves));
                // A line runs across first, so from its end it runs up or down first.
                if is_across != into.lane.is_joined_late {
                    lines.join(end, start, piece);
                } else {
                    lines.join(start, end, piece);
                }
            }
        }
        let (maze, viewport) = (self.maze, self.surface.viewport);
        lines.draw(self.surface, |point| maze.is_wall(viewport.cell_under(point)));
        if let Some((end, &last)) = self.stopped_at().zip(self.track.stops.last()) {
            self.dots(self.point(last), end);
        }
        for [from, into] in jumps {
            let (start, end) = (self.point(from), self.point(into));
            if into.moves < self.journey.walked {
                self.stroke(start, end, self.journey.colour_of(into.moves));
            } else {
                self.dots(start, end);
                let last = start.way_to(end).last().unwrap_or(end);
                let arrow = self.surface.theme.pointer_glyph(heading(from.cell, into.cell));
                self.surface.put(last, arrow, self.line_style(last));
            }
        }
    }

    /// Whether a move is anything but a walk along a row or a column.
    fn is_jump(&self, moves: usize) -> bool {
        let (from, into) = (self.journey.states[moves - 1], self.journey.states[moves]);
        from.cell.row() != into.cell.row() && from.cell.col() != into.cell.col()
            || self.maze.special(from, into).is_some_and(|special| special.is_jump)
    }

    /// A jump that is made: one stroke as the crow flies, in halves of characters.
    fn stroke(&mut self, start: CharPoint, end: CharPoint, colour: u16) {
        let in_halves = |point: CharPoint| CharPoint { y: 2 * point.y, ..point };
        let mut halves: HashMap<CharPoint, [bool; 2]> = HashMap::new();
        for half in in_halves(start).way_to(in_halves(end)) {
            let point = CharPoint { y: half.y.div_euclid(2), ..half };
            halves.entry(point).or_default()[half.y.rem_euclid(2) as usize] = true;
        }
        let (theme, slope) = (self.surface.theme, (end.x - start.x) * (end.y - start.y));
        for (point, halves) in halves {
            let style = theme.jump(colour);
            self.surface.put(point, theme.slope_glyph(halves, slope), style);
        }
    }

    /// Dots as the crow flies.
    fn dots(&mut self, start: CharPoint, end: CharPoint) {
        for point in start.way_to(end) {
            self.surface.put(point, self.surface.theme.dot_glyph(), self.line_style(point));
        }
    }

    fn line_style(&self, point: CharPoint) -> Style {
        let (theme, colour) = (self.surface.theme, self.journey.colour);
        if self.surface.is_dark_at(point) { theme.line_on_wall(colour) } else { theme.line(colour) }
    }

    /// Where it is stopped: on the cell that it may not enter, or on which it may not finish. A long
    /// move is stopped as it leaves its cell, so that it does not seem to have arrived.
    fn stopped_at(&self) -> Option<CharPoint> {
        let last = self.track.stop(self.journey.states.len().checked_sub(1)?)?;
        let cell = self.journey.obstacle()?.cell;
        let end = self.point(Stop { cell, ..last });
        let has_left = |&point: &CharPoint| self.surface.viewport.cell_under(point) != last.cell;
        let border = self.point(last).way_to(end).find(has_left);
        Some(border.filter(|_| last.cell.moves_to(cell) > 1).unwrap_or(end))
    }

    fn obstacle(&mut self) {
        let Some((end, &last)) = self.stopped_at().zip(self.track.stops.last()) else { return };
        // Where it may not finish on the cell that it has marked, its number stays.
        if end != self.point(last) || last.moves >= self.journey.walked {
            self.surface.write(
                CharPoint { x: end.x - 1, ..end },
                " ! ",
                self.surface.theme.refused(),
            );
        }
    }

    /// Arrows on the cells that a long move of the way on passes.
    fn strides(&mut self) {
        for &[from, into] in self.track.stops.array_windows() {
            if into.moves != from.moves + 1
                || into.moves < self.journey.walked
                || self.is_jump(into.moves)
            {
                continue;
            }
            let arrow = self.surface.theme.pointer_glyph(heading(from.cell, into.cell));
            for part in Offset::between(from.cell, into.cell).passed() {
                let point = self.point(Stop { cell: from.cell.after(part), ..into });
                self.surface.put(point, arrow, self.line_style(point));
            }
        }
    }

    /// Where lanes are too few, a number covers an arrow, and the stop that matters covers both.
    fn stops(&mut self) {
        let (theme, journey) = (self.surface.theme, self.journey);
        let has_numbers = self.surface.viewport.shows_numbers();
        let mut stops = self.track.stops.clone();
        stops.sort_by_key(|stop| (stop.moves == journey.moves(), stop.moves < journey.walked));
        for stop in stops {
            let point = self.point(stop);
            let is_now = journey.now.is_some() && stop.moves == journey.moves();
            if stop.moves >= journey.walked && !is_now {
                let next = self.next_cell(stop).filter(|&next| next != stop.cell);
                let sign = next.map_or(' ', |next| theme.pointer_glyph(heading(stop.cell, next)));
                self.surface.put(point, sign, self.line_style(point));
                continue;
            }
            let style = if journey.is_fault(stop.moves) {
                theme.alarm()
            } else if is_now && journey.fate == Fate::Arrives {
                theme.selected()
            } else if stop.moves < journey.walked {
                theme.lit(journey.colour_of(stop.moves))
            } else {
                theme.deeply_marked(journey.colour).bold()
            };
            if has_numbers {
                self.number(point, self.maze.distance_after(stop.moves), style);
            } else if stop.moves == journey.moves() {
                self.surface.put(
                    point,
                    if journey.is_fault(stop.moves) { 'X' } else { 'o' },
                    style,
                );
            }
        }
    }

    fn number(&mut self, point: CharPoint, distance: u32, style: Style) {
        let text = distance.to_string();
        let is_roomy = self.track.lanes == 1 && usize::from(self.size.width) >= text.len() + 5;
        let text = if is_roomy { format!(" {text} ") } else { text };
        let x = point.x - (text.len() as i32 - 1) / 2;
        self.surface.write(CharPoint { x, ..point }, &text, style);
    }

    /// Where it goes from a stop, or tries to.
    fn next_cell(&self, stop: Stop) -> Option<Cell> {
        let denied = self.journey.obstacle().filter(|obstacle| obstacle.denied.is_some());
        let next = self.journey.states.get(stop.moves + 1).map(|state| state.cell);
        next.or(denied.map(|obstacle| obstacle.cell))
    }

    fn labels(&self) -> Vec<Anchored> {
        let viewport = self.surface.viewport;
        let cells: Vec<Cell> = viewport.cells().collect();
        let in_view = self.track.stops.iter().filter(|stop| viewport.contains(stop.cell));
        let stops: Vec<usize> = in_view.map(|stop| stop.moves).collect();
        let labels = self.journey.labels(self.maze, &cells, &stops);
        labels.into_iter().map(|label| Anchored { label, point: self.anchor(label) }).collect()
    }

    fn anchor(&self, label: Label) -> CharPoint {
        let stop = |moves| self.track.stop(moves).map(|stop| self.point(stop));
        let own = match (label.says, label.moves) {
            (Says::Stuck(_), _) => self.stopped_at(),
            (_, Some(moves)) if label.is_of_jump() => {
                stop(moves - 1).zip(stop(moves)).map(|(start, end)| start.half_way_to(end))
            }
            (_, Some(moves)) => stop(moves),
            (Says::Start(_), None) => stop(0),
            (_, None) => {
                let last = self.track.stops.iter().rfind(|stop| stop.cell == label.cell);
                last.map(|&stop| self.point(stop))
            }
        };
        own.unwrap_or_else(|| self.surface.viewport.middle(label.cell))
    }
}

/// The direction that comes nearest to a move.
fn heading(from: Cell, to: Cell) -> Direction {
    let is_upright = from.row().abs_diff(to.row()) > from.col().abs_diff(to.col());
    match is_upright {
        true if to.row() > from.row() => Direction::Down,
        true => Direction::Up,
        false if to.col() > from.col() => Direction::Right,
        false => Direction::Left,
    }
}
