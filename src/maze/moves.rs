//! The rules, applied to a maze: where a move leads, and by which rule.

use super::cell::Cell;
use super::grid::Maze;
use super::order::Order;
use super::state::State;
use crate::rules::{Denial, Effect, Move, MoveName, Offset, Rule, TileSet};

/// A move of a route that does more than walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Special {
    /// That of the rule which made it.
    pub name: MoveName,
    /// It leads down to another layer, from which there is no way back.
    pub is_stair: bool,
    /// It takes something from the cell that it ends on.
    pub is_taking: bool,
    pub is_jump: bool,
    pub is_stay: bool,
}

impl Maze {
    /// How many different things a searcher can carry.
    pub(crate) fn most_layers(&self) -> usize {
        self.rules.layers().count()
    }

    /// Whether a searcher in one state can do all that one in another can, wherever they meet.
    pub(crate) fn covers(&self, state: State, other: State) -> bool {
        self.rules.covers(state.carried, other.carried)
    }

    /// The moves that a searcher tries, first to last.
    pub(crate) fn moves(&self, order: Order) -> Vec<Move> {
        self.problem().moves.in_order(order.directions())
    }

    /// The greatest distance that a route may have.
    pub(crate) fn last_distance(&self) -> u32 {
        self.rules.deadline().map_or(u32::MAX, |moves| moves.saturating_add(self.distance_after(0)))
    }

    /// The state that a move leads to, or why the rules deny it.
    #[inline]
    pub(crate) fn next(&self, from: State, step: Move) -> Result<State, Denial> {
        Ok(self.next_by_rule(from, step)?.0)
    }

    /// The same, with the rule that makes the move.
    #[inline(always)]
    pub(crate) fn next_by_rule(
        &self,
        from: State,
        step: Move,
    ) -> Result<(State, &'static Rule), Denial> {
        let cell = from.cell.after(step.by);
        let onto = self.tile(cell).ok_or(Denial::OffGrid)?;
        let passed =
            if step.minds_its_way { self.passed(from.cell, step.by) } else { TileSet::NONE };
        let (carried, rule) = self.rules.after(from.carried, step, onto, passed)?;
        Ok((State { cell, carried }, rule))
    }

    fn passed(&self, from: Cell, by: Offset) -> TileSet {
        by.passed().filter_map(|part| self.tile(from.after(part))).collect()
    }

    /// The states that the rules allow at an offset from one.
    pub(crate) fn all_next(
        &self,
        from: State,
        by: Offset,
    ) -> impl Iterator<Item = (State, &'static Rule)> {
        self.problem().moves.by(by).filter_map(move |step| self.next_by_rule(from, step).ok())
    }

    /// The rule by which a searcher comes from one state of a route to the next. If several lead
    /// there it is the first, as the others then find its mark.
    pub(crate) fn rule_between(&self, from: State, into: State) -> Option<&'static Rule> {
        let mut all = self.all_next(from, Offset::between(from.cell, into.cell));
        all.find(|&(state, _)| state == into).map(|(_, rule)| rule)
    }

    /// The rule that a pair of states stands for, though it does not allow them: a program has gone
    /// past a limit, or a picture shows where a stair is.
    fn rule_that_spends(&self, from: State, into: State) -> Option<&'static Rule> {
        let grows =
            |count| self.rules.value(into.carried, count) > self.rules.value(from.carried, count);
        let spends = |effect: &Effect| matches!(*effect, Effect::Spend(count) if grows(count));
        let onto = self.tile(into.cell)?;
        self.problem()
            .rules
            .iter()
            .find(|rule| rule.onto.has(onto) && rule.effects.iter().any(spends))
    }

    /// What that rule does there, unless it only walks.
    pub(crate) fn special(&self, from: State, into: State) -> Option<Special> {
        let rule = self.rule_between(from, into).or_else(|| self.rule_that_spends(from, into))?;
        let by = Offset::between(from.cell, into.cell);
        let (mut is_stair, mut is_taking, mut has_changed) = (false, false, false);
        for &effect in &rule.effects {
            let [before, after] =
                [from, into].map(|state| self.rules.value(state.carried, effect.variable()));
            has_changed |= before != after && self.problem().clock() != Some(effect.variable());
            is_stair |= before != after && self.problem().is_for_good(effect);
            is_taking |= before != after && matches!(effect, Effect::Take(_));
        }
        let (is_jump, is_stay) = (rule.jumps(by), by == Offset::STAY && rule.by.contains(&by));
        let is_of_note =
            rule.name != MoveName::STEP && (has_changed || !rule.conditions.is_empty());
        let special = Special { name: rule.name, is_stair, is_taking, is_jump, is_stay };
        (is_stair || is_jump || is_stay || is_of_note).then_some(special)
    }

    /// Whether the move between two states of a route is a stair.
    pub(crate) fn is_stair(&self, from: State, into: State) -> bool {
        from.carried != into.carried
            && self.special(from, into).is_some_and(|special| special.is_stair)
    }

    /// The first variable that differs between two states, apart from a clock, which always does.
    pub(crate) fn changed_variable(&self, from: State, into: State) -> Option<usize> {
        let differs = |&variable: &usize| {
            self.rules.value(from.carried, variable) != self.rules.value(into.carried, variable)
                && self.problem().clock() != Some(variable)
        };
        (0..self.problem().variables.len()).find(differs)
    }

    /// Whether any rule lets a searcher that carries this onto a cell.
    pub(crate) fn lets_in(&self, carried: u16, cell: Cell) -> bool {
        let Some(tile) = self.tile(cell) else { return false };
        let mut entering = self.problem().rules.iter().filter(|rule| rule.enters(tile));
        entering.any(|rule| self.rules.unmet(rule, carried, tile).is_none())
    }

    /// Whether it is made by a rule with this name.
    pub(crate) fn is_by(&self, name: MoveName, from: State, into: State) -> bool {
        self.rule_between(from, into).is_some_and(|rule| rule.name == name)
    }
}
