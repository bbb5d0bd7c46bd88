//! What one cell of a board shows, apart from how big it is drawn.

use crate::maze::{Cell, Direction, Maze};
use crate::replay::{Board, Moment, Scene, Stop, Trail, Visit};
use crate::search::{Fate, State, Strategy};

/// What decides the colour of a cell. In an overview a later tone covers an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tone {
    Floor,
    Wall,
    /// A wall with a sign on it.
    NotedWall,
    Marked {
        is_lit: bool,
        layer: u16,
        is_wall: bool,
    },
    Selected,
    Refused,
}

/// One cell.
#[derive(Clone, Debug)]
pub(super) struct Look {
    pub tone: Tone,
    pub distance: Option<u32>,
    /// Stands after the distance, or alone.
    pub sign: Option<char>,
    /// The way a route goes on from here.
    pub arrow: Option<Direction>,
    /// Stands under the distance, where there is room.
    pub aside: Option<String>,
    pub is_wall: bool,
    /// The tone of the mark that a refusal covers.
    pub under: Option<Tone>,
}

impl Look {
    /// A cell that nobody has visited.
    pub fn bare(maze: &Maze, cell: Cell) -> Self {
        let is_wall = maze.is_wall(cell);
        let (tone, sign) =
            (if is_wall { Tone::Wall } else { Tone::Floor }, (cell == maze.goal()).then_some('G'));
        Self { tone, distance: None, sign, arrow: None, aside: None, is_wall, under: None }
    }

    fn with_searcher(self, state: State, distance: u32, is_lit: bool) -> Self {
        let tone = Tone::Marked { layer: state.breaks, is_lit, is_wall: self.is_wall };
        Self { tone, distance: Some(distance), sign: (state.breaks > 0).then_some('*'), ..self }
    }

    /// The cell as part of a route, if it is one and its layer is wanted.
    pub fn along(self, trail: &Trail, cell: Cell, layer: Option<usize>) -> Self {
        let Some(position) = trail.position(cell) else { return self };
        let state = trail.states[position];
        if layer.is_some_and(|layer| layer != usize::from(state.breaks)) {
            return self;
        }
        let arrow = trail.states.get(position + 1).and_then(|next| cell.direction_to(next.cell));
        Self { arrow, aside: None, ..self.with_searcher(state, position as u32 + 1, true) }
    }

    /// The cell with the sign of a fatal move, if it is at one end of it.
    pub fn stopped(self, stop: &Stop, cell: Cell) -> Self {
        if cell == stop.into.cell {
            // A star in its own colour still shows whose mark it is.
            let under = Some(self.tone).filter(|_| self.sign == Some('*'));
            Self {
                tone: Tone::Refused,
                sign: Some('!'),
                aside: under.map(|_| "*".to_owned()),
                under,
                ..self
            }
        } else if cell == stop.from.cell {
            Self { arrow: Some(stop.direction), aside: None, ..self }
        } else {
            self
        }
    }

    /// The distance and its sign, as in `12*`.
    pub fn label(&self) -> String {
        self.distance.iter().map(u32::to_string).chain(self.sign.map(String::from)).collect()
    }
}

pub(super) fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Up => '^',
        Direction::Down => 'v',
        Direction::Left => '<',
        Direction::Right => '>',
    }
}

/// One board of a scene, ready to be asked about its cells.
pub(super) struct Face<'a> {
    pub scene: &'a Scene<'a>,
    pub board: Board,
    pub moment: Moment<'a>,
}

impl<'a> Face<'a> {
    pub fn new(scene: &'a Scene<'a>, board: Board) -> Self {
        Self { scene, board, moment: scene.moment(board) }
    }

    /// The one layer that it shows, unless it shows them all.
    pub fn layer(&self) -> Option<usize> {
        match self.board {
            Board::Layer(layer) => Some(layer),
            Board::Rival | Board::End(_) => None,
        }
    }

    pub fn stop(&self) -> Option<&'a Stop> {
        self.scene.stop().filter(|_| self.board == Board::Rival)
    }

    pub fn look(&self, cell: Cell) -> Look {
        let (replay, strategy) = (self.scene.replay, self.moment.recording.strategy);
        let mut look = Look::bare(&replay.maze, cell);
        if self.moment.removed() == Some(cell) {
            let tone = Tone::Marked { layer: 1, is_lit: true, is_wall: true };
            look = Look { tone, sign: Some('?'), ..look };
        } else if look.is_wall && strategy.skips(&replay.maze, cell) {
            look = Look { tone: Tone::NotedWall, sign: Some('x'), ..look };
        }
        if let Some(visit) = self.board.visit(&self.moment, cell) {
            look = self.visited(look, visit);
        }
        if let Some(trail) = self.scene.trail(self.board) {
            look = self.on_route(look, trail, cell);
        }
        match self.stop() {
            Some(stop) => look.stopped(stop, cell),
            None => self.near_dequeue(look, cell),
        }
    }

    fn visited(&self, look: Look, visit: Visit) -> Look {
        let (mut state, strategy) = (visit.searcher.state, self.moment.recording.strategy);
        // To `every-wall`, the wall that is out is just an open cell. Show it as broken.
        state.breaks = state.breaks.max(look.is_wall.into());
        let aside = match strategy {
            Strategy::FewestBreaks => Some(format!("b={}", state.breaks)),
            _ if visit.count > 1 => Some(format!("x{}", visit.count)),
            _ if state.breaks > 1 && self.layer().is_none() => Some(format!("b={}", state.breaks)),
            _ => None,
        };
        let is_lit = visit.is_new && !self.scene.is_result();
        let look = Look { aside, ..look.with_searcher(state, visit.searcher.distance, is_lit) };
        match self.moment.active == Some(visit.id) {
            true => Look { tone: Tone::Selected, aside: Some("@".to_owned()), ..look },
            false => look,
        }
    }

    fn on_route(&self, look: Look, trail: &Trail, cell: Cell) -> Look {
        let Board::End(end) = self.board else { return look.along(trail, cell, self.layer()) };
        // Each map of `two-ends` keeps its own distances, and shows its own half of the route.
        let joint = self.scene.replay.rival.run.joint;
        match (joint.filter(|joint| joint.wall == cell), trail.position(cell)) {
            (Some(joint), _) => {
                look.with_searcher(State { cell, breaks: 1 }, joint.distances[end] + 1, true)
            }
            (None, Some(position))
                if joint.is_none() || usize::from(trail.states[position].breaks) == end =>
            {
                Look { tone: Tone::Marked { layer: 0, is_lit: true, is_wall: false }, ..look }
            }
            _ => look,
        }
    }

    /// Puts a cross on the neighbours that have just refused the dequeued searcher.
    fn near_dequeue(&self, look: Look, cell: Cell) -> Look {
        let moves =
            self.moment.active.into_iter().flat_map(|id| self.moment.moves(self.scene.replay, id));
        let is_here = |into: State| {
            into.cell == cell && self.layer().is_none_or(|layer| layer == usize::from(into.breaks))
        };
        match moves.into_iter().any(|next| next.fate == Fate::Refused && is_here(next.into)) {
            true => Look { aside: Some("x".to_owned()), ..look },
            false => look,
        }
    }
}
