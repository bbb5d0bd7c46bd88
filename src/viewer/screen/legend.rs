//! The line that says what the signs on the boards mean. It lists only what has been drawn.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::maze::{Maze, Special};
use crate::rules::Look;
use crate::story::{DrawnAs, RouteSign, Sign, Signs, Stroke};
use crate::text::Voice;
use crate::viewer::draw::{Appearance, Arms, Theme, glyphs};

/// How a sign looks on a board.
fn sample(sign: Sign, theme: Theme, maze: &Maze) -> (String, Style) {
    let text = |text: &str, style| (text.to_owned(), style);
    match sign {
        Sign::Route(route) | Sign::Dots(route) | Sign::Trace(route) => route_sample(route, theme),
        Sign::FatalMove | Sign::IllegalMove => text(" X ", theme.alarm()),
        Sign::Stair(Special { is_jump: true, .. }, layer) | Sign::Jump(_, layer) => {
            let line = theme.line_glyph(Stroke::Dashed, Arms::ACROSS);
            (format!("{line}{}", theme.stair_glyph()), theme.lit(layer))
        }
        Sign::Stair(_, layer) | Sign::FloorStair(_, layer) => {
            (theme.stair_glyph().to_string(), theme.lit(layer))
        }
        Sign::Stay(name, layer) => (glyphs::stay(maze, name).to_string(), theme.lit(layer)),
        Sign::Tile(tile) => match maze.problem().look(tile) {
            Look::Gate(letter) => (format!("{0}{letter}{0}", theme.door_glyph()), theme.door()),
            look => (String::from_iter(look.letter()), theme.key()),
        },
        Sign::PassedBefore(layer) => text("&", theme.lit(layer)),
        Sign::Dequeued => text("  ", theme.selected()),
        Sign::Refused => text("x", theme.refused()),
        Sign::TimesQueued => text("x3", theme.marked(0)),
        Sign::Carried => (maze.rules().footnote_example(Voice::default()).0, theme.marked(1)),
        Sign::Skipped => text(" - ", theme.noted_wall()),
        Sign::Removed => text(" ", theme.lit(1)),
        Sign::Distance(layer) | Sign::Stop(layer) => text(" 1 ", theme.marked(layer)),
        Sign::Marked(layer) => text(if theme.mono { "o" } else { "  " }, theme.marked(layer)),
        Sign::NewestPatch(_) if theme.mono => text("o", theme.strong()),
        Sign::Newest(layer) | Sign::NewestPatch(layer) => text("  ", theme.lit(layer)),
        Sign::Star(layer) => text("*", theme.layer(layer).bold()),
        Sign::MarkOnWall(layer) => (format!("{0}2{0}", theme.wall_glyph()), theme.on_wall(layer)),
        Sign::Wave(_) if theme.mono => text("..::", Style::new()),
        Sign::Wave(layer) => text("  ", theme.deeply_marked(layer)),
        Sign::WallPatch => (theme.solid_wall_glyph().to_string().repeat(2), theme.wall()),
        Sign::Wall => (theme.wall_glyph().to_string().repeat(2), theme.wall()),
    }
}

fn route_sample(route: RouteSign, theme: Theme) -> (String, Style) {
    let stroke = route.stroke();
    let glyph = theme.line_glyph(stroke, Arms::ACROSS);
    let style = theme.floor().patch(theme.line(route.layer));
    match (route.drawn_as, stroke) {
        (DrawnAs::Patches, Stroke::Dotted) => {
            let (half, style) =
                theme.halves(theme.lit(route.layer), Some(theme.deeply_marked(route.layer)));
            (half.to_string().repeat(2), style)
        }
        (DrawnAs::Patches, _) => ("  ".to_owned(), theme.lit(route.layer)),
        (DrawnAs::Line, _) => (glyph.to_string().repeat(2), style),
    }
}

/// As many of the signs, with their meanings, as one line holds.
pub(crate) fn line(
    appearance: Appearance,
    maze: &Maze,
    signs: &Signs,
    width: u16,
) -> Line<'static> {
    let mut line = Line::default();
    let mut told = Vec::new();
    for sign in signs {
        let meaning = sign.meaning(appearance.voice, maze);
        if told.contains(&meaning) {
            continue;
        }
        let (sample, style) = sample(*sign, appearance.theme, maze);
        let item = [
            Span::styled(sample, style),
            Span::styled(format!(" {meaning}"), appearance.theme.muted()),
        ];
        let needed = 2 + item.iter().map(Span::width).sum::<usize>();
        if told.is_empty() {
            line.extend(item);
        } else if line.width() + needed <= width.into() {
            line.push_span("  ");
            line.extend(item);
        }
        told.push(meaning);
    }
    line.centered()
}
