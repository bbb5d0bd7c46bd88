//! How the time of a program that is too slow grows with the size of the maze.

use std::time::Duration;

use super::diagnosis::{Diagnosis, Mistake};
use super::stage::Stage;
use super::suite::shaping;
use super::trial::{Judge, Terms, Trial};
use super::verdict::Reply;
use crate::check::error::JudgeError;
use crate::maze::{Cell, Maze};
use crate::search::as_judged;

/// Once a run takes this much longer than starting does, enough is known.
const LONG_ENOUGH: Duration = Duration::from_millis(400);
/// Less than this is noise.
const MEASURABLE: Duration = Duration::from_millis(30);
/// How many of the last runs the rate is taken from.
const RUNS: usize = 5;

/// The times of a program on smaller versions of the maze on which it ran out of time.
#[derive(Debug)]
pub(crate) struct Growth {
    /// The last few, smallest first. The very last may have been stopped.
    pub runs: Vec<Trial>,
    pub rate: Rate,
    /// The time of the biggest one that finished, once its walls are taken away, if that is far less.
    pub without_walls: Option<Trial>,
}

/// What twice the cells do to the time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rate {
    /// They multiply it by this, which is about 2.
    Linear(f64),
    /// By this, which is 4, or up to twice that as the maze outgrows the processor's caches.
    Quadratic(f64),
    Explosive,
    /// The smaller mazes give no hint of the time that the failing one took.
    Sudden,
}

impl Rate {
    /// Its name in a report.
    pub fn name(self) -> &'static str {
        match self {
            Self::Linear(_) => "linear",
            Self::Quadratic(_) => "quadratic",
            Self::Explosive => "explosive",
            Self::Sudden => "sudden",
        }
    }

    /// The rate of some runs, smallest first, that lead up to a failure. Each is its cells, and its
    /// seconds without those of starting.
    pub(super) fn of(runs: &[(usize, f64)], failure: (usize, f64)) -> Self {
        let [(few, short), .., (many, long)] = *runs else { return Self::Sudden };
        let doublings = |from: usize, to: usize| (to as f64 / from as f64).log2();
        let factor = (long / short).powf(1.0 / doublings(few, many));
        let foreseen = long * factor.powf(doublings(many, failure.0));
        // A rate is no more than two ends joined, unless the runs between them keep to it.
        let is_steady = runs.iter().all(|&(cells, seconds)| {
            (0.5..2.0).contains(&(seconds / (short * factor.powf(doublings(few, cells)))))
        });
        match factor {
            10.0.. => Self::Explosive,
            _ if foreseen < failure.1 / 8.0 || !is_steady => Self::Sudden,
            2.9.. => Self::Quadratic(factor),
            _ => Self::Linear(factor),
        }
    }
}

impl Growth {
    /// That of a program which does not work but wait, and so has no times to compare.
    pub(super) fn of_stall() -> Self {
        Self { runs: Vec::new(), rate: Rate::Sudden, without_walls: None }
    }

    /// The mistake that takes time in this way, if one is known.
    pub(super) fn diagnosis(&self) -> Option<Diagnosis> {
        let mazes = self.runs.len() + 1;
        self.without_walls.as_ref().map(|_| Diagnosis::of(Mistake::SearchPerWall, mazes))
    }
}

pub(super) fn growth(judge: &Judge, failure: &Trial) -> Result<Growth, JudgeError> {
    let mut runs: Vec<Trial> = Vec::new();
    let mut starting = failure.took;
    let sizes = smaller_sizes(&failure.maze);
    for (done, &(rows, cols)) in sizes.iter().enumerate() {
        (judge.setup.on_progress)(Stage::Timing, done, sizes.len());
        let time = judge
            .setup
            .limits
            .time
            .min(LONG_ENOUGH * 4 + runs.first().map_or(LONG_ENOUGH, |first| first.took));
        let maze = as_judged(without_middle(&failure.maze, rows, cols), judge.problem);
        let run = judge.try_one(&maze, Terms { time, ..judge.terms(Stage::Timing) })?;
        starting = starting.min(run.took);
        let is_enough = run.took > starting + LONG_ENOUGH || run.reply == Reply::OutOfTime;
        runs.push(run);
        if is_enough {
            break;
        }
    }
    let runs = runs.split_off(runs.len().saturating_sub(RUNS));
    let own_time = |run: &Trial| run.took.saturating_sub(starting);
    let point = |run: &Trial| (run.maze.area(), own_time(run).as_secs_f64());
    let has_leapt = |run: &Trial| run.reply == Reply::OutOfTime && run.took > LONG_ENOUGH * 4;
    let measured: Vec<(usize, f64)> =
        runs.iter().filter(|run| own_time(run) > MEASURABLE.max(starting / 2)).map(point).collect();
    let rate = match Rate::of(&measured, point(failure)) {
        // The last run would have gone on, so its time says too little.
        Rate::Linear(_) | Rate::Quadratic(_) if runs.iter().any(has_leapt) => Rate::Explosive,
        rate => rate,
    };

    let mut without_walls = None;
    if let (Rate::Quadratic(_), true) =
        (rate, judge.problem.breaking().is_some() && judge.problem.has_solid_wall())
        && let Some(biggest) = runs.iter().rfind(|run| run.reply != Reply::OutOfTime)
    {
        let (maze, time) = (&biggest.maze, biggest.took);
        let open = shaping::open_room(maze.rows(), maze.cols(), judge.problem);
        let terms = Terms { time, ..judge.terms(Stage::Timing) };
        let run = judge.try_one(&open.with_count(maze.k()), terms)?;
        without_walls = (own_time(&run) < own_time(biggest) / 6).then_some(run);
    }
    Ok(Growth { runs, rate, without_walls })
}

/// Sizes below that of a maze, smallest first. Each has about 1.4 times the cells of the one before.
fn smaller_sizes(maze: &Maze) -> Vec<(usize, usize)> {
    let (mut rows, mut cols) = (maze.rows(), maze.cols());
    let mut sizes = Vec::new();
    while rows * cols > 2 {
        // A thin maze would lose its character with another row.
        let is_thin = rows.min(cols) < 8;
        (rows, cols) = match (is_thin, rows > cols) {
            (false, _) => (rows * 84 / 100, cols * 84 / 100),
            (true, true) => (rows * 3 / 4, cols),
            (true, false) => (rows, cols * 3 / 4),
        };
        sizes.push((rows, cols));
    }
    sizes.reverse();
    sizes
}

/// A maze cut down to a size. Its edges stay, and so do the turns of a route that winds between them.
fn without_middle(maze: &Maze, rows: usize, cols: usize) -> Maze {
    let old = |index: usize, new_size: usize, size: usize| {
        if 2 * index < new_size { index } else { index + size - new_size }
    };
    maze.remap(rows, cols, |cell| {
        Cell::new(old(cell.row(), rows, maze.rows()), old(cell.col(), cols, maze.cols()))
    })
}
