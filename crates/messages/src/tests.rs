use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::*;

type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

/// The forms of a plural, which differ between languages.
const PLURAL_KEYS: [&str; 7] = ["zero", "one", "two", "few", "many", "other", "1"];

/// The shared messages of a language, and then those of each folder of problems.
fn sources(tag: &str) -> Vec<String> {
    fn below(folder: &Path, tag: &str) -> Vec<String> {
        let mut paths =
            Vec::from_iter(fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()));
        paths.sort();
        let nested = paths.iter().filter(|path| path.is_dir()).flat_map(|path| below(path, tag));
        let own = folder.join("en.ftl").exists().then(|| folder.join(format!("{tag}.ftl")));
        own.map(|path| fs::read_to_string(path).unwrap()).into_iter().chain(nested).collect()
    }
    let shared = TRANSLATIONS.iter().find(|translation| translation.tag == tag).unwrap().source;
    let problems = Path::new(env!("CARGO_MANIFEST_DIR")).join("../problems/src");
    [vec![shared.to_owned()], below(&problems, tag)].concat()
}

fn messages(source: &str) -> Messages<'_> {
    let entries = fluent_syntax::parser::parse(source).unwrap().body.into_iter();
    let message = |entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value?)),
        _ => None,
    };
    entries.filter_map(message).collect()
}

/// Adds each `$argument` that `pattern` uses, and each `[variant]` that it tells apart.
fn add_uses(pattern: &Pattern<&str>, all: &Messages, uses: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let (inline, variants) = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(inline) => (inline, &[][..]),
                Expression::Select { selector, variants } => (selector, &variants[..]),
            },
        };
        match inline {
            InlineExpression::VariableReference { id } => {
                uses.insert(format!("${}", id.name));
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                if let [InlineExpression::VariableReference { id }] = &arguments.positional[..] {
                    uses.insert(format!("${}", id.name));
                }
            }
            InlineExpression::MessageReference { id, .. } => {
                all.get(id.name).into_iter().for_each(|other| add_uses(other, all, uses));
            }
            _ => {}
        }
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            uses.extend((!PLURAL_KEYS.contains(&key)).then(|| format!("[{key}]")));
            add_uses(&variant.value, all, uses);
        }
    }
}

/// Each message's id, alone and with each thing that it uses.
fn outline(source: &str) -> BTreeSet<String> {
    let all = messages(source);
    let mut lines = BTreeSet::new();
    for (id, pattern) in &all {
        let mut uses = BTreeSet::new();
        add_uses(pattern, &all, &mut uses);
        lines.extend(uses.iter().map(|it| format!("{id} {it}")).chain([id.to_string()]));
    }
    lines
}

#[test]
fn every_language_has_the_same_messages_and_arguments() {
    assert_eq!(Locale::ENGLISH.tag(), "en");
    assert!(sources("en").len() > 1);
    for Translation { tag, .. } in &TRANSLATIONS[1..] {
        for (english, other) in sources("en").iter().zip(sources(tag)) {
            let (english, other) = (outline(english), outline(&other));
            let lacking = Vec::from_iter(english.difference(&other));
            let extra = Vec::from_iter(other.difference(&english));
            assert!(
                lacking.is_empty() && extra.is_empty(),
                "{tag} lacks {lacking:?}, en {extra:?}"
            );
        }
    }
    // This parses each catalogue, which refuses an id that comes twice.
    let names = BTreeSet::from_iter(Locale::all().map(Locale::name));
    assert_eq!(names.len(), TRANSLATIONS.len());
}

#[test]
fn an_outline_follows_references_and_variants() {
    let source = "a = { $x }\nb = { $n ->\n [0] { a }\n [one] { $y }\n *[other] z\n}\n";
    let expected = ["a", "a $x", "b", "b $n", "b $x", "b $y", "b [0]"];
    assert_eq!(Vec::from_iter(outline(source)), expected);
}

/// These particles have two forms, and the sound before them chooses. An argument's is not known.
#[test]
fn no_korean_particle_depends_on_an_argument() {
    let particles =
        "은 는 이 가 을 를 과 와 로 으로 나 이나 라 이라 라고 이라고 라는 이라는 예요 이에요";
    for line in sources("ko").concat().lines() {
        for after in line.split('}').skip(1) {
            let after = after.trim_start_matches(['`', ')', '"', '\'']);
            let word = after.split(|c: char| !c.is_alphabetic()).next().unwrap();
            assert!(!particles.split(' ').any(|it| it == word), "{word} in: {line}");
        }
    }
}

#[test]
fn korean_sentences_are_in_one_register() {
    for word in sources("ko").concat().lines().flat_map(|line| line.split(' ')) {
        let Some(word) = word.strip_suffix(['.', '!']) else { continue };
        let is_a_verb = word.ends_with(['다', '요', '오', '까']);
        assert!(!is_a_verb || word.ends_with("니다") || word.ends_with("세요"), "{word}");
    }
}

#[test]
fn an_error_has_no_words_within_a_trial() {
    assert_eq!(without_words(|| error_text!("input-empty")), "");
    assert_eq!(ErrorText("input-empty").to_string(), "the input is empty");
}

#[test]
fn a_tag_is_read_as_systems_write_it() {
    for tag in ["ko", "KO", "ko-KR", "ko_KR.UTF-8", "ko.utf8", "ko-Kore-KR", "ko "] {
        assert_eq!(tag.parse::<Locale>().map(Locale::name).as_deref(), Ok("한국어"), "{tag}");
    }
    assert_eq!("en_GB".parse(), Ok(Locale::default()));
    for tag in ["", "C", "kok_IN", "kr"] {
        assert_eq!(tag.parse::<Locale>(), Err(UnknownLocale), "{tag}");
    }
}

#[test]
fn korean_spells_small_ordinals_out_and_speaks_as_nobody() {
    let korean: Locale = "ko".parse().unwrap();
    assert_eq!(message!(korean, "input-food", number = 2), "두 번째 먹이");
    assert_eq!(message!(korean, "input-food", number = 11), "11번째 먹이");
    // The playground's buttons are the reader's own, but a teacher reads the other texts too.
    for line in sources("ko").concat().lines().filter(|line| !line.starts_with("web-")) {
        assert!(!line.contains("}번째") && !line.contains(" 내 "), "{line}");
    }
}
