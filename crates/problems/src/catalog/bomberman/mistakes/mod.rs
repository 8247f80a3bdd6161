//! What goes wrong in solutions of Bomberman.

mod catalogue;
mod model;
mod probes;
mod shrink;

use std::any::Any;

use super::{Bomberman, Game};
use crate::Scenario;
use crate::mistakes::study::{self, Edits, Study};
use crate::mistakes::{Clue, Moment, Prediction, RunFailure, Size};
use catalogue::{Flaw, Thin};
use model::Bombs;

/// Any program can step through this many seconds.
const FEW_SECONDS: u64 = 200;
/// None can step through this many seconds of this many cells in all.
const TOO_MANY_STEPS: u64 = 50_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Plan {
    bombs: Bombs,
    seconds: u64,
}

impl Study for Bomberman {
    type Plan = Plan;

    fn plan(&self, scenario: &dyn Scenario) -> Option<Plan> {
        let game: &Game = (scenario as &dyn Any).downcast_ref()?;
        Some(Plan { bombs: Bombs::spelt(&game.grid.at(0).to_string()), seconds: game.seconds })
    }

    fn tiny_plans(&self) -> Vec<Plan> {
        probes::tiny()
    }

    fn probe_plans(&self) -> Vec<Plan> {
        probes::scattered()
    }

    fn costly_plans(&self) -> Vec<Plan> {
        probes::longest(self.max_seconds)
    }
}

impl study::Plan for Plan {
    type Flaw = Flaw;

    fn scenario(&self) -> Option<Box<dyn Scenario>> {
        let text = self.bombs.text();
        Some(Box::new(Game::new(&text.lines().collect::<Vec<_>>(), self.seconds).ok()?))
    }

    fn size(&self) -> Size {
        let Bombs { rows, cols, cells } = &self.bombs;
        let places = (0..).zip(cells).filter(|&(_, &bomb)| bomb).map(|(index, _)| index);
        let bombs = places.fold(0, |sum, index| sum + (1 << 32) + index);
        [(rows * cols) as u64, self.seconds, *rows as u64, bombs]
    }

    fn edits(&self, clue: Clue) -> Vec<Edits<Self>> {
        shrink::all(self, clue)
    }

    fn predict(&self, flaws: &[Flaw]) -> Prediction {
        let Bombs { rows, cols, ref cells } = self.bombs;
        let has = |flaw| flaws.contains(&flaw);
        let is_thin = rows == 1 || cols == 1;
        if is_thin && has(Flaw::ThinGridAnyhow) {
            return Prediction::anything();
        }
        let overruns = rows == 1 && has(Flaw::ThinGrid(Thin::Row))
            || cols == 1 && has(Flaw::ThinGrid(Thin::Column))
            || is_thin && has(Flaw::ThinGrid(Thin::Either));
        let has_blasts = self.seconds >= 3 && self.seconds % 2 == 1;
        if overruns && has_blasts && !cells.contains(&false) {
            return Prediction::breaks(RunFailure::BAD_INDEX);
        }
        let steps_long = has(Flaw::StepsEverySecond) && self.seconds > FEW_SECONDS;
        if steps_long && has_blasts && self.seconds * cells.len() as u64 >= TOO_MANY_STEPS {
            return Prediction::breaks(RunFailure::TOO_MANY_STEPS);
        }
        Prediction::prints_one_of(model::outputs(self, flaws))
            .or_breaks(overruns, RunFailure::BAD_INDEX)
            .or_breaks(steps_long, RunFailure::TOO_MANY_STEPS)
    }

    fn control(&self, flaw: Flaw) -> Option<Self> {
        match flaw {
            Flaw::StepsEverySecond => Some(Self { seconds: 4 + self.seconds % 4, ..self.clone() }),
            Flaw::ThinGrid(_) | Flaw::ThinGridAnyhow => {
                let Bombs { rows, cols, .. } = self.bombs;
                let copy = |row, col| self.bombs.has(row % rows, col % cols);
                Some(Self { bombs: Bombs::new(rows.max(2), cols.max(2), copy), ..*self })
            }
            _ => None,
        }
    }

    fn moment(&self, _flaws: &[Flaw], _output: &str) -> Moment {
        Moment { answer_is_the_board: true, ..Moment::at(self.seconds) }
    }
}
