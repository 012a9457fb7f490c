//! `clap`'s help and errors, in the reader's language.

use std::{error::Error, ffi::OsString};

use clap::{
    Arg, ArgAction, Command, CommandFactory, FromArgMatches,
    error::{ContextKind, ErrorKind},
};

use super::{args::Args, number::OutOfRange};
use crate::language::{Language, say};

/// Why parsing ended without a command to run.
pub enum ParseExit {
    /// Help or the version was asked for.
    Help(String),
    UsageError(String),
}

pub fn parse(arguments: &[OsString], language: Language) -> Result<Args, ParseExit> {
    let matches = command(language)
        .try_get_matches_from(arguments)
        .map_err(|error| parse_exit(&error, language))?;
    let args = Args::from_arg_matches(&matches).map_err(|error| parse_exit(&error, language))?;
    if args.command.is_some() && (args.window.file.is_some() || args.window.screenshot.is_some()) {
        return Err(ParseExit::UsageError(say!(language, "usage-window-and-command")));
    }
    if args.command.is_none() && args.out.is_some() {
        return Err(ParseExit::UsageError(say!(language, "usage-out-needs-command")));
    }
    Ok(args)
}

fn command(language: Language) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let program = Args::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .args([help, version])
        .subcommand_help_heading(say!(language, "usage-commands"))
        .mut_subcommands(|command| translated(command, language));
    translated(program, language)
}

fn translated(command: Command, language: Language) -> Command {
    let message = |prefix: &str, id: &str| {
        language.message(&format!("{prefix}-{}", id.replace('_', "-")), None)
    };
    let name = command.get_name().to_owned();
    let heading = say!(language, "usage-heading");
    let template = format!("{{about}}\n\n{heading} {{usage}}\n\n{{all-args}}{{after-help}}");
    command
        .about(message("about", &name))
        .override_usage(message("synopsis", &name))
        .after_help(format!(
            "{}:\n{}",
            say!(language, "usage-examples"),
            indented(&message("examples", &name))
        ))
        .help_template(template)
        .mut_args(|arg| {
            let heading = if arg.is_positional() {
                say!(language, "usage-arguments")
            } else {
                say!(language, "usage-options")
            };
            let help = message("help", arg.get_id().as_str());
            let takes_value = arg.get_action().takes_values();
            let placeholder =
                arg.get_value_names().and_then(|names| placeholder(names.first()?, language));
            let arg = if let Some(name) = placeholder { arg.value_name(name) } else { arg };
            arg.help(help)
                .help_heading(heading)
                .hide_possible_values(takes_value)
                .hide_default_value(takes_value)
                // So that `--runs -1` is a bad number, and not an unknown flag.
                .allow_negative_numbers(takes_value)
        })
}

/// What stands for a value in the help, if it has words to translate.
fn placeholder(english: &str, l: Language) -> Option<String> {
    Some(match english {
        "FILE" => say!(l, "usage-file"),
        "SIDE" => say!(l, "usage-side"),
        "KNOB" => say!(l, "usage-knob"),
        "KNOB=VALUE" => say!(l, "usage-knob-value"),
        "KNOB=VALUES" => say!(l, "usage-knob-values"),
        "NAME=VALUE" => say!(l, "usage-name-value"),
        "SIDE=PLAYER" => say!(l, "usage-side-player"),
        "OUT.png" | "OUT.ron" => english.replace("OUT", &say!(l, "usage-out")),
        _ => return None,
    })
}

fn indented(lines: &str) -> String {
    lines.lines().map(|line| format!("  {line}\n")).collect()
}

fn parse_exit(error: &clap::Error, l: Language) -> ParseExit {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let arg = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let problem = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            return ParseExit::Help(error.render().ansi().to_string().trim_end().to_owned());
        }
        ErrorKind::InvalidValue if value.is_empty() => say!(l, "usage-no-value", arg = arg),
        ErrorKind::InvalidValue => say!(
            l,
            "usage-bad-choice",
            arg = arg,
            value = value,
            good = context(ContextKind::ValidValue)
        ),
        ErrorKind::ValueValidation => match error.source().and_then(|cause| cause.downcast_ref()) {
            Some(OutOfRange { least, most }) => {
                say!(l, "usage-bad-number", arg = arg, value = value, least = least, most = most)
            }
            None => say!(l, "usage-unexpected", arg = value),
        },
        ErrorKind::MissingRequiredArgument => say!(l, "usage-missing", arg = arg),
        ErrorKind::ArgumentConflict => match context(ContextKind::PriorArg) {
            other if other == arg => say!(l, "usage-twice", arg = arg),
            other => say!(l, "usage-conflict", arg = arg, other = other),
        },
        ErrorKind::InvalidSubcommand => {
            say!(l, "usage-unexpected", arg = context(ContextKind::InvalidSubcommand))
        }
        _ => say!(l, "usage-unexpected", arg = arg),
    };
    let suggested =
        [ContextKind::SuggestedArg, ContextKind::SuggestedValue, ContextKind::SuggestedSubcommand];
    let hint = match suggested.into_iter().map(context).find(|found| !found.is_empty()) {
        Some(nearest) => say!(l, "fault-nearest", nearest = nearest),
        None => say!(l, "usage-see-help"),
    };
    ParseExit::UsageError(format!("{problem} {hint}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_flag_has_help_in_every_language() {
        for language in Language::ALL {
            command(language).debug_assert();
        }
    }
}
