//! The page for students and the worksheet, in headless Chromium.

use serde_json::json;

use super::browser::{Browser, END, HOME, LEFT, PAGE_DOWN, PAGE_UP, RIGHT};
use crate::common::{export, run, run_with};

const A4: [f32; 2] = [21.0, 29.7];
const LETTER: [f32; 2] = [21.59, 27.94];

fn html(line: &str, stdin: &str) -> Vec<u8> {
    export(line, "out.html", stdin)
}

#[test]
fn the_page_of_classic_is_small() {
    assert!(html("classic", "").len() < 500_000 && html("classic --lang ko", "").len() < 500_000);
}

#[test]
fn a_page_says_how_its_answer_is_counted() {
    for (line, words) in [("classic", "S has distance 1"), ("two-keys", "S has distance 0")] {
        assert!(String::from_utf8(html(line, "")).unwrap().contains(words), "{line}");
    }
}

#[test]
fn a_page_asks_first_and_is_turned_by_keys_buttons_and_the_slider() {
    let Some(browser) = Browser::start() else { return };
    browser.resize(1280, 720, false);
    browser.open(&html("classic", ""));
    let position = |browser: &Browser| browser.text("#position");
    assert_eq!(position(&browser), "predict");
    assert!(!browser.text("main").contains("WRONG") && browser.texts(".narration").is_empty());
    let choices = browser.texts("fieldset:first-of-type .choice");
    let right = choices.iter().position(|choice| choice == "21").unwrap();
    browser.press(&(right + 1).to_string());
    browser.click("fieldset:last-of-type .choice:last-of-type");
    let guess = browser.text("fieldset:last-of-type .choice[aria-pressed=true]");

    for (keys, distance) in
        [(RIGHT, 1), (PAGE_DOWN, 2), (" ", 3), (LEFT, 2), (PAGE_UP, 1), ("f", 9)]
    {
        assert_eq!(position(browser.press(keys)), format!("distance {distance}"));
    }
    assert!(browser.text(".narration").contains("marked (5,3) first, at 7"));
    assert_eq!(position(browser.click("#back").click("#back").click("#next")), "distance 8");
    assert!(["distance 10", "distance 11"].contains(&position(browser.click("#slider")).as_str()));

    assert_eq!(position(browser.press(END).press(RIGHT)), "distance 21");
    let wrong = format!("You predicted {guess} for one array, but it is -1.");
    assert_eq!(
        browser.texts(".feedback"),
        ["You predicted 21 for the true answer: right.", &wrong]
    );
    assert_eq!(position(browser.press(HOME)), "predict");
    browser.assert_is_quiet();
}

#[test]
fn a_playlist_fits_a_phone_and_a_desktop_in_light_and_dark() {
    let Some(browser) = Browser::start() else { return };
    let mazes = ["classic", "last-jump", "two-keys", "two-nights"];
    let page = html(&format!("{} --lang ko", mazes.join(" ")), "");
    let is_on_screen = |selector: &str| {
        let shown = format!(
            "[...document.querySelectorAll('{selector}')].filter(e => e.checkVisibility())"
        );
        let fits = "r => r.width > 30 && r.left >= 0 && r.right <= innerWidth && r.top + 44 <= innerHeight";
        browser.value(&format!("{shown}.map(e => e.getBoundingClientRect()).map({fits})"))
    };
    for (width, height, scheme, paper) in
        [(360, 740, "dark", "rgb(20, 22, 27)"), (1366, 768, "light", "rgb(255, 255, 255)")]
    {
        browser.resize(width, height, width < 600);
        let features = json!([{"name": "prefers-color-scheme", "value": scheme}]);
        browser.emulate("setEmulatedMedia", &json!({"features": features}));
        browser.open(&page);
        assert_eq!(browser.value("getComputedStyle(document.body).backgroundColor"), paper);
        let mut titles = Vec::new();
        for _ in mazes {
            titles.push(browser.text("h1"));
            for key in ["f", END, RIGHT] {
                assert_eq!(is_on_screen(".boards svg"), json!([true]), "{width} {titles:?}");
                assert_eq!(is_on_screen("nav button, #slider"), json!([true, true, true]));
                let main = "document.querySelector('main')";
                assert_eq!(browser.value(&format!("{main}.scrollWidth <= {width}")), true);
                browser.press(key);
            }
        }
        assert_eq!(browser.press("[").text("h1"), titles[2]);
        assert_eq!(browser.click("#mazes option:nth-child(2)").text("h1"), titles[1]);
        titles.dedup();
        assert_eq!(titles.len(), mazes.len());
        browser.assert_is_quiet();
    }
}

#[test]
fn titles_and_notes_stay_text() {
    let Some(browser) = Browser::start() else { return };
    let markup = "</noscript></title><img src=x onerror=\"document.title=1\"> &amp; <b>";
    let maze = format!("1 3\n010\ntitle: {markup}\nnote.2: {markup}\n");
    browser.open(&html("-", &maze));
    browser.press(RIGHT).press(RIGHT);
    assert_eq!(
        (browser.text("h1"), browser.value("document.title")),
        (markup.into(), markup.into())
    );
    assert!(browser.text(".note").ends_with(markup));
    assert_eq!(browser.value("document.images.length"), 0);
    browser.open(&html("- --worksheet", &maze));
    assert_eq!(browser.text("td:nth-child(2)"), markup);
    browser.assert_is_quiet();
}

#[test]
fn a_sheet_takes_one_page_and_keeps_the_fix_for_the_key() {
    let Some(browser) = Browser::start() else { return };
    let biggest = run("generate --size 16x16 --defeat single").out;
    for (lang, words_of_the_fix) in [
        ("en", ["layer", "Layer", "state", "[r][c][", "Fix"]),
        ("ko", ["층", "3차원", "상태", "[r][c][", "고치는"]),
    ] {
        let line = format!("classic last-jump two-keys two-nights - --worksheet --lang {lang}");
        browser.open(&html(&line, &biggest));
        let (sheets, key) = (browser.text(".sheet"), browser.text("#key"));
        assert!(words_of_the_fix.iter().all(|word| !sheets.contains(word)), "{sheets}");
        assert!(key.contains("[r][c]["), "{key}");
        // With a key of one word, a page for each sheet and one more is all that there can be.
        browser.value("document.getElementById('key').textContent = 'key'");
        assert_eq!([A4, LETTER].map(|paper| browser.printed_pages(paper)), [6, 6], "{lang}");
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
