//! How long `watch` takes to jump to a second: the frame, and its text in colour.
//!
//! Each game is as large as its judge allows. The baseline is to reach the last second by asking
//! for every frame on the way, as a viewer that could only step would.

use std::fmt::Write;
use std::hint::black_box;
use std::time::{Duration, Instant};

use gridtick_draw::text::{self, Charset};
use gridtick_messages::Locale;
use gridtick_problems::frame::{Frame, Playback, Window};
use gridtick_problems::input::{read_str, validate};

const TARGET: Duration = Duration::from_millis(16);
const SEEKS: u64 = 500;
/// Stepping is timed for at most this many seconds of a game, and scaled up.
const MOST_STEPS: u64 = 2_000;
const TERMINALS: [(usize, usize); 2] = [(80, 24), (420, 210)];

fn main() {
    println!("target: every seek under {TARGET:?}");
    println!(
        "{:<13} {:>8} {:>10} {:>10} {:>10} {:>14}",
        "problem", "terminal", "open", "median", "worst", "by stepping"
    );
    for (input, last) in [steered(), timetabled(), growing(), bombs()] {
        let reading = read_str(&input, None).expect("the input is well formed");
        assert!(validate(reading.problem, input.as_bytes()).is_empty(), "it is within the limits");
        let (playback, open) = timed(|| reading.scenario.playback());
        assert_eq!(playback.last(), last);
        for (width, height) in TERMINALS {
            let (rows, cols) = text::capacity(playback.board_info(), width, height);
            let seek = |second| show(&*playback, second, rows, cols);
            // The last second, then jumps of about 0.618 of the game: far apart and both ways.
            let seconds = (0..SEEKS).map(|jump| last - jump * (last * 618 / 1000 + 1) % (last + 1));
            let mut times: Vec<_> = seconds.map(|second| timed(|| seek(second)).1).collect();
            times.sort();
            let steps = last.min(MOST_STEPS);
            let window = |second| Window::following(&*playback, second, rows, cols);
            let ((), stepping) = timed(|| {
                (0..steps)
                    .for_each(|second| drop(black_box(playback.frame(second, window(second)))))
            });
            println!(
                "{:<13} {:>8} {open:>10.1?} {:>10.1?} {:>10.1?} {:>14.1?}",
                reading.problem.id,
                format!("{width}x{height}"),
                times[times.len() / 2],
                times[times.len() - 1],
                stepping.mul_f64(last as f64 / steps as f64),
            );
        }
    }
}

fn show(playback: &dyn Playback, second: u64, rows: usize, cols: usize) -> String {
    let frame: Frame = playback.frame(second, Window::following(playback, second, rows, cols));
    let shown =
        text::frame(playback.board_info(), &frame, Charset::Unicode, Locale::ENGLISH).coloured();
    assert_eq!(frame.time, second);
    assert!(playback.focus(second).is_none() || shown.contains(['▲', '►', '▼', '◄']));
    shown
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    let result = black_box(work());
    (result, start.elapsed())
}

/// leetcode-353: 50 foods and 10^4 moves down a staircase.
fn steered() -> (String, u64) {
    let food: Vec<_> = (1..=50).map(|step| format!("[{step},{step}]")).collect();
    let (calls, moves) = (r#","move""#.repeat(10_000), r#",["R"],["D"]"#.repeat(5_000));
    (format!("[\"SnakeGame\"{calls}]\n[[10000,10000,[{}]]{moves}]\n", food.join(",")), 10_000)
}

/// boj-3190: 100 apples, and 100 turns to and fro across the board.
fn timetabled() -> (String, u64) {
    let mut input = String::from("100\n100\n");
    (1..=100).for_each(|col| writeln!(input, "2 {col}").unwrap());
    input += "100\n";
    for row in 0..50 {
        let turn = if row % 2 == 0 { 'D' } else { 'L' };
        writeln!(input, "{} {turn}\n{} {turn}", row * 100 + 99, row * 100 + 100).unwrap();
    }
    (input, 5_100)
}

/// boj-10875: 1000 turns to and fro, so that many stretches cross every window.
fn growing() -> (String, u64) {
    let mut input = String::from("100000000\n1000\n");
    for row in 0..500 {
        let turn = if row % 2 == 0 { 'L' } else { 'R' };
        writeln!(input, "100000000 {turn}\n1 {turn}").unwrap();
    }
    (input, 501 * 100_000_001)
}

/// bomberman: 200 by 200, for 10^9 seconds.
fn bombs() -> (String, u64) {
    let mut input = String::from("200 200 1000000000\n");
    for row in 0..200 {
        input.extend((0..200).map(|col| if (row * 7 + col * col) % 11 == 0 { 'O' } else { '.' }));
        input.push('\n');
    }
    (input, 1_000_000_000)
}
