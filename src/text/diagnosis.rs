//! The name of each known mistake, and its fix.

use super::voice::MAZES;
use super::{Phrase, Voice};
use crate::judge::{Diagnosis, Mistake};
use crate::search::Strategy;

pub(crate) fn explain(voice: Voice, diagnosis: Option<&Diagnosis>) -> String {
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
        let (name, [what, fix]) =
            (mistake.name(), describe(mistake).map(|phrase| voice.say(phrase)));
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
fn describe(mistake: Mistake) -> [Phrase; 2] {
    match mistake {
        Mistake::Strategy(Strategy::GlobalFlag) => [
            Phrase(
                "counts breaks once for the whole search",
                "벽을 부순 횟수를 전역 변수 하나로 셉니다",
            ),
            Phrase(
                "put the breaks used in the queue with each searcher, and mark visited[r][c][breaks].",
                "부순 횟수를 탐색자마다 큐에 함께 넣고, visited[r][c][부순 횟수]에 방문 처리하세요.",
            ),
        ],
        Mistake::Strategy(Strategy::LateMark) => [
            Phrase(
                "keeps one visited array and marks a cell only when it is dequeued, or lets ties through in another way",
                "visited 배열이 2차원이고, 큐에서 꺼낼 때 방문 처리하거나 거리가 같으면 다시 방문합니다",
            ),
            Phrase(
                "mark visited[r][c][breaks], at the moment a state is queued.",
                "큐에 넣는 순간에 visited[r][c][부순 횟수]에 방문 처리하세요.",
            ),
        ],
        Mistake::Strategy(Strategy::Dfs) => [
            Phrase(
                "takes the newest state first, as from a stack, and stops at its first arrival",
                "스택처럼 가장 나중에 넣은 상태부터 꺼내고, 처음 도착하면 멈춥니다",
            ),
            Phrase(
                "take the oldest state from the queue (popleft, not pop).",
                "가장 먼저 넣은 상태부터 꺼내세요(pop이 아니라 popleft).",
            ),
        ],
        Mistake::Strategy(Strategy::Pruned) => [
            Phrase(
                "skips walls with fewer than two open neighbours",
                "인접한 빈칸이 둘 미만인 벽을 건너뜁니다",
            ),
            Phrase(
                "try every wall; with two breaks or more, one wall can lead into the next.",
                "모든 벽을 시도하세요. 두 번 이상 부술 수 있으면 벽에서 벽으로도 갈 수 있습니다.",
            ),
        ],
        Mistake::Strategy(_) => [
            Phrase(
                "keeps one visited array for all searchers, whatever they have broken",
                "벽을 부쉈는지 구분하지 않는 2차원 visited 배열을 씁니다",
            ),
            Phrase(
                "add a dimension, and check and mark visited[r][c][breaks].",
                "3차원 visited 배열을 만들어 visited[r][c][부순 횟수]를 확인하고 방문 처리하세요.",
            ),
        ],
        Mistake::ForgetsOneCell => [
            Phrase(
                "forgets the 1x1 maze, where the start is the goal",
                "시작 칸이 곧 도착 칸인 1x1 미로를 놓칩니다",
            ),
            Phrase(
                "look for the goal when a state is dequeued, so that 1x1 gives 1.",
                "큐에서 꺼낼 때 도착 여부를 확인해서, 1x1의 답이 1이 되게 하세요.",
            ),
        ],
        Mistake::CountsMoves => [
            Phrase("counts moves and not cells", "칸의 수가 아니라 이동 횟수를 셉니다"),
            Phrase(
                "give the start the distance 1; both ends count.",
                "시작 칸의 거리를 1로 두세요. 시작 칸과 도착 칸도 셉니다.",
            ),
        ],
        Mistake::NeverBreaks => [
            Phrase(
                "never breaks a wall, or ignores the routes that do",
                "벽을 부수지 않거나, 벽을 부순 경로를 답에서 빠뜨립니다",
            ),
            Phrase(
                "let a searcher with a break left enter a wall, and accept the goal in any layer.",
                "기회가 남은 탐색자는 벽에 들어가게 하고, 어느 상태로 도착하든 답으로 인정하세요.",
            ),
        ],
        Mistake::UnlimitedBreaks => [
            Phrase("breaks walls without limit", "벽을 제한 없이 부숩니다"),
            Phrase(
                "add 1 to a searcher's breaks when it enters a wall, and stop it at the limit.",
                "벽에 들어갈 때 부순 횟수를 1 늘리고, 한도에 이르면 더 부수지 못하게 하세요.",
            ),
        ],
        Mistake::NoRouteValue => [
            Phrase(
                "prints something other than -1 when there is no route",
                "경로가 없을 때 -1이 아닌 값을 출력합니다",
            ),
            Phrase(
                "print -1 when the queue runs out before the goal.",
                "도착하기 전에 큐가 비면 -1을 출력하세요.",
            ),
        ],
        Mistake::SwapsSides => [
            Phrase("swaps N and M", "N과 M을 뒤바꿔 씁니다"),
            Phrase(
                "N, the first number, counts the rows; check the input, the bounds and the goal.",
                "먼저 나오는 N이 행의 수입니다. 입력, 범위 검사, 도착 칸을 확인하세요.",
            ),
        ],
        Mistake::OneLayerAtGoal => [
            Phrase(
                "reads only one layer at the goal, or picks the wrong one",
                "도착 칸에서 한 가지 상태만 확인하거나 엉뚱한 상태를 고릅니다",
            ),
            Phrase(
                "accept the first arrival with any number of breaks used, 0 included.",
                "부순 횟수가 몇이든(0 포함) 처음 도착한 거리를 답으로 하세요.",
            ),
        ],
        Mistake::WrongLayer => [
            Phrase(
                "checks or marks the wrong layer",
                "엉뚱한 층에서 방문 여부를 확인하거나 방문 처리합니다",
            ),
            Phrase(
                "use the breaks after the move for the check, the mark and the queue alike.",
                "확인할 때, 방문 처리할 때, 큐에 넣을 때 모두 이동한 뒤의 부순 횟수를 쓰세요.",
            ),
        ],
        Mistake::SharedRows => [
            Phrase(
                "shares one list between all rows or columns of its array, as [row] * n does",
                "[행] * n처럼 배열의 모든 행이나 열이 같은 리스트 하나를 가리킵니다",
            ),
            Phrase(
                "make each list anew, as in [... for _ in range(n)].",
                "[... for _ in range(n)]처럼 리스트를 하나씩 새로 만드세요.",
            ),
        ],
    }
}
