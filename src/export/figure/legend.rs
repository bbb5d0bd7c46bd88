//! What the signs on the boards mean. It lists only what has been drawn, as it looks there.

use super::hues::hues;
use super::sample::{SAMPLE, sample};
use crate::export::drawing::{Anchor, Drawing, Point, Rect, Size, Text, TextStyle, colour};
use crate::story::{Replay, Sign, Signs};
use crate::text::Voice;

const TEXT: f32 = 15.0;
const ROW_HEIGHT: f32 = 24.0;
/// After a sample, and after its meaning.
const GAPS: [f32; 2] = [6.0, 20.0];

/// One sign of a legend.
pub(crate) struct LegendEntry {
    pub sample: Drawing,
    pub meaning: String,
}

/// An entry for each meaning.
pub(crate) fn legend_entries(voice: Voice, replay: &Replay, signs: &Signs) -> Vec<LegendEntry> {
    let mut signs: Vec<Sign> = signs.iter().copied().collect();
    signs.sort_by_key(|&sign| rank(sign, replay));
    let mut entries: Vec<LegendEntry> = Vec::new();
    for sign in signs {
        let meaning = sign.meaning(voice, &replay.maze);
        if entries.iter().all(|entry| entry.meaning != meaning) {
            entries.push(LegendEntry { sample: sample(sign, replay), meaning });
        }
    }
    entries
}

/// Draws the entries in an area: on one line if they nearly fit, or else on two.
pub(super) fn draw(drawing: &mut Drawing, entries: Vec<LegendEntry>, area: Rect) {
    let style = TextStyle::plain(colour::MUTED);
    let width_of = |entry: &LegendEntry| {
        SAMPLE.width + GAPS[0] + style.span(&entry.meaning).width(TEXT) + GAPS[1]
    };
    let all: f32 = entries.iter().map(width_of).sum();
    let row_width = if all <= 1.2 * area.width { all } else { 0.56 * all };
    let mut legend = Drawing::new(Size::new(1.0, ROW_HEIGHT));
    let mut corner = Point::default();
    for entry in entries {
        if corner.y == 0.0 && corner.x + width_of(&entry) > row_width + 1.0 {
            corner = Point::new(0.0, ROW_HEIGHT);
        }
        let mut slot = Rect::new(corner, Size::new(width_of(&entry), ROW_HEIGHT));
        corner.x = slot.right();
        legend.size = Size::new(legend.size.width.max(slot.right() - GAPS[1]), slot.bottom());
        legend.place(entry.sample, slot.take_left(SAMPLE.width));
        slot.take_left(GAPS[0]);
        legend.text(Text::within(vec![style.span(entry.meaning)], TEXT, slot, Anchor::Start));
    }
    drawing.place(legend, area);
}

/// Where a sign stands in a figure's legend, which has room for all, and what tells apart those of
/// one kind. Of those with one meaning, the first is shown.
fn rank(sign: Sign, replay: &Replay) -> impl Ord + use<> {
    let (mut route, mut name) = (None, None);
    let (place, layer) = match sign {
        // The way that nobody has gone is told after those that somebody has.
        Sign::Route(own) | Sign::Dots(own) | Sign::Trace(own) => {
            route = Some((own.role, own.moves, own.stroke()));
            (u8::from(!own.role.is_numbered()), own.layer)
        }
        Sign::FatalMove | Sign::IllegalMove => (2, 0),
        Sign::Refused => (3, 0),
        Sign::Stair(own, layer) => {
            name = Some(own.name);
            (4, layer)
        }
        Sign::FloorStair(own, layer) => {
            name = own;
            (5, layer)
        }
        Sign::Jump(_, layer) => (6, layer),
        Sign::Stay(_, layer) => (7, layer),
        Sign::Tile(_) => (8, 0),
        Sign::Star(_) => (9, 0),
        Sign::Carried => (10, 0),
        Sign::TimesQueued | Sign::Skipped | Sign::Removed => (11, 0),
        Sign::Newest(layer) => (12, layer),
        Sign::NewestPatch(layer) => (13, layer),
        Sign::Distance(layer) => (14, layer),
        Sign::Stop(layer) => (15, layer),
        Sign::MarkOnWall(layer) => (16, layer),
        Sign::Marked(layer) => (17, layer),
        Sign::Wave(layer) => (18, layer),
        Sign::Wall | Sign::WallPatch | Sign::Dequeued | Sign::PassedBefore(_) => (19, 0),
    };
    (place, route, name, hues(replay, layer))
}
