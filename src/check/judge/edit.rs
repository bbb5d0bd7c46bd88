//! A mistake as an edit to the rules: the program solves another problem, and solves that rightly.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use crate::rules::Direction::{self, Down, Left, Right, Up};
use crate::rules::{Amount, Condition, Effect, Holds, Problem, Rule, Site, Tile, TileSet};
use crate::text::plural;

const MISSING_STEPS: [&[Direction]; 5] = [&[Up, Left], &[Up], &[Left], &[Down], &[Right]];

/// One change to the rules. Each `usize` is the place of a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Edit {
    /// The moves that spend or need it are gone.
    Never(usize),
    /// No move asks for it.
    Ignores(usize),
    /// The limit of a count is greater by this.
    LimitOff(usize, i32),
    /// The limit of a count is 1, whatever the input says.
    LimitIsOne(usize),
    NeverRefills(usize),
    /// A plain step sets it back to 0.
    Resets(usize),
    /// It keeps its first value.
    NeverFlips(usize),
    /// A clock begins at its second value.
    StartsLate(usize),
    GoalIgnores(usize),
    NeverSteps(&'static [Direction]),
    /// A long move passes any tile.
    PassesAll,
    NoDeadline,
    DeadlineOff(i32),
}

impl Edit {
    /// Those that change something in a problem, but for [`Self::Resets`]. That one comes with
    /// other slips.
    pub fn all(problem: &Problem) -> Vec<Self> {
        let any_rule = |holds: &dyn Fn(&Rule) -> bool| problem.rules.iter().any(holds);
        let mut all = Vec::new();
        for (place, variable) in problem.variables.iter().enumerate() {
            if any_rule(&|rule| rule.asks(place)) {
                all.extend((!variable.is_one_of()).then_some(Self::Never(place)));
                // To ignore a clock is to have it stand still, which is the next edit.
                all.extend((problem.clock() != Some(place)).then_some(Self::Ignores(place)));
                if variable.is_count() {
                    all.extend([Self::LimitOff(place, 1), Self::LimitOff(place, -1)]);
                }
                if let Holds::Count(Amount { number: Some(number), .. }) = variable.holds
                    && *problem.input.numbers[number].judged().end() > 2
                {
                    all.push(Self::LimitIsOne(place));
                }
            }
            let has = |effect| any_rule(&|rule| rule.effects.contains(&effect));
            all.extend(has(Effect::Flip(place)).then_some(Self::NeverFlips(place)));
            let starts_at_0 = problem.start.values.iter().all(|&(given, _)| given != place);
            all.extend(
                (problem.clock() == Some(place) && starts_at_0).then_some(Self::StartsLate(place)),
            );
            all.extend(has(Effect::Refill(place)).then_some(Self::NeverRefills(place)));
        }
        if problem.goal.site != Site::Anywhere {
            let asked = problem.goal.conditions.iter().map(Condition::variable);
            all.extend(asked.map(Self::GoalIgnores));
        }
        if any_rule(&|rule| Direction::ALL.iter().all(|&way| rule.by.contains(&way.into()))) {
            all.extend(MISSING_STEPS.map(Self::NeverSteps));
        }
        if problem.moves.all().iter().any(|step| step.minds_its_way) {
            all.push(Self::PassesAll);
        }
        if problem.at_most.is_some() {
            all.extend([Self::NoDeadline, Self::DeadlineOff(1), Self::DeadlineOff(-1)]);
        }
        all
    }

    /// A problem with this edit. Each is made once, and kept.
    pub fn of(self, problem: &'static Problem) -> &'static Problem {
        type Made = HashMap<(&'static Problem, Edit), &'static Problem>;
        static MADE: LazyLock<Mutex<Made>> = LazyLock::new(Mutex::default);
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        let edited = || &*Box::leak(Box::new(problem.of_mazes().edited(|it| self.apply(it))));
        made.entry((problem, self)).or_insert_with(edited)
    }

    fn apply(self, problem: &mut Problem) {
        match self {
            Self::LimitOff(place, more) => {
                if let Holds::Count(limit) = &mut problem.variables[place].holds {
                    *limit = limit.plus(more);
                }
            }
            Self::LimitIsOne(place) => {
                problem.variables[place].holds = Holds::Count(Amount::constant(1));
            }
            Self::GoalIgnores(place) => {
                problem.goal.conditions.retain(|condition| condition.variable() != place);
            }
            Self::StartsLate(place) => problem.start.values.push((place, Amount::constant(1))),
            Self::NoDeadline => problem.at_most = None,
            Self::DeadlineOff(more) => {
                problem.at_most = problem.at_most.map(|most| most.plus(more))
            }
            _ => problem.rules.iter_mut().for_each(|rule| self.apply_to(rule)),
        }
    }

    fn apply_to(self, rule: &mut Rule) {
        match self {
            Self::Never(place) if rule.asks(place) => rule.onto = TileSet::NONE,
            Self::Ignores(place) => {
                rule.conditions.retain(|condition| condition.variable() != place);
                rule.effects.retain(|&effect| effect != Effect::Spend(place));
            }
            Self::NeverRefills(place) => rule.effects.retain(|&it| it != Effect::Refill(place)),
            Self::Resets(place) if !rule.changes(place) => rule.effects.push(Effect::Refill(place)),
            Self::NeverFlips(place) => rule.effects.retain(|&it| it != Effect::Flip(place)),
            Self::NeverSteps(missing) => {
                rule.by.retain(|by| by.direction().is_none_or(|way| !missing.contains(&way)));
            }
            Self::PassesAll => rule.over = TileSet::ALL,
            _ => {}
        }
    }

    /// Whether every route of the problem is one of the edited problem too, and ends no sooner.
    pub fn only_adds_routes(self) -> bool {
        matches!(self, Self::Ignores(_) | Self::LimitOff(_, 1..) | Self::PassesAll)
    }

    /// Whether it is the other way round.
    pub fn only_drops_routes(self) -> bool {
        matches!(self, Self::Never(_) | Self::LimitOff(_, ..0) | Self::NeverSteps(_))
    }

    /// Its name in a report, made from those in the problem's file.
    pub fn name(self, problem: &Problem) -> String {
        let name = |place: usize| &problem.variables[place].name;
        let by = |more: i32| if more > 0 { "plus-one" } else { "minus-one" };
        match self {
            Self::Never(place) => match problem.move_that_asks(place) {
                Some(own) => format!("never-{}", plural(problem.move_name(own))),
                None => format!("never-uses-{}", name(place)),
            },
            Self::Ignores(place) => match (&problem.variables[place].holds, gate(problem, place)) {
                (Holds::Count(_), _) => format!("unlimited-{}", name(place)),
                (Holds::Set { .. }, Some(gate)) => {
                    format!("ignores-{}", plural(&problem.kind_of(gate).name))
                }
                _ => format!("ignores-{}", name(place)),
            },
            Self::LimitOff(place, more) if problem.count_of_k() == Some(place) => {
                format!("k-{}", by(more))
            }
            Self::LimitOff(place, more) => format!("{}-{}", name(place), by(more)),
            Self::LimitIsOne(place) if problem.count_of_k() == Some(place) => "k-is-one".to_owned(),
            Self::LimitIsOne(place) => format!("{}-is-one", name(place)),
            Self::NeverRefills(place) => format!("never-refills-{}", name(place)),
            Self::Resets(_) => "flag-resets".to_owned(),
            Self::NeverFlips(place) => match &problem.variables[place].holds {
                Holds::OneOf(values) if problem.start.values.is_empty() => {
                    format!("always-{}", values[0])
                }
                _ => format!("never-flips-{}", name(place)),
            },
            Self::StartsLate(place) => format!("{}-starts-late", name(place)),
            Self::GoalIgnores(place) => format!("goal-ignores-{}", name(place)),
            Self::NeverSteps(_) => "too-few-directions".to_owned(),
            Self::PassesAll => "passes-obstacles".to_owned(),
            Self::NoDeadline => "ignores-deadline".to_owned(),
            Self::DeadlineOff(more) => format!("deadline-{}", by(more)),
        }
    }
}

/// The first tile that is entered by a move which asks for a variable.
fn gate(problem: &Problem, variable: usize) -> Option<Tile> {
    problem.rules.iter().find(|rule| rule.asks(variable))?.onto.first()
}
