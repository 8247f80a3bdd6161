//! Tells the files that are about this problem from the others in a collection.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use gridtick_problems::Problem;
use gridtick_problems::naming::numbers;

use super::listing::Item;
use crate::arguments::solution::read_source;

/// Words that make a number beside them a problem's.
const JUDGES: [&str; 9] = [
    "acmicpc",
    "baekjoon",
    "boj",
    "hackerrank",
    "leetcode",
    "programmers",
    "swea",
    "백준",
    "프로그래머스",
];
const PROBLEM_NUMBERS: RangeInclusive<u32> = 1000..=999_999;
/// Without a judge's name, it takes so many different numbers to show a collection.
const LEAST_NUMBERS: usize = 3;

/// What a source's path and header say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    This,
    Other,
    Unknown,
}

/// `parts` is the end of its path, below the person's name.
pub(super) fn of(problem: &Problem, item: &Item, parts: &[String]) -> Topic {
    let Ok(language) = item.kind else { return Topic::Unknown };
    let stem = parts.last().map_or("", |name| name.rsplit_once('.').map_or(name, |(stem, _)| stem));
    let has_number = |part: &str| numbers(part).any(|number| PROBLEM_NUMBERS.contains(&number));
    let is_named = || read_source(&item.real, language).is_ok_and(|source| source.names(problem));
    let names_another = |part: &String| {
        gridtick_problems::all()
            .any(|other| other.is_named_in(part) && !other.is_same_game(problem))
    };
    let has_judge =
        parts.iter().any(|part| JUDGES.iter().any(|judge| part.to_lowercase().contains(judge)));
    // Only a folder that holds the file itself is named after a problem. Others are dates.
    let near = &parts[parts.len().saturating_sub(2)..];
    let is_numbered = has_judge && near.iter().any(|part| has_number(part));
    if problem.rules().is_none() {
        Topic::Unknown
    } else if parts.iter().any(|part| problem.is_named_in(part)) {
        Topic::This
    } else if is_numbered || near.iter().any(names_another) {
        Topic::Other
    } else if problem.is_titled(stem) && !has_number(stem) || is_named() {
        Topic::This
    } else {
        Topic::Unknown
    }
}

/// Whether these files' names have the numbers of many problems.
pub(super) fn has_many_numbers<'a>(names: impl Iterator<Item = &'a str>) -> bool {
    let found: HashSet<_> =
        names.flat_map(numbers).filter(|number| PROBLEM_NUMBERS.contains(number)).collect();
    found.len() >= LEAST_NUMBERS
}

/// What is left of `name` without the words for the problem: `kim` of `boj_3190_kim.py`.
pub(super) fn rest_of_name(problem: &Problem, name: &str) -> String {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let is_about_it = |word: &&str| {
        word.is_empty()
            || problem.is_named_in(word)
            || problem.is_titled(word)
            || JUDGES.contains(&&*word.to_lowercase())
    };
    let words = stem.split(|c: char| !c.is_alphanumeric()).filter(|word| !is_about_it(word));
    Vec::from_iter(words).join(" ")
}
