//! A program in the language of `checktestdata`, which holds an input to its form and its limits.

use crate::rules::{Numbers, Problem, Role};

/// It does not look at the promises about tiles and routes.
pub(super) fn validator(problem: &Problem) -> String {
    let input = &problem.input;
    let line = |places: &Vec<usize>| {
        let numbers: Vec<String> = places.iter().map(|&place| number(problem, place)).collect();
        numbers.join(" SPACE ") + " NEWLINE\n"
    };
    let tiles: Vec<String> = problem.tiles().map(|tile| escaped(problem.spell(tile))).collect();
    let cell = serde_json::Value::from(tiles.join("|"));
    let between = if input.is_spaced { ", SPACE" } else { "" };
    let mut text: String = input.above.iter().map(line).collect();
    text += &format!(
        "REP({})\n  REP({}{between}) REGEX({cell}) END NEWLINE\nEND\n",
        name(Numbers::ROWS),
        name(Numbers::COLS)
    );
    text.extend(input.below.iter().map(line));
    // A row or a column may stand before the side that limits it.
    for (place, own) in input.numbers.iter().enumerate() {
        let side = match own.role {
            Role::Row => Numbers::ROWS,
            Role::Col => Numbers::COLS,
            _ => continue,
        };
        text += &format!("ASSERT({} <= {})\n", name(place), name(side));
    }
    text + "EOF\n"
}

/// A pattern for one sign. A backslash before `#` or `$` would be taken for a backslash.
fn escaped(sign: char) -> String {
    match sign {
        '^' | '\\' | '[' | ']' => format!("\\{sign}"),
        _ if sign.is_ascii_punctuation() => format!("[{sign}]"),
        _ => sign.to_string(),
    }
}

/// The names of a file need not be names in that language.
fn name(place: usize) -> String {
    match place {
        Numbers::ROWS => "rows".to_owned(),
        Numbers::COLS => "columns".to_owned(),
        _ => format!("number{}", place - Numbers::COLS),
    }
}

fn number(problem: &Problem, place: usize) -> String {
    let (least, most) = problem.judged_range(place).into_inner();
    format!("INT({least}, {most}, {})", name(place))
}
