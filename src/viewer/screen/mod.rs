//! Widgets that draw a moment of a search. They borrow their data and only draw.
//!
//! Everything here is safe in an area of any size, down to none.

mod board_row;
mod code;
mod contents;
mod entries;
mod free_rows;
mod layout;
pub(crate) mod legend;
mod panels;
mod plot;
mod source;
mod tables;
mod told;
mod two_searchers;
mod visible_layers;
mod whole;

pub(crate) use board_row::{BoardRow, CaptionedBoard, Sight};
pub(crate) use contents::{Chrome, CodePane, ViewerScreen};
pub(crate) use layout::Boards;
pub(crate) use panels::{Panels, queue};
pub(crate) use two_searchers::{MarksShown, TwoSearchersView};
