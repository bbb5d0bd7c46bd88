//! The text at the top of each page.

use super::second_part;
use crate::lesson::page::{CodeLanguage, Idea, Page};
use crate::story::{Mood, Narration, Replay};
use crate::text::{Voice, thousands};

type HeadlineAndBody = (String, String);

pub(crate) fn prose(voice: Voice, page: &Page) -> Narration {
    if let Some(prose) = second_part::prose(voice, page) {
        return prose;
    }
    let (headline, body) = match &page.illustration {
        Some(illustration) => {
            let (replay, aside) =
                (&illustration.replay, page.aside.as_deref().unwrap_or(&illustration.replay));
            groundwork(voice, page.idea, replay, aside)
                .or_else(|| mistake(voice, page.idea, replay, aside))
                .or_else(|| fix(voice, page.idea, replay))
        }
        None => without_boards(voice, page.idea),
    }
    .unwrap_or_default();
    super::with_colour_words(Narration::new(Mood::Success, headline, [Some(body)]))
}

/// Chapters 1 to 4.
fn groundwork(v: Voice, idea: Idea, replay: &Replay, aside: &Replay) -> Option<HeadlineAndBody> {
    let (answer, other) =
        (v.answer(&replay.maze, replay.truth.into()), v.answer(&replay.maze, aside.truth.into()));
    let (ours, theirs) = (thousands(replay.layers.run.queued), thousands(replay.rival.run.queued));
    let passes = replay.rival.planned_passes;
    Some(match idea {
        Idea::Problem => (
            say!(
                v,
                "Find the shortest route from the top left to G.",
                "왼쪽 위에서 G까지 가는 최단 경로를 찾습니다."
            ),
            say!(
                v,
                "A searcher moves up, down, left or right, and may not yet break the dark walls. A route's length counts its cells, both ends included. All that the search knows about a searcher is its state: for now, just its cell.",
                "탐색자는 상하좌우로 움직이고, 벽(어두운 칸)은 아직 부술 수 없습니다. 경로의 길이는 양 끝을 포함한 칸 수입니다. 탐색자마다 기억하는 정보를 상태라고 하는데, 지금은 서 있는 칸이 전부입니다."
            ),
        ),
        Idea::Wave => (
            say!(
                v,
                "Breadth-first search spreads like a wave.",
                "너비 우선 탐색(BFS)은 물결처럼 퍼집니다."
            ),
            say!(
                v,
                "The deep blue cells are the frontier: all searchers at one distance. Each queues its open neighbours and marks them, so that no cell is entered twice.",
                "진한 파란색 칸은 같은 거리에 있는 탐색자들입니다. 저마다 인접한 빈칸을 큐에 넣고, 같은 칸을 또 넣지 않도록 방문 처리를 합니다."
            ),
        ),
        Idea::FirstArrival => (
            say!(v, "The first arrival is the shortest.", "처음 도착한 경로가 최단 경로입니다."),
            say!(
                v,
                "The wave finishes each distance before it starts the next. It touches G at distance {answer}, so no shorter route exists. If it dies out first, the answer is -1.",
                "BFS는 가까운 칸을 모두 방문한 뒤에야 더 먼 칸으로 넘어갑니다. 거리 {answer}에 G를 처음 만났으니 더 짧은 경로는 없습니다. 도착하기 전에 큐가 비면 답은 -1입니다."
            ),
        ),
        Idea::BreakHelps => (
            say!(
                v,
                "Now the twist: one wall may be broken.",
                "이제 조건이 하나 붙습니다. 벽을 하나까지 부술 수 있습니다."
            ),
            say!(
                v,
                "The way round has {other} cells, and the way through a wall {answer}. From here on a searcher is blue while it still has its break, and orange with a * once it has used it.",
                "벽을 피해 돌아가면 {other}칸이지만 벽을 뚫으면 {answer}칸입니다. 이제부터 벽을 안 부순 탐색자는 파란색, 부순 탐색자는 주황색과 * 표시로 나타냅니다."
            ),
        ),
        Idea::NoMarks => (
            say!(v, "Take the marks away.", "방문 처리를 빼 봅시다."),
            say!(
                v,
                "On the right nobody is turned away, not even one who steps straight back. x3 means that a cell has been queued three times.",
                "오른쪽에서는 방금 지나온 칸으로 되돌아가는 것도 막지 않습니다. x3 표시는 그 칸이 큐에 세 번 들어갔다는 뜻입니다."
            ),
        ),
        Idea::GuessTheWork => (
            say!(
                v,
                "With marks, the whole search queues {ours} states.",
                "방문 처리를 하면 큐에 들어가는 상태는 모두 {ours}개입니다."
            ),
            String::new(),
        ),
        Idea::WhyMarks => (
            say!(v, "Marks keep the search small.", "방문 처리를 하면 탐색량이 크게 줄어듭니다."),
            say!(
                v,
                "Both searches say {answer}, but one queued {ours} states and the other {theirs}. A mark throws a searcher away. That is safe if whoever came first can do all that it could.",
                "둘 다 답은 {answer}이지만, 큐에 넣은 상태는 {ours}개와 {theirs}개입니다. 방문 처리는 나중에 온 탐색자를 버리는 일입니다. 그 탐색자가 할 일을 먼저 온 탐색자가 모두 할 수 있어야 버려도 안전합니다."
            ),
        ),
        Idea::EveryWall => (
            say!(
                v,
                "One wall may break. But which?",
                "벽을 하나 부술 수 있다면 어느 벽을 부숴야 할까요?"
            ),
            say!(
                v,
                "The plain way is to try them all: take one out, search, put it back.",
                "가장 단순한 방법은 전부 해 보는 것입니다. 벽을 하나 없애고 탐색한 뒤 다시 세우기를 반복합니다."
            ),
        ),
        Idea::EveryWallCost => (
            say!(v, "It works, and it is far too slow.", "답은 맞지만 너무 느립니다."),
            say!(
                v,
                "This little maze took {passes} searches and {theirs} states. Each search costs up to NM, and there are up to NM walls: O((NM)^2). We need one search that tries all walls at once.",
                "이 작은 미로에서도 {passes}번 탐색하며 상태 {theirs}개를 확인했습니다. 탐색 한 번이 O(NM)이고 벽도 최대 NM개이니 O((NM)^2)입니다. 탐색 한 번으로 모든 벽을 시도할 방법이 필요합니다."
            ),
        ),
        Idea::OneFlag => (
            say!(
                v,
                "One search, with one variable: has a wall been broken?",
                "탐색은 한 번만 하고, 벽을 부쉈는지를 변수 하나에 적어 봅시다."
            ),
            say!(
                v,
                "The first searcher to meet a wall breaks it, and sets the flag.",
                "벽을 처음 만난 탐색자가 그 벽을 부수고 플래그를 켭니다."
            ),
        ),
        Idea::OneFlagFails => (
            say!(
                v,
                "But searchers are different routes, not one traveller.",
                "하지만 탐색자는 저마다 다른 경로를 걷고 있습니다."
            ),
            String::new(),
        ),
        Idea::FlagTravels => (
            say!(
                v,
                "So the flag travels with each searcher.",
                "그래서 플래그는 탐색자마다 따로 가져야 합니다."
            ),
            say!(
                v,
                "The queue now holds (row, column, broken). Every searcher may break a wall of its own, and the same maze comes out right: {answer}.",
                "이제 큐에는 (행, 열, 벽을 부쉈는지)를 넣습니다. 탐색자마다 벽을 하나씩 부술 수 있으니 같은 미로에서 정답({answer})이 나옵니다."
            ),
        ),
        _ => return None,
    })
}

/// Chapters 5 and 6.
fn mistake(v: Voice, idea: Idea, replay: &Replay, aside: &Replay) -> Option<HeadlineAndBody> {
    let (got, other) = (
        v.answer(&replay.maze, replay.rival.run.answer),
        v.answer(&replay.maze, aside.rival.run.answer),
    );
    let answer = v.answer(&replay.maze, replay.truth.into());
    let cell = replay
        .failure
        .as_ref()
        .and_then(|failure| failure.fatal_move())
        .map(|fatal| v.cell(fatal.into.cell))
        .unwrap_or_default();
    Some(match idea {
        Idea::Samples => (
            say!(
                v,
                "The usual first attempt passes both samples.",
                "가장 흔한 풀이는 예제 두 개를 모두 통과합니다."
            ),
            say!(
                v,
                "Each searcher carries its own flag, broken or not, and one array visited[r][c] holds the marks. It prints {got} for this sample and {other} for the other. Both are right.",
                "벽을 부쉈는지는 큐에 함께 넣고, 방문 처리는 2차원 배열 visited[r][c]에 합니다. 이 예제의 출력은 {got}, 다른 예제의 출력은 {other}이고 둘 다 정답입니다."
            ),
        ),
        Idea::Predict => (
            say!(
                v,
                "A new maze for the same search. One wall may break.",
                "같은 풀이를 새 미로에 돌려 봅시다. 벽은 하나 부술 수 있습니다."
            ),
            String::new(),
        ),
        Idea::Watch => (
            say!(v, "Watch the two colours.", "두 색이 어떻게 퍼지는지 보세요."),
            say!(
                v,
                "Blue still has its break, and orange has used it. Whoever gets to a cell first marks it for both.",
                "파란색은 벽을 부술 기회가 남아 있고, 주황색은 이미 썼습니다. 한쪽이 먼저 방문한 칸에는 다른 쪽도 들어갈 수 없습니다."
            ),
        ),
        Idea::Pick => (
            say!(
                v,
                "The queue is empty, so it prints {got}.",
                "큐가 비었으므로 출력은 {got}입니다."
            ),
            say!(
                v,
                "Yet a route of {answer} cells exists (dots).",
                "하지만 {answer}칸짜리 경로(점선)가 분명히 있습니다."
            ),
        ),
        Idea::Refusal => (
            say!(
                v,
                "One refused move lost the only route.",
                "이동 한 번이 막혀 정답 경로를 놓쳤습니다."
            ),
            String::new(),
        ),
        Idea::Meaning => (
            say!(
                v,
                "A mark means: someone in the same situation has been here.",
                "방문 처리는 '같은 상황의 탐색자가 이미 다녀갔다'는 뜻입니다."
            ),
            say!(
                v,
                "Only then is the latecomer of no use. These two share {cell}, but not a situation.",
                "그럴 때만 늦게 온 탐색자를 버려도 됩니다. {cell} 칸의 두 탐색자는 위치만 같을 뿐 상황이 다릅니다."
            ),
        ),
        Idea::Analogy => (
            say!(
                v,
                "Think of two hikers with one ferry ticket each.",
                "배표를 한 장씩 가진 두 여행자를 떠올려 보세요."
            ),
            say!(
                v,
                "One spends the ticket on a shortcut, and signs the book at the hut first. The other walks round, reads the name, thinks 'this way has been tried', and goes home. But past the hut lies a river, and the one who went home had the only ticket.",
                "한 명은 지름길에 표를 써 버리고 산장에 먼저 와서 방명록에 이름을 적습니다. 먼 길로 돌아서 온 다른 한 명은 그 이름을 보고 '누가 이미 가 본 길이네' 하며 집에 갑니다. 그런데 산장 너머에는 강이 있고, 배표가 남은 사람은 집에 간 쪽뿐이었습니다."
            ),
        ),
        Idea::ChooseFix => (
            say!(
                v,
                "The blue searcher must get into {cell}.",
                "파란색 탐색자가 {cell} 칸에 들어갈 수 있어야 합니다."
            ),
            String::new(),
        ),
        _ => return None,
    })
}

/// Chapters 7 and 8.
fn fix(v: Voice, idea: Idea, replay: &Replay) -> Option<HeadlineAndBody> {
    let (cells, queued, layers) =
        (replay.maze.area(), replay.layers.run.queued, replay.layers.layers().len());
    let (states, breaks) = (cells * layers, replay.maze.k());
    let answer = v.answer(&replay.maze, replay.truth.into());
    Some(match idea {
        Idea::Dimension => (
            say!(
                v,
                "Mark the situation, not just the cell: visited[r][c][broken].",
                "칸이 아니라 상황을 기록합니다: visited[r][c][broken]"
            ),
            say!(
                v,
                "The situation is the searcher's state, which must grow: (row, column, breaks used). The marks now form two layers, and a searcher looks only at its own. Breaking a wall takes it down to the second.",
                "이 상황이 곧 상태입니다. 이제 상태는 (행, 열, 부순 횟수)이고, visited 배열은 두 층짜리 3차원 배열이 됩니다. 탐색자는 자기 층만 확인하고, 벽을 부수면 다음 층으로 내려갑니다."
            ),
        ),
        Idea::Copies => (
            say!(
                v,
                "The layers are copies of the maze, joined by breaks.",
                "각 층은 미로의 사본이고, 벽이 두 층을 잇습니다."
            ),
            say!(
                v,
                "Each wall of the first copy is a stair down to the same cell of the second. No stair leads back, and none leads on. Together they are one bigger maze, of {states} cells: the states.",
                "첫 번째 사본의 벽은 모두 두 번째 사본의 같은 칸으로 내려가는 계단입니다. 올라오는 계단도, 더 내려가는 계단도 없습니다. 둘을 합치면 {states}칸짜리 큰 미로 하나가 되고, 그 한 칸 한 칸이 상태입니다."
            ),
        ),
        Idea::PlainSearch => (
            say!(
                v,
                "The search is plain BFS on that bigger maze.",
                "이 큰 미로에서는 평범한 BFS면 충분합니다."
            ),
            say!(
                v,
                "Nothing new is needed: one mark for each of its cells, and the first arrival is the shortest. G counts in either copy. This route takes one stair, and arrives at {answer}.",
                "새로운 기법은 없습니다. 칸마다 한 번 방문 처리하고, 처음 도착한 경로가 최단입니다. 어느 사본의 G에 도착해도 됩니다. 그림의 경로는 계단을 한 번 타고 거리 {answer}에 도착합니다."
            ),
        ),
        Idea::Flattened => (
            say!(
                v,
                "One array is the copies pressed flat.",
                "2차원 배열은 두 사본을 한 장으로 겹친 것입니다."
            ),
            say!(
                v,
                "Two states now share each mark. Orange in the second copy and blue in the first never met, but pressed flat, the one is in the other's way (X).",
                "서로 다른 두 상태가 방문 표시 하나를 같이 쓰게 됩니다. 주황색과 파란색은 다른 사본에 있어 마주칠 일이 없었는데, 겹치고 나니 한쪽이 다른 쪽을 막습니다(X)."
            ),
        ),
        Idea::Fixed => (
            say!(
                v,
                "The same maze again, with the layers beside the one array.",
                "같은 미로에서 3차원 배열과 2차원 배열을 나란히 봅시다."
            ),
            String::new(),
        ),
        Idea::Classic => (
            say!(v, "A bigger maze, and the same story.", "미로가 커져도 원리는 같습니다."),
            String::new(),
        ),
        Idea::Cost => (
            say!(v, "The cost is still O(NM).", "시간 복잡도는 여전히 O(NM)입니다."),
            say!(
                v,
                "Each state is queued at most once. Here {cells} cells in {layers} layers make {states} states, and the search queued {queued} of them.",
                "각 상태는 큐에 최대 한 번 들어갑니다. 여기서는 {cells}칸씩 {layers}층이니 상태가 {states}개이고, 그중 {queued}개를 큐에 넣었습니다."
            ),
        ),
        Idea::CountLayers => (
            say!(
                v,
                "Now up to {breaks} walls may be broken.",
                "이번에는 벽을 {breaks}개까지 부술 수 있습니다."
            ),
            String::new(),
        ),
        Idea::ManyLayers => (
            say!(
                v,
                "K breaks need K + 1 layers, and nothing else changes.",
                "벽을 K개까지 부술 수 있다면 층만 K + 1개로 늘리면 됩니다."
            ),
            say!(
                v,
                "Each broken wall moves the route on by one layer. The cost is O(NMK). That is Baekjoon 14442 and LeetCode 1293.",
                "벽을 부술 때마다 한 층씩 내려갑니다. 시간 복잡도는 O(NMK)입니다. 백준 14442번과 LeetCode 1293번이 이 문제입니다."
            ),
        ),
        Idea::FewestBreaks => (
            say!(
                v,
                "A 2D array can be right too, if it records breaks.",
                "부순 횟수를 기록한다면 2차원 배열로도 됩니다."
            ),
            say!(
                v,
                "Keep in each cell the fewest breaks seen there (b0, b1), and let in only a searcher with fewer. A boolean or a distance would not do.",
                "칸마다 부순 횟수의 최솟값(b0, b1)을 적고, 그보다 적게 부수고 온 경우에만 다시 방문합니다. 방문 여부나 거리만 적어서는 안 됩니다."
            ),
        ),
        _ => return None,
    })
}

fn without_boards(v: Voice, idea: Idea) -> Option<HeadlineAndBody> {
    Some(match idea {
        Idea::Cover => (
            say!(v, "Why a search needs state", "탐색에 상태가 필요한 이유"),
            say!(
                v,
                "A shortest-route problem, a solution that looks right, and the one move on which it fails. State is what a search must remember about each route.",
                "맞는 것 같은 최단 경로 풀이가 어느 순간에 틀리는지 직접 확인해 봅니다. 상태란 탐색이 경로마다 기억해야 하는 정보를 말합니다."
            ),
        ),
        Idea::Rules => (
            say!(v, "Four rules cover every move.", "모든 이동은 네 가지 규칙으로 정리됩니다."),
            say!(
                v,
                "Whenever a move is allowed, check and set the mark in the layer where it ends.",
                "방문 여부를 확인하는 곳도, 방문 처리하는 곳도 이동한 뒤의 층입니다."
            ),
        ),
        Idea::Code(language) => {
            let name = match language {
                CodeLanguage::Python => "Python",
                CodeLanguage::Cpp => "C++",
                CodeLanguage::Java => "Java",
            };
            (
                say!(
                    v,
                    "In {name}, only the lines with visited change.",
                    "{name}에서는 visited 배열을 쓰는 줄만 바뀝니다."
                ),
                say!(
                    v,
                    "nb is the number of breaks used after the move.",
                    "nb는 이번 이동까지 포함해 벽을 부순 횟수입니다."
                ),
            )
        }
        Idea::Elsewhere => (
            say!(v, "Walls are only one case.", "벽 부수기는 한 가지 예일 뿐입니다."),
            say!(
                v,
                "Other rules also make searchers on one cell differ. In part two you choose what the mark remembers, and watch your choice succeed or fail.",
                "같은 칸에 있어도 상황이 달라지는 규칙은 이 밖에도 많습니다. 2부에서는 무엇을 기록할지 직접 고르고, 그 선택이 맞는지 탐색을 돌려 확인합니다."
            ),
        ),
        Idea::Build => (
            say!(
                v,
                "Build a maze that fools the one array.",
                "2차원 배열 풀이의 반례를 만들어 보세요."
            ),
            String::new(),
        ),
        Idea::Check => (
            say!(v, "Now check your own program.", "이제 직접 짠 코드를 검사해 보세요."),
            say!(
                v,
                "Leave with q and run one of these. If the program is wrong, you get a small maze that shows it, and the reason if it is a known one. Part two begins on the next page.",
                "q 키로 나가서 아래 명령을 실행하세요. 프로그램이 틀렸다면 작은 반례를, 알려진 실수라면 그 이유까지 알려 줍니다. 다음 페이지부터는 2부입니다."
            ),
        ),
        _ => return None,
    })
}
