//! Things to hand out: figures for slides, a page for students, and a worksheet.
//!
//! [`figure`] describes a step of a search in the plain shapes of [`drawing`], once for every
//! format. [`paint`] turns those into a file, and [`page`] and [`worksheet`] set them in HTML.

mod command;
mod drawing;
mod figure;
mod html;
mod page;
mod paint;
mod words;
mod worksheet;

pub(crate) use command::{ExportArgs, run_export};

pub(crate) use words::EXPORT;
