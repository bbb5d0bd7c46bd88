//! The pseudocode of both searches, side by side.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Appearance, centred, pad, put};
use crate::replay::Scene;
use crate::search::Strategy;
use crate::text::{Mood, code};

/// `>` marks the running line, and `~` the lines in which the two strategies differ.
pub(super) fn draw(buffer: &mut Buffer, appearance: Appearance, area: Rect, scene: &Scene) {
    let stopped = scene.stop_now();
    let sides = [
        (scene.show.has_layers(), &scene.layers, None),
        (scene.show.has_rival(), &scene.rival, stopped),
    ];
    let sides: Vec<_> = sides.into_iter().filter(|&(is_shown, ..)| is_shown).collect();
    let width = (area.width / sides.len().max(1) as u16).min(48);
    let mut column = Rect { width, ..centred(area, width * sides.len() as u16) };
    let listing = |strategy| code::listing(appearance.voice, strategy, scene.replay.maze.breaks());
    let [ours, theirs] = [Strategy::Layered, scene.replay.rival.strategy].map(listing);
    for (_, moment, stopped) in sides {
        let running = code::running(moment, stopped.map(|stop| stop.fate));
        for (y, text) in listing(moment.recording.strategy).iter().enumerate() {
            let differs = ours[y] != theirs[y] && !scene.replay.rival.strategy.has_passes();
            let style = match (y == running, differs) {
                (true, _) => {
                    appearance.theme.badge(if stopped.is_some() { Mood::Alarm } else { Mood::Calm })
                }
                (false, true) => appearance.theme.layer(2).bold(),
                (false, false) => Style::new(),
            };
            let marks = format!(
                "{}{}",
                if y == running { '>' } else { ' ' },
                if differs { '~' } else { ' ' }
            );
            put(
                buffer,
                column,
                y,
                Line::from(Span::styled(
                    pad(&(marks + text), usize::from(width).saturating_sub(1)),
                    style,
                )),
            );
        }
        column.x += width;
    }
}
