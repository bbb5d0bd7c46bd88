//! Turns the terminal's events into inputs, evened out across terminals, systems and input methods.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Size};
use tui_input::backend::crossterm::to_input_request;

use crate::rules::Direction;
use crate::viewer::keys::{Key, KeyPress, Mouse, Typing, UserInput};

/// What the letter keys type while a Korean input method is on, and the letters on them.
const JAMO: &str = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ";
const LETTERS: &str = "qwertyuiopasdfghjklzxcvbnm";

/// The input that an event stands for, if the app has any use for it.
pub(crate) fn to_input(event: Event) -> Option<UserInput> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => Some(UserInput::Key(KeyPress {
            key: to_key(key),
            typing: to_typing(key),
            is_hangul: matches!(key.code, KeyCode::Char('ㄱ'..='ㅣ' | '가'..='힣')),
        })),
        Event::Mouse(mouse) => to_mouse(mouse).map(UserInput::Mouse),
        Event::Paste(text) => Some(UserInput::Paste(text)),
        Event::Resize(width, height) => Some(UserInput::Resize(Size::new(width, height))),
        _ => None,
    }
}

/// Windows reports AltGr, which types brackets on many keyboards, as Ctrl with Alt.
pub(super) fn is_ctrl(event: KeyEvent) -> bool {
    event.modifiers.contains(KeyModifiers::CONTROL) && !event.modifiers.contains(KeyModifiers::ALT)
}

fn to_key(event: KeyEvent) -> Option<Key> {
    let is_shift = event.modifiers.contains(KeyModifiers::SHIFT);
    let arrow = if is_shift { Key::ShiftArrow } else { Key::Arrow };
    Some(match event.code {
        KeyCode::Insert if is_shift => Key::Ctrl('v'),
        KeyCode::Char(c) if is_ctrl(event) => Key::Ctrl(letter_on_key(c)),
        KeyCode::Char(c) => Key::Char(letter_on_key(c)),
        KeyCode::Up => arrow(Direction::Up),
        KeyCode::Down => arrow(Direction::Down),
        KeyCode::Left => arrow(Direction::Left),
        KeyCode::Right => arrow(Direction::Right),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

/// A whole Hangul syllable stands for several keys, so it is left alone.
fn letter_on_key(typed: char) -> char {
    match JAMO.chars().zip(LETTERS.chars()).find(|&(jamo, _)| jamo == typed) {
        Some((_, letter)) => letter,
        None => typed.to_ascii_lowercase(),
    }
}

fn to_typing(event: KeyEvent) -> Typing {
    let is_plain = event.modifiers.difference(KeyModifiers::SHIFT).is_empty();
    match event.code {
        KeyCode::Char(c) if is_plain => Typing::Char(c),
        _ => to_input_request(&Event::Key(event)).map_or(Typing::Nothing, Typing::Edit),
    }
}

fn to_mouse(event: MouseEvent) -> Option<Mouse> {
    let at = Position::new(event.column, event.row);
    let is_shift = event.modifiers.contains(KeyModifiers::SHIFT);
    let is_ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
    Some(match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Mouse::Press(at),
        MouseEventKind::Drag(MouseButton::Left) => Mouse::Drag(at),
        MouseEventKind::Up(_) => Mouse::Release,
        MouseEventKind::ScrollUp if is_ctrl => Mouse::ZoomIn,
        MouseEventKind::ScrollDown if is_ctrl => Mouse::ZoomOut,
        MouseEventKind::ScrollUp if is_shift => Mouse::Scroll(Direction::Left),
        MouseEventKind::ScrollDown if is_shift => Mouse::Scroll(Direction::Right),
        MouseEventKind::ScrollUp => Mouse::Scroll(Direction::Up),
        MouseEventKind::ScrollDown => Mouse::Scroll(Direction::Down),
        MouseEventKind::ScrollLeft => Mouse::Scroll(Direction::Left),
        MouseEventKind::ScrollRight => Mouse::Scroll(Direction::Right),
        _ => return None,
    })
}
