//! Runs a student's search.

use std::collections::VecDeque;

use super::wrapping::{Indices, cell_at};
use super::{AnswerFrom, Array, Carrying, Layer, Overflow, Student, Taking, Update, Waiting};
use crate::maze::{Cell, Maze, State};
use crate::rules::{Effect, Move, Offset, Rule, Tile, TileSet};
use crate::search::{Answer, MoveTable};

#[derive(Clone, Copy)]
struct Searcher {
    state: State,
    /// Its row and its column as the program has them, if it lets them wrap.
    indices: Indices,
    distance: u32,
    came_by: Option<Move>,
}

/// The variables of the program while it runs.
struct Running<'m> {
    student: Student,
    maze: &'m Maze,
    /// In the order in which the program tries them.
    moves: &'m [Move],
    table: MoveTable,
    /// For each layer that has been touched, the distance at which each cell was marked.
    marks: Vec<Vec<Option<u32>>>,
    queue: VecDeque<Searcher>,
    /// The value of the variable that no searcher has for itself.
    shared: u16,
    has_crashed: bool,
    /// Whether a set has grown past the last layer, after which the queue never runs out.
    has_overflowed: bool,
}

impl Student {
    /// What such a program prints. It gives up where it would crash, or dequeue more than `budget`
    /// searchers.
    pub fn answer(self, maze: &Maze, moves: &[Move], budget: usize) -> Answer {
        let edited = self.rules.map(|rules| maze.under(rules));
        let mut running = Running::new(self, edited.as_ref().unwrap_or(maze), moves);
        let in_time = |answer: Option<u32>| answer.filter(|&it| it <= maze.last_distance()).into();
        let mut is_queue_long = false;
        for left in (1..=budget).rev() {
            // A search that runs away soon has all in its queue who will ever be dequeued.
            if !is_queue_long && running.queue.len() >= left {
                is_queue_long = true;
                if !running.queue.iter().take(left).any(|&searcher| running.stops_at(searcher)) {
                    break;
                }
            }
            let Some(mut searcher) = running.queue.pop_front() else {
                if running.has_overflowed {
                    break;
                }
                return in_time(running.read_the_goal());
            };
            if self.reads_distances {
                searcher.distance = running.mark(searcher.state).unwrap_or(0);
            }
            if running.stops_at(searcher) {
                return in_time(Some(searcher.distance));
            }
            running.expand(searcher);
            if running.has_crashed {
                break;
            }
        }
        Answer::GaveUp(budget)
    }
}

impl<'m> Running<'m> {
    fn new(student: Student, maze: &'m Maze, moves: &'m [Move]) -> Self {
        let (table, marks, queue) = (MoveTable::new(maze), Vec::new(), VecDeque::new());
        let mut running = Self {
            student,
            maze,
            moves,
            table,
            marks,
            queue,
            shared: 0,
            has_crashed: false,
            has_overflowed: false,
        };
        running.shared = running.shared_part(maze.rules().at_first());
        for state in maze.first_states() {
            let indices = (state.cell.row() as i32, state.cell.col() as i32);
            let distance = maze.distance_after(0);
            *running.mark(state) = Some(distance);
            running.queue.push_back(Searcher { state, indices, distance, came_by: None });
        }
        running
    }

    /// The place in its array where the program keeps the mark of a state.
    #[inline(always)]
    fn mark(&mut self, state: State) -> &mut Option<u32> {
        let Array { has_rows, has_cols, key, last_layer, .. } = self.student.array;
        let layer = usize::from(key.mark(self.maze, state).layer.min(last_layer));
        if self.marks.len() <= layer {
            self.marks.resize(layer + 1, Vec::new());
        }
        if self.marks[layer].is_empty() {
            self.marks[layer] = vec![None; self.maze.area()];
        }
        let row = if has_rows { state.cell.row() } else { 0 };
        let col = if has_cols { state.cell.col() } else { 0 };
        &mut self.marks[layer][self.maze.index(Cell::new(row, col))]
    }

    #[inline(always)]
    fn is_marked(&mut self, state: State) -> bool {
        if !self.student.array.keeps_the_least {
            return self.mark(state).is_some();
        }
        let layers = self.maze.rules().layers();
        let mut lower =
            (0..=layers.value(state.carried, 0)).map(|used| layers.with(state.carried, 0, used));
        lower.any(|carried| self.mark(State { carried, ..state }).is_some())
    }

    fn stops_at(&self, Searcher { state, indices, .. }: Searcher) -> bool {
        let is_wanted = match self.student.reading {
            AnswerFrom::ArrivalInLastLayer => {
                usize::from(state.carried) + 1 == self.maze.most_layers()
            }
            AnswerFrom::ArrivalInLayerOne => state.carried == 1,
            reading => reading == AnswerFrom::FirstArrival,
        };
        is_wanted
            && self.maze.is_goal(self.with_shared(state))
            && self.student.wrapping.is_none_or(|wrapping| wrapping.sees_the_goal_at(indices))
    }

    /// Tries the moves of a searcher that has been dequeued.
    fn expand(&mut self, mut searcher: Searcher) {
        let carrying = self.student.carrying;
        if let (Carrying::Shared(_, Update::AtPop), Some(step)) = (carrying, searcher.came_by) {
            let before =
                State { cell: searcher.state.cell.after(step.by.reversed()), ..searcher.state };
            if let Ok(after) = self.maze.next(self.with_shared(before), step) {
                self.shared = self.shared_part(after.carried);
            }
        }
        self.change_anyway(Update::BeforeEachPop, searcher.state);
        let mut after_pushes = self.shared;
        for turn in 0..self.moves.len() {
            searcher.state = self.with_shared(searcher.state);
            let tried = self.try_move(searcher, turn);
            match (carrying, tried) {
                (Carrying::SpreadByAny(variable), Some((next, _)))
                | (Carrying::Spread(variable), Some((next, true))) => {
                    let (layers, own) = (self.maze.rules().layers(), &mut searcher.state.carried);
                    *own = layers.with(*own, variable, layers.value(next.carried, variable));
                }
                (Carrying::Shared(_, Update::AtPush), Some((next, true))) => {
                    self.shared = self.shared_part(next.carried);
                }
                (Carrying::Shared(_, Update::AfterPushes), Some((next, true)))
                    if self.shared_part(next.carried) != self.shared =>
                {
                    after_pushes = self.shared_part(next.carried);
                }
                (Carrying::Shared(..), _) if self.moves[turn].by != Offset::STAY => {
                    self.change_anyway(Update::AtEachStep, searcher.state);
                    if self.maze.contains(searcher.state.cell.after(self.moves[turn].by)) {
                        self.change_anyway(Update::AtEachStepInside, searcher.state);
                    }
                }
                _ => {}
            }
        }
        if let Carrying::Shared(_, Update::AfterPushes) = carrying {
            self.shared = after_pushes;
        }
        self.change_anyway(Update::AfterEachPop, searcher.state);
    }

    /// Changes the shared variable, if now is when the program does that.
    fn change_anyway(&mut self, now: Update, state: State) {
        let variable = match self.student.carrying {
            Carrying::Shared(variable, update) if update == now => variable,
            _ => return,
        };
        let (rules, carried) = (self.maze.rules(), self.with_shared(state).carried);
        let applies = |rule: &&Rule| {
            rule.onto.has(Tile::OPEN)
                && rule.changes(variable)
                && rules.unmet(rule, carried, Tile::OPEN).is_none()
        };
        if let Some(rule) = rules.problem.rules.iter().find(applies) {
            self.shared = self.shared_part(rules.changed(carried, rule, Tile::OPEN));
        }
    }

    /// The state that a move leads to, if the program takes it for lawful, and whether that has
    /// been queued.
    #[inline(always)]
    fn try_move(&mut self, from: Searcher, turn: usize) -> Option<(State, bool)> {
        use Waiting::*;
        let (step, waiting) = (self.moves[turn], self.student.waiting);
        if step.by != Offset::STAY || waiting == Checked {
            if let Some(next) = self.after(from, turn) {
                return Some((next.state, self.offer(from.state, next)));
            }
            if !matches!(waiting, AtWalls | AtUnmarkedWalls | InOneStep) {
                return None;
            }
        }
        let problem = self.maze.problem();
        let waited =
            self.after(from, self.moves.iter().position(|step| step.by == Offset::STAY)?)?;
        if step.by == Offset::STAY {
            let is_night = self.maze.rules().value(from.state.carried, problem.clock()?) != 0;
            let waits = match waiting {
                AtNight => is_night,
                OnceAtWalls | OnceAtUnmarkedWalls => (0..self.moves.len()).any(|turn| {
                    let next =
                        self.after(waited, turn).filter(|_| self.after(from, turn).is_none());
                    next.is_some_and(|next| waiting == OnceAtWalls || !self.is_marked(next.state))
                }),
                _ => false,
            };
            if !waits {
                return None;
            }
        } else {
            let next = self.after(waited, turn)?;
            if waiting == InOneStep {
                return Some((next.state, self.offer(from.state, next)));
            } else if waiting == AtUnmarkedWalls && self.is_marked(next.state) {
                return None;
            }
        }
        self.queue.push_back(waited);
        Some((waited.state, true))
    }

    /// A searcher after its move at a turn, unless the program does not make that.
    #[inline(always)]
    fn after(&mut self, from: Searcher, turn: usize) -> Option<Searcher> {
        let (maze, step, mut indices) = (self.maze, self.moves[turn], from.indices);
        let state = if let Some(wrapping) = &self.student.wrapping {
            indices = wrapping.after(indices, step.by, maze)?;
            let cell = cell_at(indices, maze);
            self.has_crashed |= cell.is_none();
            let after =
                maze.rules().after(from.state.carried, step, maze.tile(cell?)?, TileSet::NONE);
            State { cell: cell?, carried: after.ok()?.0 }
        } else if let Some(need) = self.student.avoids {
            let (state, rule) = maze.next_by_rule(from.state, step).ok()?;
            Some(state).filter(|_| !need.is_met_by(maze, from.state, state, rule))?
        } else if let Some((set, taking)) = self.student.taking {
            let (state, rule) = maze.next_by_rule(from.state, step).ok()?;
            let takes = rule.effects.contains(&Effect::Take(set));
            if takes { self.after_taking(from.state, state, set, taking)? } else { state }
        } else {
            self.table.next(maze, from.state, turn, step)?
        };
        Some(Searcher { state, indices, distance: from.distance + 1, came_by: Some(step) })
    }

    /// `into` with the set that the program makes of the letter there.
    fn after_taking(
        &mut self,
        from: State,
        into: State,
        set: usize,
        taking: Taking,
    ) -> Option<State> {
        let layers = self.maze.rules().layers();
        let old = u32::from(layers.value(from.carried, set));
        let bit = u32::from(self.maze.problem().variables[set].bit_of(self.maze.tile(into.cell)?));
        let new = match taking {
            Taking::Adds(_) => old + bit,
            Taking::Toggles => old ^ bit,
            Taking::Replaces => bit,
        };
        let overflows = new >= layers.size(set);
        self.has_overflowed |= overflows;
        self.has_crashed |= overflows && taking == Taking::Adds(Overflow::Crashes);
        let carried = layers.with(into.carried, set, (new % layers.size(set)) as u16);
        (!overflows || taking != Taking::Adds(Overflow::IsLost))
            .then_some(State { carried, ..into })
    }

    /// Marks and queues a searcher, and says so, unless it finds a mark.
    #[inline(always)]
    fn offer(&mut self, from: State, searcher: Searcher) -> bool {
        let mut into = searcher.state;
        if let Carrying::Shared(_, Update::AtPop) = self.student.carrying {
            // The move has not changed the variable yet, so its old value is the index.
            into = self.with_shared(into);
        }
        let in_layer = |layer| match layer {
            Layer::New => into,
            Layer::Old => State { carried: from.carried, ..into },
            Layer::Fixed(carried) => State { carried, ..into },
        };
        // Under its own rules, a walk sets what is carried back to 0.
        let is_walk =
            into.carried == from.carried || self.student.rules.is_some() && into.carried == 0;
        let layers = if is_walk { self.student.on_walk } else { self.student.on_change };
        if self.is_marked(in_layer(layers.checked)) {
            return false;
        }
        *self.mark(in_layer(layers.marked)) = Some(searcher.distance);
        self.queue.push_back(searcher);
        true
    }

    /// A state as the program sees it now.
    #[inline(always)]
    fn with_shared(&self, state: State) -> State {
        let Carrying::Shared(variable, _) = self.student.carrying else { return state };
        State {
            carried: self.maze.rules().layers().with(state.carried, variable, self.shared),
            ..state
        }
    }

    fn shared_part(&self, carried: u16) -> u16 {
        let Carrying::Shared(variable, _) = self.student.carrying else { return 0 };
        self.maze.rules().value(carried, variable)
    }

    /// The answer once the queue is empty, from the goal's mark in each layer.
    fn read_the_goal(&mut self) -> Option<u32> {
        use AnswerFrom::*;
        let (maze, reading) = (self.maze, self.student.reading);
        if matches!(reading, FirstArrival | ArrivalInLastLayer | ArrivalInLayerOne) {
            return None;
        }
        let (goals, mut marks) = (maze.goals(), Vec::new());
        for carried in (0..=u16::MAX).take(maze.most_layers()).filter(|&it| maze.may_finish(it)) {
            marks.push(goals.iter().filter_map(|&cell| *self.mark(State { cell, carried })).min());
        }
        let mut reached = marks.iter().flatten().copied();
        match reading {
            Farthest => reached.max(),
            LowestLayer => reached.next(),
            LeastOrZero if marks.contains(&None) => reached.next().map(|_| 0),
            LeastOrNoRoute if marks.contains(&None) => None,
            _ => reached.min(),
        }
    }
}
