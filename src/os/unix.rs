//! Linux and macOS.

use std::io;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// The signals that ask a program to end.
pub(crate) const STOP_SIGNALS: &[i32] = &[SIGINT, SIGTERM, SIGHUP, SIGQUIT];

/// A terminal brackets a paste.
pub(crate) const PASTES_AS_KEYS: bool = false;

/// A terminal tells where its cursor is among the keys, and may never do so.
pub(crate) const ANSWERS_AS_INPUT: bool = true;

/// Whether the terminal has sent anything that is not yet read. Stdin may be a pipe, so this asks
/// through stdout.
pub(crate) fn has_unread_input() -> bool {
    rustix::io::ioctl_fionread(io::stdout()).is_ok_and(|bytes| bytes > 0)
}

/// Never any text: here it is the terminal that pastes.
pub(crate) fn clipboard() -> Option<String> {
    None
}

/// Never: a terminal stays when its program ends.
pub(crate) fn has_own_window() -> bool {
    false
}

/// Calls `restore` and ends the process when a signal says so, or when the terminal goes away.
pub(crate) fn guard_terminal(restore: impl Fn() + Clone + Send + 'static) -> io::Result<()> {
    let on_signal = restore.clone();
    let mut signals = Signals::new(STOP_SIGNALS)?;
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            end(signal, &on_signal);
        }
    })?;
    thread::Builder::new().spawn(move || {
        // A terminal can vanish without a SIGHUP. Asking for no events waits for just that.
        let stdout = io::stdout();
        let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            end(SIGHUP, &restore);
        }
    })?;
    Ok(())
}

fn end(signal: i32, restore: &dyn Fn()) {
    // If the terminal takes no output, restoring blocks. End all the same.
    let _ = thread::Builder::new().spawn(move || {
        thread::sleep(Duration::from_secs(1));
        emulate_default_handler(signal)
    });
    // Holding the lock to the end keeps a frame from being drawn on the restored screen.
    let _lock = io::stdout().lock();
    restore();
    let _ = emulate_default_handler(signal);
}

/// Stops this job as Ctrl-Z does, and returns when it is continued.
pub(crate) fn suspend() {
    let _ = kill_current_process_group(Signal::TSTP);
}

/// Whether the terminal takes colours as escape sequences.
pub(crate) fn supports_ansi() -> bool {
    std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}
