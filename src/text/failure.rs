//! The story of the moment at which a search fails.

use super::{Mood, Narration, Voice, strategy};
use crate::replay::{Failure, Scene, Stop};
use crate::search::{Fate, Searcher, Strategy};

pub(crate) fn failure(voice: Voice, scene: &Scene, failure: &Failure) -> Narration {
    let rival = &scene.replay.rival;
    let name = strategy::short(voice, rival.strategy);
    let headline = say!(voice, "This is where {name} fails.", "정답 경로가 막힌 순간입니다.");
    let Failure::Stopped(stop) = failure else {
        let (got, truth) =
            (voice.answer(rival.run.answer), voice.answer(scene.replay.truth.into()));
        let arrival = say!(
            voice,
            "It stops at its first arrival, after {got} cells, but the shortest route has {truth}.",
            "처음 도착한 경로는 {got}칸인데, 최단 경로는 {truth}칸입니다."
        );
        let reason = say!(
            voice,
            "Only a queue visits states in order of distance, so only with a queue is the first arrival the best.",
            "거리 순서대로 방문하는 것은 큐뿐이어서, 첫 도착이 최단인 것도 큐를 쓸 때뿐입니다."
        );
        let headline =
            say!(voice, "This is where {name} fails.", "{name} 방식이 틀리는 순간입니다.");
        return Narration::new(Mood::Alarm, headline, [Some(arrival), Some(reason)]);
    };
    let has_one_break = scene.replay.maze.breaks() == 1;
    let sentences = match (stop.fate, stop.blocker) {
        (Fate::Refused, Some(blocker)) => [
            Some(refusal(voice, stop, blocker, has_one_break)),
            need(voice, stop, has_one_break),
            (scene.show.has_layers() && rival.strategy != Strategy::GlobalFlag).then(|| {
                say!(
                    voice,
                    "The layers let it in: its own layer has no mark there.",
                    "3차원 배열은 상태별로 따로 기록하므로 통과시킵니다."
                )
            }),
        ],
        (Fate::BreakSpent, spender) => [
            Some(spent(voice, stop, spender)),
            Some(say!(
                voice,
                "A break belongs to one route, so each searcher must carry its own count.",
                "부순 횟수는 경로마다 다르므로, 탐색자가 각자 들고 다녀야 합니다."
            )),
            None,
        ],
        _ => [
            Some(skipped(voice, stop)),
            Some(say!(
                voice,
                "With one break such a wall leads nowhere. With two, it can lead into the next wall.",
                "한 번만 부술 수 있다면 막다른 벽이지만, 두 번 부술 수 있으면 다음 벽으로 이어집니다."
            )),
            None,
        ],
    };
    Narration::new(Mood::Alarm, headline, sentences)
}

fn refusal(voice: Voice, stop: &Stop, blocker: Searcher, has_one_break: bool) -> String {
    let (from, into, at) =
        (voice.cell(stop.from.cell), voice.cell(stop.into.cell), blocker.distance);
    let way = voice.direction(stop.direction);
    if has_one_break {
        say!(
            voice,
            "The searcher at {from} still has its break and wants to go {way} to {into}, but one that had used its break marked that cell at distance {at}.",
            "{from}의 탐색자는 벽을 안 부순 채 {way} 칸 {into}에 가려 하지만, 벽을 이미 부순 탐색자가 거리 {at}에서 방문 처리한 칸이라 막힙니다."
        )
    } else {
        let (ours, theirs) = (voice.used(stop.into.breaks), voice.used(blocker.state.breaks));
        say!(
            voice,
            "The searcher at {from} would go {way} to {into} with {ours}, but one with {theirs} marked that cell at distance {at}.",
            "{from}의 탐색자는 {ours}로 {way} 칸 {into}에 가려 하지만, {theirs}의 탐색자가 거리 {at}에서 방문 처리한 칸이라 막힙니다."
        )
    }
}

/// Why the blocker cannot take the place of the searcher that it shut out.
fn need(voice: Voice, stop: &Stop, has_one_break: bool) -> Option<String> {
    let wall = voice.cell(stop.wall_ahead?);
    Some(match has_one_break {
        true => say!(
            voice,
            "Only the refused one could break the wall at {wall} later on.",
            "나중에 {wall} 벽을 부술 수 있는 쪽은 막힌 탐색자뿐입니다."
        ),
        false => say!(
            voice,
            "Only the refused one has breaks enough for the rest of the route.",
            "남은 경로의 벽을 다 부술 수 있는 쪽은 막힌 탐색자뿐입니다."
        ),
    })
}

fn spent(voice: Voice, stop: &Stop, spender: Option<Searcher>) -> String {
    let (from, into) = (voice.cell(stop.from.cell), voice.cell(stop.into.cell));
    let wall = spender.map(|spender| voice.cell(spender.state.cell)).unwrap_or_default();
    say!(
        voice,
        "The searcher at {from} has a break left and needs it for the wall at {into}, but the shared counter ran out when another broke {wall}.",
        "{from}의 탐색자는 기회가 남아 있고 {into} 벽을 부숴야 하지만, 다른 탐색자가 {wall} 벽을 부수면서 함께 쓰는 기회를 다 써 버렸습니다."
    )
}

fn skipped(voice: Voice, stop: &Stop) -> String {
    let (from, into) = (voice.cell(stop.from.cell), voice.cell(stop.into.cell));
    say!(
        voice,
        "The searcher at {from} must break the wall at {into}, which is skipped for having fewer than two open neighbours.",
        "{from}의 탐색자는 {into} 벽을 부숴야 하지만, 빈 이웃이 두 칸 미만이라는 이유로 건너뜁니다."
    )
}
