//! The lesson's own pictures: one maze, once or several times in a row, each with a caption.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::StatefulWidget;
use unicode_width::UnicodeWidthStr;

use crate::lesson::page::Figure;
use crate::lesson::words::figure as says;
use crate::maze::{Cell, Maze};
use crate::rules::Direction;
use crate::story::{Board, Overlay, Picture, Replay, Scene, Sign, Signs, Stroke, stairs};
use crate::viewer::screen::legend;
use crate::viewer::{
    Appearance, Arms, BoardWidget, Camera, Room, Viewport, centred, digits, middle, put, set,
};

const GAP: u16 = 3;
/// Above the boards, the bridge and its label; below them, the captions, a space and the legend.
const ABOVE: u16 = 2;
const BELOW: u16 = 3;

/// Boards side by side, as a widget.
pub(super) struct Gallery<'a> {
    maze: &'a Maze,
    boards: Vec<CaptionedBoard<'a>>,
    /// A wall at which a line leads from the first board to the second.
    bridge: Option<Cell>,
    figure: Figure,
}

struct CaptionedBoard<'a> {
    picture: Picture<'a>,
    caption: String,
    /// The layer whose colour the caption has.
    layer: Option<u16>,
}

impl<'a> Gallery<'a> {
    /// The picture of a page, unless that is the viewer's own. `aside` is the page's other search.
    pub fn of(
        appearance: Appearance,
        figure: Figure,
        scene: &Scene<'a>,
        aside: &'a Replay,
    ) -> Option<Self> {
        let replay = scene.replay;
        let event = scene.event();
        let way = |replay: &'a Replay| CaptionedBoard {
            picture: Picture::of_maze(&replay.maze, replay.shortest()),
            caption: says::way(appearance.voice, &replay.route),
            layer: Some(replay.route.last().map_or(0, |state| state.carried)),
        };
        let copy = |board: Board| CaptionedBoard {
            picture: match figure {
                Figure::Copies => Picture::of_maze(&replay.maze, replay.stairs()).in_layer(board),
                _ => Picture::of_scene(scene, board, scene.overlay(&event, board)),
            },
            caption: says::copy(appearance.voice, board),
            layer: board.layer(),
        };
        let alone = |mut picture: Picture<'a>| {
            picture.is_chequered = true;
            let caption = says::rule(appearance.voice, &replay.maze);
            (vec![CaptionedBoard { picture, caption, layer: None }], None)
        };
        let layers = [Board::Layer(0), Board::Layer(1)];
        let (boards, bridge) = match figure {
            Figure::Search | Figure::SearchAndRoute | Figure::TwoSearchers => return None,
            Figure::Start => alone(Picture::of_scene(scene, Board::Layer(0), Overlay::default())),
            Figure::Route => alone(Picture::of_maze(&replay.maze, replay.shortest())),
            Figure::TwoWays => (vec![way(aside), way(replay)], None),
            Figure::Copies | Figure::SearchedCopies => (
                layers.map(copy).into(),
                stairs(&replay.maze, &replay.route).first().map(|stair| stair.into.cell),
            ),
            Figure::Flattened => {
                (layers.into_iter().chain([Board::Rival]).map(copy).collect(), None)
            }
        };
        Some(Self { maze: &replay.maze, boards, bridge, figure })
    }

    /// A board that stands alone has no bridge, and needs only a space.
    fn rows_above(&self) -> u16 {
        if self.boards.len() == 1 { 1 } else { ABOVE }
    }

    /// The part of the maze that each board shows in an area.
    fn viewport(&self, appearance: Appearance, area: Rect) -> Viewport {
        let width = ((area.width + GAP) / self.boards.len() as u16).saturating_sub(GAP);
        let room = Room {
            size: Size::new(width, area.height.saturating_sub(self.rows_above() + BELOW)),
            label: digits(self.maze.area()) + 2,
            has_half_blocks: appearance.theme.has_half_blocks(),
        };
        Viewport::new(self.maze, room, Camera::default(), self.maze.start())
    }

    pub fn draw(&self, buffer: &mut Buffer, appearance: Appearance, area: Rect) {
        let viewport = self.viewport(appearance, area);
        let size = viewport.size();
        let above = self.rows_above();
        let count = self.boards.len() as u16;
        if area.height < above + size.height + BELOW {
            return;
        }
        let widest_caption = self.boards.iter().map(|board| board.caption.width()).max();
        let wanted = (size.width + 3 * GAP).max(widest_caption.unwrap_or(0) as u16 + GAP);
        let slot = ((area.width + GAP) / count).min(wanted);
        let block = middle(
            area,
            Size::new((slot * count).saturating_sub(GAP), above + size.height + BELOW),
        );
        let mut signs = Signs::new();
        let mut grids = Vec::new();
        let operators = if self.figure == Figure::Flattened { "+=" } else { "" };
        for (board, index) in self.boards.iter().zip(0..) {
            let column =
                Rect { x: block.x + index * slot, width: slot.saturating_sub(GAP), ..block };
            let grid =
                Rect { y: block.y + above, height: size.height, ..centred(column, size.width) };
            BoardWidget { picture: &board.picture, viewport: &viewport, appearance }
                .render(grid, buffer, &mut signs);
            let style =
                board.layer.map_or(Style::new(), |layer| appearance.theme.layer(layer)).bold();
            let caption = Line::styled(board.caption.as_str(), style).centered();
            put(buffer, column, (above + size.height).into(), caption);
            if let Some(operator) = operators.chars().nth(index.into()) {
                let between = Position::new(column.right() + GAP / 2, grid.y + grid.height / 2);
                set(buffer, between, operator, appearance.theme.strong());
            }
            grids.push(grid);
        }
        if let (Some(wall), [first, second, ..]) = (self.bridge, &grids[..]) {
            let ends = [first, second].map(|grid| grid.x + viewport.column_of(wall));
            bridge(buffer, appearance, ends, block.y);
        }
        if self.figure == Figure::TwoWays {
            // Their captions name the two routes, and only one of them is the shortest.
            signs.retain(|sign| !matches!(sign, Sign::Route(_)));
        }
        if self.figure == Figure::Start {
            // The page's own words explain its one mark.
            return;
        }
        let last_row = Rect { y: block.bottom() - 1, height: 1, ..area };
        put(buffer, last_row, 0, legend::line(appearance, self.maze, &signs, area.width));
    }
}

/// A line that rises from one column and comes down in another, with its label in the middle.
fn bridge(buffer: &mut Buffer, appearance: Appearance, [from, to]: [u16; 2], top: u16) {
    let style = appearance.theme.layer(1).bold();
    let piece = |arms: [Direction; 2]| {
        appearance.theme.line_glyph(Stroke::Heavy, Arms::default().with(arms[0]).with(arms[1]))
    };
    for x in from..to {
        set(buffer, Position::new(x, top), piece([Direction::Left, Direction::Right]), style);
    }
    set(buffer, Position::new(from, top), piece([Direction::Down, Direction::Right]), style);
    set(buffer, Position::new(to, top), piece([Direction::Left, Direction::Down]), style);
    for x in [from, to] {
        set(buffer, Position::new(x, top + 1), piece([Direction::Up, Direction::Down]), style);
    }
    let label = format!(" {} > ", appearance.voice.say(says::BRIDGE));
    let span = Rect::new(from + 1, top, to.saturating_sub(from + 1), 1);
    put(buffer, centred(span, label.width() as u16), 0, Line::styled(label, style));
}
