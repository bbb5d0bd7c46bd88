//! The address of a page's step: reloading, links, and the browser's history.

use serde_json::json;

use super::browser::{Browser, END, HOME, RIGHT, html};

const PLAYLIST: &str = "walkthrough classic";

/// The maze and the step on show, once the controls are seen to agree with them.
#[track_caller]
fn place(browser: &Browser) -> (u64, String) {
    let agree = "(() => {
        const shown = document.querySelector('section:not([hidden])');
        const all = [...document.querySelectorAll('section')];
        const control = id => document.getElementById(id);
        return [
            control('mazes').value.endsWith(shown.parentElement.querySelector('h1').textContent),
            shown.parentElement.querySelectorAll('section')[control('slider').value] === shown,
            control('position').textContent === shown.dataset.position,
            control('back').disabled === (shown === all[0]),
            control('next').disabled === (shown === all.at(-1)),
        ];
    })()";
    assert_eq!(browser.value(agree), json!([true, true, true, true, true]));
    let maze = browser.value("document.getElementById('mazes').selectedIndex + 1");
    (maze.as_u64().unwrap(), browser.text("#position"))
}

fn at(maze: u64, position: &str) -> (u64, String) {
    (maze, position.to_owned())
}

fn address(browser: &Browser) -> String {
    browser.value("location.hash").as_str().unwrap().to_owned()
}

#[test]
fn a_reload_a_link_and_a_return_keep_the_place_and_the_predictions() {
    let Some(browser) = Browser::start() else { return };
    browser.open(&html(PLAYLIST, ""));
    let link = address(browser.press("4]21f"));
    assert_eq!(link, "#maze=2&step=9&chosen=4021");
    let ways: [&dyn Fn() -> _; 3] =
        [&|| browser.navigate("refresh"), &|| browser.leave().navigate("back"), &|| {
            browser.leave().follow(&link)
        }];
    for come_back in ways {
        assert_eq!(place(come_back()), at(2, "distance 9"));
        assert_eq!(browser.press(END).text(".feedback").matches(": right.").count(), 2);
        assert_eq!(browser.press("[").texts(".choice[aria-pressed=true]").len(), 1);
        browser.press("]f");
    }
    browser.assert_is_quiet();
}

#[test]
fn back_and_forward_go_by_jumps_and_runs_of_steps_and_undo_no_prediction() {
    let Some(browser) = Browser::start() else { return };
    browser.open(&html(PLAYLIST, ""));
    browser.click("#mazes option:nth-child(2)").press(&RIGHT.repeat(3)).press("f");
    browser.press(HOME).press("2");
    let places = [at(1, "predict"), at(2, "predict"), at(2, "distance 3"), at(2, "distance 9")];
    for expected in places.iter().rev() {
        assert_eq!(&place(browser.navigate("back")), expected);
    }
    assert_eq!(place(browser.navigate("forward")), places[1]);
    assert_eq!(browser.texts(".choice[aria-pressed=true]"), ["21"]);
    assert_eq!(place(browser.navigate("forward").navigate("refresh")), places[2]);
    browser.assert_is_quiet();
}

#[test]
fn stepping_and_dragging_through_a_maze_add_one_entry_to_the_history() {
    let Some(browser) = Browser::start() else { return };
    browser.open(&html("classic", ""));
    let entries = || browser.value("history.length").as_u64().unwrap();
    let before = entries();
    browser.press("12").press(&RIGHT.repeat(10)).click("#next");
    browser.drag_slider(&[0.5, 0.7, 0.3, 0.0, 0.4, 0.8, 1.0]);
    assert_eq!((entries(), address(&browser)), (before + 1, "#maze=1&step=21&chosen=12".into()));
    browser.assert_is_quiet();
}

#[test]
fn a_bad_address_leads_to_the_nearest_place_and_is_put_right() {
    let Some(browser) = Browser::start() else { return };
    browser.open(&html(&format!("{PLAYLIST} --at 2,9"), ""));
    for (bad, expected, mended) in [
        ("#maze=7&step=999", at(2, "distance 9"), "#maze=2&step=9"),
        ("#maze=-1&step=4", at(1, "distance 2"), "#maze=1&step=2"),
        ("#maze=2&step=soon&chosen=9x", at(2, "predict"), "#maze=2"),
        ("#step=9", at(1, "distance 9"), "#maze=1&step=9"),
        ("#%E0%A4%A&maze=", at(1, "predict"), "#maze=1"),
    ] {
        assert_eq!(
            (place(browser.follow(bad)), address(&browser)),
            (expected.clone(), mended.into())
        );
        assert_eq!(place(browser.leave().follow(bad)), expected, "{bad}");
    }
    browser.assert_is_quiet();
}

#[test]
fn the_two_searchers_follow_the_failure_and_have_an_address() {
    let Some(browser) = Browser::start() else { return };
    browser.open(&html("classic armoury", ""));
    assert_eq!(address(browser.press("f").press(RIGHT)), "#maze=1&step=why");
    assert_eq!(place(browser.leave().follow("#step=why")), at(1, "why it fails"));
    assert!(browser.text(".narration").starts_with("Two searchers reach (5,3)."));
    assert_eq!(place(browser.press(RIGHT)), at(1, "distance 10"));
    // One array is right on the second maze.
    assert_eq!(place(browser.follow("#maze=2&step=why")), at(2, "predict"));
    browser.assert_is_quiet();
}
