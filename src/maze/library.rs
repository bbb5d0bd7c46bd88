//! The mazes that are built into the program.

use super::{Case, read};

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../mazes/", $name, ".txt")))),*]
    };
}

/// Each maze's name and file, in the order in which they are best met.
const FILES: &[(&str, &str)] = files![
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
    FILES.iter().map(|&(name, _)| name)
}

pub(crate) fn case(name: &str) -> Option<Case> {
    let (_, file) = FILES.iter().find(|&&(known, _)| known == name)?;
    read::cases(file.as_bytes()).ok()?.pop()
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
    use super::*;
    use crate::search::tests::oracle;

    #[test]
    fn every_file_is_built_in_and_holds_to_its_answer() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/mazes");
        assert_eq!(std::fs::read_dir(folder).unwrap().count(), FILES.len());
        for name in names() {
            let case = case(name).unwrap();
            assert_eq!(
                case.stated.unwrap().answer,
                oracle(&case.maze).map_or(-1, i64::from),
                "{name}"
            );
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
