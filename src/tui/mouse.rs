//! Clicks, drags and the wheel.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::action::Action;
use super::app::{App, Mode};
use super::dialog::Dialog;
use crate::lesson::Question;
use crate::maze::{Cell, Direction};
use crate::view::timeline_step;

/// What holding the button down is doing.
#[derive(Clone, Copy)]
pub(super) enum Drag {
    Timeline,
    /// Where it began, and the middle of the boards and the inspected cell at that time.
    Pan {
        from: Position,
        centre: Cell,
        selected: Option<Cell>,
    },
    Paint {
        is_wall: bool,
        is_begun: bool,
    },
}

impl App {
    pub(super) fn mouse(&mut self, event: MouseEvent) {
        let at = Position::new(event.column, event.row);
        let sideways = event.modifiers.contains(KeyModifiers::SHIFT);
        let zooms = event.modifiers.contains(KeyModifiers::CONTROL);
        match event.kind {
            _ if self.job.is_some() => {}
            MouseEventKind::Down(MouseButton::Left) => {
                (self.notice, self.drag) = (None, None);
                self.press(at);
            }
            MouseEventKind::Drag(MouseButton::Left) if self.dialog.is_none() => self.drag_to(at),
            MouseEventKind::Up(_) => self.drag = None,
            MouseEventKind::ScrollUp if zooms => self.act(Action::ZoomIn),
            MouseEventKind::ScrollDown if zooms => self.act(Action::ZoomOut),
            MouseEventKind::ScrollUp => {
                self.scroll(if sideways { Direction::Left } else { Direction::Up })
            }
            MouseEventKind::ScrollDown => {
                self.scroll(if sideways { Direction::Right } else { Direction::Down })
            }
            MouseEventKind::ScrollLeft => self.scroll(Direction::Left),
            MouseEventKind::ScrollRight => self.scroll(Direction::Right),
            _ => {}
        }
    }

    fn scroll(&mut self, direction: Direction) {
        match (&self.dialog, self.mode) {
            (None, Mode::Viewer) => self.act(Action::Pan(direction)),
            (None, Mode::Lesson) => {}
            _ => self.act(Action::Move(direction)),
        }
    }

    fn press(&mut self, at: Position) {
        match (&mut self.dialog, self.mode) {
            (Some(Dialog::Menu(menu)), _) => {
                if let Some(row) = menu.list().row_at(self.area, at) {
                    menu.chosen = row;
                    self.act(Action::Confirm);
                }
            }
            (Some(Dialog::Prompt(_)), _) => {}
            (Some(_), _) => self.dialog = None,
            (None, Mode::Viewer) => self.press_in_viewer(at),
            (None, Mode::Editor) => self.press_in_editor(at),
            (None, Mode::Lesson) => drop(self.press_in_lesson(at)),
        }
    }

    fn press_in_viewer(&mut self, at: Position) {
        let parts = self.viewer.screen(self.appearance).parts(self.appearance.theme, self.area);
        if let Some(cell) = parts.boards.cell_at(at) {
            self.drag = Some(Drag::Pan {
                from: at,
                centre: parts.boards.viewport.centre(),
                selected: self.viewer.selected,
            });
            self.viewer.selected = Some(cell);
        } else if self.viewer.selected.take().is_none() && parts.timeline.contains(at) {
            self.drag = Some(Drag::Timeline);
            self.drag_to(at);
        }
    }

    /// Begins a stroke. A board too small to aim at is zoomed in on first.
    fn press_in_editor(&mut self, at: Position) {
        let Some(editor) = &mut self.editor else { return };
        let parts = editor.screen().parts(self.appearance.theme, self.area);
        let Some(cell) = parts.viewport.cell_at(parts.grid, at) else { return };
        if parts.viewport.zoom.is_overview() {
            return editor.look_closely(cell);
        }
        editor.cursor = cell;
        self.drag = Some(Drag::Paint { is_wall: !editor.maze().is_wall(cell), is_begun: false });
        self.drag_to(at);
    }

    fn press_in_lesson(&mut self, at: Position) -> Option<()> {
        let lesson = self.lesson.as_mut()?;
        let parts = lesson.screen().parts(self.appearance, self.area);
        let (choices, cell) =
            (parts.choices, parts.boards.and_then(|(_, boards)| boards.cell_at(at)));
        match lesson.open_question() {
            Some(Question::Pick(_)) => lesson.cell = cell?,
            None if lesson.page().chapter > 0 => return None,
            _ => lesson.choice = Some(choices.contains(at).then(|| at.y - choices.y)?.into()),
        }
        self.act(Action::Confirm);
        Some(())
    }

    fn edited_cell(&self, at: Position) -> Option<Cell> {
        let parts = self.editor.as_ref()?.screen().parts(self.appearance.theme, self.area);
        parts.viewport.cell_at(parts.grid, at)
    }

    fn drag_to(&mut self, at: Position) {
        match (self.drag, self.mode) {
            (Some(Drag::Timeline), Mode::Viewer) => {
                let timeline = self
                    .viewer
                    .screen(self.appearance)
                    .parts(self.appearance.theme, self.area)
                    .timeline;
                self.viewer.go_to(timeline_step(timeline, at.x, self.viewer.last_step()));
            }
            (Some(Drag::Pan { from, centre, selected }), Mode::Viewer) => {
                let viewport = self.viewer.boards(self.appearance, self.area).viewport;
                let shift = viewport.cells_in(
                    i32::from(from.y) - i32::from(at.y),
                    i32::from(from.x) - i32::from(at.x),
                );
                if !viewport.shows_all(&self.viewer.replay.maze)
                    && (shift != (0, 0) || viewport.centre() != centre)
                {
                    // It was no click after all.
                    self.viewer.selected = selected;
                    self.viewer.pan(centre, shift);
                }
            }
            (Some(Drag::Paint { is_wall, is_begun }), Mode::Editor) => {
                if let Some((cell, editor)) = self.edited_cell(at).zip(self.editor.as_mut()) {
                    self.drag = Some(Drag::Paint {
                        is_wall,
                        is_begun: editor.paint(cell, is_wall, is_begun),
                    });
                }
            }
            _ => {}
        }
    }
}
