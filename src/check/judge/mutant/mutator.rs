//! Makes one small change to a solution, at any place where the solution allows one.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::panic::Location;

/// One change: at this place in the source, this choice in place of the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mutation {
    place: &'static Location<'static>,
    /// Which of the things that the line is run for, such as a tile or a rule.
    item: usize,
    choice: usize,
}

/// What a solution asks at each such place.
#[derive(Default)]
pub struct Mutator {
    mutation: Option<Mutation>,
    /// Every change that was possible, if none is made.
    possible: RefCell<BTreeSet<Mutation>>,
    /// The steps that a solution may still take.
    pub steps: Cell<usize>,
}

impl Mutator {
    pub fn making(mutation: Mutation) -> Self {
        Self { mutation: Some(mutation), ..Self::default() }
    }

    pub fn possible(self) -> BTreeSet<Mutation> {
        self.possible.into_inner()
    }

    /// Takes a step. `None` if a solution has taken far more than any right one would.
    pub fn step(&self) -> Option<()> {
        self.steps.set(self.steps.get().checked_sub(1)?);
        Some(())
    }

    /// The first of these is right.
    #[track_caller]
    #[inline(always)]
    pub fn of<T: Copy, const N: usize>(&self, choices: [T; N]) -> T {
        self.for_each(0, choices)
    }

    /// The same, where the change is made for only one of the items that a line is run for.
    #[track_caller]
    #[inline(always)]
    pub fn for_each<T: Copy, const N: usize>(&self, item: usize, choices: [T; N]) -> T {
        let place = Location::caller();
        match self.mutation {
            Some(made) if made.place == place && made.item == item => choices[made.choice],
            Some(_) => choices[0],
            None => {
                self.note(Mutation { place, item, choice: N });
                choices[0]
            }
        }
    }

    /// Notes every choice before that of `end`, but the first.
    fn note(&self, end: Mutation) {
        let mut possible = self.possible.borrow_mut();
        if !possible.contains(&Mutation { choice: 1, ..end }) {
            possible.extend((1..end.choice).map(|choice| Mutation { choice, ..end }));
        }
    }

    /// A number, or one that is off by one.
    #[track_caller]
    #[inline(always)]
    pub fn near(&self, number: i32) -> i32 {
        self.of([number, number + 1, number - 1])
    }

    /// A condition, or one that was left out.
    #[track_caller]
    #[inline(always)]
    pub fn test(&self, condition: bool) -> bool {
        self.of([condition, true, false])
    }

    /// The index of a layer after a move, or one that is easily taken for it.
    #[track_caller]
    #[inline(always)]
    pub fn layer(&self, after: i32, before: i32) -> i32 {
        self.layer_for_each(0, after, before)
    }

    #[track_caller]
    #[inline(always)]
    pub fn layer_for_each(&self, item: usize, after: i32, before: i32) -> i32 {
        self.for_each(
            item,
            [
                after,
                before,
                0,
                1,
                after + 1,
                after - 1,
                after.min(1),
                after.min(2),
                after.min(9),
                after % 2,
            ],
        )
    }

    /// A distance, or what is left of it in too narrow a type or under too low an "infinity".
    #[track_caller]
    #[inline(always)]
    pub fn distance(&self, distance: i32) -> i32 {
        let under = |infinity| if distance < infinity { distance } else { -1 };
        self.of([
            distance,
            (distance as i8).into(),
            (distance as u8).into(),
            under(100),
            under(500),
        ])
    }
}

/// An array as C has it: an index that is out of bounds lands in the next row, or on a zero.
pub struct Array {
    sizes: [i32; 2],
    values: Vec<i32>,
}

impl Array {
    pub fn new(rows: i32, cols: i32, layers: i32) -> Self {
        Self {
            sizes: [cols, layers],
            values: vec![0; ((rows + 2) * (cols + 2) * (layers + 2)) as usize],
        }
    }

    fn index(&self, row: i32, col: i32, layer: i32) -> usize {
        ((row * self.sizes[0] + col) * self.sizes[1] + layer) as usize
    }

    pub fn get(&self, row: i32, col: i32, layer: i32) -> i32 {
        self.values.get(self.index(row, col, layer)).copied().unwrap_or(0)
    }

    pub fn set(&mut self, row: i32, col: i32, layer: i32, value: i32) {
        let index = self.index(row, col, layer);
        if let Some(place) = self.values.get_mut(index) {
            *place = value;
        }
    }
}
