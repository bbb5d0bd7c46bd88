//! The problem that a text names in a line such as `problem: 1600` or `problem: mine.toml`.

use std::path::Path;

use super::error::{ReadCause, ReadError};
use super::filled::field;
use crate::rules::Problem;
use crate::text::{TextPlace, is_line_end};

/// The problem of the first such line, and the offset of that line. A file is looked for in the
/// `folder` of the text, and then in the one that the program runs in.
pub(super) fn problem(
    text: &str,
    folder: Option<&Path>,
) -> Result<Option<(&'static Problem, usize)>, ReadError> {
    let may_name_one = |text: &&str| text.contains("roblem") || text.contains("ROBLEM");
    for line in Some(text)
        .filter(may_name_one)
        .into_iter()
        .flat_map(|text| text.split(is_line_end))
        .filter(may_name_one)
    {
        let Some(field) = field(line).filter(|field| field.key == "problem") else { continue };
        let offset = line.as_ptr().addr() - text.as_ptr().addr();
        if let Some(built_in) = Problem::built_in(&field.value) {
            return Ok(Some((built_in, offset)));
        }
        // The value has been cleaned as a maze is, and a path must stay as it was typed.
        let typed = line.split_once([':', '：']).map_or("", |(_, typed)| typed);
        let path = Path::new(typed.trim().trim_matches(['"', '\'', '`']));
        if !Problem::is_file_name(path) {
            continue;
        }
        let beside = folder
            .map(|folder| folder.join(path))
            .filter(|beside| beside.exists() || !path.exists());
        return match Problem::of_file(beside.as_deref().unwrap_or(path)) {
            Ok(problem) => Ok(Some((problem, offset))),
            Err(error) => {
                let cause = ReadCause::BadProblem(Box::leak(Box::new(error)));
                Err(ReadError { cause, place: Some(TextPlace::at(text, offset)) })
            }
        };
    }
    Ok(None)
}
