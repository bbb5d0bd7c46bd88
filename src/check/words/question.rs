//! The first hint on a failure: a question that says where to look, and not what is there.

use crate::check::cause::{InputSlip, ProgramCause};
use crate::check::judge::{Edit, Finding, Hint, Mistake, Pattern, Reply};
use crate::maze::Cell;
use crate::rules::Site;
use crate::story::words::label::place;
use crate::story::{Cause, Failure};
use crate::text::{Phrase, Voice};

const READING: Phrase = Phrase(
    "Print what your program has read, to stderr. Is it this input, number for number and cell for cell?",
    "읽은 값을 표준 에러로 출력해 보세요. 수와 칸이 하나하나 입력과 같은가요?",
);
const ENDS: Phrase = Phrase(
    "Read again how the input gives the start and the goal. Does your program number things in the same way?",
    "입력이 시작과 도착을 어떻게 나타내는지 다시 읽어 보세요. 내 프로그램도 같은 방법으로 번호를 매기나요?",
);
const CRASH: Phrase = Phrase(
    "What does each name hold at the moment of the crash? Which of them has a value that you did not expect?",
    "비정상 종료하는 순간 각 변수에는 어떤 값이 들어 있을까요? 예상과 다른 값은 무엇인가요?",
);
const WORK: Phrase = Phrase(
    "How many searches does your program start? In each, how often can the very same entry be queued?",
    "탐색을 몇 번 시작하나요? 한 번의 탐색에서 똑같은 항목이 큐에 몇 번까지 들어갈 수 있나요?",
);
const ORDER: Phrase = Phrase(
    "In which order does your program try the routes? Can a longer one get somewhere before a shorter one?",
    "경로를 어떤 순서로 살펴보나요? 더 긴 경로가 짧은 경로보다 먼저 어느 칸에 닿을 수도 있나요?",
);
const STOPPING: Phrase = Phrase(
    "What makes your search stop on this maze? Is there really nothing left to try at that moment?",
    "이 미로에서 탐색은 어떤 조건으로 끝나나요? 그 순간에 정말 더 해 볼 것이 없나요?",
);
const COUNTING: Phrase = Phrase(
    "Work out the answer by hand, as the statement defines it. How does your program get from its search to what it prints?",
    "지문의 정의대로 답을 손으로 구해 보세요. 내 프로그램은 탐색 결과에서 출력할 값을 어떻게 정하나요?",
);
const MEETING: Phrase = Phrase(
    "Two routes can come to the same cell. Can the second always be dropped, or might it be able to do something that the first cannot?",
    "두 경로가 같은 칸에 올 수 있습니다. 나중에 온 쪽은 언제나 버려도 될까요? 먼저 온 쪽이 못 하는 일을 할 수 있지는 않을까요?",
);
const ALONG_THE_ROUTE: Phrase = Phrase(
    "Take your program along a shortest route by hand. Does it make every move, and does it count them as the statement does?",
    "내 프로그램이 최단 경로를 따라가는 과정을 손으로 짚어 보세요. 모든 이동을 하나요? 지문과 같은 방법으로 세나요?",
);
const NO_ROUTE: Phrase = Phrase(
    "This maze has no route that the rules allow. Does your program allow more? What does it print when its search runs out?",
    "이 미로에는 규칙에 맞는 경로가 없습니다. 내 프로그램이 규칙보다 많은 것을 허용하지는 않나요? 탐색이 그냥 끝나면 무엇을 출력하나요?",
);
const TOO_LATE: Phrase = Phrase(
    "This maze has no route that is short enough. Where does your program look at the limit on the moves?",
    "이 미로에는 제한 안에 도착하는 경로가 없습니다. 내 프로그램은 이동 횟수의 제한을 어디에서 확인하나요?",
);
const SIZE: Phrase = Phrase(
    "Smaller mazes pass. Is every array, and every type of number, big enough for the limits in the statement?",
    "더 작은 미로는 통과합니다. 배열의 크기와 정수 자료형이 모두 지문의 제한을 감당할 수 있나요?",
);

/// The cell that the question on a finding is about, if its search has gone wrong on one.
pub(crate) fn cell(finding: &Finding) -> Option<Cell> {
    match finding.followed()?.replay.failure.as_ref()? {
        failure @ (Failure::Stopped(_) | Failure::Illegal(_)) => failure.cell(),
        _ => None,
    }
}

/// `None` where the verdict has said what is wrong. `is_shown` is whether the maze is on screen.
pub(crate) fn ask(voice: Voice, finding: &Finding, is_shown: bool) -> Option<String> {
    let has_crashed_reading = matches!(&finding.cause, Some(ProgramCause::MisreadInput(it)) if it.slip == InputSlip::Crash);
    if has_crashed_reading || finding.hint.is_some_and(|hint| hint != Hint::NoOutput) {
        return None;
    }
    let failure = finding.followed().and_then(|followed| followed.replay.failure.as_ref());
    let mistake = finding.diagnosis.as_ref().map(|diagnosis| diagnosis.mistake);
    let problem = finding.trial.maze.problem();
    let has_given_ends =
        [problem.start.site, problem.goal.site].into_iter().any(Site::is_given_by_numbers);
    let is_mostly_wrong = finding.pattern.as_ref().is_some_and(Pattern::is_mostly_wrong);
    let question = match (&finding.trial.reply, &finding.cause, failure) {
        (_, Some(ProgramCause::MisreadInput(_)), _) => READING,
        _ if mistake == Some(Mistake::SwapsSides) => READING,
        (Reply::Crashed { .. }, ..) => CRASH,
        (Reply::OutOfTime | Reply::OutOfMemory, ..) | (.., Some(Failure::Repeats(_))) => WORK,
        _ if has_given_ends && is_mostly_wrong => ENDS,
        _ if matches!(mistake, Some(Mistake::Edit(Edit::NoDeadline | Edit::DeadlineOff(1)))) => {
            TOO_LATE
        }
        (_, Some(ProgramCause::OutOfOrder(_)), _) => ORDER,
        (_, Some(ProgramCause::StoppedEarly(_)), _) => STOPPING,
        (.., Some(Failure::Misread(_))) => COUNTING,
        _ if !is_shown => SIZE,
        (.., Some(failure)) if let Some(question) = about_a_move(voice, failure) => {
            return Some(question);
        }
        _ if matches!(mistake, Some(Mistake::Strategy(it)) if it.is_a_mark()) => MEETING,
        _ if finding.trial.truth.is_some() => ALONG_THE_ROUTE,
        _ => NO_ROUTE,
    };
    Some(voice.say(question).to_owned())
}

fn about_a_move(voice: Voice, failure: &Failure) -> Option<String> {
    Some(match failure {
        Failure::Stopped(fatal) if matches!(fatal.cause, Cause::Marked(_)) => {
            let cell = voice.cell(fatal.into.cell);
            say!(
                voice,
                "A shortest route needs {cell}. Does your program get there in another way first? If so, could both go on in the same ways?",
                "최단 경로에는 {cell} 칸이 필요합니다. 내 프로그램이 다른 방법으로 그 칸에 먼저 가지는 않나요? 그렇다면 둘은 거기서부터 똑같이 나아갈 수 있을까요?"
            )
        }
        Failure::Stopped(fatal) if fatal.from.cell == fatal.into.cell => {
            let cell = voice.cell(fatal.into.cell);
            say!(
                voice,
                "A shortest route spends a move on {cell} without leaving it. What must hold for your program to do that?",
                "최단 경로는 {cell} 칸에 머문 채로 이동 한 번을 씁니다. 내 프로그램은 어떤 조건에서 그렇게 하나요?"
            )
        }
        Failure::Stopped(fatal) => {
            let (from, into) = (voice.cell(fatal.from.cell), voice.cell(fatal.into.cell));
            say!(
                voice,
                "A shortest route goes from {from} to {into}. What must hold for your program to make that move?",
                "최단 경로는 {from}에서 {into} 칸으로 갑니다. 내 프로그램은 어떤 조건에서 그 이동을 하나요?"
            )
        }
        Failure::Illegal(illegal) => {
            let (from, into) = (voice.cell(illegal.from.cell), place(voice, illegal.into));
            say!(
                voice,
                "When do the rules allow a move from {from} to {into}? And when does your program?",
                "{from}에서 {into} 칸으로 가는 이동은 규칙상 언제 가능한가요? 내 프로그램은 언제 허용하나요?"
            )
        }
        _ => return None,
    })
}
