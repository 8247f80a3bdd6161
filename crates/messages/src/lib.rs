//! The sentences that people read, as [Fluent](https://projectfluent.org) messages.
//!
//! This crate is a part of the `gridtick` command and promises no stable API. The library to
//! depend on is `gridtick-rules`.

use std::fmt::Display;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// The text of a message: `message!(locale, "took", seconds = 3)`. An argument is any `Display`.
#[macro_export]
macro_rules! message {
    ($locale:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.message($id, &[$((stringify!($name), &$value as &dyn ::std::fmt::Display)),*])
    };
}

macro_rules! catalogue {
    ($tag:literal) => {
        LazyLock::new(|| {
            let files = [
                include_str!(concat!("../", $tag, "/build.ftl")),
                include_str!(concat!("../", $tag, "/frames.ftl")),
                include_str!(concat!("../", $tag, "/mistakes.ftl")),
                include_str!(concat!("../", $tag, "/page.ftl")),
                include_str!(concat!("../", $tag, "/report.ftl")),
                include_str!(concat!("../", $tag, "/trace.ftl")),
                include_str!(concat!("../", $tag, "/screens.ftl")),
                include_str!(concat!("../", $tag, "/situations.ftl")),
            ];
            parse($tag, files.join("\n"))
        })
    };
}

type Catalogue = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Catalogue> = catalogue!("en");

/// The reader's language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Locale {
    /// English.
    #[default]
    English,
}

impl Locale {
    /// What [`message!`] calls. A missing message or argument fails the tests; a release shows its
    /// name instead.
    pub fn message(self, id: &str, arguments: &[(&str, &dyn Display)]) -> String {
        let catalogue = match self {
            Self::English => &*ENGLISH,
        };
        let pattern = catalogue.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "there is no message `{id}`");
        let Some(pattern) = pattern else { return id.to_owned() };
        let arguments: FluentArgs =
            arguments.iter().map(|(name, argument)| (*name, value(argument.to_string()))).collect();
        let mut errors = Vec::new();
        let text = catalogue.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }
}

/// Only a number can choose a plural. Fluent's numbers are floats, so a large one stays text.
fn value(text: String) -> FluentValue<'static> {
    match text.parse::<u32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

fn parse(tag: &str, source: String) -> Catalogue {
    let mut catalogue = Catalogue::new_concurrent(vec![tag.parse().expect("the tag is valid")]);
    // The marks that isolate right-to-left text would reach terminals and JSON.
    catalogue.set_use_isolating(false);
    let messages = FluentResource::try_new(source).map_err(|(_, errors)| errors);
    catalogue.add_resource(messages.expect("the catalogue is valid")).expect("its ids differ");
    catalogue
}
