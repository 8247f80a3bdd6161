//! A statement as blocks, for the terminal, Markdown and TeX to share.

use std::fmt::Display;
use std::ops::RangeInclusive;

use gridtick_messages::{Locale, message};

use crate::Problem;

/// A piece of a statement. In its text, backticks enclose code; there is no other markup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// `## Text` in the source.
    Heading(String),
    /// Lines up to a blank one, joined.
    Paragraph(String),
    /// Items that each start with `- `.
    List(Vec<String>),
    /// Lines to show as they are, such as a sample. The commands add these; a source has none.
    Verbatim(String),
}

/// A problem's statement, without its samples.
#[derive(Clone, Debug)]
pub struct Statement {
    /// The rules, the formats and last the list of limits.
    pub blocks: Vec<Block>,
    /// A sentence on time and memory.
    pub resources: String,
    /// Where the problem comes from, such as "Baekjoon Online Judge problem 3190".
    pub source: String,
    /// The closing paragraph, which credits the source.
    pub credit: String,
}

impl Statement {
    /// The statement of `problem`, with the limits that `validate` enforces.
    pub fn of(problem: &Problem, locale: Locale) -> Self {
        let locale = locale.with(problem.texts);
        let ranges =
            Vec::from_iter(ranges(problem).map(|(name, range)| (name, worded(range, locale))));
        let ranges =
            Vec::from_iter(ranges.iter().map(|(name, text)| (*name, text as &dyn Display)));
        let text = locale.message("statement", &ranges);
        let source = message!(locale, "source", id = problem.id);
        Self {
            blocks: text.split("\n\n").map(block).collect(),
            resources: resources(problem, locale),
            credit: message!(locale, "credit", source = source),
            source,
        }
    }
}

/// Each limit that depends on no other.
fn ranges(problem: &Problem) -> impl Iterator<Item = (&str, RangeInclusive<i64>)> {
    let handwritten = problem.lesson.handwritten.iter().flat_map(|handwritten| handwritten.ranges);
    let handwritten =
        handwritten.map(|(name, range)| (*name, *range.start() as i64..=*range.end() as i64));
    problem.format.iter().flat_map(|format| format.constant_ranges()).chain(handwritten)
}

fn worded(range: RangeInclusive<i64>, locale: Locale) -> String {
    message!(locale, "range", least = grouped(*range.start()), most = grouped(*range.end()))
}

fn block(text: &str) -> Block {
    let joined = |lines: &str| lines.split_whitespace().collect::<Vec<_>>().join(" ");
    if let Some(heading) = text.strip_prefix("## ") {
        Block::Heading(joined(heading))
    } else if let Some(items) = text.strip_prefix("- ") {
        Block::List(items.split("\n- ").map(joined).collect())
    } else {
        Block::Paragraph(joined(text))
    }
}

fn resources(problem: &Problem, locale: Locale) -> String {
    let id = if problem.judge.has_known_limits() { "resources-judges" } else { "resources-ours" };
    message!(
        locale,
        id,
        seconds = problem.time_limit.as_secs_f64(),
        memory = problem.memory_limit_mb
    )
}

/// `10000` as `10,000`.
fn grouped(number: i64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_states_every_limit_in_the_same_blocks() {
        let shape = |block: &Block| match block {
            Block::List(items) => items.len().to_string(),
            Block::Heading(_) => "heading".to_owned(),
            _ => "text".to_owned(),
        };
        for problem in crate::all() {
            let (id, english) = (problem.id, Statement::of(problem, Locale::ENGLISH).blocks);
            for locale in Locale::all() {
                let blocks = Statement::of(problem, locale).blocks;
                assert!(blocks.iter().map(shape).eq(english.iter().map(shape)), "{blocks:#?}");
                let limits = format!("{:?}", blocks.last());
                // A choice among a few codes is explained with the input.
                let is_a_limit = |(_, range): &(_, RangeInclusive<i64>)| *range.end() > 9;
                for (name, range) in ranges(problem).filter(is_a_limit) {
                    let words = worded(range, locale);
                    assert!(limits.contains(&words), "{id} omits {name} in {locale:?}");
                }
            }
        }
    }
}
