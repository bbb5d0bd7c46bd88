//! The built-in problems, solved from their judges' input by somebody else's search.
//!
//! It shares no code with `rules`, `maze` or `search`: the rules are written out again from the
//! problems' descriptions, over plain text.

use std::collections::{BTreeSet, HashSet, VecDeque};

/// A searcher of any of them. Each uses only its own fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Walker {
    pub row: i64,
    pub col: i64,
    pub used: i64,
    pub keys: BTreeSet<char>,
    pub is_night: bool,
    /// It has the sword, has pulled the lever, or has swapped the doors.
    pub has_it: bool,
    /// 0 east, 1 west, 2 south, 3 north.
    pub facing: i64,
}

pub(crate) struct Oracle {
    number: &'static str,
    grid: Vec<Vec<char>>,
    /// The numbers above the grid, and then those below it.
    numbers: Vec<i64>,
    steps: Vec<(i64, i64)>,
}

const JUMPS: [(i64, i64); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
const AHEAD: [(i64, i64); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

impl Oracle {
    /// `order` is four letters such as `UDLR`.
    pub fn new(number: &'static str, input: &str, order: &str) -> Self {
        let mut rows: Vec<&str> = input.lines().collect();
        let mut others: Vec<&str> = rows.drain(..if number == "1600" { 2 } else { 1 }).collect();
        others.extend(rows.split_off(rows.len() - if number == "1726" { 2 } else { 0 }));
        let step = |letter| [(-1, 0), (1, 0), (0, -1), (0, 1)]["UDLR".find(letter).unwrap()];
        Self {
            number,
            grid: rows.iter().map(|row| row.replace(' ', "").chars().collect()).collect(),
            numbers: others.join(" ").split(' ').map(|word| word.parse().unwrap()).collect(),
            steps: order.chars().map(step).collect(),
        }
    }

    fn at(&self, row: i64, col: i64) -> Option<char> {
        self.grid.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
    }

    /// The robot's row, column and direction from this number on.
    fn robot(&self, first: usize) -> Walker {
        let [row, col, facing] = [0, 1, 2].map(|at| self.numbers[first + at] - 1);
        Walker { row, col, facing, ..Walker::default() }
    }

    pub fn start(&self) -> Walker {
        let letter = match self.number {
            "1726" => return self.robot(2),
            "1194" => '0',
            "864" => '@',
            "159993" | "abc420d" => 'S',
            _ => return Walker::default(),
        };
        let row = self.grid.iter().position(|row| row.contains(&letter)).unwrap();
        let col = self.grid[row].iter().position(|&tile| tile == letter).unwrap();
        Walker { row: row as i64, col: col as i64, ..Walker::default() }
    }

    pub fn is_goal(&self, walker: &Walker) -> bool {
        let (row, col) = (walker.row, walker.col);
        match self.number {
            "1194" => self.at(row, col) == Some('1'),
            "1726" => *walker == self.robot(5),
            "864" => self
                .grid
                .concat()
                .iter()
                .all(|tile| !tile.is_lowercase() || walker.keys.contains(tile)),
            "159993" => self.at(row, col) == Some('E') && walker.has_it,
            "abc420d" => self.at(row, col) == Some('G'),
            _ => (row + 1, col + 1) == (self.grid.len() as i64, self.grid[0].len() as i64),
        }
    }

    fn next_of_robot(&self, from: &Walker) -> Vec<Walker> {
        let (down, right) = AHEAD[from.facing as usize];
        let ahead = |cells| Walker {
            row: from.row + down * cells,
            col: from.col + right * cells,
            ..from.clone()
        };
        let goes = (1..=3).map(ahead).take_while(|next| self.at(next.row, next.col) == Some('0'));
        let turns = if from.facing < 2 { [2, 3] } else { [0, 1] };
        goes.chain(turns.map(|facing| Walker { facing, ..from.clone() })).collect()
    }

    pub fn next(&self, from: &Walker) -> Vec<Walker> {
        let extra = match self.number {
            "1726" => return self.next_of_robot(from),
            "1600" => &JUMPS[..],
            "16933" => &[(0, 0)],
            _ => &[],
        };
        let mut all = Vec::new();
        for &(down, right) in self.steps.iter().chain(extra) {
            let mut next = Walker { row: from.row + down, col: from.col + right, ..from.clone() };
            let Some(tile) = self.at(next.row, next.col) else { continue };
            let is_allowed = match self.number {
                "1600" => {
                    next.used += i64::from(down != 0 && right != 0);
                    tile == '0' && next.used <= self.numbers[0]
                }
                "1194" | "864" => {
                    next.keys.extend(Some(tile).filter(|tile| ('a'..='f').contains(tile)));
                    let is_door = ('A'..='F').contains(&tile);
                    tile != '#' && (!is_door || from.keys.contains(&tile.to_ascii_lowercase()))
                }
                "17836" => {
                    next.has_it |= tile == '2';
                    tile != '1' || from.has_it
                }
                "159993" => {
                    next.has_it |= tile == 'L';
                    tile != 'X'
                }
                "abc420d" => {
                    next.has_it ^= tile == '?';
                    tile != '#' && tile != if from.has_it { 'o' } else { 'x' }
                }
                "14442" => {
                    next.used += i64::from(tile == '1');
                    next.used <= self.numbers.get(2).copied().unwrap_or(1)
                }
                _ => {
                    let breaks = tile == '1' && (down, right) != (0, 0);
                    next.used += i64::from(breaks);
                    next.is_night = !from.is_night;
                    !(breaks && from.is_night) && next.used <= self.numbers[2]
                }
            };
            all.extend(is_allowed.then_some(next));
        }
        all
    }

    /// What the judge expects for a route of so many moves.
    fn counted(&self, moves: usize) -> Option<u32> {
        let is_late = self.number == "17836" && moves as i64 > self.numbers[2];
        (!is_late).then(|| moves as u32 + u32::from(matches!(self.number, "14442" | "16933")))
    }

    /// The moves from a searcher to the nearest goal.
    pub fn moves_from(&self, from: &Walker) -> Option<usize> {
        let route = pathfinding::prelude::bfs(from, |from| self.next(from), |at| self.is_goal(at));
        route.map(|route| route.len() - 1)
    }

    pub fn answer(&self) -> Option<u32> {
        self.counted(self.moves_from(&self.start())?)
    }

    /// What the strategy with this name remembers of a searcher.
    pub fn mark_of(strategy: &str, walker: &Walker) -> Walker {
        let used = match strategy {
            "layered" => return walker.clone(),
            "single" => 0,
            "used-or-not" => walker.used.min(1),
            "key-count" => walker.keys.len() as i64,
            "no-clock" => walker.used,
            _ => panic!("{strategy}"),
        };
        Walker { row: walker.row, col: walker.col, used, ..Walker::default() }
    }

    /// What a program prints whose marks are those of the strategy with this name.
    pub fn answer_of(&self, strategy: &str) -> Option<u32> {
        let mark = |walker: &Walker| Self::mark_of(strategy, walker);
        let mut visited = HashSet::from([mark(&self.start())]);
        let mut queue = VecDeque::from([(self.start(), 0)]);
        while let Some((walker, moves)) = queue.pop_front() {
            if self.is_goal(&walker) {
                return self.counted(moves);
            }
            for next in self.next(&walker) {
                if visited.insert(mark(&next)) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        None
    }

    /// The searchers along these rows, columns and layers, which must make a route from the start
    /// by the rules. Only the robot's layer is looked at: it tells which way that has turned.
    pub fn walk(&self, states: impl IntoIterator<Item = (usize, usize, u16)>) -> Vec<Walker> {
        let mut walk: Vec<Walker> = Vec::new();
        for (row, col, layer) in states {
            let choices = walk.last().map_or(vec![self.start()], |last| self.next(last));
            let is_there = |next: &Walker| {
                (next.row, next.col) == (row as i64, col as i64)
                    && (self.number != "1726" || next.facing == i64::from(layer))
            };
            walk.push(choices.into_iter().find(is_there).expect("a move that the rules allow"));
        }
        walk
    }
}
