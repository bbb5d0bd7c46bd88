//! The menus, and what their items stand for.

use std::path::{Path, PathBuf};

use ratatui::layout::{Position, Rect};

use crate::maze::{Entry, Order};
use crate::rules::{Direction, Problem};
use crate::search::{Strategy, mazes_to_show};
use crate::source::Contents;
use crate::story::words::strategy::About;
use crate::story::words::{label, note, strategy};
use crate::text::{Voice, shown};
use crate::viewer::draw::{Appearance, popup};
use crate::viewer::files::Listing;
use crate::viewer::keys::Action;
use crate::viewer::words::{editor, program};

/// The items that PageDown and PageUp move by.
const PAGE: usize = 10;

/// What choosing an item does.
#[derive(Clone, Debug)]
pub(crate) enum MenuChoice {
    /// The maze at this place among those of a problem.
    BuiltIn(&'static Problem, usize),
    Library(&'static Problem),
    /// The list of problems, at this one.
    Problems(&'static Problem),
    Folder(PathBuf),
    File(PathBuf),
    TypePath,
    Order(Order),
    Strategy(Strategy),
    /// The watched program as the rival.
    Program,
    Overwrite(PathBuf),
    SaveAs,
    KeepEditing,
    /// Drop the unsaved maze, and go on with what was held up.
    DropEdits(HeldUp),
}

/// What the user asked for that would lose unsaved work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HeldUp {
    Quit,
    LeaveEditor,
    EditShownMaze,
    EditExercise,
}

struct MenuItem {
    name: String,
    /// Stands beside the name.
    about: String,
    /// Stands under the list while the item is chosen.
    detail: Option<String>,
    choice: MenuChoice,
}

impl MenuItem {
    fn new(name: impl Into<String>, choice: MenuChoice) -> Self {
        Self { name: name.into(), about: String::new(), detail: None, choice }
    }
}

pub(crate) struct Menu {
    title: String,
    items: Vec<MenuItem>,
    chosen: usize,
}

impl Menu {
    fn new(title: impl Into<String>, items: Vec<MenuItem>) -> Self {
        Self { title: title.into(), items, chosen: 0 }
    }

    /// Puts the cursor on the item with this name, if there is one.
    pub fn starting_at(self, name: &str) -> Self {
        let chosen = self.items.iter().position(|item| item.name == name).unwrap_or(0);
        Self { chosen, ..self }
    }

    /// The mazes of one problem, under the ways to all others.
    pub fn library(voice: Voice, problem: &'static Problem) -> Self {
        let problem = problem.family();
        let mut items = vec![
            MenuItem {
                detail: Some(voice.say(label::FILES_DETAIL).to_owned()),
                ..MenuItem::new(voice.say(label::FILES), MenuChoice::Folder(".".into()))
            },
            MenuItem {
                detail: Some(voice.say(label::PROBLEMS_DETAIL).to_owned()),
                ..MenuItem::new(voice.say(label::PROBLEMS), MenuChoice::Problems(problem))
            },
        ];
        let first = items.len();
        let entries = mazes_to_show(problem, voice.say(label::SAMPLE));
        for (place, Entry { name, case, .. }) in entries.into_iter().enumerate() {
            let size = format!("{}x{}", case.maze.rows(), case.maze.cols());
            let title = voice.field(&case, "title").unwrap_or_default();
            items.push(MenuItem {
                name,
                about: format!("{size:<6} {title}"),
                detail: note::on_maze(voice, &case),
                choice: MenuChoice::BuiltIn(problem, place),
            });
        }
        Self {
            chosen: first,
            ..Self::new(format!("{}: {}", voice.say(label::OPEN), problem.title(voice)), items)
        }
    }

    /// The built-in problems, and the current one if it is not.
    pub fn problems(voice: Voice, current: &'static Problem) -> Self {
        let item = |problem: &'static Problem| MenuItem {
            name: problem.title(voice),
            about: label::problems(voice, problem),
            detail: Some(problem.with_k(problem.usual_k(None)).task(voice)),
            choice: MenuChoice::Library(problem),
        };
        let own = current.path.as_ref().map(|_| current);
        let items = own.into_iter().chain(Problem::families()).map(item).collect();
        Self::new(voice.say(label::WHICH_PROBLEM), items).starting_at(&current.title(voice))
    }

    pub fn folder(voice: Voice, listing: &Listing) -> Self {
        let mut items = vec![
            MenuItem::new(voice.say(label::LIBRARY), MenuChoice::Library(Problem::walls())),
            MenuItem::new(voice.say(label::TYPE_PATH), MenuChoice::TypePath),
        ];
        if let Some(parent) = listing.path.parent() {
            items.push(MenuItem::new("../", MenuChoice::Folder(parent.to_owned())));
        }
        for folder in &listing.folders {
            items.push(MenuItem::new(
                last_name(folder) + "/",
                MenuChoice::Folder(without_dot(folder)),
            ));
        }
        for file in &listing.files {
            items.push(MenuItem::new(last_name(file), MenuChoice::File(without_dot(file))));
        }
        let menu = Self::new(last_name(&listing.path) + "/", items);
        match listing.files.first() {
            Some(file) => menu.starting_at(&last_name(file)),
            None => menu,
        }
    }

    pub fn orders(voice: Voice, current: Order) -> Self {
        let item = |order: Order| MenuItem {
            about: order.directions().map(|direction| voice.direction(direction)).join(", "),
            ..MenuItem::new(order.to_string(), MenuChoice::Order(order))
        };
        let items = Order::all().map(item).collect();
        Self::new(voice.say(label::ORDER), items).starting_at(&current.to_string())
    }

    /// `current` is `None` for the program.
    pub fn rivals(
        voice: Voice,
        problem: &'static Problem,
        current: Option<Strategy>,
        has_program: bool,
    ) -> Self {
        let item = |name: &str, about: About, choice| MenuItem {
            name: name.to_owned(),
            about: about.gist,
            detail: Some(about.summary),
            choice,
        };
        let mut items = Vec::from_iter(
            has_program.then(|| item(program::NAME, program::about(voice), MenuChoice::Program)),
        );
        for rival in Strategy::of(problem).into_iter().filter(|&rival| rival != Strategy::Layered) {
            items.push(item(
                rival.name(),
                strategy::about(voice, problem, rival),
                MenuChoice::Strategy(rival),
            ));
        }
        Self::new(voice.say(label::STRATEGY), items)
            .starting_at(current.map_or(program::NAME, Strategy::name))
    }

    /// Asks before a file is replaced, and says what that would lose. The first choice is no.
    pub fn replace(voice: Voice, path: PathBuf, contents: &Contents) -> Self {
        let title = editor::replace(voice, &last_name(&path));
        let item = |name, choice| MenuItem {
            detail: Some(editor::loss(voice, contents)),
            ..MenuItem::new(voice.say(name), choice)
        };
        let items = vec![
            item(editor::OTHER_NAME, MenuChoice::SaveAs),
            item(editor::REPLACE, MenuChoice::Overwrite(path)),
        ];
        Self::new(title, items)
    }

    /// Asks before unsaved work is dropped. The first choice keeps it.
    pub fn unsaved(voice: Voice, held_up: HeldUp) -> Self {
        let items = vec![
            MenuItem::new(voice.say(editor::KEEP), MenuChoice::KeepEditing),
            MenuItem::new(voice.say(editor::SAVE), MenuChoice::SaveAs),
            MenuItem::new(voice.say(editor::DROP), MenuChoice::DropEdits(held_up)),
        ];
        Self::new(voice.say(editor::UNSAVED), items)
    }

    pub fn is_about_quitting(&self) -> bool {
        self.items.iter().any(|item| matches!(item.choice, MenuChoice::DropEdits(HeldUp::Quit)))
    }

    /// The choice that the cursor is on.
    pub fn choice(&self) -> Option<MenuChoice> {
        Some(self.items.get(self.chosen)?.choice.clone())
    }

    /// The choice that is drawn at a position.
    pub fn choice_at(
        &self,
        at: Position,
        appearance: Appearance,
        area: Rect,
    ) -> Option<MenuChoice> {
        let row = self.popup(appearance).row_at(area, at)?;
        Some(self.items.get(row)?.choice.clone())
    }

    pub fn act(&mut self, action: Action) {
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

    pub fn popup(&self, appearance: Appearance) -> popup::List<'_> {
        let rows =
            self.items.iter().map(|item| popup::ListRow { name: &item.name, about: &item.about });
        popup::List {
            appearance,
            title: &self.title,
            rows: rows.collect(),
            chosen: self.chosen,
            detail: self.items.get(self.chosen).and_then(|item| item.detail.as_deref()),
        }
    }
}

/// The last part of a path, safe to print.
fn last_name(path: &Path) -> String {
    shown(path.file_name().unwrap_or(path.as_os_str()))
}

fn without_dot(path: &Path) -> PathBuf {
    path.strip_prefix(".").unwrap_or(path).to_owned()
}
