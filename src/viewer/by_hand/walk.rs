//! The learner walks the maze as one searcher.

use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::walk_screen::WalkScreen;
use crate::maze::{Cell, Maze, State};
use crate::rules::{Denial, Direction, Move, Offset};
use crate::story::Replay;
use crate::viewer::activity::{Activity, Reply};
use crate::viewer::draw::Appearance;
use crate::viewer::keys::{Action, Task};

/// There are so many digit keys for the moves that no arrow makes.
pub(super) const MOST_OFFERS: usize = 9;

pub(crate) struct Walk {
    pub(super) replay: Rc<Replay>,
    pub(super) view: WalkView,
    /// It is never empty.
    pub(super) route: Vec<State>,
    /// The move that was just tried in vain: where it leads, and what denies it.
    pub(super) denied: Option<(Cell, Denial)>,
    /// Whether a shortest route is on show in place of the learner's.
    pub(super) shows_shortest: bool,
    /// Where more moves are on offer than there are digits: the page of them that is shown.
    offer_page: usize,
}

/// How a walk is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WalkView {
    /// One board, whose caption says what is carried.
    Carried,
    /// One board, for someone who has yet to find out what a searcher must carry.
    RouteOnly,
    /// The first two layers, as copies of the maze.
    Copies,
}

impl Walk {
    pub fn new(replay: Rc<Replay>, view: WalkView) -> Self {
        // Of several starts, it takes one from which the shortest route can be matched.
        let start = replay.route.first().copied().unwrap_or(replay.maze.first_state());
        Self {
            replay,
            view,
            route: vec![start],
            denied: None,
            shows_shortest: false,
            offer_page: 0,
        }
    }

    pub(super) fn maze(&self) -> &Maze {
        &self.replay.maze
    }

    pub(super) fn here(&self) -> State {
        self.route[self.route.len() - 1]
    }

    pub(super) fn distance(&self) -> u32 {
        self.maze().distance_after(self.route.len() - 1)
    }

    pub(super) fn has_arrived(&self) -> bool {
        self.maze().is_goal(self.here())
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.distance() >= self.maze().last_distance()
    }

    fn can_move(&self) -> bool {
        !self.shows_shortest && !self.has_arrived() && !self.is_out_of_time()
    }

    /// Whether there is nothing left to show.
    fn is_over(&self) -> bool {
        self.shows_shortest || self.has_arrived() && Some(self.distance()) == self.replay.truth
    }

    /// Whether the problem has moves that no arrow makes.
    pub(super) fn has_other_moves(&self) -> bool {
        !self.replay.moves.iter().all(has_an_arrow)
    }

    /// The states that a move leads to which no arrow makes, as a jump.
    pub(super) fn all_offers(&self) -> Vec<State> {
        let (maze, mut offers) = (self.maze(), Vec::new());
        for &step in self.replay.moves.iter().filter(|_| self.can_move()) {
            if let Ok(next) = maze.next(self.here(), step)
                && !has_an_arrow(&step)
                && !offers.contains(&next)
            {
                offers.push(next);
            }
        }
        offers
    }

    /// Those of them that have a digit now.
    pub(super) fn offers(&self) -> Vec<State> {
        let all = self.all_offers();
        let pages = all.len().div_ceil(MOST_OFFERS).max(1);
        all.chunks(MOST_OFFERS).nth(self.offer_page % pages).unwrap_or_default().to_vec()
    }

    fn step(&mut self, direction: Direction) {
        let (maze, here, by) = (self.maze(), self.here(), Offset::from(direction));
        let step = maze.problem().moves.by(by).next();
        match step.map_or(Err(Denial::NoMore), |step| maze.next(here, step)) {
            Ok(next) => self.go_to(next),
            Err(_) if let Some(turned) = self.turn_towards(by) => self.go_to(turned),
            Err(denial) => self.denied = Some((here.cell.after(by), denial)),
        }
    }

    /// A robot that faces another way turns first. Waiting for the clock is left to the learner.
    fn turn_towards(&self, by: Offset) -> Option<State> {
        let (maze, here) = (self.maze(), self.here());
        let mut turns = maze.all_next(here, Offset::STAY).map(|(turned, _)| turned);
        turns.find(|&turned| {
            maze.changed_variable(here, turned).is_some()
                && maze.all_next(turned, by).next().is_some()
        })
    }

    fn go_to(&mut self, next: State) {
        self.route.push(next);
        self.offer_page = 0;
    }
}

fn has_an_arrow(step: &Move) -> bool {
    step.by.direction().is_some() && step.choice == 0
}

impl Activity for Walk {
    fn task(&self) -> Task {
        if self.is_over() { Task::Retry } else { Task::Walk }
    }

    fn act(&mut self, action: Action) -> Reply {
        self.denied = None;
        match action {
            Action::Move(direction) if self.can_move() => self.step(direction),
            Action::Digit(number) if self.has_other_moves() && !self.is_over() => {
                if let Some(&next) = self.offers().get(usize::from(number).wrapping_sub(1)) {
                    self.go_to(next);
                }
            }
            Action::More => self.offer_page += 1,
            Action::Undo | Action::Back if self.shows_shortest => self.shows_shortest = false,
            Action::Undo => self.route.truncate((self.route.len() - 1).max(1)),
            Action::Confirm => {
                self.route.truncate(1);
                self.shows_shortest = false;
            }
            Action::Next if !self.is_over() => self.shows_shortest = true,
            _ => return Reply::Passed,
        }
        Reply::Taken
    }

    fn action_at(&self, at: Position, appearance: Appearance, area: Rect) -> Option<Action> {
        WalkScreen::new(self, appearance, area).action_at(at)
    }

    fn draw(&self, buffer: &mut Buffer, appearance: Appearance, area: Rect) {
        WalkScreen::new(self, appearance, area).draw(buffer);
    }

    fn replay(&self) -> Option<&Replay> {
        Some(&self.replay)
    }
}
