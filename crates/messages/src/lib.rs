//! The sentences that people read, as [Fluent](https://projectfluent.org) messages. Each language
//! is a folder of this crate, named by its tag. A problem keeps its own [`Texts`] in its folder.
//!
//! This crate is a part of the `gridtick` command and promises no stable API. The library to
//! depend on is `gridtick-rules`.

mod errors;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub use errors::{ErrorText, without_words};

/// The text of a message: `message!(locale, "took", seconds = 3)`. An argument is any `Display`.
#[macro_export]
macro_rules! message {
    ($locale:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.message($id, &[$((stringify!($name), &$value as &dyn ::std::fmt::Display)),*])
    };
}

/// A [`Phrase`]: `phrase!("took", seconds = 3)`.
#[macro_export]
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase { id: $id.into(), arguments: vec![$((stringify!($name), $value.to_string())),*] }
    };
}

/// The [`Texts`] in these folders, which are named from the caller's: `texts!["."]`.
#[macro_export]
macro_rules! texts {
    ($($folder:literal),*) => {
        $crate::Texts::new(&[$(
            ("en", include_str!(concat!($folder, "/en.ftl"))),
            ("ko", include_str!(concat!($folder, "/ko.ftl"))),
        )*])
    };
}

/// A message and its arguments, to be worded once the reader's language is known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Phrase {
    pub id: String,
    pub arguments: Vec<(&'static str, String)>,
}

/// One language's folder.
struct Translation {
    tag: &'static str,
    /// All its files, joined.
    source: &'static str,
}

const TRANSLATIONS: &[Translation] = include!(concat!(env!("OUT_DIR"), "/translations.rs"));

type Catalogue = FluentBundle<Arc<FluentResource>>;
/// Something for each language, which is made when it is first used.
type PerLanguage<T> = [OnceLock<T>; TRANSLATIONS.len()];

static SHARED: PerLanguage<Arc<FluentResource>> = [const { OnceLock::new() }; TRANSLATIONS.len()];

/// Messages beside the shared ones, which they may refer to and replace.
pub struct Texts {
    /// Each file with its language's tag.
    files: &'static [(&'static str, &'static str)],
    catalogues: PerLanguage<Catalogue>,
}

/// The shared messages alone.
pub static NO_TEXTS: Texts = Texts::new(&[]);

impl Texts {
    /// What [`texts!`] calls.
    pub const fn new(files: &'static [(&'static str, &'static str)]) -> Self {
        Self { files, catalogues: [const { OnceLock::new() }; TRANSLATIONS.len()] }
    }

    fn parse(&self, language: usize) -> Catalogue {
        let resource = |source: &str| {
            let resource = FluentResource::try_new(source.into()).map_err(|(_, errors)| errors);
            Arc::new(resource.expect("the messages are valid"))
        };
        let Translation { tag, source } = TRANSLATIONS[language];
        let mut catalogue = Catalogue::new_concurrent(vec![tag.parse().expect("the tag is valid")]);
        // The marks that isolate right-to-left text would reach terminals and JSON.
        catalogue.set_use_isolating(false);
        catalogue.add_function("NTH", korean_ordinal).expect("it is the only one");
        let shared = SHARED[language].get_or_init(|| resource(source));
        catalogue.add_resource(Arc::clone(shared)).expect("its ids differ");
        for (_, source) in self.files.iter().filter(|(own_tag, _)| *own_tag == tag) {
            catalogue.add_resource_overriding(resource(source));
        }
        catalogue
    }
}

/// The reader's language. The default is English.
#[derive(Clone, Copy)]
pub struct Locale {
    language: usize,
    texts: &'static Texts,
}

impl Locale {
    /// The language that the others are translated from.
    pub const ENGLISH: Self = Self { language: 0, texts: &NO_TEXTS };

    /// Every language, with English first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..TRANSLATIONS.len()).map(|language| Self { language, ..Self::ENGLISH })
    }

    /// The same language, with `texts` beside the shared messages.
    pub fn with(self, texts: &'static Texts) -> Self {
        Self { texts, ..self }
    }

    /// Its code, such as `ko`.
    pub fn tag(self) -> &'static str {
        TRANSLATIONS[self.language].tag
    }

    /// What the language calls itself.
    pub fn name(self) -> String {
        message!(self, "language-name")
    }

    /// What [`message!`] calls. A missing message or argument fails the tests; a release shows its
    /// name instead.
    pub fn message(self, id: &str, arguments: &[(&str, &dyn Display)]) -> String {
        let catalogue = self.catalogue();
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

    /// Whether there is such a message.
    pub fn has(self, id: &str) -> bool {
        self.catalogue().has_message(id)
    }

    /// The text of `phrase`.
    pub fn say(self, Phrase { id, arguments }: &Phrase) -> String {
        let arguments = arguments.iter().map(|(name, text)| (*name, text as &dyn Display));
        self.message(id, &Vec::from_iter(arguments))
    }

    fn catalogue(self) -> &'static Catalogue {
        self.texts.catalogues[self.language].get_or_init(|| self.texts.parse(self.language))
    }

    /// `clauses` as one line, such as "ate the apple; turned left".
    pub fn join(self, clauses: impl IntoIterator<Item = String>) -> String {
        let both = |first, second| message!(self, "two-clauses", first = first, second = second);
        clauses.into_iter().reduce(both).unwrap_or_default()
    }
}

impl Default for Locale {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl PartialEq for Locale {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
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

/// Korean spells small ordinals out: "두 번째", and not "2번째".
fn korean_ordinal<'a>(values: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let words = ["첫", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"];
    let digits = match values {
        [FluentValue::Number(number)] => number.as_string(),
        [FluentValue::String(text)] => text.clone(),
        _ => return FluentValue::Error,
    };
    let word = digits.parse().ok().and_then(|place: usize| words.get(place.checked_sub(1)?));
    word.map_or_else(|| format!("{digits}번째"), |word| format!("{word} 번째")).into()
}
