//! A problem as a whole, in words: its title, its task and its input.

use std::path::Path;

use crate::rules::ends::Site;
use crate::rules::input::{Numbers, Role};
use crate::rules::limits::{Limit, MOST_LAYERS, MOST_STATES};
use crate::rules::problem::Problem;
use crate::rules::rule::Condition;
use crate::rules::tile::{Kind, Tile};
use crate::rules::variable::Holds;
use crate::rules::with_numbers::Rules;
use crate::text::{Phrase, Voice, either, listed, shown, thousands};

impl Problem {
    /// In this language, or else in the other, or else the name of its file.
    pub fn title(&self, voice: Voice) -> String {
        let other = Voice { lang: voice.lang.other(), ..voice };
        let given = self.words.get(voice, &["title"]).or_else(|| self.words.get(other, &["title"]));
        given.unwrap_or_else(|| shown(Path::new(&self.name).file_stem().unwrap_or_default()))
    }

    /// What the file says of a mistake with this name, under `what` or `fix`.
    pub fn word_of_mistake(&self, voice: Voice, name: &str, key: &str) -> Option<String> {
        self.words.get(voice, &["mistakes", name, key])
    }

    /// `problem 1600`. The Korean ends in 문제.
    pub fn called(&self, voice: Voice) -> String {
        let name = &self.name;
        let counter = if name.ends_with(|c: char| c.is_ascii_digit()) { "번" } else { "" };
        say!(voice, "problem {name}", "{name}{counter} 문제")
    }

    /// What a kind of tile is called: `door`.
    pub fn kind_name(&self, voice: Voice, kind: &Kind) -> String {
        self.words.get(voice, &["tiles", &kind.name]).unwrap_or_else(|| match kind.name.as_str() {
            "floor" => say!(voice, "floor", "빈칸"),
            "wall" => say!(voice, "wall", "벽"),
            "start" => say!(voice, "start", "시작 칸"),
            "exit" => say!(voice, "exit", "출구"),
            name => name.to_owned(),
        })
    }

    /// What the kind of a tile is called: `door`.
    pub fn tile_name(&self, voice: Voice, tile: Tile) -> String {
        self.kind_name(voice, self.kind_of(tile))
    }

    /// How each kind is spelt: `. floor, # wall, a-f key`.
    pub fn spellings(&self, voice: Voice) -> String {
        let spelt = |kind: &Kind| {
            let letters: Vec<char> = kind.tiles.iter().map(|tile| self.spell(tile)).collect();
            let letters = match letters[..] {
                [first, _, .., last] if letters.iter().copied().eq(first..=last) => {
                    format!("{first}-{last}")
                }
                _ => String::from_iter(letters),
            };
            format!("{letters} {}", self.kind_name(voice, kind))
        };
        self.kinds.iter().map(spelt).collect::<Vec<_>>().join(", ")
    }

    /// The same as advice.
    pub fn how_to_spell(&self, voice: Voice) -> String {
        let spellings = self.spellings(voice);
        say!(voice, "A cell is one of: {spellings}.", "칸에는 다음만 쓸 수 있습니다: {spellings}.")
    }

    /// Some lines of its input, by the names of their numbers.
    pub fn line_names(&self, voice: Voice, lines: &[Vec<usize>]) -> String {
        let name = |&place: &usize| match place {
            Numbers::ROWS => voice.say(Phrase("height", "세로")),
            Numbers::COLS => voice.say(Phrase("width", "가로")),
            _ => &self.input.numbers[place].name,
        };
        let line = |places: &Vec<usize>| {
            format!("`{}`", places.iter().map(name).collect::<Vec<_>>().join(" "))
        };
        lines
            .iter()
            .map(line)
            .collect::<Vec<_>>()
            .join(voice.say(Phrase(" above ", ", 다음 줄에 ")))
    }

    /// What its input is made of.
    pub fn input_form(&self, voice: Voice) -> String {
        let [above, below] =
            [&self.input.above, &self.input.below].map(|lines| self.line_names(voice, lines));
        if below.is_empty() {
            say!(voice, "{above}, then the rows", "첫 줄에 {above}, 그 아래에 미로의 행")
        } else {
            say!(
                voice,
                "{above}, then the rows, then {below}",
                "첫 줄에 {above}, 그 아래에 미로의 행, 그 아래에 {below}"
            )
        }
    }

    /// What the numbers other than N and M are called, to ask for them.
    pub fn number_names(&self, voice: Voice) -> String {
        let names = self.input.others().map(|place| self.input.numbers[place].name.as_str());
        self.words.get(voice, &["numbers"]).unwrap_or_else(|| names.collect::<Vec<_>>().join(" "))
    }

    /// The paragraphs that its statement opens with. One in the other language is better than none.
    pub fn story(&self, voice: Voice) -> Vec<String> {
        let other = Voice { lang: voice.lang.other(), ..voice };
        let own = self.words.forms(voice, &["story"]);
        if own.is_empty() { self.words.forms(other, &["story"]) } else { own }.to_vec()
    }

    /// Its moves, if its file has words for them.
    pub fn rules_given(&self, voice: Voice) -> Option<String> {
        self.words.get(voice, &["rules"])
    }

    /// Where its routes start and end, if its file has words for that.
    pub fn route_given(&self, voice: Voice) -> Option<String> {
        self.words.get(voice, &["route"])
    }

    /// How a searcher moves, for someone who must follow it by hand. It says nothing of marks.
    pub fn rules_told(&self, voice: Voice) -> String {
        self.rules_given(voice).unwrap_or_else(|| {
            let each: Vec<String> =
                self.rules.iter().map(|rule| self.describe(voice, rule)).collect();
            let each = each.join(" ");
            say!(voice, "A move is one of these. {each}", "이동은 다음 중 하나입니다. {each}")
        })
    }

    /// What someone who knows only plain BFS must be told of the marks.
    pub fn searchers_told(&self, voice: Voice) -> String {
        let names = self.variable_names(voice);
        self.words.get(voice, &["searchers"]).unwrap_or_else(|| {
            say!(
                voice,
                "As in plain BFS, searchers mark distances. Each carries its own {names}.",
                "보통의 BFS처럼 탐색자가 칸에 거리를 적습니다. {names} 정보는 탐색자마다 따로 가집니다."
            )
        })
    }

    /// How to build a maze that defeats one array.
    pub fn tip(&self, voice: Voice) -> String {
        let names = self.variable_names(voice);
        self.words.get(voice, &["tip"]).unwrap_or_else(|| {
            say!(
                voice,
                "Try a cell that two routes reach, where only the later has the {names} to go on.",
                "두 경로가 한 칸에서 만나되, {names} 때문에 늦게 온 쪽만 나아갈 수 있게 만들어 보세요."
            )
        })
    }

    /// One of its limits.
    pub fn limit_told(&self, voice: Voice, limit: Limit) -> String {
        let (called, side, most) = (self.called(voice), self.most_side(), self.most_k());
        match limit {
            Limit::Side => say!(
                voice,
                "A maze of {called} has at most {side} rows and {side} columns.",
                "{called}의 미로는 행과 열이 각각 {side}개까지입니다."
            ),
            Limit::K if most == 0 => {
                say!(voice, "There is no K in {called}.", "{called}에는 K가 없습니다.")
            }
            Limit::K => say!(
                voice,
                "In {called}, K is at most {most}.",
                "{called}에서 K는 {most} 이하입니다."
            ),
            Limit::Area => say!(
                voice,
                "A maze of {called} needs room for its start and its goal.",
                "{called}의 미로에는 시작 칸과 도착 칸이 들어갈 자리가 있어야 합니다."
            ),
            Limit::States => {
                let (layers, states) = (thousands(MOST_LAYERS), thousands(MOST_STATES));
                say!(
                    voice,
                    "A maze may have {layers} layers, and {states} cells in all its layers together.",
                    "층은 {layers}개까지, 칸 수와 층수의 곱은 {states}까지 다룰 수 있습니다."
                )
            }
            Limit::Number { place, most } => {
                let name = &self.input.numbers[place].name;
                say!(
                    voice,
                    "{name} must be from 1 to {most}.",
                    "{name} 값은 1부터 {most} 사이여야 합니다."
                )
            }
        }
    }
}

impl Rules {
    /// A text of the file in its form for K, with the numbers of the input filled in.
    fn filled(&self, voice: Voice, key: &str) -> Option<String> {
        let mut text = self.problem.words.form(voice, &[key], self.k() as usize)?;
        for (number, &value) in self.problem.input.numbers.iter().zip(&self.numbers().0) {
            let value = match number.role {
                Role::Choice(variable) => self.problem.value_word(
                    voice,
                    variable,
                    value.saturating_sub(1) as u16,
                    &["state"],
                ),
                _ => value.to_string(),
            };
            text = text.replace(&format!("{{{}}}", number.name), &value);
        }
        Some(text)
    }

    /// The rule in a few words, for the header.
    pub fn rule(&self, voice: Voice) -> String {
        self.filled(voice, "rule").unwrap_or_else(|| {
            let mut parts = vec![self.problem.title(voice)];
            for (number, value) in self.problem.input.numbers.iter().zip(self.numbers().0) {
                if matches!(number.role, Role::Limit | Role::Deadline) {
                    parts.push(format!("{} = {value}", number.name));
                }
            }
            parts.join(", ")
        })
    }

    /// The task that the first step sets.
    pub fn task(&self, voice: Voice) -> String {
        if let Some(given) = self.filled(voice, "task") {
            return given;
        }
        let mut task = match self.problem.goal.site {
            Site::Anywhere => say!(
                voice,
                "Find the shortest route, to any cell.",
                "어느 칸에서 끝나도 되는 최단 경로를 찾습니다."
            ),
            _ => say!(voice, "Find the shortest route to G.", "G까지의 최단 경로를 찾습니다."),
        };
        if let Some(ending) = self.ending(voice) {
            task += &say!(voice, " The goal asks for: {ending}.", " 끝날 때의 조건: {ending}.");
        }
        let mut limits = Vec::new();
        for variable in &self.problem.variables {
            if let Holds::Count(limit) = variable.holds {
                limits.push(format!("{} {}", variable.name, limit.value(self.numbers())));
            }
        }
        limits.extend(self.deadline().map(|most| say!(voice, "moves {most}", "이동 {most}")));
        let limits = limits.join(", ");
        if limits.is_empty() {
            task
        } else {
            task + &say!(voice, " Limits: {limits}.", " 한도: {limits}.")
        }
    }

    /// What the goal asks for, if it asks for anything: `facing east`.
    pub fn ending(&self, voice: Voice) -> Option<String> {
        let problem = self.problem;
        let state =
            |variable, value: u32| problem.value_word(voice, variable, value as u16, &["state"]);
        let asked = |condition: &Condition| match condition {
            Condition::Is(variable, values) => either(
                voice,
                values.iter().map(|value| state(*variable, value.value(self.numbers()))),
            ),
            _ if problem.variables[condition.variable()].is_set() => {
                let name = &problem.variables[condition.variable()].name;
                say!(voice, "all {name}", "{name} 전부")
            }
            _ => state(condition.variable(), 1),
        };
        let conditions = &problem.goal.conditions;
        let own = || listed(voice, conditions.iter().map(asked));
        (!conditions.is_empty()).then(|| self.filled(voice, "ending").unwrap_or_else(own))
    }
}
