//! Finds one's way among the brackets of some code that has no comments or strings.

use std::ops::Range;

use regex::Regex;

/// What stands between the bracket at a place and the one that closes it.
pub(super) fn inside(code: &str, open: usize) -> Option<Range<usize>> {
    let mut depth = 0_usize;
    for (at, byte) in code.bytes().enumerate().skip(open) {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' if depth == 1 => return Some(open + 1..at),
            b')' | b']' | b'}' => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}

/// The pieces of a range between those of its separators that are in no bracket.
pub(super) fn split(code: &str, range: Range<usize>, separator: &Regex) -> Vec<Range<usize>> {
    let (mut pieces, mut start) = (Vec::new(), range.start);
    for found in separator.find_iter(&code[range.clone()]) {
        let before = &code[start..range.start + found.start()];
        if before.matches(['(', '[', '{']).count() == before.matches([')', ']', '}']).count() {
            pieces.push(start..range.start + found.start());
            start = range.start + found.end();
        }
    }
    pieces.push(start..range.end);
    pieces
}
