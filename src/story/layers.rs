//! Which layers get a board, and in what order.

use super::cursor::{Show, Side};
use super::event::{Event, OrdinaryStep};
use super::failure::Failure;
use super::recording::Recording;
use super::replay::Replay;
use super::scene::{Board, Scene};
use crate::maze::{Maze, State};

/// The layers take turns with this many colours, in the story's order. No more are shown at once.
pub(crate) const LAYER_COLOURS: usize = 6;
/// A longer route is too small on a board for a second pass through a cell to matter.
const LONGEST_TANGLE: usize = 200;

/// The layers that were reached, those of the story first: the ones that the shortest route passes,
/// as it comes to them, and then that of the searcher whose mark made the rival fail.
pub(super) fn in_story_order(
    maze: &Maze,
    layers: &Recording,
    route: &[State],
    failure: Option<&Failure>,
) -> Vec<u16> {
    let fatal = failure.and_then(Failure::fatal_move);
    let blocker = fatal.and_then(|fatal| fatal.blocker());
    let story = route.iter().copied().chain(blocker.map(|blocker| blocker.state));
    let mut order = Vec::new();
    for layer in story.map(|state| state.carried).chain(layers.layers().iter().copied()) {
        if order.last() != Some(&layer) && !order.contains(&layer) {
            order.push(layer);
        }
    }
    // The two that collide must differ in colour.
    if let Some((fatal, blocker)) = fatal.zip(blocker) {
        let [one, other] = [fatal.into, blocker.state].map(|state| place_in(&order, state.carried));
        if one != other && one % LAYER_COLOURS == other % LAYER_COLOURS {
            order.swap(one.max(other), one.max(other) - 1);
        }
    }
    // With a break allowed there are two layers from the start, even if nobody needs the second.
    if maze.problem().is_walls() && maze.k() > 0 && order.len() == 1 {
        order.push(1);
    }
    order
}

fn place_in(order: &[u16], layer: u16) -> usize {
    order.iter().position(|&known| known == layer).unwrap_or(0)
}

impl Replay {
    /// The place of a layer in the story's order.
    pub fn place_of(&self, layer: u16) -> usize {
        place_in(&self.layer_order, layer)
    }

    /// A layer that has the colour of this place, for a route that belongs to no one layer.
    pub(super) fn colour(&self, place: usize) -> u16 {
        self.layer_order.get(place).copied().unwrap_or(place as u16)
    }

    pub(super) fn has_many_layers(&self) -> bool {
        self.layer_order.len() > 2
    }

    /// Whether the routes of the story would be piled on each other, if one board had them all.
    pub(super) fn is_tangled(&self) -> bool {
        let route = &self.route;
        let comes_back = |at: usize| route[..at].iter().any(|before| before.cell == route[at].cell);
        self.has_many_layers() || route.len() <= LONGEST_TANGLE && (0..route.len()).any(comes_back)
    }
}

impl Scene<'_> {
    /// The layers that there are boards for.
    pub fn layer_count(&self) -> usize {
        self.replay.layer_order.len()
    }

    /// What stands in place of many layers, which would cut a route into pieces: at the failure
    /// the two that collide, and at the end one board with the whole route.
    pub fn chosen_boards(&self) -> Option<Vec<Board>> {
        let replay = self.replay;
        if !replay.has_many_layers() || self.show != Show::Both {
            return None;
        }
        let Some(failure) = self.failure_now() else {
            let has_route = self.is_result() && self.cursor.dequeues == 0 && replay.truth.is_some();
            return has_route.then(|| vec![Board::AllLayers]);
        };
        let fatal = failure.fatal_move()?;
        let mut pair = [fatal.into.carried, fatal.blocker()?.state.carried];
        pair.sort_by_key(|&layer| replay.place_of(layer));
        Some(pair.map(Board::Layer).into())
    }

    /// Where a run of `count` layers should begin, to follow the search.
    pub fn first_layer(&self, count: usize) -> usize {
        if count >= self.layer_count() {
            return 0;
        }
        let place_of = |state: &State| self.replay.place_of(state.carried);
        // A route may go to and fro between two layers, and the boards should hold still.
        let route = &self.replay.route;
        let so_far = &route[..route.len().min(self.cursor.step + 1)];
        let deepest = so_far.iter().rev().take(2).map(place_of).max().unwrap_or(0);
        let first = (deepest + 1).saturating_sub(count);
        match self.state_told_of().as_ref().map(place_of) {
            Some(told) => first.min(told).max((told + 1).saturating_sub(count)),
            None => first,
        }
    }

    /// The searcher of the layers that the words under the boards are about.
    fn state_told_of(&self) -> Option<State> {
        match self.event() {
            Event::Dequeue => Some(self.layers.found()[self.layers.active? as usize].state),
            Event::Failure(failure) => Some(failure.fatal_move()?.from),
            Event::Step(OrdinaryStep { news: Some(news), .. }) if news.side == Side::Layers => {
                news.route.last().copied()
            }
            _ => None,
        }
    }

    /// A run of layers as they stand side by side. Each always has the same slot, so that a board
    /// never moves: the next layer takes the slot of the one that drops out.
    pub fn layers_in_slots(&self, first: usize, count: usize) -> Vec<Board> {
        let mut layers = self.replay.layer_order[first..first + count].to_vec();
        layers.rotate_right(first % count.max(1));
        layers.into_iter().map(Board::Layer).collect()
    }
}
