//! Changes to the maze. Each is one step that can be undone.

use super::history::UndoStep;
use super::state::{Brush, BrushStroke, Editor, with_maze};
use crate::maze::{Case, Cell, Entry, Maze};
use crate::rules::Tile;
use crate::story::Setup;
use crate::text::Voice;
use crate::viewer::dialog::TextField;
use crate::viewer::effect::Effect;
use crate::viewer::words::editor as says;

impl Editor {
    pub fn resize(&mut self, rows: usize, cols: usize) {
        self.change(with_maze(self.entry(), self.maze().remap(rows, cols, |cell| cell)));
    }

    /// Puts tiles in a row, from the cursor on to the right.
    pub fn place_tiles(&mut self, tiles: &[Tile], voice: Voice) -> Option<Effect> {
        let cells =
            (self.cursor.col()..self.maze().cols()).map(|col| Cell::new(self.cursor.row(), col));
        let row = cells.zip(tiles);
        let mut maze = self.maze().clone();
        // The first pass may move the start or add an exit, which frees a cell for the second.
        for (cell, &tile) in row.clone().chain(row.clone()) {
            maze.set_tile(cell, tile);
        }
        let is_placed = row.into_iter().all(|(cell, &tile)| maze.tile(cell) == Some(tile));
        self.change(with_maze(self.entry(), maze));
        (!is_placed).then(|| Effect::notify(voice, says::ends_stay(self.maze().problem())))
    }

    /// Takes another order, rival or K, and works out the answers once.
    pub fn set_up(&mut self, Setup { maze, order, rival }: Setup) {
        self.order = order;
        self.rival = rival;
        if maze == *self.maze() {
            self.refresh();
        } else {
            self.change(with_maze(self.entry(), maze));
        }
    }

    /// Sets the title or the note that is shown in this language. An empty text removes it.
    pub fn set_field(&mut self, field: TextField, text: &str, voice: Voice) {
        let mut next = self.entry().clone();
        let key = voice.field_key(&next.case, field.name());
        if next.case.field(&key).unwrap_or_default() != text {
            next.case.set_field(&key, text);
            self.history.push(next);
        }
    }

    /// Goes on to another version. What its source said of its answer is dropped.
    pub fn change(&mut self, mut next: Entry) {
        next.case = Case { fields: next.case.fields, ..next.case.maze.into() };
        if next.case != self.entry().case {
            self.history.push(next);
            self.refresh();
        }
    }

    /// Goes on to a maze with no title, no note and no file. K stays.
    pub(super) fn start_anew(&mut self, maze: Maze, voice: Voice) {
        let maze = maze.with_k(self.maze().k());
        self.change(Entry::new(voice.say(says::YOUR_MAZE), maze.into()));
    }

    pub(super) fn toggle(&mut self, voice: Voice) -> Option<Effect> {
        if self.maze().is_fixed(self.cursor) {
            return Some(Effect::notify(voice, says::ends_stay(self.maze().problem())));
        }
        self.begin_stroke();
        None
    }

    /// Toggles the cell under the cursor.
    pub(super) fn begin_stroke(&mut self) -> BrushStroke {
        let brush = Brush::toggling(self.maze(), self.cursor);
        self.extend_stroke(BrushStroke { brush, undo_step: UndoStep::New }, self.cursor)
    }

    /// Drags the cursor to a cell and paints the cells on the way. Returns the stroke to go on with.
    pub(super) fn extend_stroke(&mut self, stroke: BrushStroke, to: Cell) -> BrushStroke {
        let mut maze = self.maze().clone();
        stroke.brush.paint(&mut maze, to);
        while self.cursor != to && maze.contains(to) {
            let nearest = maze.neighbours(self.cursor).min_by_key(|cell| cell.moves_to(to));
            let Some(next) = nearest else { break };
            stroke.brush.paint(&mut maze, next);
            self.cursor = next;
        }
        if maze == *self.maze() {
            return stroke;
        }
        self.replace_maze(maze, stroke.undo_step);
        self.refresh();
        BrushStroke { undo_step: UndoStep::Same, ..stroke }
    }

    pub(super) fn undo(&mut self, voice: Voice) -> Option<Effect> {
        if !self.history.undo() {
            return Some(Effect::notify(voice, says::NOTHING_TO_UNDO));
        }
        self.refresh();
        None
    }

    pub(super) fn redo(&mut self, voice: Voice) -> Option<Effect> {
        if !self.history.redo() {
            return Some(Effect::notify(voice, says::NOTHING_TO_REDO));
        }
        self.refresh();
        None
    }

    pub(super) fn replace_maze(&mut self, maze: Maze, undo_step: UndoStep) {
        match undo_step {
            UndoStep::New => self.history.push(with_maze(self.entry(), maze)),
            UndoStep::Same => self.history.amend(maze),
        }
        self.keep_cursor_inside();
    }

    pub(super) fn keep_cursor_inside(&mut self) {
        let row = self.cursor.row().min(self.maze().rows() - 1);
        let col = self.cursor.col().min(self.maze().cols() - 1);
        self.cursor = Cell::new(row, col);
    }
}
