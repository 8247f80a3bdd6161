//! What `describe`, `new` and `pack` say of boj-3190.

use super::format::{APPLES, SECOND, SIDE, TURNS};
use crate::lesson::{ExpectedVerdict, Lesson, Material, WrongEdit, from_folder};

impl Lesson for super::Boj3190 {
    fn material(&self) -> Material {
        Material {
            bounds: vec![
                ("SIDE", SIDE.judge),
                ("APPLES", APPLES.judge),
                ("TURNS", TURNS.judge),
                ("SECOND", SECOND.judge),
            ],
            samples: &[
                "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n",
                "10\n4\n1 2\n1 3\n1 4\n1 5\n4\n8 D\n10 D\n11 D\n13 L\n",
                "10\n5\n1 5\n1 3\n1 2\n1 6\n1 7\n4\n8 D\n10 D\n11 D\n13 L\n",
            ],
            wrong_edits: WRONG_EDITS.to_vec(),
            ..from_folder!()
        }
    }
}

const WRONG_EDITS: [WrongEdit; 4] = [
    WrongEdit {
        id: "start-not-body",
        verdict: ExpectedVerdict::WrongAnswer,
        does: "never marks (1,1) as body",
        replace: ["    covered[1][1] = true;\n", ""],
        exposed_by: "2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n",
    },
    WrongEdit {
        id: "tail-moves-first",
        verdict: ExpectedVerdict::WrongAnswer,
        does: "lets the head enter the cell that the tail is about to leave",
        replace: [
            "if (covered[row][col]) break;",
            "if (covered[row][col] && body.front() != std::make_pair(row, col)) break;",
        ],
        exposed_by: "3\n3\n1 2\n1 3\n2 3\n3\n2 D\n3 D\n4 D\n",
    },
    WrongEdit {
        id: "apple-stays",
        verdict: ExpectedVerdict::WrongAnswer,
        does: "leaves an eaten apple on the board",
        replace: ["        apple[row][col] = false;\n", ""],
        exposed_by: "3\n2\n1 2\n2 2\n4\n2 D\n3 D\n4 D\n5 D\n",
    },
    WrongEdit {
        id: "stops-after-last-turn",
        verdict: ExpectedVerdict::WrongAnswer,
        does: "ends the game when the turns run out",
        replace: ["while (true)", "while (second < turns.rbegin()->first)"],
        exposed_by: "2\n0\n1\n1 D\n",
    },
];
