//! Right solutions as students write them, with the slips that each line invites.
//!
//! They share no code with the search. Each gives its answer in moves, or -1.

use std::collections::VecDeque;

use super::mutator::{Array, Mutator};
use crate::maze::{Cell, Maze};
use crate::rules::Tile;

/// A solution. It gives no answer if it runs away.
pub type Solution = fn(&ParsedMaze, &Mutator) -> Option<i32>;

/// A maze as a program has read it.
pub struct ParsedMaze {
    n: i32,
    m: i32,
    k: i32,
    /// The greatest K of the problem, for which arrays are made.
    most: i32,
    letters: Vec<char>,
}

impl ParsedMaze {
    pub fn of(maze: &Maze, most: u32) -> Self {
        let letter = |cell: Cell| maze.tile(cell).map_or('.', Tile::letter);
        let (n, m, k) = (maze.rows() as i32, maze.cols() as i32, maze.k() as i32);
        Self {
            n,
            m,
            k,
            most: (most as i32).min(k.max(30)),
            letters: maze.cells().map(letter).collect(),
        }
    }

    /// Beyond the maze, the program's array is empty.
    fn letter(&self, r: i32, c: i32) -> char {
        let is_inside = (0..self.n).contains(&r) && (0..self.m).contains(&c);
        if is_inside { self.letters[(r * self.m + c) as usize] } else { '.' }
    }

    fn wall(&self, r: i32, c: i32) -> i32 {
        (self.letter(r, c) == '#').into()
    }

    fn inside(&self, r: i32, c: i32, x: &Mutator) -> bool {
        let (n, m) = (self.n, self.m);
        // A slip that takes one side for the other may keep to the smaller or to the greater.
        let rows = x.of([n, n + 1, n - 1, m, n.min(m), n.max(m), n.min(100), n.min(999)]);
        let cols = x.of([m, m + 1, m - 1, n, n.min(m), n.max(m), m.min(100), m.min(999)]);
        r >= x.near(0) && c >= x.near(0) && r < rows && c < cols
    }

    fn is_goal(&self, r: i32, c: i32, x: &Mutator) -> bool {
        x.test(r == x.near(self.n - 1)) && x.test(c == x.near(self.m - 1))
    }

    fn array(&self, layers: i32, x: &Mutator) -> Array {
        let cols = x.of([self.m + 1, self.m - 1, self.n, self.m.min(100)]);
        Array::new(
            self.n.max(self.m.min(50)),
            cols,
            x.of([layers, layers - 1, layers / 2, layers.min(self.k)]),
        )
    }
}

fn steps(x: &Mutator) -> [(i32, i32); 4] {
    [
        x.of([(-1, 0), (0, 0), (-1, 1), (-1, -1), (-2, 0)]),
        x.of([(1, 0), (0, 0), (1, 1), (1, -1)]),
        x.of([(0, -1), (0, 0), (1, -1), (-1, -1), (0, -2)]),
        x.of([(0, 1), (0, 0), (1, 1), (-1, 1)]),
    ]
}

/// Distances in layers, and the answer at the first arrival.
pub fn first_arrival(input: &ParsedMaze, x: &Mutator) -> Option<i32> {
    let (k, area) = (input.k, (input.n * input.m) as usize);
    let mut length = input.array(input.most + 1, x);
    let mut queue = VecDeque::from([(0, 0, x.of([0, 1]))]);
    let (mut pushes, room) = (1, x.of([usize::MAX, area, area + 10, 2 * area, 10_000]));
    length.set(0, 0, x.of([0, 1]), x.near(1));
    while let Some((r, c, mut b)) = queue.pop_front() {
        x.step()?;
        let d = length.get(r, c, x.layer(b, b));
        if input.is_goal(r, c, x) && x.of([true, b == k, b < k, b > 0, b <= 1]) {
            return Some(x.distance(length.get(r, c, x.layer(b, k)) - 1));
        }
        for (dr, dc) in steps(x) {
            let (y, z) = (r + dr, c + dc);
            if !input.inside(y, z, x) {
                if x.of([false, true]) {
                    break;
                }
                continue;
            }
            let wall = x.of([
                input.wall(y, z),
                input.wall(r, c),
                input.wall(z, y),
                input.wall(y, c),
                input.wall(r, z),
            ]);
            let nb = x.of([b + wall, wall, b | wall, b + 2 * wall, (b + wall) * wall]);
            if nb > x.of([k, k + 1, k - 1, 1, k.min(9), input.most]) {
                if x.of([false, true]) {
                    break;
                }
                continue;
            }
            let is_marked = |layer| length.get(y, z, layer) != 0;
            let also = x.of([
                false,
                is_marked(0),
                is_marked(b),
                is_marked(nb + 1),
                is_marked(k),
                is_marked(1),
            ]);
            if x.test(is_marked(x.layer(nb, b))) || also || pushes >= room {
                continue;
            }
            length.set(y, z, x.layer(nb, b), d + x.of([1, 1 + wall, 1 - wall]));
            queue.push_back((y, z, x.layer(nb, b)));
            pushes += 1;
            b = x.of([b, nb]);
        }
    }
    Some(x.of([-1, -2]))
}

/// One branch for walls and one for open cells, breaks counted down, and the answer read at the end.
pub fn read_at_the_end(input: &ParsedMaze, x: &Mutator) -> Option<i32> {
    let k = input.k;
    let mut length = input.array(input.most + 1, x);
    let (mut queue, mut last) = (VecDeque::from([(0, 0, x.near(k), 1)]), k);
    let mut last_on_open = k;
    length.set(0, 0, x.of([k, 0, k - 1]), 1);
    while let Some((r, c, left, d)) = queue.pop_front() {
        x.step()?;
        last = left;
        last_on_open = if input.wall(r, c) == 0 { left } else { last_on_open };
        if x.of([false, left == 0 && input.wall(r, c) == 1, (r, c) == (input.n - 1, input.m - 1)]) {
            continue;
        }
        for (dr, dc) in steps(x).into_iter().rev() {
            let (y, z) = (r + dr, c + dc);
            if !input.inside(y, z, x) {
                continue;
            }
            if input.wall(y, z) == 0 {
                if x.test(length.get(y, z, x.layer(left, k)) == 0) {
                    let d =
                        x.of([d, length.get(r, c, k), length.get(r, c, 0), length.get(r, c, left)]);
                    length.set(y, z, x.layer(left, k), d + 1);
                    queue.push_back((y, z, x.layer(left, k), d + 1));
                }
                continue;
            }
            let is_on_border = y == 0 || z == 0 || y == input.n - 1 || z == input.m - 1;
            let beyond = input.wall(y + dr, z + dc) == 0;
            let is_inside = (0..input.n).contains(&(y + dr)) && (0..input.m).contains(&(z + dc));
            let thought_worth_it = x.of([
                true,
                !is_on_border,
                y > 0,
                z > 0,
                y < input.n - 1,
                z < input.m - 1,
                beyond,
                is_inside,
                dr >= 0,
                dc >= 0,
                input.wall(r, c) == 0,
                d > 1,
                y + z < input.n + input.m - 3,
                dr + dc > 0 || left == k,
                dr + dc > 0 || input.wall(r, c) == 0,
            ]);
            if left > x.near(0)
                && thought_worth_it
                && x.test(length.get(y, z, x.layer(left - 1, left)) == 0)
            {
                length.set(y, z, x.layer(left - 1, left), d + 1);
                let next = (y, z, x.layer(left - 1, left), d + 1);
                if x.of([true, false]) { queue.push_back(next) } else { queue.push_front(next) }
            }
        }
    }
    let at_goal = |layer| length.get(input.n - 1, input.m - 1, layer);
    let layers = x.near(0)..=x.of([k, k - 1, k.min(1), k.min(9)]);
    let reached: Vec<i32> = layers.clone().map(at_goal).filter(|&d| d > 0).collect();
    let best = x.of([
        reached.iter().min().copied(),
        reached.iter().max().copied(),
        reached.first().copied(),
        reached.last().copied(),
        layers.map(at_goal).min(),
        Some(at_goal(last)),
        Some(at_goal(last_on_open)),
        Some(at_goal(last)).filter(|&d| d > 0).or(reached.iter().min().copied()),
    ]);
    let infinity =
        x.of([i32::MAX, input.n * input.m, input.n + input.m, 2 * (input.n + input.m), 1000]);
    Some(best.filter(|&d| d < infinity).map_or(-1, |d| d - 1))
}

/// One array of the most breaks left, a frontier at a time, and a short cut for a great K.
pub fn most_left(input: &ParsedMaze, x: &Mutator) -> Option<i32> {
    let (n, m, k) = (input.n, input.m, input.k);
    let enough = x.of([n + m - 3, n + m - 4, n + m - 5, n.max(m), n.min(m), n, m, (n + m) / 2]);
    if x.test(n * m == 1) || k >= enough {
        return Some(x.near(n + m - 2));
    }
    // It holds the breaks left and one more, so that 0 is "not seen".
    let mut best = input.array(1, x);
    let mut frontier = vec![(0, 0, k)];
    let most_moves = x.of([i32::MAX, n * m / 2, n + m, 2 * (n + m), n * m / 3 + n + m]);
    for moves in 1..most_moves {
        let mut later = Vec::new();
        for &(r, c, left) in &frontier {
            x.step()?;
            let recorded = best.get(r, c, 0) - 1;
            if x.of([false, left < recorded]) {
                continue;
            }
            let left = x.of([left, left.max(recorded)]);
            for (dr, dc) in steps(x) {
                let (y, z) = (r + dr, c + dc);
                let after = left - input.wall(y, z);
                if !input.inside(y, z, x) || after < x.near(0) {
                    continue;
                }
                if input.is_goal(y, z, x) {
                    return Some(x.distance(moves));
                }
                let (new, old) = (x.of([after, left]) + 1, best.get(y, z, 0));
                if x.of([
                    new > old,
                    old == 0,
                    old == 0 || new > old + 1,
                    old == 0 || new < old,
                    old <= 1 && new > old,
                    old == 0 || new > k && new > old,
                ]) {
                    best.set(x.of([y, r]), x.of([z, c]), 0, x.of([after, left, k]) + 1);
                    later.push((y, z, after));
                }
            }
        }
        if later.is_empty() {
            break;
        }
        frontier = later;
    }
    Some(-1)
}

/// For one break: a wall is entered with no look at its mark, so its distance is written over.
pub fn unchecked_walls(input: &ParsedMaze, x: &Mutator) -> Option<i32> {
    let mut length = input.array(2, x);
    let (mut queue, mut last) = (VecDeque::from([(0, 0, 0, 1)]), 0);
    length.set(0, 0, 0, 1);
    let reads_distances = x.of([false, true]);
    while let Some((r, c, b, queued_at)) = queue.pop_front() {
        x.step()?;
        last = b;
        let d = if reads_distances { length.get(r, c, b) } else { queued_at };
        for (dr, dc) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            let (y, z) = (r + dr, c + dc);
            let wall = input.wall(y, z);
            if input.inside(y, z, x)
                && (if wall == 1 { b } else { length.get(y, z, x.layer(b, 0)) }) == 0
            {
                length.set(y, z, x.layer(b + wall, b), d + 1);
                queue.push_back((y, z, b + wall, d + 1));
            }
        }
    }
    let at_goal = |layer| Some(length.get(input.n - 1, input.m - 1, layer)).filter(|&d| d > 0);
    let least = at_goal(0).into_iter().chain(at_goal(1)).min();
    let best = x.of([
        least,
        at_goal(last),
        at_goal(last).or(least),
        at_goal(1).or(least),
        at_goal(0).or(least),
    ]);
    Some(best.map_or(-1, |d| d - 1))
}

/// For one break: a plain search from each end, and the best wall between the two.
pub fn two_ends(input: &ParsedMaze, x: &Mutator) -> Option<i32> {
    let (n, m) = (input.n, input.m);
    // A wall gets its distance, but is not passed.
    let search = |from: (i32, i32), stop: (i32, i32)| {
        let mut length = input.array(1, x);
        let mut queue = VecDeque::from([from]);
        length.set(from.0, from.1, 0, 1);
        while let Some((r, c)) = queue.pop_front() {
            x.step()?;
            if (r, c) == stop && x.of([false, true]) {
                break;
            }
            for (dr, dc) in steps(x) {
                let (y, z) = (r + dr, c + dc);
                let is_wall = input.wall(y, z) == 1;
                if input.inside(y, z, x)
                    && x.of([length.get(y, z, 0) == 0, is_wall || length.get(y, z, 0) == 0])
                {
                    length.set(y, z, 0, length.get(r, c, 0) + 1);
                    queue.extend((!is_wall).then_some((y, z)));
                }
            }
        }
        Some(length)
    };
    let (near, far) = (search((0, 0), (n - 1, m - 1))?, search((n - 1, m - 1), (0, 0))?);
    let plain = far.get(0, 0, 0);
    let mut best = Some(plain).filter(|&d| x.test(d > 0));
    if best.is_some() && x.of([false, true, plain <= n + m + 1]) {
        return Some(plain - 1);
    }
    for r in x.of([0, 1])..x.of([n, n - 1, n.min(m)]) {
        for c in x.of([0, 1])..x.of([m, m - 1, n.min(m)]) {
            let (before, after) = (near.get(r, c, 0), far.get(r, c, 0));
            if input.wall(r, c) == 1 && x.test(before > 0) && x.test(after > 0) {
                let length = x.near(before + after - 1);
                let old = best.unwrap_or(length);
                best = Some(x.of([
                    old.min(length),
                    length,
                    old,
                    length.min(if plain > 0 { plain } else { length }),
                ]));
            }
        }
    }
    Some(best.map_or(-1, |d| x.distance(d - 1)))
}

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
