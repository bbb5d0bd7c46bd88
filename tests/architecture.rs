//! A folder of `src` imports only from rows below its own.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

use std::fs;
use std::path::{Path, PathBuf};

const ROWS: [&[&str]; 9] = [
    &["cli"],
    &["tui", "export"],
    &["view"],
    &["text"],
    &["lesson", "judge"],
    &["replay", "hunt"],
    &["solver"],
    &["search"],
    &["maze", "os"],
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
        Ok(items) => items.flat_map(|item| sources(&item.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn imports_only_go_down() {
    let (root, row_of) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), |name: &str| {
        ROWS.iter().position(|row| row.contains(&name))
    });
    for folder in ROWS.concat() {
        let files = sources(&root.join(folder));
        assert!(files.len() > 1, "{folder}");
        for file in files {
            let text = fs::read_to_string(&file).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            for used in code
                .split("crate::")
                .skip(1)
                .map(|rest| rest.split(|c: char| !c.is_alphabetic()).next().unwrap())
            {
                assert!(
                    used == folder || row_of(used) > row_of(folder),
                    "{} uses {used}",
                    file.display()
                );
            }
        }
    }
}
