//! What each character of a drawn board holds, for the labels that look for room on it.

use ratatui::buffer::Cell as Character;
use ratatui::style::Modifier;

use super::surface::Surface;
use super::viewport::CharPoint;
use crate::viewer::draw::Theme;

/// What a label would cover.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    Free,
    Line,
    /// A number, a sign or another label.
    Taken,
}

#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub ink: Ink,
    /// Whether it has the ground of a wall or of a shut door.
    pub is_dark: bool,
}

/// The characters of a board, row by row.
pub(super) struct Space {
    width: i32,
    spots: Vec<Option<Spot>>,
}

impl Space {
    pub fn of(surface: &Surface) -> Self {
        let spot = |position| {
            let character = surface.buffer.cell(position)?;
            let is_dark = surface.theme.is_dark(character.bg);
            Some(Spot { ink: ink(surface.theme, character), is_dark })
        };
        Self {
            width: surface.grid.width.into(),
            spots: surface.grid.positions().map(spot).collect(),
        }
    }

    fn index(&self, CharPoint { x, y }: CharPoint) -> Option<usize> {
        usize::try_from(y * self.width + x).ok().filter(|_| (0..self.width).contains(&x))
    }

    /// `None` off the board.
    pub fn at(&self, point: CharPoint) -> Option<Spot> {
        *self.spots.get(self.index(point)?)?
    }

    pub fn take(&mut self, point: CharPoint) {
        if let Some(Some(spot)) = self.index(point).and_then(|index| self.spots.get_mut(index)) {
            spot.ink = Ink::Taken;
        }
    }
}

fn ink(theme: Theme, character: &Character) -> Ink {
    let glyph = character.symbol().chars().next().unwrap_or(' ');
    if theme.is_loud(character.style()) {
        Ink::Taken
    } else if character.modifier.contains(Modifier::BOLD) && theme.is_line_glyph(glyph) {
        Ink::Line
    } else if glyph.is_alphanumeric() || theme.is_pointer_glyph(glyph) {
        Ink::Taken
    } else {
        Ink::Free
    }
}
