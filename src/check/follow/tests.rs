//! A search that logs as a student's program would, and what is made of its log.

use std::collections::{HashMap, VecDeque};
use std::fmt::Write;

use proptest::prelude::*;

use super::log::{Excerpt, Log};
use super::trace::Trace;
use super::traced::TracedSearch;
use super::{Decision, LoggedMaze, Unfollowed, probe, read};
use crate::maze::{Maze, Order, State};
use crate::rules::Problem;
use crate::search::tests::problems::other_mazes;
use crate::search::tests::{maze, mazes, orders, seeded};

/// An endless search is cut off after so many entries.
const MOST_ENTRIES: usize = 2000;

/// What its visited array remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Visited {
    States,
    Cells,
    /// The least that was carried to each cell. That is right where what is carried is spent.
    Least,
    Nothing,
}

/// How it writes an entry, and where.
#[derive(Clone, Debug)]
pub(crate) struct Spelling {
    /// The order of the row (0), the column (1), what is carried (2) and the distance (3).
    pub fields: Vec<usize>,
    pub base: usize,
    /// Whether it has the line on stderr in place of a known queue.
    pub prints: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Student {
    pub order: Order,
    pub visited: Visited,
    /// How many more breaks or jumps it allows than the maze does.
    pub extra_k: u32,
    pub spelling: Spelling,
}

/// One run of a [`Student`].
pub(crate) struct Run {
    pub log: Log,
    /// `None` if it was cut off.
    pub answer: Option<i64>,
    /// The states that it dequeued.
    pub taken: Vec<State>,
}

impl Student {
    /// The line of its source that queues a move.
    pub const PUSH_LINE: u32 = 3;

    pub fn new(visited: Visited, order: Order) -> Self {
        let spelling = Spelling { fields: vec![0, 1, 2, 3], base: 0, prints: false };
        Self { order, visited, extra_k: 0, spelling }
    }

    pub fn run(&self, maze: &Maze) -> Run {
        let maze = &maze.clone().with_k(maze.k() + self.extra_k);
        let mut run = Run { log: Log::default(), answer: Some(-1), taken: Vec::new() };
        let first = (maze.first_state(), maze.distance_after(0));
        let mut marks = HashMap::from([(first.0.cell, vec![0])]);
        let mut queue = VecDeque::from([first]);
        self.write(&mut run.log, '+', 1, first);
        while let Some((state, distance)) = queue.pop_front() {
            self.write(&mut run.log, '-', 2, (state, distance));
            run.taken.push(state);
            if maze.is_goal(state) {
                return Run { answer: Some(distance.into()), ..run };
            }
            if run.taken.len() + queue.len() > MOST_ENTRIES {
                return Run { answer: None, ..run };
            }
            for step in maze.moves(self.order) {
                let Ok(next) = maze.next(state, step) else { continue };
                let marks = marks.entry(next.cell).or_default();
                if !self.is_visited(marks, next.carried) {
                    marks.push(next.carried);
                    queue.push_back((next, distance + 1));
                    self.write(&mut run.log, '+', Self::PUSH_LINE, (next, distance + 1));
                }
            }
        }
        run
    }

    /// What is made of its runs on a maze and on the probe.
    pub fn trace(&self, maze: &Maze) -> Result<Trace, Unfollowed> {
        let probe = &probe(maze.problem());
        let (log, probed) = (&self.run(maze).log, &self.run(probe).log);
        read(LoggedMaze { maze, log }, LoggedMaze { maze: probe, log: probed })
    }

    fn is_visited(&self, marks: &[u16], carried: u16) -> bool {
        match self.visited {
            Visited::States => marks.contains(&carried),
            Visited::Cells => !marks.is_empty(),
            Visited::Least => marks.iter().any(|&mark| mark <= carried),
            Visited::Nothing => false,
        }
    }

    fn write(&self, log: &mut Log, kind: char, line: u32, (state, distance): (State, u32)) {
        let Spelling { fields, base, prints } = &self.spelling;
        let (row, col) = (state.cell.row() + base, state.cell.col() + base);
        let numbers = [row, col, state.carried.into(), distance as usize];
        let entry: Vec<String> = fields.iter().map(|&field| numbers[field].to_string()).collect();
        if !prints {
            writeln!(log.queues.text, "{kind} 7 {line} ({})", entry.join(", ")).unwrap();
        } else if kind == '-' {
            writeln!(log.stderr.text, "{}", entry.join(" ")).unwrap();
        }
    }
}

/// Any order of the fields, with the distance or without.
pub(crate) fn spellings(prints: bool) -> impl Strategy<Value = Spelling> {
    let fields = prop_oneof![Just(vec![0, 1, 2]), Just(vec![0, 1, 2, 3])].prop_shuffle();
    (fields, 0..2_usize).prop_map(move |(fields, base)| Spelling { fields, base, prints })
}

/// Lines that look like events, and any others.
pub(crate) fn senseless_logs() -> impl Strategy<Value = Log> {
    let number = prop_oneof![20 => 0..4_i64, 2 => -2..12_i64, 1 => any::<i64>()];
    let event = ("[-+?]", 0..2_u8, 0..4_u8, prop::collection::vec(number, 0..5))
        .prop_map(|(kind, container, line, entry)| format!("{kind} {container} {line} {entry:?}"));
    let excerpt = || {
        let lines = prop::collection::vec(prop_oneof![30 => event.clone(), 1 => ".*"], 0..60);
        (lines, any::<bool>())
            .prop_map(|(lines, is_cut)| Excerpt { text: lines.join("\n"), is_cut })
    };
    (excerpt(), excerpt()).prop_map(|(queues, stderr)| Log { queues, stderr, ..Log::default() })
}

fn taken_states(trace: &Trace) -> Vec<State> {
    let states = |search: &TracedSearch| -> Vec<State> {
        search.taken.iter().map(|&id| search.entries[id as usize].state).collect()
    };
    trace.searches.iter().flat_map(states).collect()
}

/// Reads a log as that of both the maze and the probe.
fn read_alone(maze: &Maze, queues: &str, stderr: &str) -> Result<Trace, Unfollowed> {
    let excerpt = |text: &str| Excerpt { text: text.to_owned(), is_cut: false };
    let log = &Log { queues: excerpt(queues), stderr: excerpt(stderr), ..Log::default() };
    read(LoggedMaze { maze, log }, LoggedMaze { maze, log })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_states_are_found_however_an_entry_is_written(
        maze in prop_oneof![mazes(6, 3), other_mazes(6)],
        order in orders(),
        visited in prop::sample::select(vec![Visited::States, Visited::Cells]),
        spelling in spellings(false),
    ) {
        let student = Student { spelling, ..Student::new(visited, order) };
        let trace = student.trace(&maze).unwrap();
        prop_assert_eq!(trace.searches.len(), 1);
        prop_assert_eq!(taken_states(&trace), student.run(&maze).taken);
        prop_assert_eq!(trace.repertoire.order(), order);
    }

    #[test]
    fn the_line_on_stderr_gives_the_same_states(
        maze in prop_oneof![mazes(6, 3), other_mazes(6)],
        order in orders(),
        visited in prop::sample::select(vec![Visited::States, Visited::Cells]),
        spelling in spellings(true),
    ) {
        let student = Student { spelling, ..Student::new(visited, order) };
        let trace = student.trace(&maze).unwrap();
        prop_assert_eq!(taken_states(&trace), student.run(&maze).taken);
    }
}

#[test]
fn a_cell_may_be_packed_into_one_number() {
    let student = Student::new(Visited::States, Order::default());
    let packed = |maze: &Maze| {
        let mut log = Log::default();
        for line in student.run(maze).log.queues.text.lines() {
            let (event, entry) = line.split_once(" (").unwrap();
            let numbers: Vec<usize> = entry.split(", ").flat_map(str::parse).collect();
            let number = (numbers[0] * maze.cols() + numbers[1]) * 2 + numbers[2];
            writeln!(log.queues.text, "{event} {number}").unwrap();
        }
        log
    };
    let (maze, probe) = (&maze("0110/0010/1000"), &probe(Problem::one_break()));
    let trace = read(
        LoggedMaze { maze, log: &packed(maze) },
        LoggedMaze { maze: probe, log: &packed(probe) },
    );
    assert_eq!(taken_states(&trace.unwrap()), student.run(maze).taken);
}

#[test]
fn what_is_no_search_is_reported_as_that() {
    let maze = &maze("0000/0000/0000");
    let counter: String = (0..40).map(|n| format!("+ 1 1 {n}\n- 1 2 {n}\n")).collect();
    let leaps: String =
        (0..40).map(|n| format!("+ 1 1 ({0}, {0})\n- 1 2 ({0}, {0})\n", n * 5)).collect();
    for (queues, stderr, why) in [
        ("", "", Unfollowed::NothingSeen),
        ("", "warning: this is not a state\n", Unfollowed::NothingSeen),
        (&leaps, "", Unfollowed::NoSense),
        (&counter.replace('\n', "0000\n"), "", Unfollowed::NoSense),
        ("", "took 12 ms and 40 MB\ntook 70 ms and 41 MB\n", Unfollowed::NoSense),
    ] {
        assert_eq!(read_alone(maze, queues, stderr).err(), Some(why), "{queues}{stderr}");
    }
}

#[test]
fn an_entry_is_only_ever_text() {
    let maze = &maze("00/00");
    let hostile = "\u{1b}[2J\u{7}";
    let log: String =
        ["0 0", "0 1", "1 0", "1 1"].map(|cell| format!("{cell} {hostile}\n")).concat();
    let trace = read_alone(maze, "", &log).unwrap();
    let entries = &trace.searches[0].entries;
    assert_eq!(entries.len(), 4);
    assert!(entries.iter().all(|entry| !entry.text.contains(char::is_control)));
}

#[test]
fn a_test_is_read_with_its_indices_filled_in() {
    let text = "3 0 13 if 0 1\tdist[y][x] < n\tdist[\u{2}][\u{2}]\u{1}n\u{1}grid\t1\t2\t\u{1b}7\t4\t\n3 1 cut of";
    let log = Log { tests: Excerpt { text: text.to_owned(), is_cut: true }, ..Log::default() };
    let [decision] = &Decision::all(&log)[..] else { panic!() };
    let names: Vec<&str> = decision.seen.iter().map(|seen| seen.name.as_str()).collect();
    assert_eq!((decision.line, decision.has_gone_on, names), (13, false, vec!["dist[1][2]", "n"]));
    assert!(!decision.seen[0].value.contains(char::is_control));
}
