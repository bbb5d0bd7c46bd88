//! The state of the practice screen, and what keys and saves do to it.

use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::attempt::{Exercise, Headway};
use super::feedback::Feedback;
use super::saves::Saves;
use super::screen::PracticeScreen;
use crate::check::error::JudgeError;
use crate::check::words::check::COUNTEREXAMPLE;
use crate::maze::Entry;
use crate::rules::Direction;
use crate::search::Strategy;
use crate::story::Failure;
use crate::text::Voice;
use crate::viewer::task::{Task, Waited};
use crate::viewer::{Action, Appearance, Context, Effect, FailureToWatch, PracticeMode};

/// The two things that there are to read. A narrow window has room for one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    Statement,
    Result,
}

pub(super) struct Practice {
    pub exercise: Arc<Exercise>,
    saves: Saves,
    /// The check that is under way. Dropping it cancels that.
    attempt: Option<Task<Headway, Feedback>>,
    pub headway: Headway,
    /// That of the last check to have ended.
    last_feedback: Feedback,
    pub hints_shown: usize,
    pub page: Page,
    /// The first line on show of each page.
    pub scroll: [usize; 2],
}

impl Practice {
    pub fn start(exercise: Arc<Exercise>) -> Self {
        let mut practice = Self {
            saves: Saves::from_now_on(Vec::new()),
            attempt: None,
            headway: Headway::default(),
            last_feedback: Feedback::of_starter(&exercise),
            hints_shown: 0,
            page: Page::Statement,
            scroll: [0; 2],
            exercise,
        };
        practice.check();
        practice
    }

    /// `None` while a check is under way, since the last verdict may no longer hold.
    pub fn feedback(&self) -> Option<&Feedback> {
        self.attempt.is_none().then_some(&self.last_feedback)
    }

    fn check(&mut self) {
        self.saves = Saves::from_now_on(self.exercise.files());
        self.headway = Headway::default();
        self.attempt = None;
        if self.exercise.is_untouched() {
            self.take(Feedback::of_starter(&self.exercise));
        } else {
            let exercise = Arc::clone(&self.exercise);
            self.attempt = Some(Task::start(Headway::default(), move |it| exercise.attempt(it)));
        }
    }

    /// The hints that were asked for stay while all are the same.
    fn take(&mut self, feedback: Feedback) {
        let [old, new] = [&self.last_feedback, &feedback].map(|it| it.told(Voice::default()));
        if old.hints != new.hints {
            self.hints_shown = 0;
        }
        self.scroll[Page::Result as usize] = 0;
        (self.last_feedback, self.attempt) = (feedback, None);
    }

    pub fn hints_left(&self) -> usize {
        self.feedback().map_or(0, |it| it.told(Voice::default()).hints.len() - self.hints_shown)
    }

    fn watch(&self, voice: Voice) -> Option<Effect> {
        let failed = self.feedback()?.failure.as_ref()?;
        let likeness = failed.likeness.map(|likeness| (likeness.strategy, likeness.order));
        let stand_in = likeness.unwrap_or((Strategy::Layered, Default::default()));
        let failure = failed.replay.as_ref().and_then(|replay| replay.failure.as_ref());
        Some(Effect::Watch(Box::new(FailureToWatch {
            entry: Entry::new(voice.say(COUNTEREXAMPLE), failed.maze.clone().into()),
            stand_in: failed.replay.is_none().then_some(stand_in),
            step: failure.map_or(0, Failure::step),
            zero_based: failed.zero_based,
        })))
    }

    fn scroll_by(&mut self, lines: isize, appearance: Appearance, area: Rect) {
        let (page, last) = PracticeScreen::new(self, appearance, area).scrolled();
        let first = &mut self.scroll[page as usize];
        *first = (*first).min(last).saturating_add_signed(lines).min(last);
    }
}

impl PracticeMode for Practice {
    fn context(&self) -> Context {
        let has_maze = self.feedback().is_some_and(|feedback| feedback.failure.is_some());
        Context::Practice { has_hint: self.hints_left() > 0, has_maze }
    }

    fn act(&mut self, action: Action, appearance: Appearance, area: Rect) -> Option<Effect> {
        let half_page = (area.height / 2) as isize;
        match action {
            Action::Hint => {
                // Whoever has not seen the failure yet is shown that first.
                let is_seen = PracticeScreen::new(self, appearance, area).shows(Page::Result);
                self.page = Page::Result;
                self.hints_shown += usize::from(is_seen && self.hints_left() > 0);
                self.scroll[Page::Result as usize] =
                    PracticeScreen::new(self, appearance, area).start_of_last_hint();
            }
            Action::Watch => return self.watch(appearance.voice),
            Action::View if self.page == Page::Statement => self.page = Page::Result,
            Action::View => self.page = Page::Statement,
            Action::Rerun => {
                self.page = Page::Result;
                self.check();
            }
            Action::Move(Direction::Down) => self.scroll_by(1, appearance, area),
            Action::Move(Direction::Up) => self.scroll_by(-1, appearance, area),
            Action::First => self.scroll_by(isize::MIN, appearance, area),
            Action::Last => self.scroll_by(isize::MAX, appearance, area),
            Action::Next => self.scroll_by(half_page, appearance, area),
            Action::Back => self.scroll_by(-half_page, appearance, area),
            _ => {}
        }
        None
    }

    fn draw(&self, buffer: &mut Buffer, appearance: Appearance, area: Rect) {
        PracticeScreen::new(self, appearance, area).draw(buffer);
    }

    fn tick(&mut self) -> bool {
        if self.saves.has_one() {
            self.page = Page::Result;
            self.check();
            return true;
        }
        let Some(attempt) = &self.attempt else { return false };
        let waited = attempt.wait(Duration::ZERO);
        self.headway = attempt.progress.news().clone();
        match waited {
            Waited::NotYet => {}
            Waited::Done(feedback) => self.take(feedback),
            Waited::Lost => self.take(Feedback::of_error(&JudgeError::Interrupted(0))),
        }
        false
    }
}
