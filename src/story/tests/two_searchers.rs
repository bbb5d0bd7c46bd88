//! What the picture of the two searchers says, against the oracle.

use std::collections::HashSet;

use super::problems::{recordings, recordings_of};
use super::*;
use crate::search::tests::oracle::Walker;
use crate::search::tests::problems::{mazes_of, walk};
use crate::story::{Board, Picture};

fn place(walker: &Walker) -> Cell {
    Cell::new(walker.row as usize, walker.col as usize)
}

#[test]
fn the_first_is_stuck_where_the_second_would_get_through() {
    let mut finishes = 0;
    let others = Problem::all().filter(|problem| !problem.is_walls()).collect();
    let mut met = HashSet::new();
    for (replay, oracle) in recordings_of(mazes_of(others, 6), 6000) {
        let Some(two) = replay.two_searchers() else {
            assert_eq!(replay.failure, None);
            continue;
        };
        met.insert(replay.maze.problem());
        let [first, second] = two.journeys();
        // Every move that is drawn keeps to the rules, and the second's route is a shortest one.
        let (ours, theirs) = (walk(&oracle, first.states), walk(&oracle, second.states));
        assert!(oracle.is_goal(theirs.last().unwrap()));
        assert_eq!(Some(theirs.len() - 1), oracle.moves_from(&oracle.start()));

        // They meet on one cell, and take one way on from there.
        let (tried, way_on) = (&ours[first.walked - 1..], &theirs[second.walked - 1..]);
        assert!(first.walked <= second.walked && tried[0] != way_on[0]);
        assert!(tried.iter().map(place).eq(way_on[..tried.len()].iter().map(place)));

        // Whichever way the first has turned, it gets no further.
        let mut states = vec![tried[0].clone()];
        for (moves, next) in way_on.iter().enumerate().skip(1) {
            states = states.iter().flat_map(|state| oracle.next(state)).collect();
            states.retain(|state| place(state) == place(next));
            assert_eq!(states.is_empty(), moves >= tried.len());
        }
        let obstacle = first.obstacle().unwrap();
        match way_on.get(tried.len()) {
            Some(denied) => assert!(obstacle.denied.is_some() && obstacle.cell == place(denied)),
            None => {
                finishes += 1;
                assert!(obstacle.denied.is_none() && !states.iter().any(|end| oracle.is_goal(end)));
            }
        }
    }
    assert!(finishes > 0 && met.len() == 8, "{finishes} {met:?}");
}

#[test]
fn a_tie_goes_to_the_move_that_is_tried_first() {
    let mut ties = 0;
    for (replay, oracle) in recordings(4000) {
        let Some((two, fork)) = replay.two_searchers().and_then(|two| Some((two, two.tie()?)))
        else {
            continue;
        };
        let [first, second] = two.journeys().map(|own| walk(&oracle, &own.states[..own.walked]));
        let parting = (0..first.len()).find(|&at| first[at] != second[at]).unwrap();
        assert_eq!((first.len(), place(&first[parting - 1])), (second.len(), fork.from.cell));
        let moves = oracle.next(&first[parting - 1]);
        let turn = |walker: &Walker| moves.iter().position(|next| next == walker);
        // The oracle has the robot's moves in an order of its own.
        if replay.maze.problem().name != "1726" {
            ties += 1;
            assert!(turn(&first[parting]) < turn(&second[parting]));
        }
    }
    assert!(ties > 10, "{ties}");
}

#[test]
fn a_cell_with_several_entries_shows_the_one_that_refuses_and_never_changes_back() {
    let mut refusals = 0;
    for (replay, _) in recordings(4000).filter(|(replay, _)| !replay.rival.is(Strategy::Single)) {
        let Some(two) = replay.two_searchers() else { continue };
        let (cell, mut shown) = (two.fatal.into.cell, Vec::new());
        for step in 0..=replay.last_step(Show::Rival) {
            let scene = replay.scene(Cursor::at(step), Show::Rival);
            let picture = Picture::of_scene(&scene, Board::Rival, Default::default());
            shown.extend(picture.mark(cell).map(|mark| (mark.distance, mark.layer)));
        }
        let blocker = two.blocker.searcher;
        assert!(shown.is_sorted_by_key(|(distance, _)| *distance), "{shown:?}");
        assert_eq!(shown.last(), Some(&(blocker.distance, blocker.state.carried)));
        refusals += 1;
    }
    assert!(refusals > 10, "{refusals}");
}
