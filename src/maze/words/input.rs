//! What there is to doubt about a maze that has been read.

use crate::maze::case::{Case, Caveat, as_printed};
use crate::maze::entry::Entry;
use crate::rules::{Count, MAX_SIDE};
use crate::text::{Phrase, Voice};

/// The ways to set K, for [`caveat`].
pub(crate) const WITH_FLAG: Phrase = Phrase("`-k N` sets it.", "`-k N` 옵션으로 바꿀 수 있습니다.");
pub(crate) const WITH_KEY: Phrase = Phrase("Press k to set it.", "k 키로 바꿀 수 있습니다.");
pub(crate) const WITH_HEADER: Phrase =
    Phrase("A header `N M K` sets it.", "첫 줄에 `N M K`로 적으면 바꿀 수 있습니다.");

/// What the reader decided without being sure.
pub(crate) fn caveat(voice: Voice, case: &Case, caveat: &Caveat, way_to_set: Phrase) -> String {
    let (breaks, set) = (case.maze.k(), voice.say(way_to_set));
    match caveat {
        Caveat::KInferred => say!(
            voice,
            "K = {breaks} is used, as read from the text around the maze. {set}",
            "주변 글에 적힌 대로 K = {breaks} 기준으로 풉니다. {set}"
        ),
        Caveat::KAssumed => say!(
            voice,
            "K = {breaks} is assumed, as none is given next to the maze. {set}",
            "미로 옆에 K가 없어 K = {breaks} 기준으로 풉니다. {set}"
        ),
        Caveat::ReadAs(problem) => {
            let (called, name) = (problem.called(voice), problem.title(voice));
            say!(voice, "Read as {called} ({name}).", "{called}({name})의 입력으로 읽었습니다.")
        }
        Caveat::NotRead { line } => say!(
            voice,
            "The numbers on line {line} are not read: this problem's input has no place for them.",
            "{line}번째 줄의 수는 이 문제의 입력 형식에 없어 읽지 않았습니다."
        ),
        Caveat::NotFollowed(names) => {
            let quoted: Vec<String> = names.iter().map(|name| format!("`{name}`")).collect();
            let (names, number) = (quoted.join(", "), &case.maze.problem().name);
            say!(
                voice,
                "Not followed: {names}. Only a problem file changes the rules; start from `wallbreak problem {number} --rules`.",
                "{names} 설정은 따르지 않았습니다. 규칙은 문제 파일로만 바꿀 수 있습니다. `wallbreak problem {number} --rules` 출력을 고쳐서 만드세요."
            )
        }
        Caveat::NotFor(problem) => {
            let number = &problem.name;
            say!(
                voice,
                "This is read as a wall maze, though it mentions problem {number}. `--problem {number}` reads it as that.",
                "{number}번 문제가 적혀 있지만 벽 부수기 미로로 읽었습니다. 그 문제로 읽으려면 `--problem {number}` 옵션을 쓰세요."
            )
        }
        Caveat::LeftOut { line } => say!(
            voice,
            "Line {line} is left out. If it is a maze too, give it a header.",
            "{line}번째 줄은 읽지 않았습니다. 미로가 맞다면 그 위에 크기를 적어 주세요."
        ),
    }
}

/// What there is to say about the answer that a file states.
pub(crate) enum StatedRemark {
    Note(String),
    Warning(String),
}

/// Holds a stated answer to the true one. `None` if they agree, or none is stated.
pub(crate) fn stated(voice: Voice, entry: &Entry, truth: Option<u32>) -> Option<StatedRemark> {
    let (stated, name) = (entry.case.stated?, &entry.name);
    let (said, truth) = (stated.answer, as_printed(truth));
    let problem = entry.case.maze.problem();
    let counts_moves = problem.counts == Count::Moves;
    if problem.printed(said) == problem.printed(truth)
        || counts_moves && stated.may_count_otherwise && truth >= 0 && said == truth + 1
    {
        None
    } else if !counts_moves && stated.may_count_otherwise && truth > 0 && said == truth - 1 {
        Some(StatedRemark::Note(say!(
            voice,
            "{name}: the stated answer {said} counts moves, and agrees with {truth} cells. `--count moves` prints moves.",
            "{name}: 적힌 답({said})은 이동 횟수이며, 칸 수로 세면 {truth}칸이 맞습니다. 이동 횟수는 `--count moves` 옵션으로 출력합니다."
        )))
    } else {
        let (said, truth) = (problem.printed(said), problem.printed(truth));
        Some(StatedRemark::Warning(say!(
            voice,
            "{name}: the file says the answer is {said}, but it is {truth}.",
            "{name}: 파일에 적힌 답은 {said}이지만, 실제 답은 {truth}입니다."
        )))
    }
}

pub(crate) fn bad_size(voice: Voice) -> String {
    say!(
        voice,
        "Give rows and columns from 1 to {MAX_SIDE}, as in 6x8.",
        "행과 열을 6x8처럼, 1부터 {MAX_SIDE} 사이로 입력하세요."
    )
}
