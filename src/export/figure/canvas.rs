//! A drawing that keeps a list of its signs, from which the legend is made.

use crate::export::drawing::{Drawing, Rect, Size};
use crate::story::{Sign, Signs};

pub(crate) struct Canvas {
    pub drawing: Drawing,
    pub signs: Signs,
}

impl Canvas {
    pub fn new(size: Size) -> Self {
        Self { drawing: Drawing::new(size), signs: Signs::new() }
    }

    /// Notes that a sign has been drawn.
    pub(super) fn uses(&mut self, sign: Sign) {
        self.signs.insert(sign);
    }

    pub(super) fn place(&mut self, other: Self, area: Rect) {
        self.drawing.place(other.drawing, area);
        self.signs.extend(other.signs);
    }
}
