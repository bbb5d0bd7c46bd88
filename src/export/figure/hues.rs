//! The colours of a layer.

use crate::export::drawing::Hues;
use crate::story::Replay;

/// A layer is coloured by its place in the story.
pub(super) fn hues(replay: &Replay, layer: u16) -> Hues {
    Hues::at(replay.layer_order.iter().position(|&known| known == layer).unwrap_or(layer.into()))
}
