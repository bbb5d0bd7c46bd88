//! What the mouse does in the viewer.

use ratatui::layout::{Position, Rect};

use super::state::{Drag, Shift, Viewer};
use crate::viewer::draw::{Appearance, timeline_step};

impl Viewer {
    /// A click inspects a cell. Anywhere else it closes the inspector, or seeks on the timeline.
    pub fn press(&mut self, at: Position, appearance: Appearance, area: Rect) {
        if let Some(by_hand) = &self.by_hand {
            let area = self.area_by_hand(appearance.voice, area);
            if let Some(action) = by_hand.activity.action_at(at, appearance, area) {
                self.act_by_hand(action, appearance.voice);
            }
            return;
        }
        if self.why.is_some() {
            return;
        }
        let parts = self.screen(appearance).parts(appearance.theme, area);
        if let Some(cell) = parts.boards.cell_at(at) {
            let centre = parts.boards.viewport.centre();
            self.drag = Some(Drag::Pan { from: at, centre, selected: self.selected });
            self.selected = Some(cell);
        } else if self.selected.is_some() {
            self.selected = None;
        } else if parts.timeline.contains(at) {
            self.drag = Some(Drag::Timeline);
            self.drag(at, appearance, area);
        }
    }

    pub fn drag(&mut self, to: Position, appearance: Appearance, area: Rect) {
        let Some(drag) = self.drag else { return };
        let parts = self.screen(appearance).parts(appearance.theme, area);
        match drag {
            Drag::Timeline => self.go_to(timeline_step(parts.timeline, to.x, self.last_step())),
            Drag::Pan { from, centre, selected } => {
                let viewport = parts.boards.viewport;
                let down = i32::from(from.y) - i32::from(to.y);
                let across = i32::from(from.x) - i32::from(to.x);
                let (rows, cols) = viewport.cells_in(down, across);
                let has_moved = rows != 0 || cols != 0 || viewport.centre() != centre;
                if has_moved && !viewport.shows_all(&self.replay.maze) {
                    // It was no click after all.
                    self.selected = selected;
                    self.camera.centre = Some(Shift { rows, cols }.applied_to(centre));
                }
            }
        }
    }

    pub fn release(&mut self) {
        self.drag = None;
    }
}
