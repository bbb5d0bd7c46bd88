//! The way into the editor and out of it, on which no work may be lost.

use std::path::Path;
use std::rc::Rc;

use super::action::Action;
use super::app::{App, Mode};
use super::dialog::Purpose;
use super::editor::Editor;
use super::menu::Menu;
use crate::lesson::Response;
use crate::maze::{Entry, Maze, Order, printable, source};
use crate::replay::{Replay, Setup};
use crate::search::Strategy;
use crate::text::{editor as says, input, label};

/// The size of the blank maze that the lesson's last question starts from.
const EXERCISE_SIZE: (usize, usize) = (3, 6);

impl App {
    pub(super) fn has_unsaved_work(&self) -> bool {
        self.editor.as_ref().is_some_and(|editor| !editor.is_saved())
    }

    /// Opens the editor on the viewer's maze or, from the lesson, on a blank one. If it holds
    /// that maze already, it goes on with its history.
    pub(super) fn edit(&mut self) {
        let is_exercise = self.mode == Mode::Lesson;
        let Setup { maze, order, rival } = self.setup();
        let resumes = match &self.editor {
            Some(_) if is_exercise => self.edits_exercise,
            Some(editor) => editor.maze.clone().with_breaks(maze.breaks()) == maze,
            None => false,
        };
        if !resumes && self.has_unsaved_work() {
            return self.offer(Menu::unsaved(self.ink.voice, Action::Edit));
        }
        match &mut self.editor {
            Some(_) if resumes && is_exercise => {}
            Some(editor) if resumes => editor.set_up(Setup { maze, order, rival }),
            _ if is_exercise => {
                let blank = Maze::from_fn(EXERCISE_SIZE.0, EXERCISE_SIZE.1, |_| false);
                let entry = Entry::new(self.ink.voice.say(says::YOUR_MAZE), blank.clone().into());
                self.editor = Some(Editor::new(entry, blank, Order::default(), Strategy::Single));
            }
            _ => self.editor = Some(Editor::new(self.viewer.entry.clone(), maze, order, rival)),
        }
        (self.mode, self.edits_exercise) = (Mode::Editor, is_exercise);
    }

    pub(super) fn act_in_editor(&mut self, action: Action) {
        let voice = self.ink.voice;
        let Some(editor) = &mut self.editor else { return };
        match action {
            Action::Close if !editor.is_saved() => self.offer(Menu::unsaved(voice, Action::Close)),
            Action::Close if self.edits_exercise => self.mode = Mode::Lesson,
            Action::Close if editor.maze == self.viewer.replay.maze => self.mode = Mode::Viewer,
            Action::Close | Action::Confirm => self.run_edited(),
            Action::Resize => {
                let size = format!("{}x{}", editor.maze.rows(), editor.maze.cols());
                self.ask(Purpose::Size, size);
            }
            Action::Save => {
                let path =
                    editor.entry.path.as_ref().map(|path| printable(&path.to_string_lossy()));
                self.ask(Purpose::SaveAs, path.unwrap_or_else(|| "maze.txt".to_owned()));
            }
            _ => self.notice = editor.act(action, voice),
        }
    }

    /// Hands the maze to the viewer, or to the lesson that asked for it. The editor keeps it too.
    fn run_edited(&mut self) {
        let (Some(editor), setup) = (&self.editor, self.setup()) else { return };
        match self.lesson.as_mut().filter(|_| self.edits_exercise) {
            Some(lesson) => match Replay::of(setup.maze, setup.order, Strategy::Single) {
                Ok(replay) => {
                    lesson.respond(Response::Built(Rc::new(replay)));
                    self.mode = Mode::Lesson;
                }
                Err(_) => self.notify(label::TOO_BIG),
            },
            None => {
                // Title and notes were written for the maze as it was opened.
                let mut entry = Entry { case: editor.case(), ..editor.entry.clone() };
                entry
                    .case
                    .fields
                    .retain(|field| editor.is_saved() || !field.key.starts_with("note"));
                self.mode = Mode::Viewer;
                self.record(entry, setup, None, 0, self.viewer.show);
            }
        }
    }

    pub(super) fn drop_edits(&mut self, held_up: Action) {
        let dropped = self.editor.take();
        if held_up != Action::Close {
            return self.act(held_up);
        }
        self.mode = if self.edits_exercise { Mode::Lesson } else { Mode::Viewer };
        // The viewer may have been shown the edits. It goes back to what was saved.
        if let Some(Editor { entry, order, rival, .. }) = dropped.filter(|editor| {
            !self.edits_exercise && editor.entry.case.maze != self.viewer.replay.maze
        }) {
            let setup = Setup { maze: entry.case.maze.clone(), order, rival };
            self.record(entry, setup, None, 0, self.viewer.show);
        }
    }

    pub(super) fn save(&mut self, path: &Path) -> Result<(), String> {
        let voice = self.ink.voice;
        let Some(editor) = &mut self.editor else { return Ok(()) };
        let case = editor.case();
        source::save(path, case.to_string().as_bytes())
            .map_err(|error| says::not_saved(voice, &input::io_error(voice, &error)))?;
        editor.entry =
            Entry { path: Some(path.to_owned()), ..Entry::new(&path.to_string_lossy(), case) };
        self.playlist
            .iter_mut()
            .filter(|entry| entry.path == editor.entry.path)
            .for_each(|entry| entry.clone_from(&editor.entry));
        self.notice = Some(says::saved(voice, &editor.entry.name));
        Ok(())
    }
}
