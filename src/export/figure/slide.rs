//! One step on a 16:9 slide: a title, the boards, a legend and a caption.

use super::canvas::Canvas;
use super::frame::Frame;
use super::legend;
use super::panels::PlacedPanels;
use super::series::Series;
use crate::export::drawing::{
    Anchor, Drawing, Point, Rect, Size, Span, Text, TextStyle, colour, wrap,
};
use crate::story::words::{label, note};
use crate::text::Voice;

const SLIDE: Size = Size::new(1280.0, 720.0);
/// What the margins leave.
const BODY: Rect = Rect::new(Point::new(48.0, 24.0), Size::new(1184.0, 676.0));
const HEADER_HEIGHT: f32 = 58.0;
pub(super) const LEGEND_HEIGHT: f32 = 44.0;
const CAPTION_HEIGHT: f32 = 108.0;
/// Beside floors: the width of the other search and of the caption under it, and the caption's height.
const ASIDE: Size = Size::new(470.0, 200.0);
/// The sizes of a caption that are tried, before its last sentence is left out.
const CAPTION_TEXTS: [f32; 3] = [19.0, 17.5, 16.0];
const LINE_SPACING: f32 = 1.32;

pub(crate) fn slide(series: &Series, step: usize) -> Drawing {
    let frame = Frame::new(series, step);
    let (mut canvas, mut body) = headed(series, &frame.position);
    let (legend, caption) = if floors_gain_by_a_column(series, &frame, body) {
        let legend = body.take_bottom(LEGEND_HEIGHT);
        let (floors, mut aside) = columns(body);
        set(&mut canvas, &frame, 0..1, floors);
        if frame.panels.len() > 1 {
            set(&mut canvas, &frame, 1..2, aside.take_top(aside.height - ASIDE.height));
        }
        aside.take_top(10.0);
        (legend, aside)
    } else {
        let caption = body.take_bottom(CAPTION_HEIGHT);
        let legend = body.take_bottom(LEGEND_HEIGHT);
        set(&mut canvas, &frame, 0..frame.panels.len(), body);
        (legend, caption)
    };
    finish(canvas, series, &frame, [legend, caption])
}

/// A slide with its title, and the area that is left on it.
pub(super) fn headed(series: &Series, position: &str) -> (Canvas, Rect) {
    let mut canvas = Canvas::new(SLIDE);
    let mut body = BODY;
    let mut line = body.take_top(HEADER_HEIGHT).take_top(44.0);
    let mut facts = vec![TextStyle::plain(colour::MUTED).span(label::facts(
        series.voice,
        &series.replay.maze,
        series.replay.order,
    ))];
    if !position.is_empty() {
        facts.push(TextStyle::bold(colour::INK).span(format!("   {position}")));
    }
    let title = vec![TextStyle::bold(colour::INK).span(series.title())];
    let title = Text::within(title, 30.0, line.take_left(0.56 * line.width), Anchor::Start);
    line.take_left(16.0);
    canvas.drawing.text(title);
    canvas.drawing.text(Text::within(facts, 18.0, line, Anchor::End));
    (canvas, body)
}

/// Adds the legend of all that has been drawn, and a frame's caption.
pub(super) fn finish(
    Canvas { mut drawing, signs }: Canvas,
    series: &Series,
    frame: &Frame,
    [legend, caption]: [Rect; 2],
) -> Drawing {
    legend::draw(&mut drawing, legend::legend_entries(series.voice, series.replay, &signs), legend);
    draw_caption(&mut drawing, series.voice, frame, caption);
    drawing
}

fn set(canvas: &mut Canvas, frame: &Frame, panels: std::ops::Range<usize>, area: Rect) {
    canvas.place(PlacedPanels::new(&frame.panels[panels], area.size()).draw(), area);
}

/// A column for floors, and one for all else.
fn columns(mut body: Rect) -> (Rect, Rect) {
    let floors = body.take_left(body.width - ASIDE.width - 44.0);
    body.take_left(44.0);
    (floors, body)
}

/// A stack is tall, so it is given the whole height, unless the maze is too wide for a column.
fn floors_gain_by_a_column(series: &Series, frame: &Frame, mut body: Rect) -> bool {
    if !series.has_floors || !series.show.has_layers() {
        return false;
    }
    body.take_bottom(LEGEND_HEIGHT);
    let in_column = PlacedPanels::new(&frame.panels[..1], columns(body).0.size()).cell();
    body.take_bottom(CAPTION_HEIGHT);
    in_column > PlacedPanels::new(&frame.panels, body.size()).cell()
}

/// The headline, and as many sentences as there is room for. Later ones matter less.
fn draw_caption(drawing: &mut Drawing, voice: Voice, frame: &Frame, area: Rect) {
    let noted = |note: &Option<String>| {
        let lead = TextStyle::bold(colour::INK).span(format!("{} ", voice.say(note::NOTE)));
        note.as_ref().map(|note| vec![lead, TextStyle::plain(colour::INK).span(note)])
    };
    let mut sentences = Vec::from_iter(noted(&frame.step_note));
    sentences.extend(frame.sentences.iter().cloned());
    sentences.extend(noted(&frame.maze_note));

    let mut lines = Vec::new();
    for count in (sentences.len().min(1)..=sentences.len()).rev() {
        let body = sentences[..count].join(&TextStyle::plain(colour::INK).span(" "));
        for size in CAPTION_TEXTS {
            lines = paragraph(std::slice::from_ref(&frame.headline), 1.1 * size, area, area.y);
            let top = lines.last().map_or(area.y, bottom);
            lines.extend(paragraph(&body, size, area, top));
            if lines.last().is_none_or(|last| bottom(last) <= area.bottom() + 6.0) {
                return lines.into_iter().for_each(|line| drawing.text(line));
            }
        }
    }
    // A note that is too long even alone is cut.
    lines.retain(|line| bottom(line) <= area.bottom() + 6.0);
    if let Some(span) = lines.last_mut().and_then(|line| line.spans.last_mut()) {
        span.text.push('…');
    }
    lines.into_iter().for_each(|line| drawing.text(line));
}

fn paragraph(spans: &[Span], size: f32, area: Rect, top: f32) -> Vec<Text> {
    let line = |(index, spans)| {
        let at = Point::new(area.x, top + (index as f32 + 0.5) * LINE_SPACING * size);
        Text { spans, size, at, anchor: Anchor::Start }
    };
    wrap(spans, size, area.width).into_iter().enumerate().map(line).collect()
}

fn bottom(line: &Text) -> f32 {
    line.at.y + 0.5 * LINE_SPACING * line.size
}
