//! Games that a program played with `gridtick-rules`, piped to the command.

use std::fs;

use gridtick_rules::bomberman::Grid;
use gridtick_rules::snake::{Food, Recording, TailRule, Timetable};
use gridtick_rules::{Board, Cell, Direction, Turn};
use serde_json::{Value, json};

use crate::support::{gridtick, run};

#[expect(dead_code, reason = "its `main` only prints what `play` returns")]
#[path = "../../crates/rules/examples/bot.rs"]
mod bot;

/// Checks that the judge would take `input` as it is, and solves it.
fn solved(problem: &str, input: &str) -> Value {
    let validated = run(&mut gridtick(["validate", problem]), input);
    assert_eq!(validated.code, Some(0), "{validated:?}");
    let solved: Value =
        serde_json::from_str(&run(&mut gridtick(["solve", "--json"]), input).stdout).unwrap();
    assert_eq!(solved["problem"], problem);
    solved
}

#[test]
fn the_example_bots_game_is_rendered() {
    let game = bot::play().unwrap();
    let (input, moves) = (game.judge_input().unwrap(), game.moves().len());
    assert_eq!(solved("leetcode-353", &input)["answer"][moves - 1], 25);

    let folder = tempfile::tempdir().unwrap();
    let ran = run(gridtick(["render", "-o", "bot.gif"]).current_dir(&folder), input);
    assert_eq!((ran.code, ran.stderr.as_str()), (Some(0), ""));
    let gif = fs::File::open(folder.path().join("bot.gif")).unwrap();
    assert_eq!(gif::Decoder::new(gif).unwrap().into_iter().count(), moves + 1);
}

#[test]
fn the_command_ends_a_printed_game_as_the_library_did() {
    let apples = Food::AllAtOnce((1..4).map(|col| Cell::new(0, col)).collect());
    let mut game = Recording::new(Board::new(5, 5).unwrap(), TailRule::HeadFirst, apples);
    for letter in "R R R D L U".split(' ') {
        game.step(letter.parse::<Direction>().unwrap());
    }
    assert_eq!(game.snake().death().unwrap().cell(), Cell::new(0, 2));
    let end = json!({"time": 6, "cause": "body", "cell": [1, 3]});
    assert_eq!(solved("boj-3190", &game.judge_input().unwrap())["end"], end);

    let turns = vec![(2, Turn::Left), (4, Turn::Left), (5, Turn::Left), (10, Turn::Right)];
    let timetable = Timetable::new(Board::new(7, 7).unwrap(), TailRule::NeverMoves, turns).unwrap();
    let timetable = timetable.starting_on(Cell::new(3, 3)).unwrap();
    let answer = &solved("boj-10875", &timetable.judge_input().unwrap())["answer"];
    assert_eq!(answer, timetable.play().last_second());

    let grid: Grid = "O.. ...".parse().unwrap();
    assert_eq!(solved("bomberman", &grid.judge_input(3))["answer"], json!(["..O", ".OO"]));
}
