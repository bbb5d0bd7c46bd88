//! What the modes and the dialogs want done.

use super::playlist::Playlist;
use super::state::App;
use crate::source::words::load_error;
use crate::text::shown;
use crate::viewer::dialog::{DialogReply, Entered, Menu, MenuChoice, Prompt, Purpose};
use crate::viewer::effect::Effect;
use crate::viewer::files;
use crate::viewer::viewing::LAST_STEP;

impl App {
    pub(super) fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::Notify(notice) => self.notice = Some(notice),
            Effect::OpenDialog(dialog) => self.dialog = Some(dialog),
            Effect::OpenNextMaze => self.open_neighbour(self.playlist.next_place()),
            Effect::OpenPreviousMaze => self.open_neighbour(self.playlist.previous_place()),
            Effect::RewindToPreviousMaze => {
                if let Some(place) = self.playlist.place().checked_sub(1) {
                    self.open_place(place, LAST_STEP);
                }
            }
            Effect::ShowViewer => self.modes.show_viewer(),
            Effect::ShowMaze(version) => self.show_maze_of_lesson(*version),
            Effect::ShowLesson => self.modes.show_lesson(self.new_lesson),
            Effect::EditShownMaze => self.edit_shown_maze(),
            Effect::EditExercise => self.edit_exercise(),
            Effect::Run(version) => self.run(*version),
            Effect::LeaveEditor(version) => self.leave_editor(*version),
            Effect::HandIn(setup) => self.hand_in(setup),
            Effect::Watch(failure) => self.watch_failure(*failure),
            Effect::AskWhereToSave => self.ask_where_to_save(),
        }
    }

    pub(super) fn take_reply(&mut self, reply: DialogReply) {
        match reply {
            DialogReply::StillOpen(dialog) => self.dialog = Some(dialog),
            DialogReply::Closed => {}
            DialogReply::Chosen(choice) => self.choose(choice),
            DialogReply::Submitted(prompt) => {
                if let Err(error) = self.submit(&prompt) {
                    self.ask(prompt.with_error(error));
                }
            }
        }
    }

    fn choose(&mut self, choice: MenuChoice) {
        match choice {
            MenuChoice::BuiltIn(problem, place) => {
                self.open_playlist(Playlist::library_at(self.voice(), problem, place))
            }
            MenuChoice::Library(problem) => self.offer(Menu::library(self.voice(), problem)),
            MenuChoice::Problems(current) => self.offer(Menu::problems(self.voice(), current)),
            MenuChoice::Folder(folder) => match files::list(&folder) {
                Ok(listing) => self.offer(Menu::folder(self.voice(), &listing)),
                Err(error) => self.report(&[error]),
            },
            MenuChoice::File(path) => {
                if let Err(error) = self.open_path(&path) {
                    self.report(&[error]);
                }
            }
            MenuChoice::TypePath => self.ask(Prompt::empty(Purpose::Open)),
            MenuChoice::Order(order) => self.change_setup(|setup| setup.order = order),
            MenuChoice::Program => {
                self.is_watching = true;
                self.change_setup(|_| {});
            }
            MenuChoice::Strategy(rival) => {
                self.is_watching = false;
                self.options.rival = Some(rival);
                self.change_setup(|setup| setup.rival = rival);
            }
            MenuChoice::Overwrite(path) => {
                if let Err(error) = self.save(&path) {
                    let name = shown(&path);
                    self.ask(Prompt::suggesting(Purpose::SaveAs, name).with_error(error));
                }
            }
            MenuChoice::SaveAs => {
                self.modes.show_editor();
                self.ask_where_to_save();
            }
            MenuChoice::KeepEditing => self.modes.show_editor(),
            MenuChoice::DropEdits(held_up) => self.drop_edits(held_up),
        }
    }

    /// Acts on the text of a prompt, or says what is wrong with it.
    fn submit(&mut self, prompt: &Prompt) -> Result<(), String> {
        let voice = self.voice();
        match prompt.entered(voice)? {
            Entered::Distance(distance) => {
                if let Some(viewer) = self.modes.viewer_mut() {
                    viewer.go_to_distance(distance);
                }
            }
            Entered::Numbers(numbers) => self.change_setup(|setup| setup.maze.set_numbers(numbers)),
            Entered::Tiles(tiles) => {
                if let Some(editor) = self.modes.editor_mut()
                    && let Some(effect) = editor.place_tiles(&tiles, voice)
                {
                    self.apply(effect);
                }
            }
            Entered::Open(path) => {
                self.open_path(&path).map_err(|error| load_error(voice, &error))?;
            }
            Entered::SaveAs(path) => self.save_with_care(path)?,
            Entered::Size { rows, cols } => {
                if let Some(editor) = self.modes.editor_mut() {
                    editor.resize(rows, cols);
                }
            }
            Entered::Field(field, text) => {
                if let Some(editor) = self.modes.editor_mut() {
                    editor.set_field(field, &text, voice);
                }
            }
        }
        Ok(())
    }
}
