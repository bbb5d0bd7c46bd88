//! The contents: the courses through the lesson, and its chapters.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::{Line, Span};

use super::book::Chapter;
use super::words;
use crate::story::Mood;
use crate::text::pad;
use crate::viewer::{Appearance, middle, put_all};

const WIDTH: u16 = 40;
/// The lines above the chapters: two courses, and the second part.
const COURSE_LINES: usize = 3;

/// Which chapters next and back visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Course {
    Whole,
    Short,
    /// Only this one, which is on a problem that the user has named.
    Only(usize),
}

impl Course {
    /// Chapters are counted from 0 here.
    pub(super) fn visits(self, chapters: &[Chapter], chapter: usize) -> bool {
        match self {
            Self::Whole => true,
            Self::Short => chapters[chapter].short,
            Self::Only(own) => own == chapter,
        }
    }

    /// Its line of the contents.
    pub(super) fn line(self) -> usize {
        match self {
            Self::Whole => 0,
            Self::Short => 1,
            Self::Only(chapter) => COURSE_LINES + chapter,
        }
    }
}

pub(super) struct Contents<'a>(pub &'a [Chapter]);

impl Contents<'_> {
    pub fn lines(&self) -> usize {
        COURSE_LINES + self.0.len()
    }

    /// The course and the chapter that a line leads to.
    pub fn target(&self, line: usize) -> (Course, usize) {
        let second_part = self.0.iter().position(|chapter| chapter.exercise.is_some());
        match line.checked_sub(COURSE_LINES) {
            Some(chapter) => (Course::Whole, chapter),
            None if line == Course::Whole.line() => (Course::Whole, 0),
            None if line == Course::Short.line() => (Course::Short, 0),
            None => (Course::Whole, second_part.unwrap_or(0)),
        }
    }

    pub fn line_at(&self, at: Position, area: Rect) -> Option<usize> {
        let list = self.list(area);
        list.contains(at).then(|| usize::from(at.y - list.y))
    }

    fn list(&self, area: Rect) -> Rect {
        middle(area, Size::new(WIDTH, self.lines() as u16))
    }

    pub fn draw(
        &self,
        buffer: &mut Buffer,
        appearance: Appearance,
        cursor: Option<usize>,
        area: Rect,
    ) {
        let Appearance { voice, theme } = appearance;
        let courses: [_; COURSE_LINES] = [words::WHOLE, words::SHORT, words::SECOND];
        let chapters = self.0.iter().zip(1..).map(|(chapter, number)| {
            format!(
                "{} {number:2}. {}",
                if chapter.short { '*' } else { ' ' },
                chapter.title.said(voice)
            )
        });
        let texts = courses.into_iter().map(|course| voice.say(course).to_owned()).chain(chapters);
        let line = |(index, text): (usize, String)| {
            if cursor == Some(index) {
                Span::styled(pad(&format!("> {text}"), WIDTH.into()), theme.badge(Mood::Calm))
            } else {
                Span::raw(format!("  {text}"))
            }
        };
        put_all(buffer, self.list(area), texts.enumerate().map(line).map(Line::from));
    }
}
