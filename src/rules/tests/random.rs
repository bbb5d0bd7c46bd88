//! Random problem files, each with a naive search that is made from the same choices as its text.
//! That search shares no code with the reader or the rules.

use std::collections::{HashSet, VecDeque};

use crate::maze::{Dice, Maze};
use crate::rules::file;
use crate::source;

const KINDS: [(&str, &str); 8] = [
    ("floor", "."),
    ("wall", "#"),
    ("start", "S"),
    ("exit", "E"),
    ("key", "ab"),
    ("door", "AB"),
    ("lamp", "*"),
    ("water", "~"),
];
const STEPS: [(i64, i64); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const OFFSETS: [(i64, i64); 9] =
    [(0, 0), (0, 1), (1, 0), (0, -1), (0, 2), (2, 0), (-3, 0), (1, 2), (2, 2)];
const MOODS: [&str; 3] = ["calm", "cross", "glad"];

/// A row and a column, and then `air`, `lit`, `keys` and `mood`.
type Walker = (i64, i64, i64, bool, u8, usize);

#[derive(Default)]
struct Entry {
    by: Vec<(i64, i64)>,
    onto: Option<Vec<usize>>,
    over: Option<Vec<usize>>,
    when: Vec<usize>,
    needs_lit: bool,
    needs_keys: bool,
    spends: bool,
    refills: bool,
    takes_lit: bool,
    takes_keys: bool,
    flips: bool,
    then: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    Corner,
    Numbers,
    Tile,
    Tiles,
    Anywhere,
}

struct Choices {
    entries: Vec<Entry>,
    start: End,
    goal: End,
    first_mood: usize,
    /// Only its `when` and its needs count.
    goal_asks: Entry,
    counts_cells: bool,
    has_deadline: bool,
    is_spaced: bool,
    /// The variables, in the order of the file.
    carry: Vec<&'static str>,
}

/// Some of the numbers below `count`, and at least one.
fn some(count: usize, percent: usize, dice: &mut Dice) -> Vec<usize> {
    let first = dice.below(count);
    (0..count).filter(|&index| index == first || dice.chance(percent)).collect()
}

fn entry(carry: &[&str], dice: &mut Dice) -> Entry {
    let mut uses = |name, percent| carry.contains(&name) && dice.chance(percent);
    let (spends, refills) = if uses("air", 40) { (true, false) } else { (false, uses("air", 20)) };
    let (needs_lit, takes_lit, needs_keys, takes_keys) =
        (uses("lit", 25), uses("lit", 30), uses("keys", 20), uses("keys", 30));
    let (has_when, flips, has_then) = (uses("mood", 40), uses("mood", 30), uses("mood", 25));
    let by = if dice.chance(65) {
        STEPS.to_vec()
    } else {
        some(9, 25, dice).iter().map(|&it| OFFSETS[it]).collect()
    };
    let onto = match (needs_keys, takes_keys) {
        (true, _) => Some(vec![5]),
        (_, true) => Some(vec![4]),
        _ => dice.chance(85).then(|| some(8, 25, dice)),
    };
    let over = dice.chance(40).then(|| some(8, 60, dice));
    let when = if has_when { some(3, 30, dice) } else { Vec::new() };
    let then = if has_then && !flips { some(3, 40, dice) } else { Vec::new() };
    Entry {
        by,
        onto,
        over,
        when,
        needs_lit,
        needs_keys,
        spends,
        refills,
        takes_lit,
        takes_keys,
        flips,
        then,
    }
}

fn choices(dice: &mut Dice) -> Choices {
    let mut carry = dice.shuffled(vec!["air", "lit", "keys", "mood"]);
    carry.truncate([0, 1, 1, 1, 2, 2, 3, 4][dice.below(8)]);
    let mut entries: Vec<Entry> = (0..dice.between(1, 5)).map(|_| entry(&carry, dice)).collect();
    if dice.chance(85) {
        entries
            .insert(0, Entry { by: STEPS.to_vec(), onto: Some(vec![0, 2, 3]), ..Entry::default() });
    }
    let ends = [End::Corner, End::Numbers, End::Tile, End::Tiles, End::Anywhere];
    let (start, goal) = (ends[dice.below(4)], ends[dice.below(5)]);
    let Entry { when, needs_lit, takes_keys: needs_keys, .. } = entry(&carry, dice);
    let goal_asks = if goal == End::Corner {
        Entry::default()
    } else {
        Entry { when, needs_lit, needs_keys, ..Entry::default() }
    };
    let first_mood =
        if carry.contains(&"mood") && start != End::Corner { dice.below(3) } else { 0 };
    let (counts_cells, has_deadline, is_spaced) =
        (dice.chance(30), dice.chance(20), dice.chance(30));
    Choices {
        entries,
        start,
        goal,
        first_mood,
        goal_asks,
        counts_cells,
        has_deadline,
        is_spaced,
        carry,
    }
}

impl Entry {
    /// Its keys, as they stand in a move or a goal.
    fn keys(&self) -> Vec<String> {
        let moods = |moods: &[usize]| Vec::from_iter(moods.iter().map(|&mood| MOODS[mood]));
        let kinds = |kinds: &[usize]| Vec::from_iter(kinds.iter().map(|&kind| KINDS[kind].0));
        let names = |all: &[(bool, &'static str)]| {
            Vec::from_iter(all.iter().filter(|it| it.0).map(|it| it.1))
        };
        let by: Vec<[i64; 2]> = self.by.iter().map(|&by| by.into()).collect();
        let mut keys =
            Vec::from_iter((!by.is_empty() && self.by != STEPS).then(|| format!("by = {by:?}")));
        keys.extend(self.onto.iter().map(|onto| format!("onto = {:?}", kinds(onto))));
        keys.extend(self.over.iter().map(|over| format!("over = {:?}", kinds(over))));
        for (key, values) in [("when", &self.when), ("then", &self.then)] {
            keys.extend(
                (!values.is_empty()).then(|| format!("{key} = {{ mood = {:?} }}", moods(values))),
            );
        }
        for (key, names) in [
            ("needs", names(&[(self.needs_lit, "lit"), (self.needs_keys, "keys")])),
            ("takes", names(&[(self.takes_lit, "lit"), (self.takes_keys, "keys")])),
            ("spends", names(&[(self.spends, "air")])),
            ("refills", names(&[(self.refills, "air")])),
            ("flips", names(&[(self.flips, "mood")])),
        ] {
            keys.extend((!names.is_empty()).then(|| format!("{key} = {names:?}")));
        }
        keys
    }
}

impl Choices {
    fn text(&self) -> String {
        let tiles: Vec<String> =
            KINDS.iter().map(|(kind, tiles)| format!("{kind} = {tiles:?}")).collect();
        let mut text = format!("title = \"Random\"\ntiles = {{ {} }}\n", tiles.join(", "));
        let mood = Vec::from_iter(
            (self.first_mood > 0)
                .then(|| format!("when = {{ mood = {:?} }}", MOODS[self.first_mood])),
        );
        for (name, end, kind, at, mut keys) in [
            ("start", self.start, "start", ["R1", "C1"], mood),
            ("goal", self.goal, "exit", ["R2", "C2"], self.goal_asks.keys()),
        ] {
            keys.push(match end {
                End::Corner => continue,
                End::Numbers => format!("at = {at:?}"),
                End::Tile => format!("on = {kind:?}"),
                End::Tiles => format!("on = {kind:?}, several = true"),
                End::Anywhere => "anywhere = true".to_owned(),
            });
            text += &format!("{name} = {{ {} }}\n", keys.join(", "));
        }
        text += &format!(
            "[input]\nlines = [\"K\", \"M N T\", \"grid\", \"R1 C1\", \"R2 C2\"]\nspaced = {}\n",
            self.is_spaced
        );
        text += if self.counts_cells {
            "[output]\ncount = \"cells\"\n"
        } else {
            "[output]\nnone = \"no way\"\n"
        };
        text += if self.has_deadline { "at_most = \"T\"\n[carry]\n" } else { "[carry]\n" };
        let mut marks = "[marks]\n".to_owned();
        for &name in &self.carry {
            let (holds, loss) = match name {
                "air" => ("count = \"K\"".to_owned(), "whether"),
                "lit" => ("flag = true".to_owned(), "forgets"),
                "keys" => ("set = \"key\"".to_owned(), "how_many"),
                _ => (format!("one_of = {MOODS:?}"), "forgets"),
            };
            text += &format!("{name} = {{ {holds} }}\n");
            marks += &format!("little-{name} = {{ {loss} = {name:?} }}\n");
        }
        for (entry, name) in
            self.entries.iter().zip(["step", "hop", "dive", "hop", "slide", "step"])
        {
            text += &format!("[[move]]\nname = {name:?}\n{}\n", entry.keys().join("\n"));
        }
        text + &marks
    }
}

/// One input.
struct Input {
    grid: Vec<Vec<char>>,
    k: i64,
    most_moves: u32,
    ends: [(i64, i64); 2],
}

fn input(choices: &Choices, dice: &mut Dice) -> Input {
    let (rows, cols) = (dice.between(1, 6), dice.between(2, 7));
    let tiles: Vec<char> = "...........##abAB*~~".chars().collect();
    let mut grid = vec![vec!['.'; cols]; rows];
    grid.iter_mut().flatten().for_each(|tile| *tile = tiles[dice.below(tiles.len())]);
    let mut cells = dice.shuffled((1..rows * cols - 1).collect());
    let mut ends = [(0, 0); 2];
    for (place, (end, letter, corner)) in
        [(choices.start, 'S', 0), (choices.goal, 'E', rows * cols - 1)].into_iter().enumerate()
    {
        for _ in 0..if end == End::Tiles { 2 } else { 1 } {
            let cell = if end == End::Corner { corner } else { cells.pop().unwrap_or(corner) };
            grid[cell / cols][cell % cols] =
                if matches!(end, End::Tile | End::Tiles) { letter } else { '.' };
            ends[place] = ((cell / cols) as i64, (cell % cols) as i64);
        }
    }
    Input { grid, k: dice.between(0, 3) as i64, most_moves: dice.between(1, 9) as u32, ends }
}

impl Input {
    fn text(&self, is_spaced: bool) -> String {
        let row = |row: &Vec<char>| {
            row.iter().map(char::to_string).collect::<Vec<_>>().join(if is_spaced {
                " "
            } else {
                ""
            })
        };
        let rows: Vec<String> = self.grid.iter().map(row).collect();
        let [start, goal] = self.ends.map(|(row, col)| format!("{} {}", row + 1, col + 1));
        format!(
            "{}\n{} {} {}\n{}\n{start}\n{goal}\n",
            self.k,
            self.grid[0].len(),
            rows.len(),
            self.most_moves,
            rows.join("\n")
        )
    }

    fn at(&self, row: i64, col: i64) -> Option<char> {
        self.grid.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
    }

    fn is_end(&self, end: End, place: usize, row: i64, col: i64) -> bool {
        match end {
            End::Anywhere => true,
            End::Tile | End::Tiles => self.at(row, col) == Some(['S', 'E'][place]),
            End::Corner | End::Numbers => (row, col) == self.ends[place],
        }
    }

    fn after(
        &self,
        entry: &Entry,
        (down, right): (i64, i64),
        (row, col, air, lit, keys, mood): Walker,
    ) -> Vec<Walker> {
        let Some(tile) = self.at(row + down, col + right) else { return Vec::new() };
        let is_among = |kinds: &Option<Vec<usize>>, tile| {
            kinds.as_ref().is_none_or(|all| all.iter().any(|&kind| KINDS[kind].1.contains(tile)))
        };
        let is_straight = down == 0 || right == 0 || down.abs() == right.abs();
        let length = if is_straight { down.abs().max(right.abs()) } else { 0 };
        let mut passed = (1..length)
            .map(|part| self.at(row + down.signum() * part, col + right.signum() * part).unwrap());
        let is_allowed = is_among(&entry.onto, tile)
            && passed.all(|tile| is_among(&entry.over, tile))
            && (entry.when.is_empty() || entry.when.contains(&mood))
            && (lit || !entry.needs_lit)
            && (keys & bit(tile) != 0 || !entry.needs_keys)
            && (air < self.k || !entry.spends);
        let air = if entry.refills { 0 } else { air + i64::from(entry.spends) };
        let keys = if entry.takes_keys { keys | bit(tile) } else { keys };
        let moods = if entry.then.is_empty() {
            vec![(mood + usize::from(entry.flips)) % 3]
        } else {
            entry.then.clone()
        };
        let with = |mood| (row + down, col + right, air, lit || entry.takes_lit, keys, mood);
        moods.into_iter().filter(|_| is_allowed).map(with).collect()
    }

    fn answer(&self, choices: &Choices) -> Option<u32> {
        let all_keys = self
            .grid
            .concat()
            .into_iter()
            .filter(char::is_ascii_lowercase)
            .fold(0, |keys, key| keys | bit(key));
        let cells = (0..self.grid.len() as i64).flat_map(|row| (0..7).map(move |col| (row, col)));
        let starts = cells.filter(|&(row, col)| self.is_end(choices.start, 0, row, col));
        let mut queue: VecDeque<(Walker, u32)> =
            starts.map(|(row, col)| ((row, col, 0, false, 0, choices.first_mood), 0)).collect();
        let (mut seen, asks) = (HashSet::new(), &choices.goal_asks);
        while let Some((walker @ (row, col, _, lit, keys, mood), moves)) = queue.pop_front() {
            let has_all =
                (lit || !asks.needs_lit) && (keys & all_keys == all_keys || !asks.needs_keys);
            if self.is_end(choices.goal, 1, row, col)
                && has_all
                && (asks.when.is_empty() || asks.when.contains(&mood))
            {
                let is_in_time = !choices.has_deadline || moves <= self.most_moves;
                return is_in_time.then_some(moves + u32::from(choices.counts_cells));
            }
            for entry in &choices.entries {
                let next = entry.by.iter().flat_map(|&by| self.after(entry, by, walker));
                queue.extend(next.filter(|&next| seen.insert(next)).map(|next| (next, moves + 1)));
            }
        }
        None
    }
}

fn bit(tile: char) -> u8 {
    match tile.to_ascii_lowercase() {
        'a' => 1,
        'b' => 2,
        _ => 0,
    }
}

/// Some mazes of one random problem, as they are read from its input, each with the naive answer.
pub(crate) fn mazes_and_answers(seed: u64, count: usize) -> Vec<(Maze, Option<u32>)> {
    let dice = &mut Dice::new(seed);
    let choices = choices(dice);
    let text = choices.text();
    let problem =
        file::parse("random.toml", &text).unwrap_or_else(|error| panic!("{error:?}\n{text}"));
    let problem = &*Box::leak(Box::new(problem));
    let case = |_| {
        let input = input(&choices, dice);
        let lines = input.text(choices.is_spaced);
        let mut cases = source::cases(None, lines.as_bytes(), Some(problem))
            .unwrap_or_else(|error| panic!("{error:?}\n{text}\n{lines}"));
        (cases.remove(0).maze, input.answer(&choices))
    };
    (0..count).map(case).collect()
}

/// One maze of each of so many random problems.
pub(crate) fn random_mazes(count: u64) -> impl Iterator<Item = Maze> {
    (0..count).map(|seed| mazes_and_answers(seed, 1).remove(0).0)
}
