//! What the words of each puzzle fill in.

use crate::text::{Phrase, Voice};

/// All that is said of one puzzle and no other. A `u16` is what a searcher carries, and a `u32` K.
pub(crate) struct Words {
    pub name: Phrase,
    /// The rule in a few words, for the header, and as the task that the first step sets.
    pub rule: fn(Voice, u32) -> String,
    pub task: fn(Voice, u32) -> String,
    /// How a searcher moves, for someone who must follow it by hand. It says nothing of marks.
    pub rules: Phrase,
    /// What someone who knows only plain BFS must be told of the marks.
    pub marks: Phrase,
    /// What K counts.
    pub k: Phrase,
    /// How a row is written, and a whole input.
    pub spelling: Phrase,
    pub example: &'static str,
    /// How to build a maze that defeats one array.
    pub tip: Phrase,

    /// What is carried, alone: `1 break used`.
    pub carried: fn(Voice, u16) -> String,
    /// The same, to describe a searcher: `with 1 break used`. The Korean stands before a noun.
    pub having: fn(Voice, u16, u32) -> String,
    /// The same, to say how a cell was reached: `with its break unused`. The Korean is as for `having`.
    pub arriving: fn(Voice, u16, u32) -> String,
    /// What a searcher has left to use: `1 break left`.
    pub left: fn(Voice, u16, u32) -> String,
    /// What stands above a layer's board.
    pub caption: fn(Voice, u16, u32) -> String,
    /// What one that covers another has: `with fewer breaks used`. The Korean is as for `having`.
    pub better: Phrase,
    /// What one array does not record. The Korean takes the particle 를.
    pub forgotten: Phrase,
    /// The index that it lacks, given the number of layers.
    pub index: fn(usize) -> &'static str,

    /// What follows a cell to make it a state, as in `(2,3)*`.
    pub tag: fn(u16) -> String,
    /// Where layers share a board: whether a number has a star, and what that means.
    pub is_starred: fn(u16) -> bool,
    pub star: Phrase,
    /// What stands under such a number where a star does not say enough, and an example of it.
    pub footnote: fn(u16) -> Option<String>,
    pub footnote_example: (&'static str, Phrase),
    /// What is said of a route that takes no stair.
    pub plain_route: Phrase,

    pub layered: About,
    pub single: About,
    pub subtle: Option<SubtleWords>,
    /// The layered search in Python. See `story::words::code`.
    pub code: Code,

    pub mistakes: MistakeWords,
    pub lesson: Option<LessonWords>,
}

/// What is said of a puzzle that has a chapter in the lesson's second part.
pub(crate) struct LessonWords {
    pub headline: Phrase,
    /// Its rules, told on an example with this answer. They say nothing of marks.
    pub rules: fn(Voice, &str) -> String,
    /// What the right mark and the subtle one remember, as the question offers them.
    pub all_carried: Phrase,
    pub part_carried: Phrase,
    /// Why the right mark is right.
    pub what_decides: Phrase,
}

/// What `check` says of the mistakes whose words depend on the puzzle.
#[derive(Clone, Copy)]
pub(crate) struct MistakeWords {
    pub single: Advice,
    pub subtle: Option<Advice>,
    /// One variable holds what each searcher should carry.
    pub shared: Advice,
    /// What the rules limit is never done, or is done without limit.
    pub never: Advice,
    pub unlimited: Advice,
    pub swapped_sides: Advice,
    /// The fixes for indexing the wrong layer, and for reading only one at the goal.
    pub layer_to_use: Phrase,
    pub arrival_to_accept: Phrase,
}

/// A mistake in words.
#[derive(Clone, Copy)]
pub(crate) struct Advice {
    /// What the program does. The English follows "a program that".
    pub what: Phrase,
    /// What to do about it. The English follows "Fix:".
    pub fix: Phrase,
}

/// What a strategy does.
#[derive(Clone, Copy)]
pub(crate) struct About {
    /// In a few words.
    pub gist: Phrase,
    /// In a sentence that gives no verdict away.
    pub summary: Phrase,
}

/// What is said of a puzzle's subtle mark.
pub(crate) struct SubtleWords {
    pub about: About,
    /// What stands above its board.
    pub caption: Phrase,
    /// What two searchers that share a mark have in common, given what either carries. The Korean
    /// is a reason, as in `둘 다 열쇠가 1개라서`.
    pub alike: fn(Voice, u16) -> String,
    /// Why that is not enough.
    pub moral: Phrase,
    /// The index of its mark in the code.
    pub index: &'static str,
}

/// The parts of the pseudocode that depend on the puzzle.
pub(crate) struct Code {
    /// What is carried at the start, and its names before and after a move.
    pub at_first: &'static str,
    pub before: &'static str,
    pub after: &'static str,
    /// The loop over the moves, the line that works out what is carried, and what must hold.
    pub moves: &'static str,
    pub carry: &'static str,
    pub condition: &'static str,
}

/// A star if something has been used, and its number if more than one has.
pub(super) fn stars(used: u16) -> String {
    match used {
        0 => String::new(),
        1 => "*".to_owned(),
        _ => format!("*{used}"),
    }
}

/// The same words, to begin a caption.
pub(super) fn capitalised(mut words: String) -> String {
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}
