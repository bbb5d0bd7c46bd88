//! The narration against the boards that it stands under.

use std::collections::HashSet;

use proptest::prelude::proptest;

use super::*;
use crate::maze::{Cell, Order};
use crate::search::Strategy;
use crate::search::tests::{maze, order, orders, seeded};
use crate::story::tests::tricky;
use crate::story::words::tell;
use crate::story::{Board, Cursor, Narration, Replay, Scene, Show};

fn narration(replay: &Replay, step: usize, lang: Lang) -> Narration {
    let scene = replay.scene(Cursor::at(step), Show::Both);
    tell::narrate(Voice { lang, zero_based: false }, &scene, &scene.event())
}

fn in_full(story: &Narration) -> String {
    format!("{} {}", story.headline, story.sentences.join(" "))
}

/// The cells that a text names, as in "(5,3)".
fn named_cells(text: &str) -> Vec<Cell> {
    let cell = |rest: &str| {
        let (row, col) = rest.split_once(')')?.0.split_once(',')?;
        Some(Cell::new(row.parse::<usize>().ok()? - 1, col.parse::<usize>().ok()? - 1))
    };
    text.split('(').filter_map(cell).collect()
}

/// The cells that a route passes, that a cross guards, or that are lit as taken out.
fn drawn_cells(scene: &Scene) -> HashSet<Cell> {
    let mut cells: HashSet<Cell> = scene.rival.removed().into_iter().collect();
    let layers = scene.chosen_boards().unwrap_or(vec![Board::Layer(0)]);
    for &board in scene.replay.rival_boards().iter().chain(&layers) {
        let overlay = scene.overlay(&scene.event(), board);
        cells.extend(overlay.routes.iter().flat_map(|route| route.states.iter()).map(|s| s.cell));
        cells.extend(overlay.journey.iter().flat_map(|own| own.states).map(|state| state.cell));
        cells.extend(overlay.crosses.iter().map(|cross| cross.into.cell));
    }
    cells
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_cell_that_is_named_is_drawn(maze in tricky(), order in orders()) {
        for strategy in Strategy::FOR_WALLS.into_iter().filter(|&other| other != Strategy::NoVisited) {
            let replay = Replay::of(maze.clone(), order, strategy).unwrap();
            let last = replay.last_step(Show::Both);
            for step in (0..last.min(45)).chain([last]) {
                let drawn = drawn_cells(&replay.scene(Cursor::at(step), Show::Both));
                let [english, korean] = LANGS.map(|lang| in_full(&narration(&replay, step, lang)));
                let named: HashSet<Cell> = named_cells(&english).into_iter().collect();
                assert!(named.is_subset(&drawn), "{strategy}: {english}");
                assert_eq!(named, named_cells(&korean).into_iter().collect(), "{korean}");
            }
        }
    }
}

#[test]
fn no_sentence_comes_twice_in_a_search() {
    for entry in Entry::library() {
        let rival = Strategy::suggested_by(&entry.case);
        let replay = Replay::of(entry.case.maze, Order::default(), rival).unwrap();
        let mut told = HashSet::new();
        for step in 0..=replay.last_step(Show::Both) {
            for sentence in narration(&replay, step, Lang::English).sentences {
                // Each search of `every-wall` that arrives says so.
                let is_arrival = sentence.starts_with("It has reached G");
                assert!(told.insert(sentence.clone()) || is_arrival, "{}: {sentence}", entry.name);
            }
        }
    }
}

#[test]
fn sentences_keep_to_their_own_searchers() {
    let told = |rows, breaks, letters, strategy, distance: usize| {
        let replay = Replay::of(maze(rows).with_k(breaks), order(letters), strategy).unwrap();
        in_full(&narration(&replay, distance - 1, Lang::English))
    };
    // The refused searcher broke (1,3) itself, so only (2,2) is another's.
    let counter = told("00110/01110", 2, "UDLR", Strategy::GlobalFlag, 4);
    assert!(counter.contains("it also counts (2,2), broken on another route"), "{counter}");
    // The route through (1,2), (2,2) and (3,2) breaks all three.
    let walls = told("01110/01111/01010/00010", 3, "RDUL", Strategy::Single, 4);
    assert!(walls.contains("no break used is kept out of (3,2)"), "{walls}");
    assert!(walls.contains("one with 3 breaks used marked it, at 4"), "{walls}");
    let count = told("01/11/01/11/10", 3, "RUDL", Strategy::Pruned, 6);
    assert!(count.contains("in the layers"), "{count}");
    let start = told("00/00", 0, "UDLR", Strategy::Single, 1);
    assert!(start.contains("without breaking a wall") && !start.contains("breaks"), "{start}");
}

#[test]
fn the_first_screen_needs_only_plain_bfs() {
    let mut app = app("classic");
    app.shows("Find the shortest route to G").shows("Is one mark per cell enough?");
    app.shows("l for the lesson");
    assert!(!app.says("K=") && !app.says("UDLR"));
    app.keys("n End Enter").shows("order RLDU");
}

#[test]
fn a_step_is_told_on_one_page_at_80x24() {
    for lang in LANGS {
        for entry in Entry::library() {
            let mut app = app_with(&[&entry.name], lang, Options::default());
            for step in 0..=app.viewer().last_step() {
                let story = narration(app.viewer().replay(), step, lang);
                // The result may go on for another page.
                let needed =
                    if step == app.viewer().last_step() { 1 } else { story.sentences.len() };
                for words in story.sentences.iter().take(needed).chain([&story.headline]) {
                    app.shows(words);
                }
                assert!(!app.text().contains("..."), "something is cut off in\n{}", app.text());
                app.keys("Right");
            }
        }
    }
}
