//! Draws the app. It only reads.

use ratatui::buffer::Buffer;

use super::app::{App, Mode};
use super::dialog::Dialog;
use super::keymap::Context;
use crate::maze::library;
use crate::text::{Mood, label};
use crate::view::{footer, popup};

impl App {
    pub(super) fn draw(&self, buffer: &mut Buffer) {
        let (appearance, voice, area) = (self.appearance, self.appearance.voice, buffer.area);
        match (self.mode, &self.editor, &self.lesson) {
            (Mode::Editor, Some(editor), _) => editor.screen().draw(buffer, appearance, area),
            (Mode::Lesson, _, Some(lesson)) => lesson.screen().draw(buffer, appearance, area),
            _ if self.has_opened => {
                let mut screen = self.viewer.screen(appearance);
                let is_library =
                    self.playlist.iter().map(|entry| entry.name.as_str()).eq(library::names());
                if screen.status.is_empty() && self.playlist.len() > 1 && !is_library {
                    screen.status = label::playlist(voice, self.index + 1, self.playlist.len());
                }
                screen.draw(buffer, appearance, area);
            }
            _ => {}
        }
        match (&self.job, &self.dialog) {
            (Some(job), _) => {
                let states = job.progress.states();
                popup::progress(
                    buffer,
                    appearance,
                    area,
                    voice.say(label::RECORDING),
                    states,
                    &label::recorded(voice, states.0),
                );
            }
            (_, Some(Dialog::Help(scroll))) => {
                let context = Some(self.screen_context())
                    .filter(|&context| context != Context::Inspector)
                    .unwrap_or(Context::Viewer);
                popup::keys(
                    buffer,
                    appearance,
                    area,
                    voice.say(label::HELP),
                    &context.help(appearance),
                    *scroll,
                );
            }
            (_, Some(Dialog::Menu(menu))) => menu.list().draw(buffer, appearance, area),
            (_, Some(Dialog::Prompt(prompt))) => popup::prompt(
                buffer,
                appearance,
                area,
                voice.say(prompt.title()),
                &prompt.input,
                &prompt.error,
            ),
            (_, Some(Dialog::Message(text))) => popup::message(
                buffer,
                appearance,
                area,
                voice.say(label::NOT_OPENED),
                text,
                Mood::Alarm,
            ),
            (None, None) => {}
        }
        let is_projected = self.viewer.is_presenting && self.context() == Context::Viewer;
        footer(
            buffer,
            appearance,
            area,
            if is_projected { Vec::new() } else { self.context().footer(appearance) },
            self.notice.as_deref(),
        );
    }
}
