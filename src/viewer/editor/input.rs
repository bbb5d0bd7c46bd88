//! What the keys and the mouse do in the editor.

use ratatui::layout::{Position, Rect};

use super::state::Editor;
use crate::maze::{Cell, Maze, generate};
use crate::rules::Direction;
use crate::text::Voice;
use crate::viewer::board::Scale;
use crate::viewer::dialog::{Dialog, HeldUp, Menu, Prompt, Purpose, TextField};
use crate::viewer::draw::Theme;
use crate::viewer::effect::Effect;
use crate::viewer::keys::Action;

const RANDOM_WALLS_PERCENT: usize = 35;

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
                let prompt = Prompt::suggesting(
                    Purpose::Size(*self.maze().rules()),
                    format!("{rows}x{cols}"),
                );
                return Some(Effect::OpenDialog(Dialog::Prompt(prompt)));
            }
            Action::Title => return Some(self.ask_for(TextField::Title, voice)),
            Action::Note => return Some(self.ask_for(TextField::Note, voice)),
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
    fn ask_for(&self, field: TextField, voice: Voice) -> Effect {
        let text = voice.field(&self.entry().case, field.name()).unwrap_or_default();
        Effect::OpenDialog(Dialog::Prompt(Prompt::continuing(Purpose::Field(field), text)))
    }
}
