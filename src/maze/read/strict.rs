//! Reads the input of a problem as its judge gives it, with `key: value` lines around the maze.
//!
//! Any encoding, line end and spacing will do. Nothing is guessed: a line that has no place in the
//! format is an error.

use super::clean;
use super::error::{ReadCause, ReadError, TextPlace};
use super::limits::MAX_CASES;
use super::remark::{self, Claim};
use crate::maze::case::{Case, Field, Stated};
use crate::maze::grid::Maze;
use crate::maze::numbers::parse_count;
use crate::rules::{Problem, Spelling, Term, Tile};

/// More lines than these are not looked through for a header.
const MOST_FIELDS_ABOVE: usize = 100;

/// A line that is not blank.
#[derive(Clone, Copy)]
struct FilledLine<'a> {
    /// Where it starts in the text.
    offset: usize,
    text: &'a str,
}

/// A number of a header, and where it stands.
#[derive(Clone, Copy, Default)]
struct Number {
    value: u32,
    offset: usize,
}

#[derive(Clone, Copy, Default)]
struct StrictHeader {
    rows: Number,
    cols: Number,
    k: Number,
}

struct Reader<'a> {
    text: &'a str,
    problem: &'static Problem,
    /// What is still to be read.
    rest: &'a str,
}

/// Every maze in a text.
pub(super) fn read(text: &str, problem: &'static Problem) -> Result<Vec<Case>, ReadError> {
    let mut reader = Reader { text, problem, rest: text };
    let mut cases = vec![reader.case()?];
    while reader.lines().next().is_some() {
        if cases.len() == MAX_CASES {
            return Err(ReadCause::TooManyCases.into());
        }
        cases.push(reader.case()?);
    }
    Ok(cases)
}

/// The problem that a text is input for, if it is written as only that problem's judge writes it.
pub(super) fn recognise(text: &str) -> Option<&'static Problem> {
    Problem::ALL.into_iter().find(|&problem| {
        let mut reader = Reader { text, problem, rest: text };
        reader.fields_above();
        let Some(StrictHeader { rows, cols, .. }) = reader.header() else { return false };
        let mut rows = reader.lines().skip(problem.header.len()).take(rows.value as usize);
        let is_telling = match problem.spelling {
            Spelling::Digits => false,
            Spelling::SpacedDigits => rows.all(|row| row.words().len() == cols.value as usize),
            Spelling::Letters => rows.any(|row| row.chars().any(|(_, c)| !c.is_ascii_digit())),
        };
        is_telling && read(text, problem).is_ok()
    })
}

/// The first line such as `problem: 1600` that names a known problem: that, and the line's offset.
pub(super) fn declared(text: &str) -> Option<(&'static Problem, usize)> {
    let may_name_one = |text: &&str| text.contains("roblem") || text.contains("ROBLEM");
    Some(text).filter(may_name_one)?.split(clean::is_line_end).filter(may_name_one).find_map(
        |line| {
            let field = field(line).filter(|field| field.key == "problem")?;
            Some((Problem::numbered(&field.value)?, line.as_ptr().addr() - text.as_ptr().addr()))
        },
    )
}

/// A `key: value` line, read just as it is beside a wall maze.
fn field(line: &str) -> Option<Field> {
    if !line.contains([':', '：']) {
        return None;
    }
    match remark::field(clean::clean(line).trim_end())?.claim {
        Claim::Field(field) => Some(field),
        _ => None,
    }
}

impl FilledLine<'_> {
    /// What can be seen of it, in plain characters, each with its offset in the text.
    fn chars(self) -> impl Iterator<Item = (usize, char)> {
        let plain = move |(at, c)| Some((self.offset + at, clean::plain(c)?));
        self.text.char_indices().filter_map(plain).filter(|&(_, c)| c != ' ')
    }

    fn start(self) -> usize {
        self.chars().next().map_or(self.offset, |(offset, _)| offset)
    }

    /// What stands between its spaces, each with its offset.
    fn words(self) -> Vec<(usize, String)> {
        let mut words: Vec<(usize, String)> = Vec::new();
        let mut is_in_word = false;
        for (at, c) in self.text.char_indices() {
            match (clean::plain(c), words.last_mut()) {
                (None, _) => {}
                (Some(' '), _) => is_in_word = false,
                (Some(c), Some((_, word))) if is_in_word => word.push(c),
                (Some(c), _) => {
                    words.push((self.offset + at, c.to_string()));
                    is_in_word = true;
                }
            }
        }
        words
    }

    /// Its numbers, if it holds just so many and nothing else.
    fn numbers(self, count: usize) -> Option<Vec<Number>> {
        // No header is long, and a row may be.
        self.chars().nth(100).is_none().then_some(())?;
        let number =
            |(offset, word): (usize, String)| Some(Number { value: parse_count(&word)?, offset });
        let numbers: Vec<Number> = self.words().into_iter().map(number).collect::<Option<_>>()?;
        (numbers.len() == count).then_some(numbers)
    }

    /// Whether it is what a judge's page has above a sample, such as `Sample Input 1`.
    fn is_title_of_sample(self) -> bool {
        // Rows are ruled out quickly: every title has a `u` or is Korean.
        if self.text.bytes().all(|byte| byte.is_ascii() && !byte.eq_ignore_ascii_case(&b'u')) {
            return false;
        }
        let words: String = self.chars().take(40).map(|(_, c)| c.to_ascii_lowercase()).collect();
        let words = words.trim_end_matches("복사").trim_end_matches("copy");
        let words = words.trim_end_matches(|c: char| c.is_ascii_digit() || c == ':');
        let kind = ["예제", "sample", "example"].iter().find_map(|first| words.strip_prefix(first));
        // `output: 4` has an answer in it.
        let has_value =
            self.text.split_once(':').is_some_and(|(_, value)| !value.trim().is_empty());
        ["입력", "출력", "input", "output"].contains(&kind.unwrap_or(words)) && !has_value
    }

    fn lone_number(self) -> Option<i64> {
        match &self.words()[..] {
            [(_, word)] if word == "0" || !word.starts_with('0') => remark::number(word),
            _ => None,
        }
    }
}

impl<'a> Reader<'a> {
    /// The lines that are still to be read.
    fn lines(&self) -> impl Iterator<Item = FilledLine<'a>> + use<'a> {
        let start = self.text.as_ptr().addr();
        let line = move |text: &'a str| FilledLine { offset: text.as_ptr().addr() - start, text };
        let lines = self.rest.split(clean::is_line_end).map(line);
        lines.filter(|line| line.chars().next().is_some() && !line.is_title_of_sample())
    }

    fn move_past(&mut self, line: FilledLine) {
        self.rest = &self.text[line.offset + line.text.len()..];
    }

    fn error(&self, cause: ReadCause, offset: usize) -> ReadError {
        ReadError { cause, place: Some(TextPlace::at(self.text, offset)) }
    }

    /// One maze, and what follows it.
    fn case(&mut self) -> Result<Case, ReadError> {
        let above = self.fields_above();
        let Some(header) = self.header() else {
            let first = self.lines().next().ok_or(ReadCause::EmptyFor(self.problem))?;
            return Err(self.error(ReadCause::BadHeader(self.problem), first.start()));
        };
        self.check_limits(header)?;
        if let Some(last) = self.lines().nth(self.problem.header.len() - 1) {
            self.move_past(last);
        }
        let mut case = Case::from(self.maze(header)?);
        for line in above {
            self.remark(line, header, &mut case)?;
        }
        while let Some(line) = self.lines().next()
            && !self.is_at_next_case()
        {
            self.remark(line, header, &mut case)?;
            self.move_past(line);
        }
        Ok(case)
    }

    /// Moves past the fields that stand before a header, and returns their lines.
    fn fields_above(&mut self) -> Vec<FilledLine<'a>> {
        let above: Vec<FilledLine> = self
            .lines()
            .take_while(|line| field(line.text).is_some())
            .take(MOST_FIELDS_ABOVE)
            .collect();
        if let Some(&last) = above.last() {
            self.move_past(last);
        }
        above
    }

    /// The header that comes next.
    fn header(&self) -> Option<StrictHeader> {
        let mut lines = self.lines();
        let mut numbers = Vec::new();
        for terms in self.problem.header {
            numbers.extend(lines.next()?.numbers(terms.len())?);
        }
        let mut header = StrictHeader::default();
        for (term, number) in self.problem.header.concat().into_iter().zip(numbers) {
            match term {
                Term::Rows => header.rows = number,
                Term::Cols => header.cols = number,
                Term::K => header.k = number,
            }
        }
        Some(header)
    }

    /// A row too many may look like a header, but no row follows it.
    fn is_at_next_case(&self) -> bool {
        let Some(header) = self.header() else { return false };
        let looks_like_a_row = self.lines().next().is_some_and(|line| self.tiles(line).is_ok());
        let has_row = self
            .lines()
            .nth(self.problem.header.len())
            .is_some_and(|line| self.tiles(line).is_ok());
        !looks_like_a_row || has_row && header.rows.value > 0 && header.cols.value > 0
    }

    fn check_limits(&self, StrictHeader { rows, cols, k }: StrictHeader) -> Result<(), ReadError> {
        let problem = self.problem;
        if let Some(zero) = [rows, cols].into_iter().find(|side| side.value == 0) {
            return Err(self.error(ReadCause::BadHeader(problem), zero.offset));
        }
        let past =
            |number: Number, limit| self.error(ReadCause::PastLimit(problem, limit), number.offset);
        let longer = if cols.value > rows.value { cols } else { rows };
        let size = problem.check_size(rows.value as usize, cols.value as usize);
        size.map_err(|limit| past(longer, limit))?;
        problem.check_k(k.value).map_err(|limit| past(k, limit))
    }

    fn tiles(&self, line: FilledLine) -> Result<Vec<Tile>, (usize, char)> {
        line.chars().map(|(offset, c)| self.problem.tile(c).ok_or((offset, c))).collect()
    }

    /// The rows under a header.
    fn maze(&mut self, header: StrictHeader) -> Result<Maze, ReadError> {
        let (rows, cols) = (header.rows.value as usize, header.cols.value as usize);
        let is_row = |line: &FilledLine| !line.text.contains([':', '：']);
        let lines: Vec<FilledLine> = self.lines().take_while(is_row).take(rows).collect();
        let mut tiles = Vec::with_capacity(rows * cols);
        for &line in &lines {
            let row = self
                .tiles(line)
                .map_err(|(offset, c)| self.error(ReadCause::BadTile(self.problem, c), offset))?;
            if row.len() != cols {
                return Err(self.bad_width(header, line, row.len()));
            }
            tiles.extend(row);
        }
        if lines.len() < rows {
            let cause = ReadCause::RowCount { found: lines.len(), promised: rows };
            return Err(self.error(cause, header.rows.offset));
        }
        if let Some((cause, index)) = self.flaw_of_ends(&tiles) {
            let cell = lines[index / cols].chars().nth(index % cols);
            return Err(self.error(cause, cell.map_or(0, |(offset, _)| offset)));
        }
        self.move_past(lines[rows - 1]);
        Ok(Maze::new(self.problem, rows, cols, tiles).with_k(header.k.value))
    }

    /// The error for a row of the wrong width. If the sides are swapped, all rows have it.
    fn bad_width(&self, header: StrictHeader, line: FilledLine, found: usize) -> ReadError {
        let (rows, cols) = (header.rows.value as usize, header.cols.value as usize);
        let is_as_wide = |line: &FilledLine| self.tiles(*line).is_ok_and(|row| row.len() == rows);
        if self.lines().take(cols).filter(is_as_wide).count() == cols {
            let cause = ReadCause::SwappedFor { problem: self.problem, rows: cols, cols: rows };
            return self.error(cause, header.rows.offset.min(header.cols.offset));
        }
        let end = line.offset + line.text.trim_end().len();
        let offset = line.chars().nth(cols).map_or(end, |(offset, _)| offset);
        self.error(ReadCause::RowLength { found, expected: cols }, offset)
    }

    /// What is wrong with the start or the goal, and at which tile.
    fn flaw_of_ends(&self, tiles: &[Tile]) -> Option<(ReadCause, usize)> {
        let last = tiles.len() - 1;
        if !self.problem.has_free_ends() {
            let ends = [(ReadCause::WallOnStart, 0), (ReadCause::WallOnGoal, last)];
            return ends.into_iter().find(|&(_, index)| tiles[index] == Tile::WALL);
        }
        let mut starts = (0..tiles.len()).filter(|&index| tiles[index] == Tile::START);
        match (starts.next(), starts.next()) {
            (None, _) => Some((ReadCause::NoStart, 0)),
            (_, Some(second)) => Some((ReadCause::SecondStart, second)),
            _ => (!tiles.contains(&Tile::EXIT)).then_some((ReadCause::NoExit, last)),
        }
    }

    /// A line after the rows: a field, or the answer.
    fn remark(
        &self,
        line: FilledLine,
        header: StrictHeader,
        case: &mut Case,
    ) -> Result<(), ReadError> {
        let stated = |answer| Some(Stated { answer, may_count_otherwise: false });
        if let Some(field) = field(line.text) {
            match (field.key.as_str(), Problem::numbered(&field.value)) {
                ("ans" | "answer" | "output" | "expected", _)
                    if let Some(answer) = remark::number(&field.value) =>
                {
                    case.stated = stated(answer);
                }
                ("problem", Some(problem)) if problem == self.problem => {}
                ("problem", Some(declared)) => {
                    let cause = ReadCause::OtherProblem { declared, asked: self.problem };
                    return Err(self.error(cause, line.start()));
                }
                _ => case.fields.push(field),
            }
            return Ok(());
        }
        let after_label =
            ["답", "정답", "출력"].iter().find_map(|label| line.text.trim().strip_prefix(label));
        if let Some(answer) =
            after_label.and_then(|rest| remark::number(rest.trim_start_matches([' ', ':'])))
        {
            case.stated = stated(answer);
            return Ok(());
        }
        let is_row =
            |line: &FilledLine| self.tiles(*line).is_ok_and(|row| row.len() == case.maze.cols());
        // `100` under a maze three cells wide is a row, unless a route could be that long.
        let could_answer = |&answer: &i64| !is_row(&line) || answer <= 2 * case.maze.area() as i64;
        match line.lone_number().filter(could_answer) {
            Some(answer) if case.stated.is_none() => case.stated = stated(answer),
            _ if is_row(&line) => {
                let promised = header.rows.value as usize;
                let found = promised + self.lines().take_while(is_row).count();
                return Err(self.error(ReadCause::RowCount { found, promised }, line.start()));
            }
            _ => return Err(self.error(ReadCause::StrayLine, line.start())),
        }
        Ok(())
    }
}
