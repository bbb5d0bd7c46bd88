//! Each sign as the legend shows it.

use super::hues::hues;
use super::{lines, signs};
use crate::export::drawing::{Colour, Drawing, Point, Rect, Size, Text, TextStyle, colour};
use crate::story::{Replay, Sign, Stroke};
use crate::text::Voice;

pub(super) const SAMPLE: Size = Size::new(32.0, 20.0);

/// What it stands on.
fn ground(sign: Sign, replay: &Replay) -> Colour {
    match sign {
        Sign::Wall | Sign::MarkOnWall(_) | Sign::Skipped | Sign::Removed => colour::WALL,
        Sign::Distance(layer) | Sign::Marked(layer) | Sign::Wave(layer) => hues(replay, layer).pale,
        Sign::NewestPatch(layer) => hues(replay, layer).strong,
        _ => colour::FLOOR,
    }
}

pub(super) fn sample(sign: Sign, replay: &Replay) -> Drawing {
    let maze = &replay.maze;
    let mut sample = Drawing::new(SAMPLE);
    let (mut tile, drawing) = (Rect::from(SAMPLE), &mut sample);
    drawing.areas(vec![tile.outline()], ground(sign, replay));
    let centre = tile.centre();
    let across = [Point::new(5.0, centre.y), Point::new(SAMPLE.width - 5.0, centre.y)];
    let mut write =
        |text: &str, ink| drawing.text(Text::new(TextStyle::plain(ink).span(text), 14.0, centre));
    match sign {
        Sign::Star(_) => write("7*", colour::CHARCOAL),
        Sign::Carried => {
            write(&maze.rules().footnote_example(Voice::default()).0, colour::CHARCOAL)
        }
        Sign::TimesQueued => write("x3", colour::CHARCOAL),
        Sign::Distance(_) => write("1", colour::CHARCOAL),
        Sign::MarkOnWall(layer) => write("2", hues(replay, layer).deep),
        Sign::Route(route) | Sign::Dots(route) | Sign::Trace(route) => {
            lines::line(drawing, &across, route.stroke(), 4.4, hues(replay, route.layer).strong)
        }
        Sign::Jump(_, layer) => {
            lines::line(drawing, &across, Stroke::Dashed, 4.0, hues(replay, layer).strong)
        }
        Sign::FloorStair(_, layer) => {
            let ends = [Point::new(3.0, 3.0), Point::new(SAMPLE.width - 2.0, SAMPLE.height - 3.0)];
            lines::stair(drawing, ends, Stroke::Heavy, 3.2, hues(replay, layer).strong);
        }
        Sign::FatalMove | Sign::IllegalMove => signs::cross(drawing, centre, 5.5, colour::ALARM),
        Sign::Refused => signs::cross(drawing, centre, 4.0, colour::BLACK),
        Sign::Stair(_, layer) => {
            signs::stair(drawing, centre - Point::new(0.0, 2.0), 9.0, hues(replay, layer))
        }
        Sign::Stay(name, layer) => signs::stay(
            drawing,
            centre,
            7.5,
            signs::is_wait(maze.problem(), name),
            hues(replay, layer),
        ),
        Sign::Tile(tile) => signs::letter(drawing, centre, 9.0, maze.problem().look(tile)),
        Sign::Skipped => signs::skipped(drawing, centre, 14.0),
        Sign::Removed => {
            signs::removed(drawing, Rect::around(centre, SAMPLE * 0.86).outline(), 11.0)
        }
        Sign::Newest(layer) | Sign::Stop(layer) => {
            signs::stop(drawing, centre, 9.5, "1", hues(replay, layer))
        }
        Sign::Wave(layer) => drawing
            .areas(vec![tile.take_left(SAMPLE.width / 2.0).outline()], hues(replay, layer).deep),
        Sign::NewestPatch(_) | Sign::Marked(_) | Sign::Wall | Sign::WallPatch => {}
        // Only characters show these.
        Sign::Dequeued | Sign::PassedBefore(_) => {}
    }
    sample
}
