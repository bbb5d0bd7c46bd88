//! A narration on as many pages as it takes, so that nothing is left out for want of room.

use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::Appearance;
use crate::story::Narration;
use crate::text::wrap;

/// The columns that a page leaves free at its end, to say that there is more.
const MARKER: u16 = 12;

/// The lines of each page. A page ends with a whole sentence, unless that is longer than a page.
pub(crate) fn split(story: &Narration, room: Size) -> Vec<Vec<String>> {
    let mut pieces: Vec<String> = Vec::new();
    for sentence in story.sentences.iter().filter(|sentence| !sentence.is_empty()) {
        if lay_out("", std::slice::from_ref(sentence), room, MARKER).is_some() {
            pieces.push(sentence.clone());
        } else {
            pieces.extend(in_lines(sentence, room));
        }
    }
    let mut pages = Vec::new();
    let mut headline = story.headline.as_str();
    let mut rest = &pieces[..];
    loop {
        // A page holds a piece even if it is too small for one, so that the story goes on.
        let mut count = usize::from(headline.is_empty()).min(rest.len());
        let mut page = wrap(format!("{headline}{}", rest[..count].concat()).trim(), room.width);
        for more in count + 1..=rest.len() {
            let marker = if more < rest.len() { MARKER } else { 0 };
            match lay_out(headline, &rest[..more], room, marker) {
                Some(lines) => (page, count) = (lines, more),
                None if lay_out(headline, &rest[..more], room, 0).is_none() => break,
                None => {}
            }
        }
        pages.push(page);
        headline = "";
        rest = &rest[count..];
        if rest.is_empty() {
            return pages;
        }
    }
}

/// A text in pieces so short that a page may end after any of them.
fn in_lines(text: &str, room: Size) -> Vec<String> {
    wrap(text, room.width.saturating_sub(MARKER).max(room.width / 2))
}

/// The same pieces, of which the last ends its line.
pub(crate) fn paragraph(text: &str, room: Size) -> Vec<String> {
    let mut pieces = in_lines(text, room);
    if let Some(last) = pieces.last_mut() {
        last.push('\n');
    }
    pieces
}

/// The lines of one page, if they fit and leave `marker` columns free at the end. Where there
/// is room, the headline gets a line of its own, and a sentence that asks for a new line gets it.
fn lay_out(headline: &str, sentences: &[String], room: Size, marker: u16) -> Option<Vec<String>> {
    let fits = |lines: &Vec<String>| {
        let last = lines.last().map_or(0, |line| line.width());
        lines.len() < room.height.into()
            || lines.len() == usize::from(room.height)
                && last + usize::from(marker) <= room.width.into()
    };
    let joined = |(after_headline, before_sentence)| {
        let sentences = sentences.iter().map(|sentence| match sentence.strip_prefix('\n') {
            Some(sentence) => format!("{before_sentence}{sentence}"),
            None => format!(" {sentence}"),
        });
        let body = sentences.collect::<String>().replace("\n ", "\n");
        wrap(format!("{headline}{after_headline}{}", body.trim()).trim(), room.width)
    };
    [("\n", "\n"), (" ", "\n"), ("\n", " "), (" ", " ")].into_iter().map(joined).find(fits)
}

/// The first page of a narration, where there is no key to turn it.
pub(crate) fn first(appearance: Appearance, story: &Narration, room: Size) -> Vec<Line<'static>> {
    coloured(appearance, story, &split(story, room)[0])
}

/// A short narration as running text, where the headline needs no line of its own.
pub(crate) fn running(appearance: Appearance, story: &Narration, width: u16) -> Vec<Line<'static>> {
    let text = format!("{} {}", story.headline, story.sentences.join(" ")).replace(" \n", "\n");
    coloured(appearance, story, &wrap(text.trim(), width))
}

/// Lines of a narration, with its headline and the words about each layer in their colours.
pub(crate) fn coloured(
    appearance: Appearance,
    story: &Narration,
    lines: &[String],
) -> Vec<Line<'static>> {
    // Words may be broken over lines, so they are looked for in the text without its spaces.
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let text = squeezed(&lines.concat());
    let mut styles = vec![Style::new(); text.len()];
    let tints =
        story.tints.iter().map(|(words, layer)| (words, appearance.theme.layer(*layer).bold()));
    for (words, style) in tints.chain([(&story.headline, appearance.theme.mood(story.mood))]) {
        for (start, found) in text.match_indices(&squeezed(words)) {
            styles[start..start + found.len()].fill(style);
        }
    }
    let mut at = 0;
    let mut style = Style::new();
    let mut span = |letter: char| {
        if !letter.is_whitespace() {
            style = styles[at];
            at += letter.len_utf8();
        }
        (letter, style)
    };
    let line = |line: &String| {
        let letters: Vec<(char, Style)> = line.chars().map(&mut span).collect();
        let runs = letters.chunk_by(|a, b| a.1 == b.1);
        runs.map(|run| {
            Span::styled(run.iter().map(|&(letter, _)| letter).collect::<String>(), run[0].1)
        })
        .collect()
    };
    lines.iter().map(line).collect()
}
