//! The viewer and the editor on knight jumps, keys and doors, and day and night.

use super::*;
use crate::rules::Tile;
use crate::rules::tests::random_mazes;
use crate::source;

use crate::search::Strategy;
use crate::viewer::draw::Theme;

#[test]
fn their_failures_and_results() {
    for lang in LANGS {
        let mut pictures = String::new();
        for (name, keys) in [
            ("early-jump", "f"),
            ("steeplechase", "Right Right Down Down"),
            ("wrong-key", "f"),
            ("key-sample", "End"),
            ("wait-for-dawn", "f"),
            ("two-nights", "End"),
        ] {
            let mut app = app_with(&[name], lang, Options::default());
            app.set_theme(Theme::new(true, false));
            pictures += &format!("{}\n\n", app.keys(keys).text());
        }
        insta::assert_snapshot!(format!("problems_{lang:?}"), pictures);
    }
}

#[test]
fn every_pass_of_a_route_that_crosses_itself_has_its_number() {
    let options = Options { rival: Some(Strategy::Subtle("key-count")), ..Options::default() };
    let mut app = app_with(&["key-sample"], Lang::English, options);
    let text = app.keys("End").text();
    let boards: String = text.lines().skip(4).take_while(|line| !line.contains("answer")).collect();
    let numbers: Vec<&str> = boards.split(|c: char| !c.is_ascii_digit()).collect();
    assert!((0..=19).all(|distance| numbers.contains(&&*distance.to_string())), "{text}");
}

#[test]
fn the_picker_leads_to_every_problem_and_a_strategy_stays_with_its_own() {
    let mut app = app("classic");
    app.keys("s Down Enter o Home Down Enter Down Down Enter").shows("way-back");
    app.keys("Enter").shows("No key").shows("One array");
    app.keys("s").shows("key-count");
    assert!(!app.says("pruned"));
    app.keys("Esc k").shows("no K");
    app.keys("2 Enter").shows("distance 2");
}

#[test]
fn a_paste_is_read_as_the_problem_that_it_can_only_be_for_or_else_as_the_one_on_screen() {
    let problem = |app: &App| app.viewer().replay().maze.problem().name.as_str();
    let mut app = pasted("1\n3 2\n0 1 0\n0 1 0", Lang::English);
    assert_eq!(problem(app.shows("Read as problem 1600")), "1600");
    assert_eq!(problem(app.send(Event::Paste("1 4 1\n0010".to_owned()))), "14442");

    let mut app = super::app("wait-for-dawn");
    app.send(Event::Paste("1 4 1\n0100".to_owned())).shows("Read as problem 16933");
    assert_eq!(problem(app.send(Event::Paste("1 4\n0100".to_owned()))), "14442");
}

#[test]
fn the_editor_places_keys_keeps_the_ends_and_saves_the_problem() {
    let rows = |app: &App| source::inline(app.editor().maze()).unwrap();
    let mut app = app("way-back");
    app.keys("e r 2 x 4 Enter b");
    assert_eq!(rows(&app), "0.../...1");
    app.keys("Left Left Space").shows("keeps its start");
    app.keys("p . . 0 Enter");
    assert_eq!(rows(&app), "..0./...1");
    app.keys("Down p a 0 A Enter");
    assert_eq!(rows(&app), "..../a0A1");
    app.keys("Up p # # # # Enter").shows("A counterexample!");
    app.keys("p g Enter").shows("a-f key");
    app.keys("Esc r 5 1 x 4 Enter").shows("at most 50 rows");
    app.keys("Esc m");
    assert_eq!(rows(&app), "a0A1");
    assert_eq!(app.editor().case_to_save().to_string(), "1 4\na0A1\nproblem: 1194\nans: 4\n");
}

#[test]
fn the_mazes_of_any_problem_can_be_viewed_and_edited() {
    for (maze, lang) in random_mazes(120).zip(LANGS.into_iter().cycle()) {
        let (problem, appearance) = (
            maze.problem(),
            Appearance { voice: Voice { lang, zero_based: false }, ..Appearance::default() },
        );
        let entries = vec![Entry::new("any", maze.into())];
        let mut app = App::new(appearance, Lesson::at_cover, entries, Options::default());
        app.send(Event::Resize(80, 24));
        for key in
            "Right Down Down c c c f i Right Esc End s Down Enter f e r 4 x 9 Enter b".split(' ')
        {
            app.keys(key).text();
        }
        // Every tile but the start and the exit is typed into the second row.
        let tiles: Vec<Tile> = problem
            .tiles()
            .filter(|&tile| !problem.kind_of(tile).name.starts_with(['s', 'e']))
            .collect();
        let typed: String = tiles.iter().map(|&tile| problem.spell(tile)).collect();
        app.keys("Up Up Up Down Left Left Left Left Left Left Left Left p")
            .send(Event::Paste(typed))
            .keys("Enter")
            .text();
        assert_eq!(
            app.editor().maze().lines().nth(1).unwrap()[..tiles.len()],
            tiles,
            "{}",
            app.text()
        );
    }
}
