//! The name of each known mistake, and its fix.

use super::puzzle::{Advice, DOUBLE_STEP, IGNORES_CLOCK, SHARED_CLOCK, words};
use super::voice::MAZES;
use super::{Phrase, Voice};
use crate::judge::{Diagnosis, Mistake};
use crate::maze::{Count, Problem};
use crate::search::Strategy;

/// What a diagnosis says, or that there is none.
pub(crate) fn explain(voice: Voice, problem: &Problem, diagnosis: Option<&Diagnosis>) -> String {
    let Some(diagnosis) = diagnosis else {
        return say!(
            voice,
            "Its answers match no known mistake.",
            "흔한 실수 중에는 이 프로그램과 출력이 일치하는 것이 없습니다."
        );
    };
    let mazes = voice.count(diagnosis.mazes, MAZES);
    let mut text = say!(
        voice,
        "On all {mazes} compared, it answers like a program that",
        "미로 {mazes}로 비교해 보니, 다음 실수를 한 코드와 출력이 모두 같습니다."
    );
    for (index, &mistake) in [&diagnosis.mistake].into_iter().chain(&diagnosis.also).enumerate() {
        let Advice { what, fix } = advice(problem, mistake);
        let (name, what, fix) = (mistake.name(), voice.say(what), voice.say(fix));
        text += &match index {
            0 => {
                say!(voice, " {what} ({name}).\nFix: {fix}", "\n원인: {what}({name}).\n해결: {fix}")
            }
            _ => say!(
                voice,
                "\n\nIt also {what} ({name}).\nFix: {fix}",
                "\n\n또 다른 원인: {what}({name}).\n해결: {fix}"
            ),
        };
    }
    if let Some(order) = diagnosis.order {
        text += &say!(
            voice,
            "\nThe neighbour order {order} fits its answers; its own may differ.",
            "\n출력으로 추정한 방향 순서는 {order}입니다. 실제 코드의 순서와는 다를 수 있습니다."
        );
    }
    text
}

/// What a program with this mistake does, and what to do about it.
fn advice(problem: &Problem, mistake: Mistake) -> Advice {
    let own = &words(problem.puzzle).mistakes;
    match mistake {
        Mistake::Strategy(Strategy::GlobalFlag) | Mistake::SharedCounter | Mistake::SharedKeys => {
            own.shared
        }
        Mistake::Strategy(Strategy::LateMark) => Advice {
            what: Phrase(
                "keeps one visited array and marks a cell only when it is dequeued, or lets ties through in another way",
                "visited 배열이 2차원이고, 큐에서 꺼낼 때 방문 처리하거나 거리가 같으면 다시 방문합니다",
            ),
            fix: Phrase(
                "mark visited[r][c][breaks], at the moment a state is queued.",
                "큐에 넣는 순간에 visited[r][c][부순 횟수]에 방문 처리하세요.",
            ),
        },
        Mistake::Strategy(Strategy::Dfs) => Advice {
            what: Phrase(
                "takes the newest state first, as from a stack, and stops at its first arrival",
                "스택처럼 가장 나중에 넣은 상태부터 꺼내고, 처음 도착하면 멈춥니다",
            ),
            fix: Phrase(
                "take the oldest state from the queue (popleft, not pop).",
                "가장 먼저 넣은 상태부터 꺼내세요(pop이 아니라 popleft).",
            ),
        },
        Mistake::Strategy(Strategy::Pruned) => Advice {
            what: Phrase(
                "skips walls with fewer than two open neighbours",
                "인접한 빈칸이 둘 미만인 벽을 건너뜁니다",
            ),
            fix: Phrase(
                "try every wall; with two breaks or more, one wall can lead into the next.",
                "모든 벽을 시도하세요. 두 번 이상 부술 수 있으면 벽에서 벽으로도 갈 수 있습니다.",
            ),
        },
        Mistake::Strategy(Strategy::Subtle(_)) => own.subtle.unwrap_or(own.single),
        Mistake::Strategy(_) => own.single,
        Mistake::Never(_) => own.never,
        Mistake::Unlimited(_) => own.unlimited,
        Mistake::SwapsSides => own.swapped_sides,
        Mistake::WrongLayer => Advice {
            what: Phrase(
                "checks or marks the wrong layer",
                "엉뚱한 층에서 방문 여부를 확인하거나 방문 처리합니다",
            ),
            fix: own.layer_to_use,
        },
        Mistake::OneLayerAtGoal => Advice {
            what: Phrase(
                "reads only one layer at the goal, or picks the wrong one",
                "도착 칸에서 한 가지 상태만 확인하거나 엉뚱한 상태를 고릅니다",
            ),
            fix: own.arrival_to_accept,
        },
        Mistake::ForgetsOneCell => Advice {
            what: Phrase(
                "forgets the 1x1 maze, where the start is the goal",
                "시작 칸이 곧 도착 칸인 1x1 미로를 놓칩니다",
            ),
            fix: match problem.counts {
                Count::Cells => Phrase(
                    "look for the goal when a state is dequeued, so that 1x1 gives 1.",
                    "큐에서 꺼낼 때 도착 여부를 확인해서, 1x1의 답이 1이 되게 하세요.",
                ),
                Count::Moves => Phrase(
                    "look for the goal when a state is dequeued, so that 1x1 gives 0.",
                    "큐에서 꺼낼 때 도착 여부를 확인해서, 1x1의 답이 0이 되게 하세요.",
                ),
            },
        },
        Mistake::Counts(Count::Moves) => Advice {
            what: Phrase("counts moves and not cells", "칸의 수가 아니라 이동 횟수를 셉니다"),
            fix: Phrase(
                "give the start the distance 1; both ends count.",
                "시작 칸의 거리를 1로 두세요. 시작 칸과 도착 칸도 셉니다.",
            ),
        },
        Mistake::Counts(Count::Cells) => Advice {
            what: Phrase("counts cells and not moves", "이동 횟수가 아니라 칸의 수를 셉니다"),
            fix: Phrase(
                "give the start the distance 0, or take 1 off the answer.",
                "시작 칸의 거리를 0으로 두거나, 답에서 1을 빼세요.",
            ),
        },
        Mistake::NoRouteValue => Advice {
            what: Phrase(
                "prints something other than -1 when there is no route",
                "경로가 없을 때 -1이 아닌 값을 출력합니다",
            ),
            fix: Phrase(
                "print -1 when the queue runs out before the goal.",
                "도착하기 전에 큐가 비면 -1을 출력하세요.",
            ),
        },
        Mistake::SharedRows => Advice {
            what: Phrase(
                "shares one list between all rows or columns of its array, as [row] * n does",
                "[행] * n처럼 배열의 모든 행이나 열이 같은 리스트 하나를 가리킵니다",
            ),
            fix: Phrase(
                "make each list anew, as in [... for _ in range(n)].",
                "[... for _ in range(n)]처럼 리스트를 하나씩 새로 만드세요.",
            ),
        },
        Mistake::SharedClock => SHARED_CLOCK,
        Mistake::DoubleStep => DOUBLE_STEP,
        Mistake::IgnoresClock => IGNORES_CLOCK,
    }
}
