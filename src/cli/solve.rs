//! `wallbreak solve`: only the number.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use crate::console::{CommandResult, Console, MazeArgs, args, pair};
use crate::maze::{Cell, Maze, Order, State};
use crate::rules::Count;
use crate::search::{self, Answer, Strategy, solver};
use crate::story::words::strategy::no_answer;

#[derive(clap::Args)]
pub(super) struct SolveArgs {
    #[command(flatten)]
    input: MazeArgs,
    #[arg(long, value_name = "NAME", value_parser = args::strategy(), default_value = "layered")]
    strategy: Strategy,
    #[arg(long, value_parser = PossibleValuesParser::new(["cells", "moves"]).map(count))]
    count: Option<Count>,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct SolveJson {
    answer: i64,
    route: Vec<[usize; 2]>,
    broken: Vec<[usize; 2]>,
}

fn count(name: String) -> Count {
    if name == "moves" { Count::Moves } else { Count::Cells }
}

pub(super) fn run(args: &SolveArgs, console: &mut Console) -> CommandResult {
    for entry in args.input.load(Some(args.strategy), console)? {
        let maze = &entry.case.maze;
        let (answer, route) = solve(maze, args.input.rules.order, args.strategy, args.json);
        if let Some(reason) = no_answer(console.voice, args.strategy, answer) {
            return Err(format!("{}: {reason}", entry.name).into());
        }
        let first = args.count.unwrap_or(maze.problem().counts).first_distance();
        let answer = match answer {
            Answer::Distance(distance) => maze.moves_at(distance) as i64 + i64::from(first),
            _ => -1,
        };
        if args.json {
            let cells: Vec<Cell> = route.iter().map(|state| state.cell).collect();
            let entered = cells.array_windows().filter(|[from, into]| from != into);
            let broken = entered
                .map(|&[_, into]| into)
                .filter(|&cell| maze.is_wall(cell))
                .map(pair)
                .collect();
            console.json(&SolveJson {
                answer,
                route: cells.into_iter().map(pair).collect(),
                broken,
            })?;
        } else {
            console.line(maze.problem().printed(answer))?;
        }
    }
    Ok(())
}

/// The default strategy takes the fast way to the same result.
fn solve(maze: &Maze, order: Order, strategy: Strategy, wants_route: bool) -> (Answer, Vec<State>) {
    if strategy != Strategy::Layered {
        let run = search::run(maze, order, strategy);
        return (run.answer, run.route);
    }
    match solver::answer(maze) {
        Some(cells) if wants_route => match solver::route(maze, order, cells) {
            Some(route) => (Answer::Distance(cells), route),
            None => (Answer::GaveUp(strategy.budget()), Vec::new()),
        },
        answer => (answer.into(), Vec::new()),
    }
}
