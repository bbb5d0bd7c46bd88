//! What the viewer's screen is a function of.

use crate::maze::{Cell, Entry};
use crate::story::{KeyNames, Scene};
use crate::viewer::board::Camera;

/// What stands around the boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chrome {
    /// Everything, and a free line at the bottom for the footer.
    Full,
    /// Only the legend and the narration, for a projector.
    Bare,
}

/// All that the viewer shows.
pub(crate) struct ViewerScreen<'a> {
    pub scene: Scene<'a>,
    pub entry: &'a Entry,
    pub camera: Camera,
    pub chrome: Chrome,
    /// The cell that the inspector is on.
    pub selected: Option<Cell>,
    pub shows_code: bool,
    /// Stands before the distance, at the top right.
    pub status: String,
    /// The page of the story, from 0.
    pub page: usize,
    pub keys: KeyNames,
}
