//! The sentences of a statement. None may say what a search must remember.

mod form;
mod help;
mod task;

use super::markup::{Block, Markup};
use crate::maze::Maze;
use crate::rules::Problem;
use crate::search::solver;
use crate::text::{Phrase, Voice};
pub(crate) use help::PROBLEM;
pub(super) use help::{COLUMNS, IN_THIS_ORDER};

const INPUT: Phrase = Phrase("Input", "입력");
const OUTPUT: Phrase = Phrase("Output", "출력");
const LIMITS: Phrase = Phrase("Limits", "제한");

/// Says things of one problem. All that comes from its file goes through the markup.
#[derive(Clone, Copy)]
struct Writer<'a> {
    voice: Voice,
    markup: Markup,
    problem: &'a Problem,
}

/// `2206: Breaking one wall`. The name of a problem that has a file is only a path.
pub(crate) fn heading(voice: Voice, problem: &Problem) -> String {
    let title = problem.title(voice);
    if problem.path.is_some() { title } else { format!("{}: {title}", problem.name) }
}

/// What a judge does not add by itself: the task, the input, the output and the sizes.
pub(crate) fn description(voice: Voice, markup: Markup, problem: &Problem) -> Vec<Block> {
    let writer = Writer { voice, markup, problem };
    let heading = |phrase| Block::Heading(voice.say(phrase).to_owned());
    let mut blocks = writer.task();
    blocks.push(heading(INPUT));
    blocks.extend(writer.input());
    blocks.extend([heading(OUTPUT), Block::Paragraph(writer.output())]);
    blocks.extend([heading(LIMITS), Block::List(writer.ranges())]);
    blocks
}

/// All of it but the heading.
pub(crate) fn statement(
    voice: Voice,
    markup: Markup,
    problem: &Problem,
    samples: &[Maze],
) -> Vec<Block> {
    let writer = Writer { voice, markup, problem };
    let mut blocks = description(voice, markup, problem);
    blocks.push(Block::Paragraph(writer.time_and_memory()));
    blocks.extend(writer.function().map(Block::Paragraph));
    for (number, maze) in (1..).zip(samples) {
        blocks.extend([
            Block::Heading(say!(voice, "Sample input {number}", "예제 입력 {number}")),
            Block::Verbatim(problem.input_of(maze)),
            Block::Heading(say!(voice, "Sample output {number}", "예제 출력 {number}")),
            Block::Verbatim(maze.printed(solver::answer(maze)) + "\n"),
        ]);
    }
    blocks
}
