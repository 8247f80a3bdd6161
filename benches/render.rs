//! How long `render` takes, from command to file, and how large the file is.
//!
//! The baseline for a GIF is the `gif` crate's own encoder on the same partial frames, with each
//! unchanged pixel transparent. It is given the pixels ready-made.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

const RUNS: usize = 5;

fn main() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    println!("1000 frames of a 30x30 game; target: under 1 s and 1000 kB");
    println!("{:<26} {:>9} {:>7} {:>14} {:>9}", "game", "median", "kB", "gif crate", "kB");
    for (name, input) in
        [("leetcode-353, 50 foods", weaving(30, 999)), ("boj-3190, 57 apples", laps(30, 1000))]
    {
        let mut runs: Vec<_> =
            (0..RUNS).map(|_| render(folder.path(), &input, "gif", &["--to", "999"])).collect();
        runs.sort();
        let (time, gif) = &runs[RUNS / 2];
        let (frames, plain_time, plain_size) = encode_again(gif);
        assert_eq!(frames, 1000);
        let (size, plain_size) = (gif.len() / 1000, plain_size / 1000);
        println!("{name:<26} {time:>9.2?} {size:>7} {plain_time:>14.2?} {plain_size:>9}");
    }

    println!("\nwhole games at the judges' limits, one run each");
    let largest = [
        ("leetcode-353, 10^4 moves", weaving(10_000, 10_000), "Move 10000"),
        ("boj-3190, 100x100", laps(100, 9900), "Second 10000"),
        ("boj-10875, 1000 turns", spiral(), "Second 100099249751"),
        ("bomberman, 200x200", bombs(), "Second 9"),
    ];
    for (name, input, last) in largest {
        for ending in ["gif", "svg", "html", "png"] {
            let (time, file) = render(folder.path(), &input, ending, &[]);
            assert!(
                ending != "svg" || String::from_utf8_lossy(&file).contains(&format!(">{last}<"))
            );
            println!("{name:<26} {time:>9.2?} {:>7} {ending}", file.len() / 1000);
        }
    }
}

fn render(folder: &Path, input: &str, ending: &str, flags: &[&str]) -> (Duration, Vec<u8>) {
    let (source, target) = (folder.join("game.in"), folder.join("game").with_extension(ending));
    fs::write(&source, input).expect("the input can be written");
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridtick"));
    command.arg("render").arg(source).arg("-o").arg(&target).args(flags);
    let start = Instant::now();
    let output = command.output().expect("gridtick starts");
    let time = start.elapsed();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    (time, fs::read(target).expect("the picture is there"))
}

/// The number of frames in `gif`, and the time and bytes that the `gif` crate takes for them.
fn encode_again(gif: &[u8]) -> (usize, Duration, usize) {
    let mut decoder = gif::Decoder::new(gif).expect("it is a GIF");
    let (width, height) = (decoder.width(), decoder.height());
    let palette = decoder.global_palette().expect("it has a palette");
    let mut encoder =
        gif::Encoder::new(Vec::new(), width, height, palette).expect("memory takes it");
    let mut screen = vec![u8::MAX; usize::from(width) * usize::from(height)];
    let (mut frames, mut time) = (0, Duration::ZERO);
    while let Some(frame) = decoder.read_next_frame().expect("every frame decodes") {
        let (mut frame, clear) = (frame.clone(), frame.transparent.expect("frames are partial"));
        let rows = frame.buffer.to_mut().chunks_mut(frame.width.into());
        for (row, y) in rows.zip(usize::from(frame.top)..) {
            let shown = &mut screen[y * usize::from(width) + usize::from(frame.left)..];
            for (old, new) in shown.iter_mut().zip(row).filter(|(_, new)| **new != clear) {
                *new = if std::mem::replace(old, *new) == *new { clear } else { *new };
            }
        }
        let start = Instant::now();
        encoder.write_frame(&frame).expect("memory takes it");
        (frames, time) = (frames + 1, time + start.elapsed());
    }
    (frames, time, encoder.get_ref().len())
}

/// leetcode-353: a snake that turns in every second move or so, and so rewrites its caption. It
/// goes round a 30x30 board, and down the diagonal of a larger one.
fn weaving(side: usize, moves: usize) -> String {
    let lap = [
        "RDRU".repeat(14),
        "R".into(),
        "D".repeat(29),
        "LULD".repeat(14),
        "L".into(),
        "U".repeat(29),
    ];
    let pattern = if side == 30 { lap.concat() } else { "RRDD".to_owned() };
    let letters: Vec<_> = pattern.chars().cycle().take(moves).collect();
    let cells = letters.iter().scan([0, 0], |[row, col], letter| {
        *row += i32::from(*letter == 'D') - i32::from(*letter == 'U');
        *col += i32::from(*letter == 'R') - i32::from(*letter == 'L');
        Some([*row, *col])
    });
    let food: Vec<_> = cells.step_by(moves / 50).take(50).collect();
    let arguments: String = letters.iter().map(|letter| format!(",[\"{letter}\"]")).collect();
    format!("[\"SnakeGame\"{}]\n[[{side},{side},{food:?}]{arguments}]", ",\"move\"".repeat(moves))
}

/// boj-3190: a long snake that runs round the walls, so that head and tail are far apart.
fn laps(side: usize, seconds: usize) -> String {
    let apples = (2..=side).map(|col| (1, col)).chain((2..30).map(|row| (row, side))).take(100);
    let apples: Vec<_> = apples.map(|(row, col)| format!("{row} {col}\n")).collect();
    let turns: Vec<_> =
        (1..=seconds / (side - 1)).map(|turn| format!("{} D\n", turn * (side - 1))).collect();
    format!("{side}\n{}\n{}{}\n{}", apples.len(), apples.concat(), turns.len(), turns.concat())
}

/// boj-10875: a spiral whose every side is about 10^8 long.
fn spiral() -> String {
    let turns: String = (0..1000).map(|turn| format!("{} L\n", 99_999_000 + turn / 2)).collect();
    format!("100000000\n1000\n{turns}")
}

fn bombs() -> String {
    let cell = |at: usize| if (at * at / 7).is_multiple_of(5) { 'O' } else { '.' };
    let rows =
        (0..200).flat_map(|row| (0..200).map(move |col| cell(row * 200 + col)).chain(['\n']));
    format!("200 200 999999997\n{}", rows.collect::<String>())
}
