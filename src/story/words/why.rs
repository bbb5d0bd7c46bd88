//! What is said around the boards of the two searchers.

use super::{moves, on_board};
use crate::maze::State;
use crate::rules::Offset;
use crate::search::VisitedKey;
use crate::story::journey::{Fate, Journey};
use crate::story::two_searchers::{Fork, TwoSearchers};
use crate::text::{Phrase, Voice, particle};

pub(crate) const NAMES: [Phrase; 2] =
    [Phrase("FIRST", "먼저 온 쪽"), Phrase("SECOND", "나중에 온 쪽")];
/// What the picture is called where a key or a page leads to it.
pub(crate) const TITLE: Phrase = Phrase("why it fails", "틀리는 이유");
pub(crate) const OWN_MARKS: Phrase =
    Phrase("The layers give each a mark of its own:", "층을 나누면 각자 따로 방문 처리합니다:");

impl TwoSearchers<'_> {
    /// It speaks of the way that is drawn, since the first may well get to the goal by another.
    pub fn headline(&self, voice: Voice) -> String {
        let (maze, route) = (&self.replay.maze, &self.replay.route);
        let cell = voice.cell(self.fatal.into.cell);
        let only = match route.last() {
            _ if route.len() == self.fatal.walked + 1 => {
                say!(voice, "may finish there", "거기서 끝낼 수 있습니다")
            }
            Some(last)
                if maze.is_goal_cell(last.cell) && self.blocker.obstacle.denied.is_some() =>
            {
                say!(voice, "can follow the way on to G", "남은 길로 G에 갈 수 있습니다")
            }
            _ => say!(voice, "can finish by the way on", "남은 길로 끝낼 수 있습니다"),
        };
        say!(
            voice,
            "Two searchers reach {cell}. Only the second {only}.",
            "두 탐색자가 {cell} 칸에 옵니다. 나중에 온 쪽만 {only}."
        )
    }

    /// What the boards alone would leave in doubt: that the two are one, or why one is first
    /// though both come on the same step.
    pub fn tie_told(&self, voice: Voice) -> Option<String> {
        if let Some(moves) = self.moves_between() {
            let moves = voice.count(moves, Phrase("move", "번"));
            return Some(say!(
                voice,
                "The second is the first, {moves} later.",
                "나중에 온 쪽은 먼저 온 쪽이 {moves} 더 움직인 모습입니다."
            ));
        }
        let Fork { from, first, second } = self.tie()?;
        let maze = &self.replay.maze;
        let called = |into: State| match Offset::between(from.cell, into.cell).direction() {
            Some(direction) => Some(voice.direction(direction).to_owned()),
            None => Some(maze.problem().noun(voice, maze.rule_between(from, into)?.name)),
        };
        let (ours, theirs, cell) = (called(first)?, called(second)?, voice.cell(from.cell));
        // A program's queue need not keep the order in which it tries its moves.
        if ours == theirs || self.replay.rival.strategy.is_none() {
            return Some(say!(
                voice,
                "A tie, but the first is ahead in the queue.",
                "거리는 같지만 한쪽이 큐에서 앞서 있습니다."
            ));
        }
        let object = particle(&ours, "을", "를");
        Some(say!(
            voice,
            "A tie, decided at {cell}, where {ours} is tried before {theirs}.",
            "거리는 같지만, {cell} 칸에서 {object} {theirs}보다 먼저 살펴봅니다."
        ))
    }

    /// Where one of them stands, and what it carries there: `step 7, break used`.
    pub fn caption(&self, voice: Voice, journey: &Journey) -> String {
        let maze = &self.replay.maze;
        let step = maze.distance_after(journey.moves());
        let carried = maze.rules().carried_shortly(voice, journey.state().carried);
        say!(voice, "step {step}, {carried}", "거리 {step}, {carried}")
    }

    /// What the dots on one's board are, once there are any.
    pub fn way_on(&self, voice: Voice, journey: &Journey) -> Option<String> {
        let has_dots = journey.shown().len() > journey.walked
            || journey.obstacle().is_some_and(|obstacle| obstacle.denied.is_some());
        has_dots.then(|| match journey.fate {
            Fate::Stuck(_) => say!(voice, "trying SECOND's way on", "나중에 온 쪽의 길로 가 보면"),
            _ => say!(voice, "its way on, never walked", "가 보지 못한 남은 길"),
        })
    }

    /// How the way on ends for one of them, once that has been shown.
    pub fn fate(&self, voice: Voice, journey: &Journey) -> Option<String> {
        let (maze, obstacle) = (&self.replay.maze, self.blocker.obstacle);
        let cell = voice.cell(obstacle.cell);
        if let Fate::Stuck(_) = journey.fate {
            let reason = on_board::reason(voice, maze, journey.obstacle()?);
            let verb = match obstacle.denied {
                Some(denied) => voice.verb(maze, denied.name, obstacle.cell).to_string(),
                None => say!(voice, "finish at {cell}", "{cell} 칸에서 끝내"),
            };
            return Some(say!(voice, "Cannot {verb}: {reason}.", "{verb}지 못합니다({reason})."));
        }
        if journey.shown().len() < journey.states.len() {
            return None;
        }
        let step = maze.distance_after(journey.states.len() - 1);
        let act = moves::could_do(voice, maze, obstacle);
        Some(match obstacle.denied {
            Some(_) => say!(
                voice,
                "Could {act}, and finish at step {step}.",
                "{act} 수 있어, 거리 {step}에 끝낼 수 있었습니다."
            ),
            None => say!(
                voice,
                "Could finish at {cell}, at step {step}.",
                "{cell} 칸에서 거리 {step}에 끝낼 수 있었습니다."
            ),
        })
    }

    /// The one mark that the rival has for both. Those of a program are not seen.
    pub fn shared_mark(&self, voice: Voice) -> String {
        let maze = &self.replay.maze;
        let who = self.replay.narrator.subject(voice);
        let Some(strategy) = self.replay.rival.strategy else {
            return say!(
                voice,
                "{who} acts as if both had one mark",
                "{who}은 둘을 같은 방문으로 칩니다"
            );
        };
        let indices = match strategy.visited_key(maze.problem()) {
            VisitedKey::Part(mark) => maze.rules().kept(voice, mark, self.fatal.into.carried),
            VisitedKey::CellOnly | VisitedKey::Everything => Vec::new(),
        };
        let mark = self.visited(voice, indices);
        say!(voice, "{who} has one mark for both: {mark}", "{who}은 둘이 한 자리를 씁니다: {mark}")
    }

    /// The mark that the layers give one of them.
    pub fn own_mark(&self, voice: Voice, journey: &Journey) -> String {
        let (rules, carried) = (self.replay.maze.rules(), journey.colour);
        let variables = 0..rules.problem.variables.len();
        self.visited(voice, variables.map(|place| rules.value_told(voice, carried, place)))
    }

    fn visited(&self, voice: Voice, indices: impl IntoIterator<Item = String>) -> String {
        let cell = self.fatal.into.cell;
        let indices: String = indices.into_iter().map(|index| format!("[{index}]")).collect();
        format!("visited[{}][{}]{indices}", voice.number(cell.row()), voice.number(cell.col()))
    }
}
