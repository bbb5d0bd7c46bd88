//! Draws the boards with their titles, captions and queues.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::boards::{Boards, Panel, Slot};
use super::canvas::{Ink, fit, put};
use super::grid;
use super::look::{Face, Look, Tone};
use super::overview::Overview;
use super::viewport::Zoom;
use crate::maze::Cell;
use crate::replay::{Board, Moment, Scene};
use crate::text::{Mood, label, thousands};

/// The boards of a scene, as a widget.
pub(super) struct Panels<'a> {
    pub scene: &'a Scene<'a>,
    pub boards: &'a Boards,
    pub selected: Option<Cell>,
    pub shows_queues: bool,
}

impl Panels<'_> {
    pub fn draw(&self, buffer: &mut Buffer, ink: Ink) {
        let (boards, maze) = (self.boards, &self.scene.replay.maze);
        for panel in &boards.panels {
            let Some(first) = panel.slots.first() else { continue };
            let is_rival = !matches!(first.board, Board::Layer(_));
            if boards.trim.title {
                self.title(buffer, ink, panel, is_rival);
            }
            grid::row_numbers(buffer, ink, first.grid, boards.gutter, &boards.viewport, maze);
            panel.slots.iter().for_each(|&slot| self.board(buffer, ink, slot));
            if boards.trim.status {
                let area = Rect {
                    x: first.area.x,
                    width: panel.area.right().saturating_sub(first.area.x),
                    ..panel.area
                };
                put(
                    buffer,
                    area,
                    usize::from(area.height).saturating_sub(1),
                    self.status(ink, is_rival, area.width.into()),
                );
            }
        }
    }

    fn title(&self, buffer: &mut Buffer, ink: Ink, panel: &Panel, is_rival: bool) {
        let width = usize::from(panel.area.width);
        let titles = match is_rival {
            true => label::rival_titles(ink.voice, self.scene.replay.rival.strategy),
            false => {
                label::layers_titles(ink.voice, self.boards.all_layers, self.boards.layers.clone())
            }
        };
        let title = titles.iter().find(|title| title.width() <= width).or(titles.last());
        let title = fit(title.map_or("", String::as_str), width);
        let title = if title.width() + 2 <= width { format!(" {title} ") } else { title };
        put(buffer, panel.area, 0, Line::styled(ink.theme.rule().repeat(width), ink.theme.muted()));
        let x = panel.area.x + (width - title.width()) as u16 / 2;
        let style = ink.theme.strong().fg(ratatui::style::Color::Reset);
        put(
            buffer,
            Rect { x, width: title.width() as u16, ..panel.area },
            0,
            Line::styled(title, style),
        );
    }

    fn board(&self, buffer: &mut Buffer, ink: Ink, Slot { board, area, grid }: Slot) {
        let (boards, replay, face) = (self.boards, self.scene.replay, Face::new(self.scene, board));
        if boards.trim.caption {
            let style = face
                .layer()
                .map_or(ink.theme.strong(), |layer| ink.theme.layer(layer as u16).bold());
            let caption = fit(&label::caption(ink.voice, replay, board), area.width.into());
            put(buffer, area, boards.trim.title.into(), Line::styled(caption, style).centered());
        }
        if boards.trim.numbers {
            grid::column_numbers(buffer, ink, grid, &boards.viewport, &replay.maze);
        }
        match boards.viewport.zoom {
            Zoom::Cells(size) => grid::cells(buffer, ink, grid, &boards.viewport, size, |cell| {
                match face.look(cell) {
                    look if self.selected == Some(cell) => Look { tone: Tone::Selected, ..look },
                    look => look,
                }
            }),
            Zoom::Overview(scale) => {
                let mut overview = Overview::of(&face, &boards.viewport, scale);
                self.selected.into_iter().for_each(|cell| overview.point(cell, Tone::Selected));
                overview.draw(buffer, ink.theme, grid);
            }
        }
    }

    /// The queue while a search runs, and its answer when it is done.
    fn status(&self, ink: Ink, is_rival: bool, width: usize) -> Line<'static> {
        let moment = if is_rival { &self.scene.rival } else { &self.scene.layers };
        let Some(answer) = moment.answer() else {
            return if self.shows_queues { queue(ink, moment, width) } else { Line::default() };
        };
        let is_right =
            (is_rival && self.scene.is_result()).then(|| answer == self.scene.replay.truth.into());
        let style = match is_right {
            None if is_rival => ink.theme.strong().reversed(),
            Some(false) => ink.theme.badge(Mood::Alarm),
            _ => ink.theme.badge(Mood::Success),
        };
        Line::from(Span::styled(format!(" {} ", label::answer(ink.voice, answer, is_right)), style))
            .centered()
    }
}

/// As many of the waiting searchers as fit, and the number of the rest.
fn queue(ink: Ink, moment: &Moment, width: usize) -> Line<'static> {
    let name = ink.voice.say(if moment.recording.strategy.uses_stack() {
        label::STACK
    } else {
        label::QUEUE
    });
    let mut line = Line::from(Span::styled(name, ink.theme.muted()));
    let mut left = moment.queue_len();
    if left == 0 {
        line.push_span(format!(" {}", ink.voice.say(label::EMPTY)));
    }
    let rest =
        |left: usize| if left == 0 { String::new() } else { format!(" +{}", thousands(left)) };
    for state in moment.queue() {
        let item = format!(" {}", ink.voice.state(state));
        if line.width() + item.len() + rest(left.saturating_sub(1)).len() > width {
            break;
        }
        line.push_span(Span::styled(item, ink.theme.layer(state.breaks)));
        left = left.saturating_sub(1);
    }
    line.push_span(Span::styled(rest(left), ink.theme.muted()));
    line
}
