use gridtick_rules::Direction::{Down, Left, Right, Up};
use gridtick_rules::Turn;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::frame::{Mark, Tile, Window};
use crate::snake::look::FOOD;
use crate::{Problem, all, find, input};

fn start(problem: &'static Problem, side: u16, seed: u64) -> Round {
    Round::new(problem.playable.unwrap(), [side, side], seed).unwrap()
}

fn head(round: &Round) -> Cell {
    let at = round
        .tiles()
        .iter()
        .position(|tile| tile.figure.is_some_and(|mark| mark.heading.is_some()))
        .unwrap();
    let width = round.board().width() as i64;
    Cell::new(at as i64 / width, at as i64 % width)
}

/// A tour of every cell of a board with an even side: to and fro, then up the first column.
fn tour(round: &Round) -> Direction {
    let (Cell { row, col }, last) = (head(round), round.board().width() as i64 - 1);
    match (row % 2 == 0, col) {
        (_, 0) if row > 0 => Up,
        (true, _) if col < last => Right,
        (false, _) if col > 1 || row == last => Left,
        _ => Down,
    }
}

/// Plays until `steer` gives up or the game ends, and checks that the recording, written out and
/// read back, shows the same board in every second.
fn play_and_replay(
    problem: &'static Problem,
    mut round: Round,
    mut steer: impl FnMut(&Round) -> Option<Direction>,
) -> Round {
    let mut seen = vec![round.tiles()];
    while let Some(direction) = steer(&round).filter(|_| round.end().is_none()) {
        round.step(direction);
        seen.push(round.tiles());
    }
    let input = round.recording().input();
    let scenario = input::read_str(&input, None).map(|reading| {
        assert_eq!(reading.problem.id, problem.id);
        reading.scenario
    });
    let scenario = scenario.unwrap_or_else(|error| panic!("{error}\n{input}"));
    let playback = scenario.playback();
    let whole = Window::around(playback.board_info(), Cell::default(), 100, 100);
    let played = seen.len() as u64 - 1;
    assert!(playback.last() >= played, "{input}");
    for (second, tiles) in (0..).zip(seen) {
        let frame = playback.frame(second, whole);
        // Under a timetable the head has already turned for its next move.
        let plain = |tiles: Vec<Tile>| -> Vec<Tile> {
            let unturned = |tile: Tile| Tile {
                figure: tile.figure.map(|mark| Mark {
                    value: 0,
                    heading: mark.heading.map(|_| Up),
                    ..mark
                }),
                ..tile
            };
            tiles.into_iter().map(unturned).collect()
        };
        assert_eq!(plain(frame.tiles()), plain(tiles), "second {second} of {input}");
        let fatal = round.fatal_cell().filter(|_| second == played);
        assert_eq!(frame.collision.map(|crash| crash.cell), fatal, "second {second} of {input}");
    }
    round
}

fn playable() -> impl Iterator<Item = &'static Problem> {
    all().filter(|problem| problem.playable.is_some())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// The tour grows the snake; the wandering after it ends in a wall, a bite or a quit.
    #[test]
    fn a_game_that_is_lost_or_quit_replays_move_for_move(
        seed: u64,
        half_side in 1..=4u16,
        touring in 0..70usize,
        wandering in prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 0..12),
    ) {
        for problem in playable() {
            play_and_replay(problem, start(problem, 2 * half_side, seed), |round| {
                match round.moves().len().checked_sub(touring) {
                    None => Some(tour(round)),
                    Some(index) => wandering.get(index).copied(),
                }
            });
        }
    }
}

#[test]
fn a_won_game_replays_and_its_food_was_never_hidden() {
    for (problem, score) in [("353", 35), ("3190", 3)] {
        let problem = find(problem).unwrap();
        for seed in 0..5 {
            let mut round = play_and_replay(problem, start(problem, 6, seed), |round| {
                let pieces =
                    round.tiles().iter().filter(|tile| **tile == FOOD.mark(0).into()).count();
                let left = round.winning_score() - round.score();
                assert_eq!(pieces as u64, if score == 3 { left } else { left.min(1) });
                Some(tour(round))
            });
            assert_eq!((round.end(), round.score()), (Some(RoundEnd::Won), score));
            let moves = round.moves().len();
            round.step(Down);
            assert_eq!(round.moves().len(), moves);
        }
    }
}

#[test]
fn chasing_the_tail_lives_under_one_problem_and_dies_under_the_other() {
    for (problem, outcome) in [("353", None), ("3190", Some(RoundEnd::Lost))] {
        let problem = find(problem).unwrap();
        // At length 4, the third right turn in a row enters the tail's cell.
        let curl = |seed, turns| {
            let mut turns = 0..turns;
            play_and_replay(problem, start(problem, 8, seed), |round| match round.score() {
                ..3 => Some(tour(round)),
                _ => turns.next().map(|_| round.heading().turned(Turn::Right)),
            })
        };
        let has_room = |round: Round| round.score() == 3 && round.end().is_none();
        let seed = (0..50).find(|seed| has_room(curl(*seed, 2))).unwrap();
        let round = curl(seed, 3);
        assert_eq!(round.end(), outcome);
        let event = round.last_frame().1.facts.remove(0).id;
        assert_eq!(event == "event-followed-tail", outcome.is_none(), "{event:?}");
        assert_eq!(event == "event-hit-tail", outcome.is_some(), "{event:?}");
    }
}

#[test]
fn a_move_that_the_input_could_not_hold_goes_straight_on() {
    let mut round = start(find("3190").unwrap(), 9, 0);
    [Down, Left, Down, Up].into_iter().for_each(|direction| round.step(direction));
    assert_eq!(round.moves(), [Right, Right, Down, Down]);
}
