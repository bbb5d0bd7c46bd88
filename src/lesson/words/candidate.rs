//! What is said of a mark that the learner chooses: its name, its search and its grade.

use super::new_problems;
use crate::lesson::candidate::{Candidate, Grade, MarkChoice};
use crate::search::Answer;
use crate::story::words::strategy;
use crate::story::{Mood, Narration};
use crate::text::{Phrase, STATES, Voice, thousands};

/// What the mark remembers, as the question offers it.
pub(super) fn name(voice: Voice, candidate: Candidate) -> String {
    let Some(words) = new_problems::of(candidate.problem) else { return String::new() };
    let (all, part) = (voice.say(words.all_carried), voice.say(words.part_carried));
    match candidate.choice {
        MarkChoice::CellOnly => say!(voice, "cell only", "칸만"),
        MarkChoice::PartOfState => say!(voice, "cell + {part}", "칸 + {part}"),
        MarkChoice::StateAndDistance => say!(voice, "cell + {all} + distance", "칸 + {all} + 거리"),
        MarkChoice::State => say!(voice, "cell + {all}", "칸 + {all}"),
    }
}

/// What stands above its search. It gives the name that the boards and the narration use, too.
pub(super) fn heading(voice: Voice, candidate: Candidate) -> Narration {
    let (name, short) = (name(voice, candidate), strategy::short(voice, candidate.strategy()));
    let headline = say!(voice, "The mark: {name} ({short})", "방문 처리 기준: {name} ({short})");
    Narration::new(Mood::Success, headline, [])
}

/// Its grade, and the figures that earn it.
pub(crate) fn verdict(voice: Voice, candidate: Candidate) -> Narration {
    let grade = candidate.grade();
    let (mood, headline) = match grade {
        Grade::Wrong if only_refuses_waits(candidate) => (
            Mood::Alarm,
            say!(
                voice,
                "Wrong in this search: this mark refuses the wait.",
                "이 탐색에서는 오답입니다. 기다리기가 막힙니다."
            ),
        ),
        Grade::Wrong => (
            Mood::Alarm,
            say!(
                voice,
                "Wrong: this mark remembers too little.",
                "오답입니다. 기록하는 정보가 부족합니다."
            ),
        ),
        Grade::Right => (
            Mood::Success,
            say!(
                voice,
                "Right: this mark remembers just enough.",
                "정답입니다. 꼭 필요한 만큼만 기록합니다."
            ),
        ),
        Grade::Wasteful => (
            Mood::Alarm,
            say!(
                voice,
                "Right but wasteful: this mark remembers too much.",
                "답은 맞지만 낭비입니다. 필요 없는 정보까지 기록합니다."
            ),
        ),
    };
    Narration::new(mood, headline, [Some(figures(voice, candidate)), Some(moral(voice, candidate))])
}

/// Every search of the lesson comes to an end.
fn printed(candidate: Candidate, answer: Answer) -> String {
    candidate.problem.printed(answer.number().unwrap_or(-1))
}

/// Both answers if they differ, or else the work that the answer took.
pub(super) fn figures(voice: Voice, candidate: Candidate) -> String {
    let (got, truth) = (printed(candidate, candidate.answer), printed(candidate, candidate.truth));
    let (queued, needed) = (voice.count(candidate.queued, STATES), thousands(candidate.needed));
    match candidate.grade() {
        Grade::Wrong => say!(
            voice,
            "This search prints {got}, and the answer is {truth}.",
            "정답은 {truth}인데 이 탐색의 출력은 {got}입니다."
        ),
        Grade::Right => say!(
            voice,
            "This search prints the answer, {truth}, and queues {queued}.",
            "상태 {queued}를 큐에 넣고 정답({truth})을 찾았습니다."
        ),
        Grade::Wasteful => say!(
            voice,
            "This search prints the answer, {truth}, but queues {queued} where {needed} are enough.",
            "정답({truth})은 찾았지만, {needed}개면 충분한 상태를 {queued}나 큐에 넣었습니다."
        ),
    }
}

/// Whether the mark is enough for a search whose waits skip the visited check.
fn only_refuses_waits(candidate: Candidate) -> bool {
    candidate.problem.clock().is_some() && candidate.choice == MarkChoice::PartOfState
}

fn moral(voice: Voice, candidate: Candidate) -> String {
    match candidate.grade() {
        Grade::Wrong if only_refuses_waits(candidate) => say!(
            voice,
            "The same mark is right in a program whose waits skip the visited check.",
            "기다릴 때만 방문 확인을 건너뛰는 코드라면 이 기준으로도 맞습니다."
        ),
        Grade::Wrong => say!(
            voice,
            "Two searchers with different futures shared one mark.",
            "앞으로 할 수 있는 일이 다른 두 탐색자를 같다고 보았기 때문입니다."
        ),
        Grade::Right => say!(
            voice,
            "Searchers that share this mark have the same future, so turning the later one away loses nothing.",
            "기록한 정보가 같으면 앞으로 할 수 있는 일도 같으므로, 늦게 온 쪽을 버려도 안전합니다."
        ),
        Grade::Wasteful => say!(
            voice,
            "Coming later opens no new way. With no route to G, it could go round for ever.",
            "늦게 왔다고 새 길이 열리지는 않습니다. 경로가 없으면 끝없이 돌 수도 있습니다."
        ),
    }
}

/// The two ways on from a grade.
pub(crate) fn ways_on(voice: Voice, candidate: Candidate) -> String {
    match candidate.grade() {
        Grade::Right => say!(
            voice,
            "Press Space to go on and compare all four, or Enter to try another mark.",
            "네 가지를 비교하러 가려면 Space, 다른 기준도 해 보려면 Enter 키를 누르세요."
        ),
        Grade::Wrong | Grade::Wasteful => say!(
            voice,
            "Press Enter to choose again, or Space to go on and compare all four.",
            "다시 고르려면 Enter, 네 가지를 비교하러 가려면 Space 키를 누르세요."
        ),
    }
}

/// A heading, and a row for each candidate.
pub(super) fn comparison(voice: Voice, candidates: &[Candidate]) -> Vec<Vec<String>> {
    let heading = [
        Phrase("Mark", "방문 처리 기준"),
        Phrase("Prints", "출력"),
        Phrase("States", "상태 수"),
        Phrase("Verdict", "판정"),
    ];
    let mut rows = vec![heading.map(|title| voice.say(title).to_owned()).to_vec()];
    for &candidate in candidates {
        let verdict = match candidate.grade() {
            Grade::Wrong if only_refuses_waits(candidate) => Phrase("no waits", "못 기다림"),
            Grade::Wrong => Phrase("wrong", "오답"),
            Grade::Right => Phrase("right", "정답"),
            Grade::Wasteful => Phrase("wasteful", "낭비"),
        };
        rows.push(vec![
            name(voice, candidate),
            printed(candidate, candidate.answer),
            thousands(candidate.queued),
            voice.say(verdict).to_owned(),
        ]);
    }
    rows
}
