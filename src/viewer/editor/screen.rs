//! The editor's screen: one board, and both answers under it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use super::answers::AnswerStage;
use crate::maze::{Cell, Entry, Order};
use crate::search::{Answer, Strategy};
use crate::story::words::label;
use crate::story::{Mood, Picture, Replay, Signs};
use crate::viewer::board::{Axes, BoardWidget, Camera, Room, Scale, Viewport, axes};
use crate::viewer::draw::{Appearance, Theme, column, digits, middle, pages, put, put_all, strips};
use crate::viewer::screen::legend;
use crate::viewer::words::{EditorStatus, editor};

/// All that the editor shows.
pub(crate) struct EditorScreen<'a> {
    pub entry: &'a Entry,
    pub order: Order,
    pub rival: Strategy,
    pub status: EditorStatus<'a>,
    pub cursor: Cell,
    /// The cell that the viewport keeps in sight.
    pub focus: Cell,
    pub scale: Scale,
    pub is_saved: bool,
}

/// Where each part goes.
pub(crate) struct EditorParts {
    pub viewport: Viewport,
    pub grid: Rect,
    header: Rect,
    has_column_numbers: bool,
    answers: Rect,
    story: Rect,
    legend: Rect,
}

impl EditorScreen<'_> {
    pub fn parts(&self, theme: Theme, area: Rect) -> EditorParts {
        let maze = &self.entry.case.maze;
        let row_from =
            |least_height: u16| Constraint::Length(u16::from(area.height >= least_height));
        let [header, column_numbers, board, legend, answers, story, _footer] = Layout::vertical([
            row_from(6),
            row_from(10),
            Constraint::Fill(1),
            row_from(18),
            row_from(3),
            Constraint::Length(if area.height >= 14 { 3 } else { 0 }),
            Constraint::Length(strips::footer_rows(area)),
        ])
        .areas(area);
        let room = Room {
            size: Size::new(board.width.saturating_sub(2 * axes::gutter(maze)), board.height),
            // This is fixed, so that cells keep their size while the answer changes.
            label: digits(maze.area().min(999)) + 2,
            has_half_blocks: theme.has_half_blocks(),
        };
        let camera = Camera { scale: self.scale, ..Camera::default() };
        let viewport = Viewport::new(maze, room, camera, self.focus);
        EditorParts {
            grid: middle(board, viewport.size()),
            viewport,
            header,
            has_column_numbers: column_numbers.height > 0,
            answers: column(answers),
            story: column(story),
            legend: column(legend),
        }
    }

    pub fn draw(&self, buffer: &mut Buffer, appearance: Appearance, area: Rect) {
        let replay = match self.status {
            EditorStatus::Done(verdict) => verdict.replay.as_ref(),
            _ => None,
        };
        let appearance = replay.map_or(appearance, |replay| appearance.for_replay(replay));
        let Appearance { voice, theme } = appearance;
        let maze = &self.entry.case.maze;
        let EditorParts { viewport, grid, header, has_column_numbers, answers, story, legend } =
            self.parts(theme, area);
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
        if has_column_numbers {
            axes.columns(buffer, appearance);
        }
        axes.rows(buffer, appearance, axes::gutter(maze));
        let overlay = replay.map(Replay::summary).unwrap_or_default();
        let mut picture = Picture::of_maze(maze, overlay);
        picture.cursor = Some(self.cursor);
        picture.is_chequered = true;
        let mut signs = Signs::new();
        BoardWidget { picture: &picture, viewport: &viewport, appearance }
            .render(grid, buffer, &mut signs);
        put(buffer, legend, 0, legend::line(appearance, maze, &signs, legend.width));
        put(buffer, answers, 0, self.badges(appearance).centered());
        let narration = editor::narrate(voice, maze, self.status, self.rival);
        put_all(buffer, story, pages::first(appearance, &narration, story.as_size()));
    }

    /// Both answers, as far as they are known.
    fn badges(&self, appearance: Appearance) -> Line<'static> {
        let (truth, got) = match self.status {
            EditorStatus::Done(verdict) => (Some(verdict.truth), Some(verdict.got)),
            EditorStatus::Answering(AnswerStage::Rival { truth, .. }, _) => (Some(truth), None),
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
            Span::styled(
                editor::answer(appearance.voice, &self.entry.case.maze, who, answer),
                style,
            )
        };
        let layers = badge(Strategy::Layered, truth.map(Answer::from));
        Line::from_iter([layers, Span::raw("   "), badge(self.rival, got)])
    }
}
