//! Projector mode: the rival alone up to its failure, the two searchers, and then all boards,
//! with every page of each step. At either end another maze is due.

use ratatui::layout::Rect;

use super::state::Viewer;
use crate::story::Show;
use crate::viewer::draw::Appearance;
use crate::viewer::effect::Effect;

impl Viewer {
    pub(super) fn present_next(&mut self, appearance: Appearance, area: Rect) -> Option<Effect> {
        let step = self.step();
        let is_on_why = self.why.take().is_some();
        if !is_on_why && self.page + 1 < self.due_pages(appearance, area) {
            self.page += 1;
        } else if !is_on_why && !self.has_told_why && self.turn_to_why() {
            // It is the page after the failure.
        } else if self.show == Show::Rival && step >= self.replay.turning_step() {
            self.show = Show::Both;
            self.page = 0;
            self.has_told_why = is_on_why;
        } else if step < self.last_step() {
            self.go_to(step + 1);
        } else {
            return Some(Effect::OpenNextMaze);
        }
        None
    }

    pub(super) fn present_previous(
        &mut self,
        appearance: Appearance,
        area: Rect,
    ) -> Option<Effect> {
        if self.page > 0 {
            self.page -= 1;
            return None;
        }
        let step = self.step();
        if self.show == Show::Both && step == self.replay.turning_step() {
            self.show = Show::Rival;
            self.has_told_why = false;
            if self.turn_to_why() {
                return None;
            }
        } else if step > 0 {
            self.go_to(step - 1);
            self.has_told_why = self.show == Show::Both;
        } else {
            return Some(Effect::RewindToPreviousMaze);
        }
        self.page = self.due_pages(appearance, area) - 1;
        None
    }

    pub(super) fn due_pages(&self, appearance: Appearance, area: Rect) -> usize {
        self.screen(appearance).story(appearance, area).due_pages()
    }
}
