//! The picture of why a search fails: a board for each of the two searchers, and their marks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;
use unicode_width::UnicodeWidthStr;

use super::free_rows::FreeRows;
use crate::rules::Direction;
use crate::story::words::why;
use crate::story::{Journey, Mood, Overlay, Picture, Signs, TwoSearchers};
use crate::text::{Phrase, fit, wrap};
use crate::viewer::board::{Axes, BoardWidget, Camera, Room, Viewport, axes};
use crate::viewer::draw::{
    Appearance, bracket, centred, column, digits, middle, put, put_all, take_top,
};

/// The rows for what becomes of each.
const FATE_ROWS: u16 = 2;
/// A board gets this many columns if it can, so that its words have room.
const ROOMY: u16 = 46;

/// The marks that stand under the boards.
#[derive(Clone, Copy)]
pub(crate) enum MarksShown {
    /// Only the one that both need, for someone who has yet to find the fix.
    Shared,
    /// The same, where the mark is not the rival's and has these words.
    Told(Phrase),
    All,
}

/// The two searchers in an area.
pub(crate) struct TwoSearchersView<'a> {
    two: TwoSearchers<'a>,
    shown: MarksShown,
    appearance: Appearance,
    /// The headline, and then the words on a tie.
    heading: Vec<Line<'static>>,
    pub viewport: Viewport,
    /// The area that it is given, and what the boards and their words take of that.
    whole: Rect,
    area: Rect,
    rows: Rows,
}

/// The rows around the boards that there is room for.
#[derive(Clone, Copy)]
struct Rows {
    captions: u16,
    numbers: u16,
    /// What the dots are.
    keys: u16,
    fates: u16,
    marks: u16,
    /// Under the heading, and above the marks.
    gap: u16,
}

impl<'a> TwoSearchersView<'a> {
    pub fn new(
        two: TwoSearchers<'a>,
        shown: MarksShown,
        appearance: Appearance,
        camera: Camera,
        area: Rect,
    ) -> Self {
        let (maze, appearance) = (&two.replay.maze, appearance.for_replay(two.replay));
        let mut heading = heading(&two, appearance, column(area).width);
        // The words give way to cells that have room for a line between their numbers.
        let least = (2 * maze.rows().min(6) as u16).min(area.height * 2 / 3);
        let mut free = FreeRows(area.height - least);
        let mark_rows = match shown {
            MarksShown::Shared | MarksShown::Told(_) => 1,
            MarksShown::All => 3,
        };
        let captions = free.take(1);
        heading.truncate(free.take(heading.len() as u16).into());
        let [marks, numbers, keys, fates] =
            [mark_rows, 1, 1, FATE_ROWS].map(|rows| free.take(rows));
        let mut rows = Rows { captions, numbers, keys, fates, marks, gap: 0 };
        let trim = heading.len() as u16 + captions + numbers + keys + fates + marks;

        let width = (area.width / 2).saturating_sub(axes::gutter(maze) + 1);
        let room = Room {
            size: Size::new(width, area.height - trim),
            label: digits(two.replay.route.len()) + 1,
            has_half_blocks: appearance.theme.has_half_blocks(),
        };
        let focus = two.journeys()[1].state().cell;
        let viewport = Viewport::new(maze, room, camera, focus).roomier(maze, room, camera.scale);
        let size = viewport.size();
        rows.gap = u16::from(trim + size.height + 2 <= area.height);
        let slot = (size.width + axes::gutter(maze) + 3).max(ROOMY);
        let own = middle(area, Size::new(2 * slot, trim + size.height + 2 * rows.gap));
        Self { two, shown, appearance, heading, viewport, whole: area, area: own, rows }
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        let (area, mut rest, rows) = (self.whole, self.area, self.rows);
        let top = take_top(&mut rest, self.heading.len() as u16 + rows.gap);
        put_all(
            buffer,
            Rect { y: top.y, height: top.height, ..column(area) },
            self.heading.clone(),
        );
        let height =
            rows.captions + rows.numbers + self.viewport.size().height + rows.keys + rows.fates;
        let boards = take_top(&mut rest, height);
        take_top(&mut rest, rows.gap);
        let half = |area: Rect, index: u16| Rect {
            x: area.x + index * (area.width / 2),
            width: area.width / 2,
            ..area
        };
        let marks = Rect { height: rows.marks.min(rest.height), ..rest };
        for (journey, index) in self.two.journeys().iter().zip(0..) {
            self.searcher(buffer, journey, index.into(), half(boards, index));
            if self.two.have_met() {
                self.own_mark(buffer, journey, half(marks, index));
            }
        }
        if self.two.have_met() {
            self.shared_mark(buffer, Rect { y: marks.y, height: marks.height, ..area });
        }
    }

    /// One searcher's caption, board and fate.
    fn searcher(&self, buffer: &mut Buffer, journey: &Journey, index: usize, mut area: Rect) {
        let Self { two, appearance, viewport, rows, .. } = self;
        let (Appearance { voice, theme }, maze) = (*appearance, &two.replay.maze);
        let name = format!(" {} ", voice.say(why::NAMES[index]));
        let room = usize::from(area.width).saturating_sub(name.width());
        let caption = Line::from_iter([
            Span::styled(name, theme.lit(journey.colour)),
            Span::styled(
                fit(&format!(" {}", two.caption(voice, journey)), room),
                theme.layer(journey.colour).bold(),
            ),
        ]);
        put(buffer, take_top(&mut area, rows.captions), 0, caption.centered());

        take_top(&mut area, rows.numbers);
        let (size, gutter) = (viewport.size(), axes::gutter(maze));
        let mut grid = centred(take_top(&mut area, size.height), size.width + gutter);
        (grid.x, grid.width) = (grid.x + gutter, grid.width.saturating_sub(gutter));
        let axes = Axes { maze, grid, viewport };
        axes.rows(buffer, *appearance, gutter);
        if rows.numbers > 0 {
            axes.columns(buffer, *appearance);
        }
        let picture = Picture::of_maze(maze, Overlay::of_journey(*journey));
        BoardWidget { picture: &picture, viewport, appearance: *appearance }.render(
            grid,
            buffer,
            &mut Signs::new(),
        );

        let key = take_top(&mut area, rows.keys);
        if let Some(meaning) = two.way_on(voice, journey) {
            let (dot, arrow) = (theme.dot_glyph(), theme.pointer_glyph(Direction::Right));
            let dots = Span::styled(
                format!("{dot}{dot}{arrow}{dot}{dot}"),
                theme.floor().patch(theme.line(journey.colour)),
            );
            put(buffer, key, 0, Line::from_iter([dots, format!(" {meaning}").into()]).centered());
        }
        let fate = two.fate(voice, journey).unwrap_or_default();
        let lines = wrap(&fate, area.width.saturating_sub(2)).into_iter();
        put_all(
            buffer,
            area,
            lines.map(|line| Line::styled(line, theme.layer(journey.colour)).centered()),
        );
    }

    /// A bracket that joins the two boards, with the mark that both searchers need.
    fn shared_mark(&self, buffer: &mut Buffer, area: Rect) {
        let Appearance { voice, theme } = self.appearance;
        let text = match self.shown {
            MarksShown::Told(words) => voice.say(words).to_owned(),
            MarksShown::Shared | MarksShown::All => self.two.shared_mark(voice),
        };
        let text = format!(" {} ", fit(&text, area.width.saturating_sub(2).into()));
        let span = centred(area, (self.area.width / 2).max(text.width() as u16 + 6));
        bracket(buffer, span, theme, theme.mood(Mood::Alarm));
        put(buffer, centred(area, text.width() as u16), 0, Span::styled(text, theme.alarm()));
        put(buffer, area, 1, Line::raw(voice.say(why::OWN_MARKS)).centered());
    }

    fn own_mark(&self, buffer: &mut Buffer, journey: &Journey, area: Rect) {
        let Appearance { voice, theme } = self.appearance;
        let mark = fit(&self.two.own_mark(voice, journey), area.width.saturating_sub(3).into());
        let mark = Span::styled(format!(" {mark} "), theme.lit(journey.colour));
        put(buffer, area, 2, Line::from(mark).centered());
    }
}

fn heading(two: &TwoSearchers, appearance: Appearance, width: u16) -> Vec<Line<'static>> {
    let Appearance { voice, theme } = appearance;
    let texts = [(Some(two.headline(voice)), theme.strong()), (two.tie_told(voice), theme.muted())];
    let mut lines = Vec::new();
    for (text, style) in texts {
        let wrapped = text.iter().flat_map(|text| wrap(text, width));
        lines.extend(wrapped.map(|line| Line::styled(line, style).centered()));
    }
    lines
}
