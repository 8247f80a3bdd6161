use gridtick_rules::snake::{Death, Food, Replay, Step, TailRule, Timetable};
use gridtick_rules::{Board, Cell, Direction, Turn};
use proptest::prelude::*;

use crate::model::Model;
use crate::random::Random;
use crate::{RULES, config};

/// Avoids the body for a random number of seconds, and after that avoids only the walls, so
/// that the rest of the path is full of crossings that must not count.
fn random_game(random: &mut Random, mut model: Model) -> Vec<(u64, Turn)> {
    let (careful, straight) = (random.pick(&[30, 300, 900]), random.pick(&[1, 2, 12]));
    let careful = careful / 2 + random.below(careful);
    let (mut turns, mut heading) = (Vec::new(), Direction::Right);
    for second in 1..careful + 200 {
        match model.step(heading) {
            Step::Died(Death::Wall { .. }) => break,
            Step::Died(Death::Bite { cell }) => model.body = vec![cell],
            _ => {}
        }
        let mut options = vec![heading; straight];
        options.extend([heading.turned(Turn::Left), heading.turned(Turn::Right)]);
        let preferred = random.pick(&options);
        let careless = second > careful && model.board.contains(model.body[0].neighbour(preferred));
        let next = if careless { preferred } else { random.safe_move(&model, &options) };
        turns.extend(
            [Turn::Left, Turn::Right]
                .into_iter()
                .filter(|&t| heading.turned(t) == next)
                .map(|t| (second, t)),
        );
        heading = next;
    }
    turns
}

fn assert_matches_model(model: Model, turns: Vec<(u64, Turn)>) -> Replay {
    let Food::AllAtOnce(apples) = model.food.clone() else { unreachable!() };
    let timetable = Timetable::new(model.board, model.rule, turns.clone()).unwrap();
    let replay = timetable.with_apples(apples).unwrap().starting_on(model.body[0]).unwrap().play();
    let mut turns = turns.into_iter().peekable();
    let moves = (1..).scan(Direction::Right, |heading, second| {
        let moved = *heading;
        *heading =
            turns.next_if(|turn| turn.0 == second).map_or(moved, |turn| moved.turned(turn.1));
        Some(moved)
    });
    model.assert_replayed_by(moves, &replay);
    replay
}

fn crowded_game(random: &mut Random, sides: &[u64]) -> (Model, Vec<(u64, Turn)>) {
    let board = Board::new(random.pick(sides), random.pick(sides)).unwrap();
    let apples = board.width() * board.height() / random.pick(&[1, 2, 4, 20]);
    let apples = Food::AllAtOnce((0..apples).map(|_| random.cell(board)).collect());
    let model = Model::new(board, random.pick(&RULES), random.cell(board), apples);
    (model.clone(), random_game(random, model))
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn leaping_matches_the_model_on_small_boards(seed: [u8; 16]) {
        let (model, turns) = crowded_game(&mut Random::new(seed), &[1, 2, 3, 4, 5, 8]);
        assert_matches_model(model, turns);
    }
}

#[test]
fn leaping_matches_the_model_on_long_crowded_games() {
    let mut random = Random::new([7; 16]);
    let mut long_games = 0;
    for _ in 0..400 {
        let (model, turns) = crowded_game(&mut random, &[16, 25, 40]);
        let replay = assert_matches_model(model, turns);
        let hit_itself = matches!(replay.death(), Some(Death::Bite { .. }));
        long_games += u32::from(hit_itself && replay.corners(replay.last_second()).count() > 60);
    }
    assert!(long_games > 80, "only {long_games} games were long enough to need the sweep");
}

#[test]
fn a_snake_just_behind_its_tail_hits_it_after_the_apple_that_closes_the_gap() {
    // Laps of a square from the middle of its top edge, with an apple on all its cells but a few.
    // The apple on the start cell waits for the second lap, and is eaten on the way past.
    let (side, start) = (30, Cell::new(0, 10));
    let edge = |cell: &Cell| [cell.row, cell.col].iter().any(|line| [0, side].contains(line));
    let cells = (0..=side).flat_map(|row| (0..=side).map(move |col| Cell::new(row, col)));
    let lap: Vec<_> = cells.filter(edge).collect();
    let turns: Vec<_> = (1..=12).map(|corner| (corner * 30 - 10, Turn::Right)).collect();
    for (rule, closing_gap) in [(TailRule::HeadFirst, 1), (TailRule::TailFirst, 0)] {
        for gap in 0..4 {
            let apples = Food::AllAtOnce(lap[gap..].to_vec());
            let model = Model::new(Board::new(31, 31).unwrap(), rule, start, apples);
            let replay = assert_matches_model(model, turns.clone());
            assert_eq!(replay.last_second() == 121, gap == closing_gap);
        }
    }
}

#[test]
fn a_spiral_across_the_largest_board_is_played_without_stepping() {
    let (side, legs) = (Board::MAX_SIDE, 20_000);
    let lengths = (0..legs).map(|leg: u64| side - 1 - leg.saturating_sub(1) / 2);
    let turns: Vec<_> = lengths
        .scan(0, |second, length| {
            *second += length;
            Some((*second, Turn::Right))
        })
        .collect();
    let last_turn = turns[turns.len() - 1].0;
    let replay = Timetable::new(Board::new(side, side).unwrap(), TailRule::NeverMoves, turns)
        .unwrap()
        .play();
    // The leg after the last turn runs on into the previous ring of the spiral.
    assert_eq!(replay.last_second(), last_turn + side - (legs - 1) / 2);
    assert!(matches!(replay.death(), Some(Death::Bite { .. })));
}
