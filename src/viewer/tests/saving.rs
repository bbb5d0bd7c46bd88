//! No file loses anything unless the user agrees.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::*;
use crate::source;

const MAZE: &str = "2 3\n010\n000\n";

/// The editor on the first maze of a file, with one more wall in it.
fn editing(text: &str) -> (App, PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine");
    fs::write(&path, text).unwrap();
    let mut app = App::new(
        Appearance::default(),
        Lesson::at_cover,
        source::load(&path, None).unwrap(),
        Options::default(),
    );
    app.send(Event::Resize(80, 24)).keys("e Down Space");
    (app, path, folder)
}

fn offered(app: &mut App) -> PathBuf {
    let name = app.keys("w").name_to_save_as().unwrap().into();
    app.keys("Esc");
    name
}

fn text_of(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_file_that_holds_only_its_maze_is_offered_and_saved_at_once() {
    let fields = "title: A\nnote.2: B\nsource: C\n";
    let texts = [
        (MAZE.to_owned(), ""),
        ("\u{feff}2 3 1\r\n0 1 0\r\n0 0 0\r\n\r\n4\r\n".to_owned(), ""),
        (format!("{MAZE}ans: 4\n{fields}"), fields),
    ];
    for (text, fields) in texts {
        let (mut app, path, _folder) = editing(&text);
        assert_eq!(offered(&mut app), path, "{text}");
        app.keys("w Enter").shows("Saved to");
        assert_eq!(text_of(&path), format!("2 3\n010\n100\nans: 4\n{fields}"));
        assert_eq!(offered(app.keys("u")), path);
    }
}

#[test]
fn a_file_that_holds_more_is_not_offered_and_says_what_it_would_lose() {
    for (text, loss) in [
        (
            format!("import sys\n\"\"\"\n{MAZE}\"\"\"\n"),
            "6 lines of text, with 1 maze in it. │ │ Such as: import sys",
        ),
        (MAZE.repeat(3), "all 3 mazes in it"),
        (format!("{MAZE}mine prints 7\n"), "Such as: mine prints 7"),
        (format!("{MAZE}4\n-1\n"), "Such as: -1"),
        ("[[0,1,0],[0,0,0]]".to_owned(), "1 line of text"),
    ] {
        let (mut app, path, _folder) = editing(&text);
        assert_eq!(offered(&mut app), Path::new("maze.txt"), "{text}");
        app.save_as(&path).shows("Replace mine?").shows(loss).keys("Enter").shows("Save as");
        assert!(app.keys("Esc").has_unsaved_work() && text_of(&path) == text);
        assert!(!app.save_as(&path).keys("Down Enter").has_unsaved_work());
        assert_eq!(text_of(&path), "2 3\n010\n100\nans: 4\n");
    }
}

#[test]
fn a_new_maze_or_a_file_that_has_changed_is_not_saved_over_in_silence() {
    let (mut app, path, _folder) = editing(&format!("{MAZE}title: Old\n"));
    for start in ["b", "g"] {
        assert_ne!(offered(app.keys(start)), path);
        app.save_as(&path)
            .shows("its 2x3 maze, with 1 line of title and notes")
            .shows("Title: Old");
        assert_eq!(offered(app.keys("Esc u")), path);
    }
    for (bytes, loss) in
        [(&b"2 3\n000\n000"[..], "its 2x3 maze"), (b"\0\0\0\0\x01", "all 5 B of it")]
    {
        fs::write(&path, bytes).unwrap();
        assert_ne!(offered(&mut app), path);
        app.save_as(&path).shows(loss).keys("Esc");
    }
}

#[test]
fn saving_keeps_the_notes_and_survives_failure() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.txt");
    let mut app = app("smallest");
    app.keys("e Down Space").save_as(&folder.path().join("missing/mine.txt"));
    assert!(app.shows("Not saved: no such file or folder").keys("Esc").has_unsaved_work());
    assert!(!app.save_as(&path).has_unsaved_work());
    let start = "2 5\n00110\n00010\nans: 6\ntitle: Ten cells\ntitle.ko: 10칸짜리 미로\nnote: ";
    assert!(text_of(&path).starts_with(start), "{}", text_of(&path));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
