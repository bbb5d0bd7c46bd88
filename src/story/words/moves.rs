//! What moves do and what denies them, in sentences that hold for any problem.

use std::collections::BTreeMap;

use crate::maze::{Cell, Maze, State};
use crate::rules::{Denial, MoveName, Tile};
use crate::story::blocker::Obstacle;
use crate::story::route::{Stair, stairs};
use crate::text::{Voice, listed};

/// More stairs than these are counted, and not listed.
const MOST_LISTED: usize = 3;

/// What only one of two searchers could do. The Korean stands before `수 있는`.
pub(crate) fn could_do(
    voice: Voice,
    maze: &Maze,
    Obstacle { cell: into, denied }: Obstacle,
) -> String {
    let (cell, ending) = (voice.cell(into), maze.rules().ending(voice).unwrap_or_default());
    match denied {
        Some(denied) => voice.verb(maze, denied.name, into).could(),
        None => {
            say!(voice, "finish at {cell} ({ending})", "{cell} 칸에서 조건({ending})을 채우고 끝낼")
        }
    }
}

/// Why the rules deny a move into a cell, in a few words.
pub(crate) fn denied(voice: Voice, maze: &Maze, denial: Denial, into: Cell) -> String {
    let (problem, tile) = (maze.problem(), maze.tile(into).unwrap_or(Tile::OPEN));
    match denial {
        Denial::Lacks { variable, .. } if problem.look(tile).is_dark() => {
            // The name of a tile may have a comma in it.
            let name = problem.tile_name(voice, tile);
            format!(
                "{}, {}",
                name.split(',').next().unwrap_or_default(),
                problem.lack(voice, variable)
            )
        }
        Denial::Lacks { variable, .. } => problem.lack(voice, variable),
        Denial::Tile => problem.tile_name(voice, tile),
        Denial::InTheWay => say!(voice, "blocked on the way", "가는 길이 막힘"),
        Denial::OffGrid => say!(voice, "off the grid", "범위 밖"),
        Denial::NoMore => String::new(),
    }
}

/// What stands on a cell: `wall` or `key a`.
pub(crate) fn tile_told(voice: Voice, maze: &Maze, cell: Cell) -> String {
    let (problem, tile) = (maze.problem(), maze.tile(cell).unwrap_or(Tile::OPEN));
    let (name, letter) =
        (problem.tile_name(voice, tile), String::from_iter(maze.look(cell).letter()));
    let is_one_of_several = problem.kind_of(tile).tiles.iter().count() > 1;
    match name.split_once(',') {
        Some((start, _)) => format!("{start} {letter}"),
        None if is_one_of_several => format!("{name} {letter}"),
        None => name,
    }
}

/// What a shortest route does besides walking.
pub(crate) fn of_route(voice: Voice, maze: &Maze, route: &[State]) -> String {
    let (problem, stairs) = (maze.problem(), stairs(maze, route));
    let mut counts: BTreeMap<MoveName, usize> = BTreeMap::new();
    // With a clock every move changes the layer, and only a wait is worth telling.
    let has_clock = problem.clock().is_some();
    for &[from, into] in route.array_windows() {
        if (from.cell == into.cell || from.carried != into.carried && !has_clock)
            && let Some(special) = maze.special(from, into).filter(|special| !special.is_stair)
        {
            *counts.entry(special.name).or_default() += 1;
        }
    }
    if stairs.len() > MOST_LISTED {
        for stair in &stairs {
            *counts.entry(stair.special.name).or_default() += 1;
        }
    }
    let all =
        listed(voice, counts.iter().map(|(&name, &count)| problem.count_of(voice, name, count)));
    let counted = say!(voice, "The route has {all}.", "최단 경로에는 {all}이 있습니다.");
    match (of_stairs(voice, maze, &stairs), counts.is_empty()) {
        (Some(told), true) => told,
        (Some(told), false) => {
            told + &say!(voice, " It also has {all}.", " 도중에 {all}이 있습니다.")
        }
        (None, false) => counted,
        (None, true) => of_plain_route(voice, maze, route),
    }
}

/// `None` if there are none, or too many to list.
fn of_stairs(voice: Voice, maze: &Maze, stairs: &[Stair]) -> Option<String> {
    let does = |stair: &Stair| voice.verb(maze, stair.special.name, stair.into.cell).does();
    Some(match stairs {
        [only] => {
            let does = does(only);
            say!(
                voice,
                "The route goes down a layer where it {does}.",
                "최단 경로는 {does} 다음 층으로 내려갑니다."
            )
        }
        [first, ..] if stairs.len() <= MOST_LISTED => {
            let name = first.special.name;
            let cells = stairs
                .iter()
                .map(|stair| voice.cell(stair.into.cell))
                .collect::<Vec<_>>()
                .join(", ");
            if stairs.iter().any(|stair| stair.special.name != name) {
                return Some(say!(
                    voice,
                    "The route goes down a layer at {cells}.",
                    "최단 경로는 {cells} 칸에서 한 층씩 내려갑니다."
                ));
            }
            let (noun, verb) = (maze.problem().noun(voice, name), maze.problem().verb(voice, name));
            say!(
                voice,
                "The route goes down a layer at each {noun}: {cells}.",
                "최단 경로는 {cells} 칸에서 {verb}고 한 층씩 내려갑니다."
            )
        }
        _ => return None,
    })
}

fn of_plain_route(voice: Voice, maze: &Maze, route: &[State]) -> String {
    let problem = maze.problem();
    let is_unused =
        |&main: &MoveName| !route.array_windows().any(|&[from, into]| maze.is_by(main, from, into));
    match problem.main_move().filter(|main| problem.is_walls() || is_unused(main)) {
        Some(main) => {
            let verb = problem.verb(voice, main);
            say!(voice, "The route does not {verb}.", "최단 경로는 {verb}지 않습니다.")
        }
        None => {
            let length = voice.length(maze, maze.distance_after(route.len().saturating_sub(1)));
            say!(voice, "The route has {length}.", "최단 경로의 길이는 {length}입니다.")
        }
    }
}
