//! Any snake game as a playback.

use std::io::{self, Write};

use gridtick_rules::snake::{Replay, TailRule, Timetable};
use gridtick_rules::{Cell, Turn};

use crate::frame::{BoardInfo, Frame, Playback, Window};

pub(crate) struct SnakePlayback<'a> {
    pub(super) board_info: BoardInfo,
    pub(super) rule: TailRule,
    pub(super) replay: Replay,
    pub(super) food_history: FoodHistory<'a>,
    /// The timetable's turns before the snake dies.
    pub(super) turns: &'a [(u64, Turn)],
}

/// The food of a game, in a form that says what is there in any second.
pub(super) enum FoodHistory<'a> {
    /// One piece is on the board at a time, and its index is the score.
    Queue(&'a [Cell]),
    /// Each apple with the second in which it is eaten, in row order.
    Spread(Vec<(Cell, u64)>),
}

impl<'a> SnakePlayback<'a> {
    pub(crate) fn steered(
        board_info: BoardInfo,
        rule: TailRule,
        replay: Replay,
        food: &'a [Cell],
    ) -> Self {
        Self { board_info, rule, replay, food_history: FoodHistory::Queue(food), turns: &[] }
    }

    pub(crate) fn timetabled(board_info: BoardInfo, timetable: &'a Timetable) -> Self {
        let replay = timetable.play();
        let eaten = replay.meals().iter().map(|&meal| (replay.head(meal), meal));
        let uneaten = timetable.apples().iter().map(|&apple| (apple, u64::MAX));
        let mut apples: Vec<_> = eaten.chain(uneaten).collect();
        apples.sort_unstable();
        apples.dedup_by_key(|(cell, _)| *cell);
        let made = timetable.turns().partition_point(|&(second, _)| second < replay.last_second());
        let (rule, turns) = (timetable.tail_rule(), &timetable.turns()[..made]);
        Self { board_info, rule, replay, food_history: FoodHistory::Spread(apples), turns }
    }

    pub(super) fn turn_at(&self, time: u64) -> Option<Turn> {
        let index = self.turns.binary_search_by_key(&time, |&(second, _)| second).ok()?;
        Some(self.turns[index].1)
    }

    /// For each kind of event, the last before `time` and the first from `time` on.
    fn events_around(&self, time: u64) -> [[Option<u64>; 2]; 3] {
        fn around<T>(items: &[T], second: fn(&T) -> u64, time: u64) -> [Option<u64>; 2] {
            let (before, from) = items.split_at(items.partition_point(|item| second(item) < time));
            [before.last().map(second), from.first().map(second)]
        }
        let death = self.replay.death().map(|_| self.last());
        [
            around(self.replay.meals(), |&meal| meal, time),
            around(self.turns, |&(second, _)| second, time),
            around(death.as_slice(), |&second| second, time),
        ]
    }
}

impl Playback for SnakePlayback<'_> {
    fn board_info(&self) -> &BoardInfo {
        &self.board_info
    }

    fn last(&self) -> u64 {
        self.replay.last_second()
    }

    fn focus(&self, time: u64) -> Option<Cell> {
        Some(self.replay.head(time))
    }

    fn next_event(&self, time: u64) -> Option<u64> {
        self.events_around(time.saturating_add(1)).into_iter().filter_map(|[_, next]| next).min()
    }

    fn previous_event(&self, time: u64) -> Option<u64> {
        self.events_around(time).into_iter().filter_map(|[previous, _]| previous).max()
    }

    fn frame(&self, time: u64, window: Window) -> Frame {
        let (layers, collision) = (self.layers(time, window), self.collision(time));
        Frame {
            time,
            window,
            layers,
            collision,
            facts: self.facts(time),
            totals: Some(self.totals(time)),
        }
    }

    fn write_json(&self, time: u64, out: &mut dyn Write) -> io::Result<()> {
        Ok(serde_json::to_writer(out, &self.json_frame(time))?)
    }
}
