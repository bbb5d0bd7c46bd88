//! One screen of the lesson.

use std::rc::Rc;

use super::Question;
use crate::replay::{Cursor, Replay, Scene, Show};

/// One idea, with the boards that show it and perhaps a question.
#[derive(Clone)]
pub(crate) struct Page {
    /// From 1; the cover is 0.
    pub chapter: usize,
    pub idea: Idea,
    pub stage: Option<Stage>,
    /// A second search, whose figures the text quotes.
    pub aside: Option<Rc<Replay>>,
    pub question: Option<Question>,
}

/// A moment of a real search.
#[derive(Clone)]
pub(crate) struct Stage {
    pub replay: Rc<Replay>,
    pub show: Show,
    pub step: usize,
    /// Whether the viewer's narration stands under the boards.
    pub is_narrated: bool,
    pub is_veiled: bool,
}

impl Stage {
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CodeLanguage {
    Python,
    Cpp,
    Java,
}
