//! What `check` says about many programs at once.

use super::check::no_source;
use super::output::first_lines;
use crate::check::cause::InputSlip;
use crate::check::error::JudgeError;
use crate::check::judge::{Finding, Hint, Pattern, Rate, Report, Trial, Verdict, spelt_out};
use crate::check::program::command_for;
use crate::rules::Problem;
use crate::text::{Phrase, Voice, printable, thousands};

pub(crate) const COLUMNS: [Phrase; 3] =
    [Phrase("program", "프로그램"), Phrase("verdict", "결과"), Phrase("why", "이유")];
pub(crate) const SHEET_COLUMNS: [Phrase; 9] = [
    Phrase("file", "파일"),
    Phrase("problem", "문제"),
    Phrase("passed", "통과"),
    Phrase("verdict", "결과"),
    Phrase("why", "이유"),
    Phrase("input", "입력"),
    Phrase("expected", "정답"),
    Phrase("got", "출력"),
    Phrase("details", "설명"),
];
pub(crate) const NOT_JUDGED: Phrase = Phrase("Not judged", "검사 못 함");
const NO_SOURCE: Phrase = Phrase("no source file", "소스 파일이 없음");
pub(crate) const SEARCH_IS_RIGHT: Phrase = Phrase("its search is right", "탐색은 맞음");
pub(crate) const SLOW: Phrase =
    Phrase("may be too slow for the judge", "채점 서버에서는 시간 초과일 수 있음");
pub(crate) const FOR_DETAILS: Phrase = Phrase(
    "For the whole report on one program: wallbreak check FILE",
    "프로그램 하나의 자세한 결과를 보려면: wallbreak check 파일",
);
pub(crate) const NO_PROGRAMS: Phrase = Phrase(
    "no source file was found there. Unpack any archives first.",
    "소스 파일을 찾지 못했습니다. 압축 파일이 있다면 먼저 풀어 주세요.",
);
pub(crate) const ONE_PROGRAM_ONLY: Phrase = Phrase(
    "--open and --save are for one program. For a class, --csv keeps the maze of each.",
    "--open과 --save는 프로그램 하나를 검사할 때만 쓸 수 있습니다. 여러 개일 때는 --csv 옵션으로 프로그램별 반례를 저장하세요.",
);

pub(crate) fn passed_over(voice: Voice, names: &[String]) -> String {
    const MOST_NAMED: usize = 8;
    let (count, mut list) = (names.len(), names[..names.len().min(MOST_NAMED)].join(", "));
    if count > MOST_NAMED {
        list += ", ...";
    }
    say!(
        voice,
        "skipped, as they belong to no program ({count}): {list}",
        "프로그램에 속하지 않는 파일은 건너뜁니다({count}개): {list}"
    )
}

/// `left` is how many programs an interruption has left unjudged.
pub(crate) fn summary(voice: Voice, passed: usize, marked: usize, left: usize) -> String {
    let summary =
        say!(voice, "{passed} of {marked} accepted.", "{marked}개 중 {passed}개가 통과했습니다.");
    match left {
        0 => summary,
        _ => say!(
            voice,
            "{summary} Interrupted, with {left} not judged.",
            "{summary} 중단해서 {left}개는 검사하지 못했습니다."
        ),
    }
}

pub(crate) fn partly_tried(voice: Voice, report: &Report) -> String {
    let (tried, all) = (thousands(report.runs), thousands(report.runs + report.untried));
    say!(voice, "time for {tried} of {all} mazes", "시간이 모자라 미로 {all}개 중 {tried}개만 검사")
}

pub(crate) fn which_problem(voice: Voice, tried: &Problem) -> String {
    let problem = tried.called(voice);
    say!(
        voice,
        "The programs that fail most mazes were tried on {problem}. If they are for another, name that with --problem.",
        "대부분의 미로에서 틀린 프로그램은 {problem}로 검사했습니다. 다른 문제의 풀이라면 --problem 옵션으로 그 문제를 지정하세요."
    )
}

/// The heading of the programs that have one mistake.
pub(crate) fn group(voice: Voice, label: &str, what: &str, programs: usize) -> String {
    let which = if programs == 1 { "which" } else { "each of which" };
    let programs = voice.count(programs, Phrase("program", "개"));
    say!(voice, "{programs}, {which} {what} ({label})", "프로그램 {programs}: {what}({label})")
}

/// The name of a way to misread the input, and what such a program does. A crash may be anything.
pub(crate) fn misreading(slip: &InputSlip) -> Option<(&'static str, Phrase)> {
    match slip {
        InputSlip::Crash => None,
        InputSlip::OtherSpacing | InputSlip::RowAsNumber => Some((
            "misread-spacing",
            Phrase(
                "is wrong about the spaces between cells",
                "칸 사이의 공백을 잘못 알고 읽습니다",
            ),
        )),
        _ => Some((
            "misread-characters",
            Phrase("mixes up characters and numbers", "문자와 숫자를 혼동합니다"),
        )),
    }
}

/// The start of what a program printed, on one line.
pub(crate) fn got(output: &str) -> String {
    first_lines(&spelt_out(output)).replace('\n', " ")
}

/// What stands under the maze of a group. `trial` is that of `name`.
pub(crate) fn expected_and_got(voice: Voice, name: &str, trial: &Trial, programs: usize) -> String {
    let expected = trial.expected();
    let got = trial.reply.output().map(got).filter(|got| !got.is_empty());
    let got = got.unwrap_or_else(|| say!(voice, "no answer", "없음"));
    let all = if programs > 1 {
        say!(voice, "Each of them fails this maze. ", "{programs}개 모두 이 미로에서 틀립니다. ")
    } else {
        String::new()
    };
    say!(
        voice,
        "{all}The answer is {expected}; {name} prints {got}.",
        "{all}정답: {expected}, {name}의 출력: {got}"
    )
}

/// What a program with a hint does.
pub(crate) fn hint(hint: Hint) -> Phrase {
    match hint {
        Hint::ReadsFile | Hint::ReadsFileHere => {
            Phrase("reads its input from a file", "파일에서 입력을 읽습니다")
        }
        Hint::WritesFile => Phrase("writes its answer to a file", "파일에 답을 출력합니다"),
        Hint::DebugOutput => Phrase("prints more than the answer", "답 말고 다른 것도 출력합니다"),
        Hint::ReadsPastInput => {
            Phrase("reads past the end of the input", "입력이 끝났는데도 더 읽습니다")
        }
        Hint::CrashAfterAnswer => {
            Phrase("crashes after its answer", "답을 출력한 뒤 비정상 종료합니다")
        }
        Hint::Flood => Phrase("prints without end", "끝없이 출력합니다"),
        Hint::NoOutput => Phrase("prints nothing", "아무것도 출력하지 않습니다"),
        Hint::KeepsState => Phrase(
            "keeps values from one case to the next",
            "앞 케이스의 값이 다음 케이스에 남습니다",
        ),
        Hint::Recursion => Phrase("recurses too deep", "재귀가 너무 깊어집니다"),
    }
}

/// A failure that has neither a known mistake nor a pattern.
pub(crate) fn unexplained(finding: &Finding) -> Phrase {
    match (finding.growth.as_ref().map(|growth| growth.rate), finding.trial.verdict()) {
        (Some(Rate::Linear(_)), _) => Phrase("is slow at each step", "한 단계 한 단계가 느립니다"),
        (Some(Rate::Quadratic(_)), _) => {
            Phrase("takes quadratic time", "시간이 칸 수의 제곱으로 늘어납니다")
        }
        (Some(Rate::Explosive), _) => {
            Phrase("takes time that explodes", "시간이 폭발적으로 늘어납니다")
        }
        (_, Verdict::TimeLimit) => {
            Phrase("does not finish on some maze", "일부 미로에서 끝나지 않습니다")
        }
        (_, Verdict::MemoryLimit) => Phrase("fills the memory", "메모리를 너무 많이 씁니다"),
        (_, Verdict::RuntimeError) => {
            Phrase("crashes on some maze", "일부 미로에서 비정상 종료합니다")
        }
        _ if finding.was_hurried => {
            Phrase("is too slow to be diagnosed", "느려서 원인을 가리지 못했습니다")
        }
        _ if finding.pattern.as_ref().is_some_and(Pattern::is_mostly_wrong) => {
            Phrase("fails most mazes", "대부분의 미로에서 틀립니다")
        }
        _ => Phrase("is wrong in another way", "그 밖의 이유로 틀립니다"),
    }
}

/// Why a program was not judged, in a few words.
pub(crate) fn obstacle(voice: Voice, error: &JudgeError) -> String {
    match error {
        JudgeError::Unreadable(..) => say!(voice, "cannot be read", "읽을 수 없음"),
        JudgeError::UnknownLanguage(path) => match command_for(path) {
            Some(command) => say!(
                voice,
                "run it with: check -- {command} FILE",
                "따로 실행: check -- {command} 파일"
            ),
            None => voice.say(no_source(path).map_or(NO_SOURCE, |(what, _)| what)).to_owned(),
        },
        JudgeError::NoToolchain(language, _) => {
            let language = language.name();
            say!(voice, "{language} is not installed", "{language} 실행 환경이 없음")
        }
        JudgeError::BrokenToolchain(language, _) => {
            let language = language.name();
            say!(voice, "the {language} toolchain is broken", "{language} 실행 환경 오류")
        }
        JudgeError::CompileError(_) => say!(voice, "compile error", "컴파일 에러"),
        JudgeError::Empty(_) => say!(voice, "no code", "코드가 없음"),
        JudgeError::MissingImport { name, .. } => {
            let name = printable(name);
            say!(voice, "missing import: {name}", "import 오류: {name}")
        }
        JudgeError::OtherProblem { .. } => say!(voice, "for another problem", "다른 문제의 풀이"),
        JudgeError::DoesNotStart(_)
        | JudgeError::NoMazes(_)
        | JudgeError::CannotRun(..)
        | JudgeError::Scratch(_)
        | JudgeError::Interrupted(_) => say!(voice, "cannot be run", "실행할 수 없음"),
    }
}
