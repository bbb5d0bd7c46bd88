//! Right solutions for walls as students write them, with the slips that each line invites.
//!
//! They share no code with the search. Each gives its answer in moves, or -1.

use std::collections::VecDeque;

use super::input::{ParsedMaze, steps};
use super::mutator::Mutator;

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
