//! A search by hand on the screen: its boards, what was just done, and the next question.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Span;

use super::decisions::{Choice, Decision, Decisions};
use super::search::{Deed, HandSearch, Stage};
use super::words::search as says;
use crate::maze::Cell;
use crate::search::VisitedKey;
use crate::story::{Board, Cursor, Journey, Narration, Overlay, Picture, Show, Side, trace};
use crate::viewer::choices::ChoiceList;
use crate::viewer::draw::{Appearance, column, pages, put, put_all, take_bottom};
use crate::viewer::keys::Action;
use crate::viewer::screen::{BoardRow, CaptionedBoard, Sight, queue};

/// The rows under the boards are always the same, so that the boards hold still. The queue has the
/// first of them, unless the words need it.
const ROWS_BELOW: u16 = 6;

pub(super) struct SearchScreen<'a> {
    search: &'a HandSearch,
    decisions: &'a Decisions,
    appearance: Appearance,
    boards: Rect,
    text: Rect,
}

impl<'a> SearchScreen<'a> {
    pub fn new(search: &'a HandSearch, appearance: Appearance, mut area: Rect) -> Self {
        let decisions = &search.decisions;
        let replay = &decisions.replay;
        let appearance = match search.stage {
            Stage::Asking(asked) => {
                appearance.around_layer(replay, replay.place_of(asked.from.carried))
            }
            Stage::Turned(_) | Stage::Ended => appearance.for_replay(replay),
        };
        let text = column(take_bottom(&mut area, ROWS_BELOW));
        Self { search, decisions, appearance, boards: area, text }
    }

    /// A click on a choice makes it, and one on the cell in question queues the move on that board.
    pub fn action_at(&self, at: Position) -> Option<Action> {
        let Stage::Asking(decision) = self.search.stage else { return None };
        let (choices, mut text) = (self.choices(decision), self.text);
        let list = take_bottom(&mut text, choices.height(self.text.width));
        match self.asking(decision).cell_at(at) {
            Some((board, cell)) if cell == decision.into.cell => {
                Some(Action::Digit(board as u8 + 1))
            }
            _ => choices.action_at(at, list),
        }
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        let (voice, decisions) = (self.appearance.voice, self.decisions);
        let mut text = self.text;
        match self.search.stage {
            Stage::Asking(decision) => {
                let choices = self.choices(decision);
                choices.draw(buffer, take_bottom(&mut text, choices.height(self.text.width)));
                self.tell(
                    buffer,
                    &mut text,
                    says::question(voice, decisions, decision, self.search.skipped),
                );
                let before = match self.search.latest {
                    Some(deed) => says::deed(voice, decisions, deed),
                    None => says::rule(voice, decisions),
                };
                self.tell(buffer, &mut text, before);
                let boards = self.asking(decision);
                if boards.row_below().y < text.bottom() {
                    self.draw_queue(buffer, decision, boards.row_below());
                }
                boards.draw(buffer);
            }
            Stage::Turned(decision) => {
                self.turned(decision).draw(buffer);
                take_bottom(&mut text, 1);
                self.tell(buffer, &mut text, says::turned(voice, decisions).unwrap_or_default());
            }
            Stage::Ended => {
                self.ended().draw(buffer);
                take_bottom(&mut text, 1);
                self.tell(buffer, &mut text, says::score(voice, self.search.score()));
                self.tell(buffer, &mut text, says::ending(voice, decisions));
            }
        }
    }

    /// Writes on the last rows of an area, and takes them from it.
    fn tell(&self, buffer: &mut Buffer, area: &mut Rect, told: Narration) {
        let lines = pages::running(self.appearance, &told, area.width);
        put_all(buffer, take_bottom(area, lines.len() as u16), lines);
    }

    fn draw_queue(&self, buffer: &mut Buffer, decision: Decision, row: Rect) {
        let moment = self.decisions.scene(decision).moment(self.decisions.board(0));
        let line = queue(self.appearance, self.decisions.maze(), &moment, row.width.into());
        put(buffer, row, 0, line);
    }

    fn choices(&self, decision: Decision) -> ChoiceList {
        let Appearance { voice, theme } = self.appearance;
        let choices = self.decisions.choices(decision);
        let has_layers = choices.len() > 2;
        let choice = |&choice: &Choice| match choice {
            Choice::Queue(carried) if has_layers => {
                Span::styled(says::queue_in(voice, self.decisions, carried), theme.layer(carried))
            }
            Choice::Queue(_) => Span::raw(voice.say(says::QUEUE_IT)),
            Choice::TurnAway => Span::raw(voice.say(says::TURN_AWAY)),
        };
        ChoiceList::new(self.appearance, choices.iter().map(choice), self.search.cursor).flowing()
    }

    /// The layers on offer, with the way that the searcher came and the cell in question.
    fn asking(&self, decision: Decision) -> BoardRow<'a> {
        let (decisions, theme) = (self.decisions, self.appearance.theme);
        let (scene, layers) = (decisions.scene(decision), decisions.layers(decision));
        let board = |&carried: &u16| {
            let board = decisions.board(carried);
            // A line could not say which of a smaller mark's layers it is in.
            let has_line = !matches!(decisions.key(), VisitedKey::Part(_));
            let line = has_line.then(|| trace(&scene.moment(board), decision.place.searcher));
            let routes = Vec::from_iter(line);
            let picture =
                Picture::of_scene(&scene, board, Overlay { routes, ..Overlay::default() });
            self.captioned(picture, carried)
        };
        let cell = decision.into.cell;
        let mut row = self.row(layers.iter().map(board).collect(), cell);
        let sign = match decision.step.by.direction() {
            _ if !row.has_tall_cells() => "?".to_owned(),
            Some(direction) => format!("{} ?", theme.arrow_glyph(direction)),
            None => " ? ".to_owned(),
        };
        let is_own = |carried| decisions.board(carried) == decisions.board(decision.into.carried);
        for (index, &carried) in layers.iter().enumerate() {
            row.tag(index, cell, Span::styled(sign.clone(), theme.refused()));
            if let Some(Deed::Wrong(_, choice)) = self.search.latest
                && is_own(carried)
            {
                row.object(
                    index,
                    cell,
                    &says::on_board(self.appearance.voice, decisions, decision, choice),
                );
            }
        }
        row
    }

    /// The searcher that would have won: turned away by the rival, or let in by the layers.
    fn turned(&self, decision: Decision) -> BoardRow<'a> {
        let (decisions, replay) = (self.decisions, &*self.decisions.replay);
        let cell = decision.into.cell;
        let Some(two) = replay.two_searchers() else { return self.row(Vec::new(), cell) };
        if decisions.side == Side::Rival {
            let [_, second] = two.journeys();
            let picture = Picture::of_maze(&replay.maze, Overlay::of_journey(second));
            return self.row(vec![self.captioned(picture, decision.into.carried)], cell);
        }
        let mut layers = [decision.into.carried, two.blocker.searcher.state.carried];
        layers.sort_unstable();
        let mut row = self.row(self.of_layers(&layers, two.fatal.step()), cell);
        let text = format!(" {} ", self.appearance.voice.say(says::GETS_IN));
        let own = usize::from(layers[1] == decision.into.carried);
        row.tag(own, cell, Span::styled(text, self.appearance.theme.selected()));
        row
    }

    /// The route that the search has found, or else its marks.
    fn ended(&self) -> BoardRow<'a> {
        let (decisions, replay) = (self.decisions, &*self.decisions.replay);
        let (maze, route) = (&replay.maze, &decisions.recording().run.route);
        let focus = route.last().map_or(maze.start(), |state| state.cell);
        if decisions.side == Side::Layers && replay.layer_order.len() <= 2 {
            return self.row(self.of_layers(&replay.layer_order, usize::MAX), focus);
        }
        let picture = if route.is_empty() {
            let board = if decisions.side == Side::Rival { Board::Rival } else { Board::AllLayers };
            let scene = replay.scene(Cursor::at(usize::MAX), Show::Both);
            Picture::of_scene(&scene, board, Overlay::default())
        } else {
            Picture::of_maze(maze, Overlay::of_journey(Journey::whole(route, route[0].carried)))
        };
        let name = says::search_name(self.appearance.voice, decisions);
        let caption = Span::styled(name, self.appearance.theme.strong());
        self.row(vec![CaptionedBoard { picture, caption }], focus)
    }

    /// Some layers as the viewer shows them at a step.
    fn of_layers(&self, layers: &[u16], step: usize) -> Vec<CaptionedBoard<'a>> {
        let scene = self.decisions.replay.scene(Cursor::at(step), Show::Both);
        let event = scene.event();
        let board = |&layer: &u16| {
            let board = Board::Layer(layer);
            self.captioned(Picture::of_scene(&scene, board, scene.overlay(&event, board)), layer)
        };
        layers.iter().map(board).collect()
    }

    fn captioned(&self, picture: Picture<'a>, carried: u16) -> CaptionedBoard<'a> {
        let Appearance { voice, theme } = self.appearance;
        let caption = match says::layer_name(voice, self.decisions, carried) {
            Some(name) => Span::styled(name, theme.layer(carried).bold()),
            None => Span::styled(says::search_name(voice, self.decisions), theme.strong()),
        };
        CaptionedBoard { picture, caption }
    }

    fn row(&self, boards: Vec<CaptionedBoard<'a>>, focus: Cell) -> BoardRow<'a> {
        let replay = &self.decisions.replay;
        let farthest = replay.layers.farthest.max(self.decisions.recording().farthest) as usize;
        let sight = Sight { maze: &replay.maze, focus, farthest };
        BoardRow::new(boards, sight, self.appearance, self.boards)
    }
}
