//! The fix as a diff, in the one language that the learner chooses.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use serde::Deserialize;

use crate::lesson::words;
use crate::viewer::{
    Action, Activity, Appearance, ChoiceCursor, ChoiceList, Reply, Task, column, middle, put,
    put_all,
};

/// The lines of a diff start with `-`, `+` or a space.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Code {
    language: String,
    diff: String,
}

pub(crate) struct CodeChoice {
    versions: Vec<Code>,
    cursor: ChoiceCursor,
    chosen: Option<usize>,
}

impl CodeChoice {
    pub fn new(versions: Vec<Code>) -> Self {
        Self { versions, cursor: ChoiceCursor::default(), chosen: None }
    }

    /// The languages, and where they stand: under the question, or once it is answered, in a row.
    fn languages(&self, appearance: Appearance, area: Rect) -> (ChoiceList, Rect) {
        let names = self.versions.iter().map(|code| code.language.clone().into());
        match self.chosen {
            None => {
                let place = middle(area, Size::new(30, self.versions.len() as u16));
                (ChoiceList::new(appearance, names, self.cursor), place)
            }
            chosen => {
                let place = Rect {
                    y: area.bottom().saturating_sub(1),
                    height: area.height.min(1),
                    ..column(area)
                };
                (ChoiceList::new(appearance, names, ChoiceCursor(chosen)).flowing(), place)
            }
        }
    }
}

impl Activity for CodeChoice {
    fn task(&self) -> Task {
        if self.chosen.is_none() { Task::Decide } else { Task::Read }
    }

    fn act(&mut self, action: Action) -> Reply {
        let is_a_language =
            matches!(action, Action::Digit(number) if usize::from(number) <= self.versions.len());
        if self.chosen.is_some() && !is_a_language {
            return Reply::Passed;
        }
        self.chosen = match self.cursor.choose(action, self.versions.len()) {
            Ok(index) => Some(index),
            Err(Reply::Passed) if action == Action::Next => Some(0),
            Err(reply) => return reply,
        };
        Reply::Taken
    }

    fn action_at(&self, at: Position, appearance: Appearance, area: Rect) -> Option<Action> {
        let (languages, place) = self.languages(appearance, area);
        languages.action_at(at, place)
    }

    fn draw(&self, buffer: &mut Buffer, appearance: Appearance, area: Rect) {
        let Appearance { voice, theme } = appearance;
        let (languages, place) = self.languages(appearance, area);
        languages.draw(buffer, place);
        let Some(code) = self.chosen.and_then(|index| self.versions.get(index)) else {
            let above = Rect { y: place.y.saturating_sub(2), ..place }.intersection(area);
            return put(
                buffer,
                above,
                0,
                Line::styled(voice.say(words::WHICH_LANGUAGE), theme.strong()),
            );
        };
        let line = |line: &str| {
            let (sign, code) = line.split_at_checked(1).unwrap_or_default();
            let style = match sign {
                "-" => theme.muted(),
                "+" => theme.accent(),
                _ => Style::new(),
            };
            Line::styled(format!("{sign} {code}"), style)
        };
        let lines: Vec<Line> = code.diff.lines().map(line).collect();
        let width = lines.iter().map(Line::width).max().unwrap_or(0);
        put_all(buffer, middle(area, Size::new(width as u16, lines.len() as u16)), lines);
    }
}
