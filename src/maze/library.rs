//! The mazes that are built into the program.

use super::case::Case;
use super::read;
use crate::rules::Problem;
use crate::text;

macro_rules! files {
    ($folder:literal: $($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../mazes/", $folder, $name, ".txt")))),*]
    };
}

/// A maze's name and its file.
type File = (&'static str, &'static str);

/// The mazes of each problem, in the order in which they are best met.
const SHELVES: [(&str, &[File]); 9] = [
    ("14442", WALLS),
    ("1600", files!["1600/": "early-jump", "last-jump", "knight-sample", "steeplechase"]),
    ("1194", files!["1194/": "way-back", "wrong-key", "key-sample", "vaults", "two-keys"]),
    ("16933", files!["16933/": "wait-for-dawn", "head-start", "night-sample", "two-nights"]),
    ("17836", files!["17836/": "sword-aside", "too-late", "armoury"]),
    ("1726", files!["1726/": "long-strides", "one-turn", "about-face"]),
    ("864", files!["864/": "both-sides", "which-first", "three-keys"]),
    ("159993", files!["159993/": "lever-behind", "past-the-exit", "cellar"]),
    ("abc420d", files!["abc420d/": "one-switch", "switch-back", "airlock"]),
];

const WALLS: &[File] = files![
    "":
    "classic",
    "walkthrough",
    "smallest",
    "too-long",
    "lucky-order",
    "sample-1",
    "sample-2",
    "one-cell",
    "one-row",
    "no-break",
    "shortcut",
    "tempting",
    "two-breaks",
    "three-breaks",
    "garden",
    "one-hammer",
    "open-field",
    "latecomer",
    "plaza",
    "many-walls",
    "thick-wall",
    "deep-dive",
    "two-shores",
];

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    SHELVES.iter().flat_map(|(_, files)| files.iter().map(|&(name, _)| name))
}

/// There are none for a problem that is not built in.
pub(crate) fn names_of(problem: &'static Problem) -> impl Iterator<Item = &'static str> {
    let family = problem.family();
    let own =
        SHELVES.iter().filter(move |&&(name, _)| family.path.is_none() && name == family.name);
    own.flat_map(|(_, files)| files.iter().map(|&(name, _)| name))
}

pub(crate) fn case(name: &str) -> Option<Case> {
    SHELVES.iter().find_map(|&(problem, files)| {
        let (_, file) = files.iter().find(|&&(known, _)| known == name)?;
        read::read(file, Problem::built_in(problem)?).ok()?.cases.pop()
    })
}

/// The name that was probably meant, if any is close.
pub(crate) fn nearest(typed: &str) -> Option<&'static str> {
    text::nearest(typed.to_lowercase().trim_end_matches(".txt"), names())
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::maze::order::Order;
    use crate::search::tests::oracle;
    use crate::search::tests::problems::oracle_for;

    #[test]
    fn every_file_is_built_in_and_holds_to_its_answer() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("mazes");
        for problem in Problem::families() {
            let folder = if problem.is_walls() { root.clone() } else { root.join(&problem.name) };
            let files = fs::read_dir(folder)
                .unwrap()
                .filter(|item| item.as_ref().unwrap().path().is_file());
            assert_eq!(files.count(), names_of(problem).count());
            assert!(names_of(problem).all(|name| case(name).unwrap().maze.problem() == problem));
        }
        for name in names() {
            let case = case(name).unwrap();
            let truth = if case.maze.problem().is_walls() {
                oracle(&case.maze)
            } else {
                oracle_for(&case.maze, Order::default()).answer()
            };
            assert_eq!(case.stated.unwrap().answer, truth.map_or(-1, i64::from), "{name}");
            for key in ["title", "title.ko", "note", "note.ko"] {
                assert!(case.field(key).is_some(), "{name} has no {key}");
            }
        }
    }

    #[test]
    fn a_slip_of_the_finger_finds_its_name() {
        assert_eq!(
            ["clasic", "Sample1", "walkthru", "zzz"].map(nearest),
            [Some("classic"), Some("sample-1"), Some("walkthrough"), None]
        );
    }
}
