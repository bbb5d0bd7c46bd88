//! All that a problem's file says, and what follows from it.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::built_in::OwnSolver;
use super::ends::{Goal, Site, Start};
use super::input::{Amount, Input, Numbers, Role};
use super::limits::{Limit, MAX_SIDE};
use super::mark::NamedMark;
use super::moves::Moves;
use super::offset::Offset;
use super::rule::{Effect, MoveName, Rule};
use super::tile::{Kind, Look, Tile, TileFacts, TileSet};
use super::variable::{Holds, Variable};
use super::with_numbers::Rules;
use super::words::FileWords;

/// One problem. It is read once and lives as long as the program, so mazes only point at it.
#[derive(Clone)]
pub(crate) struct Problem {
    /// What `--problem` takes: a built-in name, or the path as it was given. Safe to print.
    pub name: String,
    /// The whole path of its file, unless it is built in.
    pub path: Option<PathBuf>,
    /// The text of that file.
    pub text: String,
    pub kinds: Vec<Kind>,
    /// By [`Tile::index`]. A problem with nothing like a wall has a gap there.
    pub(super) tiles: Vec<Option<TileFacts>>,
    pub start: Start,
    pub goal: Goal,
    pub input: Input,
    /// The place of the number that `-k` sets.
    pub k: Option<usize>,
    pub counts: Count,
    /// What is printed for no route.
    pub none: String,
    pub at_most: Option<Amount>,
    pub variables: Vec<Variable>,
    pub rules: Vec<Rule>,
    pub moves: Moves,
    pub(super) move_names: Vec<String>,
    pub marks: Vec<NamedMark>,
    /// What the judge allows a program in C++.
    pub seconds: u64,
    pub megabytes: u64,
    pub(super) words: FileWords,
    pub own_solver: Option<OwnSolver>,
}

/// What the length of a route is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    /// Both ends count, so the start has distance 1.
    Cells,
    Moves,
}

impl Count {
    /// The distance of the start.
    pub fn first_distance(self) -> u32 {
        u32::from(self == Self::Cells)
    }
}

// Its tiles.
impl Problem {
    /// Every tile that it spells.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone {
        (0..self.tiles.len()).filter(|&index| self.tiles[index].is_some()).map(Tile::at)
    }

    /// One more than the greatest [`Tile::index`] of those.
    pub fn tile_places(&self) -> usize {
        self.tiles.len()
    }

    /// The tile that a character of a row stands for.
    pub fn tile(&self, c: char) -> Option<Tile> {
        let is_spelt = |facts: &Option<TileFacts>| facts.is_some_and(|facts| facts.spelling == c);
        self.tiles.iter().position(is_spelt).map(Tile::at)
    }

    #[inline]
    fn facts(&self, tile: Tile) -> Option<TileFacts> {
        *self.tiles.get(tile.index())?
    }

    /// The character of a row that stands for a tile.
    #[inline]
    pub fn spell(&self, tile: Tile) -> char {
        self.facts(tile).map_or('?', |facts| facts.spelling)
    }

    #[inline]
    pub fn look(&self, tile: Tile) -> Look {
        self.facts(tile).map_or(Look::Wall, |facts| facts.look)
    }

    pub fn kind_of(&self, tile: Tile) -> &Kind {
        &self.kinds[self.facts(tile).map_or(0, |facts| facts.kind)]
    }

    pub fn has_wall(&self) -> bool {
        self.facts(Tile::WALL).is_some()
    }

    /// Whether no start or goal may lie on its wall. One may lie in water that is only drawn as walls are.
    pub fn has_solid_wall(&self) -> bool {
        self.has_wall() && (self.kind_of(Tile::WALL).name == "wall" || !self.enters_walls())
    }

    /// Whether it has no tile but a floor and a wall.
    pub fn has_only_walls(&self) -> bool {
        self.tiles.len() <= 2
    }

    /// Whether a site passes the grid as numbers.
    pub fn has_digits(&self) -> bool {
        self.tiles().all(|tile| self.spell(tile).is_ascii_digit())
    }

    /// Whether every route goes from the top left to the bottom right.
    pub fn has_corner_ends(&self) -> bool {
        (self.start.site, self.goal.site) == (Site::top_left(), Site::bottom_right())
    }

    /// For each letter of each set, the tiles that stand for it: its own, as a key, and then any
    /// in the other case, as a door.
    pub fn letters(&self) -> Vec<Vec<Tile>> {
        let mut letters = Vec::new();
        for variable in &self.variables {
            let Holds::Set { tiles, .. } = variable.holds else { continue };
            for own in tiles.iter() {
                let is_like =
                    |&other: &Tile| other != own && variable.bit_of(other) == variable.bit_of(own);
                letters.push([own].into_iter().chain(self.tiles().filter(is_like)).collect());
            }
        }
        letters
    }

    /// The tiles of every set that its goal asks for.
    pub fn collected(&self) -> TileSet {
        let mut tiles = TileSet::NONE;
        for condition in &self.goal.conditions {
            if let Holds::Set { tiles: own, .. } = self.variables[condition.variable()].holds {
                tiles = tiles.joined(own);
            }
        }
        tiles
    }

    /// What a goal asks of a flag or a set, in a maze that has these tiles.
    pub fn wanted_bits(&self, variable: usize, present: TileSet) -> u16 {
        let variable = &self.variables[variable];
        let Holds::Set { tiles, .. } = variable.holds else { return 1 };
        tiles.iter().filter(|&tile| present.has(tile)).map(|tile| variable.bit_of(tile)).sum()
    }
}

// Its moves.
impl Problem {
    pub fn move_name(&self, name: MoveName) -> &str {
        &self.move_names[usize::from(name.0)]
    }

    pub fn rules_named(&self, name: MoveName) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(move |rule| rule.name == name)
    }

    /// The move that a route needs its state for: the first that is limited, or else the first
    /// that changes more than a clock, or else the first with a condition.
    pub fn main_move(&self) -> Option<MoveName> {
        let named = || self.rules.iter().filter(|rule| rule.name != MoveName::STEP);
        let is_no_tick = |effect: &Effect| self.clock() != Some(effect.variable());
        let limited = named().find(|rule| rule.is_limited());
        let changing = || named().find(|rule| rule.effects.iter().any(is_no_tick));
        Some(
            limited
                .or_else(changing)
                .or_else(|| named().find(|rule| !rule.conditions.is_empty()))?
                .name,
        )
    }

    /// The first move with a name of its own that has a condition on a variable.
    pub fn move_that_asks(&self, variable: usize) -> Option<MoveName> {
        let asking = self.rules.iter().filter(|rule| rule.asks(variable));
        asking.map(|rule| rule.name).find(|&name| name != MoveName::STEP)
    }

    /// Whether a searcher can ever step onto a wall.
    pub fn enters_walls(&self) -> bool {
        self.has_wall() && self.rules.iter().any(|rule| rule.enters(Tile::WALL))
    }

    /// The move that enters a wall at the cost of a count.
    pub fn breaking(&self) -> Option<MoveName> {
        let spends =
            |rule: &Rule| rule.effects.iter().any(|effect| matches!(effect, Effect::Spend(_)));
        let breaks =
            |rule: &&Rule| rule.enters(Tile::WALL) && !rule.enters(Tile::OPEN) && spends(rule);
        self.rules.iter().find(breaks).map(|rule| rule.name)
    }

    /// The offsets by which it jumps over things, each with the name of its move.
    pub fn jumps(&self) -> Vec<(MoveName, Offset)> {
        let mut jumps: Vec<(MoveName, Offset)> = Vec::new();
        for rule in &self.rules {
            for &by in rule.by.iter().filter(|&&by| rule.jumps(by)) {
                if jumps.iter().all(|&(_, known)| known != by) {
                    jumps.push((rule.name, by));
                }
            }
        }
        jumps
    }

    /// Whether a searcher may stay where it is.
    pub fn may_stay(&self) -> bool {
        self.moves.by(Offset::STAY).next().is_some()
    }

    /// The variable that every move flips, as the time of day.
    pub fn clock(&self) -> Option<usize> {
        let is_clock = |&variable: &usize| {
            self.rules.iter().all(|rule| rule.effects.contains(&Effect::Flip(variable)))
        };
        (0..self.variables.len()).find(is_clock)
    }

    /// Whether no move undoes what an effect has done.
    pub fn is_for_good(&self, effect: Effect) -> bool {
        match effect {
            Effect::Take(_) => true,
            Effect::Spend(count) => {
                self.rules.iter().all(|rule| !rule.effects.contains(&Effect::Refill(count)))
            }
            Effect::Refill(_) | Effect::Flip(_) | Effect::Set(..) => false,
        }
    }

    pub fn mark(&self, name: &str) -> Option<&NamedMark> {
        self.marks.iter().find(|mark| mark.name == name)
    }
}

// Its numbers.
impl Problem {
    /// K, or where the input has none, the limit of the first count.
    pub(super) fn k_amount(&self) -> Option<Amount> {
        let limit = |variable: &Variable| match variable.holds {
            Holds::Count(limit) => Some(limit),
            _ => None,
        };
        self.k.map(Amount::number).or_else(|| self.variables.iter().find_map(limit))
    }

    /// The variable whose limit that is.
    pub fn count_of_k(&self) -> Option<usize> {
        let is_it = |variable: &Variable| matches!(variable.holds, Holds::Count(limit) if Some(limit) == self.k_amount());
        self.variables.iter().position(is_it)
    }

    /// The numbers of a maze of this size that nobody has set: K is 1, the time is ample, and the
    /// route goes from corner to corner.
    pub fn usual_numbers(&self, rows: usize, cols: usize) -> Numbers {
        let mut numbers = Numbers::default().with_sides(rows, cols);
        for place in self.input.others() {
            let number = &self.input.numbers[place];
            let is_of_goal =
                matches!(self.goal.site, Site::At(at) if at.contains(&Amount::number(place)));
            numbers.0[place] = match number.role {
                Role::Row if is_of_goal => rows as u32,
                Role::Col if is_of_goal => cols as u32,
                Role::Deadline => *number.judged().end(),
                Role::Unused => *number.judged().start(),
                Role::Limit if Some(place) != self.k => 2.min(*number.judged().end()),
                _ => 1,
            };
        }
        numbers
    }

    /// The K of a maze for which nobody has given one. A count allows 1, or `least` if that is more.
    pub fn usual_k(&self, least: Option<u32>) -> u32 {
        match self.k {
            Some(place) if !self.is_k_a_count() => self.usual_numbers(1, 1).0[place],
            _ => least.unwrap_or(0).max(1).min(self.most_k()),
        }
    }

    /// Its rules with this K, and otherwise as for a maze of the judge's largest size.
    pub fn with_k(&'static self, k: u32) -> Rules {
        let (problem, side) = (self.of_mazes(), self.judged_side());
        let numbers = problem.usual_numbers(side, side);
        Rules::new(problem, problem.k.map_or(numbers, |place| numbers.with(place, k)))
    }

    /// The rows, and the columns, that the judge may give.
    pub fn judged_sides(&self) -> [RangeInclusive<usize>; 2] {
        let side = |place: usize| self.input.numbers[place].judged().into_inner();
        [Numbers::ROWS, Numbers::COLS].map(side).map(|(least, most)| least as usize..=most as usize)
    }

    /// The values that the judge may give to one number. A row or a column is limited by its side too.
    pub fn judged_range(&self, place: usize) -> RangeInclusive<u32> {
        let (least, most) = self.input.numbers[place].judged().into_inner();
        let [rows, cols] = self.judged_sides().map(|sides| *sides.end());
        let bound = match self.input.numbers[place].role {
            Role::Row => rows as u64,
            Role::Col => cols as u64,
            Role::Choice(variable) => self.variables[variable].size(&Numbers::default()),
            _ => most.into(),
        };
        least..=bound.min(most.into()) as u32
    }

    /// The longest side that the judge gives.
    pub fn judged_side(&self) -> usize {
        let [rows, cols] = self.judged_sides();
        *rows.end().max(cols.end())
    }

    /// The limits that the judge gives to K, or to the count that stands in for it.
    pub fn judged_ks(&self) -> RangeInclusive<u32> {
        match (self.k, self.k_amount()) {
            (Some(place), _) if self.is_k_a_count() => self.input.numbers[place].judged(),
            (None, Some(Amount { number: None, plus })) => plus as u32..=plus as u32,
            _ => 0..=0,
        }
    }

    /// Whether it has a K, which is the limit of a count.
    pub fn is_k_a_count(&self) -> bool {
        self.k.is_some_and(|place| self.input.numbers[place].role == Role::Limit)
    }

    /// The fewest rows and columns that hold an end whose place is a constant.
    pub fn least_sides(&self) -> [usize; 2] {
        let mut least = [1, 1];
        for site in [self.start.site, self.goal.site] {
            let Site::At(at) = site else { continue };
            for (least, amount) in least.iter_mut().zip(at) {
                *least = (*least).max(amount.plus as usize);
            }
        }
        least
    }

    /// The longest side that a maze may have. A solver of its own keeps a problem to its judge's.
    pub fn most_side(&self) -> usize {
        if self.keeps_to_its_judge() { self.judged_side() } else { MAX_SIDE }
    }

    /// The greatest K that a maze may have.
    pub fn most_k(&self) -> u32 {
        match self.k {
            _ if self.is_walls() => u32::MAX,
            Some(_) if self.keeps_to_its_judge() => *self.judged_ks().end(),
            Some(_) => u32::MAX,
            None => 0,
        }
    }

    /// Whether its input has no number but N, M and perhaps K.
    pub fn has_only_k(&self) -> bool {
        self.input.others().all(|place| Some(place) == self.k)
    }

    /// Whether its mazes have a K.
    pub fn has_k(&self) -> bool {
        self.most_k() > 0
    }

    pub fn check_size(&self, rows: usize, cols: usize) -> Result<(), Limit> {
        let [start, goal] = [self.start.site.tiles(), self.goal.site.tiles()];
        let needs_two_cells = start != TileSet::NONE && goal != TileSet::NONE && !start.meets(goal);
        let [least_rows, least_cols] = self.least_sides();
        if rows.max(cols) > self.most_side() {
            Err(Limit::Side)
        } else if rows < least_rows || cols < least_cols || needs_two_cells && rows * cols < 2 {
            Err(Limit::Area)
        } else {
            Ok(())
        }
    }

    pub fn check_k(&self, k: u32) -> Result<(), Limit> {
        if k > self.most_k() { Err(Limit::K) } else { Ok(()) }
    }

    /// An answer as its judge wants it printed. In JSON and inside the program, no route is -1.
    pub fn printed(&self, answer: i64) -> String {
        if answer == -1 { self.none.clone() } else { answer.to_string() }
    }

    /// The answer that something printed stands for.
    pub fn answer_in(&self, text: &str) -> Option<i64> {
        if text == self.none { Some(-1) } else { text.parse().ok().filter(|&number| number != -1) }
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.name)
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Problem {}

impl Hash for Problem {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.name.hash(hasher);
    }
}
