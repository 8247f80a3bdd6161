//! What goes wrong in solutions of boj-10875.

mod catalogue;
mod model;
pub(super) mod probes;
mod shrink;
mod situations;

use gridtick_rules::Turn;

use super::Game;
use crate::Scenario;
use crate::frame::Numbering;
use crate::mistakes::{
    Edits, FailedRun, Hypothesis, InputSize, Model, Moment, Prediction, RunFailure, Setup,
    Situations, smaller_inputs,
};
pub(super) use catalogue::{Bug, CATALOGUE};

/// Any program can step through a game on a board of this radius, or keep an array of it.
const SMALL_RADIUS: u64 = 200;
/// No program can step through this many seconds and remember each.
const TOO_MANY_STEPS: u64 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Parts {
    radius: u64,
    /// Each with the seconds since the one before.
    turns: Vec<(u64, Turn)>,
}

impl From<&Game> for Parts {
    fn from(game: &Game) -> Self {
        Self { radius: game.radius(), turns: game.turns().to_vec() }
    }
}

impl Setup for Parts {
    fn input(&self) -> Option<String> {
        Some(Game::new(self.radius, self.turns.clone()).ok()?.input())
    }
}

impl Model for Parts {
    fn size(&self) -> Option<InputSize> {
        Some([
            self.turns.len() as u64,
            self.radius,
            self.turns.iter().map(|&(wait, _)| wait).sum(),
            self.turns.iter().filter(|&&(_, turn)| turn == Turn::Right).count() as u64,
        ])
    }

    fn smaller(&self, run: FailedRun) -> Vec<Edits<String>> {
        smaller_inputs(self, shrink::all(self, run))
    }

    fn situations(&self) -> Situations {
        situations::of(self)
    }

    fn predict(&self, hypothesis: &Hypothesis) -> Prediction {
        let bugs = &hypothesis.bugs(CATALOGUE);
        let has = |bug| bugs.contains(&bug);
        let steps_far = has(Bug::StepsEverySecond) && self.radius > SMALL_RADIUS;
        let Some(game) = model::play(self, bugs) else {
            return Prediction::anything().or_fails(true, RunFailure::TOO_MANY_STEPS);
        };
        if steps_far && game.seconds() >= TOO_MANY_STEPS {
            return Prediction::fails(RunFailure::TOO_MANY_STEPS);
        }
        let late =
            !game.died && (has(Bug::StopsOneLater) || has(Bug::LastRunHitsItsStart { late: true }));
        let answer = game.seconds() as i64 + i64::from(late) - i64::from(has(Bug::TimeOffByOne));
        let overflows = i32::try_from(answer).is_err();
        let prediction = match answer {
            _ if !game.died && has(Bug::StopsSilently) => Prediction::prints(""),
            _ if overflows && has(Bug::OverflowTrapped) => Prediction::fails(&[RunFailure::Crash]),
            _ if has(Bug::Overflow) => Prediction::prints(answer as i32),
            _ if has(Bug::OverflowUnsigned) => Prediction::prints(answer as u32),
            _ => Prediction::prints(answer),
        };
        prediction.or_fails(steps_far, RunFailure::TOO_MANY_STEPS)
    }

    /// The same path on a small board.
    fn control(&self, hypothesis: &Hypothesis, mistake: &str) -> Option<String> {
        let bug = hypothesis.bug_of(mistake, CATALOGUE)?;
        matches!(bug, Bug::StepsEverySecond | Bug::OverflowTrapped)
            .then(|| shrink::packed(self).input())?
    }

    fn moment(&self, hypothesis: &Hypothesis, _output: &str) -> Moment {
        let right = model::play(self, &[]).expect("the right model plays every game");
        let bugs = hypothesis.bugs(CATALOGUE);
        // The answers do not show which way such a snake turns, so neither do they show its cells.
        let wrong = model::play(self, &bugs).filter(|_| !bugs.contains(&Bug::TurnsOneWay));
        let numbering = Numbering::Centred { radius: self.radius as i64 };
        right.first_difference(wrong.as_ref().unwrap_or(&right), numbering)
    }
}
