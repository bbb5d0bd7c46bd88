//! The layers and a rival, recorded on one maze.

use std::fmt::Debug;
use std::sync::Arc;

use super::cursor::Show;
use super::failure::Failure;
use super::lineage::QueueEntry;
use super::recording::Recording;
use super::words::{KeyNames, Narration};
use crate::maze::{Maze, Order, State};
use crate::rules::Move;
use crate::search::Answer;
use crate::text::{Phrase, Voice};

/// The layers and a rival, recorded on the same maze.
#[derive(Debug)]
pub(crate) struct Replay {
    pub maze: Maze,
    pub order: Order,
    /// The moves that a searcher tries, first to last.
    pub moves: Vec<Move>,
    /// The right answer; `None` is -1.
    pub truth: Option<u32>,
    pub layers: Recording,
    pub rival: Recording,
    pub narrator: Arc<dyn Narrator>,
    /// Where the rival goes wrong, if it does.
    pub failure: Option<Failure>,
    /// A shortest route: the one that the rival lost, if it lost one.
    pub route: Vec<State>,
    /// The layers that get a board, those that matter to the story first.
    pub layer_order: Vec<u16>,
    /// The orders in which the rival is wrong; `None` if trying them all would take too long.
    pub wrong_orders: Option<Vec<Order>>,
}

/// What a rival brings to a replay beside its search: its name, its sentences and its source.
pub(crate) trait Narrator: Debug + Send + Sync {
    /// Its name in a label.
    fn name(&self, voice: Voice) -> &'static str;

    /// Its name at the start of a sentence. The Korean takes the particles 은, 이 and 을.
    fn subject(&self, voice: Voice) -> String;

    /// The titles of its panel, the fullest first.
    fn titles(&self, voice: Voice) -> Vec<String>;

    /// What stands above its board.
    fn caption(&self, voice: Voice, maze: &Maze) -> String;

    /// What the first step says of it.
    fn introduction(&self, voice: Voice, replay: &Replay) -> Vec<String>;

    /// What the first step ends with.
    fn invitation(&self, voice: Voice, keys: &KeyNames) -> String;

    /// How it ends, while the layers go on.
    fn ending(&self, voice: Voice, replay: &Replay) -> String;

    fn failure(&self, voice: Voice, replay: &Replay, show: Show, failure: &Failure) -> Narration;

    /// What to say to someone who asks for a failure that the replay does not have.
    fn no_failure(&self, replay: &Replay) -> Phrase;

    /// The last step.
    fn result(&self, voice: Voice, replay: &Replay, show: Show) -> Narration;

    fn is_right(&self, replay: &Replay) -> bool;

    /// What stands under its board at its failure.
    fn failure_badge(&self, voice: Voice, failure: &Failure) -> Option<String>;

    /// What stands there when it is done, with whether it is right if that may be told.
    fn answer_badge(
        &self,
        voice: Voice,
        maze: &Maze,
        answer: Answer,
        is_right: Option<bool>,
    ) -> String;

    /// What a move that it did not queue is called, if no mark is known to have refused that.
    fn unqueued(&self) -> Option<Phrase> {
        None
    }

    /// Its code, if it has other than the pseudocode of a strategy.
    fn source(&self) -> Option<SourceCode<'_>> {
        None
    }

    /// The searchers of one pass, by id, if it has its own way to write them.
    fn entries(&self, _pass: usize) -> &[QueueEntry] {
        &[]
    }
}

/// A rival's own code.
#[derive(Clone, Copy)]
pub(crate) struct SourceCode<'a> {
    /// Safe to print.
    pub lines: &'a [String],
    /// The last line that queues a searcher, counted from 1.
    pub last_push: Option<u32>,
    /// The line that decided its failure, if that is known.
    pub at_fault: Option<u32>,
}
