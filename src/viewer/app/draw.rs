//! Draws the active mode, what is open over it, and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::modes::Mode;
use super::state::App;
use crate::viewer::dialog::DialogPopup;
use crate::viewer::draw::Footer;
use crate::viewer::keys::{Context, back_to_practice};
use crate::viewer::viewing::Viewer;

impl Widget for &App {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let appearance = self.appearance;
        let mode = self.modes.active();
        match mode {
            Mode::Blank => {}
            Mode::Viewer(viewer) if viewer.is_by_hand() => {
                viewer.draw_by_hand(buffer, appearance, area)
            }
            Mode::Viewer(viewer) => {
                let mut screen = viewer.screen(appearance);
                if screen.status.is_empty() {
                    screen.status = self.playlist.status(appearance.voice).unwrap_or_default();
                }
                screen.draw(buffer, appearance, area);
            }
            Mode::Editor(editor) => editor.screen().draw(buffer, appearance, area),
            Mode::Lesson(lesson) => lesson.draw(buffer, appearance, area),
            Mode::Practice(practice) => practice.draw(buffer, appearance, area),
        }

        if let Some(recorder) = &self.recorder {
            recorder.popup(appearance).render(area, buffer);
        } else if let Some(dialog) = &self.dialog {
            DialogPopup { appearance, dialog, beneath: mode.context() }.render(area, buffer);
        }

        let context = self.context();
        let is_projected = matches!(
            context,
            Context::Viewer
                | Context::Watcher
                | Context::TwoSearchers
                | Context::WatcherTwoSearchers
        ) && self.modes.viewer().is_some_and(Viewer::is_presenting);
        let mut hints = if is_projected { Vec::new() } else { context.footer(appearance) };
        if self.may_return_to_practice() {
            hints.splice(..0, back_to_practice(appearance));
        }
        Footer { appearance, hints: &hints, notice: self.notice.as_deref() }.render(area, buffer);
    }
}
