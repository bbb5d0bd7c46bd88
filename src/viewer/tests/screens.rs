//! Each kind of screen as it looks, in both languages.

use super::*;
use crate::viewer::draw::{Theme, dump};

impl App {
    /// The screen as text, with a hatch wherever colour alone shows a wall.
    pub fn picture(&self) -> String {
        let mut buffer = self.buffer();
        for cell in &mut buffer.content {
            let shape = match (cell.symbol(), cell.fg == WALL, cell.bg == WALL) {
                (" ", _, true) => '░',
                ("▀", true, false) => '▀',
                ("▀", false, true) => '▄',
                ("▀", false, false) => ' ',
                _ => continue,
            };
            cell.set_char(shape);
        }
        dump(&buffer)
    }
}

/// One picture for each pair of a library maze and some keys.
fn pictures(lang: Lang, theme: Theme, screens: &[(&str, &str)]) -> String {
    let shoot = |&(name, keys): &(&str, &str)| {
        let mut app = app_with(&[name], lang, Options::default());
        app.set_theme(theme);
        format!("[{name}: {keys}]\n{}", app.keys(keys).picture())
    };
    screens.iter().map(shoot).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_viewer_and_the_editor() {
    let screens = [
        ("classic", "Home"),
        ("classic", "Right"),
        ("classic", "f"),
        ("classic", "8 Enter Down"),
        ("classic", "f i"),
        ("classic", "f c"),
        ("classic", "f p"),
        ("classic", "End"),
        ("classic", "t"),
        ("classic", "?"),
        ("classic", "? Right"),
        ("garden", "f"),
        ("three-breaks", "End"),
        ("two-shores", "End"),
        ("walkthrough", "e"),
    ];
    for lang in LANGS {
        let pictures = pictures(lang, Theme::default(), &screens);
        insta::assert_snapshot!(format!("viewer_{lang:?}"), pictures);
    }
}

#[test]
fn each_way_to_fail() {
    let screens = [
        ("too-long", "n End Enter End"),
        ("one-hammer", "f"),
        ("thick-wall", "f"),
        ("latecomer", "f"),
        ("deep-dive", "f"),
    ];
    for lang in LANGS {
        let pictures = pictures(lang, Theme::default(), &screens);
        insta::assert_snapshot!(format!("failures_{lang:?}"), pictures);
    }
}

#[test]
fn without_colour_and_in_ascii() {
    let screens = [("classic", "5 Enter"), ("classic", "f"), ("garden", "2 0 Enter")];
    let themes = [Theme::new(true, false), Theme::new(true, true)];
    let pictures = themes.map(|theme| pictures(Lang::English, theme, &screens));
    insta::assert_snapshot!("plain", pictures.join("\n"));
}
