//! Routes as the commands that print give them: their titles, their cells, and notes under them.

use super::why;
use crate::maze::{Cell, Maze, State};
use crate::story::failure::{Cause, Failure};
use crate::story::journey::{Fate, Journey};
use crate::story::label::{Label, Says};
use crate::story::replay::Replay;
use crate::text::Voice;

/// A wall that no route enters. It fills its cell.
pub(crate) const WALL: &str = "#";
/// More moves than these are not listed under a board.
const MOST_LISTED: usize = 8;

/// A journey, and what stands above its board.
pub(crate) struct Titled<'a> {
    pub title: String,
    pub journey: Journey<'a>,
}

impl Replay {
    /// The routes that tell how the rival fails, or else a shortest one.
    pub fn failure_journeys(&self, voice: Voice) -> Vec<Titled<'_>> {
        if let Some(two) = self.two_searchers() {
            let titled = |(journey, name)| Titled {
                title: format!("{}: {}", voice.say(name), two.caption(voice, &journey)),
                journey,
            };
            return two.journeys().into_iter().zip(why::NAMES).map(titled).collect();
        }
        let shortest = self.shortest_journey(voice);
        match &self.failure {
            Some(Failure::Stopped(fatal)) => {
                let is_seen = fatal.omission.is_none();
                let fate = if is_seen { Fate::TurnedAway } else { Fate::Lost };
                let journey = Journey { walked: fatal.walked + 1, fate, ..shortest.journey };
                let mut all = vec![Titled { journey, ..shortest }];
                if let Cause::CounterSpent { routes } = &fatal.cause {
                    all.extend(routes.iter().map(|route| Titled {
                        title: say!(voice, "Another route", "다른 경로"),
                        journey: Journey::whole(route, self.colour(1)),
                    }));
                }
                all
            }
            Some(Failure::Illegal(illegal)) => {
                let mut own = self.own_journey(voice, &illegal.route);
                let is_last_lawful = |state: &State| *state == illegal.from;
                let lawful = illegal.route.iter().position(is_last_lawful).unwrap_or(0);
                own.journey.fate = Fate::Illegal(lawful + usize::from(illegal.target.is_some()));
                vec![own]
            }
            Some(Failure::Repeats(repetition)) => vec![self.own_journey(voice, &repetition.route)],
            Some(Failure::Arrived(_)) => self.result_journeys(voice),
            Some(Failure::Misread(_)) | None => vec![shortest],
        }
    }

    /// A shortest route, and beside it the rival's if that is another answer.
    pub fn result_journeys(&self, voice: Voice) -> Vec<Titled<'_>> {
        let route = &self.rival.run.route;
        let has_missed = matches!(self.failure, Some(Failure::Stopped(_) | Failure::Arrived(_)));
        let detour = (has_missed && !route.is_empty()).then(|| self.own_journey(voice, route));
        [self.shortest_journey(voice)].into_iter().chain(detour).collect()
    }

    fn shortest_journey(&self, voice: Voice) -> Titled<'_> {
        let title = match self.truth.map(|truth| voice.length(&self.maze, truth)) {
            Some(length) => say!(voice, "The shortest route: {length}", "최단 경로: {length}"),
            None => say!(voice, "No route", "경로 없음"),
        };
        Titled { title, journey: Journey::whole(&self.route, self.colour(0)) }
    }

    fn own_journey<'a>(&self, voice: Voice, route: &'a [State]) -> Titled<'a> {
        let who = self.narrator.name(voice);
        let title = say!(voice, "The route of {who}", "{who}의 경로");
        Titled { title, journey: Journey::whole(route, self.colour(1)) }
    }
}

/// What stands on a cell, and the steps on which a journey is there. Those of the way on have a
/// question mark: `S:0,4X` or `#:19?`.
pub(crate) fn cell(maze: &Maze, journey: &Journey, cell: Cell, passes: &[usize]) -> String {
    let mut text = String::from_iter(maze.look(cell).letter());
    for (is_so, sign) in
        [(maze.is_wall(cell), WALL), (maze.is_start(cell), "S"), (maze.is_goal_cell(cell), "G")]
    {
        text += if is_so { sign } else { "" };
    }
    if !text.is_empty() && !passes.is_empty() {
        text.push(':');
    }
    text += &passes.iter().map(|&moves| step(maze, journey, moves)).collect::<Vec<_>>().join(",");
    if journey.obstacle().is_some_and(|obstacle| obstacle.cell == cell) {
        text.push('!');
    }
    if text.is_empty() { ".".to_owned() } else { text }
}

/// The labels of a journey, each with the sign that it has on the board.
pub(crate) fn notes(voice: Voice, maze: &Maze, journey: &Journey, stops: &[usize]) -> Vec<String> {
    let mut labels = journey.labels(maze, &[], stops);
    labels.retain(|label| label.moves.is_some());
    let is_move = |label: &Label| matches!(label.says, Says::Move { .. });
    if labels.iter().filter(|label| is_move(label)).count() > MOST_LISTED {
        labels.retain(|label| !is_move(label));
    }
    let is_last = |label: &Label| matches!(label.says, Says::Stuck(_));
    labels.sort_by_key(|label| (is_last(label), label.moves, !is_move(label)));
    let note = |label: &Label| {
        let sign = match label.says {
            Says::Stuck(_) => "!".to_owned(),
            _ => step(maze, journey, label.moves.unwrap_or(0)),
        };
        format!("{sign} {}", label.texts(voice, maze).remove(0))
    };
    let is_lost = journey.walked < journey.states.len() && journey.obstacle().is_none();
    let way_on = is_lost.then(|| say!(voice, "? never walked", "? 못 가 본 길"));
    labels.iter().map(note).chain(way_on).collect()
}

fn step(maze: &Maze, journey: &Journey, moves: usize) -> String {
    match maze.distance_after(moves) {
        step if journey.is_fault(moves) => format!("{step}X"),
        step if moves < journey.walked => step.to_string(),
        step => format!("{step}?"),
    }
}
