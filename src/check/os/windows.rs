//! Windows.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};

use win32job::{ExtendedLimitInfo, Job};

/// The names that Python goes by, the likeliest first.
pub(crate) const PYTHONS: &[&str] = &["py", "python", "python3", "pypy3"];

/// How C and C++ are linked, where that works: with no need for a library, and with a big stack.
pub(crate) const LINK_FLAGS: &[&str] = &["-static", "-Wl,--stack,536870912"];

/// Lets Node use nearly all of the 8 MB of stack that it is linked with. It fails if told of more.
pub(crate) const NODE_STACK: &str = "--stack-size=7800";

/// As in cmd, a command is looked for in the current folder, and only then on the PATH.
pub(crate) const LOOKS_HERE_FIRST: bool = true;

/// Whether a file is one that a compiler has made.
pub(crate) fn is_built_program(file: &Path) -> bool {
    file.extension().is_some_and(|end| end.eq_ignore_ascii_case("exe")) && file.is_file()
}

/// How a program ended, with the name of any usual crash.
pub(crate) fn describe(status: ExitStatus) -> String {
    let name = match status.code().map(i32::cast_unsigned) {
        Some(0xc000_0005) => "STATUS_ACCESS_VIOLATION",
        Some(0xc000_0094) => "STATUS_INTEGER_DIVIDE_BY_ZERO",
        Some(0xc000_00fd) => "STATUS_STACK_OVERFLOW",
        Some(0xc000_0135) => "STATUS_DLL_NOT_FOUND",
        Some(0xc000_0374) => "STATUS_HEAP_CORRUPTION",
        _ => return status.to_string(),
    };
    format!("{status}, {name}")
}

/// Whether a program is one of the Store's aliases, which may do nothing but point to the Store.
pub(crate) fn is_store_alias(program: &Path) -> bool {
    let folder = program.parent().and_then(Path::file_name);
    folder.is_some_and(|name| name.eq_ignore_ascii_case("WindowsApps"))
}

/// Microsoft's compiler: the one of a developer prompt, or else Visual Studio's with its settings.
pub(crate) fn msvc() -> Option<Command> {
    let on_path = which::which("cl").ok().map(Command::new);
    on_path.or_else(|| find_msvc_tools::find(std::env::consts::ARCH, "cl.exe"))
}

/// Nothing to do: a program's stack is settled when it is linked.
pub(crate) fn allow_stack(_bytes: u64) {}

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
