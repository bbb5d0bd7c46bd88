//! The state of the editor: a maze, its history, and both answers to it.

use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use super::action::Action;
use super::history::History;
use super::work::Work;
use crate::hunt::{self, Dice};
use crate::maze::{Case, Cell, Direction, Entry, Maze, Order};
use crate::replay::Setup;
use crate::search::Strategy;
use crate::text::{Voice, editor as says};
use crate::view::Scale;
use crate::view::editor::Screen;

const RANDOM_WALLS_PERCENT: usize = 35;
/// The answers to a maze of at most this many cells are waited for a moment, or they would flicker.
const FEW_CELLS: usize = 250_000;
const BLINK: Duration = Duration::from_millis(50);

pub(super) struct Editor {
    /// The maze as it was last saved or opened.
    pub saved: Entry,
    /// Its place in the playlist, if it has one.
    pub place: Option<usize>,
    pub cursor: Cell,
    history: History,
    order: Order,
    rival: Strategy,
    /// The mouse leaves this where it is, so that the board holds still under it.
    focus: Cell,
    scale: Scale,
    work: Work,
    dice: Dice,
}

impl Editor {
    pub fn new(
        mut entry: Entry,
        Setup { maze, order, rival }: Setup,
        place: Option<usize>,
    ) -> Self {
        let cursor = maze.start();
        entry.case = Case { fields: entry.case.fields, ..maze.into() };
        let mut editor = Self {
            saved: entry.clone(),
            place,
            cursor,
            history: History::new(entry),
            order,
            rival,
            focus: cursor,
            scale: Scale::Whole,
            work: Work::Stopped,
            dice: Dice::new(1),
        };
        editor.refresh();
        editor
    }

    /// The maze as it is now, with its name, its file and its fields.
    pub fn entry(&self) -> &Entry {
        &self.history.now
    }

    pub fn maze(&self) -> &Maze {
        &self.entry().case.maze
    }

    pub fn setup(&self) -> Setup {
        Setup { maze: self.maze().clone(), order: self.order, rival: self.rival }
    }

    pub fn screen(&self) -> Screen<'_> {
        Screen {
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

    pub fn is_saved(&self) -> bool {
        self.entry().case == self.saved.case
    }

    /// What a file gets: the maze and its fields, and its true answer if that is known by now.
    pub fn case_to_save(&self) -> Case {
        let case = self.entry().case.clone();
        match self.work.verdict() {
            Some(verdict) => case.stating(verdict.truth),
            None => case,
        }
    }

    pub fn mark_saved(&mut self, saved: Entry) {
        self.history.rename(&saved);
        self.saved = saved;
    }

    /// Does an action that needs nothing but the editor, and says what is worth a notice.
    pub fn act(&mut self, action: Action, voice: Voice) -> Option<String> {
        let (rows, cols, breaks) = (self.maze().rows(), self.maze().cols(), self.maze().breaks());
        let notice = |phrase| Some(voice.say(phrase).to_owned());
        let new =
            |maze: Maze| Entry::new(voice.say(says::YOUR_MAZE), maze.with_breaks(breaks).into());
        match action {
            Action::Move(direction) => {
                self.cursor = self.maze().neighbour(self.cursor, direction).unwrap_or(self.cursor);
                self.focus = self.cursor;
            }
            Action::Whole if self.scale == Scale::Whole => self.look_closely(self.cursor),
            Action::Whole => self.scale = Scale::Whole,
            Action::Toggle if [self.maze().start(), self.maze().goal()].contains(&self.cursor) => {
                return notice(says::ENDS_STAY_OPEN);
            }
            Action::Toggle => {
                self.paint(self.cursor, !self.maze().is_wall(self.cursor), false);
            }
            Action::Stretch(Direction::Up) => self.resize(rows - 1, cols),
            Action::Stretch(Direction::Down) => self.resize(rows + 1, cols),
            Action::Stretch(Direction::Left) => self.resize(rows, cols - 1),
            Action::Stretch(Direction::Right) => self.resize(rows, cols + 1),
            Action::Blank => self.change(new(Maze::from_fn(rows, cols, |_| false))),
            Action::Random => {
                let maze = hunt::scattered(rows, cols, RANDOM_WALLS_PERCENT, &mut self.dice);
                self.change(new(maze));
            }
            Action::Undo if self.history.undo() => self.refresh(),
            Action::Undo => return notice(says::NOTHING_TO_UNDO),
            Action::Redo if self.history.redo() => self.refresh(),
            Action::Redo => return notice(says::NOTHING_TO_REDO),
            Action::Shrink => match self.work.verdict() {
                Some(verdict) if verdict.is_counterexample() => {
                    self.work = Work::shrink(self.setup());
                    return self.await_work(BLINK, voice);
                }
                Some(_) => return notice(says::NOT_A_COUNTEREXAMPLE),
                None if self.work.is_under_way() => return notice(says::STILL_AT_WORK),
                None => self.refresh(),
            },
            _ => {}
        }
        None
    }

    /// Zooms in on a cell, and puts the cursor there.
    pub fn look_closely(&mut self, cell: Cell) {
        (self.scale, self.cursor, self.focus) = (Scale::Numbered, cell, cell);
    }

    pub fn resize(&mut self, rows: usize, cols: usize) {
        self.change(self.with_maze(self.maze().remap(rows, cols, |cell| cell)));
    }

    /// Takes another order, rival or K, and works out the answers once.
    pub fn set_up(&mut self, Setup { maze, order, rival }: Setup) {
        (self.order, self.rival) = (order, rival);
        if maze == *self.maze() { self.refresh() } else { self.change(self.with_maze(maze)) }
    }

    /// Sets a title or a note, as one step that can be undone. An empty text removes it.
    pub fn set_field(&mut self, key: &str, text: &str) {
        let mut next = self.entry().clone();
        if next.case.field(key).unwrap_or_default() != text {
            next.case.set_field(key, text);
            self.history.push(next);
        }
    }

    /// Goes on to another version, as one step that can be undone.
    pub fn change(&mut self, mut next: Entry) {
        next.case = Case { fields: next.case.fields, ..next.case.maze.into() };
        if next.case != self.entry().case {
            self.history.push(next);
            self.refresh();
        }
    }

    /// Drags the cursor to a cell, and makes the cells on the way walls or open. `is_begun` says
    /// that this stroke has changed something already, and undoes with it. Returns the same.
    pub fn paint(&mut self, to: Cell, is_wall: bool, is_begun: bool) -> bool {
        let mut maze = self.maze().clone();
        maze.set_wall(to, is_wall);
        while let Some(next) = maze
            .neighbours(self.cursor)
            .min_by_key(|cell| cell.moves_to(to))
            .filter(|_| self.cursor != to && maze.contains(to))
        {
            maze.set_wall(next, is_wall);
            self.cursor = next;
        }
        if maze == *self.maze() {
            return is_begun;
        }
        self.amend(maze, is_begun);
        self.refresh();
        true
    }

    pub fn is_at_work(&self) -> bool {
        self.work.is_under_way()
    }

    /// Waits at most this long for the work under way, and says what is worth a notice.
    pub fn await_work(&mut self, patience: Duration, voice: Voice) -> Option<String> {
        self.work.await_answers(patience);
        let Work::Shrinking { task, cells_before, is_begun } = &mut self.work else { return None };
        let is_done = task.wait(patience) != Err(RecvTimeoutError::Timeout);
        let cells_before = *cells_before;
        if let Some(smaller) = task.take_news() {
            let is_begun = std::mem::replace(is_begun, true);
            self.amend(smaller, is_begun);
        }
        is_done.then(|| {
            self.refresh();
            says::shrunk(voice, cells_before, self.maze().area())
        })
    }

    /// What Esc does to the work under way. A maze that was being shrunk stays as small as it has
    /// got, and gets its answers.
    pub fn stop(&mut self) {
        match self.work {
            Work::Shrinking { .. } => self.refresh(),
            _ => self.drop_work(),
        }
    }

    /// Gives up the work under way, and starts no other.
    pub fn drop_work(&mut self) {
        if self.work.is_under_way() {
            self.work = Work::Stopped;
        }
    }

    fn with_maze(&self, maze: Maze) -> Entry {
        let Entry { name, path, case } = self.entry();
        let case = Case { fields: case.fields.clone(), ..maze.into() };
        Entry { name: name.clone(), path: path.clone(), case }
    }

    /// Replaces the maze in a step of its own or, if one `is_begun`, as a part of that.
    fn amend(&mut self, maze: Maze, is_begun: bool) {
        match is_begun {
            true => self.history.now.case.maze = maze,
            false => self.history.push(self.with_maze(maze)),
        }
        self.keep_cursor_inside();
    }

    fn keep_cursor_inside(&mut self) {
        let goal = self.maze().goal();
        self.cursor =
            Cell::new(self.cursor.row().min(goal.row()), self.cursor.col().min(goal.col()));
    }

    /// Starts on both answers again.
    fn refresh(&mut self) {
        self.keep_cursor_inside();
        self.work = Work::answer(self.setup());
        if self.maze().area() <= FEW_CELLS {
            self.work.await_answers(BLINK);
        }
    }
}
