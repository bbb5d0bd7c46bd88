//! What the mazes that a program fails can have in common.

use super::symptom::Miss;
use crate::check::judge::restricted::{TakenMove, answer_without};
use crate::check::judge::trial::Trial;
use crate::maze::{Cell, Maze};
use crate::rules::{Direction, Feat, Move, Problem};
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

/// A kind of move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    /// A step in any of these directions.
    Step(&'static [Direction]),
    Feat(Feat),
    Jump(Move),
    /// The door of this key.
    Door(u8),
    BreakBackwards,
    BreakOnBorder,
    BreaksInARow,
    BreakByStart,
    BreakByGoal,
    StepOnStart,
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

impl Need {
    fn is_met_by(self, step: TakenMove, maze: &Maze) -> bool {
        let TakenMove { from, by, into } = step;
        let is_break = || maze.feat(from, into) == Some(Feat::Break);
        let is_on_border = |cell: Cell| maze.neighbours(cell).count() < Direction::ALL.len();
        match self {
            Self::Step(directions) => step.goes(directions),
            Self::Feat(feat) => maze.feat(from, into) == Some(feat),
            Self::Jump(jump) => by == jump,
            Self::Door(key) => maze.tile(into.cell).and_then(|tile| tile.door()) == Some(key),
            Self::BreakBackwards => is_break() && by.down + by.right < 0,
            Self::BreakOnBorder => is_break() && is_on_border(into.cell),
            Self::BreaksInARow => step.is_wall_to_wall(maze),
            Self::BreakByStart => is_break() && into.cell.moves_to(maze.start()) == 1,
            Self::BreakByGoal => is_break() && into.cell.moves_to(maze.goal()) == 1,
            Self::StepOnStart => into.cell == maze.start() && by != Move::WAIT,
        }
    }

    /// Those that a maze of a problem can have, the widest first.
    fn all(problem: &Problem) -> Vec<Self> {
        use Direction::{Left, Up};
        let (puzzle, rules) = (problem.puzzle, problem.puzzle.rules());
        let mut all = vec![Self::Feat(rules.limited_feat), Self::Step(&[Up, Left])];
        all.extend([Self::Step(&[Up]), Self::Step(&[Left]), Self::StepOnStart]);
        all.extend(puzzle.has_wait().then_some(Self::Feat(Feat::Wait)));
        all.extend(rules.extra_moves.iter().copied().filter(|step| step.is_jump()).map(Self::Jump));
        all.extend(puzzle.tiles().filter_map(|tile| tile.key()).map(Self::Door));
        if puzzle.breaks_walls() {
            all.extend([Self::BreakOnBorder, Self::BreakBackwards, Self::BreaksInARow]);
            all.extend([Self::BreakByStart, Self::BreakByGoal]);
        }
        all
    }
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
    pub fn of_any_size(problem: &Problem) -> Vec<Self> {
        let mut all = vec![Self::OneLine, Self::NotSquare, Self::Taller, Self::Wider];
        all.extend([Self::PlainRoute, Self::NoRoute]);
        all.extend(Need::all(problem).into_iter().map(Self::Needs));
        all.extend(problem.has_k().then_some(Self::OneShort));
        all.extend((*problem.judged_ks.end() > 1).then_some(Self::NeedsAllOfK));
        all
    }

    /// Those that are worth asking about. Each bound is the greatest at which all has gone well.
    pub(super) fn all(problem: &Problem, trials: &[Trial], failures: &[&Trial]) -> Vec<Self> {
        let mut all = Self::of_any_size(problem);
        // That a route is claimed where there is none says this already.
        if failures.iter().all(|trial| Miss::of(trial, "-1") == Some(Miss::FalseRoute)) {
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
        let needs = |need: Need| answer_without(maze, |step| need.is_met_by(step, maze)) != truth;
        let differs_with = |k| solver::answer(&maze.clone().with_k(k)) != truth;
        match self {
            Self::Needs(need) => truth.is_some() && needs(need),
            Self::NeedsAllOfK => maze.k().checked_sub(1).is_some_and(differs_with),
            Self::OneShort => differs_with(maze.k().saturating_add(1)),
            Self::PlainRoute => {
                truth.is_some() && !needs(Need::Feat(maze.puzzle().rules().limited_feat))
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
    pub fn name(self) -> String {
        let name = match self {
            Self::Needs(Need::Step(directions)) => {
                let words: Vec<String> = directions.iter().map(|way| format!("{way:?}")).collect();
                return format!("needs-step-{}", words.join("-or-").to_lowercase());
            }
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
            Self::Needs(Need::Feat(Feat::Break)) => "needs-break",
            Self::Needs(Need::Feat(Feat::Jump)) => "needs-jump",
            Self::Needs(Need::Feat(Feat::Key | Feat::Door)) => "needs-door",
            Self::Needs(Need::Feat(Feat::Wait)) => "needs-wait",
            Self::Needs(Need::Jump(_)) => "needs-certain-jump",
            Self::Needs(Need::Door(_)) => "needs-certain-door",
            Self::Needs(Need::BreakBackwards) => "needs-break-up-or-left",
            Self::Needs(Need::BreakOnBorder) => "needs-break-on-border",
            Self::Needs(Need::BreaksInARow) => "needs-breaks-in-a-row",
            Self::Needs(Need::BreakByStart) => "needs-break-by-start",
            Self::Needs(Need::BreakByGoal) => "needs-break-by-goal",
            Self::Needs(Need::StepOnStart) => "needs-start-again",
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
