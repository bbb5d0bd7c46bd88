//! What one board shows. `ground`, `lines` and `stops` draw it, in that order.

use super::frame;
use super::grid::Grid;
use crate::export::drawing::{Hues, Span, Style, colour};
use crate::maze::{Cell, Maze, State};
use crate::story::words::label;
use crate::story::{self, BoardMarks, Cross, Event, Mark, Overlay, Replay, Scene};
use crate::text::Voice;

/// Numbers are written only if they can be this large.
const LEAST_NUMBER: f32 = 9.0;
/// The width of a digit of size 1.
const DIGIT_WIDTH: f32 = 0.68;

pub(crate) struct Board<'a> {
    pub(super) replay: &'a Replay,
    pub(super) voice: Voice,
    pub(super) caption: Option<Span>,
    /// The one layer that it shows, unless it shows them all.
    pub(super) layer: Option<u16>,
    pub(super) marks: Option<BoardMarks<'a>>,
    pub(super) overlay: Overlay<'a>,
    /// Where the search fails, if it does on this very step.
    pub(super) focus: Option<Cell>,
    /// The moves by which the newest searchers have come onto this layer from another.
    pub(super) arrivals: Vec<[State; 2]>,
}

impl<'a> Board<'a> {
    /// The maze alone.
    pub fn bare(voice: Voice, replay: &'a Replay) -> Self {
        let (overlay, arrivals) = (Overlay::default(), Vec::new());
        Self {
            replay,
            voice,
            caption: None,
            layer: None,
            marks: None,
            overlay,
            focus: None,
            arrivals,
        }
    }

    pub(super) fn of_scene(
        voice: Voice,
        scene: &Scene<'a>,
        event: &Event<'a>,
        board: story::Board,
    ) -> Self {
        let (replay, layer) = (scene.replay, board.layer());
        let colour = layer.map_or(colour::MUTED, |layer| frame::hues(replay, layer).text);
        let marks = BoardMarks::new(scene, board);
        let mut arrivals = Vec::new();
        for searcher in marks.frontier().iter().filter(|new| layer == Some(new.state.carried)) {
            let parent = scene.layers.found().get(searcher.parent as usize);
            let parent = parent.filter(|parent| parent.state.carried != searcher.state.carried);
            arrivals.extend(parent.map(|parent| [parent.state, searcher.state]));
        }
        Self {
            replay,
            voice,
            caption: Some(Style::bold(colour).span(label::caption(voice, replay, board))),
            layer,
            marks: Some(marks),
            overlay: scene.overlay(event, board),
            focus: scene.fatal_move_now().map(|fatal| fatal.into.cell),
            arrivals,
        }
    }

    pub(super) fn maze(&self) -> &'a Maze {
        &self.replay.maze
    }

    pub(super) fn hues(&self, layer: u16) -> Hues {
        frame::hues(self.replay, layer)
    }

    /// Whether a state belongs on this board.
    pub(super) fn shows(&self, state: State) -> bool {
        self.layer.is_none_or(|layer| layer == state.carried)
    }

    pub(super) fn mark(&self, cell: Cell) -> Option<Mark> {
        self.marks.as_ref()?.at(cell)
    }

    pub(super) fn crosses(&self) -> impl Iterator<Item = &Cross> {
        self.overlay.crosses.iter().filter(|cross| self.shows(cross.into))
    }

    /// Whether a number of this layer has a star: only where layers share a board.
    pub(super) fn is_starred(&self, layer: u16) -> bool {
        self.layer.is_none() && (self.maze().words().is_starred)(layer)
    }

    /// The size of the distances in the cells; `None` if there is no room for them. It is the same
    /// on every step.
    pub(super) fn number_size(&self, grid: &Grid) -> Option<f32> {
        let farthest = self.marks.as_ref().map_or(0, BoardMarks::farthest);
        let star = if self.layer.is_none() { 0.7 } else { 0.0 };
        let width = DIGIT_WIDTH * (farthest.to_string().len() as f32 + star);
        let size = (0.88 * grid.unit() / width).min(0.6 * grid.unit());
        // Where there is room to spare, the lines get it.
        (size >= LEAST_NUMBER).then(|| size.min((0.38 * grid.unit()).max(12.0)))
    }
}
