//! The lesson: a page, and the responses given so far.

use std::collections::HashMap;
use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::chapters;
use super::chapters::{CHAPTERS, SECOND_PART, SHORT_PATH};
use super::page::{Idea, Page};
use super::question::{Question, Response};
use super::screen::{LessonScreen, PATHS};
use super::{branch, words as says};
use crate::maze::{Cell, Maze, Order};
use crate::rules::Direction;
use crate::search::Strategy;
use crate::story::{Replay, Setup};
use crate::viewer::{Action, Answers, Appearance, Context, Effect, LessonMode};

/// The cover counts as a chapter, and is the first page.
const COVER: usize = 0;
/// The lines of the cover that offer the two courses and the second part. The chapters follow them.
const WHOLE_COURSE_LINE: usize = 0;
const SHORT_COURSE_LINE: usize = 1;
const SECOND_PART_LINE: usize = 2;
/// The size of the blank maze that the exercise starts from.
const EXERCISE_ROWS: usize = 3;
const EXERCISE_COLS: usize = 6;

/// Which chapters the lesson visits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Course {
    Whole,
    /// Only those of the ten-minute path.
    Short,
}

impl Course {
    fn visits(self, chapter: usize) -> bool {
        self == Self::Whole || chapter == COVER || SHORT_PATH.contains(&chapter)
    }
}

pub(crate) struct Lesson {
    pages: Vec<Page>,
    /// The index of the open page.
    at: usize,
    course: Course,
    /// By the index of the page.
    responses: HashMap<usize, Response>,
    /// A question opens with no choice made, so that the cursor gives no answer away.
    choice: Option<usize>,
    cell: Cell,
    /// The first layer on screen; `None` follows the search.
    first_layer: Option<usize>,
}

impl LessonMode for Lesson {
    fn context(&self) -> Context {
        match self.page().idea {
            Idea::Graded(_) => Context::Lesson(crate::viewer::Task::Retry),
            _ if self.open_question().is_some() => Context::Lesson(crate::viewer::Task::Answer),
            _ => Context::Lesson(crate::viewer::Task::Read),
        }
    }

    fn act(&mut self, action: Action, appearance: Appearance, area: Rect) -> Option<Effect> {
        let voice = appearance.voice;
        let choices = self.choice_count();
        match (action, self.open_question()) {
            (Action::Lesson, _) => return Some(Effect::ShowViewer),
            (Action::Confirm, _) if self.page().idea == Idea::Build => {
                return Some(Effect::EditExercise);
            }
            (Action::Confirm, _) if matches!(self.page().idea, Idea::Graded(_)) => {
                self.choose_again()
            }
            (Action::Skip, _) if self.page().idea == Idea::ChooseMark => self.skip_search(),

            (Action::Move(direction), Some(Question::Pick(_))) => self.move_cell(direction),
            (Action::Move(Direction::Down), _) if choices > 0 => {
                self.choice = Some(self.choice.map_or(0, |choice| (choice + 1) % choices));
            }
            (Action::Move(Direction::Up), _) if choices > 0 => {
                self.choice = Some((self.choice.unwrap_or(0) + choices - 1) % choices);
            }

            (Action::Confirm, Some(Question::Pick(_))) => self.respond(Response::Picked(self.cell)),
            (Action::Confirm, Some(_)) => match self.choice {
                Some(choice) => self.respond(Response::Chose(choice)),
                None => return Some(Effect::notify(voice, says::CHOOSE_FIRST)),
            },
            (Action::Digit(number), Some(Question::Choose(_))) => self.choose_number(number.into()),
            (Action::Next | Action::Move(Direction::Right), Some(_)) => {
                self.respond(Response::Revealed);
            }

            (Action::Next | Action::Confirm, None) if self.is_on_cover() => self.leave_cover(),
            (Action::Next | Action::Confirm | Action::Skip, _) => match self.next_page() {
                Some(next) => self.open_page(next),
                None => return Some(Effect::notify(voice, says::END)),
            },
            (Action::Back | Action::Move(Direction::Left), _) => self.open_previous_page(),
            (Action::NextChapter, _) => self.open_next_chapter(),
            (Action::BackChapter, _) => self.open_previous_chapter(),
            (Action::Digit(number), _) => self.open_chapter(number.into()),
            (Action::First, _) => self.open_chapter(COVER),
            (Action::NextLayer, _) => self.shift_layers(1, appearance, area),
            (Action::BackLayer, _) => self.shift_layers(-1, appearance, area),
            _ => {}
        }
        None
    }

    /// A click on a cell that can be picked, on a choice or on a line of the cover confirms it.
    fn press(&mut self, at: Position, appearance: Appearance, area: Rect) -> Option<Effect> {
        let parts = self.screen().parts(appearance, area);
        let question = self.open_question();
        if let Some(Question::Pick(_)) = question {
            let (_, boards) = parts.boards?;
            self.cell = boards.cell_at(at)?;
        } else if (question.is_some() || self.is_on_cover()) && parts.choices.contains(at) {
            self.choice = Some(usize::from(at.y - parts.choices.y));
        } else {
            return None;
        }
        self.act(Action::Confirm, appearance, area)
    }

    fn draw(&self, buffer: &mut Buffer, appearance: Appearance, area: Rect) {
        self.screen().draw(buffer, appearance, area);
    }

    fn blank_exercise(&self) -> Setup {
        let maze = Maze::from_fn(EXERCISE_ROWS, EXERCISE_COLS, |_| false);
        Setup { maze, order: Order::default(), rival: Strategy::Single }
    }

    fn hand_in(&mut self, Setup { maze, order, .. }: Setup) -> bool {
        if maze.area() > Answers::MOST_RECORDED_CELLS {
            return false;
        }
        let Ok(replay) = Replay::of(maze, order, Strategy::Single) else { return false };
        self.respond(Response::Built(Rc::new(replay)));
        true
    }
}

impl Lesson {
    pub fn at_cover() -> Box<dyn LessonMode> {
        Box::new(Self::at_chapter(COVER, Course::Whole))
    }

    pub fn at_chapter(chapter: usize, course: Course) -> Self {
        let mut lesson = Self {
            pages: chapters::pages(),
            at: 0,
            course,
            responses: HashMap::new(),
            choice: None,
            cell: Cell::default(),
            first_layer: None,
        };
        lesson.open_chapter(chapter);
        lesson
    }

    pub fn page(&self) -> &Page {
        &self.pages[self.at]
    }

    pub fn screen(&self) -> LessonScreen<'_> {
        let in_chapter: Vec<usize> = (0..self.pages.len())
            .filter(|&page| self.pages[page].chapter == self.page().chapter)
            .filter(|&page| self.is_on_course(page))
            .collect();
        LessonScreen {
            page: self.page(),
            response: self.responses.get(&self.at),
            choice: self.choice,
            cell: self.cell,
            first_layer: self.first_layer,
            page_number: in_chapter.iter().filter(|&&page| page <= self.at).count(),
            pages_in_chapter: in_chapter.len(),
        }
    }

    /// Takes a response to the open page. A chosen mark is answered by its search, which opens.
    pub fn respond(&mut self, response: Response) {
        self.responses.insert(self.at, response);
        self.choice = self.answered_choice();
        if self.page().idea == Idea::ChooseMark
            && let Some(next) = self.next_page()
        {
            self.open_page(next);
        }
    }

    fn is_on_cover(&self) -> bool {
        self.page().chapter == COVER
    }

    /// The page's question, until it has been answered rightly or revealed. The choice of a mark
    /// stays open, since the other marks are worth watching too.
    fn open_question(&self) -> Option<&Question> {
        let question = self.page().question.as_ref()?;
        let is_open = match self.responses.get(&self.at) {
            Some(_) if self.page().idea == Idea::ChooseMark => true,
            Some(response) => question.mark(response) == Some(false),
            None => true,
        };
        is_open.then_some(question)
    }

    /// The lines that the cursor can be on.
    fn choice_count(&self) -> usize {
        match self.open_question() {
            Some(question) => question.choices().len(),
            None if self.is_on_cover() => PATHS.len() + CHAPTERS,
            None => 0,
        }
    }

    fn move_cell(&mut self, direction: Direction) {
        if let Some(illustration) = &self.page().illustration
            && let Some(next) = illustration.replay.maze.neighbour(self.cell, direction)
        {
            self.cell = next;
        }
    }

    /// Choices are numbered from 1.
    fn choose_number(&mut self, number: usize) {
        if (1..=self.choice_count()).contains(&number) {
            self.respond(Response::Chose(number - 1));
        }
    }

    fn leave_cover(&mut self) {
        let Some(line) = self.choice else { return };
        self.course = if line == SHORT_COURSE_LINE { Course::Short } else { Course::Whole };
        self.open_chapter(match line {
            WHOLE_COURSE_LINE | SHORT_COURSE_LINE => 1,
            SECOND_PART_LINE => SECOND_PART,
            _ => line - PATHS.len() + 1,
        });
    }

    /// The choice that the response to the open page stands for.
    fn answered_choice(&self) -> Option<usize> {
        let question = self.page().question.as_ref()?;
        let chosen = question.chosen(self.responses.get(&self.at)?)?;
        question.choices().iter().position(|&choice| choice == chosen)
    }

    fn choose_again(&mut self) {
        if let Some(question) = branch::question_before(&self.pages, self.at) {
            self.open_page(question);
        }
    }

    fn skip_search(&mut self) {
        if let Some(page) = branch::page_after_searches(&self.pages, self.at) {
            self.open_page(page);
        }
    }

    /// Shows later or earlier layers, where they do not all fit.
    fn shift_layers(&mut self, by: isize, appearance: Appearance, area: Rect) {
        if let Some((_, boards)) = self.screen().parts(appearance, area).boards {
            self.first_layer = Some(boards.layers.start.saturating_add_signed(by));
        }
    }

    /// Whether next and back visit a page.
    fn is_on_course(&self, page: usize) -> bool {
        self.course.visits(self.pages[page].chapter)
            && !branch::is_unchosen(&self.pages, &self.responses, page)
    }

    fn next_page(&self) -> Option<usize> {
        (self.at + 1..self.pages.len()).find(|&page| self.is_on_course(page))
    }

    fn open_previous_page(&mut self) {
        if let Some(page) = (0..self.at).rfind(|&page| self.is_on_course(page)) {
            self.open_page(page);
        }
    }

    fn open_next_chapter(&mut self) {
        let mut later = self.page().chapter + 1..=CHAPTERS;
        if let Some(chapter) = later.find(|&chapter| self.course.visits(chapter)) {
            self.open_chapter(chapter);
        }
    }

    fn open_previous_chapter(&mut self) {
        let mut earlier = COVER..self.page().chapter;
        if let Some(chapter) = earlier.rfind(|&chapter| self.course.visits(chapter)) {
            self.open_chapter(chapter);
        }
    }

    /// A chapter that the short course leaves out ends that course.
    fn open_chapter(&mut self, chapter: usize) {
        if !self.course.visits(chapter) {
            self.course = Course::Whole;
        }
        self.open_page(self.pages.iter().position(|page| page.chapter == chapter).unwrap_or(COVER));
    }

    fn open_page(&mut self, page: usize) {
        self.at = page;
        self.cell = Cell::default();
        self.first_layer = None;
        self.choice = if page == COVER {
            Some(match self.course {
                Course::Whole => WHOLE_COURSE_LINE,
                Course::Short => SHORT_COURSE_LINE,
            })
        } else {
            self.answered_choice()
        };
    }
}
