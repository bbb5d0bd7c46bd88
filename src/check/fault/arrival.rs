//! The ways by which a program has come to the goal.

use super::run::ProgramRun;
use crate::check::follow::TracedSearch;
use crate::maze::{Maze, Order, State};
use crate::rules::{Denial, Offset};
use crate::search::{Id, route_to};
use crate::story::{Breach, Pass};

/// So many ways are looked at for one that can be drawn.
const MOST_TRIED: usize = 100;

/// One way to the goal, not yet written out.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub pass: usize,
    /// The last searcher on it.
    pub id: Id,
    /// The goal, if that is one move further. Many programs answer before they would queue it.
    pub unqueued: Option<State>,
    pub distance: u32,
    pub is_lawful: bool,
}

/// An arrival, written out.
pub(super) struct Way {
    pub pass: usize,
    pub route: Vec<State>,
}

impl Arrival {
    /// Whether its way keeps to the grid, and to the moves that the problem has.
    pub fn can_be_drawn(self, maze: &Maze, program: &ProgramRun) -> bool {
        let search = &program.trace.searches[self.pass];
        search.way_back(self.id).all(|entry| {
            entry.breach != Some(Breach::NoSuchMove) && entry.place.cell(maze).is_some()
        })
    }

    /// How many waits its way needs, if one is made before each move that the rules forbid at night.
    pub fn hidden_waits(self, maze: &Maze, passes: &[Pass]) -> u32 {
        let (mut state, mut waits) = (maze.first_state(), 0);
        for next in self.route(passes).into_iter().skip(1) {
            let by = Offset::between(state.cell, next.cell);
            let after = |state, by| {
                maze.problem()
                    .moves
                    .by(by)
                    .next()
                    .map_or(Err(Denial::NoMore), |step| maze.next(state, step))
            };
            if matches!(after(state, by), Err(Denial::Lacks { variable, .. }) if Some(variable) == maze.problem().clock())
            {
                state = after(state, Offset::STAY).unwrap_or(state);
                waits += 1;
            }
            state = after(state, by).unwrap_or(State { cell: next.cell, ..state });
        }
        waits
    }

    pub fn route(self, passes: &[Pass]) -> Vec<State> {
        let mut route = route_to(&passes[self.pass].history.found, self.id);
        route.extend(self.unqueued);
        route
    }
}

/// The way that its answer is the length of, or else the shortest that keeps to the rules.
pub(super) fn of_answer(maze: &Maze, program: &ProgramRun, passes: &[Pass]) -> Option<Way> {
    let answer = program.outcome.number(maze);
    let rank = |arrival: &Arrival| {
        (Some(arrival.distance.into()) != answer, !arrival.is_lawful, arrival.distance)
    };
    let mut arrivals = all(maze, program, passes);
    arrivals.sort_by_key(rank);
    let mut likeliest = arrivals.into_iter().take(MOST_TRIED);
    let best = likeliest.find(|arrival| arrival.can_be_drawn(maze, program))?;
    Some(Way { pass: best.pass, route: best.route(passes) })
}

/// Those of the searches that begin on the start.
pub(super) fn all(maze: &Maze, program: &ProgramRun, passes: &[Pass]) -> Vec<Arrival> {
    let answer = program.outcome.number(maze);
    let mut arrivals = Vec::new();
    for (number, (pass, search)) in passes.iter().zip(&program.trace.searches).enumerate() {
        let TracedSearch { entries, taken, .. } = search;
        let Some(lineage) = pass.lineage.as_ref().filter(|_| entries[0].state.cell == maze.start())
        else {
            continue;
        };
        let at = |id: Id, unqueued: Option<State>| Arrival {
            pass: number,
            id,
            unqueued,
            distance: pass.history.found[id as usize].distance + u32::from(unqueued.is_some()),
            is_lawful: lineage.is_lawful[id as usize],
        };
        let earlier = arrivals.len();
        for (id, entry) in (0..).zip(entries) {
            // In Python, the answer can be written to the goal's place from off the grid.
            let is_answer = Some(at(id, None).distance.into()) == answer;
            let cell = entry.place.cell(maze).or(is_answer.then(|| entry.place.wrapped(maze)));
            arrivals.extend(
                cell.filter(|&cell| maze.is_goal(State { cell, ..entry.state }))
                    .map(|_| at(id, None)),
            );
        }
        if arrivals.len() > earlier || answer.is_none_or(|answer| answer == -1) {
            continue;
        }
        for &id in taken {
            let Some(goal) = move_to_goal(maze, entries[id as usize].state) else { continue };
            let arrival = at(id, Some(goal));
            if Some(&id) == taken.last() || Some(arrival.distance.into()) == answer {
                arrivals.push(arrival);
            }
        }
    }
    arrivals
}

fn move_to_goal(maze: &Maze, from: State) -> Option<State> {
    let moves = maze.moves(Order::default());
    let mut targets = moves.into_iter().filter_map(|step| maze.next(from, step).ok());
    targets.find(|&target| maze.is_goal(target))
}
