//! `check` and `watch`, with Windows builds of the toolchains and with stand-ins for Microsoft's.

use serde_json::Value;

use crate::common::NO_HURRY;
use crate::wine::{Laptop, windows_path};

const SINGLE_C: &str = include_str!("../programs/watch/ring.c");
const SINGLE_CPP: &str = include_str!("../programs/single.cpp");
const SINGLE_PY: &str = include_str!("../programs/single.py");
const RIGHT_JS: &str = include_str!("../programs/kinds/dev-stdin.js");

/// What the Store's `python.exe` does, on a Korean Windows, when Python is not installed.
const STORE_PYTHON: &str = r#"int main() { printf("Python"); return 9009; }"#;

fn report(laptop: &Laptop, command: &str, rest: &str) -> Value {
    let ran = laptop.run(&format!("{command} --json {NO_HURRY} {rest}"), "");
    ran.json().pop().unwrap_or_else(|| panic!("{rest}: {ran:?}"))
}

#[test]
fn python_and_cpp_are_diagnosed_and_followed() {
    let laptop = Laptop::with_toolchains();
    for (name, text, line) in [("풀이.py", SINGLE_PY, 17), ("풀이.cpp", SINGLE_CPP, 27)] {
        laptop.write(name, &text.replace('\n', "\r\n"));
        let report = report(&laptop, "check", name);
        assert!(report["diagnosis"] == "single" && report["line"] == line, "{report}");
    }
}

#[test]
fn node_programs_read_dev_stdin() {
    let laptop = Laptop::with_toolchains();
    let by_number = RIGHT_JS.replace("'/dev/stdin'", "require('fs').openSync('/dev/stdin')");
    assert_ne!(by_number, RIGHT_JS);
    for (text, flags) in [(RIGHT_JS, "--quick"), (&by_number, "--only classic")] {
        laptop.write("a.js", text);
        let report = report(&laptop, "check", &format!("a.js {flags}"));
        assert_eq!(report["verdict"], "accepted", "{report}");
    }
}

#[test]
fn the_java_beside_javac_is_used() {
    let mut laptop = Laptop::with_toolchains();
    laptop.install("old-java/java.exe", "int main() { return 1; }");
    laptop.write("Main.java", include_str!("../programs/watch/single.java"));
    assert_eq!(report(&laptop, "watch", "Main.java classic")["finding"]["kind"], "lost-route");
}

#[test]
fn a_built_program_is_found_in_the_current_folder() {
    let mut laptop = Laptop::new();
    let print = r#"fprintf(stderr, "%d %d %d %d\n", r, c, state, dist);"#;
    laptop.build("test.exe", &SINGLE_C.replace("/* HERE */", print));
    laptop.install("git/test.exe", "int main() { return 1; }");
    for name in ["test.exe", r".\test.exe", "-- test.exe", "-- test"] {
        assert_eq!(report(&laptop, "check", &format!("--only classic {name}"))["got"], "-1");
    }
    assert_eq!(report(&laptop, "watch", "test.exe classic")["finding"]["kind"], "lost-route");
}

#[test]
fn a_crash_is_named_and_a_missing_library_is_no_verdict() {
    let laptop = Laptop::new();
    for (status, code, words) in
        [("0xc00000fd", 1, "STATUS_STACK_OVERFLOW"), ("0xc0000135", 2, "does not start")]
    {
        laptop.build("a.exe", &format!("int main() {{ return {status}; }}"));
        let ran = laptop.run(&format!("check a.exe --only classic --lang en {NO_HURRY}"), "");
        assert!(ran.code == code && format!("{ran:?}").contains(words), "{ran:?}");
    }
}

#[test]
fn the_limit_is_on_processor_time() {
    let laptop = Laptop::new();
    for (work, words) in [("Sleep(2000);", "Accepted"), ("for (;;);", "Each state should")] {
        laptop.build(
            "a.exe",
            &format!("#include <windows.h>\nint main() {{ {work} puts(\"21\"); }}"),
        );
        let ran = laptop.run("check a.exe --only classic --lang en --time-limit 1", "");
        assert!(ran.out.contains(words), "{ran:?}");
    }
}

#[test]
fn the_stores_python_is_passed_over() {
    for folder in ["WindowsApps", "elsewhere"] {
        let mut laptop = Laptop::with_toolchains();
        laptop.install(&format!("{folder}/python.exe"), STORE_PYTHON);
        laptop.write("a.py", SINGLE_PY);
        assert_eq!(report(&laptop, "check", "--only classic a.py")["got"], "-1");
        if folder == "WindowsApps" {
            assert_eq!(report(&laptop, "check", "--only classic -- python a.py")["got"], "-1");
        }

        laptop.path.truncate(1);
        for (program, words) in [("a.py", "no Python"), ("-- python a.py", "does not start")] {
            let ran = laptop.run(&format!("check --lang en {NO_HURRY} {program}"), "");
            assert!(ran.code == 2 && ran.err.contains(words), "{ran:?}");
        }
    }
}

#[test]
fn microsofts_compiler_is_used_where_there_is_no_other() {
    let mut laptop = Laptop::new();
    laptop.write("a.cpp", SINGLE_CPP);
    let built = windows_path(&laptop.build("built.exe", SINGLE_C));
    // If it is given the source, it delivers a program under the name that is asked for.
    let cl = format!(
        r#"#include <windows.h>
        int main(int count, char **words) {{
            if (!strstr(GetCommandLineA(), " wallbreak_main.cpp ")) return 2;
            for (int at = 1; at < count; at++)
                if (!strncmp(words[at], "/Fe", 3)) return !CopyFileW(L{built:?}, L"built", 0) || rename("built", words[at] + 3);
            return 2;
        }}"#
    );
    laptop.install("msvc/cl.exe", &cl);
    assert_eq!(report(&laptop, "check", "--only classic a.cpp")["got"], "-1");
}
