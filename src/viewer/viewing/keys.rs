//! What the keys do in the viewer.

use ratatui::layout::Rect;

use super::state::{LAST_STEP, Playback, Shift, Viewer};
use crate::rules::Direction;
use crate::story::words::{label, note};
use crate::story::{Cursor, Show};
use crate::text::Voice;
use crate::viewer::board::{Camera, Scale};
use crate::viewer::dialog::{Dialog, Menu, Prompt, Purpose};
use crate::viewer::draw::Appearance;
use crate::viewer::effect::Effect;
use crate::viewer::keys::Action;
use crate::viewer::screen::{Boards, ViewerScreen};

/// Zoomed out further than this, the routes of a failure cannot be told apart.
const MOST_CELLS_PER_PATCH: usize = 3;

impl Viewer {
    pub fn act(&mut self, action: Action, appearance: Appearance, area: Rect) -> Option<Effect> {
        if self.is_by_hand() {
            return self.act_by_hand(action, appearance.voice);
        }
        if self.act_on_why(action, appearance, area) {
            return None;
        }
        let voice = appearance.voice;
        let cursor = self.replay.clamp(self.cursor, self.show);
        match action {
            Action::Next if self.is_presenting => return self.present_next(appearance, area),
            Action::Back if self.is_presenting => return self.present_previous(appearance, area),
            Action::Next => self.go_to(cursor.step + 1),
            Action::Back if cursor.dequeues > 0 => self.go_to(cursor.step),
            Action::Back => self.go_to(cursor.step.saturating_sub(1)),
            Action::First => self.go_to(0),
            Action::Last => self.go_to(LAST_STEP),
            Action::NextDequeue => self.move_to(self.replay.next_dequeue(cursor, self.show)),
            Action::BackDequeue => self.move_to(self.replay.previous_dequeue(cursor, self.show)),
            Action::Failure if self.turn_to_why() => {}
            Action::Failure => return self.go_to_failure(appearance, area),
            Action::GoTo => return Some(ask_for_distance(String::new())),
            Action::Digit(digit) => return Some(ask_for_distance(digit.to_string())),

            Action::Play => self.play_or_pause(),
            Action::Faster => return Some(self.speed_up(voice)),
            Action::Slower => return Some(self.slow_down(voice)),

            Action::View => self.show_other_boards(),
            Action::More => return self.turn_page(appearance, area),
            Action::Code => self.code = self.code.next(&self.screen(appearance).scene),
            Action::Present => self.is_presenting = !self.is_presenting,
            Action::Inspect if self.selected.is_none() => self.inspect(cursor, appearance, area),
            Action::Inspect | Action::Close => {
                self.selected = None;
                self.page = 0;
            }

            _ => {
                return self
                    .go_elsewhere(action, voice)
                    .or_else(|| self.move_camera(action, appearance, area));
            }
        }
        None
    }

    /// The keys that lead away from the search on show.
    pub(super) fn go_elsewhere(&mut self, action: Action, voice: Voice) -> Option<Effect> {
        match action {
            Action::Open => {
                let menu =
                    Menu::library(voice, self.replay.maze.problem()).starting_at(&self.entry.name);
                Some(Effect::OpenDialog(Dialog::Menu(menu)))
            }
            Action::NextMaze => Some(Effect::OpenNextMaze),
            Action::BackMaze => Some(Effect::OpenPreviousMaze),
            Action::ByHand | Action::Walk => self.start_by_hand(action, voice),
            Action::Edit => Some(Effect::EditShownMaze),
            Action::Lesson => Some(Effect::ShowLesson),
            _ => None,
        }
    }

    fn show_other_boards(&mut self) {
        self.cursor.dequeues = 0;
        self.page = 0;
        self.show = match self.show {
            Show::Both => Show::Layers,
            Show::Layers => Show::Rival,
            Show::Rival => Show::Both,
        };
    }

    fn turn_page(&mut self, appearance: Appearance, area: Rect) -> Option<Effect> {
        let pages = self.screen(appearance).story(appearance, area).all_pages();
        self.page = (self.page + 1) % pages;
        self.selected = None;
        self.playback = Playback::Paused;
        (pages == 1).then(|| Effect::notify(appearance.voice, note::NOTHING_MORE))
    }

    /// Opens the inspector where something happens, if that is in view.
    fn inspect(&mut self, cursor: Cursor, appearance: Appearance, area: Rect) {
        let viewport = self.boards(appearance, area).viewport;
        let focus = self.replay.scene(cursor, self.show).focus();
        self.selected = Some(if viewport.contains(focus) { focus } else { viewport.centre() });
    }

    fn move_camera(
        &mut self,
        action: Action,
        appearance: Appearance,
        area: Rect,
    ) -> Option<Effect> {
        let Boards { viewport, layers, all_layers, .. } = self.boards(appearance, area);
        let viewport = match self.screen(appearance).two_searchers(appearance, area) {
            Some(view) => view.viewport,
            None => viewport,
        };
        let is_following = self.camera.centre.is_none() && self.camera.first_layer.is_none();
        match action {
            Action::Move(direction) if let Some(cell) = self.selected => {
                let next = self.replay.maze.neighbour(cell, direction).unwrap_or(cell);
                self.selected = Some(next);
                if !viewport.contains(next) {
                    self.camera.centre = Some(next);
                }
            }
            Action::ZoomIn | Action::ZoomOut => {
                let is_closer = action == Action::ZoomIn;
                self.zoom_to(viewport.zoomed(is_closer));
            }
            Action::Whole if viewport.shows_numbers() => self.zoom_to(Scale::Whole),
            Action::Whole => self.zoom_to(Scale::Numbered),
            Action::Pan(direction) => {
                let rows = (viewport.rows / 4).max(1) as isize;
                let cols = (viewport.cols / 4).max(1) as isize;
                let shift = match direction {
                    Direction::Up => Shift { rows: -rows, cols: 0 },
                    Direction::Down => Shift { rows, cols: 0 },
                    Direction::Left => Shift { rows: 0, cols: -cols },
                    Direction::Right => Shift { rows: 0, cols },
                };
                self.camera.centre = Some(shift.applied_to(viewport.centre()));
            }
            Action::Follow if is_following => {
                self.camera.centre = Some(viewport.centre());
                return Some(Effect::notify(appearance.voice, label::NOT_FOLLOWING));
            }
            Action::Follow => {
                self.camera = Camera { scale: self.camera.scale, ..Camera::default() };
                return Some(Effect::notify(appearance.voice, label::FOLLOWING));
            }
            Action::NextLayer => {
                self.camera.first_layer = Some((layers.start + 1).min(all_layers - layers.len()));
            }
            Action::BackLayer => self.camera.first_layer = Some(layers.start.saturating_sub(1)),
            _ => {}
        }
        None
    }

    /// The inspected cell stays in view.
    fn zoom_to(&mut self, scale: Scale) {
        self.camera.scale = scale;
        if let Some(cell) = self.selected {
            self.camera.centre = Some(cell);
        }
    }

    fn go_to_failure(&mut self, appearance: Appearance, area: Rect) -> Option<Effect> {
        if !self.show.has_rival() {
            self.show = Show::Both;
        }
        let Some(step) = self.failure_step() else {
            self.go_to(LAST_STEP);
            let why = self.replay.narrator.no_failure(&self.replay);
            return Some(Effect::notify(appearance.voice, why));
        };
        self.go_to(step);
        let scale = self.scale_for_failure(appearance, area);
        self.camera = Camera { scale, ..Camera::default() };
        None
    }

    /// The whole maze if that tells the failure, or else a closer look that does.
    fn scale_for_failure(&self, appearance: Appearance, area: Rect) -> Scale {
        let Some(failure) = self.replay.failure.as_ref().filter(|failure| failure.cell().is_some())
        else {
            return Scale::Whole;
        };
        let boards = |scale| {
            let camera = Camera { scale, ..Camera::default() };
            ViewerScreen { camera, ..self.screen(appearance) }.parts(appearance.theme, area).boards
        };
        let is_too_far =
            boards(Scale::Whole).viewport.zoom.cells_per_patch() > MOST_CELLS_PER_PATCH;
        let scales = [Scale::Whole, Scale::Numbered, Scale::Small];
        let tells =
            |&scale: &Scale| failure.fatal_move().is_some_and(|fatal| boards(scale).tells(fatal));
        let telling = scales.into_iter().find(tells);
        telling.unwrap_or(if is_too_far { Scale::Numbered } else { Scale::Whole })
    }
}

fn ask_for_distance(typed: String) -> Effect {
    Effect::OpenDialog(Dialog::Prompt(Prompt::continuing(Purpose::GoTo, typed)))
}
