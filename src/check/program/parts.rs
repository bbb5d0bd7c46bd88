//! The other files of a program: those that it imports, or that define what it only names.
//!
//! A class's programs may lie side by side, so nothing is taken just because it is in the folder.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use regex::{Regex, regex};

use super::language::Language;
use super::source::{Form, Part, Source};
use crate::check::error::JudgeError;

/// No program is built from more files than this.
const MOST_PARTS: usize = 200;

/// All that a program needs, and all that those need in their turn.
pub(super) fn of(main: &Source) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    // A site takes one file.
    let mut users = Vec::from_iter((main.form() == Form::Program).then(|| main.clone()));
    while let Some(user) = users.pop() {
        let files = || parts.iter().map(|part| &part.source).chain([main]);
        let defined: HashSet<String> = files().flat_map(definitions).collect();
        let imported = imports(&user, main.folder()).into_iter().map(|source| (source, true));
        let named = definers(&user, &defined).into_iter().map(|source| (source, false));
        for (source, is_imported) in imported.chain(named) {
            match parts.iter().position(|part| part.source.path == source.path) {
                Some(known) => parts[known].is_imported |= is_imported,
                None if parts.len() < MOST_PARTS => {
                    users.push(source.clone());
                    parts.push(Part { source, is_imported });
                }
                None => {}
            }
        }
    }
    parts
}

/// The files that a text names by their path. `root` is the folder of the main file.
fn imports(user: &Source, root: &Path) -> Vec<Source> {
    let here = user.folder();
    let mut paths = Vec::new();
    match user.language {
        Language::Python | Language::PyPy => paths = python_modules(user, root),
        Language::JavaScript => {
            let import = regex!(r#"\b(?:require\s*\(|import\s*\(?|from)\s*["'](\.[^"'\n]*)["']"#);
            for name in captured(import, &user.text) {
                let endings = ["", ".js", ".json", "/index.js"];
                paths.extend(endings.map(|ending| here.join(format!("{name}{ending}"))));
            }
        }
        Language::Rust => {
            for name in captured(regex!(r"\bmod\s+(\w+)\s*;"), &user.code()) {
                for folder in [here.to_owned(), user.path.with_extension("")] {
                    paths.push(folder.join(format!("{name}.rs")));
                    paths.push(folder.join(&name).join("mod.rs"));
                }
            }
        }
        Language::C | Language::Cpp => {
            let names = captured(regex!(r#"(?m)^\s*#\s*include\s*"([^"\n]+)""#), &user.text);
            paths.extend(names.iter().map(|name| here.join(name)));
        }
        Language::Go | Language::Java | Language::Kotlin => {}
    }
    let mut sources: Vec<Source> =
        paths.iter().filter_map(|path| read(path, user.language)).collect();
    // A classmate's `queue.py` is not the module that was meant.
    sources.retain(|source| !(has_a_library_name(source) && source.reads_input()));
    sources
}

/// Every file that may stand behind the names in Python's imports.
fn python_modules(user: &Source, root: &Path) -> Vec<PathBuf> {
    let import = regex!(r"(?:\bfrom\s+(\.*)([\w.]*)\s+)?\bimport\b[ \t]*(\([^)]*\)|[^\n;]*)");
    let mut paths = Vec::new();
    for found in import.captures_iter(&user.code()) {
        let [dots, package] = [1, 2].map(|at| found.get(at).map_or("", |part| part.as_str()));
        let above = dots.len().checked_sub(1).and_then(|up| user.folder().ancestors().nth(up));
        let names = found[3].split(',').filter_map(|item| regex!(r"[\w.]+|\*").find(item));
        for name in names {
            let mut module = above.unwrap_or(root).to_owned();
            let steps = package.split('.').chain(name.as_str().split('.'));
            for step in steps.filter(|step| !step.is_empty()) {
                module.push(step);
                paths.extend([module.join("__init__.py"), module.with_extension("py")]);
            }
        }
    }
    paths
}

fn has_a_library_name(source: &Source) -> bool {
    regex!(r"^(?:array|bisect|collections|copy|dataclasses|enum|functools|heapq|io|itertools|math|operator|os|pprint|queue|random|re|string|sys|threading|time|typing)\.py$").is_match(&source.name())
}

/// The files that define what a text uses, and what is not `defined` yet.
fn definers(user: &Source, defined: &HashSet<String>) -> Vec<Source> {
    let used = match user.language {
        // A header, whose classes may have their methods elsewhere.
        Language::C | Language::Cpp if Language::of_source(&user.path).is_none() => {
            regex!(r"(?m)^\w[\w:<>,*& ]*[ *&](\w+)\s*\([^(){};]*\)\s*;|\b(?:class|struct)\s+(\w+)")
        }
        Language::C | Language::Cpp => regex!(r"(?m)^\w[\w:<>,*& ]*[ *&](\w+)\s*\([^(){};]*\)\s*;"),
        Language::Java => regex!(r"\b([A-Z]\w*)"),
        Language::Go | Language::Kotlin => regex!(r"(\w+)"),
        _ => return Vec::new(),
    };
    let mut missing: HashSet<String> = captured(used, &user.code()).into_iter().collect();
    missing.retain(|name| !defined.contains(name));

    let mut sources = Vec::new();
    for path in neighbours(user) {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        // Java's classes lie in files of their own names, which a course site may have prefixed.
        let may_hold = |name: &String| user.language != Language::Java || stem.ends_with(name);
        if !missing.iter().any(may_hold) {
            continue;
        }
        let Some(source) = read(&path, user.language) else { continue };
        let names = definitions(&source);
        let is_class = user.language == Language::Java && missing.contains(&*stem);
        if names.iter().any(|name| missing.contains(name) && may_hold(name))
            && (is_class || !source.is_a_program())
        {
            missing.retain(|name| !names.contains(name));
            sources.push(source);
        }
    }
    sources
}

/// The names that a file defines. In C and C++, a class counts where its methods are defined.
fn definitions(source: &Source) -> Vec<String> {
    let definition = match source.language {
        Language::C | Language::Cpp => {
            regex!(r"(?m)^(?:\w[\w:<>,*& ]*[ *&])?(?:(\w+)::~?\w+|(\w+))\s*\([^{};]*\)[^{};]*\{")
        }
        Language::Java => regex!(r"\b(?:class|interface|enum|record)\s+(\w+)"),
        Language::Kotlin => {
            regex!(r"(?m)^(?:\w+ +)*(?:class|interface|object|fun|val|var) +(?:<.*?> *)?(\w+)")
        }
        Language::Go => regex!(r"(?m)^(?:func +(?:\(.*?\) *)?|type +|var +|const +)(\w+)"),
        _ => return Vec::new(),
    };
    captured(definition, &source.code())
}

/// The sources of its language in its folder, and in those of the packages that it imports. Those
/// whose paths begin as its own does come first.
fn neighbours(user: &Source) -> Vec<PathBuf> {
    let mut folders = vec![user.folder().to_owned()];
    if matches!(user.language, Language::Java | Language::Kotlin) {
        let code = user.code();
        let package = regex!(r"\bpackage\s+([\w.]+)").captures(&code);
        let depth = package.map_or(0, |found| found[1].split('.').count());
        let root = user.folder().ancestors().nth(depth).unwrap_or(user.folder());
        let packages = captured(regex!(r"\bimport\s+(?:static\s+)?((?:[a-z_]\w*\.)+)"), &code);
        folders.extend(packages.iter().map(|package| root.join(package.replace('.', "/"))));
    }
    let family = |language| if language == Language::C { Language::Cpp } else { language };
    let items = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let mut paths: Vec<PathBuf> = items.map(|item| item.path()).collect();
    paths.retain(|path| Language::of_source(path).map(family) == Some(family(user.language)));
    let own = user.path.as_os_str().as_encoded_bytes();
    paths.sort_by_cached_key(|path| {
        let pairs = path.as_os_str().as_encoded_bytes().iter().zip(own);
        (own.len() - pairs.take_while(|(one, other)| one == other).count(), path.clone())
    });
    paths
}

/// A file, if it is there. Reading a pipe would never end.
fn read(path: &Path, language: Language) -> Option<Source> {
    path.is_file().then(|| Source::read_alone(path, language).ok())?
}

/// What the groups of a pattern hold, wherever it matches.
fn captured(pattern: &Regex, text: &str) -> Vec<String> {
    let groups =
        pattern.captures_iter(text).filter_map(|found| found.iter().skip(1).flatten().next());
    groups.map(|group| group.as_str().to_owned()).collect()
}

impl Source {
    /// Reads a file, and the others that it needs. `python` is the interpreter for a Python file.
    pub fn read(path: &Path, python: Language) -> Result<Self, JudgeError> {
        let language = match Language::of_source(path) {
            Some(Language::Python) => python,
            Some(language) => language,
            None => return Err(JudgeError::no_source(path)),
        };
        let source = Self::read_alone(path, language)?;
        Ok(Self { parts: of(&source), ..source })
    }
}
