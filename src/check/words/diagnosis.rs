//! The name of each known mistake, and its fix.

use crate::check::judge::{Diagnosis, Mistake};
use crate::maze::Order;
use crate::rules::words::words;
use crate::rules::{
    Advice, Count, DOUBLE_STEP, Direction, Feat, IGNORES_CLOCK, Problem, SHARED_CLOCK,
};
use crate::search::Strategy;
use crate::text::{MAZES, Phrase, Voice};

const USE_A_QUEUE: Phrase = Phrase(
    "search breadth first, with the breaks used in the queue and in visited[r][c][breaks]. Recursion is either wrong or far too slow here.",
    "부순 횟수를 큐와 visited[r][c][부순 횟수]에 넣는 BFS로 바꾸세요. 이 문제에서 재귀는 틀리거나 너무 느립니다.",
);

/// What a diagnosis says.
pub(crate) fn explain(voice: Voice, problem: &Problem, diagnosis: &Diagnosis) -> String {
    let mazes = voice.count(diagnosis.mazes, MAZES);
    let mut text = if diagnosis.mistake == Mistake::SearchPerWall {
        say!(
            voice,
            "Those are the times of a program that",
            "실행 시간이 다음 실수를 한 코드와 비슷하게 늘어납니다."
        )
    } else {
        say!(
            voice,
            "On all {mazes} compared, it answers like a program that",
            "미로 {mazes}로 비교해 보니, 다음 실수를 한 코드와 출력이 모두 같습니다."
        )
    };
    let told = |mistake: Mistake| {
        let Advice { what, fix } = advice(problem, mistake);
        (mistake.label(), voice.say(what), voice.say(fix))
    };
    let (name, what, fix) = told(diagnosis.mistake);
    text += &say!(voice, " {what} ({name}).\nFix: {fix}", "\n원인: {what}({name}).\n해결: {fix}");
    for (name, what, fix) in diagnosis.alike.iter().copied().map(told) {
        text += &say!(
            voice,
            "\n\nOr it {what} ({name}): no maze was found on which that answers otherwise.\nFix: {fix}",
            "\n\n또는: {what}({name}). 출력만으로는 앞의 원인과 구별되지 않습니다.\n해결: {fix}"
        );
    }
    for (name, what, fix) in diagnosis.also.iter().copied().map(told) {
        text += &say!(
            voice,
            "\n\nIt also {what} ({name}).\nFix: {fix}",
            "\n\n또 다른 원인: {what}({name}).\n해결: {fix}"
        );
    }
    text
}

/// The name of its mistake, and of each that may stand in the place of that.
pub(crate) fn label(voice: Voice, diagnosis: &Diagnosis) -> String {
    let labels: Vec<&str> = diagnosis.candidates().map(Mistake::label).collect();
    labels.join(voice.say(Phrase(" or ", " 또는 ")))
}

/// What a program with any of those does.
pub(crate) fn what(voice: Voice, problem: &Problem, diagnosis: &Diagnosis) -> String {
    let what = |mistake| voice.say(advice(problem, mistake).what);
    let whats: Vec<&str> = diagnosis.candidates().map(what).collect();
    whats.join(voice.say(Phrase(", or ", ". 또는 ")))
}

/// For a program whose own order was not seen.
pub(crate) fn fitting_order(voice: Voice, order: Order) -> String {
    say!(
        voice,
        "The neighbour order {order} fits its answers; its own may differ.",
        "출력으로 추정한 방향 순서는 {order}입니다. 실제 코드의 순서와는 다를 수 있습니다."
    )
}

/// What a program with this mistake does, and what to do about it.
pub(crate) fn advice(problem: &Problem, mistake: Mistake) -> Advice {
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
                "visited의 엉뚱한 인덱스에서 방문 여부를 확인하거나 방문 처리합니다",
            ),
            fix: own.layer_to_use,
        },
        Mistake::OneLayerAtGoal => Advice {
            what: match problem.puzzle.rules().limited_feat {
                Feat::Jump => Phrase(
                    "picks its answer by how often a route jumps, and not by how short it is",
                    "가장 짧은 경로가 아니라, 점프한 횟수를 보고 답을 고릅니다",
                ),
                _ => Phrase(
                    "picks its answer by how many walls a route breaks, and not by how short it is",
                    "가장 짧은 경로가 아니라, 벽을 부순 횟수를 보고 답을 고릅니다",
                ),
            },
            fix: own.arrival_to_accept,
        },
        Mistake::TwoLayers => Advice {
            what: Phrase(
                "marks only whether it has broken a wall, and not how many",
                "벽을 몇 번 부쉈는지가 아니라, 부쉈는지 여부로만 방문 처리합니다",
            ),
            fix: Phrase(
                "give visited[r][c][breaks] a place for each number of breaks, from 0 to K.",
                "visited[r][c][부순 횟수]의 마지막 차원을 0부터 K까지로 만드세요.",
            ),
        },
        Mistake::OneTooMany(feat) => Advice {
            what: match feat {
                Feat::Jump => Phrase(
                    "makes one jump more than is allowed",
                    "허용된 횟수보다 한 번 더 점프합니다",
                ),
                _ => Phrase(
                    "breaks one wall more than is allowed",
                    "허용된 횟수보다 벽을 한 번 더 부숩니다",
                ),
            },
            fix: Phrase(
                "allow the move only while fewer than the limit have been used: < and not <=.",
                "사용한 횟수가 한도보다 작을 때만 허용하세요(<=가 아니라 <).",
            ),
        },
        Mistake::OneTooFew(feat) => Advice {
            what: match feat {
                Feat::Jump => Phrase("makes at most K - 1 jumps", "점프를 K - 1번까지만 합니다"),
                _ => Phrase("breaks at most K - 1 walls", "벽을 K - 1번까지만 부숩니다"),
            },
            fix: Phrase(
                "count from 0 to K, both included: in the limit, in the array, and where the answer is read.",
                "횟수는 0부터 K까지 K + 1가지입니다. 조건, 배열 크기, 답을 읽는 곳을 모두 확인하세요.",
            ),
        },
        Mistake::NeverSteps(missing) => Advice {
            what: match missing {
                [Direction::Up] => Phrase(
                    "never steps up, and so fails every maze that needs that step",
                    "위쪽으로 움직이지 않아서, 위로 가야 하는 미로를 모두 틀립니다",
                ),
                [Direction::Left] => Phrase(
                    "never steps left, and so fails every maze that needs that step",
                    "왼쪽으로 움직이지 않아서, 왼쪽으로 가야 하는 미로를 모두 틀립니다",
                ),
                [Direction::Down] => Phrase("never steps down", "아래쪽으로 움직이지 않습니다"),
                [Direction::Right] => Phrase("never steps right", "오른쪽으로 움직이지 않습니다"),
                _ => Phrase(
                    "moves only down and right, and so fails every maze that needs a step up or left",
                    "아래쪽과 오른쪽으로만 움직여서, 위나 왼쪽으로 가야 하는 미로를 모두 틀립니다",
                ),
            },
            fix: Phrase(
                "try all four directions; check the table of moves and the loop over it.",
                "네 방향을 모두 시도하세요. 방향 배열과 그 반복문을 확인하세요.",
            ),
        },
        Mistake::NeverWallToWall => Advice {
            what: Phrase("never breaks two walls in a row", "벽을 연달아 두 번 부수지 못합니다"),
            fix: if problem.puzzle.has_wait() {
                Phrase(
                    "let a searcher wait in a broken wall, at no cost in breaks, and then break the next.",
                    "부순 벽 위에서도 부순 횟수를 늘리지 않고 기다렸다가 다음 벽을 부술 수 있게 하세요.",
                )
            } else {
                Phrase(
                    "let a searcher that stands in a broken wall break the next one too.",
                    "벽을 부수고 들어간 칸에서도 이웃한 벽을 부술 수 있게 하세요.",
                )
            },
        },
        Mistake::WrapsAround => Advice {
            what: Phrase(
                "walks off one edge of the maze and comes in at the other, as an index of -1 does in Python",
                "미로의 한쪽 끝을 벗어나 반대쪽 끝으로 들어옵니다. 파이썬에서 인덱스가 -1이면 이렇게 됩니다",
            ),
            fix: Phrase(
                "check 0 <= row < rows and 0 <= column < columns before looking at a cell.",
                "칸을 읽기 전에 0 <= 행 < 행의 수, 0 <= 열 < 열의 수인지 확인하세요.",
            ),
        },
        Mistake::MustBreak => Advice {
            what: Phrase(
                "counts only the routes that break a wall, and so finds none in a maze without walls",
                "벽을 부수는 경로만 답으로 쳐서, 벽이 하나도 없는 미로에서는 경로를 찾지 못합니다",
            ),
            fix: Phrase(
                "count the route that breaks nothing too.",
                "벽을 부수지 않는 경로도 답의 후보에 넣으세요.",
            ),
        },
        Mistake::SearchPerWall => Advice {
            what: Phrase(
                "runs one whole search for each wall",
                "벽 하나마다 탐색을 처음부터 다시 합니다",
            ),
            fix: Phrase(
                "search once, with the breaks used in the queue and in visited[r][c][breaks].",
                "부순 횟수를 큐와 visited[r][c][부순 횟수]에 넣어, 탐색 한 번으로 끝내세요.",
            ),
        },
        Mistake::FlagResets => Advice {
            what: Phrase(
                "forgets what a searcher has used as soon as it takes a plain step",
                "빈칸으로 한 칸만 움직여도 사용한 횟수가 0으로 돌아갑니다",
            ),
            fix: Phrase(
                "on a plain step, queue the count that the searcher already has, and not 0.",
                "빈칸으로 움직일 때는 0이 아니라 지금까지의 횟수를 그대로 큐에 넣으세요.",
            ),
        },
        Mistake::FlagSpreads => Advice {
            what: Phrase(
                "changes the searcher's own count in the loop over the moves, so that the moves tried later pay for an earlier one",
                "방향 반복문 안에서 현재 상태의 횟수를 바꿔, 나중에 시도하는 방향까지 횟수를 쓴 것으로 칩니다",
            ),
            fix: Phrase(
                "work out the new count in a new variable for each move.",
                "이동한 뒤의 횟수는 방향마다 새 변수에 계산하세요.",
            ),
        },
        Mistake::Memo => Advice {
            what: Phrase(
                "searches by recursion with a memo, and reuses a result that was worked out while the current route barred some cells",
                "재귀에 메모이제이션을 쓰는데, 현재 경로가 칸을 막고 있을 때 구한 값을 다른 경로에서도 그대로 씁니다",
            ),
            fix: USE_A_QUEUE,
        },
        Mistake::LeakingMarks => Advice {
            what: Phrase(
                "searches depth first, and lets the marks of one route turn away a later and better one",
                "깊이 우선으로 탐색하면서, 먼저 간 경로의 방문 표시 때문에 더 나은 경로를 막습니다",
            ),
            fix: USE_A_QUEUE,
        },
        Mistake::LeakingFlag => Advice {
            what: Phrase(
                "searches by recursion with one shared flag for the break, which a return does not put back as it was",
                "재귀로 탐색하면서 벽을 부쉈는지 여부를 변수 하나로 관리하는데, 돌아올 때 원래 값으로 되돌리지 않습니다",
            ),
            fix: USE_A_QUEUE,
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
