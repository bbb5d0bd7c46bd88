//! The menus, and what their items stand for.

use std::path::{Path, PathBuf};

use super::action::Action;
use crate::maze::source::{self, LoadError};
use crate::maze::{Contents, Direction, Entry, Order, printable};
use crate::search::Strategy;
use crate::text::{Voice, editor, label, note, strategy};
use crate::view::popup::List;

/// What choosing an item does.
#[derive(Clone, Debug)]
pub(super) enum Choice {
    /// The library maze with this index.
    BuiltIn(usize),
    Library,
    Folder(PathBuf),
    File(PathBuf),
    TypePath,
    Order(Order),
    Strategy(Strategy),
    Overwrite(PathBuf),
    SaveAs,
    KeepEditing,
    /// Drop the unsaved maze, and go on with the action that was held up.
    Drop(Action),
}

struct Item {
    name: String,
    about: String,
    detail: Option<String>,
    choice: Choice,
}

pub(super) struct Menu {
    title: String,
    items: Vec<Item>,
    pub chosen: usize,
}

fn item(name: impl Into<String>, about: impl Into<String>, choice: Choice) -> Item {
    Item { name: name.into(), about: about.into(), detail: None, choice }
}

impl Menu {
    fn new(title: &str, items: impl IntoIterator<Item = Item>, current: &str) -> Self {
        let items: Vec<Item> = items.into_iter().collect();
        Self {
            title: title.to_owned(),
            chosen: items.iter().position(|item| item.name == current).unwrap_or(0),
            items,
        }
    }

    pub fn library(voice: Voice, current: &str) -> Self {
        let maze = |(index, Entry { name, case, .. }): (usize, Entry)| {
            let size = format!("{}x{}", case.maze.rows(), case.maze.cols());
            let title = voice.field(&case, "title").unwrap_or_default();
            let about = format!("{size:<6} {title}");
            Item {
                detail: note::on_maze(voice, &case),
                ..item(name, about, Choice::BuiltIn(index))
            }
        };
        let files = Item {
            detail: Some(voice.say(label::FILES_DETAIL).to_owned()),
            ..item(voice.say(label::FILES), "", Choice::Folder(".".into()))
        };
        Self::new(
            voice.say(label::OPEN),
            [files].into_iter().chain(Entry::library().into_iter().enumerate().map(maze)),
            current,
        )
    }

    pub fn folder(voice: Voice, folder: &Path) -> Result<Self, LoadError> {
        let (folders, files) = source::browse(folder)?;
        let whole = std::fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned());
        let name = |path: &Path| {
            printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
        };
        let tidy = |path: PathBuf| path.strip_prefix(".").map_or(path.clone(), Path::to_owned);
        let fixed = [
            item(voice.say(label::LIBRARY), "", Choice::Library),
            item(voice.say(label::TYPE_PATH), "", Choice::TypePath),
        ];
        let up = whole.parent().map(|parent| item("../", "", Choice::Folder(parent.to_owned())));
        let first_file = files.first().map(|file| name(file)).unwrap_or_default();
        let folders =
            folders.into_iter().map(|path| item(name(&path) + "/", "", Choice::Folder(tidy(path))));
        let files = files.into_iter().map(|path| item(name(&path), "", Choice::File(tidy(path))));
        Ok(Self::new(
            &(name(&whole) + "/"),
            fixed.into_iter().chain(up).chain(folders).chain(files),
            &first_file,
        ))
    }

    pub fn orders(voice: Voice, current: Order) -> Self {
        let words = |order: Order| {
            order.directions().map(|direction| voice.direction(direction)).join(", ")
        };
        Self::new(
            voice.say(label::ORDER),
            Order::all().map(|order| item(order.to_string(), words(order), Choice::Order(order))),
            &current.to_string(),
        )
    }

    pub fn strategies(voice: Voice, current: Strategy) -> Self {
        let rival = |rival: Strategy| {
            let detail = Some(voice.say(strategy::summary(rival)).to_owned());
            Item {
                detail,
                ..item(rival.name(), voice.say(strategy::gist(rival)), Choice::Strategy(rival))
            }
        };
        Self::new(
            voice.say(label::STRATEGY),
            Strategy::ALL[1..].iter().copied().map(rival),
            current.name(),
        )
    }

    /// Asks before a file is replaced, and says what that would lose. The first choice is no.
    pub fn replace(voice: Voice, path: PathBuf, contents: &Contents) -> Self {
        let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
        let choices =
            [(editor::OTHER_NAME, Choice::SaveAs), (editor::REPLACE, Choice::Overwrite(path))];
        let with_loss = |(answer, choice)| Item {
            detail: Some(editor::loss(voice, contents)),
            ..item(voice.say(answer), "", choice)
        };
        Self::new(&editor::replace(voice, &name), choices.map(with_loss), "")
    }

    pub fn unsaved(voice: Voice, held_up: Action) -> Self {
        let items = [
            (editor::KEEP, Choice::KeepEditing),
            (editor::SAVE, Choice::SaveAs),
            (editor::DROP, Choice::Drop(held_up)),
        ];
        let items = items.map(|(name, choice)| item(voice.say(name), "", choice));
        Self::new(voice.say(editor::UNSAVED), items, "")
    }

    pub fn is_about_quitting(&self) -> bool {
        self.items.iter().any(|item| matches!(item.choice, Choice::Drop(Action::Quit)))
    }

    pub fn choice(&self) -> Option<Choice> {
        Some(self.items.get(self.chosen)?.choice.clone())
    }

    pub fn act(&mut self, action: Action) {
        const PAGE: usize = 10;
        let last = self.items.len().saturating_sub(1);
        self.chosen = match action {
            Action::Move(Direction::Down) if self.chosen == last => 0,
            Action::Move(Direction::Down) => self.chosen + 1,
            Action::Move(Direction::Up) => self.chosen.checked_sub(1).unwrap_or(last),
            Action::Next => (self.chosen + PAGE).min(last),
            Action::Back => self.chosen.saturating_sub(PAGE),
            Action::First => 0,
            Action::Last => last,
            _ => self.chosen,
        };
    }

    pub fn list(&self) -> List<'_> {
        let rows = self.items.iter().map(|item| (item.name.clone(), item.about.clone())).collect();
        List {
            title: &self.title,
            rows,
            chosen: self.chosen,
            detail: self.items.get(self.chosen).and_then(|item| item.detail.clone()),
        }
    }
}
