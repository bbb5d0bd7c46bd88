//! What the editor says.

use std::time::Duration;

use crate::maze::{Cell, Maze};
use crate::rules::Problem;
use crate::search::{Answer, Strategy};
use crate::source::Contents;
use crate::story::words::result::orders;
use crate::story::words::strategy;
use crate::story::{Mood, Narration};
use crate::text::{MAZES, Phrase, STATES, Voice, thousands};
use crate::viewer::editor::{AnswerStage, Answers};

pub(crate) const EDITING: Phrase = Phrase("Editing", "편집");
pub(crate) const YOUR_MAZE: Phrase = Phrase("your maze", "내 미로");
pub(crate) const SAVE_AS: Phrase = Phrase("Save as", "저장할 파일");
pub(crate) const SIZE: Phrase = Phrase("Rows x columns", "행 x 열");
pub(crate) const TITLE: Phrase = Phrase("Title", "제목");
pub(crate) const NOTE: Phrase = Phrase("Note, shown after the result", "메모(결과 뒤에 표시)");
pub(crate) const REPLACE: Phrase = Phrase("Yes, replace it", "예, 덮어씁니다");
pub(crate) const OTHER_NAME: Phrase =
    Phrase("No, choose another name", "아니요, 다른 이름으로 저장합니다");
pub(crate) const UNSAVED: Phrase =
    Phrase("The edited maze is not saved", "편집한 미로를 저장하지 않았습니다");
pub(crate) const KEEP: Phrase = Phrase("Go back", "돌아가기");
pub(crate) const SAVE: Phrase = Phrase("Save it", "저장하기");
pub(crate) const DROP: Phrase = Phrase("Drop the changes", "편집 내용 버리기");
pub(crate) const NOTHING_TO_UNDO: Phrase = Phrase("Nothing to undo.", "되돌릴 내용이 없습니다.");
pub(crate) const NOTHING_TO_REDO: Phrase =
    Phrase("Nothing to redo.", "다시 실행할 내용이 없습니다.");
pub(crate) const NOT_A_COUNTEREXAMPLE: Phrase =
    Phrase("Only a counterexample can be shrunk.", "반례일 때만 크기를 줄일 수 있습니다.");
pub(crate) const STILL_AT_WORK: Phrase =
    Phrase("Still at work. Esc stops it.", "아직 계산 중입니다. Esc 키로 멈출 수 있습니다.");
pub(crate) const TOO_BIG_FOR_LESSON: Phrase = Phrase(
    "This maze is too big for the lesson. Make it smaller.",
    "수업에서 보여 주기에는 미로가 너무 큽니다. 크기를 줄여 주세요.",
);
pub(crate) const NO_NAME: Phrase = Phrase("Type a file name.", "파일 이름을 입력하세요.");

/// What is known of the edited maze, or being done to it and for how long.
#[derive(Clone, Copy)]
pub(crate) enum EditorStatus<'a> {
    Answering(AnswerStage, Duration),
    /// From this many cells.
    Shrinking(usize, Duration),
    Done(&'a Answers),
    Stopped,
}

/// Why the start or the goal cannot be built over.
pub(crate) fn ends_stay(problem: &Problem) -> Phrase {
    let sites = [problem.start.site, problem.goal.site];
    if sites.iter().any(|site| site.tiles().first().is_some()) {
        Phrase(
            "A maze keeps its start and its goal. Place one elsewhere first.",
            "시작 칸과 도착 칸은 꼭 있어야 합니다. 먼저 다른 칸에 놓으세요.",
        )
    } else if sites.iter().any(|site| site.is_given_by_numbers()) {
        Phrase(
            "The start and the goal stay as they are. Press k to move them.",
            "시작 칸과 도착 칸은 고칠 수 없습니다. k 키로 위치를 옮기세요.",
        )
    } else {
        Phrase("The start and the goal are always open.", "시작 칸과 도착 칸은 항상 빈칸입니다.")
    }
}

pub(crate) fn position(voice: Voice, cursor: Cell, is_saved: bool) -> String {
    let cell = voice.cell(cursor);
    if is_saved { cell } else { say!(voice, "unsaved  {cell}", "저장 안 됨  {cell}") }
}

/// A strategy's answer. `None` is one that is not known yet.
pub(crate) fn answer(voice: Voice, maze: &Maze, who: Strategy, answer: Option<Answer>) -> String {
    let answer = answer.map_or_else(|| "?".to_owned(), |answer| voice.answer(maze, answer));
    let who = match who {
        Strategy::Layered => strategy::layers_label(voice, maze.problem()),
        _ => strategy::short(voice, who),
    };
    format!(" {who}: {answer} ")
}

pub(crate) fn narrate(
    voice: Voice,
    maze: &Maze,
    status: EditorStatus,
    rival: Strategy,
) -> Narration {
    let cells = maze.area();
    let seconds = |time: Duration| format!("{:.1}", time.as_secs_f64());
    let (headline, progress) = match status {
        EditorStatus::Done(verdict) => return tell_verdict(voice, maze, verdict),
        EditorStatus::Answering(stage, time) => {
            let time = seconds(time);
            (
                say!(
                    voice,
                    "Working out the answers: {time} s. You can go on editing.",
                    "답을 구하는 중입니다({time}초). 편집은 계속할 수 있습니다."
                ),
                tell_stage(voice, maze, stage, rival),
            )
        }
        EditorStatus::Shrinking(before, time) => {
            let time = seconds(time);
            let headline = say!(
                voice,
                "Shrinking: {time} s. Esc stops, and keeps what is done.",
                "줄이는 중입니다({time}초). Esc 키를 누르면 여기까지만 줄입니다."
            );
            let nothing_yet = say!(voice, "Nothing is cut yet.", "아직 없앤 행이나 열은 없습니다.");
            (headline, if cells < before { shrunk(voice, before, cells) } else { nothing_yet })
        }
        EditorStatus::Stopped => (
            say!(voice, "Stopped.", "계산을 멈췄습니다."),
            say!(
                voice,
                "The next change works out the answers again.",
                "미로를 고치면 답을 다시 구합니다."
            ),
        ),
    };
    Narration::new(Mood::Calm, headline, [Some(progress)])
}

fn tell_stage(voice: Voice, maze: &Maze, stage: AnswerStage, rival: Strategy) -> String {
    match stage {
        AnswerStage::Truth { at_least } => {
            let length = voice.length(maze, at_least);
            say!(voice, "No route has fewer than {length}.", "{length}보다 짧은 경로는 없습니다.")
        }
        AnswerStage::Rival { states, .. } => {
            let (name, states) = (strategy::subject(voice, rival), voice.count(states, STATES));
            say!(
                voice,
                "{name} has been through {states}.",
                "{name}은 지금까지 상태 {states}를 확인했습니다."
            )
        }
    }
}

fn tell_verdict(voice: Voice, maze: &Maze, verdict: &Answers) -> Narration {
    let name = strategy::subject(voice, verdict.rival);
    let replay = verdict.replay.as_ref();
    let tried = replay.and_then(|replay| orders(voice, replay, replay.wrong_orders.as_deref()?));
    if let Some(reason) = strategy::no_answer(voice, verdict.rival, verdict.got) {
        Narration::new(Mood::Calm, reason, [])
    } else if verdict.is_counterexample() {
        let headline = say!(
            voice,
            "A counterexample! {name} is wrong here.",
            "반례입니다! 이 미로에서 {name}이 틀립니다."
        );
        Narration::new(Mood::Alarm, headline, [tried])
    } else {
        let headline = say!(
            voice,
            "Not a counterexample: both answers agree.",
            "반례가 아닙니다. 두 답이 같습니다."
        );
        let wrong_orders = replay.and_then(|replay| replay.wrong_orders.as_deref());
        let tip = if verdict.truth.is_none() {
            Some(say!(
                voice,
                "With no route there is none to lose: open a way.",
                "이 미로는 경로가 없어 두 답이 같을 수밖에 없습니다. 길을 하나 뚫어 보세요."
            ))
        } else if wrong_orders.is_some_and(|wrong| !wrong.is_empty()) {
            tried
        } else {
            (verdict.rival == Strategy::Single).then(|| maze.problem().tip(voice))
        };
        Narration::new(Mood::Calm, headline, [tip])
    }
}

pub(crate) fn replace(voice: Voice, name: &str) -> String {
    say!(voice, "Replace {name}?", "{name} 파일을 덮어쓸까요?")
}

/// What replacing a file would lose.
pub(crate) fn loss(voice: Voice, contents: &Contents) -> String {
    let lose = |what: String| say!(voice, "You would lose {what}.", "사라지는 내용: {what}");
    match contents {
        Contents::Mazes(cases) => match &cases[..] {
            [] => say!(voice, "The file is empty.", "빈 파일입니다."),
            [only] => {
                let size = format!("{}x{}", only.maze.rows(), only.maze.cols());
                let maze = match only.fields.len() {
                    0 => say!(voice, "its {size} maze", "{size} 미로"),
                    count => {
                        let lines = voice.count(count, Phrase("line", "줄"));
                        say!(
                            voice,
                            "its {size} maze, with {lines} of title and notes",
                            "{size} 미로, 제목과 메모 {lines}"
                        )
                    }
                };
                match voice.field(only, "title") {
                    Some(title) => format!("{}\n{}: {title}", lose(maze), voice.say(TITLE)),
                    None => lose(maze),
                }
            }
            several => {
                let mazes = voice.count(several.len(), MAZES);
                lose(say!(voice, "all {mazes} in it", "미로 {mazes} 전부"))
            }
        },
        Contents::Text { lines, mazes, first_other } => {
            let (lines, count) =
                (voice.count(*lines, Phrase("line", "줄")), voice.count(*mazes, MAZES));
            let text = match mazes {
                0 => say!(voice, "{lines} of text", "텍스트 {lines}"),
                _ => say!(
                    voice,
                    "{lines} of text, with {count} in it",
                    "텍스트 {lines}(미로 {count} 포함)"
                ),
            };
            // The line is cut to what one line of a menu holds.
            let sample = textwrap::wrap(first_other, 56).into_iter().next().unwrap_or_default();
            let dots = if sample.len() < first_other.len() { "..." } else { "" };
            format!("{}\n{} {sample}{dots}", lose(text), say!(voice, "Such as:", "그중 한 줄:"))
        }
        Contents::Bytes(bytes) => {
            let size = voice.bytes(*bytes as usize);
            lose(say!(voice, "all {size} of it", "파일 전체({size})"))
        }
    }
}

pub(crate) fn saved(voice: Voice, name: &str) -> String {
    say!(voice, "Saved to {name}.", "{name} 파일에 저장했습니다.")
}

pub(crate) fn not_saved(voice: Voice, why: &str) -> String {
    say!(
        voice,
        "Not saved: {why}. Nothing is lost; try another name.",
        "저장하지 못했습니다: {why}. 편집 내용은 그대로이니 다른 이름으로 저장해 보세요."
    )
}

pub(crate) fn shrunk(voice: Voice, before: usize, after: usize) -> String {
    let (before, after) = (thousands(before), thousands(after));
    if before == after {
        say!(
            voice,
            "No row or column can go: {after} cells.",
            "더 없앨 행이나 열이 없습니다({after}칸)."
        )
    } else {
        say!(
            voice,
            "Shrunk from {before} cells to {after}.",
            "{before}칸을 {after}칸으로 줄였습니다."
        )
    }
}
