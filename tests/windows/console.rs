//! The viewer in a Windows console.

use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use regex::{Captures, regex};

use crate::common::{PATIENCE, Terminal, run};
use crate::wine::{Laptop, exe, windows_path};

const F2: &str = "\u{1b}OQ";
const END: &str = "\u{1b}[F";
const PAGE_DOWN: &str = "\u{1b}[6~";

/// A new console, as a double click opens one.
struct Console {
    terminal: Terminal,
    written: Vec<u8>,
}

impl Console {
    /// Wine makes the terminal raw on a thread of its own, which may be later than the first screen.
    /// Until then a key would be echoed onto the screen and Ctrl-V swallowed, so it is made raw here.
    fn start(laptop: &Laptop, words: &[&str]) -> Self {
        let script = r#"stty raw -echo && LC_ALL=C.UTF-8 WINEPATH="$0" exec wine "$@""#;
        let wine = ["sh", "-c", script, &laptop.search_path()];
        let terminal = Terminal::start(&[&wine, words].concat(), laptop.home.path(), (80, 24));
        Self { terminal, written: Vec::new() }
    }

    /// Wine takes escape codes for text, and wraps them. This undoes what it adds.
    fn screen(&self) -> String {
        let text = String::from_utf8_lossy(&self.written);
        let text = regex!(r"[\r\n\x08]|\x1b\[(?:K|\?25[hl])").replace_all(&text, "");
        let spaces = |found: &Captures| " ".repeat(found[1].parse().unwrap_or(1));
        let text = regex!(r"\x1b\[(\d*)C").replace_all(&text, spaces);
        let mut parser = vt100::Parser::new(24, 80, 0);
        parser.process(text.as_bytes());
        parser.screen().contents()
    }

    #[track_caller]
    fn wait_for(&mut self, text: &str) -> &mut Self {
        let started = Instant::now();
        while !self.screen().contains(text) {
            let Some(bytes) = self.terminal.receive().filter(|_| started.elapsed() < PATIENCE)
            else {
                panic!("waited in vain for {text:?} on\n{}", self.screen())
            };
            self.written.extend(bytes);
        }
        self
    }

    fn send(&mut self, keys: &str) -> &mut Self {
        self.terminal.send(keys);
        self
    }

    /// Sends one key after another, with a pause between them.
    fn send_slowly(&mut self, keys: impl Iterator<Item = impl ToString>, millis: u64) -> &mut Self {
        for key in keys {
            self.send(&key.to_string());
            sleep(Duration::from_millis(millis));
        }
        self
    }

    fn exit_code(&mut self) -> u32 {
        let ended = (0..1000).find_map(|_| {
            sleep(PATIENCE / 1000);
            self.terminal.child.try_wait().unwrap()
        });
        ended.unwrap().exit_code()
    }
}

#[test]
fn a_double_click_opens_the_viewer_and_keys_step_it() {
    let laptop = Laptop::new();
    let mut console = Console::start(&laptop, &[&exe()]);
    console.wait_for("q quit").send("\u{1b}[C").wait_for("distance 2");
    console.send("f").wait_for("X (5,3) is taken").send(END).wait_for("The answer is 21.");
    assert_eq!(console.send(F2).wait_for("정답은 21입니다.").send("q").exit_code(), 0);
}

#[test]
fn a_paste_opens_whole_however_slowly_it_comes() {
    let maze = run("generate --size 12x12 --walls 20 --problem 2206").out;
    let (maze, answer) = maze.trim().split_once("ans: ").unwrap();
    for millis in [0, 15] {
        let laptop = Laptop::new();
        let mut console = Console::start(&laptop, &[&exe()]);
        console.wait_for("q quit").send_slowly(maze.replace('\n', "\r").chars(), millis);
        console.wait_for("pasted").wait_for("12x12");
        console.send(END).wait_for(&format!("The answer is {answer}."));
    }
}

#[test]
fn a_held_key_and_a_clicker_are_no_paste() {
    let laptop = Laptop::new();
    let mut console = Console::start(&laptop, &[&exe()]);
    console.wait_for("q quit").send("   ").wait_for("distance 4");
    console.send_slowly([PAGE_DOWN; 4].iter(), 15).wait_for("distance 8");
    console.send_slowly([' '; 40].iter(), 15).wait_for("The answer is 21.");
    assert!(!String::from_utf8_lossy(&console.written).contains("ast"), "pasted or pasting");
}

#[test]
fn ctrl_v_takes_the_clipboard() {
    let laptop = Laptop::new();
    let copy = r#"#include <windows.h>
        int main() {
            HGLOBAL text = GlobalAlloc(GMEM_FIXED, 100);
            wcscpy(text, L"2 5\r\n00110\r\n10010");
            return !(OpenClipboard(0) && EmptyClipboard() && SetClipboardData(CF_UNICODETEXT, text) && CloseClipboard());
        }"#;
    let copy = laptop.build("copy.exe", copy);
    let mut console = Console::start(&laptop, &[&exe()]);
    console.wait_for("q quit").send("\u{16}").wait_for("no text on the clipboard");
    assert!(Command::new("wine").arg(copy).status().unwrap().success());
    console.send("\u{16}").wait_for("pasted").send(END).wait_for("The answer is 6.");
}

#[test]
fn a_dropped_maze_opens_and_an_error_waits_to_be_read() {
    let laptop = Laptop::new();
    let good = windows_path(&laptop.write("미로.txt", "1 3\r\n010\r\n"));
    Console::start(&laptop, &[&exe(), &good]).wait_for("q quit").send(END).wait_for("answer is 3.");

    let bad = windows_path(&laptop.write("bad.txt", "2 3\r\n010\r\n0x0\r\n"));
    let mut console = Console::start(&laptop, &[&exe(), &bad]);
    console.wait_for("`x` is not a cell").wait_for("Press any key");
    assert!(console.terminal.child.try_wait().unwrap().is_none());
    assert_eq!(console.send("\r").exit_code(), 2);

    // After a prompt, the console is a shell's and stays by itself.
    let exe = windows_path(exe().as_ref());
    let mut console = Console::start(&laptop, &["cmd", "/c", "echo", "prompt", "&", &exe, &bad]);
    assert_eq!(console.wait_for("`x` is not a cell").exit_code(), 2);
}

#[test]
fn practice_writes_a_starter_and_checks_what_notepad_saves() {
    let laptop = Laptop::with_toolchains();
    let mut console = Console::start(&laptop, &[&exe(), "practice", "2206", "풀이.py"]);
    console.wait_for("an old mine").wait_for("in your editor");
    let starter = std::fs::read_to_string(laptop.home.path().join("풀이.py")).unwrap();
    assert!(starter.contains("def search():"), "{starter}");

    let wrong = include_str!("../programs/single.py").replace('\n', "\r\n");
    laptop.write("풀이.py", &format!("\u{feff}{wrong}"));
    console.wait_for("The samples pass.").wait_for("Wrong answer: expected 5, got -1");
    console.send("\r").wait_for("Hint 1 of 3").send("\r").wait_for("Line 13 turned it down");
    console.send("w").wait_for("This is where your program fails.");
    assert_eq!(console.send("q").exit_code(), 0);
}
