//! The moves of a recorded search that are worth deciding, and what the search did with each.

use std::mem::discriminant;
use std::rc::Rc;

use crate::maze::{Maze, State};
use crate::rules::{Denial, Move};
use crate::search::{Id, MoveOutcome, Searcher, Strategy, VisitedKey};
use crate::story::{Board, Recording, Replay, Scene, Side};

/// The first move of each kind is looked for among so many searchers.
const MOST_SEARCHED: Id = 200;
/// More layers than these would not have room side by side.
const MOST_LAYERS_OFFERED: usize = 3;

/// The decisions of one search of a replay. They are worked out as they are asked for.
pub(super) struct Decisions {
    pub replay: Rc<Replay>,
    pub side: Side,
}

/// One move of a dequeued searcher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Decision {
    pub place: Place,
    pub from: State,
    pub step: Move,
    pub into: State,
    pub ruling: Ruling,
    /// How many searchers there are before it is made.
    found: Id,
}

/// Decisions are made in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Place {
    pub searcher: Id,
    turn: usize,
}

/// What the search does with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ruling {
    Queued,
    Marked,
    Forbidden(Denial),
}

/// What the learner can do with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    /// Queue it, and mark it in the layer of those who carry this.
    Queue(u16),
    TurnAway,
}

impl Decisions {
    pub fn maze(&self) -> &Maze {
        &self.replay.maze
    }

    pub fn recording(&self) -> &Recording {
        match self.side {
            Side::Layers => &self.replay.layers,
            Side::Rival => &self.replay.rival,
        }
    }

    pub fn strategy(&self) -> Strategy {
        self.recording().strategy.unwrap_or(Strategy::Layered)
    }

    pub fn key(&self) -> VisitedKey {
        self.strategy().visited_key(self.maze().problem())
    }

    fn found(&self) -> &[Searcher] {
        self.recording().passes.first().map_or(&[], |pass| &pass.history.found)
    }

    /// The decisions of one searcher. The search is over as soon as it has queued a goal.
    fn of(&self, id: Id) -> Vec<Decision> {
        let (maze, all) = (self.maze(), self.found());
        let searcher = all.get(id as usize).filter(|searcher| searcher.was_dequeued());
        let Some((searcher, pass)) = searcher.zip(self.recording().passes.first()) else {
            return Vec::new();
        };
        let parent = (!searcher.is_first()).then(|| all[searcher.parent as usize].state);
        let mut found = all.partition_point(|other| other.is_first() || other.parent < id) as Id;
        let mut decisions: Vec<Decision> = Vec::new();
        for (turn, attempt) in
            pass.history.attempts(maze, &self.replay.moves, id).iter().enumerate()
        {
            let ruling = match attempt.outcome {
                _ if pass.history.arrived.is_some_and(|goal| goal < found) => break,
                MoveOutcome::Queued => Ruling::Queued,
                // Going straight back always finds the mark of the searcher that it came from.
                MoveOutcome::Refused if Some(attempt.into) != parent => Ruling::Marked,
                MoveOutcome::Forbidden(denial) if self.is_tempting(denial, attempt.into) => {
                    Ruling::Forbidden(denial)
                }
                _ => continue,
            };
            let is_repeated = matches!(ruling, Ruling::Forbidden(_))
                && decisions.iter().any(|earlier| earlier.ruling == ruling);
            if !is_repeated {
                let (place, from) = (Place { searcher: id, turn }, searcher.state);
                let (step, into) = (attempt.step, attempt.into);
                decisions.push(Decision { place, from, step, into, ruling, found });
            }
            found += Id::from(ruling == Ruling::Queued);
        }
        decisions
    }

    /// Whether another searcher could make a forbidden move. Those of a robot that faces another way
    /// are no temptation.
    fn is_tempting(&self, denial: Denial, into: State) -> bool {
        let Denial::Lacks { variable, .. } = denial else { return false };
        !self.maze().problem().variables[variable].is_one_of()
            || self.maze().look(into.cell).is_dark()
    }

    /// The first decision after a place, or of all.
    pub fn after(&self, place: Option<Place>) -> Option<Decision> {
        let ids = place.map_or(0, |place| place.searcher)..self.found().len() as Id;
        ids.flat_map(|id| self.of(id)).find(|decision| Some(decision.place) > place)
    }

    /// The last decision before a place, or of all.
    pub fn before(&self, place: Option<Place>) -> Option<Decision> {
        let ids = 0..place.map_or(self.found().len() as Id, |place| place.searcher + 1);
        let is_earlier = |decision: &Decision| place.is_none_or(|place| decision.place < place);
        ids.rev().find_map(|id| self.of(id).into_iter().rfind(is_earlier))
    }

    pub fn count_between(&self, earlier: Decision, later: Decision) -> usize {
        let all = (earlier.place.searcher..=later.place.searcher).flat_map(|id| self.of(id));
        all.filter(|other| earlier.place < other.place && other.place < later.place).count()
    }

    /// The decision that queues a state.
    fn queuing(&self, state: State) -> Option<Decision> {
        let searcher = self.found().iter().find(|searcher| searcher.state == state)?;
        self.of(searcher.parent).into_iter().find(|decision| decision.into == state)
    }

    /// The decision by which the rival's mark loses the route, or by which the layers keep it.
    pub fn turning(&self) -> Option<Decision> {
        let is_a_mark = self.replay.rival.strategy.is_some_and(Strategy::is_a_mark);
        let fatal = self.replay.two_searchers().filter(|_| is_a_mark)?.fatal;
        match self.side {
            Side::Layers => self.queuing(fatal.into),
            Side::Rival => self.of(fatal.searcher).into_iter().find(|own| own.into == fatal.into),
        }
    }

    /// The few that tell the story, in order: the first of each kind, and those of the two searchers.
    pub fn highlights(&self) -> Vec<Decision> {
        let mut highlights: Vec<Decision> = Vec::new();
        let mut kinds = Vec::new();
        for decision in (0..MOST_SEARCHED).flat_map(|id| self.of(id)) {
            let is_queued = decision.ruling == Ruling::Queued;
            let kind = (
                discriminant(&decision.ruling),
                is_queued && decision.into.carried != decision.from.carried,
                is_queued && self.is_marked_elsewhere(decision),
            );
            // The layers are shown for the sake of their marks, and no mark forbids a move.
            let is_news =
                self.side == Side::Rival || !matches!(decision.ruling, Ruling::Forbidden(_));
            if is_news && !kinds.contains(&kind) {
                kinds.push(kind);
                highlights.push(decision);
            }
        }
        highlights.extend(self.turning());
        if let Some(two) = self.replay.two_searchers() {
            highlights.extend(match self.side {
                Side::Rival => self.queuing(two.blocker.searcher.state),
                Side::Layers => {
                    let mut way_on = self.replay.route[two.fatal.walked..].iter();
                    let needed = way_on.find(|state| state.cell == two.blocker.obstacle.cell);
                    needed.and_then(|&state| self.queuing(state))
                }
            });
        }
        highlights.sort_by_key(|decision| decision.place);
        highlights.dedup();
        highlights
    }

    /// The search as it stands before a decision.
    pub fn scene(&self, decision: Decision) -> Scene<'_> {
        self.replay.scene_in_turn(self.side, decision.place.searcher, decision.found)
    }

    /// The board that has the marks of those who carry this.
    pub fn board(&self, carried: u16) -> Board {
        let layer = self.key().mark(self.maze(), State { carried, ..State::default() }).layer;
        match self.side {
            Side::Layers => Board::Layer(layer),
            Side::Rival => Board::RivalLayer(layer),
        }
    }

    /// Whether the cell of a move has a mark in another layer than that in which the move ends.
    pub fn is_marked_elsewhere(&self, decision: Decision) -> bool {
        let own = self.board(decision.into.carried);
        let moment = self.scene(decision).moment(own);
        let mut visits = moment.visits(decision.into.cell);
        visits.any(|visit| self.board(visit.searcher.state.carried) != own)
    }

    /// Something that is carried in each layer that is offered: the searcher's own, and those of its
    /// moves. There are two wherever the mark has two, so that their number gives nothing away.
    pub fn layers(&self, decision: Decision) -> Vec<u16> {
        let moves = self.of(decision.place.searcher);
        let near = [decision.from.carried, decision.into.carried].into_iter();
        let near = near.chain(moves.iter().map(|other| other.into.carried));
        let (earlier, later) =
            self.replay.layer_order.split_at(self.replay.place_of(decision.from.carried));
        let others = later.iter().chain(earlier.iter().rev()).copied();

        let mut layers = Vec::new();
        self.add_layers(&mut layers, near, MOST_LAYERS_OFFERED);
        self.add_layers(&mut layers, others, 2);
        layers.sort_unstable();
        layers
    }

    fn add_layers(&self, layers: &mut Vec<u16>, more: impl Iterator<Item = u16>, most: usize) {
        for carried in more {
            let is_new = layers.iter().all(|&known| self.board(known) != self.board(carried));
            if is_new && layers.len() < most {
                layers.push(carried);
            }
        }
    }

    pub fn choices(&self, decision: Decision) -> Vec<Choice> {
        self.layers(decision).into_iter().map(Choice::Queue).chain([Choice::TurnAway]).collect()
    }

    pub fn is_right(&self, decision: Decision, choice: Choice) -> bool {
        match (choice, decision.ruling) {
            (Choice::Queue(carried), Ruling::Queued) => {
                self.board(carried) == self.board(decision.into.carried)
            }
            (Choice::TurnAway, Ruling::Marked | Ruling::Forbidden(_)) => true,
            _ => false,
        }
    }
}
