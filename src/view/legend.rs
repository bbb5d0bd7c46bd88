//! The line that says what the colours and signs mean.

use ratatui::text::{Line, Span};

use super::canvas::Ink;
use super::look::Tone;
use crate::replay::Scene;
use crate::search::Strategy;
use crate::text::{Phrase, label};

/// A sample of a cell, and what it means.
pub(super) type Item = (Tone, &'static str, Phrase);

const fn marked(layer: u16, is_lit: bool, is_wall: bool) -> Tone {
    Tone::Marked { layer, is_lit, is_wall }
}

pub(super) const WALL: Item = (Tone::Wall, "##", label::WALL);
pub(super) const REFUSED: Item = (Tone::Refused, "!", label::REFUSED);
const ROUTE: Item = (marked(0, true, false), ">", label::ROUTE);
pub(super) const SOFT_ROUTE: Item = (marked(0, false, false), ">", label::ROUTE);

/// The signs that a scene uses. The sign of a refusal appears only once there is one.
pub(super) fn of_scene(scene: &Scene) -> Vec<Item> {
    let breaks = scene.replay.maze.breaks() > 0;
    let is_pruned = scene.show.has_rival() && scene.replay.rival.strategy == Strategy::Pruned;
    let items = [
        Some(WALL),
        Some((marked(0, false, false), "1", label::INTACT)),
        breaks.then_some((marked(1, false, false), "2*", label::BROKEN)),
        scene.stop().map(|_| REFUSED),
        is_pruned.then_some((Tone::NotedWall, "x", label::NOT_WORTH)),
        (!scene.is_result()).then_some((marked(0, true, false), "3", label::NEWEST)),
        (scene.is_result() && scene.replay.truth.is_some()).then_some(ROUTE),
        breaks.then_some((marked(1, false, true), "#*", label::BROKEN_WALL)),
    ];
    items.into_iter().flatten().collect()
}

/// As many items as fit.
pub(super) fn line(ink: Ink, items: &[Item], width: u16) -> Line<'static> {
    let mut line = Line::default().centered();
    for &(tone, sample, meaning) in items {
        let gap = if line.spans.is_empty() { "" } else { "  " };
        let spans = [
            Span::raw(gap),
            Span::styled(format!("{sample:^2}"), ink.theme.cell(tone, false)),
            Span::styled(format!(" {}", ink.voice.say(meaning)), ink.theme.muted()),
        ];
        if line.width() + spans.iter().map(Span::width).sum::<usize>() <= width.into() {
            line.extend(spans);
        }
    }
    line
}
