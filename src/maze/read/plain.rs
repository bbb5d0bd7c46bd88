//! The fast path: a header, its rows, and nothing else.

use crate::maze::{MAX_SIDE, Maze, Problem, Spelling, Tile};

/// Reads exact judge input. Anything else is `None`, and left to the stages that explain errors.
pub(super) fn read(bytes: &[u8]) -> Option<Maze> {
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
    let mut tiles = Vec::with_capacity(rest.len().min(rows * cols));
    for _ in 0..rows {
        let line = rest.strip_prefix(b"\n").or_else(|| rest.strip_prefix(b"\r\n"))?;
        let (row, after) = line.split_at_checked(cols)?;
        // No early exit, so that the compiler checks many bytes at a time.
        if row.iter().fold(0, |stray, byte| stray | (byte ^ b'0')) > 1 {
            return None;
        }
        tiles.extend(row.iter().map(|&byte| Tile::wall_if(byte == b'1')));
        rest = after;
    }
    let ends_open = tiles.first() == Some(&Tile::OPEN) && tiles.last() == Some(&Tile::OPEN);
    (ends_open && rest.trim_ascii().is_empty())
        .then(|| Maze::from_tiles(rows, cols, tiles).with_breaks(breaks))
}

/// The same for a problem whose input looks like that of a wall maze.
pub(super) fn read_for(bytes: &[u8], problem: &'static Problem) -> Option<Maze> {
    let maze = read(bytes).filter(|_| problem.spelling == Spelling::Digits)?;
    problem
        .check_size(maze.rows(), maze.cols())
        .and(problem.check_allowance(maze.allowance()))
        .ok()?;
    let header = problem.header_of(maze.rows(), maze.cols(), maze.allowance());
    bytes.starts_with(header.trim_end().as_bytes()).then(|| maze.for_problem(problem))
}
