//! The result page: the samples and the verdict, the maze that fails, and the hints asked for.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::feedback::{FailedMaze, Feedback};
use super::mode::Practice;
use super::pane::Pane;
use crate::check::judge::Trial;
use crate::check::words::practice as says;
use crate::story::{Journey, Mood, Overlay, Picture, Titled};
use crate::text::{Voice, wrap};
use crate::viewer::screen::{BoardRow, CaptionedBoard, Sight};
use crate::viewer::{Appearance, put_all, take_top};

/// The caption and the column numbers of a board.
const ROWS_ABOVE_CELLS: u16 = 2;
/// The maze leaves at least so many rows to the hints.
const LEAST_TEXT: u16 = 8;
/// With more rows than these, there is one to spare above the maze.
const ROOMY: u16 = 22;
/// The columns of the row numbers, and between two boards.
const BESIDE_A_CAPTION: usize = 3;
const WIDEST_TEXT: u16 = 100;

pub(super) struct ResultView<'a> {
    practice: &'a Practice,
    appearance: Appearance,
    top: Pane,
    /// The input, if it has room beside the boards, and the area of those.
    input: Option<Pane>,
    boards: Rect,
    pub text: Pane,
    pub start_of_last_hint: usize,
}

fn styled(text: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    let lines = wrap(text, width.min(WIDEST_TEXT)).into_iter();
    lines.map(|line| Line::styled(line, style)).collect()
}

/// The verdict, or else what the check is busy with. On its own, it leads on to no maze.
pub(super) fn status(
    practice: &Practice,
    appearance: Appearance,
    width: u16,
) -> Vec<Line<'static>> {
    let Appearance { voice, theme } = appearance;
    let (text, mood) = match practice.feedback() {
        Some(feedback) => (feedback.told(voice).gist.clone(), feedback.mood),
        None => (busy(voice, practice), Mood::Calm),
    };
    let lines = wrap(&text, width.saturating_sub(2)).into_iter();
    lines.map(|line| Line::styled(format!(" {line} "), theme.badge(mood))).collect()
}

fn busy(voice: Voice, practice: &Practice) -> String {
    let headway = &practice.headway;
    says::checking(voice, headway.work, headway.done, headway.all)
}

impl<'a> ResultView<'a> {
    pub fn new(practice: &'a Practice, appearance: Appearance, mut area: Rect) -> Self {
        let lines = top_lines(practice, appearance, area.width);
        let top = Pane { area: take_top(&mut area, lines.len() as u16), lines };
        let failed = practice.feedback().and_then(|feedback| feedback.failure.as_ref());

        let gap = u16::from(failed.is_some() && area.height > ROOMY);
        take_top(&mut area, gap);
        let rows = failed.map_or(0, |failed| figure_rows(failed, area.height));
        let mut boards = take_top(&mut area, rows);
        let input = failed.and_then(|failed| input_beside(failed, &mut boards));
        take_top(&mut area, 1);

        let text = Pane { lines: Vec::new(), area };
        let mut view =
            Self { practice, appearance, top, input, boards, text, start_of_last_hint: 0 };
        if let Some(feedback) = practice.feedback() {
            view.write_text(feedback);
        }
        view
    }

    fn write_text(&mut self, feedback: &Feedback) {
        let (Appearance { voice, theme }, width) = (self.appearance, self.text.area.width);
        let (told, lines) = (feedback.told(voice), &mut self.text.lines);
        let paragraph = |text: &String| {
            let is_code = text.starts_with(' ');
            styled(text, if is_code { theme.strong() } else { Style::new() }, width)
        };
        if let (Some(failed), None) = (&feedback.failure, &self.input) {
            lines.extend(styled(&failed.input, Style::new(), width));
        }
        lines.extend(told.notes.iter().flat_map(paragraph));
        for (number, hint) in (1..).zip(&told.hints).take(self.practice.hints_shown) {
            lines.extend((!lines.is_empty()).then(Line::default));
            self.start_of_last_hint = lines.len();
            lines.push(Line::styled(says::hint(voice, number, told.hints.len()), theme.accent()));
            lines.extend(hint.iter().flat_map(paragraph));
        }
        let (has_hint, has_maze) = (self.practice.hints_left() > 0, feedback.failure.is_some());
        if let Some(offer) = says::offer(voice, self.practice.hints_shown, has_hint, has_maze) {
            lines.extend((!lines.is_empty()).then(Line::default));
            lines.extend(styled(&offer, theme.muted(), width));
        }
        // Where earlier hints must give way, they do so whole.
        let rows = usize::from(self.text.area.height);
        if lines.len() > rows {
            lines.resize(lines.len().max(self.start_of_last_hint + rows), Line::default());
        }
    }

    pub fn draw_above_text(&self, buffer: &mut Buffer) {
        for Pane { lines, area } in [&self.top].into_iter().chain(&self.input) {
            put_all(buffer, *area, lines.clone());
        }
        let Some(failed) = self.practice.feedback().and_then(|it| it.failure.as_ref()) else {
            return;
        };
        let mut appearance = self.appearance;
        appearance.voice.zero_based = failed.zero_based;
        if let Some(replay) = &failed.replay {
            appearance = appearance.for_replay(replay);
        }
        let maze = &failed.maze;
        let focus = failed.cell.unwrap_or(maze.start());
        let sight = Sight { maze, focus, farthest: failed.route.len() };
        let boards = boards(failed, self.practice.hints_shown, appearance, self.boards.width);
        let mut row = BoardRow::new(boards, sight, appearance, self.boards);
        if let (1, Some(cell)) = (self.practice.hints_shown, failed.cell) {
            row.tag(0, cell, Span::styled("?", appearance.theme.alarm()));
        }
        row.draw(buffer);
    }
}

/// How the samples went, and under that the verdict.
fn top_lines(practice: &Practice, appearance: Appearance, width: u16) -> Vec<Line<'static>> {
    let (Appearance { voice, theme }, samples) = (appearance, &practice.headway.samples);
    let mut lines = Vec::new();
    if !samples.is_empty() {
        let mood = if samples.iter().any(Trial::fails) { Mood::Alarm } else { Mood::Success };
        lines.extend(styled(&says::samples(voice, samples), theme.mood(mood), width));
    }
    lines.extend(match practice.feedback() {
        Some(feedback) => styled(&feedback.told(voice).headline, theme.mood(feedback.mood), width),
        None => styled(&busy(voice, practice), theme.muted(), width),
    });
    lines
}

/// Two rows to a cell where there is room. It stays the same as hints come.
fn figure_rows(failed: &FailedMaze, room: u16) -> u16 {
    let rows = failed.maze.rows() as u16;
    let most = room.saturating_sub(LEAST_TEXT).max(room / 3).min(room * 3 / 5);
    let per_cell = (most.saturating_sub(ROWS_ABOVE_CELLS) / rows).clamp(1, 3);
    let input = failed.input.lines().count() as u16 + 1;
    (per_cell * rows + ROWS_ABOVE_CELLS).max(input).min(most)
}

/// Takes the left of the figure for the input, if all of that fits there.
fn input_beside(failed: &FailedMaze, figure: &mut Rect) -> Option<Pane> {
    let lines: Vec<Line> = failed.input.lines().map(|line| Line::raw(line.to_owned())).collect();
    let width = failed.input.lines().map(UnicodeWidthStr::width).max()? + 2;
    if width > usize::from(figure.width / 3) || lines.len() >= figure.height.into() {
        return None;
    }
    let width = width as u16;
    let area = Rect { y: figure.y + 1, height: figure.height - 1, width, ..*figure };
    (figure.x, figure.width) = (figure.x + width, figure.width - width);
    Some(Pane { lines, area })
}

/// The bare maze; with the question a shortest route; and then the routes that tell the failure.
fn boards(
    failed: &FailedMaze,
    hints: usize,
    appearance: Appearance,
    width: u16,
) -> Vec<CaptionedBoard<'_>> {
    let Appearance { voice, theme } = appearance;
    let board = |overlay, caption, colour| CaptionedBoard {
        picture: Picture { is_chequered: true, ..Picture::of_maze(&failed.maze, overlay) },
        caption: Span::styled(caption, theme.layer(colour).bold()),
    };
    let told = failed.replay.as_ref().filter(|replay| hints > 1 && replay.failure.is_some());
    if let Some(replay) = told {
        let mut journeys = replay.failure_journeys(voice);
        journeys.truncate(2);
        let room = usize::from(width) / journeys.len().max(1);
        let is_tight = journeys.iter().any(|it| it.title.width() + BESIDE_A_CAPTION > room);
        let titled = |Titled { mut title, journey }| {
            // The name alone is better than half of what the searcher carries.
            title.truncate(title.find(':').filter(|_| is_tight).unwrap_or(title.len()));
            board(Overlay::of_journey(journey), title, journey.colour)
        };
        return journeys.into_iter().map(titled).collect();
    }
    if hints == 0 || failed.route.is_empty() {
        return vec![board(Overlay::default(), String::new(), 0)];
    }
    let overlay = Overlay::of_journey(Journey::whole(&failed.route, 0));
    vec![board(overlay, voice.say(says::SHORTEST).to_owned(), 0)]
}
