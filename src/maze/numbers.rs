//! Counts and sizes, as people type them.

use crate::rules::MAX_SIDE;

/// Reads a whole number such as K. One too big to hold is as good as the biggest.
pub(crate) fn parse_count(text: &str) -> Option<u32> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u32::MAX))
}

/// Reads a size such as `6x8`, if it is within the limits.
pub(crate) fn parse_size(text: &str) -> Option<(usize, usize)> {
    let (rows, cols) =
        text.split_once(['x', 'X', '×', '*', ',']).or_else(|| text.split_once(' '))?;
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    side(rows).zip(side(cols))
}
