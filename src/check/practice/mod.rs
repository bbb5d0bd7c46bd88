//! `wallbreak practice`: a problem's statement beside the verdict on a file, checked at each save.
//!
//! The [`mode`] looks out for [`saves`], and starts an [`attempt`] on another thread for each. That
//! comes to some [`feedback`], which the [`screen`] shows a hint at a time. Nothing is stored.

mod attempt;
mod command;
mod feedback;
mod mode;
mod pane;
mod result;
mod saves;
mod screen;

pub(crate) use command::{PracticeArgs, run_practice};
