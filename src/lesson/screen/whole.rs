//! A page of the lesson: its text, its boards or exhibit, and its question.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::exhibit;
use super::gallery::Gallery;
use crate::lesson::chapters::{CHAPTERS, SECOND_PART, SHORT_PATH};
use crate::lesson::page::{Figure, Idea, Page};
use crate::lesson::question::{Question, Response};
use crate::lesson::words;
use crate::maze::Cell;
use crate::story::words::tell;
use crate::story::{Cursor, Failure, Mood, Narration, Overlay, Role, Route, Scene, Show};
use crate::text::{Phrase, Voice, pad, wrap};
use crate::viewer::draw::{pages, strips};
use crate::viewer::screen::legend;
use crate::viewer::{
    Appearance, Boards, Camera, MarksShown, Panels, Scale, Trim, TwoSearchersView, column, middle,
    put, put_all, take_bottom, take_top,
};

/// All that a page shows.
pub(crate) struct LessonScreen<'a> {
    pub page: &'a Page,
    pub response: Option<&'a Response>,
    /// The choice, or the line of the cover, that the cursor is on. A question opens on none.
    pub choice: Option<usize>,
    /// The cell that the cursor is on, when one is to be picked.
    pub cell: Cell,
    /// The first layer on screen; `None` follows the search.
    pub first_layer: Option<usize>,
    /// This page's number in its chapter, from 1.
    pub page_number: usize,
    pub pages_in_chapter: usize,
}

/// Where each part goes.
pub(crate) struct LessonParts<'a> {
    pub boards: Option<(Scene<'a>, Boards)>,
    /// One row for each choice.
    pub choices: Rect,
    header: Rect,
    prose: Rect,
    middle: Rect,
    question: Rect,
    story: Rect,
}

/// The lines of the cover: the paths, then the chapters.
pub(crate) const PATHS: [Phrase; 3] = [words::WHOLE, words::SHORT, words::SECOND];

/// The steps of a chosen mark and its verdict get the same rows, so that the boards hold still.
const SEARCH_STORY_ROWS: u16 = 5;

impl<'a> LessonScreen<'a> {
    fn scene(&self) -> Option<Scene<'a>> {
        let is_found = |question: &Question| {
            self.response.is_some_and(|response| question.mark(response) != Some(false))
        };
        let replay = match (&self.page.question, self.response) {
            (_, Some(Response::Built(replay))) | (Some(Question::Build(replay)), Some(_)) => replay,
            (Some(question @ Question::Pick(_)), _) if is_found(question) => {
                let illustration = self.page.illustration.as_ref()?;
                return Some(
                    illustration
                        .replay
                        .scene(Cursor::at(illustration.replay.turning_step()), illustration.show),
                );
            }
            _ => return self.page.illustration.as_ref().map(|illustration| illustration.scene()),
        };
        let step = replay.failure.as_ref().map_or(usize::MAX, Failure::step);
        Some(replay.scene(Cursor::at(step), Show::Both))
    }

    fn figure(&self) -> Figure {
        self.page.illustration.as_ref().map_or(Figure::Search, |illustration| illustration.figure)
    }

    /// The shortest route as a row of dots, on a page that speaks of it before the search has it.
    fn missed_route(&self, scene: &Scene<'a>) -> Option<Overlay<'a>> {
        let waits =
            matches!(self.page.question, Some(Question::Choose(_))) && self.response.is_none();
        let routes = vec![Route::new(Role::Missed, &scene.replay.route)];
        (self.figure() == Figure::SearchAndRoute && scene.is_veiled && !waits)
            .then_some(Overlay { routes, ..Overlay::default() })
    }

    fn choices(&self, appearance: Appearance) -> Vec<String> {
        if self.page.idea == Idea::Cover {
            let star = |chapter| if SHORT_PATH.contains(&chapter) { "*" } else { " " };
            let chapters = (1..=CHAPTERS).map(|chapter| {
                let indent = if chapter < 10 { " " } else { "" };
                format!("{} {indent}{}", star(chapter), words::title(appearance.voice, chapter))
            });
            return PATHS
                .iter()
                .map(|&path| appearance.voice.say(path).to_owned())
                .chain(chapters)
                .collect();
        }
        let choices = self.page.question.iter().flat_map(Question::choices);
        choices
            .zip(1..)
            .map(|(choice, number)| {
                format!("{number}) {}", words::offer(appearance.voice, choice.offer))
            })
            .collect()
    }

    fn prose(&self, appearance: Appearance, width: u16) -> Vec<Line<'static>> {
        pages::first(
            appearance,
            &words::prose(appearance.voice, self.page),
            Size::new(width, u16::MAX),
        )
    }

    fn question(&self, appearance: Appearance, width: u16) -> Vec<Line<'static>> {
        if self.page.question.is_none() {
            return Vec::new();
        }
        let lines = wrap(&words::question(appearance.voice, self.page.idea), width);
        lines.into_iter().map(|line| Line::styled(line, appearance.theme.strong())).collect()
    }

    /// The rows under the boards, for the narration or for what is said to an answer.
    fn story_rows(&self) -> u16 {
        match &self.page.illustration {
            _ if self.figure() == Figure::TwoSearchers => 0,
            _ if self.page.idea == Idea::ChooseMark => 2,
            _ if self.page.question.is_some() => 3,
            _ if self.page.candidate().is_some() => SEARCH_STORY_ROWS,
            Some(illustration) if illustration.is_narrated => 4,
            _ => 0,
        }
    }

    fn story(&self, voice: Voice, scene: &Scene) -> Option<Narration> {
        if let Some(question) = &self.page.question {
            return Some(words::feedback(voice, self.page, scene, question, self.response?));
        }
        if let Idea::Graded(candidate) = self.page.idea {
            return Some(words::verdict(voice, candidate));
        }
        let mut narration = tell::narrate(voice, scene, &scene.event());
        if scene.is_veiled {
            narration.sentences.clear();
        }
        Some(narration)
    }

    pub fn parts(&self, appearance: Appearance, mut area: Rect) -> LessonParts<'a> {
        let width = column(area).width;
        let gap = u16::from(area.height >= 30);
        let footer = strips::footer_rows(area);
        take_bottom(&mut area, footer + gap);
        let tallest_cell = area.height.saturating_sub(3) / 6;
        let header = column(take_top(&mut area, 2 + gap));
        let prose = column(take_top(&mut area, self.prose(appearance, width).len() as u16));
        let story = column(take_bottom(&mut area, self.story_rows()));
        let rows = self.choices(appearance).len() as u16;
        let choices = match self.page.idea {
            Idea::Cover => middle(area, Size::new(40, rows)),
            _ => column(take_bottom(&mut area, rows)),
        };
        let question =
            column(take_bottom(&mut area, self.question(appearance, width).len() as u16));
        let boards = self.scene().map(|scene| {
            // Cells stop growing early, so that they keep their size from page to page.
            let tallest = scene.replay.maze.rows().min(12) as u16 * tallest_cell + Trim::ROWS;
            let boards = Boards::new(
                middle(area, Size::new(area.width, tallest)),
                &scene,
                Camera { scale: Scale::WholeOrFlat, centre: None, first_layer: self.first_layer },
                appearance.theme,
            );
            (scene, boards)
        });
        LessonParts { boards, choices, header, prose, middle: area, question, story }
    }

    pub fn draw(&self, buffer: &mut Buffer, appearance: Appearance, area: Rect) {
        let voice = appearance.voice;
        let page = self.page;
        let parts = self.parts(appearance, area);
        let position = match page.idea {
            Idea::Cover => String::new(),
            _ => format!("{}/{}", self.page_number, self.pages_in_chapter),
        };
        strips::header(
            buffer,
            appearance,
            parts.header.outer(Margin::new(1, 0)),
            [voice.say(words::LESSON), "", &words::title(voice, page.chapter), &position],
        );
        let rule = appearance.theme.rule().repeat(parts.header.width.into());
        put(buffer, parts.header, 1, Line::styled(rule, appearance.theme.muted()));
        put_all(buffer, parts.prose, self.prose(appearance, parts.prose.width));
        put_all(buffer, parts.question, self.question(appearance, parts.question.width));
        put_all(buffer, parts.choices, self.choice_lines(appearance));
        if let Some(exhibit) = words::exhibit_of(voice, page.idea) {
            let lines = exhibit::lines(appearance, &exhibit);
            let size = Size::new(
                lines.iter().map(Line::width).max().unwrap_or(0) as u16,
                lines.len() as u16,
            );
            put_all(buffer, middle(parts.middle, size), lines);
        }
        let Some((scene, boards)) = &parts.boards else { return };
        if let Some(two) =
            scene.replay.two_searchers().filter(|_| self.figure() == Figure::TwoSearchers)
        {
            let marks =
                if page.chapter < SECOND_PART { MarksShown::Shared } else { MarksShown::All };
            return TwoSearchersView::new(two, marks, appearance, Camera::default(), parts.middle)
                .draw(buffer);
        }
        let appearance = appearance.for_replay(scene.replay);
        let aside = page.aside.as_deref().unwrap_or(scene.replay);
        match Gallery::of(appearance, self.figure(), scene, aside) {
            Some(gallery) => gallery.draw(buffer, appearance, parts.middle),
            None => BoardsWithLegend { screen: self, scene, boards, appearance }
                .render(parts.middle, buffer),
        }
        if let Some(story) = self.story(voice, scene) {
            put_all(buffer, parts.story, pages::first(appearance, &story, parts.story.as_size()));
        }
        if let Idea::Graded(candidate) = page.idea {
            let ways_on = Line::styled(words::ways_on(voice, candidate), appearance.theme.strong());
            put(buffer, parts.story, usize::from(SEARCH_STORY_ROWS) - 1, ways_on);
        }
    }

    fn choice_lines(&self, appearance: Appearance) -> Vec<Line<'static>> {
        let choices = self.choices(appearance);
        let width = choices.iter().map(|choice| choice.width()).max().unwrap_or(0) + 3;
        let is_wrong = match (&self.page.question, self.response) {
            (Some(question), Some(response @ &Response::Chose(index))) => {
                self.choice == Some(index) && question.mark(response) == Some(false)
            }
            _ => false,
        };
        let line = |(index, choice): (usize, String)| {
            if Some(index) == self.choice {
                Span::styled(
                    pad(&format!("> {choice}"), width),
                    appearance.theme.badge(if is_wrong { Mood::Alarm } else { Mood::Calm }),
                )
            } else {
                Span::raw(format!("  {choice}"))
            }
        };
        choices.into_iter().enumerate().map(line).map(Line::from).collect()
    }
}

/// The viewer's boards, and under them their legend if a row of the area is left.
struct BoardsWithLegend<'a> {
    screen: &'a LessonScreen<'a>,
    scene: &'a Scene<'a>,
    boards: &'a Boards,
    appearance: Appearance,
}

impl Widget for BoardsWithLegend<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { screen, scene, boards, appearance } = self;
        let is_picking = matches!(screen.page.question, Some(Question::Pick(_))) && scene.is_veiled;
        let event = scene.event();
        let overlay =
            |board| screen.missed_route(scene).unwrap_or_else(|| scene.overlay(&event, board));
        let cursor = is_picking.then_some(screen.cell);
        let panels =
            Panels { scene, boards, overlay: &overlay, cursor, shows_queues: true, appearance };
        let signs = panels.draw(buffer);
        let below = usize::from(boards.bottom().saturating_sub(area.y));
        put(buffer, area, below, legend::line(appearance, &scene.replay.maze, &signs, area.width));
    }
}
