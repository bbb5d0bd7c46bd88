//! What is said on a walk.

use crate::maze::{Cell, Maze, State};
use crate::rules::Denial;
use crate::story::words::moves;
use crate::story::{Mood, Narration};
use crate::text::Voice;
use crate::viewer::by_hand::walk::{MOST_OFFERS, Walk};

/// How the walk stands, and at its end how it compares with the shortest route.
pub(crate) fn status(voice: Voice, walk: &Walk) -> Narration {
    let maze = walk.maze();
    let own = voice.length(maze, walk.distance());
    let shortest = walk.replay.truth.map(|truth| voice.length(maze, truth));
    let (mood, headline, advice) = match (shortest, walk.denied) {
        (Some(shortest), _) if walk.shows_shortest => (
            Mood::Calm,
            say!(voice, "A shortest route: {shortest}.", "최단 경로: {shortest}."),
            None,
        ),
        (None, _) if walk.shows_shortest => (
            Mood::Calm,
            say!(voice, "This maze has no route.", "이 미로에는 경로가 없습니다."),
            None,
        ),
        (Some(shortest), _) if walk.has_arrived() && shortest == own => (
            Mood::Success,
            say!(
                voice,
                "You are there: {own}. No route is shorter.",
                "도착했습니다: {own}. 이보다 짧은 경로는 없습니다."
            ),
            None,
        ),
        (Some(shortest), _) if walk.has_arrived() => (
            Mood::Calm,
            say!(voice, "You are there: {own}.", "도착했습니다: {own}."),
            Some(say!(
                voice,
                "The shortest route has {shortest}.",
                "최단 경로는 {shortest}입니다."
            )),
        ),
        _ if walk.is_out_of_time() => (
            Mood::Alarm,
            say!(voice, "No move is left.", "이동 횟수를 다 썼습니다."),
            Some(way_back(voice)),
        ),
        (_, Some((cell, why))) => {
            let reason = denial(voice, maze, why, cell);
            let headline =
                say!(voice, "Not that way: {reason}.", "그쪽으로는 갈 수 없습니다({reason}).");
            (Mood::Alarm, headline, matches!(why, Denial::Lacks { .. }).then(|| way_back(voice)))
        }
        _ => (Mood::Calm, String::new(), hint(voice, walk)),
    };
    Narration::new(mood, headline, [advice])
}

fn way_back(voice: Voice) -> String {
    say!(voice, "Backspace takes a move back.", "Backspace 키로 한 번씩 무를 수 있습니다.")
}

/// Why the goal's cell is not the end yet, or how the other moves are made.
fn hint(voice: Voice, walk: &Walk) -> Option<String> {
    let (maze, offers) = (walk.maze(), walk.all_offers().len());
    if let Some(ending) = maze.rules().ending(voice).filter(|_| maze.is_goal_cell(walk.here().cell))
    {
        Some(say!(
            voice,
            "To finish here it takes: {ending}.",
            "여기서 끝내려면 조건이 맞아야 합니다: {ending}."
        ))
    } else if offers > MOST_OFFERS {
        Some(say!(
            voice,
            "Walk with the arrow keys, or type a number. A comma shows more moves.",
            "방향키로 걷거나 번호를 누르세요. 쉼표 키를 누르면 나머지 이동이 나옵니다."
        ))
    } else if offers > 0 {
        Some(say!(
            voice,
            "Walk with the arrow keys, or type a number:",
            "방향키로 걷거나 번호를 누르세요:"
        ))
    } else {
        (walk.route.len() == 1)
            .then(|| say!(voice, "Walk with the arrow keys.", "방향키로 걸어 보세요."))
    }
}

/// Why an arrow leads nowhere.
pub(crate) fn denial(voice: Voice, maze: &Maze, denial: Denial, into: Cell) -> String {
    match denial {
        Denial::NoMore => say!(voice, "no such move", "없는 이동"),
        Denial::Lacks { variable, .. } => maze.problem().lack(voice, variable),
        _ => moves::denied(voice, maze, denial, into),
    }
}

/// `jump (2,3)`, `wait` or `turn: facing south`.
pub(crate) fn offer(voice: Voice, maze: &Maze, from: State, into: State) -> String {
    let rule = maze.rule_between(from, into);
    let noun = rule.map(|rule| maze.problem().noun(voice, rule.name)).unwrap_or_default();
    match maze.changed_variable(from, into) {
        _ if from.cell != into.cell => format!("{noun} {}", voice.cell(into.cell)),
        Some(variable) => {
            format!("{noun}: {}", maze.rules().value_told(voice, into.carried, variable))
        }
        None => noun,
    }
}
