//! Programs that differ from a right one in one token or one statement, on the same lines.

use std::hash::{DefaultHasher, Hash, Hasher};

use gridtick_explain::source::Source;
use gridtick_problems::Language;

/// Each token, and what it may be mistaken for.
const SLIPS: [(&str, &str); 22] = [
    ("0", "1"),
    ("1", "0"),
    ("1", "2"),
    ("2", "1"),
    ("3", "1"),
    ("4", "3"),
    ("+", "-"),
    ("-", "+"),
    ("<", "<="),
    (">", ">="),
    ("and", "or"),
    ("or", "and"),
    ("not", ""),
    ("True", "False"),
    ("False", "True"),
    ("true", "false"),
    ("false", "true"),
    ("popleft", "pop"),
    ("append", "appendleft"),
    ("front", "back"),
    ("min", "max"),
    ("break", "continue"),
];

/// Each with its line, in an order that depends on the source alone. Only `lines` are changed.
pub(crate) fn of(source: &Source, lines: &[usize]) -> Vec<(usize, String)> {
    let replaced = |bytes: std::ops::Range<usize>, new: &str| {
        format!("{}{new}{}", &source.text[..bytes.start], &source.text[bytes.end..])
    };
    let mut mutants = Vec::new();
    for at in source.indices().filter(|&at| lines.contains(&source.line(at))) {
        let (line, span) = (source.line(at), source.span(at));
        let (before, after) = (&source.text[..span.start], &source.text[span.end..]);
        let is_part_of_a_sign = "+-<>".contains(source.token(at))
            && (before.ends_with(['+', '-', '<', '>']) || after.starts_with(['+', '-', '<', '>']));
        for (old, new) in
            SLIPS.into_iter().filter(|(old, _)| *old == source.token(at) && !is_part_of_a_sign)
        {
            match after.starts_with('=') && "<>".contains(old) {
                true => mutants.push((line, replaced(span.start..span.end + 1, old))),
                false if "<>".contains(old) && !before.ends_with(' ') => {}
                false => mutants.push((line, replaced(span.clone(), new))),
            }
        }
        let rest = after.lines().next().unwrap_or_default().trim_end();
        let is_a_call_or_a_store = ["[", ".", "+", "-"].contains(&source.token(at + 1))
            && !rest.ends_with([':', '{', ',']);
        if (at == 0 || source.line(at - 1) < line) && is_a_call_or_a_store {
            let nothing = if source.language == Language::Python { "pass" } else { ";" };
            mutants.push((line, replaced(span.start..span.end + rest.len(), nothing)));
        }
    }
    mutants.sort_by_cached_key(|mutant| {
        let mut hasher = DefaultHasher::new();
        mutant.hash(&mut hasher);
        hasher.finish()
    });
    mutants
}
