//! The viewer's maze, searched or walked by the learner.

use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::state::Viewer;
use crate::search::Strategy;
use crate::story::words::label;
use crate::story::{Show, Side};
use crate::text::{Voice, wrap};
use crate::viewer::activity::{Activity, Reply};
use crate::viewer::by_hand::{HandSearch, Pace, Walk, WalkView, words};
use crate::viewer::draw::{Appearance, column, put_all, strips, take_bottom, take_top};
use crate::viewer::effect::Effect;
use crate::viewer::keys::Action;

/// What stands in place of the viewer's own screen.
pub(super) struct ByHand {
    part: Part,
    pub activity: Box<dyn Activity>,
}

/// What the learner plays.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Search(Side),
    Walker,
}

impl Viewer {
    /// Begins with the rival, unless only the layers are on show.
    pub(super) fn search_by_hand(&mut self) {
        self.play(Part::Search(if self.show == Show::Layers { Side::Layers } else { Side::Rival }));
    }

    pub(super) fn start_by_hand(&mut self, action: Action, voice: Voice) -> Option<Effect> {
        if action == Action::Walk {
            self.play(Part::Walker);
            return None;
        }
        self.search_by_hand();
        (!self.has_a_mark_as_rival()).then(|| Effect::notify(voice, words::ONLY_MARKS))
    }

    pub fn is_by_hand(&self) -> bool {
        self.by_hand.is_some()
    }

    /// Begins again, on a replay that has just been loaded. A new maze or rival begins with the rival,
    /// and a new rival that is no mark is left to the viewer.
    pub(super) fn restart_by_hand(&mut self, has_new_maze: bool, has_new_rival: bool) {
        match self.by_hand.take().map(|by_hand| by_hand.part) {
            Some(_) if has_new_rival && !self.has_a_mark_as_rival() => {}
            Some(Part::Search(_)) if has_new_maze || has_new_rival => self.search_by_hand(),
            Some(part) => self.play(part),
            None => {}
        }
    }

    fn has_a_mark_as_rival(&self) -> bool {
        self.replay.rival.strategy.is_some_and(Strategy::is_a_mark)
    }

    fn play(&mut self, mut part: Part) {
        let has_rival = self.has_a_mark_as_rival() && !self.replay.rival.is(Strategy::Layered);
        if part == Part::Search(Side::Rival) && !has_rival {
            part = Part::Search(Side::Layers);
        }
        let replay = Rc::clone(&self.replay);
        let activity: Box<dyn Activity> = match part {
            Part::Search(side) => Box::new(HandSearch::new(replay, side, Pace::EveryMove)),
            Part::Walker => Box::new(Walk::new(replay, WalkView::Carried)),
        };
        self.move_to(self.cursor);
        self.selected = None;
        self.by_hand = Some(ByHand { part, activity });
    }

    /// Takes a key while the learner plays.
    pub(super) fn act_by_hand(&mut self, action: Action, voice: Voice) -> Option<Effect> {
        let ByHand { part, activity } = self.by_hand.as_mut()?;
        let part = *part;
        match activity.act(action) {
            Reply::Taken | Reply::WantsMaze => return None,
            Reply::Notify(phrase) => return Some(Effect::notify(voice, phrase)),
            Reply::Passed => {}
        }
        match (action, part) {
            (Action::Close, _)
            | (Action::ByHand, Part::Search(_))
            | (Action::Walk, Part::Walker) => {
                self.by_hand = None;
            }
            (Action::View | Action::Next, Part::Search(Side::Rival)) => {
                self.play(Part::Search(Side::Layers))
            }
            (Action::View, Part::Search(Side::Layers)) => self.play(Part::Walker),
            (Action::View | Action::Next, Part::Walker) => self.play(Part::Search(Side::Rival)),
            (Action::Next, Part::Search(Side::Layers)) => return Some(Effect::OpenNextMaze),
            (Action::First, _) => self.play(part),
            _ => return self.go_elsewhere(action, voice),
        }
        None
    }

    /// The part of the screen that the activity has: all but the header, the task and the footer.
    pub(super) fn area_by_hand(&self, voice: Voice, mut area: Rect) -> Rect {
        let (rows, task) = (strips::footer_rows(area), self.task_lines(voice, area));
        take_top(&mut area, rows + task.len() as u16);
        take_bottom(&mut area, rows);
        area
    }

    fn task_lines(&self, voice: Voice, area: Rect) -> Vec<String> {
        wrap(&self.replay.maze.rules().task(voice), column(area).width)
    }

    pub fn draw_by_hand(&self, buffer: &mut Buffer, appearance: Appearance, area: Rect) {
        let Some(ByHand { part, activity }) = &self.by_hand else { return };
        let (voice, replay) = (appearance.voice, &self.replay);
        let status = match part {
            Part::Search(side) => {
                let name = match side {
                    Side::Layers => voice.say(words::LAYERS),
                    Side::Rival => replay.narrator.name(voice),
                };
                format!("{}: {name}", voice.say(words::BY_HAND))
            }
            Part::Walker => voice.say(words::WALKING).to_owned(),
        };
        let facts = label::facts(voice, &replay.maze, replay.order);
        let mut rest = area;
        let header = take_top(&mut rest, strips::footer_rows(area));
        strips::header(buffer, appearance, header, [&self.entry.name, "", &facts, &status]);
        put_all(buffer, column(rest), self.task_lines(voice, area).into_iter().map(Into::into));
        activity.draw(buffer, appearance, self.area_by_hand(voice, area));
    }
}
