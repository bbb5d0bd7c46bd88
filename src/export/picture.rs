//! Chooses the size and the steps of an export, and draws them as the viewer would.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use crate::maze::Entry;
use crate::replay::{Cursor, Failure, Replay, Show};
use crate::view::{Appearance, Camera, Chrome, Screen};

/// The sizes that are tried, in characters. The first that shows every number is taken.
const SIZES: [Size; 5] = [
    Size::new(80, 23),
    Size::new(100, 30),
    Size::new(130, 36),
    Size::new(164, 42),
    Size::new(210, 50),
];
/// The size for a maze that none of them can number.
const OVERVIEW_SIZE: Size = Size::new(130, 36);

/// The screens of one replay, all of one size.
pub(crate) struct Pictures<'a> {
    pub entry: &'a Entry,
    pub replay: &'a Replay,
    pub show: Show,
    pub appearance: Appearance,
    pub is_dark: bool,
}

impl Pictures<'_> {
    fn screen(&self, step: usize) -> Screen<'_> {
        let scene = self.replay.scene(Cursor::at(step), self.show);
        let camera = Camera::default();
        Screen {
            scene,
            entry: self.entry,
            camera,
            chrome: Chrome::Picture,
            selected: None,
            shows_code: false,
            status: String::new(),
            page: 0,
            keys: None,
        }
    }

    pub(super) fn area(&self) -> Rect {
        let parts = |size: Size| self.screen(0).parts(self.appearance.theme, size.into());
        let shows_enough = |&size: &Size| {
            let boards = parts(size).boards;
            let wanted_layers = if self.show.has_layers() { boards.all_layers.min(6) } else { 0 };
            boards.viewport.shows_numbers() && boards.layers.len() >= wanted_layers
        };
        let size = SIZES.into_iter().find(shows_enough).unwrap_or(OVERVIEW_SIZE);
        // Cut off the rows that the boards leave empty.
        let empty_rows = parts(size).spare_rows.saturating_sub(1);
        Rect::new(0, 0, size.width, size.height - empty_rows)
    }

    pub(super) fn draw(&self, step: usize, area: Rect) -> Buffer {
        let mut buffer = Buffer::empty(area);
        self.screen(step).draw(&mut buffer, self.appearance, area);
        buffer
    }

    pub fn last_step(&self) -> usize {
        self.replay.last_step(self.show)
    }

    pub fn failure_step(&self) -> Option<usize> {
        self.replay.failure.as_ref().filter(|_| self.show.has_rival()).map(Failure::step)
    }

    /// At most this many steps, evenly spread, and always the first, the failure and the last.
    pub fn sample(&self, most: usize) -> Vec<usize> {
        let last = self.last_step();
        let gaps = (most.max(3) - 1).min(last).max(1);
        let mut steps: Vec<usize> = (0..=gaps).map(|index| index * last / gaps).collect();
        if let Some(failure) = self.failure_step().filter(|failure| !steps.contains(failure))
            && let Some(nearest) =
                steps[1..gaps].iter_mut().min_by_key(|step| step.abs_diff(failure))
        {
            *nearest = failure;
        }
        steps.dedup();
        steps
    }
}
