//! The steps of a search as drawings.
//!
//! A [`Series`] gives a [`Frame`] for each step: what its boards show and what is said of them.
//! [`PlacedPanels`] sets the boards of one frame in an area, and [`slide()`] and [`strip()`] add the words.
//! [`two_searchers()`] is the one picture that is no step: why the search fails.

mod block;
mod board;
mod canvas;
mod frame;
mod grid;
mod ground;
mod hues;
mod journey;
mod labels;
mod legend;
mod lines;
mod panels;
mod room;
mod sample;
mod series;
mod signs;
mod slide;
mod stops;
mod strip;
mod tag;
mod timeline;
mod track;
mod two_searchers;

pub(crate) use block::Block;
pub(crate) use board::FigureBoard;
pub(crate) use canvas::Canvas;
pub(crate) use frame::Frame;
pub(crate) use grid::Grid;
pub(crate) use legend::legend_entries;
pub(crate) use lines::line;
pub(crate) use panels::PlacedPanels;
pub(crate) use series::Series;
pub(crate) use signs::cross;
pub(crate) use slide::slide;
pub(crate) use stops::place_of_cross;
pub(crate) use strip::strip;
pub(crate) use timeline::Timeline;
pub(crate) use two_searchers::{two_searchers, two_searchers_slide};
