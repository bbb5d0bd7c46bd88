//! A rival's own source, around the line that is at work. It takes the place of the pseudocode.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::story::{Event, Mood, Scene, SourceCode};
use crate::text::pad;
use crate::viewer::draw::{Appearance, digits, put};

/// The source of the rival, if that has one and is on screen.
pub(super) fn of<'a>(scene: &Scene<'a>) -> Option<SourceCode<'a>> {
    scene.replay.narrator.source().filter(|_| scene.show.has_rival())
}

pub(super) fn draw(
    buffer: &mut Buffer,
    appearance: Appearance,
    area: Rect,
    scene: &Scene,
    event: &Event,
) {
    let Some(SourceCode { lines, last_push, .. }) = of(scene) else { return };
    let running = scene.source_line(event).map(|number| number as usize);
    // The lines that lead up to a push say more than those after it.
    let rows = usize::from(area.height);
    let anchor = last_push.map(|number| number as usize);
    let is_near = |anchor: &usize| {
        running.is_none_or(|line| (line..line + rows.saturating_sub(1)).contains(anchor))
    };
    let last = anchor.filter(is_near).or(running).unwrap_or(0) + 1;
    let first = last.min(lines.len()).saturating_sub(rows);
    let shown = &lines[first..(first + rows).min(lines.len())];

    let written = shown.iter().filter(|line| !line.trim().is_empty());
    let indent = written.map(|line| line.len() - line.trim_start_matches(' ').len()).min();
    let gutter = usize::from(digits(first + rows));
    let mood = if matches!(event, Event::Failure(_)) { Mood::Alarm } else { Mood::Calm };
    for (y, text) in shown.iter().enumerate() {
        let number = first + y + 1;
        let (pointer, style) = if Some(number) == running {
            ('>', appearance.theme.badge(mood))
        } else {
            (' ', Style::new())
        };
        let code = text.get(indent.unwrap_or(0)..).unwrap_or_default();
        let line = Line::from_iter([
            Span::styled(format!("{pointer}{number:gutter$} "), appearance.theme.muted()),
            Span::styled(pad(code, usize::from(area.width).saturating_sub(gutter + 2)), style),
        ]);
        put(buffer, area, y, line);
    }
}
