//! The steps of a search as drawings.
//!
//! A [`Series`] gives a [`Frame`] for each step: what its boards show and what is said of them.
//! [`Stage`] sets the boards of one frame in an area, and [`slide`] and [`strip`] add the words.

mod block;
mod board;
mod canvas;
mod frame;
mod grid;
mod ground;
mod legend;
mod lines;
mod series;
mod signs;
mod slide;
mod stage;
mod stops;
mod strip;

pub(super) use block::Block;
pub(super) use board::Board;
pub(super) use canvas::Canvas;
pub(super) use frame::Frame;
pub(super) use grid::Grid;
pub(super) use legend::entries as legend;
pub(super) use lines::line;
pub(crate) use series::Series;
pub(super) use signs::cross;
pub(crate) use slide::slide;
pub(super) use stage::Stage;
pub(super) use stops::place_of_cross;
pub(crate) use strip::strip;
