//! The words under the boards: the narration, the table of a dequeue, or the inspector.

use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Ink, fit, pad, wrap};
use crate::maze::Cell;
use crate::replay::{Inspection, Scene};
use crate::text::{self, Mood, Narration, dequeue, inspect};

/// What there is to say about a scene. `note` is added to the result if there is room.
pub(super) fn lines(ink: Ink, scene: &Scene, note: Option<&str>, room: Size) -> Vec<Line<'static>> {
    if let Some(rows) = dequeue::table(ink.voice, scene) {
        return table(ink, &rows, room.width.into());
    }
    let mut story = text::narrate(ink.voice, scene);
    story.sentences.extend(note.filter(|_| scene.is_result()).map(String::from));
    narration(ink, &story, room)
}

/// As many whole sentences as fit. The headline gets a line of its own if that loses none.
pub(super) fn narration(ink: Ink, story: &Narration, room: Size) -> Vec<Line<'static>> {
    let layouts =
        (0..=story.sentences.len()).rev().flat_map(|count| ["\n", " "].map(|joint| (count, joint)));
    let mut wrapped = layouts.map(|(count, joint)| {
        wrap(
            format!("{}{joint}{}", story.headline, story.sentences[..count].join(" ")).trim(),
            room.width,
        )
    });
    let lines = wrapped
        .find(|lines| lines.len() <= room.height.into())
        .unwrap_or_else(|| wrap(&story.headline, room.width));
    coloured(ink, story, &lines)
}

/// Lines of a narration, with its headline and the words about each layer in their colours.
fn coloured(ink: Ink, story: &Narration, lines: &[String]) -> Vec<Line<'static>> {
    // Words may be broken over lines, so they are looked for in the text without its spaces.
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let text = squeezed(&lines.concat());
    let mut styles = vec![Style::new(); text.len()];
    let tints = story.tints.iter().map(|(words, layer)| (words, ink.theme.layer(*layer).bold()));
    for (words, style) in tints.chain([(&story.headline, ink.theme.mood(story.mood))]) {
        for (start, found) in text.match_indices(&squeezed(words)) {
            styles[start..start + found.len()].fill(style);
        }
    }
    let (mut at, mut style) = (0, Style::new());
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

fn table(ink: Ink, rows: &[dequeue::Row], width: usize) -> Vec<Line<'static>> {
    let widest = |column: fn(&dequeue::Row) -> &str| {
        rows.iter().map(|row| column(row).width()).max().unwrap_or(0)
    };
    let (about, direction, target) = (
        widest(|row| &row.about).max(16) + 2,
        widest(|row| row.direction) + 1,
        widest(|row| &row.target) + 2,
    );
    let line = |(index, row): (usize, &dequeue::Row)| {
        let outcome = if row.differs { ink.theme.mood(Mood::Alarm) } else { Style::new() };
        Line::from_iter([
            Span::styled(
                pad(&row.about, about),
                if index == 0 { ink.theme.strong() } else { ink.theme.muted() },
            ),
            Span::styled(
                pad(row.direction, direction) + &pad(&row.target, target),
                ink.theme.strong(),
            ),
            Span::styled(
                fit(&row.outcome, width.saturating_sub(about + direction + target)),
                outcome,
            ),
        ])
    };
    rows.iter().enumerate().map(line).collect()
}

/// A rule with the cell's name, then what each search did there.
pub(super) fn inspector(
    ink: Ink,
    scene: &Scene,
    cell: Cell,
    inspections: &[Inspection],
    width: u16,
) -> Vec<Line<'static>> {
    let (width, rule) = (usize::from(width), ink.theme.rule());
    let title = format!(" {} ", inspect::title(ink.voice, scene, cell));
    let after = rule.repeat(width.saturating_sub(title.width() + 2));
    let title = Line::from_iter([
        Span::styled(rule.repeat(2), ink.theme.muted()),
        Span::styled(title, ink.theme.strong()),
        Span::styled(after, ink.theme.muted()),
    ]);
    let lines = inspect::lines(ink.voice, scene, inspections);
    let indent = lines.iter().map(|line| line.who.width()).max().unwrap_or(0) + 2;
    let line = |inspect::Line { who, what, breaks }| {
        let style = breaks.map_or(Style::new(), |layer| ink.theme.layer(layer));
        Line::from_iter([
            Span::styled(pad(&who, indent), ink.theme.strong()),
            Span::styled(fit(&what, width.saturating_sub(indent)), style),
        ])
    };
    [title].into_iter().chain(lines.into_iter().map(line)).collect()
}
