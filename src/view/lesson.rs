//! A page of the lesson: its text, its boards or exhibit, and its question.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Ink, centred, column, pad, put, put_all, take_bottom, take_top, wrap};
use super::layout::Trim;
use super::panels::Panels;
use super::{Boards, Camera, Scale, pages, strips};
use crate::lesson::{CHAPTERS, Idea, Page, Question, Response, SHORT_PATH};
use crate::maze::Cell;
use crate::replay::{Cursor, Scene, Show};
use crate::text::lesson::{self as words, Exhibit};
use crate::text::{self, Mood, Phrase};

/// All that a page shows.
pub(crate) struct Screen<'a> {
    pub page: &'a Page,
    pub response: Option<&'a Response>,
    /// The choice, or the line of the cover, that the cursor is on.
    pub choice: usize,
    /// The cell that the cursor is on, when one is to be picked.
    pub cell: Cell,
    /// This page's number in its chapter, and the chapter's length.
    pub position: (usize, usize),
}

/// Where each part goes.
pub(crate) struct Parts<'a> {
    pub boards: Option<(Scene<'a>, Boards)>,
    /// One row for each choice.
    pub choices: Rect,
    header: Rect,
    prose: Rect,
    middle: Rect,
    question: Rect,
    story: Rect,
}

/// The lines of the cover: the two paths, then the chapters.
pub(crate) const PATHS: [Phrase; 2] = [words::WHOLE, words::SHORT];

impl<'a> Screen<'a> {
    fn scene(&self) -> Option<Scene<'a>> {
        let is_found = |question: &Question| {
            self.response.is_some_and(|response| question.mark(response) != Some(false))
        };
        let replay = match (&self.page.question, self.response) {
            (_, Some(Response::Built(replay))) | (Some(Question::Build(replay)), Some(_)) => replay,
            (Some(question @ Question::Pick(_)), _) if is_found(question) => {
                return Some(Scene { is_veiled: false, ..self.page.stage.as_ref()?.scene() });
            }
            _ => return self.page.stage.as_ref().map(|stage| stage.scene()),
        };
        Some(replay.scene(Cursor::at(usize::MAX), Show::Both))
    }

    fn choices(&self, ink: Ink) -> Vec<String> {
        if self.page.idea == Idea::Cover {
            let star = |chapter| if SHORT_PATH.contains(&chapter) { "*" } else { " " };
            let chapters = (1..=CHAPTERS)
                .map(|chapter| format!("{} {}", star(chapter), words::title(ink.voice, chapter)));
            return PATHS
                .iter()
                .map(|&path| ink.voice.say(path).to_owned())
                .chain(chapters)
                .collect();
        }
        let choices = self.page.question.iter().flat_map(Question::choices);
        choices
            .zip(1..)
            .map(|(choice, number)| format!("{number}) {}", words::offer(ink.voice, choice.offer)))
            .collect()
    }

    fn prose(&self, ink: Ink, width: u16) -> Vec<Line<'static>> {
        pages::first(ink, &words::prose(ink.voice, self.page), Size::new(width, u16::MAX))
    }

    fn question(&self, ink: Ink, width: u16) -> Vec<Line<'static>> {
        let lines = self
            .page
            .question
            .iter()
            .flat_map(|_| wrap(&words::question(ink.voice, self.page.idea), width));
        lines.map(|line| Line::styled(line, ink.theme.strong())).collect()
    }

    pub fn parts(&self, ink: Ink, mut area: Rect) -> Parts<'a> {
        let (width, air, footer) =
            (column(area).width, u16::from(area.height >= 30), strips::footer_rows(area));
        take_bottom(&mut area, footer + air);
        let tallest_cell = area.height.saturating_sub(3) / 6;
        let header = column(take_top(&mut area, 2 + air));
        let prose = column(take_top(&mut area, self.prose(ink, width).len() as u16));
        let story = match &self.page.stage {
            _ if self.page.question.is_some() => 3,
            Some(stage) if stage.is_narrated => 4,
            _ => 0,
        };
        let story = column(take_bottom(&mut area, story));
        let rows = self.choices(ink).len() as u16;
        let choices = match self.page.idea {
            Idea::Cover => middle(area, Size::new(40, rows)),
            _ => column(take_bottom(&mut area, rows)),
        };
        let question = column(take_bottom(&mut area, self.question(ink, width).len() as u16));
        let boards = self.scene().map(|scene| {
            // Cells stop growing early, so that they keep their size from page to page.
            let tallest = scene.replay.maze.rows().min(12) as u16 * tallest_cell + Trim::ROWS;
            let boards = Boards::new(
                middle(area, Size::new(area.width, tallest)),
                &scene,
                Camera { scale: Scale::WholeOrFlat, ..Camera::default() },
                ink.theme,
            );
            (scene, boards)
        });
        Parts { boards, choices, header, prose, middle: area, question, story }
    }

    pub fn draw(&self, buffer: &mut Buffer, ink: Ink, area: Rect) {
        let (voice, page, parts) = (ink.voice, self.page, self.parts(ink, area));
        let position = if page.chapter == 0 {
            String::new()
        } else {
            format!("{}/{}", self.position.0, self.position.1)
        };
        strips::header(
            buffer,
            ink,
            parts.header.outer(Margin::new(1, 0)),
            [voice.say(words::LESSON), "", &words::title(voice, page.chapter), &position],
        );
        let rule = ink.theme.rule().repeat(parts.header.width.into());
        put(buffer, parts.header, 1, Line::styled(rule, ink.theme.muted()));
        put_all(buffer, parts.prose, self.prose(ink, parts.prose.width));
        put_all(buffer, parts.question, self.question(ink, parts.question.width));
        put_all(buffer, parts.choices, self.choice_lines(ink));
        if let Some(exhibit) = words::exhibit(voice, page.idea) {
            let lines = exhibit_lines(ink, &exhibit);
            let size = Size::new(
                lines.iter().map(Line::width).max().unwrap_or(0) as u16,
                lines.len() as u16,
            );
            put_all(buffer, middle(parts.middle, size), lines);
        }
        let Some((scene, boards)) = &parts.boards else { return };
        let selected = (matches!(page.question, Some(Question::Pick(_))) && scene.is_veiled)
            .then_some(self.cell);
        let event = scene.event();
        let overlay = |board| scene.overlay(&event, board);
        Panels { scene, boards, overlay: &overlay, cursor: selected, shows_queues: true }
            .draw(buffer, ink);
        let story = match (&page.question, self.response) {
            (Some(question), Some(response)) => {
                words::feedback(voice, page, scene, question, response)
            }
            (None, _) if scene.is_veiled => {
                text::Narration { sentences: Vec::new(), ..text::narrate(voice, scene) }
            }
            (None, _) => text::narrate(voice, scene),
            (Some(_), None) => return,
        };
        put_all(buffer, parts.story, pages::first(ink, &story, parts.story.as_size()));
    }

    fn choice_lines(&self, ink: Ink) -> Vec<Line<'static>> {
        let choices = self.choices(ink);
        let width = choices.iter().map(|choice| choice.width()).max().unwrap_or(0) + 3;
        let right = self
            .page
            .question
            .iter()
            .flat_map(Question::choices)
            .position(|choice| choice.is_right);
        let chosen = if let (Some(Response::Revealed), Some(right)) = (self.response, right) {
            right
        } else {
            self.choice
        };
        let is_wrong = matches!(self.response, Some(&Response::Chose(index)) if index == chosen && Some(index) != right);
        let line = |(index, choice): (usize, String)| match index == chosen {
            true => Span::styled(
                pad(&format!("> {choice}"), width),
                ink.theme.badge(if is_wrong { Mood::Alarm } else { Mood::Calm }),
            ),
            false => Span::raw(format!("  {choice}")),
        };
        choices.into_iter().enumerate().map(line).map(Line::from).collect()
    }
}

/// An area of this size in the middle of another.
fn middle(area: Rect, size: Size) -> Rect {
    let height = size.height.min(area.height);
    Rect { y: area.y + (area.height - height) / 2, height, ..centred(area, size.width) }
}

fn exhibit_lines(ink: Ink, exhibit: &Exhibit) -> Vec<Line<'static>> {
    match exhibit {
        Exhibit::Code(code) => {
            let line = |line: &str| {
                let (sign, code) = line.split_at(line.len().min(1));
                let style = match sign {
                    "-" => ink.theme.layer(1),
                    "+" => ink.theme.accent(),
                    _ => Style::new(),
                };
                Line::styled(format!("{sign} {code}"), style)
            };
            code.lines().map(line).collect()
        }
        Exhibit::Table(rows) => {
            let width = |column: usize| {
                rows.iter()
                    .filter_map(|row| row.get(column))
                    .map(|cell| cell.width())
                    .max()
                    .unwrap_or(0)
                    + 4
            };
            let text = |row: &Vec<&str>| {
                row.iter()
                    .enumerate()
                    .map(|(column, cell)| pad(cell, width(column)))
                    .collect::<String>()
            };
            let rule = Line::styled(
                ink.theme.rule().repeat(rows.first().map_or(4, |row| text(row).width()) - 4),
                ink.theme.muted(),
            );
            let mut lines: Vec<Line> = rows
                .iter()
                .flat_map(|row| [Line::from(text(row).trim_end().to_owned()), rule.clone()])
                .collect();
            lines.iter_mut().take(1).for_each(|heading| heading.style = ink.theme.strong());
            lines
        }
    }
}
