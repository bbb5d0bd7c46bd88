//! Pseudocode for each strategy. It is the body of a Python function, so it reads the same in both
//! languages, and a test runs it.

use super::Voice;
use crate::replay::{Cause, Moment};
use crate::search::{Answer, Strategy};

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

/// `@` stands for the number of the first row and column, and `K` for the breaks allowed.
const LAYERED: [&str; LINES] = [
    "q = [(@,@,0,1)]; visited[@][@][0] = 1",
    "while q:",
    " r, c, b, dist = q.pop(0)",
    " if (r, c) == goal: return dist",
    " for y, x in neighbours(r, c):",
    "  nb = b + wall[y][x]",
    "  if nb<=K and not visited[y][x][nb]:",
    "   visited[y][x][nb] = 1",
    "   q.append((y, x, nb, dist + 1))",
    "return -1",
];

const TWO_ENDS: [&str; LINES] = [
    "a = plain_bfs(start)",
    "z = plain_bfs(goal)",
    "best = a[goal]",
    "for w in walls:",
    " near = min(a[p] for p in beside(w))",
    " far = min(z[p] for p in beside(w))",
    " best = min(best, near + 1 + far)",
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
pub(crate) fn listing(voice: Voice, strategy: Strategy, breaks: u32) -> [String; LINES] {
    let mut lines = match strategy {
        Strategy::TwoEnds => TWO_ENDS,
        Strategy::EveryWall => EVERY_WALL,
        _ => LAYERED,
    };
    for &(line, code) in changes(strategy) {
        lines[line] = code;
    }
    let walls_to_try = if breaks == 0 { "[]" } else { "walls" };
    lines.map(|line| {
        line.replace('@', &voice.number(0).to_string())
            .replace('K', &breaks.to_string())
            .replace("walls", walls_to_try)
    })
}

/// The lines in which a strategy differs from [`LAYERED`].
fn changes(strategy: Strategy) -> &'static [(usize, &'static str)] {
    match strategy {
        Strategy::Layered | Strategy::TwoEnds | Strategy::EveryWall => &[],
        Strategy::Single => &[
            (START, "q = [(@,@,0,1)]; visited[@][@] = 1"),
            (CHECK, "  if nb<=K and not visited[y][x]:"),
            (MARK, "   visited[y][x] = 1"),
        ],
        Strategy::FewestBreaks => &[
            (START, "q = [(@,@,0,1)]; fewest[@][@] = 0"),
            (CHECK, "  if nb<=K and nb < fewest[y][x]:"),
            (MARK, "   fewest[y][x] = nb"),
        ],
        Strategy::Pruned => &[(NEIGHBOURS, " for y, x in useful_neighbours(r, c):")],
        Strategy::Dfs => &[(POP, " r, c, b, dist = q.pop()")],
        Strategy::GlobalFlag => &[
            (START, "q = [(@,@,1)]; visited[@][@] = 1; b=0"),
            (POP, " r, c, dist = q.pop(0)"),
            (CHECK, "  if nb<=K and not visited[y][x]:"),
            (MARK, "   visited[y][x] = 1; b = nb"),
            (PUSH, "   q.append((y, x, dist + 1))"),
        ],
        Strategy::LateMark => &[
            (START, "q = [(@,@,0,1)]"),
            (POP, " r,c,b,dist=q.pop(0); visited[r][c]=1"),
            (CHECK, "  if nb<=K and not visited[y][x]:"),
            (MARK, ""),
        ],
        Strategy::NoVisited => &[(START, "q = [(@,@,0,1)]"), (CHECK, "  if nb<=K:"), (MARK, "")],
    }
}

/// The line that a search has just run. `stopped` is the cause of a fatal move on this step.
pub(crate) fn running(moment: &Moment, stopped: Option<&Cause>) -> usize {
    let strategy = moment.recording.strategy;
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
    use crate::hunt::{self, Dice};
    use crate::maze::{Entry, Maze, Order};
    use crate::search;

    /// All that the listings take for granted. `solve` follows it.
    const GIVEN: &str = "
from collections import defaultdict as table
from math import inf
def given(rows, first, blank):
    global wall, walls, start, goal, visited, fewest
    wall = {y: dict(enumerate(map(int, row), first)) for y, row in enumerate(rows.split('/'), first)}
    walls = [(y, x) for y in wall for x in wall[y] if wall[y][x]]
    start, goal = (first, first), (max(wall), max(wall[first]))
    visited, fewest = table(lambda: table(blank)), table(lambda: table(lambda: inf))
def neighbours(r, c):
    return [(y, x) for y, x in [(r-1, c), (r+1, c), (r, c-1), (r, c+1)] if x in wall.get(y, [])]
def beside(cell):
    return neighbours(*cell)
def useful_neighbours(r, c):
    is_useful = lambda y, x: not wall[y][x] or sum(not wall[a][b] for a, b in neighbours(y, x)) > 1
    return [cell for cell in neighbours(r, c) if is_useful(*cell)]
def plain_bfs(cell):
    dist, queue = table(lambda: inf, {cell: 1}), [cell]
    for cell in queue:
        for y, x in beside(cell):
            if not wall[y][x] and (y, x) not in dist:
                dist[y, x] = dist[cell] + 1
                queue.append((y, x))
    return dist
";

    fn script(voice: Voice, maze: &Maze, strategy: Strategy) -> String {
        let body = listing(voice, strategy, maze.breaks()).join("\n ");
        let (rows, first) = (crate::maze::source::inline(maze), voice.number(0));
        let has_layers = matches!(strategy, Strategy::Layered | Strategy::Pruned | Strategy::Dfs);
        let blank = if has_layers { "lambda: table(int)" } else { "int" };
        format!("def solve():\n {body}\ngiven('{rows}', {first}, {blank})\nprint(solve())\n")
    }

    #[test]
    fn every_listing_runs_in_python_and_answers_as_its_strategy_does() {
        let Ok(python) = which::which("python3") else {
            return assert!(std::env::var_os("WALLBREAK_ALL_TOOLCHAINS").is_none());
        };
        let mut dice = Dice::new(1);
        let random = (0..60).map(|n| hunt::scattered(4, 5, 40, &mut dice).with_breaks(n % 4));
        let mazes = Entry::library().into_iter().map(|entry| entry.case.maze).chain(random);
        let (mut program, mut expected) = (GIVEN.to_owned(), String::new());
        for (index, maze) in mazes.enumerate() {
            let voice = Voice { zero_based: index % 2 == 0, ..Voice::default() };
            for strategy in Strategy::ALL {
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
