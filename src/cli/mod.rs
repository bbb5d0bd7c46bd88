//! The command line: one file per command, each of which parses, calls and prints.

mod compare;
mod explain;
mod generate;
mod help;
mod list;
mod mistyped;
mod misuse;
mod solve;
mod storage;
mod timing;
mod trace;
mod words;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

#[cfg(feature = "check")]
use crate::check::{CheckArgs, PracticeArgs, WatchArgs, run_check, run_practice, run_watch};
use crate::console::{self, CommandError, CommandResult, Console};
#[cfg(feature = "export")]
use crate::export::{ExportArgs, run_export};
use crate::lesson::{Lesson, LessonArgs, run_lesson};
use crate::os;
use crate::statement::{ProblemArgs, run_problem};
use crate::text::{Lang, Voice};
use crate::viewer::{ViewerArgs, run_viewer};
use words::commands;

// Each command has its help among its words, in both languages, so nothing below has a doc comment for clap.
#[derive(Parser)]
#[command(
    name = "wallbreak",
    version,
    override_usage = "wallbreak [OPTIONS] [MAZE]...\n       wallbreak <COMMAND>"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    view: ViewerArgs,
    #[arg(long, global = true, value_parser = ["en", "ko"], display_order = 900)]
    lang: Option<String>,
    #[arg(long, global = true, display_order = 901)]
    zero_based: bool,
    #[arg(long, global = true, display_order = 902)]
    ascii: bool,
    #[arg(long, display_order = 903)]
    man: bool,
}

#[derive(Subcommand)]
enum Command {
    Lesson(LessonArgs),
    Explain(explain::ExplainArgs),
    Trace(trace::TraceArgs),
    Compare(compare::CompareArgs),
    Solve(solve::SolveArgs),
    List(list::ListArgs),
    Problem(ProblemArgs),
    #[cfg(feature = "check")]
    Practice(PracticeArgs),
    #[cfg(feature = "check")]
    Check(CheckArgs),
    #[cfg(feature = "check")]
    Watch(WatchArgs),
    #[cfg(feature = "export")]
    Export(ExportArgs),
    Generate(generate::GenerateArgs),
    Completions {
        shell: clap_complete::Shell,
    },
}

/// Runs the program. It is public only for `main.rs`, and is no part of the library's promise.
pub fn run() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    let voice = Voice { lang: language(&words), zero_based: false };
    // A double click gives no words, and a drop gives only files.
    let may_be_a_click = words.iter().skip(1).all(|word| Path::new(word).is_absolute());
    let has_own_window = may_be_a_click && os::has_own_window();
    let code = parse_and_run(words, voice);
    if has_own_window && code != ExitCode::SUCCESS {
        let _ = writeln!(io::stderr(), "\n{}", voice.say(commands::PRESS_A_KEY));
        while crossterm::event::read().is_ok_and(|event| !event.is_key_press()) {}
    }
    code
}

fn parse_and_run(words: Vec<OsString>, voice: Voice) -> ExitCode {
    let cli = match Cli::try_parse_from(&words) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => return usage(&error, voice),
        // The help takes longer to put together than many a maze does to solve, so it waits until now.
        Err(bare) => {
            return usage(&parser(voice).try_get_matches_from(words).err().unwrap_or(bare), voice);
        }
    };
    let mut console = Console::new(Voice { zero_based: cli.zero_based, ..voice }, cli.ascii);
    let outcome = dispatch(cli, &mut console);
    console.finish(outcome)
}

/// Prints the help, the version, or what is wrong with the command line.
fn usage(error: &clap::Error, voice: Voice) -> ExitCode {
    if let Some(words) = misuse::words(error, voice) {
        let console = Console::new(voice, false);
        return console.finish(Err(words.into()));
    }
    let _ = error.print();
    ExitCode::from(if error.use_stderr() { console::BAD_INPUT } else { 0 })
}

fn dispatch(Cli { command, view, man, .. }: Cli, console: &mut Console) -> CommandResult {
    match command {
        _ if man => Ok(console.out.write_all(help::man_page(parser(console.voice))?.as_bytes())?),
        None => run_viewer(&view, Lesson::at_cover, console)
            .map_err(|failure| mistyped::with_advice(failure, console.voice)),
        Some(_) if view != ViewerArgs::default() => {
            Err(CommandError::Message(console.voice.say(commands::FLAGS_FIRST).to_owned()))
        }
        Some(Command::Lesson(args)) => run_lesson(&args, console),
        #[cfg(feature = "check")]
        Some(Command::Practice(args)) => run_practice(&args, console),
        #[cfg(feature = "check")]
        Some(Command::Check(args)) => run_check(&args, console),
        #[cfg(feature = "check")]
        Some(Command::Watch(args)) => run_watch(&args, console),
        Some(Command::Solve(args)) => solve::run(&args, console),
        Some(Command::Explain(args)) => explain::run(&args, console),
        Some(Command::Trace(args)) => trace::run(&args, console),
        Some(Command::Compare(args)) => compare::run(&args, console),
        Some(Command::Generate(args)) => generate::run(&args, console),
        #[cfg(feature = "export")]
        Some(Command::Export(args)) => run_export(&args, console),
        Some(Command::List(args)) => list::run(&args, console),
        Some(Command::Problem(args)) => run_problem(&args, console),
        Some(Command::Completions { shell }) => completions(shell, console),
    }
}

fn completions(shell: clap_complete::Shell, console: &mut Console) -> CommandResult {
    // The generator panics if it cannot write, so it gets a buffer and not the pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut parser(console.voice), "wallbreak", &mut script);
    Ok(console.out.write_all(&script)?)
}

/// The language is needed before parsing, for the help.
fn language(words: &[OsString]) -> Lang {
    let own: Vec<_> =
        words.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--").collect();
    let flag = own.windows(2).rev().find_map(|pair| {
        if pair[0] == "--lang" { Some(&*pair[1]) } else { pair[1].strip_prefix("--lang=") }
    });
    flag.map_or_else(Lang::of_system, Lang::of_locale)
}

/// The parser, with its help in one language.
fn parser(voice: Voice) -> clap::Command {
    help::describe(Cli::command(), voice)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_flag_has_help_in_both_languages() {
        for lang in [Lang::English, Lang::Korean] {
            let root = parser(Voice { lang, zero_based: false });
            for command in root.get_subcommands().chain([&root]) {
                let helps =
                    command.get_arguments().map(|arg| (arg.get_id().to_string(), arg.get_help()));
                for (name, help) in helps.chain([(String::new(), command.get_about())]) {
                    let help = help.map(ToString::to_string).unwrap_or_default();
                    assert!(
                        !help.is_empty() && help.is_ascii() == (lang == Lang::English),
                        "{command} {name}: {help}"
                    );
                }
            }
            root.debug_assert();
        }
    }

    #[test]
    fn every_command_is_on_one_path() {
        let root = parser(Voice::default());
        let commands: Vec<&str> = root.get_subcommands().map(clap::Command::get_name).collect();
        assert_eq!(
            commands,
            words::help::commands().map(|command| command.name).collect::<Vec<_>>()
        );
    }
}
