//! What goes wrong in solutions of Bomberman.

mod catalogue;
mod compare;
mod model;
mod probes;
mod shrink;

use std::any::Any;
use std::collections::BTreeSet;

use super::{Bomberman, Game};
use crate::Scenario;
use crate::mistakes::{
    Changes, Editable, EditableInput, FailedRun, Hypothesis, InputSize, Mistake, Mistakes, Moment,
    Pass, Prediction, RunFailure, Situation, by_size, passes,
};
use catalogue::{Bug, CATALOGUE, Thin};
use model::Bombs;

/// Any program can step through this many seconds.
const FEW_SECONDS: u64 = 200;
/// No program can update this many cells in time.
const TOO_MANY_STEPS: u64 = 50_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Setup {
    bombs: Bombs,
    seconds: u64,
}

impl Mistakes for Bomberman {
    fn hypotheses(&self) -> Vec<Hypothesis> {
        Hypothesis::all(CATALOGUE, &[Bug::ThinGridAnyOutput])
    }

    fn editable(&self, scenario: &dyn Scenario) -> Option<EditableInput> {
        let game: &Game = (scenario as &dyn Any).downcast_ref()?;
        Some(
            Setup { bombs: Bombs::from_text(&game.grid.at(0).to_string()), seconds: game.seconds }
                .into(),
        )
    }

    fn tiny(&self) -> Vec<EditableInput> {
        by_size([probes::tiny(), probes::longest(self.max_seconds)])
    }

    fn probes(&self) -> Vec<EditableInput> {
        [
            by_size([probes::tiny(), probes::random_grids()]),
            by_size([probes::longest(self.max_seconds)]),
        ]
        .concat()
    }
}

impl Editable for Setup {
    fn scenario(&self) -> Option<Box<dyn Scenario>> {
        let text = self.bombs.text();
        Some(Box::new(Game::new(&text.lines().collect::<Vec<_>>(), self.seconds).ok()?))
    }

    fn size(&self) -> InputSize {
        let Bombs { rows, cols, cells } = &self.bombs;
        let places = (0..).zip(cells).filter(|&(_, &bomb)| bomb).map(|(index, _)| index);
        let bombs = places.fold(0, |sum, index| sum + (1 << 32) + index);
        [(rows * cols) as u64, self.seconds, *rows as u64, bombs]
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
        let Bombs { rows, cols, ref cells } = self.bombs;
        let has = |bug| bugs.contains(&bug);
        let is_thin = rows == 1 || cols == 1;
        if is_thin && has(Bug::ThinGridAnyOutput) {
            return Prediction::anything();
        }
        let has_bad_index = rows == 1 && has(Bug::ThinGrid(Thin::Row))
            || cols == 1 && has(Bug::ThinGrid(Thin::Column))
            || is_thin && has(Bug::ThinGrid(Thin::Either));
        let has_blasts = self.seconds >= 3 && self.seconds % 2 == 1;
        if has_bad_index && has_blasts && !cells.contains(&false) {
            return Prediction::fails(RunFailure::BAD_INDEX);
        }
        let steps_long = has(Bug::StepsEverySecond) && self.seconds > FEW_SECONDS;
        if steps_long && has_blasts && self.seconds * cells.len() as u64 >= TOO_MANY_STEPS {
            return Prediction::fails(RunFailure::TOO_MANY_STEPS);
        }
        Prediction::prints_one_of(model::outputs(self, bugs))
            .or_fails(has_bad_index, RunFailure::BAD_INDEX)
            .or_fails(steps_long, RunFailure::TOO_MANY_STEPS)
    }

    fn control(&self, hypothesis: &Hypothesis, mistake: &Mistake) -> Option<EditableInput> {
        let bug = hypothesis.bug_of(mistake, CATALOGUE)?;
        match bug {
            Bug::StepsEverySecond => {
                Some(Self { seconds: 4 + self.seconds % 4, ..self.clone() }.into())
            }
            Bug::ThinGrid(_) | Bug::ThinGridAnyOutput => {
                let Bombs { rows, cols, .. } = self.bombs;
                let copy = |row, col| self.bombs.has(row % rows, col % cols);
                Some(Self { bombs: Bombs::new(rows.max(2), cols.max(2), copy), ..*self }.into())
            }
            _ => None,
        }
    }

    fn moment(&self, _hypothesis: &Hypothesis, _output: &str) -> Moment {
        Moment { answer_is_the_board: true, ..Moment::at(self.seconds) }
    }
}
