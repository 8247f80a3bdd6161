//! One second of a snake game, as layers, facts, totals and JSON.

use gridtick_messages::{Phrase, phrase};
use gridtick_rules::snake::TailRule;
use gridtick_rules::{Cell, Direction};
use serde::Serialize;

use super::cases::word;
use super::look::{FOOD, SNAKE};
use super::playback::{FoodHistory, SnakePlayback};
use super::{Ending, side_word};
use crate::frame::{Collision, Content, Layer, Window};

#[derive(Serialize)]
pub(super) struct JsonFrame {
    time: u64,
    events: Vec<JsonEvent>,
    head: [i64; 2],
    length: u64,
    body: Vec<[i64; 2]>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum JsonEvent {
    Ate { cell: [i64; 2] },
    Turned { side: &'static str },
    Died { cause: &'static str, cell: [i64; 2] },
}

impl SnakePlayback<'_> {
    pub(super) fn json_frame(&self, time: u64) -> JsonFrame {
        let numbering = self.board_info.numbering;
        let head = numbering.pair(self.replay.head(time));
        let death = self.replay.death().filter(|_| self.collision(time).is_some());
        let ending = death.map(|death| super::ending(time, death, numbering));
        let events = [
            self.ate(time).then_some(JsonEvent::Ate { cell: head }),
            self.turn_at(time).map(|turn| JsonEvent::Turned { side: side_word(turn) }),
            ending.map(|Ending { cause, cell, .. }| JsonEvent::Died { cause, cell }),
        ];
        let events = events.into_iter().flatten().collect();
        let body = self.replay.corners(time).map(|cell| numbering.pair(cell)).collect();
        JsonFrame { time, events, head, length: self.replay.length(time), body }
    }

    pub(super) fn collision(&self, time: u64) -> Option<Collision> {
        let death = self.replay.death().filter(|_| time >= self.replay.last_second())?;
        Some(Collision { cell: death.cell(), heading: self.replay.heading(time) })
    }

    pub(super) fn layers(&self, time: u64, window: Window) -> Vec<Layer> {
        let moved = self.replay.heading(time);
        let heading = self.turn_at(time).map_or(moved, |turn| moved.turned(turn));
        let head = SNAKE.mark(self.collision(time).is_some().into()).facing(heading);
        vec![
            Layer::new("food", Content::Set(self.food(time, window)), FOOD.mark(0)).hint(),
            Layer::new("snake", Content::Chain(self.replay.corners(time).collect()), head),
        ]
    }

    fn food(&self, time: u64, Window { corner, rows, cols }: Window) -> Vec<Cell> {
        let apples = match &self.food_history {
            FoodHistory::Queue(food) => {
                return Vec::from_iter(food.get(self.replay.score(time) as usize).copied());
            }
            FoodHistory::Spread(apples) => apples,
        };
        let from = |cell: Cell| apples.partition_point(|&(apple, _)| apple < cell);
        let in_view = (corner.row..corner.row + rows as i64).flat_map(|row| {
            let left = Cell::new(row, corner.col);
            &apples[from(left)..from(left.shifted(Direction::Right, cols as i64))]
        });
        in_view.filter(|&&(_, gone)| gone > time).map(|&(apple, _)| apple).collect()
    }

    pub(super) fn facts(&self, time: u64) -> Vec<Phrase> {
        let head = self.replay.head(time);
        let is_steered = matches!(self.food_history, FoodHistory::Queue(_));
        let is_fatal_tail =
            |cell| self.rule == TailRule::HeadFirst && self.replay.tail(time) == cell;
        let fatal = self.collision(time).map(|collision| collision.cell);
        let id = match fatal {
            Some(cell) if !self.board_info.contains(cell) => "event-hit-wall",
            Some(cell) if is_fatal_tail(cell) => "event-hit-tail",
            Some(_) => "event-hit-body",
            None if time == 0 && is_steered => "event-started",
            None if time == 0 => "event-started-heading",
            None if self.ate(time) && is_steered => "event-ate-food",
            None if self.ate(time) => "event-ate-apple",
            None if self.replay.tail(time - 1) == head => "event-followed-tail",
            None => "event-moved",
        };
        let cell = self.board_info.numbering.name(fatal.unwrap_or(head));
        let movement = phrase!(id, cell = cell, heading = word(self.replay.heading(time)));
        let turn =
            self.turn_at(time).map(|turn| phrase!(format!("event-turned-{}", side_word(turn))));
        [movement].into_iter().chain(turn).collect()
    }

    pub(super) fn totals(&self, time: u64) -> Phrase {
        let (length, score) = (self.replay.length(time), self.replay.score(time));
        let (id, apples) = match &self.food_history {
            FoodHistory::Queue(_) if self.collision(time).is_some() => ("totals-game-over", score),
            FoodHistory::Queue(_) => ("totals-score", score),
            FoodHistory::Spread(apples) if apples.is_empty() => ("totals-length", score),
            FoodHistory::Spread(apples) => ("totals-apples", apples.len() as u64),
        };
        phrase!(id, length = length, score = score, left = apples - score)
    }

    fn ate(&self, time: u64) -> bool {
        self.replay.meals().binary_search(&time).is_ok()
    }
}
