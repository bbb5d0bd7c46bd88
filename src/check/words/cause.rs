//! Why a program went wrong, and the lines that decided.

use crate::check::cause::{
    DecidingTest, Disorder, InputFault, InputSlip, Miscount, ProgramCause, SourceLine,
};
use crate::check::follow::Seen;
use crate::check::program::Form;
use crate::maze::Maze;
use crate::rules::{Count, Problem};
use crate::text::{Phrase, Voice, fit, listed, particle};

/// A quoted line is cut to this width, with its number.
const WIDEST_LINE: usize = 120;
/// So many of the values that a test saw are told, each up to this width.
const MOST_SEEN: usize = 4;
const WIDEST_VALUE: usize = 40;

/// What decided. Unless the input is misread, a sentence on what was lost stands before it.
pub(crate) fn explain(voice: Voice, maze: &Maze, cause: &ProgramCause) -> Option<String> {
    let test = match cause {
        ProgramCause::OutOfOrder(disorder) => return Some(out_of_order(voice, disorder)),
        ProgramCause::MisreadInput(fault) => return Some(misread(voice, maze, fault)),
        ProgramCause::Miscounted(miscount) => return Some(miscounted(voice, miscount)),
        ProgramCause::OutOfRange(SourceLine { number, .. }, Seen { name, value }) => {
            return Some(say!(
                voice,
                "It crashed on line {number}: there is no `{name}`, as that list has the length {value}.",
                "{number}번째 줄에서 비정상 종료했습니다. 길이가 {value}인 리스트라서 `{name}` 자리는 없습니다."
            ));
        }
        _ => cause.test()?,
    };
    let (line, exit) = (test.line.number, test.exit.as_ref().unwrap_or(&test.line).number);
    let after = if exit == line {
        String::new()
    } else {
        say!(voice, ", after the test on line {line}", "{line}번째 줄의 조건 때문에 ")
    };
    let deed = match cause {
        ProgramCause::Refused(_) if test.exit.is_some() => say!(
            voice,
            "Line {exit} broke out of the loop over the moves{after}",
            "{after}{exit}번째 줄에서 이동 반복문을 빠져나갔습니다"
        ),
        ProgramCause::Dropped(_) => say!(
            voice,
            "Line {line} threw that state away before it tried a move",
            "{line}번째 줄에서 이동을 하나도 시도하지 않고 그 상태를 버렸습니다"
        ),
        ProgramCause::StoppedEarly(_) => say!(
            voice,
            "Line {exit} ended it too soon{after}",
            "{after}{exit}번째 줄에서 너무 일찍 끝났습니다"
        ),
        ProgramCause::Unheeded(_) => say!(
            voice,
            "Line {line} did not take that for the answer",
            "{line}번째 줄에서 그 도착을 답으로 인정하지 않았습니다"
        ),
        _ => say!(voice, "Line {line} turned it down", "{line}번째 줄의 조건에 걸렸습니다"),
    };
    Some(with_values(voice, deed, &test.seen))
}

/// An entry, a name or a value, with no space after its commas at which a line could break.
pub(super) fn compact(text: &str) -> String {
    fit(&text.replace(", ", ","), WIDEST_VALUE)
}

fn with_values(voice: Voice, deed: String, seen: &[Seen]) -> String {
    let told = |Seen { name, value }: &Seen| {
        let (name, value) = (compact(name), compact(value));
        say!(voice, "`{name}` was {value}", "`{name}` = {value}")
    };
    let values: Vec<String> = seen.iter().take(MOST_SEEN).map(told).collect();
    if values.is_empty() {
        return deed + ".";
    }
    let (english, korean) = (listed(voice, values.clone()), values.join(", "));
    say!(voice, "{deed}: {english}.", "{deed}(그때 {korean}).")
}

/// The lines that a cause names, as they stand in the source.
pub(crate) fn quoted(cause: &ProgramCause) -> Vec<String> {
    let mut lines: Vec<&SourceLine> = match cause.test() {
        Some(DecidingTest { line, exit, .. }) => [line].into_iter().chain(exit).collect(),
        None => cause.line().into_iter().collect(),
    };
    lines.dedup();
    quote(&lines)
}

/// Lines of a source with their numbers, set in.
pub(crate) fn quote(lines: &[&SourceLine]) -> Vec<String> {
    let indent = |line: &&SourceLine| line.text.len() - line.text.trim_start_matches(' ').len();
    let least = lines.iter().map(indent).min().unwrap_or(0);
    let digits = lines.last().map_or(0, |last| last.number.to_string().len());
    let quoted = |SourceLine { number, text }: &SourceLine| {
        fit(&format!("  {number:digits$} | {}", text[least..].trim_end()), WIDEST_LINE)
    };
    lines.iter().map(|line| quoted(line)).collect()
}

fn out_of_order(voice: Voice, disorder: &Disorder) -> String {
    let Disorder { longer, is_at_goal, overtaking, line } = disorder;
    let there = voice.say(if *is_at_goal {
        Phrase("to the goal", "도착 칸에")
    } else {
        Phrase("there", "그 칸에")
    });
    let first = say!(
        voice,
        "A longer route got {there} first, at distance {longer}",
        "더 긴 경로(거리 {longer})가 {there} 먼저 갔습니다"
    );
    let Some([taken, waiting]) = overtaking else {
        let recursion = match line.as_ref().map(|line| line.number) {
            Some(number) => {
                say!(voice, "the recursion on line {number}", "{number}번째 줄의 재귀 호출은")
            }
            None => say!(voice, "recursion", "재귀는"),
        };
        return say!(
            voice,
            "{first}: {recursion} follows one route to its end before it tries a shorter one.",
            "{first}. {recursion} 더 짧은 경로를 두고도 한 경로를 끝까지 따라갑니다."
        );
    };
    let (early, far) = (compact(&taken.text), taken.distance);
    let (late, near) = (compact(&waiting.text), waiting.distance);
    let (who, place) = match line.as_ref().map(|line| line.number) {
        Some(number) => (format!("line {number}"), format!("{number}번째 줄 때문에 ")),
        None => ("its queue".to_owned(), String::new()),
    };
    say!(
        voice,
        "{first}, as {who} let `{early}` (distance {far}) leave the queue before `{late}` (distance {near}).",
        "{first}. {place}거리 {far}인 `{early}` 상태가 거리 {near}인 `{late}` 상태보다 먼저 큐에서 나왔습니다."
    )
}

/// Who does something, in English, and where it is done, in Korean.
fn subject(line: Option<&SourceLine>) -> (String, String) {
    match line.map(|line| line.number) {
        Some(number) => (format!("Line {number}"), format!("{number}번째 줄에서 ")),
        None => ("It".to_owned(), String::new()),
    }
}

fn miscounted(voice: Voice, Miscount { counted, entries, line }: &Miscount) -> String {
    let (who, place) = subject(line.as_ref());
    let [before, after] = entries.each_ref().map(|entry| compact(entry));
    say!(
        voice,
        "{who} added {counted} to the distance for one move: `{before}` led to `{after}`.",
        "{place}이동 한 번에 거리를 {counted}만큼 더했습니다: `{before}` 다음이 `{after}`입니다."
    )
}

fn misread(voice: Voice, maze: &Maze, InputFault { slip, line, problem }: &InputFault) -> String {
    let (who, place) = subject(line.as_ref());
    let input = problem.input_of(maze);
    let row = fit(input.lines().nth(problem.input.above.len()).unwrap_or_default(), WIDEST_VALUE);
    let what = match slip {
        InputSlip::CharacterAsNumber(seen) => {
            let deed = say!(
                voice,
                "{who} takes a character for a number",
                "{place}문자를 숫자처럼 비교합니다"
            );
            with_values(voice, deed, std::slice::from_ref(seen))
        }
        InputSlip::NumberAsCharacter(seen) => {
            let deed = say!(
                voice,
                "{who} compares a number with a character",
                "{place}숫자를 문자와 비교합니다"
            );
            with_values(voice, deed, std::slice::from_ref(seen))
        }
        InputSlip::TextAsNumber => {
            say!(voice, "{who} takes text for a number.", "{place}문자열을 숫자처럼 씁니다.")
        }
        InputSlip::OtherSpacing if problem.input.is_spaced => say!(
            voice,
            "{who} reads the cells as if they had no spaces between them, but a row is `{row}`.",
            "{place}칸이 붙어 있는 것처럼 읽지만, 한 행은 `{row}`처럼 공백으로 나뉘어 있습니다."
        ),
        InputSlip::OtherSpacing => say!(
            voice,
            "{who} reads the cells as if they had spaces between them. They have none, so it takes the whole row `{row}` for one cell.",
            "{place}칸 사이에 공백이 있는 것처럼 읽습니다. 실제로는 공백이 없어서 `{row}` 한 행 전체를 한 칸으로 읽습니다."
        ),
        InputSlip::RowAsNumber => say!(
            voice,
            "{who} reads the whole row `{row}` as one number.",
            "{place}`{row}` 한 행 전체를 숫자 하나로 읽습니다."
        ),
        InputSlip::Crash => {
            let form = problem.input_form(voice);
            say!(
                voice,
                "{who} crashed as it read. The input is {form}, and a row is `{row}`.",
                "{place}입력을 읽다가 비정상 종료했습니다. 입력은 {form}이고, 한 행은 `{row}` 꼴입니다."
            )
        }
    };
    say!(voice, "Your program misreads its input. {what}", "입력을 잘못 읽고 있습니다. {what}")
}

/// How to mend it, where that follows from the cause alone.
pub(crate) fn fix(problem: &Problem, cause: &ProgramCause) -> Option<Phrase> {
    let slip = match cause {
        ProgramCause::OutOfOrder(_) => {
            return Some(Phrase(
                "take the nearest state first: use a plain queue, first in and first out, or a heap that is ordered by the distance.",
                "거리가 가까운 상태부터 꺼내야 합니다. 먼저 넣은 것부터 나오는 큐나, 거리 순으로 정렬하는 힙을 쓰세요.",
            ));
        }
        ProgramCause::MisreadInput(fault) => &fault.slip,
        _ => return None,
    };
    Some(match slip {
        InputSlip::CharacterAsNumber(_) => Phrase(
            "compare with '0' and '1' in quotes, or make each cell a number as it is read.",
            "따옴표를 붙여 '0', '1'과 비교하거나, 읽을 때 칸마다 숫자로 바꾸세요.",
        ),
        InputSlip::NumberAsCharacter(_) => {
            Phrase("compare with 0 and 1, without quotes.", "따옴표 없이 0, 1과 비교하세요.")
        }
        InputSlip::TextAsNumber => Phrase(
            "what is read is text; give it to int() first.",
            "읽은 값은 문자열이니 int()로 바꾼 뒤에 쓰세요.",
        ),
        InputSlip::OtherSpacing if problem.input.is_spaced => {
            Phrase("split each row at its spaces.", "각 행을 공백으로 나눠서 읽으세요.")
        }
        InputSlip::OtherSpacing | InputSlip::RowAsNumber => Phrase(
            "read each row as text, and take its characters one by one.",
            "한 행을 문자열로 읽은 뒤 한 글자씩 나누세요.",
        ),
        InputSlip::Crash => return None,
    })
}

/// The cause in a few words, for a row of a class's marks. The English follows "which".
pub(crate) fn gist(voice: Voice, cause: &ProgramCause) -> String {
    let what = voice.say(match cause {
        ProgramCause::Refused(_) => Phrase("turns a needed move down", "필요한 이동을 막습니다"),
        ProgramCause::Dropped(_) => Phrase("throws a needed state away", "필요한 상태를 버립니다"),
        ProgramCause::OutOfOrder(_) => {
            Phrase("takes states out of order of distance", "상태를 거리 순서대로 꺼내지 않습니다")
        }
        ProgramCause::StoppedEarly(_) => Phrase("stops too soon", "너무 일찍 끝납니다"),
        ProgramCause::Unheeded(_) => Phrase("passes over its arrival", "도착하고도 지나칩니다"),
        ProgramCause::OutOfRange(..) => {
            Phrase("goes past the end of a list", "리스트 범위를 벗어납니다")
        }
        ProgramCause::Miscounted(_) => Phrase("miscounts a move", "거리를 잘못 셉니다"),
        ProgramCause::MisreadInput(_) => Phrase("misreads its input", "입력을 잘못 읽습니다"),
    });
    match cause.line().map(|line| line.number) {
        Some(number) => say!(voice, "{what} (line {number})", "{what}({number}번째 줄)"),
        None => what.to_owned(),
    }
}

/// What a program must read and print, for one that does not search yet.
pub(crate) fn task(voice: Voice, problem: &Problem, form: Form) -> String {
    let length = voice.say(match problem.counts {
        Count::Cells => Phrase("the number of cells on a shortest route", "최단 경로의 칸 수를"),
        Count::Moves => {
            Phrase("the number of moves of a shortest route", "최단 경로의 이동 횟수를")
        }
    });
    let (none, none_it) = (&problem.none, particle(&problem.none, "을", "를"));
    if form == Form::Function {
        return say!(
            voice,
            "The function must return {length}, or {none} if there is none.",
            "함수는 {length} 반환하고, 경로가 없으면 {none_it} 반환해야 합니다."
        );
    }
    let input = problem.input_form(voice);
    let spaces = voice.say(if problem.input.is_spaced {
        Phrase("with spaces between the cells", "칸 사이에는 공백이 있습니다")
    } else {
        Phrase("with no spaces between the cells", "칸 사이에 공백은 없습니다")
    });
    say!(
        voice,
        "It must read from stdin {input}, {spaces}, and print {length}, or {none} if there is none.",
        "표준 입력으로 {input} 순서로 주어집니다({spaces}). {length} 출력하고, 경로가 없으면 {none_it} 출력하세요."
    )
}
