//! Finds room on a board for its labels: close to what they are about, and over nothing that matters.

use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::space::{Ink, Space};
use super::surface::Surface;
use super::viewport::{CharPoint, Viewport};
use crate::maze::Maze;
use crate::story::words::on_board::shapes;
use crate::story::{Label, Says, Sign, Tone};
use crate::text::Voice;
use crate::viewer::draw::Theme;

/// More labels than these would hide the maze. The later ones matter less.
const MOST_LABELS: usize = 40;
/// In a narrower cell a tile has only its letter, since its name would seem to be a neighbour's.
const LEAST_WITH_NAMES: u16 = 5;
/// How far a label may stand from its point, in columns and in rows.
const REACH: CharPoint = CharPoint { x: 5, y: 2 };

// What a place costs, beside its distance: a character of a line that it hides, the edge of a wall,
// a number or a label that it touches, and a second row.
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
    if labels.is_empty() {
        return;
    }
    let (viewport, mut space) = (surface.viewport, Space::of(surface));
    let is_narrow = viewport.zoom.size(1, 1).width < LEAST_WITH_NAMES;
    let is_letter = |own: &Anchored| is_narrow && own.label.is_name(maze);
    let in_view = labels.iter().copied().filter(|own| viewport.contains(own.label.cell));
    let (letters, words): (Vec<Anchored>, Vec<Anchored>) = in_view.partition(is_letter);
    for anchored in letters.into_iter().chain(words.into_iter().take(MOST_LABELS)) {
        let mut texts = anchored.label.texts(voice, maze);
        if is_letter(&anchored) {
            texts = Vec::from_iter(texts.pop());
        }
        let search = Search { space: &space, viewport, maze, anchored };
        let Some(block) = search.best(&texts) else { continue };
        let style = style(surface.theme, anchored.label.tone(maze), block.ground(&space));
        for (y, row) in (block.corner.y..).zip(&block.rows) {
            let spare = block.width as usize - row.width();
            let row = format!("{}{row}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2));
            surface.write_words(CharPoint { y, ..block.corner }, &row, style);
        }
        if anchored.label.tone(maze) == Tone::Alarm {
            // It says what the cross means.
            surface.signs.remove(&Sign::FatalMove);
        }
        // With only one space between them, two labels would read as one.
        let margin = i32::from(!is_letter(&anchored));
        for CharPoint { x, y } in block.points() {
            (x - margin..=x + margin).for_each(|x| space.take(CharPoint { x, y }));
        }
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
        (Tone::Layer(layer), Ground::Light) => theme.line(layer),
        (Tone::Layer(layer), Ground::Dark) => theme.line_on_wall(layer),
        (Tone::Layer(layer), Ground::Both) => theme.marked(layer),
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

    fn ground(&self, space: &Space) -> Ground {
        match self
            .points()
            .filter(|&point| space.at(point).is_some_and(|spot| spot.is_dark))
            .count()
        {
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
struct Search<'a> {
    space: &'a Space,
    viewport: &'a Viewport,
    maze: &'a Maze,
    anchored: Anchored,
}

impl Search<'_> {
    /// The cheapest of all its wordings, shapes and places.
    fn best(&self, texts: &[String]) -> Option<Block> {
        let Anchored { label, point } = self.anchored;
        // The reason for a failure is worth a poor place.
        let shortening = if matches!(label.says, Says::Stuck(_)) { 80 } else { 20 };
        let mut best: Option<(i32, Block)> = None;
        for (text, shortenings) in texts.iter().zip(0..) {
            for rows in shapes(text) {
                let width = rows.iter().map(|row| row.width()).max().unwrap_or(0) as i32;
                let height = rows.len() as i32;
                let mut block = Block {
                    corner: point,
                    width,
                    rows: rows.into_iter().map(String::from).collect(),
                };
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

    /// `None` if it cannot stand there.
    fn cost(&self, block: &Block) -> Option<i32> {
        let Anchored { label, point } = self.anchored;
        let gap = block.gap_to(point);
        let off_centre = (2 * (point.x - block.corner.x) - block.width).abs();
        let mut cost = 2 * gap.x + 3 * gap.y * gap.y + off_centre / 3;
        if matches!(label.says, Says::CameFirst(_)) {
            // Among two routes, only its place tells which one it names.
            cost *= 4;
        }
        for point in block.points() {
            match self.space.at(point)?.ink {
                Ink::Taken => return None,
                Ink::Line => cost += HIDDEN_LINE,
                Ink::Free => {}
            }
        }
        for y in block.corner.y..block.corner.y + block.rows.len() as i32 {
            for x in [block.corner.x - 1, block.corner.x + block.width] {
                if self.space.at(CharPoint { x, y }).is_some_and(|spot| spot.ink == Ink::Taken) {
                    cost += TOUCHING;
                }
            }
        }
        if block.ground(self.space) == Ground::Both {
            cost += HIDDEN_EDGE;
        }
        Some(if label.is_of_jump() { cost } else { cost + self.cost_of_straying(block)? })
    }

    /// Any label should stand on its own cell, and the name of a tile must.
    fn cost_of_straying(&self, block: &Block) -> Option<i32> {
        let label = self.anchored.label;
        // For each character that is off the cell, and more if all are.
        let (each, all) = match (label.says, label.tone(self.maze)) {
            (_, Tone::Gate) => (6, None),
            (_, Tone::Item) => (3, None),
            (_, Tone::End) | (Says::Marks(_), _) => (3, Some(30)),
            // Beside the other route, it would seem to be about that one.
            (Says::TurnedAway | Says::Lost, _) if label.moves.is_none() => (2, None),
            (_, Tone::Alarm) => (2, Some(30)),
            _ => (1, Some(6)),
        };
        let is_off = |&point: &CharPoint| self.viewport.cell_under(point) != label.cell;
        let off = block.points().filter(is_off).count();
        Some(each * off as i32 + if off == block.points().count() { all? } else { 0 })
    }
}
