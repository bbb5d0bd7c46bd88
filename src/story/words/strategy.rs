//! What each strategy is called, and what it does.

use crate::maze::Maze;
use crate::rules::words::words;
use crate::rules::{About, Problem, Puzzle};
use crate::search::{Answer, Storage, Strategy};
use crate::text::{Phrase, STATES, Voice};

/// Its name at the start of a sentence. The Korean takes the particles 은, 이 and 을.
pub(crate) fn subject(voice: Voice, strategy: Strategy) -> String {
    match strategy {
        Strategy::Single => say!(voice, "One array", "2차원 배열"),

        _ => say!(voice, "{strategy}", "{strategy} 방식"),
    }
}

/// Its name in a label.
pub(crate) fn short(voice: Voice, strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Single => voice.say(Phrase("one array", "2차원 배열")),
        Strategy::Layered => voice.say(Phrase("layers", "3차원 배열")),

        _ => strategy.name(),
    }
}

/// The right search, in the middle of a sentence. With K = 0 it may have no layers to speak of.
pub(super) fn right_search(voice: Voice, maze: &Maze) -> &'static str {
    voice.say(if maze.most_layers() == 1 {
        Phrase("plain BFS", "일반 BFS")
    } else {
        Phrase("the layers", "3차원 배열")
    })
}

/// What stands above its board.
pub(crate) fn caption(strategy: Strategy) -> Phrase {
    match strategy {
        Strategy::Layered | Strategy::Pruned | Strategy::Dfs => {
            Phrase("Layers overlaid", "모든 층 겹침")
        }
        Strategy::Single => Phrase("Shared by all", "상태 구분 없음"),
        Strategy::FewestBreaks => Phrase("Fewest breaks so far", "부순 횟수의 최솟값"),
        Strategy::TwoEnds | Strategy::EveryWall => Phrase("Plain search", "벽을 안 부수는 탐색"),
        Strategy::GlobalFlag => Phrase("One break counter", "부순 횟수 공유"),
        Strategy::LateMark => Phrase("Marked when dequeued", "꺼낼 때 방문 처리"),
        Strategy::NoVisited => Phrase("No marks", "방문 처리 없음"),
        Strategy::Subtle(puzzle) => {
            words(puzzle).subtle.as_ref().map_or(caption(Strategy::Single), |subtle| subtle.caption)
        }
        Strategy::WithDistance => Phrase("Apart by distance", "거리까지 구분"),
    }
}

/// What it does in a puzzle.
pub(crate) fn about(puzzle: Puzzle, strategy: Strategy) -> About {
    match strategy {
        Strategy::Layered => words(puzzle).layered,
        Strategy::Single => words(puzzle).single,
        Strategy::Subtle(own) => {
            words(own).subtle.as_ref().map_or(words(own).single, |subtle| subtle.about)
        }
        Strategy::WithDistance => About {
            gist: Phrase("the distance is in the mark too", "거리까지 함께 기록"),
            summary: Phrase(
                "with-distance has layers too, and lets a state in again at each new distance.",
                "with-distance 방식도 3차원 배열을 쓰지만, 같은 상태라도 거리가 다르면 다시 방문합니다.",
            ),
        },
        Strategy::FewestBreaks => About {
            gist: Phrase(
                "enter a cell again only with fewer breaks",
                "더 적게 부쉈을 때만 다시 방문",
            ),
            summary: Phrase(
                "fewest-breaks notes in each cell the fewest breaks seen there, and lets in only a searcher with fewer.",
                "fewest-breaks 방식은 칸마다 부순 횟수의 최솟값을 적어 두고, 그보다 적게 부수고 온 경우에만 다시 방문합니다.",
            ),
        },
        Strategy::Pruned => About {
            gist: Phrase("skip walls that seem to lead nowhere", "쓸모없어 보이는 벽은 건너뜀"),
            summary: Phrase(
                "pruned has layers too, but never breaks a wall with fewer than two open neighbours (marked -).",
                "pruned 방식도 3차원 배열을 쓰지만, 인접한 빈칸이 둘 미만인 벽(- 표시)은 부수지 않습니다.",
            ),
        },
        Strategy::TwoEnds => About {
            gist: Phrase("search from both ends, join at a wall", "양 끝에서 탐색해 벽에서 연결"),
            summary: Phrase(
                "two-ends searches from the start and from the goal without breaking, then looks for a wall between the two.",
                "two-ends 방식은 시작 칸과 도착 칸에서 벽을 부수지 않고 탐색한 뒤, 둘을 잇는 벽을 찾습니다.",
            ),
        },
        Strategy::EveryWall => About {
            gist: Phrase("remove each wall in turn and search", "벽을 하나씩 없애 보며 탐색"),
            summary: Phrase(
                "every-wall searches the maze as it is, then once more for each wall, with that wall taken out.",
                "every-wall 방식은 미로를 그대로 한 번 탐색하고, 벽을 하나씩 없애 가며 다시 탐색합니다.",
            ),
        },
        Strategy::GlobalFlag => About {
            gist: Phrase("one break counter for the whole search", "부순 횟수를 탐색 전체가 공유"),
            summary: Phrase(
                "global-flag counts breaks in one variable that all searchers share.",
                "global-flag 방식은 벽을 부순 횟수를 전역 변수 하나로 셉니다.",
            ),
        },
        Strategy::LateMark => About {
            gist: Phrase("mark a cell when it is dequeued", "큐에서 꺼낼 때 방문 처리"),
            summary: Phrase(
                "late-mark marks a cell only when a searcher leaves the queue, so until then others may queue it too.",
                "late-mark 방식은 큐에서 꺼낼 때 방문 처리를 하므로, 그사이에 같은 칸이 큐에 또 들어갈 수 있습니다.",
            ),
        },
        Strategy::NoVisited => About {
            gist: Phrase("no marks at all", "방문 처리를 하지 않음"),
            summary: Phrase(
                "no-visited keeps no marks, so every possible move is queued, even straight back.",
                "no-visited 방식은 방문 처리를 하지 않아서, 방금 지나온 칸도 다시 큐에 넣습니다.",
            ),
        },
        Strategy::Dfs => About {
            gist: Phrase("a stack in place of the queue", "큐 대신 스택 사용"),
            summary: Phrase(
                "dfs has layers too, but always goes on with the newest searcher, and stops at its first arrival.",
                "dfs 방식도 3차원 배열을 쓰지만, 가장 나중에 넣은 탐색자부터 꺼내고 처음 도착하면 멈춥니다.",
            ),
        },
    }
}

/// Why a strategy has no number to give, if it has none.
pub(crate) fn no_answer(voice: Voice, strategy: Strategy, answer: Answer) -> Option<String> {
    let name = subject(voice, strategy);
    match answer {
        Answer::GaveUp(budget) => {
            let budget = voice.count(budget, STATES);
            Some(say!(
                voice,
                "{name} gave up: one more step could pass its budget of {budget}.",
                "{name}은 탐색을 중단했습니다. 더 진행하면 상태 수가 한도({budget})를 넘을 수 있습니다."
            ))
        }
        Answer::NotApplicable if strategy == Strategy::TwoEnds => Some(say!(
            voice,
            "{name} needs K <= 1: it joins its two searches at a single wall.",
            "{name}은 K <= 1일 때만 쓸 수 있습니다. 두 탐색을 벽 하나로만 잇기 때문입니다."
        )),
        Answer::NotApplicable => Some(say!(
            voice,
            "{name} needs K <= 1: it takes out one wall at a time.",
            "{name}은 K <= 1일 때만 쓸 수 있습니다. 벽을 한 번에 하나만 없애기 때문입니다."
        )),
        Answer::Distance(_) | Answer::NoRoute => None,
    }
}

/// Why a strategy cannot search a maze of this problem at all.
pub(crate) fn not_for(voice: Voice, strategy: Strategy, problem: &Problem) -> String {
    let names: Vec<&str> = Strategy::of(problem.puzzle).into_iter().map(Strategy::name).collect();
    let (number, names) = (problem.number, names.join(", "));
    match strategy {
        Strategy::Subtle(own) => {
            let own = own.problem().number;
            say!(
                voice,
                "{strategy} is for problem {own}. This maze can be searched with: {names}.",
                "{strategy} 방식은 {own}번 문제용입니다. 이 미로에 쓸 수 있는 방식: {names}."
            )
        }
        _ => say!(
            voice,
            "{strategy} is for wall mazes. Problem {number} can be searched with: {names}.",
            "{strategy} 방식은 벽 부수기 미로용입니다. {number}번 문제에 쓸 수 있는 방식: {names}."
        ),
    }
}

pub(crate) fn storage(storage: Storage) -> Phrase {
    match storage {
        Storage::HashMaps => Phrase("a hash map per layer", "부순 횟수별 해시 맵"),
        Storage::Nested => Phrase("nested dist[r][c][b]", "중첩 dist[r][c][b]"),
        Storage::LayerLast => Phrase("flat bool[r][c][b]", "1차원 bool[r][c][b]"),
        Storage::LayerFirst => Phrase("flat bool[b][r][c]", "1차원 bool[b][r][c]"),
        Storage::Bitset => Phrase("bitset[b][r][c]", "비트셋[b][r][c]"),
    }
}

/// What someone who knows only plain BFS must be told of the marks.
pub(super) fn marks(voice: Voice, maze: &Maze) -> String {
    match maze.most_layers() {
        1 => say!(
            voice,
            "As in plain BFS, searchers spread from the top left and mark each cell with its distance.",
            "보통의 BFS처럼 탐색자들이 왼쪽 위에서 퍼져 나가며 칸마다 거리를 적습니다."
        ),
        _ => voice.say(maze.words().marks).to_owned(),
    }
}
