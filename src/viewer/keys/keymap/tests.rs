//! What holds for the keys of every context.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::*;
use crate::text::Voice;
use crate::viewer::dialog::{Dialog, DialogPopup};
use crate::viewer::draw::{Theme, dump};
use crate::viewer::tests::LANGS;

const PLAIN_CONTEXTS: [Context; 18] = [
    Context::Viewer,
    Context::Watcher,
    Context::TwoSearchers,
    Context::WatcherTwoSearchers,
    Context::Inspector,
    Context::WatcherInspector,
    Context::Editor,
    Context::TileEditor,
    Context::EditorAtWork,
    Context::Practice { has_hint: true, has_maze: true },
    Context::Menu,
    Context::Unsaved,
    Context::Prompt,
    Context::Help(HelpPage::Basics),
    Context::Help(HelpPage::Rest),
    Context::Message,
    Context::FailedRun,
    Context::Recording,
];

fn contexts() -> impl Iterator<Item = Context> {
    let by_hand = [Task::Read, Task::Decide, Task::Walk, Task::Retry];
    let in_lesson =
        by_hand.into_iter().chain([Task::Answer, Task::Tick, Task::Follow, Task::Build]);
    PLAIN_CONTEXTS
        .into_iter()
        .chain(by_hand.map(Context::ByHand))
        .chain(in_lesson.map(Context::Lesson))
}

fn is_sent_by_macos(key: Key) -> bool {
    !matches!(key, Home | End | ShiftArrow(_))
}

#[test]
fn no_action_needs_home_end_or_a_shifted_arrow() {
    let is_letter = |key| matches!(key, Char(c) if c.is_alphabetic());
    for context in contexts() {
        let bindings: Vec<_> = context.rows().flat_map(KeyRow::bindings).collect();
        for (key, action) in bindings.iter().filter(|&&(key, _)| !is_sent_by_macos(key)) {
            let does_the_same = |&(other, _): &(Key, Action)| {
                is_sent_by_macos(other)
                    && !is_letter(other)
                    && context.action(other) == Some(*action)
            };
            assert!(bindings.iter().any(does_the_same), "{key:?} in {context:?}");
        }
    }
}

/// Footers and sentences name the first key of an action, and the help begins with it.
#[test]
fn no_hint_names_only_such_a_key() {
    for context in contexts() {
        let is_named = |row: &&KeyRow| row.meaning.help.or(row.meaning.footer).is_some();
        for row in context.rows().filter(is_named) {
            let bindings = row.bindings();
            for &(_, action) in &bindings {
                let (first, _) = *bindings.iter().find(|&&(_, bound)| bound == action).unwrap();
                assert!(is_sent_by_macos(first), "{action:?} in {context:?}");
            }
        }
    }
}

/// The contexts that have a help of their own. The inspector and the two searchers show the viewer's.
fn with_help() -> impl Iterator<Item = Context> {
    let with_key = contexts().filter(|context| context.action(Char('?')) == Some(Help));
    let within_viewer = [
        Context::Inspector,
        Context::WatcherInspector,
        Context::TwoSearchers,
        Context::WatcherTwoSearchers,
    ];
    with_key.filter(move |context| !within_viewer.contains(context))
}

#[test]
fn the_help_opens_on_a_few_keys_and_has_more() {
    for context in with_help() {
        let count = |page| context.help(page, Appearance::default()).len();
        assert!((7..=10).contains(&count(HelpPage::Basics)), "{context:?}");
        assert_ne!(count(HelpPage::Rest), 0, "{context:?}");
    }
}

#[test]
fn each_page_of_the_help_is_whole_at_80x24() {
    let squeeze = |text: &str| text.split_whitespace().collect::<String>();
    for (lang, ascii) in LANGS.into_iter().flat_map(|lang| [(lang, false), (lang, true)]) {
        let voice = Voice { lang, zero_based: false };
        let appearance = Appearance { voice, theme: Theme::new(false, ascii) };
        for beneath in with_help() {
            for page in [HelpPage::Basics, HelpPage::Rest] {
                let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
                let dialog = &Dialog::help(page);
                DialogPopup { appearance, dialog, beneath }.render(buffer.area, &mut buffer);
                let text = dump(&buffer);
                let hints =
                    beneath.help(page, appearance).into_iter().chain(page.exits(appearance));
                for KeyHint { key, does } in hints {
                    assert!(squeeze(&text).contains(&squeeze(&(key + does))), "{does}:\n{text}");
                }
            }
        }
    }
}
