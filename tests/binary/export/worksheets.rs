//! The worksheet and its key, in headless Chromium.

use super::browser::{Browser, MAZES, html};
use crate::common::{run, run_with};

const A4: [f32; 2] = [21.0, 29.7];
const LETTER: [f32; 2] = [21.59, 27.94];

fn biggest_maze() -> String {
    run("generate --size 16x16 --defeat single").out
}

#[test]
fn a_sheet_keeps_the_fix_for_the_key() {
    let Some(browser) = Browser::start() else { return };
    for (lang, words_of_the_fix) in [
        ("en", ["layer", "Layer", "state", "[r][c][", "Fix"]),
        ("ko", ["층", "3차원", "상태", "[r][c][", "고치는"]),
    ] {
        let line = format!("classic last-jump two-keys two-nights --worksheet --lang {lang}");
        browser.open(&html(&line, ""));
        let (sheets, key) = (browser.text(".sheet"), browser.text("#key"));
        assert!(words_of_the_fix.iter().all(|word| !sheets.contains(word)), "{sheets}");
        assert!(key.contains("[r][c]["), "{key}");
    }
}

#[test]
fn the_key_has_the_answers_to_each_students_maze() {
    let Some(browser) = Browser::start() else { return };
    for problem in [2206, 14442, 1600, 1194, 16933] {
        let maze =
            |seed| run(&format!("generate --problem {problem} --defeat single --seed {seed}")).out;
        let mazes = [1, 2, 3].map(maze);
        browser.open(&html("- --worksheet", &mazes.concat()));
        let rows = browser.texts("tbody tr");
        assert_eq!(rows.len(), mazes.len());
        for (row, maze) in rows.iter().zip(&mazes) {
            let story = &run_with("explain --json -", maze).json()[0];
            let cell =
                |end: &str| format!("({},{})", story["fatal"][end][0], story["fatal"][end][1]);
            let (prints, truth) = (&story["got"], &story["answer"]);
            let answers =
                format!("{prints}\t{truth}\t{}\u{a0}→\u{a0}{}", cell("from"), cell("into"));
            assert!(prints != truth && row.contains(&answers), "{answers} is not in {row}");
        }
    }
}

#[test]
fn a_sheet_takes_one_page_and_the_key_starts_on_a_fresh_leaf() {
    let Some(browser) = Browser::start() else { return };
    let biggest = biggest_maze();
    for (line, first_page_of_key) in [
        ("classic".to_owned(), 3),
        ("classic -".to_owned(), 3),
        (format!("{MAZES} -"), 13),
        (format!("{MAZES} --lang ko"), 11),
    ] {
        browser.open(&html(&format!("{line} --worksheet"), &biggest));
        // A key of one word is the last page. Rules that go on and on must not move it.
        browser.value("document.getElementById('key').textContent = 'key'");
        browser.value("document.querySelector('.sheet b').append(' and so on'.repeat(150))");
        let pages = [A4, LETTER].map(|paper| browser.printed_pages(paper));
        assert_eq!(pages, [first_page_of_key; 2], "{line}");
    }
}

#[test]
fn a_sheet_gives_the_order_in_words_and_the_notation_that_the_key_uses() {
    let Some(browser) = Browser::start() else { return };
    for (line, order, notation, in_key) in [
        ("classic --order LURD", "left, up, right, down.", "5* for “break used”", "7*"),
        ("last-jump", "right, then longer moves by where", "5*2 for “2 jumps used”", "4*2"),
        ("two-keys", "up, down, left, right.", "5b for “key b”", "1b"),
        ("about-face", "2 up, 3 up, turn.", "5e for “facing east”", "0e"),
        ("classic --lang ko", "위쪽, 아래쪽, 왼쪽, 오른쪽 순서", "5*(부순 후)", "7*"),
    ] {
        browser.open(&html(&format!("{line} --worksheet"), ""));
        let sheet = browser.text(".sheet");
        assert!(sheet.contains(order) && sheet.contains(notation), "{sheet}");
        assert!(browser.text("#key").contains(notation), "{line}");
        let numbers = "[...document.querySelectorAll('#key text')].map(text => text.textContent)";
        assert_eq!(browser.value(&format!("{numbers}.includes('{in_key}')")), true, "{line}");
    }
}

#[test]
fn the_crosses_and_the_dots_of_the_biggest_key_are_uncovered_and_large_enough() {
    let Some(browser) = Browser::start() else { return };
    browser.resize(800, 3000, false);
    browser.open(&html("- --worksheet", &biggest_maze()));
    // The widths in millimetres of the shapes that nothing covers.
    let widths = |selector: &str| {
        let widths = browser.value(&format!(
            "[...document.querySelectorAll({selector:?})].flatMap(shape => {{
                const {{x, y, width, height}} = shape.getBoundingClientRect();
                const top = document.elementFromPoint(x + width / 2, y + height / 2);
                return top === shape ? [width / 96 * 25.4] : [];
            }})"
        ));
        serde_json::from_value::<Vec<f64>>(widths).unwrap()
    };
    // A cross is a black line right after its white rim.
    let crosses = widths("#key path[stroke='#ffffff'] + path[stroke='#000000']");
    assert!(crosses.len() == 2 && crosses.iter().all(|&width| width > 1.9), "{crosses:?}");
    let dots = widths("#key circle[fill='#000000']");
    assert!(dots.len() > 40 && dots.iter().all(|&width| width > 1.2), "{dots:?}");
}
