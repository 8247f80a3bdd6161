//! Games printed as a judge's input. The command's tests read such inputs back.

use Direction::{Down, Left, Right, Up};
use gridtick_rules::snake::{Food, Recording, TailRule, Timetable};
use gridtick_rules::{Board, Cell, Direction, Error, Turn};

fn recorded(board: &str, rule: TailRule, food: Food, moves: &[Direction]) -> Recording {
    let mut game = Recording::new(board.parse().unwrap(), rule, food);
    for &direction in moves {
        game.step(direction);
    }
    game
}

#[test]
fn each_judge_gets_its_own_format() {
    let food = vec![Cell::new(1, 2), Cell::new(0, 1)];
    let leetcode =
        recorded("3x2", TailRule::TailFirst, Food::InOrder(food.clone()), &[Down, Left, Up]);
    assert_eq!(leetcode.moves(), [Down, Left], "the second move is fatal");
    let expected = "[\"SnakeGame\",\"move\",\"move\"]\n[[3,2,[[1,2],[0,1]]],[\"D\"],[\"L\"]]\n";
    assert_eq!(leetcode.judge_input().unwrap(), expected);

    let moves = [Right, Right, Down, Right];
    let baekjoon = recorded("4x4", TailRule::HeadFirst, Food::AllAtOnce(food), &moves);
    assert_eq!(baekjoon.judge_input().unwrap(), "4\n2\n2 3\n1 2\n2\n2 D\n3 L\n");

    let turns = vec![(2, Turn::Left), (5, Turn::Right)];
    let growing = Timetable::new(Board::new(7, 7).unwrap(), TailRule::NeverMoves, turns).unwrap();
    assert_eq!(
        growing.starting_on(Cell::new(3, 3)).unwrap().judge_input().unwrap(),
        "3\n2\n2 L\n3 R\n"
    );
}

#[test]
fn a_game_that_no_judge_plays_is_refused_with_the_reason() {
    let (in_order, at_once) = (Food::InOrder(Vec::new()), Food::AllAtOnce(Vec::new()));
    let baekjoon = |board, moves| recorded(board, TailRule::HeadFirst, at_once.clone(), moves);
    let mut late = recorded("3x3", TailRule::TailFirst, in_order.clone(), &[Right, Down]);
    late.add_food(Cell::new(0, 1));
    let timetable =
        |side, rule| Timetable::new(Board::new(side, side).unwrap(), rule, vec![]).unwrap();
    let centred = |side, rule| timetable(side, rule).starting_on(Cell::new(1, 1)).unwrap();
    let with_apple = centred(3, TailRule::NeverMoves).with_apples(vec![Cell::new(0, 0)]).unwrap();
    let refusals = [
        (recorded("3x3", TailRule::HeadFirst, in_order, &[]).judge_input(), "tail rule"),
        (baekjoon("3x2", &[Right]).judge_input(), "square"),
        (baekjoon("3x3", &[Down]).judge_input(), "first move"),
        (baekjoon("3x3", &[Right, Left]).judge_input(), "reverse"),
        (late.judge_input(), "added later"),
        (timetable(3, TailRule::TailFirst).judge_input(), "tail"),
        (centred(3, TailRule::HeadFirst).judge_input(), "top left"),
        (timetable(3, TailRule::NeverMoves).judge_input(), "centre"),
        (centred(2, TailRule::NeverMoves).judge_input(), "centre"),
        (with_apple.judge_input(), "without apples"),
    ];
    for (refusal, reason) in refusals {
        assert!(matches!(refusal, Err(Error::NoJudgeInput(it)) if it.contains(reason)), "{reason}");
    }
    let outside = Cell::new(-1, 0);
    let game = recorded("3x3", TailRule::TailFirst, Food::InOrder(vec![outside]), &[]);
    assert_eq!(game.judge_input(), Err(Error::OffBoard(outside)));
}
