//! A shortest route, also where the layers would not fit in memory.

use crate::maze::{Maze, Order, State};

use crate::search::answer::Answer;
use crate::search::searcher::{Id, Searcher, route_to};
use crate::search::steps::Steps;
use crate::search::strategy::Strategy;

/// Up to this many states, the route is the very one that the viewer shows.
const LAYERED_BUDGET: usize = 3_000_000;

/// Other problems have no thrifty search. This holds the largest input of each that is built in.
const OTHER_BUDGET: usize = 30_000_000;

/// A route as long as `answer`; `None` if even the thrifty search passes the budget.
pub(crate) fn route(maze: &Maze, order: Order, answer: u32) -> Option<Vec<State>> {
    let is_walls = maze.problem().is_walls();
    let budget = if is_walls { LAYERED_BUDGET } else { OTHER_BUDGET };
    let run = Steps::new(maze, order, Strategy::Layered).with_budget(budget).run();
    if run.answer == Answer::Distance(answer) {
        Some(run.route)
    } else {
        is_walls.then(|| thrifty_route(maze, order, answer))?
    }
}

/// Keeps only the searchers that can still arrive in time, and at each cell and distance only the
/// one with the fewest breaks.
pub(super) fn thrifty_route(maze: &Maze, order: Order, answer: u32) -> Option<Vec<State>> {
    let budget = Strategy::Layered.budget().max(2 * maze.area());
    let mut found = vec![Searcher::first(maze, 0, maze.first_state())];
    // The latest searcher on each cell. The start's id, 0, also stands for nobody.
    let mut latest: Vec<Id> = vec![0; maze.area()];
    let moves = maze.moves(order);
    for id in 0..budget {
        let from = *found.get(id).filter(|_| found.len() < budget)?;
        if from.state.cell == maze.goal() {
            return Some(route_to(&found, id as Id));
        }
        for (turn, &step) in moves.iter().enumerate() {
            let Ok(state) = maze.next(from.state, step) else { continue };
            let next = from.child(id as Id, turn, state);
            if next.distance + state.cell.moves_to(maze.goal()) > answer {
                continue;
            }
            let latest = &mut latest[maze.index(state.cell)];
            match Some(&mut found[*latest as usize]).filter(|other| other.state.cell == state.cell)
            {
                Some(other) if other.state.carried <= state.carried => {}
                Some(other) if other.distance == next.distance => *other = next,
                _ => {
                    *latest = found.len() as Id;
                    found.push(next);
                }
            }
        }
    }
    None
}
