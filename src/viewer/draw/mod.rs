//! The theme, and small helpers for drawing.

mod canvas;
pub(crate) mod glyphs;
pub(crate) mod pages;
pub(crate) mod popup;
pub(crate) mod strips;
mod theme;

#[cfg(test)]
pub(crate) use canvas::dump;
pub(crate) use canvas::{
    Appearance, bracket, centred, column, digits, middle, put, put_all, set, take_bottom, take_top,
};
pub(crate) use glyphs::Arms;
pub(crate) use strips::{Footer, KeyHint, timeline_step};
pub(crate) use theme::Theme;
