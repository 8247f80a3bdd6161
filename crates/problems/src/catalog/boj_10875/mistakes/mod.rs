//! What goes wrong in solutions of boj-10875.

mod catalogue;
mod compare;
mod model;
mod probes;
mod shrink;

use std::any::Any;
use std::collections::BTreeSet;

use gridtick_rules::Turn;

use super::{Boj10875, Game};
use crate::Scenario;
use crate::frame::Numbering;
use crate::mistakes::{
    Changes, Editable, EditableInput, FailedRun, Hypothesis, InputSize, Mistake, Mistakes, Moment,
    Pass, Prediction, RunFailure, Situation, by_size, passes,
};
use catalogue::{Bug, CATALOGUE};

/// Any program can step through a game on a board of this radius, or keep an array of it.
const SMALL_RADIUS: u64 = 200;
/// No program can step through this many seconds and remember each.
const TOO_MANY_STEPS: u64 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Setup {
    radius: u64,
    /// Each with the seconds since the one before.
    turns: Vec<(u64, Turn)>,
}

impl Mistakes for Boj10875 {
    fn hypotheses(&self) -> Vec<Hypothesis> {
        Hypothesis::all(CATALOGUE, &[])
    }

    fn editable(&self, scenario: &dyn Scenario) -> Option<EditableInput> {
        let game: &Game = (scenario as &dyn Any).downcast_ref()?;
        Some(Setup { radius: game.radius(), turns: game.turns().to_vec() }.into())
    }

    fn tiny(&self) -> Vec<EditableInput> {
        by_size([probes::tiny(), probes::longest()])
    }

    fn probes(&self) -> Vec<EditableInput> {
        [by_size([probes::tiny(), probes::played()]), by_size([probes::longest()])].concat()
    }
}

impl Editable for Setup {
    fn scenario(&self) -> Option<Box<dyn Scenario>> {
        Some(Box::new(Game::new(self.radius, self.turns.clone()).ok()?))
    }

    fn size(&self) -> InputSize {
        [
            self.turns.len() as u64,
            self.radius,
            self.turns.iter().map(|&(wait, _)| wait).sum(),
            self.turns.iter().filter(|&&(_, turn)| turn == Turn::Right).count() as u64,
        ]
    }

    fn smaller(&self, run: FailedRun) -> Vec<Pass> {
        passes(self, shrink::all(self, run))
    }

    fn changes(&self) -> Vec<Changes> {
        compare::all_changes(self)
    }

    fn situations(&self) -> BTreeSet<Situation> {
        compare::situations(self)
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
    fn control(&self, hypothesis: &Hypothesis, mistake: &Mistake) -> Option<EditableInput> {
        let bug = hypothesis.bug_of(mistake, CATALOGUE)?;
        matches!(bug, Bug::StepsEverySecond | Bug::OverflowTrapped)
            .then(|| shrink::packed(self).into())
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
