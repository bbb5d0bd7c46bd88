//! The mazes that a program is tried on. Random mazes rarely catch a mistake, so these are aimed.

use std::collections::HashMap;
use std::time::Duration;

use super::{Limits, Stage};
use crate::hunt::{self, Dice, MazeSpec, Style, Target};
use crate::maze::{Cell, Direction, Entry, Maze, Order, Puzzle};
use crate::search::Strategy;
use crate::solver;

/// The problem that a program was written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    /// Baekjoon 2206.
    OneBreak,
    /// Baekjoon 14442.
    ManyBreaks,
}

impl Problem {
    pub fn limits(self) -> Limits {
        Limits {
            time: Duration::from_secs(2),
            megabytes: if self == Self::OneBreak { 192 } else { 512 },
        }
    }

    /// A maze as this problem's judge gives it.
    pub fn input(self, maze: &Maze) -> String {
        if self == Self::OneBreak {
            crate::maze::Problem::ONE_BREAK
        } else {
            crate::maze::Problem::WALLS
        }
        .input(maze)
    }

    /// This many breaks, if the problem has a K.
    fn breaks(self, breaks: usize) -> u32 {
        if self == Self::OneBreak { 1 } else { breaks.clamp(1, 10) as u32 }
    }

    /// A small random maze. More breaks get more walls, or they would not matter.
    pub(super) fn small_maze(self, dice: &mut Dice) -> Maze {
        let most = if dice.chance(80) { 3 } else { 10 };
        let (breaks, long) = (self.breaks(dice.between(1, most)), dice.between(3, 9));
        let (rows, cols) = (dice.between(2, 7), long + breaks as usize / 2);
        let style = if dice.chance(15) {
            Style::Corridors
        } else {
            Style::Scattered(dice.between(25, 50) + 4 * breaks as usize)
        };
        let maze = hunt::generate(style, rows, cols, breaks, dice);
        if dice.chance(50) { maze.transposed() } else { maze }
    }
}

/// The stages of a check, cheapest first.
pub(super) const STAGES: [Stage; 5] =
    [Stage::Edges, Stage::Counterexamples, Stage::Detours, Stage::Sizes, Stage::FullSize];

pub(super) fn mazes(stage: Stage, problem: Problem, seed: u64) -> Vec<Maze> {
    let dice = &mut Dice::new(seed.wrapping_mul(8).wrapping_add(stage as u64));
    let mut mazes = match stage {
        Stage::Edges => edges(problem),
        Stage::Counterexamples => counterexamples(problem, dice),
        Stage::Detours => detours(problem, dice),
        Stage::Sizes => sizes(problem, dice),
        Stage::FullSize => full_size(problem, dice),
        Stage::Yours | Stage::Shrinking | Stage::Diagnosing => Vec::new(),
    };
    let mut seen = std::collections::HashSet::new();
    mazes.retain(|maze| seen.insert(maze.clone()));
    mazes
}

fn both_ways(mazes: impl IntoIterator<Item = Maze>) -> Vec<Maze> {
    mazes.into_iter().flat_map(|maze| [maze.transposed(), maze].into_iter().rev()).collect()
}

fn edges(problem: Problem) -> Vec<Maze> {
    let mut library: Vec<Maze> = Entry::library_of(Puzzle::Walls)
        .into_iter()
        .map(|entry| entry.case.maze)
        .filter(|maze| maze.area() > 1)
        .collect();
    library.sort_by_key(Maze::area);
    library.iter_mut().for_each(|maze| maze.set_allowance(problem.breaks(maze.breaks() as usize)));
    let row = |walls: usize, breaks| {
        Maze::from_fn(1, walls + 2, |_| true).with_breaks(problem.breaks(breaks))
    };
    let rows = [(0, 1), (1, 1), (2, 1), (2, 2), (3, 2), (1, 3), (10, 10), (11, 10)]
        .map(|(walls, breaks)| row(walls, breaks));
    let open =
        [(1, 1), (2, 2), (2, 5), (1, 6)].map(|(rows, cols)| Maze::from_fn(rows, cols, |_| false));
    let walled = [(2, 2), (2, 3), (3, 3)].map(|(rows, cols)| Maze::from_fn(rows, cols, |_| true));
    let one_cell = Maze::from_fn(1, 1, |_| false).with_breaks(problem.breaks(10));
    let blocked = ["DDDRRRUUURRRDDD", "DDDDDDDDDRRRRRRUUULLLUUURRRRRRDDDDDD"]
        .into_iter()
        .flat_map(blocked_corridors);
    both_ways(
        library.into_iter().chain(rows).chain(open).chain(walled).chain([one_cell]).chain(blocked),
    )
}

/// A corridor that makes these moves between thick walls, with one cell of it blocked in turn. So
/// the break is needed early and late, in each direction, and in each corner.
fn blocked_corridors(moves: &str) -> Vec<Maze> {
    let directions = moves.chars().filter_map(|letter| {
        Direction::ALL.into_iter().find(|direction| direction.letter() == letter)
    });
    let corridor: Vec<Cell> = directions
        .scan(Cell::default(), |cell, direction| {
            *cell = cell.toward(direction);
            Some(*cell)
        })
        .collect();
    let Some((goal, inner)) = corridor.split_last() else { return Vec::new() };
    let blocked = |&wall: &Cell| {
        Maze::from_fn(goal.row() + 1, goal.col() + 1, |cell| {
            cell == wall || !corridor.contains(&cell)
        })
    };
    // Of a long corridor, only every third cell: there its corners are.
    let stride = if inner.len() > 20 { 3 } else { 1 };
    inner.iter().skip(stride - 1).step_by(stride).map(blocked).collect()
}

/// A small counterexample to each wrong strategy in each order.
fn counterexamples(problem: Problem, dice: &mut Dice) -> Vec<Maze> {
    const SIZES: [(usize, usize); 6] = [(3, 6), (6, 3), (4, 5), (5, 4), (2, 9), (9, 2)];
    let foes = Order::all().flat_map(|order| {
        Strategy::wrong_for(Puzzle::Walls)
            .into_iter()
            .map(move |strategy| Target { strategy, order: Some(order) })
    });
    let mazes = foes.filter_map(|target| {
        let (rows, cols) = SIZES[dice.below(SIZES.len())];
        let breaks =
            problem.breaks(dice.between(1 + usize::from(target.strategy == Strategy::Pruned), 2));
        hunt::defeat(
            MazeSpec {
                problem: crate::maze::Problem::WALLS,
                rows,
                cols,
                allowance: breaks,
                seed: dice.seed(),
            },
            target,
            20_000,
        )
        .ok()
    });
    mazes.collect()
}

/// What a maze demands of a search.
#[derive(PartialEq, Eq, Hash)]
enum Demand {
    /// There is no route, but one more break would make one.
    OneBreakShort,
    Route {
        goes_up: bool,
        goes_left: bool,
        /// How it enters and leaves its last wall, and whether that is early or late.
        last_break: Option<(Option<Direction>, Option<Direction>, bool)>,
        uses_all_breaks: bool,
    },
}

/// Whether the shortest route steps away from the goal. Few random mazes are like that, and they
/// expose far more mistakes than the rest.
pub(super) fn must_detour(maze: &Maze) -> bool {
    solver::answer(maze).is_some_and(|cells| cells as usize >= maze.rows() + maze.cols())
}

/// A few mazes for each demand that turns up, many detours and some random ones, smallest first.
fn detours(problem: Problem, dice: &mut Dice) -> Vec<Maze> {
    let mut pool: Vec<Maze> = (0..12_000).map(|_| problem.small_maze(dice)).collect();
    let mut others = pool.split_off(pool.len() - 80);
    others.extend(pool.iter().filter(|maze| must_detour(maze)).take(200).cloned());
    pool.sort_by_key(Maze::area);
    let mut counts = HashMap::new();
    pool.retain(|maze| {
        demand(maze).is_some_and(|demand| {
            let most = if demand == Demand::OneBreakShort { 16 } else { 5 };
            *counts.entry(demand).and_modify(|count| *count += 1).or_insert(1) <= most
        })
    });
    pool.extend(others);
    pool.sort_by_key(Maze::area);
    pool
}

/// `None` unless there is just one shortest route, so that a search cannot get round the demand.
fn demand(maze: &Maze) -> Option<Demand> {
    let Some(answer) = solver::answer(maze) else {
        return solver::answer(&maze.clone().with_breaks(maze.breaks() + 1))
            .map(|_| Demand::OneBreakShort);
    };
    let route = solver::route(maze, Order::default(), answer)?;
    if route != solver::route(maze, Order::all().last()?, answer)? {
        return None;
    }
    let moves: Vec<_> =
        route.windows(2).map(|pair| pair[0].cell.direction_to(pair[1].cell)).collect();
    let wall = route.iter().rposition(|state| maze.is_wall(state.cell));
    Some(Demand::Route {
        goes_up: moves.contains(&Some(Direction::Up)),
        goes_left: moves.contains(&Some(Direction::Left)),
        last_break: wall.map(|at| (moves[at - 1], moves[at], 2 * at > route.len())),
        uses_all_breaks: route.last()?.breaks() == maze.breaks(),
    })
}

/// Sides of two, three and four digits, tall and wide.
fn sizes(problem: Problem, dice: &mut Dice) -> Vec<Maze> {
    let shapes = [
        (Style::Scattered(25), 10, 10, 2),
        (Style::Corridors, 3, 12, 1),
        (Style::Corridors, 13, 21, 3),
        (Style::Scattered(60), 12, 15, 10),
        (Style::Snake, 19, 19, 1),
        (Style::Scattered(0), 1, 100, 1),
        (Style::Corridors, 11, 105, 2),
        (Style::Scattered(0), 1, 1000, 5),
        (Style::Corridors, 3, 1000, 1),
        (Style::Corridors, 51, 51, 7),
        (Style::Scattered(30), 100, 100, 4),
        (Style::Snake, 103, 101, 1),
    ];
    let mut mazes = both_ways(shapes.map(|(style, rows, cols, breaks)| {
        hunt::generate(style, rows, cols, problem.breaks(breaks), dice)
    }));
    let spec = MazeSpec {
        problem: crate::maze::Problem::WALLS,
        rows: 120,
        cols: 110,
        allowance: 1,
        seed: dice.seed(),
    };
    mazes.extend(hunt::defeat(spec, Target { strategy: Strategy::Single, order: None }, 200_000));
    mazes
}

/// For time, memory, recursion depth, overflow and made-up infinities.
fn full_size(problem: Problem, dice: &mut Dice) -> Vec<Maze> {
    const SIDE: usize = 1000;
    let mut dense = |side: usize, breaks| {
        // Open corners, or the start would often be walled in.
        let is_corner =
            |cell: Cell| cell.row().max(cell.col()) < 8 || cell.row().min(cell.col()) >= side - 8;
        Maze::from_fn(side, side, |cell| dice.chance(35) && !is_corner(cell))
            .with_breaks(problem.breaks(breaks))
    };
    let many_layers = (problem == Problem::ManyBreaks).then(|| dense(300, 10));
    let (open, dense) =
        (Maze::from_fn(SIDE, SIDE, |_| false).with_breaks(problem.breaks(10)), dense(SIDE, 1));
    many_layers
        .into_iter()
        .chain([open, dense, hunt::generate(Style::Snake, SIDE, SIDE, 1, dice)])
        .collect()
}
