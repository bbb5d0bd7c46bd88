//! What differs between Unix and Windows in the terminal: signals, answers, pasting and job control.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod this;

pub(crate) use this::{
    ANSWERS_AS_INPUT, PASTES_AS_KEYS, STOP_SIGNALS, clipboard, guard_terminal, has_own_window,
    has_unread_input, supports_ansi, suspend,
};
