//! What is open over the screen, and what confirming it does.

use std::path::{Path, PathBuf};

use crossterm::event::{Event, KeyCode, KeyEvent};
use tui_input::backend::crossterm::EventHandler;
use tui_input::{Input, InputRequest};

use super::action::Action;
use super::app::{App, Mode};
use super::menu::{Choice, Menu};
use crate::maze::{Direction, Entry, parse_count, parse_size, printable};
use crate::text::{Phrase, editor, input, label};

pub(super) enum Dialog {
    /// How far it is scrolled.
    Help(usize),
    Menu(Menu),
    Prompt(Prompt),
    Message(String),
}

/// One line of text that is asked for.
pub(super) struct Prompt {
    pub purpose: Purpose,
    pub input: Input,
    /// What was wrong with the last try.
    pub error: String,
    /// The text is a suggestion, which typing replaces.
    is_suggestion: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    GoTo,
    Breaks,
    Path,
    SaveAs,
    Size,
    Title,
    Note,
}

impl Prompt {
    pub fn new(purpose: Purpose, suggestion: String) -> Self {
        Self { purpose, input: Input::new(suggestion), error: String::new(), is_suggestion: true }
    }

    /// A prompt whose text is typed on, and not replaced.
    pub fn continuing(purpose: Purpose, text: String) -> Self {
        Self { is_suggestion: false, ..Self::new(purpose, text) }
    }

    pub fn title(&self) -> Phrase {
        match self.purpose {
            Purpose::GoTo => label::GO_TO,
            Purpose::Breaks => label::BREAKS,
            Purpose::Path => label::PATH,
            Purpose::SaveAs => editor::SAVE_AS,
            Purpose::Size => editor::SIZE,
            Purpose::Title => editor::TITLE,
            Purpose::Note => editor::NOTE,
        }
    }

    pub fn key(&mut self, key: KeyEvent) {
        match key.code {
            KeyCode::Char(c)
                if key.modifiers.difference(crossterm::event::KeyModifiers::SHIFT).is_empty() =>
            {
                self.insert(&c.to_string())
            }
            _ => {
                self.is_suggestion = false;
                self.input.handle_event(&Event::Key(key));
            }
        }
    }

    pub fn insert(&mut self, text: &str) {
        if std::mem::take(&mut self.is_suggestion) {
            self.input.reset();
        }
        let room = 4000_usize.saturating_sub(self.input.value().len());
        for c in printable(text).chars().take(room) {
            self.input.handle(InputRequest::InsertChar(c));
        }
    }
}

impl App {
    pub(super) fn ask(&mut self, purpose: Purpose, suggestion: String) {
        self.dialog = Some(Dialog::Prompt(Prompt::new(purpose, suggestion)));
    }

    pub(super) fn offer(&mut self, menu: Menu) {
        self.dialog = Some(Dialog::Menu(menu));
    }

    pub(super) fn act_on_dialog(&mut self, mut dialog: Dialog, action: Action) {
        match (&mut dialog, action) {
            (_, Action::Close) => return,
            (Dialog::Menu(menu), Action::Confirm) => {
                return menu.choice().into_iter().for_each(|choice| self.choose(choice));
            }
            (Dialog::Menu(menu), _) => menu.act(action),
            (Dialog::Prompt(prompt), Action::Confirm) => {
                match self.submit(prompt.purpose, prompt.input.value().trim()) {
                    Ok(()) => return,
                    Err(error) => prompt.error = error,
                }
            }
            (Dialog::Help(scroll), Action::Move(Direction::Down)) => {
                *scroll = (*scroll + 1).min(30)
            }
            (Dialog::Help(scroll), Action::Move(Direction::Up)) => {
                *scroll = scroll.saturating_sub(1)
            }
            _ => {}
        }
        self.dialog = Some(dialog);
    }

    fn choose(&mut self, choice: Choice) {
        let voice = self.appearance.voice;
        match choice {
            Choice::BuiltIn(index) => self.open(Some(Entry::library()), index, 0),
            Choice::Library => self.offer(Menu::library(voice, "")),
            Choice::Folder(folder) => match Menu::folder(voice, &folder) {
                Ok(menu) => self.offer(menu),
                Err(error) => self.dialog = Some(Dialog::Message(input::load_error(voice, &error))),
            },
            Choice::File(path) => {
                self.dialog =
                    self.open_path(&path).err().map(Dialog::Message).or(self.dialog.take())
            }
            Choice::TypePath => self.ask(Purpose::Path, String::new()),
            Choice::Order(order) => self.change_setup(|setup| setup.order = order),
            Choice::Strategy(rival) => {
                self.options.rival = Some(rival);
                self.change_setup(|setup| setup.rival = rival);
            }
            Choice::Overwrite(path) => {
                if let Err(error) = self.save(&path) {
                    let prompt = Prompt::new(Purpose::SaveAs, printable(&path.to_string_lossy()));
                    self.dialog = Some(Dialog::Prompt(Prompt { error, ..prompt }));
                }
            }
            Choice::SaveAs => {
                self.mode = Mode::Editor;
                self.act(Action::Save);
            }
            Choice::KeepEditing => self.mode = Mode::Editor,
            Choice::Drop(held_up) => self.drop_edits(held_up),
        }
    }

    /// Acts on the text of a prompt, or says what is wrong with it.
    fn submit(&mut self, purpose: Purpose, text: &str) -> Result<(), String> {
        let voice = self.appearance.voice;
        let number = || parse_count(text).ok_or_else(|| voice.say(label::WHOLE_NUMBER).to_owned());
        match purpose {
            Purpose::GoTo => self.viewer.go_to(number()?.saturating_sub(1) as usize),
            Purpose::Breaks => {
                let breaks = number()?;
                self.change_setup(|setup| setup.maze.set_breaks(breaks));
            }
            Purpose::Size => {
                let (rows, cols) = parse_size(text).ok_or_else(|| editor::bad_size(voice))?;
                self.editor.iter_mut().for_each(|editor| editor.resize(rows, cols));
            }
            Purpose::Path | Purpose::SaveAs if text.is_empty() || text == "-" => {
                return Err(voice.say(editor::NO_NAME).to_owned());
            }
            Purpose::Path => self.open_path(&typed_path(text))?,
            Purpose::SaveAs => self.save_with_care(typed_path(text))?,
            Purpose::Title => self.set_field("title", text),
            Purpose::Note => self.set_field("note", text),
        }
        Ok(())
    }
}

/// A path as a shell would take it: without quotes around it, and with `~` for the home folder.
fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim_matches(['"', '\'']));
    path.strip_prefix("~")
        .ok()
        .zip(std::env::home_dir())
        .map_or(path.to_owned(), |(rest, home)| home.join(rest))
}
