//! The help, and the keys that stand in for those which a terminal may not send.

use super::*;

#[test]
fn the_help_says_how_to_turn_its_page_and_to_close_it() {
    let mut app = app("classic");
    let before = app.text();
    app.keys("?").shows("next step").shows("→ more keys  Esc close");
    assert!(!app.says("zoom"));
    app.keys("Right").shows("zoom").shows("← basic keys  Esc close");
    app.keys("Left").shows("next step");
    assert_eq!(app.keys("Right Esc").text(), before);
}

#[test]
fn signs_do_what_home_end_and_shifted_arrows_do() {
    for (opening, usual, signs) in [
        ("Right", "End", "$"),
        ("Right", "Home", "^"),
        ("n", "End", "$"),
        ("l Enter", "Home", "0"),
        ("z", "Shift+Right Shift+Down", ") _"),
        ("e", "Shift+Left Shift+Up", "( '"),
        ("e r", "Home 1 End 2", "Ctrl+a 1 Ctrl+e 2"),
    ] {
        let after = |keys| app("garden").keys(opening).keys(keys).picture();
        assert_eq!(after(usual), after(signs), "{opening} {signs}");
        assert_ne!(after(signs), app("garden").keys(opening).picture(), "{opening} {signs}");
    }
}
