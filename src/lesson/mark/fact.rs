//! What a mark can remember of a searcher, beside its cell. All of it comes from the problem's file.

use crate::maze::{Cell, Dice, Maze, State};
use crate::rules::{Effect, Holds, Loss, MoveName, Problem, Rules};

/// Each fact has a digit for its key.
const MOST_OFFERED: usize = 9;
/// With this one, the right fact has another place in each of the lesson's problems.
const SEED: u64 = 101;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Variable(usize),
    PartOf(usize, Loss),
    // The others are decoys: they tell how a searcher came, and not what it can do.
    Distance,
    CameFrom,
    WhetherEver(MoveName),
    HowOften(MoveName),
    Where(MoveName),
}

/// The value of a fact.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Value {
    Number(usize),
    Cells(Vec<Cell>),
}

impl Fact {
    /// The variables, some decoys and the parts of the variables, in an order that means nothing.
    pub fn offered(rules: &Rules) -> Vec<Self> {
        let (problem, places) = (rules.problem, 0..rules.problem.variables.len());
        let mut facts: Vec<Self> = places.clone().map(Self::Variable).collect();
        facts.extend([Self::Distance, Self::CameFrom]);
        for place in places {
            let losses: &[Loss] = match problem.variables[place].holds {
                Holds::Set { .. } => &[Loss::HowMany, Loss::Whether],
                _ => &[Loss::Whether],
            };
            let parts = losses.iter().filter(|loss| loss.mixes_up(rules.layers().size(place)));
            facts.extend(parts.map(|&loss| Self::PartOf(place, loss)));
        }
        if let Some(name) = problem.main_move() {
            // What a move spends or takes is a variable already.
            let is_kept = |effect: &Effect| matches!(effect, Effect::Spend(_) | Effect::Take(_));
            if !problem.rules_named(name).flat_map(|rule| &rule.effects).any(is_kept) {
                facts.extend([Self::HowOften(name), Self::WhetherEver(name)]);
            }
            facts.push(Self::Where(name));
        }
        facts.truncate(MOST_OFFERED);
        // The names of the variables settle the order, so a class sees the same list.
        let letters = problem.variables.iter().flat_map(|variable| variable.name.bytes());
        Dice::new(SEED + letters.map(u64::from).sum::<u64>()).shuffled(facts)
    }

    /// The variables that some rule or the goal asks about.
    pub fn needed(rules: &Rules) -> Vec<Self> {
        let places = 0..rules.problem.variables.len();
        places
            .filter(|&place| rules.is_harmed_by(place, Loss::Forgets))
            .map(Self::Variable)
            .collect()
    }

    /// Whether another fact follows from it, whatever the maze.
    pub fn tells(self, other: Self, problem: &Problem) -> bool {
        let Self::Variable(place) = other else { return self == other };
        // Only this move may change the variable, and always in the same way.
        let is_changed_by = |name| {
            let effects = problem.rules_named(name).next().map(|rule| &rule.effects);
            problem.rules.iter().all(|rule| {
                if rule.name == name {
                    Some(&rule.effects) == effects
                } else {
                    !rule.changes(place)
                }
            })
        };
        match self {
            Self::Distance => problem.clock() == Some(place),
            Self::Where(name) => is_changed_by(name),
            Self::HowOften(name) => is_changed_by(name) && !problem.variables[place].is_set(),
            _ => self == other,
        }
    }

    /// What it is for the searcher at the end of a route.
    pub(super) fn value(self, maze: &Maze, route: &[State]) -> Value {
        let carried = route.last().map_or(0, |state| state.carried);
        let made = |name| {
            let moves =
                route.array_windows().filter(move |&&[from, into]| maze.is_by(name, from, into));
            moves.map(|[_, into]| into.cell)
        };
        match self {
            Self::Variable(place) => Value::Number(maze.rules().value(carried, place).into()),
            Self::PartOf(place, loss) => {
                Value::Number(loss.of(maze.rules().value(carried, place)).into())
            }
            Self::Distance => Value::Number(route.len()),
            Self::CameFrom => {
                Value::Cells(Vec::from_iter(route.iter().nth_back(1).map(|state| state.cell)))
            }
            Self::WhetherEver(name) => Value::Number(made(name).take(1).count()),
            Self::HowOften(name) => Value::Number(made(name).count()),
            Self::Where(name) => Value::Cells(made(name).collect()),
        }
    }
}
