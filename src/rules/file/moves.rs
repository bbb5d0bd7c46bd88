//! Reads the entries under `move`.

use super::carry::{self, COUNT, FLAG_OR_SET, ONE_OF};
use super::error::{Expected, Fault, Flaw, Plenty};
use super::node::{Node, entries};
use super::reader::tiles_named;
use crate::rules::limits::{LONGEST_OFFSET, MOST_MOVES, MOST_RULES};
use crate::rules::moves::Moves;
use crate::rules::offset::{Direction, Offset};
use crate::rules::problem::Problem;
use crate::rules::rule::{Condition, Effect, MoveName, Rule};
use crate::rules::tile::TileSet;

const KEYS: [&str; 11] =
    ["name", "by", "onto", "over", "when", "needs", "spends", "refills", "takes", "flips", "then"];

pub(super) fn read(problem: &mut Problem, list: Node) -> Result<(), Flaw> {
    let nodes = list.items()?;
    for &node in &nodes {
        if !node.is_table() {
            return Err(node.expected(Expected::Tables));
        }
        let rules = rules_of(problem, node)?;
        problem.rules.extend(rules);
    }
    problem.moves = Moves::new(&problem.rules);
    if problem.moves.all().len() <= MOST_MOVES {
        return Ok(());
    }
    // The longest list of offsets is the likeliest to blame.
    let offsets =
        |node: &&Node| node.fields(KEYS).ok().and_then(|[_, by, ..]| Some(by?.items().ok()?.len()));
    Err(nodes.iter().max_by_key(offsets).unwrap_or(&list).flaw(Fault::TooMany(Plenty::Moves)))
}

/// One entry. It is several rules if `then` has a list.
fn rules_of(problem: &mut Problem, node: Node) -> Result<Vec<Rule>, Flaw> {
    let [name, by, onto, over, when, needs, spends, refills, takes, flips, then] =
        node.fields(KEYS)?;
    let spent = carry::variables(problem, spends, COUNT)?;
    let mut rule = Rule {
        name: name.map_or(Ok(MoveName::STEP), |name| name_of(problem, name))?,
        by: by.map_or(Ok(Direction::ALL.map(Offset::from).to_vec()), offsets)?,
        onto: onto.map_or(Ok(problem.tiles().collect()), |kinds| tiles_named(problem, kinds))?,
        over: over.map_or(Ok(TileSet::ALL), |kinds| tiles_named(problem, kinds))?,
        conditions: spent.iter().copied().map(Condition::HasRoom).collect(),
        effects: spent.into_iter().map(Effect::Spend).collect(),
    };
    rule.conditions.extend(carry::conditions(problem, needs, when)?);
    rule.effects.extend(carry::variables(problem, refills, COUNT)?.into_iter().map(Effect::Refill));
    rule.effects
        .extend(carry::variables(problem, takes, FLAG_OR_SET)?.into_iter().map(Effect::Take));
    rule.effects.extend(carry::variables(problem, flips, ONE_OF)?.into_iter().map(Effect::Flip));

    let room = MOST_RULES - problem.rules.len();
    let mut rules = vec![rule];
    for entry in entries(then)? {
        let (variable, values) = carry::choices(problem, entry)?;
        let mut each = Vec::new();
        for rule in &rules {
            for &value in values.iter().take(room + 1) {
                let effects = [&rule.effects[..], &[Effect::Set(variable, value)]].concat();
                each.push(Rule { effects, ..rule.clone() });
            }
        }
        each.truncate(room + 1);
        rules = each;
    }
    if rules.len() > room { Err(node.flaw(Fault::TooMany(Plenty::Rules))) } else { Ok(rules) }
}

fn name_of(problem: &mut Problem, node: Node) -> Result<MoveName, Flaw> {
    let (name, names) = (node.name()?, &mut problem.move_names);
    let place = names.iter().position(|known| known == name).unwrap_or(names.len());
    if place == names.len() {
        names.push(name.to_owned());
    }
    Ok(MoveName(place as u8))
}

fn offsets(list: Node) -> Result<Vec<Offset>, Flaw> {
    let most = i64::from(LONGEST_OFFSET);
    let mut offsets = Vec::new();
    for node in list.items()? {
        let [down, right] = node.pair("by = [[0, 1], [1, 0]]")?;
        let offset = Offset {
            down: down.whole(-most..=most)? as i8,
            right: right.whole(-most..=most)? as i8,
        };
        if !offsets.contains(&offset) {
            offsets.push(offset);
        }
        if offsets.len() > MOST_MOVES {
            return Err(list.flaw(Fault::TooMany(Plenty::Moves)));
        }
    }
    Ok(offsets)
}
