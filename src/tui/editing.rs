//! The way into the editor and out of it, on which no work may be lost.

use std::rc::Rc;

use super::action::Action;
use super::app::{App, Mode};
use super::dialog::{Dialog, Prompt, Purpose};
use super::editor::Editor;
use super::menu::Menu;
use crate::lesson::Response;
use crate::maze::{Entry, Maze, Order};
use crate::replay::{Replay, Setup, Verdict};
use crate::search::Strategy;
use crate::text::editor as says;

/// The size of the blank maze that the lesson's last question starts from.
const EXERCISE_SIZE: (usize, usize) = (3, 6);

impl App {
    pub(super) fn has_unsaved_work(&self) -> bool {
        self.editor.as_ref().is_some_and(|editor| !editor.is_saved())
    }

    /// Opens the editor on the viewer's maze or, from the lesson, on a blank one. If it holds
    /// that maze already, it goes on with its history.
    pub(super) fn edit(&mut self) {
        let (is_exercise, setup, shown) =
            (self.mode == Mode::Lesson, self.setup(), &self.viewer.entry);
        let resumes = match &self.editor {
            Some(_) if is_exercise => self.edits_exercise,
            Some(editor) => {
                editor.entry().name == shown.name
                    && editor.maze().clone().with_breaks(setup.maze.breaks()) == setup.maze
            }
            None => false,
        };
        if !resumes && self.has_unsaved_work() {
            return self.offer(Menu::unsaved(self.appearance.voice, Action::Edit));
        }
        let is_listed = self.playlist.get(self.index).is_some_and(|entry| entry.name == shown.name);
        let place = is_listed.then_some(self.index);
        match &mut self.editor {
            Some(_) if resumes && is_exercise => {}
            Some(editor) if resumes => {
                editor.place = place;
                editor.set_up(setup);
            }
            _ if is_exercise => {
                let maze = Maze::from_fn(EXERCISE_SIZE.0, EXERCISE_SIZE.1, |_| false);
                let entry =
                    Entry::new(self.appearance.voice.say(says::YOUR_MAZE), maze.clone().into());
                let setup = Setup { maze, order: Order::default(), rival: Strategy::Single };
                self.editor = Some(Editor::new(entry, setup, None));
            }
            _ => self.editor = Some(Editor::new(shown.clone(), setup, place)),
        }
        (self.mode, self.edits_exercise) = (Mode::Editor, is_exercise);
    }

    pub(super) fn act_in_editor(&mut self, action: Action) {
        let voice = self.appearance.voice;
        let Some(editor) = &mut self.editor else { return };
        match action {
            Action::Stop => editor.stop(),
            Action::Close if !editor.is_saved() => self.offer(Menu::unsaved(voice, Action::Close)),
            Action::Close if self.edits_exercise => self.mode = Mode::Lesson,
            Action::Close => {
                let saved = editor.entry().clone();
                self.leave_editor(saved);
            }
            Action::Confirm if self.edits_exercise => self.hand_in_exercise(),
            Action::Confirm => {
                editor.drop_work();
                let (entry, setup) = (editor.entry().clone(), editor.setup());
                self.show_edited(entry, setup);
            }
            Action::Resize => {
                let size = format!("{}x{}", editor.maze().rows(), editor.maze().cols());
                self.ask(Purpose::Size, size);
            }
            Action::Title => self.ask_for_field(Purpose::Title, "title"),
            Action::Note => self.ask_for_field(Purpose::Note, "note"),
            Action::Save => self.ask_where_to_save(),
            _ => self.notice = editor.act(action, voice),
        }
    }

    /// Opens the title or the note that is shown in this language, to be typed on.
    fn ask_for_field(&mut self, purpose: Purpose, name: &str) {
        let Some(editor) = &self.editor else { return };
        let text = self.appearance.voice.field(&editor.entry().case, name).unwrap_or_default();
        self.dialog = Some(Dialog::Prompt(Prompt::continuing(purpose, text)));
    }

    pub(super) fn set_field(&mut self, name: &str, text: &str) {
        if let Some(editor) = &mut self.editor {
            editor.set_field(&self.appearance.voice.field_key(&editor.entry().case, name), text);
        }
    }

    /// Hands the maze to the lesson that asked for it. The editor keeps it too.
    fn hand_in_exercise(&mut self) {
        let Setup { maze, order, .. } = self.setup();
        let small = Some(maze).filter(|maze| maze.area() <= Verdict::MOST_RECORDED_CELLS);
        let replay = small.and_then(|maze| Replay::of(maze, order, Strategy::Single).ok());
        match replay.zip(self.lesson.as_mut()) {
            Some((replay, lesson)) => {
                lesson.respond(Response::Built(Rc::new(replay)));
                self.mode = Mode::Lesson;
            }
            None => self.notify(says::TOO_BIG_FOR_LESSON),
        }
    }

    /// Goes to the viewer with a version of the edited maze. It stays where it is if it shows that.
    fn leave_editor(&mut self, entry: Entry) {
        let setup = Setup { maze: entry.case.maze.clone(), ..self.setup() };
        let shown = &self.viewer.entry;
        if setup.maze == self.viewer.replay.maze
            && (&entry.name, &entry.case.fields) == (&shown.name, &shown.case.fields)
        {
            self.mode = Mode::Viewer;
        } else {
            self.show_edited(entry, setup);
        }
    }

    /// Shows a version of the edited maze in the viewer, at its place in the playlist.
    fn show_edited(&mut self, entry: Entry, setup: Setup) {
        self.index = self.put_in_playlist(&entry).unwrap_or(self.index);
        self.mode = Mode::Viewer;
        self.record(entry, setup, None, 0, self.viewer.show);
    }

    /// Puts a version of the edited maze at its place in the playlist, and returns that place.
    pub(super) fn put_in_playlist(&mut self, entry: &Entry) -> Option<usize> {
        let place = self.editor.as_ref()?.place?;
        self.playlist.get_mut(place)?.clone_from(entry);
        Some(place)
    }

    pub(super) fn drop_edits(&mut self, held_up: Action) {
        let Some(saved) = self.editor.as_ref().map(|editor| editor.saved.clone()) else { return };
        self.put_in_playlist(&saved);
        match held_up {
            Action::Close if self.edits_exercise => self.mode = Mode::Lesson,
            Action::Close => self.leave_editor(saved),
            _ => {}
        }
        self.editor = None;
        if held_up != Action::Close {
            self.act(held_up);
        }
    }
}
