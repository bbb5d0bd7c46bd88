//! Finds the move on which a program's entry stopped standing for what its searcher carries.

use super::run::ProgramRun;
use crate::check::follow::TracedSearch;
use crate::maze::{Maze, State};
use crate::story::{Failure, QueueEntry, Replay};

/// A move on the way to a failure, by the entries before it and after it.
pub(crate) struct Miscarried<'a> {
    pub before: &'a QueueEntry,
    pub after: &'a QueueEntry,
}

impl Miscarried<'_> {
    /// Whether the entry has changed where the rules change nothing. If not, it is the reverse.
    pub fn has_changed(&self) -> bool {
        self.before.details != self.after.details
    }
}

/// The first such move. The program's other moves of that kind must show that it is no habit of its
/// entries, as it is in one that holds its last direction.
pub(crate) fn find<'a>(replay: &Replay, program: &'a ProgramRun) -> Option<Miscarried<'a>> {
    let way: &[State] = match replay.failure.as_ref()? {
        Failure::Stopped(fatal) => &replay.route[..fatal.walked],
        Failure::Illegal(illegal) => &illegal.route,
        _ => return None,
    };
    let ([search], maze) = (&program.trace.searches[..], &replay.maze) else { return None };
    let along = search.entries_along(way).take_while(|entry| entry.breach.is_none());
    let mut moves =
        along.map(|after| Miscarried { before: &search.entries[after.parent as usize], after });
    moves.find(|step| program.trace.has_pushes && is_odd(step, search, maze, program))
}

/// A program may rightly take what lies on a cell only when it dequeues that, one move late.
fn is_odd(step: &Miscarried, search: &TracedSearch, maze: &Maze, program: &ProgramRun) -> bool {
    let Miscarried { before, after } = step;
    let parent_of = |entry: &QueueEntry| &search.entries[entry.parent as usize];
    let should_change = before.state.carried != after.state.carried;
    let (changed, kept) =
        program.trace.repertoire.changes_of_details(maze, before.state, after.state);
    if step.has_changed() {
        let earlier = parent_of(before);
        let is_late =
            earlier.state.carried != before.state.carried && earlier.details == before.details;
        !should_change && changed < kept && !is_late
    } else {
        let mut children =
            search.entries.iter().filter(|entry| std::ptr::eq(parent_of(entry), *after));
        let is_late = children.any(|child| {
            child.state.carried == after.state.carried && child.details != after.details
        });
        should_change && changed > 0 && !is_late
    }
}
