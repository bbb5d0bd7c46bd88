//! `wallbreak practice` in a pseudo-terminal, beside an editor that saves in several ways.

#![cfg(unix)]

use std::fs;
use std::path::Path;

use vt100::MouseProtocolMode;

use crate::common::{BINARY, Terminal, folder_with, may_use, run, run_in};

const ESC: &str = "\u{1b}";
const F2: &str = "\u{1b}OQ";
const PAGE_DOWN: &str = "\u{1b}[6~";

/// What a student puts in the place of `return -1`. It is right if its mark has `used` in it.
const SEARCH: &str = "    queue, seen = [(0, 0, 0, 1)], set()
    for r, c, used, cells in queue:
        if (r, c) == (N - 1, M - 1):
            return cells
        for y, x in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
            if 0 <= y < N and 0 <= x < M and used + grid[y][x] <= 1:
                if MARK not in seen:
                    seen.add(MARK)
                    queue.append((y, x, used + grid[y][x], cells + 1))
    return -1
";

/// 2206 on small mazes only, so that a right program is soon accepted.
fn small_problem() -> String {
    run("problem 2206 --rules").out.replace("1000]", "12]")
}

fn start(folder: &Path, line: &str, size: (u16, u16)) -> Terminal {
    let words = [BINARY, "--lang", "en", "practice"].into_iter().chain(line.split_whitespace());
    Terminal::start(&words.collect::<Vec<_>>(), folder, size)
}

fn text(terminal: &Terminal) -> String {
    terminal.parser.screen().contents()
}

/// This screen is drawn again and again, and each frame ends by hiding the cursor.
fn finish_frame(terminal: &mut Terminal) {
    while let Some(bytes) = terminal.receive() {
        terminal.parser.process(&bytes);
        if bytes.ends_with(b"\x1b[?25l") {
            return;
        }
    }
}

fn names_in(folder: &Path) -> Vec<String> {
    let items = fs::read_dir(folder).unwrap();
    let mut names: Vec<String> =
        items.map(|item| item.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn from_a_missing_file_through_a_wrong_save_and_hints_to_accepted() {
    if !may_use("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.py");
    let mut terminal = start(folder.path(), "2206 mine.py", (80, 24));
    terminal.wait_for("an old mine").wait_for("Open mine.py in your editor").wait_for("q quit");
    terminal.send(PAGE_DOWN).send(PAGE_DOWN).wait_for("Sample input 1");
    assert_eq!(terminal.parser.screen().mouse_protocol_mode(), MouseProtocolMode::None);
    let starter = fs::read_to_string(&file).unwrap();
    let with_mark = |mark| starter.replace("    return -1\n", &SEARCH.replace("MARK", mark));

    fs::write(&file, with_mark("(y, x)")).unwrap();
    terminal.wait_for("The samples pass.").wait_for("Wrong answer: expected 5, got -1");
    terminal.wait_for("h hint");
    assert!(!text(&terminal).contains("Hint") && !text(&terminal).contains("visited"));
    terminal.send("h").wait_for("Hint 1 of 3").wait_for("the same ways?");
    assert!(!text(&terminal).contains("not in seen"));
    let line = with_mark("(y, x)").lines().position(|it| it.contains("not in seen")).unwrap() + 1;
    terminal.send("h").wait_for(&format!("{line} | if (y, x) not in seen:"));
    assert!(!text(&terminal).contains("Fix:"));
    terminal.send("\r").wait_for("Fix: add a dimension");

    terminal.send("w").wait_for("This is where your program fails.").wait_for("Esc result");
    terminal.send(ESC).wait_for("Hint 3 of 3");
    terminal.send(F2).wait_for("힌트 3/3").send(F2).send("w").wait_for("Esc result");

    // As Vim and JetBrains save: a new file takes the place of the old.
    let (right, new) = (with_mark("(y, x, used + grid[y][x])"), file.with_extension("new"));
    fs::write(&new, &right).unwrap();
    fs::rename(&new, &file).unwrap();
    terminal.wait_for("Accepted: right on").wait_for("wallbreak practice 17836 17836.py");
    assert!(terminal.send("q").wait_for_exit().success());
    assert_eq!(fs::read_to_string(&file).unwrap(), right);
    assert_eq!(names_in(folder.path()), ["mine.py"]);
}

#[test]
fn every_kind_of_save_is_checked_and_stops_the_check_before_it() {
    if !may_use("python3") {
        return;
    }
    let files = [("small.toml", &*small_problem()), ("a.py", "print(1 +)"), ("part.py", "")];
    let folder = folder_with(&files);
    let (file, part) = (folder.path().join("a.py"), folder.path().join("part.py"));
    let mut terminal = start(folder.path(), "small.toml a.py --time-limit 600", (120, 30));
    terminal.wait_for("an old mine").wait_for("Compile error");

    fs::remove_file(&file).unwrap();
    terminal.wait_for("a.py: cannot be read");
    fs::write(&file, "while True: pass").unwrap();
    terminal.wait_for("Checking... The first mazes");
    fs::write(&file, "from part import answer\nprint(answer)").unwrap();
    terminal.wait_for("Missing import");
    fs::write(&part, "answer = 77").unwrap();
    terminal.wait_for("got 77").wait_for("No search was seen");

    fs::write(&file, format!("print(0, 0)\n{}", include_str!("../../programs/right.py"))).unwrap();
    terminal.wait_for("Sample 1 fails").wait_for("Remove any debug lines");
    fs::write(&file, "from part import answer\nprint(answer)").unwrap();
    terminal.wait_for("got 77");

    // The same length and the same time, as on a drive with a coarse clock.
    let modified = fs::metadata(&part).unwrap().modified().unwrap();
    let new = part.with_extension("new");
    fs::write(&new, "answer = 88").unwrap();
    fs::File::options().write(true).open(&new).unwrap().set_modified(modified).unwrap();
    fs::rename(&new, &part).unwrap();
    terminal.wait_for("got 88");
    assert!(terminal.send("q").wait_for_exit().success());
}

#[test]
fn a_maze_that_is_too_big_to_show_has_a_hint_and_a_way_to_get_it() {
    if !may_use("python3") {
        return;
    }
    let problem = small_problem().replace("12]", "40]");
    let right = include_str!("../../programs/right.py");
    let program = right.replace("print(bfs())", "print(bfs() if n * m < 1500 else 0)");
    let folder = folder_with(&[("big.toml", &*problem), ("a.py", &*program)]);
    let mut terminal = start(folder.path(), "big.toml a.py", (80, 24));
    terminal.wait_for("Wrong answer.").send("\t").wait_for("too big to print");
    terminal.wait_for("wallbreak check a.py --problem big.toml").wait_for("h hint  Tab");
}

#[test]
fn the_screens_of_a_failure_in_both_languages_and_in_any_window() {
    if !may_use("python3") {
        return;
    }
    let folder = folder_with(&[("a.py", include_str!("../../programs/single.py"))]);
    let mut terminal = start(folder.path(), "2206 a.py", (80, 24));
    let mut screens = Vec::new();
    for (keys, last_words) in [
        ("", "Tab shows the result."),
        ("\t", "h gives a hint."),
        ("h", "the same ways?"),
        ("h", "not in seen:"),
        ("h", "step by step."),
        (F2, "볼 수 있습니다."),
        ("\t", "결과가 나옵니다."),
    ] {
        finish_frame(terminal.send(keys).wait_for(last_words));
        screens.extend(terminal.parser.screen().rows(0, 80));
        screens.push("-".repeat(80));
    }
    let screens: Vec<&str> = screens.iter().map(|line| line.trim_end()).collect();
    insta::assert_snapshot!("practice", screens.join("\n"));

    for (cols, rows) in [(1, 1), (3, 40), (30, 6), (110, 3), (200, 60)] {
        terminal.resize(cols, rows).send("\th\th").send(PAGE_DOWN).receive();
    }
    assert!(terminal.wait_for("예제 입력 1").send("q").wait_for_exit().success());
}

#[test]
fn a_file_that_exists_is_never_changed_and_one_that_cannot_be_started_is_not_made() {
    let folder = folder_with(&[("empty.py", ""), ("mine.cpp", "precious"), ("dir.py/a", "")]);
    std::os::unix::fs::symlink("elsewhere.py", folder.path().join("link.py")).unwrap();
    let before = names_in(folder.path());
    for (file, words) in [
        ("empty.py", "practice needs a terminal"),
        ("mine.cpp", "wallbreak check mine.cpp --problem 2206"),
        ("link.py", "link.py: cannot be read"),
        ("dir.py", "a folder with no source file"),
        ("new.rs", "ends in .py, .cpp or .java"),
        ("nowhere/new.py", "cannot be written"),
    ] {
        let ran = run_in(folder.path(), &format!("practice 2206 {file}"));
        assert!(ran.code == 2 && ran.err.contains(words), "{ran:?}");
    }
    assert_eq!(names_in(folder.path()), before);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!([read("empty.py"), read("mine.cpp")], ["", "precious"]);
}
