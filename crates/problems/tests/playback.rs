//! Seeking to a second gives what stepping to it gives.

use gridtick_messages::phrase;
use gridtick_problems::catalog::{boj_3190, boj_10875, leetcode_353};
use gridtick_problems::frame::{Frame, Playback, Window};
use gridtick_problems::snake::look::{FOOD, SNAKE};
use gridtick_problems::{Scenario, input};
use gridtick_rules::snake::{Food, Snake, Step, TailRule};
use gridtick_rules::{Board, Cell, Direction, Turn};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn whole(playback: &dyn Playback, time: u64) -> Frame {
    playback.frame(time, Window::around(playback.board_info(), Cell::new(0, 0), 100, 100))
}

/// Follows each wish, or else the next safe direction clockwise, until the snake is trapped.
fn steer(mut snake: Snake, wishes: &[usize], may_reverse: bool) -> Vec<Direction> {
    let mut moves: Vec<Direction> = if may_reverse { vec![] } else { vec![Direction::Right] };
    moves.iter().for_each(|&first| assert!(!matches!(snake.step(first), Step::Died(_))));
    for wish in wishes {
        let ways = (0..4).map(|quarters| Direction::ALL[(wish + quarters) % 4]);
        let ways: Vec<_> =
            ways.filter(|way| may_reverse || moves.last() != Some(&way.opposite())).collect();
        let safe = ways.iter().find(|&&way| !matches!(snake.clone().step(way), Step::Died(_)));
        moves.push(*safe.unwrap_or(&ways[0]));
        if let Step::Died(_) = snake.step(moves[moves.len() - 1]) {
            break;
        }
    }
    moves
}

fn turns_of(moves: &[Direction]) -> Vec<(u64, Turn)> {
    let turn = |pair: &[Direction]| {
        [Turn::Left, Turn::Right].into_iter().find(|&turn| pair[0].turned(turn) == pair[1])
    };
    (1..).zip(moves.windows(2)).filter_map(|(second, pair)| Some((second, turn(pair)?))).collect()
}

/// The cells that the frame's tiles join up, from head to tail.
fn drawn_body(frame: &Frame, head: Cell) -> Vec<Cell> {
    let tiles = frame.tiles();
    let tailwards = |cell: &Cell| {
        let mark = tiles[frame.window.index(*cell).unwrap()].figure;
        mark.filter(|mark| *mark.piece == SNAKE).expect("the snake leads to more of itself").behind
    };
    let mut body = vec![head];
    while let Some(side) = tailwards(&body[body.len() - 1]) {
        body.push(body[body.len() - 1].neighbour(side));
        // A newer piece hides a tail that shares its cell.
        if body[..body.len() - 1].contains(&body[body.len() - 1]) {
            break;
        }
    }
    body
}

fn assert_playback_follows(
    playback: &dyn Playback,
    mut snake: Snake,
    moves: &[Direction],
    peephole: Cell,
) {
    let mut events = Vec::new();
    for (time, &direction) in (1..).zip(moves) {
        let step = snake.step(direction);
        let frame = whole(playback, time);
        assert_eq!(drawn_body(&frame, snake.head()), snake.body().collect::<Vec<_>>());
        let food: Vec<_> = snake.food().filter(|&cell| !snake.occupies(cell)).collect();
        assert!(
            food.iter().all(
                |&cell| frame.tiles()[frame.window.index(cell).unwrap()] == FOOD.mark(0).into()
            )
        );
        let filled = frame.tiles().iter().filter(|tile| tile.figure.is_some()).count();
        let shared = snake.body().filter(|&cell| cell == snake.tail()).count() > 1;
        assert_eq!(filled, food.len() + snake.length() as usize - usize::from(shared));
        assert_eq!(
            frame.collision.map(|crash| crash.cell),
            snake.death().map(|death| death.cell())
        );

        let part = playback.frame(time, Window::around(playback.board_info(), peephole, 2, 3));
        for (index, tile) in part.tiles().iter().enumerate() {
            let (corner, cols) = (part.window.corner, part.window.cols);
            let cell =
                Cell::new(corner.row + (index / cols) as i64, corner.col + (index % cols) as i64);
            assert_eq!(*tile, frame.tiles()[frame.window.index(cell).unwrap()]);
        }

        assert_eq!(playback.previous_event(time), events.last().copied());
        let eventful = step != Step::Moved
            || frame.facts.iter().any(|fact| fact.id.starts_with("event-turned"));
        assert_eq!(playback.next_event(time - 1) == Some(time), eventful);
        events.extend(eventful.then_some(time));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_snakes_frames_show_what_stepping_shows(
        side in 2..8_i64, food in vec((0..99_i64, 0..99_i64), 1..30), wishes in vec(0..4_usize, 1..150),
    ) {
        let board = Board::new(side as u64, side as u64).unwrap();
        let food: Vec<_> = food.iter().map(|(row, col)| Cell::new(row % side, col % side)).collect();

        let snake = Snake::new(board, TailRule::TailFirst, Food::InOrder(food.clone()));
        let moves = steer(snake.clone(), &wishes, true);
        let game = leetcode_353::Game::new(board, food.clone(), moves.clone());
        assert_playback_follows(&*game.playback(), snake, &moves, food[0]);

        let snake = Snake::new(board, TailRule::HeadFirst, Food::AllAtOnce(food.clone()));
        let moves = steer(snake.clone(), &wishes, false);
        let game = boj_3190::Game::new(side as u64, food.clone(), turns_of(&moves)).unwrap();
        assert_playback_follows(&*game.playback(), snake, &moves, food[0]);
    }
}

#[test]
fn a_huge_game_opens_at_any_second() {
    let turns = vec![(1_000_000_000, Turn::Left), (1_000_000_000, Turn::Left)];
    let game = boj_10875::Game::new(1_000_000_000, turns).unwrap();
    let (playback, time) = (game.playback(), 2_000_000_001);
    let frame = playback.frame(time, Window::following(&*playback, time, 4, 4));
    assert_eq!(
        frame.facts,
        [phrase!("event-moved", cell = "(999999999,1000000000)", heading = "left")]
    );
    assert_eq!(
        frame.tiles()[3].figure.map(|mark| [mark.behind, mark.ahead]),
        Some([Direction::Down, Direction::Left].map(Some))
    );
}

#[test]
fn bomberman_frames_repeat_every_four_seconds_from_the_sixth() {
    let reading = input::read_str("3 4 1 O... .... ..OO", None).unwrap();
    let playback = reading.scenario.playback();
    let symbols =
        whole(&*playback, 3).tiles().into_iter().map(|tile| tile.figure.unwrap().glyph().symbols);
    assert!(symbols.take(3).eq(["**.", "++.", "22O"]));
    for time in 6..10 {
        let (early, late) = (whole(&*playback, time), whole(&*playback, time + 4_000_000_000));
        assert_eq!((early.tiles(), early.facts), (late.tiles(), late.facts));
    }
}

#[test]
fn any_game_gives_the_same_frames_backwards_and_through_a_small_window() {
    for problem in gridtick_problems::all() {
        let longest = problem
            .cases(0, Some(12))
            .unwrap()
            .into_iter()
            .rfind(|case| case.input.len() < 1500)
            .unwrap();
        let scenario = problem.scenario(&longest.input).unwrap();
        let playback = scenario.playback();
        let shown = |time, side| {
            let frame = playback
                .frame(time, Window::around(playback.board_info(), Cell::new(2, 2), side, side));
            let tiles = frame.window.cells().zip(frame.tiles());
            (Vec::from_iter(tiles), frame.facts, frame.totals)
        };
        let times = 0..=playback.last().min(200);
        let forwards = Vec::from_iter(times.clone().map(|time| shown(time, 30)));
        for time in times.rev() {
            let (all, (part, facts, totals)) = (&forwards[time as usize], shown(time, 2));
            assert!(part.iter().all(|tile| all.0.contains(tile)), "{} at {time}", problem.id);
            assert_eq!((&facts, &totals), (&all.1, &all.2), "{} at {time}", problem.id);
        }
    }
}
