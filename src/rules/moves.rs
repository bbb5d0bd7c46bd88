//! The moves that a searcher tries, and why one may be denied.

use super::offset::{Direction, Offset};
use super::rule::{MoveName, Rule};
use super::tile::TileSet;

/// One thing that a searcher tries. Where several rules may allow an offset at once, as with a turn
/// to either side, there is a move for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Move {
    pub by: Offset,
    /// It is made by the rule that allows the offset after so many others have.
    pub choice: u8,
    /// Whether any rule for it asks what it passes.
    pub minds_its_way: bool,
    /// The place of the offset in [`Moves::offsets`].
    place: u8,
}

/// Why the rules deny a move. What depends on the searcher comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Denial {
    /// A rule with this name would allow it, but for this variable.
    Lacks {
        name: MoveName,
        variable: usize,
    },
    /// No rule ends on that tile.
    Tile,
    /// None passes a tile on the way.
    InTheWay,
    OffGrid,
    /// It is a further [`Move::choice`], and the searcher has no more.
    NoMore,
}

/// A problem's rules, sorted by offset.
#[derive(Clone, Debug, Default)]
pub(crate) struct Moves {
    /// The steps among them as up, down, left, right, and then the others as the file names them.
    all: Vec<Move>,
    /// For each offset, the places of the rules that name it.
    offsets: Vec<Vec<usize>>,
}

impl Moves {
    pub(super) fn new(rules: &[Rule]) -> Self {
        let named = || rules.iter().flat_map(|rule| rule.by.iter().copied());
        let steps = Direction::ALL.map(Offset::from).into_iter();
        let mut moves = Self::default();
        for by in steps.filter(|&step| named().any(|by| by == step)).chain(named()) {
            // A file with so many is refused, and there is no need to count them all.
            if moves.all.len() > usize::from(u8::MAX) {
                break;
            }
            if moves.all.iter().all(|known| known.by != by) {
                moves.add(by, rules);
            }
        }
        moves
    }

    fn add(&mut self, by: Offset, rules: &[Rule]) {
        let own: Vec<usize> =
            (0..rules.len()).filter(|&rule| rules[rule].by.contains(&by)).collect();
        let mut most_before = 0;
        for (index, &rule) in own.iter().enumerate() {
            let earlier =
                own[..index].iter().filter(|&&other| rules[other].may_go_with(&rules[rule]));
            most_before = most_before.max(earlier.count());
        }
        let place = self.offsets.len() as u8;
        let is_bounded = |&rule: &usize| rules[rule].over != TileSet::ALL;
        let minds_its_way = by.passed().next().is_some() && own.iter().any(is_bounded);
        self.all.extend((0..=most_before as u8).map(|choice| Move {
            by,
            choice,
            minds_its_way,
            place,
        }));
        self.offsets.push(own);
    }

    pub fn all(&self) -> &[Move] {
        &self.all
    }

    /// Those that are not among the four steps.
    pub fn extra(&self) -> impl Iterator<Item = Move> + Clone {
        self.all.iter().copied().filter(|step| step.by.direction().is_none())
    }

    /// Those that go by one offset.
    pub fn by(&self, offset: Offset) -> impl Iterator<Item = Move> + Clone {
        self.all.iter().copied().filter(move |step| step.by == offset)
    }

    /// The steps in this order, and then the others.
    pub fn in_order(&self, directions: [Direction; 4]) -> Vec<Move> {
        let mut moves = Vec::with_capacity(self.all.len());
        for direction in directions {
            moves.extend(self.by(direction.into()));
        }
        moves.extend(self.extra());
        moves
    }

    /// The most rows and columns together that one of them goes.
    pub fn longest_reach(&self) -> usize {
        self.all.iter().map(|step| step.by.reach()).fold(1, usize::max)
    }

    /// The places of the rules that name the offset of a move.
    #[inline(always)]
    pub(super) fn rules_of(&self, step: Move) -> &[usize] {
        &self.offsets[usize::from(step.place)]
    }
}
