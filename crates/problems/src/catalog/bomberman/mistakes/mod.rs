//! What goes wrong in solutions of Bomberman.

mod catalogue;
mod model;
pub(super) mod probes;
mod situations;

use super::Game;
use crate::Scenario;
use crate::mistakes::smaller_values::below_scale;
use crate::mistakes::{
    Edits, FailedRun, Hypothesis, InputSize, Model, Moment, Prediction, RunFailure, Setup,
    Situations, edits, smaller_inputs,
};
use catalogue::Thin;
pub(super) use catalogue::{Bug, CATALOGUE};
use model::Bombs;

/// Any program can step through this many seconds.
const FEW_SECONDS: u64 = 200;
/// No program can update this many cells in time.
const TOO_MANY_STEPS: u64 = 50_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Parts {
    bombs: Bombs,
    seconds: u64,
}

impl From<&Game> for Parts {
    fn from(game: &Game) -> Self {
        Self { bombs: Bombs::from_text(&game.grid.at(0).to_string()), seconds: game.seconds }
    }
}

impl Setup for Parts {
    fn input(&self) -> Option<String> {
        let text = self.bombs.text();
        Some(Game::new(&text.lines().collect::<Vec<_>>(), self.seconds).ok()?.input())
    }
}

impl Model for Parts {
    fn size(&self) -> Option<InputSize> {
        let Bombs { rows, cols, cells } = &self.bombs;
        let places = (0..).zip(cells).filter(|&(_, &bomb)| bomb).map(|(index, _)| index);
        let bombs = places.fold(0, |sum, index| sum + (1 << 32) + index);
        Some([(rows * cols) as u64, self.seconds, *rows as u64, bombs])
    }

    /// An earlier second in the same phase of the cycle.
    fn smaller(&self, run: FailedRun) -> Vec<Edits<String>> {
        let in_phase =
            |parts: Self, cycles| [Self { seconds: cycles * 4 + parts.seconds % 4, ..parts }];
        smaller_inputs(self, vec![edits(self, below_scale(self.seconds / 4, 0, run), in_phase)])
    }

    fn situations(&self) -> Situations {
        situations::of(self)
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

    fn control(&self, hypothesis: &Hypothesis, mistake: &str) -> Option<String> {
        let bug = hypothesis.bug_of(mistake, CATALOGUE)?;
        match bug {
            Bug::StepsEverySecond => Self { seconds: 4 + self.seconds % 4, ..self.clone() }.input(),
            Bug::ThinGrid(_) | Bug::ThinGridAnyOutput => {
                let Bombs { rows, cols, .. } = self.bombs;
                let copy = |row, col| self.bombs.has(row % rows, col % cols);
                Self { bombs: Bombs::new(rows.max(2), cols.max(2), copy), ..*self }.input()
            }
            _ => None,
        }
    }

    fn moment(&self, _hypothesis: &Hypothesis, _output: &str) -> Moment {
        Moment::at(self.seconds)
    }
}
