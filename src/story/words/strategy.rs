//! What each strategy is called, and what it does.

use crate::maze::Maze;
use crate::rules::{Holds, Problem, Variable};
use crate::search::{Answer, Storage, Strategy};
use crate::text::{Phrase, STATES, Voice, capitalised, nearest};

/// Its name at the start of a sentence.
pub(crate) fn subject(voice: Voice, strategy: Strategy) -> String {
    capitalised(short(voice, strategy).to_owned())
}

/// Its name within a sentence or a label. The Korean takes the particles 은, 이 and 을.
pub(crate) fn short(voice: Voice, strategy: Strategy) -> &'static str {
    voice.say(match strategy {
        Strategy::Single => Phrase("one array", "2차원 배열"),
        Strategy::Layered => Phrase("layers", "층을 나눈 배열"),
        Strategy::Subtle(_) => Phrase("the smaller array", "줄인 배열"),
        Strategy::FewestBreaks => Phrase("the array of counts", "최솟값 배열"),
        Strategy::Pruned => Phrase("the pruned search", "가지치기 탐색"),
        Strategy::TwoEnds => Phrase("the two-way search", "양쪽 탐색"),
        Strategy::EveryWall => Phrase("brute force", "완전 탐색"),
        Strategy::GlobalFlag => Phrase("the one-counter search", "전역 변수 방식"),
        Strategy::LateMark => Phrase("late marking", "늦은 방문 처리 방식"),
        Strategy::NoVisited => Phrase("the unmarked search", "방문 처리 없는 탐색"),
        Strategy::Dfs => Phrase("depth-first search", "깊이 우선 탐색"),
    })
}

/// The right search as a label.
pub(crate) fn layers_label(voice: Voice, problem: &Problem) -> &'static str {
    layers(voice, problem).trim_start_matches("the ")
}

/// The layers, in the middle of a sentence. Korean calls them by the dimensions of their array.
pub(crate) fn layers(voice: Voice, problem: &Problem) -> &'static str {
    voice.say(match problem.variables.len() {
        0 | 1 => Phrase("the layers", "3차원 배열"),
        2 => Phrase("the layers", "4차원 배열"),
        _ => Phrase("the layers", "다차원 배열"),
    })
}

/// The right search, in the middle of a sentence. With K = 0 it may have no layers to speak of.
pub(super) fn right_search(voice: Voice, maze: &Maze) -> &'static str {
    if maze.most_layers() == 1 {
        voice.say(Phrase("plain BFS", "일반 BFS"))
    } else {
        layers(voice, maze.problem())
    }
}

/// What stands above its board.
pub(crate) fn caption(voice: Voice, problem: &Problem, strategy: Strategy) -> String {
    let phrase = match strategy {
        Strategy::Layered | Strategy::Pruned | Strategy::Dfs => {
            Phrase("Layers overlaid", "모든 층 겹침")
        }
        Strategy::Single => Phrase("Shared by all", "상태 구분 없음"),
        Strategy::FewestBreaks => Phrase("Fewest breaks so far", "부순 횟수의 최솟값"),
        Strategy::TwoEnds | Strategy::EveryWall => Phrase("Plain search", "벽을 안 부수는 탐색"),
        Strategy::GlobalFlag => Phrase("One break counter", "부순 횟수 공유"),
        Strategy::LateMark => Phrase("Marked when dequeued", "꺼낼 때 방문 처리"),
        Strategy::NoVisited => Phrase("No marks", "방문 처리 없음"),
        Strategy::Subtle(name) => {
            let kept = remembered(voice, problem, name);
            return say!(voice, "Only {kept}", "{kept}만 구분");
        }
    };
    voice.say(phrase).to_owned()
}

/// All that the mark with this name remembers.
pub(crate) fn remembered(voice: Voice, problem: &Problem, name: &str) -> String {
    problem.mark(name).map(|mark| problem.remembered(voice, mark)).unwrap_or_default()
}

/// What a strategy does.
pub(crate) struct About {
    /// In a few words.
    pub gist: String,
    /// In a sentence that gives no verdict away.
    pub summary: String,
}

/// What it does in a problem.
pub(crate) fn about(voice: Voice, problem: &Problem, strategy: Strategy) -> About {
    let (names, who) = (problem.variable_names(voice), subject(voice, strategy));
    let array = layers(voice, problem);
    let (gist, summary) = match strategy {
        Strategy::Layered => (
            say!(voice, "one mark per cell and {names}", "칸과 {names}별로 방문 처리"),
            say!(
                voice,
                "The layers keep the marks apart by the {names}.",
                "{array}은 {names}에 따라 층을 나누어 따로 방문 처리합니다."
            ),
        ),
        Strategy::Single => (
            say!(voice, "one mark per cell", "칸마다 한 번만 방문 처리"),
            say!(
                voice,
                "One array marks a cell once, with no thought for the {names}.",
                "2차원 배열은 {names}에 상관없이 칸마다 한 번만 방문 처리합니다."
            ),
        ),
        Strategy::Subtle(name) => {
            let kept = remembered(voice, problem, name);
            (
                say!(voice, "mark only {kept}", "{kept}만 기록"),
                say!(
                    voice,
                    "{who} marks each cell with only {kept}.",
                    "{who}은 칸마다 {kept}만 구분해서 방문 처리합니다."
                ),
            )
        }
        Strategy::FewestBreaks => (
            say!(
                voice,
                "enter a cell again only with fewer breaks",
                "더 적게 부쉈을 때만 다시 방문",
            ),
            say!(
                voice,
                "{who} notes in each cell the fewest breaks seen there, and lets in only a searcher with fewer.",
                "{who}은 칸마다 부순 횟수의 최솟값을 적어 두고, 그보다 적게 부수고 온 경우에만 다시 방문합니다.",
            ),
        ),
        Strategy::Pruned => (
            say!(voice, "skip walls that seem to lead nowhere", "쓸모없어 보이는 벽은 건너뜀"),
            say!(
                voice,
                "{who} has layers too, but never breaks a wall with fewer than two open neighbours (marked -).",
                "{who}도 3차원 배열을 쓰지만, 인접한 빈칸이 둘 미만인 벽(- 표시)은 부수지 않습니다.",
            ),
        ),
        Strategy::TwoEnds => (
            say!(voice, "search from both ends, join at a wall", "양 끝에서 탐색해 벽에서 연결"),
            say!(
                voice,
                "{who} goes from the start and from the goal without breaking, then looks for a wall between the two.",
                "{who}은 시작 칸과 도착 칸에서 벽을 부수지 않고 탐색한 뒤, 둘을 잇는 벽을 찾습니다.",
            ),
        ),
        Strategy::EveryWall => (
            say!(voice, "remove each wall in turn and search", "벽을 하나씩 없애 보며 탐색"),
            say!(
                voice,
                "{who} searches the maze as it is, then once more for each wall, with that wall taken out.",
                "{who}은 미로를 그대로 한 번 탐색하고, 벽을 하나씩 없애 가며 다시 탐색합니다.",
            ),
        ),
        Strategy::GlobalFlag => (
            say!(voice, "one break counter for the whole search", "부순 횟수를 탐색 전체가 공유"),
            say!(
                voice,
                "{who} counts breaks in one variable that all searchers share.",
                "{who}은 벽을 부순 횟수를 전역 변수 하나로 셉니다.",
            ),
        ),
        Strategy::LateMark => (
            say!(voice, "mark a cell when it is dequeued", "큐에서 꺼낼 때 방문 처리"),
            say!(
                voice,
                "{who} marks a cell only when a searcher leaves the queue, so until then others may queue it too.",
                "{who}은 큐에서 꺼낼 때 방문 처리를 하므로, 그사이에 같은 칸이 큐에 또 들어갈 수 있습니다.",
            ),
        ),
        Strategy::NoVisited => (
            say!(voice, "no marks at all", "방문 처리를 하지 않음"),
            say!(
                voice,
                "{who} keeps no marks, so every possible move is queued, even straight back.",
                "{who}은 방문 처리를 하지 않아서, 방금 지나온 칸도 다시 큐에 넣습니다.",
            ),
        ),
        Strategy::Dfs => (
            say!(voice, "a stack in place of the queue", "큐 대신 스택 사용"),
            say!(
                voice,
                "{who} has layers too, but always goes on with the newest searcher, and stops at its first arrival.",
                "{who}도 3차원 배열을 쓰지만, 가장 나중에 넣은 탐색자부터 꺼내고 처음 도착하면 멈춥니다.",
            ),
        ),
    };
    About { gist, summary }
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
pub(crate) fn not_for(voice: Voice, strategy: Strategy, problem: &'static Problem) -> String {
    let names: Vec<&str> = Strategy::of(problem).into_iter().map(Strategy::name).collect();
    let why = match (strategy, strategy.own_problem().map(|own| own.called(voice))) {
        (_, Some(own)) => {
            say!(voice, "{strategy} is for {own}.", "{strategy} 방식은 {own}용입니다.")
        }
        (Strategy::Subtle(name), _) if let Some(near) = nearest(name, names.iter().copied()) => {
            return say!(
                voice,
                "there is no strategy `{name}`. Did you mean `{near}`?",
                "`{name}` 방식은 없습니다. 혹시 `{near}` 아닌가요?"
            );
        }
        (Strategy::Subtle(name), _) => {
            say!(voice, "there is no strategy `{name}`.", "`{name}` 방식은 없습니다.")
        }
        _ => say!(
            voice,
            "{strategy} is for wall mazes.",
            "{strategy} 방식은 벽 부수기 미로용입니다."
        ),
    };
    let names = names.join(", ");
    say!(
        voice,
        "{why} This maze can be searched with: {names}.",
        "{why} 이 미로에 쓸 수 있는 방식: {names}."
    )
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
            "As in plain BFS, searchers spread from the start and mark each cell with its distance.",
            "보통의 BFS처럼 탐색자들이 시작 칸에서 퍼져 나가며 칸마다 거리를 적습니다."
        ),
        _ => maze.problem().searchers_told(voice),
    }
}

/// The array that the layers are, with each variable by its own name.
pub(crate) fn layered_array(voice: Voice, problem: &Problem) -> String {
    let index = |(place, variable): (usize, &Variable)| {
        let (english, korean) = (&variable.name, problem.variable_name(voice, place));
        say!(voice, "[{english}]", "[{korean}]")
    };
    "visited[r][c]".to_owned() + &String::from_iter(problem.variables.iter().enumerate().map(index))
}

/// The fix for a mark that remembers too little. The English follows "Fix:".
pub(crate) fn add_the_layers(voice: Voice, problem: &Problem) -> String {
    let array = layered_array(voice, problem);
    let mut fix =
        say!(voice, "check and mark {array}.", "{array}에서 방문 여부를 확인하고 방문 처리하세요.");
    for variable in &problem.variables {
        if let Holds::Set { letters, .. } = &variable.holds {
            let (name, layers) = (&variable.name, 1_usize << letters.len());
            fix += &say!(
                voice,
                " As a bit mask, {name} has {layers} values.",
                " 집합은 비트마스크로 나타내면 {layers}가지입니다."
            );
        }
    }
    fix
}
