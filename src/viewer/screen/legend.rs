//! The line that says what the signs on the boards mean. It lists only what has been drawn.

use std::collections::BTreeSet;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::maze::{Maze, State};
use crate::rules::Feat;
use crate::story::words::{feat, legend as says};
use crate::story::{Role, Route};
use crate::viewer::draw::{Appearance, Arms, Stroke, Theme, glyphs};

/// The signs on some boards, the one that most needs explaining first.
pub(crate) type Signs = BTreeSet<Sign>;

/// Something that a board can show. A number is the layer whose colour it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sign {
    Route(RouteSign),
    /// A route that nobody has walked.
    Dots(RouteSign),
    Stair(Feat, u16),
    Wait(u16),
    FatalMove,
    IllegalMove,
    Dequeued,
    Refused,
    TimesQueued,
    Key(char),
    Door(char),
    PassedBefore(u16),
    /// What is carried, under a number.
    Carried,
    Skipped,
    Removed,
    /// A marked cell with its distance, and one that is too small for that.
    Distance(u16),
    Marked(u16),
    Newest(u16),
    NewestPatch(u16),
    Star(u16),
    MarkOnWall(u16),
    Wave(u16),
    Wall,
    WallPatch,
    /// The way that some searcher came.
    Trace(RouteSign),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RouteSign {
    role: Role,
    drawn_as: DrawnAs,
    /// Whether it is nothing but jumps, so that its own line is nowhere to be seen.
    is_all_jumps: bool,
    layer: u16,
    figure: usize,
}

/// What a route is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum DrawnAs {
    Line,
    /// Coloured halves of characters, in an overview.
    Patches,
}

impl Sign {
    pub fn of_route(route: &Route, maze: &Maze, drawn_as: DrawnAs) -> Self {
        let layer = route.layer(maze);
        let is_jump = |&[from, into]: &[State; 2]| maze.feat(from, into) == Some(Feat::Jump);
        let is_all_jumps =
            !route.role.is_untravelled() && route.states.array_windows().all(is_jump);
        let figure = says::figure(route, maze);
        let sign = RouteSign { role: route.role, drawn_as, is_all_jumps, layer, figure };
        match route.role {
            Role::Trace => Self::Trace(sign),
            role if role.is_untravelled() => Self::Dots(sign),
            _ => Self::Route(sign),
        }
    }

    /// How it looks on a board.
    fn sample(self, theme: Theme, maze: &Maze) -> (String, Style) {
        let text = |text: &str, style| (text.to_owned(), style);
        match self {
            Self::Route(route) | Self::Dots(route) | Self::Trace(route) => route.sample(theme),
            Self::FatalMove | Self::IllegalMove => text(" X ", theme.alarm()),
            Self::Stair(Feat::Jump, layer) => {
                let line = theme.line_glyph(Stroke::Dashed, Arms::ACROSS);
                (format!("{line}{}", theme.stair_glyph()), theme.lit(layer))
            }
            Self::Stair(_, layer) => (theme.stair_glyph().to_string(), theme.lit(layer)),
            Self::Wait(layer) => (glyphs::WAIT.to_string(), theme.lit(layer)),
            Self::Key(letter) => (letter.to_string(), theme.key()),
            Self::Door(letter) => (format!("{0}{letter}{0}", theme.door_glyph()), theme.door()),
            Self::PassedBefore(layer) => text("&", theme.lit(layer)),
            Self::Dequeued => text("  ", theme.selected()),
            Self::Refused => text("x", theme.refused()),
            Self::TimesQueued => text("x3", theme.marked(0)),
            Self::Carried => text(maze.words().footnote_example.0, theme.marked(1)),
            Self::Skipped => text(" - ", theme.noted_wall()),
            Self::Removed => text(" ", theme.lit(1)),
            Self::Distance(layer) => text(" 1 ", theme.marked(layer)),
            Self::Marked(layer) => text(if theme.mono { "o" } else { "  " }, theme.marked(layer)),
            Self::NewestPatch(_) if theme.mono => text("o", theme.strong()),
            Self::Newest(layer) | Self::NewestPatch(layer) => text("  ", theme.lit(layer)),
            Self::Star(layer) => text("*", theme.layer(layer).bold()),
            Self::MarkOnWall(layer) => {
                (format!("{0}2{0}", theme.wall_glyph()), theme.on_wall(layer))
            }
            Self::Wave(_) if theme.mono => text("..::", Style::new()),
            Self::Wave(layer) => text("  ", theme.deeply_marked(layer)),
            Self::WallPatch => (theme.solid_wall_glyph().to_string().repeat(2), theme.wall()),
            Self::Wall => (theme.wall_glyph().to_string().repeat(2), theme.wall()),
        }
    }

    fn meaning(self, appearance: Appearance, maze: &Maze) -> String {
        let phrase = match self {
            Self::Route(route) | Self::Dots(route) | Self::Trace(route) => {
                return says::route(appearance.voice, maze, route.role, route.figure);
            }
            Self::FatalMove | Self::Refused => says::REFUSED,
            Self::IllegalMove => says::ILLEGAL,
            Self::Stair(stair, _) => feat::name(stair),
            Self::Wait(_) => feat::name(Feat::Wait),
            Self::Key(_) => says::KEY,
            Self::Door(_) => feat::name(Feat::Door),
            Self::PassedBefore(_) => says::PASSED_BEFORE,
            Self::Dequeued => says::DEQUEUED,
            Self::TimesQueued => says::TIMES_QUEUED,
            Self::Carried => maze.words().footnote_example.1,
            Self::Skipped => says::SKIPPED,
            Self::Removed => says::REMOVED,
            Self::Distance(_) => says::DISTANCE,
            Self::Marked(_) => says::MARKED,
            Self::Newest(_) | Self::NewestPatch(_) => says::NEWEST,
            Self::Star(_) => maze.words().star,
            Self::MarkOnWall(_) => says::MARK_ON_WALL,
            Self::Wave(_) => says::WAVE,
            Self::Wall | Self::WallPatch => says::WALL,
        };
        appearance.voice.say(phrase).to_owned()
    }
}

impl RouteSign {
    fn sample(self, theme: Theme) -> (String, Style) {
        let stroke = if self.is_all_jumps { Stroke::Dashed } else { Stroke::of(self.role) };
        let glyph = theme.line_glyph(stroke, Arms::ACROSS);
        let style = theme.floor().patch(theme.line(self.layer));
        match (self.drawn_as, stroke) {
            (DrawnAs::Patches, Stroke::Dotted) => {
                let (half, style) =
                    theme.halves(theme.lit(self.layer), Some(theme.deeply_marked(self.layer)));
                (half.to_string().repeat(2), style)
            }
            (DrawnAs::Patches, _) => ("  ".to_owned(), theme.lit(self.layer)),
            (DrawnAs::Line, _) => (glyph.to_string().repeat(2), style),
        }
    }
}

/// The signs with their meanings, on as many lines of this width as they take.
pub(crate) fn lines(
    appearance: Appearance,
    maze: &Maze,
    signs: &Signs,
    width: u16,
) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    let mut told = Vec::new();
    for sign in signs {
        let meaning = sign.meaning(appearance, maze);
        if told.contains(&meaning) {
            continue;
        }
        let (sample, style) = sign.sample(appearance.theme, maze);
        let item = [
            Span::styled(sample, style),
            Span::styled(format!(" {meaning}"), appearance.theme.muted()),
        ];
        let needed = 2 + item.iter().map(Span::width).sum::<usize>();
        match lines.iter_mut().find(|line| line.width() + needed <= width.into()) {
            Some(line) => line.extend([Span::raw("  ")].into_iter().chain(item)),
            None => lines.push(Line::from_iter(item)),
        }
        told.push(meaning);
    }
    lines
}

/// As many of the signs as one line holds.
pub(crate) fn line(
    appearance: Appearance,
    maze: &Maze,
    signs: &Signs,
    width: u16,
) -> Line<'static> {
    lines(appearance, maze, signs, width).into_iter().next().unwrap_or_default().centered()
}
