//! Sheets to print: a page for each maze, and then the key.
//!
//! A student's page holds no title or note, since those may tell the answer, and no word of layers.

mod boards;

use maud::{Markup, html};

use super::drawing::{Drawing, Paper};
use super::figure::Series;
use super::html::document;
use super::paint::{Scheme, svg};
use super::words::{by_hand, worksheet as says};
use crate::maze::Maze;
use crate::text::Voice;

/// A worksheet that is being written.
pub(crate) struct Worksheet {
    voice: Voice,
    sheets: Vec<Markup>,
    /// For the key: a row of its table, and a worked solution, for each sheet.
    rows: Vec<Markup>,
    solutions: Vec<Markup>,
}

impl Worksheet {
    /// Any maze whose sides are no longer fits, and so do some long and thin ones.
    pub const MOST_SIDE: usize = 16;

    pub fn new(voice: Voice) -> Self {
        Self { voice, sheets: Vec::new(), rows: Vec::new(), solutions: Vec::new() }
    }

    /// Whether a maze's cells would be large enough to write in.
    pub fn has_room_for(maze: &Maze) -> bool {
        boards::have_room_for(maze)
    }

    /// Adds a sheet on a maze. The rival of its search must be one array.
    pub fn add(&mut self, series: &Series) {
        let (voice, replay, number) = (self.voice, series.replay, self.sheets.len() + 1);
        let maze = &replay.maze;
        let name = says::sheet(voice, number);
        let [cell, blank] = [
            html! { "(" span.blank.short {} "," span.blank.short {} ")" },
            html! { span.blank {} },
        ];
        let [prints, truth, refusal, reason] = says::QUESTIONS.map(|question| voice.say(question));
        self.sheets.push(html! {
            section.sheet {
                header {
                    h1 { (voice.say(says::TITLE)) }
                    p { (name) }
                }
                p.who { @for field in says::WHO { span { (voice.say(field)) } span.blank {} } }
                p {
                    b { (maze.rules().task(voice)) } " " (by_hand::rules(voice, maze, by_hand::HATCHED_WALLS))
                }
                p { (says::program(voice, maze, &replay.moves)) }
                @if let Some(notation) = says::notation(voice, replay) { p.notation { (notation) } }
                (picture(&boards::blank(voice, maze)))
                ol {
                    li { (prints) (blank) }
                    li { (truth) (blank) }
                    li { (refusal) div.move { (cell) " → " (cell) } }
                    li { (reason) div.line {} div.line {} }
                }
            }
        });
        self.rows.push(html! {
            tr {
                td { (number) }
                td { (series.title()) }
                td { (voice.answer(maze, replay.rival.run.answer)) }
                td { (voice.answer(maze, replay.truth.into())) }
                td { (says::refused_moves(voice, replay)) }
            }
        });
        self.solutions.push(html! {
            section.solution {
                h2 { (name) ": " (series.title()) }
                (picture(&boards::filled(voice, replay)))
                @if let Some(notation) = says::notation_of_key(voice, replay) { p.notation { (notation) } }
                p { (says::explanation(voice, replay)) }
            }
        });
    }

    pub fn finish(self) -> String {
        let voice = self.voice;
        let body = html! {
            @for sheet in &self.sheets { (sheet) }
            // On both sides of the paper, the key must not be the back of a sheet. Chromium takes
            // `break-before: right` for any break, so the pages are counted here.
            @if !self.sheets.len().is_multiple_of(2) { h2.spare { (voice.say(says::SPARE_PAGE)) } }
            section #key {
                h1 { (voice.say(says::KEY)) }
                table {
                    thead { tr { @for column in says::KEY_COLUMNS { th { (voice.say(column)) } } } }
                    tbody { @for row in &self.rows { (row) } }
                }
                @for solution in &self.solutions { (solution) }
            }
        };
        document(voice, voice.say(says::TITLE), include_str!("worksheet.css"), &body)
    }
}

fn picture(drawing: &Drawing) -> Markup {
    html! {
        svg viewBox=(svg::view_box(drawing.size)) preserveAspectRatio="xMinYMin" {
            @for shape in &drawing.shapes { (svg::element(shape, Scheme::Fixed(Paper::Light))) }
        }
    }
}
