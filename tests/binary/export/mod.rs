//! `export`.

mod browser;
mod figures;
mod pages;
