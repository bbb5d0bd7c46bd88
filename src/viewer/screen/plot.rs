//! A bar chart of what a costly strategy spends, up to the cursor.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::search::Strategy;
use crate::story::words::label;
use crate::story::words::strategy::layers_label;
use crate::story::{Recording, Scene};
use crate::text::thousands;
use crate::viewer::draw::{Appearance, put, take_top};

/// The layers whose colours the two searches borrow.
const LAYERS_COLOUR: u16 = 0;
const RIVAL_COLOUR: u16 = 2;

/// Whether the rival of a scene is on screen, and has a cost worth plotting.
pub(super) fn applies(scene: &Scene) -> bool {
    let rival = &scene.replay.rival;
    scene.show.has_rival()
        && rival.last_step() > 0
        && (rival.strategy.is_some_and(Strategy::explodes) || rival.is(Strategy::EveryWall))
}

/// What each search has spent at one step.
struct Bar {
    rival: usize,
    layers: usize,
}

/// Draws the rival's figure at each step, with that of the layers in front of it.
pub(super) fn draw(buffer: &mut Buffer, appearance: Appearance, mut area: Rect, scene: &Scene) {
    let rival = &scene.replay.rival;
    let layers = &scene.replay.layers;
    let (title, figure): (_, fn(&Recording, usize) -> usize) =
        if rival.strategy.is_some_and(Strategy::explodes) {
            (label::QUEUE_PLOT, Recording::queue_at)
        } else {
            (label::WORK_PLOT, Recording::work_at)
        };
    let steps = scene.replay.last_step(scene.show) + 1;
    let width = usize::from(area.width);
    let now = scene.cursor.step;
    let mut bars = Vec::new();
    for x in (0..width).take_while(|x| x * steps / width <= now) {
        // A column stands for the last of its steps.
        let step = (((x + 1) * steps).div_ceil(width) - 1).min(now);
        bars.push(Bar { rival: figure(rival, step), layers: figure(layers, step) });
    }
    let rival_peak = bars.iter().map(|bar| bar.rival).max().unwrap_or(0);
    let layers_peak = bars.iter().map(|bar| bar.layers).max().unwrap_or(0);

    let key = |name: &str, peak, layer| {
        Span::styled(format!("   {name} {}", thousands(peak)), appearance.theme.layer(layer).bold())
    };
    let heading = [
        Span::styled(appearance.voice.say(title), appearance.theme.strong()),
        key(scene.replay.narrator.name(appearance.voice), rival_peak, RIVAL_COLOUR),
        key(
            layers_label(appearance.voice, scene.replay.maze.problem()),
            layers_peak,
            LAYERS_COLOUR,
        ),
    ];
    put(buffer, take_top(&mut area, 1), 0, Line::from_iter(heading));
    let rows = usize::from(area.height);
    let peak = rival_peak.max(layers_peak).max(1);
    for y in 0..rows {
        // A figure that rounds to nothing still leaves a mark on the floor.
        let reaches = |figure: usize| 2 * figure * rows >= (2 * (rows - y) - 1) * peak;
        let block = |layer, glyph| {
            let style = appearance.theme.lit(layer);
            if appearance.theme.mono { Span::raw(glyph) } else { Span::styled(" ", style) }
        };
        let span = |bar: &Bar| {
            if reaches(bar.layers) {
                block(LAYERS_COLOUR, "o")
            } else if reaches(bar.rival) {
                block(RIVAL_COLOUR, "#")
            } else if y + 1 == rows && bar.rival > 0 {
                Span::styled("_", appearance.theme.layer(RIVAL_COLOUR))
            } else {
                Span::raw(" ")
            }
        };
        put(buffer, area, y, bars.iter().map(span).collect::<Line>());
    }
}
