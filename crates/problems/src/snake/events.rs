//! What happened in one second of a snake game, as events, totals and JSON.

use gridtick_rules::Turn;
use gridtick_rules::snake::TailRule;
use serde::Serialize;

use super::playback::{FoodHistory, SnakePlayback};
use crate::frame::{Cause, Crash, Event, Totals};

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
    Died { cause: Cause, cell: [i64; 2] },
}

impl SnakePlayback<'_> {
    pub(super) fn json_frame(&self, time: u64) -> JsonFrame {
        let pair = |cell| self.board_info.numbering.pair(cell);
        let head = pair(self.replay.head(time));
        let side = |turn| if turn == Turn::Left { "left" } else { "right" };
        let events = [
            self.ate(time).then_some(JsonEvent::Ate { cell: head }),
            self.turn_at(time).map(|turn| JsonEvent::Turned { side: side(turn) }),
            self.crash(time)
                .map(|Crash { cause, cell, .. }| JsonEvent::Died { cause, cell: pair(cell) }),
        ];
        let events = events.into_iter().flatten().collect();
        let body = self.replay.corners(time).map(pair).collect();
        JsonFrame { time, events, head, length: self.replay.length(time), body }
    }

    pub(super) fn events(&self, time: u64) -> Vec<Event> {
        let (head, heading) = (self.replay.head(time), self.replay.heading(time));
        let is_steered = matches!(self.food_history, FoodHistory::Queue(_));
        let is_fatal_tail =
            |cell| self.rule == TailRule::HeadFirst && self.replay.tail(time) == cell;
        let movement = match self.crash(time) {
            Some(Crash { cause: Cause::Wall, cell, .. }) => Event::HitWall(cell, heading),
            Some(Crash { cell, .. }) if is_fatal_tail(cell) => Event::HitTail(cell),
            Some(Crash { cell, .. }) => Event::HitBody(cell),
            None if time == 0 => Event::Started(head, (!is_steered).then_some(heading)),
            None if self.ate(time) => Event::Ate(head),
            None if self.replay.tail(time - 1) == head => Event::FollowedTail(head, heading),
            None => Event::Moved(head, heading),
        };
        [movement].into_iter().chain(self.turn_at(time).map(Event::Turned)).collect()
    }

    pub(super) fn totals(&self, time: u64) -> Totals {
        let (length, score) = (self.replay.length(time), self.replay.score(time));
        match &self.food_history {
            FoodHistory::Queue(_) => Totals::Score { length, score },
            FoodHistory::Spread(apples) if apples.is_empty() => Totals::Length(length),
            FoodHistory::Spread(apples) => {
                Totals::Apples { length, left: apples.len() as u64 - score }
            }
        }
    }

    fn ate(&self, time: u64) -> bool {
        self.replay.meals().binary_search(&time).is_ok()
    }
}
