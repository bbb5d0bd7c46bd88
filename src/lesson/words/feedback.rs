//! The questions of the lesson, and the reason that comes with every answer.

use super::candidate;
use crate::lesson::page::{Idea, Page};
use crate::lesson::question::{Choice, Fix, Offer, Question, Response};
use crate::maze::{Cell, Order};
use crate::story::{Failure, FatalMove, Mood, Narration, Replay, Scene};
use crate::text::{Voice, thousands};

pub(crate) fn question(v: Voice, idea: Idea) -> String {
    match idea {
        Idea::GuessTheWork => say!(
            v,
            "How many will the search without marks have queued when it reaches G?",
            "방문 처리를 하지 않으면 G에 도착할 때까지 몇 개가 들어갈까요?"
        ),
        Idea::Predict => say!(
            v,
            "What will the search with one array print?",
            "2차원 배열을 쓴 이 풀이는 무엇을 출력할까요?"
        ),
        Idea::Pick => say!(
            v,
            "Where did it go wrong? Pick a cell, with the arrows and Enter or a click.",
            "어디서 잘못됐을까요? 방향키와 Enter 키, 또는 클릭으로 칸을 고르세요."
        ),
        Idea::ChooseFix => {
            say!(v, "Which change gets the right answer?", "어떻게 고쳐야 정답이 나올까요?")
        }
        Idea::CountLayers => say!(
            v,
            "How many layers of marks does the search need?",
            "visited 배열은 몇 층이 필요할까요?"
        ),
        Idea::ChooseMark => say!(
            v,
            "What must a mark remember? Choose, and watch your choice search this maze.",
            "무엇을 기준으로 방문 처리해야 할까요? 고른 기준으로 이 미로를 탐색해 봅니다."
        ),
        _ => say!(
            v,
            "Enter opens the editor, and Enter there hands your maze in.",
            "Enter 키로 편집기를 열고, 편집기에서 다시 Enter 키를 누르면 제출됩니다."
        ),
    }
}

pub(crate) fn offer(v: Voice, offer: Offer) -> String {
    match offer {
        Offer::Number(number) => usize::try_from(number).map_or(number.to_string(), thousands),
        Offer::Mark(mark) => candidate::name(v, mark),
        Offer::Fix(Fix::OtherOrder, _) => {
            say!(v, "Try the neighbours in another order", "방향 순서를 바꾼다")
        }
        Offer::Fix(Fix::MarkLate, _) => {
            say!(v, "Mark a cell later, when it leaves the queue", "큐에서 꺼낼 때 방문 처리한다")
        }
        Offer::Fix(Fix::MarkPerBreaks, _) => say!(
            v,
            "Keep the marks of blue and orange apart",
            "파란색과 주황색의 방문 처리를 따로 한다"
        ),
    }
}

/// Whether a response was right, and why. `scene` is what the boards show.
pub(crate) fn feedback(
    v: Voice,
    page: &Page,
    scene: &Scene,
    question: &Question,
    response: &Response,
) -> Narration {
    let mark = question.mark(response);
    let reason = match (question, response) {
        (Question::Choose(_), _) => question
            .chosen(response)
            .map(|choice| choice_reason(v, page.idea, scene.replay, choice)),
        (Question::Pick(_), &Response::Picked(cell)) if mark == Some(false) => {
            Some(wrong_cell(v, scene, cell))
        }
        (Question::Pick(fatal), _) => Some(right_cell(v, fatal)),
        (Question::Build(_), _) => Some(built(v, scene.replay)),
    };
    let (mood, headline) = match mark {
        Some(true) => (Mood::Success, say!(v, "Right.", "맞았습니다.")),
        Some(false) => (Mood::Alarm, say!(v, "Not quite.", "아쉽지만 아닙니다.")),
        None => (Mood::Success, say!(v, "The answer:", "정답:")),
    };
    super::with_colour_words(Narration::new(mood, headline, [reason]))
}

fn choice_reason(
    v: Voice,
    idea: Idea,
    replay: &Replay,
    Choice { offer, is_right }: Choice,
) -> String {
    let (got, truth) = (
        v.answer(&replay.maze, replay.rival.run.answer),
        v.answer(&replay.maze, replay.truth.into()),
    );
    let (queued, layers, breaks) =
        (thousands(replay.rival.run.queued), replay.layers.layers().len(), replay.maze.k());
    match (idea, offer) {
        (_, Offer::Mark(mark)) => candidate::figures(v, mark),
        (Idea::GuessTheWork, _) => say!(
            v,
            "It queues {queued}. Each searcher queues all its neighbours, so the queue does not grow by a little with each step: it multiplies.",
            "{queued}개가 들어갑니다. 탐색자마다 인접한 칸을 전부 넣기 때문에 큐가 한 단계마다 몇 배씩 불어납니다."
        ),
        (Idea::CountLayers, _) => say!(
            v,
            "It needs {layers}: one for each number of breaks used, from 0 to {breaks}. Which walls were broken does not matter, only how many.",
            "{layers}층입니다. 부순 횟수 0번부터 {breaks}번까지 한 층씩 필요합니다. 어느 벽을 부쉈는지는 상관없고 몇 개인지만 중요합니다."
        ),
        (_, Offer::Number(_)) if is_right => say!(
            v,
            "It prints {got}, though a route of {truth} cells exists (dots). Watch how.",
            "{truth}칸짜리 경로(점선)가 있는데도 출력은 {got}입니다. 왜 그런지 봅시다."
        ),
        (_, Offer::Number(number)) if number.to_string() == truth => {
            say!(
                v,
                "{truth} is the true answer (dots), but this search prints {got}. Watch how.",
                "정답은 {truth}(점선)이지만, 이 풀이의 출력은 {got}입니다. 왜 그런지 봅시다."
            )
        }
        (_, Offer::Number(number)) => say!(
            v,
            "One break is too few to get there in {number}. The true answer is {truth} (dots), and yet this search prints {got}. Watch how.",
            "{number}칸 만에 가려면 벽을 더 부숴야 합니다. 정답은 {truth}(점선)인데, 이 풀이의 출력은 {got}입니다. 왜 그런지 봅시다."
        ),
        (_, Offer::Fix(fix, answer)) => fix_reason(v, fix, &v.answer(&replay.maze, answer)),
    }
}

fn fix_reason(v: Voice, fix: Fix, answer: &str) -> String {
    let orders = Order::all().count();
    match fix {
        Fix::OtherOrder => say!(
            v,
            "The best of all {orders} orders still says {answer}. An order only settles ties, and orange is really earlier here.",
            "{orders}가지 순서를 다 해 봐도 답은 {answer}입니다. 방향 순서는 거리가 같을 때만 영향을 주는데, 여기서는 주황색의 거리가 더 짧습니다."
        ),
        Fix::MarkLate => say!(
            v,
            "That search says {answer} too. Orange has left the queue before blue gets there, so the mark is in the way all the same.",
            "그렇게 해도 답은 {answer}입니다. 파란색이 오기 전에 주황색이 이미 큐에서 나와 방문 처리를 하기 때문입니다."
        ),
        Fix::MarkPerBreaks => say!(
            v,
            "With separate marks the search says {answer}. Each searcher is then turned away only by one in its own situation.",
            "방문 처리를 따로 하면 답은 {answer}입니다. 이제 상황이 같은 탐색자끼리만 서로를 막습니다."
        ),
    }
}

fn right_cell(v: Voice, fatal: &FatalMove) -> String {
    let (from, into) = (v.cell(fatal.from.cell), v.cell(fatal.into.cell));
    say!(
        v,
        "The blue searcher at {from} wanted to go on to {into}, and an orange mark was already there.",
        "{from} 칸의 파란색 탐색자가 {into} 칸에 들어가려 했지만, 주황색이 이미 방문한 뒤였습니다."
    )
}

fn wrong_cell(v: Voice, scene: &Scene, cell: Cell) -> String {
    let (place, replay) = (v.cell(cell), scene.replay);
    let walked = replay.failure.as_ref().map_or(0, Failure::step);
    let why = match replay.route.iter().position(|state| state.cell == cell) {
        None => say!(
            v,
            "The shortest route does not pass {place}.",
            "최단 경로는 {place} 칸을 지나지 않습니다."
        ),
        Some(position) if position < walked => say!(
            v,
            "At {place} the route is still alive: blue goes on from there.",
            "{place} 칸까지는 문제가 없습니다. 파란색이 그 뒤로도 계속 나아갑니다."
        ),
        _ => say!(
            v,
            "The route passes {place}, but it was cut before that.",
            "경로가 {place} 칸을 지나기는 하지만, 그보다 앞에서 끊겼습니다."
        ),
    };
    say!(
        v,
        "{why} Follow blue to its last step, and try again.",
        "{why} 파란색이 마지막으로 멈춘 곳을 찾아 다시 골라 보세요."
    )
}

fn built(v: Voice, replay: &Replay) -> String {
    let (got, truth) = (
        v.answer(&replay.maze, replay.rival.run.answer),
        v.answer(&replay.maze, replay.truth.into()),
    );
    match (&replay.failure, replay.truth) {
        (Some(_), _) => say!(
            v,
            "Here the answer is {truth} and one array says {got}: an early break takes a cell that a later break needed.",
            "이 미로의 정답은 {truth}인데 2차원 배열의 답은 {got}입니다. 벽을 일찍 부순 탐색자가 기회를 아껴 둔 탐색자의 길을 막았습니다."
        ),
        (None, None) => say!(
            v,
            "Your maze has no route, so there is none to lose. Open a way, and try again.",
            "이 미로는 경로가 없어 두 답이 모두 -1입니다. 길을 하나 뚫고 다시 해 보세요."
        ),
        (None, Some(_)) => say!(
            v,
            "Both searches say {truth}. Give orange a shortcut near the start, and put a wall that must be broken after it.",
            "두 탐색 모두 답이 {truth}입니다. 시작 칸 근처에 벽을 부수면 빨라지는 지름길을 만들고, 그 뒤에 꼭 부숴야 하는 벽을 놓아 보세요."
        ),
    }
}
