//! A box in the middle of the screen, and the things that go in one.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Appearance, centred, fit, pad, put, put_all, take_bottom, wrap};
use super::strips::footer_rows;
use crate::text::Mood;

/// The widest that the inside of a box gets.
const WIDTH: u16 = 74;

/// Where a box with this much inside it goes, clear of the footer.
fn outline(mut screen: Rect, inside: Size) -> Rect {
    let footer = footer_rows(screen);
    take_bottom(&mut screen, footer);
    let height = inside.height.saturating_add(2).min(screen.height);
    Rect {
        y: screen.y + (screen.height - height) / 2,
        height,
        ..centred(screen, inside.width.saturating_add(4))
    }
}

fn inside(outline: Rect) -> Rect {
    outline.inner(Margin::new(2, 1))
}

fn inner_width(screen: Rect) -> u16 {
    WIDTH.min(screen.width.saturating_sub(4))
}

/// Draws an empty box, and returns its inside.
fn frame(
    buffer: &mut Buffer,
    appearance: Appearance,
    outline: Rect,
    title: &str,
    mood: Mood,
) -> Rect {
    for y in outline.top()..outline.bottom() {
        // A Hangul syllable that the box cuts in half would take the border with it.
        if let Some(cut) =
            buffer.cell_mut((outline.x.wrapping_sub(1), y)).filter(|cell| cell.symbol().width() > 1)
        {
            cut.set_char(' ');
        }
    }
    // A sliver of the screen beside a wide box would only look like dirt.
    let is_wide = outline.width + 8 > buffer.area.width;
    Clear.render(
        if is_wide {
            Rect { x: buffer.area.x, width: buffer.area.width, ..outline }
        } else {
            outline
        },
        buffer,
    );
    let title = Line::styled(
        format!(" {} ", fit(title, usize::from(outline.width).saturating_sub(4))),
        appearance.theme.mood(mood),
    );
    Block::bordered().border_set(appearance.theme.border()).title(title).render(outline, buffer);
    inside(outline)
}

/// A box with a text. Lines that start with a space are shown as they are.
pub(crate) fn message(
    buffer: &mut Buffer,
    appearance: Appearance,
    screen: Rect,
    title: &str,
    text: &str,
    mood: Mood,
) {
    let width = inner_width(screen);
    let wrapped =
        |line: &str| if line.starts_with(' ') { vec![line.to_owned()] } else { wrap(line, width) };
    let lines: Vec<String> = text.lines().take(200).flat_map(wrapped).collect();
    let widest = lines
        .iter()
        .map(|line| line.width())
        .chain([title.width()])
        .max()
        .unwrap_or(0)
        .min(width.into());
    let area = frame(
        buffer,
        appearance,
        outline(screen, Size::new(widest as u16, lines.len() as u16)),
        title,
        mood,
    );
    put_all(buffer, area, lines.into_iter().map(Line::from));
}

/// A box with a text to type and, under it, what was wrong with the last try.
pub(crate) fn prompt(
    buffer: &mut Buffer,
    appearance: Appearance,
    screen: Rect,
    title: &str,
    input: &tui_input::Input,
    error: &str,
) {
    let width = inner_width(screen).min(56);
    let mut lines = typed(input, width, (screen.height / 3).max(1));
    if !error.is_empty() {
        let alarm = |line| Line::styled(line, appearance.theme.mood(Mood::Alarm));
        lines.extend(wrap(error, width).into_iter().take(20).map(alarm));
    }
    let outline = outline(screen, Size::new(width, lines.len() as u16));
    let area = frame(buffer, appearance, outline, title, Mood::Calm);
    put_all(buffer, area, lines);
}

/// A text with its cursor, in as many lines as it takes. Of too many, those up to the cursor stay.
fn typed(input: &tui_input::Input, width: u16, height: u16) -> Vec<Line<'static>> {
    let (mut lines, mut line, mut cursor_line) = (Vec::new(), Line::default(), 0);
    for (index, c) in input.value().chars().chain([' ']).enumerate() {
        let mut span = Span::raw(c.to_string());
        if line.width() + span.width() > width.into() {
            lines.push(std::mem::take(&mut line));
        }
        if index == input.cursor() {
            (span.style, cursor_line) = (Style::new().reversed(), lines.len());
        }
        line.push_span(span);
    }
    lines.push(line);
    let hidden = (cursor_line + 1).saturating_sub(height.into());
    lines.into_iter().skip(hidden).take(height.into()).collect()
}

/// A box with a bar that is `done` of `all` full.
pub(crate) fn progress(
    buffer: &mut Buffer,
    appearance: Appearance,
    screen: Rect,
    title: &str,
    (done, all): (usize, usize),
    text: &str,
) {
    let area = frame(buffer, appearance, outline(screen, Size::new(44, 2)), title, Mood::Calm);
    let width = usize::from(area.width);
    let full = (done * width / all.max(1)).min(width);
    let bar = [
        Span::styled(appearance.theme.heavy_rule().repeat(full), appearance.theme.accent()),
        Span::styled(appearance.theme.rule().repeat(width - full), appearance.theme.muted()),
    ];
    put_all(buffer, area, [Line::from_iter(bar), Line::from(text)]);
}

/// A list in a box, with one row chosen.
pub(crate) struct List<'a> {
    pub title: &'a str,
    /// Each row's name and what is said about it.
    pub rows: Vec<(String, String)>,
    pub chosen: usize,
    /// Two lines under the list, about the chosen row.
    pub detail: Option<String>,
}

impl List<'_> {
    fn name_width(&self) -> usize {
        self.rows.iter().map(|(name, _)| name.width()).max().unwrap_or(0).min(60) + 2
    }

    /// The box, the rows in it, and the index of the first that is shown.
    fn layout(&self, screen: Rect) -> (Rect, Rect, usize) {
        let about = self.rows.iter().map(|(_, about)| about.width()).max().unwrap_or(0);
        let widest = if self.detail.is_some() {
            WIDTH.into()
        } else {
            (self.name_width() + about + 2).max(self.title.width() + 8)
        };
        let extra = if self.detail.is_some() && screen.height > 12 { 3 } else { 0 };
        let size = Size::new(
            widest.min(inner_width(screen).into()) as u16,
            self.rows.len().min(1000) as u16 + extra,
        );
        let outline = outline(screen, size);
        let mut rows = inside(outline);
        take_bottom(&mut rows, extra);
        let shown = usize::from(rows.height);
        (
            outline,
            rows,
            self.chosen.saturating_sub(shown / 2).min(self.rows.len().saturating_sub(shown)),
        )
    }

    pub fn row_at(&self, screen: Rect, position: Position) -> Option<usize> {
        let (_, rows, first) = self.layout(screen);
        rows.contains(position).then(|| first + usize::from(position.y - rows.y))
    }

    pub fn draw(&self, buffer: &mut Buffer, appearance: Appearance, screen: Rect) {
        let (outline, rows, first) = self.layout(screen);
        let title = match self.rows.len() > rows.height.into() {
            true => format!("{} {}/{}", self.title, self.chosen + 1, self.rows.len()),
            false => self.title.to_owned(),
        };
        let mut below = frame(buffer, appearance, outline, &title, Mood::Calm);
        let (names, width) = (self.name_width(), usize::from(rows.width));
        for (y, (name, about)) in self.rows.iter().skip(first).take(rows.height.into()).enumerate()
        {
            let line = match first + y == self.chosen {
                true => Line::styled(
                    pad(&format!("> {}{about}", pad(name, names)), width),
                    appearance.theme.badge(Mood::Calm),
                ),
                false => Line::from_iter([
                    Span::raw(format!("  {}", pad(name, names))),
                    Span::styled(
                        fit(about, width.saturating_sub(names + 2)),
                        appearance.theme.muted(),
                    ),
                ]),
            };
            put(buffer, rows, y, line);
        }
        let lines = below.height.saturating_sub(rows.height + 1);
        let detail = wrap(self.detail.as_deref().unwrap_or_default(), rows.width);
        put_all(buffer, take_bottom(&mut below, lines), detail.into_iter().map(Line::from));
    }
}

/// The help: keys and what they do, in two columns if there is room.
pub(crate) fn keys(
    buffer: &mut Buffer,
    appearance: Appearance,
    screen: Rect,
    title: &str,
    rows: &[(String, &str)],
    scroll: usize,
) {
    let columns = if screen.width >= 80 && rows.len() > 14 { 2 } else { 1 };
    let height = rows.len().div_ceil(columns);
    let width = (38 * columns as u16).max(50).min(screen.width.saturating_sub(4));
    let area = frame(
        buffer,
        appearance,
        outline(screen, Size::new(width, height as u16)),
        title,
        Mood::Calm,
    );
    let scroll = scroll.min(height.saturating_sub(area.height.into()));
    let width = area.width / columns as u16;
    for (index, rows) in rows.chunks(height.max(1)).enumerate() {
        let keys = rows.iter().map(|(keys, _)| keys.width()).max().unwrap_or(0) + 2;
        let line = |(key, does): &(String, &str)| {
            Line::from_iter([
                Span::styled(pad(key, keys), appearance.theme.accent()),
                Span::raw(fit(does, usize::from(width).saturating_sub(keys))),
            ])
        };
        put_all(
            buffer,
            Rect { x: area.x + index as u16 * width, width, ..area },
            rows.iter().skip(scroll).map(line),
        );
    }
}
