//! The pages of each chapter, in order. Those of the second part are in [`second_part`].

use super::book::{Book, LAST, replay};
use super::page::{CodeLanguage, Figure, Idea, Page};
use super::question::Question;
use super::second_part;
use crate::search::Strategy;
use crate::story::{Cursor, Show};

pub(crate) const CHAPTERS: usize = 13;
/// The chapter with which the second part begins.
pub(crate) const SECOND_PART: usize = 10;
/// The chapters of the ten-minute path.
pub(crate) const SHORT_PATH: [usize; 4] = [1, 5, 6, 7];

/// Every page of the lesson.
pub(crate) fn pages() -> Vec<Page> {
    let mut book = Book { pages: Vec::new(), chapter: 0 };
    book.add(Idea::Cover);
    let chapters: [fn(&mut Book) -> Option<()>; CHAPTERS] = [
        wave,
        marks,
        every_wall,
        one_flag,
        first_attempt,
        reason,
        dimension,
        beyond,
        your_turn,
        second_part::knight_jumps,
        second_part::keys_and_doors,
        second_part::day_and_night,
        second_part::any_problem,
    ];
    for chapter in chapters {
        book.chapter += 1;
        // A chapter stops short only if a library maze has changed, which a test would notice.
        let _ = chapter(&mut book);
    }
    book.pages
}

fn wave(book: &mut Book) -> Option<()> {
    let plain = replay("no-break", Some(0), Strategy::Single)?;
    let last = plain.last_step(Show::Layers);
    book.show(Idea::Problem, &plain, Show::Layers, 0);
    book.step_through(Idea::Wave, &plain, Show::Layers, 1..last);
    book.show(Idea::FirstArrival, &plain, Show::Layers, last);
    let shortcut = replay("shortcut", None, Strategy::Single)?;
    book.show(Idea::BreakHelps, &shortcut, Show::Rival, LAST).drawn_as(Figure::TwoWays).aside =
        replay("shortcut", Some(0), Strategy::Single);
    Some(())
}

fn marks(book: &mut Book) -> Option<()> {
    let field = replay("open-field", Some(0), Strategy::NoVisited)?;
    book.step_through(Idea::NoMarks, &field, Show::Both, 2..5);
    let (with, without) = (field.layers.run.queued as i64, field.rival.run.queued as i64);
    book.show(Idea::GuessTheWork, &field, Show::Both, 4).question =
        Some(Question::number(without, [with * 4, with * 16]));
    book.show(Idea::WhyMarks, &field, Show::Both, LAST);
    Some(())
}

fn every_wall(book: &mut Book) -> Option<()> {
    let walls = replay("many-walls", None, Strategy::EveryWall)?;
    let last = walls.last_step(Show::Rival);
    let pass_at = |step| walls.scene(Cursor::at(step), Show::Rival).rival.pass;
    let ends_of_passes = (0..last - 1).filter(|&step| pass_at(step) != pass_at(step + 1));
    book.step_through(Idea::EveryWall, &walls, Show::Rival, ends_of_passes.take(3));
    book.show(Idea::EveryWallCost, &walls, Show::Rival, last);
    Some(())
}

fn one_flag(book: &mut Book) -> Option<()> {
    let shared = replay("one-hammer", None, Strategy::GlobalFlag)?;
    book.step_through(Idea::OneFlag, &shared, Show::Rival, 1..3);
    book.step_through(Idea::OneFlagFails, &shared, Show::Rival, [shared.failure.as_ref()?.step()]);
    book.show(Idea::FlagTravels, &replay("one-hammer", None, Strategy::Single)?, Show::Rival, LAST);
    Some(())
}

fn first_attempt(book: &mut Book) -> Option<()> {
    let sample = replay("sample-1", None, Strategy::Single)?;
    book.show(Idea::Samples, &sample, Show::Rival, LAST).aside =
        replay("sample-2", None, Strategy::Single);
    let walk = replay("walkthrough", None, Strategy::Single)?;
    let (got, last) = (walk.rival.run.answer.number()?, walk.last_step(Show::Rival));
    let straight = (walk.maze.rows() + walk.maze.cols() - 1) as i64;
    let first = book.pages.len();
    book.show(Idea::Predict, &walk, Show::Rival, 0).drawn_as(Figure::SearchAndRoute).question =
        Some(Question::number(got, [walk.truth?.into(), straight]));
    book.step_through(Idea::Watch, &walk, Show::Rival, 1..last);
    let fatal = walk.failure.as_ref()?.fatal_move()?;
    book.show(Idea::Pick, &walk, Show::Rival, last).drawn_as(Figure::SearchAndRoute).question =
        Some(Question::Pick(fatal.clone()));
    for page in &mut book.pages[first..] {
        page.veil();
    }
    book.step_through(Idea::Refusal, &walk, Show::Rival, [fatal.step()]);
    Some(())
}

fn reason(book: &mut Book) -> Option<()> {
    let walk = replay("walkthrough", None, Strategy::Single)?;
    let step = walk.failure.as_ref()?.step();
    book.show(Idea::Meaning, &walk, Show::Rival, step).drawn_as(Figure::TwoSearchers);
    book.show(Idea::Analogy, &walk, Show::Rival, step);
    book.show(Idea::ChooseFix, &walk, Show::Rival, step).question = Some(Question::fix(&walk));
    Some(())
}

fn dimension(book: &mut Book) -> Option<()> {
    let (walk, classic) = (
        replay("walkthrough", None, Strategy::Single)?,
        replay("classic", None, Strategy::Single)?,
    );
    book.show(Idea::Dimension, &walk, Show::Layers, 1);
    book.show(Idea::Copies, &walk, Show::Layers, 0).drawn_as(Figure::Copies);
    book.show(Idea::PlainSearch, &walk, Show::Layers, LAST).drawn_as(Figure::SearchedCopies);
    let failure = walk.failure.as_ref()?.step();
    book.show(Idea::Flattened, &walk, Show::Both, failure).drawn_as(Figure::Flattened);
    book.add(Idea::Rules);
    book.step_through(Idea::Fixed, &walk, Show::Both, 1..=walk.last_step(Show::Both));
    book.step_through(
        Idea::Classic,
        &classic,
        Show::Both,
        [classic.failure.as_ref()?.step(), LAST],
    );
    for language in [CodeLanguage::Python, CodeLanguage::Cpp, CodeLanguage::Java] {
        book.add(Idea::Code(language));
    }
    book.show(Idea::Cost, &classic, Show::Layers, LAST);
    Some(())
}

fn beyond(book: &mut Book) -> Option<()> {
    let two = replay("two-breaks", None, Strategy::Single)?;
    let breaks = i64::from(two.maze.k());
    book.show(Idea::CountLayers, &two, Show::Rival, 0).question =
        Some(Question::number(two.layers.layers().len() as i64, [breaks, 1 << breaks]));
    book.show(Idea::ManyLayers, &two, Show::Layers, LAST);
    let fewest = replay("walkthrough", None, Strategy::FewestBreaks)?;
    book.step_through(Idea::FewestBreaks, &fewest, Show::Rival, [5, LAST]);
    book.add(Idea::Elsewhere);
    Some(())
}

fn your_turn(book: &mut Book) -> Option<()> {
    book.add(Idea::Build).question =
        Some(Question::Build(replay("smallest", None, Strategy::Single)?));
    book.add(Idea::Check);
    Some(())
}
