//! What stands around an activity: the header, and the text of the page.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Line;

use super::words;
use crate::story::Narration;
use crate::viewer::draw::{pages, strips};
use crate::viewer::{Appearance, column, middle, put, put_all, take_bottom, take_top};

/// In a taller window an activity keeps to the middle, so that its words stay close to its boards.
const TALLEST_ACTIVITY: u16 = 34;

pub(super) struct Frame {
    /// What is left for the activity.
    pub inner: Rect,
    title: String,
    position: String,
    prose: Vec<Line<'static>>,
    header_area: Rect,
    prose_area: Rect,
    appearance: Appearance,
}

impl Frame {
    pub fn new(
        title: String,
        position: String,
        prose: Option<&Narration>,
        appearance: Appearance,
        mut area: Rect,
    ) -> Self {
        let room = Size::new(column(area).width, u16::MAX);
        let mut prose = prose.map_or(Vec::new(), |prose| pages::first(appearance, prose, room));
        let (footer, gap) = (strips::footer_rows(area), u16::from(area.height >= 30));
        take_bottom(&mut area, footer + gap);
        let header_area = column(take_top(&mut area, 2 + gap));
        // A problem's own rules may be of any length, and must leave room for its maze.
        let most = usize::from(area.height) / 2;
        if prose.len() > most {
            prose.truncate(most.saturating_sub(1));
            prose.push(Line::styled(appearance.voice.say(words::CUT), appearance.theme.muted()));
        }
        let prose_area = column(take_top(&mut area, prose.len() as u16));
        let inner = middle(area, Size::new(area.width, TALLEST_ACTIVITY));
        Self { inner, title, position, prose, header_area, prose_area, appearance }
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        let Appearance { voice, theme } = self.appearance;
        let texts = [voice.say(words::LESSON), "", &self.title, &self.position];
        strips::header(buffer, self.appearance, self.header_area.outer(Margin::new(1, 0)), texts);
        let rule = theme.rule().repeat(self.header_area.width.into());
        put(buffer, self.header_area, 1, Line::styled(rule, theme.muted()));
        put_all(buffer, self.prose_area, self.prose.clone());
    }
}
