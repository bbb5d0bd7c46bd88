//! The choices of the lesson's questions, and the reason that comes with every answer.

use crate::lesson::activities::{Choice, Fix, Offer, Question, SetExample};
use crate::maze::Order;
use crate::story::{Mood, Narration, Replay};
use crate::text::{Voice, listed, thousands};

pub(crate) fn offer(v: Voice, offer: Offer) -> String {
    match offer {
        Offer::Number { own, .. } => thousands(own),
        Offer::Fix(Fix::OtherOrder, _) => {
            say!(v, "Try directions in another order", "방향 순서를 바꾼다")
        }
        Offer::Fix(Fix::MarkLate, _) => {
            say!(v, "Mark cells when they leave the queue", "큐에서 꺼낼 때 방문 처리한다")
        }
        Offer::Fix(Fix::MarkPerBreaks, _) => {
            say!(v, "Mark each colour in an array of its own", "색마다 다른 배열에 방문 처리한다")
        }
    }
}

/// Whether a choice is right, and why.
pub(crate) fn on_choice(
    v: Voice,
    about: Question,
    replay: &Replay,
    choice: Choice,
    is_revealed: bool,
) -> Narration {
    let reason = match choice.offer {
        Offer::Fix(fix, answer) => Some(fix_reason(v, fix, &v.answer(&replay.maze, answer))),
        Offer::Number { own, right } if own < right => {
            Some(say!(v, "It is more.", "그보다 큽니다."))
        }
        Offer::Number { own, right } if own > right => {
            Some(say!(v, "It is less.", "그보다 작습니다."))
        }
        Offer::Number { right, .. } => number_reason(v, about, replay, &thousands(right)),
    };
    judged(v, (!is_revealed).then_some(choice.is_right), reason)
}

/// Whether a maze defeats one array, and why.
pub(crate) fn on_maze(v: Voice, replay: &Replay, is_revealed: bool) -> Narration {
    judged(v, (!is_revealed).then_some(replay.failure.is_some()), Some(built(v, replay)))
}

/// `is_right` is `None` if the learner has only asked to see the answer.
fn judged(v: Voice, is_right: Option<bool>, reason: Option<String>) -> Narration {
    let (mood, headline) = match is_right {
        Some(true) => (Mood::Success, say!(v, "Right.", "맞았습니다.")),
        Some(false) => (Mood::Alarm, say!(v, "Not quite.", "아쉽지만 아닙니다.")),
        None => (Mood::Success, say!(v, "The answer:", "정답:")),
    };
    super::with_colour_words(Narration::new(mood, headline, [reason]))
}

fn number_reason(v: Voice, about: Question, replay: &Replay, number: &str) -> Option<String> {
    let breaks = replay.maze.k();
    Some(match about {
        Question::Work => say!(
            v,
            "It queues {number}. Each searcher queues all its neighbours, so the queue multiplies with every step.",
            "{number}개입니다. 탐색자마다 인접한 칸을 전부 넣으니, 큐가 한 단계마다 몇 배씩 불어납니다."
        ),
        Question::Layers => say!(
            v,
            "It needs {number}: one for each number of breaks used, from 0 to {breaks}. Which walls were broken does not matter.",
            "{number}층입니다. 부순 횟수 0번부터 {breaks}번까지 한 층씩입니다. 어느 벽을 부쉈는지는 상관없습니다."
        ),
        Question::Set => {
            let set = SetExample::of(replay.maze.rules())?;
            let (held, worth) = (set.held, set.after - set.held);
            let taken = listed(v, set.letters_in(worth));
            say!(
                v,
                "{taken} is worth {worth}, and {held} + {worth} = {number}. No other set has that number.",
                "{taken}의 자릿값은 {worth}이므로 {held} + {worth} = {number}입니다. 집합이 다르면 수도 다릅니다."
            )
        }
        Question::Fix => return None,
    })
}

fn fix_reason(v: Voice, fix: Fix, answer: &str) -> String {
    let orders = Order::all().count();
    match fix {
        Fix::OtherOrder => say!(
            v,
            "The best of all {orders} orders still prints {answer}. An order only settles ties, and orange is really earlier.",
            "{orders}가지 순서를 다 해 봐도 출력은 {answer}입니다. 순서는 거리가 같을 때만 영향을 주는데, 주황색의 거리가 더 짧습니다."
        ),
        Fix::MarkLate => say!(
            v,
            "That prints {answer} too. Orange has left the queue before blue gets there.",
            "그래도 출력은 {answer}입니다. 파란색이 오기 전에 주황색이 이미 큐에서 나옵니다."
        ),
        Fix::MarkPerBreaks => {
            say!(v, "Then the search prints {answer}.", "이렇게 하면 출력은 {answer}입니다.")
        }
    }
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
