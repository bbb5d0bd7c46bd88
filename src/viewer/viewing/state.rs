//! The viewer: a replay, a cursor in it, and how it is looked at.

use std::time::Duration;

use ratatui::layout::{Position, Rect};

use crate::maze::{Cell, Entry};
use crate::rules::Direction;
use crate::search::Strategy;
use crate::story::words::{label, note};
use crate::story::{Cursor, Failure, Replay, Setup, Show};
use crate::text::Voice;
use crate::viewer::app::Start;
use crate::viewer::board::{Camera, Scale};
use crate::viewer::dialog::{Dialog, Menu, Prompt, Purpose};
use crate::viewer::draw::{Appearance, timeline_step};
use crate::viewer::effect::Effect;
use crate::viewer::keys::{Action, Context};
use crate::viewer::options::Options;
use crate::viewer::screen::{Boards, Chrome, Screen};

/// Stands for the last step of any replay.
pub(crate) const LAST_STEP: usize = usize::MAX;

/// Autoplay starts at this many steps a second, or at what ends the search in [`PLAY_SECONDS`].
const SLOW_SPEED: f64 = 2.0;
const PLAY_SECONDS: f64 = 10.0;
/// Beyond these speeds, in steps a second, the keys change it no further.
const LEAST_SPEED: f64 = 0.3;
const MOST_SPEED: f64 = 1e6;
/// Zoomed out further than this, the routes of a failure cannot be told apart.
const MOST_CELLS_PER_PATCH: usize = 3;
const FRAME: Duration = Duration::from_millis(16);

pub(crate) struct Viewer {
    entry: Entry,
    replay: Replay,
    cursor: Cursor,
    show: Show,
    camera: Camera,
    /// The cell that the inspector is on.
    selected: Option<Cell>,
    is_presenting: bool,
    shows_code: bool,
    /// The page of this step's story.
    page: usize,
    playback: Playback,
    /// How often the speed has been doubled.
    doublings: i32,
    drag: Option<Drag>,
}

#[derive(Clone, Copy)]
enum Playback {
    Paused,
    Playing {
        /// The part of a step that time has run ahead.
        ahead: f64,
    },
}

/// What holding the button down is doing.
#[derive(Clone, Copy)]
enum Drag {
    Timeline,
    /// Where it began, and the middle of the boards and the inspected cell at that time.
    Pan {
        from: Position,
        centre: Cell,
        selected: Option<Cell>,
    },
}

/// A distance on the boards, down and to the right.
#[derive(Clone, Copy)]
struct Shift {
    rows: isize,
    cols: isize,
}

impl Shift {
    fn applied_to(self, cell: Cell) -> Cell {
        let row = cell.row().saturating_add_signed(self.rows);
        let col = cell.col().saturating_add_signed(self.cols);
        Cell::new(row, col)
    }
}

// What it shows.
impl Viewer {
    pub fn new(entry: Entry, replay: Replay, start: Start, options: &Options) -> Self {
        Self {
            cursor: replay.clamp(Cursor::at(start.step), start.show),
            entry,
            replay,
            show: start.show,
            camera: Camera::default(),
            selected: None,
            is_presenting: options.is_presenting,
            shows_code: false,
            page: 0,
            playback: Playback::Paused,
            doublings: 0,
            drag: None,
        }
    }

    /// The viewer on a maze of the library that is small enough to record on the spot.
    pub fn of_classic(options: &Options) -> Option<Self> {
        let entry = Entry::built_in("classic")?;
        let replay = Replay::of(entry.case.maze.clone(), options.order, Strategy::Single).ok()?;
        Some(Self::new(entry, replay, Start { step: 0, show: options.show }, options))
    }

    /// Shows another replay. The view stays as it is if the grid does.
    pub fn load(&mut self, entry: Entry, replay: Replay, start: Start) {
        let is_same_grid = replay.maze.tiles() == self.replay.maze.tiles()
            && replay.maze.cols() == self.replay.maze.cols()
            && replay.maze.puzzle() == self.replay.maze.puzzle();
        if !is_same_grid {
            self.camera = Camera::default();
            self.selected = None;
            self.doublings = 0;
        }
        self.entry = entry;
        self.replay = replay;
        self.show = start.show;
        self.move_to(self.replay.clamp(Cursor::at(start.step), self.show));
    }

    /// How another maze opens at a step. A presentation begins each maze with the rival alone.
    pub fn start_of_other_maze(&self, step: usize) -> Start {
        let show = if !self.is_presenting {
            self.show
        } else if step == 0 {
            Show::Rival
        } else {
            Show::Both
        };
        Start { step, show }
    }

    /// How this maze opens when it is searched in another way. A new rival starts from the
    /// beginning, where the narration says what it does.
    pub fn start_beside(&self, rival: Option<Strategy>) -> Start {
        if rival == self.replay.rival.strategy {
            self.place()
        } else if self.show.has_rival() {
            Start { step: 0, show: self.show }
        } else {
            Start { step: 0, show: Show::Both }
        }
    }

    /// Where it stands now.
    pub fn place(&self) -> Start {
        Start { step: self.step(), show: self.show }
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    #[cfg(test)]
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// One array stands in for a program, which is too slow to run after every edit.
    pub fn setup(&self) -> Setup {
        let replay = &self.replay;
        Setup {
            maze: replay.maze.clone(),
            order: replay.order,
            rival: replay.rival.strategy.unwrap_or(Strategy::Single),
        }
    }

    pub fn show(&self) -> Show {
        self.show
    }

    /// Whether it shows this maze, with this name and these fields.
    pub fn shows(&self, entry: &Entry) -> bool {
        entry.case.maze == self.replay.maze
            && entry.name == self.entry.name
            && entry.case.fields == self.entry.case.fields
    }

    pub fn is_presenting(&self) -> bool {
        self.is_presenting
    }

    pub fn context(&self) -> Context {
        match (self.selected, self.shows_program()) {
            (None, false) => Context::Viewer,
            (None, true) => Context::Watcher,
            (Some(_), false) => Context::Inspector,
            (Some(_), true) => Context::WatcherInspector,
        }
    }

    pub fn shows_program(&self) -> bool {
        self.replay.rival.strategy.is_none()
    }

    pub fn screen(&self, appearance: Appearance) -> Screen<'_> {
        Screen {
            scene: self.replay.scene(self.cursor, self.show),
            entry: &self.entry,
            camera: self.camera,
            chrome: if self.is_presenting { Chrome::Bare } else { Chrome::Full },
            selected: self.selected,
            shows_code: self.shows_code,
            status: match self.playback {
                Playback::Paused => String::new(),
                Playback::Playing { .. } => label::speed(appearance.voice, self.speed()),
            },
            page: self.page,
            keys: Context::Viewer.key_names(appearance),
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
}

// The keys.
impl Viewer {
    pub fn act(&mut self, action: Action, appearance: Appearance, area: Rect) -> Option<Effect> {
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
            Action::Failure => return self.go_to_failure(appearance, area),
            Action::GoTo => return Some(ask_for_distance(String::new())),
            Action::Digit(digit) => return Some(ask_for_distance(digit.to_string())),

            Action::Play => self.play_or_pause(),
            Action::Faster => return Some(self.speed_up(voice)),
            Action::Slower => return Some(self.slow_down(voice)),

            Action::View => self.show_other_boards(),
            Action::More => return self.turn_page(appearance, area),
            Action::Code => self.shows_code = !self.shows_code,
            Action::Present => self.is_presenting = !self.is_presenting,
            Action::Inspect if self.selected.is_none() => self.inspect(cursor, appearance, area),
            Action::Inspect | Action::Close => {
                self.selected = None;
                self.page = 0;
            }

            Action::Open => {
                let menu =
                    Menu::library(voice, self.replay.maze.puzzle()).starting_at(&self.entry.name);
                return Some(Effect::OpenDialog(Dialog::Menu(menu)));
            }
            Action::NextMaze => return Some(Effect::OpenNextMaze),
            Action::BackMaze => return Some(Effect::OpenPreviousMaze),
            Action::Edit => return Some(Effect::EditShownMaze),
            Action::Lesson => return Some(Effect::ShowLesson),
            _ => return self.move_camera(action, appearance, area),
        }
        None
    }

    pub fn go_to_distance(&mut self, distance: u32) {
        self.go_to(self.replay.maze.moves_at(distance));
    }

    pub fn go_to(&mut self, step: usize) {
        self.move_to(Cursor::at(step.min(self.last_step())));
    }

    fn move_to(&mut self, cursor: Cursor) {
        self.cursor = cursor;
        self.playback = Playback::Paused;
        self.page = 0;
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
            Screen { camera, ..self.screen(appearance) }.parts(appearance.theme, area).boards
        };
        let is_too_far =
            boards(Scale::Whole).viewport.zoom.cells_per_patch() > MOST_CELLS_PER_PATCH;
        let scales = [Scale::Whole, Scale::Numbered, Scale::Small];
        let tells =
            |&scale: &Scale| failure.fatal_move().is_some_and(|fatal| boards(scale).tells(fatal));
        let telling = scales.into_iter().find(tells);
        telling.unwrap_or(if is_too_far { Scale::Numbered } else { Scale::Whole })
    }

    fn failure_step(&self) -> Option<usize> {
        self.replay.failure.as_ref().map(Failure::step)
    }
}

// Projector mode: the rival alone up to its failure, and then all boards, with every page of each
// step. At either end another maze is due.
impl Viewer {
    fn present_next(&mut self, appearance: Appearance, area: Rect) -> Option<Effect> {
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

    fn present_previous(&mut self, appearance: Appearance, area: Rect) -> Option<Effect> {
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

// Autoplay.
impl Viewer {
    /// How long autoplay can wait before its next step; `None` while paused.
    pub fn patience(&self) -> Option<Duration> {
        let Playback::Playing { ahead } = self.playback else { return None };
        Some(Duration::from_secs_f64((1.0 - ahead) / self.speed()).max(FRAME))
    }

    /// Lets time pass. Autoplay stops at the failure and at the end.
    pub fn tick(&mut self, elapsed: Duration) {
        let Playback::Playing { ahead } = self.playback else { return };
        let ahead = ahead + elapsed.as_secs_f64() * self.speed();
        let step = self.step();
        let stop = match self.failure_step() {
            Some(failure) if failure > step && self.show.has_rival() => failure,
            _ => self.last_step(),
        };
        self.go_to((step + ahead as usize).min(stop));
        if self.cursor.step < stop {
            self.playback = Playback::Playing { ahead: ahead.fract() };
        }
    }

    /// At the end, playing starts again from the beginning.
    fn play_or_pause(&mut self) {
        match self.playback {
            Playback::Playing { .. } => self.playback = Playback::Paused,
            Playback::Paused => {
                self.go_to(if self.step() == self.last_step() { 0 } else { self.step() });
                self.playback = Playback::Playing { ahead: 0.0 };
            }
        }
    }

    fn speed_up(&mut self, voice: Voice) -> Effect {
        if self.speed() < MOST_SPEED {
            self.doublings += 1;
        }
        Effect::Notify(label::speed(voice, self.speed()))
    }

    fn slow_down(&mut self, voice: Voice) -> Effect {
        if self.speed() > LEAST_SPEED {
            self.doublings -= 1;
        }
        Effect::Notify(label::speed(voice, self.speed()))
    }

    /// In steps a second.
    fn speed(&self) -> f64 {
        SLOW_SPEED.max(self.last_step() as f64 / PLAY_SECONDS) * 2_f64.powi(self.doublings)
    }
}

// The mouse.
impl Viewer {
    /// A click inspects a cell. Anywhere else it closes the inspector, or seeks on the timeline.
    pub fn press(&mut self, at: Position, appearance: Appearance, area: Rect) {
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

fn ask_for_distance(typed: String) -> Effect {
    Effect::OpenDialog(Dialog::Prompt(Prompt::continuing(Purpose::GoTo, typed)))
}
