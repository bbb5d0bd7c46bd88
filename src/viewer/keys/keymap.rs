//! The one table of keys. It feeds dispatch, the footer and the help.
//!
//! Every essential action has a key that is not a letter, since a Korean input method swallows
//! letters. A clicker sends PageDown, PageUp, F5, Esc and `.`, and none of these quits.

use super::action::Action;
use super::action::Action::*;
use super::input::Key::{
    self, Arrow, Backspace, Char, Ctrl, End, Enter, Esc, F, Home, PageDown, PageUp, ShiftArrow, Tab,
};
use crate::rules::Direction::{self, Down, Left, Right, Up};
use crate::story::KeyNames;
use crate::viewer::draw::{Appearance, KeyHint};
use crate::viewer::words::{Meaning, keys as says};

/// Of several keys that do the same, this many are named. ASCII names are longer.
const KEYS_IN_FOOTER: usize = 1;
const KEYS_IN_HELP: usize = 3;
const KEYS_IN_ASCII_HELP: usize = 2;

/// What has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    Viewer,
    /// The viewer, beside somebody's program.
    Watcher,
    Inspector,
    WatcherInspector,
    Editor,
    /// The editor, on a maze with more tiles than walls.
    TileEditor,
    /// The editor, while it works on the answers or shrinks the maze.
    EditorAtWork,
    Lesson,
    /// A page of the lesson with a cursor to move.
    Question,
    /// The page of the lesson that grades a chosen mark.
    Grade,
    Menu,
    /// The question before quitting with unsaved work, which a second `q` must not answer.
    Unsaved,
    Prompt,
    Help,
    Message,
    /// The message that says why that program's search is not on show.
    FailedRun,
    Recording,
}

/// The keys of one line of the help.
struct KeyRow {
    keys: Keys,
    meaning: Meaning,
}

enum Keys {
    /// Any of these keys does the action.
    Any(&'static [Key], Action),
    /// Two keys for two opposite actions.
    Pair([(Key, Action); 2]),
    /// The four arrows, plain or shifted.
    Arrows(fn(Direction) -> Key, fn(Direction) -> Action),
    Digits,
}

const fn any(keys: &'static [Key], action: Action, meaning: Meaning) -> KeyRow {
    KeyRow { keys: Keys::Any(keys, action), meaning }
}

const fn pair(first: (Key, Action), second: (Key, Action), meaning: Meaning) -> KeyRow {
    KeyRow { keys: Keys::Pair([first, second]), meaning }
}

const STEPS: &[KeyRow] = &[
    any(&[Arrow(Right), Char(' '), PageDown], Next, says::NEXT),
    any(&[Arrow(Left), PageUp], Back, says::BACK),
    any(&[Enter, F(5), Char('.')], Play, says::PLAY),
    any(&[Char('f'), Char('!')], Failure, says::FAILURE),
];

const VIEWER: &[KeyRow] = &[
    pair((Arrow(Down), NextDequeue), (Arrow(Up), BackDequeue), says::DEQUEUE),
    pair((Home, First), (End, Last), says::ENDS),
    pair((Char('+'), Faster), (Char('-'), Slower), says::SPEED),
    KeyRow { keys: Keys::Digits, meaning: says::DISTANCE },
    any(&[Char('g')], GoTo, says::UNLISTED),
    any(&[Char('=')], Faster, says::UNLISTED),
    any(&[Char('t'), Char(',')], More, says::MORE),
    any(&[Esc], Close, says::UNLISTED),
    any(&[Tab], View, says::VIEW),
    any(&[Char('i'), Char(';')], Inspect, says::INSPECT),
    any(&[Char('c'), Char('/')], Code, says::CODE),
    any(&[Char('p'), F(12)], Present, says::PRESENT),
    pair((Char('>'), ZoomIn), (Char('<'), ZoomOut), says::ZOOM),
    any(&[Char('z'), Char('*')], Whole, says::WHOLE),
    KeyRow { keys: Keys::Arrows(ShiftArrow, Pan), meaning: says::PAN },
    any(&[Char('m'), Char('@')], Follow, says::FOLLOW),
    pair((Char('{'), BackLayer), (Char('}'), NextLayer), says::LAYERS),
    any(&[Char('l'), F(9)], Lesson, says::LESSON),
    any(&[Char('o'), F(3)], Open, says::OPEN),
    pair((Char('['), BackMaze), (Char(']'), NextMaze), says::MAZES),
    any(&[Char('e'), F(8)], Edit, says::EDIT),
];

const WATCHER: &[KeyRow] = &[any(&[Char('r'), F(10), Ctrl('r')], Rerun, says::RERUN)];

const SETUP: &[KeyRow] = &[
    any(&[Char('s'), F(4)], Strategy, says::STRATEGY),
    any(&[Char('n'), F(6)], Order, says::ORDER),
    any(&[Char('k'), F(7)], K, says::K),
];

const INSPECTOR: &[KeyRow] = &[
    KeyRow { keys: Keys::Arrows(Arrow, Move), meaning: says::CELL },
    any(&[Char(' '), PageDown], Next, says::NEXT),
    any(&[PageUp], Back, says::BACK),
    any(&[Esc], Close, says::CLOSE),
];

const EDITOR: &[KeyRow] = &[
    KeyRow { keys: Keys::Arrows(Arrow, Move), meaning: says::CURSOR },
    any(&[Char(' ')], Toggle, says::TOGGLE),
    any(&[Enter], Confirm, says::RUN),
    any(&[Char('w'), Ctrl('s')], Save, says::SAVE),
    any(&[Char('u'), Backspace], Undo, says::UNDO),
    any(&[Char('y'), Ctrl('y')], Redo, says::REDO),
    any(&[Char('m'), Char('-')], Shrink, says::SHRINK),
    any(&[Char('r'), Char('#')], Resize, says::RESIZE),
    KeyRow { keys: Keys::Arrows(ShiftArrow, Stretch), meaning: says::STRETCH },
    any(&[Char('b'), Char('0')], Blank, says::BLANK),
    any(&[Char('g'), Char('*')], Random, says::RANDOM),
    any(&[Char('t'), Char('"')], Title, says::TITLE),
    any(&[Char('a'), Char(',')], Note, says::NOTE),
    any(&[Char('z'), Tab], Whole, says::WHOLE),
    any(&[Esc], Close, says::LEAVE),
];

const TILES: &[KeyRow] = &[any(&[Char('p'), Char('+')], Place, says::PLACE)];

const AT_WORK: &[KeyRow] = &[any(&[Esc], Stop, says::STOP)];

const QUESTION: &[KeyRow] = &[
    KeyRow { keys: Keys::Arrows(Arrow, Move), meaning: says::CHOOSE },
    any(&[Enter], Confirm, says::ANSWER),
    any(&[Char(' '), PageDown], Next, says::REVEAL),
    any(&[Tab], Skip, says::SKIP),
];

const GRADE: &[KeyRow] = &[any(&[Enter], Confirm, says::CHOOSE_AGAIN)];

const LESSON: &[KeyRow] = &[
    any(&[Arrow(Right), Char(' '), PageDown], Next, says::NEXT_PAGE),
    any(&[Arrow(Left), PageUp], Back, says::BACK_PAGE),
    any(&[Enter], Confirm, says::UNLISTED),
    any(&[Tab], Skip, says::UNLISTED),
    pair((Arrow(Down), Move(Down)), (Arrow(Up), Move(Up)), says::UNLISTED),
    pair((Char('['), BackChapter), (Char(']'), NextChapter), says::CHAPTERS),
    KeyRow { keys: Keys::Digits, meaning: says::NUMBER },
    pair((Char('{'), BackLayer), (Char('}'), NextLayer), says::LAYERS),
    any(&[Home], First, says::CONTENTS),
    any(&[Char('l'), F(9)], Lesson, says::VIEWER),
];

const MENU: &[KeyRow] = &[
    pair((Arrow(Down), Move(Down)), (Arrow(Up), Move(Up)), says::CHOOSE),
    pair((PageDown, Next), (PageUp, Back), says::UNLISTED),
    pair((Home, First), (End, Last), says::UNLISTED),
];

const DIALOG: &[KeyRow] =
    &[any(&[Enter], Confirm, says::CONFIRM), any(&[Esc], Close, says::CANCEL)];

const HELP: &[KeyRow] = &[
    pair((Arrow(Down), Move(Down)), (Arrow(Up), Move(Up)), says::UNLISTED),
    any(&[F(2), Tab, Char('l')], Language, says::SWITCH_LANGUAGE),
];

const MESSAGE: &[KeyRow] =
    &[any(&[Esc, Enter, Char(' '), Char('?'), F(1), PageDown, PageUp], Close, says::CLOSE)];

const RECORDING: &[KeyRow] = &[any(&[Esc], Close, says::CANCEL)];

const SCREEN: &[KeyRow] =
    &[any(&[F(2)], Language, says::LANGUAGE), any(&[Char('?'), F(1)], Help, says::HELP)];

const QUIT: &[KeyRow] = &[any(&[Char('q'), Ctrl('c')], Quit, says::QUIT)];

const ALWAYS: &[KeyRow] = &[
    pair((Ctrl('c'), Quit), (Ctrl('z'), Suspend), says::UNLISTED),
    any(&[Ctrl('v')], Paste, says::UNLISTED),
];

impl Context {
    /// Its rows. Where two bind one key, the earlier wins.
    fn rows(self) -> impl Iterator<Item = &'static KeyRow> {
        let tables: &[&[KeyRow]] = match self {
            Self::Viewer => &[STEPS, VIEWER, SETUP, SCREEN, QUIT],
            Self::Watcher => &[STEPS, WATCHER, VIEWER, SETUP, SCREEN, QUIT],
            Self::Inspector => &[INSPECTOR, STEPS, VIEWER, SETUP, SCREEN, QUIT],
            Self::WatcherInspector => &[INSPECTOR, STEPS, WATCHER, VIEWER, SETUP, SCREEN, QUIT],
            Self::Editor => &[EDITOR, SETUP, SCREEN, QUIT],
            Self::TileEditor => &[TILES, EDITOR, SETUP, SCREEN, QUIT],
            Self::EditorAtWork => &[AT_WORK, EDITOR, SETUP, SCREEN, QUIT],
            Self::Lesson => &[LESSON, SCREEN, QUIT],
            Self::Question => &[QUESTION, LESSON, SCREEN, QUIT],
            Self::Grade => &[GRADE, LESSON, SCREEN, QUIT],
            Self::Menu => &[MENU, DIALOG, QUIT],
            Self::Unsaved => &[MENU, DIALOG],
            Self::Prompt => &[DIALOG],
            Self::Help => &[HELP, MESSAGE, QUIT],
            Self::Message => &[MESSAGE, QUIT],
            Self::FailedRun => &[WATCHER, MESSAGE, QUIT],
            Self::Recording => &[RECORDING, QUIT],
        };
        tables.iter().copied().flatten().chain(ALWAYS)
    }

    pub fn action(self, key: Key) -> Option<Action> {
        self.rows()
            .flat_map(KeyRow::bindings)
            .find(|&(bound, _)| bound == key)
            .map(|(_, action)| action)
    }

    /// The rows whose first key is not taken by an earlier row.
    fn live_rows(self) -> impl Iterator<Item = &'static KeyRow> {
        self.rows().filter(move |row| {
            row.bindings().first().is_some_and(|&(key, action)| self.action(key) == Some(action))
        })
    }

    /// The names of the keys that a screen speaks of.
    pub fn key_names(self, appearance: Appearance) -> KeyNames {
        let name = |wanted| {
            let binding =
                self.rows().flat_map(KeyRow::bindings).find(|&(_, action)| action == wanted);
            binding.map(|(key, _)| key.name(appearance.theme)).unwrap_or_default()
        };
        KeyNames {
            next: name(Next),
            lesson: name(Lesson),
            failure: name(Failure),
            more: name(More),
            numbers: name(Whole),
        }
    }

    pub fn footer(self, appearance: Appearance) -> Vec<KeyHint> {
        let hint = |row: &KeyRow| {
            Some(KeyHint {
                key: row.names(appearance, KEYS_IN_FOOTER),
                does: appearance.voice.say(row.meaning.footer?),
            })
        };
        self.live_rows().filter_map(hint).collect()
    }

    pub fn help(self, appearance: Appearance) -> Vec<KeyHint> {
        let most = if appearance.theme.ascii { KEYS_IN_ASCII_HELP } else { KEYS_IN_HELP };
        let hint = |row: &KeyRow| {
            let does = appearance.voice.say(row.meaning.help?);
            Some(KeyHint { key: row.names(appearance, most), does })
        };
        self.live_rows().filter_map(hint).collect()
    }
}

impl KeyRow {
    fn bindings(&self) -> Vec<(Key, Action)> {
        match self.keys {
            Keys::Any(keys, action) => keys.iter().map(|&key| (key, action)).collect(),
            Keys::Pair(pair) => pair.to_vec(),
            Keys::Arrows(key, action) => {
                Direction::ALL.map(|direction| (key(direction), action(direction))).to_vec()
            }
            Keys::Digits => {
                (0..10).map(|digit| (Char(char::from(b'0' + digit)), Digit(digit))).collect()
            }
        }
    }

    /// The names of its keys; of several that do the same, at most `most`.
    fn names(&self, appearance: Appearance, most: usize) -> String {
        let name = |key: Key| key.name(appearance.theme);
        let arrows = if appearance.theme.ascii {
            appearance.voice.say(says::ARROWS)
        } else {
            "←↑↓→"
        };
        match self.keys {
            Keys::Any(keys, _) => {
                keys.iter().take(most).copied().map(name).collect::<Vec<_>>().join(" ")
            }
            Keys::Pair([(first, _), (second, _)]) => format!("{} {}", name(first), name(second)),
            Keys::Arrows(key, _) if key(Up) == Arrow(Up) => arrows.to_owned(),
            Keys::Arrows(..) => format!("Shift-{arrows}"),
            Keys::Digits => "1-9".to_owned(),
        }
    }
}
