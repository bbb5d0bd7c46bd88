//! `export`.

mod addresses;
mod browser;
mod figures;
mod pages;
mod phones;
mod why;
mod worksheets;
