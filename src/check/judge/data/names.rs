//! What a case is called: what it tests, in letters that any judge takes in a file's name.
//!
//! No name holds a digit. DMOJ takes the last number in a file's name for that of its case, and an
//! earlier one for a batch.

use super::pool::SuiteMaze;
use crate::check::judge::diagnosis::Mistake;
use crate::check::judge::need::Need;
use crate::check::judge::pattern::Condition;
use crate::check::judge::stage::Stage;
use crate::rules::Problem;

pub(super) fn against(mistake: Mistake, problem: &Problem) -> String {
    plain(&format!("against-{}", mistake.label(problem)))
}

/// `None` for a condition that others spell out.
pub(super) fn of_condition(condition: Condition, problem: &Problem) -> Option<String> {
    let way =
        |by: i8, back: &str, on| if by < 0 { back } else { on }.repeat(by.unsigned_abs().into());
    let name = match condition {
        Condition::NotSquare | Condition::Taller | Condition::Wider => return None,
        Condition::Needs(Need::Step([_, _, ..])) => return None,
        Condition::Needs(Need::Jump(name, jump)) => {
            let (down, right) =
                (way(jump.down, "-up", "-down"), way(jump.right, "-left", "-right"));
            format!("needs-{}{down}{right}", problem.move_name(name))
        }
        Condition::Needs(Need::Gate(gate)) => format!("needs-key-{}", problem.spell(gate)),
        Condition::OneShort => "k-is-one-short".to_owned(),
        _ => condition.name(problem),
    };
    Some(plain(&name))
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

/// A problem's own names may have any letters, and a long jump has a long name.
fn plain(name: &str) -> String {
    const LONGEST: usize = 60;
    let words = name.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(LONGEST).collect()
}
