//! A page that has been opened: its search is recorded, and its activity keeps what the learner did.

use std::rc::Rc;

use super::activities::{Build, CodeChoice, Quiz, SetExample, Still, Table, TwoSearchersWalk};
use super::book::{Chapter, PageText, Shows};
use super::mark::MarkBuilder;
use crate::maze::Order;
use crate::search::Strategy;
use crate::story::{Replay, Side};
use crate::viewer::{Activity, HandSearch, Pace, Walk, WalkView};

pub(super) struct Page {
    /// The search whose figures the text quotes.
    pub replay: Option<Rc<Replay>>,
    pub activity: Box<dyn Activity>,
}

impl Page {
    pub fn open(chapter: &Chapter, text: &PageText) -> Self {
        let is_named = |strategy: &Strategy| text.rival.as_deref() == Some(strategy.name());
        let rival = Strategy::FOR_WALLS.into_iter().find(is_named).unwrap_or(Strategy::Single);
        let record = |maze| Replay::of(maze, Order::default(), rival).ok().map(Rc::new);
        let replay = chapter.maze_of(text).and_then(record);

        // Without its maze, a page is left with its text.
        let mut activity =
            activity(chapter, text, replay.clone()).unwrap_or(Box::new(Table::default()));
        if let Some((ask, replay)) = text.ask.as_ref().zip(replay.clone()) {
            activity = Box::new(Quiz::new(ask, replay, activity));
        }
        Self { replay, activity }
    }
}

fn activity(
    chapter: &Chapter,
    text: &PageText,
    replay: Option<Rc<Replay>>,
) -> Option<Box<dyn Activity>> {
    Some(match &text.show {
        &Shows::Boards(at) => Box::new(Still::at(replay?, at)),
        Shows::Walk if chapter.exercise.is_some() => {
            Box::new(Walk::new(replay?, WalkView::RouteOnly))
        }
        Shows::Walk => Box::new(Walk::new(replay?, WalkView::Carried)),
        Shows::WalkOnCopies => Box::new(Walk::new(replay?, WalkView::Copies)),
        Shows::RivalByHand => Box::new(HandSearch::new(replay?, Side::Rival, Pace::Hurried)),
        Shows::LayersByHand => Box::new(HandSearch::new(replay?, Side::Layers, Pace::Hurried)),
        Shows::TwoSearchers => Box::new(TwoSearchersWalk::new(replay?)),
        Shows::Editor => Box::new(Build::new(replay?)),
        Shows::Mark => Box::new(MarkBuilder::new(chapter.exercise?, replay?)),
        Shows::SetAsNumber => Box::new(SetExample::of(replay?.maze.rules())?.table()),
        Shows::Code(versions) => Box::new(CodeChoice::new(versions.clone())),
        Shows::Table(rows) => Box::new(Table::new(rows.clone())),
    })
}
