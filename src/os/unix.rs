//! Linux and macOS.

use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{
    Pid, Resource, Rlimit, Signal, getrlimit, kill_current_process_group, kill_process_group,
    setrlimit,
};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// The signals that ask a program to end.
pub(crate) const STOP_SIGNALS: &[i32] = &[SIGINT, SIGTERM, SIGHUP, SIGQUIT];

/// The names that Python goes by, the likeliest first.
pub(crate) const PYTHONS: &[&str] = &["python3", "py", "python", "pypy3"];

/// How C and C++ are linked, where that works. A static program starts in a third of the time.
/// macOS has none, and gives a big stack only to a program that asks for it.
pub(crate) const LINK_FLAGS: &[&str] =
    if cfg!(target_os = "macos") { &["-Wl,-stack_size,0x20000000"] } else { &["-static"] };

/// Lets Node use as much stack as it does on the judge.
pub(crate) const NODE_STACK: &str = "--stack-size=65536";

/// A command is looked for on the PATH, and only then in the current folder.
pub(crate) const LOOKS_HERE_FIRST: bool = false;

/// A terminal brackets a paste.
pub(crate) const PASTES_AS_KEYS: bool = false;

/// Never any text: here it is the terminal that pastes.
pub(crate) fn clipboard() -> Option<String> {
    None
}

/// Never: a terminal stays when its program ends.
pub(crate) fn has_own_window() -> bool {
    false
}

/// Whether a file is one that a compiler has made. On some disks every file may be run, so the
/// name must fit too.
pub(crate) fn is_built_program(file: &Path) -> bool {
    let has_the_name = file.extension().is_none_or(|end| end == "out" || end == "exe");
    has_the_name && which::which(Path::new(".").join(file)).is_ok()
}

/// How a program ended, with the name of any signal.
pub(crate) fn describe(status: ExitStatus) -> String {
    status.to_string()
}

/// Never: only Windows has them.
pub(crate) fn is_store_alias(_program: &Path) -> bool {
    false
}

/// Never a compiler: only Windows has Microsoft's.
pub(crate) fn msvc() -> Option<Command> {
    None
}

/// Lets the programs that are started from now on have this much stack, or as much as they may.
pub(crate) fn allow_stack(bytes: u64) {
    let maximum = getrlimit(Resource::Stack).maximum;
    let current = Some(maximum.map_or(bytes, |maximum| maximum.min(bytes)));
    let _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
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

/// Makes this process the parent of any descendant whose own parent ends, where that is possible.
pub(crate) fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

/// A word as the shell must be given it.
pub(crate) fn quote(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.to_owned(), String::from)
}

/// A program and all that it starts. Dropping it kills them.
pub(crate) struct Family {
    pub child: Child,
}

impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        Ok(Self { child: command.process_group(0).spawn()? })
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        let group = Pid::from_child(&self.child);
        let _ = kill_process_group(group, Signal::KILL);
        let _ = self.child.kill();
        let _ = self.child.wait();
        // Those that were adopted must be waited for too.
        while let Ok(Some(_)) =
            rustix::process::waitpgid(group, rustix::process::WaitOptions::empty())
        {}
    }
}
