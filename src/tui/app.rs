//! The whole state of the interactive program, and how events reach its parts.

use std::time::Duration;

use crossterm::event::{Event, KeyEvent, KeyEventKind};
use ratatui::layout::Rect;

use super::action::Action;
use super::dialog::{Dialog, Prompt, Purpose};
use super::editor::Editor;
use super::key::{self, Key};
use super::keymap::Context;
use super::lesson::Lesson;
use super::menu::Menu;
use super::mouse::Drag;
use super::opening::Job;
use super::viewer::Viewer;
use crate::lesson::{Idea, Question};
use crate::maze::{Entry, Order};
use crate::replay::{Replay, Show};
use crate::search::Strategy;
use crate::text::{Phrase, label};
use crate::view::Appearance;

/// What the command line asks for.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Options {
    pub order: Order,
    /// `None` leaves it to each maze's file.
    pub rival: Option<Strategy>,
    pub breaks: Option<u32>,
    pub show: Show,
    /// The step to open at.
    pub step: usize,
    pub is_presenting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Viewer,
    Editor,
    Lesson,
}

/// What the terminal is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Quit,
    Suspend,
}

pub(crate) struct App {
    pub(super) appearance: Appearance,
    pub(super) area: Rect,
    pub(super) options: Options,
    pub(super) playlist: Vec<Entry>,
    pub(super) index: usize,
    pub(super) mode: Mode,
    pub(super) viewer: Viewer,
    /// The editor and the lesson outlive their modes, so that going back finds them as they were.
    pub(super) editor: Option<Editor>,
    pub(super) lesson: Option<Lesson>,
    pub(super) edits_exercise: bool,
    pub(super) dialog: Option<Dialog>,
    pub(super) job: Option<Job>,
    /// Until the first recording has ended, the viewer holds a stand-in that is not drawn.
    pub(super) has_opened: bool,
    /// Shown in place of the footer, until the next key.
    pub(super) notice: Option<String>,
    pub(super) drag: Option<Drag>,
    pub(super) request: Option<Request>,
}

impl App {
    /// The viewer on a playlist, which is the library if it is empty.
    pub fn new(appearance: Appearance, playlist: Vec<Entry>, options: Options) -> Option<Self> {
        let stand_in = Entry::built_in("classic")?;
        let replay =
            Replay::of(stand_in.case.maze.clone(), options.order, Strategy::Single).ok()?;
        let mut app = Self {
            appearance,
            area: Rect::ZERO,
            options,
            playlist: if playlist.is_empty() { Entry::library() } else { playlist },
            index: 0,
            mode: Mode::Viewer,
            viewer: Viewer::new(stand_in, replay, options.show, options.is_presenting),
            editor: None,
            lesson: None,
            edits_exercise: false,
            dialog: None,
            job: None,
            has_opened: false,
            notice: None,
            drag: None,
            request: None,
        };
        app.open(None, 0, options.step);
        Some(app)
    }

    /// Turns to a chapter of the lesson, or with 0 to its cover.
    pub fn teach(&mut self, chapter: usize, is_short: bool) {
        (self.lesson, self.mode) = (Some(Lesson::new(chapter, is_short)), Mode::Lesson);
    }

    /// What has the keyboard.
    pub(super) fn context(&self) -> Context {
        match &self.dialog {
            _ if self.job.is_some() => Context::Recording,
            Some(Dialog::Help(_)) => Context::Help,
            Some(Dialog::Menu(menu)) if menu.is_about_quitting() => Context::Unsaved,
            Some(Dialog::Menu(_)) => Context::Menu,
            Some(Dialog::Prompt(_)) => Context::Prompt,
            Some(Dialog::Message(_)) => Context::Message,
            None => self.screen_context(),
        }
    }

    /// What has the keyboard when nothing is open over the screen.
    pub(super) fn screen_context(&self) -> Context {
        match self.mode {
            Mode::Viewer if self.viewer.selected.is_some() => Context::Inspector,
            Mode::Viewer => Context::Viewer,
            Mode::Editor if self.is_editor_at_work() => Context::EditorAtWork,
            Mode::Editor => Context::Editor,
            Mode::Lesson if self.question().is_some() => Context::Question,
            Mode::Lesson => Context::Lesson,
        }
    }

    fn question(&self) -> Option<&Question> {
        self.lesson.as_ref()?.open_question()
    }

    pub(super) fn notify(&mut self, phrase: Phrase) {
        self.notice = Some(self.appearance.voice.say(phrase).to_owned());
    }

    pub(super) fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(key),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Paste(text) => self.paste(&text),
            Event::Resize(width, height) => self.area = Rect::new(0, 0, width, height),
            _ => {}
        }
    }

    fn key(&mut self, event: KeyEvent) {
        self.notice = None;
        match (Key::of(event).and_then(|key| self.context().action(key)), &mut self.dialog) {
            (Some(action), _) => self.act(action),
            (None, _) if let Some(job) = &mut self.job => job.key = Some(event),
            (None, Some(Dialog::Prompt(prompt))) => return prompt.key(event),
            (None, _) => {}
        }
        if key::is_hangul(event) && self.notice.is_none() {
            self.notify(label::INPUT_METHOD);
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        let voice = self.appearance.voice;

        match action {
            Action::Quit if self.has_unsaved_work() && self.context() != Context::Unsaved => {
                self.job = None;
                self.offer(Menu::unsaved(voice, Action::Quit));
            }
            Action::Quit => self.request = Some(Request::Quit),
            Action::Suspend => self.request = Some(Request::Suspend),
            Action::Language => self.appearance.voice.lang = voice.lang.other(),
            _ if self.job.take().is_some() => {
                self.has_opened = true;
                self.notify(label::CANCELLED);
            }
            _ if let Some(dialog) = self.dialog.take() => self.act_on_dialog(dialog, action),
            Action::Help => self.dialog = Some(Dialog::Help(0)),
            Action::Order => self.offer(Menu::orders(voice, self.setup().order)),
            Action::Strategy => self.offer(Menu::strategies(voice, self.setup().rival)),
            Action::Breaks => self.ask(Purpose::Breaks, self.setup().maze.breaks().to_string()),
            Action::Edit => self.edit(),
            _ => match self.mode {
                Mode::Viewer => self.act_in_viewer(action),
                Mode::Editor => self.act_in_editor(action),
                Mode::Lesson => self.act_in_lesson(action),
            },
        }
    }

    fn act_in_viewer(&mut self, action: Action) {
        match action {
            Action::Next | Action::Back if self.viewer.is_presenting => {
                let forward = action == Action::Next;
                if !self.viewer.present(forward, self.appearance, self.area)
                    && (forward || self.index > 0)
                {
                    self.open_neighbour(forward, if forward { 0 } else { usize::MAX });
                }
            }
            Action::NextMaze | Action::BackMaze => {
                self.open_neighbour(action == Action::NextMaze, 0)
            }
            Action::Open => {
                self.offer(Menu::library(self.appearance.voice, &self.viewer.entry.name))
            }
            Action::GoTo => self.ask(Purpose::GoTo, String::new()),
            Action::Digit(digit) => {
                let mut prompt = Prompt::new(Purpose::GoTo, String::new());
                prompt.insert(&digit.to_string());
                self.dialog = Some(Dialog::Prompt(prompt));
            }
            Action::Lesson if self.lesson.is_some() => self.mode = Mode::Lesson,
            Action::Lesson => self.teach(0, false),
            _ => {
                self.viewer
                    .act(action, self.appearance, self.area)
                    .into_iter()
                    .for_each(|phrase| self.notify(phrase));
                if matches!(action, Action::Faster | Action::Slower) {
                    self.notice = Some(label::speed(self.appearance.voice, self.viewer.speed()));
                }
            }
        }
    }

    fn act_in_lesson(&mut self, action: Action) {
        match action {
            Action::Lesson => self.mode = Mode::Viewer,
            Action::Confirm
                if self.lesson.as_ref().is_some_and(|lesson| lesson.page().idea == Idea::Build) =>
            {
                self.edit()
            }
            _ => self
                .lesson
                .as_mut()
                .and_then(|lesson| lesson.act(action))
                .into_iter()
                .for_each(|phrase| self.notify(phrase)),
        }
    }

    fn is_playing_allowed(&self) -> bool {
        self.mode == Mode::Viewer && self.dialog.is_none() && self.job.is_none()
    }

    pub(super) fn is_editor_at_work(&self) -> bool {
        self.mode == Mode::Editor && self.editor.as_ref().is_some_and(Editor::is_at_work)
    }

    /// How long nothing will change by itself; `None` is until the next event.
    pub(super) fn patience(&self) -> Option<Duration> {
        match self.job {
            Some(_) => Some(Duration::from_millis(1)),
            None if self.is_editor_at_work() => Some(Duration::from_millis(40)),
            None => self.viewer.patience().filter(|_| self.is_playing_allowed()),
        }
    }

    /// Lets time pass.
    pub(super) fn tick(&mut self, elapsed: Duration) {
        if self.is_playing_allowed() {
            self.viewer.tick(elapsed);
        }
        self.await_job(Duration::from_millis(30));
        self.await_editor(Duration::ZERO);
    }

    /// Waits at most this long for the editor's work, and takes in what has come of it.
    pub(super) fn await_editor(&mut self, patience: Duration) {
        if let Some(editor) = self.editor.as_mut().filter(|_| self.mode == Mode::Editor) {
            self.notice = editor.await_work(patience, self.appearance.voice).or(self.notice.take());
        }
    }
}
