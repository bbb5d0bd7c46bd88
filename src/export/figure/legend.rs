//! What the signs on the boards mean. It lists only what has been drawn, as it looks there.

use std::collections::BTreeSet;

use super::{lines, signs};
use crate::export::drawing::{
    Anchor, Colour, Drawing, Hues, Point, Rect, Size, Style, Text, colour,
};
use crate::export::words::export;
use crate::maze::Maze;
use crate::rules::{Feat, Tile};
use crate::story::Role;
use crate::story::words::{feat, legend as says};
use crate::text::Voice;
use crate::viewer::Stroke;

const SAMPLE: Size = Size::new(32.0, 20.0);
const TEXT: f32 = 15.0;
const ROW_HEIGHT: f32 = 24.0;
/// After a sample, and after its meaning.
const GAPS: [f32; 2] = [6.0, 20.0];

/// The signs on some boards, the one that most needs explaining first.
pub(super) type Signs = BTreeSet<Sign>;

/// Something that a board can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sign {
    Route {
        role: Role,
        figure: usize,
        stroke: Stroke,
        hues: Hues,
    },
    FatalMove,
    Refused,
    Stair(Feat, Hues),
    /// An arrow between floors. It has no feat where every move is one.
    FloorStair(Option<Feat>, Hues),
    Jump(Hues),
    Wait(Hues),
    Key(char),
    Door(char),
    Star,
    Carried,
    TimesQueued,
    Skipped,
    Removed,
    Newest(Hues),
    NewestPatch(Hues),
    Distance(Hues),
    Stop(Hues),
    MarkOnWall(Hues),
    Marked(Hues),
    Wave(Hues),
    Wall,
}

/// One sign of a legend.
pub(crate) struct Entry {
    pub sample: Drawing,
    pub meaning: String,
}

/// An entry for each meaning.
pub(crate) fn legend_entries(voice: Voice, maze: &Maze, signs: &Signs) -> Vec<Entry> {
    let mut signs: Vec<Sign> = signs.iter().copied().collect();
    // The way that nobody has gone is told after those that somebody has.
    signs.sort_by_key(|sign| match sign {
        Sign::Route { role, .. } => usize::from(!role.is_numbered()),
        _ => 2,
    });
    let mut entries: Vec<Entry> = Vec::new();
    for sign in signs {
        let meaning = sign.meaning(voice, maze);
        if entries.iter().all(|entry| entry.meaning != meaning) {
            entries.push(Entry { sample: sign.sample(maze), meaning });
        }
    }
    entries
}

/// Draws the entries in an area: on one line if they nearly fit, or else on two.
pub(super) fn draw(drawing: &mut Drawing, entries: Vec<Entry>, area: Rect) {
    let style = Style::plain(colour::MUTED);
    let width_of =
        |entry: &Entry| SAMPLE.width + GAPS[0] + style.span(&entry.meaning).width(TEXT) + GAPS[1];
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

impl Sign {
    fn meaning(self, voice: Voice, maze: &Maze) -> String {
        let phrase = match self {
            Self::Route { role, figure, .. } => return says::route(voice, maze, role, figure),
            Self::FatalMove | Self::Refused => says::REFUSED,
            Self::Stair(feat, _) | Self::FloorStair(Some(feat), _) => feat::name(feat),
            Self::FloorStair(None, _) => export::CHANGE_OF_STATE,
            Self::Jump(_) => feat::name(Feat::Jump),
            Self::Wait(_) => feat::name(Feat::Wait),
            Self::Key(_) => says::KEY,
            Self::Door(_) => feat::name(Feat::Door),
            Self::Star => maze.words().star,
            Self::Carried => maze.words().footnote_example.1,
            Self::TimesQueued => says::TIMES_QUEUED,
            Self::Skipped => says::SKIPPED,
            Self::Removed => says::REMOVED,
            Self::Newest(_) | Self::NewestPatch(_) => says::NEWEST,
            Self::Distance(_) | Self::Stop(_) => says::DISTANCE,
            Self::MarkOnWall(_) => says::MARK_ON_WALL,
            Self::Marked(_) => says::MARKED,
            Self::Wave(_) => says::WAVE,
            Self::Wall => says::WALL,
        };
        voice.say(phrase).to_owned()
    }

    /// What it stands on.
    fn ground(self) -> Colour {
        match self {
            Self::Wall | Self::MarkOnWall(_) | Self::Skipped | Self::Removed => colour::WALL,
            Self::Distance(hues) | Self::Marked(hues) | Self::Wave(hues) => hues.pale,
            Self::NewestPatch(hues) => hues.strong,
            _ => colour::FLOOR,
        }
    }

    fn sample(self, maze: &Maze) -> Drawing {
        let mut sample = Drawing::new(SAMPLE);
        let (mut tile, drawing) = (Rect::from(SAMPLE), &mut sample);
        drawing.areas(vec![tile.outline()], self.ground());
        let centre = tile.centre();
        let across = [Point::new(5.0, centre.y), Point::new(SAMPLE.width - 5.0, centre.y)];
        let mut write =
            |text: &str, ink| drawing.text(Text::new(Style::plain(ink).span(text), 14.0, centre));
        match self {
            Self::Star => write("7*", colour::CHARCOAL),
            Self::Carried => write(maze.words().footnote_example.0, colour::CHARCOAL),
            Self::TimesQueued => write("x3", colour::CHARCOAL),
            Self::Distance(_) => write("1", colour::CHARCOAL),
            Self::MarkOnWall(hues) => write("2", hues.deep),
            Self::Route { stroke, hues, .. } => {
                lines::line(drawing, &across, stroke, 4.4, hues.strong)
            }
            Self::Jump(hues) => lines::line(drawing, &across, Stroke::Dashed, 4.0, hues.strong),
            Self::FloorStair(_, hues) => {
                let ends =
                    [Point::new(3.0, 3.0), Point::new(SAMPLE.width - 2.0, SAMPLE.height - 3.0)];
                lines::stair(drawing, ends, Stroke::Heavy, 3.2, hues.strong);
            }
            Self::FatalMove => signs::cross(drawing, centre, 5.5, colour::ALARM),
            Self::Refused => signs::cross(drawing, centre, 4.0, colour::BLACK),
            Self::Stair(_, hues) => signs::stair(drawing, centre - Point::new(0.0, 2.0), 9.0, hues),
            Self::Wait(hues) => signs::wait(drawing, centre, 7.5, hues),
            Self::Key(letter) | Self::Door(letter) => {
                signs::letter(
                    drawing,
                    centre,
                    9.0,
                    maze.problem().tile(letter).unwrap_or(Tile::OPEN),
                );
            }
            Self::Skipped => signs::skipped(drawing, centre, 14.0),
            Self::Removed => {
                signs::removed(drawing, Rect::around(centre, SAMPLE * 0.86).outline(), 11.0)
            }
            Self::Newest(hues) | Self::Stop(hues) => signs::stop(drawing, centre, 9.5, "1", hues),
            Self::Wave(hues) => {
                drawing.areas(vec![tile.take_left(SAMPLE.width / 2.0).outline()], hues.deep)
            }
            Self::NewestPatch(_) | Self::Marked(_) | Self::Wall => {}
        }
        sample
    }
}
