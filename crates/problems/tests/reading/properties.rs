//! Printing and reading round-trip, and no bytes cause a panic.

use gridtick_problems::catalog::{boj_3190, boj_10875, bomberman, leetcode_353};
use gridtick_problems::{Scenario, input};
use gridtick_rules::{Board, Cell, Direction, SnakeGame, Turn};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{SAMPLES, Trickle};

fn turns(least: usize) -> impl Strategy<Value = Vec<(u64, Turn)>> {
    vec(
        (prop_oneof![1..4_u64, 1..1_000_000_000_000_u64], select(&[Turn::Left, Turn::Right][..])),
        least..20,
    )
}

fn cells(side: i64) -> impl Strategy<Value = Vec<Cell>> {
    vec((0..side, 0..side).prop_map(|(row, col)| Cell::new(row, col)), 0..12)
}

fn inputs() -> impl Strategy<Value = (&'static str, String)> {
    let steered =
        (1..6_u64, 1..1_000_000_001_u64, cells(4), vec(select(&Direction::ALL[..]), 0..60))
            .prop_map(|(w, h, food, moves)| {
                leetcode_353::Game::new(Board::new(w, h).unwrap(), food, moves).input()
            });
    let timetabled = (5..200_u64, cells(5), turns(0)).prop_map(|(side, apples, mut turns)| {
        (1..turns.len()).for_each(|index| turns[index].0 += turns[index - 1].0);
        boj_3190::Game::new(side, apples, turns).unwrap().input()
    });
    let growing = (1..1_000_000_001_u64, turns(1))
        .prop_map(|(radius, turns)| boj_10875::Game::new(radius, turns).unwrap().input());
    let row = |cols: usize| vec(select(&['.', 'O'][..]), cols).prop_map(String::from_iter);
    let bombs = (
        prop_oneof![1..8_usize, 60..300_usize].prop_flat_map(move |cols| vec(row(cols), 1..30)),
        0..20_u64,
    )
        .prop_map(|(rows, seconds)| bomberman::Game::new(&rows, seconds).unwrap().input());
    prop_oneof![
        (Just("leetcode-353"), steered),
        (Just("boj-3190"), timetabled),
        (Just("boj-10875"), growing),
        (Just("bomberman"), bombs),
    ]
}

/// A sample with a few bytes or whole tokens put in, changed or taken out.
fn damaged() -> impl Strategy<Value = Vec<u8>> {
    const PIECES: &[&str] = &[
        "",
        "",
        " ",
        "\n",
        "\r",
        "0",
        "1",
        "-",
        "[",
        "]",
        ",",
        "\"",
        "\\",
        "O",
        ".",
        "L",
        ":",
        "Input ",
        "\nOutput\n",
        "입력",
        "\u{200b}",
        "\u{1b}[2J",
        "99999999999",
        "18446744073709551615",
        "```",
    ];
    let piece = prop_oneof![4 => select(PIECES).prop_map(Vec::from), 1 => vec(any::<u8>(), 1..3)];
    (select(SAMPLES), vec((any::<Index>(), 0..3_usize, piece), 1..5)).prop_map(|(sample, edits)| {
        let mut bytes = Vec::from(sample.1);
        for (at, removed, piece) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + removed), piece);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn what_is_printed_reads_back_the_same((id, input) in inputs(), piece in 1..5000_usize, crlf: bool) {
        let saved = if crlf { input.replace('\n', "\r\n") } else { input.clone() };
        let reading = input::read(Trickle(saved.as_bytes(), piece), None)?;
        prop_assert_eq!((reading.problem.id, reading.scenario.input()), (id, input));
    }

    #[test]
    fn no_bytes_cause_a_panic_or_reach_the_terminal(bytes in prop_oneof![9 => damaged(), 1 => vec(any::<u8>(), 0..60)]) {
        for problem in gridtick_problems::all() {
            let violations = input::validate(problem, &bytes[..]);
            let mut said: Vec<_> = violations.iter().map(ToString::to_string).collect();
            for named in [Some(problem), None] {
                match input::read(&bytes[..], named) {
                    Ok(reading) => said.extend(reading.notes.iter().map(ToString::to_string)),
                    Err(error) => said.push(error.to_string()),
                }
            }
            prop_assert!(!said.concat().contains(|c: char| c.is_control() && c != '\n'), "{said:?}");
            if violations.is_empty() {
                let printed = input::read(&bytes[..], Some(problem))?.scenario.input();
                prop_assert_eq!(printed.trim_end().as_bytes(), bytes.strip_suffix(b"\n").unwrap_or(&bytes));
            }
        }
    }
}

#[test]
fn a_game_longer_than_every_buffer_gets_the_answers_of_the_class() {
    let lap = [
        vec![Direction::Right; 40],
        vec![Direction::Down],
        vec![Direction::Left; 40],
        vec![Direction::Up],
    ];
    let moves = [lap.concat().repeat(2000), vec![Direction::Up; 70_000]].concat();
    let food: Vec<_> = (0..30).map(|index| [index % 2, 35 - index]).collect();
    let mut class = SnakeGame::new(41, 2, &food).unwrap();
    let scores: Vec<_> = moves.iter().map(|&direction| class.step(direction).to_string()).collect();
    let cells = food.iter().map(|&[row, col]| Cell::new(row.into(), col.into())).collect();
    let input = leetcode_353::Game::new(Board::new(41, 2).unwrap(), cells, moves).input();
    let answer = input::read_str(&input, None).unwrap().scenario.answer();
    assert!(answer == format!("[null,{}]\n", scores.join(",")));
}
