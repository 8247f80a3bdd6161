//! The sentences that people read, as [Fluent](https://projectfluent.org) messages. Each language
//! is a folder of this crate, named by its tag.
//!
//! This crate is a part of the `gridtick` command and promises no stable API. The library to
//! depend on is `gridtick-rules`.

#[cfg(test)]
mod tests;

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// The text of a message: `message!(locale, "took", seconds = 3)`. An argument is any `Display`.
#[macro_export]
macro_rules! message {
    ($locale:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.message($id, &[$((stringify!($name), &$value as &dyn ::std::fmt::Display)),*])
    };
}

/// One language's folder.
struct Translation {
    tag: &'static str,
    /// All its files, joined.
    source: &'static str,
}

const TRANSLATIONS: &[Translation] = include!(concat!(env!("OUT_DIR"), "/translations.rs"));

type Catalogue = FluentBundle<FluentResource>;

/// Each translation, parsed when it is first used.
static CATALOGUES: [OnceLock<Catalogue>; TRANSLATIONS.len()] =
    [const { OnceLock::new() }; TRANSLATIONS.len()];

/// The reader's language. The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Locale(usize);

impl Locale {
    /// The language that the others are translated from.
    pub const ENGLISH: Self = Self(0);

    /// Every language, with English first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..TRANSLATIONS.len()).map(Self)
    }

    /// Its code, such as `ko`.
    pub fn tag(self) -> &'static str {
        TRANSLATIONS[self.0].tag
    }

    /// What the language calls itself.
    pub fn name(self) -> String {
        message!(self, "language-name")
    }

    /// What [`message!`] calls. A missing message or argument fails the tests; a release shows its
    /// name instead.
    pub fn message(self, id: &str, arguments: &[(&str, &dyn Display)]) -> String {
        let catalogue = CATALOGUES[self.0].get_or_init(|| TRANSLATIONS[self.0].parse());
        let pattern = catalogue.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "{self:?} has no message `{id}`");
        let Some(pattern) = pattern else { return id.to_owned() };
        let arguments: FluentArgs =
            arguments.iter().map(|(name, argument)| (*name, value(argument.to_string()))).collect();
        let mut errors = Vec::new();
        let text = catalogue.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }

    /// `clauses` as one line, such as "ate the apple; turned left".
    pub fn join(self, clauses: impl IntoIterator<Item = String>) -> String {
        let both = |first, second| message!(self, "two-clauses", first = first, second = second);
        clauses.into_iter().reduce(both).unwrap_or_default()
    }
}

impl fmt::Debug for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

/// Reads `ko`, `ko-KR` or `ko_KR.UTF-8`, in any case. Only the language counts.
impl FromStr for Locale {
    type Err = UnknownLocale;

    fn from_str(text: &str) -> Result<Self, UnknownLocale> {
        let language = text.trim().split(['-', '_', '.', '@']).next().unwrap_or_default();
        Self::all().find(|locale| locale.tag().eq_ignore_ascii_case(language)).ok_or(UnknownLocale)
    }
}

/// A tag of a language that has no translation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownLocale;

impl Display for UnknownLocale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}", Vec::from_iter(Locale::all().map(Locale::tag)).join(" or "))
    }
}

impl std::error::Error for UnknownLocale {}

/// Only a number can choose a plural. Fluent's numbers are floats, so a large one stays text.
fn value(text: String) -> FluentValue<'static> {
    match text.parse::<u32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

impl Translation {
    fn parse(&self) -> Catalogue {
        let mut catalogue =
            Catalogue::new_concurrent(vec![self.tag.parse().expect("the tag is valid")]);
        // The marks that isolate right-to-left text would reach terminals and JSON.
        catalogue.set_use_isolating(false);
        let messages = FluentResource::try_new(self.source.into()).map_err(|(_, errors)| errors);
        catalogue.add_resource(messages.expect("the catalogue is valid")).expect("its ids differ");
        catalogue
    }
}
