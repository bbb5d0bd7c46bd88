//! Draws one board: the maze, the marks of a search, and the routes over them.
//!
//! Every board of the program comes from here, on a screen or as plain text. [`cells`] draws one
//! whose cells take a character or more, and [`overview`] one that is zoomed out further.

pub(crate) mod axes;
mod cells;
mod crosses;
mod lines;
mod overview;
mod path;
mod surface;
mod viewport;
mod waypoints;
mod widget;
mod zoom;

pub(crate) use axes::Axes;
pub(crate) use viewport::{Camera, Scale, Viewport};
pub(crate) use widget::BoardWidget;
pub(crate) use zoom::Room;
