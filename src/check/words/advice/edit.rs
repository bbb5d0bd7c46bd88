//! The advice for a program that keeps other rules than those of its problem.

use crate::check::judge::Edit;
use crate::rules::{Direction, Holds, MoveName, Problem};
use crate::text::{Voice, particle};

/// The English of `what` follows "a program that".
pub(crate) struct Advice {
    pub what: String,
    pub fix: String,
}

pub(super) fn advice(voice: Voice, problem: &'static Problem, edit: Edit) -> Advice {
    let name_of = |variable| {
        let name = problem.variable_name(voice, variable);
        (particle(&name, "을", "를"), name)
    };
    let verb_of =
        |variable| problem.verb(voice, problem.move_that_asks(variable).unwrap_or(MoveName::STEP));
    match edit {
        Edit::Never(variable) => {
            let (verb, does) = (verb_of(variable), verb_of(variable).does());
            Advice {
                what: say!(
                    voice,
                    "never {does}, or ignores the routes that do",
                    "{verb}지 않거나, 그런 경로를 답에서 빠뜨립니다"
                ),
                fix: say!(
                    voice,
                    "let a searcher {verb} whenever the rules allow it, and accept every route to the goal.",
                    "규칙이 허용하는 탐색자는 {verb}게 하고, 그렇게 도착한 경로도 답으로 인정하세요."
                ),
            }
        }
        Edit::Ignores(variable) => {
            let ((object, name), verb, does) =
                (name_of(variable), verb_of(variable), verb_of(variable).does());
            if let Holds::Count(_) = problem.variables[variable].holds {
                return Advice {
                    what: say!(
                        voice,
                        "{does} as often as it likes",
                        "횟수 제한 없이 {verb}고 지나갑니다"
                    ),
                    fix: say!(
                        voice,
                        "add 1 to a searcher's {name} each time, and stop it at the limit.",
                        "그때마다 {object} 1 늘리고, 한도에 이르면 더는 못 하게 하세요."
                    ),
                };
            }
            Advice {
                what: say!(
                    voice,
                    "moves without a look at the {name}",
                    "{object} 확인하지 않고 이동합니다"
                ),
                fix: say!(
                    voice,
                    "check the searcher's own {name} before each move that depends on it.",
                    "조건이 있는 이동은 그 탐색자의 {object} 먼저 확인하세요."
                ),
            }
        }
        Edit::LimitOff(variable, 1..) => {
            let (verb, does) = (verb_of(variable), verb_of(variable).does());
            Advice {
                what: say!(
                    voice,
                    "{does} once more than is allowed",
                    "허용된 횟수보다 한 번 더 {verb}고 지나갑니다"
                ),
                fix: say!(
                    voice,
                    "allow the move only while fewer than the limit have been used: < and not <=.",
                    "사용한 횟수가 한도보다 작을 때만 허용하세요(<=가 아니라 <)."
                ),
            }
        }
        Edit::LimitOff(variable, _) => {
            let (object, name) = name_of(variable);
            Advice {
                what: say!(
                    voice,
                    "stops the {name} one short of its limit",
                    "{object} 한도보다 하나 적게까지만 허용합니다"
                ),
                fix: say!(
                    voice,
                    "count from 0 to the limit, both included: in the test, in the array, and where the answer is read.",
                    "횟수는 0부터 한도까지, 한도보다 한 가지 많습니다. 조건, 배열 크기, 답을 읽는 곳을 모두 확인하세요."
                ),
            }
        }
        Edit::LimitIsOne(variable) => {
            let (verb, does) = (verb_of(variable), verb_of(variable).does());
            Advice {
                what: say!(
                    voice,
                    "{does} at most once, whatever limit the input gives",
                    "입력의 한도와 상관없이 한 번까지만 {verb}고 지나갑니다"
                ),
                fix: say!(
                    voice,
                    "compare the count with the limit that was read, and give visited a layer for each count up to that.",
                    "사용한 횟수를 입력받은 한도와 비교하고, visited도 그 횟수만큼 층을 만드세요."
                ),
            }
        }
        Edit::NeverRefills(variable) => {
            let (object, name) = name_of(variable);
            Advice {
                what: say!(
                    voice,
                    "never sets the {name} back to 0",
                    "{object} 0으로 되돌리지 않습니다"
                ),
                fix: say!(
                    voice,
                    "queue the searcher with 0 after each move that refills it.",
                    "다시 채워지는 이동을 한 뒤에는 0으로 큐에 넣으세요."
                ),
            }
        }
        Edit::Resets(variable) => {
            let (object, name) = name_of(variable);
            Advice {
                what: say!(
                    voice,
                    "forgets a searcher's {name} as soon as it takes a plain step",
                    "빈칸으로 한 칸만 움직여도 {object} 잊어버립니다"
                ),
                fix: say!(
                    voice,
                    "on a plain step, queue the value that the searcher already has, and not 0.",
                    "빈칸으로 움직일 때는 0이 아니라 지금까지의 값을 그대로 큐에 넣으세요."
                ),
            }
        }
        Edit::NeverFlips(variable) => {
            let (object, name) = name_of(variable);
            Advice {
                what: say!(voice, "never changes the {name}", "{object} 바꾸지 않습니다"),
                fix: say!(
                    voice,
                    "work out the {name} after each move, and queue the searcher with that.",
                    "이동한 뒤의 {object} 계산해서 그 값으로 큐에 넣으세요."
                ),
            }
        }
        Edit::StartsLate(variable) => {
            let (object, name) = name_of(variable);
            Advice {
                what: say!(
                    voice,
                    "has the {name} one move ahead from the start",
                    "{object} 처음부터 한 번씩 어긋나게 계산합니다"
                ),
                fix: say!(
                    voice,
                    "check the {name} of the very first move; if it is told from the distance, see whether that begins at 0 or at 1.",
                    "첫 이동의 {object} 확인하세요. 거리로 판단한다면 거리가 0에서 시작하는지 1에서 시작하는지 보세요."
                ),
            }
        }
        Edit::GoalIgnores(variable) => {
            let (object, name) = name_of(variable);
            Advice {
                what: say!(
                    voice,
                    "stops on the goal without a look at the {name}",
                    "도착 칸에서 {object} 확인하지 않고 멈춥니다"
                ),
                fix: say!(
                    voice,
                    "stop only with the {name} that the goal asks for, and otherwise go on.",
                    "도착 조건까지 맞을 때만 멈추고, 아니면 탐색을 계속하세요."
                ),
            }
        }
        Edit::NeverSteps(missing) => Advice {
            what: match missing {
                [Direction::Up] => say!(
                    voice,
                    "never steps up, and so fails every maze that needs that step",
                    "위쪽으로 움직이지 않아서, 위로 가야 하는 미로를 모두 틀립니다",
                ),
                [Direction::Left] => say!(
                    voice,
                    "never steps left, and so fails every maze that needs that step",
                    "왼쪽으로 움직이지 않아서, 왼쪽으로 가야 하는 미로를 모두 틀립니다",
                ),
                [Direction::Down] => {
                    say!(voice, "never steps down", "아래쪽으로 움직이지 않습니다")
                }
                [Direction::Right] => {
                    say!(voice, "never steps right", "오른쪽으로 움직이지 않습니다")
                }
                _ => say!(
                    voice,
                    "moves only down and right, and so fails every maze that needs a step up or left",
                    "아래쪽과 오른쪽으로만 움직여서, 위나 왼쪽으로 가야 하는 미로를 모두 틀립니다",
                ),
            },
            fix: say!(
                voice,
                "try all four directions; check the table of moves and the loop over it.",
                "네 방향을 모두 시도하세요. 방향 배열과 그 반복문을 확인하세요.",
            ),
        },
        Edit::PassesAll => Advice {
            what: say!(
                voice,
                "looks only at where a long move ends, and not at what it passes",
                "여러 칸을 가는 이동에서 도착하는 칸만 보고, 지나는 칸은 확인하지 않습니다"
            ),
            fix: say!(
                voice,
                "try the lengths from the shortest up, and stop at the first cell that is in the way.",
                "가까운 칸부터 차례로 보다가, 막힌 칸을 만나면 그 방향은 그만두세요(continue가 아니라 break)."
            ),
        },
        Edit::NoDeadline => Advice {
            what: say!(
                voice,
                "accepts a route that takes more moves than are allowed",
                "제한된 이동 횟수를 넘는 경로도 답으로 냅니다"
            ),
            fix: say!(
                voice,
                "compare the length of the shortest route with the limit before printing it.",
                "최단 경로의 길이를 제한과 비교한 뒤에 출력하세요."
            ),
        },
        Edit::DeadlineOff(more) => Advice {
            what: if more > 0 {
                say!(
                    voice,
                    "accepts a route that takes one move too many",
                    "제한보다 한 번 더 움직인 경로도 답으로 냅니다"
                )
            } else {
                say!(
                    voice,
                    "turns down a route that takes just the moves that are allowed",
                    "제한에 딱 맞춰 도착한 경로를 답에서 빠뜨립니다"
                )
            },
            fix: say!(
                voice,
                "accept a route when its moves are at most the limit: <=.",
                "이동 횟수가 제한 이하(<=)이면 답으로 인정하세요."
            ),
        },
    }
}
