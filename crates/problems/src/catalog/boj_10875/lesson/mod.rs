//! What `describe`, `new` and `pack` say of boj-10875.

use super::format::{RADIUS, TURNS, WAIT};
use crate::lesson::{ExpectedVerdict, Lesson, Material, WrongEdit, from_folder};

impl Lesson for super::Boj10875 {
    fn material(&self) -> Material {
        Material {
            bounds: vec![("RADIUS", RADIUS.judge), ("TURNS", TURNS.judge), ("WAIT", WAIT.judge)],
            samples: &["3\n4\n2 L\n2 L\n1 L\n5 R\n", "3\n3\n2 L\n4 L\n4 R\n"],
            wrong_edits: WRONG_EDITS.to_vec(),
            ..from_folder!()
        }
    }
}

const WRONG_EDITS: [WrongEdit; 4] = [
    WrongEdit {
        id: "start-not-body",
        verdict: ExpectedVerdict::WrongAnswer,
        does: "does not count (0,0) as body",
        replace: ["body{{0, 0, 0, 0}}", "body"],
        exposed_by: "2\n3\n1 L\n1 L\n1 L\n",
    },
    WrongEdit {
        id: "stops-after-last-turn",
        verdict: ExpectedVerdict::WrongAnswer,
        does: "ends the game when the turns run out",
        replace: ["{NEVER, 'L'}", "{1, 'L'}"],
        exposed_by: "2\n1\n1 L\n",
    },
    WrongEdit {
        id: "last-cell-unchecked",
        verdict: ExpectedVerdict::WrongAnswer,
        does: "misses a collision in the second of a turn",
        replace: ["fatal <= leg.seconds", "fatal < leg.seconds"],
        exposed_by: "2\n4\n2 L\n1 L\n1 L\n1 R\n",
    },
    WrongEdit {
        id: "time-overflows",
        verdict: ExpectedVerdict::WrongAnswer,
        does: "counts the seconds in 32 bits",
        replace: ["long long elapsed", "int elapsed"],
        exposed_by: "100000000\n22\n100000000 L\n1 L\n\
            200000000 R\n1 R\n200000000 L\n1 L\n200000000 R\n1 R\n200000000 L\n1 L\n\
            200000000 R\n1 R\n200000000 L\n1 L\n200000000 R\n1 R\n200000000 L\n1 L\n\
            200000000 R\n1 R\n200000000 L\n1 L\n",
    },
];
