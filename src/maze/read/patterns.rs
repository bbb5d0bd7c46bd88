//! The patterns that differ from problem to problem. Its file fills the holes in them.
//!
//! `<cell>` is any cell. It is a `<digit>` if all of the problem's are, or else a `<letter>`. A
//! `<sign>` is a letter, or a `.` or `#` that is drawn for a digit.

use std::sync::LazyLock;

use regex::Regex;

use crate::rules::{Argument, Numbers, Problem};

/// No row, and no last line of a header, lacks all of these.
const CLUE: &str = r"(?m) [0\#] | 1[\ ,]*1 | (^|[:=])\ *(<sign>|[2-9&&<digit>])  # cells
    | [\[{(] | [0-9][\ ,;|/xX*]+[-0-9a-zA-Z] | ×                               # a list, a header";

/// After `.#.#`, a `#` that stands apart starts a remark, and so does a word.
const ROW: &str = r"^( <digit> (\ *[,;|/]?\ *<digit>)*
    | <sign>{2,} (\ *[,;|/]?\ *<sign>{2,}(?-u:\b{end-half}))*
    | <sign> (\ *[,;|/]?\ *<sign>+(?-u:\b{end-half}))* )";

/// Cleaning leaves a space where a quotation mark was, and that tells a string from a number.
const OPENING: &str = r"^[\[{(] [\ \n]* (<comment>\n[\ \n]*)?
    ( <wrapper>? \ *[\[{(] (\ *[-0-9\#] | [\ \n]*([0.]|<letter>))         # a first row,
    | ([0.]<cell>+ [\ \n,;]+ | <cell>(\ ?<cell>)+ \ +,[\ \n]*) (<comment>\n[\ \n]*)? <cell>\ ?<cell>
    | (<letter>(\ ?<letter>)* | 0<digit>+) \ +([,\]}]|\.to_|\.into) )     # or two strings, or one";

const TOKEN: &str = r"<comment>.* | <wrapper> | \.(to_string|to_owned|into)\(\)
    | <cell>{2,} | <digit>(([\ \n]+|[\ \n]*[,;][\ \n]*)<digit>)*           # a row
                 | <sign>(([\ \n]+|[\ \n]*[,;][\ \n]*)<sign>)*
    | ,[\ \n]*, | [\[{(][\ \n]*[\]})] | (?-u:\w)+ | [^\ \n,;]";

/// What stands between two lines of numbers: perhaps a remark, and blank lines.
const LINE_END: &str = r"[\ ,;|)\]}]* (?:(?:\#|//|--|<-|←|\().*)? \n [\ \n,;|(\[+\\]*";

/// The words before a header. Any title may end in one number, so that must start an input or a string.
const BEFORE_NUMBERS: &str = r".*[a-z가-힣(\[{](?:.*[^-0-9\n])??";
const BEFORE_ONE_NUMBER: &str =
    r".*(?:(?:input|입력)\ *[=:]|(?:[=:?,+]|return)\ \ |[a-z]=\ |[(\[{]\ )\ *";

/// It is compiled when it is first used, since most texts need only a few.
type Pattern = LazyLock<Regex, Box<dyn FnOnce() -> Regex + Send>>;

pub(super) struct Patterns {
    pub clue: Pattern,
    pub row: Pattern,
    /// The start of a literal, and one item in it.
    pub opening: Pattern,
    pub token: Pattern,
    /// The judge's own header: before the rows where the line ends were lost, as it is, and without K.
    pub headers: Vec<NumberPattern>,
    /// Those after words, as in `input = 3 6`, or with a number on each line.
    pub weak_headers: Vec<NumberPattern>,
    /// What follows the rows, and what follows a list in a site's call.
    pub footer: Option<NumberPattern>,
    pub arguments: Option<NumberPattern>,
}

/// Some numbers of an input. Each group of the pattern is the number at one of the places.
pub(super) struct NumberPattern {
    pub regex: Pattern,
    pub places: Vec<usize>,
}

impl Patterns {
    pub fn new(problem: &Problem, spellings: &str, drawn: &str) -> Self {
        let class = |cells: &str| format!("[[a&&b]{}]", regex::escape(cells));
        let (digits, letters) =
            if problem.has_digits() { (spellings, "") } else { ("", spellings) };
        // Where letters are cells, `#a.` is a row.
        let words =
            if letters.is_empty() { r"\ *[a-zA-Z가-힣]" } else { r"\ +([a-zA-Z]{2}|[가-힣])" };
        let [clue, row, opening, token] = [CLUE, ROW, OPENING, TOKEN].map(|pattern| {
            let filled = pattern
                .replace("<wrapper>", r"(vec!|new\ int\[\]|intArrayOf|listOf|List\.of)")
                .replace("<comment>", &format!(r"(//|\#{words})[^\n\[{{(]*"))
                .replace("<cell>", &class(&format!("{spellings}{drawn}")))
                .replace("<sign>", &class(&format!("{letters}{drawn}")));
            compile(&filled.replace("<digit>", &class(digits)).replace("<letter>", &class(letters)))
        });
        let (headers, weak_headers) = headers(problem);
        let footer = trailing(problem, &problem.input.below);
        Self {
            clue,
            row,
            opening,
            token,
            headers,
            weak_headers,
            footer,
            arguments: arguments(problem),
        }
    }
}

fn headers(problem: &Problem) -> (Vec<NumberPattern>, Vec<NumberPattern>) {
    let own = &problem.input.above;
    let mut without_k = own.clone();
    without_k.iter_mut().for_each(|line| line.retain(|&place| Some(place) != problem.k));
    without_k.retain(|line| !line.is_empty());
    let (mut sure, mut weak) = (Vec::new(), Vec::new());
    if own.len() > 1 {
        sure.push(numbers(problem, &[own.concat()], [r"\ *", "", r"\ +[^\ \n/\#<(]"]));
    }
    for layout in [own, &without_k].into_iter().take(if *own == without_k { 1 } else { 2 }) {
        sure.push(numbers(problem, layout, [r"[\ ,;|/]*", LINE_END, ""]));
        if own.len() == 1 {
            let stacked: Vec<Vec<usize>> = layout[0].iter().map(|&place| vec![place]).collect();
            weak.push(numbers(problem, &stacked, [r"\ *", r"\ *\n\ *", r"\ *\n\ *[^\ \n]"]));
        }
        let words = if layout[0].len() == 1 { BEFORE_ONE_NUMBER } else { BEFORE_NUMBERS };
        weak.push(numbers(problem, layout, [words, LINE_END, r"\ *(?m:$)"]));
    }
    (sure, weak)
}

/// A lone K is not among them, since that is found wherever it stands.
fn arguments(problem: &Problem) -> Option<NumberPattern> {
    let call = problem.input.call.as_ref().filter(|_| !problem.has_only_k())?;
    let number = |argument: &Argument| match *argument {
        Argument::Number(place) if place > Numbers::COLS => Some(vec![place]),
        _ => None,
    };
    trailing(problem, &call.arguments.iter().filter_map(number).collect::<Vec<_>>())
}

fn trailing(problem: &Problem, layout: &[Vec<usize>]) -> Option<NumberPattern> {
    let next = format!(r"(?:{LINE_END}|[\ ,;|/)\]}}]+)");
    (!layout.is_empty()).then(|| numbers(problem, layout, [&format!("{next}?"), &next, ""]))
}

/// The pattern for some lines of numbers, each of which may have its name: `3x6`, `N = 3, M = 6`.
fn numbers(
    problem: &Problem,
    layout: &[Vec<usize>],
    [start, line_end, end]: [&str; 3],
) -> NumberPattern {
    let number = |&place: &usize| match place {
        Numbers::ROWS => r"(?:[nrh]\ *[=:]\ *)?(-?[0-9]+)".to_owned(),
        Numbers::COLS => r"(?:[mcw]\ *[=:]\ *)?(-?[0-9]+)".to_owned(),
        _ => format!(
            r"(?:{}\ *[=:]\ *)?(-?[1-9][0-9]*|0(?-u:\b))",
            problem.input.numbers[place].name
        ),
    };
    let line = |places: &Vec<usize>| {
        places.iter().map(number).collect::<Vec<_>>().join(r"(?:\ *[x×*]\ *|[\ ,;|/]+)")
    };
    let lines = layout.iter().map(line).collect::<Vec<_>>().join(line_end);
    NumberPattern { regex: compile(&format!("(?i)^{start}{lines}{end}")), places: layout.concat() }
}

#[expect(clippy::expect_used, reason = "tiles are escaped, names are plain, and both are few")]
fn compile(pattern: &str) -> Pattern {
    let pattern = format!("(?x){pattern}");
    LazyLock::new(Box::new(move || Regex::new(&pattern).expect("the pattern is valid")))
}
