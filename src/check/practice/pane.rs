//! Lines of text in an area that may be too short for them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::viewer::put_all;

pub(super) struct Pane {
    pub lines: Vec<Line<'static>>,
    pub area: Rect,
}

impl Pane {
    /// The first line on show, once it is scrolled to its end.
    pub fn last_scroll(&self) -> usize {
        self.lines.len().saturating_sub(self.area.height.into())
    }

    /// While lines are hidden below, `more` takes the last row.
    pub fn draw(&self, buffer: &mut Buffer, scroll: usize, more: Line<'static>) {
        let (first, rows) = (scroll.min(self.last_scroll()), usize::from(self.area.height));
        let mut shown: Vec<Line> = self.lines.iter().skip(first).take(rows).cloned().collect();
        let mut hidden = self.lines.iter().skip(first + rows);
        if hidden.any(|line| line.width() > 0)
            && let [_, .., last] = &mut shown[..]
        {
            *last = more.right_aligned();
        }
        put_all(buffer, self.area, shown);
    }
}
