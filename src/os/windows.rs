//! Windows.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command};

use signal_hook::consts::{SIGBREAK, SIGINT, SIGTERM};
use win32job::{ExtendedLimitInfo, Job};

/// The signals that ask a program to end.
pub(crate) const STOP_SIGNALS: &[i32] = &[SIGINT, SIGTERM, SIGBREAK];

/// The names that Python goes by, the likeliest first. `python3` may only open the Store.
pub(crate) const PYTHONS: &[&str] = &["py", "python", "python3", "pypy3"];

/// How C and C++ are linked, where that works: with no need for a library, and with a big stack.
pub(crate) const LINK_FLAGS: &[&str] = &["-static", "-Wl,--stack,536870912"];

/// Nothing to do: a program's stack is settled when it is linked.
pub(crate) fn allow_stack(_bytes: u64) {}

/// Nothing to do: Ctrl-C arrives as a key, and closing the console ends its programs.
pub(crate) fn guard_terminal(_restore: impl Fn() + Clone + Send + 'static) -> io::Result<()> {
    Ok(())
}

/// Nothing to do: Windows has no job control.
pub(crate) fn suspend() {}

/// Nothing to do: no process can leave its job.
pub(crate) fn adopt_orphans() {}

/// A word as PowerShell and cmd must be given it.
pub(crate) fn quote(word: &str) -> String {
    let is_plain = word.chars().all(|c| c.is_alphanumeric() || r"\/:._-".contains(c));
    if is_plain { word.to_owned() } else { format!("\"{word}\"") }
}

/// A program and all that it starts. Dropping it kills them.
pub(crate) struct Family {
    pub child: Child,
    _job: Job,
}

impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let child = command.spawn()?;
        // This fails only if the program has ended already.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok(Self { child, _job: job })
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
