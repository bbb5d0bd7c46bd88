//! What a small phone shows of a page without scrolling.

use super::browser::{Browser, LEFT, MAZES, RIGHT, html};

/// How many elements are displayed, and how many of those are cut off or covered at some corner.
fn shown_and_covered(browser: &Browser, selector: &str) -> [u64; 2] {
    let counts = browser.value(&format!(
        "(shown => [shown.length, shown.filter(element => {{
            const {{left, right, top, bottom}} = element.getBoundingClientRect();
            const corners = [left + 4, right - 4].flatMap(x => [[x, top + 2], [x, bottom - 2]]);
            return corners.some(corner => !element.contains(document.elementFromPoint(...corner)));
        }}).length])([...document.querySelectorAll({selector:?})].filter(e => e.checkVisibility()))"
    ));
    serde_json::from_value(counts).unwrap()
}

#[test]
fn the_questions_the_failure_and_the_two_searchers_of_every_problem_are_in_view() {
    let Some(browser) = Browser::start() else { return };
    for (mazes, lang) in
        [MAZES, "classic --problem 1293"].into_iter().flat_map(|m| [(m, "en"), (m, "ko")])
    {
        let page = html(&format!("{mazes} --lang {lang}"), "");
        for (width, height) in [(360, 640), (390, 720)] {
            browser.resize(width, height, true);
            browser.open(&page);
            for _ in
                0..browser.value("document.querySelectorAll('article').length").as_u64().unwrap()
            {
                let case = format!("{} at {width}", browser.text("h1"));
                assert_eq!(shown_and_covered(&browser, ".bare svg, .choice"), [9, 0], "{case}");
                // Even for someone who has scrolled to the layers on the step before.
                browser
                    .press("f")
                    .press(LEFT)
                    .value("document.querySelector('main').scrollTop = 999");
                browser.press(RIGHT);
                let failure =
                    ".failure .boards svg:first-child, .failure h2, .failure h2 ~ p:not([class])";
                assert_eq!(shown_and_covered(&browser, failure), [3, 0], "{case}");
                browser.press(RIGHT);
                let two_searchers = ".why .boards svg, .why h2";
                assert_eq!(shown_and_covered(&browser, two_searchers), [2, 0], "{case}");
                browser.press("]");
            }
        }
    }
    browser.assert_is_quiet();
}

#[test]
fn a_finger_can_drag_the_slider_to_every_step() {
    let Some(browser) = Browser::start() else { return };
    browser.resize(360, 640, true);
    browser.open(&html("two-nights classic --view layers", ""));
    let bounds = browser.value("document.getElementById('slider').getBoundingClientRect()");
    assert!(bounds["width"].as_f64() >= Some(180.0) && bounds["height"].as_f64() >= Some(44.0));
    // The thumb's middle stops short of each end.
    let share = |step: u32| 0.04 + 0.92 * f64::from(step) / 8.0;
    for step in 1..=8 {
        browser.drag_slider(&[share(step - 1), 1.0 - share(step), share(step)]);
        assert_eq!(browser.text("#position"), format!("distance {step}"));
    }
}
