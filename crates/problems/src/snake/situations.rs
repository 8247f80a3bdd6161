//! The situations that the snakes share.

use foldhash::HashMap;
use gridtick_rules::Cell;

use super::cases::{TURNS, word};
use super::model_game::ModelGame;
use super::side_word;
use super::walk::Walk;
use crate::mistakes::{Situations, board_situations, those};

/// Where the snake goes and how it ends. This takes time for each segment, not for each second.
pub(crate) fn of_path(game: &ModelGame, rows: i64, cols: i64) -> Situations {
    let (seconds, segments) = (game.seconds(), &game.segments);
    let mut found = board_situations(rows, cols);
    found.extend(segments.iter().map(|&(way, _)| format!("moves-{}", word(way))));
    for &[(before, _), (after, _)] in segments.array_windows() {
        match TURNS.into_iter().find(|&turn| before.turned(turn) == after) {
            Some(turn) => {
                let (side, heading) = (side_word(turn), word(before));
                found.extend([
                    "turns".into(),
                    format!("turns-to-{side}"),
                    format!("turns-while-heading-{side}-{heading}"),
                ]);
            }
            None => found.extend(["reverses".into()]),
        }
    }
    let head = game.head(seconds);
    let is_on_board = (0..rows).contains(&head.row) && (0..cols).contains(&head.col);
    match segments.last().filter(|_| game.died) {
        Some(&(way, _)) => {
            let end = if is_on_board { "ends-on-body" } else { "ends-on-wall" };
            found.extend([end.into(), format!("{end}-heading-{}", word(way))]);
        }
        None => found.extend(["survives".into()]),
    }
    found.extend(those([
        ("never-turns", segments.len() < 2),
        ("ends-on-start", game.died && head == game.start),
        ("lasts-over-ten", seconds > 10),
        ("lasts-over-hundred", seconds > 100),
        ("lasts-over-thousand", seconds > 1000),
    ]));
    found
}

/// How the game relates to its turns, whose `seconds` count from the start.
pub(crate) fn of_timetable(game: &ModelGame, seconds: &[u64]) -> Situations {
    let end = game.seconds();
    let made = &seconds[..seconds.partition_point(|&second| second < end)];
    let is_after_last_turn = |second| seconds.last().is_some_and(|&last| second > last);
    those([
        ("ends-after-last-turn", made == seconds),
        ("ends-before-last-turn", made != seconds),
        ("ends-at-turn", seconds.contains(&end)),
        ("turns-in-first-second", made.first() == Some(&1)),
        ("turns-after-second-nine", made.last() > Some(&9)),
        ("turns-while-eating", game.growth.iter().any(|meal| made.contains(meal))),
        ("eats-after-last-turn", game.growth.iter().copied().any(is_after_last_turn)),
    ])
}

/// What a snake that starts on the top left cell eats, and which cells it enters again.
pub(crate) fn of_meals(game: &ModelGame, walk: &Walk) -> Situations {
    let meals = &game.growth;
    let mut found = those([
        ("eats", !meals.is_empty()),
        ("eats-nothing", meals.is_empty()),
        ("eats-twice", meals.len() >= 2),
        ("eats-over-ten", meals.len() > 10),
        (
            "ends-after-meal",
            game.died && meals.last().is_some_and(|meal| meal + 1 == game.seconds()),
        ),
    ]);
    let (cells, end) = (walk.cells(), game.seconds());
    let mut last_visit: HashMap<Cell, u64> = HashMap::default();
    for (second, &cell) in (0..).zip(&cells) {
        let Some(visit) = last_visit.insert(cell, second) else { continue };
        let length = meals.partition_point(|&meal| meal < second) as u64 + 1;
        let (is_tail, is_fatal) = (second - visit == length, game.died && second == end);
        found.extend(those([
            ("ends-on-tail", is_fatal && is_tail),
            ("follows-tail", !is_fatal && is_tail),
            ("returns-to-cell", !is_fatal),
            ("returns-to-start", !is_fatal && cell == game.start),
            ("returns-to-meal", !is_fatal && meals.binary_search(&visit).is_ok()),
        ]));
    }
    found
}
