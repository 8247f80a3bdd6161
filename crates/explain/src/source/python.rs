//! What a process and a browser both do to prepare a Python file.

use gridtick_problems::drivers::Judge;

use super::{Entry, Extra};

/// The imports above the function in HackerRank's editor.
const HACKERRANK_STUB: [&str; 5] =
    ["import math", "import os", "import random", "import re", "import sys"];

/// Our copy is UTF-8, whatever a comment in the first two lines declares.
pub fn without_coding_line(text: &str) -> String {
    let declares = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(at, line)| if at < 2 && declares(line) { "\n" } else { line }).collect()
}

/// Of the `imports` that were added for `entry`, one on each line, those that its judge lacks.
pub fn extra_imports(entry: &Entry, imports: &str) -> impl Iterator<Item = Extra> {
    let is_extra =
        |line: &&str| entry.driver.judge == Judge::HackerRank && !HACKERRANK_STUB.contains(line);
    imports.lines().filter(is_extra).map(|line| Extra::Import(line.to_owned()))
}
