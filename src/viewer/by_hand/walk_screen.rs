//! A walk on the screen: the route so far, and the moves that no arrow makes.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::walk::{Walk, WalkView};
use super::words::walk as says;
use crate::maze::State;
use crate::rules::{Direction, Offset};
use crate::story::{Board, Journey, Overlay, Picture, Role, Route, stairs};
use crate::viewer::choices::{ChoiceCursor, ChoiceList};
use crate::viewer::draw::{Appearance, bracket, centred, column, pages, put, put_all, take_bottom};
use crate::viewer::keys::Action;
use crate::viewer::screen::{BoardRow, CaptionedBoard, Sight};

pub(super) struct WalkScreen<'a> {
    walk: &'a Walk,
    appearance: Appearance,
    boards: Rect,
    told: Rect,
    offers: Rect,
}

impl<'a> WalkScreen<'a> {
    pub fn new(walk: &'a Walk, appearance: Appearance, mut area: Rect) -> Self {
        let replay = &walk.replay;
        let appearance = appearance.around_layer(replay, replay.place_of(walk.here().carried));
        let offer_rows = if walk.has_other_moves() { 2 } else { 0 };
        let offers = column(take_bottom(&mut area, offer_rows));
        let told = column(take_bottom(&mut area, 2));
        // The line that joins the copies runs under them.
        take_bottom(&mut area, if walk.view == WalkView::Copies { 2 } else { 0 });
        Self { walk, appearance, boards: area, told, offers }
    }

    /// A click on a cell moves there, and so does one on a move that is offered.
    pub fn action_at(&self, at: Position) -> Option<Action> {
        let Some((_, cell)) = self.board_row().cell_at(at) else {
            return self.offer_list().action_at(at, self.offers);
        };
        let offer = self.walk.offers().iter().position(|offer| offer.cell == cell);
        let direction = Offset::between(self.walk.here().cell, cell).direction();
        direction.map(Action::Move).or(offer.map(|index| Action::Digit(index as u8 + 1)))
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        let row = self.board_row();
        row.draw(buffer);
        if self.walk.view == WalkView::Copies {
            self.draw_bridge(buffer, &row);
        }
        let told = says::status(self.appearance.voice, self.walk);
        put_all(buffer, self.told, pages::running(self.appearance, &told, self.told.width));
        self.offer_list().draw(buffer, self.offers);
    }

    fn offer_list(&self) -> ChoiceList {
        let (voice, walk) = (self.appearance.voice, self.walk);
        let offers = walk.offers().into_iter();
        let offers = offers.map(|next| says::offer(voice, walk.maze(), walk.here(), next).into());
        ChoiceList::new(self.appearance, offers, ChoiceCursor::default()).flowing()
    }

    /// The learner's route, or the shortest.
    fn route(&self) -> &'a [State] {
        let Walk { replay, route, shows_shortest, .. } = self.walk;
        if *shows_shortest && !replay.route.is_empty() { &replay.route } else { route }
    }

    fn board_row(&self) -> BoardRow<'a> {
        let (walk, route, theme) = (self.walk, self.route(), self.appearance.theme);
        let here = route[route.len() - 1];
        let boards = match walk.view {
            WalkView::Copies => vec![self.copy(0), self.copy(1)],
            WalkView::Carried | WalkView::RouteOnly => vec![self.journey()],
        };
        let farthest = route.len().max(walk.replay.route.len());
        let sight = Sight { maze: walk.maze(), focus: here.cell, farthest };
        let mut row = BoardRow::new(boards, sight, self.appearance, self.boards);

        let board = if walk.view == WalkView::Copies { here.carried.into() } else { 0 };
        for (offer, number) in walk.offers().iter().zip(1..) {
            if offer.cell != here.cell {
                let text =
                    if row.has_tall_cells() { format!("{number})") } else { format!("{number}") };
                row.tag(board, offer.cell, Span::styled(text, theme.refused()));
            }
        }
        if let Some((cell, denial)) = walk.denied {
            let reason = says::denial(self.appearance.voice, walk.maze(), denial, cell);
            row.object(board, cell, &reason);
        }
        row
    }

    fn journey(&self) -> CaptionedBoard<'a> {
        let (Appearance { voice, theme }, maze, route) =
            (self.appearance, self.walk.maze(), self.route());
        let shows_layers = self.walk.view == WalkView::Carried;
        let carried = route[route.len() - 1].carried;
        let caption =
            if shows_layers { maze.rules().caption(voice, carried) } else { String::new() };
        let now = (!self.walk.shows_shortest).then_some(route.len() - 1);
        let journey = Journey { now, shows_layers, ..Journey::whole(route, route[0].carried) };
        CaptionedBoard {
            picture: Picture::of_maze(maze, Overlay::of_journey(journey)),
            caption: Span::styled(caption, theme.layer(carried).bold()),
        }
    }

    fn copy(&self, layer: u16) -> CaptionedBoard<'a> {
        let (Appearance { voice, theme }, maze, route) =
            (self.appearance, self.walk.maze(), self.route());
        let overlay = Overlay::of_routes(vec![Route::new(Role::Found, route)]);
        let mut picture = Picture::of_maze(maze, overlay).in_layer(Board::Layer(layer));
        let here = route.last().filter(|here| here.carried == layer && !self.walk.shows_shortest);
        picture.cursor = here.map(|here| here.cell);
        let caption = Span::styled(maze.rules().caption(voice, layer), theme.layer(layer).bold());
        CaptionedBoard { picture, caption }
    }

    /// A line from the wall at which the route leaves the first copy to the same wall in the second.
    fn draw_bridge(&self, buffer: &mut Buffer, row: &BoardRow) {
        let Some(stair) = stairs(self.walk.maze(), self.route()).first().copied() else { return };
        let [Some(from), Some(to)] = [0, 1].map(|board| row.column_of(board, stair.into.cell))
        else {
            return;
        };
        let (Appearance { voice, theme }, y) = (self.appearance, row.row_below().y);
        let style = theme.layer(stair.into.carried).bold();
        bracket(buffer, Rect::new(from, y, to.saturating_sub(from) + 1, 1), theme, style);
        let noun = self.walk.maze().problem().noun(voice, stair.special.name);
        let label = format!(" {noun} {} ", theme.pointer_glyph(Direction::Right));
        let span = Rect::new(from, y, to.saturating_sub(from), 1);
        put(buffer, centred(span, label.width() as u16), 0, Line::styled(label, style));
    }
}
