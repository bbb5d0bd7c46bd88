//! Pseudocode for each strategy. It is the body of a Python function, so it reads the same in both
//! languages, and a test runs it.

use crate::maze::Maze;
use crate::rules::Code;
use crate::search::{Answer, Strategy, VisitedKey};
use crate::story::failure::Cause;
use crate::story::moment::Moment;
use crate::text::Voice;

/// Every listing has this many lines, so that two can be compared line by line.
pub(crate) const LINES: usize = 10;

const START: usize = 0;
const LOOP: usize = 1;
const POP: usize = 2;
const GOAL: usize = 3;
const NEIGHBOURS: usize = 4;
const CHECK: usize = 6;
const MARK: usize = 7;
const PUSH: usize = 8;
const END: usize = 9;

/// The most characters of a line that fit beside another listing at 80 columns.
const WIDTH: usize = 37;

const TWO_ENDS: [&str; LINES] = [
    "a = plain_bfs(start)",
    "z = plain_bfs(goal)",
    "best = a[goal]",
    "for w in walls:",
    " near = min(a[p] for p in beside(w))",
    " far = min(z[p] for p in beside(w))",
    " best = min(best, near + T + far)",
    "",
    "",
    "return best if best < inf else -1",
];

const EVERY_WALL: [&str; LINES] = [
    "best = plain_bfs(start)[goal]",
    "for y, x in walls:",
    " wall[y][x] = 0",
    " dist = plain_bfs(start)[goal]",
    " best = min(best, dist)",
    " wall[y][x] = 1",
    "",
    "",
    "",
    "return best if best < inf else -1",
];

/// The code of a strategy, with rows and columns counted as the boards count them.
pub(crate) fn listing(voice: Voice, maze: &Maze, strategy: Strategy) -> [String; LINES] {
    let mut lines = match strategy {
        Strategy::TwoEnds => TWO_ENDS.map(String::from),
        Strategy::EveryWall => EVERY_WALL.map(String::from),
        _ => search(maze, strategy),
    };
    for &(line, code) in changes(strategy) {
        lines[line] = code.to_owned();
    }
    let start = maze.start();
    let first = maze.distance_after(0);
    let walls_to_try = if maze.k() == 0 { "[]" } else { "walls" };
    lines.map(|line| {
        let line = line
            .replace('R', &voice.number(start.row()).to_string())
            .replace('C', &voice.number(start.col()).to_string())
            .replace('F', &first.to_string())
            .replace('T', &(2 - first).to_string())
            .replace('K', &maze.k().to_string())
            .replace("walls", walls_to_try);
        if line.len() > WIDTH { line.replace(" = ", "=") } else { line }
    })
}

/// The search of a puzzle, with a strategy's mark. Here and in all other lines, `R` and `C` stand
/// for the start and `F` for its distance, `T` for what a wall between two searches adds, and `K`
/// for K.
fn search(maze: &Maze, strategy: Strategy) -> [String; LINES] {
    let words = maze.words();
    let Code { at_first, before, after, moves, carry, condition } = words.code;
    let (first_index, index) = match (strategy.visited_key(), &words.subtle) {
        (VisitedKey::Everything, _) => (format!("[{at_first}]"), format!("[{after}]")),
        (VisitedKey::Part(_), Some(subtle)) => ("[0]".to_owned(), format!("[{}]", subtle.index)),
        _ => (String::new(), String::new()),
    };
    let condition = if condition.is_empty() { String::new() } else { format!("{condition} and ") };
    [
        format!("q = [(R,C,{at_first},F)]; visited[R][C]{first_index} = 1"),
        "while q:".to_owned(),
        format!(" r, c, {before}, dist = q.pop(0)"),
        format!(
            " if (r, c) {}: return dist",
            if maze.problem().has_free_ends() { "in goals" } else { "== goal" }
        ),
        format!(" for {moves}:"),
        format!("  {carry}"),
        format!("  if {condition}not visited[y][x]{index}:"),
        format!("   visited[y][x]{index} = 1"),
        format!("   q.append((y, x, {after}, dist + 1))"),
        "return -1".to_owned(),
    ]
}

/// The lines in which a strategy for walls differs from that in more than its mark.
fn changes(strategy: Strategy) -> &'static [(usize, &'static str)] {
    match strategy {
        Strategy::Layered
        | Strategy::Single
        | Strategy::Subtle(_)
        | Strategy::WithDistance
        | Strategy::TwoEnds
        | Strategy::EveryWall => &[],
        Strategy::FewestBreaks => &[
            (START, "q = [(R,C,0,F)]; fewest[R][C] = 0"),
            (CHECK, "  if nb<=K and nb < fewest[y][x]:"),
            (MARK, "   fewest[y][x] = nb"),
        ],
        Strategy::Pruned => &[(NEIGHBOURS, " for y, x in useful_neighbours(r, c):")],
        Strategy::Dfs => &[(POP, " r, c, b, dist = q.pop()")],
        Strategy::GlobalFlag => &[
            (START, "q = [(R,C,F)]; visited[R][C] = 1; b=0"),
            (POP, " r, c, dist = q.pop(0)"),
            (MARK, "   visited[y][x] = 1; b = nb"),
            (PUSH, "   q.append((y, x, dist + 1))"),
        ],
        Strategy::LateMark => &[
            (START, "q = [(R,C,0,F)]"),
            (POP, " r,c,b,dist=q.pop(0); visited[r][c]=1"),
            (MARK, ""),
        ],
        Strategy::NoVisited => &[(START, "q = [(R,C,0,F)]"), (CHECK, "  if nb<=K:"), (MARK, "")],
    }
}

/// The line that a search has just run. `stopped` is the cause of a fatal move on this step.
pub(crate) fn running(strategy: Strategy, moment: &Moment, stopped: Option<&Cause>) -> usize {
    let children = moment.active.map(|id| moment.found()[id as usize].children());
    match (moment.answer(), stopped, children) {
        (None, ..) if strategy == Strategy::TwoEnds => moment.pass,
        (None, ..) if strategy == Strategy::EveryWall => moment.pass.min(1) * 3,
        (_, Some(Cause::Skipped), _) => NEIGHBOURS,
        (_, Some(_), _) => CHECK,
        (Some(Answer::Distance(_)), ..) if !strategy.has_passes() => GOAL,
        (Some(Answer::GaveUp(_)), ..) => LOOP,
        (Some(_), ..) => END,
        (.., Some(0)) => CHECK,
        (.., Some(_)) => PUSH,
        _ if moment.found().len() == 1 => START,
        _ if strategy.uses_stack() => POP,
        _ => PUSH,
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::process::Command;

    use super::*;
    use crate::maze::{Dice, Entry, Order, generate, inline};
    use crate::rules::Problem;
    use crate::search;

    /// All that the listings take for granted. `solve` follows it.
    const GIVEN: &str = "
from collections import defaultdict as table
from math import inf
DAY = (0, False)
def given(rows, first, blank, letters, distance):
    global tile, wall, walls, key, start, goal, goals, visited, fewest, at_start
    at_start = distance
    tile = {y: dict(enumerate(row, first)) for y, row in enumerate(rows.split('/'), first)}
    wall = {y: {x: int(c == ('#' if letters else '1')) for x, c in tile[y].items()} for y in tile}
    key = {y: {x: c.islower() << 'abcdef'.find(c) % 6 for x, c in tile[y].items()} for y in tile}
    walls = [(y, x) for y in wall for x in wall[y] if wall[y][x]]
    goals = [(y, x) for y in tile for x in tile[y] if tile[y][x] == '1']
    start, goal = (first, first), (max(wall), max(wall[first]))
    visited, fewest = table(lambda: table(blank)), table(lambda: table(lambda: inf))
def ones(bits):
    return bin(bits).count('1')
def open_cells(r, c, k):
    has_key = lambda door: not door.isupper() or k >> 'ABCDEF'.index(door) & 1
    return [(y, x) for y, x in neighbours(r, c) if not wall[y][x] and has_key(tile[y][x])]
def moves(r, c, may_jump):
    jumps = [(r+a, c+b, 1) for a in range(-2, 3) for b in range(-2, 3) if abs(a*b) == 2 and may_jump]
    steps = [(y, x, 0) for y, x in neighbours(r, c)]
    return [(y, x, j) for y, x, j in steps + jumps if wall.get(y, {}).get(x) == 0]
def tries(r, c, night):
    return [(y, x, wall[y][x]) for y, x in neighbours(r, c) if not (night and wall[y][x])] + [(r, c, 0)]
def neighbours(r, c):
    return [(y, x) for y, x in [(r-1, c), (r+1, c), (r, c-1), (r, c+1)] if x in wall.get(y, [])]
def beside(cell):
    return neighbours(*cell)
def useful_neighbours(r, c):
    is_useful = lambda y, x: not wall[y][x] or sum(not wall[a][b] for a, b in neighbours(y, x)) > 1
    return [cell for cell in neighbours(r, c) if is_useful(*cell)]
def plain_bfs(cell):
    dist, queue = table(lambda: inf, {cell: at_start}), [cell]
    for cell in queue:
        for y, x in beside(cell):
            if not wall[y][x] and (y, x) not in dist:
                dist[y, x] = dist[cell] + 1
                queue.append((y, x))
    return dist
";

    fn script(voice: Voice, maze: &Maze, strategy: Strategy) -> String {
        let body = listing(voice, maze, strategy).join("\n ");
        let (rows, first) = (inline(maze), voice.number(0));
        let has_layers = !matches!(strategy.visited_key(), VisitedKey::CellOnly);
        let distance = maze.distance_after(0);
        let letters = u8::from(maze.problem().has_free_ends());
        let blank = if has_layers { "lambda: table(int)" } else { "int" };
        format!(
            "def solve():\n {body}\ngiven('{rows}', {first}, {blank}, {letters}, {distance})\nprint(solve())\n"
        )
    }

    #[test]
    fn every_line_of_the_library_fits_beside_another() {
        for maze in Entry::library().into_iter().map(|entry| entry.case.maze) {
            for strategy in Strategy::of(maze.puzzle()) {
                for line in listing(Voice::default(), &maze, strategy) {
                    assert!(line.len() <= WIDTH, "{line}");
                }
            }
        }
    }

    #[test]
    fn every_listing_runs_in_python_and_answers_as_its_strategy_does() {
        let Ok(python) = which::which("python3") else {
            return assert!(std::env::var_os("WALLBREAK_ALL_TOOLCHAINS").is_none());
        };
        let mut dice = Dice::new(1);
        let random = (0..60).map(|n| generate::scattered(4, 5, 40, &mut dice).with_k(n % 4));
        let in_moves = Entry::built_in("two-shores").unwrap().under(Problem::numbered("1293"));
        let in_moves = [in_moves.unwrap().case.maze];
        let mazes =
            Entry::library().into_iter().map(|entry| entry.case.maze).chain(random).chain(in_moves);
        let (mut program, mut expected) = (GIVEN.to_owned(), String::new());
        for (index, maze) in mazes.enumerate() {
            let voice = Voice { zero_based: index % 2 == 0, ..Voice::default() };
            for strategy in Strategy::of(maze.puzzle()) {
                let run = search::run_within(&maze, Order::default(), strategy, 20_000);
                if let Some(answer) = run.answer.number() {
                    program += &script(voice, &maze, strategy);
                    expected += &format!("{answer}\n");
                }
            }
        }
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(program.as_bytes()).unwrap();
        let output = Command::new(python).arg(file.path()).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert_eq!(String::from_utf8_lossy(&output.stdout).replace('\r', ""), expected);
    }
}
