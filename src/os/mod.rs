//! What differs between Unix and Windows in the terminal: signals, pasting and job control.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod this;

pub(crate) use this::{
    PASTES_AS_KEYS, STOP_SIGNALS, clipboard, guard_terminal, has_own_window, supports_ansi, suspend,
};
