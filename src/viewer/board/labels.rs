//! Finds room on a board for its labels: close to what they are about, and over nothing that matters.

use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::surface::{Ink, Surface};
use super::viewport::CharPoint;
use crate::maze::Maze;
use crate::story::{Label, Says, Tone};
use crate::text::Voice;
use crate::viewer::draw::Theme;

/// More labels than these would hide the maze. The later ones matter less.
const MOST_LABELS: usize = 40;
/// How far a label may stand from its point, in columns and in rows.
const REACH: CharPoint = CharPoint { x: 5, y: 2 };

// What a place costs, beside its distance: a character of a line that it hides, the edge of a wall, a number or a label
// that it touches, and a second row.
const HIDDEN_LINE: i32 = 45;
const HIDDEN_EDGE: i32 = 14;
const TOUCHING: i32 = 10;
const SECOND_ROW: i32 = 7;

/// A label, and the character that it is about.
#[derive(Clone, Copy)]
pub(super) struct Anchored {
    pub label: Label,
    pub point: CharPoint,
}

/// Some rows of text with a place.
struct Block {
    corner: CharPoint,
    width: i32,
    rows: Vec<String>,
}

/// Writes as many of the labels as there is room for, the first first.
pub(super) fn write(surface: &mut Surface, voice: Voice, maze: &Maze, labels: &[Anchored]) {
    let viewport = surface.viewport;
    let mut written: Vec<Block> = Vec::new();
    let in_view = labels.iter().filter(|own| viewport.contains(own.label.cell));
    for &anchored in in_view.take(MOST_LABELS) {
        let search = Search { surface, maze, anchored, written: &written };
        let Some(block) = search.best(voice) else { continue };
        let style = style(surface.theme, anchored.label.tone(maze), block.ground(surface));
        for (y, row) in (block.corner.y..).zip(&block.rows) {
            let spare = block.width as usize - row.width();
            let row = format!("{}{row}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2));
            surface.write_words(CharPoint { y, ..block.corner }, &row, style);
        }
        written.push(block);
    }
}

/// What a label stands on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    Light,
    Dark,
    Both,
}

/// Most labels bring no ground of their own, so that the maze keeps its shape under them.
fn style(theme: Theme, tone: Tone, ground: Ground) -> Style {
    match (tone, ground) {
        (Tone::Alarm, _) => theme.alarm(),
        (Tone::Item, _) => theme.key(),
        (Tone::Layer(layer) | Tone::Faint(layer), Ground::Light) => theme.line(layer),
        (Tone::Layer(layer) | Tone::Faint(layer), Ground::Dark) => theme.line_on_wall(layer),
        (Tone::Layer(layer) | Tone::Faint(layer), Ground::Both) => theme.marked(layer),
        (Tone::End | Tone::Gate | Tone::Stuck, Ground::Both) => theme.refused(),
        (Tone::End | Tone::Gate | Tone::Stuck, _) => theme.words(ground == Ground::Dark),
    }
}

impl Block {
    fn points(&self) -> impl Iterator<Item = CharPoint> {
        let (CharPoint { x, y }, width) = (self.corner, self.width);
        (y..y + self.rows.len() as i32)
            .flat_map(move |y| (x..x + width).map(move |x| CharPoint { x, y }))
    }

    fn ground(&self, surface: &Surface) -> Ground {
        match self.points().filter(|&point| surface.is_dark_at(point)).count() {
            0 => Ground::Light,
            dark if dark == self.points().count() => Ground::Dark,
            _ => Ground::Both,
        }
    }

    /// The columns and the rows from it to a point.
    fn gap_to(&self, point: CharPoint) -> CharPoint {
        let gap =
            |at: i32, first: i32, count: i32| (first - at).max(at - (first + count - 1)).max(0);
        CharPoint {
            x: gap(point.x, self.corner.x, self.width),
            y: gap(point.y, self.corner.y, self.rows.len() as i32),
        }
    }
}

/// The search for the place of one label.
struct Search<'a, 's> {
    surface: &'a Surface<'s>,
    maze: &'a Maze,
    anchored: Anchored,
    written: &'a [Block],
}

impl Search<'_, '_> {
    /// The cheapest of all its wordings, shapes and places.
    fn best(&self, voice: Voice) -> Option<Block> {
        let Anchored { label, point } = self.anchored;
        // The reason for a failure is worth a poor place.
        let shortening = match label.says {
            Says::Stuck(_) => 80,
            Says::FindsMark => 30,
            _ => 20,
        };
        let mut best: Option<(i32, Block)> = None;
        for (text, shortenings) in label.texts(voice, self.maze).iter().zip(0..) {
            for rows in shapes(text) {
                let width = rows.iter().map(|row| row.width()).max().unwrap_or(0) as i32;
                let height = rows.len() as i32;
                let mut block = Block { corner: point, width, rows };
                for y in point.y - REACH.y - height + 1..=point.y + REACH.y {
                    for x in point.x - REACH.x - width + 1..=point.x + REACH.x {
                        block.corner = CharPoint { x, y };
                        let Some(cost) = self.cost(&block) else { continue };
                        let cost = cost + shortening * shortenings + SECOND_ROW * (height - 1);
                        if best.as_ref().is_none_or(|(least, _)| cost < *least) {
                            best = Some((cost, Block { rows: block.rows.clone(), ..block }));
                        }
                    }
                }
            }
        }
        best.map(|(_, block)| block)
    }

    fn is_written(&self, point: CharPoint) -> bool {
        self.written.iter().any(|other| other.gap_to(point) == CharPoint { x: 0, y: 0 })
    }

    /// `None` if it cannot stand there.
    fn cost(&self, block: &Block) -> Option<i32> {
        let Anchored { label, point } = self.anchored;
        // What names a cell must be seen to be on it.
        let is_name = matches!(label.tone(self.maze), Tone::End | Tone::Item | Tone::Gate);
        let gap = block.gap_to(point);
        let off_centre = (2 * (point.x - block.corner.x) - block.width).abs() / 3;
        let mut cost = 2 * gap.x + 3 * gap.y * gap.y + off_centre;
        let mut is_on_its_cell = false;
        for point in block.points() {
            match self.surface.ink_at(point) {
                Ink::Taken | Ink::OffBoard => return None,
                Ink::Line => cost += HIDDEN_LINE,
                Ink::Free => {}
            }
            if self.is_written(point) {
                return None;
            }
            let under = self.surface.viewport.cell_under(point);
            is_on_its_cell |= under == label.cell;
            if under != label.cell && !label.is_of_jump() {
                cost += if is_name { 3 } else { 1 };
            }
        }
        for y in block.corner.y..block.corner.y + block.rows.len() as i32 {
            for beside in
                [block.corner.x - 1, block.corner.x + block.width].map(|x| CharPoint { x, y })
            {
                let is_taken = matches!(self.surface.ink_at(beside), Ink::Taken);
                cost += if is_taken || self.is_written(beside) { TOUCHING } else { 0 };
            }
        }
        if block.ground(self.surface) == Ground::Both {
            cost += HIDDEN_EDGE;
        }
        let is_astray = !is_on_its_cell && !label.is_of_jump();
        Some(cost + if is_astray && is_name { 30 } else { 6 * i32::from(is_astray) })
    }
}

/// A text in one row, and in two: broken after its colon, or else near its middle.
fn shapes(text: &str) -> Vec<Vec<String>> {
    let spaces = text.match_indices(' ').map(|(at, _)| at);
    let middle = spaces.min_by_key(|&at| text[..at].width().abs_diff(text[at + 1..].width()));
    let mut shapes = vec![vec![text.to_owned()]];
    for at in text.find(": ").map(|colon| colon + 1).into_iter().chain(middle) {
        shapes.push(vec![text[..at].to_owned(), text[at + 1..].to_owned()]);
    }
    shapes
}
