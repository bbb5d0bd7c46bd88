//! Chooses the test data and writes it, without losing a file that is there.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::layout::Layout;
use crate::check::command::CheckProgress;
use crate::check::error::JudgeError;
use crate::check::judge::test_cases;
use crate::check::words::{check, suite as says};
use crate::console::{CommandResult, Console, save, words};
use crate::rules::Problem;
use crate::text::shown;

/// The flags of `generate` that are about judge data.
#[derive(clap::Args)]
pub(crate) struct SuiteArgs {
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["size", "style", "walls", "defeat", "smallest", "every_order", "order", "k"])]
    pub suite: Option<PathBuf>,
    #[arg(long, requires = "suite", value_enum, default_value = "named")]
    layout: Layout,
    #[arg(long, requires = "suite")]
    force: bool,
}

/// Writes nothing if any of its files is there already, unless it is forced.
pub(crate) fn write_suite(
    folder: &Path,
    args: &SuiteArgs,
    problem: &'static Problem,
    seed: u64,
    console: &mut Console,
) -> CommandResult {
    let voice = console.voice;
    let make = |folder: &Path| {
        fs::create_dir_all(folder).map_err(|error| says::no_folder(voice, &shown(folder), &error))
    };
    make(folder)?;
    let progress = CheckProgress::new(String::new(), console);
    let cases = test_cases(problem, seed, &|stage, done, all| {
        progress.show(check::stage(stage), done, all)
    });
    drop(progress);
    if cases.is_empty() {
        return Err(check::judge_error(voice, &JudgeError::NoMazes(problem)).into());
    }

    let files = args.layout.files(voice, problem, &cases);
    let paths: Vec<PathBuf> = files.iter().map(|file| folder.join(&file.path)).collect();
    let present = paths.iter().find(|path| path.symlink_metadata().is_ok());
    if let Some(path) = present.filter(|_| !args.force) {
        return Err(words::exists(voice, &shown(path)).into());
    }
    let folders: BTreeSet<&Path> = paths.iter().filter_map(|path| path.parent()).collect();
    folders.iter().try_for_each(|folder| make(folder))?;
    for (path, file) in paths.iter().zip(&files) {
        save(path, file.text.as_bytes(), voice)?;
    }
    let inputs = paths.iter().filter(|path| is_input(path)).count();
    console.tell(words::WROTE, &says::written(voice, &shown(folder), problem, inputs));

    // A judge would take these too, and they may be for another problem.
    for folder in folders {
        let all = fs::read_dir(folder).into_iter().flatten().flatten().map(|item| item.path());
        let others = all.filter(|path| is_input(path) && !paths.contains(path)).count();
        if others > 0 {
            console.tell(words::NOTE, &says::other_inputs(voice, &shown(folder), others));
        }
    }
    Ok(())
}

fn is_input(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "in")
}
