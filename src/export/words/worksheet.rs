//! The words of a worksheet. Only those of the key may speak of the fix.

use super::by_hand;
use crate::maze::{Maze, State};
use crate::rules::Move;
use crate::story::words::strategy;
use crate::story::{Replay, Show};
use crate::text::{Phrase, Voice};

/// Enough for the four ways that a robot faces.
const MOST_EXAMPLES: usize = 4;

pub(crate) const TITLE: Phrase =
    Phrase("Does this search find the shortest route?", "이 탐색은 최단 경로를 찾을까요?");
pub(crate) const WHO: [Phrase; 2] = [Phrase("Name", "이름"), Phrase("Date", "날짜")];
pub(crate) const BLANK_BOARDS: [Phrase; 2] = [
    Phrase(
        "Write each distance that the program marks.",
        "프로그램이 기록하는 거리를 칸마다 적으세요.",
    ),
    Phrase("Find a shortest route yourself, and draw it.", "최단 경로를 직접 찾아 그려 보세요."),
];
pub(crate) const QUESTIONS: [Phrase; 4] = [
    Phrase(
        "What does the program with one array print?",
        "2차원 배열을 쓰는 이 프로그램은 무엇을 출력하나요?",
    ),
    Phrase("What is the true answer?", "정답은 얼마인가요?"),
    Phrase(
        "If the two differ, which move is wrongly refused? Give its cells as (row, column), and cross it out on the first board.",
        "두 값이 다르다면, 잘못 막힌 이동은 어느 것인가요? (행, 열)로 쓰고 첫 번째 그림에 X로 표시하세요.",
    ),
    Phrase(
        "If there is such a move, why is it refused, and why does that matter?",
        "그런 이동이 있다면 왜 막혔고, 그것이 왜 문제가 되나요?",
    ),
];
pub(crate) const SPARE_PAGE: Phrase = Phrase("Room for your working", "풀이 공간");
pub(crate) const FILLED_BOARDS: [Phrase; 2] =
    [Phrase("One array", "2차원 배열"), Phrase("A shortest route", "최단 경로")];
pub(crate) const KEY: Phrase = Phrase("Answer key", "정답과 풀이");
pub(crate) const KEY_COLUMNS: [Phrase; 5] = [
    Phrase("Sheet", "번호"),
    Phrase("Maze", "미로"),
    Phrase("1. Prints", "1. 출력"),
    Phrase("2. True answer", "2. 정답"),
    Phrase("3. Wrongly refused", "3. 잘못 막힌 이동"),
];

pub(crate) fn sheet(voice: Voice, number: usize) -> String {
    say!(voice, "Sheet {number}", "{number}번 학습지")
}

/// The search with one array, exactly enough to follow it by hand.
pub(crate) fn program(voice: Voice, maze: &Maze, moves: &[Move]) -> String {
    let order = by_hand::order(voice, maze.problem(), moves);
    say!(
        voice,
        "A program runs BFS from S with one array, visited[r][c]. It marks a cell as it queues it, refuses every move into a marked cell, and stops at its first arrival. {order}",
        "어떤 프로그램이 2차원 배열 visited[r][c] 하나로 S에서 BFS를 합니다. 칸을 큐에 넣을 때 방문 처리하고, 이미 방문한 칸으로는 이동하지 않으며, 처음 도착하면 멈춥니다. {order}"
    )
}

/// How a student is to note what a searcher carries, if it carries anything.
pub(crate) fn notation(voice: Voice, replay: &Replay) -> Option<String> {
    let (names, tags) = (replay.maze.problem().variable_names(voice), tags(voice, replay)?);
    Some(say!(
        voice,
        "Beside each distance, keep track of the {names}: write {tags}.",
        "거리 옆에 {names}도 함께 표시하세요. 예: {tags}."
    ))
}

/// The same for the reader of the key.
pub(crate) fn notation_of_key(voice: Voice, replay: &Replay) -> Option<String> {
    tags(voice, replay).map(|tags| say!(voice, "Notation: {tags}.", "표기: {tags}."))
}

/// The shortest of the tags that may follow a distance, each with its meaning.
fn tags(voice: Voice, replay: &Replay) -> Option<String> {
    let rules = replay.maze.rules();
    let mut layers = replay.layer_order.clone();
    layers.retain(|&layer| !rules.tag(layer).is_empty());
    layers.sort_by_key(|&layer| (rules.tag(layer).len(), layer));
    let example = |&layer: &u16| {
        let (tag, meaning) = (rules.tag(layer), rules.carried_shortly(voice, layer));
        say!(voice, "5{tag} for “{meaning}”", "5{tag}({meaning})")
    };
    let examples: Vec<String> = layers.iter().take(MOST_EXAMPLES).map(example).collect();
    (!examples.is_empty()).then(|| examples.join(", "))
}

/// Every right answer to the third question, the one that the key draws first.
pub(crate) fn refused_moves(voice: Voice, replay: &Replay) -> String {
    let arrow = |[from, into]: [State; 2]| {
        format!("{}\u{a0}→\u{a0}{}", voice.cell(from.cell), voice.cell(into.cell))
    };
    let moves: Vec<String> = replay.lost_moves().into_iter().map(arrow).collect();
    match &moves[..] {
        [] => say!(voice, "none", "없음"),
        [only] => only.clone(),
        [first, others @ ..] => {
            let others = others.join(", ");
            say!(voice, "{first}; also right: {others}", "{first} (다른 정답: {others})")
        }
    }
}

/// The answer to the last question, and the fix.
pub(crate) fn explanation(voice: Voice, replay: &Replay) -> String {
    let Some(found) = &replay.failure else {
        return say!(
            voice,
            "One array is right on this maze, so no refusal matters.",
            "이 미로에서는 2차원 배열도 정답을 내므로, 문제가 되는 이동은 없습니다."
        );
    };
    let story = replay.narrator.failure(voice, replay, Show::Rival, found).sentences.join(" ");
    let fix = strategy::add_the_layers(voice, replay.maze.problem());
    say!(voice, "{story} Fix: {fix}", "{story} 고치는 법: {fix}")
}
