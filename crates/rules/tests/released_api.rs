//! Every public item of version 0.1.0, used as a program would. This file must keep compiling, so
//! add to it but do not change it.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use gridtick_rules::bomberman::{Grid, GridBuilder, View};
use gridtick_rules::snake::{Death, Food, Replay, Snake, Step, TailRule, Timetable};
use gridtick_rules::{Board, Cell, Direction, Error, SnakeGame, Turn, bomber_man, final_second};

/// Compiles only if each type has all the traits.
macro_rules! assert_traits {
    ($($type:ty),+ : $($bounds:tt)+) => {{
        fn check<T: $($bounds)+>() {}
        $(check::<$type>();)+
    }};
}

#[test]
fn the_types_keep_their_traits() {
    assert_traits!(
        Board, Cell, Direction, Turn, Error, SnakeGame, Death, Food, Replay, Snake, Step, TailRule,
        Timetable, Grid, GridBuilder, View<'static>:
        Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
    );
    assert_traits!(Board, Cell, Direction, Turn, Death, Step, TailRule: Copy + Eq + Hash);
    assert_traits!(Cell, Direction, Turn: Ord);
    assert_traits!(Error, Food, Timetable, Grid: Eq);
    assert_traits!(Cell: Default);
    assert_traits!(View<'static>: Copy + Display);
    assert_traits!(Error: std::error::Error);
    assert_traits!(Direction: std::str::FromStr<Err = Error>);
}

#[test]
fn geometry() -> Result<(), Error> {
    const CELL: Cell = Cell::new(1, 2).neighbour(Direction::Up).shifted(Direction::Left, 2_i64);
    const LETTER: char = Direction::Up.turned(Turn::Left).opposite().letter();
    const fn describe(board: Board) -> (u64, u64, bool) {
        (board.width(), board.height(), board.contains(CELL))
    }
    let Cell { row, col } = CELL;
    assert_eq!((Cell { row, col }, [row, col]), (Cell::default(), [0_i64; 2]));
    assert_eq!(LETTER.to_string().parse::<Direction>()?, Direction::Right);
    assert_eq!(describe(Board::new(3_u64, 2_u64)?), (3, 2, true));
    assert_eq!(Board::MAX_SIDE, 2_000_000_001_u64);

    let position = |direction| match direction {
        Direction::Up => 0,
        Direction::Right => 1,
        Direction::Down => 2,
        Direction::Left => 3,
    };
    assert_eq!(Direction::ALL.map(position), [0, 1, 2, 3]);
    assert_eq!(Direction::ALL.map(|direction| direction as u8), [0, 1, 2, 3]);
    let is_left = |turn| match turn {
        Turn::Left => true,
        Turn::Right => false,
    };
    assert!(is_left(Turn::Right.min(Turn::Left)));
    Ok(())
}

#[test]
fn the_judges_signatures() -> Result<(), Error> {
    let mut game = SnakeGame::new::<Vec<i32>>(3_i32, 2_i32, vec![vec![0, 1]])?;
    assert_eq!([game.make_a_move("R")?, game.step(Direction::Up)], [1_i32, -1]);
    let snake: &Snake = game.snake();
    assert_eq!(snake.length(), 2);
    assert_eq!(final_second(2_u64, &[(1_u32, 2_u32)], &[(1_u64, Turn::Right)])?, 3_u64);
    let rows: Vec<String> = bomber_man(3_u64, &["O..".to_owned()])?;
    assert_eq!(rows, ["..O"]);
    Ok(())
}

#[test]
fn a_steered_snake() -> Result<(), Error> {
    const BITTEN: Cell = Death::Bite { cell: Cell::new(0, 0) }.cell();
    let (board, cell) = (Board::new(2, 1)?, Cell::new(0, 1));
    let mut snake = Snake::new(board, TailRule::HeadFirst, Food::AllAtOnce(Vec::new()));
    let () = snake.add_food(cell);
    assert!(snake.food().eq([cell]));
    let name = |step| match step {
        Step::Moved => "moved",
        Step::Ate => "ate",
        Step::Died(Death::Wall { side: _, cell: _ }) => "wall",
        Step::Died(Death::Bite { cell: _ }) => "body",
    };
    assert_eq!(
        [Direction::Right, Direction::Left].map(|way| name(snake.step(way))),
        ["ate", "body"]
    );
    assert_eq!((snake.board(), snake.tail_rule()), (board, TailRule::HeadFirst));
    assert_eq!((snake.head(), snake.tail()), (cell, BITTEN));
    assert_eq!([snake.length(), snake.score()], [2_u64, 1]);
    assert_eq!(snake.death(), Some(Death::Bite { cell: BITTEN }));
    assert!(snake.body().eq([cell, BITTEN]) && snake.occupies(cell));

    fn is_send_and_sync(_: impl Send + Sync) {}
    let replay = Replay::of_moves(board, TailRule::TailFirst, Food::InOrder(vec![cell]), None);
    is_send_and_sync((snake.body(), snake.food(), replay.corners(0)));
    Ok(())
}

#[test]
fn a_timetable_and_its_replay() -> Result<(), Error> {
    let (board, start, apple) = (Board::new(3, 2)?, Cell::new(0, 1), Cell::new(0, 2));
    let timetable = Timetable::new(board, TailRule::NeverMoves, vec![(1_u64, Turn::Right)])?
        .with_apples(vec![apple])?
        .starting_on(start)?;
    assert_eq!((timetable.board(), timetable.tail_rule()), (board, TailRule::NeverMoves));
    let lists: (&[Cell], &[(u64, Turn)]) = (timetable.apples(), timetable.turns());
    assert_eq!(lists, (&[apple][..], &[(1, Turn::Right)][..]));

    let replay: Replay = timetable.play();
    let meals: &[u64] = replay.meals();
    assert_eq!([replay.last_second(), replay.score(2), replay.length(2), meals[0]], [3, 1, 3, 1]);
    assert_eq!(replay.death(), Some(Death::Wall { side: Direction::Down, cell: Cell::new(2, 2) }));
    assert_eq!(
        (replay.head(1), replay.tail(1), replay.heading(2)),
        (apple, start, Direction::Down)
    );
    assert!(replay.corners(2_u64).eq([Cell::new(1, 2), apple, start]));
    Ok(())
}

#[test]
fn bomberman() -> Result<(), Error> {
    let mut builder = GridBuilder::new(2_u64, 3_u64)?;
    assert_eq!(builder.push_rows::<2>(b"O..\r\n", b"\r\n")?, 1_u64);
    assert_eq!(builder.next_cell(), Some(Cell::new(1, 0)));
    assert_eq!(builder.push_cells(b"...")?, 3_usize);
    let grid: Grid = builder.finish()?;
    assert_eq!(grid, Grid::from_rows(&["O..", "..."])?);
    assert_eq!([grid.rows(), grid.cols(), Grid::MAX_CELLS], [2_u64, 3, 1 << 32]);

    let view: View<'_> = grid.at(3_u64);
    assert_eq!(view.fuse(Cell::new(0, 2)), Some(2_u8));
    assert_eq!([view.bombs(), view.text_len()], [3_u64, 8]);
    assert_eq!(view.read_text(4_u64, &mut [0; 9]), b".OO\n");
    assert_eq!(view.to_string(), "..O\n.OO\n");
    Ok(())
}

#[test]
fn errors() {
    let errors = [
        (Board::new(0, 1).err(), Error::BoardSide(0_i128)),
        (
            Board::new(1, 1)
                .and_then(|board| Timetable::new(board, TailRule::HeadFirst, Vec::new()))
                .and_then(|timetable| timetable.with_apples(vec![Cell::new(0, 1)]))
                .err(),
            Error::OffBoard(Cell::new(0, 1)),
        ),
        ("X".parse::<Direction>().err(), Error::UnknownDirection(String::from("X"))),
        (SnakeGame::new(1, 1, [[0]]).err(), Error::FoodNotAPair(0_usize)),
        (final_second(1, &[], &[(0, Turn::Left)]).err(), Error::TurnTooEarly(0_usize)),
        (GridBuilder::new(0, 2).err(), Error::GridSize { rows: 0_u64, cols: 2_u64 }),
        (Grid::from_rows(&[".", ""]).err(), Error::RaggedRow(1_u64)),
        (Grid::from_rows(&["x"]).err(), Error::UnknownCell(Cell::new(0, 0))),
    ];
    for (found, expected) in errors {
        assert_eq!(found, Some(expected));
    }
    assert!(matches!(final_second(1, &[(2, 2)], &[]), Err(Error::OffBoard(_))));
    assert!(Error::OutOfMemory.to_string().contains("memory"));
}
