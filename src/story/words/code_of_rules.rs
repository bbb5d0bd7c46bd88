//! The search of any problem in Python, made from its rules.
//!
//! It takes the grid, `visited` and the goal for granted, and the helpers that `docs/viewer.md` lists.

use super::code::LINES;
use crate::maze::Maze;
use crate::rules::{Amount, Condition, Effect, Holds, Loss, Offset, Rule, Site, TileSet};
use crate::search::{Strategy, VisitedKey};
use crate::text::Voice;

/// The letters that the code has other uses for.
const TAKEN: &str = "cdqrtxyo";

pub(super) struct RulesCode<'a> {
    voice: Voice,
    maze: &'a Maze,
    /// A letter for each variable. After a move it has an `n` in front.
    names: Vec<String>,
}

/// A string that holds this text, whatever is in it.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// Values as they follow a row and a column.
fn following(values: &[String]) -> String {
    values.iter().map(|value| format!(", {value}")).collect()
}

impl<'a> RulesCode<'a> {
    pub fn new(voice: Voice, maze: &'a Maze) -> Self {
        let mut names: Vec<String> = Vec::new();
        for variable in &maze.problem().variables {
            let letters = variable.name.chars().filter(char::is_ascii_lowercase).chain('a'..='z');
            let mut free = letters.filter(|&letter| !TAKEN.contains(letter)).map(String::from);
            names.extend(free.find(|name| !names.contains(name)));
        }
        Self { voice, maze, names }
    }

    /// The search, with a strategy's mark.
    pub fn search(&self, strategy: Strategy) -> [String; LINES] {
        let (maze, problem) = (self.maze, self.maze.problem());
        let key = strategy.visited_key(problem);
        let after: Vec<String> = self.names.iter().map(|name| format!("n{name}")).collect();
        let (own, new, index) =
            (following(&self.names), following(&after), self.index(key, &after));
        let in_time =
            maze.rules().deadline().map(|_| format!(" and q[0][-1] <= {}", maze.last_distance()));
        let is_number =
            problem.none.parse().is_ok_and(|number: i64| number.to_string() == problem.none);
        let [queue, marks] = self.beginning(key);
        [
            queue,
            marks,
            format!("while q{}:", in_time.unwrap_or_default()),
            format!(" r, c{own}, dist = q.pop(0)"),
            format!(" if {}: return dist", self.goal_test()),
            format!(" for y, x{new} in moves(r, c{own}):"),
            format!("  if not visited[y][x]{index}:"),
            format!("   visited[y][x]{index} = 1"),
            format!("   q.append((y, x{new}, dist + 1))"),
            format!(
                "return {}",
                if is_number { problem.none.clone() } else { quoted(&problem.none) }
            ),
        ]
    }

    /// The lines that queue and mark each start.
    fn beginning(&self, key: VisitedKey) -> [String; 2] {
        let (maze, rules) = (self.maze, self.maze.rules());
        let first: Vec<String> = (0..self.names.len())
            .map(|place| rules.value(rules.at_first(), place).to_string())
            .collect();
        let (carried, index, distance) =
            (following(&first), self.index(key, &first), maze.distance_after(0));
        let starts = maze.starts();
        let cells: Vec<[usize; 2]> = starts
            .iter()
            .map(|cell| [cell.row(), cell.col()].map(|at| self.voice.number(at)))
            .collect();
        let entries: Vec<String> =
            cells.iter().map(|[row, col]| format!("({row}, {col}{carried}, {distance})")).collect();
        let marks = match cells[..] {
            [[row, col]] => format!("visited[{row}][{col}]{index} = 1"),
            _ => format!("for r, c, *_ in q: visited[r][c]{index} = 1"),
        };
        [format!("q = [{}]", entries.join(", ")), marks]
    }

    /// The last index of `visited`, for these values.
    fn index(&self, key: VisitedKey, values: &[String]) -> String {
        let losses = match key {
            _ if values.is_empty() => return String::new(),
            VisitedKey::CellOnly => return String::new(),
            VisitedKey::Everything => &[][..],
            VisitedKey::Part(mark) => &mark.losses,
        };
        let kept = |(place, value): (usize, &String)| match losses
            .iter()
            .find(|&&(own, _)| own == place)
        {
            None => Some(value.clone()),
            Some((_, Loss::Whether)) => Some(format!("{value}>0")),
            Some((_, Loss::HowMany)) if value == "0" => Some(value.clone()),
            Some((_, Loss::HowMany)) => Some(format!("ones({value})")),
            Some((_, Loss::Forgets)) => None,
        };
        let kept: Vec<String> = values.iter().enumerate().filter_map(kept).collect();
        format!("[{}]", if kept.is_empty() { "0".to_owned() } else { kept.join(",") })
    }

    fn goal_test(&self) -> String {
        let (maze, goal) = (self.maze, &self.maze.problem().goal);
        let is_short = goal.conditions.is_empty();
        let mut tests = Vec::from_iter(match goal.site {
            Site::Anywhere => None,
            site if site.may_be_several() => Some("(r, c) in goals".to_owned()),
            _ => Some(if is_short { "(r, c) == goal" } else { "(r,c)==goal" }.to_owned()),
        });
        for condition in &goal.conditions {
            let variable = condition.variable();
            tests.push(match maze.problem().variables[variable].holds {
                Holds::Set { .. } => {
                    let (name, bits) = (&self.names[variable], maze.wanted_bits(variable));
                    format!("{name} & {bits} == {bits}")
                }
                _ => self.test(condition).replace(" == ", "=="),
            });
        }
        if tests.is_empty() { "True".to_owned() } else { tests.join(" and ") }
    }

    /// The function `moves`, with a line for each rule, and then the lists of offsets that it uses.
    pub fn moves(&self) -> Vec<String> {
        let problem = self.maze.problem();
        let mut all: Vec<Offset> = problem.moves.all().iter().map(|step| step.by).collect();
        all.dedup();
        let mut lists = Vec::new();
        let offsets = list_name(&all, "ALL", &mut lists);
        let mut lines = vec![
            format!("def moves(r, c{}):", following(&self.names)),
            format!(" for d, y, x, t in around(r, c, {offsets}):"),
        ];
        for rule in &problem.rules {
            let mut tests = Vec::new();
            if rule.by.len() < all.len() {
                let name = problem.move_name(rule.name).to_ascii_uppercase();
                tests.push(match rule.by[..] {
                    [Offset { down, right }] => format!("d == ({down},{right})"),
                    _ => format!("d in {}", list_name(&rule.by, &name, &mut lists)),
                });
            }
            if !rule.onto.has_all(problem.tiles().collect()) {
                tests.push(format!("t in {}", self.spelt(rule.onto)));
            }
            if rule.over != TileSet::ALL {
                tests.push(format!("over(r,c,d) <= set({})", self.spelt(rule.over)));
            }
            tests.extend(rule.conditions.iter().map(|condition| self.test(condition)));
            let test = if tests.is_empty() {
                String::new()
            } else {
                format!("if {}: ", tests.join(" and "))
            };
            lines.push(format!("  {test}yield y, x{}", following(&self.after(rule))));
        }
        for (name, offsets) in lists {
            let pairs: Vec<String> =
                offsets.iter().map(|by| format!("({},{})", by.down, by.right)).collect();
            lines.push(format!("{name} = [{}]", pairs.join(",")));
        }
        lines
    }

    fn spelt(&self, tiles: TileSet) -> String {
        quoted(&String::from_iter(tiles.iter().map(|tile| self.maze.problem().spell(tile))))
    }

    fn number(&self, amount: Amount) -> String {
        amount.value(self.maze.numbers()).to_string()
    }

    /// The bit of the tile `t` in a flag or a set.
    fn bit(&self, variable: usize) -> String {
        let problem = self.maze.problem();
        let variable = &problem.variables[variable];
        let Holds::Set { letters, .. } = &variable.holds else { return "1".to_owned() };
        format!("bit(t, {})", quoted(&String::from_iter(letters)))
    }

    fn test(&self, condition: &Condition) -> String {
        let variable = condition.variable();
        let name = &self.names[variable];
        match condition {
            Condition::HasRoom(_) => {
                format!("{name} < {}", self.maze.rules().layers().size(variable) - 1)
            }
            Condition::Holds(_) if self.bit(variable) == "1" => name.clone(),
            Condition::Holds(_) => format!("{name} & {}", self.bit(variable)),
            Condition::Is(_, values) => match values[..] {
                [only] => format!("{name} == {}", self.number(only)),
                _ => format!(
                    "{name} in ({})",
                    values.iter().map(|&value| self.number(value)).collect::<Vec<_>>().join(",")
                ),
            },
        }
    }

    /// Each variable after a move by a rule.
    fn after(&self, rule: &Rule) -> Vec<String> {
        let mut values = self.names.clone();
        for &effect in &rule.effects {
            let variable = effect.variable();
            let (old, size) = (&values[variable], self.maze.rules().layers().size(variable));
            values[variable] = match effect {
                Effect::Spend(_) => format!("{old} + 1"),
                Effect::Refill(_) => "0".to_owned(),
                Effect::Take(_) if self.bit(variable) == "1" => "1".to_owned(),
                Effect::Take(_) => format!("{old} | {}", self.bit(variable)),
                Effect::Flip(_) if size == 2 => format!("1 - {old}"),
                Effect::Flip(_) => format!("({old} + 1) % {size}"),
                Effect::Set(_, value) => self.number(value),
            };
        }
        values
    }
}

/// The name of a list of offsets, which is `wanted` if that can be. A new one is added to `lists`.
fn list_name(offsets: &[Offset], wanted: &str, lists: &mut Vec<(String, Vec<Offset>)>) -> String {
    if offsets.len() == 4 && offsets.iter().all(|by| by.direction().is_some()) {
        return "STEPS".to_owned();
    } else if let Some((name, _)) = lists.iter().find(|(_, known)| known == offsets) {
        return name.clone();
    }
    let is_plain = wanted.chars().all(|c| c.is_ascii_uppercase()) && wanted != "STEPS";
    let mut name = if is_plain { wanted } else { "BY" }.to_owned();
    if lists.iter().any(|(known, _)| *known == name) {
        name += &lists.len().to_string();
    }
    lists.push((name.clone(), offsets.to_vec()));
    name
}
