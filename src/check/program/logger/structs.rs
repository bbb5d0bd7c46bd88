//! Gives each struct of a C++ source a method that lists its fields, as C++ has no reflection.

use regex::regex;

use super::brackets;
use crate::check::program::source::Source;

/// The source with such a method before the closing brace of each struct and class.
pub(super) fn with_show_methods(source: &Source) -> String {
    let code = source.code();
    let head = regex!(r"\b(enum\s+)?(?:struct|class)\b\s*\w*\s*(?::[^{};()]*)?\{");
    let mut methods = Vec::new();
    for found in head.captures_iter(&code).filter(|found| found.get(1).is_none()) {
        if let Some(body) = brackets::inside(&code, found.get_match().end() - 1) {
            methods.push((body.end, show_method(&code[body])));
        }
    }
    methods.sort();
    let mut text = source.text.clone();
    for (place, method) in methods.into_iter().rev() {
        text.insert_str(place, &method);
    }
    text
}

fn show_method(body: &str) -> String {
    let add = |name: &String| format!(" wallbreak_fields.add(\"{name}\", this->{name});");
    let calls: String = field_names(body).iter().map(add).collect();
    format!(" public: void wallbreak_show(wallbreak::Fields &wallbreak_fields) const {{{calls} }} ")
}

fn field_names(body: &str) -> Vec<String> {
    let body = regex!(r"\b(?:public|private|protected)\s*:|(?m)^\s*#.*").replace_all(body, " ");
    let body = emptied(&emptied(&body, '{', '}'), '(', ')');
    // A function's body ends it as a semicolon would.
    let function = regex!(r"\(\)[\w\s>-]*(?::(?:\s*\w+\s*(?:\(\)|\{\})\s*,?)+)?\s*\{\}");
    let body = function.replace_all(&body, "();");
    let mut names = Vec::new();
    for statement in body.split(';') {
        let is_other = regex!(r"\b(?:static|using|typedef|friend|operator|template|struct|class|enum|union)\b|^[^=]*\(").is_match(statement);
        if !is_other {
            let statement = emptied(&emptied(statement, '<', '>'), '[', ']').replace("::", " ");
            names.extend(statement.split(',').filter_map(declared_name));
        }
    }
    names
}

/// The name in `int x = 0`, `bool broke : 1` or `*next`.
fn declared_name(declarator: &str) -> Option<String> {
    let before_value = declarator.split(['=', ':']).next()?;
    let name = regex!(r"[^\W\d]\w*").find_iter(before_value).last()?;
    Some(name.as_str().to_owned())
}

/// A text without what stands between these brackets.
fn emptied(text: &str, open: char, close: char) -> String {
    let mut depth = 0_usize;
    let is_kept = |&letter: &char| {
        if letter == close {
            depth = depth.saturating_sub(1);
        }
        let is_outside = depth == 0;
        if letter == open {
            depth += 1;
        }
        is_outside
    };
    text.chars().filter(is_kept).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_are_found_among_all_else_that_a_struct_holds() {
        for (body, expected) in [
            ("int x, y; bool broke;", "x y broke"),
            ("std::pair<int, int> at; int d = max(1, 2), k{0};", "at d k"),
            ("P(int x, int y) : x(x), y(y) {} int x; int y;", "x y"),
            ("P(int a) : x{a}, y{a} {} int x, y;", "x y"),
            ("private: short r : 10, c : 10; public: P() = default; P *from;", "r c from"),
            ("int d; bool operator<(const P &o) const { return d > o.d; } int at[2];", "d at"),
            ("static int n; enum Kind { A, B }; using L = long; Kind kind; int f() const;", "kind"),
            ("", ""),
        ] {
            assert_eq!(field_names(body).join(" "), expected, "{body}");
        }
    }
}
