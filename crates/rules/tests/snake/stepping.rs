use gridtick_rules::snake::{Food, Replay, Snake, Step, TailRule};
use gridtick_rules::{Board, Cell, Direction, Error, SnakeGame, Turn, bomber_man, final_second};
use proptest::prelude::*;

use crate::model::Model;
use crate::random::Random;
use crate::{RULES, config};

const ORIGIN: Cell = Cell::new(0, 0);

/// Plays up to 600 moves, often putting the next food in the head's way, even under the tail.
fn random_game(random: &mut Random, board: Board, rule: TailRule) -> (Vec<Cell>, Vec<Direction>) {
    let mut model = Model::new(board, rule, ORIGIN, Food::InOrder(Vec::new()));
    let (mut food, mut moves) = (Vec::new(), Vec::new());
    let (food_gap, drift) =
        (random.pick(&[2, 5, 30]), random.pick(&[Direction::Right, Direction::Down]));
    while moves.len() < 600 {
        let options = [&Direction::ALL[..], &[drift]].concat();
        let reckless = random.below(300) == 0;
        let direction =
            if reckless { random.pick(&options) } else { random.safe_move(&model, &options) };
        if random.below(food_gap) == 0 {
            food.push(model.body[0].neighbour(direction));
            model.food = Food::InOrder(food[food.len() - 1..].to_vec());
        }
        moves.push(direction);
        if matches!(model.step(direction), Step::Died(_)) {
            break;
        }
    }
    (food, moves)
}

fn boards() -> impl Strategy<Value = Board> {
    let sides = prop_oneof![(1..7_u64, 1..7_u64), (60..140_u64, 2..9_u64), (2..9_u64, 60..140_u64)];
    sides.prop_map(|(width, height)| Board::new(width, height).unwrap())
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn a_snake_and_its_replay_match_the_model(
        board in boards(), rule in prop::sample::select(&RULES[..]), in_order: bool, seed: [u8; 16],
    ) {
        let mut random = Random::new(seed);
        let (food, moves) = random_game(&mut random, board, rule);
        let food = if in_order { Food::InOrder(food) } else { Food::AllAtOnce(food) };
        let start = Model::new(board, rule, ORIGIN, food.clone());
        let (mut model, mut snake) = (start.clone(), Snake::new(board, rule, food.clone()));
        for &direction in &moves {
            let (tail, step) = (snake.tail(), model.step(direction));
            prop_assert_eq!(snake.step(direction), step);
            prop_assert_eq!(&snake.body().collect::<Vec<_>>(), &model.body);
            for cell in [tail, random.cell(board)] {
                prop_assert_eq!(snake.occupies(cell), model.body.contains(&cell));
            }
            if matches!(step, Step::Died(_)) {
                prop_assert_eq!(snake.step(direction.opposite()), step);
                break;
            }
        }
        start.assert_replayed_by(moves.iter().copied(), &Replay::of_moves(board, rule, food, moves.clone()));
    }
}

fn scores(width: i32, height: i32, food: &[[i32; 2]], moves: &str) -> Vec<i32> {
    let mut game = SnakeGame::new(width, height, food).unwrap();
    moves.chars().map(|letter| game.make_a_move(&letter.to_string()).unwrap()).collect()
}

#[test]
fn leetcode_corner_cases_have_their_known_answers() {
    assert_eq!(scores(2, 1, &[[0, 1]], "RLR"), [1, 1, 1], "reversing at length 2");
    assert_eq!(scores(3, 1, &[[0, 1], [0, 2]], "RRL"), [1, 2, -1], "reversing at length 3");
    assert_eq!(scores(2, 1, &[[0, 1]], "ULR"), [-1, -1, -1], "moves after the end");
    assert_eq!(scores(2, 1, &[[5, 5], [0, 1]], "RL"), [0, 0], "food off the board");
    let square = [[0, 1], [1, 1], [1, 0], [0, 0]];
    assert_eq!(scores(2, 2, &square[..3], "RDLURD"), [1, 2, 3, 3, 3, 3], "circling");
    assert_eq!(scores(2, 2, &square, "RDLUR"), [1, 2, 3, 4, -1], "food under the tail");
}

#[test]
fn bad_arguments_are_typed_errors() {
    assert_eq!(SnakeGame::new(-3, 2, [[0, 1]]).unwrap_err(), Error::BoardSide(-3));
    assert_eq!(SnakeGame::new(3, 0, [[0, 1]]).unwrap_err(), Error::BoardSide(0));
    assert_eq!(SnakeGame::new(3, 2, [vec![0, 1], vec![1]]).unwrap_err(), Error::FoodNotAPair(1));
    let mut game = SnakeGame::new(3, 2, [[0, 1]]).unwrap();
    assert_eq!(game.make_a_move("X"), Err(Error::UnknownDirection("X".into())));
    assert_eq!(game.make_a_move("R"), Ok(1));

    assert_eq!(final_second(u64::MAX, &[], &[]), Err(Error::BoardSide(u64::MAX.into())));
    assert_eq!(final_second(3, &[(0, 1)], &[]), Err(Error::OffBoard(Cell::new(-1, 0))));
    assert_eq!(final_second(3, &[], &[(0, Turn::Left)]), Err(Error::TurnTooEarly(0)));
    assert_eq!(final_second(3, &[], &[(2, Turn::Left); 2]), Err(Error::TurnTooEarly(1)));
    assert_eq!(final_second(3, &[], &[(u64::MAX, Turn::Left)]), Ok(3));

    assert_eq!(bomber_man(3, &[""; 0]), Err(Error::GridSize { rows: 0, cols: 0 }));
    assert_eq!(bomber_man(3, &["..", "."]), Err(Error::RaggedRow(1)));
    assert_eq!(bomber_man(3, &["..", "..."]), Err(Error::RaggedRow(1)));
    assert_eq!(bomber_man(3, &["..", ".é"]), Err(Error::UnknownCell(Cell::new(1, 1))));
    assert_eq!(bomber_man(u64::MAX, &["O.."]).unwrap(), ["..O"]);
}
