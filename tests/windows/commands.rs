//! The commands that print, held to what the Linux program prints.

use std::fs;

use crate::common::{export, run_with};
use crate::wine::Laptop;

#[test]
fn commands_print_what_they_do_on_linux() {
    let (laptop, piped) = (Laptop::new(), "2 5\r\n00110\r\n10010\r\n");
    for line in [
        "solve --json",
        "solve way-back",
        "explain classic",
        "trace smallest",
        "list",
        "generate --defeat single --size 9x9",
        "solve no-such-maze",
    ] {
        for lang in ["en", "ko"] {
            let line = format!("{line} --lang {lang}");
            let (here, there) = (run_with(&line, piped), laptop.run(&line, piped));
            assert_eq!((there.out, there.err, there.code), (here.out, here.err, here.code));
        }
    }
    let compared = laptop.run("compare classic --json", "").json();
    assert_eq!([&compared[0]["answer"], &compared[1]["answer"]], [21, -1]);
}

#[test]
fn files_with_korean_names_are_read_and_written() {
    let laptop = Laptop::new();
    laptop.write("미로.txt", "1 3\r\n010\r\n");
    assert_eq!(laptop.run("solve 미로.txt", "").out, "3\n");
    for name in ["그림.svg", "그림.png", "수업.html"] {
        let ran = laptop.run(&format!("export classic --lang en -o {name}"), "");
        let written = fs::read(laptop.home.path().join(name)).unwrap();
        assert!(ran.code == 0 && written == export("classic", name, ""), "{name}: {ran:?}");
    }
}
