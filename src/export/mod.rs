//! Paints the viewer's screen as an SVG or a GIF, with no other program and no installed font.

mod gif;
mod paint;
mod picture;
mod svg;

pub(crate) use gif::gif;
pub(crate) use picture::Pictures;
pub(crate) use svg::svg;
