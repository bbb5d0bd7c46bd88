//! Writes a starter where there is no file, and opens the screen.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::attempt::Exercise;
use super::mode::Practice;
use crate::check::code::starter;
use crate::check::command::{CheckArgs, RunFlags};
use crate::check::error::JudgeError;
use crate::check::program::Language;
use crate::check::words::{check, practice as says};
use crate::console::{CommandResult, Console, args, words};
use crate::lesson::Lesson;
use crate::rules::Problem;
use crate::text::{Voice, shown};
use crate::viewer::{App, Appearance, Options, need_terminal, run_app};

#[derive(clap::Args)]
pub(crate) struct PracticeArgs {
    #[arg(value_parser = args::problem())]
    problem: &'static Problem,
    file: PathBuf,
    #[command(flatten)]
    run: RunFlags,
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds)]
    budget: Option<Duration>,
}

pub(crate) fn run_practice(args: &PracticeArgs, console: &mut Console) -> CommandResult {
    let (voice, problem, file) = (console.voice, args.problem, &args.file);
    if file.symlink_metadata().is_err() {
        write_starter(voice, problem, file)?;
        console.tell(words::WROTE, &shown(file));
    }
    let refusal = |error| check::judge_error(voice, &error);
    if !file.is_file() {
        return Err(refusal(JudgeError::no_source(file)).into());
    }
    let terms = CheckArgs::of_file(file, problem, args.run, args.budget);
    let exercise =
        Arc::new(Exercise::new(terms, problem, file, voice.zero_based).map_err(refusal)?);
    need_terminal(console).map_err(|_| says::no_terminal(voice, problem, file))?;

    let watch = Arc::clone(&exercise.watch);
    let app = App::practising(
        Appearance::of(console),
        Lesson::at_cover,
        watch.clone(),
        Box::new(Practice::start(exercise)),
        Options { problem: Some(problem), ..Options::default() },
    );
    let ended = run_app(app, console);
    watch.close();
    ended
}

/// It fails, and changes nothing, if a file has come to be there meanwhile.
fn write_starter(voice: Voice, problem: &Problem, file: &Path) -> Result<(), String> {
    let text = Language::of_source(file).and_then(|language| starter(voice, problem, language));
    let text = text.ok_or_else(|| says::no_starter(voice, file))?;
    let write = || -> io::Result<()> { File::create_new(file)?.write_all(text.as_bytes()) };
    write().map_err(|error| words::cannot_write(voice, &shown(file), &error))
}
