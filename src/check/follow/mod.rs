//! Makes sense of what went through a program's queue. No name in the program is looked at.
//!
//! | Step | Finds | Where |
//! |---|---|---|
//! | read | the events, and the numbers in each entry | [`log`], [`side_lists`] |
//! | locate | which numbers are the row and the column | [`layout`], [`score`] |
//! | link | who queued whom: seen in a queue, or inferred from printed lines | [`link`], [`infer`] |
//! | walk | what each searcher really carries, and which moves break a rule | [`trace`], [`choice`] |
//!
//! A small maze leaves much open, so the program's search of the [`probe`] is read beside it.

mod choice;
mod decision;
mod forest;
mod infer;
mod layout;
mod link;
mod log;
mod place;
mod repertoire;
mod score;
mod side_lists;
#[cfg(test)]
pub(crate) mod tests;
mod trace;
mod traced;

use crate::maze::{Cell, Maze};
use crate::rules::Problem;
use choice::Evidence;
pub(crate) use decision::{BETWEEN_NAMES, Decision, Flip, GAP, Seen, Statement};
use forest::Forest;
use layout::Layout;
use log::{EventKind, Events, LogEvent, LogStyle};
pub(crate) use log::{Excerpt, Log};
pub(crate) use trace::Trace;
pub(crate) use traced::TracedSearch;

/// Why there is no trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unfollowed {
    /// Nothing went through a queue that is known, and nothing was printed.
    NothingSeen,
    /// It can be followed, but did not search this maze.
    NoSearch,
    /// What was seen is no search of the maze.
    NoSense,
    /// The copy that logs did not answer as the program does.
    OtherAnswer,
    /// It crashed, and no search was seen before that.
    Crashed,
    /// It was stopped at a limit, and no search was seen before that.
    CutOff,
}

/// A maze, and what a program logged on it.
#[derive(Clone, Copy)]
pub(crate) struct LoggedMaze<'a> {
    pub maze: &'a Maze,
    pub log: &'a Log,
}

/// A maze on which even one visited array tries each two directions from one cell. It is neither
/// square nor symmetric, so rows and columns cannot be mistaken for each other.
pub(crate) fn probe(problem: &'static Problem) -> Maze {
    const ROWS: [&[u8]; 10] = [
        b"00000011111",
        b"01111011111",
        b"11111011111",
        b"11110001111",
        b"11111011111",
        b"11011011111",
        b"00000011111",
        b"11011111111",
        b"11011110111",
        b"11000000000",
    ];
    let is_wall = |cell: Cell| ROWS[cell.row()][cell.col()] == b'1';
    Maze::from_fn(ROWS.len(), ROWS[0].len(), is_wall).for_problem(problem)
}

/// The searches in a program's run. `probe` is its run on the [`probe`].
pub(crate) fn read(run: LoggedMaze, probe: LoggedMaze) -> Result<Trace, Unfollowed> {
    let (own, probed) = (Events::of(run.log), Events::of(probe.log));
    let mut styles = probed.styles();
    for style in own.styles() {
        if !styles.contains(&style) {
            styles.push(style);
        }
    }
    let reading = |style| Interpretation::of(style, (run.maze, &own), (probe.maze, &probed));
    let readings: Vec<Interpretation> = styles.into_iter().map(reading).collect();
    if readings.is_empty() {
        return Err(Unfollowed::NothingSeen);
    }
    // Nearly any numbers can be unpacked into some cells, so that comes second. A search that
    // gets nowhere has little to show that it is one, so that comes last.
    let attempts: [(Layouts, SearchEvidence); 3] = [
        (Layout::in_fields, SearchEvidence::Spreads),
        (Layout::packed, SearchEvidence::Spreads),
        (Layout::in_fields, SearchEvidence::KeepsToTheMoves),
    ];
    for (layouts, evidence) in attempts {
        let mut fits: Vec<_> =
            readings.iter().filter_map(|reading| reading.best_fit(layouts)).collect();
        fits.sort_by_key(|fit| std::cmp::Reverse(fit.score));
        for Fit { reading, layout, .. } in fits {
            let [forest, of_probe] = reading.forests(layout);
            let has_evidence = match evidence {
                SearchEvidence::Spreads => forest.spreads(run.maze) || of_probe.spreads(probe.maze),
                SearchEvidence::KeepsToTheMoves => of_probe.keeps_to_the_moves(probe.maze),
            };
            if !(has_evidence && forest.makes_sense(run.maze) && of_probe.makes_sense(probe.maze)) {
                continue;
            }
            let trace = reading.trace([forest, of_probe], layout, own.is_cut(reading.style));
            if !trace.searches.is_empty() {
                return Ok(trace);
            } else if reading.own.1.iter().all(|event| event.kind == EventKind::Push) {
                return Err(Unfollowed::NoSearch);
            }
        }
    }
    Err(Unfollowed::NoSense)
}

/// The searches in another run of a program, read in the same way as a trace of it was.
pub(crate) fn read_like(known: &Trace, run: LoggedMaze, probe: LoggedMaze) -> Trace {
    let ((style, layout), own) = (known.read_as, Events::of(run.log));
    let reading = Interpretation::of(style, (run.maze, &own), (probe.maze, &Events::of(probe.log)));
    reading.trace(reading.forests(layout), layout, own.is_cut(style))
}

/// Gives the layouts of an entry with so many numbers.
type Layouts = fn(usize) -> Vec<Layout>;

/// What shows that some entries are those of a search.
enum SearchEvidence {
    Spreads,
    /// The few on the probe make nothing but moves from its start.
    KeepsToTheMoves,
}

/// The events of both runs, in one style.
struct Interpretation<'a> {
    style: LogStyle,
    own: (&'a Maze, Vec<LogEvent>),
    probed: (&'a Maze, Vec<LogEvent>),
}

/// How well a layout explains a reading.
struct Fit<'a> {
    reading: &'a Interpretation<'a>,
    layout: Layout,
    score: usize,
}

impl<'a> Interpretation<'a> {
    fn of(style: LogStyle, own: (&'a Maze, &Events), probed: (&'a Maze, &Events)) -> Self {
        let [own, probed] = [own, probed].map(|(maze, events)| (maze, events.in_style(style)));
        Self { style, own, probed }
    }

    /// Of equals the first is taken.
    fn best_fit(&self, layouts: Layouts) -> Option<Fit<'_>> {
        let first = self.probed.1.first().or(self.own.1.first())?;
        let fit = |layout: Layout| {
            let scores =
                [&self.own, &self.probed].map(|(maze, events)| score::score(layout, maze, events));
            Fit { reading: self, layout, score: score::total(scores) }
        };
        layouts(first.numbers.len()).into_iter().rev().map(fit).max_by_key(|fit| fit.score)
    }

    /// That of the run, and that of the probe.
    fn forests(&self, layout: Layout) -> [Forest; 2] {
        [&self.own, &self.probed].map(|(maze, events)| match self.style {
            LogStyle::Printed => infer::forest(maze, events, layout),
            LogStyle::Whole { .. } | LogStyle::InParts => link::forest(maze, events, layout),
        })
    }

    fn trace(&self, [forest, of_probe]: [Forest; 2], layout: Layout, is_cut: bool) -> Trace {
        let (maze, probe, read_as) = (self.own.0, self.probed.0, (self.style, layout));
        let shown = &Evidence::of([(probe, &of_probe), (maze, &forest)]);
        let mut trace = Trace::of(forest, maze, read_as, shown, is_cut);
        trace.repertoire.add(&Trace::of(of_probe, probe, read_as, shown, false).repertoire);
        trace
    }
}
