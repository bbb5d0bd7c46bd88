//! What a judge gives a program: the grid, and the numbers around it.

use std::ops::RangeInclusive;

use super::limits::MOST_NUMBERS;

/// The form of a problem's input, and what its judge promises.
#[derive(Clone, Debug, Default)]
pub(crate) struct Input {
    /// N and M, and then the others as the lines name them.
    pub numbers: Vec<Number>,
    /// The places of the numbers on each line above the grid, and on each below it.
    pub above: Vec<Vec<usize>>,
    pub below: Vec<Vec<usize>>,
    pub is_spaced: bool,
    pub call: Option<Call>,
    /// The kinds of which there is exactly one.
    pub once: Vec<usize>,
    /// Two kinds, whose first few letters stand once each.
    pub paired: Option<[usize; 2]>,
    pub is_always_solvable: bool,
}

/// One number of an input.
#[derive(Clone, Debug)]
pub(crate) struct Number {
    pub name: String,
    pub role: Role,
    /// What the judge may give, if the file says.
    pub limits: Option<RangeInclusive<u32>>,
}

/// What the rules use a number for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Side,
    /// The limit of a count.
    Limit,
    /// The most moves of a route.
    Deadline,
    Row,
    Col,
    /// A value of this variable, which is a `one_of`.
    Choice(usize),
    Unused,
}

impl Number {
    /// What the judge may give.
    pub fn judged(&self) -> RangeInclusive<u32> {
        self.limits.clone().unwrap_or(match self.role {
            Role::Side => 1..=50,
            Role::Limit => 1..=5,
            Role::Deadline => 1..=10_000,
            Role::Row | Role::Col | Role::Choice(_) => 1..=u32::MAX,
            Role::Unused => 1..=1,
        })
    }
}

/// The values of the numbers in one input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Numbers(pub [u32; MOST_NUMBERS]);

impl Numbers {
    /// The places of N and M.
    pub const ROWS: usize = 0;
    pub const COLS: usize = 1;

    pub fn rows(&self) -> usize {
        self.0[Self::ROWS] as usize
    }

    pub fn cols(&self) -> usize {
        self.0[Self::COLS] as usize
    }

    pub fn with(mut self, place: usize, value: u32) -> Self {
        self.0[place] = value;
        self
    }

    pub fn with_sides(self, rows: usize, cols: usize) -> Self {
        self.with(Self::ROWS, rows as u32).with(Self::COLS, cols as u32)
    }
}

/// A number of the input, a constant, or the sum of the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Amount {
    pub number: Option<usize>,
    pub plus: i32,
}

impl Amount {
    pub fn constant(value: i32) -> Self {
        Self { number: None, plus: value }
    }

    pub fn number(place: usize) -> Self {
        Self { number: Some(place), plus: 0 }
    }

    pub fn plus(self, more: i32) -> Self {
        Self { plus: self.plus.saturating_add(more), ..self }
    }

    #[inline]
    pub fn value(self, numbers: &Numbers) -> u32 {
        self.number.map_or(0, |place| numbers.0[place]).saturating_add_signed(self.plus)
    }
}

/// The function that a site calls. Its name is letters, digits and `_`, so it is safe in code.
#[derive(Clone, Debug)]
pub(crate) struct Call {
    pub function: String,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Grid,
    Number(usize),
}

impl Input {
    /// The place of the number with this name.
    pub fn place_of(&self, name: &str) -> Option<usize> {
        self.numbers.iter().position(|number| number.name == name)
    }

    /// The places of all numbers but N and M.
    pub fn others(&self) -> std::ops::Range<usize> {
        Numbers::COLS + 1..self.numbers.len()
    }
}

impl Numbers {
    /// Some lines of an input.
    pub fn written(&self, lines: &[Vec<usize>]) -> String {
        let mut text = String::new();
        for line in lines {
            let values: Vec<String> = line.iter().map(|&place| self.0[place].to_string()).collect();
            text += &(values.join(" ") + "\n");
        }
        text
    }
}
