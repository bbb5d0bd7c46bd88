//! The moves of a problem, in words.

use crate::rules::input::Amount;
use crate::rules::offset::{Direction, Offset};
use crate::rules::problem::Problem;
use crate::rules::rule::{Condition, Effect, MoveName, Rule};
use crate::rules::tile::{Tile, TileSet};
use crate::rules::variable::Holds;
use crate::text::{Verb, Voice, either, plural};

impl Problem {
    fn word_of_move(&self, voice: Voice, name: MoveName, key: &str) -> Option<String> {
        self.words.get(voice, &["move", self.move_name(name), key])
    }

    /// What a move is called: `break`.
    pub fn noun(&self, voice: Voice, name: MoveName) -> String {
        self.word_of_move(voice, name, "name").unwrap_or_else(|| match name {
            MoveName::STEP => say!(voice, "step", "걷기"),
            _ => self.move_name(name).to_owned(),
        })
    }

    /// So many of a move: `2 breaks`.
    pub fn count_of(&self, voice: Voice, name: MoveName, count: usize) -> String {
        let noun = self.noun(voice, name);
        let nouns = if count == 1 { noun.clone() } else { plural(&noun) };
        say!(voice, "{count} {nouns}", "{noun} {count}번")
    }

    /// To make a move: `break a wall`.
    pub fn verb(&self, voice: Voice, name: MoveName) -> Verb {
        let (given, noun) = (self.word_of_move(voice, name, "verb"), self.noun(voice, name));
        let own = given.and_then(|text| Verb::new(voice, &text));
        own.unwrap_or_else(|| {
            Verb::of_stem(voice, say!(voice, "use \"{noun}\"", "{noun} 이동을 하"))
        })
    }

    /// To make it to a cell, on which a tile stands: `break the wall at (2,3)`.
    pub fn verb_at(&self, voice: Voice, name: MoveName, cell: &str, tile: Tile) -> Verb {
        let letter = self.look(tile).letter().unwrap_or(self.spell(tile)).to_string();
        let given = self.word_of_move(voice, name, "verb_at");
        let own = given.and_then(|text| {
            Verb::new(voice, &text.replace("{cell}", cell).replace("{letter}", &letter))
        });
        let noun = self.noun(voice, name);
        let plain = match name {
            _ if self.rules_named(name).all(Rule::only_stays) => {
                say!(voice, "use \"{noun}\" on {cell}", "{cell} 칸에서 {noun} 동작을 하")
            }
            MoveName::STEP => say!(voice, "go to {cell}", "{cell} 칸으로 가"),
            _ => say!(voice, "use \"{noun}\" to reach {cell}", "{noun} 이동으로 {cell} 칸에 가"),
        };
        own.unwrap_or_else(|| Verb::of_stem(voice, plain))
    }

    /// A constant, or the name of a number of the input.
    pub fn amount_name(&self, amount: Amount) -> String {
        match amount.number {
            Some(place) => self.input.numbers[place].name.clone(),
            None => amount.plus.to_string(),
        }
    }

    /// One rule, in a sentence that is made from its names.
    pub fn describe(&self, voice: Voice, rule: &Rule) -> String {
        let mut parts = vec![describe_offsets(voice, &rule.by)];
        if !rule.onto.has_all(self.tiles().collect()) {
            let kinds = self.kinds_in(voice, rule.onto);
            parts.push(say!(voice, "onto {kinds}", "도착 칸은 {kinds}"));
        }
        if rule.over != TileSet::ALL {
            let kinds = self.kinds_in(voice, rule.over);
            parts.push(say!(voice, "passing only {kinds}", "지나는 칸은 {kinds}"));
        }
        parts.extend(
            rule.conditions
                .iter()
                .filter_map(|condition| self.describe_condition(voice, condition)),
        );
        parts.extend(rule.effects.iter().map(|&effect| self.describe_effect(voice, effect)));
        format!("\"{}\": {}.", self.noun(voice, rule.name), parts.join(", "))
    }

    fn kinds_in(&self, voice: Voice, tiles: TileSet) -> String {
        let kinds = self.kinds.iter().filter(|kind| tiles.has_all(kind.tiles));
        either(voice, kinds.map(|kind| self.kind_name(voice, kind)))
    }

    /// One value of a `one_of`, or the number that gives it.
    fn value_name(&self, variable: usize, value: Amount) -> String {
        match (value.number, &self.variables[variable].holds) {
            (Some(place), _) => self.input.numbers[place].name.clone(),
            (None, Holds::OneOf(names)) => {
                names.get(value.plus as usize).cloned().unwrap_or_default()
            }
            _ => String::new(),
        }
    }

    /// `None` for room in a count, which is told with the spending.
    fn describe_condition(&self, voice: Voice, condition: &Condition) -> Option<String> {
        let variable = &self.variables[condition.variable()];
        let name = &variable.name;
        Some(match condition {
            Condition::HasRoom(_) => return None,
            Condition::Holds(_) if variable.is_set() => {
                say!(voice, "only with its letter in {name}", "그 칸의 글자가 {name}에 있어야 함")
            }
            Condition::Holds(_) => say!(voice, "only with {name}", "{name} 필요"),
            Condition::Is(place, values) => {
                let values =
                    either(voice, values.iter().map(|&value| self.value_name(*place, value)));
                say!(voice, "only while {name} is {values}", "{name} 값이 {values}일 때만")
            }
        })
    }

    fn describe_effect(&self, voice: Voice, effect: Effect) -> String {
        let variable = &self.variables[effect.variable()];
        let name = &variable.name;
        match effect {
            Effect::Spend(_) => {
                let limit = if let Holds::Count(limit) = variable.holds {
                    self.amount_name(limit)
                } else {
                    String::new()
                };
                say!(voice, "uses 1 of the {limit} {name}", "{name} {limit}번 중 1번 사용")
            }
            Effect::Refill(_) => say!(voice, "gives back all {name}", "{name} 모두 회복"),
            Effect::Take(_) if variable.is_set() => {
                say!(voice, "adds its letter to {name}", "그 칸의 글자를 {name}에 추가")
            }
            Effect::Take(_) => say!(voice, "gains {name}", "{name} 획득"),
            Effect::Flip(_) => {
                say!(voice, "moves {name} on to its next value", "{name} 값이 다음 것으로 바뀜")
            }
            Effect::Set(place, value) => {
                let value = self.value_name(place, value);
                say!(voice, "sets {name} to {value}", "{name} 값은 {value}")
            }
        }
    }
}

fn describe_offsets(voice: Voice, offsets: &[Offset]) -> String {
    let count = offsets.len();
    let one = |by: &Offset| match by.direction() {
        Some(direction) => voice.direction(direction).to_owned(),
        None => {
            let Offset { down, right } = by;
            say!(voice, "(row {down:+}, column {right:+})", "(행 {down:+}, 열 {right:+})")
        }
    };
    if offsets == [Offset::STAY] {
        say!(voice, "stay in place", "제자리")
    } else if count == 4
        && Direction::ALL.iter().all(|&direction| offsets.contains(&direction.into()))
    {
        say!(voice, "to a neighbour", "상하좌우 한 칸")
    } else {
        either(voice, offsets.iter().map(one))
    }
}
