//! What the editor says.

use super::{Mood, Narration, Phrase, Voice, orders, strategy};
use crate::maze::{Cell, MAX_SIDE};
use crate::replay::Verdict;
use crate::search::Strategy;

pub(crate) const EDITING: Phrase = Phrase("Editing", "편집");
pub(crate) const YOUR_MAZE: Phrase = Phrase("your maze", "내 미로");
pub(crate) const SAVE_AS: Phrase = Phrase("Save as", "저장할 파일");
pub(crate) const SIZE: Phrase = Phrase("Rows x columns", "행 x 열");
pub(crate) const OVERWRITE: Phrase =
    Phrase("This file exists. Replace it?", "이미 있는 파일입니다. 덮어쓸까요?");
pub(crate) const REPLACE: Phrase = Phrase("Replace it", "덮어쓰기");
pub(crate) const OTHER_NAME: Phrase = Phrase("Choose another name", "다른 이름으로 저장");
pub(crate) const UNSAVED: Phrase =
    Phrase("The edited maze is not saved", "편집한 미로를 저장하지 않았습니다");
pub(crate) const KEEP: Phrase = Phrase("Go back", "돌아가기");
pub(crate) const SAVE: Phrase = Phrase("Save it", "저장하기");
pub(crate) const DROP: Phrase = Phrase("Drop the changes", "편집 내용 버리기");
pub(crate) const ENDS_STAY_OPEN: Phrase =
    Phrase("The start and the goal are always open.", "시작 칸과 도착 칸은 항상 빈칸입니다.");
pub(crate) const NOTHING_TO_UNDO: Phrase = Phrase("Nothing to undo.", "되돌릴 내용이 없습니다.");
pub(crate) const NOTHING_TO_REDO: Phrase =
    Phrase("Nothing to redo.", "다시 실행할 내용이 없습니다.");
pub(crate) const NOT_A_COUNTEREXAMPLE: Phrase =
    Phrase("Only a counterexample can be shrunk.", "반례일 때만 크기를 줄일 수 있습니다.");
pub(crate) const NO_NAME: Phrase = Phrase("Type a file name.", "파일 이름을 입력하세요.");

pub(crate) fn status(voice: Voice, cursor: Cell, is_saved: bool) -> String {
    let cell = voice.cell(cursor);
    if is_saved { cell } else { say!(voice, "unsaved  {cell}", "저장 안 됨  {cell}") }
}

/// The answer of the layers, and that of the rival.
pub(crate) fn answers(voice: Voice, verdict: &Verdict) -> [String; 2] {
    let both = [(Strategy::Layered, verdict.truth.into()), (verdict.rival, verdict.got)];
    both.map(|(who, answer)| format!(" {}: {} ", strategy::short(voice, who), voice.answer(answer)))
}

pub(crate) fn narrate(voice: Voice, verdict: &Verdict) -> Narration {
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
        let tip = match verdict.truth {
            None => Some(say!(voice, "With no route there is none to lose: open a way.", "이 미로는 경로가 없어 두 답이 모두 -1입니다. 길을 하나 뚫어 보세요.")),
            Some(_) if replay.is_some_and(|replay| replay.wrong_orders.as_ref().is_some_and(|wrong| !wrong.is_empty())) => tried,
            Some(_) => (verdict.rival == Strategy::Single).then(|| {
                say!(
                    voice,
                    "Try a wall that is a shortcut near the start, and another that must be broken near the goal.",
                    "시작 칸 근처에는 부수면 지름길이 되는 벽을, 도착 칸 근처에는 꼭 부숴야 하는 벽을 놓아 보세요."
                )
            }),
        };
        Narration::new(Mood::Calm, headline, [tip])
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
    match before == after {
        true => say!(
            voice,
            "No row or column can go: {after} cells.",
            "더 없앨 행이나 열이 없습니다({after}칸)."
        ),
        false => say!(
            voice,
            "Shrunk from {before} cells to {after}.",
            "{before}칸을 {after}칸으로 줄였습니다."
        ),
    }
}

pub(crate) fn bad_size(voice: Voice) -> String {
    say!(
        voice,
        "Give rows and columns from 1 to {MAX_SIDE}, as in 6x8.",
        "행과 열을 6x8처럼, 1부터 {MAX_SIDE} 사이로 입력하세요."
    )
}
