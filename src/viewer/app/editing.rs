//! The way into the editor and out of it, on which no work may be lost.

use std::path::{Path, PathBuf};

use super::recorder::{OpenAt, Opening, PlaylistChange};
use super::state::{App, Request};
use crate::maze::Entry;
use crate::text::io_error;

use crate::story::Setup;
use crate::viewer::dialog::{HeldUp, Menu, Prompt, Purpose};
use crate::viewer::editor::{Editor, MazeOrigin};
use crate::viewer::effect::Version;
use crate::viewer::files;
use crate::viewer::keys::Context;
use crate::viewer::viewing::Viewer;
use crate::viewer::words::editor;

impl App {
    pub fn has_unsaved_work(&self) -> bool {
        self.modes.editor().is_some_and(|editor| !editor.is_saved())
    }

    /// Asks first about unsaved work. While it asks, Ctrl-C quits all the same.
    pub(super) fn quit(&mut self) {
        if self.has_unsaved_work() && self.context() != Context::Unsaved {
            self.recorder = None;
            self.offer(Menu::unsaved(self.voice(), HeldUp::Quit));
        } else {
            self.request = Some(Request::Quit);
        }
    }

    /// If the editor holds the viewer's maze already, it goes on with its history.
    pub(super) fn edit_shown_maze(&mut self) {
        let Some(viewer) = self.modes.viewer() else { return };
        let entry = viewer.entry().clone();
        let setup = viewer.setup();
        let origin = match self.playlist.current() {
            Some(listed) if listed.name == entry.name => {
                MazeOrigin::Playlist(self.playlist.place())
            }
            _ => MazeOrigin::Unlisted,
        };
        if let Some(editor) = self.modes.editor_mut()
            && editor.holds(&entry.name, &setup.maze)
        {
            editor.resume(setup, origin);
            self.modes.show_editor();
        } else if self.has_unsaved_work() {
            self.offer(Menu::unsaved(self.voice(), HeldUp::EditShownMaze));
        } else {
            self.modes.start_editor(Editor::new(entry, setup, origin));
        }
    }

    pub(super) fn edit_exercise(&mut self) {
        if self.modes.editor().is_some_and(Editor::is_exercise) {
            self.modes.show_editor();
        } else if self.has_unsaved_work() {
            self.offer(Menu::unsaved(self.voice(), HeldUp::EditExercise));
        } else if let Some(lesson) = self.modes.lesson_mut() {
            let setup = lesson.blank_exercise();
            let name = self.voice().say(editor::YOUR_MAZE);
            let entry = Entry::new(name, setup.maze.clone().into());
            self.modes.start_editor(Editor::new(entry, setup, MazeOrigin::Exercise));
        }
    }

    /// The editor keeps the maze too, for another try.
    pub(super) fn hand_in(&mut self, setup: Setup) {
        if self.modes.lesson_mut().is_some_and(|lesson| lesson.hand_in(setup)) {
            self.modes.show_lesson(self.new_lesson);
        } else {
            self.notify(editor::TOO_BIG_FOR_LESSON);
        }
    }

    pub(super) fn leave_editor(&mut self, version: Version) {
        if self.modes.viewer().is_some_and(|viewer| viewer.shows(&version.entry)) {
            self.modes.show_viewer();
        } else {
            self.run(version);
        }
    }

    /// Shows a version of the edited maze in the viewer, at its place in the playlist.
    pub(super) fn run(&mut self, Version { entry, setup, place }: Version) {
        if let Some(place) = place {
            self.playlist.replace(place, &entry);
            self.playlist.go_to(place);
        }
        self.modes.show_viewer();
        let show = self.modes.viewer().map_or(self.options.show, Viewer::show);
        self.record(setup, Opening::new(entry, PlaylistChange::Stay, OpenAt { step: 0, show }));
    }

    pub(super) fn drop_edits(&mut self, held_up: HeldUp) {
        let Some(editor) = self.modes.remove_editor() else { return };
        if let Some(place) = editor.place() {
            self.playlist.replace(place, editor.saved());
        }
        match held_up {
            HeldUp::Quit => self.quit(),
            HeldUp::LeaveEditor => self.apply(editor.leave_with(editor.saved())),
            HeldUp::EditShownMaze => self.edit_shown_maze(),
            HeldUp::EditExercise => self.edit_exercise(),
        }
    }

    pub(super) fn ask_where_to_save(&mut self) {
        let own_file = self.modes.editor().and_then(Editor::own_file);
        self.ask(Prompt::suggesting(Purpose::SaveAs, files::safe_name(own_file)));
    }

    /// Saves at once if nothing can be lost, and asks first if something can.
    pub(super) fn save_with_care(&mut self, path: PathBuf) -> Result<(), String> {
        let own_file = self.modes.editor().and_then(Editor::own_file);
        match files::at_stake(&path, own_file) {
            Some(contents) => self.offer(Menu::replace(self.voice(), path, &contents)),
            None => self.save(&path)?,
        }
        Ok(())
    }

    pub(super) fn save(&mut self, path: &Path) -> Result<(), String> {
        let voice = self.voice();
        let Some(editor) = self.modes.editor_mut() else { return Ok(()) };
        if let Err(error) = files::save(path, &editor.case_to_save()) {
            return Err(editor::not_saved(voice, &io_error(voice, &error)));
        }
        editor.mark_saved(path);
        if let Some(place) = editor.place() {
            self.playlist.replace(place, editor.saved());
        }
        self.playlist.replace_same_file(editor.saved());
        self.notice = Some(editor::saved(voice, &editor.saved().name));
        Ok(())
    }
}
