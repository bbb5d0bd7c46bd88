//! Every colour.
//!
//! Colours are indexed (16 to 255), so they look the same in every terminal. A cell sets both its
//! foreground and its background, and text uses mid tones, so both read on light and on dark.

use ratatui::style::{Color, Modifier, Style};

use crate::story::{LAYER_COLOURS, Mood, Replay};

/// How the screen may be drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Theme {
    /// No colour at all, for `NO_COLOR`.
    pub mono: bool,
    /// No glyph of ambiguous width.
    pub ascii: bool,
    /// A run of a story's layers. They are coloured by their place in it, and all others by number.
    placed: [Option<u16>; PLACED],
    /// The layer whose colour all others have too.
    only: Option<u16>,
}

/// The colours of one layer.
struct LayerColours {
    /// A marked cell, and its second shade in a wave.
    pale: u8,
    deep: u8,
    /// What stands out, and the text on that.
    strong: u8,
    on_strong: u8,
    /// A line on an open cell, and a line or a number on a wall.
    line: u8,
    on_wall: u8,
    /// Words, on the terminal's own background.
    text: u8,
}

/// Blue for the first layer and orange for the second. The seventh is blue again.
const LAYERS: [LayerColours; LAYER_COLOURS] = [
    LayerColours {
        pale: 153,
        deep: 111,
        strong: 26,
        on_strong: WHITE,
        line: 26,
        on_wall: 75,
        text: 32,
    },
    LayerColours {
        pale: 223,
        deep: 216,
        strong: 208,
        on_strong: BLACK,
        line: 166,
        on_wall: 215,
        text: 166,
    },
    LayerColours {
        pale: 183,
        deep: 177,
        strong: 92,
        on_strong: WHITE,
        line: 92,
        on_wall: 183,
        text: 134,
    },
    LayerColours {
        pale: 151,
        deep: 114,
        strong: 28,
        on_strong: WHITE,
        line: 28,
        on_wall: 114,
        text: 29,
    },
    LayerColours {
        pale: 159,
        deep: 116,
        strong: 37,
        on_strong: BLACK,
        line: 30,
        on_wall: 80,
        text: 37,
    },
    LayerColours {
        pale: 187,
        deep: 186,
        strong: 142,
        on_strong: BLACK,
        line: 100,
        on_wall: 186,
        text: 100,
    },
];
const PLACED: usize = 4 * LAYER_COLOURS;
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const INK: u8 = 236;
const WALL: u8 = 239;
const FLOOR: u8 = 254;
const DOOR: u8 = 94;
const OPEN_DOOR: u8 = 180;
const CONTESTED: u8 = 218;
const KEY: u8 = 220;
const ALARM: u8 = 162;
const SELECTED: u8 = 226;
const MUTED: u8 = 244;

impl Theme {
    pub const fn new(mono: bool, ascii: bool) -> Self {
        Self { mono, ascii, placed: [None; PLACED], only: None }
    }

    /// The theme that the environment asks for.
    pub fn detect(ascii: bool) -> Self {
        Self::new(std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()), ascii)
    }

    /// The same theme, in which layers that follow each other in a replay's story differ in colour.
    /// That holds for a good many around the one at this place.
    pub(super) fn for_replay(self, replay: &Replay, around: usize) -> Self {
        let first = (around / LAYER_COLOURS).saturating_sub(1) * LAYER_COLOURS;
        let layer_at = |place| replay.layer_order.get(first + place).copied();
        Self { placed: std::array::from_fn(layer_at), ..self }
    }

    /// The same theme, in which every layer has the colour of this one.
    pub fn all_in(self, layer: u16) -> Self {
        Self { only: Some(layer), ..self }
    }

    fn hues(self, layer: u16) -> &'static LayerColours {
        let layer = self.only.unwrap_or(layer);
        let place = self.placed.iter().position(|&known| known == Some(layer));
        &LAYERS[place.unwrap_or(layer.into()) % LAYER_COLOURS]
    }

    /// Whether it is the background of a wall or of a shut door.
    pub fn is_dark(self, background: Color) -> bool {
        [WALL, DOOR].map(Color::Indexed).contains(&background)
    }

    /// Whether a character has a background that stands out from any ground.
    pub fn is_loud(self, style: Style) -> bool {
        let strong = LAYERS.iter().map(|layer| layer.strong).chain([ALARM, BLACK, KEY, SELECTED]);
        style.add_modifier.contains(Modifier::REVERSED)
            || strong.map(Color::Indexed).any(|colour| style.bg == Some(colour))
    }

    fn text(self, colour: u8) -> Style {
        if self.mono { Style::new() } else { Style::new().fg(Color::Indexed(colour)) }
    }

    /// One colour on another, with nothing left of the style before.
    fn on(self, foreground: u8, background: u8) -> Style {
        let plain = self.text(foreground).not_bold().not_reversed();
        if self.mono { plain } else { plain.bg(Color::Indexed(background)) }
    }

    /// One colour on another that stands out, or without colour reverse video.
    fn loud(self, foreground: u8, background: u8) -> Style {
        let bold = self.on(foreground, background).bold();
        if self.mono { bold.reversed() } else { bold }
    }

    /// An open cell without a mark.
    pub fn floor(self) -> Style {
        self.on(INK, FLOOR)
    }

    /// The other colour of a chequered floor.
    pub fn shaded_floor(self) -> Style {
        self.on(INK, FLOOR - 1)
    }

    pub fn wall(self) -> Style {
        self.on(WALL, WALL)
    }

    /// The cell that two searchers want.
    pub fn contested(self) -> Style {
        self.on(INK, CONTESTED)
    }

    /// A door that the searcher on this board may pass.
    pub fn open_door(self) -> Style {
        self.on(INK, OPEN_DOOR)
    }

    pub fn door(self) -> Style {
        self.on(KEY, DOOR).bold()
    }

    /// A mark on a door.
    pub fn on_door(self, layer: u16) -> Style {
        self.on(self.hues(layer).pale, DOOR)
    }

    /// The letter of a key.
    pub fn key(self) -> Style {
        self.loud(BLACK, KEY)
    }

    /// A sign on a wall.
    pub fn noted_wall(self) -> Style {
        self.on(250, WALL)
    }

    /// A mark on a wall.
    pub fn on_wall(self, layer: u16) -> Style {
        self.on(self.hues(layer).on_wall, WALL)
    }

    /// An open cell with a mark.
    pub fn marked(self, layer: u16) -> Style {
        self.on(INK, self.hues(layer).pale)
    }

    /// The second shade of a mark, for every other ring of a wave.
    pub fn deeply_marked(self, layer: u16) -> Style {
        self.on(INK, self.hues(layer).deep)
    }

    /// The number of a mark that has receded.
    pub fn faint(self, is_on_wall: bool) -> Style {
        self.text(if is_on_wall { 243 } else { 245 })
    }

    /// The newest marks, and the stops of a route.
    pub fn lit(self, layer: u16) -> Style {
        self.loud(self.hues(layer).on_strong, self.hues(layer).strong)
    }

    /// A route on an open cell.
    pub fn line(self, layer: u16) -> Style {
        self.text(self.hues(layer).line).bold()
    }

    pub fn line_on_wall(self, layer: u16) -> Style {
        self.text(self.hues(layer).on_wall).bold()
    }

    /// The stroke of a jump, which is the same over open cells and walls.
    pub fn jump(self, layer: u16) -> Style {
        self.text(self.hues(layer).deep).bold()
    }

    /// Words on a board that leave its ground as it is.
    pub fn words(self, is_on_dark: bool) -> Style {
        self.text(if is_on_dark { WHITE } else { BLACK }).bold()
    }

    pub fn goal(self) -> Style {
        self.text(BLACK).bold()
    }

    /// The cell under a cursor.
    pub fn selected(self) -> Style {
        self.loud(BLACK, SELECTED)
    }

    /// A refused move that does no known harm.
    pub fn refused(self) -> Style {
        self.loud(WHITE, BLACK)
    }

    /// The move on which a search fails.
    pub fn alarm(self) -> Style {
        self.loud(WHITE, ALARM)
    }

    /// Whether the two halves of a character can have a colour each.
    pub fn has_half_blocks(self) -> bool {
        !self.ascii && !self.mono
    }

    /// A character whose halves have the backgrounds of these styles.
    pub fn halves(self, upper: Style, lower: Option<Style>) -> (char, Style) {
        let colour = |style: Option<Style>| style.and_then(|style| style.bg).unwrap_or_default();
        let (upper, lower) = (colour(Some(upper)), colour(lower));
        (if upper == lower { ' ' } else { UPPER_HALF }, Style::new().fg(upper).bg(lower))
    }

    /// Text about one layer.
    pub fn layer(self, layer: u16) -> Style {
        self.text(self.hues(layer).text)
    }

    pub fn muted(self) -> Style {
        self.text(MUTED)
    }

    pub fn strong(self) -> Style {
        Style::new().bold()
    }

    pub fn accent(self) -> Style {
        self.layer(0).bold()
    }

    pub fn mood(self, mood: Mood) -> Style {
        match mood {
            Mood::Calm => self.strong(),
            Mood::Alarm => self.text(ALARM).bold(),
            Mood::Success => self.accent(),
        }
    }

    /// A line that stands out from a list: the chosen item, or a verdict.
    pub fn badge(self, mood: Mood) -> Style {
        if mood == Mood::Alarm { self.alarm() } else { self.lit(0) }
    }
}

pub(super) const UPPER_HALF: char = '▀';
