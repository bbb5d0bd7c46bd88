//! The loop: draw, wait, take every event that has arrived, and draw again.

use std::io::{self, BufWriter};
use std::mem::{self, ManuallyDrop};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::guard::Guard;
use super::paste::Burst;
use super::waiting::{AT_ONCE, next_events};
use super::{events, width};
use crate::os;
use crate::viewer::app::{App, Request};
use crate::viewer::keys::UserInput;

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
    let mut typed_ahead = Vec::new();
    if !app.appearance().theme.ascii && width::draws_double(&mut typed_ahead)? {
        app.keep_to_ascii();
    }
    let (mut clock, mut burst) = (Instant::now(), Burst::default());
    loop {
        guard.hold_mouse(app.wants_mouse())?;
        let area = terminal.draw(|frame| frame.render_widget(&app, frame.area()))?.area;
        app.handle(UserInput::Resize(area.as_size()));
        let patience = app.patience();
        let arrived = if !typed_ahead.is_empty() {
            mem::take(&mut typed_ahead)
        } else if os::PASTES_AS_KEYS {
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
