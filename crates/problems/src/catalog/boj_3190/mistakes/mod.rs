//! What goes wrong in solutions of boj-3190.

mod catalogue;
mod model;
pub(super) mod probes;
mod shrink;
mod situations;

use gridtick_rules::{Cell, Turn};

use super::Game;
use super::reader::SECOND;
use crate::Scenario;
use crate::frame::Numbering;
use crate::mistakes::{
    Edits, FailedRun, Hypothesis, InputSize, Model, Moment, Prediction, RunFailure, Setup,
    Situations, smaller_inputs,
};
pub(super) use catalogue::{Bug, CATALOGUE};

const NUMBERING: Numbering = Numbering::RowCol { first: 1 };
const LAST_SECOND: u64 = *SECOND.judge.end();

/// An input whose cells count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Parts {
    side: i64,
    apples: Vec<Cell>,
    turns: Vec<(u64, Turn)>,
}

impl From<&Game> for Parts {
    fn from(game: &Game) -> Self {
        Self {
            side: game.side() as i64,
            apples: game.apples().to_vec(),
            turns: game.turns().to_vec(),
        }
    }
}

impl Setup for Parts {
    fn input(&self) -> Option<String> {
        Some(Game::new(self.side as u64, self.apples.clone(), self.turns.clone()).ok()?.input())
    }
}

impl Model for Parts {
    fn size(&self) -> Option<InputSize> {
        Some([
            self.side as u64 + (self.apples.len() + self.turns.len()) as u64,
            self.turns.iter().map(|&(second, _)| second).sum(),
            self.apples.iter().map(|apple| (apple.row + apple.col) as u64).sum(),
            self.turns.iter().filter(|&&(_, turn)| turn == Turn::Left).count() as u64,
        ])
    }

    fn smaller(&self, _run: FailedRun) -> Vec<Edits<String>> {
        smaller_inputs(self, shrink::all(self))
    }

    fn situations(&self) -> Situations {
        situations::of(self)
    }

    fn predict(&self, hypothesis: &Hypothesis) -> Prediction {
        let bugs = &hypothesis.bugs(CATALOGUE);
        let table_is_short = bugs.contains(&Bug::TurnTableShort);
        if table_is_short && self.turns.iter().any(|&(second, _)| second == LAST_SECOND) {
            return Prediction::fails(RunFailure::BAD_INDEX);
        }
        let game = model::play(self, bugs);
        if !game.died && bugs.contains(&Bug::StopsSilently) {
            return Prediction::prints("");
        }
        let late = !game.died && bugs.contains(&Bug::StopsOneLater);
        let early = bugs.contains(&Bug::TimeOffByOne);
        let reaches_the_edge = |apple: &Cell| apple.row.max(apple.col) + 1 == self.side;
        let has_bad_index = table_is_short && game.seconds() >= LAST_SECOND
            || bugs.contains(&Bug::ApplesFromZero) && self.apples.iter().any(reaches_the_edge);
        Prediction::prints(game.seconds() + u64::from(late) - u64::from(early))
            .or_fails(has_bad_index, RunFailure::BAD_INDEX)
    }

    fn control(&self, hypothesis: &Hypothesis, mistake: &str) -> Option<String> {
        let bug = hypothesis.bug_of(mistake, CATALOGUE)?;
        (bug == Bug::TurnTableShort).then_some(())?;
        let mut parts = self.clone();
        let last = parts.turns.last().map_or(Turn::Right, |&(_, turn)| turn);
        parts.turns.retain(|&(second, _)| second < LAST_SECOND - 1);
        parts.turns.truncate(self.turns.len() - 1);
        parts.turns.push((LAST_SECOND - 1, last));
        parts.input()
    }

    fn moment(&self, hypothesis: &Hypothesis, _output: &str) -> Moment {
        let bugs = &hypothesis.bugs(CATALOGUE);
        let moment = model::play(self, &[]).first_difference(&model::play(self, bugs), NUMBERING);
        // With these, the marks on the board are wrong before the snake is.
        let of_marks = [Bug::StartNotBody, Bug::StartNotBodyClearsFirst, Bug::AppleStaysInGrid];
        Moment {
            is_first_difference: moment.is_first_difference
                && !of_marks.iter().any(|bug| bugs.contains(bug)),
            ..moment
        }
    }
}
