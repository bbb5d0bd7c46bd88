//! `wallbreak generate`: random mazes, counterexamples, and data for a judge.

use std::io::Write;

use super::words::commands;
#[cfg(feature = "check")]
use crate::check::{SuiteArgs, write_suite};
use crate::console::{BadValue, CommandResult, Console, RuleFlags, args, whole_number};
use crate::maze::words::input;
use crate::maze::{Case, Field, Maze, MazeSpec, MazeStyle, parse_size};
use crate::rules::{Problem, Rules};
use crate::search::{self, Strategy, Target, generate_for, solver};
use crate::text::Voice;

/// The cells' worth of mazes that are tried for a counterexample: a few seconds.
const EFFORT: usize = 20_000_000;

#[derive(clap::Args)]
pub(super) struct GenerateArgs {
    #[arg(long, value_name = "RxC", value_parser = size, default_value = "8x8", conflicts_with = "smallest")]
    size: (usize, usize),
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[arg(long, value_parser = ["scattered", "corridors", "snake"], default_value = "scattered", conflicts_with_all = ["defeat", "smallest", "every_order"])]
    style: String,
    #[arg(long, value_name = "PERCENT", value_parser = whole_number::<u8>(0..=100), default_value_t = 30, conflicts_with_all = ["defeat", "smallest", "every_order"])]
    walls: u8,
    #[arg(long, value_name = "STRATEGY", value_parser = args::strategy())]
    defeat: Option<Strategy>,
    #[arg(long)]
    smallest: bool,
    #[arg(long, conflicts_with = "order")]
    every_order: bool,
    #[cfg(feature = "check")]
    #[command(flatten)]
    data: SuiteArgs,
    #[command(flatten)]
    rules: RuleFlags,
}

fn size(text: &str) -> Result<(usize, usize), BadValue> {
    parse_size(text).ok_or(BadValue(input::bad_size))
}

pub(super) fn run(args: &GenerateArgs, console: &mut Console) -> CommandResult {
    #[cfg(feature = "check")]
    if let Some(folder) = &args.data.suite {
        let problem = args.rules.problem.unwrap_or(Problem::one_break());
        return write_suite(folder, &args.data, problem, args.seed, console);
    }
    let voice = console.voice;
    let problem = args.rules.problem.or(args.defeat.and_then(Strategy::own_problem));
    let problem = problem.unwrap_or_else(Problem::walls);
    let defeat = args.defeat.or((args.smallest || args.every_order).then_some(Strategy::Single));
    // Unless K is given, it is 1, or the least with which the strategy can go wrong.
    let usual = problem.usual_k(defeat.and_then(|strategy| strategy.least_to_defeat(problem)));
    let (rows, cols) = args.size;
    let too_big = |limit| format!("--size: {}", problem.limit_told(voice, limit));
    problem.check_size(rows, cols).map_err(too_big)?;
    let rules = problem.with_k(usual);
    let rules = Rules::new(rules.problem, rules.numbers().with_sides(rows, cols)).within_bounds();
    rules.check().map_err(too_big)?;
    args.rules.check_k(voice, &rules)?;
    let k = args.rules.k.unwrap_or(usual);
    let spec = MazeSpec { problem, rows, cols, k, seed: args.seed };
    let maze = match defeat {
        Some(strategy) => counterexample(args, spec, strategy, voice)?,
        None => generate_for(spec, style(args)),
    };
    let answer = solver::answer(&maze);
    let mut case = Case::from(maze).stating(answer);
    // The viewer then opens it beside the strategy that it defeats.
    case.fields.extend(
        defeat.map(|strategy| Field { key: "strategy".to_owned(), value: strategy.to_string() }),
    );
    Ok(write!(console.out, "{case}")?)
}

fn style(args: &GenerateArgs) -> MazeStyle {
    match args.style.as_str() {
        "corridors" => MazeStyle::Corridors,
        "snake" => MazeStyle::Snake,
        _ => MazeStyle::Scattered(args.walls.into()),
    }
}

fn counterexample(
    args: &GenerateArgs,
    spec: MazeSpec,
    strategy: Strategy,
    voice: Voice,
) -> Result<Maze, String> {
    args::check_strategy(voice, strategy, spec.problem)?;
    let target = Target { strategy, order: (!args.every_order).then_some(args.rules.order) };
    let found = if args.smallest {
        search::smallest(target, spec.problem, spec.k)
    } else {
        search::defeat(spec, target, EFFORT)
    };
    let size = (!args.smallest).then_some(args.size);
    found.map_err(|missing| commands::no_counterexample(voice, strategy, spec, size, missing))
}
