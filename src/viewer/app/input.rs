//! From an input to the part that it is meant for.

use ratatui::layout::{Position, Rect};

use super::doubts;
use super::modes::Mode;
use super::playlist::Playlist;
use super::state::{App, Request};

use crate::maze::Entry;
use crate::rules::{Direction, Limit};
use crate::source;
use crate::story::words::label;
use crate::viewer::dialog::{Dialog, Menu, Prompt, Purpose};
use crate::viewer::keys::{Action, Context, HelpPage, KeyPress, Mouse, UserInput};
use crate::viewer::words::program;

impl App {
    pub fn handle(&mut self, input: UserInput) {
        match input {
            UserInput::Key(press) => self.key(press),
            UserInput::Mouse(mouse) => self.mouse(mouse),
            UserInput::Paste(text) => self.paste(&text),
            UserInput::Pasting => self.notify(label::PASTING),
            UserInput::Resize(size) => self.area = Rect::from((Position::ORIGIN, size)),
        }
    }

    /// Answers [`Request::Clipboard`]; `None` if no text could be had.
    pub fn take_clipboard(&mut self, text: Option<String>) {
        match text {
            Some(text) => self.paste(&text),
            None => self.notify(label::NO_CLIPBOARD),
        }
    }

    /// What has the keyboard.
    pub(super) fn context(&self) -> Context {
        if self.recorder.is_some() {
            Context::Recording
        } else if let Some(dialog) = &self.dialog {
            dialog.context()
        } else {
            self.modes.active().context()
        }
    }

    pub(super) fn key(&mut self, press: KeyPress) {
        self.notice = None;
        if let Some(action) = press.key.and_then(|key| self.context().action(key)) {
            self.act(action);
        } else if let Some(recorder) = &mut self.recorder {
            recorder.hold_key(press);
        } else if let Some(Dialog::Prompt(prompt)) = &mut self.dialog {
            prompt.type_key(press.typing);
            return;
        }
        if press.is_hangul && self.notice.is_none() {
            self.notify(label::INPUT_METHOD);
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Quit => self.quit(),
            Action::Suspend => self.request = Some(Request::Suspend),
            Action::Paste => self.request = Some(Request::Clipboard),
            Action::Rerun if self.modes.is_practising() => {
                self.dialog = None;
                self.act_in_mode(action);
            }
            Action::Rerun => self.rerun(),
            Action::Close if self.may_return_to_practice() => self.modes.show_practice(),
            Action::Language => self.appearance.voice.lang = self.voice().lang.other(),
            _ => {
                if self.recorder.is_some() {
                    self.cancel_recording();
                } else if let Some(dialog) = self.dialog.take() {
                    self.take_reply(dialog.act(action));
                } else {
                    self.act_in_mode(action);
                }
            }
        }
    }

    fn act_in_mode(&mut self, action: Action) {
        let voice = self.voice();
        let shows_program =
            matches!(self.modes.active(), Mode::Viewer(viewer) if viewer.shows_program());
        match action {
            Action::Help => self.dialog = Some(Dialog::help(HelpPage::Basics)),
            Action::Order if shows_program => {
                self.notify(program::OWN_ORDER);
            }
            Action::Order if let Some(setup) = self.setup() => {
                self.offer(Menu::orders(voice, setup.order));
            }
            Action::Strategy if let Some(setup) = self.setup() => {
                let has_program =
                    self.program.is_some() && matches!(self.modes.active(), Mode::Viewer(_));
                let current = (!shows_program).then_some(setup.rival);
                self.offer(Menu::rivals(voice, setup.maze.problem(), current, has_program));
            }
            Action::K if let Some(setup) = self.setup() => {
                let problem = setup.maze.problem();
                let values = &setup.maze.numbers().0[problem.input.others()];
                if !values.is_empty() {
                    let values: Vec<String> = values.iter().map(u32::to_string).collect();
                    self.ask(Prompt::suggesting(
                        Purpose::Numbers(*setup.maze.rules()),
                        values.join(" "),
                    ));
                } else {
                    self.notice = Some(problem.limit_told(voice, Limit::K));
                }
            }
            _ => {
                // In the editor the wheel ends a notice, as a key does anywhere.
                if let Mode::Editor(_) = self.modes.active() {
                    self.notice = None;
                }
                if let Some(effect) =
                    self.modes.active_mut().act(action, self.appearance, self.area)
                {
                    self.apply(effect);
                }
            }
        }
    }

    fn mouse(&mut self, mouse: Mouse) {
        if self.recorder.is_some() {
            return;
        }
        match mouse {
            Mouse::Press(at) => self.press(at),
            Mouse::Drag(_) if self.dialog.is_some() => {}
            Mouse::Drag(to) => self.modes.active_mut().drag(to, self.appearance, self.area),
            Mouse::Release => self.modes.release_mouse(),
            Mouse::Scroll(direction) => self.scroll(direction),
            Mouse::ZoomIn => self.act(Action::ZoomIn),
            Mouse::ZoomOut => self.act(Action::ZoomOut),
        }
    }

    fn press(&mut self, at: Position) {
        self.notice = None;
        self.modes.release_mouse();
        if let Some(dialog) = self.dialog.take() {
            self.take_reply(dialog.press(at, self.appearance, self.area));
        } else if let Some(effect) = self.modes.active_mut().press(at, self.appearance, self.area) {
            self.apply(effect);
        }
    }

    fn scroll(&mut self, direction: Direction) {
        if self.dialog.is_some() {
            self.act(Action::Move(direction));
        } else if let Some(action) = self.modes.active().scroll_action(direction) {
            self.act(action);
        }
    }

    /// A pasted text is a maze, unless it is one line and a prompt is waiting for one.
    fn paste(&mut self, text: &str) {
        self.notice = None;
        // There it was meant for the student's editor.
        if self.modes.is_practising() {
            return;
        }
        if let Some(Dialog::Prompt(prompt)) = &mut self.dialog
            && !text.trim().contains(['\n', '\r'])
        {
            prompt.insert(text.trim());
            return;
        }
        self.dialog = None;
        let shown = self.setup().map(|setup| setup.maze.problem());
        let read = |problem| {
            source::from_reader(self.voice().say(label::PASTED), text.as_bytes(), problem)
        };
        match source::guessing(shown.or(self.options.problem), read) {
            Ok(entries) => self.take_pasted(entries),
            Err(error) => self.report(&[error]),
        }
    }

    fn take_pasted(&mut self, entries: Vec<Entry>) {
        if let Mode::Editor(editor) = self.modes.active_mut()
            && let [only] = &entries[..]
        {
            editor.change(only.clone());
            self.notice = doubts::in_editor(self.voice(), &only.case);
        } else {
            self.modes.show_viewer();
            self.open_playlist(Playlist::new(entries));
        }
    }
}
