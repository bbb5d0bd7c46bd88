//! The one-line parts of a screen: the header, the timeline and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Appearance, centred, fit, pad, put, put_all, take_bottom, wrap};
use crate::replay::Scene;
use crate::text::Mood;

/// A name, a title and facts on the left, and a status on the right. The title is cut first.
pub(super) fn header(
    buffer: &mut Buffer,
    appearance: Appearance,
    area: Rect,
    [name, title, facts, status]: [&str; 4],
) {
    let area = centred(area, area.width.saturating_sub(2).max(area.width.min(20)));
    let room = usize::from(area.width).saturating_sub(status.width() + 1);
    let name = fit(name, room.min(40));
    let facts = if name.width() + facts.width() + 2 <= room { facts } else { "" };
    let title = fit(title, room.saturating_sub(name.width() + facts.width() + 5));
    let title = if title.width() < 6 && title.ends_with('.') { "" } else { &title };
    let parts = [
        (name.as_str(), appearance.theme.accent()),
        (title, appearance.theme.strong()),
        (facts, appearance.theme.muted()),
    ];
    let spans = parts
        .into_iter()
        .filter(|(text, _)| !text.is_empty())
        .map(|(text, style)| Span::styled(format!("{text}  "), style));
    put(buffer, Rect { width: room as u16, ..area }, 0, spans.collect::<Line>());
    put(
        buffer,
        area,
        0,
        Line::from(Span::styled(status, appearance.theme.strong())).right_aligned(),
    );
}

/// A bar that is heavy up to the cursor, with `!` at the failure once that has been reached.
pub(super) fn timeline(buffer: &mut Buffer, appearance: Appearance, area: Rect, scene: &Scene) {
    let (last, end) =
        (scene.replay.last_step(scene.show), usize::from(area.width).saturating_sub(1));
    let x_of = |step: usize| (step.min(last) * end).checked_div(last).unwrap_or(end);
    let (cursor, failure) =
        (x_of(scene.cursor.step), scene.failure().map(|failure| x_of(failure.step())));
    let span = |x| match x {
        _ if failure == Some(x) => Span::styled("!", appearance.theme.badge(Mood::Alarm)),
        _ if x <= cursor => Span::styled(appearance.theme.heavy_rule(), appearance.theme.layer(0)),
        _ => Span::styled(appearance.theme.rule(), appearance.theme.muted()),
    };
    put(buffer, area, 0, (0..=end).map(span).collect::<Line>());
}

/// The step that a column of the timeline stands for.
pub(crate) fn timeline_step(area: Rect, x: u16, last: usize) -> usize {
    let (x, end) =
        (usize::from(x.saturating_sub(area.x)), usize::from(area.width).saturating_sub(1).max(1));
    ((x * last + end / 2) / end).min(last)
}

/// A key, and what it does.
pub(crate) struct Hint {
    pub key: String,
    pub does: &'static str,
}

/// The rows that a screen keeps free for its footer.
pub(super) fn footer_rows(screen: Rect) -> u16 {
    (screen.height >= 8).into()
}

/// The bottom line: as many hints as fit, of which the last two stay. A notice covers it, and a
/// long one the lines above it too.
pub(crate) fn footer(
    buffer: &mut Buffer,
    appearance: Appearance,
    mut screen: Rect,
    mut hints: Vec<Hint>,
    notice: Option<&str>,
) {
    if footer_rows(screen) == 0 && notice.is_none() {
        return;
    }
    if let Some(notice) = notice {
        let lines = wrap(notice, screen.width.saturating_sub(1));
        let rows = take_bottom(&mut screen, lines.len().min(4) as u16);
        let line = |text| pad(&format!(" {text}"), rows.width.into());
        let lines =
            lines.iter().map(|text| Line::styled(line(text), appearance.theme.badge(Mood::Calm)));
        return put_all(buffer, rows, lines);
    }
    let area = take_bottom(&mut screen, 1);
    let width = |hints: &[Hint]| {
        hints.iter().map(|hint| hint.key.width() + hint.does.width() + 3).sum::<usize>()
    };
    while width(&hints) > usize::from(area.width) && !hints.is_empty() {
        hints.remove(hints.len().saturating_sub(3));
    }
    let spans = hints.into_iter().flat_map(|Hint { key, does }| {
        [
            Span::styled(format!(" {key}"), appearance.theme.strong()),
            Span::styled(format!(" {does} "), appearance.theme.muted()),
        ]
    });
    let line: Line = spans.collect();
    put(buffer, centred(area, line.width() as u16), 0, line);
}
