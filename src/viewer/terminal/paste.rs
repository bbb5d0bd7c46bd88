//! Tells a paste from typing, on a console that delivers a paste as keys.
//!
//! Speed alone cannot tell. A terminal may send a paste at 15 ms a key, while keys that waited for
//! a slow frame come all at once. So keys that type text are kept back until there is a pause, and
//! then the text decides.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEvent, MouseEventKind,
};

use super::events::is_ctrl;

/// The pause that ends what may be typing. It is all that a letter key is delayed by.
const SHORT_PAUSE: Duration = Duration::from_millis(60);
/// The pause that ends what may be a maze. A terminal that stumbles must not cut one in two.
const LONG_PAUSE: Duration = Duration::from_millis(500);
/// A key that is held down starts to repeat within this time.
const REPEAT_DELAY: Duration = Duration::from_millis(1100);
/// Nobody presses so many different keys, apart from white space, without a pause.
const LEAST_PASTED_SIGNS: usize = 4;

/// The keys that have come since the last pause.
#[derive(Default)]
pub(super) struct Burst {
    keys: Vec<KeyEvent>,
    text: String,
    /// When the first of them came, and the last.
    span: Option<(Instant, Instant)>,
    /// What the last key to be let through typed, and when.
    last_typed: Option<(char, Instant)>,
}

impl Burst {
    /// Takes an event in, and returns those that can be acted on now.
    pub fn take(&mut self, event: Event, now: Instant) -> Vec<Event> {
        let key = match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => key,
            Event::Mouse(MouseEvent { kind: MouseEventKind::Down(_), .. }) => {
                return self.end_with(event, now);
            }
            _ => return vec![event],
        };
        let Some(typed) = text_of(key) else { return self.end_with(event, now) };
        if self.is_repeat(typed, now) {
            self.last_typed = Some((typed, now));
            return vec![event];
        }
        self.keys.push(key);
        self.text.push(typed);
        let began = self.span.map_or(now, |(began, _)| began);
        self.span = Some((began, now));
        if now - began > LONG_PAUSE && self.is_one_held_key() { self.end(now) } else { Vec::new() }
    }

    /// When it will be over, unless another key comes. `None` if no key is kept back.
    pub fn deadline(&self) -> Option<Instant> {
        let (_, last) = self.span?;
        let may_be_a_maze = self.keys.len() > 1 && self.text.contains(is_of_a_maze);
        Some(last + if may_be_a_maze || self.is_paste() { LONG_PAUSE } else { SHORT_PAUSE })
    }

    /// Whether the text has two rows of a maze, or more different keys than anyone would press.
    pub fn is_paste(&self) -> bool {
        let mut rows = self.text.split(['\r', '\n']).filter(|line| line.contains(is_of_a_maze));
        let mut signs = HashSet::new();
        rows.nth(1).is_some()
            || self.text.chars().filter(|c| !c.is_whitespace()).any(|sign| {
                signs.insert(sign);
                signs.len() >= LEAST_PASTED_SIGNS
            })
    }

    /// Lets through all that was kept back: as one paste, or as the keys that it was.
    pub fn end(&mut self, now: Instant) -> Vec<Event> {
        let is_paste = self.is_paste();
        let Self { keys, text, .. } = std::mem::take(self);
        if is_paste {
            return vec![Event::Paste(text)];
        }
        self.last_typed = text.chars().last().map(|typed| (typed, now));
        keys.into_iter().map(Event::Key).collect()
    }

    fn end_with(&mut self, event: Event, now: Instant) -> Vec<Event> {
        let mut events = self.end(now);
        events.push(event);
        events
    }

    /// Whether a key is the last one again, as when it is held down. It need not wait then.
    fn is_repeat(&self, typed: char, now: Instant) -> bool {
        let is_same = |(last, at): (char, Instant)| last == typed && now - at < REPEAT_DELAY;
        self.keys.is_empty() && !is_of_a_maze(typed) && self.last_typed.is_some_and(is_same)
    }

    fn is_one_held_key(&self) -> bool {
        self.text.chars().all(|typed| !is_of_a_maze(typed) && self.text.starts_with(typed))
    }
}

fn is_of_a_maze(sign: char) -> bool {
    sign.is_ascii_digit() || sign == '#'
}

/// The character that a key stands for in a paste. A line feed comes as Ctrl-Enter or Ctrl-J.
fn text_of(key: KeyEvent) -> Option<char> {
    match key.code {
        KeyCode::Enter | KeyCode::Char('j') if key.modifiers == KeyModifiers::CONTROL => Some('\n'),
        KeyCode::Enter => Some('\r'),
        KeyCode::Tab => Some('\t'),
        KeyCode::Char(typed) if !is_ctrl(key) => Some(typed),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(typed: char) -> Event {
        Event::Key(match typed {
            '\r' => KeyCode::Enter.into(),
            '\n' => KeyEvent::new(KeyCode::Enter, KeyModifiers::CONTROL),
            '→' => KeyCode::Right.into(),
            _ => KeyCode::Char(typed).into(),
        })
    }

    fn keys(text: &str) -> Vec<Event> {
        text.chars().map(key).collect()
    }

    /// Sends each text with so many milliseconds before each of its keys. Returns what is let
    /// through, and the longest that any key has waited for that.
    fn send(texts: &[(&str, u64)]) -> (Vec<Event>, Duration) {
        let (mut burst, mut now) = (Burst::default(), Instant::now());
        let (mut sent, mut passed, mut longest) = (Vec::new(), Vec::new(), Duration::ZERO);
        let timed = texts.iter().flat_map(|&(text, gap)| text.chars().map(move |c| (Some(c), gap)));
        for (typed, gap) in timed.chain([(None, 10_000)]) {
            now += Duration::from_millis(gap);
            let mut pass = |events: Vec<Event>, at: Instant, sent: &[Instant]| {
                for event in events {
                    longest = longest.max(at - sent[passed.len()]);
                    passed.push(event);
                }
            };
            if let Some(deadline) = burst.deadline().filter(|&deadline| deadline <= now) {
                pass(burst.end(deadline), deadline, &sent);
            }
            if let Some(typed) = typed {
                sent.push(now);
                pass(burst.take(key(typed), now), now, &sent);
            }
        }
        (passed, longest)
    }

    #[test]
    fn a_paste_comes_whole_at_any_pace() {
        let twelve = format!("12 12\r{}", "000000000000\r".repeat(12));
        let wide = format!("{0}\r{0}", "0".repeat(200));
        for text in [&twelve, &wide, "..#\r#..", "    2 2\r\n    00\r\n    00", "[[0,1]]", "quit"] {
            for gap in [0, 1, 15, 32] {
                assert_eq!(send(&[(text, gap)]).0, [Event::Paste(text.to_owned())], "{gap} ms");
            }
        }
    }

    #[test]
    fn a_paste_that_stumbles_is_not_cut() {
        let text = "12 3\r010\r010\r000";
        for at in 2..text.len() {
            let pieces = [(&text[..at], 15), (&text[at..=at], 400), (&text[at + 1..], 15)];
            assert_eq!(send(&pieces).0, [Event::Paste(text.to_owned())], "at {at}");
        }
    }

    #[test]
    fn keys_that_were_queued_stay_keys() {
        for text in ["   f", "fq", "12\r", "\t+++\r", ". . .b.b", "  →  f→q", "1111111111"] {
            assert_eq!(send(&[(text, 0)]).0, keys(text));
        }
    }

    #[test]
    fn typing_and_a_held_key_hardly_wait() {
        let held = " ".repeat(99);
        for texts in [&[("e maze-12.txt\r", 90)][..], &[(" ", 0), (" ", 500), (&held, 33)]] {
            let text: String = texts.iter().map(|&(text, _)| text).collect();
            assert_eq!(send(texts), (keys(&text), SHORT_PAUSE));
        }
        let (passed, waited) = send(&[(&held, 33)]);
        assert!(passed == keys(&held) && waited < LONG_PAUSE + SHORT_PAUSE, "{waited:?}");
    }

    #[test]
    fn what_is_no_key_press_does_not_end_a_paste() {
        let (mut burst, now) = (Burst::default(), Instant::now());
        let release = KeyEvent { kind: KeyEventKind::Release, ..KeyCode::Char('0').into() };
        let (kind, modifiers) = (MouseEventKind::Moved, KeyModifiers::NONE);
        let moved = Event::Mouse(MouseEvent { kind, column: 0, row: 0, modifiers });
        for event in keys("00\r00") {
            assert_eq!(burst.take(event, now), []);
            for other in [Event::Key(release), moved.clone(), Event::Resize(9, 9)] {
                assert_eq!(burst.take(other.clone(), now), [other]);
            }
        }
        assert_eq!(burst.end(now), [Event::Paste("00\r00".to_owned())]);
    }
}
