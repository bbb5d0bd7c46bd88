//! What the user should know before trusting a maze that has just been read, a line for each doubt.

use crate::maze::words::input;
use crate::maze::{Case, Caveat, Entry, StatedRemark};
use crate::story::Replay;
use crate::story::words::label;
use crate::text::Voice;
use crate::viewer::options::Options;

/// What the reader was not sure of. `-k` does not apply to what is pasted into the editor.
pub(super) fn in_editor(voice: Voice, case: &Case) -> Option<String> {
    let lines = case.caveats.iter().map(|caveat| say(voice, case, caveat));
    joined(lines.collect())
}

/// What the reader was not sure of and `-k` has not settled, and whether the stated answer is wrong.
pub(super) fn in_viewer(
    voice: Voice,
    entry: &Entry,
    replay: &Replay,
    options: &Options,
) -> Option<String> {
    let case = &entry.case;
    let mut lines = Vec::new();
    for caveat in &case.caveats {
        let is_settled = options.k.is_some() && caveat.is_about_k();
        if !is_settled {
            lines.push(say(voice, case, caveat));
        }
    }
    if replay.maze == case.maze
        && let Some(StatedRemark::Warning(_)) = input::stated(voice, entry, replay.truth)
        && let Some(stated) = case.stated
    {
        lines.push(label::stated_wrongly(voice, &case.maze.problem().printed(stated.answer)));
    }
    joined(lines)
}

fn say(voice: Voice, case: &Case, caveat: &Caveat) -> String {
    input::caveat(voice, case, caveat, input::WITH_KEY)
}

fn joined(lines: Vec<String>) -> Option<String> {
    (!lines.is_empty()).then(|| lines.join("\n"))
}
