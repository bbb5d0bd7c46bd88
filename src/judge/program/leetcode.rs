//! LeetCode's form: a function with no input, no output and often no imports.
//!
//! Each language has a driver in `support/leetcode`, which reads the maze, calls the function and
//! prints its result on a last line of its own. What is put before the student's text takes up no
//! line, so that errors keep their line numbers.

use lazy_regex::{regex, regex_is_match};

use super::{Language, Source};
use crate::maze::Maze;

/// LeetCode's Java has this class, under the name that it has in JavaFX.
pub(super) const JAVA_PAIR: &str = include_str!("support/leetcode/Pair.java");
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

/// Whether a source has the function, and does not call it on a maze that it reads itself.
pub(super) fn is_function(source: &Source) -> bool {
    let code = source.code();
    let has_function = match source.language {
        Language::Python | Language::PyPy | Language::Cpp | Language::Java => {
            regex_is_match!(r"(?s)\b(?:class|struct)\s+Solution\b.*\bshortestPath\s*\(", &code)
        }
        Language::JavaScript | Language::Go => {
            regex_is_match!(r"\b(?:var|let|const|function|func)\s+shortestPath\b", &code)
        }
        Language::C | Language::Rust | Language::Kotlin => false,
    };
    let reads = regex!(
        r"\b(?:input|open|scanf|getchar|getline|readFileSync)\s*\(|\bcin\s*>>|\b[sS]tdin\b|System\.in\b|\bFile(?:Reader|InputStream)\b|\bfmt\.Scan"
    );
    let is_called = code.matches("shortestPath").count() > 1;
    has_function && !(is_called && reads.is_match(&code))
}

/// A maze as that site's box for test cases takes it.
pub(crate) fn testcase(maze: &Maze) -> String {
    let mut rows = Vec::new();
    for line in maze.lines() {
        let cells: Vec<String> =
            line.iter().map(|&tile| maze.problem().spell(tile).into()).collect();
        rows.push(format!("[{}]", cells.join(",")));
    }
    format!("[{}]\n{}\n", rows.join(","), maze.allowance())
}

/// A source with what LeetCode puts around it. Python and Go have their drivers in another file.
pub(super) fn completed(source: &Source) -> String {
    let text = &source.text;
    match source.language {
        Language::Cpp => {
            let driver = include_str!("support/leetcode/driver.cpp");
            driver.replace("// SOLUTION", &format!("#line 1\n{text}"))
        }
        Language::Java => {
            let text = regex!(r"(?m)^[ \t]*package\s[\w. ]+;").replace(text, "");
            format!("{JAVA_IMPORTS}{text}\n{}", include_str!("support/leetcode/Driver.java"))
        }
        Language::JavaScript => {
            // An export would make a module of it, in which the driver has no `require`.
            let text = regex!(r"(?m)^export\s+(?:default\s+)?").replace_all(text, "");
            format!("{text}\n{}", include_str!("support/leetcode/driver.js"))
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
