//! Text from outside, made safe to print.

use std::ffi::OsStr;

/// A path or a word of a command line, made [`printable`].
pub(crate) fn shown(name: impl AsRef<OsStr>) -> String {
    printable(&name.as_ref().to_string_lossy())
}

/// Text from outside, made safe for a terminal: no control characters, no direction overrides.
pub(crate) fn printable(text: &str) -> String {
    let unsafe_to_print = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            || matches!(c, '\u{fffe}' | '\u{ffff}')
    };
    text.chars().map(|c| if c == '\t' { ' ' } else { c }).filter(|&c| !unsafe_to_print(c)).collect()
}
