//! The language, and the small words that all sentences share.

use std::time::Duration;

use crate::maze::{Case, Cell, Direction, Maze, State};
use crate::rules::{Count, words};
use crate::search::Answer;

/// A language that the program speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Lang {
    #[default]
    English,
    Korean,
}

impl Lang {
    /// The language of a locale such as `ko_KR.UTF-8`.
    pub fn of_locale(locale: &str) -> Self {
        match locale.split(['_', '-', '.']).next() {
            Some("ko") => Self::Korean,
            _ => Self::English,
        }
    }

    pub fn of_system() -> Self {
        Self::of_locale(&sys_locale::get_locale().unwrap_or_default())
    }

    pub fn other(self) -> Self {
        if self == Self::English { Self::Korean } else { Self::English }
    }
}

/// A fixed text: the English, then the Korean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phrase(pub &'static str, pub &'static str);

/// How to speak to this user.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Voice {
    pub lang: Lang,
    /// Whether rows and columns count from 0.
    pub zero_based: bool,
}

impl Voice {
    pub fn say(self, Phrase(english, korean): Phrase) -> &'static str {
        if self.lang == Lang::English { english } else { korean }
    }

    /// The number that is shown for a row or a column.
    pub fn number(self, index: usize) -> usize {
        index + usize::from(!self.zero_based)
    }

    pub fn cell(self, cell: Cell) -> String {
        format!("({},{})", self.number(cell.row()), self.number(cell.col()))
    }

    /// A cell, with a sign of what is carried there.
    pub fn state(self, maze: &Maze, state: State) -> String {
        self.cell(state.cell) + &(words::of(maze).tag)(state.carried)
    }

    pub fn direction(self, direction: Direction) -> &'static str {
        self.say(match direction {
            Direction::Up => Phrase("up", "위쪽"),
            Direction::Down => Phrase("down", "아래쪽"),
            Direction::Left => Phrase("left", "왼쪽"),
            Direction::Right => Phrase("right", "오른쪽"),
        })
    }

    /// `1 wall` or `2 walls`; in Korean the number with its counting word.
    pub fn count(self, count: usize, Phrase(noun, counter): Phrase) -> String {
        let (number, plural) = (thousands(count), if count == 1 { "" } else { "s" });
        say!(self, "{number} {noun}{plural}", "{number}{counter}")
    }

    /// What a searcher in this state carries: `1 break used`.
    pub fn carried(self, maze: &Maze, state: State) -> String {
        (words::of(maze).carried)(self, state.carried)
    }

    /// A searcher in this state, at the start of a sentence. The Korean takes the particles 는, 가
    /// and 를.
    pub fn searcher(self, maze: &Maze, state: State) -> String {
        let having = (words::of(maze).having)(self, state.carried, maze.allowance());
        if maze.most_layers() == 1 {
            say!(self, "A searcher", "탐색자")
        } else {
            say!(self, "A searcher {having}", "{having} 탐색자")
        }
    }

    /// The length of a route, in what its problem counts: `21 cells`.
    pub fn length(self, maze: &Maze, distance: u32) -> String {
        let unit = match maze.problem().counts {
            Count::Cells => Phrase("cell", "칸"),
            Count::Moves => Phrase("move", "번 이동"),
        };
        self.count(distance as usize, unit)
    }

    /// The number, or in two words why there is none.
    pub fn answer(self, answer: Answer) -> String {
        match answer {
            Answer::Distance(cells) => cells.to_string(),
            Answer::NoRoute => "-1".to_owned(),
            Answer::GaveUp(_) => say!(self, "gave up", "중단"),
            Answer::NotApplicable => say!(self, "needs K <= 1", "K <= 1 전용"),
        }
    }

    /// A number as the object of a verb. In Korean that takes 을 after a consonant, or else 를.
    pub fn as_object(self, number: &str) -> String {
        let particle = if number.ends_with(['2', '4', '5', '9']) { "를" } else { "을" };
        say!(self, "{number}", "{number}{particle}")
    }

    /// A field of a maze file in this language, or else in the other.
    pub fn field(self, case: &Case, key: &str) -> Option<String> {
        case.field(&self.field_key(case, key))
    }

    /// The key under which [`Self::field`] finds it, or the plain one if there is none.
    pub fn field_key(self, case: &Case, key: &str) -> String {
        let endings =
            if self.lang == Lang::English { ["", ".en", ".ko"] } else { [".ko", "", ".en"] };
        let mut keys = endings.into_iter().map(|ending| format!("{key}{ending}"));
        keys.find(|key| case.field(key).is_some()).unwrap_or_else(|| key.to_owned())
    }

    pub fn time(self, time: Duration) -> String {
        match time.as_secs_f64() {
            seconds if seconds >= 1.0 => format!("{seconds:.1} s"),
            seconds if seconds >= 0.01 => format!("{:.0} ms", seconds * 1e3),
            seconds => format!("{:.3} ms", seconds * 1e3),
        }
    }

    pub fn bytes(self, bytes: usize) -> String {
        match bytes {
            ..1024 => format!("{bytes} B"),
            1024..0x10_0000 => format!("{:.1} KiB", bytes as f64 / 1024.0),
            _ => format!("{:.1} MiB", bytes as f64 / 1024.0 / 1024.0),
        }
    }
}

pub(crate) const WALLS: Phrase = Phrase("wall", "개");
pub(crate) const BREAKS: Phrase = Phrase("break", "번");
pub(crate) const JUMPS: Phrase = Phrase("jump", "번");
pub(crate) const SEARCHERS: Phrase = Phrase("searcher", "명");
pub(crate) const STATES: Phrase = Phrase("state", "개");
pub(crate) const MAZES: Phrase = Phrase("maze", "개");

/// `1234567` as `1,234,567`.
pub(crate) fn thousands(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}
