use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use super::decisions::{Choice, Decision, Decisions, Ruling};
use super::{Walk, WalkView};
use crate::maze::{Entry, Maze, Order};
use crate::rules::{Direction, Offset, Problem};
use crate::search::tests::oracle::{Oracle, Walker};
use crate::search::tests::problems::{mazes_of, oracle_for, walk as walkers};
use crate::search::tests::{mazes, orders, seeded};
use crate::search::{Strategy, route_to};
use crate::story::{Replay, Side};
use crate::text::Lang;
use crate::viewer::tests::{LANGS, app_with, pasted};
use crate::viewer::{Action, Activity, App, Context, Options, Task};

fn decisions_of(maze: &Maze, order: Order, strategy: Strategy) -> (Decisions, Vec<Decision>) {
    let side = if strategy == Strategy::Layered { Side::Layers } else { Side::Rival };
    let replay = Rc::new(Replay::of(maze.clone(), order, strategy).unwrap());
    let decisions = Decisions { replay, side };
    let next = |decision: &Decision| decisions.after(Some(decision.place));
    let all = std::iter::successors(decisions.after(None), next).collect();
    (decisions, all)
}

/// Plays a search with the oracle's rules and marks of its own, and holds each ruling to them.
fn check_rulings(maze: &Maze, order: Order, strategy: Strategy, oracle: &Oracle) {
    let (decisions, all) = decisions_of(maze, order, strategy);
    let found = &decisions.recording().passes[0].history.found;
    let mark = |walker: &Walker| Oracle::mark_of(strategy.name(), walker);
    let mut marks = HashSet::from([mark(&oracle.start())]);
    let mut waiting = VecDeque::from([oracle.start()]);
    let mut dequeued = Vec::new();
    for &decision in &all {
        while dequeued.len() <= decision.place.searcher as usize {
            dequeued.push(waiting.pop_front().unwrap());
        }
        let mut route = route_to(found, decision.place.searcher);
        let from = dequeued.last().unwrap();
        assert_eq!(walkers(oracle, &route).last(), Some(from));

        let cell = (decision.into.cell.row() as i64, decision.into.cell.col() as i64);
        let is_queued = if let Ruling::Forbidden(_) = decision.ruling {
            assert!(oracle.next(from).iter().all(|next| (next.row, next.col) != cell));
            false
        } else {
            route.push(decision.into);
            let next = walkers(oracle, &route).pop().unwrap();
            let is_new = marks.insert(mark(&next));
            waiting.extend(is_new.then_some(next));
            is_new
        };
        let mut right = decisions.choices(decision);
        right.retain(|&choice| decisions.is_right(decision, choice));
        assert_eq!(right.len(), 1);
        assert_eq!(right[0] != Choice::TurnAway, is_queued, "{decision:?} of\n{maze}");
    }
    // No move that is queued has gone unasked, or the goal would be missing.
    let has_arrived = waiting.iter().chain(&dequeued).any(|walker| oracle.is_goal(walker));
    assert_eq!(has_arrived, oracle.answer_of(strategy.name()).is_some(), "{maze}");

    let previous = |decision: &Decision| decisions.before(Some(decision.place));
    let backwards = std::iter::successors(decisions.before(None), previous);
    assert!(backwards.eq(all.iter().rev().copied()));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_ruling_is_the_oracles(maze in mazes_of(Problem::families().collect(), 4), order in orders()) {
        for strategy in Strategy::of(maze.problem()).into_iter().filter(|strategy| strategy.is_a_mark()) {
            check_rulings(&maze, order, strategy, &oracle_for(&maze, order));
        }
    }

    #[test]
    fn the_searcher_that_one_array_turns_away_gets_into_the_layers(maze in mazes(6, 2), order in orders()) {
        let (single, _) = decisions_of(&maze, order, Strategy::Single);
        prop_assert_eq!(single.turning().is_some(), single.replay.failure.is_some());
        if let Some(refused) = single.turning() {
            let let_in = Decisions { side: Side::Layers, ..single }.turning().unwrap();
            prop_assert_eq!((refused.ruling, let_in.ruling), (Ruling::Marked, Ruling::Queued));
            prop_assert_eq!(refused.into, let_in.into);
        }
    }

    #[test]
    fn a_walk_keeps_to_the_oracles_rules(maze in mazes_of(Problem::families().collect(), 4), keys in proptest::collection::vec(0..8_u8, 40)) {
        let oracle = oracle_for(&maze, Order::default());
        let replay = Rc::new(Replay::of(maze, Order::default(), Strategy::Single).unwrap());
        let mut walk = Walk::new(replay, WalkView::Carried);
        for key in keys {
            let action = Direction::ALL.get(usize::from(key)).map_or(Action::Digit(key.wrapping_sub(3)), |&way| Action::Move(way));
            walk.act(action);
            let here = walkers(&oracle, &walk.route).pop().unwrap();
            prop_assert_eq!(walk.has_arrived(), oracle.is_goal(&here));
            if let Some((cell, _)) = walk.denied {
                let is_there = |next: &Walker| (next.row, next.col) == (cell.row() as i64, cell.col() as i64);
                prop_assert!(!oracle.next(&here).iter().any(is_there));
            }
        }
    }
}

fn by_hand(name: &str, lang: Lang) -> App {
    app_with(&[name], lang, Options { is_by_hand: true, ..Options::default() })
}

#[test]
fn a_wrong_choice_is_answered_on_the_board_and_counts_once() {
    let mut app = by_hand("walkthrough", Lang::English);
    app.keys("2")
        .shows("Not so. The move is allowed, and (2,1) has no mark.")
        .shows("down to (2,1)");
    assert!(app.place_of("no mark").1 < app.place_of("queue empty").1);
    app.keys("2 1").shows("Right.").shows("right to wall (1,2)");
    app.keys("F5 Esc Right Enter PgDn").shows("Queued. (3,1) had no mark.");
    app.keys("PgUp PgUp 2 1 End").shows("prints -1, but the answer is 12").shows("1 of 2 right");
}

#[test]
fn one_array_must_turn_the_winner_away_and_the_layers_must_not() {
    let mut app = by_hand("walkthrough", Lang::English);
    app.keys("f").shows("Dequeued: (3,3), break unused. Next move: up to (2,3).");
    app.keys("1").shows("one array does not ask who left it");
    app.keys("2").shows("would have won").shows("break the wall at (1,5)");
    app.keys("End PgDn f").shows("by hand: layers").shows("up to (2,3)");
    app.keys("3").shows("(2,3) has no mark in \"Break unused\"");
    app.keys("2").shows("decides the layer: break unused").shows("goes here");
    app.keys("1").shows("Now it goes through");
    app.keys("End").shows("prints 12, which is right").shows("0 of 1 right");
}

#[test]
fn a_click_makes_a_choice() {
    let mut app = by_hand("walkthrough", Lang::English);
    let at = app.place_of("turn it away");
    app.click(at).shows("Not so.");
    let at = app.place_of("no mark");
    app.click(at).shows("Right.");
}

#[test]
fn a_clicker_gets_through_every_library_maze_with_all_its_words_on_screen() {
    let is_small = |entry: &Entry| entry.case.maze.area() <= 24;
    for (entry, lang) in
        Entry::library().into_iter().filter(is_small).zip(LANGS.into_iter().cycle())
    {
        let mut app = by_hand(&entry.name, lang);
        let (choice, ending) = match lang {
            Lang::English => ("turn it away", "The search prints"),
            Lang::Korean => ("넣지 않는다", "출력은"),
        };
        let mut endings = 0;
        while endings < 2 {
            if app.modes().active().context() == Context::ByHand(Task::Decide) {
                app.shows(choice);
            }
            endings += usize::from(app.says(ending));
            app.keys("PgDn");
        }
    }
}

#[test]
fn the_viewer_leads_there_and_back_and_another_kind_of_search_is_not_played() {
    let mut app = app_with(&["classic"], Lang::English, Options::default());
    let before = app.keys("Right").text();
    app.keys("h").shows("by hand: one array").keys("Tab").shows("by hand: layers");
    assert_eq!(app.keys("Tab").shows("on foot").keys("Esc").text(), before);

    app_with(&["deep-dive"], Lang::English, Options::default())
        .keys("h")
        .shows("These are the layers");
    let mut app = by_hand("deep-dive", Lang::English);
    app.shows("by hand: one array").keys("s End Enter").shows("Depth-first search");
}

#[test]
fn a_walk_is_compared_with_the_shortest_route() {
    let mut app = app_with(&["walkthrough"], Lang::English, Options::default());
    app.keys("w Right").shows("Break used").keys("Down").shows("Not that way: no break left");
    app.keys("Bksp")
        .shows("Break unused")
        .keys("Down Up Down Down Right Right Up Up Right Right Right Down Down");
    app.shows("You are there: 14 cells. The shortest route has 12 cells.");
    app.keys("PgDn").shows("A shortest route: 12 cells.");
    app.keys("Enter Down Down Right Right Up Up Right Right Right Down Down")
        .shows("No route is shorter");

    pasted("1 4\n0110", Lang::English).keys("w PgDn").shows("This maze has no route");
    let mut late = pasted("1 4 2\n0 2 0 0\nproblem: 17836", Lang::English);
    late.keys("w Right Right Right").shows("No move is left");
}

#[test]
fn every_shortest_route_of_the_library_can_be_walked_with_keys() {
    for entry in Entry::library() {
        let replay =
            Rc::new(Replay::of(entry.case.maze, Order::default(), Strategy::Single).unwrap());
        let mut walk = Walk::new(Rc::clone(&replay), WalkView::Carried);
        for &[from, into] in replay.route.array_windows() {
            let action = match walk.offers().iter().position(|&offer| offer == into) {
                Some(index) => Action::Digit(index as u8 + 1),
                None => Action::Move(Offset::between(from.cell, into.cell).direction().unwrap()),
            };
            walk.act(action);
        }
        assert_eq!(walk.has_arrived().then(|| walk.distance()), replay.truth, "{}", entry.name);
    }
}

#[test]
fn an_arrow_turns_the_robot_and_does_not_wait_for_the_day() {
    let mut robot = app_with(&["long-strides"], Lang::English, Options::default());
    robot.keys("w 2 Right Down").shows("Facing south").keys("Down Up").shows("faces another way");
    let mut night = app_with(&["wait-for-dawn"], Lang::English, Options::default());
    night.keys("w Right Right").shows("Not that way").shows("1) wait");
}

#[test]
fn the_pictures() {
    let screens = [
        ("walkthrough", "1 1 1 1 1"),
        ("walkthrough", "f 2"),
        ("walkthrough", "Tab 1 1"),
        ("walkthrough", "Tab f 1"),
        ("two-keys", "f"),
        ("last-jump", "w Down 1"),
    ];
    for lang in LANGS {
        let pictures = screens.map(|(name, keys)| by_hand(name, lang).keys(keys).picture());
        insta::assert_snapshot!(format!("by_hand_{lang:?}"), pictures.join("\n"));
    }
}
