//! What one board shows. `ground`, `lines`, `stops` and `labels` draw it, in that order, or
//! `journey` in place of the middle two.

use super::grid::Grid;
use super::hues;
use crate::export::drawing::{Hues, Span, TextStyle, colour};
use crate::maze::{Cell, Maze, State};
use crate::story::words::label;
use crate::story::{self, BoardMarks, Event, Journey, Overlay, Picture, Replay, Scene};
use crate::text::Voice;

/// Numbers are written only if they can be this large.
const LEAST_NUMBER: f32 = 9.0;
/// The width of a digit of size 1.
const DIGIT_WIDTH: f32 = 0.68;

pub(crate) struct FigureBoard<'a> {
    pub(super) replay: &'a Replay,
    pub(super) voice: Voice,
    pub(super) caption: Option<Span>,
    pub(super) picture: Picture<'a>,
    /// Where the search fails, if it does on this very step.
    pub(super) focus: Option<Cell>,
    /// The moves by which the newest searchers have come onto this layer from another.
    pub(super) arrivals: Vec<[State; 2]>,
}

impl<'a> FigureBoard<'a> {
    /// The maze alone.
    pub fn bare(voice: Voice, replay: &'a Replay) -> Self {
        let picture = Picture::of_maze(&replay.maze, Overlay::default());
        Self { replay, voice, caption: None, picture, focus: None, arrivals: Vec::new() }
    }

    /// The maze with one route to itself.
    pub(super) fn of_journey(voice: Voice, replay: &'a Replay, journey: Journey<'a>) -> Self {
        let picture = Picture::of_maze(&replay.maze, Overlay::of_journey(journey));
        Self { picture, focus: journey.turning_cell(), ..Self::bare(voice, replay) }
    }

    pub(super) fn of_scene(
        voice: Voice,
        scene: &Scene<'a>,
        event: &Event<'a>,
        board: story::Board,
    ) -> Self {
        let (replay, layer) = (scene.replay, board.layer());
        let colour = layer.map_or(colour::MUTED, |layer| hues::hues(replay, layer).text);
        let caption = Some(TextStyle::bold(colour).span(label::caption(voice, replay, board)));
        let overlay = scene.overlay(event, board);
        if let Some(journey) = overlay.journey {
            return Self { caption, ..Self::of_journey(voice, replay, journey) };
        }
        let picture = Picture::of_scene(scene, board, overlay);
        let frontier = picture.marks.iter().flat_map(BoardMarks::frontier);
        let mut arrivals = Vec::new();
        for searcher in frontier.filter(|new| layer == Some(new.state.carried)) {
            let parent = scene.layers.found().get(searcher.parent as usize);
            let parent = parent.filter(|parent| parent.state.carried != searcher.state.carried);
            arrivals.extend(parent.map(|parent| [parent.state, searcher.state]));
        }
        Self {
            replay,
            voice,
            caption,
            picture,
            focus: scene.fatal_move_now().map(|fatal| fatal.into.cell),
            arrivals,
        }
    }

    pub(super) fn maze(&self) -> &'a Maze {
        &self.replay.maze
    }

    pub(super) fn hues(&self, layer: u16) -> Hues {
        hues::hues(self.replay, layer)
    }

    /// The size of the distances in the cells; `None` if there is no room for them. It is the same
    /// on every step.
    pub(super) fn number_size(&self, grid: &Grid) -> Option<f32> {
        let farthest = match self.picture.overlay.journey {
            // The two searchers have numbers on both boards, or on neither.
            Some(journey) => {
                let second = self.replay.two_searchers().map_or(0, |two| two.fatal.walked + 1);
                journey.walked.max(second) as u32
            }
            None => self.picture.marks.as_ref().map_or(0, BoardMarks::farthest),
        };
        let star = if self.picture.layer.is_none() { 0.7 } else { 0.0 };
        let width = DIGIT_WIDTH * (farthest.to_string().len() as f32 + star);
        let size = (0.88 * grid.unit() / width).min(0.6 * grid.unit());
        // Where there is room to spare, the lines get it.
        (size >= LEAST_NUMBER).then(|| size.min((0.38 * grid.unit()).max(12.0)))
    }
}
