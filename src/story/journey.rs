//! One route, whole and in one colour, on a board that it has to itself.

use super::blocker::Obstacle;
use super::label::{Label, Says};
use crate::maze::{Cell, Maze, State};

/// A route from the start: the part that a searcher walks, and then the way on from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Journey<'a> {
    pub states: &'a [State],
    /// How many of the states come before the way on. These have numbers, and the others arrows.
    pub walked: usize,
    /// The layer whose colour it has.
    pub colour: u16,
    /// Whether each move has the colour of the layer in which it ends, in place of that.
    pub shows_layers: bool,
    pub fate: Fate,
    /// The moves that have been made, while it is gone through one at a time.
    pub now: Option<usize>,
}

/// What becomes of the searcher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// Nothing keeps it from the end of its route.
    Arrives,
    /// It marks the last cell that it walks, tries the way on, and is stuck there.
    Stuck(Obstacle),
    /// A mark keeps it off the last cell that it walks, so nobody takes the way on.
    FindsMark,
    /// The same, for another reason.
    TurnedAway,
    /// A program does not make the last move that it walks, for no reason that is known.
    Lost,
    /// A program breaks the rules with the move of this number, and walks on.
    Illegal(usize),
}

impl<'a> Journey<'a> {
    /// A route that is walked to its end.
    pub fn whole(states: &'a [State], colour: u16) -> Self {
        Self {
            states,
            walked: states.len(),
            colour,
            shows_layers: false,
            fate: Fate::Arrives,
            now: None,
        }
    }

    /// The layer whose colour the move with this number has.
    pub fn colour_of(&self, moves: usize) -> u16 {
        self.states
            .get(moves)
            .filter(|_| self.shows_layers)
            .map_or(self.colour, |state| state.carried)
    }

    /// The states that are on show.
    pub fn shown(&self) -> &'a [State] {
        let count = self.now.map_or(self.states.len(), |moves| moves + 1);
        &self.states[..count.min(self.states.len())]
    }

    /// The moves after which it stands where the eye should be.
    pub fn moves(&self) -> usize {
        let states = if self.now.is_some() { self.shown().len() } else { self.walked };
        states.saturating_sub(1)
    }

    /// Its state there.
    pub fn state(&self) -> State {
        self.states.get(self.moves()).copied().unwrap_or_default()
    }

    /// The number of the move that decides its fate, if one does.
    fn turning_move(&self) -> Option<usize> {
        let moves = match self.fate {
            Fate::Arrives => return None,
            Fate::Illegal(moves) => moves,
            _ => self.walked.checked_sub(1)?,
        };
        (moves < self.states.len()).then_some(moves)
    }

    /// The cell that it leads to.
    pub fn turning_cell(&self) -> Option<Cell> {
        self.turning_move().map(|moves| self.states[moves].cell)
    }

    /// Whether the move with this number is the fault that the picture is about.
    pub fn is_fault(&self, moves: usize) -> bool {
        self.turning_move() == Some(moves) && !matches!(self.fate, Fate::Stuck(_))
    }

    /// What stops it, once it has come that far.
    pub fn obstacle(&self) -> Option<Obstacle> {
        let Fate::Stuck(obstacle) = self.fate else { return None };
        let tried = self.states.len() - usize::from(obstacle.denied.is_none());
        self.now.is_none_or(|moves| moves >= tried).then_some(obstacle)
    }

    /// Whether a gate is open to it: as it passes there, or else as it stands now. A route that is
    /// shown to its end leaves the others as they were at the start.
    pub fn is_open(&self, maze: &Maze, gate: Cell, is_passed: bool) -> bool {
        let carried = match (self.now, self.fate) {
            _ if self.obstacle().is_some_and(|obstacle| obstacle.cell == gate) => return false,
            (None, _) if is_passed => return true,
            (None, Fate::Arrives) => maze.rules().at_first(),
            _ => self.state().carried,
        };
        maze.lets_in(carried, gate)
    }

    /// What is written on the board, the most important first. `cells` are those that have room for
    /// a word, and `stops` the numbers of the moves that end on one of them.
    pub fn labels(&self, maze: &Maze, cells: &[Cell], stops: &[usize]) -> Vec<Label> {
        let mut labels = self.ends(maze, cells);
        labels.extend(self.fate_labels());
        let moves: Vec<Label> =
            stops.iter().filter_map(|&moves| self.move_label(maze, moves)).collect();
        labels.extend(&moves);
        for &cell in cells.iter().filter(|&&cell| maze.look(cell).letter().is_some()) {
            // What is done on a key, a switch or a ford says what stands there.
            if moves.iter().any(|label| label.cell == cell && label.enters_its_cell()) {
                continue;
            }
            let is_passed = || stops.iter().any(|&moves| self.states[moves].cell == cell);
            let says = if maze.look(cell).is_gate() {
                Says::Gate { is_open: self.is_open(maze, cell, is_passed()) }
            } else {
                Says::Tile
            };
            labels.push(Label::on(cell, says));
        }
        labels
    }

    fn at(&self, moves: usize, says: Says) -> Label {
        Label { cell: self.states[moves].cell, moves: Some(moves), says }
    }

    fn ends(&self, maze: &Maze, cells: &[Cell]) -> Vec<Label> {
        let start = self
            .states
            .first()
            .copied()
            .unwrap_or(State { cell: maze.start(), carried: maze.rules().at_first() });
        let last = self.states.last().map(|state| state.cell);
        let mut goals: Vec<Cell> = cells.iter().copied().chain(last).chain([maze.goal()]).collect();
        goals.retain(|&cell| maze.is_goal_cell(cell));
        goals.sort();
        goals.dedup();
        let mut labels: Vec<Label> =
            goals.into_iter().map(|cell| Label::on(cell, Says::Goal)).collect();
        labels.push(Label::on(start.cell, Says::Start(start.carried)));
        let is_at_end = self.shown().len() == self.states.len();
        if let Some(&last) = self.states.last().filter(|_| is_at_end)
            && maze.is_goal(last)
            && !maze.is_goal_cell(last.cell)
        {
            labels.push(self.at(self.states.len() - 1, Says::Finish));
        }
        labels
    }

    /// The labels that tell what becomes of it.
    pub fn fate_labels(&self) -> Vec<Label> {
        let Some(moves) = self.turning_move().filter(|&moves| moves < self.shown().len()) else {
            return Vec::new();
        };
        let says = match self.fate {
            Fate::Arrives | Fate::Stuck(_) => Says::Marks(self.colour),
            Fate::FindsMark => Says::FindsMark,
            Fate::TurnedAway => Says::TurnedAway,
            Fate::Lost => Says::Lost,
            Fate::Illegal(_) => Says::Illegal,
        };
        let stuck = self.obstacle().map(|obstacle| Label {
            cell: obstacle.cell,
            ..self.at(self.states.len() - 1, Says::Stuck(obstacle))
        });
        stuck.into_iter().chain([self.at(moves, says)]).collect()
    }

    /// A move gets a label if it does more than walk: it changes what is carried, jumps, stays, or
    /// enters a wall.
    fn move_label(&self, maze: &Maze, moves: usize) -> Option<Label> {
        let (from, into) = (self.states[moves.checked_sub(1)?], self.states[moves]);
        let special = maze.special(from, into)?;
        let has_changed = maze.changed_variable(from, into).is_some();
        let (colour, is_ahead) = (self.colour_of(moves), moves >= self.walked);
        (has_changed || special.is_jump || special.is_stay || maze.is_wall(into.cell))
            .then(|| self.at(moves, Says::Move { from, special, into, colour, is_ahead }))
    }
}
