//! What happens as time passes: autoplay, and work on other threads.

use std::time::Duration;

use super::modes::Mode;
use super::state::App;

impl App {
    /// How long nothing will change by itself; `None` is until the next input.
    pub fn patience(&self) -> Option<Duration> {
        if self.recorder.is_some() {
            return Some(RECORDING_PATIENCE);
        }
        let own = match self.modes.active() {
            Mode::Viewer(viewer) if self.dialog.is_none() => viewer.patience(),
            Mode::Editor(editor) => editor.patience(),
            _ => None,
        };
        own.into_iter().chain(self.modes.has_practice().then_some(PRACTICE_PATIENCE)).min()
    }

    /// Lets time pass.
    pub fn tick(&mut self, elapsed: Duration) {
        let is_covered = self.dialog.is_some() || self.recorder.is_some();
        if !is_covered && let Mode::Viewer(viewer) = self.modes.active_mut() {
            viewer.tick(elapsed);
        }
        self.tick_practice();
        self.await_recorder(RECORDING_FRAME);
        self.await_editor(Duration::ZERO);
    }

    /// Waits at most this long for the active editor's work, and takes in what has come of it.
    pub fn await_editor(&mut self, patience: Duration) {
        if let Mode::Editor(editor) = self.modes.active_mut()
            && let Some(effect) = editor.await_work(patience, self.appearance.voice)
        {
            self.apply(effect);
        }
    }

    /// Waits at most this long for the recording, and shows it if it is done.
    pub fn await_recorder(&mut self, patience: Duration) {
        let Some(recorder) = self.recorder.take() else { return };
        match recorder.wait(patience) {
            None => self.recorder = Some(recorder),
            Some(Ok(replay)) => self.show_recorded(replay, recorder.into_opening()),
            Some(Err(why)) => self.tell_why_not(why, recorder.into_opening()),
        }
    }
}

/// How long each frame waits for a recording. It hardly waits for keys then.
const RECORDING_FRAME: Duration = Duration::from_millis(30);

const RECORDING_PATIENCE: Duration = Duration::from_millis(1);

/// How often the practice screen looks for a save, and at its check.
const PRACTICE_PATIENCE: Duration = Duration::from_millis(100);
