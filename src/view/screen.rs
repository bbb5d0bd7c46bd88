//! The viewer's screen: a function of a scene and a few settings.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Theme;
use super::board::{Camera, Scale};
use super::canvas::{Appearance, column, put, put_all, take_bottom, take_top};
use super::layout::{Boards, Trim};
use super::legend::Signs;
use super::panels::Panels;
use super::{Story, code, legend, plot, strips, tables};
use crate::maze::{Cell, Entry};
use crate::replay::{Board, Overlay, Scene};
use crate::text::{self, label};

/// What stands around the boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chrome {
    /// Everything, and a free line at the bottom for the footer.
    Full,
    /// Only the legend and the narration, for a projector.
    Bare,
    /// Everything but the footer, for a picture.
    Picture,
}

/// All that the viewer shows.
pub(crate) struct Screen<'a> {
    pub scene: Scene<'a>,
    pub entry: &'a Entry,
    pub camera: Camera,
    pub chrome: Chrome,
    /// The cell that the inspector is on.
    pub selected: Option<Cell>,
    pub shows_code: bool,
    /// Stands before the distance, at the top right.
    pub status: String,
    /// The page of the story, from 0.
    pub page: usize,
    /// `None` in a picture.
    pub keys: Option<KeyNames>,
}

/// The keys that the screen speaks of.
pub(crate) struct KeyNames {
    pub next: String,
    pub lesson: String,
    /// Turns the page of the story.
    pub more: String,
    pub numbers: String,
}

/// Where each part goes. A part without room has no height.
pub(crate) struct Parts {
    pub boards: Boards,
    pub timeline: Rect,
    /// The rows that the boards leave empty.
    pub spare_rows: u16,
    header: Rect,
    pane: Rect,
    legend: Rect,
    story: Rect,
}

impl Screen<'_> {
    /// Shares out the rows, the most important part first.
    pub fn parts(&self, theme: Theme, mut area: Rect) -> Parts {
        let height = area.height;
        let is_bare = self.chrome == Chrome::Bare;
        let mut spare = height.saturating_sub(Boards::least_height(&self.scene).min(3) + 2);
        let mut claim = |rows: u16| {
            spare.checked_sub(rows).map_or(0, |left| std::mem::replace(&mut spare, left) - left)
        };
        let footer =
            claim(if self.chrome == Chrome::Picture { 0 } else { strips::footer_rows(area) });
        let header = claim(1);
        let mut story = claim(1) + claim(1);
        claim(Boards::least_height(&self.scene).saturating_sub(3));
        story += claim(1) + claim(1);
        let code = claim(if self.shows_code { text::code::LINES as u16 } else { 0 });
        claim(Trim::ROWS - 3);
        let timeline = claim(u16::from(!is_bare));
        let has_plot = !self.shows_code && plot::applies(&self.scene);
        let pane = code + claim(if has_plot { (height / 5).max(5) } else { 0 });
        claim(1);
        let legend = claim(1);
        story += claim(if height >= 32 || area.width < 70 && height >= 24 {
            2
        } else {
            u16::from(is_bare)
        });
        let air = claim(u16::from(height >= 32));

        take_bottom(&mut area, footer);
        let header = take_top(&mut area, header);
        let [story, timeline, legend] =
            [story, timeline, legend].map(|rows| column(take_bottom(&mut area, rows)));
        take_bottom(&mut area, air);
        let pane = take_bottom(&mut area, pane);
        // The code and the plot are about the numbers, so these stay as the boards get flatter.
        let scale = match self.camera.scale {
            Scale::Whole if !pane.is_empty() => Scale::WholeOrFlat,
            scale => scale,
        };
        let boards = Boards::new(area, &self.scene, Camera { scale, ..self.camera }, theme);
        Parts {
            spare_rows: area.height.saturating_sub(boards.height()),
            boards,
            header,
            pane,
            legend,
            timeline,
            story,
        }
    }

    pub fn draw(&self, buffer: &mut Buffer, appearance: Appearance, area: Rect) {
        let scene = &self.scene;
        let voice = appearance.voice;
        let parts = self.parts(appearance.theme, area);
        let is_bare = self.chrome == Chrome::Bare;
        let title = voice.field(&self.entry.case, "title").unwrap_or_default();
        let facts = if is_bare {
            String::new()
        } else {
            label::facts(voice, &scene.replay.maze, scene.replay.order)
        };
        let is_sampled = parts.boards.viewport.zoom.cells_per_patch() > 1;
        let zoom = if is_sampled { voice.say(label::ZOOMED_OUT) } else { "" };
        let position = label::position(voice, scene);
        let status: Vec<&str> =
            [zoom, &self.status, &position].into_iter().filter(|part| !part.is_empty()).collect();
        strips::header(
            buffer,
            appearance,
            parts.header,
            [&self.entry.name, &title, &facts, &status.join("  ")],
        );
        match self.shows_code {
            true => code::draw(buffer, appearance, parts.pane, scene),
            // Nothing is to draw the eye away from a failure.
            false if parts.pane.is_empty() || scene.stop_now().is_some() => {}
            false => plot::draw(buffer, appearance, column(parts.pane), scene),
        }
        if let Some(cell) = self.selected {
            return self.inspect(buffer, appearance, &parts, cell);
        }
        let event = scene.event();
        let signs =
            self.panels(&parts, &|board| scene.overlay(&event, board)).draw(buffer, appearance);
        self.legend(buffer, appearance, &parts, &signs);
        strips::timeline(buffer, appearance, parts.timeline, scene);
        Story::new(appearance, self, &event, parts.story.as_size()).draw(
            buffer,
            appearance,
            parts.story,
            self,
        );
    }

    /// The legend and, if the cells are too small for numbers, the key that brings them.
    fn legend(&self, buffer: &mut Buffer, appearance: Appearance, parts: &Parts, signs: &Signs) {
        let mut hint = Line::default();
        let lacks_numbers =
            !parts.boards.viewport.shows_numbers() && self.scene.stop_now().is_none();
        if let Some(keys) = self.keys.as_ref().filter(|_| lacks_numbers) {
            hint.push_span(Span::styled(format!("  {}", keys.numbers), appearance.theme.strong()));
            hint.push_span(Span::styled(
                format!(" {}", appearance.voice.say(label::NUMBERS)),
                appearance.theme.muted(),
            ));
        }
        let mut line =
            legend::line(appearance, signs, parts.legend.width.saturating_sub(hint.width() as u16));
        line.extend(hint);
        put(buffer, parts.legend, 0, line);
    }

    /// What there is to read on this step, on a screen of this size.
    pub fn story(&self, appearance: Appearance, area: Rect) -> Story {
        Story::new(
            appearance,
            self,
            &self.scene.event(),
            self.parts(appearance.theme, area).story.as_size(),
        )
    }

    fn panels<'p>(
        &'p self,
        parts: &'p Parts,
        overlay: &'p dyn Fn(Board) -> Overlay<'p>,
    ) -> Panels<'p> {
        let shows_queues = self.chrome != Chrome::Bare;
        Panels {
            scene: &self.scene,
            boards: &parts.boards,
            overlay,
            cursor: self.selected,
            shows_queues,
        }
    }

    /// Lists who has been on a cell, and draws their routes.
    fn inspect(&self, buffer: &mut Buffer, appearance: Appearance, parts: &Parts, cell: Cell) {
        // The inspector takes the rows of the legend and the timeline too.
        let area = [parts.timeline, parts.legend].into_iter().fold(parts.story, Rect::union);
        let inspections = self.scene.inspect(cell, area.height.saturating_sub(1).into());
        let overlay = |board| {
            let inspection = inspections.iter().find(|inspection| inspection.is_on(board));
            inspection.map(Overlay::of_inspection).unwrap_or_default()
        };
        self.panels(parts, &overlay).draw(buffer, appearance);
        put_all(
            buffer,
            area,
            tables::inspector(appearance, &self.scene, cell, &inspections, area.width),
        );
    }
}
