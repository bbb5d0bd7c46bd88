//! Projector mode: the rival alone up to its failure, and then all boards, with every page of each
//! step. At either end another maze is due.

use ratatui::layout::Rect;

use super::state::Viewer;
use crate::story::Show;
use crate::viewer::draw::Appearance;
use crate::viewer::effect::Effect;

impl Viewer {
    pub(super) fn present_next(&mut self, appearance: Appearance, area: Rect) -> Option<Effect> {
        let step = self.step();
        if self.page + 1 < self.due_pages(appearance, area) {
            self.page += 1;
        } else if self.show == Show::Rival && step >= self.replay.turning_step() {
            self.show = Show::Both;
            self.page = 0;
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
        } else if step > 0 {
            self.go_to(step - 1);
        } else {
            return Some(Effect::RewindToPreviousMaze);
        }
        self.page = self.due_pages(appearance, area) - 1;
        None
    }

    fn due_pages(&self, appearance: Appearance, area: Rect) -> usize {
        self.screen(appearance).story(appearance, area).due_pages()
    }
}
