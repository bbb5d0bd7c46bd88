//! What `check` says about a program, apart from the diagnosis.

use std::path::Path;

use super::output::{crash, error_in, first_lines, indented, last_lines};
use crate::check::error::JudgeError;
use crate::check::judge::{Hint, Reply, Report, Scope, Stage, Trial, Verdict, spelt_out};
use crate::check::limits::Limits;
use crate::check::os;
use crate::check::program::{Form, Language, command_for};
use crate::rules::Problem;
use crate::source::words::cannot_read;
use crate::text::io_error;
use crate::text::{MAZES, Phrase, Voice, printable, shown, thousands};

pub(crate) const BUILDING: Phrase = Phrase("Building", "빌드 중");
pub(crate) const COUNTEREXAMPLE: Phrase = Phrase("counterexample", "반례");
pub(crate) const WATCH: Phrase = Phrase("Watch it step by step:", "한 단계씩 보려면:");
pub(crate) const NO_TIME_TO_EXPLAIN: Phrase = Phrase(
    "Each run takes so long that the time was up before its mistake could be told. --budget SECONDS gives more.",
    "실행이 오래 걸려 어떤 실수인지 가려내기 전에 검사 시간이 끝났습니다. `--budget 초`로 시간을 늘릴 수 있습니다.",
);
pub(crate) const CHECK_AGAIN: Phrase = Phrase("Then check it again:", "고친 뒤 다시 검사하려면:");
pub(crate) const LOOK_AT_THE_ANSWER: Phrase = Phrase(
    "Its search is right here, so look at how it counts the distance and picks its answer.",
    "이 미로에서 탐색은 맞으니, 거리를 세는 부분과 답을 고르는 부분을 살펴보세요.",
);
pub(crate) const LOOK_AT_THE_MOVES: Phrase = Phrase(
    "Look at its table of moves, and at the loop over that.",
    "방향 배열과 그 반복문을 살펴보세요.",
);
pub(crate) const MARK_WHEN_QUEUED: Phrase = Phrase(
    "mark each state at the moment that it is queued, and queue none that has its mark.",
    "큐에 넣는 순간에 방문 처리하고, 이미 방문한 상태는 큐에 넣지 마세요.",
);
pub(crate) const FUNCTION_READS: Phrase = Phrase(
    "The file defines the problem's function, so that is called with the grid, and there is no input to read. Remove the lines that read:",
    "파일에 문제의 함수가 정의되어 있어서 그 함수를 직접 호출하므로, 읽을 입력이 없습니다. 입력을 읽는 줄을 지우세요:",
);
pub(crate) const NO_SEARCH_YET: Phrase = Phrase(
    "No search was seen, and most mazes get this same output.",
    "탐색하는 모습이 보이지 않고, 대부분의 미로에서 출력이 같습니다.",
);

pub(crate) fn stage(stage: Stage) -> Phrase {
    match stage {
        Stage::Yours => Phrase("The first mazes", "먼저 검사할 미로"),
        Stage::Edges => Phrase("Library and edge cases", "내장 미로와 경계 조건"),
        Stage::Counterexamples => Phrase("Known counterexamples", "알려진 반례"),
        Stage::Detours => Phrase("Detours", "우회 경로"),
        Stage::Rooms => Phrase("Open rooms", "넓게 트인 미로"),
        Stage::Depths => Phrase("Deep layers", "층이 많은 미로"),
        Stage::Sizes => Phrase("Tall and wide mazes", "세로나 가로로 긴 미로"),
        Stage::FullSize => Phrase("Full size", "최대 크기"),
        Stage::Telling => Phrase("The most telling mazes", "중요한 미로부터 검사"),
        Stage::Fresh => Phrase("Again, in new processes", "새 프로세스로 다시 검사"),
        Stage::Shrinking => Phrase("Shrinking", "반례 줄이는 중"),
        Stage::Timing => Phrase("Timing smaller mazes", "작은 미로로 시간 재는 중"),
        Stage::Following => Phrase("Following its search", "탐색을 따라가는 중"),
        Stage::Making => Phrase("Making mazes", "미로 만드는 중"),
        Stage::Choosing => Phrase("Trying wrong programs", "틀린 풀이를 돌려 보는 중"),
        Stage::Diagnosing => Phrase("Diagnosing", "원인 찾는 중"),
    }
}

pub(crate) fn verdict(verdict: Verdict) -> Phrase {
    match verdict {
        Verdict::Accepted => Phrase("Accepted", "맞았습니다"),
        Verdict::WrongAnswer => Phrase("Wrong answer", "틀렸습니다"),
        Verdict::TimeLimit => Phrase("Time limit exceeded", "시간 초과"),
        Verdict::MemoryLimit => Phrase("Memory limit exceeded", "메모리 초과"),
        Verdict::RuntimeError => Phrase("Runtime error", "런타임 에러"),
    }
}

pub(crate) fn accepted(voice: Voice, runs: usize) -> String {
    let (verdict, mazes) = (voice.say(verdict(Verdict::Accepted)), voice.count(runs, MAZES));
    say!(voice, "{verdict}: right on {mazes}.", "{verdict}: 미로 {mazes}를 통과했습니다.")
}

/// What a pass leaves open.
pub(crate) fn reservations(
    voice: Voice,
    report: &Report,
    limits: Limits,
    scope: Scope,
) -> Vec<String> {
    let slow = report.slow.as_ref().map(|slow| too_slow_for_the_judge(voice, slow, limits));
    let untried = (report.untried > 0).then(|| partly_tried(voice, report));
    slow.into_iter().chain(untried).chain([passed(voice, scope)]).collect()
}

fn partly_tried(voice: Voice, report: &Report) -> String {
    let (tried, all) = (thousands(report.runs), thousands(report.runs + report.untried));
    say!(
        voice,
        "There was time for only {tried} of the {all} mazes, so the most telling were tried. --budget SECONDS gives more.",
        "실행이 오래 걸려 미로 {all}개 중 중요한 {tried}개만 검사했습니다. `--budget 초`로 시간을 늘릴 수 있습니다."
    )
}

pub(crate) fn which_problem(voice: Voice, tried: &Problem) -> String {
    let problem = tried.called(voice);
    say!(
        voice,
        "It was tried on {problem}. If it is for another, name that with --problem.",
        "{problem}로 검사했습니다. 다른 문제의 풀이라면 --problem 옵션으로 그 문제를 지정하세요."
    )
}

pub(crate) fn stalled(voice: Voice, trial: &Trial) -> String {
    let seconds = trial.took.as_secs_f64();
    say!(
        voice,
        "It was stopped by the clock, having used only {seconds:.2} s of processor time. Look for a sleep, a lock, or a wait for something other than stdin.",
        "CPU를 {seconds:.2}초밖에 쓰지 않은 채 끝나지 않아 멈췄습니다. sleep이나 잠금이 있는지, 표준 입력이 아닌 것을 기다리고 있지 않은지 확인하세요."
    )
}

/// What the search comes to, after the habits for which the judge rejects the program.
pub(crate) fn search_apart(voice: Voice, report: &Report) -> String {
    let mazes = voice.count(report.runs, MAZES);
    let drowned = voice.say(if report.was_drowned {
        Phrase(
            " On bigger ones it printed too much to tell.",
            " 더 큰 미로는 출력이 너무 많아 확인하지 못했습니다.",
        )
    } else {
        Phrase("", "")
    });
    match report.verdict_on_search() {
        Verdict::Accepted => say!(
            voice,
            "Apart from that, its search is right on all {mazes} tried.{drowned}",
            "이 점만 고치면 미로 {mazes}를 통과합니다.{drowned}"
        ),
        Verdict::TimeLimit => say!(
            voice,
            "Apart from that, its search is too slow.",
            "이 점을 고쳐도 시간 초과가 납니다."
        ),
        _ => say!(
            voice,
            "Apart from that, its search fails too.",
            "이 점을 고쳐도 탐색에 틀린 곳이 있습니다."
        ),
    }
}

pub(crate) fn passed(voice: Voice, scope: Scope) -> String {
    let left_out = match scope {
        Scope::OnlyOwn => say!(
            voice,
            " Run it without --only to try the rest.",
            " 나머지도 검사하려면 --only 옵션 없이 실행하세요."
        ),
        Scope::Quick => say!(
            voice,
            " --quick left out the full-size mazes.",
            " --quick 옵션 때문에 최대 크기 미로는 검사하지 않았습니다."
        ),
        Scope::Everything => String::new(),
    };
    say!(
        voice,
        "This is not a proof: another maze may still break it.{left_out}",
        "맞는 코드라는 보장은 아닙니다. 다른 미로에서는 틀릴 수도 있습니다.{left_out}"
    )
}

pub(crate) fn limits(voice: Voice, limits: Limits, favoured: Option<Language>) -> String {
    let (seconds, megabytes) = (limits.time.as_secs_f64(), limits.megabytes);
    let judged = limits.judged_time.as_secs_f64();
    match favoured.map(Language::name) {
        Some(name) if limits.judged_time < limits.time => say!(
            voice,
            "The limits for {name} were {seconds} s and {megabytes} MB; the problem allows {judged} s, but machines differ.",
            "{name}의 제한은 {seconds}초, {megabytes} MB였습니다. 문제의 제한은 {judged}초이지만 컴퓨터마다 속도가 달라 여유를 두었습니다."
        ),
        Some(name) => say!(
            voice,
            "The limits for {name} were {seconds} s and {megabytes} MB.",
            "{name}의 제한은 {seconds}초, {megabytes} MB였습니다."
        ),
        None => say!(
            voice,
            "The limits were {seconds} s and {megabytes} MB.",
            "제한은 {seconds}초, {megabytes} MB였습니다."
        ),
    }
}

pub(crate) fn too_slow_for_the_judge(voice: Voice, slow: &Trial, limits: Limits) -> String {
    let (rows, cols) = (slow.maze.rows(), slow.maze.cols());
    let (took, allowed) = (slow.took.as_secs_f64(), limits.judged_time.as_secs_f64());
    say!(
        voice,
        "Warning: a {rows}x{cols} maze took {took:.1} s here, and the problem allows {allowed} s. It may be too slow on a judge.",
        "주의: 이 컴퓨터에서 {rows}x{cols} 미로에 {took:.1}초가 걸렸습니다. 문제의 제한은 {allowed}초라서 채점 서버에서는 시간 초과가 날 수 있습니다."
    )
}

/// What was expected and what came, where that fits into the headline.
pub(super) fn short_answers(voice: Voice, trial: &Trial) -> Option<String> {
    const WIDEST: usize = 20;
    let Reply::Printed(text) = &trial.reply else { return None };
    let (expected, got) = (trial.expected(), first_lines(&spelt_out(text)));
    let got = if got.is_empty() { say!(voice, "nothing", "없음") } else { got };
    (!got.contains('\n') && got.len() <= WIDEST)
        .then(|| say!(voice, ": expected {expected}, got {got}", "(정답: {expected}, 출력: {got})"))
}

/// The verdict on a failure, which leads on to its input.
pub(crate) fn headline(voice: Voice, trial: &Trial, form: Form, is_printed: bool) -> String {
    let answers = short_answers(voice, trial).unwrap_or_default();
    let verdict = format!("{}{answers}", voice.say(verdict(trial.verdict())));
    let (rows, cols) = (trial.maze.rows(), trial.maze.cols());
    if form == Form::Function {
        say!(voice, "{verdict}, on this test case:", "{verdict}. 반례(테스트 케이스 형식):")
    } else if is_printed {
        say!(voice, "{verdict}, on this input:", "{verdict}. 반례:")
    } else {
        say!(
            voice,
            "{verdict}, on a {rows}x{cols} maze, too big to print.",
            "{verdict}. 반례는 {rows}x{cols} 크기라 출력하지 않습니다."
        )
    }
}

/// What was expected and what came, unless the headline has that. A crash whose line will be quoted
/// is told by its error alone.
pub(crate) fn long_answers(voice: Voice, trial: &Trial, has_crash_site: bool) -> Option<String> {
    let mut reply = trial.reply.clone();
    if has_crash_site && let Reply::Crashed { stderr, .. } = &mut reply {
        *stderr = error_in(stderr);
    }
    short_answers(voice, trial)
        .is_none()
        .then(|| expected_and_got(voice, &trial.expected(), &reply))
}

pub(crate) fn crashed_on(voice: Voice, line: u32) -> String {
    say!(voice, "It crashed on line {line}:", "{line}번째 줄에서 비정상 종료했습니다:")
}

pub(crate) fn expected_and_got(voice: Voice, expected: &str, reply: &Reply) -> String {
    let got = match reply {
        Reply::Printed(text) if text.is_empty() => say!(voice, "nothing", "없음"),
        Reply::Printed(text) if !text.contains('\n') => first_lines(&spelt_out(text)),
        Reply::Printed(text) => indented(&last_lines(text)),
        Reply::Flooded(text) => indented(&first_lines(text)),
        Reply::Crashed { status, stderr, .. } => {
            let stderr = indented(&crash(stderr));
            say!(voice, "a crash ({status}){stderr}", "비정상 종료({status}){stderr}")
        }
        Reply::OutOfTime | Reply::OutOfMemory => {
            say!(voice, "no answer within the limits", "제한 안에 끝나지 않음")
        }
    };
    say!(voice, "expected: {expected}\ngot:      {got}", "정답: {expected}\n출력: {got}")
}

/// What to look for after a limit was passed, when nothing more is known.
pub(crate) fn over_the_limit(reply: &Reply) -> Phrase {
    if *reply == Reply::OutOfMemory {
        Phrase(
            "Look for states that are queued again and again because they are not marked when they are queued, for recursion that never ends, and for arrays that are bigger than they need be.",
            "큐에 넣을 때 방문 처리를 빠뜨려 같은 상태가 계속 들어가는지, 재귀가 끝나지 않는지, 배열이 필요 이상으로 큰지 확인하세요.",
        )
    } else {
        Phrase(
            "Each state should be queued once, in one search. If this machine is slower than the judge, raise --time-limit.",
            "탐색은 한 번만 하고, 각 상태는 큐에 한 번만 넣어야 합니다. 이 컴퓨터가 채점 서버보다 느리다면 --time-limit 값을 늘리세요.",
        )
    }
}

pub(crate) fn hint(hint: Hint) -> Phrase {
    match hint {
        Hint::ReadsFile => Phrase(
            "The program opens a file such as input.txt, which the judge does not have. Read from stdin instead.",
            "프로그램이 input.txt 같은 파일을 엽니다. 채점 서버에는 그런 파일이 없으니 표준 입력에서 읽도록 고치세요.",
        ),
        Hint::ReadsFileHere => Phrase(
            "The program reads a file such as input.txt in this folder, and not the maze that it is given. A command after -- runs here: move that file away, or name the source file in place of the command.",
            "프로그램이 주어진 미로 대신 이 폴더에 있는 input.txt 같은 파일을 읽습니다. -- 뒤의 명령은 현재 폴더에서 실행되니, 그 파일을 다른 곳으로 옮기거나 명령 대신 소스 파일을 지정하세요.",
        ),
        Hint::KeepsState => Phrase(
            "The last case is answered rightly alone, but not after the others. A site such as LeetCode runs all cases in one process, so a global, a static or a class variable keeps its value. Set it anew inside the function.",
            "마지막 케이스만 실행하면 맞지만, 앞의 케이스에 이어서 실행하면 틀립니다. LeetCode 같은 사이트는 모든 케이스를 한 프로세스에서 실행하므로 전역 변수, static 변수, 클래스 변수에 값이 남습니다. 함수 안에서 매번 초기화하세요.",
        ),
        Hint::WritesFile => Phrase(
            "The program writes to a file such as output.txt. The judge reads only stdout: print there instead.",
            "프로그램이 output.txt 같은 파일에 출력합니다. 채점 서버는 표준 출력만 읽으니 표준 출력에 쓰도록 고치세요.",
        ),
        Hint::DebugOutput => Phrase(
            "The output must be the answer alone, and the program prints more. Remove any debug lines or print them to stderr, and stop once the answer is printed.",
            "답 하나만 출력해야 하는데 다른 내용이 섞여 있습니다. 디버그 출력은 지우거나 표준 에러로 보내고, 답을 출력한 뒤에는 바로 끝내세요.",
        ),
        Hint::ReadsPastInput => Phrase(
            "The program printed the right answer, and then read past the end of the input. There is only one maze: remove any second attempt, or a line that waits for a key.",
            "정답을 출력한 뒤에, 입력이 끝났는데도 더 읽으려고 했습니다. 미로는 하나뿐입니다. 두 번째 풀이나 키 입력을 기다리는 줄이 있다면 지우세요.",
        ),
        Hint::CrashAfterAnswer => Phrase(
            "The program printed the right answer, and then crashed or ended with an exit code other than 0. In C, write int main and return 0.",
            "정답을 출력한 뒤에 비정상 종료했습니다. 종료 코드도 0이어야 합니다. C라면 int main으로 쓰고 0을 반환하세요.",
        ),
        Hint::Flood => Phrase(
            "The program was stopped for a flood of output. Look for a debug line inside a loop.",
            "출력이 너무 많아 프로그램을 멈췄습니다. 반복문 안에 디버그 출력이 있는지 확인하세요.",
        ),
        Hint::NoOutput => Phrase(
            "The program ended without printing anything.",
            "프로그램이 아무것도 출력하지 않고 끝났습니다.",
        ),
        Hint::Recursion => Phrase(
            "The recursion went too deep. Either it never ends, or it follows a route, which can wind through most of the maze. Use a loop and a queue.",
            "재귀가 너무 깊어졌습니다. 재귀가 끝나지 않는지 확인하세요. 경로가 미로의 대부분을 지날 만큼 길어질 수도 있으니 반복문과 큐를 쓰세요.",
        ),
    }
}

pub(crate) fn after_a_fix(voice: Voice, problem: &Problem, file: &str) -> String {
    let flag = if problem.is_one_break() {
        String::new()
    } else {
        format!("--problem {} ", os::quote(&problem.name))
    };
    say!(
        voice,
        "After a fix, try just this maze with: {flag}--only {file}",
        "고친 뒤 이 미로만 다시 검사하려면: {flag}--only {file}"
    )
}

/// What has been handed in, if it is one of the usual things that are no source, and what to do.
pub(super) fn no_source(path: &Path) -> Option<(Phrase, Phrase)> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let save_it = Phrase(
        "Save the code in a file such as solution.py or Main.java.",
        "코드를 solution.py나 Main.java 같은 파일로 저장하세요.",
    );
    Some(match extension.as_str() {
        _ if path.is_dir() => {
            (Phrase("a folder with no source file", "소스 파일이 없는 폴더입니다"), save_it)
        }
        "zip" | "7z" | "rar" | "tar" | "gz" | "tgz" | "egg" | "alz" => (
            Phrase("an archive, not a source file", "소스 파일이 아니라 압축 파일입니다"),
            Phrase("Unpack it first.", "먼저 압축을 풀어 주세요."),
        ),
        "ipynb" => {
            (Phrase("a notebook, not a source file", "소스 파일이 아니라 노트북입니다"), save_it)
        }
        "txt" | "pdf" | "doc" | "docx" | "hwp" | "hwpx" | "rtf" | "html" => {
            (Phrase("a document, not a source file", "소스 파일이 아니라 문서입니다"), save_it)
        }
        _ if os::is_built_program(path) => (
            Phrase("a built program, with no source", "소스 없이 실행 파일만 있습니다"),
            Phrase("It is run only if you name it.", "직접 지정해야 실행합니다."),
        ),
        _ => return None,
    })
}

pub(crate) fn judge_error(voice: Voice, error: &JudgeError) -> String {
    error_of_command(voice, "check", error)
}

/// The same, with the command that any advice is for.
pub(crate) fn error_of_command(voice: Voice, ours: &str, error: &JudgeError) -> String {
    match error {
        JudgeError::Unreadable(path, error) => cannot_read(voice, &shown(path), error),
        JudgeError::UnknownLanguage(path) if let Some((what, advice)) = no_source(path) => {
            format!("{}: {}. {}", shown(path), voice.say(what), voice.say(advice))
        }
        JudgeError::UnknownLanguage(path) => {
            let name = shown(path);
            let example = command_for(path).map_or_else(String::new, |command| {
                let file = os::quote(&name);
                say!(
                    voice,
                    "\nFor example: wallbreak {ours} -- {command} {file}",
                    "\n예: wallbreak {ours} -- {command} {file}"
                )
            });
            say!(
                voice,
                "{name}: not a .c, .cpp, .go, .java, .js, .kt, .py or .rs file, nor a built program. To run any other program: wallbreak {ours} -- COMMAND{example}",
                "{name}: .c, .cpp, .go, .java, .js, .kt, .py, .rs 파일도, 실행 파일도 아닙니다. 그 밖의 프로그램은 이렇게 실행하세요: wallbreak {ours} -- 명령{example}"
            )
        }
        JudgeError::NoToolchain(language, tools) => {
            let (language, tools) = (language.name(), tools.join(", "));
            say!(
                voice,
                "no {language} toolchain was found on the PATH (looked for {tools}). Install one, or run your own: wallbreak {ours} -- COMMAND",
                "PATH에서 {language} 컴파일러나 인터프리터를 찾지 못했습니다(찾아본 것: {tools}). 설치하거나, 직접 실행하세요: wallbreak {ours} -- 명령"
            )
        }
        JudgeError::Empty(problem) => {
            let task = super::cause::task(voice, problem, Form::Program);
            say!(voice, "the file has no code. {task}", "파일에 코드가 없습니다. {task}")
        }
        JudgeError::CompileError(output) => {
            let output = indented(&first_lines(output));
            say!(
                voice,
                "compile error. The compiler says:{output}",
                "컴파일 에러입니다. 컴파일러 메시지:{output}"
            )
        }
        JudgeError::BrokenToolchain(language, said) => {
            let (language, said) = (language.name(), indented(&first_lines(said)));
            say!(
                voice,
                "the {language} toolchain fails even on an empty program, so nothing was judged. It says:{said}",
                "{language} 실행 환경이 빈 프로그램도 실행하지 못해 검사하지 않았습니다. 메시지:{said}"
            )
        }
        JudgeError::MissingImport { name, said } => {
            let (name, said) = (printable(name), indented(&crash(said)));
            say!(
                voice,
                "missing import: {name} is not imported, is misspelt, or is not installed. The program says:{said}",
                "import 오류: {name}. import를 빠뜨렸거나, 철자가 틀렸거나, 설치되지 않았습니다. 메시지:{said}"
            )
        }
        JudgeError::DoesNotStart(said) => {
            let said = indented(&crash(said));
            say!(
                voice,
                "the program does not start, so nothing was judged. It says:{said}",
                "프로그램이 시작되지 않아 검사하지 않았습니다. 메시지:{said}"
            )
        }
        JudgeError::OtherProblem { asked, own } => {
            let (asked, own) = (asked.called(voice), own.called(voice));
            say!(
                voice,
                "this is a function for {own}, not a program for {asked}. Name that problem instead.",
                "{asked}의 풀이가 아니라 {own} 형식의 함수입니다. 그 문제를 지정하세요."
            )
        }
        JudgeError::NoMazes(problem) => {
            let name = &problem.name;
            say!(
                voice,
                "{name}: no maze was found that keeps its limits and promises. With `always_solvable`, see that the moves can reach the goal.",
                "{name}: 제한과 약속을 모두 지키는 미로를 찾지 못했습니다. `always_solvable`을 썼다면 이동 규칙으로 도착할 수 있는지 확인하세요."
            )
        }
        JudgeError::CannotRun(name, error) => {
            let (name, why) = (printable(name), io_error(voice, error));
            say!(voice, "{name}: cannot be run: {why}", "{name}: 실행할 수 없습니다: {why}")
        }
        JudgeError::Scratch(error) => {
            let why = io_error(voice, error);
            say!(
                voice,
                "a temporary file cannot be used: {why}",
                "임시 파일을 쓸 수 없습니다: {why}"
            )
        }
        JudgeError::Interrupted(_) => say!(voice, "interrupted", "중단했습니다"),
    }
}

/// For a program that was opened as a maze, and holds none.
pub(crate) fn is_a_program(voice: Voice, name: &str) -> String {
    let file = os::quote(name);
    say!(
        voice,
        "{name}: this is a program, and holds no maze. To find one that it fails, run this in a terminal:\n  wallbreak check {file}",
        "{name}: 미로가 들어 있지 않은 프로그램입니다. 반례를 찾으려면 터미널에서 이렇게 실행하세요:\n  wallbreak check {file}"
    )
}
