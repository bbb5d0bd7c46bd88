//! The mode in which a replay is stepped through.

mod autoplay;
mod keys;
mod mouse;
mod present;
mod state;
mod why;

pub(crate) use state::{LAST_STEP, Viewer};
