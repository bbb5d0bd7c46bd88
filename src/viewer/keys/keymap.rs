//! The one table of keys. It feeds dispatch, the footer and the help.
//!
//! Every essential action has a key that is not a letter, since a Korean input method swallows
//! letters. A clicker sends PageDown, PageUp, F5, Esc and `.`, and none of these quits. No action
//! needs Home, End or a shifted arrow, which macOS Terminal does not send.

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
    /// The picture of why a search fails, in either of the two.
    TwoSearchers,
    WatcherTwoSearchers,
    Editor,
    /// The editor, on a maze with more tiles than walls.
    TileEditor,
    /// The editor, while it works on the answers or shrinks the maze.
    EditorAtWork,
    /// The viewer, while the learner searches or walks.
    ByHand(Task),
    Lesson(Task),
    /// Whether another hint is to be had, and whether a maze is on show.
    Practice {
        has_hint: bool,
        has_maze: bool,
    },
    Menu,
    /// The question before quitting with unsaved work, which a second `q` must not answer.
    Unsaved,
    Prompt,
    Help(HelpPage),
    Message,
    /// The message that says why that program's search is not on show.
    FailedRun,
    Recording,
}

/// What the learner can do in an activity. Its keys come before those of its host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Read,
    Answer,
    Decide,
    Walk,
    Tick,
    /// Go on, or try the same again.
    Retry,
    /// Follow the two searchers, a move at a time.
    Follow,
    Build,
}

/// The help opens on the keys that a newcomer needs, and has the rest a page further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HelpPage {
    Basics,
    Rest,
}

/// The keys of one line of the help.
struct KeyRow {
    keys: Keys,
    meaning: Meaning,
    page: HelpPage,
}

enum Keys {
    /// Any of these keys does the action.
    Any(&'static [Key], Action),
    /// Two keys for two opposite actions.
    Pair([(Key, Action); 2]),
    /// The four arrows, plain or shifted.
    Arrows(fn(Direction) -> Key, fn(Direction) -> Action),
    /// The keys for the first and the last of something.
    Ends,
    Digits,
}

const fn row(keys: Keys, meaning: Meaning) -> KeyRow {
    KeyRow { keys, meaning, page: HelpPage::Rest }
}

const fn any(keys: &'static [Key], action: Action, meaning: Meaning) -> KeyRow {
    row(Keys::Any(keys, action), meaning)
}

const fn pair(first: (Key, Action), second: (Key, Action), meaning: Meaning) -> KeyRow {
    row(Keys::Pair([first, second]), meaning)
}

const STEPS: &[KeyRow] = &[
    any(&[Arrow(Right), Char(' '), PageDown], Next, says::NEXT).basic(),
    any(&[Arrow(Left), PageUp], Back, says::BACK).basic(),
    any(&[Enter, F(5), Char('.')], Play, says::PLAY).basic(),
    any(&[Char('f'), Char('!')], Failure, says::FAILURE).basic(),
];

const VIEWER: &[KeyRow] = &[
    pair((Arrow(Down), NextDequeue), (Arrow(Up), BackDequeue), says::DEQUEUE),
    row(Keys::Ends, says::ENDS),
    pair((Char('+'), Faster), (Char('-'), Slower), says::SPEED),
    row(Keys::Digits, says::DISTANCE),
    any(&[Char('0')], Digit(0), says::UNLISTED),
    any(&[Char('g')], GoTo, says::UNLISTED),
    any(&[Char('=')], Faster, says::UNLISTED),
    any(&[Char('t'), Char(',')], More, says::MORE),
    any(&[Esc], Close, says::UNLISTED),
    any(&[Tab], View, says::VIEW).basic(),
    any(&[Char('i'), Char(';')], Inspect, says::INSPECT),
    any(&[Char('c'), Char('/')], Code, says::CODE),
    any(&[Char('p'), F(12)], Present, says::PRESENT),
    pair((Char('>'), ZoomIn), (Char('<'), ZoomOut), says::ZOOM),
    any(&[Char('z'), Char('*')], Whole, says::WHOLE),
    pair((Char('('), Pan(Left)), (Char(')'), Pan(Right)), says::PAN_ACROSS),
    pair((Char('\''), Pan(Up)), (Char('_'), Pan(Down)), says::PAN_UPRIGHT),
    row(Keys::Arrows(ShiftArrow, Pan), says::UNLISTED),
    any(&[Char('m'), Char('@')], Follow, says::FOLLOW),
    pair((Char('{'), BackLayer), (Char('}'), NextLayer), says::LAYERS),
    any(&[Char('l'), F(9)], Lesson, says::LESSON).basic(),
    any(&[Char('h'), Char('#')], ByHand, says::BY_HAND),
];

/// The ways out of the search that is on show.
const ELSEWHERE: &[KeyRow] = &[
    any(&[Char('w'), Char('%')], Walk, says::ON_FOOT),
    any(&[Char('o'), F(3)], Open, says::OPEN).basic(),
    pair((Char('['), BackMaze), (Char(']'), NextMaze), says::MAZES),
    any(&[Char('e'), F(8)], Edit, says::EDIT),
];

const BY_HAND: &[KeyRow] = &[
    any(&[Arrow(Right), Char(' '), PageDown], Next, says::NEXT).basic(),
    any(&[Arrow(Left), PageUp], Back, says::BACK).basic(),
    any(&[Enter], Confirm, says::UNLISTED),
    any(&[Char('h'), Char('#')], ByHand, says::UNLISTED),
    any(&[Tab], View, says::OTHER_PART).basic(),
    any(&[Esc], Close, says::TO_VIEWER).basic(),
    any(&[Char('f'), Char('!')], Failure, says::TURNING_MOVE),
    row(Keys::Ends, says::ENDS),
    any(&[Char('l'), F(9)], Lesson, says::LESSON),
];

const WATCHER: &[KeyRow] = &[any(&[Char('r'), F(10), Ctrl('r')], Rerun, says::RERUN).basic()];

const SETUP: &[KeyRow] = &[
    any(&[Char('s'), F(4)], Strategy, says::STRATEGY),
    any(&[Char('n'), F(6)], Order, says::ORDER),
    any(&[Char('k'), F(7)], K, says::K),
];

const INSPECTOR: &[KeyRow] = &[
    row(Keys::Arrows(Arrow, Move), says::CELL),
    any(&[Char(' '), PageDown], Next, says::NEXT),
    any(&[PageUp], Back, says::BACK),
    any(&[Esc], Close, says::CLOSE),
];

const TWO_SEARCHERS: &[KeyRow] = &[
    any(&[Enter, F(5), Char('.')], Play, says::WALK),
    any(&[Arrow(Right), Char(' '), PageDown], Next, says::NEXT),
    any(&[Arrow(Left), PageUp], Back, says::BACK),
    any(&[Esc], Close, says::CLOSE),
    any(&[Char('f'), Char('!')], Failure, says::UNLISTED),
];

const EDITOR: &[KeyRow] = &[
    row(Keys::Arrows(Arrow, Move), says::CURSOR).basic(),
    any(&[Char(' ')], Toggle, says::TOGGLE).basic(),
    any(&[Enter], Confirm, says::RUN).basic(),
    any(&[Char('w'), Ctrl('s')], Save, says::SAVE).basic(),
    any(&[Char('u'), Backspace], Undo, says::UNDO).basic(),
    any(&[Char('y'), Ctrl('y')], Redo, says::REDO),
    any(&[Char('m'), Char('-')], Shrink, says::SHRINK),
    any(&[Char('r'), Char('#')], Resize, says::RESIZE),
    pair((Char('('), Stretch(Left)), (Char(')'), Stretch(Right)), says::COLUMNS),
    pair((Char('\''), Stretch(Up)), (Char('_'), Stretch(Down)), says::ROWS),
    row(Keys::Arrows(ShiftArrow, Stretch), says::UNLISTED),
    any(&[Char('b'), Char('0')], Blank, says::BLANK),
    any(&[Char('g'), Char('*')], Random, says::RANDOM),
    any(&[Char('t'), Char('"')], Title, says::TITLE),
    any(&[Char('a'), Char(',')], Note, says::NOTE),
    any(&[Char('z'), Tab], Whole, says::WHOLE),
    any(&[Esc], Close, says::LEAVE).basic(),
];

const TILES: &[KeyRow] = &[any(&[Char('p'), Char('+')], Place, says::PLACE).basic()];

const AT_WORK: &[KeyRow] = &[any(&[Esc], Stop, says::STOP).basic()];

/// What a clicker has to choose with. PageDown then answers.
const CLICKER: KeyRow = any(&[Char('.'), F(5)], Move(Down), says::NEXT_CHOICE);

const ANSWER: &[KeyRow] = &[
    pair((Arrow(Up), Move(Up)), (Arrow(Down), Move(Down)), says::CHOOSE).basic(),
    any(&[Enter], Confirm, says::ANSWER).basic(),
    any(&[Arrow(Right), Char(' '), PageDown], Next, says::REVEAL).basic(),
    CLICKER,
];

const DECIDE: &[KeyRow] = &[
    row(Keys::Digits, says::DECIDE).basic(),
    row(Keys::Arrows(Arrow, Move), says::CHOOSE_WITH_ENTER),
    any(&[PageDown, Char(' ')], Next, says::DO_IT).basic(),
    any(&[PageUp], Back, says::BACK).basic(),
    CLICKER,
];

const WALK: &[KeyRow] = &[
    row(Keys::Arrows(Arrow, Move), says::WALK_ON).basic(),
    row(Keys::Digits, says::OTHER_MOVE),
    any(&[Char(',')], More, says::UNLISTED),
    any(&[Backspace, Char('u')], Undo, says::UNDO).basic(),
    any(&[Enter], Confirm, says::START_AGAIN),
    any(&[PageDown, Char(' ')], Next, says::SHORTEST).basic(),
];

const TICK: &[KeyRow] = &[
    pair((Arrow(Up), Move(Up)), (Arrow(Down), Move(Down)), says::CHOOSE),
    any(&[Char(' '), F(5)], Toggle, says::TICK).basic(),
    any(&[Enter, PageDown, Arrow(Right)], Confirm, says::RUN_MARK).basic(),
    any(&[Char('.')], Move(Down), says::UNLISTED),
];

const RETRY: &[KeyRow] = &[any(&[Enter], Confirm, says::TRY_AGAIN).basic()];

const FOLLOW: &[KeyRow] = &[any(&[Enter, F(5), Char('.')], Play, says::WALK).basic()];

const BUILD: &[KeyRow] = &[any(&[Enter], Confirm, says::BUILD).basic()];

const LESSON: &[KeyRow] = &[
    any(&[Arrow(Right), Char(' '), PageDown], Next, says::NEXT_PAGE).basic(),
    any(&[Arrow(Left), PageUp], Back, says::BACK_PAGE).basic(),
    any(&[Enter], Confirm, says::UNLISTED),
    any(&[Tab], Skip, says::SKIP),
    pair((Arrow(Down), Move(Down)), (Arrow(Up), Move(Up)), says::UNLISTED),
    pair((Char('['), BackChapter), (Char(']'), NextChapter), says::CHAPTERS).basic(),
    any(&[Char('0'), Home], First, says::CONTENTS).basic(),
    row(Keys::Digits, says::NUMBER),
    pair((Char('{'), BackLayer), (Char('}'), NextLayer), says::LAYERS),
    any(&[Char('l'), F(9)], Lesson, says::VIEWER).basic(),
];

const HINT: KeyRow = any(&[Char('h'), Enter], Hint, says::HINT).basic();

const WATCH: KeyRow = any(&[Char('w'), Char('!')], Watch, says::WATCH).basic();

const PRACTICE: &[KeyRow] = &[
    any(&[Tab], View, says::OTHER_PAGE).basic(),
    pair((Arrow(Up), Move(Up)), (Arrow(Down), Move(Down)), says::SCROLL).basic(),
    pair((PageUp, Back), (PageDown, Next), says::HALF_PAGE),
    any(&[Char(' ')], Next, says::UNLISTED),
    row(Keys::Ends, says::UNLISTED),
    any(&[Char('r'), F(10), Ctrl('r')], Rerun, says::CHECK_AGAIN).basic(),
];

/// The viewer has this key already. It gets this job only where the viewer was opened from there.
const TO_PRACTICE: KeyRow = any(&[Esc], Close, says::TO_PRACTICE);

pub(crate) fn back_to_practice(appearance: Appearance) -> Option<KeyHint> {
    TO_PRACTICE.in_footer(appearance)
}

const MENU: &[KeyRow] = &[
    pair((Arrow(Down), Move(Down)), (Arrow(Up), Move(Up)), says::CHOOSE),
    pair((PageDown, Next), (PageUp, Back), says::UNLISTED),
    row(Keys::Ends, says::UNLISTED),
];

const DIALOG: &[KeyRow] =
    &[any(&[Enter], Confirm, says::CONFIRM), any(&[Esc], Close, says::CANCEL)];

const TO_REST: &[KeyRow] = &[any(&[Arrow(Right)], Next, says::MORE_KEYS)];

const TO_BASICS: &[KeyRow] = &[any(&[Arrow(Left)], Back, says::BASIC_KEYS)];

const HELP: &[KeyRow] = &[
    pair((Arrow(Down), Move(Down)), (Arrow(Up), Move(Up)), says::UNLISTED),
    any(&[F(2), Tab, Char('l')], Language, says::SWITCH_LANGUAGE),
];

const MESSAGE: &[KeyRow] =
    &[any(&[Esc, Enter, Char(' '), Char('?'), F(1), PageDown, PageUp], Close, says::CLOSE)];

const RECORDING: &[KeyRow] = &[any(&[Esc], Close, says::CANCEL)];

const SCREEN: &[KeyRow] =
    &[any(&[F(2)], Language, says::LANGUAGE).basic(), any(&[Char('?'), F(1)], Help, says::HELP)];

const QUIT: &[KeyRow] = &[any(&[Char('q'), Ctrl('c')], Quit, says::QUIT).basic()];

const ALWAYS: &[KeyRow] = &[
    pair((Ctrl('c'), Quit), (Ctrl('z'), Suspend), says::UNLISTED),
    any(&[Ctrl('v')], Paste, says::UNLISTED),
];

impl Context {
    /// Its rows. Where two bind one key, the earlier wins.
    fn rows(self) -> impl Iterator<Item = &'static KeyRow> {
        let tables: &[&[KeyRow]] = match self {
            Self::Viewer => &[STEPS, VIEWER, ELSEWHERE, SETUP, SCREEN, QUIT],
            Self::Watcher => &[STEPS, WATCHER, VIEWER, ELSEWHERE, SETUP, SCREEN, QUIT],
            Self::Inspector => &[INSPECTOR, STEPS, VIEWER, ELSEWHERE, SETUP, SCREEN, QUIT],
            Self::WatcherInspector => {
                &[INSPECTOR, STEPS, WATCHER, VIEWER, ELSEWHERE, SETUP, SCREEN, QUIT]
            }
            Self::TwoSearchers => &[TWO_SEARCHERS, VIEWER, ELSEWHERE, SETUP, SCREEN, QUIT],
            Self::WatcherTwoSearchers => {
                &[TWO_SEARCHERS, WATCHER, VIEWER, ELSEWHERE, SETUP, SCREEN, QUIT]
            }
            Self::Editor => &[EDITOR, SETUP, SCREEN, QUIT],
            Self::TileEditor => &[TILES, EDITOR, SETUP, SCREEN, QUIT],
            Self::EditorAtWork => &[AT_WORK, EDITOR, SETUP, SCREEN, QUIT],
            Self::ByHand(_) => &[BY_HAND, ELSEWHERE, SETUP, SCREEN, QUIT],
            Self::Lesson(_) => &[LESSON, SCREEN, QUIT],
            Self::Practice { .. } => &[PRACTICE, SCREEN, QUIT],
            Self::Menu => &[MENU, DIALOG, QUIT],
            Self::Unsaved => &[MENU, DIALOG],
            Self::Prompt => &[DIALOG],
            Self::Help(HelpPage::Basics) => &[TO_REST, HELP, MESSAGE, QUIT],
            Self::Help(HelpPage::Rest) => &[TO_BASICS, HELP, MESSAGE, QUIT],
            Self::Message => &[MESSAGE, QUIT],
            Self::FailedRun => &[WATCHER, MESSAGE, QUIT],
            Self::Recording => &[RECORDING, QUIT],
        };
        let own: &[KeyRow] = match self {
            Self::ByHand(task) | Self::Lesson(task) => task.rows(),
            Self::Practice { has_hint: true, has_maze: true } => &[HINT, WATCH],
            Self::Practice { has_hint: true, .. } => &[HINT],
            Self::Practice { has_maze: true, .. } => &[WATCH],
            _ => &[],
        };
        own.iter().chain(tables.iter().copied().flatten()).chain(ALWAYS)
    }

    pub fn action(self, key: Key) -> Option<Action> {
        self.rows()
            .flat_map(KeyRow::bindings)
            .find(|&(bound, _)| bound == key)
            .map(|(_, action)| action)
    }

    /// The rows whose first key is not taken by an earlier row.
    fn live_rows(self) -> impl Iterator<Item = &'static KeyRow> {
        let mut taken = Vec::new();
        self.rows().filter(move |row| {
            let keys: Vec<Key> = row.bindings().into_iter().map(|(key, _)| key).collect();
            let is_live = keys.first().is_some_and(|first| !taken.contains(first));
            taken.extend(keys);
            is_live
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
            by_hand: name(ByHand),
            failure: name(Failure),
            more: name(More),
            numbers: name(Whole),
        }
    }

    pub fn footer(self, appearance: Appearance) -> Vec<KeyHint> {
        self.live_rows().filter_map(|row| row.in_footer(appearance)).collect()
    }

    /// The lines of one page of its help.
    pub fn help(self, page: HelpPage, appearance: Appearance) -> Vec<KeyHint> {
        let on_page = self.live_rows().filter(|row| row.page == page);
        on_page.filter_map(|row| row.in_help(appearance)).collect()
    }
}

impl Task {
    fn rows(self) -> &'static [KeyRow] {
        match self {
            Self::Read => &[],
            Self::Answer => ANSWER,
            Self::Decide => DECIDE,
            Self::Walk => WALK,
            Self::Tick => TICK,
            Self::Retry => RETRY,
            Self::Follow => FOLLOW,
            Self::Build => BUILD,
        }
    }
}

impl HelpPage {
    /// The keys that turn this page, and that close it.
    pub fn exits(self, appearance: Appearance) -> Vec<KeyHint> {
        let rows = Context::Help(self).live_rows();
        let exits = rows.filter(|row| matches!(row.keys, Keys::Any(_, Next | Back | Close)));
        exits.filter_map(|row| row.in_footer(appearance)).collect()
    }
}

impl KeyRow {
    /// Puts it on the first page of the help.
    const fn basic(self) -> Self {
        Self { page: HelpPage::Basics, ..self }
    }

    fn in_footer(&self, appearance: Appearance) -> Option<KeyHint> {
        let does = appearance.voice.say(self.meaning.footer?);
        Some(KeyHint { key: self.names(appearance, KEYS_IN_FOOTER), does })
    }

    fn in_help(&self, appearance: Appearance) -> Option<KeyHint> {
        let most = if appearance.theme.ascii { KEYS_IN_ASCII_HELP } else { KEYS_IN_HELP };
        let does = appearance.voice.say(self.meaning.help?);
        Some(KeyHint { key: self.names(appearance, most), does })
    }

    fn bindings(&self) -> Vec<(Key, Action)> {
        match self.keys {
            Keys::Any(keys, action) => keys.iter().map(|&key| (key, action)).collect(),
            Keys::Pair(pair) => pair.to_vec(),
            Keys::Arrows(key, action) => {
                Direction::ALL.map(|direction| (key(direction), action(direction))).to_vec()
            }
            Keys::Ends => vec![(Char('^'), First), (Char('$'), Last), (Home, First), (End, Last)],
            Keys::Digits => {
                (1..10).map(|digit| (Char(char::from(b'0' + digit)), Digit(digit))).collect()
            }
        }
    }

    /// The names of its keys; of several that do the same, at most `most`.
    fn names(&self, appearance: Appearance, most: usize) -> String {
        let name = |key: Key| key.name(appearance.theme);
        let all = |keys: &[Key]| keys.iter().copied().map(name).collect::<Vec<_>>().join(" ");
        let keys: Vec<Key> = self.bindings().into_iter().map(|(key, _)| key).collect();
        match self.keys {
            Keys::Any(..) => all(&keys[..most.min(keys.len())]),
            Keys::Pair(_) | Keys::Ends => all(&keys),
            Keys::Arrows(..) if appearance.theme.ascii => {
                appearance.voice.say(says::ARROWS).to_owned()
            }
            Keys::Arrows(..) => "←↑↓→".to_owned(),
            Keys::Digits => "1-9".to_owned(),
        }
    }
}

#[cfg(test)]
mod tests;
