//! Puts the logger's `test` around each part of each condition in a C++ or Java source.

use std::ops::Range;

use regex::regex;

use super::{brackets, seen};
use crate::check::follow::BETWEEN_NAMES;
use crate::check::program::language::Language;
use crate::check::program::source::Source;

/// A longer condition is left as it is.
const MOST_BYTES: usize = 2000;

/// A condition, or a part of one.
#[derive(Clone)]
struct Test {
    range: Range<usize>,
    /// Whether it stands in a `!(...)`.
    is_negated: bool,
    /// The outcome after which the next part of its `&&` or `||` is tried.
    goes_on: Option<bool>,
}

/// The text of a source in which every `if` and `while` logs its tests.
pub(super) fn logged(source: &Source) -> String {
    let code = source.code();
    // A macro has no line of its own.
    let spaces = |found: &regex::Captures| " ".repeat(found[0].len());
    let code = regex!(r"(?m)^[ \t]*#(?:.*\\\r?\n)*.*").replace_all(&code, spaces);
    let mut insertions = Vec::new();
    for found in regex!(r"\b(if|while)\s*\(").captures_iter(&code) {
        let Some(condition) = brackets::inside(&code, found.get_match().end() - 1) else {
            continue;
        };
        if condition.len() <= MOST_BYTES && may_be_wrapped(&code[condition.clone()]) {
            for test in tests_in(&code, Test { range: condition, is_negated: false, goes_on: None })
            {
                let [before, after] = wrapping(source, &code, &test, &found[1]);
                insertions.extend([(test.range.start, before), (test.range.end, after)]);
            }
        }
    }
    insertions.sort_by_key(|&(place, _)| place);
    let (mut text, mut copied) = (String::new(), 0);
    for (place, insertion) in insertions {
        text += &source.text[copied..place];
        text += &insertion;
        copied = place;
    }
    text + &source.text[copied..]
}

/// Not if the compiler reasons from it: where it declares or sets a name, or is always true.
fn may_be_wrapped(condition: &str) -> bool {
    !regex!(r"[^=!<>]=[^=]|;|\binstanceof\b|^\s*(?:true|1)?\s*$").is_match(condition)
}

/// The parts of a condition that hold no `&&` or `||`.
fn tests_in(code: &str, whole: Test) -> Vec<Test> {
    let Test { range, is_negated, .. } = whole.clone();
    if brackets::split(code, range.clone(), regex!(r"\?")).len() > 1 {
        return vec![whole];
    }
    for (operator, goes_on) in [(regex!(r"\|\||\bor\b"), false), (regex!(r"&&|\band\b"), true)] {
        let parts = brackets::split(code, range.clone(), operator);
        if parts.len() > 1 {
            let tests = |part: Range<usize>| {
                let goes_on = (part.end < range.end).then_some(goes_on);
                tests_in(code, Test { range: part, is_negated, goes_on })
            };
            return parts.into_iter().flat_map(tests).collect();
        }
    }
    let text = &code[range.clone()];
    let start = range.end - text.trim_start_matches(|c: char| c.is_whitespace() || c == '!').len();
    let end = range.start + text.trim_end().len();
    let is_in_brackets = code[start..].starts_with('(');
    match brackets::inside(code, start).filter(|inside| is_in_brackets && inside.end + 1 == end) {
        Some(inside) => {
            let is_negated = is_negated != code[range.start..start].contains('!');
            tests_in(code, Test { range: inside, is_negated, goes_on: None })
        }
        // A string or a character at either end is white space in `code`, so nothing is trimmed.
        None => vec![whole],
    }
}

/// What is put before a test, and what after it.
fn wrapping(source: &Source, code: &str, test: &Test, keyword: &str) -> [String; 2] {
    let onward = test.goes_on.map_or("-", |outcome| if outcome { "1" } else { "0" });
    let (kind, test) =
        (format!("{keyword} {} {onward}", u8::from(test.is_negated)), test.range.clone());
    let written = &source.text[test.clone()];
    let start = test.end - written.trim_start().len();
    let line = source.text[..start].matches('\n').count() + 1;
    let seen = seen::by(&source.text, code, test);
    let names: Vec<&str> = seen.iter().map(|name| name.with_gaps.as_str()).collect();
    let values = seen.iter().flat_map(|name| &name.values);
    let label = [
        format!("{line} {kind}"),
        written.split_whitespace().collect::<Vec<_>>().join(" "),
        names.join(&BETWEEN_NAMES.to_string()).replace('\t', " "),
    ];
    let label = in_a_string(&label.join("\t"));
    if source.language == Language::Java {
        let values = values.cloned().collect::<Vec<_>>().join(", ");
        [
            format!(" wallbreak.Followed.test(\"{label}\", ("),
            format!("), new Object[] {{{values}}}) "),
        ]
    } else {
        let values: String = values.map(|value| format!(", ({value})")).collect();
        [format!(" wallbreak::test(\"{label}\", static_cast<bool>("), format!("){values}) ")]
    }
}

/// A text as it is written between quotes, with nothing that a later change of the source would take for code.
fn in_a_string(text: &str) -> String {
    let written = |letter: char| match letter {
        '"' | '\\' | '<' | '(' | '\0'..' ' => format!("\\{:03o}", u32::from(letter)),
        _ => letter.to_string(),
    };
    text.chars().map(written).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::search::tests::seeded;

    fn tests_of(condition: &str) -> Vec<&str> {
        let code = Source::new(Language::Cpp, "a.cpp".into(), condition).code();
        let whole = Test { range: 0..code.len(), is_negated: false, goes_on: None };
        tests_in(&code, whole).into_iter().map(|test| condition[test.range].trim()).collect()
    }

    #[test]
    fn a_condition_is_cut_at_each_and_and_or() {
        assert_eq!(tests_of("x < 0 || x >= n"), ["x < 0", "x >= n"]);
        assert_eq!(
            tests_of("!(a && (b or c == '|')) && !d[f(a && b)]"),
            ["a", "b", "c == '|'", "!d[f(a && b)]"]
        );
        assert_eq!(tests_of("a ? b : c && d"), ["a ? b : c && d"]);
        assert_eq!(tests_of("(a + b) * (c + d)"), ["(a + b) * (c + d)"]);
    }

    #[test]
    fn what_the_compiler_reasons_from_is_left_alone() {
        for text in [
            "while (true) {}",
            "if (auto it = m.find(k); it != m.end()) {}",
            "while ((line = in.readLine()) != null) {}",
            "if (o instanceof Node n && n.x == x) {}",
            "#define IN(x) \\\n  if (x < 0) continue",
            "// if (x)\nputs(\"if (x)\");",
        ] {
            assert_eq!(logged(&Source::new(Language::Cpp, "a.cpp".into(), text)), text);
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn every_line_keeps_its_number(text in r#"(if ?\(|while\(|[a-c벽.,!()\[\]{}'"\n <]|&&|->|//|\.get\(){0,40}"#) {
            let logged = logged(&Source::new(Language::Java, "A.java".into(), &text));
            prop_assert_eq!(logged.matches('\n').count(), text.matches('\n').count());
        }
    }
}
