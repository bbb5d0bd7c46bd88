//! What is told under the boards: the narration, and the notes of the maze's file.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::canvas::{Appearance, put, put_all};
use super::{Chrome, Screen, pages, tables};
use crate::replay::{Event, Show};
use crate::search::Strategy;
use crate::text::{self, Mood, Narration, dequeue, note};

/// The pages that can be read on one step.
pub(crate) struct Story {
    narration: Narration,
    /// The pages of the narration, with the notes that belong to this step.
    due: Vec<Vec<String>>,
    /// The notes that do not, which wait behind the narration for whoever asks.
    aside: Option<Narration>,
    room: Size,
}

impl Story {
    pub(super) fn new(appearance: Appearance, screen: &Screen, event: &Event, room: Size) -> Self {
        let voice = appearance.voice;
        let scene = &screen.scene;
        let case = &screen.entry.case;
        let mut narration = text::narrate(voice, scene, event);
        if let (Event::Start, Chrome::Full, Some(keys)) = (event, screen.chrome, &screen.keys) {
            narration.sentences.push(text::invitation(voice, &keys.next, &keys.lesson));
        }
        // Notes are written for the file's own K and strategy.
        let is_apt = scene.replay.maze.breaks() == case.maze.breaks()
            && scene.replay.rival.strategy == Strategy::suggested_by(case);
        let is_due = is_apt && scene.cursor.dequeues == 0;
        let lead = voice.say(note::NOTE);
        let mut on_step = step_note(appearance, screen);
        let mut on_maze = note::on_maze(voice, case);
        if let Some(note) = on_step.take_if(|_| is_due) {
            narration.sentences.splice(..0, pages::paragraph(&format!("{lead} {note}"), room));
        }
        if let Some(note) = on_maze.take_if(|_| is_due && scene.is_result()) {
            narration.sentences.push(format!("{lead} {note}"));
        }
        let aside = (on_step.is_some() || on_maze.is_some()).then(|| Narration {
            headline: voice.say(if is_apt { note::NOTE } else { note::OTHER_SETUP }).to_owned(),
            mood: Mood::Calm,
            sentences: on_step.into_iter().chain(on_maze).collect(),
            tints: Vec::new(),
        });
        Self { due: pages::split(&narration, room), narration, aside, room }
    }

    /// The pages that a clicker goes through.
    pub fn due_pages(&self) -> usize {
        self.due.len()
    }

    pub fn all_pages(&self) -> usize {
        self.due.len() + self.aside.as_ref().map_or(0, |aside| pages::split(aside, self.room).len())
    }

    pub(super) fn draw(
        &self,
        buffer: &mut Buffer,
        appearance: Appearance,
        area: Rect,
        screen: &Screen,
    ) {
        let page = screen.page;
        let mut has_more = page + 1 < self.due.len();
        let lines = match (self.due.get(page), &self.aside) {
            (Some(lines), _) => match dequeue::table(appearance.voice, &screen.scene) {
                Some(rows) => tables::dequeue(appearance, &rows, area.width.into()),
                None => pages::coloured(appearance, &self.narration, lines),
            },
            (None, Some(aside)) => {
                let pages = pages::split(aside, self.room);
                let page = (page - self.due.len()).min(pages.len() - 1);
                has_more = page + 1 < pages.len();
                pages::coloured(appearance, aside, &pages[page])
            }
            // The window has grown since the page was turned.
            (None, None) => {
                pages::coloured(appearance, &self.narration, &self.due[self.due.len() - 1])
            }
        };
        let last = usize::from(area.height).saturating_sub(1);
        let is_last_line_free = lines.len() <= last;
        put_all(buffer, area, lines);
        let Some(keys) = &screen.keys else { return };
        let has_note = self.aside.is_some() && page < self.due.len();
        let marker = match screen.chrome {
            Chrome::Bare if has_more && page < self.due.len() => (&keys.next, note::MORE),
            _ if has_more => (&keys.more, note::MORE),
            Chrome::Full if has_note && is_last_line_free => (&keys.more, note::ABOUT),
            _ => return,
        };
        let style =
            if has_more { appearance.theme.strong().reversed() } else { appearance.theme.muted() };
        let text = format!(" {} {} ", marker.0, appearance.voice.say(marker.1));
        put(buffer, area, last, Line::from(Span::styled(text, style)).right_aligned());
    }
}

/// The notes at this distance. The last step also takes those that are written for a later one.
fn step_note(appearance: Appearance, screen: &Screen) -> Option<String> {
    let scene = &screen.scene;
    let case = &screen.entry.case;
    let last = scene.replay.last_step(Show::Both);
    let step_of = |distance: u32| (distance as usize).saturating_sub(1).min(last);
    note::on_step(appearance.voice, case, |distance| step_of(distance) == scene.cursor.step)
}
