//! One HTML file that steps through searches. Every page of it is written here, beforehand, and
//! the script only shows one at a time.

mod stock;

use maud::{Markup, PreEscaped, html};

use super::drawing::{Size, Span};
use super::figure::{self, Block, Canvas, FigureBoard, Frame, PlacedPanels, Series};
use super::html::document;
use super::paint::both_colours;
use super::words::{export, page as says};
use crate::story::Prediction;
use crate::story::words::{label, note};
use crate::text::Voice;
use stock::Stock;

/// The room for the boards on a wide screen, and on a phone, where more boards may take more.
const WIDE: Size = Size::new(1184.0, 480.0);
const NARROW: Size = Size::new(440.0, 590.0);
const NARROW_ROW: f32 = 110.0;
const BARE_MAZE: Size = Size::new(440.0, 400.0);

/// A playlist that is being written.
pub(crate) struct HtmlPage {
    voice: Voice,
    stock: Stock,
    titles: Vec<String>,
    mazes: Vec<Markup>,
}

impl HtmlPage {
    pub fn new(voice: Voice) -> Self {
        Self { voice, stock: Stock::default(), titles: Vec::new(), mazes: Vec::new() }
    }

    /// Adds a maze: a page that asks for predictions, and then these steps.
    pub fn add(&mut self, series: &Series, steps: &[usize]) {
        let Series { replay, show, .. } = *series;
        let predictions = Prediction::all(replay, show);
        let maze = html! {
            article {
                header {
                    h1 { (series.title()) }
                    p { (label::facts(self.voice, &replay.maze, replay.order)) }
                }
                (self.opening(series, &predictions))
                @for &step in steps { (self.step(series, step, &predictions)) }
            }
        };
        self.titles.push(series.title());
        self.mazes.push(maze);
    }

    pub fn finish(self) -> String {
        let say = |phrase| self.voice.say(phrase);
        let body = html! {
            (self.stock.definitions())
            main aria-live="polite" { @for maze in &self.mazes { (maze) } }
            nav hidden {
                @if self.titles.len() > 1 {
                    select #mazes aria-label=(say(says::MAZE)) {
                        @for (index, title) in self.titles.iter().enumerate() {
                            option { (index + 1) ". " (title) }
                        }
                    }
                }
                button #back { "← " (say(says::BACK)) }
                input #slider type="range" min="0" value="0" aria-label=(say(says::STEP));
                output #position for="slider" {}
                button #next { (say(says::NEXT)) " →" }
            }
            script { (PreEscaped(include_str!("page.js"))) }
        };
        let title = says::title(self.voice, &self.titles);
        document(self.voice, &title, include_str!("page.css"), &body)
    }

    /// The maze, the task and the questions. It gives nothing away.
    fn opening(&mut self, series: &Series, predictions: &[Prediction]) -> Markup {
        let (voice, replay) = (self.voice, series.replay);
        let problem = replay.maze.problem();
        let block = Block::flat(FigureBoard::bare(voice, replay));
        let cell = block.cell_for(BARE_MAZE);
        let mut canvas = Canvas::new(block.size(cell));
        block.draw(&mut canvas, block.size(cell).into(), cell);
        html! {
            section.opening data-position=(voice.say(says::PREDICT)) {
                div.boards.bare { (self.stock.picture(&canvas.drawing, Some(voice.say(says::MAZE)))) }
                div.questions {
                    h2 { (replay.maze.rules().task(voice)) }
                    p { (problem.rules_told(voice)) " " (export::counting(voice, &replay.maze)) }
                    @for prediction in predictions {
                        fieldset {
                            legend { (says::question(voice, replay, prediction.side)) }
                            @for &choice in &prediction.choices {
                                button.choice aria-pressed="false" { (problem.printed(choice)) }
                            }
                            @if let Some(hint) = says::introduction(voice, replay, prediction.side) {
                                p.aside { (hint) }
                            }
                        }
                    }
                    p.aside { (voice.say(says::INVITATION)) " " span.keys { (voice.say(says::KEYS)) } }
                }
            }
        }
    }

    fn step(&mut self, series: &Series, step: usize, predictions: &[Prediction]) -> Markup {
        let (voice, replay) = (self.voice, series.replay);
        let frame = Frame::new(series, step);
        let further_boards = frame.board_count().saturating_sub(3) as f32;
        let narrow = Size { height: NARROW.height + NARROW_ROW * further_boards, ..NARROW };
        let stages = [("wide", WIDE), ("narrow", narrow)]
            .map(|(class, room)| (class, PlacedPanels::new(&frame.panels, room).draw()));
        let description = frame.description();
        let due = if step == series.last_step() { predictions } else { &[] };
        html! {
            section data-position=(frame.position) data-failure[series.failure_step() == Some(step)] {
                // Where the script runs, this stays text until it is shown, so a long playlist opens at once.
                noscript {
                    @for (class, Canvas { drawing, signs }) in &stages {
                        div.boards.(class) { (self.stock.picture(drawing, Some(&description))) }
                        ul.legend.(class) {
                            @for entry in figure::legend_entries(voice, replay, signs) {
                                li { (self.stock.picture(&entry.sample, None)) (entry.meaning) }
                            }
                        }
                    }
                }
                div.narration {
                    h2 { (span(&frame.headline)) }
                    @for (question, prediction) in due.iter().enumerate() {
                        @for (choice, &number) in prediction.choices.iter().enumerate() {
                            p.feedback hidden data-question=(question) data-choice=(choice) {
                                (says::feedback(voice, replay, prediction, number))
                            }
                        }
                    }
                    p { @for sentence in &frame.sentences { @for part in sentence { (span(part)) } " " } }
                    @for text in frame.step_note.iter().chain(&frame.maze_note) {
                        p.note { b { (voice.say(note::NOTE)) } " " (text) }
                    }
                }
            }
        }
    }
}

fn span(Span { text, style }: &Span) -> Markup {
    html! {
        @if style.is_bold { b style=[both_colours(style.colour)] { (text) } } @else { (text) }
    }
}
