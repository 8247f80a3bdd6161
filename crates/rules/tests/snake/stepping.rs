use gridtick_rules::snake::{Death, Food, Replay, Snake, Step, TailRule};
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
            for way in Direction::ALL {
                prop_assert_eq!(snake.preview(way), model.clone().step(way));
            }
            let (tail, heading, step) = (snake.tail(), snake.heading(), model.step(direction));
            prop_assert_eq!(snake.step(direction), step);
            prop_assert_eq!(snake.heading(), if step.is_fatal() { heading } else { direction });
            prop_assert_eq!(&snake.body().collect::<Vec<_>>(), &model.body);
            for cell in [tail, random.cell(board)] {
                prop_assert_eq!(snake.occupies(cell), model.body.contains(&cell));
            }
            if matches!(step, Step::Died(_)) {
                prop_assert_eq!(snake.preview(direction.opposite()), step);
                prop_assert_eq!(snake.step(direction.opposite()), step);
                break;
            }
        }
        assert_batches_match_steps(Snake::new(board, rule, food.clone()), &moves);
        start.assert_replayed_by(moves.iter().copied(), &Replay::of_moves(board, rule, food, moves.clone()));
    }
}

/// Compares `step_until_event` with `step`, after each event and at the end.
fn assert_batches_match_steps(mut stepped: Snake, mut moves: &[Direction]) -> Snake {
    let mut batched = stepped.clone();
    loop {
        let steps = moves.iter().map(|&direction| stepped.step(direction));
        let event = steps.enumerate().find(|&(_, step)| step != Step::Moved);
        assert_eq!(batched.step_until_event(moves), event);
        assert_eq!((&batched, batched.heading()), (&stepped, stepped.heading()));
        assert!(stepped.body().all(|cell| batched.occupies(cell)));
        assert_eq!(
            Direction::ALL.map(|way| batched.preview(way)),
            Direction::ALL.map(|way| stepped.preview(way))
        );
        let Some((index, _)) = event else { return batched };
        moves = &moves[index + 1..];
    }
}

#[test]
fn a_snake_that_laps_a_large_board_leaves_nothing_behind() {
    // Two laps of a rectangle, and then a turn into its own body.
    let (width, height, length) = (1500, 700, 1000);
    let sides = [(Direction::Right, width), (Direction::Down, height)];
    let lap = sides.into_iter().chain(sides.map(|(way, count)| (way.opposite(), count)));
    let lap: Vec<_> = lap.flat_map(|(way, count)| vec![way; count]).collect();
    let moves = [&lap[..], &lap, &[Direction::Right, Direction::Down, Direction::Left]].concat();
    let food = Food::InOrder((1..length).map(|col| Cell::new(0, col)).collect());
    let start = Snake::new(Board::new(1501, 701).unwrap(), TailRule::TailFirst, food.clone());
    let model = Model::new(start.board(), TailRule::TailFirst, ORIGIN, food.clone());
    let replay = Replay::of_moves(start.board(), TailRule::TailFirst, food, moves.clone());
    model.assert_replayed_by(moves.iter().copied(), &replay);

    let snake = assert_batches_match_steps(start, &moves);
    assert_eq!(snake.death(), Some(Death::Bite { cell: Cell::new(1, 0) }));
    assert!(snake.body().eq(replay.body(u64::MAX)));
    let occupied = (1..=lap.len() as u64).filter(|&second| snake.occupies(replay.head(second)));
    assert_eq!(occupied.count() as i64, length - 1, "all but the head are on the lap");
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
    assert_eq!(final_second(3, &[(0, 1)], &[]), Err(Error::OffBoard(Cell::new(0, 1))));
    let error = final_second(3, &[(3, 3), (4, 2)], &[]).unwrap_err();
    assert_eq!(error.to_string(), "row 4, column 2 is off the board");
    assert_eq!(final_second(3, &[], &[(0, Turn::Left)]), Err(Error::TurnTooEarly(0)));
    assert_eq!(final_second(3, &[], &[(2, Turn::Left); 2]), Err(Error::TurnTooEarly(1)));
    assert_eq!(final_second(3, &[], &[(u64::MAX, Turn::Left)]), Ok(3));

    assert_eq!(bomber_man(3, &[""; 0]), Err(Error::GridSize { rows: 0, cols: 0 }));
    assert_eq!(bomber_man(3, &["..", "."]), Err(Error::RaggedRow(1)));
    assert_eq!(bomber_man(3, &["..", "..."]), Err(Error::RaggedRow(1)));
    assert_eq!(bomber_man(3, &["..", ".é"]), Err(Error::UnknownCell(Cell::new(1, 1))));
    assert_eq!(bomber_man(u64::MAX, &["O.."]).unwrap(), ["..O"]);
}
