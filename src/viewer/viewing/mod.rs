//! The mode in which a replay is stepped through.

mod state;

pub(crate) use state::{LAST_STEP, Viewer};
