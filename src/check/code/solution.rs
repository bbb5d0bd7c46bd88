//! A right solution to any problem in C++17: `solution.cpp`, with the rules filled in.

use regex::{Captures, regex};

use super::reader::{Reader, comment, quoted};
use super::starter::printing_in_cpp;
use crate::rules::{
    Amount, Condition, Count, Effect, Holds, Offset, Problem, Rule, Site, Tile, TileSet, Variable,
};

pub(crate) fn solution(problem: &Problem) -> String {
    let code = SolutionCode { problem, reader: Reader::new(problem) };
    let filled = |found: &Captures| code.part(&found[1]);
    regex!(r"WALLBREAK_([A-Z_]+)").replace_all(include_str!("solution.cpp"), filled).into_owned()
}

#[derive(Clone, Copy)]
struct SolutionCode<'a> {
    problem: &'a Problem,
    reader: Reader<'a>,
}

fn with_commas(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

impl SolutionCode<'_> {
    /// What stands in one gap of the template.
    fn part(self, gap: &str) -> String {
        let problem = self.problem;
        let variables = 0..problem.variables.len();
        match gap {
            "READER" => self.reader.in_cpp(),
            "CELL" => self.reader.cpp_cell().to_owned(),
            "VARIABLES" => variables.len().to_string(),
            "SIZES" => with_commas(problem.variables.iter().map(|variable| self.size(variable))),
            "MOVES" => problem.rules.iter().map(|rule| self.rule(rule)).collect(),
            "START" => self.site(problem.start.site),
            "AT_FIRST" => with_commas(variables.map(|variable| self.first_value(variable))),
            "WANTED" => problem.goal.conditions.iter().filter_map(|it| self.wanted(it)).collect(),
            "GOES_ON" => match problem.at_most {
                Some(most) => format!("!next_frontier.empty() && moves <= {}", self.amount(most)),
                None => "!next_frontier.empty()".to_owned(),
            },
            "GOAL" => {
                let conditions = problem.goal.conditions.iter();
                let asked = conditions.map(|condition| format!(" && {}", self.at_goal(condition)));
                self.site(problem.goal.site) + &asked.collect::<String>()
            }
            "LENGTH" if problem.counts == Count::Cells => "moves + 1".to_owned(),
            "LENGTH" => "moves".to_owned(),
            _ => printing_in_cpp(problem),
        }
    }

    fn amount(self, Amount { number, plus }: Amount) -> String {
        match number.map(|place| self.reader.name(place)) {
            Some(name) if plus == 0 => name,
            Some(name) if plus < 0 => format!("{name} - {}", -plus),
            Some(name) => format!("{name} + {plus}"),
            None => plus.to_string(),
        }
    }

    fn size(self, variable: &Variable) -> String {
        match variable.holds {
            Holds::Count(limit) => format!("int({})", self.amount(limit.plus(1))),
            _ => variable.size(&self.problem.usual_numbers(1, 1)).to_string(),
        }
    }

    fn first_value(self, variable: usize) -> String {
        let given = self.problem.start.values.iter().find(|&&(place, _)| place == variable);
        given.map_or("0".to_owned(), |&(_, value)| format!("int({})", self.amount(value)))
    }

    fn tiles(self, is_one: impl Fn(Tile) -> bool) -> String {
        let tiles = self.problem.tiles().filter(|&tile| is_one(tile));
        format!("{{{}}}", with_commas(tiles.map(|tile| self.reader.literal(tile))))
    }

    /// For each letter of a set, those of `among` that stand for it.
    fn letters(self, variable: usize, among: TileSet) -> String {
        let variable = &self.problem.variables[variable];
        let Holds::Set { letters, .. } = &variable.holds else { return String::new() };
        let of_letter = |place: usize| {
            self.tiles(|tile| among.has(tile) && variable.bit_of(tile) == 1 << place)
        };
        format!("{{{}}}", with_commas((0..letters.len()).map(of_letter)))
    }

    /// Whether the cell `r`, `c` is at a site.
    fn site(self, site: Site) -> String {
        match site {
            Site::At(at) => {
                let [row, col] = at.map(|amount| self.amount(amount.plus(-1)));
                format!("r == {row} && c == {col}")
            }
            Site::On { tiles, .. } => {
                format!("stands_on(r, c, {})", self.tiles(|it| tiles.has(it)))
            }
            Site::Anywhere => "true".to_owned(),
        }
    }

    /// The line that finds which letters of a set the goal asks for.
    fn wanted(self, condition: &Condition) -> Option<String> {
        let variable = condition.variable();
        let Holds::Set { tiles, .. } = self.problem.variables[variable].holds else { return None };
        let letters = self.letters(variable, tiles);
        Some(format!("    int wanted{variable} = bits_in_grid({letters});\n"))
    }

    fn at_goal(self, condition: &Condition) -> String {
        let variable = condition.variable();
        if self.problem.variables[variable].is_set() {
            format!("(now.carried[{variable}] & wanted{variable}) == wanted{variable}")
        } else {
            self.condition(condition)
        }
    }

    /// What is taken from the cell of `next`, or needed for it.
    fn bit(self, variable: usize) -> String {
        if self.problem.variables[variable].is_set() {
            format!("bit_at(next.r, next.c, {})", self.letters(variable, TileSet::ALL))
        } else {
            "1".to_owned()
        }
    }

    fn condition(self, condition: &Condition) -> String {
        let variable = condition.variable();
        let value = format!("now.carried[{variable}]");
        match condition {
            Condition::HasRoom(_) => format!("({value} + 1 < sizes[{variable}])"),
            Condition::Holds(_) => format!("({value} & {})", self.bit(variable)),
            Condition::Is(_, allowed) => {
                let tests = allowed.iter().map(|&one| format!("{value} == {}", self.amount(one)));
                format!("({})", tests.collect::<Vec<_>>().join(" || "))
            }
        }
    }

    fn effect(self, effect: Effect) -> String {
        let variable = effect.variable();
        let value = format!("next.carried[{variable}]");
        match effect {
            Effect::Spend(_) => format!("{value} += 1;"),
            Effect::Refill(_) => format!("{value} = 0;"),
            Effect::Take(_) => format!("{value} |= {};", self.bit(variable)),
            Effect::Flip(_) => format!("{value} = ({value} + 1) % sizes[{variable}];"),
            Effect::Set(_, to) => format!("{value} = {};", self.amount(to)),
        }
    }

    /// The loop over the offsets of one rule.
    fn rule(self, rule: &Rule) -> String {
        let mut tests = vec!["advance(next, by)".to_owned()];
        if !rule.onto.has_all(self.problem.tiles().collect()) {
            tests
                .push(format!("stands_on(next.r, next.c, {})", self.tiles(|it| rule.onto.has(it))));
        }
        if rule.over != TileSet::ALL {
            tests.push(format!("passes_only(now, by, {})", self.tiles(|it| rule.over.has(it))));
        }
        tests.extend(rule.conditions.iter().map(|condition| self.condition(condition)));

        let mut body = vec!["Searcher next = now;".to_owned()];
        body.extend(tests.iter().map(|test| format!("if (!{test}) continue;")));
        body.extend(rule.effects.iter().map(|&effect| self.effect(effect)));
        body.push("visit(next);".to_owned());
        let offset = |Offset { down, right }: &Offset| format!("Offset{{{down}, {right}}}");
        format!(
            "    {}\n    for (Offset by : {{{}}}) {{\n        {}\n    }}\n",
            comment("//", &quoted(self.problem.move_name(rule.name))),
            with_commas(rule.by.iter().map(offset)),
            body.join("\n        ")
        )
    }
}
