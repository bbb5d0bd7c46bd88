//! From the practice screen to the viewer, and back.

use std::sync::Arc;

use super::modes::Mode;
use super::playlist::Playlist;
use super::recorder::{OpenAt, Opening, PlaylistChange};
use super::state::App;
use crate::story::Show;
use crate::viewer::draw::Appearance;
use crate::viewer::keys::Context;
use crate::viewer::lesson::NewLesson;
use crate::viewer::options::Options;
use crate::viewer::practice::{FailureToWatch, PracticeMode};
use crate::viewer::program::WatchedProgram;

impl App {
    /// The practice screen. There is no viewer until it asks for one.
    pub fn practising(
        appearance: Appearance,
        new_lesson: NewLesson,
        program: Arc<dyn WatchedProgram>,
        practice: Box<dyn PracticeMode>,
        options: Options,
    ) -> Self {
        let mut app = Self::blank(appearance, new_lesson, Vec::new(), options);
        app.program = Some(program);
        app.modes.start_practice(practice);
        app
    }

    /// The practice screen leaves the mouse to the terminal, so that a sample can be copied.
    pub fn wants_mouse(&self) -> bool {
        !self.modes.is_practising()
    }

    /// Whether Esc leads back to the practice screen now.
    pub(super) fn may_return_to_practice(&self) -> bool {
        self.modes.has_practice() && matches!(self.context(), Context::Viewer | Context::Watcher)
    }

    pub(super) fn watch_failure(&mut self, failure: FailureToWatch) {
        let FailureToWatch { entry, stand_in, step, zero_based } = failure;
        self.appearance.voice.zero_based = zero_based;
        self.is_watching = stand_in.is_none();
        self.options.rival = stand_in.map(|(strategy, _)| strategy);
        self.options.order = stand_in.map(|(_, order)| order).unwrap_or_default();
        let start = OpenAt { step, show: Show::usual_for(self.options.rival) };
        let playlist = PlaylistChange::Replace(Playlist::new(vec![entry.clone()]));
        self.record(self.options.setup(&entry), Opening::new(entry, playlist, start));
    }

    /// A save leads from the viewer back to its verdict, but interrupts no editor and no lesson.
    pub(super) fn tick_practice(&mut self) {
        let is_saved = self.modes.practice_mut().is_some_and(PracticeMode::tick);
        if is_saved && matches!(self.modes.active(), Mode::Viewer(_) | Mode::Practice(_)) {
            (self.recorder, self.dialog, self.notice) = (None, None, None);
            self.modes.show_practice();
        }
    }
}
