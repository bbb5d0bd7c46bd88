//! The state of the editor: a maze, its history, and both answers to it.

use std::time::Duration;

use super::action::Action;
use crate::hunt::{self, Dice, Foe};
use crate::maze::{Case, Cell, Direction, Entry, Maze, Order};
use crate::replay::{Setup, Verdict};
use crate::search::Strategy;
use crate::text::{Voice, editor as says};
use crate::view::Scale;
use crate::view::editor::Screen;

/// Undo forgets its oldest mazes once they hold this many cells together.
const MOST_REMEMBERED_CELLS: usize = 100_000_000;
const SHRINK_TIME: Duration = Duration::from_secs(2);
const RANDOM_WALLS_PERCENT: usize = 35;

pub(super) struct Editor {
    /// The name, the file, the notes, and the maze as it was last saved or opened.
    pub entry: Entry,
    pub maze: Maze,
    pub order: Order,
    pub rival: Strategy,
    pub cursor: Cell,
    /// The mouse leaves this where it is, so that the board holds still under it.
    focus: Cell,
    scale: Scale,
    verdict: Verdict,
    undo: Vec<Maze>,
    redo: Vec<Maze>,
    dice: Dice,
}

impl Editor {
    pub fn new(mut entry: Entry, maze: Maze, order: Order, rival: Strategy) -> Self {
        entry.case.maze = maze.clone();
        let (verdict, cursor) = (Verdict::new(&maze, order, rival), maze.start());
        Self {
            entry,
            maze,
            order,
            rival,
            cursor,
            focus: cursor,
            scale: Scale::Whole,
            verdict,
            undo: Vec::new(),
            redo: Vec::new(),
            dice: Dice::new(1),
        }
    }

    pub fn screen(&self) -> Screen<'_> {
        let Self { maze, verdict, order, cursor, focus, .. } = self;
        Screen {
            name: &self.entry.name,
            maze,
            order: *order,
            verdict,
            cursor: *cursor,
            focus: *focus,
            scale: self.scale,
            is_saved: self.is_saved(),
        }
    }

    pub fn is_saved(&self) -> bool {
        self.maze == self.entry.case.maze
    }

    /// The maze with its notes, stating its true answer.
    pub fn case(&self) -> Case {
        Case { maze: self.maze.clone(), ..self.entry.case.clone() }.stating(self.verdict.truth)
    }

    /// Does an action that needs nothing but the editor, and says what is worth a notice.
    pub fn act(&mut self, action: Action, voice: Voice) -> Option<String> {
        let (rows, cols, breaks) = (self.maze.rows(), self.maze.cols(), self.maze.breaks());
        let notice = |phrase| Some(voice.say(phrase).to_owned());
        match action {
            Action::Move(direction) => {
                self.cursor = self.maze.neighbour(self.cursor, direction).unwrap_or(self.cursor);
                self.focus = self.cursor;
            }
            Action::Whole if self.scale == Scale::Whole => self.look_closely(self.cursor),
            Action::Whole => self.scale = Scale::Whole,
            Action::Toggle if [self.maze.start(), self.maze.goal()].contains(&self.cursor) => {
                return notice(says::ENDS_STAY_OPEN);
            }
            Action::Toggle => {
                let mut maze = self.maze.clone();
                maze.set_wall(self.cursor, !maze.is_wall(self.cursor));
                self.change(maze);
            }
            Action::Stretch(Direction::Up) => self.resize(rows - 1, cols),
            Action::Stretch(Direction::Down) => self.resize(rows + 1, cols),
            Action::Stretch(Direction::Left) => self.resize(rows, cols - 1),
            Action::Stretch(Direction::Right) => self.resize(rows, cols + 1),
            Action::Blank => self.change(Maze::from_fn(rows, cols, |_| false).with_breaks(breaks)),
            Action::Random => {
                let maze = hunt::scattered(rows, cols, RANDOM_WALLS_PERCENT, &mut self.dice);
                self.change(maze.with_breaks(breaks));
            }
            Action::Undo | Action::Redo => {
                let is_undo = action == Action::Undo;
                let (from, to) = if is_undo {
                    (&mut self.undo, &mut self.redo)
                } else {
                    (&mut self.redo, &mut self.undo)
                };
                let Some(maze) = from.pop() else {
                    return notice(if is_undo {
                        says::NOTHING_TO_UNDO
                    } else {
                        says::NOTHING_TO_REDO
                    });
                };
                to.push(std::mem::replace(&mut self.maze, maze));
                self.refresh();
            }
            Action::Shrink if !self.verdict.is_counterexample() => {
                return notice(says::NOT_A_COUNTEREXAMPLE);
            }
            Action::Shrink => {
                let foe = Foe { strategy: self.rival, order: Some(self.order) };
                let first_failing = |batch: &[Maze]| {
                    batch
                        .iter()
                        .position(|maze| maze.breaks() == breaks && foe.is_defeated_by(maze))
                };
                self.change(hunt::shrink(self.maze.clone(), SHRINK_TIME, first_failing));
                return Some(says::shrunk(voice, rows * cols, self.maze.area()));
            }
            _ => {}
        }
        None
    }

    /// Zooms in on a cell, and puts the cursor there.
    pub fn look_closely(&mut self, cell: Cell) {
        (self.scale, self.cursor, self.focus) = (Scale::Numbered, cell, cell);
    }

    pub fn resize(&mut self, rows: usize, cols: usize) {
        self.change(self.maze.remap(rows, cols, |cell| cell));
    }

    /// Takes another order, rival or K, and works out the answers once.
    pub fn set_up(&mut self, Setup { maze, order, rival }: Setup) {
        (self.order, self.rival) = (order, rival);
        if maze == self.maze { self.refresh() } else { self.change(maze) }
    }

    /// Replaces the maze, as one step that can be undone.
    pub fn change(&mut self, maze: Maze) {
        if maze != self.maze {
            self.undo.push(std::mem::replace(&mut self.maze, maze));
            self.redo.clear();
            while self.undo.iter().map(Maze::area).sum::<usize>() > MOST_REMEMBERED_CELLS {
                self.undo.remove(0);
            }
            self.refresh();
        }
    }

    /// Drags the cursor to a cell, and makes the cells on the way walls or open. `is_begun` says
    /// that this stroke has changed something already, and undoes with it. Returns the same.
    pub fn paint(&mut self, to: Cell, is_wall: bool, is_begun: bool) -> bool {
        let mut maze = self.maze.clone();
        maze.set_wall(to, is_wall);
        while let Some(next) = maze
            .neighbours(self.cursor)
            .min_by_key(|cell| cell.moves_to(to))
            .filter(|_| self.cursor != to && maze.contains(to))
        {
            maze.set_wall(next, is_wall);
            self.cursor = next;
        }
        let changes = maze != self.maze;
        if changes
            && is_begun
            && let Some(before) = self.undo.pop()
        {
            self.maze = before;
        }
        self.change(maze);
        is_begun || changes
    }

    /// Works out both answers again.
    fn refresh(&mut self) {
        let goal = self.maze.goal();
        self.cursor =
            Cell::new(self.cursor.row().min(goal.row()), self.cursor.col().min(goal.col()));
        self.verdict = Verdict::new(&self.maze, self.order, self.rival);
    }
}
