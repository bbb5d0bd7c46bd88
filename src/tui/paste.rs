//! Windows consoles deliver a paste as key presses. This puts it together again.

use crossterm::event::{Event, KeyCode, KeyEventKind};

/// Nobody types this many different keys without a pause of a millisecond.
const LEAST_KEYS: usize = 4;

/// Events that arrived all at once, as one paste if they look like one.
pub(super) fn gather(events: Vec<Event>) -> Vec<Event> {
    let presses =
        events.iter().filter_map(Event::as_key_event).filter(|key| key.kind == KeyEventKind::Press);
    let typed = presses.map(|key| match key.code {
        KeyCode::Char(c) => Some(c),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    });
    match typed.collect::<Option<String>>() {
        // A held key also comes in a burst, but of one character.
        Some(text)
            if text.chars().count() >= LEAST_KEYS && !text.chars().all(|c| text.starts_with(c)) =>
        {
            vec![Event::Paste(text)]
        }
        _ => events,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(text: &str) -> Vec<Event> {
        text.chars()
            .map(|c| Event::Key(if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) }.into()))
            .collect()
    }

    #[test]
    fn a_burst_of_text_is_a_paste_and_a_held_key_is_not() {
        assert_eq!(gather(keys("1 2\n00 quit")), [Event::Paste("1 2\n00 quit".to_owned())]);
        assert_eq!(gather(keys("      ")), keys("      "));
        assert_eq!(gather(keys("fq")), keys("fq"));
    }
}
