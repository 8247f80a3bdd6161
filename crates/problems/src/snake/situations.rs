//! The situations that the snakes share.

use std::collections::BTreeSet;

use foldhash::HashMap;
use gridtick_rules::Cell;

use super::cases::TURNS;
use super::model_game::ModelGame;
use super::walk::Walk;
use crate::mistakes::Situation::{self, *};

/// Where the snake goes and how it ends. This takes time for each segment, not for each second.
pub(crate) fn of_path(game: &ModelGame, rows: i64, cols: i64) -> BTreeSet<Situation> {
    let (seconds, segments) = (game.seconds(), &game.segments);
    let mut found = Situation::of_board(rows, cols);
    found.extend(segments.iter().map(|&(way, _)| Moves(way)));
    for &[(before, _), (after, _)] in segments.array_windows() {
        match TURNS.into_iter().find(|&turn| before.turned(turn) == after) {
            Some(turn) => found.extend([Turns, TurnsTo(turn), TurnsWhileHeading(turn, before)]),
            None => found.extend([Reverses]),
        }
    }
    let head = game.head(seconds);
    let is_on_board = (0..rows).contains(&head.row) && (0..cols).contains(&head.col);
    match segments.last().filter(|_| game.died) {
        Some(&(way, _)) if is_on_board => found.extend([EndsOnBody, EndsOnBodyHeading(way)]),
        Some(&(way, _)) => found.extend([EndsOnWall, EndsOnWallHeading(way)]),
        None => found.extend([Survives]),
    }
    found.extend(Situation::those([
        (NeverTurns, segments.len() < 2),
        (EndsOnStart, game.died && head == game.start),
        (LastsOverTen, seconds > 10),
        (LastsOverHundred, seconds > 100),
        (LastsOverThousand, seconds > 1000),
    ]));
    found
}

/// How the game relates to its turns, whose `seconds` count from the start.
pub(crate) fn of_timetable(game: &ModelGame, seconds: &[u64]) -> BTreeSet<Situation> {
    let end = game.seconds();
    let made = &seconds[..seconds.partition_point(|&second| second < end)];
    let is_after_last_turn = |second| seconds.last().is_some_and(|&last| second > last);
    Situation::those([
        (EndsAfterLastTurn, made == seconds),
        (EndsBeforeLastTurn, made != seconds),
        (EndsAtTurn, seconds.contains(&end)),
        (TurnsInFirstSecond, made.first() == Some(&1)),
        (TurnsAfterSecondNine, made.last() > Some(&9)),
        (TurnsWhileEating, game.growth.iter().any(|meal| made.contains(meal))),
        (EatsAfterLastTurn, game.growth.iter().copied().any(is_after_last_turn)),
    ])
}

/// What a snake that starts on the top left cell eats, and which cells it enters again.
pub(crate) fn of_meals(game: &ModelGame, walk: &Walk) -> BTreeSet<Situation> {
    let meals = &game.growth;
    let mut found = Situation::those([
        (Eats, !meals.is_empty()),
        (EatsNothing, meals.is_empty()),
        (EatsTwice, meals.len() >= 2),
        (EatsOverTen, meals.len() > 10),
        (EndsAfterMeal, game.died && meals.last().is_some_and(|meal| meal + 1 == game.seconds())),
    ]);
    let (cells, end) = (walk.cells(), game.seconds());
    let mut last_visit: HashMap<Cell, u64> = HashMap::default();
    for (second, &cell) in (0..).zip(&cells) {
        let Some(visit) = last_visit.insert(cell, second) else { continue };
        let length = meals.partition_point(|&meal| meal < second) as u64 + 1;
        let (is_tail, is_fatal) = (second - visit == length, game.died && second == end);
        found.extend(Situation::those([
            (EndsOnTail, is_fatal && is_tail),
            (FollowsTail, !is_fatal && is_tail),
            (ReturnsToCell, !is_fatal),
            (ReturnsToStart, !is_fatal && cell == game.start),
            (ReturnsToMeal, !is_fatal && meals.binary_search(&visit).is_ok()),
        ]));
    }
    found
}
