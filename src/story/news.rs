//! What a step shows for the first time. Each kind of news is told once in a search.

use super::cursor::{Cursor, Side};
use super::moment::Moment;
use super::route::{Stair, stairs};
use super::scene::Scene;
use crate::maze::{Cell, Special, State};
use crate::rules::{Denial, MoveName};
use crate::search::{Attempt, Id, MoveOutcome, Searcher, Strategy};

/// Something about one searcher.
#[derive(Clone, Debug)]
pub(crate) struct News {
    pub side: Side,
    /// The way that it came.
    pub route: Vec<State>,
    /// The move that it was just denied, if that is the news.
    pub denied: Option<State>,
    pub fact: Fact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    /// The rival turned it away, and in the layers it goes on.
    Survives,
    /// The same searcher does what the rival lost it for: a break, a jump, a door.
    SurvivorActs(MoveName),
    /// It takes a stair, its first.
    TakesStair(MoveName),
    /// It does something that is no stair: it opens a door, or waits.
    Performs(Special),
    /// It breaks a wall, and so uses up the counter that all share.
    SpendsCounter,
    /// It has taken this stair and no other, and walked back to the start.
    WalksBack,
    /// It breaks its first wall, after another route has broken another.
    BreaksAnother(MoveName),
    /// It is denied a cell by the mark of one that cannot do all that it can.
    ShutOut { by: Searcher },
    /// It has taken a stair, and marks a cell that nobody has reached without one.
    Claims,
    /// It enters a cell that held this greater number of breaks.
    EntersAgain { held: u16 },
    /// It has a break left, and is denied a wall because the shared counter is used up.
    StoppedByCounter,
    /// It is denied a wall that is taken to be not worth breaking.
    Skips,
    /// Its cell has now been queued this often.
    Crowds { times: usize },
    /// It is denied a move because of what it carries.
    Lacks { name: MoveName, variable: usize },
    /// It is denied a cell by the mark of one that can do all that it can, and more.
    Outdone { by: Searcher },
    /// It enters a cell that has been marked in the next layer.
    SharesCell,
}

/// News is looked for on so many steps, among so many searchers each, which keeps a frame quick.
const MOST_STEPS: usize = 40;
const MOST_SEARCHERS: usize = 128;

type NewsFinder = fn(&Scene) -> Option<News>;

/// A step tells the first of these that it has and that no earlier step has told.
pub(super) const FINDERS: [NewsFinder; 16] = [
    survives,
    survivor_acts,
    spends_counter,
    takes_stair,
    walks_back,
    shut_out,
    enters_again,
    stopped_by_counter,
    skips,
    crowds,
    breaks_another,
    claims,
    performs,
    lacks,
    outdone,
    shares_cell,
];

impl<'a> Scene<'a> {
    pub(super) fn news(&self) -> Option<News> {
        if self.cursor.step > MOST_STEPS {
            return None;
        }
        let (mut untold, mut latest) = (FINDERS.to_vec(), None);
        for step in 1..=self.cursor.step {
            let scene = self.replay.scene(Cursor::at(step), self.show);
            if scene.fatal_move_now().is_some() {
                continue;
            }
            latest =
                untold.iter().enumerate().find_map(|(index, find)| Some((index, find(&scene)?)));
            if let Some((index, _)) = latest {
                untold.remove(index);
            }
        }
        latest.map(|(_, news)| news)
    }

    /// The route that the rival turned away, as far as the layers have taken it since.
    pub(super) fn survivor(&self) -> Option<&'a [State]> {
        self.fatal_move()
            .filter(|fatal| fatal.step() < self.cursor.step && self.show.has_layers())?;
        self.replay.route.get(..=self.cursor.step)
    }

    /// The side whose searchers stand for all: the layers, or a lone rival that keeps their pace.
    fn leading_side(&self) -> Side {
        let keeps_pace = self.replay.rival.is_in_lockstep;
        if !self.show.has_layers() && keeps_pace { Side::Rival } else { Side::Layers }
    }

    /// The rival's side, if it is one of these strategies.
    fn rival_among(&self, strategies: &[Strategy]) -> Option<Side> {
        strategies.contains(&self.replay.rival.strategy?).then_some(Side::Rival)
    }

    /// The rival's side, if it is a plain search whose marks forget something.
    fn forgetful_rival(&self) -> Option<Side> {
        let is_forgetful =
            matches!(self.replay.rival.strategy?, Strategy::Single | Strategy::Subtle(_));
        is_forgetful.then_some(Side::Rival)
    }

    /// What a searcher did by its last move.
    fn special_of(&self, moment: &Moment, searcher: Searcher) -> Option<Special> {
        self.replay.maze.special(moment.found()[searcher.parent as usize].state, searcher.state)
    }

    /// The stairs that a searcher has taken.
    fn stairs_of(&self, moment: &Moment, id: Id) -> Vec<Stair> {
        stairs(&self.replay.maze, &moment.route_to(id))
    }

    /// The first of the newest searchers of which there is a fact to tell.
    fn find_searcher(
        &self,
        side: Side,
        fact: impl Fn(&Moment, Id, Searcher) -> Option<Fact>,
    ) -> Option<News> {
        let moment = self.running(side)?;
        moment.frontier_ids().take(MOST_SEARCHERS).find_map(|id| {
            let fact = fact(moment, id, moment.found()[id as usize])?;
            Some(News { side, route: moment.route_to(id), denied: None, fact })
        })
    }

    /// The first of the moves that led to this step of which there is a fact to tell.
    fn find_move(
        &self,
        side: Side,
        fact: impl Fn(&Moment, Attempt) -> Option<Fact>,
    ) -> Option<News> {
        let moment = self.running(side)?;
        let before = moment.recording.moment(self.cursor.step - 1);
        before.frontier_ids().take(MOST_SEARCHERS).find_map(|id| {
            let mut attempts = moment.attempts(self.replay, id).into_iter();
            let (denied, fact) =
                attempts.find_map(|next| Some((next.into, fact(moment, next)?)))?;
            // A denied move takes no stair, so it stays in the searcher's own layer.
            let denied = State { carried: moment.found()[id as usize].state.carried, ..denied };
            Some(News { side, route: moment.route_to(id), denied: Some(denied), fact })
        })
    }

    fn is_wall(&self, cell: Cell) -> bool {
        self.replay.maze.is_wall(cell)
    }
}

fn survives(scene: &Scene) -> Option<News> {
    let route = scene.survivor()?.to_vec();
    Some(News { side: Side::Layers, route, denied: None, fact: Fact::Survives })
}

fn survivor_acts(scene: &Scene) -> Option<News> {
    let news = survives(scene)?;
    let &[from, into] = news.route.last_chunk()?;
    let special = scene.replay.maze.special(from, into).filter(|special| !special.is_stay)?;
    Some(News { fact: Fact::SurvivorActs(special.name), ..news })
}

fn takes_stair(scene: &Scene) -> Option<News> {
    scene.find_searcher(scene.leading_side(), |moment, id, searcher| {
        let stair = scene.special_of(moment, searcher).filter(|special| special.is_stair)?;
        (scene.stairs_of(moment, id).len() == 1).then_some(Fact::TakesStair(stair.name))
    })
}

fn performs(scene: &Scene) -> Option<News> {
    scene.find_searcher(scene.leading_side(), |moment, _, searcher| {
        scene.special_of(moment, searcher).filter(|special| !special.is_stair).map(Fact::Performs)
    })
}

fn breaks_another(scene: &Scene) -> Option<News> {
    let (side, breaking) = (scene.leading_side(), scene.replay.maze.problem().breaking()?);
    let first =
        scene.running(side)?.found().iter().find(|other| scene.is_wall(other.state.cell))?;
    scene.find_searcher(side, |moment, id, searcher| {
        let is_another =
            scene.special_of(moment, searcher).is_some_and(|special| special.name == breaking)
                && searcher.state.cell != first.state.cell;
        (is_another && scene.stairs_of(moment, id).len() == 1)
            .then_some(Fact::BreaksAnother(breaking))
    })
}

fn spends_counter(scene: &Scene) -> Option<News> {
    let side = scene.rival_among(&[Strategy::GlobalFlag])?;
    let mut on_walls = scene.rival.found().iter().filter(|other| scene.is_wall(other.state.cell));
    let last = *on_walls.nth((scene.replay.maze.k() as usize).checked_sub(1)?)?;
    scene.find_searcher(side, |_, _, searcher| (searcher == last).then_some(Fact::SpendsCounter))
}

fn walks_back(scene: &Scene) -> Option<News> {
    scene.find_searcher(Side::Layers, |moment, id, searcher| {
        let has_walked_in = scene.special_of(moment, searcher).is_none();
        if searcher.state.cell != scene.replay.maze.start() || !has_walked_in {
            return None;
        }
        let has_begun_there = moment.route_to(id)[0].cell == searcher.state.cell;
        (has_begun_there && scene.stairs_of(moment, id).len() == 1).then_some(Fact::WalksBack)
    })
}

fn shut_out(scene: &Scene) -> Option<News> {
    let side = scene.forgetful_rival().or(scene.rival_among(&[Strategy::LateMark]))?;
    scene.find_move(side, |moment, next| {
        let by = moment.blocker(&scene.replay.maze, next)?;
        (!scene.replay.maze.covers(by.state, next.into)).then_some(Fact::ShutOut { by })
    })
}

fn outdone(scene: &Scene) -> Option<News> {
    scene.find_move(scene.forgetful_rival()?, |moment, next| {
        let by = moment.blocker(&scene.replay.maze, next)?;
        let is_better = by.state != next.into && scene.replay.maze.covers(by.state, next.into);
        (is_better && !scene.is_wall(next.into.cell)).then_some(Fact::Outdone { by })
    })
}

fn claims(scene: &Scene) -> Option<News> {
    scene.find_searcher(scene.rival_among(&[Strategy::Single])?, |moment, id, searcher| {
        let cell = searcher.state.cell;
        let is_ahead = !scene.is_wall(cell)
            && scene.layers.visit(scene.replay.maze.first_state().carried, cell).is_none();
        (is_ahead && !scene.stairs_of(moment, id).is_empty()).then_some(Fact::Claims)
    })
}

fn enters_again(scene: &Scene) -> Option<News> {
    scene.find_searcher(scene.rival_among(&[Strategy::FewestBreaks])?, |moment, id, searcher| {
        let before = moment.record()?.visits.at(0, searcher.state.cell, id)?;
        Some(Fact::EntersAgain { held: moment.found()[before.last as usize].state.carried })
    })
}

fn stopped_by_counter(scene: &Scene) -> Option<News> {
    scene.find_move(scene.rival_among(&[Strategy::GlobalFlag])?, |_, next| {
        (next.outcome == MoveOutcome::CounterSpent).then_some(Fact::StoppedByCounter)
    })
}

fn skips(scene: &Scene) -> Option<News> {
    scene.find_move(scene.rival_among(&[Strategy::Pruned])?, |_, next| {
        let has_a_break = next.into.breaks() < scene.replay.maze.k();
        (has_a_break && next.outcome == MoveOutcome::Forbidden(Denial::Tile)).then_some(Fact::Skips)
    })
}

fn crowds(scene: &Scene) -> Option<News> {
    let side = scene.rival_among(&[Strategy::LateMark, Strategy::NoVisited])?;
    scene.find_searcher(side, |moment, id, searcher| {
        let visit = moment.visit(0, searcher.state.cell)?;
        (visit.id == id && visit.count > 1).then_some(Fact::Crowds { times: visit.count })
    })
}

fn lacks(scene: &Scene) -> Option<News> {
    let maze = &scene.replay.maze;
    if maze.problem().is_k_a_count() && maze.k() == 0 {
        return None;
    }
    scene.find_move(scene.leading_side(), |moment, next| {
        let MoveOutcome::Forbidden(Denial::Lacks { name, variable }) = next.outcome else {
            return None;
        };
        // On a cell with a mark, it would seem to be the mark that stops it.
        moment.top_visit(next.into.cell).is_none().then_some(Fact::Lacks { name, variable })
    })
}

fn shares_cell(scene: &Scene) -> Option<News> {
    let order = &scene.replay.layer_order;
    scene.find_searcher(Side::Layers, |moment, _, Searcher { state, distance, .. }| {
        let &next = order.iter().skip_while(|&&layer| layer != state.carried).nth(1)?;
        let below = moment.visit(next, state.cell)?;
        (below.searcher.distance < distance).then_some(Fact::SharesCell)
    })
}
