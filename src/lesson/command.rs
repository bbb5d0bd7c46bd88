//! `wallbreak lesson`.

use super::chapters::CHAPTERS;
use super::mode::{Course, Lesson};
use crate::console::{CommandResult, Console, whole_number};
use crate::viewer::{App, Appearance, Options, need_terminal, run_app};

#[derive(clap::Args)]
pub(crate) struct LessonArgs {
    #[arg(value_parser = whole_number::<u8>(1..=CHAPTERS as u8))]
    chapter: Option<u8>,
    #[arg(long)]
    short: bool,
}

pub(crate) fn run_lesson(args: &LessonArgs, console: &mut Console) -> CommandResult {
    need_terminal(console)?;
    let course = if args.short { Course::Short } else { Course::Whole };
    let chapter = match args.chapter {
        Some(chapter) => usize::from(chapter),
        // The cover is there to choose a course, which `--short` has done.
        None if args.short => 1,
        None => 0,
    };
    let mut app =
        App::new(Appearance::of(console), Lesson::at_cover, Vec::new(), Options::default());
    app.teach(Box::new(Lesson::at_chapter(chapter, course)));
    run_app(app, console)
}
