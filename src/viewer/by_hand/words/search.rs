//! The questions of a search by hand, and the reason for each answer.

use crate::maze::{Maze, State};
use crate::rules::{Denial, Look, Offset, Tile};
use crate::search::{Answer, VisitedKey};
use crate::story::words::{moves, strategy};
use crate::story::{Mood, Narration, Side};
use crate::text::{Phrase, Voice, capitalised};
use crate::viewer::by_hand::decisions::{Choice, Decision, Decisions, Ruling};
use crate::viewer::by_hand::search::{Deed, Score};

pub(crate) const QUEUE_IT: Phrase = Phrase("queue it", "큐에 넣는다");
pub(crate) const TURN_AWAY: Phrase = Phrase("turn it away", "넣지 않는다");
pub(crate) const GETS_IN: Phrase = Phrase("gets in", "통과");

/// What stands above the one board of a search.
pub(crate) fn search_name(voice: Voice, decisions: &Decisions) -> String {
    let name = strategy::subject(voice, decisions.strategy());
    match decisions.key() {
        VisitedKey::CellOnly => format!("{name}: visited[r][c]"),
        VisitedKey::Part(_) => name,
        VisitedKey::Everything => capitalised(voice.say(super::LAYERS).to_owned()),
    }
}

/// The layer that has the marks of those who carry this, unless there is only one.
pub(crate) fn layer_name(voice: Voice, decisions: &Decisions, carried: u16) -> Option<String> {
    let rules = decisions.maze().rules();
    let name = match decisions.key() {
        VisitedKey::Everything if rules.layers().count() > 1 => {
            rules.carried_shortly(voice, carried)
        }
        VisitedKey::Part(mark) => rules.kept(voice, mark, carried).join(", "),
        VisitedKey::Everything | VisitedKey::CellOnly => String::new(),
    };
    (!name.is_empty()).then(|| capitalised(name))
}

pub(crate) fn queue_in(voice: Voice, decisions: &Decisions, carried: u16) -> String {
    let name = layer_name(voice, decisions, carried).unwrap_or_default();
    say!(voice, "into \"{name}\"", "'{name}' 층에 넣는다")
}

/// The rule to follow.
pub(crate) fn rule(voice: Voice, decisions: &Decisions) -> Narration {
    let rule = match layer_name(voice, decisions, 0) {
        None => say!(
            voice,
            "Yellow has left the queue. Queue its move if that is allowed, and the cell has no mark (a number).",
            "노란색이 방금 큐에서 꺼낸 탐색자입니다. 갈 수 있고 아직 방문 표시(숫자)가 없는 칸이면 큐에 넣으세요."
        ),
        Some(_) => say!(
            voice,
            "Queue a move if it is allowed and has no mark in the layer where it ends.",
            "갈 수 있고, 이동한 뒤의 층에 방문 표시가 없으면 큐에 넣으세요."
        ),
    };
    let kept = match decisions.key() {
        VisitedKey::Part(mark) => Some(decisions.maze().problem().remembered(voice, mark)),
        VisitedKey::Everything | VisitedKey::CellOnly => None,
    };
    let kept = kept.map(|kept| {
        say!(voice, "These layers keep only {kept}.", "이 배열은 {kept}만 구분합니다.")
    });
    Narration::new(Mood::Calm, String::new(), [kept, Some(rule)])
}

/// Who has left the queue, and what it tries. The computer has just made `skipped` decisions.
pub(crate) fn question(
    voice: Voice,
    decisions: &Decisions,
    decision: Decision,
    skipped: usize,
) -> Narration {
    let maze = decisions.maze();
    let mut told = Narration::default();
    let carried = maze.rules().carried_shortly(voice, decision.from.carried);
    let cell = voice.cell(decision.from.cell);
    let who = if maze.most_layers() == 1 { cell } else { format!("{cell}, {carried}") };
    let who = told.tint(decision.from.carried, who);
    let what = tried(voice, maze, decision);
    told.sentences = vec![say!(
        voice,
        "Dequeued: {who}. Next move: {what}.",
        "꺼낸 탐색자: {who}. 다음 이동: {what}."
    )];
    if skipped > 0 {
        let moves = voice.count(skipped, Phrase("move", "번"));
        told.sentences.insert(0, say!(voice, "({moves} later)", "(이동 {moves} 뒤)"));
    }
    told
}

/// `down to wall (2,2)`, `jump to (2,3)` or `turn: facing south`.
fn tried(voice: Voice, maze: &Maze, Decision { from, step, into, ruling, .. }: Decision) -> String {
    let problem = maze.problem();
    let name = match ruling {
        Ruling::Forbidden(Denial::Lacks { name, .. }) => Some(name),
        _ => maze.next_by_rule(from, step).ok().map(|(_, rule)| rule.name),
    };
    let noun = name.map(|name| problem.noun(voice, name)).unwrap_or_default();
    let way = step.by.direction().map_or(noun.clone(), |way| voice.direction(way).to_owned());
    let (cell, tile) = (voice.cell(into.cell), maze.tile(into.cell).unwrap_or(Tile::OPEN));
    let target = match problem.look(tile) {
        Look::Floor => cell,
        _ => format!("{} {cell}", moves::tile_told(voice, maze, into.cell)),
    };
    let tried = if step.by == Offset::STAY {
        noun
    } else {
        say!(voice, "{way} to {target}", "{way} {target}")
    };
    // Where two rules make one move, only what they lead to tells them apart.
    if maze.all_next(from, step.by).count() > 1 {
        format!("{tried} ({})", maze.rules().carried_shortly(voice, into.carried))
    } else {
        tried
    }
}

/// Whether a choice was right, and why.
pub(crate) fn deed(voice: Voice, decisions: &Decisions, deed: Deed) -> Narration {
    let (mood, headline, reason) = match deed {
        Deed::Right(decision) => {
            (Mood::Success, Phrase("Right.", "맞습니다."), reason(voice, decisions, decision))
        }
        Deed::Shown(decision) => {
            let done = match decision.ruling {
                Ruling::Queued => Phrase("Queued.", "큐에 넣었습니다."),
                _ => Phrase("Turned away.", "넣지 않았습니다."),
            };
            (Mood::Calm, done, reason(voice, decisions, decision))
        }
        Deed::Wrong(decision, choice) => (
            Mood::Alarm,
            Phrase("Not so.", "아닙니다."),
            correction(voice, decisions, decision, choice),
        ),
    };
    Narration::new(mood, voice.say(headline).to_owned(), [Some(reason)])
}

/// Why the search has done what it has.
fn reason(voice: Voice, decisions: &Decisions, decision: Decision) -> String {
    let (cell, layer) = place(voice, decisions, decision.into);
    match decision.ruling {
        Ruling::Queued if decisions.is_marked_elsewhere(decision) => say!(
            voice,
            "{cell} was marked only in another layer.",
            "{cell} 칸의 방문 표시는 다른 층에만 있었습니다."
        ),
        Ruling::Queued => say!(
            voice,
            "{cell} had no mark{layer}.",
            "{layer}{cell} 칸에는 방문 표시가 없었습니다."
        ),
        Ruling::Marked => {
            say!(voice, "{cell} has a mark{layer}.", "{layer}{cell} 칸은 이미 방문했습니다.")
        }
        Ruling::Forbidden(denial) => {
            let why = moves::denied(voice, decisions.maze(), denial, decision.into.cell);
            say!(voice, "{cell} is not allowed: {why}.", "{cell} 칸에는 갈 수 없습니다({why}).")
        }
    }
}

/// Why a choice is wrong.
fn correction(voice: Voice, decisions: &Decisions, decision: Decision, choice: Choice) -> String {
    let (cell, layer) = place(voice, decisions, decision.into);
    match (decision.ruling, choice) {
        (Ruling::Queued, Choice::Queue(_)) => {
            let carried = decisions.maze().rules().carried_shortly(voice, decision.into.carried);
            say!(
                voice,
                "What it carries after the move decides the layer: {carried}.",
                "층은 이동한 뒤의 상태로 정합니다. 이동하면 '{carried}'입니다."
            )
        }
        (Ruling::Queued, Choice::TurnAway) => say!(
            voice,
            "The move is allowed, and {cell} has no mark{layer}.",
            "갈 수 있는 이동이고, {layer}{cell} 칸에는 방문 표시가 없습니다."
        ),
        (Ruling::Marked, _) if layer.is_empty() && decisions.maze().most_layers() > 1 => say!(
            voice,
            "{cell} has a mark, and one array does not ask who left it.",
            "{cell} 칸은 이미 방문했습니다. 2차원 배열은 누가 다녀갔는지 따지지 않습니다."
        ),
        (Ruling::Marked, _) => say!(
            voice,
            "The move ends on {cell}{layer}, which has a mark.",
            "이동하면 {layer}{cell} 칸인데, 이미 방문 표시가 있습니다."
        ),
        (Ruling::Forbidden(_), _) => reason(voice, decisions, decision),
    }
}

/// The same in a word or two, for the cell itself.
pub(crate) fn on_board(
    voice: Voice,
    decisions: &Decisions,
    decision: Decision,
    choice: Choice,
) -> String {
    match (decision.ruling, choice) {
        (Ruling::Queued, Choice::Queue(_)) => say!(voice, "goes here", "이 층으로"),
        (Ruling::Queued, Choice::TurnAway) => say!(voice, "no mark", "표시 없음"),
        (Ruling::Forbidden(Denial::Lacks { variable, .. }), _) => {
            decisions.maze().problem().lack(voice, variable)
        }
        _ => say!(voice, "marked", "이미 방문"),
    }
}

/// The cell of a state, and its layer as that follows the cell in English and precedes it in Korean.
fn place(voice: Voice, decisions: &Decisions, state: State) -> (String, String) {
    let name = layer_name(voice, decisions, state.carried);
    let layer = name.map(|name| say!(voice, " in \"{name}\"", "'{name}' 층의 "));
    (voice.cell(state.cell), layer.unwrap_or_default())
}

/// What has come of the move on which the rival fails.
pub(crate) fn turned(voice: Voice, decisions: &Decisions) -> Option<Narration> {
    let (replay, maze) = (&decisions.replay, decisions.maze());
    let two = replay.two_searchers()?;
    let (cell, rival) = (voice.cell(two.fatal.into.cell), replay.narrator.name(voice));
    let (mood, headline, sentence) = match decisions.side {
        Side::Rival => {
            let act = moves::could_do(voice, maze, two.blocker.obstacle);
            (
                Mood::Alarm,
                say!(
                    voice,
                    "That was the rule, and that searcher would have won.",
                    "규칙대로 했는데, 방금 막은 탐색자가 최단 경로를 걷고 있었습니다."
                ),
                say!(
                    voice,
                    "Unlike the one that marked {cell}, it could {act}.",
                    "{cell} 칸에 먼저 온 탐색자와 달리, {act} 수 있었습니다."
                ),
            )
        }
        Side::Layers => (
            Mood::Success,
            say!(
                voice,
                "This is where {rival} lost the route. Now it goes through.",
                "{rival}에서 막혔던 그 탐색자가 이번에는 통과합니다."
            ),
            say!(
                voice,
                "The other mark on {cell} is in another layer.",
                "{cell} 칸에 먼저 온 탐색자의 방문 표시는 다른 층에 있습니다."
            ),
        ),
    };
    Some(Narration::new(mood, headline, [Some(format!("\n{sentence}"))]))
}

/// What the search prints, beside the answer.
pub(crate) fn ending(voice: Voice, decisions: &Decisions) -> Narration {
    let (maze, truth) = (decisions.maze(), Answer::from(decisions.replay.truth));
    let answer = decisions.recording().run.answer;
    let (got, right) = (voice.answer(maze, answer), voice.answer(maze, truth));
    let (mood, headline) = if answer == truth {
        (
            Mood::Success,
            say!(voice, "The search prints {got}, which is right.", "출력은 {got}, 정답입니다."),
        )
    } else {
        (
            Mood::Alarm,
            say!(
                voice,
                "The search prints {got}, but the answer is {right}.",
                "출력은 {got}인데, 정답은 {right}입니다."
            ),
        )
    };
    let has_run_dry = answer == Answer::NoRoute && !decisions.recording().is_out_of_time(maze);
    let why = if has_run_dry {
        say!(voice, "The queue is empty. ", "큐가 비었습니다. ")
    } else {
        String::new()
    };
    Narration::new(mood, why + &headline, [])
}

pub(crate) fn score(voice: Voice, Score { made, right }: Score) -> Narration {
    let score = match made {
        0 => say!(voice, "The computer made every choice.", "선택은 모두 컴퓨터가 했습니다."),
        _ => say!(
            voice,
            "Your choices: {right} of {made} right.",
            "직접 고른 {made}번 중 {right}번이 맞았습니다."
        ),
    };
    Narration::new(Mood::Calm, String::new(), [Some(score)])
}
