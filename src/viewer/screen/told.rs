//! What is told under the boards: the narration, and the notes of the maze's file.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::contents::{Chrome, ViewerScreen};
use super::tables;
use crate::story::words::{dequeue, note, tell};
use crate::story::{Event, Mood, Narration};
use crate::viewer::draw::{Appearance, pages, put, put_all};

/// The pages that can be read on one step.
pub(crate) struct Story {
    narration: Narration,
    /// The pages of the narration, with the notes that belong to this step.
    due: Vec<Vec<String>>,
    /// The notes that do not, which wait behind the narration for whoever asks.
    other_notes: Option<Narration>,
    room: Size,
}

impl Story {
    pub(super) fn new(
        appearance: Appearance,
        screen: &ViewerScreen,
        event: &Event,
        room: Size,
    ) -> Self {
        let voice = appearance.voice;
        let scene = &screen.scene;
        let case = &screen.entry.case;
        let mut narration = tell::narrate(voice, scene, event);
        if let (Event::Start, Chrome::Full) = (event, screen.chrome) {
            narration.sentences.push(scene.replay.narrator.invitation(voice, &screen.keys));
        }
        let notes_apply = note::apply(case, scene.replay);
        let is_due = notes_apply && scene.cursor.dequeues == 0;
        let lead = voice.say(note::NOTE);
        let mut on_step = note::on_step(voice, case, scene);
        let mut on_maze = note::on_maze(voice, case);
        if let Some(note) = on_step.take_if(|_| is_due) {
            narration.sentences.splice(..0, pages::paragraph(&format!("{lead} {note}"), room));
        }
        if let Some(note) = on_maze.take_if(|_| is_due && scene.is_result()) {
            narration.sentences.push(format!("{lead} {note}"));
        }
        let other_notes = (on_step.is_some() || on_maze.is_some()).then(|| Narration {
            headline: voice
                .say(if notes_apply { note::NOTE } else { note::OTHER_SETUP })
                .to_owned(),
            mood: Mood::Calm,
            sentences: on_step.into_iter().chain(on_maze).collect(),
            tints: Vec::new(),
        });
        Self { due: pages::split(&narration, room), narration, other_notes, room }
    }

    /// The pages that a clicker goes through.
    pub fn due_pages(&self) -> usize {
        self.due.len()
    }

    pub fn all_pages(&self) -> usize {
        self.due.len()
            + self
                .other_notes
                .as_ref()
                .map_or(0, |other_notes| pages::split(other_notes, self.room).len())
    }
}

/// The page of a story that a screen is turned to, and the key that leads on from it.
pub(super) struct StoryPage<'a> {
    pub story: &'a Story,
    pub screen: &'a ViewerScreen<'a>,
    pub appearance: Appearance,
}

impl Widget for StoryPage<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { story, screen, appearance } = self;
        let page = screen.page;
        let mut has_more = page + 1 < story.due.len();
        let lines = match (story.due.get(page), &story.other_notes) {
            (Some(lines), _) => match dequeue::table(appearance.voice, &screen.scene) {
                Some(rows) => tables::dequeue(appearance, &rows, area.width.into()),
                None => pages::coloured(appearance, &story.narration, lines),
            },
            (None, Some(other_notes)) => {
                let pages = pages::split(other_notes, story.room);
                let page = (page - story.due.len()).min(pages.len() - 1);
                has_more = page + 1 < pages.len();
                pages::coloured(appearance, other_notes, &pages[page])
            }
            // The window has grown since the page was turned.
            (None, None) => {
                pages::coloured(appearance, &story.narration, &story.due[story.due.len() - 1])
            }
        };
        let last = usize::from(area.height).saturating_sub(1);
        let is_last_line_free = lines.len() <= last;
        put_all(buffer, area, lines);
        let keys = &screen.keys;
        let has_note = story.other_notes.is_some() && page < story.due.len();
        let (key, leads_to) = match screen.chrome {
            Chrome::Bare if has_more && page < story.due.len() => (&keys.next, note::MORE),
            _ if has_more => (&keys.more, note::MORE),
            Chrome::Full if has_note && is_last_line_free => (&keys.more, note::ABOUT),
            _ => return,
        };
        let style =
            if has_more { appearance.theme.strong().reversed() } else { appearance.theme.muted() };
        let text = format!(" {key} {} ", appearance.voice.say(leads_to));
        put(buffer, area, last, Line::from(Span::styled(text, style)).right_aligned());
    }
}
