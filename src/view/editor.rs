//! The editor's screen: one board, and both answers under it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::canvas::{Ink, centred, column, digits, put, put_all, take_bottom, take_top};
use super::look::{Look, Tone};
use super::overview::Overview;
use super::viewport::{Camera, Scale, Viewport, Zoom};
use super::{grid, legend, story, strips};
use crate::maze::{Cell, Maze, Order};
use crate::replay::Verdict;
use crate::text::{Mood, editor, label};

/// All that the editor shows.
pub(crate) struct Screen<'a> {
    pub name: &'a str,
    pub maze: &'a Maze,
    pub order: Order,
    pub verdict: &'a Verdict,
    pub cursor: Cell,
    /// The cell that the viewport keeps in sight.
    pub focus: Cell,
    pub is_saved: bool,
}

/// Where each part goes.
pub(crate) struct Parts {
    pub viewport: Viewport,
    pub grid: Rect,
    header: Rect,
    answers: Rect,
    story: Rect,
    legend: Rect,
}

impl Screen<'_> {
    fn gutter(&self) -> u16 {
        digits(self.maze.rows()) + 1
    }

    pub fn parts(&self, mut area: Rect) -> Parts {
        let from = |least: u16, rows: u16| if area.height >= least { rows } else { 0 };
        let rows = [strips::footer_rows(area), from(14, 3), from(3, 1), from(18, 1)];
        let (header, numbers) = (from(6, 1), from(10, 1));
        let [_, story, answers, legend] = rows.map(|rows| column(take_bottom(&mut area, rows)));
        let header = take_top(&mut area, header);
        take_top(&mut area, numbers);
        let room = Size::new(area.width.saturating_sub(2 * self.gutter()), area.height);
        let camera = Camera { scale: Scale::Numbered, ..Camera::default() };
        // The width of a label is fixed, so that cells keep their size while the answer changes.
        let viewport = Viewport::new(
            self.maze,
            room,
            digits(self.maze.area().min(999)) + 1,
            camera,
            self.focus,
        );
        let size = viewport.size();
        let grid = Rect {
            y: area.y + (area.height - size.height) / 2,
            height: size.height,
            ..centred(area, size.width)
        };
        Parts { viewport, grid, header, answers, story, legend }
    }

    pub fn draw(&self, buffer: &mut Buffer, ink: Ink, area: Rect) {
        let (voice, verdict, Parts { viewport, grid, header, answers, story, legend }) =
            (ink.voice, self.verdict, self.parts(area));
        let status = editor::status(voice, self.cursor, self.is_saved);
        let facts = label::facts(voice, self.maze, self.order);
        strips::header(
            buffer,
            ink,
            header,
            [voice.say(editor::EDITING), self.name, &facts, &status],
        );
        if area.height >= 10 {
            grid::column_numbers(buffer, ink, grid, &viewport, self.maze);
        }
        grid::row_numbers(buffer, ink, grid, self.gutter(), &viewport, self.maze);
        match viewport.zoom {
            Zoom::Cells(size) => {
                grid::cells(buffer, ink, grid, &viewport, size, |cell| self.look(cell))
            }
            Zoom::Overview(scale) => {
                let mut overview = Overview::new(self.maze, &viewport, scale, |_| None);
                overview.point(self.cursor, Tone::Selected);
                overview.draw(buffer, ink.theme, grid);
            }
        }
        put(
            buffer,
            legend,
            0,
            legend::line(ink, &[legend::WALL, legend::SOFT_ROUTE, legend::REFUSED], legend.width),
        );
        let [ours, theirs] = editor::answers(voice, verdict);
        let mood = if verdict.is_counterexample() { Mood::Alarm } else { Mood::Success };
        let badges = [
            Span::styled(ours, ink.theme.badge(Mood::Success)),
            Span::raw("   "),
            Span::styled(theirs, ink.theme.badge(mood)),
        ];
        put(buffer, answers, 0, Line::from_iter(badges).centered());
        put_all(
            buffer,
            story,
            story::narration(ink, &editor::narrate(voice, verdict), story.as_size()),
        );
    }

    fn look(&self, cell: Cell) -> Look {
        let mut look = Look::bare(self.maze, cell);
        if let Some(replay) = &self.verdict.replay {
            look = look.along(&replay.route, cell, None);
            // The route is a hint here, so it is drawn softly and its broken walls look like walls.
            if let Tone::Marked { is_lit, .. } = &mut look.tone {
                *is_lit = false;
            }
            if let Some(stop) = replay.failure.as_ref().and_then(|failure| failure.stop()) {
                look = look.stopped(stop, cell);
            }
        }
        if cell == self.cursor { Look { tone: Tone::Selected, ..look } } else { look }
    }
}
