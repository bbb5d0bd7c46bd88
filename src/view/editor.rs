//! The editor's screen: one board, and both answers under it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::board::axes::{self, Axes};
use super::board::{Camera, Drawing, Room, Scale, Viewport};
use super::canvas::{Appearance, column, digits, middle, put, put_all, take_bottom, take_top};
use super::{Theme, legend, pages, strips};
use crate::maze::{Cell, Entry, Order};
use crate::replay::{Replay, Stage};
use crate::search::{Answer, Strategy};
use crate::text::editor::Status;
use crate::text::{Mood, editor, label};

/// All that the editor shows.
pub(crate) struct Screen<'a> {
    pub entry: &'a Entry,
    pub order: Order,
    pub rival: Strategy,
    pub status: Status<'a>,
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
        let maze = &self.entry.case.maze;
        let from = |least: u16, rows: u16| if area.height >= least { rows } else { 0 };
        let rows = [strips::footer_rows(area), from(14, 3), from(3, 1), from(18, 1)];
        let header = from(6, 1);
        let numbers = from(10, 1);
        let [_, story, answers, legend] = rows.map(|rows| column(take_bottom(&mut area, rows)));
        let header = take_top(&mut area, header);
        take_top(&mut area, numbers);
        let room = Room {
            size: Size::new(area.width.saturating_sub(2 * axes::gutter(maze)), area.height),
            // This is fixed, so that cells keep their size while the answer changes.
            label: digits(maze.area().min(999)) + 2,
            has_half_blocks: theme.has_half_blocks(),
        };
        let camera = Camera { scale: self.scale, ..Camera::default() };
        let viewport = Viewport::new(maze, room, camera, self.focus);
        let grid = middle(area, viewport.size());
        Parts { viewport, grid, header, answers, story, legend }
    }

    pub fn draw(&self, buffer: &mut Buffer, appearance: Appearance, area: Rect) {
        let voice = appearance.voice;
        let maze = &self.entry.case.maze;
        let Parts { viewport, grid, header, answers, story, legend } =
            self.parts(appearance.theme, area);
        let status = editor::position(voice, self.cursor, self.is_saved);
        let name =
            voice.field(&self.entry.case, "title").unwrap_or_else(|| self.entry.name.clone());
        let facts = label::facts(voice, maze, self.order);
        strips::header(
            buffer,
            appearance,
            header,
            [voice.say(editor::EDITING), &name, &facts, &status],
        );
        let axes = Axes { maze, grid, viewport: &viewport };
        if area.height >= 10 {
            axes.columns(buffer, appearance);
        }
        axes.rows(buffer, appearance, axes::gutter(maze));
        let replay = match self.status {
            Status::Done(verdict) => verdict.replay.as_ref(),
            _ => None,
        };
        let overlay = replay.map(Replay::summary).unwrap_or_default();
        let mut drawing = Drawing::of_maze(maze, overlay);
        drawing.cursor = Some(self.cursor);
        drawing.is_chequered = true;
        let signs = drawing.draw(buffer, appearance.theme, grid, &viewport);
        put(buffer, legend, 0, legend::line(appearance, &signs, legend.width));
        put(buffer, answers, 0, self.badges(appearance).centered());
        let narration = editor::narrate(voice, self.status, self.rival, maze.area());
        put_all(buffer, story, pages::first(appearance, &narration, story.as_size()));
    }

    /// Both answers, as far as they are known.
    fn badges(&self, appearance: Appearance) -> Line<'static> {
        let (truth, got) = match self.status {
            Status::Done(verdict) => (Some(verdict.truth), Some(verdict.got)),
            Status::Answering(Stage::Rival { truth, .. }, _) => (Some(truth), None),
            _ => (None, None),
        };
        let badge = |who, answer: Option<Answer>| {
            let style = match answer {
                None => appearance.theme.muted(),
                Some(answer) if answer.is_wrong(truth.flatten()) => {
                    appearance.theme.badge(Mood::Alarm)
                }
                Some(_) => appearance.theme.badge(Mood::Success),
            };
            Span::styled(editor::answer(appearance.voice, who, answer), style)
        };
        let layers = badge(Strategy::Layered, truth.map(Answer::from));
        Line::from_iter([layers, Span::raw("   "), badge(self.rival, got)])
    }
}
