//! The comments in a starter.

use crate::rules::{Count, Problem, Site, Tile};
use crate::text::{Phrase, Voice};

/// What `search` has to work with, and what it must return. `literal` is a tile as the code has it.
pub(crate) fn notes(
    voice: Voice,
    problem: &Problem,
    literal: impl Fn(Tile) -> String,
) -> Vec<String> {
    let kinds = problem.kinds.iter().map(|kind| {
        let tiles: Vec<String> = kind.tiles.iter().map(&literal).collect();
        format!("{} {}", tiles.join(" "), problem.kind_name(voice, kind))
    });
    let kinds = kinds.collect::<Vec<_>>().join("; ");
    let mut notes = vec![say!(
        voice,
        "grid[r][c] counts from 0. A cell is: {kinds}.",
        "grid[r][c]는 0부터 셉니다. 칸의 값: {kinds}."
    )];
    if [problem.start.site, problem.goal.site].into_iter().any(Site::is_given_by_numbers) {
        notes.push(say!(
            voice,
            "The rows and columns in the input count from 1.",
            "입력으로 받은 행과 열 번호는 1부터 셉니다."
        ));
    }
    let length = voice.say(match problem.counts {
        Count::Cells => Phrase("cells on", "칸 수"),
        Count::Moves => Phrase("moves of", "이동 횟수"),
    });
    notes.push(say!(
        voice,
        "Return the number of {length} a shortest route, or -1 if there is none.",
        "최단 경로의 {length}를 반환하세요. 경로가 없으면 -1입니다."
    ));
    notes
}
