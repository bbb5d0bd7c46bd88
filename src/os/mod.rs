//! All that differs between Unix and Windows: signals, stacks, and stopping a program with its children.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod this;

pub(crate) use this::{
    Family, LINK_FLAGS, PYTHONS, STOP_SIGNALS, adopt_orphans, allow_stack, guard_terminal, quote,
    suspend,
};
