//! Solutions to 1600, 1194 and 16933, right and wrong; the argument says which, as in `1600:single`.
//! `src/check/judge/tests` has the verdict of each. They share no code with wallbreak.

use std::collections::VecDeque;
use std::io::Read;

const STEPS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const JUMPS: [(i32, i32); 8] = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

fn moved(r: usize, c: usize, (dr, dc): (i32, i32), n: usize, m: usize) -> Option<(usize, usize)> {
    let (y, x) = ((r as i32 + dr) as usize, (c as i32 + dc) as usize);
    (y < n && x < m).then_some((y, x))
}

fn knight(words: &[&str], mode: &str) -> i32 {
    let numbers: Vec<usize> = words.iter().map(|word| word.parse().unwrap()).collect();
    let (k, w, h) = (numbers[0], numbers[1], numbers[2]);
    let (w, h) = if mode == "swapped" { (h, w) } else { (w, h) };
    assert!(k <= 30 && w <= 200 && h <= 200);
    if mode == "forgets" && w * h == 1 {
        return -1;
    }
    let layer = |jumps: usize| match mode {
        "single" | "global" => 0,
        "used-or-not" => jumps.min(1),
        _ => jumps,
    };
    let jumps = if mode == "seven-jumps" { &JUMPS[..7] } else { &JUMPS[..] };
    let mut visited = vec![vec![[false; 31]; w]; h];
    let (mut queue, mut left) = (VecDeque::from([(0, 0, 0, i32::from(mode == "cells"))]), k);
    visited[0][0][0] = true;
    while let Some((r, c, j, d)) = queue.pop_front() {
        if (r, c) == (h - 1, w - 1) {
            return d;
        }
        for (index, &step) in jumps.iter().chain(&STEPS).enumerate() {
            let is_jump = index < jumps.len();
            let nj = j + usize::from(is_jump);
            let Some((y, x)) = moved(r, c, step, h, w) else { continue };
            if nj > k || is_jump && left == 0 || numbers[3 + y * w + x] == 1 || visited[y][x][layer(nj)] {
                continue;
            }
            if mode == "global" && is_jump {
                left -= 1;
            }
            visited[y][x][layer(nj)] = true;
            queue.push_back((y, x, nj, d + 1));
        }
    }
    -1
}

fn keys(words: &[&str], mode: &str) -> i32 {
    let grid: Vec<&[u8]> = words[2..].iter().map(|row| row.as_bytes()).collect();
    let (n, m): (usize, usize) = (words[0].parse().unwrap(), words[1].parse().unwrap());
    assert!(n <= 50 && m <= 50);
    let layer = |keys: usize| match mode {
        "single" => 0,
        "key-count" => keys.count_ones() as usize,
        _ => keys,
    };
    let start = (0..n * m).find(|at| grid[at / m][at % m] == b'0').unwrap();
    let mut visited = vec![vec![[false; 64]; m]; n];
    let (mut queue, mut everybodys) = (VecDeque::from([(start / m, start % m, 0, 0)]), 0);
    visited[start / m][start % m][0] = true;
    while let Some((r, c, own, d)) = queue.pop_front() {
        if grid[r][c] == b'1' {
            return d;
        }
        for (y, x) in STEPS.iter().filter_map(|&step| moved(r, c, step, n, m)) {
            let mut keys = if mode == "global" { everybodys } else { own };
            match grid[y][x] {
                b'#' => continue,
                b'f' if mode == "five-keys" => {}
                key @ b'a'..=b'f' => keys |= 1 << (key - b'a'),
                door @ b'A'..=b'F' if keys >> (door - b'A') & 1 == 0 => continue,
                _ => {}
            }
            everybodys = keys;
            if !visited[y][x][layer(keys)] {
                visited[y][x][layer(keys)] = true;
                queue.push_back((y, x, keys, d + 1));
            }
        }
    }
    -1
}

/// It marks the cell and the breaks, and lets a wait skip the check. That is right.
fn night(words: &[&str], mode: &str) -> i32 {
    let number = |at: usize| words[at].parse::<usize>().unwrap();
    let (n, m, k) = (number(0), number(1), number(2));
    assert!(n <= 1000 && m <= 1000 && (1..=10).contains(&k));
    let layer = |breaks| if mode == "single" { 0 } else { breaks };
    let mut visited = vec![vec![[false; 11]; m]; n];
    let (mut queue, mut flag) = (VecDeque::from([(0, 0, 0, 1)]), false);
    visited[0][0][0] = true;
    while let Some((r, c, b, d)) = queue.pop_front() {
        if (r, c) == (n - 1, m - 1) {
            return d;
        }
        flag = !flag;
        let is_day = if mode == "global" { flag } else { d % 2 == 1 || mode == "always-day" };
        let mut waits = false;
        for (y, x) in STEPS.iter().filter_map(|&step| moved(r, c, step, n, m)) {
            let is_wall = words[3 + y].as_bytes()[x] == b'1';
            let nb = b + usize::from(is_wall);
            if nb > k || visited[y][x][layer(nb)] {
                continue;
            }
            let must_wait = is_wall && !is_day;
            if must_wait && mode != "double" {
                waits = true;
            } else {
                visited[y][x][layer(nb)] = true;
                queue.push_back((y, x, nb, d + 1 + i32::from(must_wait)));
            }
        }
        if mode == "no-wait-in-wall" && words[3 + r].as_bytes()[c] == b'1' {
            continue;
        }
        if mode == "global" && !is_day || waits && (mode != "no-clock" || !visited[r][c][b]) {
            queue.push_back((r, c, b, d + 1));
        }
    }
    -1
}

fn main() {
    let argument = std::env::args().nth(1).unwrap();
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    print!("{}", output(&argument, &text));
}

/// What a solution prints.
pub fn output(argument: &str, input: &str) -> String {
    let words: Vec<&str> = input.split_whitespace().collect();
    let answer = match argument.split_once(':').unwrap() {
        ("1600", mode) => knight(&words, mode),
        ("1194", mode) => keys(&words, mode),
        (_, mode) => night(&words, mode),
    };
    format!("{answer}\n")
}
