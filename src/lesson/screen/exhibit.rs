//! What a page of the lesson shows in place of boards: a table, or code.

use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::lesson::words::Exhibit;
use crate::text::pad;
use crate::viewer::Appearance;

pub(super) fn lines(appearance: Appearance, exhibit: &Exhibit) -> Vec<Line<'static>> {
    match exhibit {
        Exhibit::Code(code) => {
            let line = |line: &str| {
                let (sign, code) = line.split_at(line.len().min(1));
                let style = match sign {
                    "-" => appearance.theme.layer(1),
                    "+" => appearance.theme.accent(),
                    _ => Style::new(),
                };
                Line::styled(format!("{sign} {code}"), style)
            };
            code.lines().map(line).collect()
        }
        Exhibit::Table(rows) => {
            let width = |column: usize| {
                rows.iter()
                    .filter_map(|row| row.get(column))
                    .map(|cell| cell.width())
                    .max()
                    .unwrap_or(0)
                    + 4
            };
            let text = |row: &Vec<String>| {
                row.iter()
                    .enumerate()
                    .map(|(column, cell)| pad(cell, width(column)))
                    .collect::<String>()
            };
            let rule = Line::styled(
                appearance.theme.rule().repeat(rows.first().map_or(4, |row| text(row).width()) - 4),
                appearance.theme.muted(),
            );
            let mut lines: Vec<Line> = rows
                .iter()
                .flat_map(|row| [Line::from(text(row).trim_end().to_owned()), rule.clone()])
                .collect();
            if let Some(heading) = lines.first_mut() {
                heading.style = appearance.theme.strong();
            }
            lines
        }
    }
}
