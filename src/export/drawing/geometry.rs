//! Points, sizes and rectangles. `y` grows downward.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Size {
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn distance_to(self, other: Self) -> f32 {
        (other.x - self.x).hypot(other.y - self.y)
    }

    /// The same direction, after a quarter turn.
    pub fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The point at an angle on a circle around this one, clockwise from its right.
    pub fn at_angle(self, degrees: f32, radius: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        self + Self::new(cos, sin) * radius
    }

    /// The point so far along the straight way to another.
    pub fn toward(self, other: Self, distance: f32) -> Self {
        self + (other - self) * (distance / self.distance_to(other).max(f32::EPSILON))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Size {
    pub const fn new(width: f32, height: f32) -> Self {
        Self { width, height }
    }

    pub const fn square(side: f32) -> Self {
        Self::new(side, side)
    }
}

impl Mul<f32> for Size {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.width * factor, self.height * factor)
    }
}

impl Rect {
    pub const fn new(corner: Point, size: Size) -> Self {
        Self { x: corner.x, y: corner.y, width: size.width, height: size.height }
    }

    pub fn around(centre: Point, size: Size) -> Self {
        Self::new(centre - Point::new(size.width, size.height) * 0.5, size)
    }

    /// The smallest that holds these points.
    pub fn holding(points: &[Point]) -> Self {
        let first = points.first().copied().unwrap_or_default();
        let corner = |pick: fn(f32, f32) -> f32| {
            points.iter().fold(first, |a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)))
        };
        let (least, most) = (corner(f32::min), corner(f32::max));
        Self::new(least, Size::new(most.x - least.x, most.y - least.y))
    }

    /// The same, with a margin on each side.
    pub fn grown(self, margin: f32) -> Self {
        let size = Size::new(self.width + 2.0 * margin, self.height + 2.0 * margin);
        Self::around(self.centre(), size)
    }

    /// The top left one.
    pub fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn outline(self) -> Vec<Point> {
        let (right, bottom) = (self.right(), self.bottom());
        let corners = [(self.x, self.y), (right, self.y), (right, bottom), (self.x, bottom)];
        corners.map(|(x, y)| Point::new(x, y)).to_vec()
    }

    /// A closed outline whose corners have this radius.
    pub fn rounded(self, radius: f32) -> Vec<Point> {
        let mut points = Vec::new();
        for (centre, start) in self.grown(-radius).outline().into_iter().zip([180, 270, 0, 90]) {
            points
                .extend([0, 30, 60, 90].map(|turn| centre.at_angle((start + turn) as f32, radius)));
        }
        points.push(points[0]);
        points
    }

    /// Its point that is nearest to another.
    pub fn nearest_to(self, point: Point) -> Point {
        Point::new(point.x.max(self.x).min(self.right()), point.y.max(self.y).min(self.bottom()))
    }

    pub fn holds(self, other: Self) -> bool {
        self.x <= other.x
            && other.right() <= self.right()
            && self.y <= other.y
            && other.bottom() <= self.bottom()
    }

    /// How much of it lies in another, from 0 to 1.
    pub fn share_in(self, other: Self) -> f32 {
        let far = Point::new(self.right(), self.bottom());
        let common = other.nearest_to(far) - other.nearest_to(self.corner());
        common.x * common.y / (self.width * self.height)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// Cuts a band off the top, and returns it.
    pub fn take_top(&mut self, height: f32) -> Self {
        let band = Self { height, ..*self };
        self.y += height;
        self.height -= height;
        band
    }

    pub fn take_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub fn take_left(&mut self, width: f32) -> Self {
        let band = Self { width, ..*self };
        self.x += width;
        self.width -= width;
        band
    }
}

impl From<Size> for Rect {
    fn from(size: Size) -> Self {
        Self::new(Point::default(), size)
    }
}
