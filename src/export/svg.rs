//! One step, or a strip of steps, as an SVG.

use ratatui::buffer::Buffer;
use unicode_width::UnicodeWidthStr;

use super::Pictures;
use super::paint::{HEIGHT, MARGIN, Paint, Rectangle, WIDTH, pixel_size, rectangles, rgb};

const FONTS: &str = "'DejaVu Sans Mono', Menlo, Consolas, D2Coding, monospace";

/// The steps in reading order; a strip of more than three has two columns.
pub(crate) fn svg(pictures: &Pictures, steps: &[usize]) -> String {
    let area = pictures.area();
    let columns = if steps.len() > 3 { 2 } else { 1 };
    let (width, height) = pixel_size(area);
    let (all_width, all_height) = (width * columns, height * steps.len().div_ceil(columns));
    let title = pictures
        .appearance
        .voice
        .field(&pictures.entry.case, "title")
        .unwrap_or_else(|| pictures.entry.name.clone());
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{all_width}\" height=\"{all_height}\" viewBox=\"0 0 {all_width} {all_height}\" \
         font-family=\"{FONTS}\" font-size=\"15\" role=\"img\">\n<title>{}</title>\n{}\n",
        escape(&title),
        rect_tag(
            Rectangle { x: 0, y: 0, width: all_width, height: all_height },
            Paint::plain(pictures.is_dark).background
        ),
    );
    for (index, &step) in steps.iter().enumerate() {
        let x = index % columns * width + MARGIN;
        let y = index / columns * height + MARGIN;
        let buffer = pictures.draw(step, area);
        let mut shapes = String::new();
        let mut texts = String::new();
        for row in 0..area.height {
            let top = usize::from(row) * HEIGHT;
            for run in runs(&buffer, row, pictures.is_dark) {
                shapes += &run.shapes(top, pictures.is_dark);
                texts += &run.text(top);
            }
        }
        svg += &format!(
            "<g transform=\"translate({x} {y})\">\n<g shape-rendering=\"crispEdges\">{shapes}</g>\n{texts}</g>\n"
        );
    }
    svg + "</svg>\n"
}

/// Neighbouring characters that are painted alike.
struct TextRun {
    column: usize,
    text: String,
    paint: Paint,
    /// Whether it is one glyph of rectangles, again and again.
    is_drawn: bool,
}

fn runs(buffer: &Buffer, row: u16, is_dark: bool) -> Vec<TextRun> {
    let mut runs = Vec::<TextRun>::new();
    let mut column = 0;
    while let Some(cell) = buffer.cell((column as u16, row)) {
        let symbol = cell.symbol();
        let paint = Paint::of(cell, is_dark);
        let is_drawn = !rectangles(symbol).is_empty();
        match runs.last_mut() {
            // Text starts afresh after a gap, so that a font of another width cannot drift far.
            Some(run)
                if run.paint == paint
                    && (if is_drawn { run.text.ends_with(symbol) } else { !run.is_drawn })
                    && (symbol == " " || !run.text.ends_with("  ")) =>
            {
                run.text += symbol
            }
            _ => runs.push(TextRun { column, text: symbol.to_owned(), paint, is_drawn }),
        }
        column += symbol.width().max(1);
    }
    runs
}

impl TextRun {
    fn shapes(&self, top: usize, is_dark: bool) -> String {
        let x = self.column * WIDTH;
        let width = self.text.width() * WIDTH;
        let mut shapes = String::new();
        if self.paint.background != Paint::plain(is_dark).background {
            shapes +=
                &rect_tag(Rectangle { x, y: top, width, height: HEIGHT }, self.paint.background);
        }
        for rectangle in rectangles(&self.text) {
            if rectangle.width == WIDTH {
                // Those that span their character join into one.
                shapes += &rect_tag(
                    Rectangle { width, ..rectangle }.moved_by(x, top),
                    self.paint.foreground,
                );
            } else {
                for left in (x..x + width).step_by(WIDTH) {
                    shapes += &rect_tag(rectangle.moved_by(left, top), self.paint.foreground);
                }
            }
        }
        shapes
    }

    fn text(&self, top: usize) -> String {
        let text = self.text.trim();
        if text.is_empty() || self.is_drawn || self.paint.foreground == self.paint.background {
            return String::new();
        }
        let x = (self.column + self.text.width() - self.text.trim_start().width()) * WIDTH;
        let y = top + HEIGHT - 4;
        let length = text.width() * WIDTH;
        let fill = hex(self.paint.foreground);
        let weight = if self.paint.is_bold { " font-weight=\"bold\"" } else { "" };
        format!(
            "<text x=\"{x}\" y=\"{y}\" textLength=\"{length}\" fill=\"{fill}\"{weight}>{}</text>\n",
            escape(text)
        )
    }
}

fn rect_tag(Rectangle { x, y, width, height }: Rectangle, colour: u8) -> String {
    format!(
        "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"{}\"/>",
        hex(colour)
    )
}

fn hex(colour: u8) -> String {
    let [red, green, blue] = rgb(colour);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
