//! The fast path: a header, its rows, and nothing else.

use super::limits::MAX_BYTES;
use crate::maze::grid::Maze;
use crate::rules::{MAX_SIDE, Problem, Spelling, Tile};

/// Exact judge input that has been checked: its header, and where that ends.
pub(super) struct Plain {
    rows: usize,
    cols: usize,
    breaks: u32,
    header_end: usize,
}

/// Reads exact judge input. Anything else is `None`, and left to the stages that explain errors.
pub(super) fn read(bytes: &[u8]) -> Option<Maze> {
    Some(check(bytes)?.into_maze(bytes.to_vec()))
}

/// `None` unless the bytes are exact judge input.
pub(super) fn check(bytes: &[u8]) -> Option<Plain> {
    let header_end = bytes.iter().take(40).position(|&byte| byte == b'\n')?;
    let header = std::str::from_utf8(&bytes[..header_end]).ok()?;
    let numbers: Option<Vec<u32>> =
        header.split_ascii_whitespace().map(|word| word.parse().ok()).collect();
    let (rows, cols, breaks) = match numbers?[..] {
        [rows, cols] => (rows as usize, cols as usize, 1),
        [rows, cols, breaks] => (rows as usize, cols as usize, breaks),
        _ => return None,
    };
    if ![rows, cols].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
        return None;
    }

    let mut rest = &bytes[header_end..];
    let starts_open = rest.trim_ascii_start().starts_with(b"0");
    for _ in 0..rows {
        let line = rest.strip_prefix(b"\n").or_else(|| rest.strip_prefix(b"\r\n"))?;
        let (row, after) = line.split_at_checked(cols)?;
        // No early exit, so that the compiler checks many bytes at a time.
        if row.iter().fold(0, |stray, byte| stray | (byte ^ b'0')) > 1 {
            return None;
        }
        rest = after;
    }
    let ends_open = bytes.trim_ascii_end().ends_with(b"0");
    let is_plain = starts_open && ends_open && rest.trim_ascii().is_empty();
    (is_plain && bytes.len() <= MAX_BYTES).then_some(Plain { rows, cols, breaks, header_end })
}

impl Plain {
    /// Turns the bytes that were checked into the tiles, where they lie. Fresh memory for a big
    /// maze would cost more than all the rest of reading it.
    pub fn into_maze(self, mut bytes: Vec<u8>) -> Maze {
        let Self { rows, cols, breaks, header_end } = self;
        let mut from = header_end;
        for row in 0..rows {
            from += if bytes[from] == b'\r' { 2 } else { 1 };
            bytes.copy_within(from..from + cols, header_end + row * cols);
            from += cols;
        }
        bytes.truncate(header_end + rows * cols);
        bytes.shrink_to_fit();
        // Read from behind the header and written from the start, many bytes are turned at a time.
        let mut digits = bytes.into_iter();
        digits.nth(header_end - 1);
        let tiles = digits.map(|digit| Tile::wall_if(digit == b'1')).collect();
        Maze::from_tiles(rows, cols, tiles).with_k(breaks)
    }
}

/// The same for a problem whose input looks like that of a wall maze.
pub(super) fn read_for(bytes: &[u8], problem: &'static Problem) -> Option<Maze> {
    let maze = read(bytes).filter(|_| problem.spelling == Spelling::Digits)?;
    problem.check_size(maze.rows(), maze.cols()).and(problem.check_k(maze.k())).ok()?;
    let header = problem.header_of(maze.rows(), maze.cols(), maze.k());
    bytes.starts_with(header.trim_end().as_bytes()).then(|| maze.for_problem(problem))
}
