//! A problem's statement, samples, starters and package programs.

mod dialects;
mod programs;
mod reading;
mod statement;

use std::ops::RangeInclusive;

use gridtick_messages::{Locale, message};

pub use programs::{Programs, WrongSolution};
pub use statement::{Block, Statement};

use crate::{Language, Problem};

/// What a problem offers to someone who learns or teaches it, apart from its messages.
#[derive(Clone, Copy, Default)]
pub struct Lesson {
    /// The statement's samples, with `/` for a line break.
    pub(crate) samples: &'static [&'static str],
    /// A right solution in C++. Under a line, `//> ID: CODE` gives what a solution with the known
    /// mistake `ID` has in its place.
    pub(crate) solution: &'static str,
    /// C++ statements that `in.require` what the format cannot say.
    pub(crate) promises: &'static str,
    /// For a problem without a format, what the format would give.
    pub(crate) handwritten: Option<&'static Handwritten>,
}

pub(crate) struct Handwritten {
    /// The judge's limits, by their names in the statement and the validator.
    pub(crate) ranges: &'static [(&'static str, RangeInclusive<u64>)],
    /// With `{starter-NAME}` for each comment's message.
    pub(crate) starter: fn(Language) -> &'static str,
    /// C++ that defines `void check(Reader &in)` on top of `reader.cpp`.
    pub(crate) input_check: &'static str,
    /// A whole C++ program.
    pub(crate) output_validator: &'static str,
}

/// A program in the shape that the judge takes, with the logic left open. `None` if the problem's
/// format is not known.
pub fn starter(problem: &Problem, language: Language, locale: Locale) -> Option<String> {
    let template = match problem.lesson.handwritten {
        Some(handwritten) => (handwritten.starter)(language).to_owned(),
        None => reading::starter(problem.format.as_ref()?, language),
    };
    let mut code = with_comments(&template, locale.with(problem.texts));
    if language == Language::Java {
        code = code.replace("class Main", &format!("class {}", problem.judge.main_class()));
    }
    let comment = language.description().syntax.comment;
    let (id, title) = (problem.id, problem.title(locale));
    if problem.rules().is_none() {
        return Some(format!("{comment} {title}.\n\n{code}"));
    }
    let statement = message!(locale, "starter-statement", problem = id);
    Some(format!("{comment} {id}: {title}\n{comment} {statement}\n\n{code}"))
}

fn with_comments(template: &str, locale: Locale) -> String {
    let mut parts = template.split("{starter-");
    let mut code = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) = part.split_once('}').expect("a placeholder is closed");
        code += &(message!(locale, &format!("starter-{name}")) + rest);
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_comment_of_a_starter_is_translated_or_of_the_format_and_ends_in_ascii() {
        for (problem, language) in
            crate::all().flat_map(|problem| Language::ALL.map(|each| (problem, each)))
        {
            let english = starter(problem, language, Locale::ENGLISH).unwrap();
            let format = problem.format.as_ref().map_or("", |format| format.text());
            for locale in Locale::all() {
                let code = starter(problem, language, locale).unwrap();
                assert_eq!(code.matches("TODO").count(), 1, "{code}");
                assert_eq!(code.lines().count(), english.lines().count(), "{code}");
                // The title's line is followed by another comment.
                let ends_in_ascii =
                    |line: &str| line.bytes().last().is_none_or(|last| last.is_ascii());
                assert!(code.lines().skip(1).all(ends_in_ascii), "{code}");
                let marks = ["// ", "# ", "/** ", "\"\"\""];
                let comments = code.lines().filter_map(|line| {
                    marks.iter().find_map(|mark| Some(line.split_once(mark)?.1))
                });
                for comment in comments.filter(|comment| !format.contains(comment)) {
                    assert!(
                        locale == Locale::ENGLISH || !english.contains(comment),
                        "not translated: {comment}"
                    );
                }
            }
        }
    }
}
