//! A key press, evened out across terminals, systems and input methods.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::maze::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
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

/// What the letter keys type while a Korean input method is on, and the letters on them.
const JAMO: &str = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ";
const LETTERS: &str = "qwertyuiopasdfghjklzxcvbnm";

pub(super) fn is_hangul(event: KeyEvent) -> bool {
    matches!(event.code, KeyCode::Char('ㄱ'..='ㅣ' | '가'..='힣'))
}

impl Key {
    pub fn of(event: KeyEvent) -> Option<Self> {
        let arrow = |direction| match event.modifiers.contains(KeyModifiers::SHIFT) {
            true => Self::ShiftArrow(direction),
            false => Self::Arrow(direction),
        };
        // Windows reports AltGr, which types brackets on many keyboards, as Ctrl with Alt.
        let is_ctrl = event.modifiers.contains(KeyModifiers::CONTROL)
            && !event.modifiers.contains(KeyModifiers::ALT);
        Some(match event.code {
            KeyCode::Char(c) => {
                // A whole syllable stands for several keys, so it is left alone.
                let c = JAMO
                    .chars()
                    .zip(LETTERS.chars())
                    .find(|&(jamo, _)| jamo == c)
                    .map_or(c, |(_, letter)| letter);
                if is_ctrl {
                    Self::Ctrl(c.to_ascii_lowercase())
                } else {
                    Self::Char(c.to_ascii_lowercase())
                }
            }
            KeyCode::Up => arrow(Direction::Up),
            KeyCode::Down => arrow(Direction::Down),
            KeyCode::Left => arrow(Direction::Left),
            KeyCode::Right => arrow(Direction::Right),
            KeyCode::F(number) => Self::F(number),
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Esc,
            KeyCode::Tab => Self::Tab,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            _ => return None,
        })
    }

    /// What is printed on the key.
    pub fn name(self, ascii: bool) -> String {
        let arrow = |direction| match direction {
            Direction::Up => ["↑", "Up"],
            Direction::Down => ["↓", "Down"],
            Direction::Left => ["←", "Left"],
            Direction::Right => ["→", "Right"],
        }[usize::from(ascii)];
        match self {
            Self::Char(' ') => "Space".to_owned(),
            Self::Char(c) => c.to_string(),
            Self::Ctrl(c) => format!("Ctrl-{}", c.to_ascii_uppercase()),
            Self::Arrow(direction) => arrow(direction).to_owned(),
            Self::ShiftArrow(direction) => format!("Shift-{}", arrow(direction)),
            Self::F(number) => format!("F{number}"),
            Self::Backspace => "Bksp".to_owned(),
            Self::PageUp => "PgUp".to_owned(),
            Self::PageDown => "PgDn".to_owned(),
            Self::Enter | Self::Esc | Self::Tab | Self::Home | Self::End => format!("{self:?}"),
        }
    }
}
