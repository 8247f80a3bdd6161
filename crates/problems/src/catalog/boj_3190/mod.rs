//! Baekjoon 3190: a snake on a timetable of turns.

mod cases;
mod game;
mod mistakes;
mod playing;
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

const SAMPLES: &[&str] = &[
    "6/3/3 4/2 5/5 3/3/3 D/15 L/17 D",
    "10/4/1 2/1 3/1 4/1 5/4/8 D/10 D/11 D/13 L",
    "10/5/1 5/1 3/1 2/1 6/1 7/4/8 D/10 D/11 D/13 L",
];

pub(super) fn problems() -> [Problem; 1] {
    let (solution, promises) = (include_str!("solution.cpp"), include_str!("promises.cpp"));
    [Problem {
        format: Some(built_in_format(include_str!("format.txt"))),
        lesson: Lesson { samples: SAMPLES, solution, promises, handwritten: None },
        playable: Some(&Boj3190),
        ..Problem::new("boj-3190", 1, 128, &TEXTS, Oracle::Rules(Box::new(Boj3190)))
    }]
}

struct Boj3190;

impl Rules for Boj3190 {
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
        by_size([probes::tiny()])
    }

    fn probes(&self) -> Vec<String> {
        by_size([probes::tiny(), probes::played()])
    }
}
