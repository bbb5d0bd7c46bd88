//! The page for students, in headless Chromium.

use serde_json::json;

use super::browser::{Browser, END, HOME, LEFT, NUMBER_PAD_2, PAGE_DOWN, PAGE_UP, RIGHT, UP, html};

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
                assert_eq!(is_on_screen(".boards svg")[0], true, "{width} {titles:?}");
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
fn the_opening_tells_what_walls_look_like_and_the_order_of_the_moves() {
    let Some(browser) = Browser::start() else { return };
    for (line, walls, order) in [
        ("lucky-order", "Dark cells are walls.", "order: up, down, left, right."),
        ("lucky-order --order RDLU", "Dark cells are walls.", "order: right, down, left, up."),
        ("two-nights --lang ko", "어두운 칸은 벽입니다.", "왼쪽, 오른쪽, 기다리기 순서로"),
    ] {
        browser.open(&html(line, ""));
        assert!(browser.text(".task").contains(walls), "{line}");
        assert!(browser.text("fieldset:last-of-type").contains(order), "{line}");
    }
}

#[test]
fn either_prediction_can_be_changed_by_any_digit_key_or_a_click() {
    let Some(browser) = Browser::start() else { return };
    browser.open(&html("classic", ""));
    let chosen = |browser: &Browser| browser.texts(".choice[aria-pressed=true]");
    assert_eq!(chosen(browser.press("49")), ["25"]);
    assert_eq!(chosen(browser.press(NUMBER_PAD_2)), ["25", "21"]);
    assert_eq!(chosen(browser.press("3")), ["23", "21"]);
    assert_eq!(chosen(browser.press(UP).press(NUMBER_PAD_2)), ["21", "21"]);
    assert_eq!(chosen(browser.click("fieldset:last-of-type .choice")), ["21", "-1"]);
    assert_eq!(browser.press(END).text(".feedback").matches(": right.").count(), 2);
    browser.assert_is_quiet();
}
