//! What `export` says of its work, and the words that only a figure has.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::maze::Entry;
use crate::story::Replay;
use crate::story::words::note;
use crate::text::{MAZES, Phrase, Voice, shown};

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

/// The maze's title, or else the name of its file, or else that of its problem.
pub(crate) fn title(voice: Voice, entry: &Entry) -> String {
    let file = entry.path.as_deref().and_then(Path::file_stem);
    // macOS spells the name of a file with its Korean letters taken apart.
    let name = file.map(|stem| shown(stem).nfc().collect());

    voice
        .field(&entry.case, "title")
        .or(name)
        .unwrap_or_else(|| entry.case.maze.problem().title(voice))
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

pub(crate) fn mazes(voice: Voice, count: usize) -> String {
    let mazes = voice.count(count, MAZES);
    say!(voice, "{mazes}", "미로 {mazes}")
}

pub(crate) fn sheets(voice: Voice, count: usize) -> String {
    let sheets = voice.count(count, Phrase("sheet", "장"));
    say!(voice, "{sheets} and the key", "학습지 {sheets}과 정답지")
}

pub(crate) fn unknown_format(voice: Voice, name: &str) -> String {
    say!(
        voice,
        "{name}: the name must end in .svg, .png, .gif or .html.",
        "{name}: 파일 이름은 .svg, .png, .gif, .html 중 하나로 끝나야 합니다."
    )
}

pub(crate) fn worksheet_is_html(voice: Voice, name: &str) -> String {
    say!(
        voice,
        "{name}: a worksheet is printed from a browser, so the name must end in .html.",
        "{name}: 학습지는 브라우저에서 인쇄하므로 파일 이름이 .html로 끝나야 합니다."
    )
}

pub(crate) fn only_for_pictures(voice: Voice, flag: &str) -> String {
    say!(
        voice,
        "{flag} is for pictures. A page shows one step at a time, and follows the reader's screen.",
        "{flag} 옵션은 그림에만 쓸 수 있습니다. 웹 페이지는 한 단계씩 보여 주고, 크기와 밝기는 보는 사람의 화면에 맞춥니다."
    )
}

pub(crate) const PAGE_HAS_WHY: Phrase = Phrase(
    "--why is for pictures. A page always has the two searchers, right after the failure; add #step=why to its address to open it there.",
    "--why 옵션은 그림에만 쓸 수 있습니다. 웹 페이지에는 틀리는 순간 바로 다음에 두 탐색자가 항상 나오며, 주소 끝에 #step=why를 붙이면 그 화면부터 열립니다.",
);

pub(crate) const WHY_IS_ONE_PICTURE: Phrase = Phrase(
    "--why makes one picture, so --frames goes with it only in a .gif, where the routes are walked.",
    "--why 옵션은 그림 한 장을 만듭니다. --frames 옵션은 경로를 한 칸씩 따라가는 .gif에서만 함께 쓸 수 있습니다.",
);

/// Why `--why` has nothing to draw, and what to do then.
pub(crate) fn no_two_searchers(voice: Voice, name: &str, replay: &Replay) -> String {
    let who = replay.narrator.subject(voice);
    if replay.failure.is_none() {
        return say!(
            voice,
            "{name}: {who} does not fail on this maze, so --why has no two searchers to show. `wallbreak compare` lists the strategies that fail on it.",
            "{name}: {who}은 이 미로에서 틀리지 않으므로 --why로 보여 줄 두 탐색자가 없습니다. 틀리는 방식은 `wallbreak compare` 명령으로 볼 수 있습니다."
        );
    }
    say!(
        voice,
        "{name}: {who} fails here, but no mark is to blame, so there are no two searchers to show. Without --why, the figure shows its failure.",
        "{name}: {who}은 틀리지만 방문 처리 때문은 아니어서 보여 줄 두 탐색자가 없습니다. --why 옵션을 빼면 틀리는 순간을 그립니다."
    )
}

pub(crate) fn one_maze_only(voice: Voice, count: usize) -> String {
    say!(
        voice,
        "a picture shows one maze, and {count} are given. Name one, or write a page that ends in .html.",
        "그림 하나에는 미로 하나만 담을 수 있는데 {count}개가 주어졌습니다. 하나만 지정하거나 .html로 저장하세요."
    )
}

pub(crate) fn too_big_for_hand(voice: Voice, entry: &Entry, most_side: usize) -> String {
    let (name, rows, cols) = (&entry.name, entry.case.maze.rows(), entry.case.maze.cols());
    say!(
        voice,
        "{name}: the cells of a {rows}x{cols} maze would be too small to write in. Any maze up to {most_side}x{most_side} fits on a sheet.",
        "{name}: {rows}x{cols} 미로는 칸이 너무 작아져 손으로 쓸 수 없습니다. {most_side}x{most_side} 이하의 미로는 모두 한 장에 들어갑니다."
    )
}

pub(crate) fn nothing_to_find(voice: Voice, name: &str) -> String {
    say!(
        voice,
        "{name}: one array is right on this maze, so its sheet has no wrong move to find. `wallbreak generate --defeat single` makes one that has.",
        "{name}: 이 미로에서는 2차원 배열도 정답을 내므로 학습지에 잘못 막힌 이동이 없습니다. 틀리는 미로는 `wallbreak generate --defeat single` 명령으로 만들 수 있습니다."
    )
}

pub(crate) fn not_in_search(voice: Voice, distance: u32, all: &RangeInclusive<u32>) -> String {
    let (first, last) = (all.start(), all.end());
    say!(
        voice,
        "--at {distance}: this search starts at {first} and ends at {last}.",
        "--at {distance}: 이 탐색은 {first}에서 시작해 {last}에서 끝납니다."
    )
}
