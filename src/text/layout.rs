//! Text, made to fit a number of columns.

use std::ops::Range;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Breaks a text into lines. ratatui's own wrapping overruns the width with Hangul.
pub(crate) fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = textwrap::Options::new(width.max(2).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// A text cut to a width, with `...` if anything was lost.
pub(crate) fn fit(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut room = width.saturating_sub(3);
    let mut kept = String::new();
    for letter in text.chars() {
        let Some(left) = room.checked_sub(letter.width().unwrap_or(0)) else { break };
        room = left;
        kept.push(letter);
    }
    kept + &".".repeat(width.min(3))
}

/// A text cut or filled to exactly this width.
pub(crate) fn pad(text: &str, width: usize) -> String {
    let text = fit(text, width);
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Rows as columns that line up. Those in `numbers` are set to the right.
pub(crate) fn table(rows: &[Vec<String>], numbers: Range<usize>) -> String {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|text| text.width()).max().unwrap_or(0)
    };
    let cell = |(column, text): (usize, &String)| {
        if numbers.contains(&column) {
            " ".repeat(width(column) - text.width()) + text
        } else {
            pad(text, width(column))
        }
    };
    let line = |row: &Vec<String>| {
        row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
