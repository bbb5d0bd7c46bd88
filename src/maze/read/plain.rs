//! The fast path: a header, its rows, and nothing else.

use super::limits::MAX_BYTES;
use crate::maze::grid::Maze;
use crate::maze::numbers::parse_count;
use crate::rules::{MAX_SIDE, Numbers, Problem, Rules, Tile};

/// A wall maze that has been checked: its header, and where that ends.
struct Walls {
    rows: usize,
    cols: usize,
    breaks: u32,
    header_end: usize,
}

/// Reads exact judge input. Anything else is handed back, for the stages that explain errors.
pub(crate) fn read(bytes: Vec<u8>, problem: &'static Problem) -> Result<Maze, Vec<u8>> {
    if !problem.is_walls() {
        return read_any(&bytes, problem).ok_or(bytes);
    }
    match check(&bytes) {
        Some(walls) => Ok(walls.into_maze(bytes)),
        None => Err(bytes),
    }
}

pub(crate) fn is_wall_maze(bytes: &[u8]) -> bool {
    check(bytes).is_some()
}

/// `None` unless the bytes are exact judge input.
fn check(bytes: &[u8]) -> Option<Walls> {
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
    (is_plain && bytes.len() <= MAX_BYTES).then_some(Walls { rows, cols, breaks, header_end })
}

impl Walls {
    /// Turns the bytes that were checked into the tiles, where they lie. Fresh memory for a big
    /// maze would cost more than all the rest of reading it.
    fn into_maze(self, mut bytes: Vec<u8>) -> Maze {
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

/// Reads exact judge input for any other problem.
fn read_any(bytes: &[u8], problem: &'static Problem) -> Option<Maze> {
    let text = std::str::from_utf8(bytes).ok().filter(|_| bytes.len() <= MAX_BYTES)?;
    let mut lines = text.lines();
    let mut numbers = Numbers::default();
    read_numbers(&mut lines, &problem.input.above, &mut numbers)?;
    problem.check_size(numbers.rows(), numbers.cols()).ok()?;

    // A byte that is no tile is a wall that no file holds.
    let mut tile_of = [Tile::SKIPPED_WALL; 256];
    for tile in problem.tiles().filter(|&tile| problem.spell(tile).is_ascii()) {
        tile_of[problem.spell(tile) as usize] = tile;
    }
    let mut tiles = Vec::with_capacity(bytes.len().min(numbers.rows() * numbers.cols()));
    for row in 1..=numbers.rows() {
        let line = lines.next()?.trim_ascii_end().as_bytes();
        if problem.input.is_spaced {
            line.chunks_exact(2).all(|pair| pair[1] == b' ').then_some(())?;
            tiles.extend(line.chunks(2).map(|pair| tile_of[usize::from(pair[0])]));
        } else {
            tiles.extend(line.iter().map(|&byte| tile_of[usize::from(byte)]));
        }
        (tiles.len() == row * numbers.cols()).then_some(())?;
    }
    read_numbers(&mut lines, &problem.input.below, &mut numbers)?;
    // No early exit, so that the compiler checks many tiles at a time.
    let has_stray = tiles.iter().fold(false, |found, &tile| found | (tile == Tile::SKIPPED_WALL));
    let rules = Rules::new(problem, numbers);
    if has_stray || rules.check().is_err() || lines.any(|line| !line.trim_ascii().is_empty()) {
        return None;
    }
    Maze::unmended(rules, tiles)
}

fn read_numbers(
    lines: &mut std::str::Lines,
    places: &[Vec<usize>],
    numbers: &mut Numbers,
) -> Option<()> {
    for places in places {
        let mut words = lines.next()?.split_ascii_whitespace();
        for &place in places {
            numbers.0[place] = parse_count(words.next()?)?;
        }
        words.next().is_none().then_some(())?;
    }
    Some(())
}
