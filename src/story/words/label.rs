//! The labels on and around the boards, and the viewer's short messages.

use super::narration::Mood;
use crate::maze::{Maze, Order};
use crate::rules::Problem;
use crate::search::Answer;
use crate::story::cursor::Side;
use crate::story::failure::{Cause, FatalMove};
use crate::story::place::Place;
use crate::story::record::Unrecorded;
use crate::story::replay::Replay;
use crate::story::scene::{Board, Scene};
use crate::text::{Phrase, Voice, thousands};

pub(crate) const NUMBERS: Phrase = Phrase("numbers", "숫자 보기");
pub(crate) const ZOOMED_OUT: Phrase = Phrase("zoomed out", "축소 화면");
pub(crate) const MORE_LAYERS: Phrase = Phrase(", { } for more", ", { } 키로 이동");
pub(crate) const SEE_MOVES: Phrase = Phrase("c again: moves()", "c 한 번 더: moves()");
pub(crate) const QUEUE: Phrase = Phrase("queue", "큐");
pub(crate) const STACK: Phrase = Phrase("stack", "스택");
pub(crate) const EMPTY: Phrase = Phrase("empty", "비어 있음");
pub(crate) const ENDS: [Phrase; 2] =
    [Phrase("From the start", "시작 칸에서"), Phrase("From the goal", "도착 칸에서")];
pub(crate) const QUEUE_PLOT: Phrase =
    Phrase("Queue by distance. Longest:", "거리별 큐 길이. 최댓값:");
pub(crate) const WORK_PLOT: Phrase = Phrase("States queued so far", "지금까지 큐에 넣은 상태");

pub(crate) const HELP: Phrase = Phrase("Keys", "단축키");
pub(crate) const OPEN: Phrase = Phrase("Open a maze", "미로 열기");
pub(crate) const FILES: Phrase = Phrase("Files on disk...", "내 파일 열기...");
pub(crate) const FILES_DETAIL: Phrase = Phrase(
    "Look through your own files. You can also paste a maze at any time.",
    "컴퓨터에 있는 파일을 고릅니다. 미로를 화면에 바로 붙여 넣어도 됩니다.",
);
pub(crate) const PROBLEMS: Phrase = Phrase("Other problems...", "다른 문제...");
pub(crate) const PROBLEMS_DETAIL: Phrase = Phrase(
    "Jumps, keys, a sword, a robot and more, each with mazes of its own.",
    "점프, 열쇠, 검, 로봇 등 문제마다 미로가 따로 있습니다.",
);
pub(crate) const WHICH_PROBLEM: Phrase = Phrase("Choose a problem", "문제 고르기");
pub(crate) const SAMPLE: Phrase = Phrase("sample", "예시");
pub(crate) const LIBRARY: Phrase = Phrase("Back to the library", "내장 미로로 돌아가기");
pub(crate) const TYPE_PATH: Phrase = Phrase("Type a path...", "파일 경로 입력...");
pub(crate) const PATH: Phrase = Phrase("Path of a file or folder", "파일이나 폴더의 경로");
pub(crate) const ORDER: Phrase = Phrase("Order of the neighbours", "방향 순서");
pub(crate) const STRATEGY: Phrase = Phrase("Compare the layers with", "올바른 탐색과 비교할 방식");
pub(crate) const GO_TO: Phrase = Phrase("Go to distance", "어느 거리로 갈까요?");
pub(crate) const NOT_OPENED: Phrase = Phrase("Not opened", "열지 못했습니다");
pub(crate) const PASTED: Phrase = Phrase("pasted", "붙여 넣은 미로");
pub(crate) const RECORDING: Phrase = Phrase("Recording the search", "탐색을 기록하는 중");

pub(crate) const WHOLE_NUMBER: Phrase = Phrase("Type a whole number.", "정수를 입력하세요.");
pub(crate) const CANCELLED: Phrase = Phrase("Cancelled.", "취소했습니다.");
pub(crate) const NO_FAILURE: Phrase = Phrase(
    "No wrong answer here, so this is the result.",
    "이 미로에서는 틀리지 않으므로 결과를 보여 줍니다.",
);
pub(crate) const ONLY_MAZE: Phrase =
    Phrase("This is the only maze in the playlist.", "재생 목록에 미로가 하나뿐입니다.");
pub(crate) const FOLLOWING: Phrase = Phrase("Following the frontier.", "화면이 탐색을 따라갑니다.");
pub(crate) const NOT_FOLLOWING: Phrase =
    Phrase("The view stays where it is.", "화면을 고정합니다.");
pub(crate) const PASTING: Phrase = Phrase("Pasting...", "붙여 넣는 중...");
pub(crate) const NO_CLIPBOARD: Phrase = if cfg!(windows) {
    Phrase("There is no text on the clipboard.", "클립보드에 텍스트가 없습니다.")
} else if cfg!(target_os = "macos") {
    Phrase("To paste a maze, press Cmd-V.", "미로를 붙여 넣으려면 Cmd-V를 누르세요.")
} else {
    Phrase(
        "To paste a maze, use the terminal's own key, often Ctrl-Shift-V.",
        "미로는 터미널의 붙여넣기 키로 붙여 넣으세요. 보통 Ctrl-Shift-V입니다.",
    )
};
pub(crate) const INPUT_METHOD: Phrase = Phrase(
    "Korean input is on, so keys may arrive late. Switch to English input.",
    "한글 입력 상태라 키가 늦게 전달될 수 있습니다. 한/영 키를 눌러 주세요.",
);

/// The size, the rule, and the order if it is not the usual one.
pub(crate) fn facts(voice: Voice, maze: &Maze, order: Order) -> String {
    let (rows, cols) = (maze.rows(), maze.cols());
    let rule = maze.rules().rule(voice);
    if order == Order::default() {
        format!("{rows}x{cols}, {rule}")
    } else {
        say!(voice, "{rows}x{cols}, {rule}, order {order}", "{rows}x{cols}, {rule}, 순서 {order}")
    }
}

/// Where the cursor stands.
pub(crate) fn position(voice: Voice, scene: &Scene) -> String {
    let number = scene.replay.maze.distance_after(scene.cursor.step);
    if scene.show.has_rival() && !scene.replay.rival.is_in_lockstep {
        say!(voice, "step {number}", "{number}단계")
    } else {
        say!(voice, "distance {number}", "거리 {number}")
    }
}

/// The names of the problems that share the mazes of this one.
pub(crate) fn problems(voice: Voice, problem: &'static Problem) -> String {
    if !problem.is_walls() {
        return problem.called(voice);
    }
    let names: Vec<&str> =
        Problem::all().filter(|own| own.is_walls()).map(|own| own.name.as_str()).collect();
    let names = names.join(", ");
    say!(voice, "problem {names}", "{names}번 문제")
}

pub(crate) fn whole_numbers(voice: Voice, count: usize) -> String {
    if count == 1 {
        return voice.say(WHOLE_NUMBER).to_owned();
    }
    say!(
        voice,
        "Type {count} whole numbers, with spaces between them.",
        "정수 {count}개를 띄어 써서 입력하세요."
    )
}

pub(crate) fn playlist(voice: Voice, number: usize, all: usize) -> String {
    say!(voice, "maze {number}/{all}", "미로 {number}/{all}")
}

pub(crate) fn speed(voice: Voice, steps_per_second: f64) -> String {
    let speed = if steps_per_second < 10.0 {
        format!("{steps_per_second:.1}")
    } else {
        thousands(steps_per_second as usize)
    };
    say!(voice, "{speed} steps/s", "초당 {speed}단계")
}

/// The titles of the panel that shows these layers, the fullest first. `way_to_more` follows
/// their number, if they are not all.
pub(crate) fn layers_titles(
    voice: Voice,
    replay: &Replay,
    shown: &[u16],
    way_to_more: &str,
) -> Vec<String> {
    let all = replay.layer_order.len();
    let index = replay.maze.rules().indices();
    let dimensions = 2 + replay.maze.problem().variables.len();
    let (name, array) = match all {
        1 if replay.maze.most_layers() == 1 => {
            (say!(voice, "Marks", "방문 처리"), "visited[r][c]".to_owned())
        }
        1 => (
            say!(voice, "One layer in use", "{dimensions}차원 배열"),
            format!("visited[r][c]{index}"),
        ),
        2 => (say!(voice, "Two layers", "{dimensions}차원 배열"), format!("visited[r][c]{index}")),
        _ => (
            say!(voice, "{all} layers in use", "{dimensions}차원 배열"),
            format!("visited[r][c]{index}"),
        ),
    };
    if shown.len() == all || shown.is_empty() {
        return vec![format!("{name}: {array}"), name];
    }
    // Where layers count something and stand in a row, their numbers say most.
    let is_counted = matches!(&replay.maze.problem().variables[..], [only] if only.is_count());
    let mut shown = shown.to_vec();
    shown.sort_unstable();
    let part = match &shown[..] {
        &[first, .., last] if is_counted && shown.iter().copied().eq(first..=last) => {
            let deepest = all - 1;
            say!(
                voice,
                "Layers {first}-{last} of 0-{deepest}{way_to_more}",
                "0-{deepest}층 중 {first}-{last}층{way_to_more}"
            )
        }
        _ => {
            let count = shown.len();
            say!(
                voice,
                "{count} of {all} layers{way_to_more}",
                "{all}개 층 중 {count}개{way_to_more}"
            )
        }
    };
    vec![format!("{part}: {array}"), part, name]
}

pub(crate) fn caption(voice: Voice, replay: &Replay, board: Board) -> String {
    let maze = &replay.maze;
    match board {
        Board::Layer(_) if maze.most_layers() == 1 => say!(voice, "All searchers", "모든 탐색자"),
        Board::Layer(layer) => maze.rules().caption(voice, layer),
        Board::AllLayers => say!(voice, "The shortest route", "최단 경로"),
        Board::Rival | Board::RivalLayer(_) => replay.narrator.caption(voice, maze),
        Board::End(end) => voice.say(ENDS[end.min(1)]).to_owned(),
    }
}

/// What stands under one side's boards: its answer when it is done, or its part in the failure.
pub(crate) fn verdict(voice: Voice, scene: &Scene, side: Side) -> Option<(String, Mood)> {
    let replay = scene.replay;
    if side == Side::Layers {
        let said = match scene.layers.answer() {
            Some(got) => answer(voice, &replay.maze, got, None),
            None => layers_at_fatal_move(voice, scene.fatal_move_now()?),
        };
        return Some((said, Mood::Success));
    }
    let Some(got) = scene.rival.answer() else {
        return Some((replay.narrator.failure_badge(voice, scene.failure_now()?)?, Mood::Alarm));
    };
    let is_right = scene.is_result().then(|| replay.narrator.is_right(replay));
    let mood = match is_right {
        None => Mood::Calm,
        Some(false) => Mood::Alarm,
        Some(true) => Mood::Success,
    };
    Some((replay.narrator.answer_badge(voice, &replay.maze, got, is_right), mood))
}

fn layers_at_fatal_move(voice: Voice, fatal: &FatalMove) -> String {
    let cell = voice.cell(fatal.into.cell);
    match fatal.cause {
        Cause::Unknown => say!(voice, "the route goes on to {cell}", "{cell} 칸으로 진행"),
        Cause::Marked(_) => say!(
            voice,
            "{cell} lets in both, one in each layer",
            "{cell}에 둘 다 들어감: 층마다 한 명"
        ),
        Cause::CounterSpent { .. } | Cause::Skipped => {
            say!(voice, "the route breaks {cell}", "{cell} 벽을 부수고 진행")
        }
    }
}

/// An answer, and whether it is right if that may be told.
pub(crate) fn answer(voice: Voice, maze: &Maze, answer: Answer, is_right: Option<bool>) -> String {
    let number = voice.answer(maze, answer);
    if answer.number().is_none() { number } else { graded(voice, &number, is_right) }
}

pub(crate) fn graded(voice: Voice, number: &str, is_right: Option<bool>) -> String {
    match is_right {
        None => say!(voice, "answer {number}", "출력 {number}"),
        Some(true) => say!(voice, "answer {number}: right", "출력 {number}: 정답"),
        Some(false) => say!(voice, "answer {number}: WRONG", "출력 {number}: 오답"),
    }
}

/// A warning that does not give the true answer away.
pub(crate) fn stated_wrongly(voice: Voice, stated: &str) -> String {
    say!(
        voice,
        "Warning: the file says the answer is {stated}, and the search disagrees.",
        "주의: 파일에 적힌 답({stated})이 탐색 결과와 다릅니다."
    )
}

pub(crate) fn recorded(voice: Voice, states: usize) -> String {
    let states = thousands(states);
    say!(voice, "{states} states so far", "지금까지 상태 {states}개")
}

pub(crate) fn unrecorded(voice: Voice, why: Unrecorded) -> String {
    match why {
        Unrecorded::TooBig(states) => too_big(voice, states),
        Unrecorded::Cancelled => voice.say(CANCELLED).to_owned(),
    }
}

pub(crate) fn too_big(voice: Voice, states: usize) -> String {
    let (states, most) = (thousands(states), thousands(Replay::MOST_STATES));
    say!(
        voice,
        "This search is too big to record: its layers could hold {states} states, and the limit is {most}. `wallbreak solve` still gives the answer.",
        "탐색량이 너무 많아 기록할 수 없습니다. 상태가 {states}개까지 생길 수 있는데 한도는 {most}개입니다. 답만 필요하다면 `wallbreak solve` 명령으로 구할 수 있습니다."
    )
}

/// A cell that may lie off the grid.
pub(crate) fn place(voice: Voice, place: Place) -> String {
    let first = voice.number(0) as i64;
    format!("({},{})", place.row + first, place.col + first)
}
