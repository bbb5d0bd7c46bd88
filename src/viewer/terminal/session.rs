//! The loop: draw, wait, take every event that has arrived, and draw again.

use std::io::{self, BufWriter};
use std::mem::ManuallyDrop;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, MouseEventKind};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::events;
use super::guard::Guard;
use super::paste::Burst;
use crate::os;
use crate::viewer::app::{App, Request};
use crate::viewer::keys::UserInput;

/// With a zero timeout crossterm never delivers a key from `/dev/tty`.
const AT_ONCE: Duration = Duration::from_millis(1);
/// A stream of events that never pauses is still drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(30);

/// Runs the app on the terminal until the user quits.
pub(crate) fn run(mut app: App) -> io::Result<()> {
    let program = app.program();
    let guard = Guard::take(move || {
        if let Some(program) = &program {
            program.close();
        }
    })?;
    // One write per frame. The guard shows the cursor again; ratatui would print if that failed.
    let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 20, io::stdout()));
    let mut terminal = ManuallyDrop::new(Terminal::new(backend)?);
    // Start listening for a change of size before the first frame measures it.
    event::poll(AT_ONCE)?;
    let (mut clock, mut burst) = (Instant::now(), Burst::default());
    loop {
        let area = terminal.draw(|frame| frame.render_widget(&app, frame.area()))?.area;
        app.handle(UserInput::Resize(area.as_size()));
        let patience = app.patience();
        let arrived = if os::PASTES_AS_KEYS {
            next_whole(&mut burst, patience)?
        } else {
            next_events(patience)?
        };
        if burst.is_paste() {
            app.handle(UserInput::Pasting);
        }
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
                Some(Request::Clipboard) => app.take_clipboard(os::clipboard()),
                None => {}
            }
        }
    }
}

/// The next events, without the keys that may still turn out to be a paste.
fn next_whole(burst: &mut Burst, patience: Option<Duration>) -> io::Result<Vec<Event>> {
    let deadline = burst.deadline();
    let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
    let arrived = next_events(patience.into_iter().chain(left).min())?;
    let now = Instant::now();
    // Only silence ends a burst. The clock alone may have run on while this program was busy.
    if arrived.is_empty() && deadline.is_some_and(|deadline| deadline <= now) {
        return Ok(burst.end(now));
    }
    Ok(arrived.into_iter().flat_map(|event| burst.take(event, now)).collect())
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
