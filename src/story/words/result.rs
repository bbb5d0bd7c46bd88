//! What the last step says: both answers, the route, and what to make of them.

use super::narration::{Mood, Narration};
use super::{moves, strategy};
use crate::maze::Order;
use crate::search::{Answer, Strategy};
use crate::story::cursor::Show;
use crate::story::failure::Failure;
use crate::story::replay::Replay;
use crate::story::scene::Scene;
use crate::text::{STATES, Voice, particle, thousands, with_article};

/// Without the rival, that is only the answer and the route.
pub(crate) fn result(voice: Voice, scene: &Scene) -> Narration {
    let replay = scene.replay;
    if scene.show.has_rival() {
        replay.narrator.result(voice, replay, scene.show)
    } else {
        Narration::new(Mood::Success, right_answer(voice, replay), [Some(route(voice, replay))])
    }
}

pub(crate) fn right_answer(voice: Voice, replay: &Replay) -> String {
    let truth = voice.answer(&replay.maze, replay.truth.into());
    say!(voice, "The answer is {truth}.", "정답은 {truth}입니다.")
}

pub(super) fn of_strategy(
    voice: Voice,
    strategy: Strategy,
    replay: &Replay,
    show: Show,
) -> Narration {
    let rival = &replay.rival;
    let (name, got) =
        (replay.narrator.subject(voice), voice.answer(&replay.maze, rival.run.answer));
    let answer = right_answer(voice, replay);
    let route = show.has_layers().then(|| route(voice, replay));
    if let Some(reason) = strategy::no_answer(voice, strategy, rival.run.answer) {
        let cost = (rival.run.answer != Answer::NotApplicable).then(|| cost(voice, replay));
        return Narration::new(Mood::Alarm, reason, [Some(answer), cost, route]);
    }
    let tried = replay.wrong_orders.as_deref().and_then(|wrong| orders(voice, replay, wrong));
    match &replay.failure {
        Some(failure) => {
            let got_it = particle(&got, "을", "를");
            let headline = say!(
                voice,
                "{answer} {name} says {got}, which is wrong.",
                "{answer} {name}은 {got_it} 출력하므로 오답입니다."
            );
            Narration::new(
                Mood::Alarm,
                headline,
                [route, Some(loss(voice, replay, failure)), moral(voice, replay), tried],
            )
        }
        None => {
            let headline = say!(
                voice,
                "{answer} {name} is right here.",
                "{answer} 이 미로에서는 {name}도 정답을 냅니다."
            );
            Narration::new(Mood::Success, headline, [moral(voice, replay), tried, route])
        }
    }
}

fn route(voice: Voice, replay: &Replay) -> String {
    if replay.truth.is_none() && replay.layers.is_out_of_time(&replay.maze) {
        let most = replay.maze.moves_at(replay.maze.last_distance());
        return say!(
            voice,
            "No route gets there within the limit of {most} moves.",
            "제한인 {most}번 안에 도착하는 경로가 없습니다."
        );
    } else if replay.truth.is_none() {
        return say!(
            voice,
            "Every state that can be reached has been, and none is a goal.",
            "갈 수 있는 상태를 모두 방문했지만 목표에 이르지 못했습니다."
        );
    }
    moves::of_route(voice, &replay.maze, &replay.route)
}

fn loss(voice: Voice, replay: &Replay, failure: &Failure) -> String {
    let name = replay.narrator.subject(voice);
    match failure.fatal_move() {
        Some(fatal)
            if fatal.from.cell == fatal.into.cell
                && let Some(rule) = replay.maze.rule_between(fatal.from, fatal.into) =>
        {
            let noun = replay.maze.problem().noun(voice, rule.name);
            let (one, subject) = (with_article(&noun), particle(&noun, "이", "가"));
            let (cell, distance) = (voice.cell(fatal.into.cell), fatal.distance);
            say!(
                voice,
                "{name} lost the way at distance {distance}, by refusing {one} on {cell}.",
                "{name}은 거리 {distance}에 {cell} 칸에서 {subject} 막혀 정답 경로를 놓쳤습니다."
            )
        }
        Some(fatal) => {
            let (from, into, distance) =
                (voice.cell(fatal.from.cell), voice.cell(fatal.into.cell), fatal.distance);
            say!(
                voice,
                "{name} lost the way at distance {distance}, between {from} and {into}.",
                "{name}은 거리 {distance}에 {from}에서 {into} 칸으로 가는 이동이 막혀 정답 경로를 놓쳤습니다."
            )
        }
        None => say!(
            voice,
            "{name} took its first arrival for the shortest.",
            "{name}은 처음 도착한 경로를 답으로 냈습니다."
        ),
    }
}

/// The thing to remember about this strategy, given how it did.
fn moral(voice: Voice, replay: &Replay) -> Option<String> {
    let (rival, is_wrong) = (&replay.rival, replay.failure.is_some());
    let problem = replay.maze.problem();
    Some(match rival.strategy? {
        Strategy::Single if is_wrong => {
            let forgotten = problem.variable_names(voice);
            let object = particle(&forgotten, "을", "를");
            say!(
                voice,
                "A 2D array of distances fails too: it omits the {forgotten}.",
                "방문 여부 대신 거리를 기록해도 {object} 모르니 똑같이 틀립니다."
            )
        }
        Strategy::Subtle(name) if is_wrong => problem.moral(voice, problem.mark(name)?),
        Strategy::FewestBreaks => say!(
            voice,
            "It always is: whoever it refuses came no sooner, and with no fewer breaks, than someone who was let in.",
            "이 방식은 항상 맞습니다. 먼저 온 탐색자보다 빠르지도 않고 벽을 덜 부수지도 않은 탐색자만 막기 때문입니다."
        ),
        Strategy::Pruned if replay.maze.k() <= 1 => say!(
            voice,
            "With at most one break it always is, since a useful wall lies between two open cells. With two it is not.",
            "한 번만 부순다면 쓸모 있는 벽은 두 빈칸 사이에 있으므로 항상 맞습니다. 두 번부터는 틀릴 수 있습니다."
        ),
        Strategy::TwoEnds => match rival.run.joint {
            Some(joint) => {
                let (wall, [before, after], all) =
                    (voice.cell(joint.wall), joint.distances, joint.length);
                let through = all - before - after;
                say!(
                    voice,
                    "The wall at {wall} joins its two maps best: {before} + {through} + {after} = {all}.",
                    "양쪽 탐색을 가장 짧게 잇는 벽은 {wall}입니다: {before} + {through} + {after} = {all}."
                )
            }
            None if replay.maze.k() == 0 => say!(
                voice,
                "No wall may break, so the map from the start gives the answer.",
                "벽을 부술 수 없으므로 시작 칸에서 잰 거리만으로 답이 나옵니다."
            ),
            None if replay.truth.is_none() => say!(
                voice,
                "No single wall joins its two maps.",
                "벽 하나로는 양쪽 탐색을 이을 수 없습니다."
            ),
            None => say!(
                voice,
                "No wall between its two maps does better than breaking none.",
                "어느 벽을 부숴도 경로가 더 짧아지지 않습니다."
            ),
        },
        Strategy::EveryWall | Strategy::NoVisited | Strategy::LateMark => cost(voice, replay),
        _ => return None,
    })
}

fn cost(voice: Voice, replay: &Replay) -> String {
    let (theirs, ours) =
        (voice.count(replay.rival.run.queued, STATES), thousands(replay.layers.run.queued));
    let name = replay.narrator.subject(voice);
    let right = strategy::right_search(voice, &replay.maze);
    say!(
        voice,
        "{name} queued {theirs}, and {right} {ours}.",
        "{name}은 상태 {theirs}를 큐에 넣었습니다({right}: {ours}개)."
    )
}

/// Whether the order of the neighbours matters here; `None` if it cannot.
pub(crate) fn orders(voice: Voice, replay: &Replay, wrong: &[Order]) -> Option<String> {
    let (count, all) = (wrong.len(), Order::all().count());
    Some(match (wrong.first(), &replay.failure) {
        _ if !replay.rival.strategy?.can_be_wrong(replay.maze.rules()) => {
            return None;
        }
        (None, _) => say!(
            voice,
            "It is right in all {all} neighbour orders, but another maze may defeat it.",
            "방향 순서 {all}가지를 다 해 봐도 맞지만, 다른 미로에서는 틀릴 수 있습니다."
        ),
        (Some(order), None) => say!(
            voice,
            "That is luck: it is wrong in {count} of the {all} neighbour orders, such as {order}.",
            "운이 좋았습니다. 방향 순서 {all}가지 중 {order} 등 {count}가지에서는 틀립니다."
        ),
        _ if count == all => say!(
            voice,
            "It is wrong in all {all} neighbour orders.",
            "방향 순서 {all}가지를 다 해 봐도 틀립니다."
        ),
        _ => say!(
            voice,
            "It is wrong in {count} of the {all} neighbour orders.",
            "방향 순서 {all}가지 중 {count}가지에서 틀립니다."
        ),
    })
}
