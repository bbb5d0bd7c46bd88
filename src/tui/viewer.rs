//! The state of the viewer: a replay, a cursor in it, and how it is looked at.

use std::time::Duration;

use ratatui::layout::Rect;

use super::action::Action;
use super::keymap::Context;
use crate::maze::{Cell, Direction, Entry};
use crate::replay::{Cursor, Failure, Replay, Show};
use crate::text::{Phrase, label, note};
use crate::view::{Appearance, Boards, Camera, Chrome, Scale, Screen};

/// Autoplay starts at this many steps a second, or at what ends the search in [`PLAY_SECONDS`].
const SLOW_SPEED: f64 = 2.0;
const PLAY_SECONDS: f64 = 10.0;
/// Zoomed out further than this, the routes of a failure cannot be told apart.
const MOST_CELLS_PER_PATCH: usize = 3;
const FRAME: Duration = Duration::from_millis(16);

pub(super) struct Viewer {
    pub entry: Entry,
    pub replay: Replay,
    pub cursor: Cursor,
    pub show: Show,
    pub camera: Camera,
    pub selected: Option<Cell>,
    pub is_presenting: bool,
    shows_code: bool,
    /// The page of this step's story.
    page: usize,
    /// While playing, the part of a step that time has run ahead.
    playing: Option<f64>,
    /// How often the speed has been doubled.
    gear: i32,
}

impl Viewer {
    pub fn new(entry: Entry, replay: Replay, show: Show, is_presenting: bool) -> Self {
        let (cursor, camera) = Default::default();
        Self {
            entry,
            replay,
            cursor,
            show,
            camera,
            selected: None,
            is_presenting,
            shows_code: false,
            page: 0,
            playing: None,
            gear: 0,
        }
    }

    /// Shows another recording. The view stays as it is if the grid does.
    pub fn load(&mut self, entry: Entry, replay: Replay, cursor: Cursor) {
        if replay.maze.tiles() != self.replay.maze.tiles()
            || replay.maze.cols() != self.replay.maze.cols()
        {
            (self.camera, self.selected, self.gear) = (Camera::default(), None, 0);
        }
        (self.entry, self.replay) = (entry, replay);
        self.move_to(self.replay.clamp(cursor, self.show));
    }

    pub fn screen(&self, appearance: Appearance) -> Screen<'_> {
        Screen {
            scene: self.replay.scene(self.cursor, self.show),
            entry: &self.entry,
            camera: self.camera,
            chrome: if self.is_presenting { Chrome::Bare } else { Chrome::Full },
            selected: self.selected,
            shows_code: self.shows_code,
            status: self
                .playing
                .map(|_| label::speed(appearance.voice, self.speed()))
                .unwrap_or_default(),
            page: self.page,
            keys: Some(Context::Viewer.key_names(appearance)),
        }
    }

    pub fn boards(&self, appearance: Appearance, area: Rect) -> Boards {
        self.screen(appearance).parts(appearance.theme, area).boards
    }

    pub fn last_step(&self) -> usize {
        self.replay.last_step(self.show)
    }

    pub fn step(&self) -> usize {
        self.cursor.step.min(self.last_step())
    }

    pub fn go_to(&mut self, step: usize) {
        self.move_to(Cursor::at(step.min(self.last_step())));
    }

    fn move_to(&mut self, cursor: Cursor) {
        (self.cursor, self.playing, self.page) = (cursor, None, 0);
    }

    /// Does an action that needs nothing but the viewer, and says what is worth a notice.
    pub fn act(&mut self, action: Action, appearance: Appearance, area: Rect) -> Option<Phrase> {
        let cursor = self.replay.clamp(self.cursor, self.show);
        match action {
            Action::Next => self.go_to(cursor.step + 1),
            Action::Back => {
                self.go_to(cursor.step.saturating_sub(usize::from(cursor.dequeues == 0)))
            }
            Action::First => self.go_to(0),
            Action::Last => self.go_to(usize::MAX),
            Action::NextDequeue => self.move_to(self.replay.next_dequeue(cursor, self.show)),
            Action::BackDequeue => self.move_to(self.replay.previous_dequeue(cursor, self.show)),
            Action::Failure => return self.go_to_failure(appearance, area),
            Action::Play if self.playing.take().is_none() => {
                self.go_to(if cursor.step == self.last_step() { 0 } else { cursor.step });
                self.playing = Some(0.0);
            }
            Action::Faster if self.speed() < 1e6 => self.gear += 1,
            Action::Slower if self.speed() > 0.3 => self.gear -= 1,
            Action::View => {
                (self.cursor.dequeues, self.page) = (0, 0);
                self.show = match self.show {
                    Show::Both => Show::Layers,
                    Show::Layers => Show::Rival,
                    Show::Rival => Show::Both,
                };
            }
            Action::More => {
                let pages = self.screen(appearance).story(appearance, area).all_pages();
                (self.page, self.selected, self.playing) = ((self.page + 1) % pages, None, None);
                return (pages == 1).then_some(note::NOTHING_MORE);
            }
            Action::Code => self.shows_code = !self.shows_code,
            Action::Present => self.is_presenting = !self.is_presenting,
            Action::Inspect if self.selected.is_none() => {
                let (viewport, focus) = (
                    self.boards(appearance, area).viewport,
                    self.replay.scene(cursor, self.show).focus(),
                );
                self.selected =
                    Some(if viewport.contains(focus) { focus } else { viewport.centre() });
            }
            Action::Inspect | Action::Close => (self.selected, self.page) = (None, 0),
            _ => return self.look(action, appearance, area),
        }
        None
    }

    /// The actions that move the camera.
    fn look(&mut self, action: Action, appearance: Appearance, area: Rect) -> Option<Phrase> {
        let Boards { viewport, layers, all_layers, .. } = self.boards(appearance, area);
        match action {
            Action::Move(direction) => {
                self.selected = self
                    .selected
                    .map(|cell| self.replay.maze.neighbour(cell, direction).unwrap_or(cell));
                self.camera.centre =
                    self.selected.filter(|&cell| !viewport.contains(cell)).or(self.camera.centre);
            }
            Action::ZoomIn | Action::ZoomOut => {
                self.camera.scale = viewport.zoomed(action == Action::ZoomIn);
                self.camera.centre = self.selected.or(self.camera.centre);
            }
            Action::Whole => {
                self.camera.scale =
                    if viewport.shows_numbers() { Scale::Whole } else { Scale::Numbered };
                self.camera.centre = self.selected.or(self.camera.centre);
            }
            Action::Pan(direction) => {
                let (rows, cols) =
                    ((viewport.rows / 4).max(1) as isize, (viewport.cols / 4).max(1) as isize);
                let shift = match direction {
                    Direction::Up => (-rows, 0),
                    Direction::Down => (rows, 0),
                    Direction::Left => (0, -cols),
                    Direction::Right => (0, cols),
                };
                self.pan(viewport.centre(), shift);
            }
            Action::Follow if self.camera.centre.is_some() || self.camera.first_layer.is_some() => {
                self.camera = Camera { scale: self.camera.scale, ..Camera::default() };
                return Some(label::FOLLOWING);
            }
            Action::Follow => {
                self.camera.centre = Some(viewport.centre());
                return Some(label::NOT_FOLLOWING);
            }
            Action::NextLayer => {
                self.camera.first_layer = Some((layers.start + 1).min(all_layers - layers.len()))
            }
            Action::BackLayer => self.camera.first_layer = Some(layers.start.saturating_sub(1)),
            _ => {}
        }
        None
    }

    /// Puts the middle of the boards this many rows and columns away from a cell.
    pub fn pan(&mut self, from: Cell, (rows, cols): (isize, isize)) {
        self.camera.centre = Some(Cell::new(
            from.row().saturating_add_signed(rows),
            from.col().saturating_add_signed(cols),
        ));
    }

    fn go_to_failure(&mut self, appearance: Appearance, area: Rect) -> Option<Phrase> {
        if !self.show.has_rival() {
            self.show = Show::Both;
        }
        let Some(step) = self.failure_step() else {
            self.go_to(usize::MAX);
            return Some(label::NO_FAILURE);
        };
        self.go_to(step);
        self.camera = Camera::default();
        self.camera.scale = self.scale_for_failure(appearance, area);
        None
    }

    /// The whole maze if that tells the failure, or else a closer look that does.
    fn scale_for_failure(&self, appearance: Appearance, area: Rect) -> Scale {
        let Some(stop) = self.replay.failure.as_ref().and_then(Failure::fatal_move) else {
            return Scale::Whole;
        };
        let boards = |scale| {
            let camera = Camera { scale, ..Camera::default() };
            Screen { camera, ..self.screen(appearance) }.parts(appearance.theme, area).boards
        };
        let is_too_far =
            boards(Scale::Whole).viewport.zoom.cells_per_patch() > MOST_CELLS_PER_PATCH;
        let scales = [Scale::Whole, Scale::Numbered, Scale::Small];
        let telling = scales.into_iter().find(|&scale| boards(scale).tells(stop));
        telling.unwrap_or(if is_too_far { Scale::Numbered } else { Scale::Whole })
    }

    fn failure_step(&self) -> Option<usize> {
        self.replay.failure.as_ref().map(Failure::step)
    }

    /// A click forward or back in projector mode: the rival alone up to its failure, and then all
    /// boards, with every page of each step. Returns `false` at either end, where another maze is
    /// due.
    pub fn present(&mut self, forward: bool, appearance: Appearance, area: Rect) -> bool {
        let (turn, step) = (self.replay.turning_step(), self.step());
        let pages = |viewer: &Self| viewer.screen(appearance).story(appearance, area).due_pages();
        if forward {
            match self.show {
                _ if self.page + 1 < pages(self) => self.page += 1,
                Show::Rival if step >= turn => (self.show, self.page) = (Show::Both, 0),
                _ if step < self.last_step() => self.go_to(step + 1),
                _ => return false,
            }
        } else if self.page > 0 {
            self.page -= 1;
        } else {
            match self.show {
                Show::Both if step == turn => self.show = Show::Rival,
                _ if step > 0 => self.go_to(step - 1),
                _ => return false,
            }
            self.page = pages(self) - 1;
        }
        true
    }

    pub fn speed(&self) -> f64 {
        SLOW_SPEED.max(self.last_step() as f64 / PLAY_SECONDS) * 2_f64.powi(self.gear)
    }

    /// How long autoplay can wait before its next step; `None` while paused.
    pub fn patience(&self) -> Option<Duration> {
        Some(Duration::from_secs_f64((1.0 - self.playing?) / self.speed()).max(FRAME))
    }

    /// Lets time pass. Autoplay stops at the failure and at the end.
    pub fn tick(&mut self, elapsed: Duration) {
        let Some(ahead) = self.playing.map(|ahead| ahead + elapsed.as_secs_f64() * self.speed())
        else {
            return;
        };
        let step = self.step();
        let stop = self
            .failure_step()
            .filter(|&failure| failure > step && self.show.has_rival())
            .unwrap_or(self.last_step());
        self.go_to((step + ahead as usize).min(stop));
        self.playing = (self.cursor.step < stop).then(|| ahead.fract());
    }
}
