//! The mode in which a replay is stepped through.

mod autoplay;
mod by_hand;
mod keys;
mod mouse;
mod present;
mod state;
mod why;

pub(crate) use state::{LAST_STEP, Viewer};
