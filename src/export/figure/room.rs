//! What has been drawn on each spot of a board, so that words can keep off it.

use crate::export::drawing::{Point, Rect, Shape, Size, colour};

/// The side of a spot.
pub(super) const SPOT: f32 = 3.0;
/// A disc that is smaller than this is a dot of a line.
const LEAST_DISC: f32 = 11.0;

/// What is on a spot.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ink {
    Free,
    /// It may be covered, if there is no better place.
    Line,
    /// A number, a sign or a word.
    Taken,
}

/// An area in spots, row by row.
pub(super) struct Room {
    area: Rect,
    rows: Vec<Vec<Ink>>,
}

impl Room {
    pub fn new(area: Rect) -> Self {
        let [across, down] = [area.width, area.height].map(|side| (side / SPOT) as usize + 1);
        Self { area, rows: vec![vec![Ink::Free; across]; down] }
    }

    /// Notes where these shapes are.
    pub fn add(&mut self, shapes: &[Shape]) {
        for shape in shapes {
            match shape {
                Shape::Areas { outlines, .. } => {
                    outlines.iter().for_each(|points| self.fill(Rect::holding(points), Ink::Taken));
                }
                Shape::Lines { lines, pen } => {
                    // The cross of a fault is made of lines.
                    let ink = if pen.colour == colour::ALARM { Ink::Taken } else { Ink::Line };
                    for &[start, end] in lines.iter().flat_map(|line| line.array_windows()) {
                        for point in along(start, end) {
                            self.fill(Rect::around(point, Size::square(pen.width)), ink);
                        }
                    }
                }
                Shape::Pill { bounds, .. } if bounds.height < LEAST_DISC => {
                    self.fill(*bounds, Ink::Line);
                }
                Shape::Pill { bounds, .. } => {
                    // All but its corners.
                    let (size, cut) = (bounds.size(), 0.3 * bounds.height);
                    let wide = Size { height: size.height - cut, ..size };
                    for size in [wide, Size { width: size.width - cut, ..size }] {
                        self.fill(Rect::around(bounds.centre(), size), Ink::Taken);
                    }
                }
                Shape::Text(text) => self.fill(text.bounds(), Ink::Taken),
            }
        }
    }

    /// The rows and the columns of the spots whose middles are in a rectangle.
    fn spots(&self, rect: Rect) -> [std::ops::Range<usize>; 2] {
        let index = |offset: f32, side: f32| (offset.min(side) / SPOT).round() as usize;
        let row = |y: f32| index(y - self.area.y, self.area.height);
        let col = |x: f32| index(x - self.area.x, self.area.width);
        [row(rect.y)..row(rect.bottom()), col(rect.x)..col(rect.right())]
    }

    pub fn fill(&mut self, rect: Rect, ink: Ink) {
        let [rows, cols] = self.spots(rect);
        for spot in self.rows[rows].iter_mut().flat_map(|row| &mut row[cols.clone()]) {
            *spot = ink.max(*spot);
        }
    }

    /// How many spots of lines a rectangle would hide. `None` if it cannot stand there.
    pub fn hidden_by(&self, rect: Rect) -> Option<usize> {
        if !self.area.holds(rect) {
            return None;
        }
        let [rows, cols] = self.spots(rect);
        let mut inks = self.rows[rows].iter().flat_map(|row| &row[cols.clone()]);
        inks.try_fold(0, |hidden, &ink| {
            (ink != Ink::Taken).then_some(hidden + usize::from(ink == Ink::Line))
        })
    }
}

/// A point on each spot of a straight line.
pub(super) fn along(start: Point, end: Point) -> impl Iterator<Item = Point> {
    let count = (start.distance_to(end) / SPOT) as usize;
    (0..=count).map(move |index| start.toward(end, index as f32 * SPOT))
}
