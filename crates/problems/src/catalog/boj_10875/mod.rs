//! Baekjoon 10875: a snake that never stops growing.

mod cases;
mod game;
mod mistakes;
mod reader;

use gridtick_messages::{Texts, texts};

pub use game::Game;
use mistakes::probes;

use crate::cases::Recipes;
use crate::input::{InputError, Outline, Scanner};
use crate::lesson::Lesson;
use crate::mistakes::{Hypothesis, by_size};
use crate::problem::built_in_format;
use crate::{Oracle, Problem, Rules, Scenario};

static TEXTS: Texts = texts!["../../snake", "."];

pub(super) fn problems() -> [Problem; 1] {
    let samples = &["3/4/2 L/2 L/1 L/5 R", "3/3/2 L/4 L/4 R"];
    [Problem {
        format: Some(built_in_format(include_str!("format.txt"))),
        lesson: Lesson { samples, solution: include_str!("solution.cpp"), ..Lesson::default() },
        ..Problem::new("boj-10875", 1, 256, &TEXTS, Oracle::Rules(Box::new(Boj10875)))
    }]
}

struct Boj10875;

impl Rules for Boj10875 {
    fn outline(&self) -> Option<Outline> {
        Some(reader::OUTLINE)
    }

    fn read(&self, scan: &mut Scanner<'_>) -> Result<Box<dyn Scenario>, InputError> {
        Ok(Box::new(reader::read(scan)?))
    }

    fn recipes(&self) -> Recipes {
        cases::recipes()
    }

    fn hypotheses(&self) -> Vec<Hypothesis> {
        Hypothesis::all(mistakes::CATALOGUE, &[])
    }

    fn tiny(&self) -> Vec<String> {
        by_size([probes::tiny(), probes::longest()])
    }

    fn probes(&self) -> Vec<String> {
        [by_size([probes::tiny(), probes::played()]), by_size([probes::longest()])].concat()
    }
}
