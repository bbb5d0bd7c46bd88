//! What is said around somebody's own search: how it ends, and why it cannot always be followed.

use regex::regex;

use super::fault;
use crate::check::error::JudgeError;
use crate::check::fault::{ProgramOutcome, ProgramRun};
use crate::check::follow::Unfollowed;
use crate::check::judge::{Unshown, Watch};
use crate::console::words::needs_k;
use crate::maze::Maze;
use crate::story::words::result::right_answer;
use crate::story::words::{label, moves, strategy};
use crate::story::{Mood, Narration, Replay};
use crate::text::{Phrase, STATES, Voice, printable, thousands};

pub(crate) const NOT_RUN: Phrase = Phrase("Not run", "실행하지 못했습니다");
pub(crate) const NOT_FOLLOWED: Phrase = Phrase("Not followed", "탐색을 따라가지 못했습니다");
pub(crate) const NO_FAULT: Phrase = Phrase(
    "No move was found to blame, so this is the result.",
    "문제가 되는 이동을 찾지 못했으므로 결과를 보여 줍니다.",
);
pub(crate) const PASSED: Phrase = Phrase(
    "It passed every maze that check tried, so this is just an example.",
    "check의 검사를 모두 통과했으므로 예시 미로에서 보여 줍니다.",
);
pub(crate) const TOO_MANY_FILES: Phrase = Phrase(
    "with a command after --, only the maze stands before it.",
    "-- 뒤에 실행 명령을 쓸 때는 그 앞에 미로만 쓸 수 있습니다.",
);
pub(crate) const WITH_A_LINE: Phrase = Phrase(
    "Your own search can be watched once it prints its states. This says how:",
    "상태를 출력하는 한 줄을 넣으면 내 프로그램의 탐색도 볼 수 있습니다. 방법을 보려면:",
);
pub(crate) const OWN_SEARCH: Phrase =
    Phrase("Watch your own search step by step:", "내 프로그램의 탐색을 한 단계씩 보려면:");

/// What the first step says of a program.
pub(crate) fn introduction(voice: Voice, program: &ProgramRun) -> String {
    if program.trace.has_pushes {
        say!(
            voice,
            "Your program's board shows what really went through its queue.",
            "내 프로그램 쪽에는 실제로 큐를 거친 상태가 나옵니다."
        )
    } else {
        say!(
            voice,
            "Your program's board shows the states that it printed; the ways between them are inferred.",
            "내 프로그램 쪽에는 출력한 상태가 나오고, 상태 사이의 경로는 추정한 것입니다."
        )
    }
}

/// A warning that the entries count otherwise than the boards, if they do.
pub(crate) fn other_count(voice: Voice, program: &ProgramRun) -> Option<String> {
    let (theirs, ours) = (program.trace.base(), voice.number(0) as i64);
    (theirs != ours).then(|| {
        say!(
            voice,
            "Its entries count from {theirs}, and the boards from {ours}.",
            "좌표를 내 큐에서는 {theirs}부터, 화면에서는 {ours}부터 셉니다."
        )
    })
}

/// What a program has printed, in the middle of a sentence.
pub(super) fn printed(voice: Voice, outcome: &ProgramOutcome) -> String {
    match outcome {
        ProgramOutcome::Printed(text) if !text.is_empty() => text.clone(),
        _ => say!(voice, "nothing", "빈 내용"),
    }
}

/// How a program ends, as a sentence.
pub(crate) fn ending(voice: Voice, outcome: &ProgramOutcome) -> String {
    match outcome {
        ProgramOutcome::Printed(text) if text.is_empty() => {
            say!(voice, "Your program prints nothing.", "내 프로그램은 아무것도 출력하지 않습니다.")
        }
        ProgramOutcome::Printed(text) => {
            say!(voice, "Your program prints {text}.", "내 프로그램의 출력은 {text}입니다.")
        }
        ProgramOutcome::Crashed(stderr) => {
            let error =
                regex!(r"\b\w+(?:Error|Exception)\b").find(stderr).map(|found| found.as_str());
            let error = error.map(|name| format!(" ({})", printable(name))).unwrap_or_default();
            let after_verb = error.trim_start();
            say!(
                voice,
                "Your program crashes{error}.",
                "내 프로그램은 비정상 종료합니다{after_verb}."
            )
        }
        ProgramOutcome::OutOfTime(time) => {
            let seconds = time.as_secs_f64();
            say!(
                voice,
                "Your program is still running after {seconds} s.",
                "내 프로그램은 {seconds}초가 지나도 끝나지 않습니다."
            )
        }
        ProgramOutcome::OutOfMemory => {
            say!(voice, "Your program runs out of memory.", "내 프로그램은 메모리 제한을 넘습니다.")
        }
        ProgramOutcome::Flooded => {
            say!(voice, "Your program prints without end.", "내 프로그램은 출력이 끝나지 않습니다.")
        }
    }
}

/// The same under its board, with whether it is right if that may be told.
pub(crate) fn badge(voice: Voice, outcome: &ProgramOutcome, is_right: Option<bool>) -> String {
    match outcome {
        ProgramOutcome::Printed(text) if text.is_empty() => say!(voice, "no output", "출력 없음"),
        ProgramOutcome::Printed(text) => label::graded(voice, text, is_right),
        ProgramOutcome::Crashed(_) => say!(voice, "crashed", "비정상 종료"),
        ProgramOutcome::OutOfTime(_) => say!(voice, "out of time", "시간 초과"),
        ProgramOutcome::OutOfMemory => say!(voice, "out of memory", "메모리 초과"),
        ProgramOutcome::Flooded => say!(voice, "endless output", "출력 초과"),
    }
}

/// The last step, beside a program.
pub(crate) fn result(voice: Voice, replay: &Replay, program: &ProgramRun) -> Narration {
    let answer = right_answer(voice, replay);
    let is_right = program.outcome.is_right(replay);
    let headline = if is_right {
        say!(
            voice,
            "{answer} Your program is right on this maze.",
            "{answer} 이 미로에서는 내 프로그램도 정답을 냅니다."
        )
    } else {
        format!("{answer} {}", ending(voice, &program.outcome))
    };
    let finding = match &replay.failure {
        Some(failure) => Some(fault::summary(voice, replay, failure)),
        None if is_right => None,
        None if program.cause.get().is_some() => {
            Some(fault::sentences(voice, replay, program).join(" "))
        }
        None => Some(no_finding(voice, replay, program)),
    };
    let route = replay.truth.map(|_| moves::of_route(voice, &replay.maze, &replay.route));
    let mood = if finding.is_some() { Mood::Alarm } else { Mood::Success };
    Narration::new(
        mood,
        headline,
        [finding, searches(voice, replay), extent(voice, replay, program), route],
    )
}

/// Which of its searches the last step shows, if it has run several.
fn searches(voice: Voice, replay: &Replay) -> Option<String> {
    let (all, shown) = (replay.rival.planned_passes, replay.rival.last_shown_pass + 1);
    (all > 1).then(|| {
        let (all, shown) = (thousands(all), thousands(shown));
        say!(
            voice,
            "It ran {all} searches, and its board shows search {shown}.",
            "탐색을 {all}번 했고, 화면에는 그중 {shown}번째가 나옵니다."
        )
    })
}

/// How much of its search is on show, if that is worth saying.
fn extent(voice: Voice, replay: &Replay, program: &ProgramRun) -> Option<String> {
    let states = voice.count(replay.rival.run.queued, STATES);
    let ours = thousands(replay.layers.run.queued);
    let array = strategy::layers(voice, replay.maze.problem());
    if program.trace.is_cut {
        Some(say!(
            voice,
            "Only its first {states} were followed; the layers need {ours} in all.",
            "처음 상태 {states}까지만 따라갔습니다({array}은 모두 {ours}개)."
        ))
    } else {
        (replay.rival.run.queued > 3 * replay.layers.run.queued).then(|| {
            say!(
                voice,
                "It queued {states}, and the layers {ours}.",
                "내 프로그램은 상태 {states}를 큐에 넣었습니다({array}: {ours}개)."
            )
        })
    }
}

/// Why nothing is held against a program that fails.
pub(crate) fn no_finding(voice: Voice, replay: &Replay, program: &ProgramRun) -> String {
    let trace = &program.trace;
    let (count, first) = (trace.searches.len(), trace.searches[0].entries[0].state.cell);
    if trace.is_cut {
        say!(
            voice,
            "Its search is too long to follow to the end, so no move can be blamed.",
            "탐색이 너무 길어 끝까지 따라가지 못했으므로, 어느 이동이 문제인지는 알 수 없습니다."
        )
    } else if count > 1 {
        say!(
            voice,
            "It puts its answer together from {count} searches, outside its queue, so no move can be blamed.",
            "탐색 {count}번의 결과를 큐 밖에서 합쳐 답을 내므로, 어느 이동이 문제인지는 알 수 없습니다."
        )
    } else if !replay.maze.is_start(first) {
        let first = voice.cell(first);
        say!(
            voice,
            "It searches from {first}, and not from the start, so no move can be blamed.",
            "시작 칸이 아닌 {first}에서 탐색을 시작하므로, 어느 이동이 문제인지는 알 수 없습니다."
        )
    } else if !trace.is_one_plain_search(&replay.maze) {
        say!(
            voice,
            "Not all its entries can be read as states of one search, so no move can be blamed.",
            "큐에 넣은 값 가운데 탐색의 상태로 읽을 수 없는 것이 있어, 어느 이동이 문제인지는 알 수 없습니다."
        )
    } else {
        say!(
            voice,
            "No move in its queue accounts for that, so look at how it works out its answer.",
            "큐를 거친 이동으로는 이 결과가 설명되지 않습니다. 답을 계산하는 부분을 살펴보세요."
        )
    }
}

/// Why a program's search is not on show, in one sentence.
pub(crate) fn why_unshown(voice: Voice, why: Unshown) -> String {
    let why = match why {
        Unshown::Unrecorded(why) => return label::unrecorded(voice, why),
        Unshown::Unfollowed(why) => why,
    };
    let phrase = match why {
        Unfollowed::NoSearch => Phrase(
            "On this maze your program takes nothing from its queue, so there is no search to show.",
            "이 미로에서는 프로그램이 큐에서 아무것도 꺼내지 않아 보여 줄 탐색이 없습니다.",
        ),
        Unfollowed::OtherAnswer => Phrase(
            "Your program ended otherwise when it was followed, so its result may depend on memory that it never set, an index out of bounds, or chance.",
            "탐색을 따라가며 실행하자 결과가 달라졌으니, 초기화하지 않은 변수나 범위를 벗어난 인덱스, 난수가 있는지 확인하세요.",
        ),
        Unfollowed::NothingSeen => Phrase(
            "Your program cannot be followed as it is: no queue of the Python, C++ or Java library was seen at work in its main file.",
            "메인 파일에서 Python, C++, Java의 기본 큐를 쓰는 것이 보이지 않아, 그대로는 탐색을 따라갈 수 없습니다.",
        ),
        Unfollowed::Crashed => Phrase(
            "Your program crashed before any search was seen.",
            "탐색이 보이기 전에 프로그램이 비정상 종료했습니다.",
        ),
        Unfollowed::CutOff => Phrase(
            "Your program was stopped at a limit before its search could be followed.",
            "탐색을 따라가기 전에 프로그램이 제한에 걸려 멈췄습니다.",
        ),
        Unfollowed::NoSense => Phrase(
            "What went through your program's queue makes no sense as one search of this maze, so no move can be blamed.",
            "큐를 거친 값을 이 미로의 탐색으로 해석할 수 없어, 어느 이동이 문제인지는 알 수 없습니다.",
        ),
    };
    voice.say(phrase).to_owned()
}

/// The same, and what to do about it. Lines of code are set in.
pub(crate) fn unshown(voice: Voice, why: Unshown, watch: &Watch) -> String {
    let mut reason = why_unshown(voice, why);
    match why {
        Unshown::Unfollowed(Unfollowed::NothingSeen | Unfollowed::NoSense) => {}
        Unshown::Unfollowed(Unfollowed::Crashed) => {
            let problem = watch.problem.called(voice);
            reason += &say!(
                voice,
                " It was given the input of {problem}; --problem names another.",
                " {problem}의 입력을 주었으니, 다른 문제라면 --problem 옵션으로 알려 주세요."
            );
        }
        Unshown::Unfollowed(Unfollowed::CutOff) => {
            reason += &say!(
                voice,
                " If it only needs more, raise --time-limit or --memory-limit.",
                " 시간이나 메모리가 더 필요한 것뿐이라면 --time-limit, --memory-limit 값을 늘리세요."
            );
        }
        _ => return reason,
    }
    let line = watch.origin.line_to_add().unwrap_or("stderr: r c state dist");
    say!(
        voice,
        "{reason}\n\nAny search can be shown with this line, right after a state is taken from the queue or at the top of the recursive function:\n\n  {line}\n\nUse your own names for the row, the column, what is carried (such as the breaks) and the distance. The judge ignores stderr, but printing takes time.",
        "{reason}\n\n큐에서 상태를 꺼낸 바로 뒤나 재귀 함수의 맨 앞에 이 줄을 넣으면 어떤 탐색이든 볼 수 있습니다:\n\n  {line}\n\n행, 열, 상태(부순 횟수 등), 거리는 내 코드의 변수 이름으로 바꿔 쓰세요. 표준 에러는 채점에 쓰이지 않지만 출력하는 데 시간이 듭니다."
    )
}

/// Why a program was not run again, as a text of its own.
pub(crate) fn not_run(voice: Voice, error: &JudgeError) -> String {
    let mut text = super::check::error_of_command(voice, "watch", error);
    if let (JudgeError::CompileError(_), Some(first)) = (error, text.get_mut(..1)) {
        first.make_ascii_uppercase();
    }
    text
}

/// Why a program cannot be given a maze.
pub(crate) fn does_not_take(voice: Voice, watch: &Watch, maze: &Maze) -> String {
    if maze.problem().family() == watch.problem.family() {
        return needs_k(voice, maze.k());
    }
    let (own, other) = (watch.problem.called(voice), label::problems(voice, maze.problem()));
    say!(
        voice,
        "Your program is run on {own}, and this maze is for {other}.",
        "내 프로그램은 {own}로 실행 중인데, 이 미로는 {other}용입니다."
    )
}
