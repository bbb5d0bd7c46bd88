//! A board zoomed out so far that a character stands for two cells or more.
//!
//! Each patch shows one of its cells, so walls keep their share of the picture and the cost
//! follows the screen, not the maze. What is thin and must not be missed, a frontier or a route,
//! is then drawn on top. Marks take two shades in turn by distance, which shows the wave.

use ratatui::style::Style;

use super::lines::RouteLines;
use super::path::Path;
use super::surface::Surface;
use super::viewport::CharPoint;
use super::zoom::Ratio;
use super::{cells, crosses};
use crate::maze::{Cell, Maze};
use crate::story::{
    DrawnAs, Journey, Overlay, Picture, Role, Route, RouteSign, Sign, Subject, stairs,
};
use crate::viewer::draw::Theme;

/// With more cells in view than these, letters would cover the board.
const MOST_LETTERED_CELLS: usize = 2500;

/// The most searchers of a frontier that are drawn; a longer one is thinned evenly.
const MOST_SEARCHERS: usize = 40_000;

/// What half a character shows. Where one look must do for both halves, the later wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum HalfCharacter {
    Wall,
    Floor,
    Marked { layer: u16, is_deep: bool },
    Lit(u16),
    Selected,
}

struct Patches {
    width: usize,
    /// Row by row. The maze may end halfway down the last row of characters.
    all: Vec<HalfCharacter>,
}

pub(super) fn draw(surface: &mut Surface, picture: &Picture, ratio: Ratio) {
    let theme = surface.theme;
    let viewport = surface.viewport;
    let mut patches = Patches::sample(surface, picture, ratio);
    patches.light_frontier(surface, picture);
    // A route and a frontier would look alike here, so only one of them is drawn.
    let shows_routes = picture.overlay.subject != Subject::Frontier;
    let paths = if shows_routes { Path::all(picture, viewport) } else { Vec::new() };
    if theme.has_half_blocks() {
        patches.light_routes(surface, picture, &paths);
    }
    if let Some(cell) = picture.cursor {
        patches.set(surface, cell, HalfCharacter::Selected);
    }
    patches.draw(surface);
    if !theme.has_half_blocks() {
        let is_wall = |point| patches.shared_by(point) == Some(HalfCharacter::Wall);
        let is_dense = paths.iter().any(|path| patches.is_flooded_by(surface, path));
        let mut lines = RouteLines::of(surface, picture, &paths);
        lines.remove(|point| is_dense && is_wall(point));
        lines.draw(surface, is_wall);
    }
    for route in &picture.overlay.routes {
        for stair in stairs(picture.maze, &route.states) {
            let is_here = picture.shows(stair.from) || picture.shows(stair.into);
            if is_here && viewport.contains(stair.into.cell) {
                cells::stair_at(surface, picture, viewport.anchor(stair.into.cell), stair);
            }
        }
    }
    landmarks(surface, picture);
    for cross in picture.crosses() {
        crosses::at(surface, cross, viewport.anchor(cross.into.cell));
    }
}

/// A journey, as two routes in one colour.
pub(super) fn draw_journey(surface: &mut Surface, maze: &Maze, journey: &Journey, ratio: Ratio) {
    let shown = journey.shown();
    let walked = journey.walked.min(shown.len());
    let way_on = Route::new(Role::Lost, &shown[walked.saturating_sub(1)..]);
    let routes = vec![way_on, Route::new(Role::TurnedAway, &shown[..walked])];
    let theme = surface.theme;
    surface.theme = theme.all_in(journey.colour);
    draw(surface, &Picture::of_maze(maze, Overlay::of_routes(routes)), ratio);
    surface.theme = theme;
}

/// The ends, and the tiles with letters unless they would hide the search.
fn landmarks(surface: &mut Surface, picture: &Picture) {
    let (theme, viewport, maze) = (surface.theme, surface.viewport, picture.maze);
    let problem = maze.problem();
    if !problem.has_only_walls() && viewport.rows * viewport.cols <= MOST_LETTERED_CELLS {
        for cell in viewport.cells() {
            cells::letter_at(surface, viewport.anchor(cell), maze, cell);
        }
    }
    let starts =
        if problem.has_corner_ends() || !picture.has_start() { Vec::new() } else { maze.starts() };
    for (ends, letter) in [(starts, 'S'), (maze.goals(), 'G')] {
        for end in ends.into_iter().filter(|&end| viewport.contains(end)) {
            // A letter would hide two patches, so it stands beside the board where it can.
            if !(problem.has_corner_ends() && surface.put_at_corner(letter, theme.strong())) {
                surface.put(viewport.anchor(end), letter, theme.floor().bold());
            }
        }
    }
}

/// The cell that stands for the patch with this number, of `all` cells in a row. Its place in the
/// patch keeps changing, so that a maze with a regular pattern does not come out blank.
fn sampled(ratio: Ratio, patch: i32, all: usize) -> usize {
    let first = ratio.first_cell(patch) as usize;
    let end = (ratio.first_cell(patch + 1) as usize).min(all);
    let patch = patch as usize;
    first + (patch * (patch + 1) / 2) % end.saturating_sub(first).max(1)
}

impl Patches {
    fn sample(surface: &mut Surface, picture: &Picture, ratio: Ratio) -> Self {
        let viewport = surface.viewport;
        let (width, height) =
            (viewport.size().width.into(), ratio.patch_of(viewport.rows as i32 - 1) + 1);
        let ring = picture.marks.as_ref().map_or(1, |marks| marks.ring());
        let shows_wave = picture.overlay.subject != Subject::Failure;
        // ASCII has only clumsy signs for half a wall. They are kept for a maze that is drawn exactly.
        let is_coarse = surface.theme.ascii && viewport.zoom.skips_cells();
        let mut all = Vec::new();
        for y in 0..height {
            let y = if is_coarse { y - y % 2 } else { y };
            let row = viewport.origin.row() + sampled(ratio, y, viewport.rows);
            for x in 0..width {
                let cell = Cell::new(row, viewport.origin.col() + sampled(ratio, x, viewport.cols));
                all.push(match picture.marks.as_ref().and_then(|marks| marks.at(cell)) {
                    _ if picture.maze.is_wall(cell) => HalfCharacter::Wall,
                    Some(_) if surface.theme.mono && !shows_wave => HalfCharacter::Floor,
                    Some(mark) => HalfCharacter::Marked {
                        layer: mark.layer,
                        is_deep: shows_wave && mark.distance / ring % 2 == 1,
                    },
                    None => HalfCharacter::Floor,
                });
            }
        }
        for &patch in &all {
            match patch {
                HalfCharacter::Wall => surface.signs.insert(Sign::WallPatch),
                HalfCharacter::Marked { layer, .. } if shows_wave => {
                    surface.signs.insert(Sign::Wave(layer))
                }
                _ => continue,
            };
        }
        Self { width: width as usize, all }
    }

    fn light_frontier(&mut self, surface: &mut Surface, picture: &Picture) {
        let Some(marks) =
            picture.marks.as_ref().filter(|_| picture.overlay.subject == Subject::Frontier)
        else {
            return;
        };
        let frontier = marks.frontier();
        for searcher in frontier.iter().step_by(frontier.len().div_ceil(MOST_SEARCHERS).max(1)) {
            let state = searcher.state;
            if picture.shows(state)
                && !picture.maze.is_wall(state.cell)
                && self.set(surface, state.cell, HalfCharacter::Lit(state.carried))
            {
                surface.signs.insert(Sign::NewestPatch(state.carried));
            }
        }
    }

    /// A route is a row of lit patches, with every other one pale if nobody has walked it.
    fn light_routes(&mut self, surface: &mut Surface, picture: &Picture, paths: &[Path]) {
        for path @ Path { route, stops } in paths {
            let spares_walls = self.is_flooded_by(surface, path);
            let mut is_in_view = false;
            for state in stops.iter().map(|stop| stop.state).filter(|&state| picture.shows(state)) {
                let Some(index) = self.index(surface, state.cell) else { continue };
                let is_pale = route.role.is_untravelled()
                    && (index % self.width + index / self.width) % 2 == 1;
                if !(spares_walls && self.all[index] == HalfCharacter::Wall) {
                    let layer = state.carried;
                    self.all[index] = if is_pale {
                        HalfCharacter::Marked { layer, is_deep: true }
                    } else {
                        HalfCharacter::Lit(layer)
                    };
                }
                is_in_view = true;
            }
            if is_in_view {
                surface.signs.extend(Sign::of_route(RouteSign::of(
                    route,
                    picture.maze,
                    DrawnAs::Patches,
                )));
            }
        }
    }

    /// Whether a route winds through so many patches that, drawn over all, it would hide the maze.
    fn is_flooded_by(&self, surface: &Surface, path: &Path) -> bool {
        let mut is_passed = vec![false; self.all.len()];
        for index in path.stops.iter().filter_map(|stop| self.index(surface, stop.state.cell)) {
            is_passed[index] = true;
        }
        4 * is_passed.into_iter().filter(|&is_passed| is_passed).count() > self.all.len()
    }

    /// The patch that holds a cell, if that is in view.
    fn index(&self, surface: &Surface, cell: Cell) -> Option<usize> {
        let viewport = surface.viewport;
        let CharPoint { x, y } = viewport.contains(cell).then(|| viewport.corner(cell))?;
        Some(y as usize * self.width + x as usize)
    }

    /// Changes the patch that holds a cell, and says whether that is in view.
    fn set(&mut self, surface: &Surface, cell: Cell, patch: HalfCharacter) -> bool {
        let index = self.index(surface, cell);
        if let Some(index) = index {
            self.all[index] = patch;
        }
        index.is_some()
    }

    /// The upper and the lower half of a character.
    fn halves(&self, CharPoint { x, y }: CharPoint) -> [Option<HalfCharacter>; 2] {
        [2 * y, 2 * y + 1]
            .map(|y| self.all.get(usize::try_from(y * self.width as i32 + x).ok()?).copied())
    }

    /// The one look of a character that cannot have two.
    fn shared_by(&self, point: CharPoint) -> Option<HalfCharacter> {
        let [upper, lower] = self.halves(point);
        upper.max(lower)
    }

    fn draw(&self, surface: &mut Surface) {
        let theme = surface.theme;
        let size = surface.viewport.size();
        for y in 0..size.height.into() {
            for x in 0..size.width.into() {
                let point = CharPoint { x, y };
                let [Some(upper), lower] = self.halves(point) else { continue };
                let (glyph, style) = if theme.has_half_blocks() {
                    theme.halves(upper.style(theme), lower.map(|lower| lower.style(theme)))
                } else {
                    one_look(theme, upper, lower.unwrap_or(upper))
                };
                surface.put(point, glyph, style);
            }
        }
    }
}

/// Two patches in one colour or none. The character's shape says which half is a wall.
fn one_look(theme: Theme, upper: HalfCharacter, lower: HalfCharacter) -> (char, Style) {
    let patch = upper.max(lower);
    let glyph = match patch {
        HalfCharacter::Selected => '@',
        HalfCharacter::Lit(_) if theme.mono => return ('o', theme.strong()),
        HalfCharacter::Wall => theme.solid_wall_glyph(),
        _ if upper == HalfCharacter::Wall || lower == HalfCharacter::Wall => {
            theme.half_wall_glyph(upper == HalfCharacter::Wall)
        }
        HalfCharacter::Marked { is_deep, .. } if theme.mono => {
            if is_deep {
                ':'
            } else {
                '.'
            }
        }
        _ => ' ',
    };
    (glyph, patch.style(theme))
}

impl HalfCharacter {
    fn style(self, theme: Theme) -> Style {
        match self {
            Self::Wall => theme.wall(),
            Self::Floor => theme.floor(),
            Self::Marked { layer, is_deep: false } => theme.marked(layer),
            Self::Marked { layer, is_deep: true } => theme.deeply_marked(layer),
            Self::Lit(layer) => theme.lit(layer),
            Self::Selected => theme.selected(),
        }
    }
}
