//! The picture of the two searchers, and the boards that stand in place of many layers.

use std::collections::{HashMap, HashSet};

use super::*;
use crate::rules::tests::random_mazes;
use crate::search::Strategy;
use crate::story::Board;
use crate::viewer::draw::Theme;

/// A maze of each built-in problem on which its rival fails.
const FAILING: [&str; 9] = [
    "classic",
    "last-jump",
    "two-keys",
    "head-start",
    "too-late",
    "long-strides",
    "which-first",
    "past-the-exit",
    "switch-back",
];

impl App {
    /// The left half of the screen or the right, from the captions to the last row of the boards.
    fn half(&self, is_right: bool) -> String {
        let text = self.text();
        let boards = text.lines().skip_while(|line| !line.contains("FIRST"));
        let half = |line: &str| -> String {
            line.chars().skip(if is_right { 40 } else { 0 }).take(40).collect()
        };
        boards.take_while(|line| !line.contains("Cannot")).map(half).collect::<Vec<_>>().join("\n")
    }

    fn layer_boards(&self) -> Vec<Board> {
        self.viewer().boards(self.appearance(), self.area()).of_layers()
    }
}

#[test]
fn as_they_look() {
    for lang in LANGS {
        let mut pictures = String::new();
        for name in FAILING.into_iter().chain(["garden"]) {
            pictures += &app_with(&[name], lang, Options::default()).keys("f f").picture();
        }
        let mut plain = app_with(&["last-jump"], lang, Options::default());
        plain.set_theme(Theme::new(true, true));
        pictures += &plain.keys("f f").text();
        insta::assert_snapshot!(format!("two_searchers_{lang:?}"), pictures);
    }
}

#[test]
fn the_key_for_the_failure_turns_to_them_and_back() {
    let mut app = app("classic");
    let failure = app.keys("f").shows("f why it fails").text();
    for back in ["f", "Esc", "Left"] {
        assert_eq!(app.keys("f").shows("Two searchers reach (5,3)").keys(back).text(), failure);
    }
    app.keys("f Right").shows("distance 10");
    // No mark is to blame for a shared counter.
    let mut app = super::app("one-hammer");
    let failure = app.keys("f").text();
    assert!(!failure.contains("why it fails") && app.keys("f").text() == failure);
}

#[test]
fn each_board_has_every_number_of_its_route_and_the_labels_that_tell_the_reason() {
    for name in FAILING {
        let mut app = app(name);
        app.keys("f f");
        let (replay, first, second) = (app.viewer().replay(), app.half(false), app.half(true));
        for (journey, board) in
            replay.two_searchers().unwrap().journeys().iter().zip([&first, &second])
        {
            // Neither the captions nor the numbers of the columns and the rows count.
            let cells: Vec<&str> =
                board.lines().skip(2).map(|line| line.get(3..).unwrap_or("")).collect();
            let cells = cells.join(" ");
            let numbers: Vec<&str> = cells.split(|c: char| !c.is_ascii_digit()).collect();
            for moves in 0..journey.walked {
                let number = replay.maze.distance_after(moves).to_string();
                assert!(numbers.contains(&number.as_str()), "{number} in\n{}", app.text());
            }
            let has_goal = replay.maze.is_goal_cell(replay.maze.goal());
            assert!(cells.contains('S') && cells.contains('G') == has_goal, "{}", app.text());
        }
        assert!(first.contains("stuck:") && first.contains("marks"), "{}", app.text());
        assert!(second.contains("turned") && second.contains("never walked"), "{}", app.text());
    }
}

#[test]
fn enter_walks_the_routes_and_what_is_carried_changes_on_the_way() {
    let mut app = app("two-keys");
    let whole = app.keys("f f").text();
    let mut captions = Vec::new();
    while app.keys("Enter").text() != whole {
        let caption = |is_right| app.half(is_right).lines().next().unwrap().trim().to_owned();
        captions.push(format!("{} / {}", caption(false), caption(true)).replace("  ", " "));
        // Nothing is given away before it happens.
        assert_eq!(app.says("turned"), captions.len() > 4);
        assert_eq!(app.says("stuck"), captions.len() > 5);
    }
    assert_eq!(
        captions[..5],
        [
            "FIRST step 0, no key / SECOND step 0, no key",
            "FIRST step 1, key b / SECOND step 1, no key",
            "FIRST step 2, key b / SECOND step 2, key a",
            "FIRST step 2, key b / SECOND step 3, key a",
            "FIRST step 2, key b / SECOND step 4, key a",
        ]
    );
    assert_eq!(captions.len(), 8);
    let second_move = app.keys("Enter Enter Enter").text();
    assert_eq!(app.keys("Right Left").text(), second_move);
}

#[test]
fn they_are_drawn_for_any_problem_at_any_size() {
    let mut drawn = 0;
    for (maze, lang) in random_mazes(400).zip(LANGS.into_iter().cycle()) {
        let voice = Voice { lang, zero_based: false };
        let entries = vec![Entry::new("any", maze.into())];
        let appearance = Appearance { voice, ..Appearance::default() };
        let mut app = App::new(appearance, Lesson::at_cover, entries, Options::default());
        app.send(Event::Resize(80, 24));
        if app.viewer().replay().two_searchers().is_none() {
            continue;
        }
        drawn += 1;
        app.keys("f f").shows("visited[");
        for (size, key) in [(80, 24), (7, 9), (120, 30), (30, 5)]
            .into_iter()
            .cycle()
            .zip(["Enter", ">", "<"].repeat(6))
        {
            random::assert_no_line_wraps(app.send(Event::Resize(size.0, size.1)).keys(key));
        }
    }
    assert!(drawn > 10, "{drawn}");
}

#[test]
fn of_many_layers_the_failure_has_the_two_that_collide_and_the_result_one_route() {
    let mut app = app("two-keys");
    app.keys("f").shows("Key a").shows("Key b");
    assert!(!app.says("No key") && !app.says("Keys a and b"));
    assert_eq!(app.keys("End").shows("takes key a").layer_boards(), [Board::AllLayers]);
    // The layers are a key away.
    assert_eq!(app.keys("Tab").layer_boards().len(), 4);
}

#[test]
fn a_board_keeps_its_place_and_shares_its_colour_with_no_other() {
    let many_breaks = "1 14 12\n01111111111110";
    let mut apps = vec![pasted(many_breaks, Lang::English)];
    apps.extend(["vaults", "three-keys", "two-nights", "steeplechase"].map(app));
    for app in &mut apps {
        for (width, height) in [(80, 24), (240, 60)] {
            app.send(Event::Resize(width, height)).keys("Home");
            let mut slots: HashMap<u16, usize> = HashMap::new();
            let failure = app.viewer().replay().failure.as_ref().map(|failure| failure.step());
            for step in 0..app.viewer().last_step() {
                let layers: Vec<u16> =
                    app.layer_boards().iter().filter_map(|board| board.layer()).collect();
                let theme = app.appearance().for_replay(app.viewer().replay()).theme;
                let colours: HashSet<_> = layers.iter().map(|&layer| theme.layer(layer)).collect();
                assert_eq!(colours.len(), layers.len(), "{}", app.text());
                for (slot, &layer) in layers.iter().enumerate().filter(|_| failure != Some(step)) {
                    assert_eq!(*slots.entry(layer).or_insert(slot), slot, "{}", app.text());
                }
                app.keys("Right");
            }
        }
    }
}

#[test]
fn no_sentence_has_the_name_of_a_flag() {
    for entry in Entry::library() {
        for rival in Strategy::of(entry.case.maze.problem()) {
            let options = Options { rival: Some(rival), ..Options::default() };
            let mut app = app_with(&[&entry.name], Lang::English, options);
            for keys in ["Home", "Right Right", "f", "End"]
                .into_iter()
                .filter(|_| rival.name().contains('-'))
            {
                // A title may give it in brackets, and a file's note is its author's.
                let text = app.keys(keys).text().replace(&format!("({rival})"), "");
                assert!(text.contains("Note:") || !text.contains(rival.name()), "{text}");
            }
        }
    }
}
