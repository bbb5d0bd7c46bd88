//! A program's queue, with each entry as the program has it.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::search::Id;
use crate::story::Scene;
use crate::story::words::label;
use crate::text::{fit, thousands};
use crate::viewer::draw::Appearance;
use crate::viewer::words::program;

/// The entry that was just taken, and as many of those that wait as fit.
pub(super) fn line(appearance: Appearance, scene: &Scene, width: usize) -> Line<'static> {
    let moment = &scene.rival;
    let Appearance { voice, theme } = appearance;
    let span = |id: Id, room: usize| {
        let entry = scene.entry(id)?;
        Some(Span::styled(
            format!("  {}", fit(&entry.text, room)),
            theme.layer(entry.state.carried),
        ))
    };
    let mut line = Line::default();
    if let Some(taken) = moment.active.and_then(|id| span(id, width / 3)) {
        line.extend([
            Span::styled(voice.say(program::TAKEN), theme.muted()),
            taken,
            Span::raw("   "),
        ]);
    }
    line.push_span(Span::styled(voice.say(program::QUEUE), theme.muted()));
    let mut left = moment.queue_len();
    if left == 0 {
        line.push_span(format!("  {}", voice.say(label::EMPTY)));
    }
    let rest = |left| if left == 0 { String::new() } else { format!("  +{}", thousands(left)) };
    for entry in moment.queue().filter_map(|id| span(id, width / 2)) {
        if line.width() + entry.width() + rest(left - 1).width() > width {
            break;
        }
        line.push_span(entry);
        left -= 1;
    }
    line.push_span(Span::styled(rest(left), theme.muted()));
    line.centered()
}
