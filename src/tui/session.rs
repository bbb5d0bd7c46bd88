//! The loop: draw, wait, take every event that has arrived, and draw again.

use std::io::{self, BufWriter};
use std::mem::ManuallyDrop;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, MouseEventKind};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::app::{App, Request};
use super::events;
use super::input::Input;
use super::terminal::Guard;

/// With a zero timeout crossterm never delivers a key from `/dev/tty`.
const AT_ONCE: Duration = Duration::from_millis(1);
/// A stream of events that never pauses is still drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(if cfg!(windows) { 5000 } else { 30 });

/// Runs the app on the terminal until the user quits.
pub(crate) fn run(mut app: App) -> io::Result<()> {
    let watch = app.watch();
    let guard = Guard::take(move || {
        if let Some(watch) = &watch {
            watch.close();
        }
    })?;
    // One write per frame. The guard shows the cursor again; ratatui would print if that failed.
    let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 20, io::stdout()));
    let mut terminal = ManuallyDrop::new(Terminal::new(backend)?);
    // Start listening for a change of size before the first frame measures it.
    event::poll(AT_ONCE)?;
    let mut clock = Instant::now();
    loop {
        let area = terminal.draw(|frame| frame.render_widget(&app, frame.area()))?.area;
        app.handle(Input::Resize(area.as_size()));
        let patience = app.patience();
        let arrived = next_events(patience)?;
        let elapsed = clock.elapsed();
        clock = Instant::now();
        if patience.is_some() {
            app.tick(elapsed);
        }
        for input in arrived.into_iter().filter_map(events::to_input) {
            app.handle(input);
            match app.take_request() {
                Some(Request::Quit) => return Ok(()),
                Some(Request::Suspend) => {
                    guard.suspend()?;
                    // This clears what ratatui remembers of the screen, so that all is drawn again.
                    terminal.resize(area)?;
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
    let Some(first) = first_event(patience)? else { return Ok(Vec::new()) };
    let mut batch = vec![first];
    let started = Instant::now();
    while started.elapsed() < LONGEST_BATCH && event::poll(AT_ONCE)? {
        batch.push(event::read()?);
    }
    Ok(if cfg!(windows) { events::gather_paste(batch) } else { batch })
}

/// The next event that is worth a frame, which a mouse that only moves is not.
fn first_event(patience: Option<Duration>) -> io::Result<Option<Event>> {
    let started = Instant::now();
    loop {
        if let Some(patience) = patience {
            let left = patience.saturating_sub(started.elapsed());
            if left.is_zero() || !event::poll(left.max(AT_ONCE))? {
                return Ok(None);
            }
        }
        match event::read()? {
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => {}
            event => return Ok(Some(event)),
        }
    }
}
