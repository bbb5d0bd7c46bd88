//! Waits for the terminal's events.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, MouseEventKind};

/// With a zero timeout crossterm never delivers a key from `/dev/tty`.
pub(super) const AT_ONCE: Duration = Duration::from_millis(1);
/// A stream of events that never pauses is still drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(30);

/// Waits for an event, and takes all that came with it, so that a held key builds no backlog.
/// With no `patience` it sleeps until there is one.
pub(super) fn next_events(patience: Option<Duration>) -> io::Result<Vec<Event>> {
    let Some(first) = first_event(patience)? else { return Ok(Vec::new()) };
    let mut batch = vec![first];
    let started = Instant::now();
    while started.elapsed() < LONGEST_BATCH && event::poll(AT_ONCE)? {
        batch.push(event::read()?);
    }
    Ok(batch)
}

/// The next event that is worth a frame, which a mouse that only moves is not.
fn first_event(patience: Option<Duration>) -> io::Result<Option<Event>> {
    let started = Instant::now();
    loop {
        if let Some(patience) = patience
            && !event::poll(patience.saturating_sub(started.elapsed()).max(AT_ONCE))?
        {
            return Ok(None);
        }
        match event::read()? {
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => {
                if patience.is_some_and(|patience| started.elapsed() >= patience) {
                    return Ok(None);
                }
            }
            event => return Ok(Some(event)),
        }
    }
}
