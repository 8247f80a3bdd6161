//! Recognises a file that `gridtick new` wrote.

use gridtick_messages::Locale;
use gridtick_problems::{Problem, lesson};

use crate::Solution;
use crate::source::Source;

/// A starter with up to this many tokens added has no logic yet.
const MOST_ADDED_TOKENS: usize = 10;

/// Why a file that began as a starter cannot pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    /// Its TODO is not done.
    NotFilledIn,
    /// Its first line names this problem, which is another game.
    ForAnotherProblem(&'static str),
}

pub(crate) fn recognise(solution: &Solution) -> Option<Starter> {
    Locale::all().find_map(|locale| recognise_in(solution, locale))
}

fn recognise_in(Solution { problem, source, .. }: &Solution, locale: Locale) -> Option<Starter> {
    let source = source.as_ref()?;
    let text = |problem: &dyn Problem| lesson::starter(problem, source.language, locale);
    let is_named = |other: &&dyn Problem| text(*other).lines().next() == source.text.lines().next();
    let other = gridtick_problems::all().find(is_named);
    if let Some(other) = other.filter(|other| other.mistakes() != problem.mistakes()) {
        return Some(Starter::ForAnotherProblem(other.info().id));
    }
    let starter = Source::new("", text(*problem).as_bytes(), source.language);
    let todo = starter.text.lines().find(|line| line.contains("TODO"))?;
    let is_as_short = source.indices().len() <= starter.indices().len() + MOST_ADDED_TOKENS;
    (source.text.contains(todo.trim()) && is_as_short).then_some(Starter::NotFilledIn)
}
