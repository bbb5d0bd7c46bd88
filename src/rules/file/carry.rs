//! Reads `carry` and `marks`, and the places in which a variable is used.

use super::error::{Fault, Flaw, Noun, Plenty};
use super::input::amount;
use super::node::{Entry, Node, entries, items};
use super::reader::tiles_named;
use crate::rules::input::{Amount, Role};
use crate::rules::limits::{MOST_LAYERS, MOST_VARIABLES};
use crate::rules::mark::{Loss, NamedMark};
use crate::rules::problem::Problem;
use crate::rules::rule::Condition;
use crate::rules::tile::{Tile, TileSet};
use crate::rules::variable::{Holds, Variable};

/// The names of the strategies, which a mark cannot have too.
pub(crate) const STRATEGY_NAMES: [&str; 10] = [
    "layered",
    "single",
    "fewest-breaks",
    "pruned",
    "two-ends",
    "every-wall",
    "global-flag",
    "late-mark",
    "no-visited",
    "dfs",
];

/// The sorts of variable that a key takes, as a file spells them.
pub(super) const COUNT: &str = "count";
pub(super) const FLAG_OR_SET: &str = "flag, set";
pub(super) const ONE_OF: &str = "one_of";
const SET: &str = "set";
const ANY: &str = "count, flag, set, one_of";

pub(super) fn read_variables(problem: &mut Problem, carry: Option<Node>) -> Result<(), Flaw> {
    for entry in entries(carry)? {
        if problem.variables.len() == MOST_VARIABLES {
            return Err(entry.flaw(Fault::TooMany(Plenty::Variables)));
        }
        let holds = match entry.value.fields(["count", "flag", "set", "one_of"])? {
            [Some(limit), None, None, None] => Holds::Count(amount(problem, limit, Role::Limit)?),
            [None, Some(flag), None, None] if flag.boolean()? => Holds::Flag,
            [None, None, Some(kind), None] => set_of(problem, tiles_named(problem, kind)?)
                .ok_or(kind.flaw(Fault::TooMany(Plenty::Layers)))?,
            [None, None, None, Some(names)] => Holds::OneOf(values_of(names)?),
            _ => return Err(entry.value.flaw(Fault::OnlyOneOf("count, flag = true, set, one_of"))),
        };
        problem.variables.push(Variable { name: entry.name()?.to_owned(), holds });
    }
    Ok(())
}

/// `None` if it has too many letters.
fn set_of(problem: &Problem, tiles: TileSet) -> Option<Holds> {
    let letters: Vec<char> = tiles.iter().map(|tile| problem.spell(tile)).collect();
    if letters.len() > MOST_LAYERS.ilog2() as usize {
        return None;
    }
    let bit_of = |index: usize| {
        let spelling = problem.tiles[index]?.spelling;
        let is_like = |letter: &char| letter.to_lowercase().eq(spelling.to_lowercase());
        letters
            .iter()
            .position(|&letter| letter == spelling)
            .or_else(|| letters.iter().position(is_like))
    };
    let mut bits = vec![0; Tile::COUNT];
    for (index, bit) in bits.iter_mut().enumerate().take(problem.tiles.len()) {
        *bit = bit_of(index).map_or(0, |place| 1 << place);
    }
    Some(Holds::Set { tiles, letters, bits })
}

fn values_of(list: Node) -> Result<Vec<String>, Flaw> {
    let mut names: Vec<String> = Vec::new();
    for node in list.items()? {
        let name = node.name()?.to_owned();
        if names.contains(&name) {
            return Err(node.flaw(Fault::Twice(Noun::Value, name)));
        }
        names.push(name);
    }
    Ok(names)
}

fn names(problem: &Problem) -> impl Iterator<Item = &str> + Clone {
    problem.variables.iter().map(|variable| variable.name.as_str())
}

fn check_sort(problem: &Problem, place: usize, sorts: &'static str) -> Result<usize, Fault> {
    let Variable { name, holds } = &problem.variables[place];
    let sort = match holds {
        Holds::Count(_) => COUNT,
        Holds::Flag => "flag",
        Holds::Set { .. } => SET,
        Holds::OneOf(_) => ONE_OF,
    };
    if sorts.contains(sort) {
        Ok(place)
    } else {
        Err(Fault::WrongSort { variable: name.clone(), sorts })
    }
}

/// The variables that a key names, which must be of these sorts.
pub(super) fn variables(
    problem: &Problem,
    list: Option<Node>,
    sorts: &'static str,
) -> Result<Vec<usize>, Flaw> {
    let mut places = Vec::new();
    for node in items(list)? {
        let place = node.place_among(Noun::Variable, names(problem))?;
        if places.contains(&place) {
            return Err(node.flaw(Fault::Twice(Noun::Variable, node.name()?.to_owned())));
        }
        places.push(check_sort(problem, place, sorts).map_err(|fault| node.flaw(fault))?);
    }
    Ok(places)
}

/// The `one_of` that an entry of `when` or `then` is about, and its values there.
pub(super) fn choices(problem: &mut Problem, entry: Entry) -> Result<(usize, Vec<Amount>), Flaw> {
    let variable = entry.place_among(Noun::Variable, names(problem))?;
    check_sort(problem, variable, ONE_OF).map_err(|fault| entry.flaw(fault))?;
    let values = entry.value.items()?.into_iter().map(|node| choice(problem, variable, node));
    Ok((variable, values.collect::<Result<_, _>>()?))
}

/// One value of a `one_of`: its name, or a number of the input, which counts from 1.
fn choice(problem: &mut Problem, variable: usize, node: Node) -> Result<Amount, Flaw> {
    let Holds::OneOf(values) = &problem.variables[variable].holds else {
        return Ok(Amount::constant(0));
    };
    match node.place_among(Noun::Value, values.iter().map(String::as_str)) {
        Ok(place) => Ok(Amount::constant(place as i32)),
        Err(_) if problem.input.place_of(node.name()?).is_some() => {
            Ok(amount(problem, node, Role::Choice(variable))?.plus(-1))
        }
        Err(unknown) => Err(unknown),
    }
}

/// What `needs` and `when` ask for.
pub(super) fn conditions(
    problem: &mut Problem,
    needs: Option<Node>,
    when: Option<Node>,
) -> Result<Vec<Condition>, Flaw> {
    let mut all: Vec<Condition> =
        variables(problem, needs, FLAG_OR_SET)?.into_iter().map(Condition::Holds).collect();
    for entry in entries(when)? {
        let (variable, values) = choices(problem, entry)?;
        all.push(Condition::Is(variable, values));
    }
    Ok(all)
}

/// What `when` gives to a start.
pub(super) fn first_values(
    problem: &mut Problem,
    when: Option<Node>,
) -> Result<Vec<(usize, Amount)>, Flaw> {
    let mut values = Vec::new();
    for entry in entries(when)? {
        let variable = entry.place_among(Noun::Variable, names(problem))?;
        check_sort(problem, variable, "count, flag, one_of").map_err(|fault| entry.flaw(fault))?;
        let value = match problem.variables[variable].holds {
            Holds::Count(_) => amount(problem, entry.value, Role::Limit)?,
            Holds::Flag => Amount::constant(entry.value.boolean()?.into()),
            _ => choice(problem, variable, entry.value)?,
        };
        values.push((variable, value));
    }
    Ok(values)
}

pub(super) fn read_marks(problem: &mut Problem, marks: Option<Node>) -> Result<(), Flaw> {
    for entry in entries(marks)? {
        let name = entry.name()?.to_owned();
        if STRATEGY_NAMES.contains(&entry.key) {
            return Err(entry.flaw(Fault::Taken(name)));
        }
        let [forgets, whether, how_many] =
            entry.value.fields(["forgets", "whether", "how_many"])?;
        let mut losses = Vec::new();
        for (list, sorts, loss) in [
            (forgets, ANY, Loss::Forgets),
            (whether, COUNT, Loss::Whether),
            (how_many, SET, Loss::HowMany),
        ] {
            losses.extend(
                variables(problem, list, sorts)?.into_iter().map(|variable| (variable, loss)),
            );
        }
        if losses.is_empty() {
            return Err(entry.value.flaw(Fault::OnlyOneOf("forgets, whether, how_many")));
        }
        problem.marks.push(NamedMark { name, losses });
    }
    Ok(())
}
