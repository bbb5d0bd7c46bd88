//! All that is shown and said on one step, before it is given a size.

use super::block::Block;
use super::board::FigureBoard;
use super::hues::hues;
use super::series::Series;
use crate::export::drawing::{Colour, Span, TextStyle, colour};
use crate::story::words::{label, note, tell};
use crate::story::{Board, Cursor, Event, LAYER_COLOURS, Narration, Replay, Scene, Side};

/// A stack has as many floors as keep it within so many rows, but three if there are as many.
const MOST_STACKED_ROWS: usize = 24;

/// One step.
pub(crate) struct Frame<'a> {
    /// As in `distance 9`.
    pub position: String,
    /// The layers, the rival, or both in that order.
    pub panels: Vec<FigurePanel<'a>>,
    pub headline: Span,
    pub sentences: Vec<Vec<Span>>,
    /// What the maze's file says on this step, and at the end of the whole maze.
    pub step_note: Option<String>,
    pub maze_note: Option<String>,
}

/// One search.
pub(crate) struct FigurePanel<'a> {
    /// The fullest first.
    pub titles: Vec<String>,
    /// They are all of one size.
    pub blocks: Vec<Block<'a>>,
    pub verdict: Option<Span>,
}

impl<'a> Frame<'a> {
    /// The layers that are shown follow the search, where there are too many for all. Floors keep
    /// their order, since stairs lead down.
    pub fn new(series: &Series<'a>, step: usize) -> Self {
        let layers = series.layers_at(step, LAYER_COLOURS);
        if series.has_floors {
            return Self::with_layers(series, step, &layers);
        }
        let scene = series.replay.scene(Cursor::at(step), series.show);
        let boards = scene.chosen_boards().unwrap_or_else(|| {
            let first = layers.first().map_or(0, |&layer| series.replay.place_of(layer));
            scene.layers_in_slots(first, layers.len())
        });
        Self::with_boards(series, step, &boards)
    }

    pub(super) fn with_layers(series: &Series<'a>, step: usize, layers: &[u16]) -> Self {
        Self::with_boards(series, step, &Vec::from_iter(layers.iter().copied().map(Board::Layer)))
    }

    /// `boards` are those of the layers.
    fn with_boards(series: &Series<'a>, step: usize, boards: &[Board]) -> Self {
        let Series { voice, replay, show, .. } = *series;
        let scene = replay.scene(Cursor::at(step), show);
        let event = scene.event();
        let mut panels = Vec::new();
        if show.has_layers() {
            panels.push(FigurePanel::of_layers(series, &scene, &event, boards));
        }
        if show.has_rival() {
            panels.push(FigurePanel::of_rival(series, &scene, &event));
        }
        let narration = tell::narrate(voice, &scene, &event);
        let case = Some(&series.entry.case).filter(|case| note::apply(case, replay));
        let tinted = |sentence: &String| tinted(sentence, &narration, replay);
        Self {
            position: label::position(voice, &scene),
            panels,
            headline: TextStyle::bold(Colour::of_mood(narration.mood)).span(&narration.headline),
            sentences: narration.sentences.iter().map(tinted).collect(),
            step_note: case.and_then(|case| note::on_step(voice, case, &scene)),
            maze_note: case
                .filter(|_| scene.is_result())
                .and_then(|case| note::on_maze(voice, case)),
        }
    }

    pub fn board_count(&self) -> usize {
        self.panels.iter().flat_map(|panel| &panel.blocks).map(|block| block.boards().len()).sum()
    }

    /// The words on its boards, for someone who cannot see them.
    pub fn description(&self) -> String {
        let mut parts = Vec::new();
        for panel in &self.panels {
            parts.extend(panel.titles.last().map(String::as_str));
            parts.extend(panel.verdict.as_ref().map(|verdict| verdict.text.as_str()));
        }
        parts.join(". ")
    }
}

impl Series<'_> {
    /// At most so many layers, those that a step is about.
    pub(super) fn layers_at(&self, step: usize, most: usize) -> Vec<u16> {
        let scene = self.replay.scene(Cursor::at(step), self.show);
        let floors = (MOST_STACKED_ROWS / self.replay.maze.rows()).max(3);
        let most = if self.has_floors { most.min(floors) } else { most };
        let count = scene.layer_count().min(most);
        let mut first = scene.first_layer(count).min(scene.layer_count() - count);
        // A still of the failure shows where the routes begin, if that leaves room for its two layers.
        if self.failure_step() == Some(step) && first + 2 <= count {
            first = 0;
        }
        self.replay.layer_order[first..][..count].to_vec()
    }
}

impl<'a> FigurePanel<'a> {
    fn of_layers(series: &Series, scene: &Scene<'a>, event: &Event<'a>, boards: &[Board]) -> Self {
        let voice = series.voice;
        let layers: Vec<u16> = boards.iter().filter_map(|board| board.layer()).collect();
        let boards = boards.iter().map(|&board| FigureBoard::of_scene(voice, scene, event, board));
        Self {
            titles: label::layers_titles(voice, scene.replay, &layers, ""),
            blocks: if series.has_floors {
                vec![Block::Floors(boards.collect())]
            } else {
                boards.map(Block::flat).collect()
            },
            verdict: verdict(series, scene, Side::Layers),
        }
    }

    fn of_rival(series: &Series, scene: &Scene<'a>, event: &Event<'a>) -> Self {
        let block = |&board| Block::flat(FigureBoard::of_scene(series.voice, scene, event, board));
        Self {
            titles: scene.replay.narrator.titles(series.voice),
            blocks: scene.replay.rival_boards().iter().map(block).collect(),
            verdict: verdict(series, scene, Side::Rival),
        }
    }
}

fn verdict(series: &Series, scene: &Scene, side: Side) -> Option<Span> {
    let (said, mood) = label::verdict(series.voice, scene, side)?;
    Some(TextStyle::bold(Colour::of_mood(mood)).span(said))
}

/// A sentence in which the words that are about one layer have its colour.
fn tinted(sentence: &str, narration: &Narration, replay: &Replay) -> Vec<Span> {
    let mut styles = vec![TextStyle::plain(colour::INK); sentence.len()];
    for (words, layer) in &narration.tints {
        for (start, found) in sentence.match_indices(words.as_str()) {
            styles[start..start + found.len()].fill(TextStyle::bold(hues(replay, *layer).text));
        }
    }
    let letters: Vec<(char, TextStyle)> =
        sentence.char_indices().map(|(at, letter)| (letter, styles[at])).collect();
    Span::of_letters(&letters)
}
