//! The lesson: which page is open, and the keys that turn the pages.

use std::collections::HashMap;
use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::book::Chapter;
use super::contents::{Contents, Course};
use super::page::Page;
use super::screen::Frame;
use super::words;
use crate::maze::{Entry, Maze, Order};
use crate::rules::Problem;
use crate::search::Strategy;
use crate::story::words::label;
use crate::story::{Replay, Setup};
use crate::text::Voice;
use crate::viewer::{
    Action, Answers, Appearance, ChoiceCursor, Context, Effect, LessonMode, Reply, Task, Version,
};

/// The size of the blank maze that the exercise starts from.
const EXERCISE_ROWS: usize = 3;
const EXERCISE_COLS: usize = 6;

pub(crate) struct Lesson {
    chapters: Vec<Chapter>,
    course: Course,
    /// `None` is the contents.
    at: Option<Bookmark>,
    /// Each page that has been opened, as it was left.
    pages: HashMap<Bookmark, Page>,
    /// The line of the contents.
    cursor: ChoiceCursor,
}

/// A page of a chapter. Both are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Bookmark {
    chapter: usize,
    page: usize,
}

impl LessonMode for Lesson {
    fn context(&self) -> Context {
        Context::Lesson(self.page().map_or(Task::Read, |page| page.activity.task()))
    }

    fn act(&mut self, action: Action, appearance: Appearance, area: Rect) -> Option<Effect> {
        let (voice, inner) = (appearance.voice, self.frame(appearance, area).inner);
        let Some(Page { activity, .. }) = self.at.and_then(|at| self.pages.get_mut(&at)) else {
            return self.turn_pages(action, voice);
        };
        match action {
            Action::NextLayer => activity.shift_layers(1, appearance, inner),
            Action::BackLayer => activity.shift_layers(-1, appearance, inner),
            _ => {}
        }
        match activity.act(action) {
            Reply::Taken => None,
            Reply::Notify(phrase) => Some(Effect::notify(voice, phrase)),
            Reply::WantsMaze => Some(Effect::EditExercise),
            Reply::Passed => self.turn_pages(action, voice),
        }
    }

    fn press(&mut self, at: Position, appearance: Appearance, area: Rect) -> Option<Effect> {
        let inner = self.frame(appearance, area).inner;
        let action = match self.page() {
            Some(page) => page.activity.action_at(at, appearance, inner)?,
            None => {
                self.cursor.0 = Some(Contents(&self.chapters).line_at(at, inner)?);
                Action::Confirm
            }
        };
        self.act(action, appearance, area)
    }

    fn draw(&self, buffer: &mut Buffer, appearance: Appearance, area: Rect) {
        let frame = self.frame(appearance, area);
        frame.draw(buffer);
        match self.page() {
            Some(page) => page.activity.draw(buffer, appearance, frame.inner),
            None => Contents(&self.chapters).draw(buffer, appearance, self.cursor.0, frame.inner),
        }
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
        if let Some(page) = self.at.and_then(|at| self.pages.get_mut(&at)) {
            page.activity.take_maze(Rc::new(replay));
        }
        true
    }
}

impl Lesson {
    pub fn at_cover() -> Box<dyn LessonMode> {
        Box::new(Self::at_chapter(0, Course::Whole))
    }

    /// Chapters have their numbers from 1 here, and 0 is the contents.
    pub fn at_chapter(number: usize, course: Course) -> Self {
        let cursor = ChoiceCursor(Some(course.line()));
        let mut lesson =
            Self { chapters: Chapter::all(), course, at: None, pages: HashMap::new(), cursor };
        if let Some(chapter) = number.checked_sub(1) {
            lesson.open_chapter(chapter);
        }
        lesson
    }

    /// The exercise on one problem, as a chapter after the last.
    pub fn on_problem(problem: &'static Problem) -> Self {
        let mut lesson = Self::at_chapter(0, Course::Whole);
        let chapter = lesson.chapters.len();
        lesson.chapters.push(Chapter::on(problem));
        lesson.course = Course::Only(chapter);
        lesson.open_chapter(chapter);
        lesson
    }

    fn page(&self) -> Option<&Page> {
        self.pages.get(&self.at?)
    }

    fn frame(&self, appearance: Appearance, area: Rect) -> Frame {
        let voice = appearance.voice;
        let Some((at, page)) = self.at.zip(self.page()) else {
            return Frame::new(
                String::new(),
                String::new(),
                Some(&words::cover(voice)),
                appearance,
                area,
            );
        };
        let chapter = &self.chapters[at.chapter];
        let title = words::title(voice, at.chapter + 1, chapter);
        let position = format!("{}/{}", at.page + 1, chapter.pages.len());
        let prose = words::prose(voice, &chapter.pages[at.page], page.replay.as_deref());
        let prose = (!page.activity.needs_all_rows()).then_some(&prose);
        Frame::new(title, position, prose, appearance, area)
    }

    fn turn_pages(&mut self, action: Action, voice: Voice) -> Option<Effect> {
        let contents = Contents(&self.chapters);
        let chapter = self.at.map(|at| at.chapter);
        match (action, self.at) {
            (Action::Lesson, _) => return Some(self.to_viewer(voice)),
            (Action::Move(direction), None) => self.cursor.shift(direction, contents.lines()),
            (Action::Next | Action::Confirm, None) => {
                let (course, chapter) = contents.target(self.cursor.0?);
                self.course = course;
                self.open_chapter(chapter);
            }
            (Action::Next | Action::Confirm | Action::Skip, _) => {
                match self.course_pages().find(|&page| Some(page) > self.at) {
                    Some(next) => self.open(Some(next)),
                    None => return Some(Effect::notify(voice, words::END)),
                }
            }
            (Action::Back, _) => self.open(self.course_pages().rfind(|&page| Some(page) < self.at)),
            (Action::NextChapter, _) => {
                let next = self.course_pages().find(|page| Some(page.chapter) > chapter)?;
                self.open(Some(next));
            }
            (Action::BackChapter, _) => {
                self.open(
                    self.course_pages()
                        .rfind(|page| Some(page.chapter) < chapter && page.page == 0),
                );
            }
            (Action::Digit(number), _) => self.open_chapter(usize::from(number).checked_sub(1)?),
            (Action::First, _) => self.open(None),
            _ => {}
        }
        None
    }

    /// The viewer, on the maze that is on show if there is one.
    fn to_viewer(&self, voice: Voice) -> Effect {
        let Some(replay) = self.page().and_then(|page| page.activity.replay()) else {
            return Effect::ShowViewer;
        };
        let maze = replay.maze.clone();
        let mut library = Entry::library_of(maze.problem()).into_iter();
        let known = library.find(|entry| entry.case.maze == maze);
        let entry =
            known.unwrap_or_else(|| Entry::new(voice.say(label::SAMPLE), maze.clone().into()));
        let rival = replay.rival.strategy.unwrap_or(Strategy::Single);
        let setup = Setup { maze, order: replay.order, rival };
        Effect::ShowMaze(Box::new(Version { entry, setup, place: None }))
    }

    /// The pages that next and back visit, in order.
    fn course_pages(&self) -> impl DoubleEndedIterator<Item = Bookmark> + use<> {
        let mut pages = Vec::new();
        for (chapter, own) in self.chapters.iter().enumerate() {
            if self.course.visits(&self.chapters, chapter) {
                pages.extend((0..own.pages.len()).map(|page| Bookmark { chapter, page }));
            }
        }
        pages.into_iter()
    }

    /// A chapter that the course leaves out ends that course.
    fn open_chapter(&mut self, chapter: usize) {
        if !self.course.visits(&self.chapters, chapter) {
            self.course = Course::Whole;
        }
        self.open(Some(Bookmark { chapter, page: 0 }));
    }

    fn open(&mut self, at: Option<Bookmark>) {
        self.at = at;
        self.cursor.0 = Some(self.course.line());
        if let Some(at) = at {
            let chapter = &self.chapters[at.chapter];
            self.pages.entry(at).or_insert_with(|| Page::open(chapter, &chapter.pages[at.page]));
        }
    }
}

// What the tests look at.
#[cfg(test)]
impl Lesson {
    /// The open page's chapter and its place there, both from 1. The contents are chapter 0.
    pub fn place(&self) -> (usize, usize) {
        self.at.map_or((0, 0), |at| (at.chapter + 1, at.page + 1))
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.page()?.activity.replay()
    }

    /// The text of the open page, unless its activity stands in its place.
    pub fn prose(&self, voice: Voice) -> Option<String> {
        let (at, page) =
            self.at.zip(self.page()).filter(|(_, page)| !page.activity.needs_all_rows())?;
        let prose =
            words::prose(voice, &self.chapters[at.chapter].pages[at.page], page.replay.as_deref());
        Some(prose.headline + &prose.sentences.concat())
    }
}
