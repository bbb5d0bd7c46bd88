//! What a student must know to work a maze by hand, on the page or on a worksheet.

use crate::maze::Maze;
use crate::rules::{Count, Direction, Look, Move, Offset, Problem};
use crate::text::{Phrase, Voice};

/// How walls are drawn, as the subject of a sentence.
pub(crate) const DARK_WALLS: Phrase = Phrase("Dark cells", "어두운 칸");
pub(crate) const HATCHED_WALLS: Phrase = Phrase("Hatched cells", "빗금 친 칸");

/// What the cells are, how a searcher moves, and how the answer is counted.
pub(crate) fn rules(voice: Voice, maze: &Maze, walls: Phrase) -> String {
    let mut told = tiles(voice, maze, voice.say(walls));
    told.extend([maze.problem().rules_told(voice), counting(voice, maze.problem())]);
    told.join(" ")
}

/// A sentence for each kind of tile that the maze has, but for the floor.
fn tiles(voice: Voice, maze: &Maze, walls: &str) -> Vec<String> {
    let problem = maze.problem();
    let mut told = Vec::new();
    for kind in &problem.kinds {
        let Some(first) = maze.cells_with(kind.tiles).next().and_then(|cell| maze.tile(cell))
        else {
            continue;
        };
        let name = problem.tile_name(voice, first);
        told.extend(match problem.look(first) {
            Look::Floor => None,
            Look::Wall if kind.name == "wall" => {
                Some(say!(voice, "{walls} are walls.", "{walls}은 벽입니다."))
            }
            Look::Wall => Some(format!("{walls}: {name}.")),
            Look::Item(letter) | Look::Gate(letter) => Some(format!("{letter}: {name}.")),
        });
    }
    told
}

fn counting(voice: Voice, problem: &Problem) -> String {
    let none = &problem.none;
    match problem.counts {
        Count::Cells => say!(
            voice,
            "Count cells, so S has distance 1. With no route, the answer is {none}.",
            "거리는 칸 수로 세므로 S의 거리는 1이고, 경로가 없으면 답은 {none}입니다."
        ),
        Count::Moves => say!(
            voice,
            "Count moves, so S has distance 0. With no route, the answer is {none}.",
            "거리는 이동 횟수로 세므로 S의 거리는 0이고, 경로가 없으면 답은 {none}입니다."
        ),
    }
}

/// The order in which a search tries its moves. It settles every tie, and so what a wrong search prints.
pub(crate) fn order(voice: Voice, problem: &Problem, moves: &[Move]) -> String {
    let offsets = moves.iter().filter(|step| step.choice == 0).map(|step| step.by);
    let (steps, others): (Vec<Offset>, Vec<Offset>) =
        offsets.partition(|by| by.direction().is_some());
    let name = |&by: &Offset| offset(voice, problem, by);
    let mut names: Vec<String> = steps.iter().map(name).collect();
    // A knight's eight are shorter told than listed.
    if others.len() > 2
        && !others.contains(&Offset::STAY)
        && others.is_sorted_by_key(|by| (by.down, by.right))
    {
        names.push(say!(
            voice,
            "then longer moves by where they land (top row first, left to right)",
            "멀리 가는 이동(도착 칸이 위쪽인 것부터, 같은 행이면 왼쪽부터)"
        ));
    } else {
        names.extend(others.iter().map(name));
    }
    let names = names.join(", ");
    say!(voice, "It tries moves in this order: {names}.", "이동은 {names} 순서로 시도합니다.")
}

/// As in `up`, `2 up and 1 left`, or `wait`.
fn offset(voice: Voice, problem: &Problem, by: Offset) -> String {
    if let Some(direction) = by.direction() {
        return voice.direction(direction).to_owned();
    }
    if by == Offset::STAY {
        let rule = problem.rules.iter().find(|rule| rule.by.contains(&by));
        return rule.map(|rule| problem.noun(voice, rule.name)).unwrap_or_default();
    }
    let part = |cells: i8, back, forth| {
        let (count, way) = (cells.abs(), voice.direction(if cells < 0 { back } else { forth }));
        (cells != 0).then(|| say!(voice, "{count} {way}", "{way} {count}칸"))
    };
    let parts = [
        part(by.down, Direction::Up, Direction::Down),
        part(by.right, Direction::Left, Direction::Right),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(voice.say(Phrase(" and ", " ")))
}
