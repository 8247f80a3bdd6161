//! The problems: one folder for each game.

pub mod boj_10875;
pub mod boj_3190;
pub mod bomberman;
pub mod leetcode_353;

use crate::Problem;
use crate::input::printable;

pub(crate) const FOLDERS: [&[&dyn Problem]; 4] =
    [leetcode_353::PROBLEMS, boj_3190::PROBLEMS, bomberman::PROBLEMS, boj_10875::PROBLEMS];

/// Every problem, in the order that they are listed to people.
pub fn all() -> impl Iterator<Item = &'static dyn Problem> + Clone {
    FOLDERS.into_iter().flatten().copied()
}

/// The problem with this id or bare number.
pub fn find(name: &str) -> Result<&'static dyn Problem, UnknownProblem> {
    let wanted = name.to_ascii_lowercase();
    let spellings = |problem: &dyn Problem| {
        let id = problem.info().id;
        [id, id.rsplit('-').next().unwrap_or(id)]
    };
    if let Some(problem) = all().find(|problem| spellings(*problem).contains(&wanted.as_str())) {
        return Ok(problem);
    }
    let likeness = |problem: &dyn Problem| {
        let [id, number] = spellings(problem).map(|known| strsim::jaro_winkler(known, &wanted));
        if wanted.contains(spellings(problem)[1]) { 1.0 } else { id.max(number) }
    };
    let nearest = all()
        .map(|problem| (likeness(problem), problem.info().id))
        .filter(|(likeness, _)| *likeness > 0.75)
        .max_by(|a, b| a.0.total_cmp(&b.0));
    let suggestion = nearest.map_or(String::new(), |(_, id)| format!(" Did you mean {id}?"));
    let ids: Vec<_> = all().map(|problem| problem.info().id).collect();
    Err(UnknownProblem(format!(
        "there is no problem `{}`.{suggestion} The problems are {}",
        printable(name),
        ids.join(", ")
    )))
}

/// A name that is no problem's, with a suggestion where one is near.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UnknownProblem(String);
