//! A program's queue, with each entry as the program has it.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::search::Id;
use crate::story::Scene;
use crate::story::words::label;
use crate::text::{fit, thousands};
use crate::viewer::draw::Appearance;
use crate::viewer::words::program;

/// As many of the entries that wait as fit.
pub(super) fn queue(appearance: Appearance, scene: &Scene, width: usize) -> Line<'static> {
    let Appearance { voice, theme } = appearance;
    let mut line = Line::from(Span::styled(voice.say(label::QUEUE), theme.muted()));
    let mut left = scene.rival.queue_len();
    if left == 0 {
        line.push_span(format!(" {}", voice.say(label::EMPTY)));
    }
    let rest = |left| if left == 0 { String::new() } else { format!(" +{}", thousands(left)) };
    let room = width.saturating_sub(line.width() + rest(left.saturating_sub(1)).len());
    for entry in scene.rival.queue().filter_map(|id| span(appearance, scene, id, room)) {
        if line.width() + entry.width() + rest(left - 1).width() > width {
            break;
        }
        line.push_span(entry);
        left -= 1;
    }
    line.push_span(Span::styled(rest(left), theme.muted()));
    line
}

/// The entry that was just taken, if one was.
pub(super) fn taken(appearance: Appearance, scene: &Scene, width: usize) -> Line<'static> {
    let lead = Span::styled(appearance.voice.say(program::TAKEN), appearance.theme.muted());
    let room = width.saturating_sub(lead.width());
    let entry = scene.rival.active.and_then(|id| span(appearance, scene, id, room));
    entry.map(|entry| Line::from(vec![lead, entry])).unwrap_or_default()
}

fn span(appearance: Appearance, scene: &Scene, id: Id, room: usize) -> Option<Span<'static>> {
    let entry = scene.entry(id)?;
    let text = fit(&format!(" {}", entry.text.replace(", ", ",")), room);
    Some(Span::styled(text, appearance.theme.layer(entry.state.carried)))
}
