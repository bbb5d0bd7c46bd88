//! What is open over the screen, and takes the keys and the mouse from it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::menu::{Menu, MenuChoice};
use super::prompt::Prompt;
use crate::rules::Direction;
use crate::story::words::label;
use crate::text::Phrase;
use crate::viewer::draw::{Appearance, popup};
use crate::viewer::keys::{Action, Context, HelpPage};

/// No help has more lines than this to scroll by.
const MOST_SCROLL: usize = 30;

pub(crate) enum Dialog {
    Help {
        page: HelpPage,
        scroll: usize,
    },
    Menu(Menu),
    Prompt(Prompt),
    /// Why something was not opened.
    Message(String),
    /// Why the watched program's search is not on show.
    FailedRun {
        title: Phrase,
        text: String,
    },
}

/// What has become of a dialog.
pub(crate) enum DialogReply {
    StillOpen(Dialog),
    Closed,
    Chosen(MenuChoice),
    /// The prompt comes along, to be opened again if its text will not do.
    Submitted(Prompt),
}

impl Dialog {
    /// The top of a page of the help.
    pub fn help(page: HelpPage) -> Self {
        Self::Help { page, scroll: 0 }
    }

    pub fn context(&self) -> Context {
        match self {
            Self::Help { page, .. } => Context::Help(*page),
            Self::Menu(menu) if menu.is_about_quitting() => Context::Unsaved,
            Self::Menu(_) => Context::Menu,
            Self::Prompt(_) => Context::Prompt,
            Self::Message(_) => Context::Message,
            Self::FailedRun { .. } => Context::FailedRun,
        }
    }

    pub fn act(self, action: Action) -> DialogReply {
        match (self, action) {
            (_, Action::Close) => DialogReply::Closed,
            (Self::Menu(menu), Action::Confirm) => {
                menu.choice().map_or(DialogReply::Closed, DialogReply::Chosen)
            }
            (Self::Menu(mut menu), _) => {
                menu.act(action);
                DialogReply::StillOpen(Self::Menu(menu))
            }
            (Self::Prompt(prompt), Action::Confirm) => DialogReply::Submitted(prompt),
            (Self::Help { .. }, Action::Next) => DialogReply::StillOpen(Self::help(HelpPage::Rest)),
            (Self::Help { .. }, Action::Back) => {
                DialogReply::StillOpen(Self::help(HelpPage::Basics))
            }
            (Self::Help { page, scroll }, Action::Move(Direction::Down)) => {
                DialogReply::StillOpen(Self::Help { page, scroll: (scroll + 1).min(MOST_SCROLL) })
            }
            (Self::Help { page, scroll }, Action::Move(Direction::Up)) => {
                DialogReply::StillOpen(Self::Help { page, scroll: scroll.saturating_sub(1) })
            }
            (dialog, _) => DialogReply::StillOpen(dialog),
        }
    }

    /// A click chooses from a menu, and closes what is only there to be read.
    pub fn press(self, at: Position, appearance: Appearance, area: Rect) -> DialogReply {
        match &self {
            Self::Menu(menu) if let Some(choice) = menu.choice_at(at, appearance, area) => {
                DialogReply::Chosen(choice)
            }
            Self::Menu(_) | Self::Prompt(_) => DialogReply::StillOpen(self),
            Self::Help { .. } | Self::Message(_) | Self::FailedRun { .. } => DialogReply::Closed,
        }
    }
}

/// A dialog as it is drawn.
pub(crate) struct DialogPopup<'a> {
    pub appearance: Appearance,
    pub dialog: &'a Dialog,
    /// The screen under it, whose keys the help lists.
    pub beneath: Context,
}

impl Widget for DialogPopup<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { appearance, dialog, beneath } = self;
        match dialog {
            &Dialog::Help { page, scroll } => {
                let number = if page == HelpPage::Basics { 1 } else { 2 };
                let title = &format!("{} {number}/2", appearance.voice.say(label::HELP));
                // The inspector and the two searchers are parts of the viewer, and share its help.
                let context = match beneath {
                    Context::Inspector | Context::TwoSearchers => Context::Viewer,
                    Context::WatcherInspector | Context::WatcherTwoSearchers => Context::Watcher,
                    other => other,
                };
                let hints = &context.help(page, appearance);
                let exits = &page.exits(appearance);
                popup::Help { appearance, title, hints, exits, scroll }.render(area, buffer);
            }
            Dialog::Menu(menu) => menu.popup(appearance).render(area, buffer),
            Dialog::Prompt(prompt) => prompt.popup(appearance).render(area, buffer),
            Dialog::FailedRun { title, text } => {
                let title = appearance.voice.say(*title);
                popup::Message { appearance, title, text }.render(area, buffer);
            }
            Dialog::Message(text) => {
                let title = appearance.voice.say(label::NOT_OPENED);
                popup::Message { appearance, title, text }.render(area, buffer);
            }
        }
    }
}
