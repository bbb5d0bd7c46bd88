//! The two tables that take the place of the narration: a dequeue, and the inspector.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::maze::Cell;
use crate::story::words::{dequeue, inspect};
use crate::story::{Inspection, Mood, Scene};
use crate::text::{fit, pad};
use crate::viewer::draw::Appearance;

pub(super) fn dequeue(
    appearance: Appearance,
    rows: &[dequeue::MoveRow],
    width: usize,
) -> Vec<Line<'static>> {
    let widest = |column: fn(&dequeue::MoveRow) -> &str| {
        rows.iter().map(|row| column(row).width()).max().unwrap_or(0)
    };
    let about = widest(|row| &row.about).max(16) + 2;
    let direction = widest(|row| row.direction) + 1;
    let target = widest(|row| &row.target) + 2;
    let line = |(index, row): (usize, &dequeue::MoveRow)| {
        let outcome = if row.differs { appearance.theme.mood(Mood::Alarm) } else { Style::new() };
        Line::from_iter([
            Span::styled(
                pad(&row.about, about),
                if index == 0 { appearance.theme.strong() } else { appearance.theme.muted() },
            ),
            Span::styled(
                pad(row.direction, direction) + &pad(&row.target, target),
                appearance.theme.strong(),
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
    appearance: Appearance,
    scene: &Scene,
    cell: Cell,
    inspections: &[Inspection],
    width: u16,
) -> Vec<Line<'static>> {
    let width = usize::from(width);
    let rule = appearance.theme.rule();
    let title = format!(" {} ", inspect::title(appearance.voice, scene, cell));
    let after = rule.repeat(width.saturating_sub(title.width() + 2));
    let title = Line::from_iter([
        Span::styled(rule.repeat(2), appearance.theme.muted()),
        Span::styled(title, appearance.theme.strong()),
        Span::styled(after, appearance.theme.muted()),
    ]);
    let lines = inspect::lines(appearance.voice, scene, inspections);
    let indent = lines.iter().map(|line| line.who.width()).max().unwrap_or(0) + 2;
    let line = |inspect::InspectorLine { who, what, layer }| {
        let style = layer.map_or(Style::new(), |layer| appearance.theme.layer(layer));
        Line::from_iter([
            Span::styled(pad(&who, indent), appearance.theme.strong()),
            Span::styled(fit(&what, width.saturating_sub(indent)), style),
        ])
    };
    [title].into_iter().chain(lines.into_iter().map(line)).collect()
}
