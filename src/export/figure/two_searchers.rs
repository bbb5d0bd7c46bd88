//! The picture of why a search fails: a board for each of the two searchers, and their marks.

use super::block::Block;
use super::board::FigureBoard;
use super::canvas::Canvas;
use super::hues::hues;
use super::series::Series;
use super::slide;
use super::tag::Tag;
use crate::export::drawing::{
    Anchor, Colour, Drawing, Pen, Point, Rect, Size, Span, Text, TextStyle, colour, wrap,
};
use crate::story::words::why;
use crate::story::{Journey, TwoSearchers};
use crate::text::Voice;

const HEADLINE_TEXT: f32 = 25.0;
const TIE_TEXT: f32 = 17.0;
/// The words around the boards, where they have room and where they have little.
const TEXT: f32 = 19.0;
const SMALL_TEXT: f32 = 15.5;
const LINE_SPACING: f32 = 1.3;
/// Between boards that stand side by side, and beside stacked ones for the bracket.
const GAP: f32 = 20.0;
/// In less room than this, the words are small.
const NARROW: f32 = 800.0;
/// A board that is lower leaves the rest to its labels.
const LEAST_BOARD_HEIGHT: f32 = 100.0;

/// The two searchers on a slide, under the words on what it shows.
pub(crate) fn two_searchers_slide(series: &Series, two: TwoSearchers) -> Drawing {
    let voice = series.voice;
    let (mut canvas, mut body) = slide::headed(series, voice.say(why::TITLE));
    body.take_top(-8.0);
    let headline = (TextStyle::bold(colour::INK).span(two.headline(voice)), HEADLINE_TEXT);
    let tie = two.tie_told(voice).map(|tie| (TextStyle::plain(colour::MUTED).span(tie), TIE_TEXT));
    for (span, size) in [headline].into_iter().chain(tie) {
        let line = body.take_top(1.45 * size);
        canvas.drawing.text(Text::within(vec![span], size, line, Anchor::Middle));
    }
    body.take_top(8.0);
    canvas.drawing.place(two_searchers(voice, two, body.size()), body);
    canvas.drawing
}

/// The boards and the marks, side by side or else stacked, whichever makes the cells larger.
pub(crate) fn two_searchers(voice: Voice, two: TwoSearchers, room: Size) -> Drawing {
    let [beside, stacked] =
        [false, true].map(|is_stacked| Layout::new(voice, two, room, is_stacked));
    if stacked.cell > 1.2 * beside.cell { stacked.draw() } else { beside.draw() }
}

/// The measures of the picture. They are those of the whole, so that they hold while it is walked.
struct Layout<'a> {
    voice: Voice,
    two: TwoSearchers<'a>,
    is_stacked: bool,
    text_size: f32,
    width: f32,
    /// The width of what belongs to one searcher, and the heights above and under its board.
    slot_width: f32,
    caption_height: f32,
    fate_height: f32,
    cell: f32,
}

impl<'a> Layout<'a> {
    fn new(voice: Voice, two: TwoSearchers<'a>, room: Size, is_stacked: bool) -> Self {
        let is_narrow = room.width < NARROW;
        let text_size = if is_narrow { SMALL_TEXT } else { TEXT };
        let slot_width = (room.width - GAP) / if is_stacked { 1.0 } else { 2.0 };
        let mut layout = Self {
            voice,
            two,
            is_stacked,
            text_size,
            width: room.width,
            slot_width,
            caption_height: 0.0,
            fate_height: 0.0,
            cell: 0.0,
        };
        let whole = TwoSearchers { beat: None, ..two }.journeys();
        let most_rows = |rows: &dyn Fn(usize) -> usize| rows(0).max(rows(1)) as f32;
        let line = LINE_SPACING * text_size;
        layout.caption_height =
            10.0 + line * most_rows(&|own| layout.caption_rows(own, &whole[own]));
        layout.fate_height = 10.0 + line * most_rows(&|own| layout.fate(&whole[own]).len());

        let each = (room.height - layout.marks_height()) / if is_stacked { 2.0 } else { 1.0 };
        let height = each - layout.caption_height - layout.fate_height;
        let width = if is_narrow { slot_width } else { slot_width - GAP };
        layout.cell = layout.block(whole[0]).cell_for(Size::new(width, height));
        layout
    }

    fn block(&self, journey: Journey<'a>) -> Block<'a> {
        Block::flat(FigureBoard::of_journey(self.voice, self.two.replay, journey))
    }

    fn tag(&self, text: &str, [fill, ink]: [Colour; 2], width: f32) -> Tag {
        let rows = wrap(&[TextStyle::bold(ink).span(text)], self.text_size, width - GAP);
        Tag::new(rows, self.text_size, fill)
    }

    /// A plate in the colour of one searcher.
    fn own_tag(&self, text: &str, journey: &Journey) -> Tag {
        let hues = hues(self.two.replay, journey.colour);
        self.tag(text, [hues.strong, hues.on_strong], self.width / 2.0)
    }

    /// Words in the colour of one searcher, in the rows of its slot.
    fn own_words(&self, text: String, journey: &Journey, is_bold: bool) -> Vec<Vec<Span>> {
        let style = TextStyle { colour: hues(self.two.replay, journey.colour).text, is_bold };
        wrap(&[style.span(text)], self.text_size, self.slot_width)
    }

    /// What its dots are, where there is room to say so, and how they end.
    fn fate(&self, journey: &Journey) -> Vec<Vec<Span>> {
        let Self { voice, two, .. } = *self;
        let way_on = two.way_on(voice, journey).filter(|_| self.width >= NARROW);
        let way_on = way_on.map(|words| self.own_words(format!("•••  {words}"), journey, false));
        let fate = two.fate(voice, journey).map(|words| self.own_words(words, journey, false));
        way_on.into_iter().chain(fate).flatten().collect()
    }

    /// Its name, its words, and the width of both if they fit in one row.
    fn caption(&self, index: usize, journey: &Journey) -> (Tag, Vec<Vec<Span>>, Option<f32>) {
        let name = self.own_tag(self.voice.say(why::NAMES[index]), journey);
        let words = self.own_words(self.two.caption(self.voice, journey), journey, true);
        let width = words.iter().flatten().map(|span| span.width(self.text_size)).sum::<f32>()
            + name.size().width
            + GAP / 2.0;
        (name, words, (width <= self.slot_width).then_some(width))
    }

    fn caption_rows(&self, index: usize, journey: &Journey) -> usize {
        let (_, words, width) = self.caption(index, journey);
        if width.is_some() { 1 } else { 1 + words.len() }
    }

    /// The one mark of both, and then the mark of each.
    fn marks(&self) -> (Tag, [Tag; 2]) {
        let (voice, two) = (self.voice, self.two);
        let colours = [colour::ALARM, colour::WHITE];
        let own = |journey| self.own_tag(&two.own_mark(voice, &journey), &journey);
        (
            self.tag(&two.shared_mark(voice), colours, self.width - 2.0 * GAP),
            two.journeys().map(own),
        )
    }

    fn marks_height(&self) -> f32 {
        let (shared, [first, second]) = self.marks();
        let own = first.size().height.max(second.size().height);
        GAP / 2.0 + shared.size().height + 1.9 * self.text_size + own + 2.0
    }

    fn draw(&self) -> Drawing {
        let journeys = self.two.journeys();
        let board = self.block(journeys[0]).size(self.cell);
        let board_height = board.height.max(LEAST_BOARD_HEIGHT);
        let height = self.caption_height + board_height + self.fate_height;
        let (slot_size, boards_height) = (
            Size::new(self.slot_width, height),
            if self.is_stacked { 2.0 * height } else { height },
        );
        let corners = if self.is_stacked {
            [Point::new(GAP, 0.0), Point::new(GAP, height)]
        } else {
            [Point::default(), Point::new(self.slot_width + GAP, 0.0)]
        };
        let slots = corners.map(|corner| Rect::new(corner, slot_size));
        let mut canvas = Canvas::new(Size::new(self.width, boards_height + self.marks_height()));
        for (index, journey) in journeys.into_iter().enumerate() {
            let mut slot = slots[index];
            self.draw_caption(
                &mut canvas.drawing,
                index,
                &journey,
                slot.take_top(self.caption_height),
            );
            self.block(journey).draw(&mut canvas, slot.take_top(board_height), self.cell);
            slot.take_top(6.0);
            self.draw_rows(&mut canvas.drawing, self.fate(&journey), slot);
        }
        if self.two.have_met() {
            let area = Rect::from(canvas.drawing.size).take_bottom(self.marks_height());
            self.draw_marks(&mut canvas.drawing, slots, board, area);
        }
        canvas.drawing
    }

    fn draw_rows(&self, drawing: &mut Drawing, rows: Vec<Vec<Span>>, mut area: Rect) {
        for row in rows {
            let line = area.take_top(LINE_SPACING * self.text_size);
            drawing.text(Text::of(row, self.text_size, line.centre()));
        }
    }

    fn draw_caption(&self, drawing: &mut Drawing, index: usize, journey: &Journey, mut area: Rect) {
        let (name, words, width) = self.caption(index, journey);
        area.take_top(4.0);
        // If one caption needs two rows, both have them.
        if let Some(width) = width.filter(|_| area.height < 2.0 * LINE_SPACING * self.text_size) {
            area = Rect::around(area.centre(), Size { width, ..area.size() });
            let mut beside = area.take_left(name.size().width);
            name.draw(drawing, beside.take_top(LINE_SPACING * self.text_size).centre(), None);
            area.take_left(GAP / 2.0);
        } else {
            name.draw(drawing, area.take_top(LINE_SPACING * self.text_size).centre(), None);
            area.take_top(3.0);
        }
        self.draw_rows(drawing, words, area);
    }

    /// A bracket from both boards to the mark that they share, and under it the marks of the layers.
    fn draw_marks(&self, drawing: &mut Drawing, slots: [Rect; 2], board: Size, mut area: Rect) {
        let (shared, own) = self.marks();
        area.take_top(GAP / 2.0);
        let centre = area.take_top(shared.size().height).centre();
        let arm = |slot: Rect| {
            if self.is_stacked {
                let y = slot.y + self.caption_height + board.height / 2.0;
                let (start, x) = (slot.centre().x - board.width / 2.0 - 4.0, 3.0);
                vec![Point::new(start, y), Point::new(x, y), Point::new(x, centre.y), centre]
            } else {
                let reach =
                    (slot.centre().x - centre.x).abs().max(shared.size().width / 2.0 + 12.0);
                let x = centre.x + reach.copysign(slot.centre().x - centre.x);
                vec![Point::new(x, slot.bottom() + 2.0), Point::new(x, centre.y), centre]
            }
        };
        drawing.lines(slots.map(arm).into(), Pen::solid(colour::ALARM, 3.5));
        shared.draw(drawing, centre, None);

        let lead = vec![TextStyle::plain(colour::INK).span(self.voice.say(why::OWN_MARKS))];
        let line = area.take_top(1.9 * self.text_size);
        drawing.text(Text::within(lead, self.text_size, line, Anchor::Middle));
        for tag in own {
            tag.draw(drawing, area.take_left(self.width / 2.0).centre(), None);
        }
    }
}
