//! LeetCode's form: a function with no input, no output and often no imports.
//!
//! Each language has a driver in `support/leetcode`. It reads mazes to the end of its input, calls
//! the function on each, and prints all the results on a last line of its own. The student's text
//! has a file to itself, and what is put before it takes up no line, so errors name the right one.

use regex::regex;

use super::language::Language;
use super::source::Source;
use crate::maze::Maze;

/// LeetCode's Java has this class, under the name that it has in JavaFX.
pub(super) const JAVA_PAIR: &str = include_str!("support/leetcode/Pair.java");
pub(super) const JAVA_DRIVER: &str = include_str!("support/leetcode/Driver.java");
pub(super) const CPP_PRELUDE: &str = include_str!("support/leetcode/prelude.hpp");
pub(super) const CPP_DRIVER: &str = include_str!("support/leetcode/driver.cpp");
pub(super) const JAVASCRIPT_DRIVER: &str = include_str!("support/leetcode/driver.cjs");
pub(super) const PYTHON_DRIVER: &str = include_str!("support/leetcode/driver.py");
pub(super) const GO_DRIVER: &str = include_str!("support/leetcode/driver.go");

const JAVA_IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";
const GO_PACKAGES: [&str; 9] = [
    "container/heap",
    "container/list",
    "fmt",
    "maps",
    "math",
    "slices",
    "sort",
    "strconv",
    "strings",
];

/// A maze as that site's box for test cases takes it.
pub(crate) fn testcase(maze: &Maze) -> String {
    let mut rows = Vec::new();
    for line in maze.lines() {
        let cells: Vec<String> =
            line.iter().map(|&tile| maze.problem().spell(tile).into()).collect();
        rows.push(format!("[{}]", cells.join(",")));
    }
    format!("[{}]\n{}\n", rows.join(","), maze.k())
}

/// A source with what LeetCode puts before it, and without what its driver cannot take.
pub(super) fn completed(source: &Source) -> String {
    let text = &source.text;
    match source.language {
        Language::Java => {
            let text = regex!(r"(?m)^[ \t]*package\s[\w. ]+;").replace(text, "");
            format!("{JAVA_IMPORTS}{text}")
        }
        Language::JavaScript => {
            regex!(r"(?m)^export[ \t]+(?:default[ \t]+)?").replace_all(text, "").into_owned()
        }
        Language::Go => {
            let text = regex!(r"(?m)^package\s+\w+").replace(text, "");
            let text = regex!(r"\bfunc\s+main\b").replace(&text, "func ownMain");
            format!("package main; {}{text}", missing_go_imports(source))
        }
        _ => text.clone(),
    }
}

/// Go refuses an import that is not used, so only those that are needed are added.
fn missing_go_imports(source: &Source) -> String {
    let code = source.code();
    let used: Vec<&str> = regex!(r"\b[a-z]+\.[A-Z]")
        .find_iter(&code)
        .filter_map(|found| found.as_str().split('.').next())
        .collect();
    let mut imports = String::new();
    for package in GO_PACKAGES {
        let is_used = used.iter().any(|&name| package.rsplit('/').next() == Some(name));
        if is_used && !source.text.contains(&format!("\"{package}\"")) {
            imports += &format!("import \"{package}\"; ");
        }
    }
    imports
}
