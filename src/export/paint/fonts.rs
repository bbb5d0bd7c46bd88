//! The outlines of letters: from the built-in font, or else from one of the system's.

use std::cell::OnceCell;
use std::collections::HashMap;

use fontdb::{Database, FaceInfo, Weight};
use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

use crate::export::drawing::built_in_font;

/// The usual Korean fonts of Windows, macOS and Linux, which are tried before any other.
const PREFERRED: [&str; 6] = [
    "Malgun Gothic",
    "Apple SD Gothic Neo",
    "Noto Sans CJK KR",
    "Noto Sans KR",
    "NanumBarunGothic",
    "NanumGothic",
];

/// A letter of size 1, standing on the origin.
pub(super) struct Glyph {
    /// A space has none.
    pub outline: Option<Path>,
    pub advance: f32,
}

/// The letters that have been asked for. The system's fonts are read only if one is not built in.
#[derive(Default)]
pub(crate) struct Fonts {
    system: OnceCell<Database>,
    regular: HashMap<char, Option<Glyph>>,
    bold: HashMap<char, Option<Glyph>>,
}

impl Fonts {
    /// Whether every letter of a text can be painted.
    pub fn can_write(&mut self, text: &str) -> bool {
        text.chars().all(|letter| self.glyph(letter, false).is_some())
    }

    pub(super) fn glyph(&mut self, letter: char, is_bold: bool) -> Option<&Glyph> {
        let known = if is_bold { &mut self.bold } else { &mut self.regular };
        let find = || {
            let built_in = built_in_font(is_bold).and_then(|face| Glyph::of(face, letter));
            built_in.or_else(|| from_system(self.system.get_or_init(load), letter, is_bold))
        };
        known.entry(letter).or_insert_with(find).as_ref()
    }
}

fn load() -> Database {
    let mut database = Database::new();
    database.load_system_fonts();
    database
}

fn from_system(database: &Database, letter: char, is_bold: bool) -> Option<Glyph> {
    let weight = if is_bold { Weight::BOLD } else { Weight::NORMAL };
    let rank = |face: &&FaceInfo| {
        let is_named = |name: &&str| face.families.iter().any(|(family, _)| family == name);
        let family = PREFERRED.iter().position(is_named).unwrap_or(PREFERRED.len());
        let is_slanted = face.style != fontdb::Style::Normal;
        (family, is_slanted, face.weight.0.abs_diff(weight.0), face.post_script_name.clone())
    };
    // The last resort of macOS has a box for every letter.
    let mut faces: Vec<&FaceInfo> =
        database.faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
    faces.sort_by_cached_key(rank);
    let read = |data: &[u8], index| Glyph::of(&Face::parse(data, index).ok()?, letter);
    faces.into_iter().find_map(|face| database.with_face_data(face.id, read)?)
}

impl Glyph {
    fn of(face: &Face, letter: char) -> Option<Self> {
        let id = face.glyph_index(letter)?;
        let scale = 1.0 / f32::from(face.units_per_em());
        let advance = f32::from(face.glyph_hor_advance(id)?) * scale;
        let mut outline = Outline(PathBuilder::new());
        face.outline_glyph(id, &mut outline);
        let outline = outline
            .0
            .finish()
            .and_then(|path| path.transform(Transform::from_scale(scale, -scale)));
        // A font of pictures, such as coloured emoji, has no outlines.
        let is_blank = letter.is_whitespace() || advance == 0.0;
        (outline.is_some() || is_blank).then_some(Self { outline, advance })
    }
}

/// Hands an outline from the reader of fonts to the painter.
struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
