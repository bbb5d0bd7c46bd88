//! The slips that students are known to make in a search, as far as a problem has room for them.

use super::mistake::Mistake;
use crate::check::judge::edit::Edit;
use crate::check::judge::student::Layer::{Fixed, New, Old};
use crate::check::judge::student::{
    AnswerFrom, Array, Carrying, Layers, Overflow, Student, Taking, Update, Waiting, Wrapping,
};
use crate::rules::{Problem, Site, Tile};
use crate::search::{Strategy, VisitedKey};

/// Programs, each with its mistake. Those of one mistake stand together.
type Slips = Vec<(Mistake, Student)>;

const RIGHT: Student = Student::RIGHT;

/// Those that have the marks of a wrong strategy.
pub(super) fn marking_as(strategy: Strategy, problem: &'static Problem) -> Slips {
    let student = Student { array: Array::keyed(strategy.visited_key(problem)), ..RIGHT };
    // A mark that forgets only the time is right if waits skip the check.
    let students =
        if strategy == Strategy::Single { each_waiting(student, problem) } else { vec![student] };
    students.into_iter().map(|student| (Mistake::Strategy(strategy), student)).collect()
}

fn waits_for_a_clock(problem: &Problem) -> bool {
    problem.clock().is_some() && problem.may_stay()
}

fn each_waiting(student: Student, problem: &Problem) -> Vec<Student> {
    if !waits_for_a_clock(problem) {
        return vec![student];
    }
    use Waiting::*;
    let ways = [Checked, AtUnmarkedWalls, OnceAtUnmarkedWalls, AtWalls, OnceAtWalls, AtNight];
    ways.map(|waiting| Student { waiting, ..student }).to_vec()
}

/// The problem's own marks that a program with a clock may rightly have, and then the whole state.
fn keys_with_a_clock(problem: &'static Problem) -> Vec<VisitedKey> {
    let marks = problem.marks.iter().filter(|_| waits_for_a_clock(problem));
    marks.map(VisitedKey::Part).chain([VisitedKey::Everything]).collect()
}

/// Those that make one step of a wait and the move after it.
pub(super) fn double_steps(problem: &'static Problem) -> Slips {
    let mut all = Vec::new();
    for key in keys_with_a_clock(problem).into_iter().filter(|_| waits_for_a_clock(problem)) {
        for reading in [AnswerFrom::FirstArrival, AnswerFrom::Nearest] {
            let student =
                Student { waiting: Waiting::InOneStep, array: Array::keyed(key), reading, ..RIGHT };
            all.push((Mistake::DoubleStep, student));
        }
    }
    all
}

/// Those that share one variable between all searchers.
pub(super) fn sharing(problem: &'static Problem) -> Slips {
    use Update::*;
    let mut all = Vec::new();
    for variable in 0..problem.variables.len() {
        let mut updates = vec![AtPush, AtPop, AfterPushes];
        if problem.rules.iter().any(|rule| rule.changes(variable) && rule.onto.has(Tile::OPEN)) {
            updates.extend([BeforeEachPop, AfterEachPop]);
        }
        if problem.clock() == Some(variable) {
            updates.extend([AtEachStep, AtEachStepInside]);
        }
        for update in updates {
            all.extend(carrying_so(
                Carrying::Shared(variable, update),
                Mistake::Shared(variable),
                problem,
            ));
        }
    }
    all
}

/// Those in which what one move does to a variable holds for the moves that are tried after it.
pub(super) fn spreading(problem: &'static Problem) -> Slips {
    let mut all = Vec::new();
    for variable in 0..problem.variables.len() {
        for carrying in [Carrying::Spread(variable), Carrying::SpreadByAny(variable)] {
            all.extend(carrying_so(carrying, Mistake::Spreads(variable), problem));
        }
    }
    all
}

/// One way to carry a variable, with each mark and each way to wait that is right apart from it.
fn carrying_so(carrying: Carrying, mistake: Mistake, problem: &'static Problem) -> Slips {
    let mut arrays: Vec<Array> = keys_with_a_clock(problem).into_iter().map(Array::keyed).collect();
    // A program that carries nothing in its queue has nothing to give its array another index.
    if problem.variables.len() == 1 || matches!(carrying, Carrying::Shared(0, _)) {
        arrays.push(Array::keyed(VisitedKey::CellOnly));
    } else if matches!(carrying, Carrying::Shared(..)) && problem.variables[0].is_count() {
        arrays.push(Array { keeps_the_least: true, ..arrays[0] });
    }
    let mut all = Vec::new();
    for array in arrays {
        let has_the_clock = matches!(array.key, VisitedKey::Everything);
        let is_usual = |it: &Student| {
            !waits_for_a_clock(problem) || has_the_clock == (it.waiting == Waiting::Checked)
        };
        all.extend(
            each_waiting(Student { carrying, array, ..RIGHT }, problem)
                .into_iter()
                .filter(is_usual)
                .map(|it| (mistake, it)),
        );
    }
    all
}

/// Those that put a letter into a set with another operator than `|`.
pub(super) fn taking(problem: &Problem) -> Slips {
    let mut all = Vec::new();
    for set in (0..problem.variables.len()).filter(|&place| problem.variables[place].is_set()) {
        let ways = [
            (Mistake::AddsTwice(set), Taking::Adds(Overflow::GoesOn)),
            (Mistake::AddsTwice(set), Taking::Adds(Overflow::IsLost)),
            (Mistake::AddsTwice(set), Taking::Adds(Overflow::Crashes)),
            (Mistake::Toggles(set), Taking::Toggles),
            (Mistake::KeepsTheLast(set), Taking::Replaces),
        ];
        all.extend(
            ways.map(|(mistake, way)| (mistake, Student { taking: Some((set, way)), ..RIGHT })),
        );
    }
    all
}

/// Those that make sense only where the number of a layer is that of one count or one flag.
pub(super) fn of_one_number(problem: &'static Problem) -> Slips {
    use AnswerFrom::*;
    let [variable] = &problem.variables[..] else { return Vec::new() };
    if variable.is_set() || variable.is_one_of() {
        return Vec::new();
    }
    let mut all = Vec::new();
    if problem.goal.conditions.is_empty() {
        let readings = [
            ArrivalInLastLayer,
            ArrivalInLayerOne,
            LowestLayer,
            Farthest,
            LeastOrZero,
            LeastOrNoRoute,
        ];
        all.extend(readings.map(|reading| (Mistake::OneLayerAtGoal, Student { reading, ..RIGHT })));
    }
    let resets = Student { rules: Some(Edit::Resets(0).of(problem)), ..RIGHT };
    for array in [Array::RIGHT, Array::keyed(VisitedKey::CellOnly)] {
        all.push((Mistake::Edit(Edit::Resets(0)), Student { array, ..resets }));
    }
    // The mark may be made in the right layer, though the searcher is queued in another.
    let on_walk = Layers { checked: Old, marked: Old };
    all.push((Mistake::Edit(Edit::Resets(0)), Student { on_walk, ..resets }));
    if problem.rules.iter().all(|rule| rule.changes(0)) {
        all.retain(|&(mistake, _)| mistake != Mistake::Edit(Edit::Resets(0)));
    }
    // A problem whose own marks are compared is served by those.
    if variable.is_count()
        && Strategy::wrong_for(problem).iter().all(|it| !matches!(it, Strategy::Subtle(_)))
    {
        all.push((
            Mistake::TwoLayers,
            Student { array: Array { last_layer: 1, ..Array::RIGHT }, ..RIGHT },
        ));
    }
    all
}

/// Those whose array has one list for all its rows, or for all its columns.
pub(super) fn shared_rows(problem: &Problem) -> Slips {
    let mut all = Vec::new();
    let mut readings = vec![AnswerFrom::FirstArrival];
    readings.extend((problem.goal.site != Site::Anywhere).then_some(AnswerFrom::Nearest));
    for array in [
        Array { has_rows: false, ..Array::RIGHT },
        Array { has_rows: false, last_layer: 0, ..Array::RIGHT },
        Array { has_cols: false, ..Array::RIGHT },
    ] {
        all.extend(
            readings
                .iter()
                .map(|&reading| (Mistake::SharedRows, Student { array, reading, ..RIGHT })),
        );
    }
    all
}

/// Those that check or mark another layer than that of the new searcher.
pub(super) fn wrong_layers(problem: &Problem) -> Slips {
    // Where a move stays in place, a wrong layer refuses some of those, and cannot be told from
    // other ways to lose them.
    if problem.may_stay() || problem.variables.is_empty() {
        return Vec::new();
    }
    let layers = |(checked, marked)| Layers { checked, marked };
    let on_any_move = [
        (New, Old),
        (Old, Old),
        (Old, New),
        (New, Fixed(0)),
        (Fixed(0), New),
        (New, Fixed(1)),
        (Fixed(1), New),
    ]
    .map(|wrong| Student { on_walk: layers(wrong), on_change: layers(wrong), ..RIGHT });
    // On a walk the old layer is the new one, so only a fixed one can be wrong there.
    let on_walks = [(New, Fixed(0)), (Fixed(0), New), (Fixed(0), Fixed(0))]
        .map(|wrong| Student { on_walk: layers(wrong), ..RIGHT });
    let students = on_any_move.into_iter().chain(on_walks);
    let both_ways =
        students.flat_map(|student| [student, Student { reads_distances: true, ..student }]);
    both_ways.map(|student| (Mistake::WrongLayer, student)).collect()
}

/// Those that step off one edge and come in at the other.
pub(super) fn wrapping(problem: &Problem) -> Slips {
    let ways = Wrapping::all().into_iter().filter(|_| problem.moves.longest_reach() == 1);
    ways.map(|way| (Mistake::WrapsAround, Student { wrapping: Some(way), ..RIGHT })).collect()
}
