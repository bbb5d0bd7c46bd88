//! The theme, and widgets that draw a moment of a search. They borrow their data and only draw.
//!
//! Everything here is safe in an area of any size, down to none.

mod board;
mod canvas;
mod code;
mod editor;
mod entries;
mod exhibit;
mod gallery;
mod glyphs;
mod layout;
mod legend;
pub(crate) mod lesson;
mod pages;
mod panels;
pub(crate) mod plain;
mod plot;
pub(crate) mod popup;
pub(crate) mod screen;
mod shelf;
mod source;
mod story;
mod strips;
mod tables;
mod theme;

pub(crate) use board::{Camera, Scale};
#[cfg(test)]
pub(crate) use canvas::dump;
pub(crate) use canvas::{Appearance, wrap};
pub(crate) use editor::Screen;
pub(crate) use glyphs::Stroke;
pub(crate) use layout::Boards;
pub(crate) use legend::Sign;
pub(crate) use lesson::PATHS;
pub(crate) use plain::Window;
pub(crate) use screen::{Chrome, KeyNames};
pub(crate) use strips::{Footer, Hint, timeline_step};
pub(crate) use theme::Theme;
