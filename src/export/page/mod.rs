//! One HTML file that steps through searches. Every page of it is written here, beforehand, and
//! the scripts only show one at a time.

mod boards;
mod stock;

use maud::{Markup, PreEscaped, html};

use super::drawing::Span;
use super::figure::{Frame, Series};
use super::html::document;
use super::paint::both_colours;
use super::words::{by_hand, page as says};
use crate::story::words::{label, note, why};
use crate::story::{Prediction, TwoSearchers};
use crate::text::Voice;
use stock::Stock;

/// Each part uses only those before it.
const SCRIPT: &str = concat!(
    "\"use strict\";\n",
    include_str!("page.js"),
    include_str!("predictions.js"),
    include_str!("address.js"),
    include_str!("controls.js"),
);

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
                @for &step in steps {
                    (self.step(series, step, &predictions))
                    @if let Some(two) = replay.two_searchers().filter(|_| series.failure_step() == Some(step)) {
                        (self.why(two))
                    }
                }
            }
        };
        self.titles.push(series.title());
        self.mazes.push(maze);
    }

    pub fn finish(self) -> String {
        let say = |phrase| self.voice.say(phrase);
        let body = html! {
            (self.stock.definitions())
            // A browser that restored what the controls held would set them apart from the address.
            @if self.titles.len() > 1 {
                select #mazes autocomplete="off" aria-label=(say(says::MAZE)) {
                    @for (index, title) in self.titles.iter().enumerate() {
                        option { (index + 1) ". " (title) }
                    }
                }
            }
            main aria-live="polite" { @for maze in &self.mazes { (maze) } }
            nav {
                button #back aria-label=(say(says::BACK)) { "←" span { " " (say(says::BACK)) } }
                input #slider type="range" min="0" value="0" autocomplete="off"
                    aria-label=(say(says::STEP));
                output #position for="slider" {}
                button #next { (say(says::NEXT)) " →" }
            }
            script { (PreEscaped(SCRIPT)) }
        };
        let title = says::title(self.voice, &self.titles);
        document(self.voice, &title, include_str!("page.css"), &body)
    }

    /// The maze, the task and the questions. It gives nothing away.
    fn opening(&mut self, series: &Series, predictions: &[Prediction]) -> Markup {
        let (voice, replay) = (self.voice, series.replay);
        html! {
            section.opening data-position=(voice.say(says::PREDICT)) {
                (boards::bare(&mut self.stock, series))
                div.task {
                    h2 { (replay.maze.rules().task(voice)) }
                    p { (by_hand::rules(voice, &replay.maze, by_hand::DARK_WALLS)) }
                }
                div.questions {
                    @for (index, prediction) in predictions.iter().enumerate() {
                        fieldset.marked[index == 0] {
                            legend { (says::question(voice, replay, prediction.side)) }
                            @if let Some(hint) = says::introduction(voice, replay, prediction.side) {
                                p.aside { (hint) }
                            }
                            @for &choice in &prediction.choices {
                                button.choice aria-pressed="false" { (replay.maze.problem().printed(choice)) }
                            }
                        }
                    }
                    p.aside.keys { (voice.say(says::KEYS)) }
                }
            }
        }
    }

    /// The two searchers, which follow the failure.
    fn why(&mut self, two: TwoSearchers) -> Markup {
        let voice = self.voice;
        html! {
            section.why data-step="why" data-position=(voice.say(why::TITLE)) {
                noscript { (boards::of_two_searchers(&mut self.stock, voice, two)) }
                div.narration {
                    h2 { (two.headline(voice)) }
                    @if let Some(tie) = two.tie_told(voice) { p { (tie) } }
                }
            }
        }
    }

    /// One step of the search. The last says how the predictions fared. Unless its class is
    /// `ordinary`, it opens with its first board in view.
    fn step(&mut self, series: &Series, step: usize, predictions: &[Prediction]) -> Markup {
        let is_last = step == series.last_step();
        let class = match (series.failure_step() == Some(step), is_last) {
            (true, true) => "failure result",
            (true, false) => "failure",
            (false, true) => "result",
            (false, false) => "ordinary",
        };
        let due = if is_last { predictions } else { &[] };
        let frame = Frame::new(series, step);
        let (voice, replay) = (self.voice, series.replay);
        html! {
            section.(class) data-step=(replay.maze.distance_after(step)) data-position=(frame.position) {
                // Where the script runs, this stays text until it is shown, so a long playlist opens at once.
                noscript { (boards::of_frame(&mut self.stock, series, &frame)) }
                div.narration {
                    h2 { (span(&frame.headline)) }
                    @for (question, prediction) in due.iter().enumerate() {
                        @for &choice in &prediction.choices {
                            p.feedback hidden data-question=(question) {
                                (says::feedback(voice, replay, prediction, choice))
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
