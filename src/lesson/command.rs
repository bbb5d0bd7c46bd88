//! `wallbreak lesson`.

use super::book::CHAPTERS;
use super::contents::Course;
use super::mode::Lesson;
use crate::console::{CommandResult, Console, args, whole_number};
use crate::rules::Problem;
use crate::viewer::{App, Appearance, Options, need_terminal, run_app};

#[derive(clap::Args)]
pub(crate) struct LessonArgs {
    #[arg(value_parser = whole_number::<u8>(1..=CHAPTERS as u8))]
    chapter: Option<u8>,
    #[arg(long)]
    short: bool,
    #[arg(long, value_parser = args::problem(), conflicts_with_all = ["chapter", "short"])]
    problem: Option<&'static Problem>,
}

pub(crate) fn run_lesson(args: &LessonArgs, console: &mut Console) -> CommandResult {
    need_terminal(console)?;
    let course = if args.short { Course::Short } else { Course::Whole };
    let lesson = match (args.problem, args.chapter) {
        (Some(problem), _) => Lesson::on_problem(problem),
        (None, Some(chapter)) => Lesson::at_chapter(chapter.into(), course),
        // The contents are there to choose a course, which `--short` has done.
        (None, None) => Lesson::at_chapter(args.short.into(), course),
    };
    let mut app =
        App::new(Appearance::of(console), Lesson::at_cover, Vec::new(), Options::default());
    app.teach(Box::new(lesson));
    run_app(app, console)
}
