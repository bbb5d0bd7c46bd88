//! The words of the labels on a board.

use unicode_width::UnicodeWidthStr;

use super::moves::tile_told;
use crate::maze::{Cell, Maze, Special, State};
use crate::rules::Holds;
use crate::story::blocker::Obstacle;
use crate::story::label::{Label, Says};
use crate::text::Voice;

impl Label {
    /// The ways to write it, the fullest first. A painter takes the first that it has room for.
    pub fn texts(&self, voice: Voice, maze: &Maze) -> Vec<String> {
        match self.says {
            Says::Start(carried) if !maze.problem().start.values.is_empty() => {
                vec![format!("S {}", maze.rules().carried(voice, carried)), "S".to_owned()]
            }
            Says::Start(_) => vec!["S".to_owned()],
            Says::Goal => vec!["G".to_owned()],
            Says::Finish => vec![say!(voice, "finish", "끝")],
            Says::Tile => tile(voice, maze, self.cell),
            Says::Gate { is_open } => {
                let mut texts = tile(voice, maze, self.cell);
                let state = if is_open {
                    say!(voice, "open", "열림")
                } else {
                    say!(voice, "shut", "닫힘")
                };
                texts.insert(0, format!("{}: {state}", texts[0]));
                texts
            }
            Says::Move { from, special, into, is_ahead, .. } => {
                let mut texts = of_move(voice, maze, [from, into], special, is_ahead);
                if self.is_of_tile(maze) {
                    let sign = if special.is_taking { "+" } else { "" };
                    let names = tile(voice, maze, self.cell).into_iter();
                    texts.extend(names.map(|name| format!("{sign}{name}")));
                }
                texts
            }
            Says::Marks(_) => {
                vec![
                    say!(voice, "marks it visited", "먼저 방문 처리"),
                    say!(voice, "marks it", "방문 처리"),
                ]
            }
            Says::CameFirst(_) => vec![say!(voice, "first", "먼저 옴")],
            Says::TurnedAway => vec![say!(voice, "turned away", "막힘")],
            Says::FindsMark => vec![
                say!(voice, "visited: turned away", "이미 방문: 막힘"),
                say!(voice, "turned away", "막힘"),
            ],
            Says::Lost => vec![say!(voice, "lost here", "놓침")],
            Says::Illegal => vec![say!(voice, "not allowed", "규칙 위반")],
            Says::Stuck(obstacle) => {
                let stuck = say!(voice, "stuck", "못 감");
                vec![format!("{stuck}: {}", reason(voice, maze, obstacle)), stuck]
            }
        }
    }
}

/// The shapes of one of those texts: one row, or two, broken after its colon or near its middle.
pub(crate) fn shapes(text: &str) -> Vec<Vec<&str>> {
    let spaces = text.match_indices(' ').map(|(at, _)| at);
    let middle = spaces.min_by_key(|&at| text[..at].width().abs_diff(text[at + 1..].width()));
    let breaks = text.find(": ").map(|colon| colon + 1).into_iter().chain(middle);
    [vec![text]].into_iter().chain(breaks.map(|at| vec![&text[..at], &text[at + 1..]])).collect()
}

/// The rule that stops a searcher: `no break left`.
pub(super) fn reason(voice: Voice, maze: &Maze, obstacle: Obstacle) -> String {
    match obstacle.denied {
        Some(denied) => maze.problem().lack(voice, denied.variable),
        None => {
            let ending = maze.rules().ending(voice).unwrap_or_default();
            say!(voice, "needs \"{ending}\"", "\"{ending}\" 필요")
        }
    }
}

/// `key a`, and then its letter alone.
fn tile(voice: Voice, maze: &Maze, cell: Cell) -> Vec<String> {
    vec![tile_told(voice, maze, cell), String::from_iter(maze.look(cell).letter())]
}

/// What a move does: `break`, `takes key a` or `turn: facing south`.
fn of_move(
    voice: Voice,
    maze: &Maze,
    [from, into]: [State; 2],
    special: Special,
    is_ahead: bool,
) -> Vec<String> {
    let problem = maze.problem();
    let noun = problem.noun(voice, special.name);
    let Some(variable) = maze.changed_variable(from, into) else { return vec![noun] };
    match problem.variables[variable].holds {
        Holds::Count(_) => vec![noun],
        Holds::Flag => {
            let verb = problem.verb(voice, special.name);
            let does = if is_ahead { format!("would {verb}") } else { verb.does() };
            vec![say!(voice, "{does}", "{noun}")]
        }
        Holds::Set { .. } => {
            let taken = tile_told(voice, maze, into.cell);
            let takes = if is_ahead { "would take" } else { "takes" };
            vec![say!(voice, "{takes} {taken}", "{taken} 획득")]
        }
        Holds::OneOf(_) => {
            let now = maze.rules().value_told(voice, into.carried, variable);
            vec![format!("{noun}: {now}"), now, noun]
        }
    }
}
