//! Reads `input`, and the places in which its numbers are used.

use super::error::{Expected, Fault, Flaw, Noun, Plenty};
use super::node::{Node, entries, is_true};
use super::reader::kind_named;
use crate::rules::input::{Amount, Argument, Call, Input, Number, Numbers, Role};
use crate::rules::limits::{LONGEST_NAME, MAX_SIDE, MOST_NUMBERS};
use crate::rules::problem::Problem;

const GRID: &str = "grid";

pub(super) fn read(problem: &mut Problem, node: Option<Node>) -> Result<(), Flaw> {
    let keys = ["lines", "spaced", "limits", "call", "paired", "always_solvable"];
    let [lines, spaced, limits, call, paired, always_solvable] =
        node.map_or(Ok([None; 6]), |node| node.fields(keys))?;
    let side = |name: &str| Number { name: name.to_owned(), role: Role::Side, limits: None };
    let mut input = Input {
        numbers: vec![side("N"), side("M")],
        is_spaced: is_true(spaced)?,
        is_always_solvable: is_true(always_solvable)?,
        ..Input::default()
    };
    match lines {
        Some(lines) => read_lines(&mut input, lines)?,
        None => input.above = vec![vec![Numbers::ROWS, Numbers::COLS]],
    }
    for entry in entries(limits)? {
        let place = entry.place_among(Noun::Number, names(&input))?;
        let number = &mut input.numbers[place];
        let (floor, ceiling) =
            if number.role == Role::Side { (1, MAX_SIDE as i64) } else { (0, u32::MAX.into()) };
        let [least, most] = entry.value.pair("[1, 100]")?;
        let least = least.whole(floor..=ceiling)?;
        number.limits = Some(least as u32..=most.whole(least..=ceiling)? as u32);
    }
    input.call = call.map(|call| read_call(&input, call)).transpose()?;
    if let Some(paired) = paired {
        let [first, second] = paired.pair(r#"["key", "door"]"#)?;
        input.paired = Some([kind_named(problem, first)?, kind_named(problem, second)?]);
    }
    problem.input = input;
    Ok(())
}

fn names(input: &Input) -> impl Iterator<Item = &str> + Clone {
    input.numbers.iter().map(|number| number.name.as_str())
}

/// Whether a word can be the name of a number or a function, in any programming language.
fn is_identifier(word: &str) -> bool {
    let is_part = |c: char| c.is_ascii_alphanumeric() || c == '_';
    word.starts_with(|c: char| !c.is_ascii_digit())
        && word.chars().all(is_part)
        && word.len() <= LONGEST_NAME
}

fn read_lines(input: &mut Input, lines: Node) -> Result<(), Flaw> {
    let (mut has_grid, mut seen) = (false, Vec::new());
    for line in lines.items()? {
        let words: Vec<&str> = line.as_str().unwrap_or_default().split_whitespace().collect();
        if words == [GRID] && !has_grid {
            has_grid = true;
            continue;
        } else if words.is_empty() || words.iter().any(|&word| word == GRID || !is_identifier(word))
        {
            return Err(line.expected(Expected::Lines));
        }
        let mut places = Vec::new();
        for word in words {
            if seen.contains(&word) {
                return Err(line.flaw(Fault::Twice(Noun::Number, word.to_owned())));
            }
            seen.push(word);
            places.push(input.place_of(word).unwrap_or_else(|| {
                input.numbers.push(Number {
                    name: word.to_owned(),
                    role: Role::Unused,
                    limits: None,
                });
                input.numbers.len() - 1
            }));
            if input.numbers.len() > MOST_NUMBERS {
                return Err(line.flaw(Fault::TooMany(Plenty::Numbers)));
            }
        }
        if has_grid { input.below.push(places) } else { input.above.push(places) }
    }
    let is_above = |side| input.above.iter().any(|line| line.contains(&side));
    if has_grid && is_above(Numbers::ROWS) && is_above(Numbers::COLS) {
        Ok(())
    } else {
        Err(lines.expected(Expected::Lines))
    }
}

fn read_call(input: &Input, node: Node) -> Result<Call, Flaw> {
    let text = node.as_str().unwrap_or_default().trim();
    let parts = text.strip_suffix(')').and_then(|text| text.split_once('('));
    let Some((function, words)) = parts.filter(|(function, _)| is_identifier(function.trim()))
    else {
        return Err(node.expected(Expected::Call));
    };
    let mut arguments = Vec::new();
    for word in words.split(',').map(str::trim) {
        let place = node.place_of_part(word, Noun::Number, names(input).chain([GRID]))?;
        arguments.push(if word == GRID { Argument::Grid } else { Argument::Number(place) });
    }
    if !arguments.contains(&Argument::Grid) {
        return Err(node.expected(Expected::Call));
    }
    Ok(Call { function: function.trim().to_owned(), arguments })
}

/// A constant, or a number of the input, which then has this role.
pub(super) fn amount(problem: &mut Problem, node: Node, role: Role) -> Result<Amount, Flaw> {
    if node.as_str().is_none() {
        let range = if matches!(role, Role::Row | Role::Col) {
            1..=MAX_SIDE as i64
        } else {
            0..=i32::MAX.into()
        };
        return Ok(Amount::constant(node.whole(range)? as i32));
    }
    let place = node.place_among(Noun::Number, names(&problem.input))?;
    let number = &mut problem.input.numbers[place];
    match number.role {
        Role::Unused => number.role = role,
        Role::Side if !matches!(role, Role::Choice(_)) => {}
        own if own == role => {}
        _ => return Err(node.flaw(Fault::TwoRoles(number.name.clone()))),
    }
    Ok(Amount::number(place))
}
