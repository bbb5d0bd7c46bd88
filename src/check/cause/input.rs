//! Finds that a program does not see the maze which it was given.

use regex::{Regex, regex};

use super::listing::{Listing, SourceLine};
use crate::check::follow::{Decision, Seen};
use crate::rules::Problem;

/// How the input is misread, and on which line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct InputFault {
    pub slip: InputSlip,
    pub line: Option<SourceLine>,
    /// The problem whose input it is.
    pub problem: &'static Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum InputSlip {
    /// A test takes this character, or its code, for a number.
    CharacterAsNumber(Seen),
    /// A test compares this number with a character.
    NumberAsCharacter(Seen),
    /// It works with text where a number is needed.
    TextAsNumber,
    /// It is right if the cells have spaces between them where the judge has none, or the reverse.
    OtherSpacing,
    /// It crashes, as it looks for the cells in a row that it has made one number.
    RowAsNumber,
    Crash,
}

/// A test in the search that compares a cell with what it can never be. `probed` are the tests of a
/// run on another maze.
pub(crate) fn in_the_tests(
    decisions: &[Decision],
    probed: &[Decision],
    problem: &'static Problem,
    listing: &Listing,
) -> Option<InputFault> {
    let is_constant = |test: &Decision| {
        let mut all = decisions.iter().chain(probed).filter(|it| it.is_same_test(test));
        all.all(|it| it.outcome == test.outcome)
    };
    let mut tried: Vec<&Decision> = Vec::new();
    for test in decisions.iter().filter(|test| test.events > 0) {
        let Some(slip) = slip_in(test, problem) else { continue };
        if tried.iter().any(|it| it.is_same_test(test)) {
            continue;
        } else if is_constant(test) {
            return Some(InputFault { slip, line: listing.line(test.line), problem });
        }
        tried.push(test);
    }
    None
}

fn slip_in(test: &Decision, problem: &Problem) -> Option<InputSlip> {
    let [seen] = &test.seen[..] else { return None };
    let is_a_cell = |digit: char| digit.is_ascii_digit() && problem.tile(digit).is_some();
    let compared =
        regex!(r#"[=!]=\s*(["']?)(\d)["']?$|^(["']?)(\d)["']?\s*[=!]="#).captures(&test.text);
    let (wants_a_character, digit) = match &compared {
        Some(found) => {
            let quote = found.get(1).or(found.get(3))?;
            (!quote.is_empty(), found.get(2).or(found.get(4))?.as_str().chars().next()?)
        }
        // `if grid[r][c]:` asks whether it is 0.
        None if regex!(r"^!?\s*[\w.]+(?:\[[^\]]*\])+$").is_match(&test.text) => (false, '0'),
        None => return None,
    };
    let is_a_character = match seen.value.chars().collect::<Vec<_>>()[..] {
        ['\'', letter, '\''] => is_a_cell(letter),
        _ => {
            compared.is_some()
                && seen.is_lookup()
                && seen.value.parse().is_ok_and(|code: u8| is_a_cell(code.into()))
        }
    };
    let is_a_number = seen.value.len() == 1 && seen.value.chars().all(is_a_cell);
    match wants_a_character {
        _ if !is_a_cell(digit) => None,
        true => is_a_number.then(|| InputSlip::NumberAsCharacter(seen.clone())),
        false => is_a_character.then(|| InputSlip::CharacterAsNumber(seen.clone())),
    }
}

/// In Python, a cell that is compared with a number outside any test, though the rows are kept as text.
pub(crate) fn in_a_comparison(problem: &'static Problem, listing: &Listing) -> Option<InputFault> {
    let keeps_rows = regex!(r"^\s*(\w+)\s*(?:=|\.append\().*\b(?:input|readline)\(");
    let rows =
        row_line(listing).filter(|_| listing.name.ends_with(".py") && problem.has_digits())?;
    let grid = keeps_rows.captures(listing.code(rows))?.get(1)?.as_str();
    let names_it = |&number: &u32| {
        regex!(r"\w+").find_iter(listing.code(number)).any(|word| word.as_str() == grid)
    };
    let uses: Vec<u32> = listing.numbers().filter(names_it).collect();
    // Any of these may have made numbers of the cells.
    let converts = regex!(r"\b(?:int|ord|map|if|eval)\b|^[^=]*\]\s*=[^=]");
    let compared = regex!(r"(\w+)\[[^\]]*\]\[[^\]]*\]\s*[=!]=\s*\d\b");
    let is_slip =
        |number: u32| compared.captures_iter(listing.code(number)).any(|it| &it[1] == grid);
    if uses.iter().any(|&number| !is_slip(number) && converts.is_match(listing.code(number))) {
        return None;
    }
    let line = listing.line(uses.into_iter().find(|&number| is_slip(number))?);
    Some(InputFault { slip: InputSlip::TextAsNumber, line, problem })
}

/// A crash on a line that reads, or for want of a number where there is text.
pub(crate) fn in_a_crash(
    stderr: &str,
    problem: &'static Problem,
    listing: &Listing,
) -> Option<InputFault> {
    let line = listing.site_of_crash(stderr)?;
    let mixes_types = regex!(
        r#"TypeError: .*(?:'str' and 'int'|'int' and 'str'|str \(not "int"\)|'str' object cannot be interpreted as an integer|non-int of type 'str')"#
    );
    let is_about_the_input = regex!(
        r"ValueError|EOFError|NumberFormatException|InputMismatchException|NoSuchElementException"
    );
    let row_as_number = regex!(r"\bint\(\s*(?:input|[\w.]*readline)\(\)[\w.()]*\)");
    if stderr.contains("'int' object is not subscriptable") && row_line_has(row_as_number, listing)
    {
        return Some(on_the_rows(InputSlip::RowAsNumber, problem, listing));
    }
    let slip = if mixes_types.is_match(stderr) {
        InputSlip::TextAsNumber
    } else if reads(listing.code(line.number)) && is_about_the_input.is_match(stderr) {
        InputSlip::Crash
    } else {
        return None;
    };
    Some(InputFault { slip, line: Some(line), problem })
}

/// A fault of the line that reads the rows.
pub(crate) fn on_the_rows(
    slip: InputSlip,
    problem: &'static Problem,
    listing: &Listing,
) -> InputFault {
    InputFault { slip, line: row_line(listing).and_then(|number| listing.line(number)), problem }
}

/// Whether the line that reads the rows cuts them at spaces.
pub(crate) fn splits_rows(listing: &Listing) -> bool {
    row_line_has(regex!(r"\.(?:split\(\s*\)(?:[^\[]|$)|nextInt\b|nextToken\b)"), listing)
}

fn row_line_has(code: &Regex, listing: &Listing) -> bool {
    row_line(listing).is_some_and(|number| code.is_match(listing.code(number)))
}

/// The first line in a loop that reads a cell, or else that reads anything.
fn row_line(listing: &Listing) -> Option<u32> {
    let is_in_a_loop = |number: u32| {
        let mut around = number.saturating_sub(2)..=number;
        around.any(|number| regex!(r"\bfor\b").is_match(listing.code(number)))
    };
    let reads_rows = |&number: &u32| reads(listing.code(number)) && is_in_a_loop(number);
    let lines: Vec<u32> = listing.numbers().filter(reads_rows).collect();
    let of_a_cell = lines.iter().find(|&&number| regex!(r"\]\s*\[").is_match(listing.code(number)));
    of_a_cell.or(lines.first()).copied()
}

fn reads(code: &str) -> bool {
    regex!(r"\b(?:input|read[lL]ine|scanf|getline|split|next(?:Int|Token|Line)?)\s*\(|\bcin\s*>>")
        .is_match(code)
}
