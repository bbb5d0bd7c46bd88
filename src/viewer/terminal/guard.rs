//! Takes the terminal over, and gives it back as it was, however the program ends.

use std::io;
use std::sync::Once;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};

use crate::os;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);

/// Holds the terminal until it is dropped. A panic or a signal gives it back too.
pub(super) struct Guard(());

impl Guard {
    /// `clean_up` is called before a signal ends the process.
    pub fn take(clean_up: impl Fn() + Clone + Send + 'static) -> io::Result<Self> {
        static HOOKS: Once = Once::new();
        let mut hooked = Ok(());
        HOOKS.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
            hooked = os::guard_terminal(move || {
                restore();
                clean_up();
            });
        });
        hooked?;
        let guard = Self(());
        enter()?;
        Ok(guard)
    }

    /// Takes the mouse, or leaves it to the terminal.
    pub fn hold_mouse(&self, is_held: bool) -> io::Result<()> {
        match HAS_MOUSE.swap(is_held, SeqCst) {
            false if is_held => execute!(io::stdout(), EnableMouseCapture),
            true if !is_held => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// Gives the terminal back to the shell until the job is continued.
    pub fn suspend(&self) -> io::Result<()> {
        restore();
        os::suspend();
        enter()
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

fn enter() -> io::Result<()> {
    // In the background this stops the job, so it comes before anything is written.
    terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, SeqCst);
    HAS_MOUSE.store(true, SeqCst);
    execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, EnableMouseCapture)?;
    // Old Windows consoles do not have it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Each step is tried whatever became of the last: the terminal may be half gone.
fn restore() {
    if IS_TAKEN.swap(false, SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(
            io::stdout(),
            style::SetAttribute(style::Attribute::Reset),
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The program has no panic to offer, so the test runs itself in a terminal and has one there.
    #[test]
    fn a_panic_is_reported_on_a_restored_terminal() {
        const INSIDE: &str = "WALLBREAK_TEST_PANICS";
        if std::env::var_os(INSIDE).is_some() {
            std::mem::forget(Guard::take(|| {}).unwrap());
            panic!("on purpose");
        }
        let pair =
            native_pty_system().openpty(PtySize { rows: 200, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_is_reported", "--nocapture"]);
        command.env(INSIDE, "1");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let (mut bytes, mut parser) = (Vec::new(), vt100::Parser::new(200, 80, 0));
        let _ = pair.master.try_clone_reader().unwrap().read_to_end(&mut bytes);
        parser.process(&bytes);
        let screen = parser.screen();
        assert!(!child.wait().unwrap().success() && screen.contents().contains("on purpose"));
        assert!(!(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste()));
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}
