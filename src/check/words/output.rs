//! The part of a program's output that is shown, safe to print.

use regex::regex;

use crate::text::printable;

/// How much of a program's output is shown.
const SHOWN_LINES: usize = 12;
const SHOWN_WIDTH: usize = 200;

/// The start of the first few lines of a program's output, safe to print.
pub(super) fn first_lines(text: &str) -> String {
    let start = |line: &str| printable(&line.chars().take(SHOWN_WIDTH).collect::<String>());
    text.trim_end().lines().take(SHOWN_LINES).map(start).collect::<Vec<_>>().join("\n")
}

/// The end of the last few lines of a program's output, safe to print.
pub(super) fn last_lines(text: &str) -> String {
    let end = |line: &str| {
        let skipped = line.chars().count().saturating_sub(SHOWN_WIDTH);
        printable(&line.chars().skip(skipped).collect::<String>())
    };
    let lines = text.trim_end().lines();
    let skipped = lines.clone().count().saturating_sub(SHOWN_LINES);
    lines.skip(skipped).map(end).collect::<Vec<_>>().join("\n")
}

/// What a crash left on stderr. Python names the error last, and the others before a long trace.
pub(crate) fn crash(stderr: &str) -> String {
    let start_of_error = regex!(
        r"(?m)^(?:Exception in thread |panic: |fatal error: |thread '.*' .*panicked|==\d+==ERROR: |.*\.[cm]?js:\d+\r?$)"
    );
    match start_of_error.find(stderr) {
        Some(start) => {
            // What has called LeetCode's function is no business of the student's.
            let lines = stderr[start.start()..].split_inclusive('\n');
            first_lines(
                &lines.take_while(|line| !line.contains("wallbreak_answer")).collect::<String>(),
            )
        }
        None => last_lines(stderr),
    }
}

/// The one line of that which names the error, or else all of it.
pub(super) fn error_in(stderr: &str) -> String {
    let crash = crash(stderr);
    let names_it = regex!(r"^(?:[\w.]*(?:Error|Exception)\b|panic: )");
    crash.lines().find(|line| names_it.is_match(line)).map_or_else(|| crash.clone(), str::to_owned)
}

pub(super) fn indented(text: &str) -> String {
    text.lines().map(|line| format!("\n  | {line}")).collect()
}
