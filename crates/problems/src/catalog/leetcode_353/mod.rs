//! LeetCode 353: a snake steered move by move.

mod cases;
mod drivers;
mod game;
mod lesson;
mod mistakes;
mod playing;
mod punctuation;
mod reader;

use gridtick_messages::{Texts, texts};

pub use game::Game;
use mistakes::probes;

use crate::cases::Recipes;
use crate::input::{InputError, Outline, Scanner};
use crate::mistakes::{Hypothesis, by_size};
use crate::{Judge, JudgeHabits, Language, Oracle, Problem, Rules, Scenario};

static TEXTS: Texts = texts!["../../snake", "."];

const FOOD_ON_THE_TAIL: &str = r#"["SnakeGame","move","move","move","move"]
[[2,2,[[0,1],[1,1],[1,0],[0,0]]],["R"],["D"],["L"],["U"]]
"#;
const FOOD_OFF_THE_BOARD: &str = r#"["SnakeGame","move","move"]
[[2,2,[[0,1],[2,0]]],["R"],["D"]]
"#;

pub(super) fn problems() -> [Problem; 1] {
    [Problem {
        judge: Judge::LeetCode,
        drivers: &Leetcode353,
        habits: JudgeHabits {
            shares_a_process: true,
            sanitizes: &[Language::C, Language::Cpp],
            odd_inputs: &[FOOD_ON_THE_TAIL, FOOD_OFF_THE_BOARD],
        },
        lesson: lesson::LESSON,
        playable: Some(&Leetcode353),
        ..Problem::new("leetcode-353", 2, 512, &TEXTS, Oracle::Rules(Box::new(Leetcode353)))
    }]
}

struct Leetcode353;

impl Rules for Leetcode353 {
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
        by_size([probes::tiny(), probes::largest_board()])
    }

    fn probes(&self) -> Vec<String> {
        [by_size([probes::tiny(), probes::played()]), by_size([probes::largest_board()])].concat()
    }
}
