//! The picture of the two searchers.

use roxmltree::{Document, Node};

use super::figures::{assert_is_a_plain_slide, frames, svg, texts, words};
use crate::common::{command, export, finish, run};

/// A maze of each built-in problem on which a mark is to blame, and a large one.
const MAZES: [&str; 12] = [
    "classic",
    "two-breaks",
    "last-jump",
    "two-keys",
    "three-keys",
    "head-start",
    "two-nights",
    "long-strides",
    "sword-aside",
    "past-the-exit",
    "airlock",
    "garden",
];

fn number(node: Node, name: &str) -> f32 {
    node.attribute(name).unwrap().parse().unwrap()
}

#[test]
fn it_tells_who_came_first_what_stops_each_and_their_marks() {
    let texts = texts("two-keys --why --strategy key-count", "");
    let all = texts.join(" ");
    for said in [
        "Two searchers reach (1,3)",
        "step 2, key b",
        "step 4, key a",
        "marks it",
        "turned away",
        "stuck:",
        "visited[1][3][1 key]",
        "visited[1][3][key a]",
        "visited[1][3][key b]",
    ] {
        assert!(all.contains(said), "{said}: {all}");
    }
    assert_eq!(texts.iter().filter(|text| *text == "G").count(), 2);
}

#[test]
fn every_walked_stop_has_its_number_even_on_a_cell_that_is_passed_twice() {
    for (maze, numbers) in [("two-keys", "01201234"), ("two-nights", "12123")] {
        let svg = svg(&format!("{maze} --why"), "");
        let document = Document::parse(&svg).unwrap();
        let is_stop =
            |node: &Node| node.has_attribute("font-weight") && words(*node).parse::<u32>().is_ok();
        assert_eq!(document.descendants().filter(is_stop).map(words).collect::<String>(), numbers);
    }
}

#[test]
fn no_word_or_number_lies_on_another_and_the_fates_have_room() {
    for (maze, lang) in MAZES.into_iter().flat_map(|maze| [(maze, "en"), (maze, "ko")]) {
        let line = format!("{maze} --why --lang {lang}");
        assert_is_a_plain_slide(&line, "");
        let svg = svg(&line, "");
        let document = Document::parse(&svg).unwrap();
        let texts: Vec<Node> = document
            .descendants()
            .filter(|node| node.attribute("text-anchor") == Some("middle"))
            .collect();
        // Hardly a word is narrower than this.
        let reach =
            |text: Node| 0.2 * number(text, "font-size") * words(text).chars().count() as f32;
        for (index, &one) in texts.iter().enumerate() {
            for &other in &texts[..index] {
                let gap = |name| (number(one, name) - number(other, name)).abs();
                let is_apart = gap("x") > reach(one) + reach(other) || gap("y") > 9.0;
                assert!(is_apart, "{line}: {} on {}", words(one), words(other));
            }
        }
        let all = texts.into_iter().map(words).collect::<Vec<_>>().join(" ");
        let fates = if lang == "en" {
            ["marks it", "turned away", "stuck"]
        } else {
            ["방문 처리", "막힘", "못 감"]
        };
        assert!(fates.iter().all(|fate| all.contains(fate)), "{line}: {all}");
    }
}

#[test]
fn a_maze_of_any_shape_fits_a_slide() {
    for size in ["2x300", "300x2", "3x40", "30x30", "1000x1000"] {
        let maze = run(&format!("generate --defeat single --size {size}")).out;
        assert_is_a_plain_slide("- --why --dark", &maze);
        assert!(texts("- --why", &maze).join(" ").contains("turned away"), "{size}");
    }
}

#[test]
fn a_teachers_problem_is_told_in_its_own_words() {
    let folder = tempfile::tempdir().unwrap();
    let rules = r##"
        title = "The cave"
        tiles = { floor = ".", wall = "#", water = "~" }
        input = { lines = ["N M K", "grid"], limits = { N = [1, 50], M = [1, 50], K = [1, 5] } }
        carry = { breaths = { count = "K" } }
        move = [{ onto = "floor" }, { name = "swim", onto = "water", spends = "breaths" }]
    "##;
    std::fs::write(folder.path().join("dive.toml"), rules).unwrap();
    let mut export = command();
    export
        .current_dir(folder.path())
        .args("export - --problem dive.toml --why -o a.svg".split(' '));
    let ran = finish(export.write_stdin("3 5 1\n.~.~.\n.#.#.\n...#.\n"));
    assert_eq!(ran.code, 0, "{ran:?}");
    let svg = std::fs::read_to_string(folder.path().join("a.svg")).unwrap();
    assert!(svg.contains(">swim<") && svg.contains("no breaths left"), "{svg}");
}

#[test]
fn a_gif_walks_the_routes_and_pauses_where_they_meet_and_on_the_whole() {
    let all = frames(&export("two-keys --why --width 640", "out.gif", ""));
    assert_eq!(all.len(), 9);
    assert_eq!(all.iter().position(|frame| frame.shows_refusal), Some(4));
    assert_eq!((0..9).filter(|&frame| all[frame].delay >= 300).collect::<Vec<_>>(), [4, 8]);
    assert_eq!(frames(&export("garden --why --width 320 --frames 5", "out.gif", "")).len(), 5);
}
