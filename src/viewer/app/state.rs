//! What the app holds, and how it is started.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::modes::Modes;
use super::playlist::Playlist;
use super::recorder::{OpenAt, Opening, PlaylistChange, Recorder};
use crate::maze::Entry;
use crate::source::LoadError;
use crate::source::words::load_error;
use crate::story::Replay;
use crate::text::{Phrase, Voice};
use crate::viewer::dialog::{Dialog, Menu, Prompt};
use crate::viewer::draw::Appearance;
use crate::viewer::lesson::{LessonMode, NewLesson};
use crate::viewer::options::Options;
use crate::viewer::program::WatchedProgram;

/// What the terminal is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Quit,
    Suspend,
    Clipboard,
}

/// The state of the interactive program. Input goes to the recorder if there is one, else to the
/// dialog if there is one, and else to the active mode.
pub(crate) struct App {
    pub(super) appearance: Appearance,
    pub(super) area: Rect,
    pub(super) options: Options,
    /// The program that can be the rival, and whether it is.
    pub(super) program: Option<Arc<dyn WatchedProgram>>,
    pub(super) is_watching: bool,
    pub(super) playlist: Playlist,
    pub(super) modes: Modes,
    pub(super) new_lesson: NewLesson,
    pub(super) dialog: Option<Dialog>,
    pub(super) recorder: Option<Recorder>,
    /// Shown in place of the footer, until the next key.
    pub(super) notice: Option<String>,
    pub(super) request: Option<Request>,
}

impl App {
    /// The viewer on the first of these mazes, or of the library if there are none.
    pub fn new(
        appearance: Appearance,
        new_lesson: NewLesson,
        entries: Vec<Entry>,
        options: Options,
    ) -> Self {
        let mut app = Self::blank(appearance, new_lesson, entries, options);
        app.open_place(app.playlist.place(), options.step);
        app
    }

    /// The viewer on a run of a program, which is run on any other maze that is opened too.
    pub fn watching(
        appearance: Appearance,
        new_lesson: NewLesson,
        program: Arc<dyn WatchedProgram>,
        entry: Entry,
        replay: Replay,
        options: Options,
    ) -> Self {
        let mut app = Self::blank(appearance, new_lesson, vec![entry.clone()], options);
        app.program = Some(program);
        app.is_watching = true;
        let start = OpenAt { step: options.step, show: options.show };
        app.show_recorded(replay, Opening::new(entry, PlaylistChange::Stay, start));
        app
    }

    pub(super) fn blank(
        appearance: Appearance,
        new_lesson: NewLesson,
        entries: Vec<Entry>,
        options: Options,
    ) -> Self {
        Self {
            appearance,
            area: Rect::ZERO,
            options,
            program: None,
            is_watching: false,
            playlist: Playlist::new(entries),
            modes: Modes::default(),
            new_lesson,
            dialog: None,
            recorder: None,
            notice: None,
            request: None,
        }
    }

    /// Shows a notice until the first key.
    pub fn announce(&mut self, notice: Option<String>) {
        self.notice = notice;
    }

    pub fn appearance(&self) -> Appearance {
        self.appearance
    }

    /// Draws from now on as under `--ascii`.
    pub fn keep_to_ascii(&mut self) {
        self.appearance.theme.ascii = true;
    }

    pub fn program(&self) -> Option<Arc<dyn WatchedProgram>> {
        self.program.clone()
    }

    pub fn teach(&mut self, lesson: Box<dyn LessonMode>) {
        self.modes.start_lesson(lesson);
    }

    /// Shows why these sources gave no maze, if there are any.
    pub fn report(&mut self, errors: &[LoadError]) {
        if !errors.is_empty() {
            let texts: Vec<String> =
                errors.iter().map(|error| load_error(self.voice(), error)).collect();
            self.dialog = Some(Dialog::Message(texts.join("\n\n")));
        }
    }

    pub fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    pub(super) fn voice(&self) -> Voice {
        self.appearance.voice
    }

    pub(super) fn notify(&mut self, phrase: Phrase) {
        self.notice = Some(self.voice().say(phrase).to_owned());
    }

    pub(super) fn ask(&mut self, prompt: Prompt) {
        self.dialog = Some(Dialog::Prompt(prompt));
    }

    pub(super) fn offer(&mut self, menu: Menu) {
        self.dialog = Some(Dialog::Menu(menu));
    }
}

// What the tests look at.
#[cfg(test)]
impl App {
    pub fn set_theme(&mut self, theme: crate::viewer::draw::Theme) {
        self.appearance.theme = theme;
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn playlist(&self) -> &Playlist {
        &self.playlist
    }

    pub fn modes(&self) -> &Modes {
        &self.modes
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }
}
