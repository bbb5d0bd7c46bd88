//! Draws the statement and the result: side by side in a wide window, and else one of them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::mode::{Page, Practice};
use super::pane::Pane;
use super::result::{ResultView, status};
use crate::check::words::practice as says;
use crate::rules::Direction;
use crate::statement::{Block, Markup, heading, statement};
use crate::text::shown;
use crate::viewer::draw::centred;
use crate::viewer::draw::strips::{footer_rows, header};
use crate::viewer::{Appearance, put_all, take_bottom, take_top};

/// A window of this width has room for both pages.
const WIDE: u16 = 110;
const WIDEST_STATEMENT: u16 = 78;
const BETWEEN_PAGES: u16 = 4;

pub(super) struct PracticeScreen<'a> {
    practice: &'a Practice,
    appearance: Appearance,
    header: Rect,
    statement: Option<Pane>,
    result: Option<ResultView<'a>>,
    /// The verdict in short, under a statement that has the window to itself.
    strip: Option<Pane>,
}

impl<'a> PracticeScreen<'a> {
    pub fn new(practice: &'a Practice, appearance: Appearance, mut area: Rect) -> Self {
        let (spare_row, footer) = (u16::from(area.height >= 20), footer_rows(area));
        take_bottom(&mut area, footer);
        let header = take_top(&mut area, 1);
        take_top(&mut area, spare_row);
        let mut body = centred(area, area.width.saturating_sub(2));

        let mut screen =
            Self { practice, appearance, header, statement: None, result: None, strip: None };
        if area.width >= WIDE {
            let width = (body.width * 2 / 5).min(WIDEST_STATEMENT);
            screen.statement = Some(screen.statement_in(Rect { width, ..body }));
            let taken = width + BETWEEN_PAGES;
            let rest = Rect { x: body.x + taken, width: body.width - taken, ..body };
            screen.result = Some(ResultView::new(practice, appearance, rest));
        } else if practice.page == Page::Result {
            screen.result = Some(ResultView::new(practice, appearance, body));
        } else {
            let lines = status(practice, appearance, body.width);
            let area = take_bottom(&mut body, lines.len().min(2) as u16);
            screen.strip = Some(Pane { lines, area });
            screen.statement = Some(screen.statement_in(body));
        }
        screen
    }

    fn statement_in(&self, area: Rect) -> Pane {
        let (Appearance { voice, theme }, exercise) = (self.appearance, &self.practice.exercise);
        let blocks = statement(voice, Markup::Plain, exercise.problem, &exercise.samples);
        let mut lines = Vec::new();
        for (place, block) in blocks.iter().enumerate() {
            if place > 0 && blocks[place - 1].stands_apart_from(block) {
                lines.push(Line::default());
            }
            for text in block.lines(area.width.min(WIDEST_STATEMENT)) {
                let text = if theme.ascii { text.replace('≤', "<=") } else { text };
                lines.push(match block {
                    Block::Heading(_) => Line::styled(text, theme.accent()),
                    _ => Line::raw(text),
                });
            }
        }
        Pane { lines, area }
    }

    pub fn shows(&self, page: Page) -> bool {
        self.pane(page).is_some()
    }

    fn pane(&self, page: Page) -> Option<&Pane> {
        match page {
            Page::Statement => self.statement.as_ref(),
            Page::Result => self.result.as_ref().map(|result| &result.text),
        }
    }

    /// The page that the arrows scroll, and how far. That is the statement if all the result is in view.
    pub fn scrolled(&self) -> (Page, usize) {
        let last = |page| self.pane(page).map_or(0, Pane::last_scroll);
        let is_result = self.practice.page == Page::Result && last(Page::Result) > 0;
        let page = if is_result { Page::Result } else { Page::Statement };
        (page, last(page))
    }

    /// The line of the result at which the newest hint begins.
    pub fn start_of_last_hint(&self) -> usize {
        self.result.as_ref().map_or(0, |result| result.start_of_last_hint)
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        let (Appearance { voice, theme }, exercise) = (self.appearance, &self.practice.exercise);
        let file = shown(exercise.file.file_name().unwrap_or_default());
        let title = heading(voice, exercise.problem);
        header(buffer, self.appearance, self.header, [&title, "", "", &file]);
        for page in [Page::Statement, Page::Result] {
            let arrow = theme.arrow_glyph(Direction::Down);
            let more = says::more(voice, arrow, self.scrolled().0 == page);
            if let Some(pane) = self.pane(page) {
                let more = Line::from(Span::styled(more, theme.muted()));
                pane.draw(buffer, self.practice.scroll[page as usize], more);
            }
        }
        if let Some(result) = &self.result {
            result.draw_above_text(buffer);
        }
        if let Some(Pane { lines, area }) = &self.strip {
            put_all(buffer, *area, lines.clone());
        }
    }
}
