//! What is written on figures, pages and worksheets, and what `export` says.

pub(crate) mod by_hand;
pub(crate) mod export;
mod help;
pub(crate) mod page;
pub(crate) mod worksheet;

pub(crate) use help::EXPORT;
