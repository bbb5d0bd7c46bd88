//! Stage 1: bytes become text.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8, UTF-16, CP949 or Windows-1252. Digits are the same in all but UTF-16, so a
/// wrong guess can spoil a title but never a maze.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    if let Some(encoding) = marked.or_else(|| unmarked_utf16(bytes)) {
        return encoding.decode(bytes).0;
    }
    decode_unmarked(bytes)
}

/// The same for a program's output, in which a byte order mark or a zero is a character.
pub(crate) fn decode_unmarked(bytes: &[u8]) -> Cow<'_, str> {
    // What `encoding_rs` calls EUC-KR is CP949.
    [UTF_8, EUC_KR]
        .into_iter()
        .find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// UTF-16 without a byte order mark gives itself away: every other byte of a digit is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(512);
    let mostly_zero = |side: usize| {
        pairs().filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count() * 3 > pairs().count()
    };
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find_map(|(side, encoding)| mostly_zero(side).then_some(encoding))
}
