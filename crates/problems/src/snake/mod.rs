//! What the snake problems share.

pub(crate) mod cases;
mod events;
pub(crate) mod model_game;
mod paint;
mod playback;
pub mod playing;
pub(crate) mod situations;
mod timetabled;
pub(crate) mod turns;
pub(crate) mod walk;

use gridtick_rules::Turn;
use gridtick_rules::snake::Death;

pub(crate) use playback::SnakePlayback;
pub(crate) use timetabled::Timetabled;

use crate::Ending;
use crate::frame::{Cause, Numbering};

pub(crate) fn ending(time: u64, death: Death, numbering: Numbering) -> Ending {
    Ending { time, cause: cause(death), cell: numbering.pair(death.cell()) }
}

/// Makes every turn of a timetable the other way.
pub(crate) fn mirror(turns: &mut [(u64, Turn)]) {
    for (_, turn) in turns {
        *turn = other_turn(*turn);
    }
}

pub(crate) fn other_turn(turn: Turn) -> Turn {
    if turn == Turn::Left { Turn::Right } else { Turn::Left }
}

fn cause(death: Death) -> Cause {
    match death {
        Death::Wall { .. } => Cause::Wall,
        Death::Bite { .. } => Cause::Body,
    }
}
