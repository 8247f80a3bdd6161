//! The problems: one folder for each game.

use std::sync::LazyLock;

use crate::Problem;

macro_rules! catalogue {
    ($($folder:ident,)*) => {
        $(pub mod $folder;)*
        static PROBLEMS: LazyLock<Vec<Problem>> =
            LazyLock::new(|| [$(Vec::from($folder::problems()),)*].into_iter().flatten().collect());
    };
}

catalogue! {
    leetcode_353,
    boj_3190,
    bomberman,
    boj_10875,
    boj_14503,
    boj_16234,
    boj_16236,
    boj_2638,
    boj_17144,
    boj_14499,
    boj_11559,
    boj_20056,
}

/// Every problem, in the order that they are listed to people.
pub fn all() -> impl Iterator<Item = &'static Problem> + Clone {
    PROBLEMS.iter()
}

/// The problem with this id or bare number.
pub fn find(name: &str) -> Result<&'static Problem, UnknownProblem> {
    let wanted = name.to_ascii_lowercase();
    let spellings = |problem: &Problem| {
        let id = problem.id;
        [id, id.rsplit('-').next().unwrap_or(id)]
    };
    if let Some(problem) = all().find(|problem| spellings(problem).contains(&wanted.as_str())) {
        return Ok(problem);
    }
    let likeness = |problem: &Problem| {
        let [id, number] = spellings(problem).map(|known| strsim::jaro_winkler(known, &wanted));
        if wanted.contains(spellings(problem)[1]) { 1.0 } else { id.max(number) }
    };
    let nearest = all()
        .map(|problem| (likeness(problem), problem.id))
        .filter(|(likeness, _)| *likeness > 0.75)
        .max_by(|a, b| a.0.total_cmp(&b.0));
    Err(UnknownProblem { nearest: nearest.map(|(_, id)| id) })
}

/// A name that is no problem's.
#[derive(Debug, thiserror::Error)]
#[error("there is no such problem")]
pub struct UnknownProblem {
    /// The id that may have been meant.
    pub nearest: Option<&'static str>,
}
