//! Recognises a file that `gridtick new` wrote.

use gridtick_messages::Locale;
use gridtick_problems::{Problem, lesson};

use crate::Solution;
use crate::findings::Starter;
use crate::source::Source;

/// A starter with up to this many tokens added has no logic yet.
const MOST_ADDED_TOKENS: usize = 10;

pub(crate) fn recognise(solution: &Solution) -> Option<Starter> {
    Locale::all().find_map(|locale| recognise_in(solution, locale))
}

fn recognise_in(Solution { problem, source, .. }: &Solution, locale: Locale) -> Option<Starter> {
    let source = source.as_ref()?;
    let text = |problem: &Problem| lesson::starter(problem, source.language, locale);
    let is_named = |other: &&Problem| {
        text(other).is_some_and(|text| text.lines().next() == source.text.lines().next())
    };
    let other = gridtick_problems::all().find(is_named);
    if let Some(other) = other.filter(|other| !other.is_same_game(problem)) {
        return Some(Starter::ForAnotherProblem(other.id));
    }
    let starter = Source::new("", text(problem)?.as_bytes(), source.language);
    let todo = starter.text.lines().find(|line| line.contains("TODO"))?;
    let is_as_short = source.indices().len() <= starter.indices().len() + MOST_ADDED_TOKENS;
    (source.text.contains(todo.trim()) && is_as_short).then_some(Starter::NotFilledIn)
}
