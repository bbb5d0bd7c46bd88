//! Which problem a text is for, if nobody says. It is read for each, and the readings are compared.

use super::named::{Mentions, Weight};
use crate::maze::read::{Reading, read};
use crate::maze::{Case, Caveat, ReadCause, ReadError, as_printed};
use crate::rules::Problem;
use crate::search::solver;

/// A longer text that cannot be read is not tried for each problem. The largest input of their
/// judges is shorter.
const MOST_BYTES_TRIED: usize = 256 << 10;

/// The mazes of the problem that the text proves, or else its wall mazes. It is an error if these
/// may be something else.
pub(super) fn cases(text: &str) -> Result<Vec<Case>, ReadError> {
    let mut walls = match read(text, Problem::walls()) {
        Ok(walls) => walls,
        Err(error) => return instead_of(text, error).map(with_note),
    };
    let mentions = Mentions::of(text);
    let has_signs = !walls.is_sure || walls.is_spaced || walls.leftover.is_some();
    let is_about_walls = mentions.weight(walls.problem) >= Weight::Subject;
    let mut likely = Vec::new();
    let names = Problem::built_in_names().filter(|name| has_signs || mentions.has(name));
    for problem in names.filter_map(Problem::built_in).filter(|problem| !problem.is_walls()) {
        // Rows of digits with a wall maze's header can be read for several problems.
        let has_its_form =
            if problem.has_digits() { has_own_lines(problem) } else { !walls.is_sure };
        let weight = mentions.weight(problem);
        let is_named = weight >= Weight::Subject;
        let rival = match (has_its_form || weight > Weight::None).then(|| read(text, problem)) {
            Some(Ok(rival)) if is_meant(&rival) && (is_named || is_typical(&rival)) => rival,
            Some(Err(error))
                if is_named && !has_its_form && matches!(error.cause, ReadCause::PastLimit(_)) =>
            {
                likely.push(problem);
                continue;
            }
            _ => continue,
        };
        let (own, as_walls) = (answers(&rival), answers(&walls));
        match (are_stated(&rival, &own), are_stated(&walls, &as_walls)) {
            (Some(true), Some(false)) if weight != Weight::Aside || !is_about_walls => {
                return Ok(with_note(rival));
            }
            (Some(false), Some(true)) => {}
            _ if weight == Weight::Title => return Ok(with_note(rival)),
            _ if has_its_form && weight == Weight::Subject => return Ok(with_note(rival)),
            _ if has_its_form => likely.push(problem),
            _ if own == as_walls => {}
            _ if weight == Weight::Subject => likely.push(problem),
            _ => walls.cases[0].caveats.push(Caveat::NotFor(problem)),
        }
    }
    if !likely.is_empty() {
        return Err(ReadError {
            likely,
            ..ReadCause::InDoubt { may_be_walls: true }.of(walls.problem)
        });
    }
    match walls.leftover {
        Some(place) => Err(with_likely(text, ReadCause::UnknownForm.of(walls.problem).at(place))),
        None => Ok(walls.cases),
    }
}

/// The error of a text that was read for one problem, with any other that it may be for.
pub(super) fn with_likely(text: &str, error: ReadError) -> ReadError {
    match instead_of(text, error.clone()) {
        Ok(proved) => ReadCause::OtherProblem(proved.problem).of(error.problem),
        Err(ReadError { likely, .. }) => ReadError { likely, ..error },
    }
}

/// The reading of the one other problem that a text proves, where it has failed for the first.
fn instead_of(text: &str, mut error: ReadError) -> Result<Reading, ReadError> {
    if text.len() > MOST_BYTES_TRIED || error.problem.path.is_some() {
        return Err(error);
    }
    let (mut rivals, cause) = (Vec::new(), error.cause);
    let others = Problem::families().filter(|&other| other != error.problem.family());
    for problem in others.filter(|other| may_be_for(text, other, cause)) {
        match read(text, problem) {
            Ok(rival) if is_meant(&rival) => rivals.push(rival),
            Err(own) if gets_further(&own, &error) => error.likely.push(problem),
            _ => {}
        }
    }
    if rivals.is_empty() {
        return Err(error);
    }
    let mentions = Mentions::of(text);
    let is_named = |rival: &Reading| mentions.weight(rival.problem) >= Weight::Subject;
    let is_proved = |rival: &Reading| {
        let has_its_answers = || are_stated(rival, &answers(rival)) == Some(true);
        is_named(rival)
            || has_own_letters(rival)
            || has_own_lines(rival.problem) && has_its_answers()
    };
    let fit = |rival: &Reading| (is_named(rival), rival.is_sure, is_typical(rival));
    let best = rivals.iter().map(fit).max();
    rivals.retain(|rival| Some(fit(rival)) == best);
    if let [only] = &rivals[..]
        && is_proved(only)
    {
        return Ok(rivals.remove(0));
    }
    error.likely = rivals.iter().map(|rival| rival.problem).collect();
    // A 2 in rows with no spaces is rather a slip of the finger, and the error points at it.
    if rivals.iter().any(is_typical) {
        (error.cause, error.place) = (ReadCause::InDoubt { may_be_walls: false }, None);
    }
    Err(error)
}

/// Whether a text that has failed is worth reading for a problem, so that junk is read only once.
/// It must have the problem's ends, or else rows under a header.
fn may_be_for(text: &str, problem: &Problem, cause: ReadCause) -> bool {
    let ends = [problem.start.site, problem.goal.site].map(|site| site.tiles().first());
    let has_rows = !matches!(
        cause,
        ReadCause::NoMaze | ReadCause::SideTooBig | ReadCause::RowCount { found: 0, .. }
    );
    (has_rows || ends[0].is_some())
        && ends.into_iter().flatten().all(|tile| text.contains(problem.spell(tile)))
}

fn with_note(Reading { mut cases, problem, .. }: Reading) -> Vec<Case> {
    cases[0].caveats.insert(0, Caveat::ReadAs(problem));
    cases
}

/// Whether its input has more lines of numbers than a wall maze has.
fn has_own_lines(problem: &Problem) -> bool {
    problem.input.above.len() + problem.input.below.len() > 1
}

/// Whether a reading is more than an accident. Digits need the judge's own header.
fn is_meant(Reading { problem, is_as_judged, is_sure, leftover, .. }: &Reading) -> bool {
    leftover.is_none() && (*is_as_judged || !problem.has_digits() || problem.is_walls() && *is_sure)
}

/// Whether it has the spaces that its judge writes, and each tile that is promised once.
fn is_typical(Reading { problem, cases, is_spaced, .. }: &Reading) -> bool {
    let has_one = |kind: &usize| cases[0].maze.cells_with(problem.kinds[*kind].tiles).count() == 1;
    (*is_spaced || !problem.input.is_spaced) && problem.input.once.iter().all(has_one)
}

/// Whether some maze has a key, a door or the like that is no digit. Starts and walls are spelt
/// alike in too many problems that are not built in.
fn has_own_letters(Reading { problem, cases, .. }: &Reading) -> bool {
    let mut tiles = cases.iter().flat_map(|case| case.maze.tiles());
    !problem.has_digits() && tiles.any(|&tile| problem.look(tile).letter().is_some())
}

/// Whether a problem fails too, but only after it has read what the other could not.
fn gets_further(own: &ReadError, other: &ReadError) -> bool {
    let line = |error: &ReadError| error.place.as_ref().map(|place| place.line);
    match (own.cause, other.cause) {
        (ReadCause::NoMaze | ReadCause::BadHeader | ReadCause::BadFooter, _) => false,
        (ReadCause::Misfit { are_swapped: true, .. }, ReadCause::UnknownForm) => {
            own.problem.input.above.len() > 1
        }
        (ReadCause::WallOn(_) | ReadCause::PastLimit(_), ReadCause::UnknownForm) => {
            has_own_lines(own.problem)
        }
        (cause, ReadCause::BadCell(c)) if other.problem.tile(c).is_none() => {
            let has_all_cells = !matches!(cause, ReadCause::BadCell(_));
            own.problem.tile(c).is_some() && (has_all_cells || line(own) > line(other))
        }
        _ => false,
    }
}

fn answers(reading: &Reading) -> Vec<i64> {
    reading.cases.iter().map(|case| as_printed(solver::answer(&case.maze))).collect()
}

/// Whether the text states these answers. `None` if it states none.
fn are_stated(reading: &Reading, answers: &[i64]) -> Option<bool> {
    let pairs = reading.cases.iter().zip(answers);
    let agreements = pairs.filter_map(|(case, &answer)| Some(case.stated?.answer == answer));
    agreements.reduce(|all, one| all && one)
}
