//! What happened in one second of a snake game, in words and as JSON.

use gridtick_rules::snake::TailRule;
use gridtick_rules::{Direction, Turn};
use serde::Serialize;

use super::playback::{FoodHistory, SnakePlayback};
use crate::frame::{Cause, Crash, Pieces};

#[derive(Serialize)]
pub(super) struct Facts {
    time: u64,
    events: Vec<Event>,
    head: [i64; 2],
    length: u64,
    body: Vec<[i64; 2]>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Event {
    Ate { cell: [i64; 2] },
    Turned { side: &'static str },
    Died { cause: Cause, cell: [i64; 2] },
}

impl SnakePlayback<'_> {
    pub(super) fn facts(&self, time: u64) -> Facts {
        let pair = |cell| self.board_info.numbering.pair(cell);
        let head = pair(self.replay.head(time));
        let events = [
            self.ate(time).then_some(Event::Ate { cell: head }),
            self.turn_at(time).map(|turn| Event::Turned { side: side(turn) }),
            self.crash(time)
                .map(|Crash { cause, cell, .. }| Event::Died { cause, cell: pair(cell) }),
        ];
        let events = events.into_iter().flatten().collect();
        let body = self.replay.corners(time).map(pair).collect();
        Facts { time, events, head, length: self.replay.length(time), body }
    }

    pub(super) fn caption(&self, time: u64) -> String {
        let head = self.replay.head(time);
        let (at, way) = (self.board_info.numbering.name(head), way(self.replay.heading(time)));
        let mut caption = match (self.crash(time), self.board_info.pieces) {
            (Some(crash), _) => return self.death_caption(time, crash),
            _ if time == 0 && matches!(self.food_history, FoodHistory::Queue(_)) => {
                format!("starts at {at}")
            }
            _ if time == 0 => format!("starts at {at}, heading {way}"),
            (_, Pieces::Snake { food: Some(food) }) if self.ate(time) => {
                format!("ate the {food} at {at}")
            }
            _ if self.replay.tail(time - 1) == head => {
                format!("moved {way} to {at}, which the tail just left")
            }
            _ => format!("moved {way} to {at}"),
        };
        if let Some(turn) = self.turn_at(time) {
            caption += &format!("; turned {}", side(turn));
        }
        caption
    }

    pub(super) fn status(&self, time: u64) -> String {
        let (length, score) = (self.replay.length(time), self.replay.score(time));
        match &self.food_history {
            FoodHistory::Queue(_) if self.crash(time).is_some() => {
                format!("length {length}, answer -1")
            }
            FoodHistory::Queue(_) => format!("length {length}, score {score}"),
            FoodHistory::Spread(apples) if apples.is_empty() => format!("length {length}"),
            FoodHistory::Spread(apples) => {
                let left = apples.len() as u64 - score;
                format!("length {length}, {left} apple{} left", if left == 1 { "" } else { "s" })
            }
        }
    }

    fn death_caption(&self, time: u64, Crash { cell, heading, cause }: Crash) -> String {
        let at = self.board_info.numbering.name(cell);
        let wall = match heading {
            Direction::Up => "top",
            Direction::Down => "bottom",
            sideways => way(sideways),
        };
        match cause {
            Cause::Wall => format!("hit the {wall} wall at {at}"),
            Cause::Body if self.rule == TailRule::HeadFirst && self.replay.tail(time) == cell => {
                format!("hit its own tail at {at}: here the head moves first")
            }
            Cause::Body => format!("hit its own body at {at}"),
        }
    }

    fn ate(&self, time: u64) -> bool {
        self.replay.meals().binary_search(&time).is_ok()
    }
}

fn side(turn: Turn) -> &'static str {
    match turn {
        Turn::Left => "left",
        Turn::Right => "right",
    }
}

fn way(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Right => "right",
        Direction::Down => "down",
        Direction::Left => "left",
    }
}
