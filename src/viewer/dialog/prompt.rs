//! One line of text that is asked for, and what it comes to.

use std::path::{Path, PathBuf};

use tui_input::InputRequest;

use crate::maze::words::input;
use crate::maze::{parse_count, parse_size};
use crate::rules::{Numbers, Problem, Rules, Tile};
use crate::story::words::label;
use crate::text::{Voice, printable};
use crate::viewer::draw::{Appearance, popup};
use crate::viewer::keys::Typing;
use crate::viewer::words::editor;

/// A paste is cut off at about this length.
const MOST_BYTES: usize = 4000;

pub(crate) struct Prompt {
    purpose: Purpose,
    line: tui_input::Input,
    /// What was wrong with the last try.
    error: Option<String>,
    /// The text is a suggestion, which typing replaces.
    is_suggestion: bool,
}

/// What a prompt asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    GoTo,
    /// K and any other numbers of the input, and the size, each for a maze with these rules.
    Numbers(Rules),
    Size(Rules),
    /// A row of tiles.
    Tiles(&'static Problem),
    Open,
    SaveAs,
    Field(TextField),
}

/// A text that is saved with a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextField {
    Title,
    Note,
}

/// The text of a prompt, understood.
pub(crate) enum Entered {
    Distance(u32),
    Numbers(Numbers),
    Tiles(Vec<Tile>),
    Open(PathBuf),
    SaveAs(PathBuf),
    Size { rows: usize, cols: usize },
    Field(TextField, String),
}

impl TextField {
    /// What a file calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Note => "note",
        }
    }
}

impl Prompt {
    pub fn empty(purpose: Purpose) -> Self {
        Self::continuing(purpose, String::new())
    }

    /// A prompt whose text is typed on.
    pub fn continuing(purpose: Purpose, text: String) -> Self {
        Self { purpose, line: tui_input::Input::new(text), error: None, is_suggestion: false }
    }

    /// A prompt whose text is replaced by typing.
    pub fn suggesting(purpose: Purpose, text: String) -> Self {
        Self { is_suggestion: true, ..Self::continuing(purpose, text) }
    }

    pub fn with_error(self, error: String) -> Self {
        Self { error: Some(error), ..self }
    }

    pub fn type_key(&mut self, typing: Typing) {
        match typing {
            Typing::Char(c) => self.insert(&c.to_string()),
            Typing::Edit(request) => {
                self.line.handle(request);
            }
            Typing::Nothing => {}
        }
        self.is_suggestion = false;
    }

    pub fn insert(&mut self, text: &str) {
        if self.is_suggestion {
            self.line.reset();
            self.is_suggestion = false;
        }
        let room = MOST_BYTES.saturating_sub(self.line.value().len());
        for c in printable(text).chars().take(room) {
            self.line.handle(InputRequest::InsertChar(c));
        }
    }

    /// What the text stands for, or what is wrong with it.
    pub fn entered(&self, voice: Voice) -> Result<Entered, String> {
        let text = self.line.value().trim();
        let number = || parse_count(text).ok_or_else(|| voice.say(label::WHOLE_NUMBER).to_owned());
        let path = || typed_path(text).ok_or_else(|| voice.say(editor::NO_NAME).to_owned());
        let check =
            |rules: Rules| rules.check().map_err(|limit| rules.problem.limit_told(voice, limit));
        Ok(match self.purpose {
            Purpose::GoTo => Entered::Distance(number()?),
            Purpose::Numbers(rules) => {
                let (places, mut numbers) = (rules.problem.input.others(), *rules.numbers());
                let typed: Option<Vec<u32>> = text.split_whitespace().map(parse_count).collect();
                let typed = typed.filter(|typed| typed.len() == places.len());
                let typed = typed.ok_or_else(|| label::whole_numbers(voice, places.len()))?;
                numbers.0[places].copy_from_slice(&typed);
                check(Rules::new(rules.problem, numbers))?;
                Entered::Numbers(numbers)
            }
            Purpose::Tiles(problem) => {
                let tiles = text.chars().filter(|&c| c != ' ').map(|c| problem.tile(c));
                let spelling = || problem.how_to_spell(voice);
                Entered::Tiles(tiles.collect::<Option<_>>().ok_or_else(spelling)?)
            }
            Purpose::Open => Entered::Open(path()?),
            Purpose::SaveAs => Entered::SaveAs(path()?),
            Purpose::Size(rules) => {
                let (rows, cols) = parse_size(text).ok_or_else(|| input::bad_size(voice))?;
                check(
                    Rules::new(rules.problem, rules.numbers().with_sides(rows, cols))
                        .within_bounds(),
                )?;
                Entered::Size { rows, cols }
            }
            Purpose::Field(field) => Entered::Field(field, text.to_owned()),
        })
    }

    pub fn popup(&self, appearance: Appearance) -> popup::PromptBox<'_> {
        popup::PromptBox {
            appearance,
            title: self.title(appearance.voice),
            line: &self.line,
            error: self.error.as_deref(),
        }
    }

    fn title(&self, voice: Voice) -> String {
        let phrase = match self.purpose {
            Purpose::GoTo => label::GO_TO,
            Purpose::Numbers(rules) => return rules.problem.number_names(voice),
            Purpose::Tiles(problem) => return problem.spellings(voice),
            Purpose::Open => label::PATH,
            Purpose::SaveAs => editor::SAVE_AS,
            Purpose::Size(_) => editor::SIZE,
            Purpose::Field(TextField::Title) => editor::TITLE,
            Purpose::Field(TextField::Note) => editor::NOTE,
        };
        voice.say(phrase).to_owned()
    }

    /// The name that stands in the prompt, if it asks where to save.
    #[cfg(test)]
    pub fn name_to_save_as(&self) -> Option<&str> {
        (self.purpose == Purpose::SaveAs).then(|| self.line.value())
    }
}

/// A path as a shell would take it: without quotes around it, and with `~` for the home folder.
/// `-` is none, since it stands for piped input.
fn typed_path(text: &str) -> Option<PathBuf> {
    if text.is_empty() || text == "-" {
        return None;
    }
    let path = Path::new(text.trim_matches(['"', '\'']));
    if let Ok(rest) = path.strip_prefix("~")
        && let Some(home) = std::env::home_dir()
    {
        return Some(home.join(rest));
    }
    Some(path.to_owned())
}
