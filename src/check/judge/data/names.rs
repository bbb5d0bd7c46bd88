//! What a sample is called: what it tests, in letters that any judge takes in a file's name.
//!
//! No name holds a digit. DMOJ takes the last number in a file's name for that of its case, and an
//! earlier one for a batch.

use super::pool::SuiteMaze;
use crate::check::judge::diagnosis::Mistake;
use crate::check::judge::pattern::{Condition, Need};
use crate::check::judge::stage::Stage;
use crate::rules::Tile;

pub(super) fn against(mistake: Mistake) -> String {
    format!("against-{}", mistake.label())
}

/// `None` for a condition that others spell out.
pub(super) fn of_condition(condition: Condition) -> Option<String> {
    let way =
        |by: i8, back: &str, on| if by < 0 { back } else { on }.repeat(by.unsigned_abs().into());
    Some(match condition {
        Condition::NotSquare | Condition::Taller | Condition::Wider => return None,
        Condition::Needs(Need::Step([_, _, ..])) => return None,
        Condition::Needs(Need::Jump(jump)) => {
            let (down, right) =
                (way(jump.down, "-up", "-down"), way(jump.right, "-left", "-right"));
            format!("needs-jump{down}{right}")
        }
        Condition::Needs(Need::Door(key)) => {
            format!("needs-key-{}", Tile::key_and_door(key)[0].letter())
        }
        Condition::OneShort => "k-is-one-short".to_owned(),
        _ => condition.name(),
    })
}

/// For a maze that is chosen against slips with no name: its part of the suite.
pub(super) fn of_kind(candidate: &SuiteMaze) -> String {
    let kind = match candidate.stage {
        _ if candidate.answer.is_none() => "no-route",
        Stage::Edges => "edge-case",
        Stage::Counterexamples => "counterexample",
        Stage::Rooms => "many-routes",
        Stage::Depths => "deep-layers",
        _ => "detour",
    };
    kind.to_owned()
}

pub(super) fn of_big(SuiteMaze { maze, answer, .. }: &SuiteMaze) -> String {
    let walls = maze.walls().count();
    let kind = match *answer {
        None => "no-route",
        Some(distance) if distance as usize > 4 * (maze.rows() + maze.cols()) => "long-route",
        Some(_) if walls == 0 => "open",
        Some(_) if walls + 2 >= maze.area() => "solid-rock",
        Some(_) => "many-walls",
    };
    format!("big-{kind}")
}
