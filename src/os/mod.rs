//! All that differs between Unix and Windows: signals, stacks, the console, finding a program, and
//! stopping one with its children.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod this;

pub(crate) use this::{
    Family, LINK_FLAGS, LOOKS_HERE_FIRST, NODE_STACK, PASTES_AS_KEYS, PYTHONS, STOP_SIGNALS,
    adopt_orphans, allow_stack, clipboard, describe, guard_terminal, has_own_window,
    is_built_program, is_store_alias, msvc, quote, suspend,
};
