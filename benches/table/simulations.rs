//! The problems that are played step by step: beside their C++, and at ten times the judge's size.

use std::fs;
use std::process::Command;
use std::time::Instant;

use gridtick_problems::lesson::Programs;

use crate::Bench;
use crate::process::{Job, medians};

/// An input that is so many times the judge's largest in each side, and in its length of time.
type Scaled = fn(u64) -> String;

const GAMES: [(&str, Scaled); 8] = [
    ("boj-14503", |times| {
        let side = 50 * times;
        format!("{side} {side}\n1 1 0\n{}", grid(side, |row, col| is_border(side, row, col).into()))
    }),
    ("boj-16234", |times| {
        format!("{} 1 4\n{}", 50 * times, grid(50 * times, |row, col| noise(row, col, 12)))
    }),
    ("boj-16236", |times| {
        let cell = |row, col| if row + col == 0 { 9 } else { noise(row, col, 3) };
        format!("{}\n{}", 20 * times, grid(20 * times, cell))
    }),
    ("boj-2638", |times| {
        let side = 100 * times;
        format!("{side} {side}\n{}", grid(side, |row, col| (!is_border(side, row, col)).into()))
    }),
    ("boj-17144", |times| {
        let cell = |row, col| if col == 0 && row / 2 == 10 { -1 } else { noise(row, col, 1001) };
        format!("{0} {0} {1}\n{2}", 50 * times, 1000 * times, grid(50 * times, cell))
    }),
    ("boj-14499", |times| {
        let map = grid(20 * times, |row, col| if row + col == 0 { 0 } else { noise(row, col, 10) });
        let commands =
            Vec::from_iter((0..1000 * times).map(|at| (1 + noise(at, 1, 4)).to_string()));
        format!("{0} {0} 0 0 {1}\n{map}{2}\n", 20 * times, commands.len(), commands.join(" "))
    }),
    // Its field has one size.
    ("boj-11559", |_| "RRGGBB\nRRGGBB\nYYPPRR\nYYPPRR\n".repeat(3)),
    // They fly side by side and never meet, so that none burns out.
    ("boj-20056", |times| {
        let side = 50 * times;
        let balls = String::from_iter(
            (0..side * side).map(|at| format!("{} {} 9 7 3\n", at / side + 1, at % side + 1)),
        );
        format!("{side} {} {}\n{balls}", side * side, 1000 * times)
    }),
];

fn grid(side: u64, cell: impl Fn(u64, u64) -> i64) -> String {
    let row =
        |row| Vec::from_iter((0..side).map(|col| cell(row, col).to_string())).join(" ") + "\n";
    (0..side).map(row).collect()
}

fn is_border(side: u64, row: u64, col: u64) -> bool {
    row.min(col) == 0 || row.max(col) == side - 1
}

fn noise(row: u64, col: u64, below: u64) -> i64 {
    let mixed = (row << 32 | col).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) % below) as i64
}

impl Bench {
    /// On whichever input the C++ takes longest for: one of the suite's at the limits, or the one above.
    pub(crate) fn simulations(&self) {
        let [source, program, input] =
            ["solution.cpp", "solution", "heaviest"].map(|name| self.folder.path().join(name));
        for (id, scaled) in GAMES {
            let problem = gridtick_problems::find(id).unwrap();
            fs::write(&source, Programs::of(problem).accepted).unwrap();
            assert!(
                Command::new("g++")
                    .args(["-O2", "-o"])
                    .args([&program, &source])
                    .status()
                    .unwrap()
                    .success()
            );
            let (ours, theirs) = (
                Job::solve(&input, &self.output),
                Job::new(&[&program], &self.output).reading(&input),
            );
            let cases = problem
                .cases(0, None)
                .unwrap()
                .into_iter()
                .filter(|case| case.name.contains("limit"));
            let time = |text: &String| {
                fs::write(&input, text).unwrap();
                (medians(9, [&|| theirs.time()])[0] * 1e9) as u64
            };
            let heaviest =
                cases.map(|case| case.input).chain([scaled(1)]).max_by_key(time).unwrap();
            fs::write(&input, &heaviest).unwrap();
            let answer = problem.scenario(&heaviest).unwrap().answer();
            theirs.verify(answer.as_bytes());
            let times = medians(101, [&|| ours.time(), &|| theirs.time()]);
            crate::row(
                &format!("{id}, its heaviest case"),
                times,
                "C++",
                ours.verify(answer.as_bytes()),
                "1",
            );
        }
    }

    /// Without a process, whose start would hide the time at the judge's size.
    pub(crate) fn growth(&self) {
        println!(
            "\n| Problem | Time | At ten times | Growth | Of cells | Of steps |\n|---|--:|--:|--:|--:|--:|"
        );
        for (id, scaled) in GAMES.into_iter().filter(|(_, scaled)| scaled(1) != scaled(2)) {
            let problem = gridtick_problems::find(id).unwrap();
            let [(time, steps), (later, more)] = [(1, 51), (10, 1)].map(|(times, rounds)| {
                let input = scaled(times);
                let solve = || {
                    let start = Instant::now();
                    std::hint::black_box(problem.scenario(&input).unwrap().answer());
                    start.elapsed()
                };
                (
                    medians(rounds, [&solve])[0] * 1e3,
                    problem.scenario(&input).unwrap().playback().last() as f64,
                )
            });
            println!(
                "| {id} | {time:.2} ms | {later:.0} ms | {:.0} | 100 | {:.1} |",
                later / time,
                more / steps
            );
        }
    }
}
