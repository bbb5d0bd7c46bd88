//! The editor: a maze, its history, and both answers to it.

use std::path::Path;
use std::time::Duration;

use ratatui::layout::{Position, Rect};

use super::history::{History, UndoStep};
use super::screen::Screen;
use super::work::Work;
use crate::maze::{Case, Cell, Dice, Entry, Maze, Order, generate};
use crate::rules::{Direction, Tile};
use crate::search::Strategy;
use crate::story::Setup;
use crate::text::Voice;
use crate::viewer::board::Scale;
use crate::viewer::dialog::{Dialog, Field, HeldUp, Menu, Prompt, Purpose};
use crate::viewer::draw::Theme;
use crate::viewer::effect::{Effect, Version};
use crate::viewer::files::OwnFile;
use crate::viewer::keys::{Action, Context};
use crate::viewer::task::Waited;
use crate::viewer::words::editor as says;

const RANDOM_WALLS_PERCENT: usize = 35;
const RANDOM_SEED: u64 = 1;
/// The answers to a maze of at most this many cells are waited for a moment, or they would flicker.
const FEW_CELLS: usize = 250_000;
const BLINK: Duration = Duration::from_millis(50);
/// Work under way is looked at this often.
const FRAME: Duration = Duration::from_millis(40);

pub(crate) struct Editor {
    origin: Origin,
    /// The maze as it was last saved or opened.
    saved: Entry,
    history: History,
    order: Order,
    rival: Strategy,
    cursor: Cell,
    /// The mouse leaves this where it is, so that the board holds still under it.
    focus: Cell,
    scale: Scale,
    /// What holding the button down is doing.
    stroke: Option<Stroke>,
    work: Work,
    dice: Dice,
}

/// Where the edited maze came from, which is where it goes back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The viewer, at this place in the playlist.
    Playlist(usize),
    /// The viewer, at no place in the playlist.
    Unlisted,
    /// The lesson.
    Exercise,
}

/// What a stroke makes of the cells that it passes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Brush {
    Wall,
    Open,
}

impl Brush {
    /// The brush that changes this cell.
    fn toggling(maze: &Maze, cell: Cell) -> Self {
        if maze.tile(cell) == Some(Tile::OPEN) { Self::Wall } else { Self::Open }
    }

    fn paint(self, maze: &mut Maze, cell: Cell) {
        maze.set_wall(cell, self == Self::Wall);
    }
}

/// A line of painted cells, which undoes as one.
#[derive(Clone, Copy)]
struct Stroke {
    brush: Brush,
    undo_step: UndoStep,
}

// What it holds.
impl Editor {
    /// Edits the maze of `setup`, under the name and with the fields of `entry`.
    pub fn new(entry: Entry, Setup { maze, order, rival }: Setup, origin: Origin) -> Self {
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

    /// Whether it holds this maze under this name. K may differ.
    pub fn holds(&self, name: &str, maze: &Maze) -> bool {
        self.entry().name == name && self.maze().clone().with_allowance(maze.allowance()) == *maze
    }

    pub fn context(&self) -> Context {
        if self.work.is_under_way() {
            Context::EditorAtWork
        } else if self.maze().problem().has_free_ends() {
            Context::TileEditor
        } else {
            Context::Editor
        }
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
}

// Where the maze came from, and where it goes.
impl Editor {
    pub fn is_exercise(&self) -> bool {
        self.origin == Origin::Exercise
    }

    /// Its place in the playlist, if it has one.
    pub fn place(&self) -> Option<usize> {
        match self.origin {
            Origin::Playlist(place) => Some(place),
            Origin::Unlisted | Origin::Exercise => None,
        }
    }

    /// For when the playlist has been replaced.
    pub fn forget_place(&mut self) {
        if let Origin::Playlist(_) = self.origin {
            self.origin = Origin::Unlisted;
        }
    }

    /// Goes on with the maze that it holds, as the viewer now searches it.
    pub fn resume(&mut self, setup: Setup, origin: Origin) {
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

    fn version(&self, entry: &Entry) -> Box<Version> {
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

// The keys and the mouse.
impl Editor {
    pub fn act(&mut self, action: Action, voice: Voice) -> Option<Effect> {
        let rows = self.maze().rows();
        let cols = self.maze().cols();
        let problem = self.maze().problem();
        match action {
            Action::Move(direction) => {
                self.cursor = self.maze().neighbour(self.cursor, direction).unwrap_or(self.cursor);
                self.focus = self.cursor;
            }
            Action::Whole if self.scale == Scale::Whole => self.look_closely(self.cursor),
            Action::Whole => self.scale = Scale::Whole,

            Action::Toggle => return self.toggle(voice),
            Action::Stretch(Direction::Up) => self.resize(rows - 1, cols),
            Action::Stretch(Direction::Down) => self.resize(rows + 1, cols),
            Action::Stretch(Direction::Left) => self.resize(rows, cols - 1),
            Action::Stretch(Direction::Right) => self.resize(rows, cols + 1),
            Action::Blank => self.start_anew(Maze::new(problem, rows, cols, Vec::new()), voice),
            Action::Random => {
                let walls = generate::scattered(rows, cols, RANDOM_WALLS_PERCENT, &mut self.dice);
                let maze = generate::furnish(walls, problem, &mut self.dice);
                self.start_anew(maze, voice);
            }
            Action::Undo => return self.undo(voice),
            Action::Redo => return self.redo(voice),
            Action::Shrink => return self.shrink(voice),
            Action::Stop => self.stop(),

            Action::Place => {
                let prompt = Prompt::empty(Purpose::Tiles(problem));
                return Some(Effect::OpenDialog(Dialog::Prompt(prompt)));
            }
            Action::Resize => {
                let prompt = Prompt::suggesting(Purpose::Size(problem), format!("{rows}x{cols}"));
                return Some(Effect::OpenDialog(Dialog::Prompt(prompt)));
            }
            Action::Title => return Some(self.ask_for(Field::Title, voice)),
            Action::Note => return Some(self.ask_for(Field::Note, voice)),
            Action::Save => return Some(Effect::AskWhereToSave),

            Action::Confirm if self.is_exercise() => return Some(Effect::HandIn(self.setup())),
            Action::Confirm => {
                self.drop_work();
                return Some(Effect::Run(self.version(self.entry())));
            }
            Action::Close if self.is_saved() => return Some(self.leave_with(self.entry())),
            Action::Close => {
                let menu = Menu::unsaved(voice, HeldUp::LeaveEditor);
                return Some(Effect::OpenDialog(Dialog::Menu(menu)));
            }
            _ => {}
        }
        None
    }

    /// Begins a stroke. A board too small to aim at is zoomed in on first.
    pub fn press(&mut self, at: Position, theme: Theme, area: Rect) {
        let parts = self.screen().parts(theme, area);
        let Some(cell) = parts.viewport.cell_at(parts.grid, at) else { return };
        if parts.viewport.zoom.is_overview() {
            self.look_closely(cell);
        } else {
            self.cursor = cell;
            self.stroke = Some(self.begin_stroke());
        }
    }

    pub fn drag(&mut self, to: Position, theme: Theme, area: Rect) {
        let Some(stroke) = self.stroke else { return };
        let parts = self.screen().parts(theme, area);
        if let Some(cell) = parts.viewport.cell_at(parts.grid, to) {
            self.stroke = Some(self.extend_stroke(stroke, cell));
        }
    }

    pub fn release(&mut self) {
        self.stroke = None;
    }

    /// Zooms in on a cell, and puts the cursor there.
    fn look_closely(&mut self, cell: Cell) {
        self.scale = Scale::Numbered;
        self.cursor = cell;
        self.focus = cell;
    }

    /// Opens the title or the note that is shown in this language, to be typed on.
    fn ask_for(&self, field: Field, voice: Voice) -> Effect {
        let text = voice.field(&self.entry().case, field.name()).unwrap_or_default();
        Effect::OpenDialog(Dialog::Prompt(Prompt::continuing(Purpose::Field(field), text)))
    }
}

// Changes to the maze. Each is one step that can be undone.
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
        (!is_placed).then(|| Effect::notify(voice, says::ENDS_STAY))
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
    pub fn set_field(&mut self, field: Field, text: &str, voice: Voice) {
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
    fn start_anew(&mut self, maze: Maze, voice: Voice) {
        let maze = maze.with_allowance(self.maze().allowance());
        self.change(Entry::new(voice.say(says::YOUR_MAZE), maze.into()));
    }

    fn toggle(&mut self, voice: Voice) -> Option<Effect> {
        if self.maze().is_fixed(self.cursor) {
            let has_free_ends = self.maze().problem().has_free_ends();
            let reason = if has_free_ends { says::ENDS_STAY } else { says::ENDS_STAY_OPEN };
            return Some(Effect::notify(voice, reason));
        }
        self.begin_stroke();
        None
    }

    /// Toggles the cell under the cursor.
    fn begin_stroke(&mut self) -> Stroke {
        let brush = Brush::toggling(self.maze(), self.cursor);
        self.extend_stroke(Stroke { brush, undo_step: UndoStep::New }, self.cursor)
    }

    /// Drags the cursor to a cell and paints the cells on the way. Returns the stroke to go on with.
    fn extend_stroke(&mut self, stroke: Stroke, to: Cell) -> Stroke {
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
        Stroke { undo_step: UndoStep::Same, ..stroke }
    }

    fn undo(&mut self, voice: Voice) -> Option<Effect> {
        if !self.history.undo() {
            return Some(Effect::notify(voice, says::NOTHING_TO_UNDO));
        }
        self.refresh();
        None
    }

    fn redo(&mut self, voice: Voice) -> Option<Effect> {
        if !self.history.redo() {
            return Some(Effect::notify(voice, says::NOTHING_TO_REDO));
        }
        self.refresh();
        None
    }

    fn replace_maze(&mut self, maze: Maze, undo_step: UndoStep) {
        match undo_step {
            UndoStep::New => self.history.push(with_maze(self.entry(), maze)),
            UndoStep::Same => self.history.amend(maze),
        }
        self.keep_cursor_inside();
    }

    fn keep_cursor_inside(&mut self) {
        let row = self.cursor.row().min(self.maze().rows() - 1);
        let col = self.cursor.col().min(self.maze().cols() - 1);
        self.cursor = Cell::new(row, col);
    }
}

// The work on the answers, and on shrinking.
impl Editor {
    /// How long nothing will change by itself; `None` while there is no work under way.
    pub fn patience(&self) -> Option<Duration> {
        self.work.is_under_way().then_some(FRAME)
    }

    /// Waits at most this long for the work under way, and takes in what has come of it.
    pub fn await_work(&mut self, patience: Duration, voice: Voice) -> Option<Effect> {
        self.work.await_answers(patience);
        let Work::Shrinking { task, cells_before, undo_step } = &mut self.work else { return None };
        let cells_before = *cells_before;
        let waited = task.wait(patience);
        let smaller = task.progress.news().take();
        if let Some(smaller) = smaller {
            let this_step = std::mem::replace(undo_step, UndoStep::Same);
            self.replace_maze(smaller, this_step);
        }
        if let Waited::NotYet = waited {
            return None;
        }
        self.refresh();
        Some(Effect::Notify(says::shrunk(voice, cells_before, self.maze().area())))
    }

    fn shrink(&mut self, voice: Voice) -> Option<Effect> {
        match self.work.verdict() {
            Some(verdict) if verdict.is_counterexample() => {
                self.work = Work::shrink(self.setup());
                self.await_work(BLINK, voice)
            }
            Some(_) => Some(Effect::notify(voice, says::NOT_A_COUNTEREXAMPLE)),
            None if self.work.is_under_way() => Some(Effect::notify(voice, says::STILL_AT_WORK)),
            None => {
                self.refresh();
                None
            }
        }
    }

    /// A maze that was being shrunk stays as small as it has got, and gets its answers.
    fn stop(&mut self) {
        match self.work {
            Work::Shrinking { .. } => self.refresh(),
            _ => self.drop_work(),
        }
    }

    /// Gives up the work under way, and starts no other.
    fn drop_work(&mut self) {
        if self.work.is_under_way() {
            self.work = Work::Stopped;
        }
    }

    /// Starts on both answers again.
    fn refresh(&mut self) {
        self.keep_cursor_inside();
        // A paste, or undoing one, can bring a maze of another puzzle.
        if !self.rival.is_for(self.maze().puzzle()) {
            self.rival = Strategy::Single;
        }
        self.work = Work::answer(self.setup());
        if self.maze().area() <= FEW_CELLS {
            self.work.await_answers(BLINK);
        }
    }
}

/// Another maze under an entry's name, with its file and its fields.
fn with_maze(entry: &Entry, maze: Maze) -> Entry {
    let case = Case { fields: entry.case.fields.clone(), ..maze.into() };
    Entry { name: entry.name.clone(), path: entry.path.clone(), case }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::viewer::options::Options;
    use crate::viewer::task::Task;

    /// A real shrink may be over before it can be stopped, so this one takes its mazes from the test.
    #[test]
    fn a_shrink_that_is_stopped_keeps_its_smallest_maze_and_undoes_as_one() {
        let voice = Voice::default();
        let garden = Entry::built_in("garden").unwrap();
        let mut editor =
            Editor::new(garden.clone(), Options::default().setup(&garden), Origin::Unlisted);
        let (sender, receiver) = mpsc::channel();
        let task = Task::start(None, move |progress| {
            for maze in receiver {
                *progress.news() = Some(maze);
            }
        });
        editor.work = Work::Shrinking { task, cells_before: 192, undo_step: UndoStep::New };
        let smaller = ["classic", "smallest"].map(|name| Entry::built_in(name).unwrap().case.maze);
        for maze in &smaller {
            sender.send(maze.clone()).unwrap();
            let arrives = (0..60_000).any(|_| {
                assert!(editor.await_work(Duration::from_millis(1), voice).is_none());
                editor.maze() == maze
            });
            assert!(arrives);
        }

        editor.act(Action::Stop, voice);
        assert!(editor.await_work(Duration::from_secs(60), voice).is_none());
        assert_eq!(editor.maze(), &smaller[1]);
        assert!(editor.work.verdict().unwrap().is_counterexample());
        editor.act(Action::Undo, voice);
        assert_eq!(editor.maze(), &garden.case.maze);
    }
}
