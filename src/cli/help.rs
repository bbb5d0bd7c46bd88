//! Gives the parser its help, in one language, and makes a man page of that.

use std::io;

use clap::builder::styling::Style;
use clap::{Arg, ArgAction, Command};
use clap_mangen::Man;

use super::words::help;
use crate::console::CommandHelp;
use crate::text::Voice;

/// The flags that every command accepts, and the commands on which each has an effect. Only those
/// offer it.
const SHARED_FLAGS: [(&str, &[&str]); 2] = [
    ("zero_based", &["lesson", "practice", "check", "watch", "explain", "trace", "export"]),
    ("ascii", &["lesson", "practice", "check", "watch"]),
];

const HEADING: Style = Style::new().bold().underline();
const NAME: Style = Style::new().bold();

/// The parser with all its help.
pub(super) fn describe(root: Command, voice: Voice) -> Command {
    let flag = |name, short| Arg::new(name).short(short).long(name).display_order(999);
    let root = root
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h').action(ArgAction::Help).global(true))
        .arg(flag("version", 'V').action(ArgAction::Version));
    let root = describe_one(root, voice, &paths(voice));
    let shared: Vec<Arg> = root.get_arguments().cloned().collect();
    root.mut_subcommands(|command| describe_one(with_shared_flags(command, &shared), voice, ""))
}

fn describe_one(mut command: Command, voice: Voice, paths: &str) -> Command {
    let words = help::command(command.get_name());
    let (about, examples) = (voice.say(words.about), help::examples(voice, words));
    // Here its lines stand under their heading, and not beside it.
    if let Some(usage) = command.get_overridden_usage().map(ToString::to_string) {
        command = command.override_usage(usage.replace("\n       ", "\n  "));
    }
    let heading = |phrase| format!("\n\n{HEADING}{}{HEADING:#}\n", voice.say(phrase));
    let mut template = format!("{{about}}{}  {{usage}}{paths}", heading(help::USAGE));
    if command.get_positionals().next().is_some() {
        template += &format!("{}{{positionals}}", heading(help::ARGUMENTS));
    }
    template += &format!("{}{{options}}", heading(help::OPTIONS));
    if !examples.is_empty() {
        template += &format!("{}{examples}", heading(help::EXAMPLES));
    }
    command.about(about).help_template(template).mut_args(|arg| describe_arg(arg, words, voice))
}

/// clap would add the values and the default itself, but only in English.
fn describe_arg(arg: Arg, command: &CommandHelp, voice: Voice) -> Arg {
    let id = arg.get_id().as_str();
    let meaning = command.argument(id).map_or("", |meaning| voice.say(meaning));
    if !arg.get_action().takes_values() {
        return arg.help(meaning);
    }
    let possible = arg.get_possible_values();
    let mut values: Vec<&str> = possible.iter().map(|value| value.get_name()).collect();
    if values.iter().all(|value| meaning.contains(value)) {
        values.clear();
    }
    let default = arg.get_default_values().first().map(|value| value.to_string_lossy());
    let text = help::with_values(voice, meaning, &values, default.as_deref());
    arg.help(text).hide_possible_values(true).hide_default_value(true)
}

/// The commands, under what a person comes for.
fn paths(voice: Voice) -> String {
    let mut text = String::new();
    for &(path, commands) in help::PATHS {
        text += &format!("\n\n{HEADING}{}{HEADING:#}", voice.say(path));
        for CommandHelp { name, about, .. } in commands {
            text += &format!("\n  {NAME}{name:12}{NAME:#} {}", voice.say(*about));
        }
    }
    text
}

/// Gives a command its own copy of each shared flag, which is hidden unless it has an effect there.
fn with_shared_flags(mut command: Command, flags: &[Arg]) -> Command {
    for (id, affected) in SHARED_FLAGS {
        let is_idle = !affected.contains(&command.get_name());
        let flag = flags.iter().filter(|flag| flag.get_id() == id);
        command = command.args(flag.map(|flag| flag.clone().hide(is_idle)));
    }
    command
}

/// One man page for the viewer and all the commands.
pub(super) fn man_page(root: Command) -> io::Result<String> {
    let mut root = root.disable_help_subcommand(true);
    root.build();
    let mut page = Vec::new();
    let man = Man::new(root.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned();
    for command in root.get_subcommands() {
        let (man, mut part) = (Man::new(command.clone()), Vec::new());
        man.render_description_section(&mut part)?;
        man.render_synopsis_section(&mut part)?;
        man.render_options_section(&mut part)?;
        page += &format!(".SH \"wallbreak {}\"\n", command.get_name());
        // A command is one section, so the headings of its parts become breaks.
        for line in String::from_utf8_lossy(&part).lines() {
            page += if line.starts_with(".SH") { ".PP" } else { line };
            page.push('\n');
        }
    }
    Ok(page)
}
