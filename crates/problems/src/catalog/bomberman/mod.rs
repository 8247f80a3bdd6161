//! HackerRank's The Bomberman Game, which is also Baekjoon 16918 and 16919.

mod cases;
mod drivers;
mod game;
mod look;
mod mistakes;
mod playback;
mod print;
mod reader;

pub use game::Game;
use mistakes::probes;

use crate::cases::Recipes;
use crate::input::{InputError, Outline, Scanner};
use crate::lesson::Lesson;
use crate::mistakes::{Hypothesis, by_size};
use crate::problem::built_in_format;
use crate::{Judge, Oracle, Problem, Rules, Scenario};

const MOST_SECONDS: u64 = 1_000_000_000;

/// HackerRank has the first, and Baekjoon all three.
static SAMPLES: [&str; 3] = [
    "6 7 3/......./...O.../....O../......./OO...../OO.....",
    "6 7 4/......./...O.../....O../......./OO...../OO.....",
    "6 7 5/......./...O.../....O../......./OO...../OO.....",
];

/// The three judges differ only in their limits.
pub(super) fn problems() -> [Problem; 3] {
    let problem = |(id, judge, max_seconds, samples): (_, _, u64, _)| {
        let format =
            include_str!("format.txt").replace(&MOST_SECONDS.to_string(), &max_seconds.to_string());
        Problem {
            judge,
            format: Some(built_in_format(&format)),
            drivers: &drivers::BomberMan,
            lesson: Lesson { samples, solution: include_str!("solution.cpp"), ..Lesson::default() },
            ..Problem::new(
                id,
                2,
                512,
                &look::TEXTS,
                Oracle::Rules(Box::new(Bomberman { max_seconds })),
            )
        }
    };
    [
        ("bomberman", Judge::HackerRank, MOST_SECONDS, &SAMPLES[..1]),
        ("boj-16918", Judge::Baekjoon, 200, &SAMPLES),
        ("boj-16919", Judge::Baekjoon, MOST_SECONDS, &SAMPLES),
    ]
    .map(problem)
}

struct Bomberman {
    max_seconds: u64,
}

impl Rules for Bomberman {
    fn outline(&self) -> Option<Outline> {
        Some(reader::OUTLINE)
    }

    fn read(&self, scan: &mut Scanner<'_>) -> Result<Box<dyn Scenario>, InputError> {
        Ok(Box::new(reader::read(scan, self.max_seconds)?))
    }

    fn recipes(&self) -> Recipes {
        cases::recipes(self.max_seconds as i64)
    }

    fn hypotheses(&self) -> Vec<Hypothesis> {
        Hypothesis::all(mistakes::CATALOGUE, &[mistakes::Bug::ThinGridAnyOutput])
    }

    fn tiny(&self) -> Vec<String> {
        by_size([probes::tiny(), probes::longest(self.max_seconds)])
    }

    fn probes(&self) -> Vec<String> {
        let longest = by_size([probes::longest(self.max_seconds)]);
        [by_size([probes::tiny(), probes::random_grids()]), longest].concat()
    }
}
