//! The editor: a maze, its history, and both answers to it.

use std::path::Path;

use super::history::{History, UndoStep};
use super::screen::EditorScreen;
use super::work::Work;
use crate::maze::{Case, Cell, Dice, Entry, Maze, Order};
use crate::rules::Tile;
use crate::search::Strategy;
use crate::story::Setup;
use crate::viewer::board::Scale;
use crate::viewer::effect::{Effect, Version};
use crate::viewer::files::OwnFile;
use crate::viewer::keys::Context;

const RANDOM_SEED: u64 = 1;

pub(crate) struct Editor {
    origin: MazeOrigin,
    /// The maze as it was last saved or opened.
    saved: Entry,
    pub(super) history: History,
    pub(super) order: Order,
    pub(super) rival: Strategy,
    pub(super) cursor: Cell,
    /// The mouse leaves this where it is, so that the board holds still under it.
    pub(super) focus: Cell,
    pub(super) scale: Scale,
    /// What holding the button down is doing.
    pub(super) stroke: Option<BrushStroke>,
    pub(super) work: Work,
    pub(super) dice: Dice,
}

/// Where the edited maze came from, which is where it goes back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MazeOrigin {
    /// The viewer, at this place in the playlist.
    Playlist(usize),
    /// The viewer, at no place in the playlist.
    Unlisted,
    /// The lesson.
    Exercise,
}

/// What a stroke makes of the cells that it passes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Brush {
    Wall,
    Open,
}

impl Brush {
    /// The brush that changes this cell.
    pub(super) fn toggling(maze: &Maze, cell: Cell) -> Self {
        if maze.tile(cell) == Some(Tile::OPEN) { Self::Wall } else { Self::Open }
    }

    pub(super) fn paint(self, maze: &mut Maze, cell: Cell) {
        maze.set_wall(cell, self == Self::Wall);
    }
}

/// A line of painted cells, which undoes as one.
#[derive(Clone, Copy)]
pub(super) struct BrushStroke {
    pub(super) brush: Brush,
    pub(super) undo_step: UndoStep,
}

// What it holds.
impl Editor {
    /// Edits the maze of `setup`, under the name and with the fields of `entry`.
    pub fn new(entry: Entry, Setup { maze, order, rival }: Setup, origin: MazeOrigin) -> Self {
        let cursor = maze.start();
        let entry = with_maze(&entry, maze);
        let mut editor = Self {
            origin,
            saved: entry.clone(),
            history: History::new(entry),
            order,
            rival,
            cursor,
            focus: cursor,
            scale: Scale::Whole,
            stroke: None,
            work: Work::Stopped,
            dice: Dice::new(RANDOM_SEED),
        };
        editor.refresh();
        editor
    }

    /// The maze as it is now, with its name, its file and its fields.
    pub fn entry(&self) -> &Entry {
        self.history.now()
    }

    pub fn maze(&self) -> &Maze {
        &self.entry().case.maze
    }

    pub fn setup(&self) -> Setup {
        Setup { maze: self.maze().clone(), order: self.order, rival: self.rival }
    }

    /// Whether it holds this maze under this name. Its numbers may differ.
    pub fn holds(&self, name: &str, maze: &Maze) -> bool {
        let mut own = self.maze().clone();
        own.set_numbers(*maze.numbers());
        self.entry().name == name && own == *maze
    }

    pub fn context(&self) -> Context {
        if self.work.is_under_way() {
            Context::EditorAtWork
        } else if !self.maze().problem().has_only_walls() {
            Context::TileEditor
        } else {
            Context::Editor
        }
    }

    pub fn screen(&self) -> EditorScreen<'_> {
        EditorScreen {
            entry: self.entry(),
            order: self.order,
            rival: self.rival,
            status: self.work.status(),
            cursor: self.cursor,
            focus: self.focus,
            scale: self.scale,
            is_saved: self.is_saved(),
        }
    }
}

// Where the maze came from, and where it goes.
impl Editor {
    pub fn is_exercise(&self) -> bool {
        self.origin == MazeOrigin::Exercise
    }

    /// Its place in the playlist, if it has one.
    pub fn place(&self) -> Option<usize> {
        match self.origin {
            MazeOrigin::Playlist(place) => Some(place),
            MazeOrigin::Unlisted | MazeOrigin::Exercise => None,
        }
    }

    /// For when the playlist has been replaced.
    pub fn forget_place(&mut self) {
        if let MazeOrigin::Playlist(_) = self.origin {
            self.origin = MazeOrigin::Unlisted;
        }
    }

    /// Goes on with the maze that it holds, as the viewer now searches it.
    pub fn resume(&mut self, setup: Setup, origin: MazeOrigin) {
        self.origin = origin;
        self.set_up(setup);
    }

    /// The way back to where the maze came from, with this version of it.
    pub fn leave_with(&self, entry: &Entry) -> Effect {
        if self.is_exercise() {
            Effect::ShowLesson
        } else {
            Effect::LeaveEditor(self.version(entry))
        }
    }

    pub(super) fn version(&self, entry: &Entry) -> Box<Version> {
        let setup = Setup { maze: entry.case.maze.clone(), order: self.order, rival: self.rival };
        Box::new(Version { entry: entry.clone(), setup, place: self.place() })
    }

    /// The maze as it was last saved or opened.
    pub fn saved(&self) -> &Entry {
        &self.saved
    }

    pub fn is_saved(&self) -> bool {
        self.entry().case == self.saved.case
    }

    /// A new start, such as a blank maze, has no file of its own.
    pub fn own_file(&self) -> Option<OwnFile<'_>> {
        let path = self.saved.path.as_deref()?;
        (self.entry().path == self.saved.path).then_some(OwnFile { path, case: &self.saved.case })
    }

    /// What a file gets: the maze and its fields, and its true answer if that is known by now.
    pub fn case_to_save(&self) -> Case {
        let case = self.entry().case.clone();
        match self.work.verdict() {
            Some(verdict) => case.stating(verdict.truth),
            None => case,
        }
    }

    /// Names the maze after the file that it has been saved to.
    pub fn mark_saved(&mut self, path: &Path) {
        self.saved = Entry::new(&path.to_string_lossy(), self.entry().case.clone());
        self.saved.path = Some(path.to_owned());
        self.history.rename(&self.saved);
    }
}

/// Another maze under an entry's name, with its file and its fields.
pub(super) fn with_maze(entry: &Entry, maze: Maze) -> Entry {
    let case = Case { fields: entry.case.fields.clone(), ..maze.into() };
    Entry { name: entry.name.clone(), path: entry.path.clone(), case }
}
