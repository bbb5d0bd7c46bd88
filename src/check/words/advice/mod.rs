//! What a program with each known mistake does, and its fix, in the words of its problem.

mod edit;

use crate::check::judge::Mistake;
use crate::rules::{Count, MoveName, Numbers, Problem};
use crate::search::Strategy;
use crate::text::{Phrase, Voice, particle};

pub(crate) use edit::Advice;

const USE_A_QUEUE: Phrase = Phrase(
    "search breadth first, with the breaks used in the queue and in visited[r][c][breaks]. Recursion is either wrong or far too slow here.",
    "부순 횟수를 큐와 visited[r][c][부순 횟수]에 넣는 BFS로 바꾸세요. 이 문제에서 재귀는 틀리거나 너무 느립니다.",
);

/// What the problem's file says of a mistake, or else what follows from its names.
pub(crate) fn advice(voice: Voice, problem: &'static Problem, mistake: Mistake) -> Advice {
    let Advice { what, fix } = of_mistake(voice, problem.of_mazes(), mistake);
    let given = |key| problem.family().word_of_mistake(voice, &mistake.name(problem), key);
    Advice { what: given("what").unwrap_or(what), fix: given("fix").unwrap_or(fix) }
}

fn of_mistake(voice: Voice, problem: &'static Problem, mistake: Mistake) -> Advice {
    let visited = format!("visited[r][c]{}", problem.with_k(2).indices());
    let (names, none) = (problem.variable_names(voice), &problem.none);
    let object = particle(&names, "을", "를");
    let mark_it = say!(
        voice,
        "check and mark {visited}.",
        "{visited}에서 방문 여부를 확인하고 방문 처리하세요."
    );
    match mistake {
        Mistake::Edit(edited) => edit::advice(voice, problem, edited),
        Mistake::Strategy(Strategy::GlobalFlag) => of_mistake(voice, problem, Mistake::Shared(0)),
        Mistake::Shared(variable) => {
            let name = problem.variable_name(voice, variable);
            let object = particle(&name, "을", "를");
            Advice {
                what: say!(
                    voice,
                    "keeps the {name} in one variable for the whole search",
                    "{object} 탐색 전체가 변수 하나로 함께 씁니다"
                ),
                fix: say!(
                    voice,
                    "put the {name} in the queue with each searcher, and mark {visited}.",
                    "{object} 탐색자마다 큐에 함께 넣고, {visited}에 방문 처리하세요."
                ),
            }
        }
        Mistake::Strategy(Strategy::LateMark) => Advice {
            what: say!(
                voice,
                "keeps one visited array and marks a cell only when it is dequeued, or lets ties through in another way",
                "visited 배열이 2차원이고, 큐에서 꺼낼 때 방문 처리하거나 거리가 같으면 다시 방문합니다",
            ),
            fix: say!(
                voice,
                "mark visited[r][c][breaks], at the moment a state is queued.",
                "큐에 넣는 순간에 visited[r][c][부순 횟수]에 방문 처리하세요.",
            ),
        },
        Mistake::Strategy(Strategy::Dfs) => Advice {
            what: say!(
                voice,
                "takes the newest state first, as from a stack, and stops at its first arrival",
                "스택처럼 가장 나중에 넣은 상태부터 꺼내고, 처음 도착하면 멈춥니다",
            ),
            fix: say!(
                voice,
                "take the oldest state from the queue (popleft, not pop).",
                "가장 먼저 넣은 상태부터 꺼내세요(pop이 아니라 popleft).",
            ),
        },
        Mistake::Strategy(Strategy::Pruned) => Advice {
            what: say!(
                voice,
                "skips walls with fewer than two open neighbours",
                "인접한 빈칸이 둘 미만인 벽을 건너뜁니다",
            ),
            fix: say!(
                voice,
                "try every wall; with two breaks or more, one wall can lead into the next.",
                "모든 벽을 시도하세요. 두 번 이상 부술 수 있으면 벽에서 벽으로도 갈 수 있습니다.",
            ),
        },
        Mistake::WrapsAround => Advice {
            what: say!(
                voice,
                "walks off one edge of the maze and comes in at the other, as an index of -1 does in Python",
                "미로의 한쪽 끝을 벗어나 반대쪽 끝으로 들어옵니다. 파이썬에서 인덱스가 -1이면 이렇게 됩니다",
            ),
            fix: say!(
                voice,
                "check 0 <= row < rows and 0 <= column < columns before looking at a cell.",
                "칸을 읽기 전에 0 <= 행 < 행의 수, 0 <= 열 < 열의 수인지 확인하세요.",
            ),
        },
        Mistake::MustBreak => Advice {
            what: say!(
                voice,
                "counts only the routes that break a wall, and so finds none in a maze without walls",
                "벽을 부수는 경로만 답으로 쳐서, 벽이 하나도 없는 미로에서는 경로를 찾지 못합니다",
            ),
            fix: say!(
                voice,
                "count the route that breaks nothing too.",
                "벽을 부수지 않는 경로도 답의 후보에 넣으세요.",
            ),
        },
        Mistake::Memo => Advice {
            what: say!(
                voice,
                "searches by recursion with a memo, and reuses a result that was worked out while the current route barred some cells",
                "재귀에 메모이제이션을 쓰는데, 현재 경로가 칸을 막고 있을 때 구한 값을 다른 경로에서도 그대로 씁니다",
            ),
            fix: voice.say(USE_A_QUEUE).to_owned(),
        },
        Mistake::LeakingMarks => Advice {
            what: say!(
                voice,
                "searches depth first, and lets the marks of one route turn away a later and better one",
                "깊이 우선으로 탐색하면서, 먼저 간 경로의 방문 표시 때문에 더 나은 경로를 막습니다",
            ),
            fix: voice.say(USE_A_QUEUE).to_owned(),
        },
        Mistake::LeakingFlag => Advice {
            what: say!(
                voice,
                "searches by recursion with one shared flag for the break, which a return does not put back as it was",
                "재귀로 탐색하면서 벽을 부쉈는지 여부를 변수 하나로 관리하는데, 돌아올 때 원래 값으로 되돌리지 않습니다",
            ),
            fix: voice.say(USE_A_QUEUE).to_owned(),
        },
        Mistake::Counts(Count::Moves) => Advice {
            what: say!(voice, "counts moves and not cells", "칸의 수가 아니라 이동 횟수를 셉니다"),
            fix: say!(
                voice,
                "give the start the distance 1; both ends count.",
                "시작 칸의 거리를 1로 두세요. 시작 칸과 도착 칸도 셉니다.",
            ),
        },
        Mistake::Counts(Count::Cells) => Advice {
            what: say!(voice, "counts cells and not moves", "이동 횟수가 아니라 칸의 수를 셉니다"),
            fix: say!(
                voice,
                "give the start the distance 0, or take 1 off the answer.",
                "시작 칸의 거리를 0으로 두거나, 답에서 1을 빼세요.",
            ),
        },
        Mistake::SharedRows => Advice {
            what: say!(
                voice,
                "shares one list between all rows or columns of its array, as [row] * n does",
                "[행] * n처럼 배열의 모든 행이나 열이 같은 리스트 하나를 가리킵니다",
            ),
            fix: say!(
                voice,
                "make each list anew, as in [... for _ in range(n)].",
                "[... for _ in range(n)]처럼 리스트를 하나씩 새로 만드세요.",
            ),
        },
        Mistake::Strategy(Strategy::Subtle(name)) if let Some(mark) = problem.mark(name) => {
            let remembered = problem.remembered(voice, mark);
            Advice {
                what: say!(
                    voice,
                    "lets its marks remember only {remembered}",
                    "{remembered}만 구분해서 방문 처리합니다"
                ),
                fix: mark_it,
            }
        }
        Mistake::Strategy(_) => Advice {
            what: say!(
                voice,
                "keeps one visited array for all searchers, which leaves out the {names}",
                "{object} 구분하지 않는 2차원 visited 배열을 씁니다"
            ),
            fix: mark_it,
        },
        Mistake::SwapsSides => {
            let mut above = problem.input.above.iter().flatten();
            let first = if above.find(|&&place| place <= Numbers::COLS) == Some(&Numbers::COLS) {
                say!(
                    voice,
                    "M, which comes first, counts the columns",
                    "먼저 나오는 M이 열의 수입니다"
                )
            } else {
                say!(
                    voice,
                    "N, which comes first, counts the rows",
                    "먼저 나오는 N이 행의 수입니다"
                )
            };
            Advice {
                what: say!(voice, "swaps N and M", "N과 M을 뒤바꿔 씁니다"),
                fix: say!(
                    voice,
                    "{first}; check the input, the bounds and the goal.",
                    "{first}. 입력, 범위 검사, 도착 칸을 확인하세요."
                ),
            }
        }
        Mistake::WrongLayer => Advice {
            what: say!(
                voice,
                "checks or marks the wrong layer",
                "visited의 엉뚱한 인덱스에서 방문 여부를 확인하거나 방문 처리합니다"
            ),
            fix: say!(
                voice,
                "use the {names} after the move for the check, the mark and the queue alike.",
                "확인할 때, 방문 처리할 때, 큐에 넣을 때 모두 이동한 뒤의 {object} 쓰세요."
            ),
        },
        Mistake::OneLayerAtGoal => Advice {
            what: say!(
                voice,
                "picks its answer by the {names}, and not by how short a route is",
                "가장 짧은 경로가 아니라, {object} 보고 답을 고릅니다"
            ),
            fix: say!(
                voice,
                "accept the first arrival, in whichever layer it is.",
                "어떤 상태로 도착하든 처음 도착한 거리를 답으로 하세요."
            ),
        },
        Mistake::TwoLayers => Advice {
            what: say!(
                voice,
                "marks only whether the {names} is 0, and not how great it is",
                "{object} 0인지 아닌지로만 구분해서 방문 처리합니다"
            ),
            fix: say!(
                voice,
                "give {visited} a place for each count, from 0 to the limit.",
                "{visited}의 마지막 차원을 0부터 한도까지로 만드세요."
            ),
        },
        Mistake::NeverWallToWall => {
            let name = problem.breaking().unwrap_or(MoveName::STEP);
            let (two, verb) = (problem.count_of(voice, name, 2), problem.verb(voice, name));
            let wait = voice.say(if problem.may_stay() {
                Phrase(", after a wait if need be", "필요하면 기다렸다가 ")
            } else {
                Phrase("", "")
            });
            Advice {
                what: say!(voice, "never makes {two} in a row", "연달아 두 번 {verb}지 못합니다"),
                fix: say!(
                    voice,
                    "let a searcher {verb} again from where it has just done so{wait}.",
                    "{verb}고 들어간 칸에서도 {wait}다시 {verb}게 하세요."
                ),
            }
        }
        Mistake::SearchPerWall => Advice {
            what: say!(
                voice,
                "runs one whole search for each wall",
                "벽 하나마다 탐색을 처음부터 다시 합니다"
            ),
            fix: say!(
                voice,
                "search once, with the {names} in the queue and in {visited}.",
                "{object} 큐와 {visited}에 넣어, 탐색 한 번으로 끝내세요."
            ),
        },
        Mistake::Spreads(variable) => {
            let name = problem.variable_name(voice, variable);
            let object = particle(&name, "을", "를");
            Advice {
                what: say!(
                    voice,
                    "changes the searcher's own {name} in the loop over the moves, so that one move passes it on to those tried later",
                    "방향 반복문 안에서 {object} 직접 바꿔, 나중에 시도하는 방향에도 바뀐 값이 쓰입니다"
                ),
                fix: say!(
                    voice,
                    "work out the new value in a new variable for each move.",
                    "이동한 뒤의 값은 방향마다 새 변수에 계산하세요."
                ),
            }
        }
        Mistake::AddsTwice(set) | Mistake::Toggles(set) | Mistake::KeepsTheLast(set) => {
            let name = problem.variable_name(voice, set);
            let what = match mistake {
                Mistake::AddsTwice(_) => say!(
                    voice,
                    "adds a bit to the {name} with +, so that the same one taken twice becomes another",
                    "{name}에 비트를 +로 더해서, 같은 것을 두 번 주우면 다른 것이 됩니다"
                ),
                Mistake::Toggles(_) => say!(
                    voice,
                    "flips a bit of the {name} with ^, so that the same one taken twice is lost",
                    "{name}의 비트를 ^로 뒤집어서, 같은 것을 두 번 주우면 잃어버립니다"
                ),
                _ => say!(
                    voice,
                    "keeps only the last of the {name} that it has taken",
                    "{name} 중 마지막에 주운 것만 기억합니다"
                ),
            };
            let fix = say!(
                voice,
                "set the bit with |, as in `held | (1 << i)`.",
                "`held | (1 << i)`처럼 | 연산으로 비트를 켜세요."
            );
            Advice { what, fix }
        }
        Mistake::DoubleStep => Advice {
            what: say!(
                voice,
                "waits and moves in one step of 2, so that its queue is no longer in order of distance",
                "기다리기와 다음 이동을 한 번에 처리하며 거리를 2 늘려서, 큐의 거리 순서가 깨집니다"
            ),
            fix: say!(
                voice,
                "queue the wait as a move of its own, on the same cell and 1 further.",
                "기다리기도 한 번의 이동으로 보고, 같은 칸을 거리만 1 늘려 큐에 넣으세요."
            ),
        },
        Mistake::ForgetsOneCell => {
            let first = problem.counts.first_distance();
            Advice {
                what: say!(
                    voice,
                    "forgets the 1x1 maze, where the start is the goal",
                    "시작 칸이 곧 도착 칸인 1x1 미로를 놓칩니다"
                ),
                fix: say!(
                    voice,
                    "look for the goal when a state is dequeued, so that a route with no move gives {first}.",
                    "큐에서 꺼낼 때 도착 여부를 확인해서, 움직이지 않고 도착하면 답이 {first}이 되게 하세요."
                ),
            }
        }
        Mistake::NoRouteValue => {
            let (subject, object) = (particle(none, "이", "가"), particle(none, "을", "를"));
            Advice {
                what: say!(
                    voice,
                    "prints something other than {none} when there is no route",
                    "경로가 없을 때 {subject} 아닌 값을 출력합니다"
                ),
                fix: say!(
                    voice,
                    "print {none} when the search ends without an answer.",
                    "답을 찾지 못하고 탐색이 끝나면 {object} 출력하세요."
                ),
            }
        }
    }
}
