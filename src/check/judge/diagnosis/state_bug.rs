//! A search that mishandles what is carried, written as a student would write it.
//!
//! The engine cannot do these things: its searchers always carry their own, and a wait is a move
//! like any other. The wall puzzle needs none of this, as its strategies say it all.

use std::collections::VecDeque;

use super::mistake::Mistake;
use crate::maze::{Maze, State};
use crate::rules::{Feat, Move, MoveTried, Puzzle, Tile};
use crate::search::{Answer, Strategy, VisitedKey};

/// Where a program keeps a part of what is carried. The rest travels with each searcher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Keeping {
    /// With each searcher too, which is right.
    Own,
    /// Nowhere: the part always has this value.
    Constant(u16),
    /// In one variable for the whole search.
    Shared(Update),
}

/// When a shared variable is changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Update {
    /// As a searcher is queued.
    AtPush,
    /// As it is dequeued.
    AtPop,
    /// Once for all the searchers that one dequeue has queued.
    AfterPushes,
    /// After each dequeue, as if the puzzle's extra move had been made.
    AfterEachPop,
}

/// How a program lets a searcher wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum WaitRule {
    /// By a move like any other, which a mark can refuse.
    Checked,
    /// With no visited check, whenever it is night.
    AtNight,
    /// With no visited check, for each wall that it could break after the wait.
    AtWalls,
    /// The same, for each such wall that is not marked.
    AtUnmarkedWalls,
    /// Not at all: it enters such a wall at once, and adds 2 to the distance.
    InOneStep,
}

/// When a program takes its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum StopRule {
    AtFirstArrival,
    /// It goes on until the queue is empty, and takes the least of all arrivals.
    AtEmptyQueue,
}

/// A program that goes wrong in what its searchers carry, or in what it marks of that.
#[derive(Clone, Copy, Debug)]
pub(super) struct StateBug {
    pub mistake: Mistake,
    key: VisitedKey,
    /// The bits of what is carried that `keeping` is about.
    part: u16,
    keeping: Keeping,
    waiting: WaitRule,
    stop: StopRule,
}

#[derive(Clone, Copy)]
struct ModelSearcher {
    state: State,
    distance: u32,
    came_by: Option<Move>,
}

/// What is carried after a move onto an open cell, if that is allowed.
fn after_move(puzzle: Puzzle, carried: u16, step: Move, k: u32) -> Option<u16> {
    puzzle.carry(MoveTried { carried, step, onto: Tile::OPEN, k: k as u16 }).ok()
}

/// The bits of what is carried that tell the time: those that a wait changes.
pub(super) fn clock(puzzle: Puzzle) -> u16 {
    if puzzle.has_wait() { after_move(puzzle, 0, Move::WAIT, 0).unwrap_or(0) } else { 0 }
}

impl StateBug {
    fn new(mistake: Mistake, key: VisitedKey) -> Self {
        let (keeping, waiting, stop) = (Keeping::Own, WaitRule::Checked, StopRule::AtFirstArrival);
        Self { mistake, key, part: 0, keeping, waiting, stop }
    }

    /// Those that keep no track of a part of what is carried. Their answers depend on no order.
    pub fn uncounted(puzzle: Puzzle) -> Vec<Self> {
        let constant = |mistake, value| Self {
            part: !clock(puzzle),
            keeping: Keeping::Constant(value),
            ..Self::new(mistake, VisitedKey::Everything)
        };
        let mut all = match puzzle.rules().limited_feat {
            Feat::Door => {
                let all_keys = (puzzle.rules().layers)(0) as u16 - 1;
                vec![
                    constant(Mistake::Never(Feat::Door), 0),
                    constant(Mistake::Unlimited(Feat::Door), all_keys),
                ]
            }
            feat => vec![constant(Mistake::Unlimited(feat), 0)],
        };
        if clock(puzzle) != 0 {
            all.push(Self { part: clock(puzzle), ..constant(Mistake::IgnoresClock, 0) });
        }
        all
    }

    /// Those that have the marks of a wrong strategy.
    pub fn marking_as(strategy: Strategy, puzzle: Puzzle) -> Vec<Self> {
        let search = Self::new(Mistake::Strategy(strategy), strategy.visited_key());
        // A mark that forgets only the time is right if waits skip the check.
        if strategy == Strategy::Single { search.with_each_waiting(puzzle) } else { vec![search] }
    }

    /// Those that share one variable between all searchers.
    pub fn sharing(puzzle: Puzzle) -> Vec<Self> {
        let mistake = match puzzle.rules().limited_feat {
            Feat::Door => Mistake::SharedKeys,
            _ => Mistake::SharedCounter,
        };
        let shared = |mistake, part, update| Self {
            part,
            keeping: Keeping::Shared(update),
            ..Self::new(mistake, VisitedKey::Everything)
        };
        let mut searches = Vec::new();
        for update in [Update::AtPush, Update::AtPop, Update::AfterPushes] {
            searches.push(shared(mistake, !clock(puzzle), update));
        }
        let mut keys = vec![VisitedKey::Everything, VisitedKey::CellOnly];
        if clock(puzzle) != 0 {
            searches.push(shared(Mistake::SharedClock, clock(puzzle), Update::AfterEachPop));
            keys.push(Strategy::Subtle(puzzle).visited_key());
        } else if !puzzle.rules().extra_moves.is_empty() {
            searches.push(shared(mistake, !clock(puzzle), Update::AfterEachPop));
        }
        let mut all = Vec::new();
        for search in searches {
            for &key in &keys {
                all.extend(Self { key, ..search }.with_each_waiting(puzzle));
            }
        }
        all
    }

    /// Those that make one step of a wait and the move after it.
    pub fn double_steps(puzzle: Puzzle) -> Vec<Self> {
        let mut all = Vec::new();
        if clock(puzzle) != 0 {
            for key in [Strategy::Subtle(puzzle).visited_key(), VisitedKey::Everything] {
                for stop in [StopRule::AtFirstArrival, StopRule::AtEmptyQueue] {
                    let search = Self::new(Mistake::DoubleStep, key);
                    all.push(Self { waiting: WaitRule::InOneStep, stop, ..search });
                }
            }
        }
        all
    }

    fn with_each_waiting(self, puzzle: Puzzle) -> Vec<Self> {
        if clock(puzzle) == 0 {
            return vec![self];
        }
        let ways =
            [WaitRule::Checked, WaitRule::AtUnmarkedWalls, WaitRule::AtWalls, WaitRule::AtNight];
        ways.map(|waiting| Self { waiting, ..self }).to_vec()
    }

    /// Whether it treats a wait as the engine does.
    pub fn checks_waits(self) -> bool {
        self.waiting == WaitRule::Checked
    }

    /// What such a program prints, unless it would dequeue more than `budget` searchers.
    pub fn answer(self, maze: &Maze, moves: &[Move], budget: usize) -> Answer {
        let mut search = ModelRun::new(self, maze);
        let mut best: Option<u32> = None;
        for _ in 0..budget {
            let Some(searcher) = search.queue.pop_front() else { return best.into() };
            if maze.is_goal(searcher.state.cell) {
                if self.stop == StopRule::AtFirstArrival {
                    return Answer::Distance(searcher.distance);
                }
                best = Some(best.map_or(searcher.distance, |best| best.min(searcher.distance)));
            }
            search.expand(searcher, moves);
        }
        Answer::GaveUp(budget)
    }
}

/// The variables of such a program while it runs.
struct ModelRun<'m> {
    program: StateBug,
    maze: &'m Maze,
    visited: Vec<bool>,
    queue: VecDeque<ModelSearcher>,
    /// The part of what is carried that no searcher has for itself.
    shared: u16,
}

impl<'m> ModelRun<'m> {
    fn new(program: StateBug, maze: &'m Maze) -> Self {
        let mut search = Self {
            program,
            maze,
            visited: vec![false; maze.area() * maze.most_layers()],
            queue: VecDeque::new(),
            shared: if let Keeping::Constant(value) = program.keeping { value } else { 0 },
        };
        let state = search.with_shared(maze.first_state());
        search.offer(ModelSearcher { state, distance: maze.distance_after(0), came_by: None });
        search
    }

    /// Tries the moves of a searcher that has been dequeued.
    fn expand(&mut self, searcher: ModelSearcher, moves: &[Move]) {
        let (maze, keeping) = (self.maze, self.program.keeping);
        if keeping == Keeping::Shared(Update::AtPop) {
            self.repeat_last_move(searcher);
        }
        let mut after_pushes = self.shared;
        for &step in moves {
            let from = self.with_shared(searcher.state);
            let Some(next) = self.try_move(ModelSearcher { state: from, ..searcher }, step) else {
                continue;
            };
            let part = next.carried & self.program.part;
            if keeping == Keeping::Shared(Update::AtPush) {
                self.shared = part;
            } else if part != self.shared {
                after_pushes = part;
            }
        }
        if keeping == Keeping::Shared(Update::AfterPushes) {
            self.shared = after_pushes;
        } else if keeping == Keeping::Shared(Update::AfterEachPop)
            && let Some(&step) = maze.puzzle().rules().extra_moves.first()
            && let Some(carried) = after_move(maze.puzzle(), self.shared, step, maze.k())
        {
            self.shared = carried & self.program.part;
        }
    }

    /// Applies the move that a searcher came by to the shared variable.
    fn repeat_last_move(&mut self, searcher: ModelSearcher) {
        let Some(step) = searcher.came_by else { return };
        let before =
            State { cell: searcher.state.cell.after(step.reversed()), carried: self.shared };
        if let Ok(after) = self.maze.next(before, step) {
            self.shared = after.carried & self.program.part;
        }
    }

    /// Tries one move, and returns the state that it has queued, if any.
    fn try_move(&mut self, from: ModelSearcher, step: Move) -> Option<State> {
        let (maze, waiting) = (self.maze, self.program.waiting);
        let child = |state, step, moves: u32| ModelSearcher {
            state,
            distance: from.distance + moves,
            came_by: Some(step),
        };
        if step == Move::WAIT && waiting != WaitRule::Checked {
            let waited = maze.next(from.state, step).ok()?;
            let is_night = from.state.carried & clock(maze.puzzle()) != 0;
            let waits = waiting == WaitRule::AtNight && is_night;
            return waits.then(|| self.push(child(waited, step, 1)));
        }
        if let Ok(next) = maze.next(from.state, step) {
            return self.offer(child(next, step, 1));
        }
        if matches!(waiting, WaitRule::Checked | WaitRule::AtNight) {
            return None;
        }
        let waited = maze.next(from.state, Move::WAIT).ok()?;
        let in_wall = maze.next(waited, step).ok()?;
        match waiting {
            WaitRule::InOneStep => self.offer(child(in_wall, step, 2)),
            WaitRule::AtUnmarkedWalls if self.visited[self.slot(in_wall)] => None,
            _ => Some(self.push(child(waited, Move::WAIT, 1))),
        }
    }

    /// Marks and queues a searcher, unless its mark is there already.
    fn offer(&mut self, searcher: ModelSearcher) -> Option<State> {
        let slot = match self.program.keeping {
            // The move has not changed the variable, so its old value is the index.
            Keeping::Constant(_) | Keeping::Shared(Update::AtPop) => {
                self.slot(self.with_shared(searcher.state))
            }
            Keeping::Own | Keeping::Shared(_) => self.slot(searcher.state),
        };
        if self.visited[slot] {
            return None;
        }
        self.visited[slot] = true;
        Some(self.push(searcher))
    }

    fn push(&mut self, searcher: ModelSearcher) -> State {
        self.queue.push_back(searcher);
        searcher.state
    }

    /// A state as the program sees it now.
    fn with_shared(&self, state: State) -> State {
        State { carried: state.carried & !self.program.part | self.shared, ..state }
    }

    fn slot(&self, state: State) -> usize {
        self.program.key.mark(state).index_in(self.maze)
    }
}
