//! A mark's grade on the screen: the reason in words, and the searchers that show it.

use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::fact::Fact;
use super::grade::{Grade, Graded};
use crate::lesson::activities::Still;
use crate::lesson::words::mark as says;
use crate::maze::State;
use crate::rules::Rules;
use crate::story::{Journey, Overlay, Picture, Show};
use crate::viewer::draw::pages;
use crate::viewer::screen::{BoardRow, CaptionedBoard, Sight};
use crate::viewer::{
    Activity, Appearance, Camera, MarksShown, TwoSearchersView, column, put_all, take_top,
};

pub(super) struct Verdict {
    rules: Rules,
    facts: Vec<Fact>,
    pub graded: Graded,
    /// Whether it is of the right mark, which the learner has asked to see.
    pub is_revealed: bool,
    /// The layers of its maze, if they are its own marks.
    pub layers: Option<Still>,
}

impl Verdict {
    pub fn new(rules: Rules, facts: Vec<Fact>, graded: Graded, is_revealed: bool) -> Self {
        let mut places = 0..rules.problem.variables.len();
        let is_all_carried = places.all(|place| facts.contains(&Fact::Variable(place)));
        let layers = is_all_carried.then(|| Still::of_end(Rc::clone(&graded.replay), Show::Layers));
        Self { rules, facts, graded, is_revealed, layers }
    }

    pub fn draw(&self, buffer: &mut Buffer, appearance: Appearance, mut area: Rect) {
        let Self { rules, facts, graded, is_revealed, layers } = self;
        let replay = &graded.replay;
        let appearance = appearance.for_replay(replay);
        let told = says::verdict(appearance.voice, rules, facts, graded, *is_revealed);
        let lines = pages::running(appearance, &told, column(area).width);
        put_all(buffer, column(take_top(&mut area, lines.len() as u16)), lines);

        match &graded.grade {
            Grade::TooLittle => {
                let Some(two) = replay.two_searchers() else { return };
                let marks = MarksShown::Told(says::SAME_MARK);
                TwoSearchersView::new(two, marks, appearance, Camera::default(), area).draw(buffer);
            }
            Grade::Wasteful { twins: [first, second], .. } => {
                self.draw_routes(buffer, appearance, &[first, second], area);
            }
            Grade::Right { .. } if let Some(layers) = layers => {
                layers.draw(buffer, appearance, area)
            }
            Grade::Right { .. } => self.draw_routes(buffer, appearance, &[&replay.route], area),
        }
    }

    /// Each route on a board of its own, in the colour of the layer in which it ends.
    fn draw_routes<'a>(
        &'a self,
        buffer: &mut Buffer,
        appearance: Appearance,
        routes: &[&'a [State]],
        area: Rect,
    ) {
        let maze = &self.graded.replay.maze;
        let end = routes.last().and_then(|route| route.last()).copied().unwrap_or_default();
        let board = |&route: &&'a [State]| {
            let journey =
                Journey { now: route.len().checked_sub(1), ..Journey::whole(route, end.carried) };
            let caption = says::twin(appearance.voice, maze, route);
            CaptionedBoard {
                picture: Picture::of_maze(maze, Overlay::of_journey(journey)),
                caption: Span::styled(caption, appearance.theme.layer(end.carried).bold()),
            }
        };
        let farthest = routes.iter().map(|route| route.len()).max().unwrap_or(0);
        let sight = Sight { maze, focus: end.cell, farthest };
        BoardRow::new(routes.iter().map(board).collect(), sight, appearance, area).draw(buffer);
    }
}
