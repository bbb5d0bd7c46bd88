//! One screen of the lesson.

use std::rc::Rc;

use super::candidate::Candidate;
use super::question::Question;
use crate::story::{Cursor, Replay, Scene, Show};

/// One idea, with the boards that show it and perhaps a question.
#[derive(Clone)]
pub(crate) struct Page {
    /// From 1; the cover is 0.
    pub chapter: usize,
    pub idea: Idea,
    pub illustration: Option<Illustration>,
    /// A second search, whose figures the text quotes.
    pub aside: Option<Rc<Replay>>,
    pub question: Option<Question>,
}

/// A moment of a real search.
#[derive(Clone)]
pub(crate) struct Illustration {
    pub replay: Rc<Replay>,
    pub show: Show,
    pub step: usize,
    /// Whether the viewer's narration stands under the boards.
    pub is_narrated: bool,
    /// Whether the failure and the route are kept hidden.
    pub is_veiled: bool,
    pub figure: Figure,
}

/// What is made of an illustration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    /// The viewer's boards.
    Search,
    /// The same, with the shortest route that the search misses. On a page that asks for a
    /// choice, the route waits for the answer.
    SearchAndRoute,
    /// The route of the page's other search, beside that of its own.
    TwoWays,
    /// The layers as empty copies of the maze, with every break between them.
    Copies,
    /// The copies, with the search on them.
    SearchedCopies,
    /// The copies, and the one array that they make when they are laid on each other.
    Flattened,
    /// The two searchers of its failure.
    TwoSearchers,
    /// The maze with only its start marked.
    Start,
    /// The maze with a shortest route, and no marks.
    Route,
}

impl Page {
    /// The mark that must have been chosen for the lesson to visit this page, if any must.
    pub fn candidate(&self) -> Option<Candidate> {
        match self.idea {
            Idea::Searching(candidate) | Idea::Graded(candidate) => Some(candidate),
            _ => None,
        }
    }

    pub(super) fn drawn_as(&mut self, figure: Figure) -> &mut Self {
        if let Some(illustration) = &mut self.illustration {
            illustration.figure = figure;
        }
        self
    }

    pub(super) fn narrate(&mut self) {
        if let Some(illustration) = &mut self.illustration {
            illustration.is_narrated = true;
        }
    }

    pub(super) fn veil(&mut self) {
        if let Some(illustration) = &mut self.illustration {
            illustration.is_veiled = true;
        }
    }
}

impl Illustration {
    pub fn scene(&self) -> Scene<'_> {
        Scene { is_veiled: self.is_veiled, ..self.replay.scene(Cursor::at(self.step), self.show) }
    }
}

/// What a page is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Idea {
    Cover,
    Problem,
    Wave,
    FirstArrival,
    BreakHelps,
    NoMarks,
    GuessTheWork,
    WhyMarks,
    EveryWall,
    EveryWallCost,
    OneFlag,
    OneFlagFails,
    FlagTravels,
    Samples,
    Predict,
    Watch,
    Pick,
    Refusal,
    Meaning,
    Analogy,
    ChooseFix,
    Dimension,
    Copies,
    PlainSearch,
    Flattened,
    Rules,
    Fixed,
    Classic,
    Code(CodeLanguage),
    Cost,
    CountLayers,
    ManyLayers,
    FewestBreaks,
    Elsewhere,
    Build,
    Check,

    // The second part.
    NewRules,
    ChooseMark,
    /// A step of the search that uses a chosen mark.
    Searching(Candidate),
    /// The end of that search.
    Graded(Candidate),
    Comparison([Candidate; 4]),
    WhatToAsk,
    PractiseKnown,
    PractiseNew,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CodeLanguage {
    Python,
    Cpp,
    Java,
}
