//! What `export` says of its work, and the words that only a figure has.

use std::collections::BTreeSet;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::{Phrase, Voice, note, puzzle};
use crate::maze::{Entry, printable};

pub(crate) const CHANGE_OF_STATE: Phrase = Phrase("change of state", "상태가 바뀜");
/// A font that has these letters can write Korean.
pub(crate) const KOREAN_LETTERS: &str = "거리벽칸탐색";

pub(crate) const NO_KOREAN_FONT: Phrase = Phrase(
    "no font with Korean letters is installed, so the picture is in English. Install one, such as Noto Sans KR or Nanum Gothic, or write an .svg, which needs none.",
    "한글 글꼴이 설치되어 있지 않아 그림을 영어로 만들었습니다. Noto Sans KR이나 나눔고딕 같은 글꼴을 설치하거나, 글꼴이 필요 없는 .svg로 저장하세요.",
);

pub(crate) fn left_out(voice: Voice, name: &str) -> String {
    say!(
        voice,
        "{name}: no installed font has the letters of its name, title or notes, so the picture goes without those. An .svg keeps them.",
        "{name}: 이름, 제목, 메모 중 설치된 글꼴에 없는 글자가 든 것은 그림에서 뺐습니다. .svg로 저장하면 그대로 들어갑니다."
    )
}

/// The maze's title, or else the name of its file, or else that of its puzzle.
pub(crate) fn title(voice: Voice, entry: &Entry) -> String {
    let file = entry.path.as_deref().and_then(Path::file_stem);
    // macOS spells the name of a file with its Korean letters taken apart.
    let name = file.map(|stem| printable(&stem.to_string_lossy()).nfc().collect());
    let puzzle = voice.say(puzzle::of(&entry.case.maze).name);
    voice.field(&entry.case, "title").or(name).unwrap_or_else(|| puzzle.to_owned())
}

/// All that a figure may quote from a maze's file.
pub(crate) fn own_words(voice: Voice, entry: &Entry) -> String {
    let distances: BTreeSet<_> = entry.case.notes().map(|note| note.distance).collect();
    let notes = distances.into_iter().filter_map(|at| note::joined(voice, &entry.case, at));
    notes.chain([title(voice, entry)]).collect()
}

pub(crate) fn frames(voice: Voice, shown: usize, all: usize) -> String {
    let frames = voice.count(shown, Phrase("frame", "장"));
    let steps = voice.count(all, Phrase("step", "단계"));
    say!(voice, "{frames} from {steps}", "{steps} 중 {frames}")
}
