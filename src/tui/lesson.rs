//! The state of the lesson: a page, and the answers given so far.

use std::collections::HashMap;

use super::action::Action;
use crate::lesson::{self, CHAPTERS, Page, Question, Response, SHORT_PATH};
use crate::maze::{Cell, Direction};
use crate::text::{Phrase, lesson as says};
use crate::view::lesson::{PATHS, Screen};

pub(super) struct Lesson {
    pages: Vec<Page>,
    at: usize,
    /// Whether only the chapters of the ten-minute path are visited.
    is_short: bool,
    responses: HashMap<usize, Response>,
    /// A question opens with no choice made, so that the cursor gives no answer away.
    pub choice: Option<usize>,
    pub cell: Cell,
}

impl Lesson {
    /// Opens at a chapter, or with 0 at the cover.
    pub fn new(chapter: usize, is_short: bool) -> Self {
        let mut this = Self {
            pages: lesson::pages(),
            at: 0,
            is_short,
            responses: HashMap::new(),
            choice: None,
            cell: Cell::default(),
        };
        this.open_chapter(chapter);
        this
    }

    pub fn page(&self) -> &Page {
        &self.pages[self.at]
    }

    pub fn screen(&self) -> Screen<'_> {
        let in_chapter = |pages: &[Page]| {
            pages.iter().filter(|page| page.chapter == self.page().chapter).count()
        };
        let position = (in_chapter(&self.pages[..=self.at]), in_chapter(&self.pages));
        Screen {
            page: self.page(),
            response: self.responses.get(&self.at),
            choice: self.choice,
            cell: self.cell,
            position,
        }
    }

    /// The page's question, until it has been answered rightly or revealed.
    pub fn open_question(&self) -> Option<&Question> {
        let is_settled = |question: &Question| {
            self.responses
                .get(&self.at)
                .is_some_and(|response| question.mark(response) != Some(false))
        };
        self.page().question.as_ref().filter(|question| !is_settled(question))
    }

    pub fn respond(&mut self, response: Response) {
        self.responses.insert(self.at, response);
    }

    pub fn act(&mut self, action: Action) -> Option<Phrase> {
        let chapter = self.page().chapter;
        let choices = self
            .open_question()
            .map_or(if chapter == 0 { PATHS.len() + CHAPTERS } else { 0 }, |question| {
                question.choices().len()
            });
        match (action, self.open_question()) {
            (Action::Move(direction), Some(Question::Pick(_))) => {
                let maze = &self.page().stage.as_ref()?.replay.maze;
                self.cell = maze.neighbour(self.cell, direction)?;
            }
            (Action::Move(Direction::Down), _) if choices > 0 => {
                self.choice = Some(self.choice.map_or(0, |choice| (choice + 1) % choices))
            }
            (Action::Move(Direction::Up), _) if choices > 0 => {
                self.choice = Some((self.choice.unwrap_or(0) + choices - 1) % choices)
            }
            (Action::Confirm, Some(Question::Pick(_))) => self.respond(Response::Picked(self.cell)),
            (Action::Confirm, Some(_)) => match self.choice {
                Some(choice) => self.respond(Response::Chose(choice)),
                None => return Some(says::CHOOSE_FIRST),
            },
            (Action::Digit(number), Some(Question::Choose(_))) => {
                let choice =
                    usize::from(number).checked_sub(1).filter(|&choice| choice < choices)?;
                self.choice = Some(choice);
                self.respond(Response::Chose(choice));
            }
            (Action::Next | Action::Move(Direction::Right), Some(_)) => {
                self.respond(Response::Revealed)
            }
            (Action::Next | Action::Confirm, None) if chapter == 0 => {
                self.is_short = self.choice == Some(1);
                self.open_chapter(self.choice?.saturating_sub(PATHS.len()) + 1);
            }
            (Action::Next | Action::Confirm | Action::Skip, _) => {
                let Some(next) = self.first_on_path(self.at + 1..self.pages.len()) else {
                    return Some(says::END);
                };
                self.open(next);
            }
            (Action::Back | Action::Move(Direction::Left), _) => {
                self.open(self.first_on_path((0..self.at).rev())?)
            }
            (Action::NextChapter, _) => {
                self.open_chapter((chapter + 1..=CHAPTERS).find(|&next| self.visits(next))?)
            }
            (Action::BackChapter, _) => {
                self.open_chapter((0..chapter).rfind(|&earlier| self.visits(earlier))?)
            }
            (Action::Digit(number), _) => self.open_chapter(number.into()),
            (Action::First, _) => self.open_chapter(0),
            _ => {}
        }
        None
    }

    fn visits(&self, chapter: usize) -> bool {
        !self.is_short || chapter == 0 || SHORT_PATH.contains(&chapter)
    }

    fn first_on_path(&self, mut pages: impl Iterator<Item = usize>) -> Option<usize> {
        pages.find(|&at| self.visits(self.pages[at].chapter))
    }

    fn open_chapter(&mut self, chapter: usize) {
        self.is_short &= self.visits(chapter);
        self.open(self.pages.iter().position(|page| page.chapter == chapter).unwrap_or(0));
    }

    fn open(&mut self, at: usize) {
        (self.at, self.cell) = (at, Cell::default());
        self.choice = match self.responses.get(&at) {
            Some(&Response::Chose(choice)) => Some(choice),
            _ => (at == 0).then_some(self.is_short.into()),
        };
    }
}
