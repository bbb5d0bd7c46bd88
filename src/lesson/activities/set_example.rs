//! How a set becomes a number, shown on the first set of a problem.

use super::table::Table;
use crate::lesson::book::Text;
use crate::lesson::words;
use crate::rules::{Effect, Holds, Rules};

/// More letters than these would not fit the table.
const MOST_LETTERS: usize = 8;

/// A searcher that holds some letters, and takes one more.
pub(crate) struct SetExample {
    pub name: String,
    pub letters: Vec<char>,
    /// The set as a number, before and after.
    pub held: u16,
    pub after: u16,
}

impl SetExample {
    /// `None` unless the rules can add to a set of several letters.
    pub fn of(rules: &Rules) -> Option<Self> {
        let (problem, variables) = (rules.problem, &rules.problem.variables);
        let place = variables.iter().position(|variable| variable.is_set())?;
        let Holds::Set { tiles, letters, .. } = &variables[place].holds else { return None };
        let (held, taken): (u16, u16) = match letters.len() {
            ..=2 => (0b1, 0b10),
            3 => (0b11, 0b100),
            _ => (0b101, 0b1000),
        };
        let tile = tiles.iter().find(|&tile| variables[place].bit_of(tile) == taken)?;
        let mut taking =
            problem.rules.iter().filter(|rule| rule.effects.contains(&Effect::Take(place)));
        let rule = taking.find(|rule| rule.onto.has(tile))?;
        let after = rules.changed(rules.layers().with(0, place, held), rule, tile);
        let (name, letters) = (variables[place].name.clone(), letters.clone());
        Some(Self { name, letters, held, after: rules.value(after, place) })
    }

    /// The letters that a number stands for.
    pub fn letters_in(&self, set: u16) -> impl Iterator<Item = String> {
        let is_held = move |&(bit, _): &(usize, &char)| set >> bit & 1 == 1;
        self.letters.iter().enumerate().filter(is_held).map(|(_, letter)| letter.to_string())
    }

    /// Each letter with its worth and its bit, the highest first, and the two lines of code.
    pub fn table(&self) -> Table {
        let bits = (0..self.letters.len().min(MOST_LETTERS)).rev();
        let row = |label, cell: &dyn Fn(usize) -> String| {
            let cells = bits.clone().map(|bit| Text::Same(format!("{:>3}", cell(bit))));
            [Text::from(label)].into_iter().chain(cells).collect::<Vec<_>>()
        };
        let mut rows = vec![
            row(words::LETTER, &|bit| self.letters[bit].to_string()),
            row(words::WORTH, &|bit| (1 << bit).to_string()),
            row(words::HELD, &|bit| (self.held >> bit & 1).to_string()),
        ];
        rows[2].push(Text::Same(format!("= {}", self.held)));
        let name = &self.name;
        rows.push(vec![words::TAKE.into(), Text::Same(format!("{name} |= 1 << i"))]);
        rows.push(vec![words::TEST.into(), Text::Same(format!("{name} & (1 << i)"))]);
        Table::new(rows)
    }
}
