//! Draws the boards with their titles, captions and queues.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;
use unicode_width::UnicodeWidthStr;

use super::entries;
use super::layout::{Boards, Panel, Slot};
use crate::maze::{Cell, Maze};
use crate::search::Strategy;
use crate::story::words::label;
use crate::story::{Board, Moment, Mood, Overlay, Picture, Scene, Side, Signs};
use crate::text::{fit, thousands};
use crate::viewer::board::{Axes, BoardWidget};
use crate::viewer::draw::{Appearance, put};

/// The boards of a scene, each in the place that the layout has given it.
pub(crate) struct Panels<'a> {
    pub scene: &'a Scene<'a>,
    pub boards: &'a Boards,
    /// What stands on each board, over its marks.
    pub overlay: &'a dyn Fn(Board) -> Overlay<'a>,
    pub cursor: Option<Cell>,
    pub shows_queues: bool,
    pub appearance: Appearance,
}

impl Panels<'_> {
    /// Returns the signs that the boards show.
    pub fn draw(&self, buffer: &mut Buffer) -> Signs {
        let boards = self.boards;
        let maze = &self.scene.replay.maze;
        let mut signs = Signs::new();
        for panel in &boards.panels {
            let (Some(first), Some(last)) = (panel.slots.first(), panel.slots.last()) else {
                continue;
            };
            if boards.trim.title {
                self.title(buffer, panel);
            }
            for &slot in &panel.slots {
                if slot.grid.x == first.grid.x {
                    let axes = Axes { maze, grid: slot.grid, viewport: &panel.viewport };
                    axes.rows(buffer, self.appearance, boards.gutter);
                }
                signs.extend(self.board(buffer, panel, slot));
            }
            if boards.trim.status {
                let width = panel.area.right().saturating_sub(first.caption.x);
                let area = Rect { x: first.caption.x, y: last.grid.bottom(), width, height: 1 };
                let status = self.status(panel, width.into());
                put(buffer, area.intersection(panel.area), 0, status);
            }
        }
        signs
    }

    fn title(&self, buffer: &mut Buffer, panel: &Panel) {
        let appearance = self.appearance;
        let width = usize::from(panel.area.width);
        let titles = if panel.is_rival() {
            self.scene.replay.narrator.titles(appearance.voice)
        } else {
            let shown: Vec<u16> =
                panel.slots.iter().filter_map(|slot| slot.board.layer()).collect();
            let keys = appearance.voice.say(label::MORE_LAYERS);
            label::layers_titles(appearance.voice, self.scene.replay, &shown, keys)
        };
        let title = titles.iter().find(|title| title.width() <= width).or(titles.last());
        let title = fit(title.map_or("", String::as_str), width);
        let title = if title.width() + 2 <= width { format!(" {title} ") } else { title };
        put(
            buffer,
            panel.area,
            0,
            Line::styled(appearance.theme.rule().repeat(width), appearance.theme.muted()),
        );
        let x = panel.area.x + (width - title.width()) as u16 / 2;
        let style = appearance.theme.strong().fg(ratatui::style::Color::Reset);
        put(
            buffer,
            Rect { x, width: title.width() as u16, ..panel.area },
            0,
            Line::styled(title, style),
        );
    }

    fn board(&self, buffer: &mut Buffer, panel: &Panel, slot: Slot) -> Signs {
        let appearance = self.appearance;
        let Slot { board, caption: area, grid, has_column_numbers } = slot;
        let viewport = &panel.viewport;
        let trim = self.boards.trim;
        let replay = self.scene.replay;
        if trim.caption {
            let style = board
                .layer()
                .map_or(appearance.theme.strong(), |layer| appearance.theme.layer(layer).bold());
            let caption = label::caption(appearance.voice, replay, board);
            // A long caption may take one column of the gap beside it.
            let area =
                Rect { width: area.width + u16::from(caption.width() > area.width.into()), ..area };
            let caption = Line::styled(fit(&caption, area.width.into()), style).centered();
            put(buffer, area, 0, caption);
        }
        if has_column_numbers {
            Axes { maze: &replay.maze, grid, viewport }.columns(buffer, appearance);
        }
        let mut picture = Picture::of_scene(self.scene, board, (self.overlay)(board));
        picture.cursor = self.cursor;
        let mut signs = Signs::new();
        BoardWidget { picture: &picture, viewport, appearance }.render(grid, buffer, &mut signs);
        signs
    }

    /// A search's queue, what it does with the fatal move, or its answer when it is done.
    fn status(&self, panel: &Panel, width: usize) -> Line<'static> {
        let Appearance { voice, theme } = self.appearance;
        let (side, moment) = if panel.is_rival() {
            (Side::Rival, &self.scene.rival)
        } else {
            (Side::Layers, &self.scene.layers)
        };
        // Under a narrow board, an `X` and its cell are left to speak for themselves.
        let shortened = |said: String| match said.split_inclusive(')').next() {
            Some(start) if said.width() > width => fit(start, width),
            _ => said,
        };
        match label::verdict(voice, self.scene, side).map(|(said, mood)| (shortened(said), mood)) {
            Some((said, Mood::Calm)) => badge(&said, theme.strong().reversed(), width),
            Some((said, mood)) => badge(&said, theme.badge(mood), width),
            None if !self.shows_queues => Line::default(),
            None if panel.is_rival() && !self.scene.replay.narrator.entries(0).is_empty() => {
                entries::queue(self.appearance, self.scene, width)
            }
            None => queue(self.appearance, &self.scene.replay.maze, moment, width),
        }
    }
}

fn badge(text: &str, style: Style, width: usize) -> Line<'static> {
    let margin = if text.width() + 2 <= width { " " } else { "" };
    Line::from(Span::styled(format!("{margin}{text}{margin}"), style)).centered()
}

/// As many of the waiting searchers as fit, and the number of the rest.
pub(crate) fn queue(
    appearance: Appearance,
    maze: &Maze,
    moment: &Moment,
    width: usize,
) -> Line<'static> {
    let name =
        appearance.voice.say(if moment.recording.strategy.is_some_and(Strategy::uses_stack) {
            label::STACK
        } else {
            label::QUEUE
        });
    let mut line = Line::from(Span::styled(name, appearance.theme.muted()));
    let mut left = moment.queue_len();
    if left == 0 {
        line.push_span(format!(" {}", appearance.voice.say(label::EMPTY)));
    }
    let rest =
        |left: usize| if left == 0 { String::new() } else { format!(" +{}", thousands(left)) };
    for id in moment.queue() {
        let state = moment.found()[id as usize].state;
        let item = format!(" {}", appearance.voice.state(maze, state));
        if line.width() + item.len() + rest(left.saturating_sub(1)).len() > width {
            break;
        }
        line.push_span(Span::styled(item, appearance.theme.layer(state.carried)));
        left = left.saturating_sub(1);
    }
    line.push_span(Span::styled(rest(left), appearance.theme.muted()));
    line
}
