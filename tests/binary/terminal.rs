//! The real binary in a pseudo-terminal.

#![cfg(unix)]

use std::path::Path;

use rustix::process::{Pid, Signal, kill_process};
use vt100::{MouseProtocolMode, Screen};

use crate::common::{BINARY, Terminal};

const RIGHT: &str = "\u{1b}[C";
const DOWN: &str = "\u{1b}[B";
const END: &str = "\u{1b}[F";
const PAGE_DOWN: &str = "\u{1b}[6~";
/// What a terminal answers when a character has moved its cursor by one column, and by two.
const ONE_COLUMN: &str = "\u{1b}[1;2R";
const TWO_COLUMNS: &str = "\u{1b}[1;3R";

fn start_in(folder: &Path, line: &str) -> Terminal {
    Terminal::start(
        &[BINARY, "--lang", "en"].into_iter().chain(line.split_whitespace()).collect::<Vec<_>>(),
        folder,
        (80, 24),
    )
}

/// Away from the checkout, as an installed program is.
fn start(line: &str) -> Terminal {
    start_in(Path::new("/"), line)
}

fn shell(script: &str) -> Terminal {
    Terminal::start(&["/bin/sh", "-c", script], Path::new("/"), (80, 24))
}

fn is_restored(screen: &Screen) -> bool {
    !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
        && screen.mouse_protocol_mode() == MouseProtocolMode::None
}

/// Whether the terminal echoes and reads by lines, as a shell expects.
fn is_cooked(terminal: &Terminal) -> bool {
    let modes = format!("{:?}", terminal.master.get_termios().unwrap().local_flags);
    modes.contains("ICANON") && modes.contains("ISIG")
}

#[test]
fn stepping_through_classic() {
    let mut terminal = start("");
    terminal.wait_for("Find the shortest route");
    for distance in 2..=9 {
        terminal.send(RIGHT).wait_for(&format!("distance {distance}"));
    }
    terminal.wait_for("This is where one array fails.").wait_for("X (5,3) is taken");
    terminal.send(END).wait_for("The answer is 21. One array says -1").send("q");
    assert!(terminal.wait_for_exit().success());
}

#[test]
fn the_failure_turns_to_its_two_searchers_and_enter_walks_them() {
    let mut terminal = start("two-keys");
    terminal.wait_for("q quit").send("f").wait_for("f why it fails");
    terminal.send("f").wait_for("stuck: no matching key").wait_for("visited[1][3][1 key]");
    terminal.send("\r").wait_for("step 0, no key").send("\r").wait_for("step 1, key b");
    terminal.send("f").wait_for("This is where the smaller array fails.").send("q");
    assert!(terminal.wait_for_exit().success());
}

#[test]
fn explain_has_colours_on_a_terminal_unless_they_are_refused() {
    for (setting, is_coloured) in [("NO_COLOR=", true), ("NO_COLOR=1", false)] {
        let mut terminal =
            shell(&format!("{setting} {BINARY} --lang en explain smallest; read key"));
        let screen = terminal.wait_for("neighbour orders").parser.screen();
        let has_colour =
            |row, col| screen.cell(row, col).unwrap().bgcolor() != vt100::Color::Default;
        assert_eq!((0..24).any(|row| (0..80).any(|col| has_colour(row, col))), is_coloured);
        assert!(screen.contents().contains("G:6"), "{}", screen.contents());
    }
}

#[test]
fn it_opens_on_a_given_view_and_step_and_plays_from_there() {
    let mut terminal = start("classic --view single --at 9");
    assert!(
        !terminal
            .wait_for("q quit")
            .wait_for("This is where")
            .parser
            .screen()
            .contents()
            .contains("Two layers")
    );
    terminal.send("\t+++\r").wait_for("The answer is 21.");
}

#[test]
fn every_exit_restores_the_terminal() {
    for (keys, signal) in [
        ("q", None),
        ("\u{3}", None),
        ("", Some(Signal::INT)),
        ("", Some(Signal::TERM)),
        ("", Some(Signal::HUP)),
    ] {
        let mut terminal = start("classic");
        terminal.wait_for("q quit");
        assert!(!is_restored(terminal.parser.screen()) && !is_cooked(&terminal));
        match signal {
            Some(signal) => kill_process(
                Pid::from_raw(terminal.child.process_id().unwrap() as i32).unwrap(),
                signal,
            )
            .unwrap(),
            None => drop(terminal.send(keys)),
        }
        assert_eq!(terminal.wait_for_exit().success(), signal.is_none());
        assert!(
            is_restored(terminal.parser.screen()) && is_cooked(&terminal),
            "{keys:?} {signal:?}"
        );
    }
}

#[test]
fn an_error_in_the_open_viewer_is_told_on_a_restored_terminal() {
    // A background job that ignores these signals may draw, but fails when it reads a key.
    let mut terminal = shell("set -m; (trap '' TTIN TTOU; exec \"$WB\" --lang en) & wait $!");
    terminal.wait_for("q quit");
    assert!(!is_restored(terminal.parser.screen()) && !is_cooked(&terminal));
    terminal.send(RIGHT).wait_for("error: the terminal");
    assert!(is_restored(terminal.parser.screen()) && is_cooked(&terminal));
    assert_eq!(terminal.wait_for_exit().exit_code(), 2);
}

#[test]
fn ctrl_z_and_fg() {
    let mut terminal = shell("set -m; \"$WB\" classic --lang en; echo stopped; read go; fg");
    terminal
        .wait_for("q quit")
        .send("f")
        .wait_for("X (5,3) is taken")
        .send("\u{1a}")
        .wait_for("stopped");
    assert!(is_restored(terminal.parser.screen()) && is_cooked(&terminal));
    terminal
        .send("\n")
        .wait_for("This is where")
        .wait_for("q quit")
        .send(END)
        .wait_for("The answer is 21.")
        .send("q");
    assert!(terminal.wait_for_exit().success() && is_restored(terminal.parser.screen()));
}

#[test]
fn keys_work_after_a_pipe() {
    shell("printf '1 3\\n010\\n' | \"$WB\" --lang en")
        .wait_for("stdin")
        .send(END)
        .wait_for("The answer is 3.");
}

/// Whether a script ends up in ASCII, in a terminal that gives this answer to where its cursor is.
/// The first answer comes behind `keys`. All ends at `distance 2`, with nothing left in the corner.
fn is_drawn_in_ascii(script: &str, keys: &str, answer: &str) -> bool {
    let mut terminal = shell(script);
    terminal.wait_for_cursor_question().send(&format!("{keys}{answer}")).answer_cursor_with(answer);
    if keys.is_empty() {
        terminal.wait_for("q quit").send(RIGHT);
    }
    let screen = terminal.wait_for("distance 2").wait_for("q quit").parser.screen().contents();
    assert!(screen.starts_with(' '), "{screen}");
    screen.is_ascii()
}

#[test]
fn lines_are_ascii_where_they_would_be_two_columns_wide() {
    for script in ["\"$WB\" classic", "printf '1 3\\n010\\n' | \"$WB\""] {
        for keys in ["", RIGHT] {
            // A busy machine may be too late with an answer, and then tries again.
            assert!((0..20).any(|_| is_drawn_in_ascii(script, keys, TWO_COLUMNS)), "{script}");
            assert!(!is_drawn_in_ascii(script, keys, ONE_COLUMN), "{script}");
            assert!(!is_drawn_in_ascii(script, keys, ""), "{script}");
        }
    }
}

#[test]
fn keys_that_are_typed_before_the_start_are_kept() {
    for answer in [TWO_COLUMNS, ""] {
        let mut terminal = shell("read go; \"$WB\" classic");
        terminal.answer_cursor_with(answer).send("\n   ").wait_for("distance 4");
    }
}

#[test]
fn a_late_answer_is_no_key() {
    let mut terminal = start("classic");
    terminal.wait_for("q quit").send(TWO_COLUMNS).send(RIGHT).wait_for("distance 2");
    assert!(terminal.wait_for("→ next").send("q").wait_for_exit().success());
}

#[test]
fn the_ascii_flag_holds_in_a_terminal_that_needs_none() {
    let mut terminal = start("classic --ascii");
    terminal.answer_cursor_with(ONE_COLUMN).wait_for("q quit");
    assert!(terminal.parser.screen().contents().is_ascii());
}

#[test]
fn a_paste_opens_as_a_maze() {
    start("")
        .wait_for("q quit")
        .send("\u{1b}[200~quiz\r2 5\r00110\r10010\r\u{1b}[201~")
        .wait_for("pasted")
        .send(END)
        .wait_for("The answer is 6.");
}

#[test]
fn any_size_is_safe() {
    let mut terminal = start("garden");
    terminal.wait_for("q quit");
    for (cols, rows) in [(1, 1), (200, 2), (3, 50), (20, 6)] {
        terminal.resize(cols, rows).send(RIGHT);
    }
    terminal.resize(120, 40).wait_for("s strategy").wait_for("distance 5");
}

#[test]
fn edit_save_and_reopen() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = start_in(folder.path(), "smallest");
    terminal
        .wait_for("q quit")
        .send("e")
        .wait_for("A counterexample!")
        .send(DOWN)
        .send(" ")
        .wait_for("Not a counterexample");
    terminal
        .send("w")
        .wait_for("Save as")
        .send("mine.txt\r")
        .wait_for("Saved to mine.txt")
        .send("q");
    assert!(terminal.wait_for_exit().success());
    assert!(
        std::fs::read_to_string(folder.path().join("mine.txt"))
            .unwrap()
            .starts_with("2 5\n00110\n00010\nans: 6\n")
    );
    start_in(folder.path(), ".")
        .wait_for("mine.txt")
        .wait_for("Ten cells")
        .send(END)
        .wait_for("The answer is 6.");
}

#[test]
fn a_program_outlives_an_edit_of_its_maze_and_enter_on_every_question() {
    let folder = tempfile::tempdir().unwrap();
    let program = "import sys\n\"\"\"\n2 3\n010\n000\n\"\"\"\n";
    std::fs::write(folder.path().join("sol.py"), program).unwrap();
    std::fs::write(folder.path().join("maze.txt"), "taken").unwrap();
    let mut terminal = start_in(folder.path(), "sol.py");
    terminal.wait_for("q quit").send("e").wait_for("Editing").send(DOWN).send(" ");
    terminal.send("w").wait_for("maze-2.txt").send("sol.py\r").wait_for("Such as: import sys");
    terminal.send("\r").wait_for("Save as").send("\r").wait_for("Saved to maze-2.txt").send("q");
    assert!(terminal.wait_for_exit().success());
    let text = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!([text("sol.py"), text("maze.txt")], [program, "taken"]);
    assert!(text("maze-2.txt").starts_with("2 3\n010\n100\n"));
}

#[test]
fn the_lesson_opens_at_a_chapter() {
    start("lesson 5")
        .wait_for("passes the samples")
        .send(PAGE_DOWN)
        .wait_for("down to (2,1)")
        .send("1")
        .wait_for("Right.");
}

#[test]
fn the_lesson_has_an_exercise_on_a_teachers_problem() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("ferry.toml");
    let rules = "tiles = { floor = \".\", wall = \"#\", water = \"~\" }\n\
        input.lines = [\"N M\", \"grid\"]\ncarry.tickets = { count = 2 }\n\
        [[move]]\nonto = \"floor\"\n[[move]]\nname = \"ferry\"\nonto = \"water\"\nspends = \"tickets\"\n";
    std::fs::write(&file, rules).unwrap();
    let mut terminal = start(&format!("lesson --problem {}", file.display()));
    terminal
        .wait_for("Walk with the arrow keys")
        .send("\t")
        .wait_for("whether it has used any tickets");
    terminal.send(PAGE_DOWN).wait_for("Too little").send(PAGE_DOWN);
    terminal.wait_for("The answer: cell + how many tickets it has used");
}

#[test]
fn a_search_is_run_by_hand() {
    let mut terminal = start("two-keys --by-hand --strategy single");
    terminal.wait_for("by hand: one array").send("f").wait_for("Dequeued").send("2");
    terminal.wait_for("would have won").send("$").wait_for("1 of 1 right").send("q");
    assert!(terminal.wait_for_exit().success());
}

#[test]
fn a_search_too_big_to_record_points_to_solve() {
    let mut terminal = shell("\"$WB\" generate --size 500x500 | \"$WB\" -k 900 --lang en");
    assert_eq!(terminal.wait_for("too big to record").wait_for_exit().exit_code(), 2);
    assert!(
        terminal.parser.screen().contents().contains("wallbreak solve")
            && is_restored(terminal.parser.screen())
    );
}

#[cfg(target_os = "linux")]
#[test]
fn it_sleeps_while_paused_and_ends_when_its_terminal_goes_away() {
    use std::io::Read;

    // No controlling terminal, so no SIGHUP will come.
    let pair = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new(BINARY);
    command.set_controlling_tty(false);
    command.env("TERM", "xterm");
    command.args(["--lang", "en"]);
    let mut child = pair.slave.spawn_command(command).unwrap();
    let (mut reader, mut parser) =
        (pair.master.try_clone_reader().unwrap(), vt100::Parser::default());
    while !parser.screen().contents().contains("q quit") {
        let mut bytes = [0; 4096];
        let count = reader.read(&mut bytes).unwrap();
        assert_ne!(count, 0, "it has ended on\n{}", parser.screen().contents());
        parser.process(&bytes[..count]);
    }
    // A process that is never woken is never switched to.
    let switches = || {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.process_id().unwrap()))
                .unwrap();
        status
            .lines()
            .filter(|line| line.contains("ctxt_switches") || line.starts_with("State"))
            .collect::<String>()
    };
    let sleeps = |_| {
        let before = switches();
        std::thread::sleep(std::time::Duration::from_millis(600));
        before.contains("sleeping") && before == switches()
    };
    assert!((0..20).any(sleeps));
    drop((reader, pair));
    assert!(!child.wait().unwrap().success());
}
