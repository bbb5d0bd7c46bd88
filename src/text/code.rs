//! Pseudocode for each strategy. It is code, so it reads the same in both languages.

use crate::replay::Moment;
use crate::search::{Answer, Fate, Strategy};

/// Every listing has this many lines, so that two can be compared line by line.
pub(crate) const LINES: usize = 8;

const START: usize = 0;
const POP: usize = 1;
const GOAL: usize = 2;
const BREAK: usize = 4;
const CHECK: usize = 5;
const MARK: usize = 6;
const END: usize = 7;

const LAYERED: [&str; LINES] = [
    "q = [(0,0,0)]; visited[0][0][0] = 1",
    "while q: r, c, b = q.pop_oldest()",
    " if (r,c) == goal: return distance",
    " for nr, nc in neighbours(r, c):",
    "  nb = b+wall[nr][nc]; skip if nb>K",
    "  skip if visited[nr][nc][nb]",
    "  visited[nr][nc][nb] = 1; push",
    "return -1",
];

pub(crate) fn listing(strategy: Strategy) -> [&'static str; LINES] {
    const ONE_ARRAY: [(usize, &str); 3] = [
        (START, "q = [(0,0,0)]; visited[0][0] = 1"),
        (CHECK, "  skip if visited[nr][nc]"),
        (MARK, "  visited[nr][nc] = 1; push"),
    ];
    let changes: &[(usize, &str)] = match strategy {
        Strategy::Layered => &[],
        Strategy::Single => &ONE_ARRAY,
        Strategy::FewestBreaks => &[
            (START, "q = [(0,0,0)]; fewest[0][0] = 0"),
            (CHECK, "  skip if fewest[nr][nc] <= nb"),
            (MARK, "  fewest[nr][nc] = nb; push"),
        ],
        Strategy::Pruned => &[(3, " for nr,nc in useful_neighbours(r,c):")],
        Strategy::Dfs => &[(POP, "while q: r, c, b = q.pop_newest()")],
        Strategy::GlobalFlag => &[
            (START, "q = [(0,0)]; visited[0][0]=1; used=0"),
            (POP, "while q: r, c = q.pop_oldest()"),
            (BREAK, "  skip if used + wall[nr][nc] > K"),
            (CHECK, "  skip if visited[nr][nc]"),
            (MARK, "  used += wall[nr][nc]; mark; push"),
        ],
        Strategy::LateMark => &[
            (START, "q = [(0,0,0)]"),
            (POP, "while q: r,c,b=pop(); visited[r][c]=1"),
            (CHECK, "  skip if visited[nr][nc]"),
            (MARK, "  push"),
        ],
        Strategy::NoVisited => &[(START, "q = [(0,0,0)]"), (CHECK, ""), (MARK, "  push")],
        Strategy::TwoEnds => {
            return [
                "a = plain_bfs(start)",
                "z = plain_bfs(goal)",
                "best = a[goal]",
                "for w in walls:",
                " near = min(a[p] for p beside w)",
                " far = min(z[p] for p beside w)",
                " best = min(best, near + 1 + far)",
                "return best or -1",
            ];
        }
        Strategy::EveryWall => {
            return [
                "best = plain_bfs(start)[goal]",
                "for w in walls:",
                " wall[w] = 0",
                " clear(visited)",
                " d = plain_bfs(start)[goal]",
                " best = min(best, d)",
                " wall[w] = 1",
                "return best or -1",
            ];
        }
    };
    let mut lines = LAYERED;
    changes.iter().for_each(|&(line, code)| lines[line] = code);
    lines
}

/// The line that a search has just run. `stopped` is the fate of a fatal move on this step.
pub(crate) fn running(moment: &Moment, stopped: Option<Fate>) -> usize {
    let strategy = moment.recording.strategy;
    let fates = moment.active.map(|id| moment.found()[id as usize].fates());
    match (moment.answer(), stopped, fates) {
        (None, ..) if strategy == Strategy::TwoEnds => moment.pass,
        (None, ..) if strategy == Strategy::EveryWall => moment.pass.min(1) * 4,
        (_, Some(Fate::Refused), _) => CHECK,
        (_, Some(Fate::Skipped), _) => 3,
        (_, Some(_), _) => BREAK,
        (Some(Answer::Cells(_)), ..) if !strategy.has_passes() => GOAL,
        (Some(Answer::GaveUp(_)), ..) => POP,
        (Some(_), ..) => END,
        (.., Some(fates)) if fates.iter().any(|fate| fate.is_queued()) => MARK,
        (.., Some(fates)) if fates.contains(&Fate::Refused) => CHECK,
        (.., Some(_)) => BREAK,
        _ if moment.found().len() == 1 => START,
        _ if strategy.uses_stack() => POP,
        _ => MARK,
    }
}
