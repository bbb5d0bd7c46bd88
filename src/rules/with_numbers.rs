//! A problem's rules, with the numbers of one input filled in. This is where they are applied.

use super::input::{Numbers, Role};
use super::layers::Layers;
use super::limits::{Limit, MOST_LAYERS, MOST_STATES};
use super::mark::{Loss, NamedMark};
use super::moves::{Denial, Move};
use super::problem::Problem;
use super::rule::{Condition, Effect, Rule};
use super::tile::{Tile, TileSet};

/// All that decides on a move, apart from the tiles that it meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    pub problem: &'static Problem,
    numbers: Numbers,
    layers: Layers,
}

impl Rules {
    pub fn new(problem: &'static Problem, numbers: Numbers) -> Self {
        Self { problem, numbers, layers: Layers::new(&problem.variables, &numbers) }
    }

    /// What is carried after a move onto a tile and over some others, and the rule that allows it.
    #[inline(always)]
    pub fn after(
        &self,
        carried: u16,
        step: Move,
        onto: Tile,
        passed: TileSet,
    ) -> Result<(u16, &'static Rule), Denial> {
        let problem = self.problem;
        let (mut denial, mut to_skip) = (Denial::Tile, step.choice);
        for &place in problem.moves.rules_of(step) {
            let rule = &problem.rules[place];
            if !rule.onto.has(onto) {
                continue;
            }
            match self.unmet(rule, carried, onto) {
                _ if !rule.over.has_all(passed) && denial == Denial::Tile => {
                    denial = Denial::InTheWay
                }
                _ if !rule.over.has_all(passed) => {}
                Some(variable) => denial = denial.min(Denial::Lacks { name: rule.name, variable }),
                None if to_skip > 0 => to_skip -= 1,
                None => return Ok((self.changed(carried, rule, onto), rule)),
            }
        }
        Err(if step.choice == 0 { denial } else { Denial::NoMore })
    }

    /// The first variable that keeps a searcher from using a rule.
    #[inline(always)]
    pub fn unmet(&self, rule: &Rule, carried: u16, onto: Tile) -> Option<usize> {
        for condition in &rule.conditions {
            let bits = self.problem.variables[condition.variable()].bit_of(onto);
            if bits == 0 || !self.holds(condition, carried, bits) {
                return Some(condition.variable());
            }
        }
        None
    }

    /// `bits` are those that a flag or a set must have.
    #[inline(always)]
    fn holds(&self, condition: &Condition, carried: u16, bits: u16) -> bool {
        let value = self.value(carried, condition.variable());
        match condition {
            Condition::HasRoom(count) => u32::from(value) + 1 < self.layers.size(*count),
            Condition::Holds(_) => value & bits == bits,
            Condition::Is(_, allowed) => {
                allowed.iter().any(|allowed| allowed.value(&self.numbers) == u32::from(value))
            }
        }
    }

    /// What is carried once a rule has had its effects.
    #[inline(always)]
    pub fn changed(&self, mut carried: u16, rule: &Rule, onto: Tile) -> u16 {
        for &effect in &rule.effects {
            let variable = effect.variable();
            let value = self.value(carried, variable);
            let new = match effect {
                Effect::Spend(_) => value.saturating_add(1),
                Effect::Refill(_) => 0,
                Effect::Take(_) => value | self.problem.variables[variable].bit_of(onto),
                Effect::Flip(_) => ((u32::from(value) + 1) % self.layers.size(variable)) as u16,
                Effect::Set(_, to) => to.value(&self.numbers) as u16,
            };
            carried = self.layers.with(carried, variable, new);
        }
        carried
    }

    /// What is carried at the start.
    pub fn at_first(&self) -> u16 {
        let mut carried = 0;
        for &(variable, value) in &self.problem.start.values {
            let value = value.value(&self.numbers).min(self.layers.size(variable) - 1);
            carried = self.layers.with(carried, variable, value as u16);
        }
        carried
    }

    /// Whether a searcher carries all that the goal asks for, in a maze that has these tiles.
    pub fn may_finish(&self, carried: u16, present: TileSet) -> bool {
        self.problem.goal.conditions.iter().all(|condition| {
            self.holds(condition, carried, self.problem.wanted_bits(condition.variable(), present))
        })
    }

    /// The most moves that a route may have.
    pub fn deadline(&self) -> Option<u32> {
        self.problem.at_most.map(|most| most.value(&self.numbers))
    }

    /// Whether a searcher that carries the first can do all that one with the second can.
    pub fn covers(&self, carried: u16, other: u16) -> bool {
        let mut variables = self.problem.variables.iter().enumerate();
        variables
            .all(|(place, own)| own.covers(self.value(carried, place), self.value(other, place)))
    }

    /// What a mark remembers of what is carried.
    pub fn remembered(&self, mark: &NamedMark, mut carried: u16) -> u16 {
        for &(variable, loss) in &mark.losses {
            carried = self.layers.with(carried, variable, loss.of(self.value(carried, variable)));
        }
        carried
    }

    /// Whether a mark that keeps this of a variable mixes up values that the rules can tell apart.
    pub fn is_harmed_by(&self, variable: usize, loss: Loss) -> bool {
        let is_hopeless = |condition: &Condition| matches!(condition, &Condition::HasRoom(count) if self.layers.size(count) == 1);
        let usable =
            self.problem.rules.iter().filter(|rule| !rule.conditions.iter().any(is_hopeless));
        let mut asked =
            usable.flat_map(|rule| &rule.conditions).chain(&self.problem.goal.conditions);
        loss.mixes_up(self.layers.size(variable))
            && asked.any(|condition| condition.variable() == variable)
    }

    /// The value of one variable.
    #[inline]
    pub fn value(&self, carried: u16, variable: usize) -> u16 {
        self.layers.value(carried, variable)
    }

    pub fn layers(&self) -> &Layers {
        &self.layers
    }

    pub fn numbers(&self) -> &Numbers {
        &self.numbers
    }

    /// K, or where the input has none, the limit of the first count.
    pub fn k(&self) -> u32 {
        self.problem.k_amount().map_or(0, |k| k.value(&self.numbers))
    }

    /// The greatest that a number can be, if it stands for a row, a column or a value.
    pub fn most_of(&self, place: usize) -> Option<u32> {
        match self.problem.input.numbers[place].role {
            Role::Row => Some(self.numbers.rows() as u32),
            Role::Col => Some(self.numbers.cols() as u32),
            Role::Choice(variable) => Some(self.layers.size(variable)),
            Role::Side | Role::Limit | Role::Deadline | Role::Unused => None,
        }
    }

    /// Fails if no maze can have these numbers.
    pub fn check(&self) -> Result<(), Limit> {
        let (problem, rows, cols) = (self.problem, self.numbers.rows(), self.numbers.cols());
        problem.check_size(rows, cols)?;
        problem.check_k(problem.k.map_or(0, |place| self.numbers.0[place]))?;
        if !problem.is_walls() && !self.fits(rows * cols) {
            return Err(Limit::States);
        }
        for place in problem.input.others() {
            if let Some(most) = self.most_of(place)
                && !(1..=most).contains(&self.numbers.0[place])
            {
                return Err(Limit::Number { place, most });
            }
        }
        Ok(())
    }

    /// The same, with each row, column and value brought within its bounds.
    pub fn within_bounds(mut self) -> Self {
        for place in self.problem.input.others() {
            if let Some(most) = self.most_of(place) {
                self.numbers.0[place] = self.numbers.0[place].clamp(1, most);
            }
        }
        self
    }

    /// Whether every state of a maze with so many cells can be held. A first count may have any
    /// limit, as long as no shortest route has room to pass the layers that there are.
    fn fits(&self, area: usize) -> bool {
        let variables = &self.problem.variables;
        let is_cut =
            |place: usize| variables[place].size(&self.numbers) > self.layers.size(place).into();
        let is_harmless = |place: usize| {
            let others = self.layers.count() / self.layers.size(place) as usize;
            let is_at_zero =
                self.problem.start.values.iter().all(|&(variable, _)| variable != place);
            place == 0
                && variables[0].is_count()
                && is_at_zero
                && (area * others + 1) * others <= MOST_LAYERS
        };
        (0..variables.len()).all(|place| !is_cut(place) || is_harmless(place))
            && area * self.layers.count() <= MOST_STATES
    }
}
