//! The notes of a maze's file, in the reader's language.

use std::collections::BTreeSet;

use crate::maze::Case;
use crate::search::Strategy;
use crate::story::cursor::Show;
use crate::story::replay::Replay;
use crate::story::scene::Scene;
use crate::text::{Lang, Phrase, Voice};

pub(crate) const NOTE: Phrase = Phrase("Note:", "메모:");
pub(crate) const MORE: Phrase = Phrase("more", "계속");
pub(crate) const ABOUT: Phrase = Phrase("note", "메모");
pub(crate) const OTHER_SETUP: Phrase =
    Phrase("Note, written for the file's own K and strategy:", "메모(파일에 적힌 K와 방식 기준):");
pub(crate) const NOTHING_MORE: Phrase =
    Phrase("There is nothing more to read here.", "더 읽을 내용이 없습니다.");

/// Whether they are about this search. They are written for the file's own K and strategy.
pub(crate) fn apply(case: &Case, replay: &Replay) -> bool {
    replay.maze.numbers() == case.maze.numbers() && replay.rival.is(Strategy::suggested_by(case))
}

/// The note on the whole maze.
pub(crate) fn on_maze(voice: Voice, case: &Case) -> Option<String> {
    joined(voice, case, None)
}

/// The notes at a scene's distance. The last step also takes those that are written for a later one.
pub(crate) fn on_step(voice: Voice, case: &Case, scene: &Scene) -> Option<String> {
    let last = scene.replay.last_step(Show::Both);
    let is_here = |distance| scene.replay.maze.moves_at(distance).min(last) == scene.cursor.step;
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
pub(crate) fn joined(voice: Voice, case: &Case, distance: Option<u32>) -> Option<String> {
    let in_language = |is_korean: bool| {
        let notes =
            case.notes().filter(|note| note.distance == distance && note.is_korean == is_korean);
        let lines: Vec<&str> = notes.map(|note| note.text).collect();
        (!lines.is_empty()).then(|| lines.join(" "))
    };
    let is_korean = voice.lang == Lang::Korean;
    in_language(is_korean).or_else(|| in_language(!is_korean))
}
