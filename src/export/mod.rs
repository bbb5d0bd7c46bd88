//! Things to hand out: figures for slides, a page for students, and a worksheet.
//!
//! [`figure`] describes a step of a search in the plain shapes of [`drawing`], once for every
//! format. [`paint`] turns those into a file, and [`page`] and [`worksheet`] set them in HTML.

mod drawing;
mod figure;
mod html;
mod page;
mod paint;
mod worksheet;

pub(crate) use drawing::{Drawing, Paper};
pub(crate) use figure::{Series, slide, strip};
pub(crate) use page::Playlist;
pub(crate) use paint::{Fonts, Painter, Still, gif, svg_file};
pub(crate) use worksheet::Worksheet;
