//! Finds out whether the terminal draws lines and arrows two columns wide, as some Korean ones do.

use std::io;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, execute};

use super::waiting::{AT_ONCE, next_events};
use crate::os;

/// A character whose width Unicode leaves to the terminal.
const AMBIGUOUS: char = '→';
const WHERE_IS_THE_CURSOR: &str = "\x1b[6n";
/// All that a terminal which never answers delays the start by.
const PATIENCE: Duration = Duration::from_millis(50);

/// Prints one such character on the empty screen, sees how far the cursor has moved, and erases it.
/// Events that are read on the way go to `typed_ahead`.
pub(super) fn draws_double(typed_ahead: &mut Vec<Event>) -> io::Result<bool> {
    execute!(io::stdout(), cursor::MoveTo(0, 0), Print(AMBIGUOUS))?;
    // `cursor::position` would wait two seconds for a terminal that does not answer.
    let can_ask = !os::ANSWERS_AS_INPUT || has_answered(typed_ahead)?;
    let is_double = can_ask && cursor::position().is_ok_and(|(column, _)| column == 2);
    execute!(io::stdout(), Clear(ClearType::CurrentLine))?;
    if can_ask && !typed_ahead.is_empty() {
        // It was asked twice. A `q` among these keys must not leave the second answer to the shell.
        typed_ahead.extend(next_events(Some(PATIENCE))?);
    }
    Ok(is_double)
}

/// Asks where the cursor is, and says whether an answer came in time.
///
/// crossterm keeps an answer for `cursor::position`, and never gives it out as an event, however
/// late it comes. So input that makes no event is the answer.
fn has_answered(typed_ahead: &mut Vec<Event>) -> io::Result<bool> {
    let deadline = Instant::now() + PATIENCE;
    // A key may have hidden an answer that came with it, so the question is put again after one.
    while Instant::now() < deadline {
        typed_ahead.extend(next_events(Some(AT_ONCE))?);
        execute!(io::stdout(), Print(WHERE_IS_THE_CURSOR))?;
        if has_input_by(deadline) && !event::poll(AT_ONCE)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn has_input_by(deadline: Instant) -> bool {
    while !os::has_unread_input() && Instant::now() < deadline {
        thread::sleep(AT_ONCE);
    }
    os::has_unread_input()
}
