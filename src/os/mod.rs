//! All that differs between Unix and Windows: signals, and stopping a program with its children.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod this;

pub(crate) use this::{
    Family, PYTHONS, STOP_SIGNALS, adopt_orphans, guard_terminal, quote, suspend,
};
