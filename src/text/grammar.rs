//! The little grammar that it takes to put a file's words into sentences.

use super::voice::{Lang, Voice};

/// The last consonant of a Korean syllable, counted from 1, or 0 if it has none.
fn last_consonant(syllable: char) -> Option<u32> {
    ('가'..='힣').contains(&syllable).then(|| (u32::from(syllable) - u32::from('가')) % 28)
}

const RIEUL: u32 = 8;

/// A word and its Korean particle: the first after a consonant, the second after a vowel, and both
/// where the sound cannot be told.
pub(crate) fn particle(word: &str, after_consonant: &str, after_vowel: &str) -> String {
    let ends_in_vowel = match word.chars().next_back() {
        Some(digit @ '0'..='9') => Some("2459".contains(digit)),
        last => last.and_then(last_consonant).map(|consonant| consonant == 0),
    };
    match ends_in_vowel {
        Some(true) => format!("{word}{after_vowel}"),
        Some(false) => format!("{word}{after_consonant}"),
        None => format!("{word}{after_consonant}({after_vowel})"),
    }
}

/// An English word with its `s`, for several things or for one doer.
pub(crate) fn plural(word: &str) -> String {
    match word.strip_suffix('y') {
        // A name in another script has no English plural.
        _ if !word.ends_with(|last: char| last.is_ascii()) => word.to_owned(),
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if ["s", "x", "z", "o", "ch", "sh"].iter().any(|end| word.ends_with(end)) => {
            format!("{word}es")
        }
        _ => format!("{word}s"),
    }
}

/// An English word without it. One that may be no plural stays as it is.
pub(crate) fn singular(word: &str) -> &str {
    let stems = [word.strip_suffix("es"), word.strip_suffix('s')];
    let is_stem =
        |stem: &&str| plural(stem) == word && stem.len() > 2 && !stem.ends_with(['u', 'i']);
    stems.into_iter().flatten().find(is_stem).unwrap_or(word)
}

/// `a wall` or `an exit`.
pub(crate) fn with_article(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

/// The same words, to begin a sentence or a caption.
pub(crate) fn capitalised(mut words: String) -> String {
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}

/// `a`, `a and c` or `a, b and c`.
pub(crate) fn listed(voice: Voice, items: impl IntoIterator<Item = String>) -> String {
    joined(items, &say!(voice, " and ", ", "))
}

/// `a`, `a or c` or `a, b or c`.
pub(crate) fn either(voice: Voice, items: impl IntoIterator<Item = String>) -> String {
    joined(items, &say!(voice, " or ", " 또는 "))
}

fn joined(items: impl IntoIterator<Item = String>, before_last: &str) -> String {
    let mut items = Vec::from_iter(items);
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { items.join(", ") + before_last + &last }
}

/// The name that was probably meant, if any is close.
pub(crate) fn nearest<'n>(typed: &str, names: impl Iterator<Item = &'n str>) -> Option<&'n str> {
    let typed = typed.to_lowercase();
    let likeness = names.map(|name| (strsim::jaro_winkler(&name.to_lowercase(), &typed), name));
    let close = likeness.filter(|&(score, _)| score > 0.8);
    close.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}

/// A verb with its objects. It displays as `break a wall`, or as the Korean stem `벽을 부수`, which
/// takes 고 and 지 whatever the verb.
#[derive(Clone, Debug)]
pub(crate) struct Verb {
    lang: Lang,
    stem: String,
}

impl Verb {
    /// From the form that a dictionary has; `None` if it is not that.
    pub fn new(voice: Voice, text: &str) -> Option<Self> {
        let stem = if voice.lang == Lang::English { text } else { text.strip_suffix('다')? };
        Some(Self::of_stem(voice, stem.to_owned()))
    }

    pub fn of_stem(voice: Voice, stem: String) -> Self {
        Self { lang: voice.lang, stem }
    }

    /// After a subject: `breaks a wall`. The Korean leads on to another verb.
    pub fn does(&self) -> String {
        match (self.lang, self.stem.split_once(' ')) {
            (Lang::Korean, _) => format!("{}고", self.stem),
            (Lang::English, Some((verb, rest))) => format!("{} {rest}", plural(verb)),
            (Lang::English, None) => plural(&self.stem),
        }
    }

    /// After `could`. The Korean stands before `수 있는`.
    pub fn could(&self) -> String {
        let mut stem = self.stem.clone();
        match stem
            .chars()
            .next_back()
            .filter(|_| self.lang == Lang::Korean)
            .map(|last| (last, last_consonant(last)))
        {
            None | Some((_, Some(RIEUL))) => {}
            Some((last, Some(0))) => {
                stem.pop();
                stem.extend(char::from_u32(u32::from(last) + RIEUL));
            }
            // Any other stem may be irregular.
            Some(_) => stem += "고 나아갈",
        }
        stem
    }
}

impl std::fmt::Display for Verb {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.stem)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_words_take_and_lose_their_s() {
        assert_eq!(
            ["go", "press", "fly", "play", "cut"].map(plural),
            ["goes", "presses", "flies", "plays", "cuts"]
        );
        assert_eq!(
            ["breaths", "dashes", "dives", "fuel", "gas", "bonus"].map(singular),
            ["breath", "dash", "dive", "fuel", "gas", "bonus"]
        );
    }

    #[test]
    fn korean_words_take_the_ending_of_their_sound() {
        assert_eq!(
            ["횟수", "방향", "12", "keys"].map(|word| particle(word, "을", "를")),
            ["횟수를", "방향을", "12를", "keys을(를)"]
        );
        let korean = Voice { lang: Lang::Korean, zero_based: false };
        let could = |verb| Verb::new(korean, verb).unwrap().could();
        assert_eq!(
            ["벽을 부수다", "문을 열다", "열쇠를 줍다"].map(could),
            ["벽을 부술", "문을 열", "열쇠를 줍고 나아갈"]
        );
    }
}
