//! Things to hand out: figures for slides, a page for students, and a worksheet.
//!
//! [`figure`] describes a step of a search in the plain shapes of [`drawing`], once for every
//! format. [`paint`] turns those into a file, and [`page`] and [`worksheet`] set them in HTML.

mod drawing;
mod figure;
mod paint;

pub(crate) use drawing::{Drawing, Paper};
pub(crate) use figure::{Series, slide, strip};
pub(crate) use paint::svg::file as svg;
pub(crate) use paint::{Fonts, Painter, Still, gif};
