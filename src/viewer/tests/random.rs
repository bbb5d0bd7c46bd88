use proptest::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::maze::{self, Case};
use crate::search;
use crate::search::tests::problems::other_mazes;
use crate::search::tests::{mazes, seeded};
use crate::viewer::draw::Theme;

/// Keys of every kind, but not those that save.
const KEYS: &str = "Right Right Left Up Down Down Home End Enter Enter Esc Tab PgDn PgUp Space F2 F5 Shift+Left Shift+Right Shift+Up Shift+Down \
                    f h h w . i c p t > < z m { } [ ] ( ) ^ $ _ o e l s n k g r b u y a ? + - 1 2 7 ㅂ 가";

fn events() -> impl Strategy<Value = Event> {
    let button = MouseButton::Left;
    let kinds = [
        MouseEventKind::Down(button),
        MouseEventKind::Drag(button),
        MouseEventKind::Up(button),
        MouseEventKind::ScrollDown,
    ];
    let mouse = |(kind, column, row)| {
        Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
    };
    prop_oneof![
        20 => prop::sample::select(KEYS.split_whitespace().collect::<Vec<_>>()).prop_map(key),
        4 => (prop::sample::select(kinds.to_vec()), 0..90_u16, 0..30_u16).prop_map(mouse),
        1 => (0..12_u16, 0..12_u16).prop_map(|(width, height)| Event::Resize(width, height)),
        2 => (0..170_u16, 0..50_u16).prop_map(|(width, height)| Event::Resize(width, height)),
        1 => prop_oneof![mazes(5, 4), mazes(40, 2), other_mazes(5), other_mazes(30)].prop_map(|maze| Event::Paste(Case::from(maze).to_string())),
    ]
}

/// Draws the app. A wide character in the last column would make a terminal wrap the line.
pub(crate) fn assert_no_line_wraps(app: &App) {
    let buffer = app.buffer();
    if let Some(last_column) = buffer.area.columns().next_back() {
        for at in last_column.positions() {
            assert!(buffer[at].symbol().width() <= 1, "{at} of\n{}", app.text());
        }
    }
}

#[test]
fn no_screen_panics_or_wraps_at_any_small_size() {
    let screens = [
        "f",
        "f f",
        "f f Enter Enter",
        "f i",
        "f c",
        "Down",
        "h 2",
        "h Tab f 1",
        "h End",
        "w Right Right Right Right",
        "?",
        "End t",
        "f p",
        "o",
        "k",
        "e",
        "l",
        "l 5 PgDn",
        "l 7 PgDn",
        "l 1 Tab Tab",
        "l 7 Tab Tab Tab",
        "s End Up Enter Right",
        "s Down Down Down Enter End",
    ];
    for (keys, lang) in screens.into_iter().zip(LANGS.into_iter().cycle()) {
        let mut app = app_with(&["classic"], lang, Options::default());
        app.keys(keys);
        for (width, height) in (0..24)
            .chain([39, 40, 41, 79])
            .flat_map(|width| (0..26).map(move |height| (width, height)))
        {
            assert_no_line_wraps(app.send(Event::Resize(width, height)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn random_keys_clicks_and_sizes_never_panic(events in prop::collection::vec(events(), 0..80), maze in 0..36_usize, rival in 0..13_usize, flags in any::<[bool; 3]>()) {
        let options = Options { rival: Some(search::Strategy::all()[rival]), ..Options::default() };
        let mut app = app_with(&[maze::names().nth(maze).unwrap(), "garden"], LANGS[usize::from(flags[0])], options);
        app.set_theme(Theme::new(flags[1], flags[2]));
        for event in events {
            let would_save = app.name_to_save_as().is_some();
            app.send(if would_save { key("Esc") } else { event }).tick(Duration::from_millis(300));
            assert_no_line_wraps(&app);
        }
    }
}
