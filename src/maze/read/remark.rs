//! Recognises what the words around a maze say about it: its answer, its K, its title.

use crate::maze::{Field, printable};

/// Something said about a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    Answer(Label, i64),
    Breaks(i64),
    /// A number with no label. What it means depends on where it stands.
    Number(i64),
    Field(Field),
}

/// What a label makes of the number after it, from the least to the most sure to be the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Label {
    /// What somebody's program printed.
    Wrong,
    /// An output, which is the answer unless a surer label says otherwise.
    Output,
    Right,
}

const RIGHT: &[&str] = &[
    "ans",
    "answer",
    "expected",
    "expect",
    "correct",
    "ac",
    "want",
    "답",
    "정답",
    "기댓값",
    "기대값",
    "예상",
];
const OUTPUT: &[&str] = &[
    "output", "out", "result", "returns", "return", "prints", "출력", "결과", "=>", "->", "==",
    "→", "⇒",
];
const WRONG: &[&str] = &[
    "wrong",
    "got",
    "actual",
    "my",
    "mine",
    "your",
    "incorrect",
    "buggy",
    "잘못된",
    "현재",
    "wa",
    "오답",
    "내",
    "제",
    "실제",
    "틀린",
    "코드",
];
const BREAKS: &[&str] = &["k", "breaks"];
/// Words that may stand between a label and its number.
const LINKS: &[&str] = &[":", "=", "is", "should", "be", "must", "value", "값", "는", "가"];
/// Signs that may stand after the label of an answer. After `k` they are code, as in `d[k] = 0`.
const AFTER_LABEL: &[&str] = &["]", ")", "-"];

/// The integer that a text starts with, as big as fits, and the text after it.
pub(super) fn number(text: &str) -> Option<(i64, &str)> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let size = digits[..digits.len() - after.len()]
        .bytes()
        .fold(0_i64, |size, digit| size.saturating_mul(10).saturating_add((digit - b'0').into()));
    let value = if digits.len() < text.len() { -size } else { size };
    (after.len() < digits.len()).then_some((value, after))
}

/// The number on a line that holds nothing else.
pub(super) fn lone_number(line: &str) -> Option<i64> {
    let is_padding = |c| " ,;*()[]".contains(c);
    let (value, after) = number(line.trim_start_matches(is_padding))?;
    let is_list_item = after.contains(')') && !line.contains('(');
    (after.chars().all(is_padding) && !is_list_item).then_some(value)
}

/// Splits a `key: value` line.
fn key_and_value(line: &str) -> Option<(&str, &str)> {
    // Only a note has digits in its key, as in `note.9`.
    let is_note = line.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("note."));
    let is_in_key =
        |c: char| c.is_ascii_alphabetic() || ".-_".contains(c) || is_note && c.is_ascii_digit();
    let after = line.trim_start_matches(is_in_key);
    let key = &line[..line.len() - after.len()];
    let value = after.trim_start_matches(' ').strip_prefix(':')?;
    key.starts_with(|c: char| c.is_ascii_alphabetic()).then_some((key, value))
}

pub(super) fn is_title_or_note(line: &str) -> bool {
    let stem = key_and_value(line).and_then(|(key, _)| key.split('.').next());
    stem.is_some_and(|stem| ["title", "note"].iter().any(|known| stem.eq_ignore_ascii_case(known)))
}

/// A line read as a field, whatever its key.
pub(super) fn field(line: &str) -> Option<Remark> {
    let (key, value) = key_and_value(line)?;
    let value = printable(value).trim().to_owned();
    (!value.is_empty()).then(|| Remark::Field(Field { key: key.to_ascii_lowercase(), value }))
}

pub(super) fn has_label(line: &str) -> bool {
    is_title_or_note(line) || words(line).any(|word| label(word).is_some())
}

/// What a line of words says.
#[derive(Default)]
pub(super) struct Said<'a> {
    /// The remarks, each with its place.
    pub remarks: Vec<(Remark, &'a str)>,
    /// A label that has no number yet, and the number in its title, as in `Sample output 1`.
    pub open: Option<(Label, Option<i64>)>,
}

/// Reads the labelled numbers in a line of words.
pub(super) fn read(line: &str) -> Said<'_> {
    enum Subject {
        Answer(Label),
        Breaks,
    }
    let mut said = Said::default();
    let (mut subject, mut is_linked) = (None, false);
    // No remark is this long; the limit bounds the work on a line that is not one.
    for word in words(line).take(200) {
        if let Some((value, _)) = number(word) {
            match subject.take() {
                Some(Subject::Breaks) if is_linked || words(line).nth(2).is_none() => {
                    said.remarks.push((Remark::Breaks(value), word))
                }
                Some(Subject::Answer(label)) if is_linked => {
                    said.remarks.push((Remark::Answer(label, value), word));
                    said.open = None;
                }
                Some(Subject::Answer(label)) => said.open = Some((label, Some(value))),
                _ if after(line, word).starts_with("개까지") && line.contains('벽') => {
                    said.remarks.push((Remark::Breaks(value), word))
                }
                _ if word.as_ptr() == line.trim_start().as_ptr()
                    && names_answer(after(line, word)) =>
                {
                    return Said {
                        remarks: vec![(Remark::Answer(Label::Right, value), word)],
                        open: None,
                    };
                }
                _ => {}
            }
        } else if let Some(label) = label(word) {
            // The first word decides: `my answer` is wrong, and `expected output` is right.
            let label = match subject {
                Some(Subject::Answer(first)) if first != Label::Output => first,
                _ => label,
            };
            is_linked = !word.is_ascii() && word.ends_with(['은', '는'])
                || !word.starts_with(char::is_alphabetic);
            (subject, said.open) = (Some(Subject::Answer(label)), Some((label, None)));
        } else if is_one_of(word, BREAKS) {
            (subject, is_linked) = (Some(Subject::Breaks), false);
        } else if is_one_of(word, LINKS)
            || is_one_of(word, AFTER_LABEL) && !matches!(subject, Some(Subject::Breaks))
        {
            is_linked = true;
            if let Some((label, Some(_))) = said.open {
                (subject, said.open) = (Some(Subject::Answer(label)), Some((label, None)));
            }
        } else if !matches!(subject, Some(Subject::Answer(Label::Wrong))) {
            subject = None;
        }
    }
    said
}

/// What follows a word of a line.
fn after<'a>(line: &'a str, word: &str) -> &'a str {
    &line[word.as_ptr().addr() - line.as_ptr().addr() + word.len()..]
}

/// Whether these words make an answer of the number before them, as in `12 (correct)`.
fn names_answer(text: &str) -> bool {
    let mut words = words(text).filter(|word| !["(", ")", "이", "가"].contains(word));
    words.next().is_some_and(|word| {
        word == "나와야" || label(word) == Some(Label::Right) && words.next().is_none()
    })
}

/// Whether a line is a statement of a program. Its numbers are counters, and say nothing.
pub(super) fn is_code(line: &str) -> bool {
    let is_statement =
        line.starts_with(char::is_alphabetic) && line.trim_end().ends_with([';', '{', '}']);
    let declares_k = line.split_once('=').is_some_and(|(name, value)| {
        name.split_whitespace().last().is_some_and(|name| is_one_of(name, BREAKS))
            && lone_number(value) > Some(0)
    });
    is_statement && !declares_k
}

/// Whether a line has more words than a label and its number need.
pub(super) fn is_wordy(line: &str) -> bool {
    words(line).nth(6).is_some()
}

fn label(word: &str) -> Option<Label> {
    // Korean attaches a particle, or `값` (value), to the word.
    let stem = word.trim_end_matches(['은', '는', '이', '가']);
    let known =
        |words: &[&str]| is_one_of(stem, words) || is_one_of(stem.trim_end_matches('값'), words);
    [(Label::Right, RIGHT), (Label::Output, OUTPUT), (Label::Wrong, WRONG)]
        .into_iter()
        .find_map(|(label, words)| known(words).then_some(label))
}

fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// Cuts a line into words, numbers, arrows and single signs.
fn words(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        line = line.trim_start_matches([' ', '*']);
        let first = line.chars().next()?;
        let after = if let Some((_, after)) = number(line) {
            after
        } else if first.is_alphabetic() {
            line.trim_start_matches(|c: char| c.is_alphabetic() && c.is_ascii() == first.is_ascii())
        } else {
            let arrow = ["=>", "->", "=="].iter().find_map(|arrow| line.strip_prefix(arrow));
            arrow.unwrap_or(&line[first.len_utf8()..])
        };
        let word = &line[..line.len() - after.len()];
        line = after;
        Some(word)
    })
}
