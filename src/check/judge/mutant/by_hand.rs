//! Solutions that each know one problem. No maze is chosen against them, so they test the suite.

use std::collections::VecDeque;

use super::input::{ParsedMaze, steps};
use super::mutator::{Array, Mutator};

/// 1600.
pub fn knight(input: &ParsedMaze, x: &Mutator) -> Option<i32> {
    let k = input.k;
    let jumps = [
        x.of([(-2, -1), (0, 0), (-2, 0), (-1, -1), (-2, -2)]),
        x.of([(-2, 1), (0, 0), (-2, 0), (-1, 1), (-2, 2)]),
        x.of([(-1, -2), (0, 0), (0, -2), (-1, -1), (-2, -2)]),
        x.of([(-1, 2), (0, 0), (0, 2), (-1, 1), (-2, 2)]),
        x.of([(1, -2), (0, 0), (0, -2), (1, -1), (2, -2)]),
        x.of([(1, 2), (0, 0), (0, 2), (1, 1), (2, 2)]),
        x.of([(2, -1), (0, 0), (2, 0), (1, -1), (2, -2)]),
        x.of([(2, 1), (0, 0), (2, 0), (1, 1), (2, 2)]),
    ];
    let mut seen = input.array(input.most + 1, x);
    let mut queue = VecDeque::from([(0, 0, 0, 0)]);
    while let Some((r, c, used, d)) = queue.pop_front() {
        x.step()?;
        if input.is_goal(r, c, x) && x.of([true, used == k, used < k, used > 0]) {
            return Some(x.distance(d));
        }
        let may_jump = used < x.of([k, k + 1, k - 1, k.min(1), k.min(29), k.max(1)]);
        for (dr, dc) in jumps.into_iter().filter(|_| may_jump) {
            let (y, z) = (r + dr, c + dc);
            let is_blocked = x.of([false, input.wall(r + dr / 2, c + dc / 2) == 1]);
            if input.inside(y, z, x)
                && x.test(input.wall(y, z) == 0)
                && !is_blocked
                && seen.get(y, z, x.layer(used + 1, used)) == 0
            {
                seen.set(y, z, x.layer(used + 1, used), 1);
                queue.push_back((y, z, x.layer(used + 1, used), d + 1));
            }
        }
        for (dr, dc) in steps(x).into_iter().filter(|_| x.of([true, !may_jump, may_jump])) {
            let (y, z) = (r + dr, c + dc);
            if input.inside(y, z, x)
                && input.wall(y, z) == 0
                && seen.get(y, z, x.layer(used, used + 1)) == 0
            {
                seen.set(y, z, x.layer(used, k), 1);
                queue.push_back((y, z, x.layer(used, k), d + 1));
            }
        }
    }
    Some(-1)
}

/// 1194.
pub fn keys(input: &ParsedMaze, x: &Mutator) -> Option<i32> {
    let place = |at: usize| (at as i32 / input.m, at as i32 % input.m);
    let find = |letter| input.letters.iter().position(|&other| other == letter).map(place);
    let ((r, c), first_exit) = (find('0')?, find('1')?);
    let last_exit = place(input.letters.iter().rposition(|&letter| letter == '1')?);
    let mut seen = Array::new(input.n, input.m, x.of([64, 63, 32, 6]));
    let mut queue = VecDeque::from([x.of([(r, c, 0, 0), (c, r, 0, 0), (0, 0, 0, 0)])]);
    while let Some((r, c, mut held, d)) = queue.pop_front() {
        x.step()?;
        if x.of([input.letter(r, c) == '1', (r, c) == first_exit, (r, c) == last_exit]) {
            return Some(x.distance(d));
        }
        for (dr, dc) in steps(x) {
            let (y, z) = (r + dr, c + dc);
            let letter = input.letter(y, z);
            let bit = |first: char| 1 << (letter as u8 - first as u8);
            let mut after = held;
            if !input.inside(y, z, x) || letter == '#' || x.of([false, letter == '0']) {
                continue;
            } else if (x.of(['a', 'b'])..=x.of(['f', 'e'])).contains(&letter) {
                let key = bit('a');
                after = x.of([held | key, held ^ key, (held + key) % 64, key, held | (key / 2)]);
                if x.of([false, held & key != 0]) {
                    continue;
                }
            } else if (x.of(['A', 'B'])..=x.of(['F', 'E'])).contains(&letter) {
                let door = bit('A');
                if !x.of([
                    held & door != 0,
                    held & door == 1,
                    held >= door,
                    held == door,
                    held != 0,
                ]) {
                    continue;
                }
                after = x.of([held, held & !door, held & door]);
            }
            let index = |keys: i32| {
                x.of([
                    keys,
                    keys % 32,
                    keys / 2,
                    keys.count_ones() as i32,
                    keys.min(62),
                    keys.trailing_zeros().min(6) as i32,
                    keys.checked_ilog2().map_or(0, |bit| bit as i32 + 1),
                ])
            };
            if seen.get(y, z, index(x.layer(after, held))) == 0 {
                seen.set(y, z, index(x.layer(after, held)), 1);
                queue.push_back((y, z, x.layer(after, held), d + 1));
                held = x.of([held, after]);
            }
        }
    }
    Some(-1)
}

/// 16933. Its marks have no time of day, and a wait skips them.
pub fn night(input: &ParsedMaze, x: &Mutator) -> Option<i32> {
    let k = input.k;
    let mut seen = input.array(input.most + 1, x);
    let mut queue = VecDeque::from([(0, 0, 0, 0, x.of([true, false]))]);
    while let Some((r, c, b, d, is_day)) = queue.pop_front() {
        x.step()?;
        if input.is_goal(r, c, x) && x.of([true, is_day, b == k]) {
            return Some(x.distance(d));
        }
        let mut waits = false;
        for (dr, dc) in steps(x) {
            let (y, z) = (r + dr, c + dc);
            let nb = b + input.wall(y, z);
            if !input.inside(y, z, x)
                || nb > x.of([k, k + 1, k - 1, k.min(9)])
                || seen.get(y, z, x.layer(nb, b)) == 1
            {
                continue;
            }
            if nb > b && x.of([!is_day, false, !is_day && b == 0, (r + c) % 2 == 1]) {
                waits = x.of([
                    true,
                    dr + dc > 0,
                    b == 0,
                    input.wall(r, c) == 0,
                    input.wall(r, c) == 1,
                    nb < k,
                ]);
                if x.of([false, true]) {
                    break;
                }
                continue;
            }
            waits = x.of([waits, false]);
            seen.set(y, z, x.layer(nb, b), 1);
            queue.push_back((
                y,
                z,
                x.layer(nb, b),
                d + 1,
                x.of([!is_day, is_day, nb == b, !is_day || nb > b]),
            ));
        }
        if waits {
            let waited = (r, c, x.layer(b, b), d + x.near(1), x.of([true, false]));
            if x.of([true, false]) { queue.push_back(waited) } else { queue.push_front(waited) }
        }
    }
    Some(-1)
}
