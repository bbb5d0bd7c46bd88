//! Numbered choices: their cursor and their keys, and how they look.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::activity::Reply;
use super::draw::{Appearance, put};
use super::keys::Action;
use super::words::keys::CHOOSE_FIRST;
use crate::rules::Direction;
use crate::story::Mood;

/// The choice that the cursor is on. It begins on none, so that it gives no answer away.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ChoiceCursor(pub Option<usize>);

impl ChoiceCursor {
    /// The choice that an action makes among so many, or else the reply to that action.
    pub fn choose(&mut self, action: Action, count: usize) -> Result<usize, Reply> {
        match action {
            Action::Move(direction) => self.shift(direction, count),
            Action::Digit(number) if (1..=count).contains(&number.into()) => {
                self.0 = None;
                return Ok(usize::from(number) - 1);
            }
            Action::Digit(_) => {}
            // One button of a clicker sends F5 and Esc by turns, which must not lead away.
            Action::Close if self.0.is_some() => self.0 = None,
            Action::Confirm => {
                return self.0.take().ok_or(Reply::Notify(CHOOSE_FIRST));
            }
            // That is how a clicker answers.
            Action::Next => return self.0.take().ok_or(Reply::Passed),
            _ => return Err(Reply::Passed),
        }
        Err(Reply::Taken)
    }

    /// Moves on or back, round and round.
    pub fn shift(&mut self, direction: Direction, count: usize) {
        let is_back = matches!(direction, Direction::Up | Direction::Left);
        let next = match self.0 {
            None if is_back => count.saturating_sub(1),
            None => 0,
            Some(at) if is_back => at + count.saturating_sub(1),
            Some(at) => at + 1,
        };
        self.0 = next.checked_rem(count);
    }
}

/// Choices as they stand on the screen.
pub(crate) struct ChoiceList {
    items: Vec<Line<'static>>,
    /// Whether they follow each other as words do, and not as lines.
    is_flowing: bool,
}

impl ChoiceList {
    /// One choice to a line. Each gets its number, and the one under the cursor stands out.
    pub fn new(
        appearance: Appearance,
        choices: impl IntoIterator<Item = Span<'static>>,
        cursor: ChoiceCursor,
    ) -> Self {
        let theme = appearance.theme;
        let item = |(index, choice): (usize, Span<'static>)| {
            let number = index + 1;
            if cursor.0 == Some(index) {
                let text = format!("> {number}) {} ", choice.content);
                Line::from(Span::styled(text, theme.badge(Mood::Calm)))
            } else {
                Line::from_iter([
                    Span::styled(format!("  {number}) "), theme.strong()),
                    choice,
                    " ".into(),
                ])
            }
        };
        Self { items: choices.into_iter().enumerate().map(item).collect(), is_flowing: false }
    }

    /// As many to a line as fit.
    pub fn flowing(self) -> Self {
        Self { is_flowing: true, ..self }
    }

    /// The rows that it takes.
    pub fn height(&self, width: u16) -> u16 {
        self.places(Rect::new(0, 0, width, 0)).last().map_or(0, |place| place.bottom())
    }

    /// A click on a choice stands for its number.
    pub fn action_at(&self, at: Position, area: Rect) -> Option<Action> {
        let index = self.places(area).iter().position(|place| place.contains(at))?;
        Some(Action::Digit(u8::try_from(index + 1).ok()?))
    }

    pub fn draw(&self, buffer: &mut Buffer, area: Rect) {
        for (item, place) in self.items.iter().zip(self.places(area)) {
            put(buffer, place.intersection(area), 0, item.clone());
        }
    }

    fn places(&self, area: Rect) -> Vec<Rect> {
        let mut places: Vec<Rect> = Vec::new();
        for item in &self.items {
            let width = item.width().min(area.width.into()) as u16;
            let (x, y) = match places.last() {
                None => (area.x, area.y),
                Some(last) if self.is_flowing && last.right() + width <= area.right() => {
                    (last.right(), last.y)
                }
                Some(last) => (area.x, last.bottom()),
            };
            places.push(Rect::new(x, y, width, 1));
        }
        places
    }
}
