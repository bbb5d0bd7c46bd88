//! The three other problems, solved from their judges' input by somebody else's search.
//!
//! It shares no code with `maze` or `search`: the rules are written out again from the problems'
//! descriptions, over plain text.

use std::collections::{BTreeSet, HashSet, VecDeque};

/// A searcher of any of the three. Each uses only its own fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Walker {
    pub row: i64,
    pub col: i64,
    pub used: i64,
    pub keys: BTreeSet<char>,
    pub is_night: bool,
}

pub(crate) struct Oracle {
    number: &'static str,
    grid: Vec<Vec<char>>,
    allowed: i64,
    steps: Vec<(i64, i64)>,
}

const JUMPS: [(i64, i64); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

impl Oracle {
    /// `order` is four letters such as `UDLR`.
    pub fn new(number: &'static str, input: &str, order: &str) -> Self {
        let lines: Vec<&str> = input.lines().collect();
        let (allowed, rows) = match number {
            "1600" => (lines[0], &lines[2..]),
            "1194" => ("0", &lines[1..]),
            _ => (lines[0].split(' ').nth(2).unwrap(), &lines[1..]),
        };
        let step = |letter| [(-1, 0), (1, 0), (0, -1), (0, 1)]["UDLR".find(letter).unwrap()];
        Self {
            number,
            grid: rows.iter().map(|row| row.replace(' ', "").chars().collect()).collect(),
            allowed: allowed.parse().unwrap(),
            steps: order.chars().map(step).collect(),
        }
    }

    fn at(&self, row: i64, col: i64) -> Option<char> {
        self.grid.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
    }

    pub fn start(&self) -> Walker {
        let cells = (0..50).flat_map(|row| (0..50).map(move |col| (row, col)));
        let mut starts = cells.filter(|&(row, col)| self.at(row, col) == Some('0'));
        let (row, col) = starts.next().unwrap();
        Walker { row, col, ..Walker::default() }
    }

    pub fn is_goal(&self, &Walker { row, col, .. }: &Walker) -> bool {
        match self.number {
            "1194" => self.at(row, col) == Some('1'),
            _ => (row + 1, col + 1) == (self.grid.len() as i64, self.grid[0].len() as i64),
        }
    }

    pub fn next(&self, from: &Walker) -> Vec<Walker> {
        let extra = match self.number {
            "1600" => &JUMPS[..],
            "1194" => &[],
            _ => &[(0, 0)],
        };
        let mut all = Vec::new();
        for &(down, right) in self.steps.iter().chain(extra) {
            let mut next = Walker { row: from.row + down, col: from.col + right, ..from.clone() };
            let Some(tile) = self.at(next.row, next.col) else { continue };
            let is_allowed = match self.number {
                "1600" => {
                    next.used += i64::from(down != 0 && right != 0);
                    tile == '0'
                }
                "1194" => {
                    next.keys.extend(Some(tile).filter(|tile| ('a'..='f').contains(tile)));
                    let is_door = ('A'..='F').contains(&tile);
                    tile != '#' && (!is_door || from.keys.contains(&tile.to_ascii_lowercase()))
                }
                _ => {
                    let breaks = tile == '1' && (down, right) != (0, 0);
                    next.used += i64::from(breaks);
                    next.is_night = !from.is_night;
                    !(breaks && from.is_night)
                }
            };
            if is_allowed && next.used <= self.allowed {
                all.push(next);
            }
        }
        all
    }

    /// What the judge expects for a route of so many moves.
    fn counted(&self, moves: usize) -> u32 {
        moves as u32 + u32::from(self.number == "16933")
    }

    /// The moves from a searcher to the nearest goal.
    pub fn moves_from(&self, from: &Walker) -> Option<usize> {
        let route = pathfinding::prelude::bfs(from, |from| self.next(from), |at| self.is_goal(at));
        route.map(|route| route.len() - 1)
    }

    pub fn answer(&self) -> Option<u32> {
        self.moves_from(&self.start()).map(|moves| self.counted(moves))
    }

    /// What a program prints whose marks are those of the strategy with this name.
    pub fn answer_of(&self, strategy: &str) -> Option<u32> {
        let mark = |walker: &Walker| {
            let extra = match strategy {
                "single" => 0,
                "used-or-not" => walker.used.min(1),
                "key-count" => walker.keys.len() as i64,
                "no-clock" => walker.used,
                _ => panic!("{strategy}"),
            };
            (walker.row, walker.col, extra)
        };
        let mut visited = HashSet::from([mark(&self.start())]);
        let mut queue = VecDeque::from([(self.start(), 0)]);
        while let Some((walker, moves)) = queue.pop_front() {
            if self.is_goal(&walker) {
                return Some(self.counted(moves));
            }
            for next in self.next(&walker) {
                if visited.insert(mark(&next)) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        None
    }

    /// The searchers along these cells, which must make a route from the start by the rules.
    pub fn walk(&self, cells: impl IntoIterator<Item = (usize, usize)>) -> Vec<Walker> {
        let mut walk: Vec<Walker> = Vec::new();
        for (row, col) in cells {
            let choices = walk.last().map_or(vec![self.start()], |last| self.next(last));
            let is_there = |next: &Walker| (next.row, next.col) == (row as i64, col as i64);
            walk.push(choices.into_iter().find(is_there).expect("a move that the rules allow"));
        }
        walk
    }
}
