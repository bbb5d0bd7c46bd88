//! The versions of the edited maze, for undo and redo.

use crate::maze::{Entry, Maze};

/// The oldest versions are forgotten once all hold this many cells together.
const MOST_REMEMBERED_CELLS: usize = 100_000_000;

/// Whether a change undoes by itself, or together with the one before.
#[derive(Clone, Copy)]
pub(super) enum UndoStep {
    New,
    Same,
}

/// A version is a whole entry, so that undoing a new start brings back the title and the file.
pub(super) struct History {
    now: Entry,
    earlier: Vec<Entry>,
    undone: Vec<Entry>,
}

impl History {
    pub fn new(now: Entry) -> Self {
        Self { now, earlier: Vec::new(), undone: Vec::new() }
    }

    pub fn now(&self) -> &Entry {
        &self.now
    }

    /// Changes the maze of the current version, without a step to undo.
    pub fn amend(&mut self, maze: Maze) {
        self.now.case.maze = maze;
    }

    /// Goes on to a new version.
    pub fn push(&mut self, next: Entry) {
        self.earlier.push(std::mem::replace(&mut self.now, next));
        self.undone.clear();
        let area = |entry: &Entry| entry.case.maze.area();
        while self.earlier.iter().map(area).sum::<usize>() > MOST_REMEMBERED_CELLS {
            self.earlier.remove(0);
        }
    }

    /// Says whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let Some(before) = self.earlier.pop() else { return false };
        self.undone.push(std::mem::replace(&mut self.now, before));
        true
    }

    /// Says whether there was anything to redo.
    pub fn redo(&mut self) -> bool {
        let Some(after) = self.undone.pop() else { return false };
        self.earlier.push(std::mem::replace(&mut self.now, after));
        true
    }

    /// Gives the name and the file of a saved entry to all versions of the current maze.
    pub fn rename(&mut self, saved: &Entry) {
        let old_name = self.now.name.clone();
        let all = self.earlier.iter_mut().chain(&mut self.undone).chain([&mut self.now]);
        for version in all.filter(|version| version.name == old_name) {
            version.name.clone_from(&saved.name);
            version.path.clone_from(&saved.path);
        }
    }
}
