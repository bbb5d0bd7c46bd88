//! Paints a drawing as an SVG, a PNG or a GIF.

mod fonts;
mod gif;
mod raster;
pub(crate) mod svg;

pub(crate) use fonts::Fonts;
pub(crate) use gif::{Still, gif};
pub(crate) use raster::Painter;
pub(crate) use svg::{Scheme, both_colours, svg_file};
