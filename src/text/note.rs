//! The notes of a maze's file, in the reader's language.

use std::collections::BTreeSet;

use super::{Lang, Phrase, Voice};
use crate::maze::Case;

pub(crate) const NOTE: Phrase = Phrase("Note:", "메모:");
pub(crate) const MORE: Phrase = Phrase("more", "계속");
pub(crate) const ABOUT: Phrase = Phrase("note", "메모");
pub(crate) const OTHER_SETUP: Phrase =
    Phrase("Note, written for the file's own K and strategy:", "메모(파일에 적힌 K와 방식 기준):");
pub(crate) const NOTHING_MORE: Phrase =
    Phrase("There is nothing more to read here.", "더 읽을 내용이 없습니다.");

/// The note on the whole maze.
pub(crate) fn on_maze(voice: Voice, case: &Case) -> Option<String> {
    joined(voice, case, None)
}

/// The notes at the distances that `is_here` accepts, nearest first.
pub(crate) fn on_step(voice: Voice, case: &Case, is_here: impl Fn(u32) -> bool) -> Option<String> {
    let distances: BTreeSet<u32> = case
        .notes()
        .filter_map(|note| note.distance)
        .filter(|&distance| is_here(distance))
        .collect();
    let notes: Vec<String> =
        distances.into_iter().filter_map(|distance| joined(voice, case, Some(distance))).collect();
    (!notes.is_empty()).then(|| notes.join(" "))
}

/// All lines of one note, in this language or else in the other.
fn joined(voice: Voice, case: &Case, distance: Option<u32>) -> Option<String> {
    let in_language = |is_korean: bool| {
        let notes =
            case.notes().filter(|note| note.distance == distance && note.is_korean == is_korean);
        let lines: Vec<&str> = notes.map(|note| note.text).collect();
        (!lines.is_empty()).then(|| lines.join(" "))
    };
    let is_korean = voice.lang == Lang::Korean;
    in_language(is_korean).or_else(|| in_language(!is_korean))
}
