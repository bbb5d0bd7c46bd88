//! The signs that a board can show, and what each means.

use std::collections::BTreeSet;

use super::route::{Role, Route, Stroke};
use super::words::legend as says;
use crate::maze::{Maze, Special, State};
use crate::rules::{MoveName, Tile};
use crate::text::Voice;

/// The signs on some boards, the one that most needs explaining first.
pub(crate) type Signs = BTreeSet<Sign>;

/// Something that a board can show. A number is the layer whose colour it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sign {
    Route(RouteSign),
    /// A route that nobody has walked.
    Dots(RouteSign),
    Stair(Special, u16),
    /// An arrow between floors. It has no name where every move is one.
    FloorStair(Option<MoveName>, u16),
    Jump(MoveName, u16),
    Stay(MoveName, u16),
    FatalMove,
    IllegalMove,
    Dequeued,
    Refused,
    TimesQueued,
    /// A tile with a letter, such as a key or a door.
    Tile(Tile),
    PassedBefore(u16),
    /// What is carried, under a number.
    Carried,
    Skipped,
    Removed,
    /// A marked cell with its distance, and one that is too small for that.
    Distance(u16),
    Marked(u16),
    /// A distance on a route.
    Stop(u16),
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
    pub role: Role,
    pub drawn_as: DrawnAs,
    /// Whether it is nothing but jumps, so that its own line is nowhere to be seen.
    pub is_all_jumps: bool,
    pub layer: u16,
    pub moves: usize,
}

/// What a route is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum DrawnAs {
    Line,
    /// Coloured halves of characters, in an overview.
    Patches,
}

impl Sign {
    /// `None` for a route that needs no legend: a label names it, or it is seen on another board.
    pub fn of_route(sign: RouteSign) -> Option<Self> {
        match sign.role {
            Role::CameFirst | Role::TurnedAway | Role::LetIn => None,
            Role::Trace => Some(Self::Trace(sign)),
            role if role.is_untravelled() => Some(Self::Dots(sign)),
            _ => Some(Self::Route(sign)),
        }
    }

    pub fn meaning(self, voice: Voice, maze: &Maze) -> String {
        let (problem, rules) = (maze.problem(), maze.rules());
        let phrase = match self {
            Self::Route(route) | Self::Dots(route) | Self::Trace(route) => {
                return says::route(voice, maze, route.role, route.moves);
            }
            Self::FatalMove | Self::Refused => says::REFUSED,
            Self::IllegalMove => says::ILLEGAL,
            Self::Stair(Special { name, .. }, _)
            | Self::FloorStair(Some(name), _)
            | Self::Jump(name, _)
            | Self::Stay(name, _) => return problem.noun(voice, name),
            Self::FloorStair(None, _) => says::CHANGE_OF_STATE,
            Self::Tile(tile) => return problem.tile_name(voice, tile),
            Self::PassedBefore(_) => says::PASSED_BEFORE,
            Self::Dequeued => says::DEQUEUED,
            Self::TimesQueued => says::TIMES_QUEUED,
            Self::Carried => return rules.footnote_example(voice).1,
            Self::Skipped => says::SKIPPED,
            Self::Removed => says::REMOVED,
            Self::Distance(_) | Self::Stop(_) => says::DISTANCE,
            Self::Marked(_) => says::MARKED,
            Self::Newest(_) | Self::NewestPatch(_) => says::NEWEST,
            Self::Star(_) => return rules.star(voice).unwrap_or_default(),
            Self::MarkOnWall(_) => return says::mark_on_wall(voice, problem),
            Self::Wave(_) => says::WAVE,
            Self::Wall | Self::WallPatch => return problem.tile_name(voice, Tile::WALL),
        };
        voice.say(phrase).to_owned()
    }
}

impl RouteSign {
    pub fn of(route: &Route, maze: &Maze, drawn_as: DrawnAs) -> Self {
        let is_jump = |&[from, into]: &[State; 2]| {
            maze.special(from, into).is_some_and(|special| special.is_jump)
        };
        let is_all_jumps =
            !route.role.is_untravelled() && route.states.array_windows().all(is_jump);
        Self {
            role: route.role,
            drawn_as,
            is_all_jumps,
            layer: route.layer(maze),
            moves: route.states.len().saturating_sub(1),
        }
    }

    pub fn stroke(self) -> Stroke {
        if self.is_all_jumps { Stroke::Dashed } else { Stroke::of(self.role) }
    }
}
