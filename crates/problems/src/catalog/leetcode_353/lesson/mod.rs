//! What `describe`, `new` and `pack` say of leetcode-353, whose JSON no format describes.

use super::reader::{FOODS, MOVES, SIDE};
use crate::Language;
use crate::lesson::{Handwritten, Lesson};

pub(super) const LESSON: Lesson = Lesson {
    samples: &[r#"["SnakeGame","move","move","move","move","move","move"]
[[3,2,[[1,2],[0,1]]],["R"],["D"],["R"],["U"],["L"],["U"]]"#],
    solution: include_str!("solution.cpp"),
    promises: "",
    handwritten: Some(&Handwritten {
        ranges: &[("side", SIDE.judge), ("foods", FOODS.judge), ("moves", MOVES.judge)],
        starter,
        input_check: include_str!("input_check.cpp"),
        output_validator: include_str!("output_validator.cpp"),
    }),
};

fn starter(language: Language) -> &'static str {
    match language {
        Language::Python => include_str!("starters/starter.py"),
        Language::C => include_str!("starters/starter.c"),
        Language::Cpp => include_str!("starters/starter.cpp"),
        Language::Java => include_str!("starters/starter.java"),
        Language::Kotlin => include_str!("starters/starter.kt"),
        Language::JavaScript => include_str!("starters/starter.cjs"),
        Language::Go => include_str!("starters/starter.go"),
        Language::CSharp => include_str!("starters/starter.cs"),
        Language::Rust => include_str!("starters/starter.rs.txt"),
        Language::TypeScript => include_str!("starters/starter.ts"),
    }
}
