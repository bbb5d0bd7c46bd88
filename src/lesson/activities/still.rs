//! One moment of a search, on the viewer's boards.

use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::lesson::book::{BoardsAt, Searches};
use crate::story::words::tell;
use crate::story::{Cursor, Failure, Replay, Scene, Show};
use crate::viewer::draw::pages;
use crate::viewer::screen::legend;
use crate::viewer::{
    Activity, Appearance, Boards, Camera, Panels, Scale, column, put, put_all, take_bottom,
};

const NARRATION_ROWS: u16 = 4;

pub(crate) struct Still {
    replay: Rc<Replay>,
    show: Show,
    step: usize,
    is_narrated: bool,
    /// The first layer on screen; `None` follows the search.
    first_layer: Option<usize>,
}

impl Still {
    /// The failure, or the end if there is none.
    pub fn of_failure(replay: Rc<Replay>, show: Show) -> Self {
        let step = replay.failure.as_ref().map_or(usize::MAX, Failure::step);
        Self { step, ..Self::of_end(replay, show) }
    }

    pub fn of_end(replay: Rc<Replay>, show: Show) -> Self {
        Self { replay, show, step: usize::MAX, is_narrated: false, first_layer: None }
    }

    pub(in crate::lesson) fn at(replay: Rc<Replay>, at: BoardsAt) -> Self {
        let show = match at.of {
            Searches::Layers => Show::Layers,
            Searches::Rival => Show::Rival,
            Searches::Both => Show::Both,
        };
        let still =
            if at.failure { Self::of_failure(replay, show) } else { Self::of_end(replay, show) };
        Self { step: at.step.unwrap_or(still.step), is_narrated: at.narrated, ..still }
    }

    fn scene(&self) -> Scene<'_> {
        self.replay.scene(Cursor::at(self.step), self.show)
    }

    fn boards(&self, appearance: Appearance, area: Rect) -> Boards {
        let camera =
            Camera { scale: Scale::WholeOrFlat, centre: None, first_layer: self.first_layer };
        Boards::new(area, &self.scene(), camera, appearance.theme)
    }
}

impl Activity for Still {
    fn shift_layers(&mut self, by: isize, appearance: Appearance, area: Rect) {
        self.first_layer =
            Some(self.boards(appearance, area).layers.start.saturating_add_signed(by));
    }

    fn draw(&self, buffer: &mut Buffer, appearance: Appearance, mut area: Rect) {
        let appearance = appearance.for_replay(&self.replay);
        let scene = &self.scene();
        let event = scene.event();
        if self.is_narrated {
            let rows = column(take_bottom(&mut area, NARRATION_ROWS));
            let narration = tell::narrate(appearance.voice, scene, &event);
            put_all(buffer, rows, pages::first(appearance, &narration, rows.as_size()));
        }
        let boards = &self.boards(appearance, area);
        let overlay = &|board| scene.overlay(&event, board);
        let signs = Panels { scene, boards, overlay, cursor: None, shows_queues: true, appearance }
            .draw(buffer);
        let below = usize::from(boards.bottom().saturating_sub(area.y));
        put(buffer, area, below, legend::line(appearance, &self.replay.maze, &signs, area.width));
    }

    fn replay(&self) -> Option<&Replay> {
        Some(&self.replay)
    }
}
