//! Draws one board: the maze, the marks of a search, and the routes over them.
//!
//! Every board on a screen comes from here. [`cells`] draws one whose cells take a character or more,
//! [`journey`] one that a route has to itself, and [`overview`] either when it is zoomed out further.
//! [`labels`] then writes words in the room that is left.

pub(crate) mod axes;
mod cells;
mod crosses;
mod journey;
mod labels;
mod lines;
mod overview;
mod path;
mod space;
mod surface;
mod track;
mod viewport;
mod waypoints;
mod widget;
mod zoom;

pub(crate) use axes::Axes;
pub(crate) use viewport::{Camera, Scale, Viewport};
pub(crate) use widget::BoardWidget;
pub(crate) use zoom::Room;
