//! What the user can do, in terms that are the same on every terminal and system.

use ratatui::layout::{Position, Size};
use tui_input::InputRequest;

use crate::rules::Direction;
use crate::viewer::draw::Theme;

/// One thing that the user has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum UserInput {
    Key(KeyPress),
    Mouse(Mouse),
    Paste(String),
    /// A paste has begun, and is slow to arrive.
    Pasting,
    Resize(Size),
}

/// One press of a key, which means one thing to the keymap and another to a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeyPress {
    /// `None` for a key that the keymap has no name for.
    pub key: Option<Key>,
    pub typing: Typing,
    /// Whether it came through a Korean input method.
    pub is_hangul: bool,
}

/// What a key does to a line of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Typing {
    Char(char),
    Edit(InputRequest),
    Nothing,
}

/// What the left button or the wheel has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mouse {
    Press(Position),
    Drag(Position),
    Release,
    Scroll(Direction),
    ZoomIn,
    ZoomOut,
}

/// A key that can be bound. Letters are in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Direction),
    ShiftArrow(Direction),
    F(u8),
    Enter,
    Esc,
    Tab,
    Backspace,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    /// What is printed on the key.
    pub fn name(self, theme: Theme) -> String {
        match self {
            Self::Char(' ') => "Space".to_owned(),
            Self::Char(c) => c.to_string(),
            Self::Ctrl(c) => format!("Ctrl-{}", c.to_ascii_uppercase()),
            Self::Arrow(direction) => arrow_name(direction, theme).to_owned(),
            Self::ShiftArrow(direction) => format!("Shift-{}", arrow_name(direction, theme)),
            Self::F(number) => format!("F{number}"),
            Self::Backspace => "Bksp".to_owned(),
            Self::PageUp => "PgUp".to_owned(),
            Self::PageDown => "PgDn".to_owned(),
            Self::Enter | Self::Esc | Self::Tab | Self::Home | Self::End => format!("{self:?}"),
        }
    }
}

fn arrow_name(direction: Direction, theme: Theme) -> &'static str {
    let (sign, word) = match direction {
        Direction::Up => ("↑", "Up"),
        Direction::Down => ("↓", "Down"),
        Direction::Left => ("←", "Left"),
        Direction::Right => ("→", "Right"),
    };
    if theme.ascii { word } else { sign }
}
