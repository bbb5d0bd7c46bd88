//! The loop: draw, wait, take every event that has arrived, and draw again.

use std::io::{self, BufWriter};
use std::mem::ManuallyDrop;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, MouseEventKind};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::app::{App, Request};
use super::paste;
use super::terminal::Guard;

/// With a zero timeout crossterm never delivers a key from `/dev/tty`.
const AT_ONCE: Duration = Duration::from_millis(1);
/// A stream of events that never pauses is still drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(if cfg!(windows) { 5000 } else { 30 });

/// Runs the app on the terminal until the user quits.
pub(crate) fn run(mut app: App) -> io::Result<()> {
    let guard = Guard::take()?;
    // One write per frame. The guard shows the cursor again; ratatui would print if that failed.
    let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 20, io::stdout()));
    let mut terminal = ManuallyDrop::new(Terminal::new(backend)?);
    // Start listening for a change of size before the first frame measures it.
    event::poll(AT_ONCE)?;
    let mut clock = Instant::now();
    loop {
        app.area = terminal.draw(|frame| app.draw(frame.buffer_mut()))?.area;
        let patience = app.patience();
        let events = next_events(patience)?;
        let elapsed = std::mem::replace(&mut clock, Instant::now()).elapsed();
        if patience.is_some() {
            app.tick(elapsed);
        }
        for event in events {
            app.handle(event);
            match app.request.take() {
                Some(Request::Quit) => return Ok(()),
                Some(Request::Suspend) => {
                    guard.suspend()?;
                    terminal.resize(app.area)?;
                    clock = Instant::now();
                }
                None => {}
            }
        }
    }
}

/// Waits for an event, and takes all that came with it, so that a held key builds no backlog.
/// With no `patience` it sleeps until there is one.
fn next_events(patience: Option<Duration>) -> io::Result<Vec<Event>> {
    let is_idle_motion =
        |event: &Event| matches!(event, Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved);
    let (mut events, started) = (Vec::new(), Instant::now());
    while events.is_empty() {
        let left = patience.map(|patience| patience.saturating_sub(started.elapsed()));
        if let Some(left) = left
            && (left.is_zero() || !event::poll(left.max(AT_ONCE))?)
        {
            return Ok(events);
        }
        events.extend(Some(event::read()?).filter(|event| !is_idle_motion(event)));
    }
    let started = Instant::now();
    while started.elapsed() < LONGEST_BATCH && event::poll(AT_ONCE)? {
        events.push(event::read()?);
    }
    Ok(if cfg!(windows) { paste::gather(events) } else { events })
}
