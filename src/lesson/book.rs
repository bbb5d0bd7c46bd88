//! The chapters, as their files have them. `chapters/README.md` describes the format.

use serde::Deserialize;

use super::activities::{Code, Question, SetExample};
use super::mark::maze_to_walk;
use crate::maze::{Entry, Maze};
use crate::rules::Problem;
use crate::text::{Lang, Phrase, Voice};

pub(super) const CHAPTERS: usize = FILES.len();

const FILES: [&str; 13] = [
    include_str!("chapters/01-route.toml"),
    include_str!("chapters/02-marks.toml"),
    include_str!("chapters/03-every-wall.toml"),
    include_str!("chapters/04-one-flag.toml"),
    include_str!("chapters/05-one-array.toml"),
    include_str!("chapters/06-two-searchers.toml"),
    include_str!("chapters/07-layers.toml"),
    include_str!("chapters/08-more-breaks.toml"),
    include_str!("chapters/09-your-turn.toml"),
    include_str!("chapters/10-sword.toml"),
    include_str!("chapters/11-keys.toml"),
    include_str!("chapters/12-knight.toml"),
    include_str!("chapters/13-robot.toml"),
];

/// The pages with which every chapter on a problem begins.
const EXERCISE: &str = include_str!("chapters/any-problem.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Chapter {
    #[serde(default)]
    pub title: Text,
    /// Whether the short lesson has it.
    #[serde(default)]
    pub short: bool,
    /// The built-in problem that it is an exercise on.
    pub problem: Option<String>,
    #[serde(default, rename = "page")]
    pub pages: Vec<PageText>,
    /// That problem, or the user's own.
    #[serde(skip)]
    pub exercise: Option<&'static Problem>,
}

/// A page as it is written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PageText {
    pub headline: Text,
    #[serde(default)]
    pub text: Text,
    /// A maze of the library, and what replaces its K and the strategy `single`.
    pub maze: Option<String>,
    pub breaks: Option<u32>,
    pub rival: Option<String>,
    pub show: Shows,
    pub ask: Option<Ask>,
}

/// What stands under the text of a page.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) enum Shows {
    Boards(BoardsAt),
    Walk,
    WalkOnCopies,
    RivalByHand,
    LayersByHand,
    TwoSearchers,
    Editor,
    Mark,
    SetAsNumber,
    Code(Vec<Code>),
    Table(Vec<Vec<Text>>),
}

/// A moment of the page's search: a step, the failure, or else the end.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BoardsAt {
    pub of: Searches,
    pub step: Option<usize>,
    #[serde(default)]
    pub failure: bool,
    /// Whether the viewer's narration stands under the boards.
    #[serde(default)]
    pub narrated: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Searches {
    Layers,
    Rival,
    Both,
}

/// The words of a question, and which of those in the program it is.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Ask {
    pub about: Question,
    pub text: Text,
}

/// A text in both languages. A plain string is the same in both, as a command is.
#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub(super) enum Text {
    Same(String),
    Both { en: String, ko: String },
}

impl Text {
    pub fn said(&self, voice: Voice) -> &str {
        match self {
            Self::Same(text) => text,
            Self::Both { en, .. } if voice.lang == Lang::English => en,
            Self::Both { ko, .. } => ko,
        }
    }

    /// What a function says in each language.
    pub fn of(say: impl Fn(Voice) -> String) -> Self {
        let [en, ko] =
            [Lang::English, Lang::Korean].map(|lang| say(Voice { lang, ..Voice::default() }));
        Self::Both { en, ko }
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::Same(String::new())
    }
}

impl From<Phrase> for Text {
    fn from(phrase: Phrase) -> Self {
        Self::of(|voice| voice.say(phrase).to_owned())
    }
}

impl Chapter {
    pub fn all() -> Vec<Self> {
        let with_exercise = |mut chapter: Self| {
            let Some(problem) = chapter.problem.as_deref().and_then(Problem::built_in) else {
                return chapter;
            };
            let mut exercise = Self::on(problem);
            exercise.pages.append(&mut chapter.pages);
            exercise
        };
        FILES.into_iter().map(Self::read).map(with_exercise).collect()
    }

    /// The exercise on any problem.
    pub fn on(problem: &'static Problem) -> Self {
        let mut pages = Self::read(EXERCISE).pages;
        let has_a_set = SetExample::of(&problem.with_k(problem.usual_k(None))).is_some();
        pages.retain(|page| has_a_set || !matches!(page.show, Shows::SetAsNumber));
        let title = Text::of(|voice| problem.title(voice));
        Self { title, short: false, problem: None, pages, exercise: Some(problem) }
    }

    #[expect(
        clippy::expect_used,
        reason = "no input can change these files, and a test reads them all"
    )]
    fn read(file: &str) -> Self {
        toml::from_str(file).expect("a chapter is valid")
    }

    /// The maze of one of its pages.
    pub fn maze_of(&self, page: &PageText) -> Option<Maze> {
        let maze = match (&page.maze, self.exercise) {
            (Some(name), _) => Entry::built_in(name)?.case.maze,
            (None, Some(problem)) if !matches!(page.show, Shows::Table(_)) => {
                maze_to_walk(problem)?
            }
            (None, _) => return None,
        };
        Some(match page.breaks {
            Some(breaks) => maze.with_k(breaks),
            None => maze,
        })
    }
}
