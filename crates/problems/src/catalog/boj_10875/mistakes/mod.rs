//! What goes wrong in solutions of boj-10875.

mod catalogue;
mod model;
mod probes;
mod shrink;

use std::any::Any;

use gridtick_rules::{Cell, Turn};

use super::{Boj10875, Game};
use crate::Scenario;
use crate::frame::Numbering;
use crate::mistakes::study::{self, Edits, Study};
use crate::mistakes::{Clue, Moment, Prediction, RunFailure, Size};
use catalogue::Flaw;

/// Any program can step through a game on a board of this reach, or keep an array of it.
const SMALL_RADIUS: u64 = 200;
/// None can step through this many seconds and remember each.
const TOO_MANY_STEPS: u64 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Plan {
    radius: u64,
    /// Each with the seconds since the one before.
    turns: Vec<(u64, Turn)>,
}

impl Study for Boj10875 {
    type Plan = Plan;

    fn plan(&self, scenario: &dyn Scenario) -> Option<Plan> {
        let game: &Game = (scenario as &dyn Any).downcast_ref()?;
        Some(Plan { radius: game.radius(), turns: game.turns().to_vec() })
    }

    fn tiny_plans(&self) -> Vec<Plan> {
        probes::tiny()
    }

    fn probe_plans(&self) -> Vec<Plan> {
        probes::tangled()
    }

    fn costly_plans(&self) -> Vec<Plan> {
        probes::longest()
    }
}

impl study::Plan for Plan {
    type Flaw = Flaw;

    fn scenario(&self) -> Option<Box<dyn Scenario>> {
        Some(Box::new(Game::new(self.radius, self.turns.clone()).ok()?))
    }

    fn size(&self) -> Size {
        [
            self.turns.len() as u64,
            self.radius,
            self.turns.iter().map(|&(wait, _)| wait).sum(),
            self.turns.iter().filter(|&&(_, turn)| turn == Turn::Right).count() as u64,
        ]
    }

    fn edits(&self, clue: Clue) -> Vec<Edits<Self>> {
        shrink::all(self, clue)
    }

    fn predict(&self, flaws: &[Flaw]) -> Prediction {
        let has = |flaw| flaws.contains(&flaw);
        let steps_far = has(Flaw::StepsEverySecond) && self.radius > SMALL_RADIUS;
        let Some(track) = model::play(self, flaws) else {
            return Prediction::anything().or_breaks(true, RunFailure::TOO_MANY_STEPS);
        };
        if steps_far && track.seconds() >= TOO_MANY_STEPS {
            return Prediction::breaks(RunFailure::TOO_MANY_STEPS);
        }
        let late = !track.died && has(Flaw::StopsOneLater);
        let answer = track.seconds() as i64 + i64::from(late) - i64::from(has(Flaw::TimeOffByOne));
        let overflows = i32::try_from(answer).is_err();
        let prediction = match answer {
            _ if !track.died && has(Flaw::StopsSilently) => Prediction::prints(""),
            _ if overflows && has(Flaw::OverflowTrapped) => {
                Prediction::breaks(&[RunFailure::Crash])
            }
            _ if has(Flaw::Overflow) => Prediction::prints(answer as i32),
            _ if has(Flaw::OverflowUnsigned) => Prediction::prints(answer as u32),
            _ => Prediction::prints(answer),
        };
        prediction.or_breaks(steps_far, RunFailure::TOO_MANY_STEPS)
    }

    /// The same path on a small board.
    fn control(&self, flaw: Flaw) -> Option<Self> {
        matches!(flaw, Flaw::StepsEverySecond | Flaw::OverflowTrapped).then(|| shrink::packed(self))
    }

    fn moment(&self, flaws: &[Flaw], _output: &str) -> Moment {
        let radius = self.radius as i64;
        let track = |flaws| {
            let mut track = model::play(self, flaws)?;
            track.start = Cell::new(radius, radius);
            Some(track)
        };
        let right = track(&[]).expect("the right model plays every game");
        right.parting(track(flaws).as_ref().unwrap_or(&right), Numbering::Centred { radius })
    }
}
