//! The mazes that are built into the program.

use super::case::Case;
use super::read;
use crate::rules::Puzzle;

macro_rules! files {
    ($folder:literal: $($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../mazes/", $folder, $name, ".txt")))),*]
    };
}

/// Each maze's name and file, in the order in which they are best met.
fn files(puzzle: Puzzle) -> &'static [(&'static str, &'static str)] {
    match puzzle {
        Puzzle::Walls => WALLS,
        Puzzle::Knight => {
            files!["1600/": "early-jump", "last-jump", "knight-sample", "steeplechase"]
        }
        Puzzle::Keys => {
            files!["1194/": "way-back", "wrong-key", "key-sample", "vaults", "two-keys"]
        }
        Puzzle::Night => {
            files!["16933/": "wait-for-dawn", "head-start", "night-sample", "two-nights"]
        }
    }
}

const WALLS: &[(&str, &str)] = files![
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
    Puzzle::ALL.into_iter().flat_map(names_of)
}

pub(crate) fn names_of(puzzle: Puzzle) -> impl Iterator<Item = &'static str> {
    files(puzzle).iter().map(|&(name, _)| name)
}

pub(crate) fn case(name: &str) -> Option<Case> {
    let (_, file) = Puzzle::ALL.into_iter().flat_map(files).find(|&&(known, _)| known == name)?;
    read::cases(file.as_bytes(), None).ok()?.pop()
}

/// The name that was probably meant, if any is close.
pub(crate) fn nearest(typed: &str) -> Option<&'static str> {
    let typed = typed.to_lowercase();
    let typed = typed.trim_end_matches(".txt");
    let likeness = names().map(|name| (strsim::jaro_winkler(name, typed), name));
    likeness
        .filter(|&(score, _)| score > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::maze::order::Order;
    use crate::search::tests::oracle;
    use crate::search::tests::puzzles::oracle_for;

    #[test]
    fn every_file_is_built_in_and_holds_to_its_answer() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("mazes");
        for puzzle in Puzzle::ALL {
            let folder = if puzzle == Puzzle::Walls {
                root.clone()
            } else {
                root.join(puzzle.problem().number)
            };
            let files = fs::read_dir(folder)
                .unwrap()
                .filter(|item| item.as_ref().unwrap().path().is_file());
            assert_eq!(files.count(), names_of(puzzle).count());
            assert!(names_of(puzzle).all(|name| case(name).unwrap().maze.puzzle() == puzzle));
        }
        for name in names() {
            let case = case(name).unwrap();
            let truth = match case.maze.puzzle() {
                Puzzle::Walls => oracle(&case.maze),
                _ => oracle_for(&case.maze, Order::default()).answer(),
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
