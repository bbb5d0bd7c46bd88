//! A right solution for any problem, with the slips that each of its rules invites.

use std::collections::VecDeque;

use super::input::ParsedMaze;
use super::mutator::Mutator;
use crate::maze::{Cell, Maze};
use crate::rules::{Condition, Effect, Offset, Site, Tile, TileSet};

/// A row, a column, what is carried, and the moves so far.
type Entry = (i32, i32, u16, i32);

/// Its answer is in moves, or -1.
pub fn any(input: &ParsedMaze, x: &Mutator) -> Option<i32> {
    let maze = &input.maze;
    let rules = &maze.problem().rules;
    let deadline =
        maze.rules().deadline().map_or(i32::MAX, |most| x.near(most.min(1 << 30) as i32));
    let layers = maze.most_layers() as i32;
    let first_size = maze.problem().variables.first().map_or(1, |_| maze.rules().layers().size(0));
    let mut seen = input.array(x.of([layers, layers - layers / first_size as i32]), x);
    let mut queue: VecDeque<Entry> = VecDeque::new();
    for state in maze.first_states().take(x.of([usize::MAX, 1])) {
        let (r, c) = (state.cell.row() as i32, state.cell.col() as i32);
        let (r, c) = x.of([(r, c), (c, r), (0, 0)]);
        queue.push_back((r, c, x.of([state.carried, 0, 1]), 0));
    }
    while let Some((r, c, mut held, d)) = queue.pop_front() {
        x.step()?;
        if is_goal(maze, (r, c, held, d), x) {
            return Some(if d <= deadline { x.distance(d) } else { -1 });
        }
        let (mut has_queued, mut has_queued_right) = (false, false);
        for (place, rule) in rules.iter().enumerate() {
            // A wait or a turn may be thought of only where there is no way on.
            if rule.only_stays() && x.of([false, has_queued, has_queued_right]) {
                continue;
            }
            for (turn, &by) in rule.by.iter().enumerate() {
                let (dr, dc) = offset(by, turn * rules.len() + place, x);
                let (y, z) = (r + dr, c + dc);
                if !is_allowed(maze, place, (r, c, held, d), (y, z), x) || !input.inside(y, z, x) {
                    continue;
                }
                let after = changed(maze, place, held, tile(maze, y, z), x);
                let layer = index(x.layer(capped(maze, after, x).into(), held.into()), x);
                if seen.get(y, z, layer) != 0 {
                    // A loop over longer and longer moves may end at the first mark.
                    if x.for_each(place, [false, true]) {
                        break;
                    }
                    continue;
                }
                seen.set(y, z, layer, 1);
                // A plain step is often queued by a line of its own.
                let line = usize::from(rule.effects.is_empty());
                let queued = x
                    .layer_for_each(line, capped(maze, after, x).into(), held.into())
                    .rem_euclid(maze.most_layers() as i32);
                let entry = (y, z, queued as u16, d + x.for_each(place, [1, 2, 0]));
                if x.for_each(place, [true, false]) {
                    queue.push_back(entry)
                } else {
                    queue.push_front(entry)
                }
                held = x.of([held, after]);
                (has_queued, has_queued_right) = (true, has_queued_right || dc > 0);
            }
        }
    }
    Some(-1)
}

#[inline(always)]
fn cell(r: i32, c: i32) -> Cell {
    Cell::new(
        usize::try_from(r).unwrap_or(u16::MAX.into()),
        usize::try_from(c).unwrap_or(u16::MAX.into()),
    )
}

/// Beyond the maze, the program's array is empty.
#[inline(always)]
fn tile(maze: &Maze, r: i32, c: i32) -> Tile {
    maze.tile(cell(r, c)).unwrap_or(Tile::OPEN)
}

#[inline(always)]
fn offset(by: Offset, item: usize, x: &Mutator) -> (i32, i32) {
    let (dr, dc) = (i32::from(by.down), i32::from(by.right));
    x.for_each(item, [(dr, dc), (0, 0), (dr + 1, dc), (dr - 1, dc), (dr, dc + 1), (dr, dc - 1)])
}

fn is_goal(maze: &Maze, (r, c, held, _): Entry, x: &Mutator) -> bool {
    let here = cell(r, c);
    let is_there = maze.is_goal_cell(here) || maze.problem().goal.site == Site::Anywhere;
    let (layer, last) = (usize::from(held), maze.most_layers() - 1);
    is_there
        && x.of([true, here == maze.goal(), here != maze.goal() || maze.is_fixed(here)])
        && x.of([maze.may_finish(held), true, layer == last])
        && x.of([true, layer == last, layer < last, layer > 0, layer % 2 == 0])
}

/// Whether the rule at a place allows a move from an entry to a row and a column.
#[inline(always)]
fn is_allowed(
    maze: &Maze,
    place: usize,
    (r, c, held, _): Entry,
    (y, z): (i32, i32),
    x: &Mutator,
) -> bool {
    let (rule, onto) = (&maze.problem().rules[place], tile(maze, y, z));
    if !x.for_each(place * Tile::COUNT + onto.index(), [rule.onto.has(onto), !rule.onto.has(onto)])
    {
        return false;
    }
    let by = Offset { down: (y - r) as i8, right: (z - c) as i8 };
    let mut passed =
        by.passed().map(|part| tile(maze, r + i32::from(part.down), c + i32::from(part.right)));
    let is_clear = rule.over == TileSet::ALL || passed.all(|tile| rule.over.has(tile));
    let (middle, here) = (tile(maze, r + (y - r) / 2, c + (z - c) / 2), tile(maze, r, c));

    x.for_each(
        place,
        [
            is_clear,
            true,
            is_clear && middle != Tile::WALL,
            is_clear && here == Tile::WALL,
            is_clear && held < 2,
        ],
    ) && rule.conditions.iter().all(|condition| holds(maze, condition, held, onto, x))
}

fn holds(maze: &Maze, condition: &Condition, held: u16, onto: Tile, x: &Mutator) -> bool {
    let (rules, variable) = (maze.rules(), condition.variable());
    let value = rules.value(held, variable);
    match condition {
        Condition::HasRoom(_) => {
            let k = rules.layers().size(variable) as i32 - 1;
            i32::from(value)
                < x.for_each(variable, [k, k + 1, k - 1, k.min(1), k.min(9), k.min(29), k.max(1)])
        }
        Condition::Holds(_) => {
            let bit = maze.problem().variables[variable].bit_of(onto);
            let has = value & bit != 0;
            x.for_each(variable, [has, value & bit == 1, value >= bit, value == bit, value != 0])
                && x.for_each(onto.index(), [true, false])
                || x.for_each(onto.index(), [false, true])
        }
        Condition::Is(_, allowed) => {
            let is = allowed.iter().any(|it| it.value(maze.numbers()) == u32::from(value));
            x.for_each(variable, [is, true, is || held > 1])
        }
    }
}

/// What is carried after the rule at a place has had its effects.
fn changed(maze: &Maze, place: usize, mut held: u16, onto: Tile, x: &Mutator) -> u16 {
    let (problem, layers) = (maze.problem(), maze.rules().layers());
    for &effect in &problem.rules[place].effects {
        let variable = effect.variable();
        let (old, size) = (u32::from(layers.value(held, variable)), layers.size(variable));
        let bit = u32::from(problem.variables[variable].bit_of(onto));
        let new = match effect {
            Effect::Spend(_) => (old + 1).min(size - 1),
            Effect::Refill(_) => x.of([0, old.saturating_sub(1)]),
            Effect::Take(_) => x.of([old | bit, old ^ bit, old + bit, bit, old | (bit / 2)]),
            Effect::Flip(_) => old + 1,
            Effect::Set(_, to) => to.value(maze.numbers()),
        };
        let new = x.for_each(place * problem.variables.len() + variable, [new, old, 0, 1, new + 1]);
        held = layers.with(held, variable, (new % size) as u16);
    }
    // What a rule asks for may be used up by it.
    if let Some(&Condition::Holds(variable)) = problem.rules[place].conditions.first() {
        let (old, bit) = (layers.value(held, variable), problem.variables[variable].bit_of(onto));
        held = layers.with(held, variable, x.of([old, old & !bit, old & bit]));
    }
    held
}

/// What is carried, or the same with one variable kept under too low a bound.
#[inline(always)]
#[track_caller]
fn capped(maze: &Maze, mut held: u16, x: &Mutator) -> u16 {
    let layers = maze.rules().layers();
    for variable in 0..maze.problem().variables.len() {
        let value = layers.value(held, variable);
        held = layers.with(
            held,
            variable,
            x.for_each(variable, [value, value.min(1), value.min(2), value.min(9), value % 10]),
        );
    }
    held
}

/// A layer, or what is left of it in an index that holds too little.
#[inline(always)]
fn index(layer: i32, x: &Mutator) -> i32 {
    x.of([
        layer,
        layer % 32,
        layer / 2,
        layer.count_ones() as i32,
        layer.min(62),
        layer.trailing_zeros().min(6) as i32,
        layer.checked_ilog2().map_or(0, |bit| bit as i32 + 1),
    ])
}
