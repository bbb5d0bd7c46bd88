//! Routes as lines, and the stairs between floors.

use std::collections::{HashMap, HashSet};

use super::board::FigureBoard;
use super::canvas::Canvas;
use super::grid::Grid;
use super::stops;
use crate::export::drawing::{Colour, Drawing, Pen, Point, colour};
use crate::maze::Special;
use crate::maze::{Cell, Maze, State};
use crate::rules::MoveName;
use crate::story::{DrawnAs, Route, RouteSign, Sign, Stroke, Subject};

/// Smaller cells have no room for routes side by side.
const LEAST_WITH_LANES: f32 = 14.0;
/// More stairs of one step than these would hide the floors.
const MOST_ARRIVALS: usize = 6;

/// A part of a route that is drawn in one way.
struct Stretch {
    stroke: Stroke,
    layer: u16,
    /// The name of its move, if it is a jump.
    jump: Option<MoveName>,
    points: Vec<Point>,
}

/// The width of a heavy line on a board.
pub(super) fn width(grid: &Grid) -> f32 {
    (0.115 * grid.unit()).clamp(2.8, 8.0)
}

pub(super) fn draw(canvas: &mut Canvas, board: &FigureBoard, grid: &Grid) {
    let lanes = Lanes::new(board, grid);
    let routes = board.picture.overlay.routes_in_order();
    for (index, route) in routes.iter().enumerate() {
        // Where routes begin alike, only the one that matters most is drawn.
        let shared = routes[index + 1..].iter().map(|other| shared_moves(route, other)).max();
        let stretches = stretches(board, grid, route, shared.unwrap_or(0), &lanes);
        if stretches.is_empty() {
            continue;
        }
        // All rims go first, so that none cuts into the stretch before it.
        for Stretch { stroke, points, .. } in &stretches {
            rim(&mut canvas.drawing, points, *stroke, width(grid));
        }
        for Stretch { stroke, layer, jump, points } in &stretches {
            let hues = board.hues(*layer);
            line(&mut canvas.drawing, points, *stroke, width(grid), hues.strong);
            if let Some(name) = *jump {
                canvas.uses(Sign::Jump(name, *layer));
            }
        }
        let is_all_jumps = stretches.iter().all(|stretch| stretch.stroke == Stroke::Dashed);
        let layer = layer_in_legend(board.maze(), route);
        let sign = RouteSign::of(route, board.maze(), DrawnAs::Line);
        canvas.signs.extend(Sign::of_route(RouteSign { is_all_jumps, layer, ..sign }));
    }
    for cross in board.picture.crosses().filter(|cross| cross.from != cross.into.cell) {
        let stub =
            [grid.centre(cross.from), stops::place_of_cross(grid, cross.from, cross.into.cell)];
        let is_jump = cross.from.moves_to(cross.into.cell) > 1;
        if is_jump && routes.iter().any(|route| route.role.is_untravelled()) {
            // The dots of the way on show it.
            continue;
        }
        let stroke = if is_jump { Stroke::Dashed } else { Stroke::Heavy };
        let width = if cross.is_fatal() { width(grid) } else { width(grid) / 2.0 };
        line(&mut canvas.drawing, &stub, stroke, width, board.hues(cross.into.carried).strong);
    }
}

/// A route has the colour of its searcher. Dots have no searcher, and may never be in that layer, so
/// they have the colour that they begin in.
fn layer_in_legend(maze: &Maze, route: &Route) -> u16 {
    let first_move = steps(maze, route).find(|step| step.from.cell != step.into.cell);
    match first_move {
        Some(step) if Stroke::of(route.role) == Stroke::Dotted => step.layer(),
        _ => route.layer(maze),
    }
}

/// How many of its first moves a route has in common with another.
fn shared_moves(route: &Route, other: &Route) -> usize {
    let alike = route.states.iter().zip(other.states.iter()).take_while(|(own, its)| own == its);
    alike.count().saturating_sub(1)
}

/// The line of a route on one board, from after so many moves.
fn stretches(
    board: &FigureBoard,
    grid: &Grid,
    route: &Route,
    after: usize,
    lanes: &Lanes,
) -> Vec<Stretch> {
    let mut stretches: Vec<Stretch> = Vec::new();
    let mut is_joined = false;
    for step in steps(board.maze(), route).skip(after) {
        let RouteMove { from, into, special, depth } = step;
        let is_here = if grid.is_floor() {
            board.picture.shows(from) && board.picture.shows(into)
        } else {
            board.picture.has_line(from, into)
        };
        if !is_here || !grid.contains(from.cell) || !grid.contains(into.cell) {
            is_joined = false;
            continue;
        }
        let stroke = Stroke::of_move(route.role, special);
        let jump = special.filter(|_| stroke == Stroke::Dashed).map(|special| special.name);
        let layer = if stroke == Stroke::Dashed {
            into.carried
        } else {
            board.picture.layer.unwrap_or(step.layer())
        };
        let [start, end] = [from, into].map(|state| grid.centre(state.cell) + lanes.offset(depth));
        match stretches.last_mut().filter(|_| is_joined) {
            Some(last) if (last.stroke, last.layer) == (stroke, layer) => {
                extend(&mut last.points, start);
                extend(&mut last.points, end);
            }
            // On a board that is drawn in patches, most moves lead nowhere.
            _ if start == end => continue,
            _ => stretches.push(Stretch { stroke, layer, jump, points: vec![start, end] }),
        }
        is_joined = true;
    }
    stretches
}

/// Adds a point to a line. One that goes straight on takes the place of the last.
pub(super) fn extend(points: &mut Vec<Point>, point: Point) {
    if let [.., before, last] = points[..] {
        let detour = before.distance_to(last) + last.distance_to(point) - before.distance_to(point);
        if detour < 0.001 {
            points.pop();
        }
    }
    points.push(point);
}

/// One move of a route.
struct RouteMove {
    from: State,
    into: State,
    special: Option<Special>,
    /// The stairs that the route has taken before it.
    depth: usize,
}

impl RouteMove {
    /// A key is taken at the end of a move. A break or a jump is spent as it begins.
    fn layer(&self) -> u16 {
        if self.special.is_some_and(|special| special.is_taking) {
            self.from.carried
        } else {
            self.into.carried
        }
    }
}

fn steps(maze: &Maze, route: &Route) -> impl Iterator<Item = RouteMove> {
    let all = route.walked.iter().chain(route.states.iter());
    let mut depth = 0;
    let step = move |(&from, &into)| {
        let step = RouteMove { from, into, special: maze.special(from, into), depth };
        depth += usize::from(step.special.is_some_and(|special| special.is_stair));
        step
    };
    all.clone().zip(all.skip(1)).map(step).skip(route.walked.len())
}

/// Where routes of several layers run along one corridor, each depth gets a lane of its own.
struct Lanes {
    deepest: usize,
    spacing: f32,
}

impl Lanes {
    fn new(board: &FigureBoard, grid: &Grid) -> Self {
        let mut lanes = Self { deepest: 0, spacing: 0.0 };
        if board.picture.layer.is_some() || grid.unit() < LEAST_WITH_LANES {
            return lanes;
        }
        let mut depths: HashMap<[Cell; 2], usize> = HashMap::new();
        let mut is_shared = false;
        for route in &board.picture.overlay.routes {
            for RouteMove { from, into, depth, .. } in steps(board.maze(), route) {
                let border = [from.cell.min(into.cell), from.cell.max(into.cell)];
                is_shared |= *depths.entry(border).or_insert(depth) != depth;
                lanes.deepest = lanes.deepest.max(depth);
            }
        }
        if is_shared {
            lanes.spacing = grid.unit() * (0.6 / lanes.deepest as f32).min(0.24);
        }
        lanes
    }

    fn offset(&self, depth: usize) -> Point {
        Point::new(1.0, 1.0) * self.spacing * (depth as f32 - self.deepest as f32 / 2.0)
    }
}

/// Draws each change of layer as an arrow from one floor to another.
pub(super) fn draw_stairs(canvas: &mut Canvas, floors: &[(&FigureBoard, Grid)]) {
    let Some(&(board, grid)) = floors.first() else { return };
    let mut stairs: Vec<([State; 2], Stroke)> = Vec::new();
    let arrivals: Vec<_> = floors.iter().flat_map(|(board, _)| &board.arrivals).collect();
    if board.picture.overlay.subject == Subject::Frontier && arrivals.len() <= MOST_ARRIVALS {
        stairs.extend(arrivals.into_iter().map(|&states| (states, Stroke::Thin)));
    }
    // Every floor has the same routes.
    for route in board.picture.overlay.routes_in_order() {
        let changes =
            route.states.array_windows().filter(|[from, into]| from.carried != into.carried);
        stairs.extend(changes.map(|&states| (states, Stroke::of(route.role))));
    }
    let place = |state: State| {
        let (_, grid) = floors.iter().find(|(board, _)| board.picture.shows(state))?;
        Some(grid.centre(state.cell))
    };
    // By day and night every move is a stair, and a long route takes the same one again and again.
    let mut drawn = HashSet::new();
    for ([from, into], stroke) in stairs.into_iter().rev() {
        let (Some(top), Some(foot)) = (place(from), place(into)) else { continue };
        let coarse = [top.x, top.y, foot.x, foot.y].map(|place| (place / 6.0) as i32);
        if drawn.insert(coarse) {
            let (hues, special) = (board.hues(into.carried), board.maze().special(from, into));
            let tip = foot.toward(top, stops::radius(&grid));
            stair(&mut canvas.drawing, [top, tip], stroke, width(&grid), hues.strong);
            canvas.uses(Sign::FloorStair(
                special
                    .filter(|_| board.maze().problem().clock().is_none())
                    .map(|special| special.name),
                into.carried,
            ));
        }
    }
}

/// An arrow, which is dotted if nobody has gone that way.
pub(super) fn stair(
    drawing: &mut Drawing,
    [top, tip]: [Point; 2],
    stroke: Stroke,
    width: f32,
    colour: Colour,
) {
    let (stroke, width) = match stroke {
        Stroke::Dotted => (stroke, width),
        Stroke::Thin => (Stroke::Dashed, 0.55 * width),
        _ => (Stroke::Dashed, 0.85 * width),
    };
    let base = tip.toward(top, 4.0 + 2.0 * width);
    rim(drawing, &[top, base], stroke, width);
    line(drawing, &[top, base], stroke, width, colour);
    let along = (tip - base) * 0.55;
    let across = along.turned();
    drawing.areas(vec![vec![tip, base + across, base - across]], colour);
}

/// The white edge of a line, by which it shows on a wall.
pub(super) fn rim(drawing: &mut Drawing, points: &[Point], stroke: Stroke, width: f32) {
    if stroke != Stroke::Dotted {
        let pen = pen(stroke, width, colour::WHITE);
        drawing.lines(vec![points.to_vec()], Pen { width: pen.width + 0.45 * width, ..pen });
    }
}

/// `width` is that of a heavy line.
pub(crate) fn line(
    drawing: &mut Drawing,
    points: &[Point],
    stroke: Stroke,
    width: f32,
    colour: Colour,
) {
    if stroke == Stroke::Dotted {
        for dot in dots(points, 2.2 * width) {
            drawing.disc(dot, 0.62 * width, colour, Some(Pen::solid(colour::WHITE, 0.2 * width)));
        }
        return;
    }
    drawing.lines(vec![points.to_vec()], pen(stroke, width, colour));
    if stroke == Stroke::Double {
        drawing.lines(vec![points.to_vec()], Pen::solid(colour::WHITE, 0.55 * width));
    }
}

fn pen(stroke: Stroke, width: f32, colour: Colour) -> Pen {
    match stroke {
        Stroke::Thin => Pen::solid(colour, 0.6 * width),
        Stroke::Double => Pen::solid(colour, 1.7 * width),
        Stroke::Dashed => Pen { colour, width: 0.85 * width, dash: Some(1.7 * width) },
        Stroke::Heavy | Stroke::Dotted => Pen::solid(colour, width),
    }
}

/// Points about so far apart along a line, with one on each corner. Dots are shapes of their own,
/// since not every program imports a dotted line.
fn dots(points: &[Point], spacing: f32) -> Vec<Point> {
    let mut dots: Vec<Point> = points.first().copied().into_iter().collect();
    for &[start, end] in points.array_windows() {
        let count = (start.distance_to(end) / spacing).round().max(1.0);
        for index in 1..=count as usize {
            let dot = start + (end - start) * (index as f32 / count);
            if dots.last().is_none_or(|last| last.distance_to(dot) > 0.6 * spacing) {
                dots.push(dot);
            }
        }
    }
    dots
}
