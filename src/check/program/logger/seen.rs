//! What a test in C++ or Java looks at, as far as that can be worked out a second time.

use std::ops::Range;

use regex::regex;

use super::brackets;
use crate::check::follow::GAP;

/// Something such as `dist[nx][ny]` or `row.charAt(c)`.
pub(super) struct Name {
    /// Its text, with a gap for each index and argument.
    pub with_gaps: String,
    /// The code for what fills the gaps, and then its own.
    pub values: Vec<String>,
}

/// `code` is `text` without its comments and strings.
pub(super) fn by(text: &str, code: &str, test: Range<usize>) -> Vec<Name> {
    if regex!(r"\+\+|--|\bcin\b|/[/*]").is_match(&text[test.clone()]) {
        return Vec::new();
    }
    // Of `a ? b : c`, only `a` is sure to have been worked out.
    let test = test.start..code[test.clone()].find('?').map_or(test.end, |at| test.start + at);
    let (mut names, mut at) = (Vec::new(), test.start);
    while let Some(word) = regex!(r"\w+").find(&code[at..test.end]) {
        let word = at + word.start()..at + word.end();
        at = word.end;
        if begins_a_value(&code[test.start..word.start], &code[word.clone()], &code[at..test.end])
            && let Some((name, end)) = name_from(text, code, word, test.end)
        {
            names.push(name);
            at = end;
        }
    }
    names
}

fn begins_a_value(before: &str, word: &str, after: &str) -> bool {
    let no_value = regex!(
        r"^(?:\d.*|bool|boolean|byte|char|double|false|float|int|ll|long|new|not|null|nullptr|NULL|short|signed|size_t|sizeof|true|unsigned)$"
    );
    !no_value.is_match(word)
        && !regex!(r"(?:\.|->|::|\bnew)\s*$").is_match(before)
        && !regex!(r"^\s*(?:[({]|::|<[\w\s,:]*>\s*[({])").is_match(after)
}

/// The name that begins with a word, and where it ends. `None` if it calls what may have an effect.
fn name_from(text: &str, code: &str, word: Range<usize>, limit: usize) -> Option<(Name, usize)> {
    let (mut end, mut gaps) = (word.end, Vec::new());
    while let Some(link) = regex!(r"^\s*(?:(?:\.|->)\s*\w+|[\[(])").find(&code[end..limit]) {
        end += link.end();
        if link.as_str().ends_with(['[', '(']) {
            let inside = brackets::inside(code, end - 1).filter(|inside| inside.end < limit)?;
            end = inside.end + 1;
            gaps.extend(brackets::split(code, inside, regex!(",")));
        }
    }
    if !is_harmless(&code[word.start..end]) || text[word.start..end].contains('\n') {
        return None;
    }
    gaps.retain(|gap| !text[gap.clone()].trim().is_empty());
    let (mut with_gaps, mut values, mut copied) = (String::new(), Vec::new(), word.start);
    for gap in gaps {
        with_gaps += &text[copied..gap.start];
        with_gaps.push(GAP);
        copied = gap.end;
        values.push(text[gap].to_owned());
    }
    with_gaps += &text[copied..end];
    values.push(text[word.start..end].to_owned());
    Some((Name { with_gaps, values }, end))
}

fn is_harmless(code: &str) -> bool {
    let harmless =
        ["at", "charAt", "contains", "containsKey", "count", "get", "length", "size", "test"];
    let mut calls = regex!(r"(\w+|>)\s*\(").captures_iter(code);
    !code.contains('{') && calls.all(|call| harmless.contains(&&call[1]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_found_with_their_indices_and_no_call_is_made_twice() {
        for (test, expected) in [
            ("dist[x + dx[i]][ny] > cur.d + 1", "dist[_][_] cur.d"),
            ("!rows[nx].charAt(ny)", "rows[_].charAt(_)"),
            ("(int) q.size() < Integer.MAX_VALUE", "q.size() Integer.MAX_VALUE"),
            ("inside(nx, p->y)", "nx p->y"),
            ("q.poll().x == get<0>(t)", "t"),
            ("seen.count({r, c}) == std::string::npos", "r c"),
            ("seen.add(new Node(r, c))", "r c"),
            ("c == (open ? row[0] : x)", "c open"),
            ("left[r]-- > 0", ""),
        ] {
            let names = by(test, test, 0..test.len());
            let names: Vec<String> =
                names.iter().map(|it| it.with_gaps.replace(GAP, "_")).collect();
            assert_eq!(names.join(" "), expected, "{test}");
        }
    }
}
