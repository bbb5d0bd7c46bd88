//! What a mark can remember, and its verdict, in words that hold for any problem.

use crate::lesson::mark::{Fact, Grade, Graded};
use crate::maze::{Maze, State};
use crate::rules::{Holds, Loss, MoveName, Rules, Tile};
use crate::story::{Mood, Narration, Replay};
use crate::text::{MAZES, Phrase, SEARCHERS, Voice, listed, particle, plural, thousands};

pub(crate) const LEAD: Phrase =
    Phrase("A searcher's mark holds its cell, and:", "탐색자가 서 있는 칸과 함께 기록할 것:");
pub(crate) const SAME_MARK: Phrase =
    Phrase("Your mark is the same for both", "고른 기준으로는 둘이 구분되지 않습니다");
pub(crate) const NO_MAZE: Phrase = Phrase(
    "No small maze of this problem was found to have a route, so no mark can be run.",
    "이 문제에서는 경로가 있는 작은 미로를 찾지 못해 탐색을 돌려 볼 수 없습니다.",
);

/// All facts are worded alike, so that no shape tells a variable from a decoy.
pub(crate) fn fact(voice: Voice, rules: &Rules, fact: Fact) -> String {
    let does = |name| rules.problem.verb(voice, name).does();
    match fact {
        Fact::Variable(place) => variable(voice, rules, place, None),
        Fact::PartOf(place, loss) => variable(voice, rules, place, Some(loss)),
        Fact::Distance => say!(voice, "how many moves it has made", "몇 번 이동했는지"),
        Fact::CameFrom => say!(voice, "which cell it came from", "어느 칸에서 왔는지"),
        Fact::WhetherEver(name) => {
            let does = does(name);
            say!(voice, "whether its route {does}", "{does} 왔는지")
        }
        Fact::HowOften(name) => {
            let does = does(name);
            say!(voice, "how often its route {does}", "몇 번 {does} 왔는지")
        }
        Fact::Where(name) => {
            let does = does(name);
            say!(voice, "where its route {does}", "어디서 {does} 왔는지")
        }
    }
}

/// A variable, or what a loss leaves of it.
fn variable(voice: Voice, rules: &Rules, place: usize, loss: Option<Loss>) -> String {
    let problem = rules.problem;
    let (own, told) = (&problem.variables[place], problem.variable_name(voice, place));
    let (name, subject) = (&own.name, particle(&told, "이", "가"));
    match (&own.holds, loss) {
        (Holds::Count(_), None) => {
            say!(voice, "how many {name} it has used", "{subject} 몇 번인지")
        }
        (Holds::Count(_), Some(_)) => {
            say!(voice, "whether it has used any {name}", "{subject} 0인지 아닌지")
        }
        (Holds::Set { tiles, .. }, _) => {
            let kind = problem.tile_name(voice, tiles.first().unwrap_or(Tile::OPEN));
            let (kinds, object) = (plural(&kind), particle(&kind, "을", "를"));
            match loss {
                None => say!(voice, "which {kinds} it holds", "어떤 {object} 가졌는지"),
                Some(Loss::HowMany) => {
                    say!(voice, "how many {kinds} it holds", "{object} 몇 개 가졌는지")
                }
                Some(_) => say!(voice, "whether it holds any {kind}", "{object} 하나라도 가졌는지"),
            }
        }
        (Holds::Flag, _) => {
            let mut takers: Vec<MoveName> = problem
                .rules
                .iter()
                .filter(|rule| rule.changes(place))
                .map(|rule| rule.name)
                .collect();
            takers.dedup();
            match takers[..] {
                [only] if only != MoveName::STEP => fact(voice, rules, Fact::WhetherEver(only)),
                _ => say!(voice, "whether it has \"{name}\"", "{told}"),
            }
        }
        (Holds::OneOf(_), None) => say!(voice, "which {told} it has", "{subject} 무엇인지"),
        (Holds::OneOf(_), Some(_)) => {
            let first = rules.value_told(voice, 0, place);
            say!(voice, "whether the {told} is \"{first}\"", "{subject} '{first}'인지 아닌지")
        }
    }
}

/// The grade, the mark that it is for, and the figures that earn it.
pub(crate) fn verdict(
    voice: Voice,
    rules: &Rules,
    facts: &[Fact],
    graded: &Graded,
    is_revealed: bool,
) -> Narration {
    let named =
        |facts: &[Fact]| facts.iter().map(|&own| fact(voice, rules, own)).collect::<Vec<_>>();
    let mark = match &named(facts)[..] {
        [] => say!(voice, "the cell alone", "칸만 기록"),
        all => format!("{} + {}", say!(voice, "cell", "칸"), all.join(" + ")),
    };
    let (maze, truth) = (&graded.replay.maze, graded.replay.truth);
    let elsewhere = if graded.is_new_maze {
        say!(voice, " on this new maze", "이 새 미로에서 ")
    } else {
        String::new()
    };
    let needed = Fact::needed(rules);
    let has_all = needed.iter().all(|fact| facts.contains(fact));
    let is_spare = |fact: &Fact| has_all && !needed.contains(fact);
    let spare: Vec<Fact> = facts.iter().copied().filter(is_spare).collect();
    let unbeaten = graded.unbeaten_on.map(|mazes| {
        let mazes = voice.count(mazes, MAZES);
        say!(
            voice,
            "It was right on all {mazes} that were tried, which is no proof.",
            "시험한 미로 {mazes}에서는 모두 맞았지만, 증명된 것은 아닙니다."
        )
    });
    let (mood, headline, sentences) = match &graded.grade {
        Grade::TooLittle => (
            Mood::Alarm,
            say!(voice, "Too little:", "부족합니다:"),
            vec![
                Some(say!(
                    voice,
                    "It loses the shortest route{elsewhere}.",
                    "{elsewhere}최단 경로를 놓칩니다."
                )),
                on_waits(voice, &graded.replay),
            ],
        ),
        Grade::Wasteful { queued, enough, .. } => {
            let (queued, enough) = (voice.count(*queued, SEARCHERS), thousands(*enough));
            let reason = say!(
                voice,
                "\nIt queues both of these, though the second can do nothing that the first cannot. It queues {queued}{elsewhere}, where {enough} are enough.",
                "\n오른쪽 탐색자가 새로 할 수 있는 일은 없는데도 둘 다 큐에 넣습니다. {elsewhere}{enough}명이면 될 탐색자를 {queued} 넣었습니다."
            );
            (
                Mood::Alarm,
                say!(voice, "Too much:", "필요 이상입니다:"),
                vec![Some(reason), unbeaten],
            )
        }
        Grade::Right { queued } => {
            let headline = if is_revealed {
                say!(voice, "The answer:", "정답:")
            } else if unbeaten.is_some() {
                say!(voice, "Unbeaten:", "반례를 찾지 못했습니다:")
            } else if !spare.is_empty() {
                say!(voice, "Right, with more than it needs:", "맞지만 없어도 되는 것이 있습니다:")
            } else {
                say!(voice, "Just enough:", "딱 맞습니다:")
            };
            let (answer, queued) =
                (voice.answer(maze, truth.into()), voice.count(*queued, SEARCHERS));
            let figures = say!(
                voice,
                "\nHere it queues {queued} and prints {answer}.",
                "\n이 미로에서는 탐색자 {queued}을 큐에 넣고, 출력은 {answer}입니다."
            );
            let moral = if spare.is_empty() {
                say!(
                    voice,
                    "Searchers that share this mark have the same moves ahead, so turning the later one away loses nothing.",
                    "기록이 같으면 앞으로 할 수 있는 이동도 같으므로, 늦게 온 쪽은 버려도 됩니다."
                )
            } else {
                let spare = listed(voice, named(&spare));
                say!(voice, "It would do as well without {spare}.", "다음은 빼도 됩니다: {spare}.")
            };
            (Mood::Success, headline, vec![Some(figures), Some(unbeaten.unwrap_or(moral))])
        }
    };
    Narration::new(mood, headline, [Some(format!("{mark}."))].into_iter().chain(sentences))
}

/// Many programs queue a wait without looking at the marks, and then get by with a smaller one.
fn on_waits(voice: Voice, replay: &Replay) -> Option<String> {
    let fatal = replay.failure.as_ref()?.fatal_move()?;
    let is_a_wait = replay.maze.problem().clock().is_some() && fatal.from.cell == fatal.into.cell;
    is_a_wait.then(|| {
        say!(
            voice,
            "Here a wait is checked like any other move.",
            "여기서는 기다리기도 다른 이동처럼 방문 확인을 합니다."
        )
    })
}

/// Where a route has led: `(2,3) at step 7`.
pub(crate) fn twin(voice: Voice, maze: &Maze, route: &[State]) -> String {
    let cell = voice.cell(route.last().copied().unwrap_or_default().cell);
    let step = maze.distance_after(route.len().saturating_sub(1));
    say!(voice, "{cell} at step {step}", "{cell} 칸, 거리 {step}")
}
