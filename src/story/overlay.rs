//! The routes and the refused moves that stand on a board, over its marks.

use std::borrow::Cow;

use super::cursor::Side;
use super::event::{Event, OrdinaryStep, Status};
use super::failure::{Cause, Failure, FatalMove, IllegalMove};
use super::inspect::Inspection;
use super::journey::Journey;
use super::label::{Label, Says};
use super::moment::Moment;
use super::replay::Replay;
use super::route::{self, Role, Route};
use super::scene::{Board, Scene};
use crate::maze::{Cell, State};
use crate::rules::Direction;
use crate::search::{Id, MoveOutcome, Strategy, end_of_route_to};

/// A route that changes with every frame is drawn for this many cells at most, to keep that quick.
const LONGEST_TRACE: usize = 30_000;

/// What one board shows beside its walls and marks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Overlay<'a> {
    pub routes: Vec<Route<'a>>,
    pub crosses: Vec<Cross>,
    pub labels: Vec<Label>,
    pub subject: Subject,
    /// The one cell that shows its mark, if the others would only distract.
    pub only_mark: Option<Cell>,
    /// A route that has the board to itself. Nothing else is drawn then, not even the marks.
    pub journey: Option<Journey<'a>>,
}

impl<'a> Overlay<'a> {
    /// The routes as they are drawn, the one that matters most last.
    pub fn routes_in_order(&self) -> Vec<&Route<'a>> {
        let mut routes: Vec<&Route> = self.routes.iter().collect();
        routes.sort_by_key(|route| route.role);
        routes
    }
}

/// The one thing that stands out on a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Subject {
    /// The newest marks.
    #[default]
    Frontier,
    /// The routes. The marks recede.
    Routes,
    /// The routes that tell a failure. The marks recede further.
    Failure,
}

/// A move that was turned down, or should have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cross {
    pub from: Cell,
    pub into: State,
    pub kind: CrossKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CrossKind {
    Refused,
    /// The search lost its last shortest route by it.
    Fatal,
    /// A program made it against the rules.
    Illegal,
    /// A program left the grid on this side. That is shown on the cell that it left.
    OffGrid(Direction),
}

impl Cross {
    /// Whether it is the move on which the search fails.
    pub fn is_fatal(&self) -> bool {
        self.kind != CrossKind::Refused
    }
}

impl<'a> Overlay<'a> {
    /// These routes, and nothing else.
    pub fn of_routes(routes: Vec<Route<'a>>) -> Self {
        Self { routes, subject: Subject::Routes, ..Self::default() }
    }

    pub fn of_journey(journey: Journey<'a>) -> Self {
        Self { journey: Some(journey), ..Self::of_routes(Vec::new()) }
    }

    fn of_failure(routes: Vec<Route<'a>>, crosses: Vec<Cross>) -> Self {
        Self { routes, crosses, subject: Subject::Failure, ..Self::default() }
    }

    /// The routes of the searchers that the inspector lists.
    pub fn of_inspection(inspection: &'a Inspection) -> Self {
        let mut overlay = Self::of_routes(Vec::new());
        for route in &inspection.marks {
            overlay.routes.push(Route::new(Role::Inspected, route));
        }
        for refusal in &inspection.refusals {
            overlay.routes.push(Route::new(Role::Trace, &refusal.route));
            overlay.crosses.push(Cross {
                from: refusal.from.cell,
                into: refusal.into,
                kind: CrossKind::Refused,
            });
        }
        overlay
    }
}

impl FatalMove {
    fn cross(&self) -> Cross {
        Cross { from: self.from.cell, into: self.into, kind: CrossKind::Fatal }
    }

    fn labels(&self) -> Vec<Label> {
        let is_refused = self.cause != Cause::Unknown;
        let refusal = if is_refused { Says::TurnedAway } else { Says::Lost };
        let (from, into) = (self.from.cell, self.into.cell);
        // The refusal is told on the side that it keeps the searcher on.
        let refusal = Label::on(if from.moves_to(into) == 1 { from } else { into }, refusal);
        let first = self.blocker().map(|first| Says::CameFirst(first.state.carried));
        first.map(|says| Label::on(into, says)).into_iter().chain([refusal]).collect()
    }

    /// The routes that are to blame.
    fn culprits(&self) -> Vec<Route<'_>> {
        match &self.cause {
            Cause::Marked(blocker) => vec![Route::new(Role::CameFirst, blocker.came_by())],
            Cause::CounterSpent { routes } => {
                routes.iter().map(|route| Route::new(Role::SpentBreaks, route)).collect()
            }
            Cause::Skipped | Cause::Unknown => Vec::new(),
        }
    }
}

impl IllegalMove {
    fn overlay(&self) -> Overlay<'_> {
        let into = self.target.unwrap_or(self.from);
        let kind = self.side_left.map_or(CrossKind::Illegal, CrossKind::OffGrid);
        let cross = Cross { from: self.from.cell, into, kind };
        Overlay::of_failure(vec![Route::new(Role::Own, &self.route)], vec![cross])
    }
}

impl Replay {
    /// The whole story on one board: how the rival fails, or else a shortest route.
    pub fn summary(&self) -> Overlay<'_> {
        match &self.failure {
            Some(Failure::Stopped(fatal)) => self.fatal_move_on_rival(fatal),
            Some(_) => self.rival_result(),
            None => self.shortest(),
        }
    }

    /// A shortest route alone.
    pub fn shortest(&self) -> Overlay<'_> {
        Overlay::of_routes(vec![Route::new(Role::Found, &self.route)])
    }

    /// The route that is turned away, those to blame for that, and the way on that is lost.
    fn fatal_move_on_rival<'a>(&'a self, fatal: &'a FatalMove) -> Overlay<'a> {
        if let Some(collision) = self.collision(fatal) {
            return collision;
        }
        let walked = fatal.walked;
        let mut routes = fatal.culprits();
        let turned_away = Route::new(Role::TurnedAway, &self.route[..walked]);
        routes.push(Route { wanted: fatal.blocker().map(|_| fatal.into), ..turned_away });
        routes.push(Route::rest(Role::Lost, &self.route, walked - 1));
        Overlay { labels: fatal.labels(), ..Overlay::of_failure(routes, vec![fatal.cross()]) }
    }

    /// Only the searcher on the cell and the one at its border, where their routes would be a tangle.
    fn collision<'a>(&'a self, fatal: &'a FatalMove) -> Option<Overlay<'a>> {
        let Cause::Marked(blocker) = &fatal.cause else { return None };
        let end = |role, route: &'a [State]| Route::rest(role, route, route.len() - 1);
        let routes = vec![
            end(Role::CameFirst, blocker.came_by()),
            end(Role::TurnedAway, &self.route[..fatal.walked]),
        ];
        let overlay = Overlay::of_failure(routes, vec![fatal.cross()]);
        let only_mark = Some(fatal.into.cell);
        self.is_tangled().then(|| Overlay { labels: fatal.labels(), only_mark, ..overlay })
    }

    /// The same routes in the layers, where the move is made.
    fn fatal_move_on_layers<'a>(&'a self, fatal: &'a FatalMove) -> Overlay<'a> {
        let mut routes = fatal.culprits();
        // The layers may have reached a culprit's state sooner, and would show other distances.
        routes.retain(|route| self.is_shortest_to_its_end(&route.states));
        routes.push(Route::new(Role::LetIn, &self.route[..=fatal.walked]));
        // Among many layers the way on would be in pieces, so it ends where it has made its point.
        let way_on = match &fatal.cause {
            Cause::Marked(blocker) if self.has_many_layers() => {
                let copied = blocker.route.len() - blocker.walked;
                &self.route[..self.route.len().min(fatal.walked + copied + 2)]
            }
            _ => &self.route,
        };
        routes.push(Route::rest(Role::Lost, way_on, fatal.walked - 1));
        Overlay::of_failure(routes, Vec::new())
    }

    fn is_shortest_to_its_end(&self, route: &[State]) -> bool {
        let layers = self.layers.moment(usize::MAX);
        let visit = route.last().and_then(|end| layers.visit(end.carried, end.cell));
        visit.is_some_and(|visit| self.maze.moves_at(visit.searcher.distance) + 1 == route.len())
    }

    /// The rival's route and, if it is wrong, what it should have found.
    fn rival_result(&self) -> Overlay<'_> {
        let mut found = Cow::from(&self.rival.run.route);
        if self.rival.strategy.is_some_and(Strategy::has_passes) {
            // To `every-wall` the wall that is out is an open cell. Here it counts as broken.
            found = route::walk(&self.maze, found.iter().map(|state| state.cell)).into();
        }
        let failure = match &self.failure {
            Some(failure @ (Failure::Stopped(_) | Failure::Arrived(_))) => failure,
            Some(Failure::Illegal(illegal)) => return illegal.overlay(),
            Some(Failure::Misread(_)) => return self.shortest(),
            Some(Failure::Repeats(_)) | None => {
                // A program may arrive in a way that has nothing to do with its answer.
                let distance =
                    found.len().checked_sub(1).map(|moves| self.maze.distance_after(moves));
                let role = if distance == self.truth { Role::Found } else { Role::Own };
                return Overlay::of_routes(vec![Route::new(role, found)]);
            }
        };
        let is_too_long = found.len() > self.route.len();
        let walked = failure.fatal_move().map_or(0, |fatal| fatal.walked);
        let mut routes = vec![
            Route::new(if is_too_long { Role::TooLong } else { Role::Own }, found),
            Route::new(Role::Found, &self.route[..walked]),
            Route::new(Role::Missed, &self.route),
        ];
        routes.retain(|route| !route.states.is_empty());
        Overlay::of_failure(routes, Vec::from_iter(failure.fatal_move().map(FatalMove::cross)))
    }

    /// The same where that would be a tangle: its own route alone, or else where it lost the way.
    fn calm_rival_result(&self) -> Option<Overlay<'_>> {
        let route = &self.rival.run.route;
        let has_passes = self.rival.strategy.is_some_and(Strategy::has_passes);
        match &self.failure {
            _ if !self.is_tangled() || has_passes => None,
            Some(Failure::Stopped(fatal)) if route.is_empty() => self.collision(fatal),
            None | Some(Failure::Stopped(_) | Failure::Arrived(_)) if !route.is_empty() => {
                Some(Overlay::of_journey(Journey::whole(route, self.colour(1))))
            }
            _ => None,
        }
    }

    /// The part of the route of `two-ends` that one of its maps holds: from that end to the wall.
    fn half_result(&self, end: usize) -> Overlay<'_> {
        let mut cells: Vec<Cell> = self.rival.run.route.iter().map(|state| state.cell).collect();
        if end == 1 {
            cells.reverse();
        }
        if let Some(joint) = self.rival.run.joint {
            cells.truncate(self.maze.moves_at(joint.distances[end]) + 2);
        }
        Overlay::of_routes(vec![Route::new(
            Role::Found,
            route::walk(&self.maze, cells.into_iter()),
        )])
    }
}

impl<'a> Scene<'a> {
    /// What a board shows of the scene's event.
    pub fn overlay(&self, event: &Event<'a>, board: Board) -> Overlay<'a> {
        let replay = self.replay;
        let mut overlay = match (event, board) {
            (_, Board::AllLayers) => {
                return Overlay::of_journey(Journey::whole(&replay.route, replay.colour(0)));
            }
            (Event::Result, Board::Rival) if let Some(calm) = replay.calm_rival_result() => {
                return calm;
            }
            (Event::Failure(Failure::Stopped(fatal)), Board::Layer(_)) => {
                replay.fatal_move_on_layers(fatal)
            }
            (Event::Failure(Failure::Stopped(fatal)), _) => replay.fatal_move_on_rival(fatal),
            (Event::Failure(Failure::Illegal(_) | Failure::Repeats(_)), Board::Layer(_))
                if !self.is_result() =>
            {
                Overlay::default()
            }
            // A route would hide the marks, which say how often each cell has been queued.
            (Event::Failure(Failure::Repeats(_)), Board::Rival) => Overlay::default(),
            (Event::Failure(_) | Event::Result, Board::Layer(_)) => replay.shortest(),
            (Event::Failure(_) | Event::Result, Board::Rival | Board::RivalLayer(_)) => {
                replay.rival_result()
            }
            (Event::Failure(_) | Event::Result, Board::End(end)) => replay.half_result(end),
            (Event::Dequeue, _) => self.with_fatal_cross(self.dequeue(board), board),
            (Event::Step(step), _) => self.with_fatal_cross(self.step(step, board), board),
            (Event::Start, _) => Overlay::default(),
        };
        overlay.routes.retain(|route| !route.states.is_empty());
        if overlay.routes.is_empty() {
            // A search without a route has only its marks to show.
            overlay.subject = Subject::Frontier;
        }
        overlay
    }

    /// The route of the searcher that a step speaks of, or else of the one worth following.
    fn step(&self, step: &OrdinaryStep, board: Board) -> Overlay<'a> {
        let side = board.side();
        let mut overlay = Overlay::default();
        if let Some(news) = step.news.as_ref().filter(|news| news.side == side) {
            overlay.routes.push(Route::new(Role::Trace, news.route.clone()));
            if let (Some(from), Some(into)) = (news.route.last(), news.denied) {
                overlay.crosses.push(Cross { from: from.cell, into, kind: CrossKind::Refused });
            }
        } else if let (Side::Layers, Some(route)) = (side, self.survivor()) {
            overlay.routes.push(Route::new(Role::Trace, route));
        } else if let (Side::Rival, Status::Popped { .. } | Status::Takes(_)) = (side, step.status)
        {
            overlay.routes.push(trace(&self.rival, self.rival.frontier_ids().start));
        }
        overlay
    }

    /// The way that the dequeued searcher came, and the moves that it was refused.
    fn dequeue(&self, board: Board) -> Overlay<'a> {
        let moment = self.moment(board);
        let Some(id) = moment.active else { return Overlay::default() };
        let from = moment.found()[id as usize].state.cell;
        let refused = moment
            .attempts(self.replay, id)
            .into_iter()
            .filter(|next| next.outcome == MoveOutcome::Refused);
        Overlay {
            routes: vec![trace(&moment, id)],
            crosses: refused
                .map(|next| Cross { from, into: next.into, kind: CrossKind::Refused })
                .collect(),
            ..Overlay::default()
        }
    }

    /// The fatal move stays on the rival's board once it has been turned down.
    fn with_fatal_cross(&self, mut overlay: Overlay<'a>, board: Board) -> Overlay<'a> {
        if board == Board::Rival {
            overlay.crosses.extend(self.fatal_move().map(FatalMove::cross));
        }
        overlay
    }
}

/// The way that a searcher came.
pub(crate) fn trace(moment: &Moment, id: Id) -> Route<'static> {
    Route::new(Role::Trace, end_of_route_to(moment.found(), id, LONGEST_TRACE))
}
