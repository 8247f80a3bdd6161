//! The help, and what is wrong with the arguments. In English they are clap's own.

use std::error::Error as _;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::builder::{Resettable, StyledStr};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, CommandFactory};
use gridtick_messages::{Locale, Texts, message};
use gridtick_problems::input::printable;

use crate::TROUBLE;
use crate::arguments::locale;
use crate::commands::Cli;

static HELP: Texts = Texts::new(&[("ko", include_str!("ko.ftl"))]);

/// The words that clap writes itself, a longer one before its start.
const CLAPS_WORDS: [(&str, &str); 12] = [
    ("Usage:", "usage"),
    ("Commands:", "commands"),
    ("Arguments:", "arguments"),
    ("Options:", "options"),
    ("Explaining a failure:", "explaining"),
    ("Examples:", "examples"),
    ("Example:", "examples"),
    ("Print this message or the help of the given subcommand(s)", "help-command"),
    ("Print help (see a summary with '-h')", "long-help"),
    ("Print help (see more with '--help')", "short-help"),
    ("Print help", "help"),
    ("Print version", "version"),
];

/// Prints the help, the version, or what is wrong with the arguments.
pub(crate) fn print(usage: clap::Error) -> Result<ExitCode> {
    let is_an_error = usage.use_stderr();
    let locale = if is_an_error { locale::of_stderr() } else { locale::of_stdout() }.with(&HELP);
    let is_translated = locale.has("clap-usage");
    let command = if is_translated { translated(Cli::command(), locale) } else { Cli::command() };
    // clap quotes a bad argument as it is, so let it quote a copy without control characters.
    let escaped = |word: OsString| printable(&word.to_string_lossy());
    let again = command.try_get_matches_from(wild::args_os().map(escaped));
    let usage = again.err().filter(|again| again.use_stderr() == is_an_error).unwrap_or(usage);
    if is_translated
        && is_an_error
        && usage.kind() != ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
    {
        return Err(anyhow!(mistake(&usage, locale)));
    }
    let mut text = usage.render().ansi().to_string();
    for (english, id) in CLAPS_WORDS.into_iter().filter(|_| is_translated) {
        text = text.replace(english, &message!(locale, &format!("clap-{id}")));
    }
    if is_an_error {
        write!(anstream::stderr(), "{text}").ok();
        return Ok(ExitCode::from(TROUBLE));
    }
    write!(anstream::stdout(), "{text}").and_then(|()| io::stdout().flush())?;
    Ok(ExitCode::SUCCESS)
}

/// An argument's message is `help-COMMAND-ARGUMENT`, or else `help-any-ARGUMENT`.
fn translated(command: Command, locale: Locale) -> Command {
    let name = command.get_name().to_owned();
    let text = |id: String| locale.has(&id).then(|| message!(locale, &id));
    let argument = |argument: Arg| {
        let id = argument.get_long().unwrap_or(argument.get_id().as_str());
        let Some(mut help) =
            text(format!("help-{name}-{id}")).or_else(|| text(format!("help-any-{id}")))
        else {
            return argument;
        };
        if !argument.get_action().takes_values() {
            return argument.help(help);
        }
        if let [default] = argument.get_default_values() {
            help = message!(locale, "clap-default", help = help, value = default.display());
        }
        let values = argument.get_possible_values();
        if !values.is_empty() && !argument.is_hide_possible_values_set() {
            let values = Vec::from_iter(values.iter().map(|value| value.get_name())).join(", ");
            help = message!(locale, "clap-values", help = help, values = values);
        }
        argument.help(help).hide_default_value(true).hide_possible_values(true)
    };
    let about = text(format!("help-{name}")).unwrap_or_default();
    let long = about.contains('\n').then(|| about.clone().into());
    let after =
        text(format!("help-{name}-after")).map(Into::into).or(command.get_after_help().cloned());
    command
        .about(about.lines().next().unwrap_or_default().to_owned())
        .long_about(Resettable::<StyledStr>::from(long))
        .after_help(Resettable::<StyledStr>::from(after))
        .mut_args(argument)
        .mut_subcommands(|subcommand| translated(subcommand, locale))
}

fn mistake(usage: &clap::Error, locale: Locale) -> String {
    let part = |kind| usage.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let bad_value = |why: String| {
        message!(locale, "clap-bad-value", argument = argument, value = value, why = why)
    };
    let what = match usage.kind() {
        // One of our own parsers has worded it.
        _ if usage.context().next().is_none() => {
            return usage.to_string().trim_start_matches("error: ").trim_end().to_owned();
        }
        ErrorKind::InvalidSubcommand => {
            message!(locale, "clap-no-command", name = part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => message!(locale, "clap-unknown", argument = argument),
        ErrorKind::MissingRequiredArgument => message!(locale, "clap-missing", argument = argument),
        ErrorKind::ArgumentConflict => {
            message!(
                locale,
                "clap-conflict",
                argument = argument,
                other = part(ContextKind::PriorArg)
            )
        }
        ErrorKind::InvalidValue if value.is_empty() => {
            message!(locale, "clap-no-value", argument = argument)
        }
        ErrorKind::InvalidValue => {
            bad_value(message!(locale, "bad-choice", names = part(ContextKind::ValidValue)))
        }
        // The standard library's reasons are English, and all are about numbers.
        _ => bad_value(
            usage
                .source()
                .map(ToString::to_string)
                .filter(|why| !why.is_ascii())
                .unwrap_or_else(|| message!(locale, "clap-not-allowed")),
        ),
    };
    let near = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].map(part).concat();
    let near = (!near.is_empty()).then(|| message!(locale, "clap-near", near = near));
    Vec::from_iter([what].into_iter().chain(near).chain([message!(locale, "clap-more")])).join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_argument_has_korean_help() {
        let top = translated(Cli::command(), "ko".parse::<Locale>().unwrap().with(&HELP));
        for command in top.get_subcommands().chain([&top]) {
            let helps = command
                .get_arguments()
                .map(|argument| (argument.get_id().as_str(), argument.get_help()));
            for (id, help) in helps.chain([("about", command.get_about())]) {
                assert!(help.is_some_and(|help| !help.to_string().is_ascii()), "{command} {id}");
            }
        }
        top.debug_assert();
    }
}
