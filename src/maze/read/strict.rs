//! Reads the input of a problem as its judge gives it, with `key: value` lines around the maze.
//!
//! Any encoding, line end and spacing will do. Nothing is guessed: a line that has no place in the
//! format is an error.

use regex::regex;

use super::error::{End, ReadCause, ReadError};
use super::filled::{FilledLine, Number, field};
use super::limits::MAX_CASES;
use super::remark;
use crate::maze::case::{Case, Stated};
use crate::maze::grid::Maze;
use crate::rules::{Argument, Call, Limit, Numbers, Problem, Rules, Tile};
use crate::text::{TextPlace, is_line_end};

/// More lines than these are not looked through for a header.
const MOST_FIELDS_ABOVE: usize = 100;

/// The numbers of an input, each at its place.
type Header = Vec<Number>;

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

/// The built-in problem that a text is input for, if it is written as no wall maze is.
pub(super) fn recognise(text: &str) -> Option<&'static Problem> {
    Problem::families().filter(|problem| !problem.is_walls()).find(|&problem| {
        let mut reader = Reader { text, problem, rest: text };
        reader.fields_above();
        let Some(header) = reader.header() else { return false };
        let [rows, cols] = [Numbers::ROWS, Numbers::COLS].map(|side| header[side].value as usize);
        let rows = || reader.lines().skip(problem.input.above.len()).take(rows);
        let has_own_lines = problem.input.above.len() + problem.input.below.len() > 1;
        let is_telling = has_own_lines && rows().all(|row| row.words().len() == cols)
            || rows().any(|row| row.chars().any(|(_, c)| c != '0' && c != '1'));
        is_telling && read(text, problem).is_ok()
    })
}

impl<'a> Reader<'a> {
    fn line(&self, text: &'a str) -> FilledLine<'a> {
        FilledLine { offset: text.as_ptr().addr() - self.text.as_ptr().addr(), text }
    }

    /// The lines that are still to be read.
    fn lines(&self) -> impl Iterator<Item = FilledLine<'a>> {
        let lines = self.rest.split(is_line_end).map(|text| self.line(text));
        lines.filter(|line| line.cells(self.problem).next().is_some() && !line.is_title_of_sample())
    }

    fn move_past(&mut self, line: Option<FilledLine>) {
        if let Some(line) = line {
            self.rest = &self.text[line.offset + line.text.len()..];
        }
    }

    fn skip(&mut self, lines: usize) {
        self.move_past(self.lines().take(lines).last());
    }

    fn error(&self, cause: ReadCause, offset: usize) -> ReadError {
        ReadError { cause, place: Some(TextPlace::at(self.text, offset)) }
    }

    /// An error about the line that comes next, or about the end of the text.
    fn error_here(&self, cause: ReadCause) -> ReadError {
        self.error(cause, self.lines().next().map_or(self.text.trim_end().len(), FilledLine::start))
    }

    /// One maze, and what follows it.
    fn case(&mut self) -> Result<Case, ReadError> {
        let above = self.fields_above();
        let maze = match (self.header(), &self.problem.input.call) {
            (Some(header), _) => self.as_judged(header)?,
            (None, Some(call)) if self.is_at_a_list() => self.as_listed(call)?,
            _ if self.lines().next().is_none() => {
                return Err(ReadCause::EmptyFor(self.problem).into());
            }
            _ => return Err(self.error_here(ReadCause::BadHeader(self.problem))),
        };
        let mut case = Case::from(maze);
        for line in above {
            self.remark(line, &mut case)?;
        }
        while let Some(line) = { self.lines().next() }
            && !self.is_at_next_case()
        {
            self.remark(line, &mut case)?;
            self.move_past(Some(line));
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
        self.move_past(above.last().copied());
        above
    }

    /// The header that comes next.
    fn header(&self) -> Option<Header> {
        let mut header = vec![Number { value: 1, offset: 0 }; self.problem.input.numbers.len()];
        self.fill(&mut header, &self.problem.input.above).map(|()| header)
    }

    /// Takes the numbers at these places from the lines that come next.
    fn fill(&self, header: &mut Header, places: &[Vec<usize>]) -> Option<()> {
        let mut lines = self.lines();
        for places in places {
            for (&place, number) in places.iter().zip(lines.next()?.numbers(places.len())?) {
                header[place] = number;
            }
        }
        Some(())
    }

    fn is_row(&self, line: FilledLine) -> bool {
        line.tiles(self.problem).is_ok()
    }

    fn is_at_a_list(&self) -> bool {
        let opens = |line: FilledLine| {
            regex!(r"^\s*(\w+\s*=\s*)?\[").is_match(line.text) && !self.is_row(line)
        };
        self.problem.input.call.is_some() && self.lines().next().is_some_and(opens)
    }

    /// A row too many may look like a header, but no row follows it.
    fn is_at_next_case(&self) -> bool {
        let Some(header) = self.header() else { return self.is_at_a_list() };
        let is_row = |index| self.lines().nth(index).is_some_and(|line| self.is_row(line));
        let has_sides = header[Numbers::ROWS].value > 0 && header[Numbers::COLS].value > 0;
        !is_row(0) || is_row(self.problem.input.above.len()) && has_sides
    }

    /// The rows under a header, and the numbers under those.
    fn as_judged(&mut self, mut header: Header) -> Result<Maze, ReadError> {
        let problem = self.problem;
        self.rules(&header)?;
        self.skip(problem.input.above.len());
        let promised = header[Numbers::ROWS].value as usize;
        let is_row = |line: &FilledLine| !line.text.contains([':', '：']) || self.is_row(*line);
        let rows: Vec<FilledLine> = self.lines().take_while(is_row).take(promised).collect();
        let tiles = self.tiles(&header, &rows)?;
        if rows.len() < promised {
            let cause = ReadCause::RowCount { found: rows.len(), promised };
            return Err(self.error(cause, header[Numbers::ROWS].offset));
        }
        self.move_past(rows.last().copied());
        if self.fill(&mut header, &problem.input.below).is_none() {
            return Err(self.error_here(ReadCause::BadFooter(problem)));
        }
        self.skip(problem.input.below.len());
        self.maze(self.rules(&header)?, tiles, &rows)
    }

    /// A list of rows as a site shows it, and then the other numbers of its call.
    fn as_listed(&mut self, call: &Call) -> Result<Maze, ReadError> {
        let list = regex!(r#"\[((?:\s*(?:"[^"\n]*"|'[^'\n]*'|\[[^\[\]"']*\])\s*,?)+)\s*\]"#)
            .captures(self.rest);
        let first = self.lines().next().and_then(|line| Some(line.offset + line.text.find('[')?));
        let Some(list) =
            list.filter(|list| Some(self.line(list.get_match().as_str()).offset) == first)
        else {
            return Err(self.error(ReadCause::Unclosed, first.unwrap_or(0)));
        };
        let inside = list.get(1).map_or("", |inside| inside.as_str());
        let quoted = regex!(r#""[^"\n]*"|'[^'\n]*'|\[[^\[\]"']*\]"#).find_iter(inside);
        let rows: Vec<FilledLine> =
            quoted.map(|row| self.line(&row.as_str()[1..row.len() - 1])).collect();
        let side = |value: usize| Number { value: value as u32, offset: first.unwrap_or(0) };
        let (height, width) =
            (rows.len(), rows.first().map_or(0, |row| row.cells(self.problem).count()));
        let usual = self.problem.usual_numbers(height, width);
        let mut header: Header = usual.0[..self.problem.input.numbers.len()]
            .iter()
            .map(|&value| side(value as usize))
            .collect();
        self.rest = &self.rest[list.get_match().end()..];
        for &argument in &call.arguments {
            let Argument::Number(place @ 2..) = argument else { continue };
            let found = regex!(r"^[\s,]*(?:\w+\s*=\s*)?([0-9]+)")
                .captures(self.rest)
                .and_then(|found| found.get(1));
            let word = found.map(|found| self.line(found.as_str()));
            let number = word.and_then(|word| word.numbers(1)?.pop());
            header[place] =
                number.ok_or_else(|| self.error_here(ReadCause::BadFooter(self.problem)))?;
            self.move_past(word);
        }
        self.maze(self.rules(&header)?, self.tiles(&header, &rows)?, &rows)
    }

    /// The rules with these numbers, unless one is past a limit.
    fn rules(&self, header: &Header) -> Result<Rules, ReadError> {
        let (problem, [rows, cols]) =
            (self.problem, [header[Numbers::ROWS], header[Numbers::COLS]]);
        if let Some(zero) = [rows, cols].into_iter().find(|side| side.value == 0) {
            return Err(self.error(ReadCause::BadHeader(problem), zero.offset));
        }
        let mut numbers = Numbers::default();
        for (value, number) in numbers.0.iter_mut().zip(header) {
            *value = number.value;
        }
        let rules = Rules::new(problem, numbers);
        let Err(limit) = rules.check() else { return Ok(rules) };
        let to_blame = match (limit, problem.k) {
            (Limit::Number { place, .. }, _) | (Limit::K | Limit::States, Some(place)) => {
                header[place]
            }
            _ if cols.value > rows.value => cols,
            _ => rows,
        };
        Err(self.error(ReadCause::PastLimit(problem, limit), to_blame.offset))
    }

    fn tiles(&self, header: &Header, rows: &[FilledLine]) -> Result<Vec<Tile>, ReadError> {
        let mut tiles = Vec::new();
        for &line in rows {
            let bad_tile = |(offset, c)| self.error(ReadCause::BadTile(self.problem, c), offset);
            let row = line.tiles(self.problem).map_err(bad_tile)?;
            if row.len() != header[Numbers::COLS].value as usize {
                return Err(self.bad_width(header, line, row.len()));
            }
            tiles.extend(row);
        }
        Ok(tiles)
    }

    /// The error for a row of the wrong width. If the sides are swapped, all rows have it.
    fn bad_width(&self, header: &Header, line: FilledLine, found: usize) -> ReadError {
        let sides = [header[Numbers::ROWS], header[Numbers::COLS]];
        let [rows, cols] = sides.map(|side| side.value as usize);
        let is_as_wide =
            |line: &FilledLine| line.tiles(self.problem).is_ok_and(|row| row.len() == rows);
        if self.lines().take(cols).filter(is_as_wide).count() == cols {
            let cause = ReadCause::SwappedFor { problem: self.problem, rows: cols, cols: rows };
            return self.error(cause, sides[0].offset.min(sides[1].offset));
        }
        let end = line.offset + line.text.trim_end().len();
        let offset = line.cells(self.problem).nth(cols).map_or(end, |(offset, _)| offset);
        self.error(ReadCause::RowLength { found, expected: cols }, offset)
    }

    /// The maze, unless its start or its goal is not as the rules want it.
    fn maze(&self, rules: Rules, tiles: Vec<Tile>, rows: &[FilledLine]) -> Result<Maze, ReadError> {
        let problem = self.problem;
        let maze = Maze::with_rules(rules, tiles.clone());
        // A maze mends its ends, so the first tile that it has changed tells what was wrong.
        let Some(index) = (0..tiles.len()).find(|&index| tiles[index] != maze.tiles()[index])
        else {
            return Ok(maze);
        };
        let (cell, given, mended) = (maze.cell_at(index), tiles[index], maze.tiles()[index]);
        let end_with = |tile| {
            [End::Start, End::Goal].into_iter().find(|end| end.site(problem).tiles().has(tile))
        };
        let cause = match (end_with(mended), end_with(given)) {
            (Some(missing), _) => ReadCause::NoEnd(problem, missing),
            (_, Some(doubled)) => ReadCause::SecondEnd(problem, doubled),
            _ if cell == maze.start() => ReadCause::WallOnStart,
            _ => ReadCause::WallOnGoal,
        };
        Err(self.error(
            cause,
            rows[cell.row()].cells(problem).nth(cell.col()).map_or(0, |(offset, _)| offset),
        ))
    }

    /// A line after the rows: a field, or the answer.
    fn remark(&self, line: FilledLine, case: &mut Case) -> Result<(), ReadError> {
        let problem = self.problem;
        let stated = |answer| Some(Stated { answer, may_count_otherwise: false });
        let answer_in =
            |word: &str| if word == problem.none { Some(-1) } else { remark::number(word) };
        if let Some(field) = field(line.text) {
            match (field.key.as_str(), Problem::built_in(&field.value)) {
                ("ans" | "answer" | "output" | "expected", _)
                    if let Some(answer) = answer_in(&field.value) =>
                {
                    case.stated = stated(answer);
                }
                // Whoever asks for a file of their own wants its rules, on any maze.
                ("problem", _) if problem.path.is_some() => {}
                ("problem", Some(declared)) if declared == problem => {}
                ("problem", Some(declared)) => {
                    return Err(self.error(
                        ReadCause::OtherProblem { declared, asked: problem },
                        line.start(),
                    ));
                }
                _ => case.fields.push(field),
            }
            return Ok(());
        }
        let text = line.text.trim();
        let after_label = ["답", "정답", "출력"].iter().find_map(|label| text.strip_prefix(label));
        let answer = after_label.and_then(|rest| answer_in(rest.trim_start_matches([' ', ':'])));
        if let Some(answer) =
            answer.or((text == problem.none && case.stated.is_none()).then_some(-1))
        {
            case.stated = stated(answer);
            return Ok(());
        }
        let is_row =
            |line: &FilledLine| line.tiles(problem).is_ok_and(|row| row.len() == case.maze.cols());
        // `100` under a maze three cells wide is a row, unless a route could be that long.
        let could_answer = |&answer: &i64| !is_row(&line) || answer <= 2 * case.maze.area() as i64;
        match line.lone_number().filter(could_answer) {
            Some(answer) if case.stated.is_none() => case.stated = stated(answer),
            _ if is_row(&line) => {
                let promised = case.maze.rows();
                let found = promised + self.lines().take_while(is_row).count();
                return Err(self.error(ReadCause::RowCount { found, promised }, line.start()));
            }
            _ => return Err(self.error(ReadCause::StrayLine, line.start())),
        }
        Ok(())
    }
}
