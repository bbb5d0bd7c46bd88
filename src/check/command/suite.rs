//! `wallbreak generate --suite`: a folder of inputs and answers for a judge.

use std::fs;
use std::path::{Path, PathBuf};

use crate::check::error::JudgeError;
use crate::check::judge::{self, Sample};
use crate::check::words::{check, suite as says};
use crate::console::{CommandResult, Console, save, words};

use crate::rules::Problem;
use crate::text::shown;

/// Writes nothing if any of its files is there already, unless it `may_replace` them.
pub(crate) fn write_suite(
    folder: &Path,
    problem: &'static Problem,
    seed: u64,
    may_replace: bool,
    console: &mut Console,
) -> CommandResult {
    let voice = console.voice;
    fs::create_dir_all(folder).map_err(|error| says::no_folder(voice, &shown(folder), &error))?;
    let samples = {
        let _busy = console.busy(says::CHOOSING);
        judge::samples(problem, seed)
    };
    if samples.is_empty() {
        return Err(check::judge_error(voice, &JudgeError::NoMazes(problem)).into());
    }
    let mut files: Vec<(PathBuf, String)> = Vec::new();
    for (number, Sample { name, maze, answer }) in (1..).zip(&samples) {
        let path = |ending| folder.join(format!("{number:02}-{name}.{ending}"));
        files.push((path("in"), problem.input_of(maze)));
        files.push((path("out"), maze.printed(*answer) + "\n"));
    }
    let present = files.iter().find(|(path, _)| path.symlink_metadata().is_ok());
    if let Some((path, _)) = present.filter(|_| !may_replace) {
        return Err(words::exists(voice, &shown(path)).into());
    }
    for (path, text) in &files {
        save(path, text.as_bytes(), voice)?;
    }
    console.tell(words::WROTE, &says::written(voice, &shown(folder), problem, samples.len()));

    // A judge would take these too, and they may be for another problem.
    let is_other_input = |path: &PathBuf| {
        path.extension().is_some_and(|ending| ending == "in")
            && files.iter().all(|(own, _)| own != path)
    };
    let others = fs::read_dir(folder).into_iter().flatten().flatten().map(|item| item.path());
    let others = others.filter(is_other_input).count();
    if others > 0 {
        console.tell(words::NOTE, &says::other_inputs(voice, &shown(folder), others));
    }
    Ok(())
}
