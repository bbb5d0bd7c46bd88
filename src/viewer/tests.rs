//! The app without a terminal: events in, a screen out.

mod boards;
mod editor;
mod keys;
mod notes;
mod problems;
pub(crate) mod random;
mod saving;
mod screens;
mod two_searchers;
mod viewer;
mod words;

use std::any::Any;
use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::app::{App, Mode};
use super::dialog::Dialog;
use super::draw::Appearance;
use super::editor::Editor;
use super::options::Options;
use super::terminal::events;
use super::viewing::Viewer;
use crate::lesson::{Course, Lesson};
use crate::maze::Entry;
use crate::text::{Lang, Voice};

const MOST_EVENTS: usize = 100_000;

thread_local! {
    static EVENTS_SENT: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// The colour of a wall.
const WALL: Color = Color::Indexed(239);
pub(crate) const LANGS: [Lang; 2] = [Lang::English, Lang::Korean];

pub(crate) fn app_with(names: &[&str], lang: Lang, options: Options) -> App {
    let appearance =
        Appearance { voice: Voice { lang, zero_based: false }, ..Appearance::default() };
    let mut app = App::new(
        appearance,
        Lesson::at_cover,
        names.iter().map(|name| Entry::built_in(name).unwrap()).collect(),
        options,
    );
    app.send(Event::Resize(80, 24));
    app
}

fn app(name: &str) -> App {
    app_with(&[name], Lang::English, Options::default())
}

/// A maze that is given as text, with whatever fields follow it.
pub(crate) fn pasted(text: &str, lang: Lang) -> App {
    let mut app = app_with(&["classic"], lang, Options::default());
    app.send(Event::Paste(text.to_owned()));
    app
}

pub(crate) fn lesson(lang: Lang, chapter: usize, course: Course) -> App {
    let mut app = app_with(&[], lang, Options::default());
    app.teach(Box::new(Lesson::at_chapter(chapter, course)));
    app
}

fn key(name: &str) -> Event {
    let (modifiers, name) = match name.split_once('+') {
        Some(("Ctrl", name)) => (KeyModifiers::CONTROL, name),
        Some(("Shift", name)) => (KeyModifiers::SHIFT, name),
        _ => (KeyModifiers::NONE, name),
    };
    let code = match name {
        "Right" => KeyCode::Right,
        "Left" => KeyCode::Left,
        "Up" => KeyCode::Up,
        "Down" => KeyCode::Down,
        "Home" => KeyCode::Home,
        "End" => KeyCode::End,
        "Enter" => KeyCode::Enter,
        "Esc" => KeyCode::Esc,
        "Tab" => KeyCode::Tab,
        "PgDn" => KeyCode::PageDown,
        "PgUp" => KeyCode::PageUp,
        "Space" => KeyCode::Char(' '),
        "Bksp" => KeyCode::Backspace,
        "F2" => KeyCode::F(2),
        "F5" => KeyCode::F(5),
        _ => KeyCode::Char(name.parse().unwrap()),
    };
    Event::Key(KeyEvent::new(code, modifiers))
}

impl App {
    /// Handles an event, and waits for any work that it starts.
    pub fn send(&mut self, event: Event) -> &mut Self {
        const LONG: Duration = Duration::from_secs(600);
        self.await_recorder(LONG);
        self.send_without_waiting(event);
        self.await_recorder(LONG);
        while self.is_editor_at_work() {
            self.await_editor(LONG);
        }
        self
    }

    fn send_without_waiting(&mut self, event: Event) {
        // A test that presses a key until something shows must fail if it never does.
        EVENTS_SENT.set(EVENTS_SENT.get() + 1);
        assert!(EVENTS_SENT.get() < MOST_EVENTS, "it never gets past\n{}", self.text());
        self.handle(events::to_input(event).unwrap());
    }

    fn is_editor_at_work(&self) -> bool {
        matches!(self.modes().active(), Mode::Editor(editor) if editor.patience().is_some())
    }

    fn viewer(&self) -> &Viewer {
        self.modes().viewer().unwrap()
    }

    fn editor(&self) -> &Editor {
        self.modes().editor().unwrap()
    }

    pub fn lesson(&self) -> &Lesson {
        let Mode::Lesson(lesson) = self.modes().active() else { panic!("{}", self.text()) };
        (lesson.as_ref() as &dyn Any).downcast_ref().unwrap()
    }

    /// The name in the prompt, while the app asks where to save.
    fn name_to_save_as(&self) -> Option<&str> {
        let Some(Dialog::Prompt(prompt)) = self.dialog() else { return None };
        prompt.name_to_save_as()
    }

    pub fn keys(&mut self, names: &str) -> &mut Self {
        for name in names.split(' ') {
            self.send(key(name));
        }
        self
    }

    fn point(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    pub fn click(&mut self, at: (u16, u16)) -> &mut Self {
        self.point(MouseEventKind::Down(MouseButton::Left), at)
            .point(MouseEventKind::Up(MouseButton::Left), at)
    }

    pub fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.area());
        self.render(self.area(), &mut buffer);
        buffer
    }

    pub fn text(&self) -> String {
        super::draw::dump(&self.buffer())
    }

    /// Whether these words are on screen, wherever the lines break.
    pub fn says(&self, words: &str) -> bool {
        let squeeze = |text: &str| text.split_whitespace().collect::<String>();
        squeeze(&self.text()).contains(&squeeze(words))
    }

    /// The place at which these words, which must be ASCII, begin on the screen.
    pub fn place_of(&self, words: &str) -> (u16, u16) {
        let column = |line: &str| Some(line[..line.find(words)?].chars().count() as u16);
        let text = self.text();
        text.lines().zip(0..).find_map(|(line, row)| Some((column(line)?, row))).expect(&text)
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        assert!(self.says(words), "{words:?} is not in\n{}", self.text());
        self
    }
}
