//! What any command may have to say.

use std::io;

use crate::text::io_error;

use crate::text::{Phrase, Voice};

pub(crate) const ERROR: Phrase = Phrase("error", "오류");
pub(crate) const WARNING: Phrase = Phrase("warning", "주의");
pub(crate) const NOTE: Phrase = Phrase("note", "참고");
pub(crate) const WROTE: Phrase = Phrase("wrote", "저장");
pub(crate) const NO_MAZE: Phrase = Phrase(
    "name a maze, or pipe one in. A file will do, or a name from `wallbreak list` such as `classic`.",
    "미로를 지정하거나 파이프로 넣어 주세요. 파일이나, `classic`처럼 `wallbreak list`에 나오는 이름을 쓰면 됩니다.",
);

pub(crate) fn bad_order(voice: Voice) -> String {
    say!(
        voice,
        "Give each of U, D, L and R once, as in RLDU.",
        "RLDU처럼 U, D, L, R을 한 번씩 쓰세요."
    )
}

pub(crate) fn bad_k(voice: Voice) -> String {
    say!(voice, "Give a whole number, 0 or more.", "0 이상의 정수를 쓰세요.")
}

pub(crate) fn bad_seconds(voice: Voice) -> String {
    say!(voice, "Give a number of seconds, as in 2 or 0.5.", "2나 0.5처럼 초 단위로 쓰세요.")
}

pub(crate) fn needs_k(voice: Voice, breaks: u32) -> String {
    say!(
        voice,
        "this maze has K = {breaks}, and problem 2206 has no K in its input. Add --problem 14442.",
        "K = {breaks}인 미로인데 2206번의 입력에는 K가 없습니다. --problem 14442 옵션을 붙이세요."
    )
}

pub(crate) fn cannot_write(voice: Voice, name: &str, error: &io::Error) -> String {
    let why = io_error(voice, error);
    say!(voice, "{name}: cannot be written: {why}", "{name}: 쓸 수 없습니다: {why}")
}

pub(crate) fn exists(voice: Voice, name: &str) -> String {
    say!(
        voice,
        "{name}: this file exists. Add --force to replace it.",
        "{name}: 이미 있는 파일입니다. 덮어쓰려면 --force 옵션을 붙이세요."
    )
}

pub(crate) fn bad_number(voice: Voice, least: u64, most: u64) -> String {
    say!(
        voice,
        "Give a whole number from {least} to {most}.",
        "{least}부터 {most}까지의 정수를 쓰세요."
    )
}
