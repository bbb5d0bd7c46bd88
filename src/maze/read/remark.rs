//! What one line says about a maze: its K, its answer, or a field such as its title.
//!
//! The patterns are written with `-u`, so `\b` and `\w` know only ASCII, and Hangul ends a word.

use regex::regex;

use crate::maze::case::Field;
use crate::maze::numbers::parse_count;
use crate::text::printable;

#[derive(Clone, Debug)]
pub(super) struct Remark<'a> {
    pub claim: Claim,
    pub wording: Wording,
    pub at: &'a str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    K(i64),
    Answer(i64),
    /// It is the answer unless another number is called so.
    Output(i64),
    /// A number with no label. What it means depends on where it stands.
    Number(i64),
    Field(Field),
    /// A rule that only a problem's file can set, such as `goal: 2 3`. The remark is at its name.
    Rule,
}

/// How a claim is made, from the most to the least sure to be meant for the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Wording {
    /// A label and its number: `K: 2`, `Expected output: 12`.
    Plain,
    /// A line such as `k = 2` among code, which may be a label or a variable.
    Assignment,
    Code,
    Prose,
    /// It is denied or only supposed: "if you can break two walls".
    Aside,
}

/// The K and the answers in a line, or in a title and the number under it.
pub(super) fn read(text: &str) -> Vec<Remark<'_>> {
    // No remark is this long; the limit bounds the work on a line that is not one.
    let text = &text[..text.floor_char_boundary(1000)];
    if let Some(value) = lone_number(text) {
        vec![Remark { claim: Claim::Number(value), wording: Wording::Plain, at: text }]
    } else if is_output_title(text) {
        Vec::new()
    } else if is_code(text) {
        // The variables of a loop, a branch or a function are its own.
        let is_own = regex!(r"(?-u)^(for|while|if|elif|def)\b").is_match(text);
        let declared = breaks(text).filter(|_| !is_own);
        declared.map(|remark| Remark { wording: Wording::Code, ..remark }).into_iter().collect()
    } else {
        breaks(text).or_else(|| walls_allowed(text)).into_iter().chain(answers(text)).collect()
    }
}

/// `k = 2`, `let k: i32 = 2;`, `K가 2일 때`.
fn breaks(text: &str) -> Option<Remark<'_>> {
    let setting = regex!(
        r"(?ix-u) (?: \b (?: k\d* | (?:max_)?breaks )
                      (?: (?::\s*\w+|\s+int)\s*= | :?\s*= | \{ | \s* (?: :=? | is | value | 값 | 은 | 는 | 가 )+ )
                    | ^ (?:define\s+)? k ) \s* (-?\d+)"
    );
    let (_, [at]) = setting.captures(text)?.extract();
    if regex!(r"(?i-u)k *= *\d+ *: *(?u:[^ 0-9-])").is_match(text) {
        // `k = 0: not broken yet` is a legend.
        return None;
    }
    let stands_alone =
        regex!(r"(?i-u)(^[\s,/#]*|[:(]|\d,)\s*(k|\w*breaks)[\s:=]*-?\d+\s*($|[,.)}#])");
    let wording = if stands_alone.is_match(text) { Wording::Plain } else { Wording::Prose };
    Some(Remark { claim: Claim::K(number(at)?), wording, at })
}

/// "You may break up to two walls", "벽을 2개 까지 부술 수 있다".
fn walls_allowed(text: &str) -> Option<Remark<'_>> {
    let permission = regex!(
        r"(?ix-u) \b (?:may|can|up\ to|at\ most) \b (?u:.)*? \b (\d+|one|two|three) \ (?:wall|obstacle)
        | (\b\d{1,3}|한|두|세) \ ? (?:개|번) (?u:.){0,9}? (?: 까지 | (?:부술|뚫을|깰) \ ? 수 \ ? 있 )"
    );
    let (_, [at]) = permission.captures(text)?.extract();
    if !regex!(r"(?i-u)wall|obstacle|벽").is_match(text) || text.contains("코드") {
        return None;
    }
    let count = match at {
        "one" | "한" => 1,
        "two" | "두" => 2,
        "three" | "세" => 3,
        digits => number(digits)?,
    };
    let is_aside = regex!(r"(?i-u)\b(if|not|can t)\b|있(다|으)면|수 ?없").is_match(text);
    let wording = if is_aside { Wording::Aside } else { Wording::Prose };
    Some(Remark { claim: Claim::K(count), wording, at })
}

/// The numbers that are called an answer or an output, but not those of somebody's program.
fn answers(text: &str) -> Vec<Remark<'_>> {
    let labelled = regex!(
        r"(?ix-u) (?: \b (?:ans|answer|expect|expected|correct|ac|want) (?:_\w+)?
                    | \b (?:out|output|result|returns?|prints|got) | 답|기댓값|기대값|예상|출력|결과 )
          (?: (?:\s*\d+)? (?:\s*(?:[:=\])*]|is|should|must|be|value|값|은|는|이|가|[-=]?>|→|-\s))+
              \s* (-?\d+)                          # Output 1: 12
            | (?u:[^0-9\n:=])* \d* (?u:[^0-9\n])* \n (?u:[^0-9])*? (-?\d+)  # a title above 12
            | \s+ (-?\d+) \s* $ )                  # expected 12
        | (?: ^ [\s);]* (?:->|==|→) | => | ⇒ ) \s* (-?\d+)
        | ^ \s* (-?\d+) \s* (?: \(? (?:answer|correct|expected|정답|답) \)? (?m:$) | (?:이|가) \s* 나와야 )"
    );
    let somebodys = regex!(
        r"(?ix-u) \b (wrong|got|actual|my|mine|your|incorrect|buggy|wa) \b
        | 잘못된|현재|오답|실제|틀린|코드 | (^|\s) (내|제) \s"
    );
    // "If there is no route, the answer is -1" is the problem's rule.
    let is_rule = regex!(r"(?i-u)\b(if|when|otherwise|unless)\b|면[ ,]|때|경우").is_match(text);
    let wording =
        if text.split_whitespace().count() <= 5 { Wording::Plain } else { Wording::Prose };
    let mut remarks = Vec::new();
    let mut clause_start = 0;
    for found in labelled.captures_iter(text) {
        let clause = &text[clause_start..found.get_match().end()];
        let (_, [at]) = found.extract();
        clause_start += clause.len();
        let claim = match number(at).unwrap_or_default() {
            value if somebodys.is_match(clause) || value == -1 && is_rule => continue,
            0 if clause.contains(" = ") => continue,
            value if regex!(r"(?i-u)ans|expect|correct|답").is_match(clause) => {
                Claim::Answer(value)
            }
            value => Claim::Output(value),
        };
        remarks.push(Remark { claim, wording, at });
    }
    remarks
}

/// Whether the text after a maze gives it a K or an answer, on its last line or the next.
pub(super) fn starts_with_claim(after: &str) -> bool {
    let is_claim = |remark: Remark| !matches!(remark.claim, Claim::Number(_));
    let mut lines = after[..after.floor_char_boundary(200)].lines().take(2);
    lines.any(|line| is_output_title(line) || read(line).into_iter().any(is_claim))
}

/// Whether a line is a statement of a program. One like `k = 2` may be either, and is not.
pub(super) fn is_code(line: &str) -> bool {
    regex!(
        r"(?x-u) ^ [a-zA-Z] (?u:.)* [;{}] \s* ($|//)
        | ^ (for|while|if|elif|def|return|import|from|include|define|let|var|val|const) \b
        | ^ [a-zA-Z] [\w\ ,.]* (\b[(\[] | [-+:=]= | \+\+) [\ -~]* ($|\#|//)  # a call, an index
        | ^ [a-zA-Z_] [\w\ ,.]* = \s* [\[({a-zA-Z]                           # a = b"
    )
    .is_match(line)
}

/// Whether a line speaks of an answer, or is a title or a note.
pub(super) fn has_label(line: &str) -> bool {
    is_title_or_note(line) || !answers(&format!("{line}\n0")).is_empty()
}

pub(super) fn is_title_or_note(line: &str) -> bool {
    line.starts_with(['t', 'T', 'n', 'N'])
        && regex!(r"(?i-u)^(title(\.[a-z._-]*)?|note(\.[\w.-]*)?) *:").is_match(line)
}

/// A `key: value` line. Only a note has digits in its key, as in `note.9`.
pub(super) fn field(line: &str) -> Option<Field> {
    let start = regex!(r"(?i-u)^(note\.[\w.-]*|[a-z][a-z._-]*) *:").find(line)?.as_str();
    let key = start.trim_end_matches([' ', ':']).to_ascii_lowercase();
    let value = Some(printable(&line[start.len()..]).trim().to_owned());
    Some(Field { key, value: value.filter(|value| !value.is_empty())? })
}

/// The names of the rules that a line tries to set: `start: 2 1`, `wall cost = 3`, `도착: (4, 5)`.
pub(super) fn rules(line: &str) -> Vec<&str> {
    let setting = regex!(
        r"(?ix-u) (?:^|[,{]) \ * ( (?:[a-z]+[\ _-]|벽\ ?)?
            (?: start|begin|entrance|origin|goal|end|finish|exit|target|dest|destination|from|to|cost|weight
              | penalty|directions|diagonals?|wrap|portals?|teleports?|jumps|시작|출발|도착|목표|비용|대각선 )
            (?:[\ _-](?:row|col|x|y|cell|point|pos|position|moves)|\ ?(?:점|칸|위치|지점|이동))? )
          \ * (?: [:=] [\ (\[{]* -?\d | : (?u:[^:\n]){0,40} \d | : \ * (?u:\S+) (?:\ (?u:\S+))? \ *$ )"
    );
    let line = &line[..line.floor_char_boundary(1000)];
    if !line.contains([':', '=']) {
        return Vec::new();
    }
    setting.captures_iter(line).map(|found| found.extract::<1>().1[0]).collect()
}

/// Whether a line is what a page has above the answer of a sample. Its number is the sample's.
pub(super) fn is_output_title(line: &str) -> bool {
    line.contains(['출', '답', 'u', 'U']) && regex!(r"(?i-u)^ *(예제|예시|샘플|테스트|sample|example|test) *(출력|output|정답) *#?\d*[ :.*\])]*$").is_match(line)
}

/// The integers in a text, each with its place.
pub(super) fn numbers(text: &str) -> impl Iterator<Item = (i64, &str)> {
    let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
    words.filter_map(|word| Some((number(word)?, word)))
}

/// An integer. One that is too big to hold is as good as the biggest.
pub(crate) fn number(word: &str) -> Option<i64> {
    let size = i64::from(parse_count(word.strip_prefix('-').unwrap_or(word))?);
    Some(if word.starts_with('-') { -size } else { size })
}

/// The number on a line that holds nothing else. `010` is a row, and `2)` an item of a list.
pub(super) fn lone_number(line: &str) -> Option<i64> {
    let word = line.trim_matches([' ', ',', ';', '*', '(', ')', '[', ']']);
    let is_row = word.len() > 1 && word.starts_with('0');
    number(word).filter(|_| !is_row && line.contains(')') == line.contains('('))
}
