//! Which layers get a board, and in what order.

use super::cursor::Side;
use super::event::{Event, OrdinaryStep};
use super::failure::Failure;
use super::news::Fact;
use super::recording::Recording;
use super::scene::Scene;
use crate::maze::{Maze, State};

/// The layers that were reached, those of the story first: the ones that the shortest route passes,
/// as it comes to them, and then that of the searcher whose mark made the rival fail.
pub(super) fn in_story_order(
    maze: &Maze,
    layers: &Recording,
    route: &[State],
    failure: Option<&Failure>,
) -> Vec<u16> {
    let blocker = failure.and_then(Failure::fatal_move).and_then(|fatal| fatal.blocker());
    let story = route.iter().copied().chain(blocker.map(|blocker| blocker.state));
    let mut order = Vec::new();
    for layer in story.map(|state| state.carried).chain(layers.layers().iter().copied()) {
        if order.last() != Some(&layer) && !order.contains(&layer) {
            order.push(layer);
        }
    }
    // With a break allowed there are two layers from the start, even if nobody needs the second.
    if maze.problem().is_walls() && maze.k() > 0 && order.len() == 1 {
        order.push(1);
    }
    order
}

impl Scene<'_> {
    /// The layers that there are boards for.
    pub fn layer_count(&self) -> usize {
        self.replay.layer_order.len()
    }

    /// The place of a state's layer among them.
    fn place_of(&self, state: State) -> usize {
        self.replay.layer_order.iter().position(|&layer| layer == state.carried).unwrap_or(0)
    }

    /// Where a run of `count` layers should begin, to follow the search.
    pub fn first_layer(&self, count: usize) -> usize {
        if let Some(fatal) = self.fatal_move_now() {
            // A failure is about the layer that it happens in and those below.
            let blocker = fatal.blocker().map_or(fatal.from, |blocker| blocker.state);
            return self.place_of(fatal.from).min(self.place_of(blocker));
        }
        let route = &self.replay.route;
        let place = match self.layers.active {
            Some(id) => self.place_of(self.layers.found()[id as usize].state),
            // A route may go to and fro between two layers, and the boards should hold still.
            None => {
                let so_far = &route[..route.len().min(self.cursor.step + 1)];
                so_far.iter().rev().take(2).map(|&state| self.place_of(state)).max().unwrap_or(0)
            }
        };
        (place + 1).saturating_sub(count)
    }

    /// The two layers that the step's story is about, if it has such.
    fn layers_told_of(&self) -> Option<[u16; 2]> {
        if let Some(fatal) = self.fatal_move_now() {
            return Some([fatal.into.carried, fatal.blocker()?.state.carried]);
        }
        let Event::Step(OrdinaryStep { news: Some(news), .. }) = self.event() else { return None };
        let own = *news.route.last().filter(|_| news.side == Side::Layers)?;
        let other = match news.fact {
            Fact::SharesCell => *self.replay.layer_order.get(self.place_of(own) + 1)?,
            _ => news.route[news.route.len().saturating_sub(2)].carried,
        };
        Some([own.carried, other])
    }

    /// A run of layers, in which the last make way for those that the step's story is about.
    pub fn with_layers_told_of(&self, mut layers: Vec<u16>) -> Vec<u16> {
        if layers.is_empty() || layers.len() == self.layer_count() {
            return layers;
        }
        let Some(pair) = self.layers_told_of() else { return layers };
        for needed in pair {
            let spare = layers.iter().rposition(|layer| !pair.contains(layer));
            if let Some(spare) = spare.filter(|_| !layers.contains(&needed)) {
                layers[spare] = needed;
            }
        }
        layers.sort_by_key(|&carried| self.place_of(State { carried, ..State::default() }));
        layers
    }
}
