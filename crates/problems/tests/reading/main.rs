//! The reading layer: what it forgives, what it refuses, and what `validate` lists.

mod errors;
mod forms;
mod limits;
mod properties;
mod strict;

use std::io::{self, Read};

use gridtick_problems::input::{self, InputError, Reading};

const LEETCODE: &str = r#"["SnakeGame","move","move","move","move","move","move"]
[[3,2,[[1,2],[0,1]]],["R"],["D"],["R"],["U"],["L"],["U"]]
"#;

/// A problem, a clean input and its answer.
const SAMPLES: &[(&str, &str, &str)] = &[
    ("leetcode-353", LEETCODE, "[null,0,0,1,1,2,-1]\n"),
    ("boj-3190", "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n", "9\n"),
    ("boj-3190", "12\n0\n1\n10 D\n", "22\n"),
    ("bomberman", "3 4 3\nO...\n....\n..O.\n", "..OO\n.O.O\nO...\n"),
    ("bomberman", "2 1 5\nO\n.\n", "O\nO\n"),
    ("bomberman", "2 6 1\nOOOOOO\nOO....\n", "OOOOOO\nOO....\n"),
    ("boj-10875", "3\n4\n2 L\n2 L\n1 L\n5 R\n", "7\n"),
];

/// Tests write `/` for a line break.
fn lines(text: &str) -> String {
    text.replace('/', "\n")
}

/// Hands over a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let len = out.len().min(self.1);
        self.0.read(&mut out[..len])
    }
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Reading, InputError> {
    input::read(Trickle(bytes.as_ref(), 7), None)
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    match read(&bytes) {
        Ok(reading) => panic!(
            "{:?} was answered with {}",
            String::from_utf8_lossy(bytes.as_ref()),
            reading.scenario.answer()
        ),
        Err(error) => error.to_string(),
    }
}
