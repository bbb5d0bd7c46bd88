//! What holds for every board, whatever it shows.

use std::collections::{HashMap, HashSet};

use ratatui::buffer::Cell as Character;
use ratatui::style::Modifier;

use super::*;
use crate::maze::{Cell, Maze};

use crate::viewer::draw::Theme;
use crate::viewer::screen::Boards;

const THEMES: [Theme; 4] = [
    Theme::new(false, false),
    Theme::new(false, true),
    Theme::new(true, false),
    Theme::new(true, true),
];

impl App {
    fn boards(&self) -> Boards {
        self.viewer().boards(self.appearance(), self.area())
    }

    /// Each character of each board, with the cell that it belongs to.
    fn characters(&self) -> Vec<(Cell, Character)> {
        let (boards, buffer) = (self.boards(), self.buffer());
        let on_board = |position| Some((boards.cell_at(position)?, buffer[position].clone()));
        buffer.area.positions().filter_map(on_board).collect()
    }
}

/// Pillars on every other cell of every other row.
fn pillars(side: usize) -> String {
    Maze::from_fn(side, side, |cell| cell.row() % 4 == 1 && cell.col() % 2 == 1).to_string()
}

#[test]
fn every_library_maze_opens_whole_with_all_its_layers() {
    for entry in Entry::library() {
        for theme in THEMES {
            let mut app = app(&entry.name);
            app.set_theme(theme);
            for keys in ["Home", "f", "End"] {
                let boards = app.keys(keys).boards();
                assert!(boards.viewport.shows_all(&entry.case.maze), "{}", app.text());
                assert_eq!(boards.viewport.zoom.cells_per_patch(), 1, "{}", app.text());
                // The other problems may have more layers than 80 columns hold.
                let is_walls = entry.case.maze.problem().is_walls();
                let least = if is_walls { boards.all_layers } else { 2 };
                assert!(boards.layers.len() >= least, "{}", app.text());
            }
        }
    }
    assert_eq!(app("three-breaks").boards().layers, 0..4);
}

#[test]
fn a_mid_sized_maze_opens_whole_and_square_and_one_key_brings_the_numbers() {
    for side in [20, 33, 60] {
        let mut app = pasted(&pillars(side), Lang::English);
        let viewport = app.keys("9 Enter").boards().viewport;
        assert!(viewport.shows_all(&app.viewer().replay().maze) && !viewport.shows_numbers());
        // A character is twice as tall as it is wide.
        let (down, across) = viewport.cells_in(10, 20);
        assert_eq!(down, across);
        assert_eq!(app.says("zoomed out"), side > 23);
        assert!(app.shows("z numbers").keys("z").boards().viewport.shows_numbers());
        assert_eq!(app.keys("z").boards().viewport, viewport);
    }
}

#[test]
fn a_wall_keeps_its_colour_on_every_board_at_every_step() {
    for entry in Entry::library().into_iter().filter(|entry| entry.name != "garden") {
        let mut app = app(&entry.name);
        for _ in 0..=app.viewer().last_step().min(40) {
            let mut wall_colour: HashMap<Cell, (usize, usize)> = HashMap::new();
            for (cell, character) in app.characters() {
                let (grey, all) = wall_colour.entry(cell).or_default();
                *grey += usize::from(character.bg == WALL);
                *all += 1;
            }
            for (cell, (grey, all)) in wall_colour {
                // A number or a sign may stand on a wall, but it never takes all of it.
                let is_right =
                    if entry.case.maze.is_wall(cell) { 3 * grey >= all } else { grey == 0 };
                assert!(is_right, "{cell:?} on\n{}", app.text());
            }
            app.keys("Right");
        }
    }
}

#[test]
fn only_the_route_on_show_breaks_through() {
    let broken = |app: &App| -> HashSet<Cell> {
        let breaks = app.characters().into_iter().filter(|(_, glyph)| glyph.symbol() == "▼");
        breaks.map(|(cell, _)| cell).collect()
    };
    let mut app = app("classic");
    assert_eq!(broken(app.keys("8 Enter")), HashSet::new());
    assert_eq!(broken(app.keys("f")), HashSet::from([Cell::new(4, 1), Cell::new(4, 4)]));
    assert_eq!(broken(app.keys("End")), HashSet::from([Cell::new(4, 4)]));
}

#[test]
fn each_layer_keeps_its_colour_on_every_board() {
    let characters = app("classic").keys("3 Enter").characters();
    let colours = |row, col| -> HashSet<Color> {
        let here = characters.iter().filter(|(cell, _)| *cell == Cell::new(row, col));
        here.filter(|(_, character)| character.symbol() != " ").map(|(_, mark)| mark.bg).collect()
    };
    // Each of these cells has a mark in one layer, and the same mark in the one array.
    let (unused, used) = (colours(2, 0), colours(0, 2));
    assert_eq!((unused.len(), used.len()), (1, 1));
    // The newest marks of each layer, an older mark of each, and the refused move all differ.
    let older = app("classic").keys("5 Enter").characters();
    let older = [Cell::new(0, 0), Cell::new(0, 2)].map(|wanted| {
        older.iter().find(|(cell, mark)| *cell == wanted && mark.symbol().parse::<u8>().is_ok())
    });
    let failure = app("classic").keys("f").characters();
    let refused = failure.iter().find(|(_, character)| character.symbol() == "X");
    let others = older.into_iter().chain([refused]).map(|found| found.unwrap().1.bg);
    assert_eq!(others.chain(unused).chain(used).collect::<HashSet<_>>().len(), 5);
}

#[test]
fn a_zoomed_out_board_keeps_its_walls_and_shows_the_wave() {
    let mut app = pasted(&pillars(300), Lang::English);
    for keys in ["3 0 0 Enter", "End"] {
        let mut patches: HashMap<Color, usize> = HashMap::new();
        for (_, character) in app.keys(keys).characters() {
            *patches.entry(character.bg).or_default() += 1;
        }
        let all: usize = patches.values().sum();
        // One cell in eight is a wall, and no colour has most of the board.
        assert!((all / 16..all / 4).contains(&patches[&WALL]), "{patches:?}");
        assert!(
            patches.len() >= 5 && patches.values().all(|&count| 2 * count < all),
            "{patches:?}"
        );
    }
}

#[test]
fn the_inspector_draws_the_routes_that_it_lists() {
    let mut app = app("classic");
    app.keys("End").click((11, 12)).shows("route D5 R2 U1").shows("route D4 R1* R1");
    let is_stop = |character: &Character| character.modifier.contains(Modifier::BOLD);
    let numbered: HashSet<(usize, usize)> = app
        .characters()
        .into_iter()
        .filter(|(_, character)| is_stop(character) && character.symbol().parse::<u8>().is_ok())
        .map(|(cell, _)| (cell.row() + 1, cell.col() + 1))
        .collect();
    let down = (1..=6).map(|row| (row, 1));
    assert_eq!(numbered, down.chain([(6, 2), (6, 3), (5, 3), (5, 2)]).collect());
}

#[test]
fn no_color_and_ascii_are_kept_to() {
    for name in ["classic", "open-field", "garden"] {
        let mut app = app(name);
        app.set_theme(Theme::new(true, true));
        let lesson = [
            "Esc h 2", "w Right", "Esc l", "1 Tab", "Tab", "Tab", "Tab", "Tab PgDn", "Tab", "Tab 1",
        ];
        for keys in ["f", "z", "End", "c", "i", "?", "Esc o", "Esc e"].into_iter().chain(lesson) {
            let buffer = app.keys(keys).buffer();
            assert!(app.text().replace("한국어", "").is_ascii(), "{}", app.text());
            assert!(buffer.content.iter().all(|cell| (cell.fg, cell.bg) == Default::default()));
        }
    }
}
