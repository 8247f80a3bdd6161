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

/// Whether these files, or the folders that hold them, are named by the numbers of many problems.
pub(super) fn has_many_numbers<'a>(paths: impl Iterator<Item = &'a [String]>) -> bool {
    let names = paths.flat_map(|parts| parts.iter().rev().take(2)).map(String::as_str);
    let found: HashSet<_> =
        names.flat_map(numbers).filter(|number| PROBLEM_NUMBERS.contains(number)).collect();
    found.len() >= LEAST_NUMBERS
}

/// Tells a person's part of a file's name from the problem's.
pub(super) struct Namer<'a> {
    pub(super) problem: &'a Problem,
    /// Those that nearly all of the problem's files have, such as `Main` or `solved`.
    usual_words: HashSet<&'a str>,
}

impl<'a> Namer<'a> {
    pub(super) fn new(problem: &'a Problem, files: &[&'a str]) -> Self {
        let is_usual = |word: &&str| {
            let count = files.iter().filter(|file| words(file).any(|own| own == *word)).count();
            count > 2 && 4 * count >= 3 * files.len()
        };
        let candidates = files.iter().take(4).flat_map(|file| words(file));
        Self { problem, usual_words: candidates.filter(is_usual).collect() }
    }

    /// What is left of `name` without the words for the problem: `kim` of `boj_3190_kim.py`.
    pub(super) fn rest_of(&self, name: &str) -> String {
        let is_about_it = |word: &&str| {
            self.problem.is_named_in(word)
                || self.problem.is_titled(word)
                || self.usual_words.contains(word)
                || JUDGES.contains(&&*word.to_lowercase())
        };
        Vec::from_iter(words(name).filter(|word| !is_about_it(word))).join(" ")
    }
}

fn words(file: &str) -> impl Iterator<Item = &str> {
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    stem.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether `name` has what may be a problem's number.
pub(super) fn has_number(name: &str) -> bool {
    numbers(name).any(|number| PROBLEM_NUMBERS.contains(&number))
}

/// Whether a folder is called by the problem's number and title, as no person's is.
pub(super) fn is_only_about(problem: &Problem, folder: &str) -> bool {
    problem.is_named_in(folder) && problem.is_titled(folder)
}
