//! Boxes in the middle of the screen. Each is rendered on the whole screen, and finds its place.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Appearance, centred, put, put_all, take_bottom};
use super::strips::{KeyHint, footer_rows};
use crate::story::Mood;
use crate::text::{fit, pad, wrap};

/// The widest that the inside of a box gets.
const WIDTH: u16 = 74;
/// The border, and at the sides a space.
const MARGIN: Margin = Margin { horizontal: 2, vertical: 1 };

/// Where a box with this much inside it goes, clear of the footer.
fn outline(mut screen: Rect, inside: Size) -> Rect {
    let footer = footer_rows(screen);
    take_bottom(&mut screen, footer);
    let width = inside.width.saturating_add(2 * MARGIN.horizontal);
    let height = inside.height.saturating_add(2 * MARGIN.vertical).min(screen.height);
    Rect { y: screen.y + (screen.height - height) / 2, height, ..centred(screen, width) }
}

/// The inside of a box that is as wide as the screen.
fn room_across(screen: Rect) -> u16 {
    screen.width.saturating_sub(2 * MARGIN.horizontal)
}

fn widest_inside(screen: Rect) -> u16 {
    WIDTH.min(room_across(screen))
}

/// An empty box.
struct EmptyBox<'a> {
    appearance: Appearance,
    title: &'a str,
    mood: Mood,
    outline: Rect,
}

impl Widget for EmptyBox<'_> {
    fn render(self, screen: Rect, buffer: &mut Buffer) {
        let Self { appearance, title, mood, outline } = self;
        for y in outline.top()..outline.bottom() {
            // A Hangul syllable that the box cuts in half would take the border with it.
            if outline.x > screen.x
                && let Some(beside) = buffer.cell_mut((outline.x - 1, y))
                && beside.symbol().width() > 1
            {
                beside.set_char(' ');
            }
        }
        // A sliver of the screen beside a wide box would only look like dirt.
        let is_wide = outline.width + 8 > screen.width;
        let cleared =
            if is_wide { Rect { x: screen.x, width: screen.width, ..outline } } else { outline };
        Clear.render(cleared, buffer);
        let title = fit(title, room_across(outline).into());
        Block::bordered()
            .border_set(appearance.theme.border())
            .title(Line::styled(format!(" {title} "), appearance.theme.mood(mood)))
            .render(outline, buffer);
    }
}

/// A box that says what has gone wrong.
pub(crate) struct Message<'a> {
    pub appearance: Appearance,
    pub title: &'a str,
    /// Lines that start with a space are shown as they are, if they fit.
    pub text: &'a str,
}

impl Widget for Message<'_> {
    fn render(self, screen: Rect, buffer: &mut Buffer) {
        const MOST_LINES: usize = 200;
        let Self { appearance, title, text } = self;
        let room = widest_inside(screen);
        let mut lines = Vec::new();
        for line in text.lines().take(MOST_LINES) {
            if line.starts_with(' ') && line.width() <= room.into() {
                lines.push(line.to_owned());
            } else {
                lines.extend(wrap(line, room));
            }
        }
        let widest_line = lines.iter().map(|line| line.width()).max().unwrap_or(0);
        let width = widest_line.max(title.width()).min(room.into());
        let outline = outline(screen, Size::new(width as u16, lines.len() as u16));
        EmptyBox { appearance, title, mood: Mood::Alarm, outline }.render(screen, buffer);
        put_all(buffer, outline.inner(MARGIN), lines.into_iter().map(Line::from));
    }
}

/// A box with a text to type.
pub(crate) struct PromptBox<'a> {
    pub appearance: Appearance,
    pub title: String,
    pub line: &'a tui_input::Input,
    /// What was wrong with the last try.
    pub error: Option<&'a str>,
}

impl Widget for PromptBox<'_> {
    fn render(self, screen: Rect, buffer: &mut Buffer) {
        const MOST_WIDTH: u16 = 56;
        const MOST_ERROR_LINES: usize = 20;
        let Self { appearance, title, line, error } = self;
        let width = widest_inside(screen).min(MOST_WIDTH);
        // A title that is too long for the border stands above the text.
        let is_long = title.width() + 2 > usize::from(width);
        let told = wrap(&title, width).into_iter().filter(|_| is_long);
        let mut lines: Vec<Line> =
            told.take(usize::from(screen.height / 3)).map(Line::from).collect();
        lines.extend(typed(line, Size { width, height: (screen.height / 3).max(1) }));
        let title = if is_long { "" } else { &title };
        if let Some(error) = error {
            let alarm = |line| Line::styled(line, appearance.theme.mood(Mood::Alarm));
            lines.extend(wrap(error, width).into_iter().take(MOST_ERROR_LINES).map(alarm));
        }
        let outline = outline(screen, Size::new(width, lines.len() as u16));
        EmptyBox { appearance, title, mood: Mood::Calm, outline }.render(screen, buffer);
        put_all(buffer, outline.inner(MARGIN), lines);
    }
}

/// A text with its cursor, in as many lines as it takes. Of too many, those up to the cursor stay.
fn typed(input: &tui_input::Input, room: Size) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    let mut line = Line::default();
    let mut cursor_line = 0;
    for (index, c) in input.value().chars().chain([' ']).enumerate() {
        let mut span = Span::raw(c.to_string());
        if line.width() + span.width() > room.width.into() {
            lines.push(std::mem::take(&mut line));
        }
        if index == input.cursor() {
            span.style = Style::new().reversed();
            cursor_line = lines.len();
        }
        line.push_span(span);
    }
    lines.push(line);
    let hidden = (cursor_line + 1).saturating_sub(room.height.into());
    lines.into_iter().skip(hidden).take(room.height.into()).collect()
}

/// A box with a bar that is `done` of `all` full.
pub(crate) struct ProgressBox<'a> {
    pub appearance: Appearance,
    pub title: &'a str,
    pub done: usize,
    pub all: usize,
    /// Stands under the bar.
    pub text: String,
}

impl Widget for ProgressBox<'_> {
    fn render(self, screen: Rect, buffer: &mut Buffer) {
        let Self { appearance, title, done, all, text } = self;
        let theme = appearance.theme;
        let outline = outline(screen, Size { width: 44, height: 2 });
        EmptyBox { appearance, title, mood: Mood::Calm, outline }.render(screen, buffer);
        let inside = outline.inner(MARGIN);
        let width = usize::from(inside.width);
        let full = (done * width / all.max(1)).min(width);
        let bar = [
            Span::styled(theme.heavy_rule().repeat(full), theme.accent()),
            Span::styled(theme.rule().repeat(width - full), theme.muted()),
        ];
        put_all(buffer, inside, [Line::from_iter(bar), Line::from(text)]);
    }
}

/// A list in a box, with one row chosen.
pub(crate) struct List<'a> {
    pub appearance: Appearance,
    pub title: &'a str,
    pub rows: Vec<ListRow<'a>>,
    pub chosen: usize,
    /// Two lines under the list, about the chosen row.
    pub detail: Option<&'a str>,
}

/// A row of a [`List`]: a name, and what is said about it.
pub(crate) struct ListRow<'a> {
    pub name: &'a str,
    pub about: &'a str,
}

/// Where each part of a [`List`] goes.
struct ListParts {
    outline: Rect,
    rows: Rect,
    /// The index of the first row that is shown.
    first: usize,
}

impl List<'_> {
    const MOST_NAME_WIDTH: usize = 60;
    const MOST_ROWS: usize = 1000;
    /// The detail, and an empty line above it.
    const DETAIL_ROWS: u16 = 3;

    /// The index of the row that is drawn at a position.
    pub fn row_at(&self, screen: Rect, position: Position) -> Option<usize> {
        let ListParts { rows, first, .. } = self.parts(screen);
        rows.contains(position).then(|| first + usize::from(position.y - rows.y))
    }

    fn name_width(&self) -> usize {
        let widest = self.rows.iter().map(|row| row.name.width()).max().unwrap_or(0);
        widest.min(Self::MOST_NAME_WIDTH) + 2
    }

    fn parts(&self, screen: Rect) -> ListParts {
        let about_width = self.rows.iter().map(|row| row.about.width()).max().unwrap_or(0);
        let wanted_width = if self.detail.is_some() {
            WIDTH.into()
        } else {
            (self.name_width() + about_width + 2).max(self.title.width() + 8)
        };
        let detail_rows =
            if self.detail.is_some() && screen.height > 12 { Self::DETAIL_ROWS } else { 0 };
        let inside = Size {
            width: wanted_width.min(widest_inside(screen).into()) as u16,
            height: self.rows.len().min(Self::MOST_ROWS) as u16 + detail_rows,
        };
        let outline = outline(screen, inside);
        let mut rows = outline.inner(MARGIN);
        take_bottom(&mut rows, detail_rows);
        let shown = usize::from(rows.height);
        let first =
            self.chosen.saturating_sub(shown / 2).min(self.rows.len().saturating_sub(shown));
        ListParts { outline, rows, first }
    }
}

impl Widget for List<'_> {
    fn render(self, screen: Rect, buffer: &mut Buffer) {
        let appearance = self.appearance;
        let ListParts { outline, rows, first } = self.parts(screen);
        let title = if self.rows.len() > rows.height.into() {
            format!("{} {}/{}", self.title, self.chosen + 1, self.rows.len())
        } else {
            self.title.to_owned()
        };
        EmptyBox { appearance, title: &title, mood: Mood::Calm, outline }.render(screen, buffer);

        let name_width = self.name_width();
        let width = usize::from(rows.width);
        let line = |(index, row): (usize, &ListRow)| {
            let name = pad(row.name, name_width);
            if index == self.chosen {
                let text = pad(&format!("> {name}{}", row.about), width);
                Line::styled(text, appearance.theme.badge(Mood::Calm))
            } else {
                let about = fit(row.about, width.saturating_sub(name_width + 2));
                let about = Span::styled(about, appearance.theme.muted());
                Line::from_iter([Span::raw(format!("  {name}")), about])
            }
        };
        let shown = self.rows.iter().enumerate().skip(first).take(rows.height.into());
        put_all(buffer, rows, shown.map(line));

        let mut inside = outline.inner(MARGIN);
        let detail_rows = inside.height.saturating_sub(rows.height + 1);
        let detail = wrap(self.detail.unwrap_or_default(), rows.width);
        put_all(buffer, take_bottom(&mut inside, detail_rows), detail.into_iter().map(Line::from));
    }
}

/// Keys and what they do, in two columns if there is room.
pub(crate) struct Help<'a> {
    pub appearance: Appearance,
    pub title: &'a str,
    pub hints: &'a [KeyHint],
    /// How to turn the page and to close it. They stand in the bottom border.
    pub exits: &'a [KeyHint],
    /// The lines that have gone off the top.
    pub scroll: usize,
}

impl Help<'_> {
    const MOST_HINTS_IN_ONE_COLUMN: usize = 14;
    /// The space after a key, and between two columns.
    const GAP: usize = 2;

    /// The lines of one column, all equally wide.
    fn column(&self, hints: &[KeyHint]) -> Vec<Line<'static>> {
        let key_width = hints.iter().map(|hint| hint.key.width()).max().unwrap_or(0) + Self::GAP;
        let does_width = hints.iter().map(|hint| hint.does.width()).max().unwrap_or(0);
        let line = |hint: &KeyHint| {
            let key = Span::styled(pad(&hint.key, key_width), self.appearance.theme.accent());
            Line::from_iter([key, Span::raw(pad(hint.does, does_width))])
        };
        hints.iter().map(line).collect()
    }

    fn lines(&self, room: u16) -> Vec<Line<'static>> {
        let (left, right) = self.hints.split_at(self.hints.len().div_ceil(2));
        let mut side_by_side = self.column(left);
        for (line, beside) in side_by_side.iter_mut().zip(self.column(right)) {
            line.push_span(" ".repeat(Self::GAP));
            line.extend(beside);
        }
        let fits = side_by_side.iter().all(|line| line.width() <= room.into());
        if fits && self.hints.len() > Self::MOST_HINTS_IN_ONE_COLUMN {
            side_by_side
        } else {
            self.column(self.hints)
        }
    }
}

impl Widget for Help<'_> {
    fn render(self, screen: Rect, buffer: &mut Buffer) {
        let Self { appearance, title, exits, scroll, .. } = self;
        let exit = |KeyHint { key, does }: &KeyHint| {
            let key = Span::styled(format!(" {key}"), appearance.theme.accent());
            [key, Span::raw(format!(" {does} "))]
        };
        let exits: Line = exits.iter().flat_map(exit).collect();
        let room = room_across(screen);
        let lines = self.lines(room);
        let width = lines.iter().map(Line::width).fold(exits.width(), usize::max).min(room.into());
        let outline = outline(screen, Size::new(width as u16, lines.len() as u16));
        EmptyBox { appearance, title, mood: Mood::Calm, outline }.render(screen, buffer);

        let inside = outline.inner(MARGIN);
        let scroll = scroll.min(lines.len().saturating_sub(inside.height.into()));
        put_all(buffer, inside, lines.into_iter().skip(scroll));
        let bottom = usize::from(outline.height.saturating_sub(1));
        put(buffer, centred(outline, exits.width() as u16), bottom, exits);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::viewer::draw::strips::Footer;

    /// The buffer is bigger than the screen, so that a stray character is not clipped away.
    #[track_caller]
    fn assert_stays_on_screen<W: Widget>(widget: impl Fn() -> W) {
        for width in (0..12).chain([40, 80]) {
            for height in (0..10).chain([24]) {
                let screen = Rect { x: 2, y: 2, width, height };
                let empty = Buffer::empty(Rect::new(0, 0, width + 4, height + 4));
                let mut buffer = empty.clone();
                widget().render(screen, &mut buffer);
                for at in empty.area.positions().filter(|&at| !screen.contains(at)) {
                    assert_eq!(buffer[at], empty[at], "{at} is outside {screen}");
                }
            }
        }
    }

    #[test]
    fn no_box_and_no_footer_draws_outside_its_screen() {
        let appearance = Appearance::default();
        let title = "제목 title";
        let text = &"미로 maze ".repeat(30);
        let line = &tui_input::Input::new(text.clone());
        let hint = |number: usize| KeyHint { key: number.to_string(), does: "다음 next" };
        let hints = &(0..30).map(hint).collect::<Vec<_>>();
        let rows = || (0..30).map(|_| ListRow { name: title, about: text }).collect();
        let words = Some(text.as_str());

        assert_stays_on_screen(|| Message { appearance, title, text });
        assert_stays_on_screen(|| PromptBox {
            appearance,
            title: title.to_owned(),
            line,
            error: words,
        });
        assert_stays_on_screen(|| ProgressBox {
            appearance,
            title,
            done: 1,
            all: 2,
            text: text.clone(),
        });
        assert_stays_on_screen(|| List {
            appearance,
            title,
            rows: rows(),
            chosen: 9,
            detail: words,
        });
        assert_stays_on_screen(|| Help { appearance, title, hints, exits: hints, scroll: 1 });
        assert_stays_on_screen(|| Footer { appearance, hints, notice: None });
        assert_stays_on_screen(|| Footer { appearance, hints, notice: words });
    }
}
