//! What `describe`, `new` and `pack` say of leetcode-353.

use super::format::{FOODS, MOVES, SIDE};
use crate::lesson::{ExpectedVerdict, Lesson, Material, WrongEdit, from_folder};

impl Lesson for super::Leetcode353 {
    fn material(&self) -> Material {
        Material {
            bounds: vec![("SIDE", SIDE.judge), ("FOODS", FOODS.judge), ("MOVES", MOVES.judge)],
            samples: &[r#"["SnakeGame","move","move","move","move","move","move"]
[[3,2,[[1,2],[0,1]]],["R"],["D"],["R"],["U"],["L"],["U"]]
"#],
            output_validator: Some(include_str!("output_validator.cpp")),
            wrong_edits: WRONG_EDITS.to_vec(),
            ..from_folder!()
        }
    }
}

const WRONG_EDITS: [WrongEdit; 3] = [
    WrongEdit {
        id: "tail-still-there",
        verdict: ExpectedVerdict::WrongAnswer,
        does: "tests for a collision before the tail has left its cell",
        replace: [
            "        if (eats) {",
            "        if (covered.count(head)) return -1;\n        if (eats) {",
        ],
        exposed_by: r#"["SnakeGame","move","move"]
[[2,1,[[0,1]]],["R"],["L"]]
"#,
    },
    WrongEdit {
        id: "no-self-collision",
        verdict: ExpectedVerdict::WrongAnswer,
        does: "dies only at the edge",
        replace: ["if (!covered.insert(head).second) return -1;", "covered.insert(head);"],
        exposed_by: r#"["SnakeGame","move","move","move"]
[[3,1,[[0,1],[0,2]]],["R"],["R"],["L"]]
"#,
    },
    WrongEdit {
        id: "width-height-swapped",
        verdict: ExpectedVerdict::WrongAnswer,
        does: "takes the width for the height",
        replace: ["game(numbers[0], numbers[1], food)", "game(numbers[1], numbers[0], food)"],
        exposed_by: r#"["SnakeGame","move"]
[[2,1,[[0,1]]],["R"]]
"#,
    },
];
