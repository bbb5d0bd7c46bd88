//! Runs the real binary, with pipes or in a pseudo-terminal.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_wallbreak");
/// Tests wait for text, never for time. This only ends a test that has already failed.
pub const PATIENCE: Duration = Duration::from_secs(120);
/// No test is about speed, so a slow machine gets all the time that it needs.
pub const NO_HURRY: &str = "--time-limit 100";

/// What a run printed, and its exit code.
#[derive(Debug)]
pub struct Ran {
    pub out: String,
    pub err: String,
    pub code: i32,
}

impl Ran {
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn command() -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(BINARY);
    command.args(["--lang", "en"]).current_dir(env!("CARGO_MANIFEST_DIR")).timeout(PATIENCE * 5);
    command
}

pub fn finish(command: &mut assert_cmd::Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { out: text(output.stdout), err: text(output.stderr), code: output.status.code().unwrap() }
}

/// Runs with these arguments, parted by spaces.
pub fn run(line: &str) -> Ran {
    run_with(line, "")
}

pub fn run_with(line: &str, stdin: &str) -> Ran {
    finish(command().args(line.split_whitespace()).write_stdin(stdin))
}

pub fn run_in(folder: &Path, line: &str) -> Ran {
    finish(command().current_dir(folder).args(line.split_whitespace()))
}

/// A temporary folder that holds these texts, each under its path.
pub fn folder_with(files: &[(impl AsRef<Path>, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

/// Runs beside a text in a file of this name, which must come out of it unchanged and alone.
pub fn run_on_text(name: &str, text: &str, line: &str) -> Ran {
    let folder = folder_with(&[(name, text)]);
    let ran = run_in(folder.path(), line);
    assert_eq!(std::fs::read_to_string(folder.path().join(name)).unwrap(), text);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    ran
}

/// A language whose toolchain is missing is passed over, unless [`has_every_tool`].
pub fn installed(ran: Ran) -> Option<Ran> {
    let is_missing = ran.err.contains("toolchain was found");
    (!is_missing || has_every_tool()).then_some(ran)
}

/// Whether a test must fail if a tool that it needs is missing, as it must in CI.
pub fn has_every_tool() -> bool {
    std::env::var_os("WALLBREAK_ALL_TOOLCHAINS").is_some()
}

/// Whether a test can use this program.
pub fn may_use(tool: &str) -> bool {
    has_every_tool() || which::which(tool).is_ok()
}

/// Holds the JSON of a check to the fields that are given, each named by its path.
pub fn assert_fields(ran: Ran, fields: &Value, what: &str) {
    let Some(ran) = installed(ran) else { return };
    let report = ran.json().pop().unwrap_or_else(|| panic!("{what}: {ran:?}"));
    assert_eq!(ran.code, i32::from(report["verdict"] != "accepted"), "{what}");
    for (path, expected) in fields.as_object().unwrap() {
        assert_eq!(report.pointer(&format!("/{path}")), Some(expected), "{what}: {report}");
    }
}

pub fn assert_reports(programs: &[(&str, Value)]) {
    for (line, fields) in programs {
        assert_fields(run(&format!("check --json {NO_HURRY} tests/programs/{line}")), fields, line);
    }
}

pub fn check_text(name: &str, text: &str, flags: &str) -> Ran {
    run_on_text(name, text, &format!("check {NO_HURRY} {flags} {name}"))
}

/// Builds one of the programs that hold many solutions.
pub fn build(name: &str) -> PathBuf {
    let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!(
        "{}-{name}{}",
        env!("CARGO_CRATE_NAME"),
        std::env::consts::EXE_SUFFIX
    ));
    let source = format!("{}/tests/programs/{name}.rs", env!("CARGO_MANIFEST_DIR"));
    let built =
        Command::new("rustc").args(["-O", "--edition=2021", &source, "-o"]).arg(&binary).status();
    assert!(built.unwrap().success());
    binary
}

/// The bytes of a file that `export` writes with these arguments. `name` gives its format.
pub fn export(line: &str, name: &str, stdin: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let mut export = command();
    export.arg("export").args(line.split_whitespace()).arg("-o").arg(&path);
    let ran = finish(export.write_stdin(stdin));
    assert_eq!(ran.code, 0, "{line}: {ran:?}");
    std::fs::read(path).unwrap()
}

/// A program in a pseudo-terminal, and what that terminal shows.
pub struct Terminal {
    pub parser: vt100::Parser,
    pub master: Box<dyn MasterPty + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    /// What it says when it is asked where its cursor is. At first that is nothing.
    cursor_answer: String,
    is_asked_for_cursor: bool,
}

impl Terminal {
    pub fn start(words: &[&str], folder: &Path, (cols, rows): (u16, u16)) -> Self {
        let pair = portable_pty::native_pty_system()
            .openpty(PtySize { rows, cols, ..PtySize::default() })
            .unwrap();
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.cwd(folder);
        command.env_remove("NO_COLOR");
        for (name, value) in [
            ("TERM", "xterm-256color"),
            ("LANGUAGE", "en"),
            ("PS1", "ready> "),
            ("ENV", ""),
            ("WB", BINARY),
        ] {
            command.env(name, value);
        }
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            parser: vt100::Parser::new(rows, cols, 0),
            master: pair.master,
            child,
            keyboard,
            output,
            cursor_answer: String::new(),
            is_asked_for_cursor: false,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// The next bytes that the program writes; `None` if it has ended, or no more come.
    pub fn receive(&mut self) -> Option<Vec<u8>> {
        let bytes = self.output.recv_timeout(PATIENCE).ok()?;
        for _ in bytes.windows(4).filter(|code| code == b"\x1b[6n") {
            self.is_asked_for_cursor = true;
            self.send(&self.cursor_answer.clone());
        }
        Some(bytes)
    }

    pub fn answer_cursor_with(&mut self, answer: &str) -> &mut Self {
        self.cursor_answer = answer.to_owned();
        self
    }

    pub fn wait_for_cursor_question(&mut self) -> &mut Self {
        while !self.is_asked_for_cursor {
            let bytes = self.receive().unwrap();
            self.parser.process(&bytes);
        }
        self
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        // A screen that is drawn again and again never falls silent.
        let started = Instant::now();
        while !holds(self.parser.screen()) {
            let Some(bytes) = self.receive().filter(|_| started.elapsed() < PATIENCE) else {
                panic!("waited in vain for {what:?} on\n{}", self.parser.screen().contents())
            };
            self.parser.process(&bytes);
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.contents().contains(text))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.max(2), cols.max(2));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Reads all that is left, until the program has ended.
    pub fn wait_for_exit(&mut self) -> portable_pty::ExitStatus {
        while let Some(bytes) = self.receive() {
            self.parser.process(&bytes);
        }
        self.child.wait().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
