//! The viewer's screen: a function of a scene and a few settings.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::contents::CodePane;
use super::contents::{Chrome, ViewerScreen};
use super::free_rows::FreeRows;
use super::layout::{Boards, Trim};
use super::panels::Panels;
use super::told::{Story, StoryPage};
use super::two_searchers::{MarksShown, TwoSearchersView};
use super::{code, entries, legend, plot, source, tables};
use crate::maze::Cell;
use crate::story::words::code as code_words;
use crate::story::words::code::LINES;
use crate::story::words::{label, why};
use crate::story::{Board, Overlay, Signs};
use crate::text::Voice;
use crate::viewer::board::{Camera, Scale, Viewport};
use crate::viewer::draw::{Appearance, Theme, column, put, put_all, strips, take_bottom, take_top};

/// Where each part goes. A part without room has no height.
pub(crate) struct ViewerParts {
    pub boards: Boards,
    pub timeline: Rect,
    header: Rect,
    /// For the entry that a program has just taken.
    entries: Rect,
    pane: Rect,
    legend: Rect,
    story: Rect,
}

/// The rows of each part. The boards get all the others.
struct Heights {
    header: u16,
    entries: u16,
    pane: u16,
    gap: u16,
    legend: u16,
    timeline: u16,
    story: u16,
    footer: u16,
}

impl ViewerScreen<'_> {
    /// Shares out the rows, the most important part first. What is taken for no part is thereby
    /// kept for the boards.
    fn heights(&self, area: Rect) -> Heights {
        let is_bare = self.chrome == Chrome::Bare;
        let is_tall = area.height >= 32;
        let is_narrow = area.width < 70 && area.height >= 24;
        let has_plot = self.code == CodePane::Hidden && plot::applies(&self.scene);
        let board_rows = Boards::least_height(&self.scene);

        let mut free = FreeRows(area.height);
        free.take_up_to(board_rows.min(3) + 2);
        let footer = free.take(strips::footer_rows(area));
        let header = free.take(1);
        let mut story = free.take_up_to(2);
        free.take(board_rows.saturating_sub(3));
        story += free.take_up_to(2);
        let mut code = if self.code == CodePane::Hidden { 0 } else { free.take(LINES as u16) };
        free.take(Trim::ROWS - 3);
        if self.code == CodePane::Moves && code > 0 {
            let lines = code_words::moves(Voice::default(), &self.scene.replay.maze).len();
            code += free.take_up_to(lines.saturating_sub(LINES) as u16);
        }
        let has_entries =
            self.scene.show.has_rival() && !self.scene.replay.narrator.entries(0).is_empty();
        let entries = if has_entries && !is_bare { free.take(1) } else { 0 };
        let timeline = if is_bare { 0 } else { free.take(1) };
        let plot = if has_plot { free.take((area.height / 5).max(5)) } else { 0 };
        free.take(1);
        let legend = free.take(1);
        if is_tall || is_narrow {
            story += free.take(2);
        } else if is_bare {
            story += free.take(1);
        }
        let gap = if is_tall { free.take(1) } else { 0 };
        Heights { header, entries, pane: code + plot, gap, legend, timeline, story, footer }
    }

    /// Where each part goes on a screen of this size.
    pub fn parts(&self, theme: Theme, area: Rect) -> ViewerParts {
        let heights = self.heights(area);
        let [header, middle, entries, pane, _gap, legend, timeline, story, _footer] =
            Layout::vertical([
                Constraint::Length(heights.header),
                Constraint::Fill(1),
                Constraint::Length(heights.entries),
                Constraint::Length(heights.pane),
                Constraint::Length(heights.gap),
                Constraint::Length(heights.legend),
                Constraint::Length(heights.timeline),
                Constraint::Length(heights.story),
                Constraint::Length(heights.footer),
            ])
            .areas(area);
        // The code and the plot are about the numbers, so these stay as the boards get flatter.
        let scale = match self.camera.scale {
            Scale::Whole if !pane.is_empty() => Scale::WholeOrFlat,
            scale => scale,
        };
        let boards = Boards::new(middle, &self.scene, Camera { scale, ..self.camera }, theme);
        ViewerParts {
            entries: under_the_rival(&boards, entries),
            boards,
            header,
            pane,
            legend: column(legend),
            timeline: column(timeline),
            story: column(story),
        }
    }

    /// The picture of the two searchers, if that is on show. It has all rows but the first and the last.
    pub fn two_searchers(
        &self,
        appearance: Appearance,
        mut area: Rect,
    ) -> Option<TwoSearchersView<'_>> {
        let footer = strips::footer_rows(area);
        take_top(&mut area, footer);
        take_bottom(&mut area, footer);
        Some(TwoSearchersView::new(
            self.two_searchers?,
            MarksShown::All,
            appearance,
            self.camera,
            area,
        ))
    }

    fn header(&self, buffer: &mut Buffer, appearance: Appearance, area: Rect, viewport: &Viewport) {
        let (voice, replay) = (appearance.voice, self.scene.replay);
        let title = voice.field(&self.entry.case, "title").unwrap_or_default();
        let facts = match self.chrome {
            Chrome::Bare => String::new(),
            Chrome::Full => label::facts(voice, &replay.maze, replay.order),
        };
        let zoom = if viewport.zoom.skips_cells() { voice.say(label::ZOOMED_OUT) } else { "" };
        let position = match self.two_searchers {
            Some(_) => voice.say(why::TITLE).to_owned(),
            None => label::position(voice, &self.scene),
        };
        let status: Vec<&str> =
            [zoom, &self.status, &position].into_iter().filter(|part| !part.is_empty()).collect();
        let texts = [self.entry.name.as_str(), &title, &facts, &status.join("  ")];
        strips::header(buffer, appearance, area, texts);
    }

    pub fn draw(&self, buffer: &mut Buffer, appearance: Appearance, area: Rect) {
        if let Some(view) = self.two_searchers(appearance, area) {
            let top = Rect { height: strips::footer_rows(area), ..area };
            self.header(buffer, appearance, top, &view.viewport);
            return view.draw(buffer);
        }
        let scene = &self.scene;
        let parts = self.parts(appearance.theme, area);
        self.header(buffer, appearance, parts.header, &parts.boards.viewport);
        let event = scene.event();
        if self.code != CodePane::Hidden && source::of(scene).is_some() {
            source::draw(buffer, appearance, column(parts.pane), scene, &event);
        } else if self.code == CodePane::Moves && !scene.replay.maze.problem().is_walls() {
            code::draw_moves(buffer, appearance, parts.pane, scene);
        } else if self.code != CodePane::Hidden {
            code::draw(buffer, appearance, parts.pane, scene);
        } else if !parts.pane.is_empty() && scene.fatal_move_now().is_none() {
            // Nothing is to draw the eye away from a failure, so the plot is left out there.
            plot::draw(buffer, appearance, column(parts.pane), scene);
        }
        let appearance = match parts.boards.of_layers().first().and_then(|board| board.layer()) {
            Some(layer) => appearance.around_layer(scene.replay, scene.replay.place_of(layer)),
            None => appearance.for_replay(scene.replay),
        };
        if scene.rival.answer().is_none() {
            put(
                buffer,
                parts.entries,
                0,
                entries::taken(appearance, scene, parts.entries.width.into()),
            );
        }
        if let Some(cell) = self.selected {
            // The inspector takes the rows of the legend and the timeline too.
            let area = parts.story.union(parts.timeline).union(parts.legend);
            Inspector { screen: self, boards: &parts.boards, cell, appearance }
                .render(area, buffer);
            return;
        }
        let overlay = |board| scene.overlay(&event, board);
        let signs = self.panels(appearance, &parts.boards, &overlay).draw(buffer);
        put(buffer, parts.legend, 0, self.legend(appearance, &parts, &signs));
        strips::timeline(buffer, appearance, parts.timeline, scene);
        let story = Story::new(appearance, self, &event, parts.story.as_size());
        StoryPage { story: &story, screen: self, appearance }.render(parts.story, buffer);
    }

    /// The legend, and the key that shows more: why the search fails, or the numbers of small cells.
    fn legend(&self, appearance: Appearance, parts: &ViewerParts, signs: &Signs) -> Line<'static> {
        let (Appearance { voice, theme }, scene) = (appearance, &self.scene);
        let mut hint = Line::default();
        if scene.fatal_move_now().is_some() {
            if scene.replay.two_searchers().is_some() && self.chrome == Chrome::Full {
                let text = format!(" {} {} ", self.keys.failure, voice.say(why::TITLE));
                hint.extend([Span::raw("  "), Span::styled(text, theme.strong().reversed())]);
            }
        } else if !parts.boards.viewport.shows_numbers() {
            hint.push_span(Span::styled(format!("  {}", self.keys.numbers), theme.strong()));
            hint.push_span(Span::styled(format!(" {}", voice.say(label::NUMBERS)), theme.muted()));
        }
        let mut line = legend::line(
            appearance,
            &self.scene.replay.maze,
            signs,
            parts.legend.width.saturating_sub(hint.width() as u16),
        );
        line.extend(hint);
        line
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
        appearance: Appearance,
        boards: &'p Boards,
        overlay: &'p dyn Fn(Board) -> Overlay<'p>,
    ) -> Panels<'p> {
        let shows_queues = self.chrome != Chrome::Bare;
        Panels {
            scene: &self.scene,
            boards,
            overlay,
            cursor: self.selected,
            shows_queues,
            appearance,
        }
    }
}

/// The part of a row that lies under the rival's queue, moved up to it.
fn under_the_rival(boards: &Boards, row: Rect) -> Rect {
    let panel = boards.panels.iter().find(|panel| panel.is_rival());
    let x = panel.and_then(|panel| panel.slots.first()).map_or(row.x, |slot| slot.caption.x);
    Rect { x, y: boards.bottom().min(row.y), width: row.right().saturating_sub(x), ..row }
}

/// Lists who has been on a cell, and draws the boards with their routes.
struct Inspector<'a> {
    screen: &'a ViewerScreen<'a>,
    boards: &'a Boards,
    cell: Cell,
    appearance: Appearance,
}

impl Widget for Inspector<'_> {
    /// `area` is that of the list. The boards have their own.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { screen, boards, cell, appearance } = self;
        let inspections = screen.scene.inspect(cell, area.height.saturating_sub(1).into());
        let overlay = |board| {
            let inspection = inspections.iter().find(|inspection| inspection.is_on(board));
            inspection.map(Overlay::of_inspection).unwrap_or_default()
        };
        screen.panels(appearance, boards, &overlay).draw(buffer);
        let lines = tables::inspector(appearance, &screen.scene, cell, &inspections, area.width);
        put_all(buffer, area, lines);
    }
}
