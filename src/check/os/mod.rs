//! What differs between Unix and Windows in running a program: finding it, its stack, and stopping
//! it with its children.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod this;

pub(crate) use this::{
    Family, LINK_FLAGS, LOOKS_HERE_FIRST, NODE_STACK, PYTHONS, adopt_orphans, allow_stack,
    describe, is_built_program, is_store_alias, msvc, quote,
};
