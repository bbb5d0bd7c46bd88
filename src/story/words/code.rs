//! Pseudocode for each strategy. It is the body of a Python function, so it reads the same in both
//! languages, and a test runs it.

use super::code_of_rules::RulesCode;
use crate::maze::Maze;

use crate::search::{Answer, Searcher, Strategy, VisitedKey};
use crate::story::failure::Cause;
use crate::story::moment::Moment;
use crate::text::Voice;

/// Every search has this many lines, so that two can be compared line by line.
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
    if !maze.problem().is_walls() {
        return RulesCode::new(voice, maze).search(strategy).map(squeezed);
    }
    let mut lines = match strategy {
        Strategy::TwoEnds => TWO_ENDS.map(String::from),
        Strategy::EveryWall => EVERY_WALL.map(String::from),
        _ => search_of_walls(maze, strategy),
    };
    for &(line, code) in changes(strategy) {
        lines[line] = code.to_owned();
    }
    let (origin, first) = (voice.number(0).to_string(), maze.distance_after(0));
    let walls_to_try = if maze.k() == 0 { "[]" } else { "walls" };
    lines.map(|line| {
        let line = line
            .replace(['R', 'C'], &origin)
            .replace('F', &first.to_string())
            .replace('T', &(2 - first).to_string())
            .replace('K', &maze.k().to_string());
        squeezed(line.replace("walls", walls_to_try))
    })
}

/// The function that those listings call for the moves, and its constants. Wall mazes need none.
pub(crate) fn moves(voice: Voice, maze: &Maze) -> Vec<String> {
    if maze.problem().is_walls() { Vec::new() } else { RulesCode::new(voice, maze).moves() }
}

/// A line with fewer spaces, if it needs to be shorter.
fn squeezed(mut line: String) -> String {
    for (wide, narrow) in [(" = ", "="), (", ", ","), ("; ", ";")] {
        if line.len() > WIDTH && !line.contains(['"', '\'']) {
            line = line.replace(wide, narrow);
        }
    }
    line
}

/// The search of a wall maze, with a strategy's mark. It has the rules in it, since strategies
/// change them. Here and in all other lines, `R` and `C` stand for the start and `F` for its
/// distance, `T` for what a wall between two searches adds, and `K` for K.
fn search_of_walls(maze: &Maze, strategy: Strategy) -> [String; LINES] {
    let (first_index, index) = match strategy.visited_key(maze.problem()) {
        VisitedKey::Everything => ("[0]", "[nb]"),
        VisitedKey::Part(_) => ("[0]", "[nb>0]"),
        VisitedKey::CellOnly => ("", ""),
    };
    [
        &format!("q = [(R,C,0,F)]; visited[R][C]{first_index} = 1"),
        "while q:",
        " r, c, b, dist = q.pop(0)",
        " if (r, c) == goal: return dist",
        " for y, x in neighbours(r, c):",
        "  nb = b + wall[y][x]",
        &format!("  if nb<=K and not visited[y][x]{index}:"),
        &format!("   visited[y][x]{index} = 1"),
        "   q.append((y, x, nb, dist + 1))",
        "return -1",
    ]
    .map(String::from)
}

/// The lines in which a strategy for walls differs from that in more than its mark.
fn changes(strategy: Strategy) -> &'static [(usize, &'static str)] {
    match strategy {
        Strategy::Layered
        | Strategy::Single
        | Strategy::Subtle(_)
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
pub(crate) fn running(
    maze: &Maze,
    strategy: Strategy,
    moment: &Moment,
    stopped: Option<&Cause>,
) -> usize {
    let children = moment.active.map(|id| moment.found()[id as usize].children());
    let line = match (moment.answer(), stopped, children) {
        (None, ..) if strategy == Strategy::TwoEnds => moment.pass,
        (None, ..) if strategy == Strategy::EveryWall => moment.pass.min(1) * 3,
        (_, Some(Cause::Skipped), _) => NEIGHBOURS,
        (_, Some(_), _) => CHECK,
        (Some(Answer::Distance(_)), ..) if !strategy.has_passes() => GOAL,
        (Some(Answer::GaveUp(_)), ..) => LOOP,
        (Some(_), ..) => END,
        (.., Some(0)) => CHECK,
        (.., Some(_)) => PUSH,
        _ if moment.found().last().is_some_and(Searcher::is_first) => START,
        _ if strategy.uses_stack() => POP,
        _ => PUSH,
    };
    // A search that is made from the rules takes two lines to begin, and none to work out a move.
    line + usize::from(!maze.problem().is_walls() && (LOOP..=NEIGHBOURS).contains(&line))
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::process::Command;

    use super::*;
    use crate::maze::{Dice, Entry, Order, generate};
    use crate::rules::tests::random_mazes;
    use crate::rules::{Problem, Tile};
    use crate::search;

    /// All that the listings take for granted. `solve` follows it.
    const GIVEN: &str = "
from collections import defaultdict as table
from math import gcd, inf
def given(rows, first, blank, distance, last, ends):
    global grid, wall, walls, start, goal, goals, visited, fewest, at_start
    at_start, goals = distance, ends
    grid = {y: dict(enumerate(row, first)) for y, row in enumerate(rows, first)}
    wall = {y: {x: int(c == '1') for x, c in grid[y].items()} for y in grid}
    walls = [(y, x) for y in wall for x in wall[y] if wall[y][x]]
    start, goal = (first, first), last
    visited, fewest = table(lambda: table(blank)), table(lambda: table(lambda: inf))
def around(r, c, offsets):
    return [(d, r+d[0], c+d[1], grid[r+d[0]][c+d[1]]) for d in offsets if c+d[1] in grid.get(r+d[0], [])]
def over(r, c, d):
    parts = gcd(*d)
    return {grid[r + d[0]*i//parts][c + d[1]*i//parts] for i in range(1, parts)}
def bit(t, letters):
    same = [i for i, c in enumerate(letters) if c == t] or [i for i, c in enumerate(letters) if c.lower() == t.lower()]
    return 1 << same[0] if same else 0
def ones(bits):
    return bin(bits).count('1')
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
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
        let (body, moves) =
            (listing(voice, maze, strategy).join("\n "), moves(voice, maze).join("\n"));
        let spelt = |row: &[Tile]| row.iter().map(|&tile| maze.problem().spell(tile)).collect();
        let rows = serde_json::json!(maze.lines().map(spelt).collect::<Vec<String>>());
        let has_layers = !matches!(strategy.visited_key(maze.problem()), VisitedKey::CellOnly);
        let blank = if has_layers && !maze.problem().variables.is_empty() {
            "lambda: table(int)"
        } else {
            "int"
        };
        let (first, distance, goal) =
            (voice.number(0), maze.distance_after(0), voice.cell(maze.goal()));
        let goals =
            maze.goals().into_iter().map(|goal| voice.cell(goal)).collect::<Vec<_>>().join(",");
        format!(
            "{moves}\ndef solve():\n {body}\ngiven({rows}, {first}, {blank}, {distance}, {goal}, [{goals}])\nprint(solve())\n"
        )
    }

    #[test]
    fn every_line_of_the_library_fits_beside_another() {
        for maze in Entry::library().into_iter().map(|entry| entry.case.maze) {
            for strategy in Strategy::of(maze.problem()) {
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
        let in_moves = Entry::built_in("two-shores").unwrap().under(Problem::built_in("1293"));
        let in_moves = [in_moves.unwrap().case.maze];
        let mazes = Entry::library()
            .into_iter()
            .map(|entry| entry.case.maze)
            .chain(random)
            .chain(in_moves)
            .chain(random_mazes(150));
        let (mut program, mut expected) = (GIVEN.to_owned(), String::new());
        for (index, maze) in mazes.enumerate() {
            let voice = Voice { zero_based: index % 2 == 0, ..Voice::default() };
            for strategy in Strategy::of(maze.problem()) {
                let run = search::run_within(&maze, Order::default(), strategy, 20_000);
                if let Some(answer) = run.answer.number() {
                    program += &script(voice, &maze, strategy);
                    expected += &format!("{}\n", maze.problem().printed(answer));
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
