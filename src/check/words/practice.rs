//! What `practice` says, apart from its questions and from what `check` would say.

use std::path::Path;

use super::check::short_answers;
use crate::check::judge::Trial;
use crate::check::os;
use crate::rules::Problem;
use crate::statement::next_after;
use crate::text::{Phrase, Voice, shown};

pub(crate) const SHORTEST: Phrase = Phrase("A shortest route", "최단 경로");

pub(crate) fn no_starter(voice: Voice, file: &Path) -> String {
    let name = shown(file);
    say!(
        voice,
        "{name}: no such file. For a starter, give a name that ends in .py, .cpp or .java. In another language, create the file first.",
        "{name}: 없는 파일입니다. 시작 코드를 받으려면 .py, .cpp, .java로 끝나는 이름을 쓰세요. 다른 언어라면 파일을 먼저 만드세요."
    )
}

pub(crate) fn no_terminal(voice: Voice, problem: &Problem, file: &Path) -> String {
    let (name, check) = (os::quote(&problem.name), check_command(problem, file));
    let commands = format!("\n  wallbreak problem {name}\n{check}");
    say!(
        voice,
        "practice needs a terminal. These print the statement and the verdict:{commands}",
        "practice는 터미널에서만 열 수 있습니다. 지문과 채점 결과는 이렇게 출력할 수 있습니다:{commands}"
    )
}

/// For a failure on a maze that is too big to show.
pub(crate) fn to_get_the_maze(voice: Voice, problem: &Problem, file: &Path) -> [String; 2] {
    let lead = say!(voice, "This keeps the maze in a file:", "이 미로를 파일로 받으려면:");
    [lead, check_command(problem, file)]
}

fn check_command(problem: &Problem, file: &Path) -> String {
    let (problem, file) = (os::quote(&problem.name), os::quote(&shown(file)));
    format!("  wallbreak check {file} --problem {problem}")
}

pub(crate) fn begin(voice: Voice, file: &Path) -> String {
    let name = shown(file.file_name().unwrap_or_default());
    say!(
        voice,
        "Open {name} in your editor, and write search(). Each save is checked here.",
        "편집기에서 {name} 파일을 열어 search()를 작성하세요. 저장할 때마다 여기서 채점합니다."
    )
}

/// The result in short, for under the statement.
pub(crate) fn gist(voice: Voice, verdict: Phrase) -> String {
    let verdict = voice.say(verdict);
    say!(voice, "{verdict}. Tab shows the result.", "{verdict}. Tab을 누르면 결과가 나옵니다.")
}

pub(crate) const NOT_JUDGED: Phrase = Phrase("It could not be run", "실행하지 못했습니다");

pub(crate) fn checking(voice: Voice, work: Phrase, done: usize, all: usize) -> String {
    let count = if all > 1 { format!(" {done}/{all}") } else { String::new() };
    let work = voice.say(work);
    say!(voice, "Checking... {work}{count}", "채점 중... {work}{count}")
}

/// `trials` go up to the first sample that has failed.
pub(crate) fn samples(voice: Voice, trials: &[Trial]) -> String {
    let number = trials.len();
    match trials.last().filter(|last| last.fails()) {
        None => say!(voice, "The samples pass.", "예제는 모두 통과했습니다."),
        Some(failed) => {
            let answers = short_answers(voice, failed).unwrap_or_default();
            say!(
                voice,
                "Sample {number} fails{answers}.",
                "예제 {number}번을 통과하지 못했습니다{answers}."
            )
        }
    }
}

pub(crate) fn hint(voice: Voice, number: usize, all: usize) -> String {
    say!(voice, "Hint {number} of {all}", "힌트 {number}/{all}")
}

/// What a key would show next.
pub(crate) fn offer(voice: Voice, shown: usize, has_hint: bool, has_maze: bool) -> Option<String> {
    match (shown, has_hint, has_maze) {
        (0, true, _) => Some(say!(
            voice,
            "Try to find the fault first. If you are stuck, h gives a hint.",
            "먼저 스스로 원인을 찾아보세요. 막히면 h 키로 힌트를 볼 수 있습니다."
        )),
        (1.., false, true) => Some(say!(
            voice,
            "w shows the search of this maze, step by step.",
            "w 키를 누르면 이 미로의 탐색을 한 단계씩 볼 수 있습니다."
        )),
        _ => None,
    }
}

/// Stands where a page goes on. The arrows scroll it now, or else after Tab.
pub(crate) fn more(voice: Voice, arrow: char, is_scrolled: bool) -> String {
    let first = if is_scrolled { "" } else { "Tab, " };
    say!(voice, "{first}{arrow} more", "{first}{arrow} 더 보기")
}

/// What to do after a problem is solved. The next file is like the last, and lies beside it.
pub(crate) fn next(voice: Voice, solved: &Problem, file: &Path) -> Vec<String> {
    let Some(next) = next_after(solved) else {
        let lead = if solved.path.is_some() {
            Phrase("For more problems:", "다른 문제를 보려면:")
        } else {
            Phrase(
                "That was the last problem. To look over them all:",
                "마지막 문제였습니다. 전체 목록을 보려면:",
            )
        };
        return vec![voice.say(lead).to_owned(), "  wallbreak problem".to_owned()];
    };
    let file = file.with_file_name(&next.name).with_extension(file.extension().unwrap_or_default());
    let (name, title, file) = (&next.name, next.title(voice), os::quote(&shown(&file)));
    vec![
        say!(
            voice,
            "Next: {name} ({title}). Quit, and run:",
            "다음 문제: {name}({title}). 종료한 뒤 실행하세요:"
        ),
        format!("  wallbreak practice {name} {file}"),
    ]
}
