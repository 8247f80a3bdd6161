//! The `serde` feature. Programs store these forms, so they must not change.

use std::fmt::Debug;

use gridtick_rules::bomberman::Grid;
use gridtick_rules::snake::{Death, Food, Snake, Step, TailRule, Timetable};
use gridtick_rules::{Board, Cell, Direction, SnakeGame, Turn};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};

#[track_caller]
fn assert_saved_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T, form: Value) {
    assert_eq!(to_value(value).unwrap(), form);
    assert_eq!(&from_value::<T>(form).unwrap(), value);
}

fn cells(pairs: &[(i64, i64)]) -> Value {
    pairs.iter().map(|(row, col)| json!({"row": row, "col": col})).collect()
}

fn saved_game() -> Value {
    json!({
        "board": {"width": 3, "height": 2}, "rule": "tail-first",
        "body": cells(&[(1, 1), (0, 1)]), "heading": "down",
        "food": {"in-order": cells(&[(-1, -1), (0, 0)])}, "score": 1, "death": null,
    })
}

#[test]
fn each_type_has_a_fixed_form() {
    let (board, cell) = (Board::new(3, 2).unwrap(), Cell::new(0, 1));
    let saved_cell = json!({"row": 0, "col": 1});
    assert_saved_as(&Step::Ate, json!("ate"));
    assert_saved_as(
        &Step::Died(Death::Wall { side: Direction::Up, cell }),
        json!({"died": {"wall": {"side": "up", "cell": saved_cell}}}),
    );
    assert_saved_as(&Food::AllAtOnce(vec![cell]), json!({"all-at-once": [saved_cell]}));
    assert_saved_as(&Grid::from_rows(&["O.", ".."]).unwrap(), json!(["O.", ".."]));
    let timetable = Timetable::new(board, TailRule::HeadFirst, vec![(2, Turn::Left)]).unwrap();
    assert_saved_as(
        &timetable.starting_on(cell).unwrap(),
        json!({
            "board": {"width": 3, "height": 2}, "rule": "head-first", "start": saved_cell,
            "apples": [], "turns": [[2, "left"]],
        }),
    );
    let mut game = SnakeGame::new(3, 2, [[1, 1], [7, 7], [0, 0]]).unwrap();
    assert_eq!([Direction::Right, Direction::Down].map(|way| game.step(way)), [0, 1]);
    assert_saved_as(&game, saved_game());
    assert_saved_as(game.snake(), saved_game());
}

#[test]
fn every_snake_of_a_small_board_comes_back_and_plays_on_alike() {
    let cells = [(0, 1), (1, 1), (1, 0), (0, 0), (0, 2)].map(|(row, col)| Cell::new(row, col));
    for rule in [TailRule::TailFirst, TailRule::HeadFirst, TailRule::NeverMoves] {
        for food in [Food::InOrder, Food::AllAtOnce] {
            let mut open =
                vec![(Snake::new(Board::new(3, 2).unwrap(), rule, food(cells.to_vec())), 0)];
            while let Some((snake, depth)) = open.pop() {
                let back: Snake = from_value(to_value(&snake).unwrap()).unwrap();
                assert_eq!((&back, back.heading()), (&snake, snake.heading()));
                for way in Direction::ALL {
                    let mut next = snake.clone();
                    assert_eq!(next.step(way), back.clone().step(way));
                    open.extend(
                        (depth < 7 && snake.death().is_none()).then_some((next, depth + 1)),
                    );
                }
            }
        }
    }
}

#[test]
fn a_value_that_breaks_the_rules_is_refused_with_the_reason() {
    let changes = [
        ("board", json!({"width": 0, "height": 2}), "side"),
        ("body", cells(&[]), "empty"),
        ("body", cells(&[(2, 1), (1, 1)]), "off the board"),
        ("body", cells(&[(1, 1), (0, 0)]), "gap"),
        ("body", cells(&[(0, 1), (0, 2), (0, 1), (0, 0)]), "crosses"),
        ("heading", json!("up"), "heading"),
        ("score", json!(0), "score"),
        ("score", json!(2), "score"),
        ("death", json!({"bite": {"cell": {"row": 0, "col": 0}}}), "death"),
        ("rule", json!("head-first"), "LeetCode"),
        ("food", json!({"all-at-once": []}), "LeetCode"),
    ];
    for (key, value, reason) in changes {
        let mut saved = saved_game();
        saved[key] = value;
        let error = from_value::<SnakeGame>(saved).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
    assert!(from_value::<Grid>(json!(["O.", "."])).is_err());
    let timetable = json!({
        "board": {"width": 1, "height": 1}, "rule": "head-first", "start": {"row": 0, "col": 0},
        "apples": [], "turns": [[0, "left"]],
    });
    assert!(from_value::<Timetable>(timetable).unwrap_err().to_string().contains("too early"));
}
