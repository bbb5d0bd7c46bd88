//! Tells a program that could not start from one that failed on its maze.
//!
//! An interpreter finds a syntax error or a missing import only when it runs, and then ends as it
//! does after any crash. Only its words tell the two apart.

use regex::regex;

use crate::check::error::JudgeError;

/// Fails if a crash with this status, and this on stderr, says nothing about its maze.
pub(crate) fn check_crash(status: &str, stderr: &str) -> Result<(), JudgeError> {
    if let Some(name) = missing_import(stderr) {
        Err(JudgeError::MissingImport { name: name.to_owned(), said: stderr.to_owned() })
    } else if is_syntax_error(stderr) {
        Err(JudgeError::CompileError(stderr.to_owned()))
    } else if is_launch_error(stderr) {
        Err(JudgeError::DoesNotStart(stderr.to_owned()))
    } else if is_not_installed(status) || status.contains("STATUS_DLL_NOT_FOUND") {
        Err(JudgeError::DoesNotStart(format!("{stderr}\n{status}")))
    } else {
        Ok(())
    }
}

/// How the Store's stand-in for Python ends, and cmd after an unknown command. Their words depend
/// on the language of Windows.
pub(super) fn is_not_installed(status: &str) -> bool {
    status.ends_with(": 9009")
}

/// A module that is not installed, or a well-known name of the library that was not imported.
fn missing_import(stderr: &str) -> Option<&str> {
    let module = regex!(
        r"(?:No module named|cannot import name|Cannot find (?:module|package)) '([^'/\\]+)'"
    );
    let python = regex!(
        r"NameError: (?:global )?name '(collections|copy|Counter|deepcopy|defaultdict|deque|heappop|heappush|heapq|io|itertools|List|math|os|PriorityQueue|Queue|stdin|sys|threading)' is not defined"
    );
    let node = regex!(r"ReferenceError: (fs|path|readline|_|\w*Queue|Deque) is not defined");
    let found = [module, python, node].into_iter().find_map(|error| error.captures(stderr))?;
    Some(found.get(1)?.as_str())
}

/// One in the program's own file. `eval` and `JSON.parse` raise the same on a bad input.
fn is_syntax_error(stderr: &str) -> bool {
    let is_in_a_file = regex!(r#"File "[^<"][^"]*", line \d+\n(?: +.*\n)*(?:Syntax|Indentation|Tab)Error|\.[cm]?js:\d+\n(?:.*\n){1,4}SyntaxError"#).is_match(&stderr.replace('\r', ""));
    is_in_a_file && !stderr.contains("JSON")
}

/// What a shell, a version manager or an interpreter says when there is nothing to run, or
/// the file is written for another dialect.
fn is_launch_error(stderr: &str) -> bool {
    regex!(r"command not found|: not found\s*$|can't open file|\(LoadError\)|Cannot find module|error while loading shared libraries|Could not find or load main class|Main method (?:not found|is not static)|no main manifest|Unable to access jarfile|UnsupportedClassVersionError|name '(?:raw_input|xrange)' is not defined|require is not defined").is_match(stderr)
}
