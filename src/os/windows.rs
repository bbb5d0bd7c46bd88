//! Windows.

use std::io::{self, IsTerminal};

use signal_hook::consts::{SIGBREAK, SIGINT, SIGTERM};

/// The signals that ask a program to end.
pub(crate) const STOP_SIGNALS: &[i32] = &[SIGINT, SIGTERM, SIGBREAK];

/// A console hands a paste to its program key by key.
pub(crate) const PASTES_AS_KEYS: bool = true;

/// A console tells where its cursor is at once, through a call.
pub(crate) const ANSWERS_AS_INPUT: bool = false;

/// Never: no answer has to be waited for.
pub(crate) fn has_unread_input() -> bool {
    false
}

/// The text on the clipboard. In raw mode the classic console leaves Ctrl-V to its program.
pub(crate) fn clipboard() -> Option<String> {
    clipboard_win::get_clipboard_string().ok()
}

/// Whether the console was opened for this program, as by a double click, and so will close with
/// it. Ask before anything is written: in a shell, a prompt has moved the cursor from its corner.
pub(crate) fn has_own_window() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && crossterm::cursor::position().is_ok_and(|position| position == (0, 0))
}

/// Nothing to do: Ctrl-C arrives as a key, and closing the console ends its programs.
pub(crate) fn guard_terminal(_restore: impl Fn() + Clone + Send + 'static) -> io::Result<()> {
    Ok(())
}

/// Nothing to do: Windows has no job control.
pub(crate) fn suspend() {}

/// Whether the console takes colours as escape sequences. Asking turns them on.
pub(crate) fn supports_ansi() -> bool {
    crossterm::ansi_support::supports_ansi()
}
