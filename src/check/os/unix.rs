//! Linux and macOS.

use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};

use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process_group, setrlimit};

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
