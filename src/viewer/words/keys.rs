//! What each key does, in words. The keys themselves are in the keymap.

use crate::text::Phrase;

/// How a key is described in the help, and in the footer. It may be missing from either.
#[derive(Clone, Copy)]
pub(crate) struct Meaning {
    pub help: Option<Phrase>,
    pub footer: Option<Phrase>,
}

const fn help(english: &'static str, korean: &'static str) -> Meaning {
    Meaning { help: Some(Phrase(english, korean)), footer: None }
}

const fn brief(english: &'static str, korean: &'static str) -> Meaning {
    help(english, korean).footer(english, korean)
}

impl Meaning {
    const fn footer(self, english: &'static str, korean: &'static str) -> Self {
        Self { footer: Some(Phrase(english, korean)), ..self }
    }
}

pub(crate) const ARROWS: Phrase = Phrase("Arrows", "방향키");
pub(crate) const CHOOSE_FIRST: Phrase = Phrase(
    "Choose an answer first, with the arrows or its number.",
    "먼저 방향키나 숫자 키로 답을 고르세요.",
);
/// For a second key to something that is listed already.
pub(crate) const UNLISTED: Meaning = Meaning { help: None, footer: None };

pub(crate) const NEXT: Meaning = help("next step", "다음 단계").footer("next", "다음");
pub(crate) const BACK: Meaning = help("previous step", "이전 단계").footer("back", "이전");
pub(crate) const PLAY: Meaning = help("play or pause", "재생, 일시 정지").footer("play", "재생");
pub(crate) const FAILURE: Meaning =
    help("go to the failure; again, why it fails", "틀리는 순간으로, 한 번 더 누르면 그 이유")
        .footer("failure", "틀리는 순간");
pub(crate) const DEQUEUE: Meaning = help("next, previous dequeue", "큐에서 하나씩 꺼내기");
pub(crate) const ENDS: Meaning = help("first, last step", "첫 단계, 마지막 단계");
pub(crate) const SPEED: Meaning = help("faster, slower", "빠르게, 느리게");
pub(crate) const DISTANCE: Meaning = help("type a distance", "거리를 입력해 이동");
pub(crate) const MORE: Meaning = help("more text, notes", "남은 설명, 메모");
pub(crate) const VIEW: Meaning =
    help("switch boards", "보여 줄 배열 바꾸기").footer("view", "보기");
pub(crate) const INSPECT: Meaning = help("inspect (or click)", "칸 살펴보기(클릭)");
pub(crate) const CODE: Meaning = help("the code", "코드 보기");
pub(crate) const PRESENT: Meaning = help("projector mode", "발표 모드");
pub(crate) const ZOOM: Meaning = help("zoom in, out", "확대, 축소");
pub(crate) const WHOLE: Meaning = help("whole maze, numbers", "전체 보기, 숫자 보기");
pub(crate) const PAN_ACROSS: Meaning = help("pan left, right (or drag)", "화면 좌우로(드래그)");
pub(crate) const PAN_UPRIGHT: Meaning = help("pan up, down", "화면 위아래로");
pub(crate) const FOLLOW: Meaning = help("follow the frontier", "탐색 따라가기");
pub(crate) const LAYERS: Meaning = help("previous, next layers", "이전 층, 다음 층");
pub(crate) const OPEN: Meaning =
    help("open (or paste) a maze", "미로 열기(붙여넣기)").footer("open", "열기");
pub(crate) const MAZES: Meaning = help("previous, next maze", "이전, 다음 미로");
pub(crate) const EDIT: Meaning = help("edit the maze", "미로 편집").footer("edit", "편집");
pub(crate) const LESSON: Meaning = help("the guided lesson", "수업 시작").footer("lesson", "수업");
pub(crate) const STRATEGY: Meaning =
    help("strategy to compare", "비교할 방식").footer("strategy", "방식");
pub(crate) const ORDER: Meaning = help("neighbour order", "방향 순서");
pub(crate) const K: Meaning = help("K, other numbers", "K 등 입력의 수");
pub(crate) const RERUN: Meaning =
    help("build and run again", "다시 빌드하고 실행").footer("run again", "다시 실행");
pub(crate) const WALK: Meaning = brief("walk the routes", "한 걸음씩 보기");
pub(crate) const CELL: Meaning = brief("cell", "칸 이동");

pub(crate) const BY_HAND: Meaning =
    help("search by hand", "손으로 탐색하기").footer("by hand", "손으로");
pub(crate) const ON_FOOT: Meaning = help("walk the maze", "미로 걸어 보기");
pub(crate) const OTHER_PART: Meaning =
    help("the mark, the layers, a walk", "비교할 배열, 층, 걷기").footer("switch", "바꾸기");
pub(crate) const TO_VIEWER: Meaning =
    help("back to the viewer", "뷰어로 돌아가기").footer("viewer", "뷰어");
pub(crate) const TURNING_MOVE: Meaning = help("go to the fatal move", "틀리는 이동으로");
pub(crate) const DECIDE: Meaning = brief("choose", "고르기");
pub(crate) const CHOOSE_WITH_ENTER: Meaning = help("choose, then Enter", "고른 뒤 Enter");
pub(crate) const DO_IT: Meaning =
    help("let the computer do it", "컴퓨터에 맡기기").footer("do it for me", "맡기기");
pub(crate) const WALK_ON: Meaning = brief("walk", "걷기");
pub(crate) const OTHER_MOVE: Meaning = help("a jump or other move", "점프 등 다른 이동");
pub(crate) const START_AGAIN: Meaning = brief("restart", "처음부터");
pub(crate) const SHORTEST: Meaning =
    help("show a shortest route", "최단 경로 보기").footer("shortest", "최단 경로");

pub(crate) const CURSOR: Meaning = help("move the cursor", "커서 옮기기");
pub(crate) const TOGGLE: Meaning =
    help("wall or open (or drag)", "벽 놓기, 없애기(드래그)").footer("wall", "벽");
pub(crate) const PLACE: Meaning =
    help("any tile, such as a key", "열쇠 등 다른 칸 놓기").footer("place", "놓기");
pub(crate) const RUN: Meaning = help("run this maze", "이 미로로 탐색").footer("run", "실행");
pub(crate) const SAVE: Meaning = brief("save", "저장");
pub(crate) const UNDO: Meaning = brief("undo", "되돌리기");
pub(crate) const REDO: Meaning = help("redo", "다시 실행");
pub(crate) const SHRINK: Meaning =
    help("shrink a counterexample", "반례 줄이기").footer("shrink", "줄이기");
pub(crate) const RESIZE: Meaning = help("type a size", "크기 입력").footer("size", "크기");
pub(crate) const COLUMNS: Meaning = help("remove, add a column", "열 줄이기, 늘리기");
pub(crate) const ROWS: Meaning = help("remove, add a row", "행 줄이기, 늘리기");
pub(crate) const BLANK: Meaning = help("start blank", "빈 미로로 시작");
pub(crate) const RANDOM: Meaning = help("start at random", "무작위 미로로 시작");
pub(crate) const TITLE: Meaning = help("type a title", "제목 입력");
pub(crate) const NOTE: Meaning = help("type a note", "메모 입력");
pub(crate) const STOP: Meaning = brief("stop", "멈추기");
pub(crate) const LEAVE: Meaning = help("leave the editor", "편집기 닫기").footer("leave", "닫기");

pub(crate) const CHOOSE: Meaning = brief("choose", "고르기");
pub(crate) const ANSWER: Meaning = brief("answer", "답하기");
pub(crate) const REVEAL: Meaning =
    help("reveal the answer", "정답 보기").footer("reveal", "정답 보기");
pub(crate) const NEXT_CHOICE: Meaning = help("next choice, for PgDn", "다음 선택지(PgDn으로 확정)");
pub(crate) const SKIP: Meaning = help("skip this page", "이 페이지 건너뛰기");
pub(crate) const TICK: Meaning =
    help("tick (or its number)", "체크(번호도 가능)").footer("tick", "체크");
pub(crate) const RUN_MARK: Meaning =
    help("run this mark", "이 기준으로 탐색").footer("run", "실행");
pub(crate) const TRY_AGAIN: Meaning = brief("try again", "다시 하기");
pub(crate) const BUILD: Meaning = brief("build a maze", "미로 만들기");
pub(crate) const NEXT_PAGE: Meaning = help("next page", "다음 페이지").footer("next", "다음");
pub(crate) const BACK_PAGE: Meaning = help("previous page", "이전 페이지").footer("back", "이전");
pub(crate) const CHAPTERS: Meaning =
    help("previous, next chapter", "이전, 다음 장").footer("chapter", "장");
pub(crate) const NUMBER: Meaning = help("a chapter, or a choice", "장 또는 선택지 번호");
pub(crate) const CONTENTS: Meaning = brief("contents", "목차");
pub(crate) const VIEWER: Meaning = help("to the viewer", "뷰어로 가기").footer("viewer", "뷰어");

pub(crate) const HINT: Meaning = help("the next hint", "다음 힌트").footer("hint", "힌트");
pub(crate) const WATCH: Meaning =
    help("watch the search of this maze", "이 미로의 탐색 보기").footer("watch", "탐색 보기");
pub(crate) const OTHER_PAGE: Meaning = brief("statement/result", "지문/결과");
pub(crate) const SCROLL: Meaning = brief("scroll", "스크롤");
pub(crate) const HALF_PAGE: Meaning = help("scroll further", "여러 줄씩 스크롤");
pub(crate) const CHECK_AGAIN: Meaning = help("check again", "다시 채점");
pub(crate) const TO_PRACTICE: Meaning = brief("result", "채점 결과");

pub(crate) const CONFIRM: Meaning = brief("ok", "확인");
pub(crate) const CANCEL: Meaning = brief("cancel", "취소");
pub(crate) const CLOSE: Meaning = brief("close", "닫기");
/// Each language names the other, so that it can be found by those who need it.
pub(crate) const LANGUAGE: Meaning = help("한국어", "English");
pub(crate) const SWITCH_LANGUAGE: Meaning = brief("한국어", "English");
pub(crate) const HELP: Meaning = UNLISTED.footer("help", "도움말");
pub(crate) const MORE_KEYS: Meaning = brief("more keys", "나머지 키");
pub(crate) const BASIC_KEYS: Meaning = brief("basic keys", "기본 키");
pub(crate) const QUIT: Meaning = brief("quit", "종료");
