//! A table in the middle of a page.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::lesson::book::Text;
use crate::text::pad;
use crate::viewer::{Activity, Appearance, middle, put_all};

const GAP: usize = 3;

/// The first cell of each row stands out, and a blank line follows the row.
#[derive(Default)]
pub(crate) struct Table {
    rows: Vec<Vec<Text>>,
}

impl Table {
    pub(in crate::lesson) fn new(rows: Vec<Vec<Text>>) -> Self {
        Self { rows }
    }
}

impl Activity for Table {
    fn draw(&self, buffer: &mut Buffer, Appearance { voice, theme }: Appearance, area: Rect) {
        // The last cell of a row runs on as far as it likes.
        let width = |column: usize| {
            let rows = self.rows.iter().filter(|row| column + 1 < row.len());
            rows.map(|row| row[column].said(voice).width() + GAP).max().unwrap_or(0)
        };
        let mut lines = Vec::new();
        for row in &self.rows {
            let cells = row.iter().enumerate().map(|(column, cell)| {
                let text = cell.said(voice);
                let text = pad(text, width(column).max(text.width()));
                if column == 0 { Span::styled(text, theme.accent()) } else { Span::raw(text) }
            });
            lines.extend([cells.collect(), Line::default()]);
        }
        lines.pop();
        let width = lines.iter().map(Line::width).max().unwrap_or(0);
        put_all(buffer, middle(area, Size::new(width as u16, lines.len() as u16)), lines);
    }
}
