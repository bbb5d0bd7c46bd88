//! A maze in the making: rows and numbers as they were found, not yet held to the rules.

use std::ops::Range;

use super::error::{End, Flaw, ReadCause};
use super::format::Format;
use super::header::{Given, Header};
use crate::maze::grid::Maze;
use crate::rules::{Limit, MAX_SIDE, Numbers, Rules, Site, TileSet};

/// How much speaks for a draft being a maze, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    /// Coordinates, a table of directions, or other code.
    None,
    /// A lone `0`, a row with words after it, or a list of zeros such as a visited array.
    Faint,
    /// Rows with no header, or a header with no rows.
    Rows,
    Literal,
    /// A header above rows that match it, or nearly do.
    Header,
}

pub(super) struct Draft<'a> {
    pub format: &'static Format,
    /// Where it stands in the text.
    pub span: Range<usize>,
    pub header: Option<Header<'a>>,
    /// Those of its header, and those that follow its rows.
    pub numbers: Vec<Given<'a>>,
    /// Each row, from its first cell to its last.
    pub rows: Vec<&'a str>,
    /// What stopped the reading, if something did.
    pub flaw: Option<Flaw<'a>>,
    /// A line of numbers that touches it, and has no place in the input.
    pub leftover: Option<&'a str>,
    pub evidence: Evidence,
    /// A K or an answer of its own follows it, so it is no stray even beside a stronger form.
    pub is_case: bool,
    pub is_literal: bool,
}

impl<'a> Draft<'a> {
    pub fn new(format: &'static Format) -> Self {
        Self {
            format,
            span: 0..0,
            header: None,
            numbers: Vec::new(),
            rows: Vec::new(),
            flaw: None,
            leftover: None,
            evidence: Evidence::None,
            is_case: false,
            is_literal: false,
        }
    }

    pub fn push(&mut self, cells: &'a str) -> Result<(), Flaw<'a>> {
        if self.rows.len() == MAX_SIDE {
            return Err(ReadCause::SideTooBig.at(cells));
        } else if cells.len() > MAX_SIDE && self.format.width(cells) > MAX_SIDE {
            return Err(ReadCause::SideTooBig.at(self.format.skip_cells(cells, MAX_SIDE)));
        }
        self.rows.push(cells);
        Ok(())
    }

    /// The width that the header promises, or else that of the first row.
    pub fn cols(&self) -> usize {
        let first = || self.rows.first().map_or(0, |cells| self.format.width(cells));
        self.header.map_or_else(first, |header| header.cols)
    }

    pub fn given(&self, place: usize) -> Option<Given<'a>> {
        self.numbers.iter().find(|given| given.place == place).copied()
    }

    /// The answers that a maze of this size could have. Only those of a wall maze are known well.
    pub fn answers(&self) -> Range<usize> {
        let (rows, cols) = (self.rows.len(), self.cols());
        match self.format.problem.is_walls() {
            true => (rows + cols).saturating_sub(1)..rows * cols + 1,
            false if self.format.has_digits => 0..4 * rows * cols,
            false => 0..usize::MAX,
        }
    }

    pub fn could_answer(&self, number: &str) -> bool {
        let is_row = number.len() > 1 && number.starts_with('0');
        !is_row && number.parse().is_ok_and(|value| self.answers().contains(&value))
    }

    /// Whether a bare number above it is its answer. Too many could be that of another problem.
    pub fn is_answer_above(&self, number: &str) -> bool {
        self.format.problem.is_walls() && self.could_answer(number)
    }

    pub fn has_wall(&self) -> bool {
        self.rows.iter().any(|cells| cells.contains(|c| self.format.is_wall(c)))
    }

    /// Whether it is only words or numbers, and shows no start where every maze does.
    pub fn is_unmarked(&self) -> bool {
        let has_start = || self.cells_with(self.format.problem.start.site.tiles()).next().is_some();
        let is_numbers =
            |row: &&str| row.chars().all(|c| c.is_ascii_digit() || self.format.is_separator(c));
        self.format.has_own_start() && (!has_start() || self.rows.iter().all(is_numbers))
    }

    /// The rest of the row from each cell that has one of these tiles.
    fn cells_with(&self, tiles: TileSet) -> impl Iterator<Item = &'a str> {
        let is_one = move |c| self.format.tile(c).is_some_and(|tile| tiles.has(tile));
        self.rows.iter().flat_map(move |&row| row.match_indices(is_one).map(|(at, _)| &row[at..]))
    }

    /// The maze, with a K that stands beside it. The draft must have passed its check.
    pub fn maze(&self, k: Option<Given<'a>>) -> Result<Maze, Flaw<'a>> {
        let cells = self.rows.iter().flat_map(|cells| cells.chars());
        Ok(Maze::with_rules(self.rules(k)?, cells.filter_map(|c| self.format.tile(c)).collect()))
    }

    /// The rules with its numbers, unless one is past a limit. Any other has its usual value.
    fn rules(&self, k: Option<Given<'a>>) -> Result<Rules, Flaw<'a>> {
        let problem = self.format.problem;
        let rows = self.header.map_or(self.rows.len(), |header| header.rows);
        let mut numbers = problem.usual_numbers(rows, self.cols());
        let all = || self.numbers.iter().copied().chain(k);
        for given in all() {
            let negative = ReadCause::Negative(given.place).at(given.at);
            numbers.0[given.place] = u32::try_from(given.value).map_err(|_| negative)?;
        }
        let rules = Rules::new(problem, numbers);
        let Err(limit) = rules.check() else { return Ok(rules) };
        let to_blame = match (limit, problem.k) {
            (Limit::Number { place, .. }, _) | (Limit::K | Limit::States, Some(place)) => place,
            _ if self.cols() > rows => Numbers::COLS,
            _ => Numbers::ROWS,
        };
        let at =
            all().rfind(|given| given.place == to_blame).map_or(self.start(), |given| given.at);
        Err(ReadCause::PastLimit(limit).at(at))
    }

    /// Its header, or else its first row.
    pub fn start(&self) -> &'a str {
        let header = self.header.map(|header| header.at);
        header.or(self.rows.first().copied()).unwrap_or_default()
    }

    /// Holds it to the rules of its problem. Only its K may still be missing.
    pub fn check(&self) -> Result<(), Flaw<'a>> {
        self.flaw.map_or(Ok(()), Err)?;
        let problem = self.format.problem;
        // A site's function need not take all that a judge's input has.
        let is_called = self.is_literal && self.header.is_none() && problem.input.call.is_some();
        let is_missing = |place| Some(place) != problem.k && self.given(place).is_none();
        if !is_called && problem.input.others().any(is_missing) {
            return Err(ReadCause::BadHeader.at(self.start()));
        }
        self.check_cells()
    }

    /// The rows must agree with each other and with the header.
    pub fn check_shape(&self) -> Result<(), Flaw<'a>> {
        let width = |cells| self.format.width(cells);
        let (found, expected) = (self.rows.len(), self.cols());
        let odd_row = |cols| self.rows.iter().find(|cells| width(cells) != cols);
        let is_even = self.rows.first().is_some_and(|first| odd_row(width(first)).is_none());
        match (self.header, odd_row(expected)) {
            // The numbers that were taken for its size may be something else.
            (Some(header), Some(_)) if is_even && self.leftover.is_some() => {
                Err(ReadCause::UnknownForm.at(header.at))
            }
            (Some(header), Some(odd)) if is_even && (found > 1 || header.cols == 1) => {
                let (rows, cols) = (found, width(odd));
                let are_swapped = (rows, cols) == (header.cols, header.rows);
                Err(ReadCause::Misfit { rows, cols, are_swapped }.at(header.at))
            }
            (_, Some(cells)) => {
                let cause = ReadCause::RowLength { found: width(cells), expected };
                Err(cause.at(self.format.skip_cells(cells, expected)))
            }
            (Some(header), _) if found != header.rows => {
                let cause = ReadCause::RowCount { found, promised: header.rows };
                Err(cause.at(self.rows.get(header.rows).unwrap_or(&header.at)))
            }
            _ => Ok(()),
        }
    }

    /// It must keep to the limits and to its shape, and have a start and a goal with no wall on them.
    pub fn check_cells(&self) -> Result<(), Flaw<'a>> {
        let (problem, rules) = (self.format.problem, self.rules(None)?);
        self.check_shape()?;
        for end in [End::Start, End::Goal] {
            match end.site(problem) {
                Site::At(at) => {
                    let [row, col] =
                        at.map(|amount| amount.value(rules.numbers()).saturating_sub(1) as usize);
                    let cell = self.format.skip_cells(self.rows.get(row).unwrap_or(&""), col);
                    if cell.starts_with(|c| self.format.is_wall(c)) && problem.has_solid_wall() {
                        return Err(ReadCause::WallOn(end).at(cell));
                    }
                }
                Site::On { tiles, may_be_several } => {
                    let mut cells = self.cells_with(tiles);
                    cells.next().ok_or(ReadCause::NoEnd(end).at(self.rows[0]))?;
                    if !may_be_several && let Some(second) = cells.next() {
                        return Err(ReadCause::SecondEnd(end).at(second));
                    }
                }
                Site::Anywhere => {}
            }
        }
        Ok(())
    }
}
