//! Who may import whom: between the folders of `src`, among the files of one, and from outside.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// A folder imports only from rows below its own.
const ROWS: [&[&str]; 9] = [
    &["cli"],
    &["tui", "export"],
    &["view"],
    &["text"],
    &["lesson", "judge"],
    &["replay", "hunt"],
    &["solver", "follow"],
    &["search"],
    &["maze", "os"],
];

/// The folders whose files do not import each other in a circle.
const FOLDERS_WITHOUT_CIRCLES: &[&str] = &["cli", "tui"];

/// A part of the world that only some files of `tui` may know.
struct Outside {
    name: &'static str,
    /// Code that holds one of these knows it.
    signs: &'static [&'static str],
    known_to: &'static [&'static str],
}

const OUTSIDE_TUI: [Outside; 3] = [
    Outside {
        name: "the terminal",
        signs: &["crossterm", "stdout", "stdin"],
        known_to: &["events.rs", "paste.rs", "session.rs", "terminal.rs"],
    },
    Outside { name: "threads", signs: &["thread", "mpsc", "Mutex"], known_to: &["task.rs"] },
    Outside {
        name: "the file system",
        signs: &[
            "std::fs",
            "fs::",
            "File::",
            ".exists(",
            ".is_dir(",
            ".is_file(",
            "canonicalize(",
            "metadata(",
            "read_dir(",
            "source::load",
            "source::browse",
            "source::save",
            "Contents::of",
        ],
        known_to: &["files.rs"],
    },
];

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// The files at or under a path, without the tests.
fn sources(path: &Path) -> Vec<PathBuf> {
    if path.file_stem().is_some_and(|name| name == "tests") {
        return Vec::new();
    }
    match fs::read_dir(path) {
        Ok(items) => items.flat_map(|item| sources(&item.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// A file without its tests and its lines of comment.
fn code_of(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    let lines: Vec<&str> = text
        .lines()
        .take_while(|line| *line != "mod tests {")
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect();
    lines.join("\n")
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn first_name(text: &str) -> &str {
    text.trim_start().split(|c| !is_in_name(c)).next().unwrap()
}

/// The names right after each `prefix`. After `super::`, `super::{a, b::{c, d}}` has `a` and `b`.
fn names_after<'a>(prefix: &str, code: &'a str) -> Vec<&'a str> {
    let mut names = Vec::new();
    for rest in code.split(prefix).skip(1) {
        if !rest.starts_with('{') {
            names.push(first_name(rest));
            continue;
        }
        let mut depth = 0;
        for (at, c) in rest.char_indices() {
            match c {
                '{' => depth += 1,
                '}' => depth -= 1,
                _ => {}
            }
            if depth == 0 {
                break;
            }
            if depth == 1 && (c == '{' || c == ',') {
                names.push(first_name(&rest[at + 1..]));
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

/// The code of each module of a folder, by name. A folder inside it is one module.
type Modules = BTreeMap<String, String>;

/// The modules that each module imports.
type Imports<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

/// Every path to the folder is spelled `super::` in the result.
fn modules_of(folder: &str) -> Modules {
    let root = src().join(folder);
    let mut modules = Modules::new();
    for file in sources(&root) {
        let inside = file.strip_prefix(&root).unwrap();
        let name = Path::new(inside.iter().next().unwrap()).file_stem().unwrap().to_str().unwrap();
        let mut depth = inside.iter().count();
        if depth > 1 && file.ends_with("mod.rs") {
            depth -= 1;
        }
        let absolute = format!("crate::{folder}::");
        let code = code_of(&file)
            .replace(&"super::".repeat(depth), &absolute)
            .replace("super::", "")
            .replace(&absolute, "super::");
        modules.entry(name.to_owned()).or_default().push_str(&code);
    }
    modules
}

/// The module that a name of the folder comes from: itself, or where `mod.rs` takes it from.
/// `None` for what `mod.rs` defines.
fn home_of<'a>(name: &str, modules: &'a Modules) -> Option<&'a str> {
    if let Some((module, _)) = modules.get_key_value(name) {
        return Some(module);
    }
    for rest in modules["mod"].split("use ").skip(1) {
        let path = rest.split(';').next().unwrap().trim_start_matches("self::");
        if let Some((module, _)) = modules.get_key_value(first_name(path))
            && path.split(|c| !is_in_name(c)).any(|word| word == name)
        {
            return Some(module);
        }
    }
    None
}

/// `mod.rs` declares its children and dispatches to them, so it is left out.
fn imports(modules: &Modules) -> Imports<'_> {
    let mut imports = Imports::new();
    for (module, code) in modules.iter().filter(|(module, _)| *module != "mod") {
        assert!(!code.contains("super::*"), "{module} hides what it imports behind a *");
        let names = names_after("super::", code);
        let homes = names.into_iter().filter_map(|name| home_of(name, modules));
        imports.insert(module, homes.filter(|home| home != module).collect());
    }
    imports
}

/// Some modules of which each imports the next, and the last is the first again.
fn find_circle<'a>(imports: &Imports<'a>) -> Option<Vec<&'a str>> {
    // A module that imports none of those left is on no circle.
    let mut left: BTreeSet<&str> = imports.keys().copied().collect();
    while let Some(&leaf) = left.iter().find(|&module| imports[module].is_disjoint(&left)) {
        left.remove(leaf);
    }
    // Each of the rest imports another of them, so a walk must come back to where it has been.
    let mut walk = vec![*left.first()?];
    loop {
        let next = *imports[walk.last()?].intersection(&left).next()?;
        let earlier = walk.iter().position(|&module| module == next);
        walk.push(next);
        if let Some(start) = earlier {
            return Some(walk.split_off(start));
        }
    }
}

#[test]
fn imports_only_go_down() {
    let row_of = |name: &str| ROWS.iter().position(|row| row.contains(&name));
    for folder in ROWS.concat() {
        let files = sources(&src().join(folder));
        assert!(files.len() > 1, "{folder}");
        for file in files {
            for used in names_after("crate::", &code_of(&file)) {
                let is_below = row_of(used) > row_of(folder);
                assert!(used == folder || is_below, "{} uses {used}", file.display());
            }
        }
    }
}

#[test]
fn the_files_of_a_folder_import_each_other_in_no_circle() {
    for folder in FOLDERS_WITHOUT_CIRCLES {
        let modules = modules_of(folder);
        let imports = imports(&modules);
        assert!(imports.values().any(|used| !used.is_empty()), "no import is found in {folder}");
        if let Some(circle) = find_circle(&imports) {
            panic!("in {folder}: {}", circle.join(" imports "));
        }
    }
}

#[test]
fn a_circle_is_found_through_lists_paths_and_names_that_are_passed_on() {
    let files = [
        ("mod", "pub use c::{Other, Thing};"),
        ("a", "use super::b::B;"),
        ("b", "use super::{leaf::{a, x}, Thing};"),
        ("c", "fn f() { super::d::g() }"),
        ("d", "use super::{leaf, b};"),
        ("leaf", "use super::DefinedInMod;"),
    ];
    let mut modules: Modules = files.map(|(name, code)| (name.into(), code.into())).into();
    assert_eq!(find_circle(&imports(&modules)), Some(vec!["b", "c", "d", "b"]));
    modules.insert("d".into(), "use super::leaf;".into());
    assert_eq!(find_circle(&imports(&modules)), None);
}

#[test]
fn only_the_outer_files_of_tui_know_the_terminal_threads_and_files() {
    for Outside { name, signs, known_to } in OUTSIDE_TUI {
        for file in sources(&src().join("tui")) {
            let code = code_of(&file);
            let sign = signs.iter().find(|&sign| code.contains(sign));
            let may_know = known_to.iter().any(|outer| file.ends_with(outer));
            assert_eq!(sign.is_some(), may_know, "{} and {name}: {sign:?}", file.display());
        }
    }
}

#[test]
fn the_app_has_its_methods_in_one_file() {
    for file in sources(&src().join("tui")) {
        let has_methods = code_of(&file).contains("impl App");
        assert_eq!(has_methods, file.ends_with("app.rs"), "{}", file.display());
    }
}
