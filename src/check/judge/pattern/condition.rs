//! What the mazes that a program fails can have in common.

use super::symptom::Miss;
use crate::check::judge::need::Need;
use crate::check::judge::trial::Trial;
use crate::maze::Maze;
use crate::rules::Problem;
use crate::search::solver;

/// Something that is true of some mazes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    /// Without it the answer would be another.
    Needs(Need),
    NeedsAllOfK,
    /// With one more K the answer would be another.
    OneShort,
    /// A shortest route does nothing that the rules limit.
    PlainRoute,
    NoRoute,
    OneLine,
    Taller,
    Wider,
    NotSquare,
    Over(Measure, usize),
}

/// A size of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Answer,
    Side,
    Rows,
    Cols,
    K,
}

impl Measure {
    pub(super) fn of(self, maze: &Maze, truth: Option<u32>) -> usize {
        match self {
            Self::Answer => truth.unwrap_or(0) as usize,
            Self::Side => maze.rows().max(maze.cols()),
            Self::Rows => maze.rows(),
            Self::Cols => maze.cols(),
            Self::K => maze.k() as usize,
        }
    }

    /// Any slip needs a maze of some size to show, so a bound below this says nothing.
    fn least_bound(self) -> usize {
        match self {
            Self::Answer => 30,
            Self::Side | Self::Rows | Self::Cols => 9,
            Self::K => 1,
        }
    }
}

impl Condition {
    /// Those that a maze of a problem can meet, apart from bounds on its size.
    pub fn of_any_size(problem: &'static Problem) -> Vec<Self> {
        let mut all = vec![Self::OneLine, Self::NotSquare, Self::Taller, Self::Wider];
        all.extend(problem.main_move().map(|_| Self::PlainRoute));
        all.push(Self::NoRoute);
        all.extend(Need::all(problem).into_iter().map(Self::Needs));
        all.extend(problem.of_mazes().is_k_a_count().then_some(Self::OneShort));
        all.extend(
            (problem.is_k_a_count() && *problem.judged_ks().end() > 1).then_some(Self::NeedsAllOfK),
        );
        all
    }

    /// Those that are worth asking about. Each bound is the greatest at which all has gone well.
    pub(super) fn all(
        problem: &'static Problem,
        trials: &[Trial],
        failures: &[&Trial],
    ) -> Vec<Self> {
        let mut all = Self::of_any_size(problem);
        // That a route is claimed where there is none says this already.
        if failures.iter().all(|trial| Miss::of(trial, &problem.none) == Some(Miss::FalseRoute)) {
            all.retain(|&condition| condition != Self::NoRoute);
        }
        for measure in [Measure::Side, Measure::Rows, Measure::Cols, Measure::Answer, Measure::K] {
            let least = failures
                .iter()
                .map(|trial| measure.of(&trial.maze, trial.truth))
                .min()
                .unwrap_or(0);
            let bound = trials
                .iter()
                .map(|trial| measure.of(&trial.maze, trial.truth))
                .filter(|&size| size < least)
                .max();
            all.extend(
                bound
                    .filter(|&bound| bound >= measure.least_bound())
                    .map(|bound| Self::Over(measure, bound)),
            );
        }
        all
    }

    pub(super) fn holds(self, trial: &Trial) -> bool {
        self.holds_for(&trial.maze, trial.truth)
    }

    pub fn holds_for(self, maze: &Maze, truth: Option<u32>) -> bool {
        let needs = |need: Need| need.answer_without(maze) != truth;
        let differs_with = |k| solver::answer(&maze.clone().with_count(k)) != truth;
        match self {
            Self::Needs(need) => truth.is_some() && needs(need),
            Self::NeedsAllOfK => maze.k().checked_sub(1).is_some_and(differs_with),
            Self::OneShort => differs_with(maze.k().saturating_add(1)),
            Self::PlainRoute => {
                truth.is_some() && !maze.problem().main_move().map(Need::Move).is_some_and(needs)
            }
            Self::NoRoute => truth.is_none(),
            Self::OneLine => maze.rows().min(maze.cols()) == 1,
            Self::Taller => maze.rows() > maze.cols(),
            Self::Wider => maze.cols() > maze.rows(),
            Self::NotSquare => maze.rows() != maze.cols(),
            Self::Over(measure, bound) => measure.of(maze, truth) > bound,
        }
    }

    /// Of the mazes that it holds for, how many in a hundred must fail for it to be worth saying.
    /// Rare failures share a shape or a size by chance.
    pub(super) fn least_percent(self) -> usize {
        match self {
            Self::Over(Measure::K, _) => 0,
            Self::OneLine | Self::Taller | Self::Wider | Self::NotSquare | Self::Over(..) => 30,
            _ => 0,
        }
    }

    /// Its name in a report.
    pub fn name(self, problem: &Problem) -> String {
        let name = match self {
            Self::Needs(need) => return need.name(problem),
            Self::Over(measure, bound) => {
                let measure = match measure {
                    Measure::Answer => "answer",
                    Measure::Side => "side",
                    Measure::Rows => "rows",
                    Measure::Cols => "columns",
                    Measure::K => "k",
                };
                return format!("{measure}-over-{bound}");
            }
            Self::NeedsAllOfK => "needs-all-of-k",
            Self::OneShort => "one-short",
            Self::PlainRoute => "plain-route",
            Self::NoRoute => "no-route",
            Self::OneLine => "one-line",
            Self::Taller => "taller-than-wide",
            Self::Wider => "wider-than-tall",
            Self::NotSquare => "not-square",
        };
        name.to_owned()
    }
}
