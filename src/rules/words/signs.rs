//! What a searcher carries, in the few characters that a board has room for.

use super::carried::held_letters;
use crate::rules::variable::{Holds, Variable};
use crate::rules::with_numbers::Rules;
use crate::text::Voice;

impl Rules {
    /// What follows a cell to make it a state, as in `(2,3)*`. Where two variables would be written
    /// alike, it is all their values.
    pub fn tag(&self, layer: u16) -> String {
        let variables = &self.problem.variables;
        let values = (0..variables.len()).map(|place| self.value(layer, place));
        let lettered = variables.iter().filter(|own| own.is_set() || own.is_one_of()).count();
        if lettered > 1 || variables.len() - lettered > 1 {
            return format!(
                "[{}]",
                values.map(|value| value.to_string()).collect::<Vec<_>>().join(",")
            );
        }
        let tag = |(variable, value): (&Variable, u16)| match (&variable.holds, value) {
            (Holds::OneOf(names), _) if value > 0 || names.len() > 2 => initial(names, value),
            (_, 0) => String::new(),
            (Holds::Set { .. }, _) => String::from_iter(held_letters(&variable.holds, value)),
            (_, 1) => "*".to_owned(),
            _ => format!("*{value}"),
        };
        variables.iter().zip(values).map(tag).collect()
    }

    /// The variable that a star tells of: the first that is no `one_of`, or else one of two values.
    fn starred(&self) -> Option<usize> {
        let variables = &self.problem.variables;
        let has_two = || (0..variables.len()).find(|&place| self.layers().size(place) == 2);
        variables.iter().position(|variable| !variable.is_one_of()).or_else(has_two)
    }

    /// Where layers share a board: whether a number has a star.
    pub fn is_starred(&self, layer: u16) -> bool {
        self.starred().is_some_and(|variable| self.value(layer, variable) > 0)
    }

    /// What that star means, if there is one.
    pub fn star(&self, voice: Voice) -> Option<String> {
        self.starred().map(|variable| self.problem.any(voice, variable))
    }

    /// What stands under such a number, where a star does not say enough.
    pub fn footnote(&self, layer: u16) -> Option<String> {
        let variable = self.starred().unwrap_or(0);
        let Variable { name, holds } = self.problem.variables.get(variable)?;
        let text = match (holds, self.value(layer, variable)) {
            (Holds::Count(_), value @ 2..) => format!("{}{value}", name.chars().next()?),
            (Holds::Set { .. }, value @ 1..) => String::from_iter(held_letters(holds, value)),
            (Holds::OneOf(names), value) if names.len() > 2 => initial(names, value),
            _ => return None,
        };
        // A board has one column for each character.
        Some(text.chars().filter(char::is_ascii_graphic).collect())
    }

    /// A footnote for the legend, and what it means.
    pub fn footnote_example(&self, voice: Voice) -> (String, String) {
        let variable = self.starred().unwrap_or(0);
        let Some(own) = self.problem.variables.get(variable) else { return Default::default() };
        let value = if own.is_set() { 3.min(self.layers().size(variable) as u16 - 1) } else { 2 };
        let footnote = self.footnote(self.layers().with(0, variable, value)).unwrap_or_default();
        (footnote, self.problem.value_word(voice, variable, value, &["state"]))
    }
}

/// The first letter of one of some names, or its number if that would not tell it from the others.
fn initial(names: &[String], value: u16) -> String {
    let first = |name: &String| name.chars().next().filter(char::is_ascii_alphabetic);
    let own = names.get(usize::from(value)).and_then(first);
    match own.filter(|_| names.iter().filter(|name| first(name) == own).count() == 1) {
        Some(letter) => letter.to_string(),
        None => format!("#{}", value + 1),
    }
}
