//! The editor's screen: one board, and both answers under it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::board::axes::{self, Axes};
use super::board::{Camera, Drawing, Room, Scale, Viewport};
use super::canvas::{Ink, column, digits, middle, put, put_all, take_bottom, take_top};
use super::{Theme, legend, pages, strips};
use crate::maze::{Cell, Maze, Order};
use crate::replay::{Replay, Verdict};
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
    pub scale: Scale,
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
    pub fn parts(&self, theme: Theme, mut area: Rect) -> Parts {
        let from = |least: u16, rows: u16| if area.height >= least { rows } else { 0 };
        let rows = [strips::footer_rows(area), from(14, 3), from(3, 1), from(18, 1)];
        let (header, numbers) = (from(6, 1), from(10, 1));
        let [_, story, answers, legend] = rows.map(|rows| column(take_bottom(&mut area, rows)));
        let header = take_top(&mut area, header);
        take_top(&mut area, numbers);
        let room = Room {
            size: Size::new(area.width.saturating_sub(2 * axes::gutter(self.maze)), area.height),
            // This is fixed, so that cells keep their size while the answer changes.
            label: digits(self.maze.area().min(999)) + 2,
            has_half_blocks: theme.has_half_blocks(),
        };
        let camera = Camera { scale: self.scale, ..Camera::default() };
        let viewport = Viewport::new(self.maze, room, camera, self.focus);
        let grid = middle(area, viewport.size());
        Parts { viewport, grid, header, answers, story, legend }
    }

    pub fn draw(&self, buffer: &mut Buffer, ink: Ink, area: Rect) {
        let (voice, verdict, Parts { viewport, grid, header, answers, story, legend }) =
            (ink.voice, self.verdict, self.parts(ink.theme, area));
        let status = editor::status(voice, self.cursor, self.is_saved);
        let facts = label::facts(voice, self.maze, self.order);
        strips::header(
            buffer,
            ink,
            header,
            [voice.say(editor::EDITING), self.name, &facts, &status],
        );
        let axes = Axes { maze: self.maze, grid, viewport: &viewport };
        if area.height >= 10 {
            axes.columns(buffer, ink);
        }
        axes.rows(buffer, ink, axes::gutter(self.maze));
        let overlay = verdict.replay.as_ref().map(Replay::summary).unwrap_or_default();
        let mut drawing = Drawing::of_maze(self.maze, overlay);
        (drawing.cursor, drawing.is_chequered) = (Some(self.cursor), true);
        let signs = drawing.draw(buffer, ink.theme, grid, &viewport);
        put(buffer, legend, 0, legend::line(ink, &signs, legend.width));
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
            pages::first(ink, &editor::narrate(voice, verdict), story.as_size()),
        );
    }
}
