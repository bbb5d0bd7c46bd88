//! The pseudocode of both searches, side by side.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::search::Strategy;
use crate::story::words::{code, label};
use crate::story::{FatalMove, Moment, Mood, Scene};
use crate::text::{fit, pad};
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
        let running =
            code::running(&scene.replay.maze, strategy, moment, fatal.map(|fatal| &fatal.cause));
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
    if !scene.replay.maze.problem().is_walls() {
        let hint = Line::styled(appearance.voice.say(label::SEE_MOVES), appearance.theme.muted());
        let last = Rect { x: column.x - width, width: width.saturating_sub(1), ..column };
        put(buffer, last, code::LINES - 1, hint.right_aligned());
    }
}

/// The function that both searches call for their moves. What has no room is cut off.
pub(super) fn draw_moves(buffer: &mut Buffer, appearance: Appearance, area: Rect, scene: &Scene) {
    let lines = code::moves(appearance.voice, &scene.replay.maze);
    let widest = lines.iter().map(|line| Line::raw(line).width()).max().unwrap_or(0);
    let area = centred(area, widest.min(area.width.into()) as u16);
    let is_cut = lines.len() > area.height.into();
    for (y, line) in lines.iter().take(area.height.into()).enumerate() {
        let is_last = y + 1 == usize::from(area.height);
        let text = if is_cut && is_last && line.starts_with(' ') && lines[y + 1].starts_with(' ') {
            "  ..."
        } else {
            line
        };
        put(buffer, area, y, Line::raw(fit(text, area.width.into())));
    }
}
