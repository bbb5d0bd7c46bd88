//! Finds room on a board for its labels: close to what they are about, and over nothing that matters.

use super::board::FigureBoard;
use super::grid::Grid;
use super::room::{self, Ink, Room, SPOT};
use super::tag::Tag;
use crate::export::drawing::{Colour, Drawing, Point, Rect, Size, TextStyle, colour};
use crate::story::words::on_board::shapes;
use crate::story::{Label, Says, Tone};

/// More labels than these would hide the maze. The later ones matter less.
const MOST_LABELS: usize = 80;
/// On a smaller cell, a tile has only its letter.
const LEAST_WITH_NAMES: f32 = 40.0;
/// On a narrower board, as on a phone, every label is as short as it can be.
const LEAST_WITH_SENTENCES: f32 = 200.0;
/// How far a label may stand from what it is about, and how far one that is needed.
const REACH: f32 = 26.0;
const LONG_REACH: f32 = 90.0;

// What a place costs, in units of distance: a spot of a line that is hidden, a tail that must be left out,
// and a second row. A name pays for straying from its cell, and every label for leaving the board.
const HIDDEN_LINE: f32 = 2.5;
const NO_TAIL: f32 = 120.0;
const SECOND_ROW: f32 = 9.0;
const OFF_ITS_CELL: f32 = 60.0;
const OFF_THE_BOARD: f32 = 25.0;

/// A label, and the disc that it is about.
#[derive(Clone, Copy)]
pub(super) struct Anchored {
    pub label: Label,
    pub point: Point,
    pub radius: f32,
}

/// Writes as many of the labels as there is room for, the first first. Returns whether that of
/// the fault is among them.
pub(super) fn write(
    drawing: &mut Drawing,
    board: &FigureBoard,
    grid: &Grid,
    mut room: Room,
    labels: &[Anchored],
) -> bool {
    let mut is_fault_told = false;
    for &anchored in labels.iter().take(MOST_LABELS) {
        let tone = anchored.label.tone(board.maze());
        let search = Search { board, grid, room: &room, anchored, tone };
        let Some((tag, plate)) = search.best() else { continue };
        let tip = search.tip(plate).filter(|&tip| !search.is_blocked(plate, tip));
        tag.draw(drawing, plate.centre(), tip);
        room.fill(plate.grown(2.0), Ink::Taken);
        for point in tip.iter().flat_map(|&tip| room::along(tip, plate.nearest_to(tip))) {
            room.fill(Rect::around(point, Size::square(2.0 * SPOT)), Ink::Taken);
        }
        is_fault_told |= tone == Tone::Alarm;
    }
    is_fault_told
}

/// The search for the place of one label.
struct Search<'a> {
    board: &'a FigureBoard<'a>,
    grid: &'a Grid,
    room: &'a Room,
    anchored: Anchored,
    tone: Tone,
}

impl Search<'_> {
    fn is_name(&self) -> bool {
        self.anchored.label.is_name(self.board.maze())
    }

    fn tells_failure(&self) -> bool {
        matches!(self.tone, Tone::Alarm | Tone::Stuck)
            || matches!(self.anchored.label.says, Says::Marks(_) | Says::CameFirst(_))
    }

    /// Whether a poor place is better than none.
    fn is_needed(&self) -> bool {
        self.tells_failure() || self.tone == Tone::End
    }

    fn cell(&self) -> Rect {
        Rect::around(self.grid.centre(self.anchored.label.cell), Size::square(self.grid.unit()))
    }

    /// The cheapest of all its wordings, shapes and places.
    fn best(&self) -> Option<(Tag, Rect)> {
        // The reason for a failure is worth a poor place.
        let shortening = if self.tone == Tone::Stuck { 150.0 } else { 50.0 };
        let mut texts = self.anchored.label.texts(self.board.voice, self.board.maze());
        let is_narrow = self.grid.size().width < LEAST_WITH_SENTENCES;
        if is_narrow || self.is_name() && self.grid.unit() < LEAST_WITH_NAMES {
            texts = Vec::from_iter(texts.pop());
        }
        let (mut least, mut best) = (f32::MAX, None);
        for (shortenings, text) in texts.iter().enumerate() {
            for tag in self.tags(text) {
                let own = shortening * shortenings as f32 + SECOND_ROW * tag.rows.len() as f32;
                for (distance, plate) in self.places(tag.size()) {
                    if own + distance < least
                        && let Some(cost) = self.cost(plate).map(|cost| own + distance + cost)
                        && cost < least
                    {
                        (least, best) = (cost, Some((tag.clone(), plate)));
                    }
                }
            }
        }
        best
    }

    /// The plate, the letters and the rim.
    fn colours(&self) -> [Colour; 3] {
        let hues = |layer| self.board.hues(layer);
        match self.tone {
            Tone::End => [colour::WHITE, colour::CHARCOAL, colour::CHARCOAL],
            Tone::Item => [colour::KEY, colour::BLACK, colour::DOOR],
            Tone::Gate => [colour::DOOR, colour::WHITE, colour::KEY],
            Tone::Layer(layer) => [hues(layer).pale, colour::CHARCOAL, hues(layer).strong],
            Tone::Alarm => [colour::ALARM, colour::WHITE, colour::WHITE],
            Tone::Stuck => [colour::BLACK, colour::WHITE, colour::WHITE],
        }
    }

    fn tags(&self, text: &str) -> Vec<Tag> {
        let [fill, ink, rim] = self.colours();
        let style = TextStyle::bold(ink);
        let is_large = self.tells_failure() || self.anchored.label.says == Says::Goal;
        let size = (0.19 * self.grid.unit()).clamp(11.0, 15.5) * if is_large { 1.18 } else { 1.0 };
        let spans = |rows: Vec<&str>| rows.into_iter().map(|row| vec![style.span(row)]).collect();
        shapes(text)
            .into_iter()
            .map(|rows| Tag { rim, ..Tag::new(spans(rows), size, fill) })
            .collect()
    }

    /// Every place within reach, and how far off it is.
    fn places(&self, size: Size) -> impl Iterator<Item = (f32, Rect)> {
        let Anchored { point, radius, .. } = self.anchored;
        let reach = radius + if self.is_needed() { LONG_REACH } else { REACH };
        // From the middle outward, so that a good place is found early and spares the look at others.
        let offsets = move |side: f32| {
            let count = ((reach + side / 2.0) / SPOT) as i32;
            (0..=count).flat_map(|index| [index, -index - 1]).map(|index| index as f32 * SPOT)
        };
        let place = move |offset: Point| {
            let plate = Rect::around(point + offset, size);
            let gap = plate.nearest_to(point).distance_to(point);
            (gap + 0.2 * plate.centre().distance_to(point), plate)
        };
        offsets(size.height)
            .flat_map(move |y| offsets(size.width).map(move |x| place(Point::new(x, y))))
    }

    /// `None` if it cannot stand there.
    fn cost(&self, plate: Rect) -> Option<f32> {
        let Anchored { label, point, radius } = self.anchored;
        // A name may end a line, as G does, and the label of a jump lies on its stroke.
        let is_centred = plate.centre().distance_to(point) < 1.0;
        let may_hide = is_centred && (self.is_name() || label.is_of_jump());
        let clear = if self.is_name() { 1.5 } else { 4.0 };
        let hidden = self.room.hidden_by(plate.grown(clear))?;
        if !may_hide && plate.grown(clear).nearest_to(point).distance_to(point) < radius {
            return None;
        }
        let mut cost = if may_hide { 0.0 } else { HIDDEN_LINE * hidden as f32 };
        let astray = if self.is_name() { OFF_ITS_CELL } else { 0.1 * OFF_ITS_CELL };
        cost += astray * (1.0 - plate.share_in(self.cell()));
        cost += OFF_THE_BOARD * (1.0 - plate.share_in(self.grid.bounds()));
        if self.tip(plate).is_some_and(|tip| self.is_blocked(plate, tip)) {
            cost += self.is_needed().then_some(NO_TAIL)?;
        }
        Some(cost)
    }

    /// Whether a tail would run over a number or a word.
    fn is_blocked(&self, plate: Rect, tip: Point) -> bool {
        let way = room::along(plate.nearest_to(tip), tip);
        way.filter(|point| point.distance_to(tip) > 2.0 * SPOT)
            .any(|point| self.room.hidden_by(Rect::around(point, Size::square(SPOT))).is_none())
    }

    /// Where its tail ends. It needs none if it lies on its point, or is a name on its cell.
    fn tip(&self, plate: Rect) -> Option<Point> {
        let Anchored { point, radius, .. } = self.anchored;
        let nearest = plate.nearest_to(point);
        let is_plain = self.is_name() && plate.share_in(self.cell()) > 0.7;
        (!is_plain && nearest.distance_to(point) > radius + 2.0)
            .then(|| point.toward(nearest, radius + 1.0))
    }
}
