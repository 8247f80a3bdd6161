//! What goes wrong in solutions of boj-3190.

mod catalogue;
mod compare;
mod model;
mod probes;
mod shrink;

use std::any::Any;
use std::collections::BTreeSet;

use gridtick_rules::{Cell, Turn};

use super::format::SECOND;
use super::{Boj3190, Game};
use crate::Scenario;
use crate::frame::Numbering;
use crate::mistakes::{
    Changes, Editable, EditableInput, FailedRun, Hypothesis, InputSize, Mistake, Mistakes, Moment,
    Pass, Prediction, RunFailure, Situation, by_size, passes,
};
use catalogue::{Bug, CATALOGUE};

const NUMBERING: Numbering = Numbering::RowCol { first: 1 };
const LAST_SECOND: u64 = *SECOND.judge.end();

/// An input whose cells count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Setup {
    side: i64,
    apples: Vec<Cell>,
    turns: Vec<(u64, Turn)>,
}

impl Mistakes for Boj3190 {
    fn hypotheses(&self) -> Vec<Hypothesis> {
        // A snake that never turns answers N, which a debug print of the input also shows.
        let mut all = Hypothesis::all(CATALOGUE, &[]);
        all.retain(|it| {
            !(it.allows_text_after_answer() && it.bugs(CATALOGUE).contains(&Bug::NeverTurns))
        });
        all
    }

    fn editable(&self, scenario: &dyn Scenario) -> Option<EditableInput> {
        let game: &Game = (scenario as &dyn Any).downcast_ref()?;
        let (apples, turns) = (game.apples().to_vec(), game.turns().to_vec());
        Some(Setup { side: game.side() as i64, apples, turns }.into())
    }

    fn tiny(&self) -> Vec<EditableInput> {
        by_size([probes::tiny()])
    }

    fn probes(&self) -> Vec<EditableInput> {
        by_size([probes::tiny(), probes::played()])
    }
}

impl Editable for Setup {
    fn scenario(&self) -> Option<Box<dyn Scenario>> {
        Some(Box::new(Game::new(self.side as u64, self.apples.clone(), self.turns.clone()).ok()?))
    }

    fn size(&self) -> InputSize {
        [
            self.side as u64 + (self.apples.len() + self.turns.len()) as u64,
            self.turns.iter().map(|&(second, _)| second).sum(),
            self.apples.iter().map(|apple| (apple.row + apple.col) as u64).sum(),
            self.turns.iter().filter(|&&(_, turn)| turn == Turn::Left).count() as u64,
        ]
    }

    fn smaller(&self, _run: FailedRun) -> Vec<Pass> {
        passes(self, shrink::all(self))
    }

    fn changes(&self) -> Vec<Changes> {
        compare::all_changes(self)
    }

    fn situations(&self) -> BTreeSet<Situation> {
        compare::situations(self)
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

    fn control(&self, hypothesis: &Hypothesis, mistake: &Mistake) -> Option<EditableInput> {
        let bug = hypothesis.bug_of(mistake, CATALOGUE)?;
        (bug == Bug::TurnTableShort).then(|| {
            let mut setup = self.clone();
            let last = setup.turns.last().map_or(Turn::Right, |&(_, turn)| turn);
            setup.turns.retain(|&(second, _)| second < LAST_SECOND - 1);
            setup.turns.truncate(self.turns.len() - 1);
            setup.turns.push((LAST_SECOND - 1, last));
            setup.into()
        })
    }

    fn moment(&self, hypothesis: &Hypothesis, _output: &str) -> Moment {
        let bugs = &hypothesis.bugs(CATALOGUE);
        model::play(self, &[]).first_difference(&model::play(self, bugs), NUMBERING)
    }
}
