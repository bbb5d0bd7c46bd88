//! Opening a maze. The viewer and the playlist change only once it is recorded.

use std::path::Path;
use std::time::Duration;

use super::doubts;
use super::modes::Mode;
use super::playlist::Playlist;
use super::recorder::{OpenAt, Opening, PlaylistChange, Recorder};
use super::state::App;
use crate::maze::Entry;
use crate::source::LoadError;
use crate::story::words::label;
use crate::story::{Replay, Setup, Unrecorded};
use crate::viewer::dialog::Dialog;
use crate::viewer::effect::Version;
use crate::viewer::files;
use crate::viewer::options::Options;
use crate::viewer::program::NoReplay;
use crate::viewer::viewing::Viewer;
use crate::viewer::words::program;

/// A recording that ends within this time shows no progress.
const BLINK: Duration = Duration::from_millis(80);

impl App {
    pub(super) fn open_path(&mut self, path: &Path) -> Result<(), LoadError> {
        let loaded = files::load(path, self.options.problem)?;
        self.open_playlist(Playlist::new(loaded.entries));
        self.report(&loaded.skipped);
        Ok(())
    }

    pub(super) fn open_playlist(&mut self, playlist: Playlist) {
        if let Some(entry) = playlist.current().cloned() {
            self.open(entry, PlaylistChange::Replace(playlist), 0);
        }
    }

    pub(super) fn open_neighbour(&mut self, place: Option<usize>) {
        match place {
            Some(place) => self.open_place(place, 0),
            None => self.notify(label::ONLY_MAZE),
        }
    }

    pub(super) fn open_place(&mut self, place: usize, step: usize) {
        if let Some(entry) = self.playlist.get(place).cloned() {
            self.open(entry, PlaylistChange::GoTo(place), step);
        }
    }

    /// The viewer stays where it is, if it shows that very search already.
    pub(super) fn show_maze_of_lesson(&mut self, version: Version) {
        let is_shown =
            |viewer: &Viewer| viewer.shows(&version.entry) && viewer.setup() == version.setup;
        if self.modes.viewer().is_some_and(is_shown) {
            self.modes.show_viewer();
        } else {
            let place = Some(self.playlist.include(&version.entry));
            self.run(Version { place, ..version });
        }
    }

    fn open(&mut self, entry: Entry, change: PlaylistChange, step: usize) {
        let start = match self.modes.viewer() {
            Some(viewer) => viewer.start_of_other_maze(step),
            None => OpenAt { step, show: self.options.show },
        };
        let is_by_hand = self.modes.viewer().map_or(self.options.is_by_hand, Viewer::is_by_hand);
        self.record(
            Options { is_by_hand, ..self.options }.setup(&entry),
            Opening::new(entry, change, start),
        );
    }

    /// What the active mode is searching.
    pub(super) fn setup(&self) -> Option<Setup> {
        match self.modes.active() {
            Mode::Viewer(viewer) => Some(viewer.setup()),
            Mode::Editor(editor) => Some(editor.setup()),
            Mode::Blank | Mode::Lesson(_) | Mode::Practice(_) => None,
        }
    }

    /// Changes the order, the rival or K on the spot.
    pub(super) fn change_setup(&mut self, change: impl FnOnce(&mut Setup)) {
        let Some(mut setup) = self.setup() else { return };
        change(&mut setup);
        self.options.order = setup.order;
        match self.modes.active_mut() {
            Mode::Viewer(viewer) => {
                let start = viewer.start_beside((!self.is_watching).then_some(setup.rival));
                let opening = Opening::new(viewer.entry().clone(), PlaylistChange::Stay, start);
                self.record(setup, opening);
            }
            Mode::Editor(editor) => editor.set_up(setup),
            Mode::Blank | Mode::Lesson(_) | Mode::Practice(_) => {}
        }
    }

    pub(super) fn record(&mut self, setup: Setup, opening: Opening) {
        let voice = self.voice();
        self.recorder = Some(match self.program().filter(|_| self.is_watching) {
            None => Recorder::start(setup, opening),
            Some(program) => match program.refusal(voice, &setup.maze) {
                None => Recorder::follow(program, voice, setup.maze, opening),
                Some(reason) => return self.refuse(opening, &reason),
            },
        });
        self.await_recorder(BLINK);
    }

    /// The viewer stays on its step, so that a fix shows where the fault was.
    pub(super) fn rerun(&mut self) {
        let Some(viewer) = self.modes.viewer() else { return };
        let (setup, entry) = (viewer.setup(), viewer.entry().clone());
        let start = viewer.place();
        self.dialog = None;
        self.record(setup, Opening::new(entry, PlaylistChange::Rerun, start));
    }

    pub(super) fn show_recorded(&mut self, replay: Replay, opening: Opening) {
        let Opening { entry, playlist, start, held_key } = opening;
        match playlist {
            PlaylistChange::Stay => {}
            PlaylistChange::Rerun => self.notice = Some(program::ran_again(self.voice(), &replay)),
            _ => self.notice = doubts::in_viewer(self.voice(), &entry, &replay, &self.options),
        }
        match playlist {
            PlaylistChange::Stay | PlaylistChange::Rerun => {}
            PlaylistChange::GoTo(place) => self.playlist.go_to(place),
            PlaylistChange::Replace(playlist) => {
                self.playlist = playlist;
                if let Some(editor) = self.modes.editor_mut() {
                    editor.forget_place();
                }
            }
        }
        match self.modes.viewer_mut() {
            Some(viewer) => viewer.load(entry, replay, start),
            None => self.modes.add_viewer(Viewer::new(entry, replay, start, &self.options)),
        }
        if self.modes.is_practising() {
            self.modes.show_viewer();
        }
        if let Some(press) = held_key {
            self.key(press);
        }
    }

    pub(super) fn tell_why_not(&mut self, why: NoReplay, opening: Opening) {
        match why {
            NoReplay::Unrecorded(Unrecorded::Cancelled) => self.cancel_recording(),
            NoReplay::Unrecorded(why) => {
                self.refuse(opening, &label::unrecorded(self.voice(), why))
            }
            NoReplay::Failed { title, text } => {
                self.dialog = Some(Dialog::FailedRun { title, text })
            }
        }
    }

    /// Says why a maze is not opened.
    fn refuse(&mut self, opening: Opening, reason: &str) {
        // Move on in the playlist all the same, so that the mazes after it can be reached.
        if let PlaylistChange::GoTo(place) = opening.playlist {
            self.playlist.go_to(place);
        }
        self.dialog = Some(Dialog::Message(format!("{}: {reason}", opening.entry.name)));
        self.fall_back_on_classic();
    }

    pub(super) fn cancel_recording(&mut self) {
        self.recorder = None;
        self.notify(label::CANCELLED);
        self.fall_back_on_classic();
    }

    /// Leaves the user something to look at if the very first maze was not recorded.
    fn fall_back_on_classic(&mut self) {
        if self.modes.viewer().is_none()
            && let Some(viewer) = Viewer::of_classic(&self.options)
        {
            self.modes.add_viewer(viewer);
        }
    }
}
