//! The slips that students are known to make in a search, as far as a problem has room for them.

use super::mistake::Mistake;
use crate::check::judge::edit::Edit;
use crate::check::judge::student::Layer::{Fixed, New, Old};
use crate::check::judge::student::{
    AnswerFrom, Array, Carrying, Layers, Student, Update, Waiting, Wrapping,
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
    let ways = [Waiting::Checked, Waiting::AtUnmarkedWalls, Waiting::AtWalls, Waiting::AtNight];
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
    let mut all = Vec::new();
    for variable in 0..problem.variables.len() {
        let mut updates = Vec::new();
        if problem.clock() != Some(variable) {
            updates.extend([Update::AtPush, Update::AtPop, Update::AfterPushes]);
        }
        if problem.rules.iter().any(|rule| rule.changes(variable) && rule.onto.has(Tile::OPEN)) {
            updates.push(Update::AfterEachPop);
        }
        for update in updates {
            for key in keys_with_a_clock(problem).into_iter().chain([VisitedKey::CellOnly]) {
                let carrying = Carrying::Shared(variable, update);
                let students =
                    each_waiting(Student { carrying, array: Array::keyed(key), ..RIGHT }, problem);
                all.extend(
                    students.into_iter().map(|student| (Mistake::Shared(variable), student)),
                );
            }
        }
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
    for (mistake, student) in [
        (Mistake::Edit(Edit::Resets(0)), resets),
        (Mistake::FlagSpreads, Student { carrying: Carrying::Spread, ..RIGHT }),
        (Mistake::FlagSpreads, Student { carrying: Carrying::SpreadByAny, ..RIGHT }),
    ] {
        all.push((mistake, student));
        all.push((mistake, Student { array: Array::keyed(VisitedKey::CellOnly), ..student }));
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
