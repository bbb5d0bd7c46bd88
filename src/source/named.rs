//! The problems that a text names: in a line such as `problem: mine.toml`, or in passing.

use std::path::Path;

use regex::regex;

use crate::maze::{ReadCause, ReadError, read};
use crate::rules::Problem;
use crate::text::{TextPlace, is_line_end};

/// Further lines are not looked through for the name of a problem.
const MOST_LOOKED_AT: usize = 10_000;

/// How much the number of a problem weighs where it stands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    None,
    /// It is only pointed to: in "see also 16933", or in a sentence under a maze.
    Aside,
    /// Another problem is named before it.
    Second,
    Subject,
    /// It stands in the first line.
    Title,
}

/// The names of the built-in problems that stand among the words of a text.
pub(super) struct Mentions(Vec<(&'static str, Weight)>);

/// The problem of each `problem:` line, and the offset of that line. A file is looked for in the
/// `folder` of the text, and then in the one that the program runs in.
pub(super) fn declared(
    text: &str,
    folder: Option<&Path>,
) -> Result<Vec<(&'static Problem, usize)>, ReadError> {
    let may_name_one = |text: &&str| text.contains("roblem") || text.contains("ROBLEM");
    let lines =
        Some(text).filter(may_name_one).into_iter().flat_map(|text| text.split(is_line_end));
    let mut problems = Vec::new();
    for line in lines.filter(may_name_one).take(MOST_LOOKED_AT) {
        let Some(field) = read::field(line).filter(|field| field.key == "problem") else {
            continue;
        };
        let offset = line.as_ptr().addr() - text.as_ptr().addr();
        // The value has been cleaned as a maze is, and a path must stay as it was typed.
        let typed = line.split_once([':', '：']).map_or("", |(_, typed)| typed);
        let path = Path::new(typed.trim().trim_matches(['"', '\'', '`']));
        if let Some(built_in) = Problem::built_in(&field.value) {
            problems.push((built_in, offset));
        } else if Problem::is_file_name(path) && problems.is_empty() {
            let beside = folder
                .map(|folder| folder.join(path))
                .filter(|beside| beside.exists() || !path.exists());
            let problem = Problem::of_file(beside.as_deref().unwrap_or(path)).map_err(|error| {
                let cause = ReadCause::BadProblem(Box::leak(Box::new(error)));
                cause.of(Problem::walls()).at(TextPlace::at(text, offset))
            })?;
            problems.push((problem, offset));
        }
    }
    Ok(problems)
}

/// What pages call a problem besides its number.
const OTHER_NAMES: [(&str, &str); 2] =
    [("벽부수고이동하기2", "14442"), ("벽부수고이동하기3", "16933")];

/// The built-in problem that a page calls so.
fn name_of(typed: &str) -> Option<&'static str> {
    let typed = typed.to_ascii_lowercase().replace([' ', '_', '/', '-'], "");
    let mut names = Problem::built_in_names().map(|name| (name, name)).chain(OTHER_NAMES);
    names.find(|&(said, _)| said == typed).map(|(_, name)| name)
}

impl Mentions {
    pub fn of(text: &str) -> Self {
        // `1600 ms` is a time, and `k = 1600` or a bare 1600 is a value.
        let number =
            regex!(r"(?i-u)abc ?420[ _/-]*d\b|벽 ?부수고 ?이동하기 ?\d\b|\d{3,}( ?(ms|kb)\b)?");
        let value =
            regex!(r"(?i-u)^[\d\s-]*$|(\b[kt]|ans\w*|output|expected|답|출력)[ :=]*\d+\s*$");
        let aside = regex!(
            r"(?ix-u) \b (also|similar|related|next|previous|other|unlike|cf|see|like|not|after|before|try|submission) \b
            | 비슷|유사|관련|다음|이전|참고|다른|달리|추천|아니|전에|제출"
        );
        let mut mentions = Vec::new();
        let (mut is_under_rows, mut has_subject) = (false, false);
        let lines = text.split(is_line_end).filter(|line| line.contains(char::is_alphanumeric));
        for (index, line) in
            lines.take(MOST_LOOKED_AT).enumerate().filter(|(_, line)| line.len() < 999)
        {
            is_under_rows |= regex!(r"^[^0-9a-zA-Z가-힣]*0 ?[01][01 ]*$").is_match(line);
            let names: Vec<_> =
                number.find_iter(line).filter_map(|found| name_of(found.as_str())).collect();
            let is_bare_title = index == 0 && names == [line.trim()];
            if names.is_empty() || value.is_match(line) && !is_bare_title {
                continue;
            }
            let is_sentence = is_under_rows && line.split_whitespace().count() > 4;
            let is_aside = is_sentence || aside.is_match(line);
            for name in names {
                let weight = match index {
                    _ if is_aside => Weight::Aside,
                    _ if has_subject => Weight::Second,
                    0 => Weight::Title,
                    _ => Weight::Subject,
                };
                has_subject |= !is_aside;
                mentions.push((name, weight));
            }
        }
        Self(mentions)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|&(own, _)| own == name)
    }

    /// The three problems about walls count as one.
    pub fn weight(&self, problem: &'static Problem) -> Weight {
        let is_it = |name| Problem::built_in(name).is_some_and(|named| named.family() == problem);
        let own = self.0.iter().filter(|&&(name, _)| is_it(name));
        own.map(|&(_, weight)| weight).max().unwrap_or(Weight::None)
    }
}
