//! What a program's failures have in common.

use super::output::first_lines;
use crate::check::judge::{Condition, Measure, Miss, Need, Pattern, Symptom, spelt_out};
use crate::rules::{Direction, MoveName, Offset, Problem};
use crate::text::{MAZES, Phrase, Voice, particle, thousands, with_article};

/// All that a pattern says.
pub(crate) fn explain(voice: Voice, problem: &Problem, pattern: &Pattern) -> String {
    let (mazes, failures) = (voice.count(pattern.mazes, MAZES), thousands(pattern.failures()));
    let mut sentences = Vec::new();
    if let Some(text) = &pattern.no_route {
        let (text, none) = (quoted(voice, text), &problem.none);
        let object = particle(none, "을", "를");
        sentences.push(say!(
            voice,
            "Where there is no route it prints {text}, and it must print {none}.\nApart from that, it failed {failures} of {mazes}, and its answers match no known mistake.",
            "경로가 없을 때 {object} 출력해야 하는데, 출력이 다릅니다({text}).\n이것 말고도 미로 {mazes} 중 {failures}개를 틀렸고, 알려진 실수 유형에는 해당하지 않습니다."
        ));
    } else {
        sentences.push(say!(
            voice,
            "It failed {failures} of {mazes}, and its answers match no known mistake.",
            "미로 {mazes} 중 {failures}개를 틀렸고, 알려진 실수 유형에는 해당하지 않습니다."
        ));
    }
    match &pattern.symptom {
        _ if pattern.misses.is_empty() => sentences.push(say!(
            voice,
            "That leaves out 1x1, where the start is the goal.",
            "시작 칸이 곧 도착 칸인 1x1 미로는 세지 않았습니다."
        )),
        Some(found) if *found != Symptom::Mixed => sentences.push(symptom(voice, found)),
        _ => sentences.push(counts(voice, pattern)),
    }
    if let Some((found, holders)) = pattern.only_on {
        let (which, others) =
            (condition(voice, problem, found), thousands(pattern.mazes - holders));
        let holders = thousands(holders);
        sentences.push(say!(
            voice,
            "\nIt failed only on mazes {which}: on {failures} of {holders} such mazes, and on none of the other {others}.",
            "\n{which} 미로에서만 틀렸습니다. 그런 미로 {holders}개 중 {failures}개를 틀렸고, 나머지 {others}개는 모두 맞혔습니다."
        ));
    }
    sentences.join(" ").replace(" \n", "\n")
}

/// The move that all its failures need, if there is one.
pub(crate) fn needed_move(voice: Voice, problem: &Problem, pattern: &Pattern) -> Option<String> {
    let (Condition::Needs(found), _) = pattern.only_on? else { return None };
    let which = need(voice, problem, found);
    Some(say!(voice, "It failed only on mazes {which}.", "{which} 미로에서만 틀렸습니다."))
}

/// The amount that all its wrong answers are off by, if there is one.
pub(crate) fn off_by(voice: Voice, pattern: &Pattern) -> Option<String> {
    pattern
        .symptom
        .as_ref()
        .filter(|it| matches!(it, Symptom::OffBy(_)))
        .map(|it| symptom(voice, it))
}

/// What a pattern says, in a few words that begin in lower case.
pub(crate) fn gist(voice: Voice, problem: &Problem, pattern: &Pattern) -> Option<String> {
    if let Some((found, _)) = pattern.only_on {
        let which = condition(voice, problem, found);
        return Some(say!(voice, "fails only on mazes {which}", "{which} 미로에서만 틀립니다"));
    }
    let phrase = match pattern.symptom.as_ref()? {
        Symptom::Constant(_) => {
            Phrase("always gives the same wrong answer", "틀릴 때마다 같은 값을 출력합니다")
        }
        Symptom::OffBy(_) => {
            Phrase("is always off by the same amount", "정답과 항상 같은 값만큼 차이가 납니다")
        }
        Symptom::Always(Miss::TooLong | Miss::FalseNoRoute) | Symptom::LosesRoutes => {
            Phrase("loses routes that exist", "갈 수 있는 경로를 놓칩니다")
        }
        Symptom::Always(Miss::TooShort | Miss::FalseRoute) | Symptom::InventsRoutes => {
            Phrase("counts routes that do not exist", "없는 경로를 답으로 냅니다")
        }
        Symptom::Always(Miss::NoNumber) => {
            Phrase("prints no plain integer", "정수가 아닌 것을 출력합니다")
        }
        Symptom::Always(Miss::Crash) | Symptom::Mixed => return None,
    };
    Some(voice.say(phrase).to_owned())
}

fn quoted(voice: Voice, output: &str) -> String {
    if output.is_empty() {
        say!(voice, "nothing", "출력 없음")
    } else {
        first_lines(&spelt_out(output))
    }
}

fn symptom(voice: Voice, symptom: &Symptom) -> String {
    let phrase = match symptom {
        Symptom::Constant(text) => {
            let text = quoted(voice, text);
            return say!(
                voice,
                "Whenever it is wrong, it prints {text}.",
                "틀릴 때의 출력은 항상 같습니다({text})."
            );
        }
        Symptom::OffBy(excess) => {
            let by = excess.unsigned_abs();
            return if *excess > 0 {
                say!(
                    voice,
                    "Each wrong answer is too long by {by}.",
                    "틀린 답은 항상 정답보다 {by}만큼 큽니다."
                )
            } else {
                say!(
                    voice,
                    "Each wrong answer is too short by {by}.",
                    "틀린 답은 항상 정답보다 {by}만큼 작습니다."
                )
            };
        }
        Symptom::Always(Miss::TooLong) => Phrase(
            "Each wrong answer is too long: it gets to the goal, but what it prints is not the shortest route.",
            "틀린 답은 항상 정답보다 큽니다. 도착은 하지만 최단 경로의 길이를 출력하지 않습니다.",
        ),
        Symptom::Always(Miss::FalseNoRoute) => Phrase(
            "Whenever it is wrong, it says that there is no route where there is one.",
            "틀릴 때는 항상, 경로가 있는데도 없다고 답합니다.",
        ),
        Symptom::Always(Miss::TooShort) => Phrase(
            "Each wrong answer is too short: no route that keeps the rules has that length.",
            "틀린 답은 항상 정답보다 작습니다. 규칙을 지키는 경로로는 그 길이가 나오지 않습니다.",
        ),
        Symptom::Always(Miss::FalseRoute) => Phrase(
            "Each wrong answer is a length where there is no route.",
            "틀릴 때는 항상, 경로가 없는데도 길이를 출력합니다.",
        ),
        Symptom::Always(Miss::NoNumber) => Phrase(
            "Each wrong answer is something other than a plain integer.",
            "틀릴 때는 항상 정수가 아닌 것을 출력합니다.",
        ),
        Symptom::Always(Miss::Crash) => {
            Phrase("Each failure is a crash.", "틀릴 때는 항상 비정상 종료합니다.")
        }
        Symptom::LosesRoutes => Phrase(
            "Each wrong answer is too long or says that there is no route, and never too short: it loses routes that exist.",
            "틀린 답은 정답보다 크거나 경로가 없다는 것이고, 정답보다 작은 적은 없습니다. 갈 수 있는 경로를 놓치고 있습니다.",
        ),
        Symptom::InventsRoutes => Phrase(
            "Each wrong answer is too short, or a length where there is no route: it miscounts, or takes routes that break the rules.",
            "틀린 답은 정답보다 작거나, 경로가 없는데도 길이를 출력한 것입니다. 거리를 잘못 세거나 규칙에 어긋나는 경로를 허용하고 있습니다.",
        ),
        Symptom::Mixed => Phrase("", ""),
    };
    voice.say(phrase).to_owned()
}

/// How many failures there were of each kind.
fn counts(voice: Voice, pattern: &Pattern) -> String {
    let count = |(miss, count): (&Miss, &usize)| match miss {
        Miss::TooLong => say!(voice, "{count} too long", "정답보다 큰 답 {count}개"),
        Miss::FalseNoRoute => {
            say!(
                voice,
                "{count} with no route where there is one",
                "경로가 있는데 없다고 한 경우 {count}개"
            )
        }
        Miss::TooShort => say!(voice, "{count} too short", "정답보다 작은 답 {count}개"),
        Miss::FalseRoute => {
            say!(
                voice,
                "{count} with a route where there is none",
                "경로가 없는데 길이를 낸 경우 {count}개"
            )
        }
        Miss::NoNumber => {
            say!(voice, "{count} with no plain integer", "정수가 아닌 출력 {count}개")
        }
        Miss::Crash => say!(voice, "{count} with a crash", "비정상 종료 {count}개"),
    };
    let counts = pattern.misses.iter().map(count).collect::<Vec<_>>().join(", ");
    say!(voice, "Of those: {counts}.", "내역: {counts}.")
}

/// The English follows "mazes", and the Korean stands before 미로.
fn condition(voice: Voice, problem: &Problem, condition: Condition) -> String {
    let phrase = match condition {
        Condition::Needs(found) => return need(voice, problem, found),
        Condition::Over(measure, bound) => {
            return match measure {
                Measure::Answer => {
                    say!(voice, "whose answer is over {bound}", "정답이 {bound}보다 큰")
                }
                Measure::Side => {
                    say!(voice, "with a side over {bound}", "한 변의 길이가 {bound}보다 큰")
                }
                Measure::Rows => say!(voice, "with over {bound} rows", "행이 {bound}개보다 많은"),
                Measure::Cols => {
                    say!(voice, "with over {bound} columns", "열이 {bound}개보다 많은")
                }
                Measure::K => say!(voice, "with K over {bound}", "K가 {bound}보다 큰"),
            };
        }
        Condition::NeedsAllOfK => Phrase("that need all of K", "K번을 모두 써야 하는"),
        Condition::OneShort => {
            let name = problem
                .count_of_k()
                .and_then(|count| problem.move_that_asks(count))
                .unwrap_or(MoveName::STEP);
            let (noun, verb) = (problem.noun(voice, name), problem.verb(voice, name).could());
            return say!(
                voice,
                "where one more {noun} would change the answer",
                "한 번 더 {verb} 수 있다면 답이 달라지는"
            );
        }
        Condition::PlainRoute => {
            let name = problem.main_move().unwrap_or(MoveName::STEP);
            let (noun, verb) = (problem.noun(voice, name), problem.verb(voice, name));
            return say!(
                voice,
                "whose shortest route needs no {noun}",
                "{verb}지 않아도 최단 경로가 되는"
            );
        }
        Condition::NoRoute => Phrase("that have no route", "경로가 없는"),
        Condition::OneLine => Phrase("of one row or one column", "행이나 열이 하나뿐인"),
        Condition::Taller => Phrase("with more rows than columns", "행이 열보다 많은"),
        Condition::Wider => Phrase("with more columns than rows", "열이 행보다 많은"),
        Condition::NotSquare => Phrase("that are not square", "정사각형이 아닌"),
    };
    voice.say(phrase).to_owned()
}

fn need(voice: Voice, problem: &Problem, need: Need) -> String {
    let name = match need {
        Need::Move(name) | Need::Jump(name, _) => name,
        _ => problem.breaking().unwrap_or(MoveName::STEP),
    };
    let noun = problem.noun(voice, name);
    let (one, subject) = (with_article(&noun), particle(&noun, "이", "가"));
    match need {
        Need::Move(_) => say!(voice, "that need {one}", "{subject} 필요한"),
        Need::Jump(_, Offset { down, right }) => say!(
            voice,
            "that need the {noun} by {down:+} in the row and {right:+} in the column",
            "행 {down:+}, 열 {right:+}만큼 가는 {subject} 필요한"
        ),
        Need::Gate(gate) => {
            let (kind, letter) = (problem.tile_name(voice, gate), problem.spell(gate));
            say!(voice, "that need the {kind} {letter}", "{letter} 칸을 지나야 하는")
        }
        Need::Step([Direction::Up]) => say!(voice, "that need a step up", "위쪽으로 가야 하는"),
        Need::Step([Direction::Left]) => say!(voice, "that need a step left", "왼쪽으로 가야 하는"),
        Need::Step(_) => say!(voice, "that need a step up or left", "위쪽이나 왼쪽으로 가야 하는"),
        Need::BreakBackwards => say!(
            voice,
            "that need {one} upwards or to the left",
            "위쪽이나 왼쪽으로 가는 {subject} 필요한"
        ),
        Need::BreakOnBorder => {
            say!(voice, "that need {one} on the border", "가장자리에서 {subject} 필요한")
        }
        Need::BreaksInARow => {
            let two = problem.count_of(voice, name, 2);
            say!(voice, "that need {two} in a row", "{subject} 연달아 두 번 필요한")
        }
        Need::BreakByStart => {
            say!(voice, "that need {one} next to the start", "시작 칸 옆에서 {subject} 필요한")
        }
        Need::BreakByGoal => {
            say!(voice, "that need {one} next to the goal", "도착 칸 옆에서 {subject} 필요한")
        }
        Need::StepOnStart => {
            say!(voice, "whose route must cross the start again", "시작 칸을 다시 지나야 하는")
        }
    }
}
