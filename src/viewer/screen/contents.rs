//! What the viewer's screen is a function of.

use super::source;
use crate::maze::{Cell, Entry};
use crate::story::{KeyNames, Scene, TwoSearchers};
use crate::viewer::board::Camera;

/// What stands around the boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chrome {
    /// Everything, and a free line at the bottom for the footer.
    Full,
    /// Only the legend and the narration, for a projector.
    Bare,
}

/// What the pane under the boards shows of the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CodePane {
    Hidden,
    Search,
    /// The function that gives a searcher's moves.
    Moves,
}

impl CodePane {
    /// What the key for the code turns to. A search through walls has its moves written out in it.
    pub fn next(self, scene: &Scene) -> Self {
        let calls_for_moves =
            !scene.replay.maze.problem().is_walls() && source::of(scene).is_none();
        match self {
            Self::Hidden => Self::Search,
            Self::Search if calls_for_moves => Self::Moves,
            Self::Search | Self::Moves => Self::Hidden,
        }
    }
}

/// All that the viewer shows.
pub(crate) struct ViewerScreen<'a> {
    pub scene: Scene<'a>,
    /// Stands in place of the scene, if it is there.
    pub two_searchers: Option<TwoSearchers<'a>>,
    pub entry: &'a Entry,
    pub camera: Camera,
    pub chrome: Chrome,
    /// The cell that the inspector is on.
    pub selected: Option<Cell>,
    pub code: CodePane,
    /// Stands before the distance, at the top right.
    pub status: String,
    /// The page of the story, from 0.
    pub page: usize,
    pub keys: KeyNames,
}
