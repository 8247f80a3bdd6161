//! What the snake problems share.

pub(crate) mod cases;
mod events;
pub mod look;
pub(crate) mod model_game;
mod playback;
pub mod playing;
pub(crate) mod situations;
mod timetabled;
pub(crate) mod turns;
pub(crate) mod walk;

use gridtick_rules::Turn;
use gridtick_rules::snake::Death;
use serde::Serialize;

pub(crate) use playback::SnakePlayback;
pub(crate) use timetabled::Timetabled;

use crate::frame::Numbering;

/// A snake's fatal move, as JSON has it.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Ending {
    pub(crate) time: u64,
    cause: &'static str,
    cell: [i64; 2],
}

pub(crate) fn ending(time: u64, death: Death, numbering: Numbering) -> Ending {
    let cause = if matches!(death, Death::Wall { .. }) { "wall" } else { "body" };
    Ending { time, cause, cell: numbering.pair(death.cell()) }
}

pub(crate) fn json_end(ending: Option<Ending>) -> String {
    serde_json::to_string(&ending).expect("numbers and words always serialize")
}

/// Makes every turn of a timetable the other way.
pub(crate) fn mirror(turns: &mut [(u64, Turn)]) {
    for (_, turn) in turns {
        *turn = other_turn(*turn);
    }
}

fn other_turn(turn: Turn) -> Turn {
    if turn == Turn::Left { Turn::Right } else { Turn::Left }
}

fn side_word(turn: Turn) -> &'static str {
    if turn == Turn::Left { "left" } else { "right" }
}
