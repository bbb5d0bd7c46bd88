//! A question under a picture. It stays open until it is answered rightly, or its answer is asked for.

use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::question::{Choice, Offer, Question};
use crate::lesson::book::{Ask, Text};
use crate::lesson::words::{self, feedback};
use crate::story::{Mood, Narration, Replay};
use crate::viewer::draw::pages;
use crate::viewer::{
    Action, Activity, Appearance, ChoiceCursor, ChoiceList, Reply, Task, column, put_all,
    take_bottom,
};

const FEEDBACK_ROWS: u16 = 2;

pub(crate) struct Quiz {
    about: Question,
    text: Text,
    replay: Rc<Replay>,
    picture: Box<dyn Activity>,
    choices: Vec<Choice>,
    cursor: ChoiceCursor,
    /// The latest answer, and whether the learner has only asked to see it.
    answer: Option<usize>,
    is_revealed: bool,
}

impl Quiz {
    pub(in crate::lesson) fn new(
        ask: &Ask,
        replay: Rc<Replay>,
        picture: Box<dyn Activity>,
    ) -> Self {
        Self {
            about: ask.about,
            text: ask.text.clone(),
            choices: ask.about.choices(&replay),
            replay,
            picture,
            cursor: ChoiceCursor::default(),
            answer: None,
            is_revealed: false,
        }
    }

    fn is_open(&self) -> bool {
        !self.is_revealed && self.answer.is_none_or(|index| !self.choices[index].is_right)
    }

    /// The choices and their place, which is taken from the foot of an area with that of the feedback.
    fn list(&self, appearance: Appearance, area: &mut Rect) -> (ChoiceList, Rect) {
        let offers = self
            .choices
            .iter()
            .map(|choice| feedback::offer(appearance.voice, choice.offer).into());
        let cursor = if self.is_open() { self.cursor } else { ChoiceCursor(self.answer) };
        let mut list = ChoiceList::new(appearance, offers, cursor);
        if self.choices.iter().all(|choice| matches!(choice.offer, Offer::Number { .. })) {
            list = list.flowing();
        }
        let rows = list.height(column(*area).width) + FEEDBACK_ROWS;
        (list, column(take_bottom(area, rows)))
    }
}

impl Activity for Quiz {
    fn task(&self) -> Task {
        if self.is_open() { Task::Answer } else { Task::Read }
    }

    fn act(&mut self, action: Action) -> Reply {
        if !self.is_open() {
            return Reply::Passed;
        }
        match self.cursor.choose(action, self.choices.len()) {
            Ok(index) => self.answer = Some(index),
            Err(Reply::Passed) if action == Action::Next => {
                self.answer = self.choices.iter().position(|choice| choice.is_right);
                self.is_revealed = true;
            }
            Err(reply) => return reply,
        }
        Reply::Taken
    }

    fn action_at(&self, at: Position, appearance: Appearance, mut area: Rect) -> Option<Action> {
        let (list, place) = self.list(appearance, &mut area);
        list.action_at(at, place).filter(|_| self.is_open())
    }

    fn draw(&self, buffer: &mut Buffer, appearance: Appearance, mut area: Rect) {
        let voice = appearance.voice;
        let (list, mut place) = self.list(appearance, &mut area);
        let rows = take_bottom(&mut place, FEEDBACK_ROWS);
        list.draw(buffer, place);
        if let Some(index) = self.answer {
            let told = feedback::on_choice(
                voice,
                self.about,
                &self.replay,
                self.choices[index],
                self.is_revealed,
            );
            put_all(buffer, rows, pages::running(appearance, &told, rows.width));
        }
        let question = words::filled(voice, self.text.said(voice), Some(&self.replay));
        let lines =
            pages::running(appearance, &Narration::new(Mood::Calm, question, []), rows.width);
        put_all(buffer, column(take_bottom(&mut area, lines.len() as u16)), lines);
        self.picture.draw(buffer, appearance, area);
    }

    fn replay(&self) -> Option<&Replay> {
        self.picture.replay()
    }
}
