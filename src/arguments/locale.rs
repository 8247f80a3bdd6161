//! Which language each kind of output is in.
//!
//! A language that was asked for applies to everything. The system's language applies only to a
//! terminal, because scripts rely on what goes to pipes and files.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal};
use std::sync::{LazyLock, OnceLock};

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, TypedValueParser};
use gridtick_messages::Locale;

const VARIABLE: &str = "GRIDTICK_LOCALE";

static FLAG: OnceLock<Locale> = OnceLock::new();
/// The flag's language, or else the variable's.
static ASKED: OnceLock<Locale> = OnceLock::new();

static SYSTEM: LazyLock<Locale> = LazyLock::new(|| {
    // A terminal in another encoding would garble all but ASCII.
    let tag = sys_locale::get_locale().filter(|_| is_utf8());
    tag.and_then(|tag| tag.parse().ok()).unwrap_or_default()
});

#[derive(clap::Args)]
pub(crate) struct LocaleArgs {
    /// The language of reports, statements and pictures [default: $GRIDTICK_LOCALE, or on a terminal the system's]
    #[arg(long, global = true, value_name = "TAG", value_parser = LocaleParser, display_order = 900)]
    locale: Option<Locale>,
}

/// Sets the language for the rest of the process. It comes before the arguments are parsed, since
/// their help and their errors are in it too. A bad `--locale` is left to the parser.
pub(crate) fn choose(words: &[OsString]) -> Result<()> {
    let words = Vec::from_iter(
        words.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--"),
    );
    let tag = words.iter().enumerate().rev().find_map(|(at, word)| {
        match word.strip_prefix("--locale")? {
            "" => words.get(at + 1).map(|tag| &**tag),
            rest => rest.strip_prefix('='),
        }
    });
    let asked = match (tag, env::var_os(VARIABLE).filter(|tag| !tag.is_empty())) {
        (Some(tag), _) => *FLAG.get_or_init(|| tag.parse().unwrap_or_default()),
        (None, Some(tag)) => (tag.to_string_lossy().parse())
            .with_context(|| format!("invalid value '{}' for {VARIABLE}", tag.display()))?,
        (None, None) => return Ok(()),
    };
    ASKED.get_or_init(|| asked);
    Ok(())
}

/// For files and JSON.
pub(crate) fn of_files() -> Locale {
    ASKED.get().copied().unwrap_or_default()
}

pub(crate) fn of_stdout() -> Locale {
    of_stream(&io::stdout())
}

pub(crate) fn of_stderr() -> Locale {
    of_stream(&io::stderr())
}

fn of_stream(stream: &impl IsTerminal) -> Locale {
    if ASKED.get().is_none() && stream.is_terminal() { *SYSTEM } else { of_files() }
}

/// The words that give another command the same `--locale`.
pub(crate) fn flag() -> impl Iterator<Item = String> {
    let tag = FLAG.get().map(|locale| locale.tag());
    tag.into_iter().flat_map(|tag| ["--locale", tag]).map(String::from)
}

/// False under `ko_KR.EUC-KR`. A bare `C` proves nothing: containers set it in any terminal.
pub(crate) fn is_utf8() -> bool {
    let name = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(|name| env::var(name).ok().filter(|value| !value.is_empty()));
    let encoding = name.as_deref().and_then(|name| Some(name.split_once('.')?.1));
    encoding.is_none_or(|encoding| encoding.to_ascii_lowercase().starts_with("utf"))
}

/// Parses a tag, and lists the tags for help and completions.
#[derive(Clone)]
struct LocaleParser;

impl TypedValueParser for LocaleParser {
    type Value = Locale;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Locale, clap::Error> {
        str::parse::<Locale>.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Locale::all().map(|locale| locale.tag().into())))
    }
}
