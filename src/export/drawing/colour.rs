//! Every colour of a picture.
//!
//! A board looks the same on light paper and on dark; only what stands on the paper itself changes.
//! Whatever must be told apart also differs in lightness or in shape, so that greyscale loses nothing.

use crate::story::{LAYER_COLOURS, Mood};

/// What a picture is drawn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paper {
    Light,
    Dark,
}

/// `0xRRGGBB` on each paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Colour {
    light: u32,
    dark: u32,
}

pub const PAPER: Colour = Colour { light: 0xffffff, dark: 0x14161b };
pub const INK: Colour = Colour { light: 0x1f2328, dark: 0xe8eaee };
pub const MUTED: Colour = Colour { light: 0x5f6672, dark: 0xa2a9b5 };
pub const RULE: Colour = Colour { light: 0xc9ced6, dark: 0x4a505c };
const ALARM_TEXT: Colour = Colour { light: 0xc4116b, dark: 0xff7ab8 };

pub const WHITE: Colour = Colour::fixed(0xffffff);
pub const BLACK: Colour = Colour::fixed(0x000000);
/// Text on a board, and text that has receded.
pub const CHARCOAL: Colour = Colour::fixed(0x1f2328);
pub const GREY: Colour = Colour::fixed(0x6f7783);
pub const SILVER: Colour = Colour::fixed(0xa8aeb8);
pub const FLOOR: Colour = Colour::fixed(0xf3f4f6);
pub const WALL: Colour = Colour::fixed(0x3c424f);
pub const DOOR: Colour = Colour::fixed(0x7a4a12);
pub const OPEN_DOOR: Colour = Colour::fixed(0xe6d3b3);
/// The cell that two searchers want.
pub const CONTESTED: Colour = Colour::fixed(0xffd6e8);
pub const KEY: Colour = Colour::fixed(0xffd83d);
pub const ALARM: Colour = Colour::fixed(0xc4116b);

/// The colours of one layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Hues {
    /// A marked cell, and its second shade in a wave.
    pub pale: Colour,
    pub deep: Colour,
    /// Lines and stops, and the number in a stop.
    pub strong: Colour,
    pub on_strong: Colour,
    /// Words on the paper.
    pub text: Colour,
}

/// Dark and light by turns, so that a layer differs from the next in greyscale too.
const LAYERS: [Hues; LAYER_COLOURS] = [
    Hues::new([0xcfe1fd, 0xa3c4f9, 0x1857c9], WHITE, [0x1857c9, 0x7fb0ff]),
    Hues::new([0xffe2c2, 0xffc488, 0xf28a1b], BLACK, [0xb45400, 0xffab5e]),
    Hues::new([0xe5d6fa, 0xcdb1f5, 0x6d2fc0], WHITE, [0x6d2fc0, 0xc5a0ff]),
    Hues::new([0xd2efd2, 0xa5dfa8, 0x3fb450], BLACK, [0x1c7a2b, 0x74d982]),
    Hues::new([0xc9ebee, 0x97d7de, 0x0b6b78], WHITE, [0x0b6b78, 0x62cfdc]),
    Hues::new([0xf0ecbe, 0xe0d984, 0xbfae17], BLACK, [0x756a00, 0xded158]),
];

impl Colour {
    const fn fixed(rgb: u32) -> Self {
        Self { light: rgb, dark: rgb }
    }

    /// The colour of words in this mood.
    pub fn of_mood(mood: Mood) -> Self {
        match mood {
            Mood::Calm => INK,
            Mood::Alarm => ALARM_TEXT,
            Mood::Success => LAYERS[0].text,
        }
    }

    pub fn follows_paper(self) -> bool {
        self.light != self.dark
    }

    /// Red, green and blue.
    pub fn on(self, paper: Paper) -> [u8; 3] {
        let [_, red, green, blue] =
            if paper == Paper::Light { self.light } else { self.dark }.to_be_bytes();
        [red, green, blue]
    }

    /// As in `#1857c9`.
    pub fn hex(self, paper: Paper) -> String {
        let [red, green, blue] = self.on(paper);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

impl Hues {
    const fn new([pale, deep, strong]: [u32; 3], on_strong: Colour, text: [u32; 2]) -> Self {
        Self {
            pale: Colour::fixed(pale),
            deep: Colour::fixed(deep),
            strong: Colour::fixed(strong),
            on_strong,
            text: Colour { light: text[0], dark: text[1] },
        }
    }

    /// Those of the layer at this place in a story.
    pub fn at(place: usize) -> Self {
        LAYERS[place % LAYER_COLOURS]
    }
}
