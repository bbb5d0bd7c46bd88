//! The notes of a maze's file can always be read.

use super::*;

const MAZE: &str = "2 5\n00110\n10010\n";

/// A note of numbered words, so that any missing one is noticed.
fn long_note() -> Vec<String> {
    (1..=300).map(|number| format!("w{number}w")).collect()
}

/// All that comes on screen while a key is pressed again and again.
fn read_with(app: &mut App, key: &str) -> String {
    (0..40).map(|_| app.keys(key).text()).collect()
}

#[test]
fn a_long_note_can_be_read_to_its_end_on_any_step() {
    for field in ["note", "note.2"] {
        let text = format!("{MAZE}{field}: {}", long_note().join(" "));
        for (keys, key) in [("Right", "t"), ("Right p", "t"), ("Right k 2 Enter Home Right", ",")] {
            let mut app = pasted(&text, Lang::English);
            let read = read_with(app.keys(keys), key);
            assert!(long_note().iter().all(|word| read.contains(word)), "{field} after {keys}");
        }
    }
}

#[test]
fn a_clicker_goes_through_every_page_of_a_note() {
    for field in ["note", "note.3", "note.99"] {
        let mut app = pasted(&format!("{MAZE}{field}: {}", long_note().join(" ")), Lang::Korean);
        let read = read_with(app.keys("p"), "PgDn");
        assert!(long_note().iter().all(|word| read.contains(word)), "{field}");
    }
}

#[test]
fn a_note_at_a_distance_stands_there_alone_in_the_readers_language() {
    let text = format!("{MAZE}note.2: Watch (2,1).\nnote.2.ko: 여기를 보세요.\nnote.4: Ask why.");
    let mut app = pasted(&text, Lang::English);
    assert!(!app.says("Watch"));
    assert!(!app.keys("Right").shows("Note: Watch (2,1).").says("Ask why."));
    assert!(app.text().contains("Watch (2,1).\n"), "{}", app.text());
    assert!(!app.keys("F2").shows("메모: 여기를 보세요.").says("Watch"));
    assert!(!app.keys("Right").says("여기를"));
    app.keys("Right").shows("Ask why.");
}

#[test]
fn a_note_that_waits_says_which_key_shows_it() {
    let mut app = pasted(&format!("{MAZE}note: Ten cells are enough."), Lang::English);
    app.keys("Right").shows("t note").keys("t").shows("Ten cells are enough.");
    app.keys("Esc").shows("Distance 2");
    pasted(MAZE, Lang::English).keys("t").shows("nothing more to read");
}

#[test]
fn saving_keeps_the_notes_at_a_distance() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("talk.txt");
    let mut app = pasted(&format!("{MAZE}note.2: Look.\nnote.2.ko: 보세요."), Lang::English);
    app.keys("e Down Space").save_as(&path);
    let saved = std::fs::read_to_string(&path).unwrap();
    pasted(&saved, Lang::English).keys("Right").shows("Look.").keys("F2").shows("보세요.");
}
