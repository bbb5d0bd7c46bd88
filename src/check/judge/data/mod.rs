//! Test data for a judge: a few mazes of the suite that do the work of all.
//!
//! Some are those that anyone would ask for: the longest, the biggest, and one for each thing that
//! a route can need. The rest are chosen by the wrong programs that are still standing.

mod cover;
mod names;
mod pool;

use super::diagnosis::{Mistake, WrongSearch, wrong_searches};
use super::mutant::Mutant;
use super::pattern::Condition;
use super::stage::OnProgress;
use crate::maze::Maze;
use crate::rules::Problem;
use cover::{Cover, FailsTest};
use pool::{Pool, SuiteMaze};

const MOST_CASES: usize = 60;
/// While there is room, a program that was hard to catch is caught so many times, since one that
/// is much like it is the likeliest to get through.
const MOST_CATCHES: usize = 3;
/// The known mistakes all show on mazes as small as this, and are slow to try on bigger ones.
const MOST_MODELLED_CELLS: usize = 100;

/// One input and its answer.
#[derive(Clone, Debug)]
pub(crate) struct TestCase {
    /// What it tests, as part of a file's name.
    pub name: String,
    pub maze: Maze,
    pub answer: Option<u32>,
}

impl TestCase {
    fn new(name: String, SuiteMaze { maze, answer, .. }: &SuiteMaze) -> Self {
        Self { name, maze: maze.clone(), answer: *answer }
    }
}

/// At most [`MOST_CASES`], smallest first.
pub(crate) fn test_cases(
    problem: &'static Problem,
    seed: u64,
    on_progress: OnProgress,
) -> Vec<TestCase> {
    let mut cases = by_merit(problem, seed, on_progress);
    cases.sort_by_key(|case| case.maze.area());
    cases
}

/// The same, with those against the commonest mistakes first, and those that test size last.
pub(super) fn by_merit(
    problem: &'static Problem,
    seed: u64,
    on_progress: OnProgress,
) -> Vec<TestCase> {
    let pool = Pool::of(problem, seed, on_progress);
    let mut sized = longest(&pool.long);
    sized.extend(pool.big.iter().map(|big| TestCase::new(names::of_big(big), big)));
    let small = choose_small(problem, &pool, MOST_CASES.saturating_sub(sized.len()), on_progress);
    let small = small.into_iter().map(|(test, name)| TestCase::new(name, &pool.small[test].0));
    small.chain(sized).collect()
}

/// Those that go furthest in each way. Of equals, the one with the longest route.
fn longest(candidates: &[SuiteMaze]) -> Vec<TestCase> {
    type Measure = fn(&SuiteMaze) -> usize;
    let measures: [(&str, Measure); 4] = [
        ("widest", |candidate| candidate.maze.cols()),
        ("tallest", |candidate| candidate.maze.rows()),
        ("long-route", |candidate| candidate.answer.unwrap_or(0) as usize),
        (
            "great-k",
            |SuiteMaze { maze, .. }| {
                if maze.problem().is_k_a_count() { maze.k() as usize } else { 0 }
            },
        ),
    ];
    let mut cases: Vec<TestCase> = Vec::new();
    for (name, measure) in measures {
        let is_varied = candidates.windows(2).any(|pair| measure(&pair[0]) != measure(&pair[1]));
        let best = candidates.iter().max_by_key(|candidate| (measure(candidate), candidate.answer));
        if let Some(best) = best.filter(|_| is_varied)
            && cases.iter().all(|case| case.maze != best.maze)
        {
            cases.push(TestCase::new(name.to_owned(), best));
        }
    }
    cases
}

/// Places among the small mazes, each with the reason for it as a name.
fn choose_small(
    problem: &'static Problem,
    pool: &Pool,
    room: usize,
    on_progress: OnProgress,
) -> Vec<(usize, String)> {
    let small = &pool.small;
    if small.is_empty() {
        return Vec::new();
    }
    let mut cover = Cover::new(small.len(), room, on_progress);
    let mut chosen = Vec::new();
    chosen.extend(cover.take(0).then(|| (0, "smallest".to_owned())));

    // The strategies come first, so that the mistakes which are taught get files in their names.
    let mut searches = wrong_searches(problem);
    searches.sort_by_key(|search| !matches!(search.mistake, Mistake::Strategy(_)));
    for searches in searches.chunk_by(|one, next| one.mistake == next.mistake) {
        let suspects: Vec<FailsTest> = searches.iter().map(|search| known(search, pool)).collect();
        let name = |test| (test, names::against(searches[0].mistake, problem));
        chosen.extend(cover.catch(&suspects).into_iter().map(name));
    }

    for condition in Condition::of_any_size(problem) {
        let fits = |&test: &usize| {
            let SuiteMaze { maze, answer, .. } = &small[test].0;
            !cover.has(test) && condition.holds_for(maze, *answer)
        };
        if let Some(name) = names::of_condition(condition, problem)
            && let Some(test) = (0..small.len()).find(fits)
            && cover.take(test)
        {
            chosen.push((test, name));
        }
    }

    // The chosen mazes alone may never come to some line of a solution.
    let tests = chosen.iter().map(|&(test, _)| test).chain((0..small.len()).step_by(50));
    let mutants = Mutant::all(problem, tests.map(|test| &small[test].1));
    let suspects: Vec<FailsTest> = mutants.into_iter().map(|mutant| slip(mutant, pool)).collect();
    let mut unnamed = cover.catch(&suspects);
    for times in 2..=MOST_CATCHES {
        unnamed.extend(cover.catch_each(times));
    }
    chosen.extend(unnamed.into_iter().map(|test| (test, names::of_kind(&small[test].0))));
    chosen
}

fn known<'a>(search: &'a WrongSearch, pool: &'a Pool) -> FailsTest<'a> {
    Box::new(|test| {
        let SuiteMaze { maze, answer, .. } = &pool.small[test].0;
        maze.area() <= MOST_MODELLED_CELLS && search.answer(maze).is_wrong(*answer)
    })
}

fn slip(mutant: Mutant, pool: &Pool) -> FailsTest<'_> {
    Box::new(move |test| mutant.fails(&pool.small[test].1))
}
