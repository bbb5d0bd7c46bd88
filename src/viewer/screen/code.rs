//! The pseudocode of both searches, side by side.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::search::Strategy;
use crate::story::words::code;
use crate::story::{FatalMove, Moment, Mood, Scene};
use crate::text::pad;
use crate::viewer::draw::{Appearance, centred, put};

/// One of the searches on screen.
struct Column<'a> {
    strategy: Strategy,
    moment: &'a Moment<'a>,
    /// The failure that it stands at.
    fatal: Option<&'a FatalMove>,
}

/// `>` marks the running line, and `~` the lines in which the two strategies differ.
pub(super) fn draw(buffer: &mut Buffer, appearance: Appearance, area: Rect, scene: &Scene) {
    let mut sides = Vec::new();
    if scene.show.has_layers() {
        sides.push(Column { strategy: Strategy::Layered, moment: &scene.layers, fatal: None });
    }
    let rival = scene.replay.rival.strategy;
    if let Some(strategy) = rival.filter(|_| scene.show.has_rival()) {
        sides.push(Column { strategy, moment: &scene.rival, fatal: scene.fatal_move_now() });
    }
    let width = (area.width / sides.len().max(1) as u16).min(48);
    let mut column = Rect { width, ..centred(area, width * sides.len() as u16) };
    let listing = |strategy| code::listing(appearance.voice, &scene.replay.maze, strategy);
    // A strategy with passes is another program, which cannot be compared line by line.
    let ours = listing(Strategy::Layered);
    let theirs = rival.filter(|rival| !rival.has_passes()).map(listing);
    for Column { strategy, moment, fatal } in sides {
        let running = code::running(strategy, moment, fatal.map(|fatal| &fatal.cause));
        for (y, text) in listing(strategy).iter().enumerate() {
            let differs = theirs.as_ref().is_some_and(|theirs| ours[y] != theirs[y]);
            let style = if y == running {
                appearance.theme.badge(if fatal.is_some() { Mood::Alarm } else { Mood::Calm })
            } else if differs {
                appearance.theme.layer(2).bold()
            } else {
                Style::new()
            };
            let pointer = if y == running { '>' } else { ' ' };
            let tilde = if differs { '~' } else { ' ' };
            let text =
                pad(&format!("{pointer}{tilde}{text}"), usize::from(width).saturating_sub(1));
            put(buffer, column, y, Line::from(Span::styled(text, style)));
        }
        column.x += width;
    }
}
