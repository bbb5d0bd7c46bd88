//! The one-line parts of a screen: the header, the timeline and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Appearance, centred, put, put_all, take_bottom};
use crate::story::{Mood, Scene};
use crate::text::{fit, pad, wrap};

/// A name, a title and facts on the left, and a status on the right. The title is cut first.
pub(crate) fn header(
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
pub(crate) fn timeline(buffer: &mut Buffer, appearance: Appearance, area: Rect, scene: &Scene) {
    let last = scene.replay.last_step(scene.show);
    let end = usize::from(area.width).saturating_sub(1);
    let x_of = |step: usize| (step.min(last) * end).checked_div(last).unwrap_or(end);
    let cursor = x_of(scene.cursor.step);
    let failure = scene.failure().map(|failure| x_of(failure.step()));
    let theme = appearance.theme;
    let span = |x| {
        if failure == Some(x) {
            Span::styled("!", theme.badge(Mood::Alarm))
        } else if x <= cursor {
            Span::styled(theme.heavy_rule(), theme.layer(0))
        } else {
            Span::styled(theme.rule(), theme.muted())
        }
    };
    put(buffer, area, 0, (0..=end).map(span).collect::<Line>());
}

/// The step that a column of the timeline stands for.
pub(crate) fn timeline_step(area: Rect, x: u16, last: usize) -> usize {
    let x = usize::from(x.saturating_sub(area.x));
    let end = usize::from(area.width).saturating_sub(1).max(1);
    ((x * last + end / 2) / end).min(last)
}

/// A key, and what it does.
pub(crate) struct KeyHint {
    pub key: String,
    pub does: &'static str,
}

/// The rows that a screen keeps free for its footer.
pub(crate) fn footer_rows(screen: Rect) -> u16 {
    if screen.height >= 8 { 1 } else { 0 }
}

/// The bottom line of the screen that it is rendered on.
pub(crate) struct Footer<'a> {
    pub appearance: Appearance,
    /// As many are shown as fit, of which the last two stay.
    pub hints: &'a [KeyHint],
    /// Covers the hints, and if it is long the lines above them too.
    pub notice: Option<&'a str>,
}

impl Widget for Footer<'_> {
    fn render(self, screen: Rect, buffer: &mut Buffer) {
        if let Some(notice) = self.notice {
            self.render_notice(notice, screen, buffer);
        } else if footer_rows(screen) > 0 {
            self.render_hints(screen, buffer);
        }
    }
}

impl Footer<'_> {
    const MOST_NOTICE_ROWS: usize = 4;
    /// The last hints are for the help and for quitting.
    const KEPT_HINTS: usize = 2;

    fn render_notice(&self, notice: &str, mut screen: Rect, buffer: &mut Buffer) {
        let lines = wrap(notice, screen.width.saturating_sub(1));
        let rows = take_bottom(&mut screen, lines.len().min(Self::MOST_NOTICE_ROWS) as u16);
        let style = self.appearance.theme.badge(Mood::Calm);
        let line = |text| Line::styled(pad(&format!(" {text}"), rows.width.into()), style);
        put_all(buffer, rows, lines.iter().map(line));
    }

    fn render_hints(&self, mut screen: Rect, buffer: &mut Buffer) {
        let area = take_bottom(&mut screen, 1);
        let mut hints: Vec<&KeyHint> = self.hints.iter().collect();
        let mut line = self.line_of(&hints);
        while line.width() > usize::from(area.width) {
            hints.remove(hints.len().saturating_sub(Self::KEPT_HINTS + 1));
            line = self.line_of(&hints);
        }
        put(buffer, centred(area, line.width() as u16), 0, line);
    }

    fn line_of(&self, hints: &[&KeyHint]) -> Line<'static> {
        let theme = self.appearance.theme;
        let mut line = Line::default();
        for KeyHint { key, does } in hints {
            line.push_span(Span::styled(format!(" {key}"), theme.strong()));
            line.push_span(Span::styled(format!(" {does} "), theme.muted()));
        }
        line
    }
}
