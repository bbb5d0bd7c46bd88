//! The viewer: a replay, a cursor in it, and how it is looked at.

use std::rc::Rc;

use ratatui::layout::{Position, Rect};

use super::by_hand::ByHand;
use crate::maze::{Cell, Entry};
use crate::search::Strategy;
use crate::story::words::label;
use crate::story::{Cursor, Failure, Replay, Setup, Show, TwoSearchers};
use crate::viewer::app::OpenAt;
use crate::viewer::board::Camera;
use crate::viewer::draw::Appearance;
use crate::viewer::keys::Context;
use crate::viewer::options::Options;
use crate::viewer::screen::{Boards, Chrome, CodePane, ViewerScreen};

/// Stands for the last step of any replay.
pub(crate) const LAST_STEP: usize = usize::MAX;

pub(crate) struct Viewer {
    pub(super) entry: Entry,
    pub(super) replay: Rc<Replay>,
    pub(super) cursor: Cursor,
    pub(super) show: Show,
    pub(super) camera: Camera,
    /// The cell that the inspector is on.
    pub(super) selected: Option<Cell>,
    pub(super) is_presenting: bool,
    pub(super) code: CodePane,
    /// The page of this step's story.
    pub(super) page: usize,
    pub(super) playback: Playback,
    /// The picture of the two searchers, while it stands in place of the failure.
    pub(super) why: Option<Why>,
    /// Whether a presentation has had that picture on this step already.
    pub(super) has_told_why: bool,
    /// What the learner does, while that stands in place of the search.
    pub(super) by_hand: Option<ByHand>,
    /// How often the speed has been doubled.
    pub(super) doublings: i32,
    pub(super) drag: Option<Drag>,
}

#[derive(Clone, Copy)]
pub(super) enum Playback {
    Paused,
    Playing {
        /// The part of a step that time has run ahead.
        ahead: f64,
    },
}

/// How the two searchers are shown.
#[derive(Clone, Copy, Default)]
pub(super) struct Why {
    /// While their routes are walked: how many moves have been made.
    pub beat: Option<usize>,
}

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
}

/// A distance on the boards, down and to the right.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    pub(super) rows: isize,
    pub(super) cols: isize,
}

impl Shift {
    pub(super) fn applied_to(self, cell: Cell) -> Cell {
        let row = cell.row().saturating_add_signed(self.rows);
        let col = cell.col().saturating_add_signed(self.cols);
        Cell::new(row, col)
    }
}

impl Viewer {
    pub fn new(entry: Entry, replay: Replay, start: OpenAt, options: &Options) -> Self {
        let mut viewer = Self {
            cursor: replay.clamp(Cursor::at(start.step), start.show),
            entry,
            replay: Rc::new(replay),
            show: start.show,
            camera: Camera::default(),
            selected: None,
            is_presenting: options.is_presenting,
            code: CodePane::Hidden,
            page: 0,
            playback: Playback::Paused,
            why: None,
            has_told_why: false,
            doublings: 0,
            by_hand: None,
            drag: None,
        };
        if options.is_by_hand {
            viewer.search_by_hand();
        }
        viewer
    }

    /// The viewer on a maze of the library that is small enough to record on the spot.
    pub fn of_classic(options: &Options) -> Option<Self> {
        let entry = Entry::built_in("classic")?;
        let replay = Replay::of(entry.case.maze.clone(), options.order, Strategy::Single).ok()?;
        Some(Self::new(entry, replay, OpenAt { step: 0, show: options.show }, options))
    }

    /// Shows another replay. The view stays as it is if the grid does.
    pub fn load(&mut self, entry: Entry, replay: Replay, start: OpenAt) {
        let is_same_grid = replay.maze.tiles() == self.replay.maze.tiles()
            && replay.maze.cols() == self.replay.maze.cols()
            && replay.maze.problem().family() == self.replay.maze.problem().family();
        if !is_same_grid {
            self.camera = Camera::default();
            self.selected = None;
            self.doublings = 0;
        }
        let has_new_rival = replay.rival.strategy != self.replay.rival.strategy;
        self.entry = entry;
        self.replay = Rc::new(replay);
        self.show = start.show;
        self.move_to(self.replay.clamp(Cursor::at(start.step), self.show));
        self.restart_by_hand(!is_same_grid, has_new_rival);
    }

    /// How another maze opens at a step. A presentation begins each maze with the rival alone.
    pub fn start_of_other_maze(&self, step: usize) -> OpenAt {
        let show = if !self.is_presenting {
            self.show
        } else if step == 0 {
            Show::Rival
        } else {
            Show::Both
        };
        OpenAt { step, show }
    }

    /// How this maze opens when it is searched in another way. A new rival starts from the
    /// beginning, where the narration says what it does.
    pub fn start_beside(&self, rival: Option<Strategy>) -> OpenAt {
        if rival == self.replay.rival.strategy {
            self.place()
        } else if self.show.has_rival() {
            OpenAt { step: 0, show: self.show }
        } else {
            OpenAt { step: 0, show: Show::Both }
        }
    }

    /// Where it stands now.
    pub fn place(&self) -> OpenAt {
        OpenAt { step: self.step(), show: self.show }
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
        if let Some(by_hand) = &self.by_hand {
            return Context::ByHand(by_hand.activity.task());
        }
        match (self.selected, self.shows_program()) {
            (_, false) if self.why.is_some() => Context::TwoSearchers,
            (_, true) if self.why.is_some() => Context::WatcherTwoSearchers,
            (None, false) => Context::Viewer,
            (None, true) => Context::Watcher,
            (Some(_), false) => Context::Inspector,
            (Some(_), true) => Context::WatcherInspector,
        }
    }

    pub fn shows_program(&self) -> bool {
        self.replay.rival.strategy.is_none()
    }

    pub fn screen(&self, appearance: Appearance) -> ViewerScreen<'_> {
        ViewerScreen {
            scene: self.replay.scene(self.cursor, self.show),
            two_searchers: self.two_searchers(),
            entry: &self.entry,
            camera: self.camera,
            chrome: if self.is_presenting { Chrome::Bare } else { Chrome::Full },
            selected: self.selected,
            code: self.code,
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

    pub fn go_to_distance(&mut self, distance: u32) {
        self.go_to(self.replay.maze.moves_at(distance));
    }

    pub fn go_to(&mut self, step: usize) {
        self.move_to(Cursor::at(step.min(self.last_step())));
    }

    pub(super) fn move_to(&mut self, cursor: Cursor) {
        self.cursor = cursor;
        self.playback = Playback::Paused;
        self.page = 0;
        self.why = None;
        self.has_told_why = false;
    }

    /// The two searchers, if they are on show.
    pub(super) fn two_searchers(&self) -> Option<TwoSearchers<'_>> {
        Some(TwoSearchers { beat: self.why?.beat, ..self.replay.two_searchers()? })
    }

    pub(super) fn failure_step(&self) -> Option<usize> {
        self.replay.failure.as_ref().map(Failure::step)
    }
}
