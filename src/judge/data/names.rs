//! What a sample is called: what it tests, in letters that any judge takes in a file's name.

use super::pool::Candidate;
use crate::judge::{Condition, Mistake, Need, Stage};
use crate::maze::{Maze, Problem, Tile};

pub(super) fn against(mistake: Mistake) -> String {
    format!("against-{}", mistake.label())
}

/// `None` for a condition that others spell out.
pub(super) fn of_condition(condition: Condition) -> Option<String> {
    let way = |by: i8, back, on| format!("{}-{}", if by < 0 { back } else { on }, by.abs());
    Some(match condition {
        Condition::NotSquare | Condition::Taller | Condition::Wider => return None,
        Condition::Needs(Need::Step([_, _, ..])) => return None,
        Condition::Needs(Need::Jump(jump)) => {
            format!(
                "needs-jump-{}-{}",
                way(jump.down, "up", "down"),
                way(jump.right, "left", "right")
            )
        }
        Condition::Needs(Need::Door(key)) => {
            format!("needs-key-{}", Tile::key_and_door(key)[0].letter())
        }
        Condition::OneShort => "k-is-one-short".to_owned(),
        _ => condition.name(),
    })
}

/// For a maze that is chosen against slips with no name: its part of the suite, and its size.
pub(super) fn of_kind(problem: &Problem, candidate: &Candidate) -> String {
    let kind = match candidate.stage {
        _ if candidate.answer.is_none() => "no-route",
        Stage::Edges => "edge-case",
        Stage::Counterexamples => "counterexample",
        Stage::Rooms => "many-routes",
        Stage::Depths => "deep-layers",
        _ => "detour",
    };
    format!("{kind}-{}", measures(problem, &candidate.maze))
}

pub(super) fn of_big(problem: &Problem, Candidate { maze, answer, .. }: &Candidate) -> String {
    let walls = maze.walls().count();
    let kind = match *answer {
        None => "no-route",
        Some(distance) if distance as usize > 4 * (maze.rows() + maze.cols()) => "long-route",
        Some(_) if walls == 0 => "open",
        Some(_) if walls + 2 >= maze.area() => "solid-rock",
        Some(_) => "many-walls",
    };
    format!("big-{kind}-{}", measures(problem, maze))
}

/// As in `12x8-k3`.
fn measures(problem: &Problem, maze: &Maze) -> String {
    let (rows, cols, allowance) = (maze.rows(), maze.cols(), maze.allowance());
    if *problem.judged_allowances.end() > 1 {
        format!("{rows}x{cols}-k{allowance}")
    } else {
        format!("{rows}x{cols}")
    }
}
