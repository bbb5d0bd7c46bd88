//! What a searcher carries, in words.

use crate::rules::mark::{Loss, NamedMark};
use crate::rules::problem::Problem;
use crate::rules::tile::Tile;
use crate::rules::variable::{Holds, Variable};
use crate::rules::with_numbers::Rules;
use crate::text::{Lang, Voice, capitalised, listed, particle, plural, singular};

impl Problem {
    fn word_of(&self, voice: Voice, variable: usize, key: &str) -> Option<String> {
        self.words.get(voice, &["carry", &self.variables[variable].name, key])
    }

    /// What a variable tells. The English follows "the": `number of breaks`.
    pub fn variable_name(&self, voice: Voice, variable: usize) -> String {
        let Variable { name, holds } = &self.variables[variable];
        self.word_of(voice, variable, "name").unwrap_or_else(|| match holds {
            Holds::Count(_) => say!(voice, "count of {name} used", "{name} 사용 횟수"),
            Holds::Flag => say!(voice, "{name} flag", "{name} 여부"),
            Holds::Set { .. } => say!(voice, "set of {name}", "{name} 집합"),
            Holds::OneOf(_) => say!(voice, "value of {name}", "{name} 값"),
        })
    }

    /// The same for all of them: `number of breaks and time of day`.
    pub fn variable_names(&self, voice: Voice) -> String {
        if self.variables.is_empty() {
            return say!(voice, "state", "상태");
        }
        listed(voice, (0..self.variables.len()).map(|variable| self.variable_name(voice, variable)))
    }

    /// Why a variable denies a move: `no break left`.
    pub fn lack(&self, voice: Voice, variable: usize) -> String {
        let Variable { name, holds } = &self.variables[variable];
        self.word_of(voice, variable, "lack").unwrap_or_else(|| match holds {
            Holds::Count(_) => say!(voice, "no {name} left", "남은 {name} 없음"),
            Holds::Flag => say!(voice, "no {name}", "{name} 없음"),
            Holds::Set { .. } => say!(voice, "letter not in {name}", "{name}에 없는 글자"),
            Holds::OneOf(_) => say!(voice, "wrong {name}", "{name} 값이 다름"),
        })
    }

    /// That a variable is not 0: `break used`.
    pub(super) fn any(&self, voice: Voice, variable: usize) -> String {
        let Variable { name, holds } = &self.variables[variable];
        self.word_of(voice, variable, "any").unwrap_or_else(|| match holds {
            Holds::Count(_) => say!(voice, "some {name} used", "{name} 사용함"),
            Holds::Set { .. } => say!(voice, "some {name}", "{name} 있음"),
            Holds::Flag | Holds::OneOf(_) => self.value_word(voice, variable, 1, &["state"]),
        })
    }

    /// All that a mark remembers. The English follows "only": `how many keys`.
    pub fn remembered(&self, voice: Voice, mark: &NamedMark) -> String {
        if let Some(given) = self.words.get(voice, &["marks", &mark.name, "remembers"]) {
            return given;
        }
        let mut parts = Vec::new();
        for (place, Variable { name, .. }) in self.variables.iter().enumerate() {
            let whole = self.variable_name(voice, place);
            parts.extend(match mark.losses.iter().find(|&&(variable, _)| variable == place) {
                None => Some(say!(voice, "the {whole}", "{whole}")),
                Some((_, Loss::Whether)) => {
                    Some(say!(voice, "whether it has used any {name}", "{name} 사용 여부"))
                }
                Some((_, Loss::HowMany)) => Some(say!(voice, "how many {name}", "{name} 개수")),
                Some((_, Loss::Forgets)) => None,
            });
        }
        if parts.is_empty() { say!(voice, "the cell", "칸") } else { listed(voice, parts) }
    }

    /// Why a mark is not enough.
    pub fn moral(&self, voice: Voice, mark: &NamedMark) -> String {
        self.words.get(voice, &["marks", &mark.name, "moral"]).unwrap_or_else(|| {
            let lost = listed(
                voice,
                mark.losses.iter().map(|&(variable, _)| self.variable_name(voice, variable)),
            );
            let object = particle(&lost, "을", "를");
            say!(
                voice,
                "The mark must hold the {lost}.",
                "방문 처리할 때 {object} 그대로 구분해야 합니다."
            )
        })
    }

    /// One value of a variable, under the first of these paths that the file has. The last of them
    /// is `state`, which stands alone, or `searcher`, which describes one.
    pub fn value_word(&self, voice: Voice, variable: usize, value: u16, path: &[&str]) -> String {
        let Variable { name, holds } = &self.variables[variable];
        let letters = held_letters(holds, value);
        let number = if matches!(holds, Holds::Set { .. }) { letters.len() } else { value.into() };
        let list = listed(voice, letters.iter().map(char::to_string));
        let key = path.last().copied().unwrap_or_default();
        let given =
            |path: &[&str]| self.words.form(voice, &[&["carry", name], path].concat(), number);
        if let Some(text) = given(path).or_else(|| given(&[key])) {
            return text.replace("{n}", &value.to_string()).replace("{list}", &list);
        }
        // In Korean the last clause stands before a noun, and the others lead on to the next.
        let is_last = variable + 1 == self.variables.len();
        let (is, and) = if is_last { ("인", "는") } else { ("이고", "고") };
        let (state, korean_clause) = match holds {
            Holds::Count(_) => {
                let used = match value {
                    0 => format!("no {name}"),
                    1 => format!("1 {}", singular(name)),
                    _ => format!("{value} {name}"),
                };
                (
                    say!(voice, "{used} used", "{name} {value}번 사용"),
                    format!("{name} 사용 횟수가 {value}{is}"),
                )
            }
            Holds::Flag if value == 0 => {
                (say!(voice, "no {name}", "{name} 없음"), format!("{name} 없{and}"))
            }
            Holds::Flag => (say!(voice, "{name}", "{name} 있음"), format!("{name} 있{and}")),
            Holds::Set { .. } if value == 0 => {
                (say!(voice, "no {name}", "{name} 없음"), format!("{name} 없{and}"))
            }
            Holds::Set { .. } => (format!("{name} {list}"), format!("{name} {list} 있{and}")),
            Holds::OneOf(values) => {
                let own = values.get(usize::from(value)).map_or("?", String::as_str);
                (format!("{name} {own}"), format!("{name} 값이 {own}{is}"))
            }
        };

        if key == "state" { state } else { say!(voice, "with {state}", "{korean_clause}") }
    }
}

pub(super) fn held_letters(holds: &Holds, value: u16) -> Vec<char> {
    let Holds::Set { letters, .. } = holds else { return Vec::new() };
    (0..letters.len()).filter(|bit| value >> bit & 1 != 0).map(|bit| letters[bit]).collect()
}

impl Rules {
    /// What is carried, alone: `1 break used`.
    pub fn carried(&self, voice: Voice, layer: u16) -> String {
        self.states(voice, layer, &["state"])
    }

    /// The same as shortly as these limits allow: `break used`.
    pub fn carried_shortly(&self, voice: Voice, layer: u16) -> String {
        self.states(voice, layer, self.path(&["one", "state"]))
    }

    /// The same for one variable.
    pub fn value_told(&self, voice: Voice, layer: u16, variable: usize) -> String {
        let path = self.path(&["one", "state"]);
        self.problem.value_word(voice, variable, self.value(layer, variable), path)
    }

    /// What a mark keeps of each variable that it does not forget: `1 key`.
    pub fn kept(&self, voice: Voice, mark: &NamedMark, layer: u16) -> Vec<String> {
        let mut parts = Vec::new();
        for (place, variable) in self.problem.variables.iter().enumerate() {
            let loss = mark.losses.iter().find(|&&(lost, _)| lost == place).map(|&(_, loss)| loss);
            let value = self.value(layer, place);
            parts.push(match (loss, &variable.holds) {
                (Some(Loss::Forgets), _) => continue,
                (Some(Loss::Whether), _) if value > 0 => self.problem.any(voice, place),
                (Some(Loss::HowMany), Holds::Set { tiles, .. }) => {
                    let count = value.count_ones();
                    let name = self.problem.tile_name(voice, tiles.first().unwrap_or(Tile::OPEN));
                    let names = if count == 1 { name.clone() } else { plural(&name) };
                    say!(voice, "{count} {names}", "{name} {count}개")
                }
                _ => self.value_told(voice, layer, place),
            });
        }
        parts
    }

    /// What stands above a layer's board.
    pub fn caption(&self, voice: Voice, layer: u16) -> String {
        capitalised(self.carried_shortly(voice, layer))
    }

    /// The same, to describe a searcher: `that has used its break`. The Korean stands before a noun.
    pub fn having(&self, voice: Voice, layer: u16) -> String {
        self.described(voice, layer, self.path(&["one", "searcher"]))
    }

    /// The same, to say how a cell was reached: `with 1 break used`.
    pub fn arriving(&self, voice: Voice, layer: u16) -> String {
        self.described(voice, layer, &["searcher"])
    }

    /// The indices that one array lacks, as they follow `visited[r][c]`.
    pub fn indices(&self) -> String {
        let index = |variable: &Variable| {
            let given = |path: &[&str]| {
                self.problem
                    .words
                    .get(Voice::default(), &[&["carry", &variable.name], path].concat())
            };
            let name = given(self.path(&["one", "index"])).or_else(|| given(&["index"]));
            format!("[{}]", name.as_ref().unwrap_or(&variable.name))
        };
        self.problem.variables.iter().map(index).collect()
    }

    /// A path under `one` where there are two layers, and else the key alone.
    fn path<'p>(&self, under_one: &'p [&'p str; 2]) -> &'p [&'p str] {
        if self.layers().count() == 2 { under_one } else { &under_one[1..] }
    }

    /// Each variable in words. English puts circumstances, such as the time of day, first.
    fn parts(&self, voice: Voice, layer: u16, path: &[&str]) -> Vec<String> {
        let mut places: Vec<usize> = (0..self.problem.variables.len()).collect();
        if voice.lang == Lang::English || path.ends_with(&["state"]) {
            places.sort_by_key(|&place| !self.problem.variables[place].is_one_of());
        }
        let word = |place| self.problem.value_word(voice, place, self.value(layer, place), path);
        places.into_iter().map(word).collect()
    }

    fn states(&self, voice: Voice, layer: u16, path: &[&str]) -> String {
        let parts = self.parts(voice, layer, path);
        if parts.is_empty() {
            say!(voice, "nothing carried", "상태 없음")
        } else {
            parts.join(", ")
        }
    }

    fn described(&self, voice: Voice, layer: u16, path: &[&str]) -> String {
        let mut parts = self.parts(voice, layer, path).into_iter();
        let mut text =
            parts.next().unwrap_or_else(|| say!(voice, "with nothing carried", "아무것도 없는"));
        for part in parts {
            text += &match part.strip_prefix("with ").filter(|_| text.contains("with ")) {
                // "with no gems and oar" would seem to lack both.
                Some(rest)
                    if text.contains(" no ")
                        && !rest.starts_with(|c: char| c.is_ascii_digit())
                        && !rest.starts_with("no ") =>
                {
                    format!(" and with {rest}")
                }
                Some(rest) => format!(" and {rest}"),
                None => format!(" {part}"),
            };
        }
        text
    }
}
