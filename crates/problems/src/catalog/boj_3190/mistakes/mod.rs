//! What goes wrong in solutions of boj-3190.

mod catalogue;
mod model;
mod probes;
mod shrink;

use std::any::Any;

use gridtick_rules::{Cell, Turn};

use super::format::SECOND;
use super::{Boj3190, Game};
use crate::Scenario;
use crate::frame::Numbering;
use crate::mistakes::study::{self, Edits, Study};
use crate::mistakes::{Clue, Moment, Prediction, RunFailure, Size};
use catalogue::Flaw;

const LAST_SECOND: u64 = *SECOND.judge.end();

/// An input whose cells count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Plan {
    side: i64,
    apples: Vec<Cell>,
    turns: Vec<(u64, Turn)>,
}

impl Study for Boj3190 {
    type Plan = Plan;

    fn plan(&self, scenario: &dyn Scenario) -> Option<Plan> {
        let game: &Game = (scenario as &dyn Any).downcast_ref()?;
        let (apples, turns) = (game.apples().to_vec(), game.turns().to_vec());
        Some(Plan { side: game.side() as i64, apples, turns })
    }

    fn tiny_plans(&self) -> Vec<Plan> {
        probes::tiny()
    }

    fn probe_plans(&self) -> Vec<Plan> {
        probes::played()
    }
}

impl study::Plan for Plan {
    type Flaw = Flaw;

    fn scenario(&self) -> Option<Box<dyn Scenario>> {
        Some(Box::new(Game::new(self.side as u64, self.apples.clone(), self.turns.clone()).ok()?))
    }

    fn size(&self) -> Size {
        [
            self.side as u64 + (self.apples.len() + self.turns.len()) as u64,
            self.turns.iter().map(|&(second, _)| second).sum(),
            self.apples.iter().map(|apple| (apple.row + apple.col) as u64).sum(),
            self.turns.iter().filter(|&&(_, turn)| turn == Turn::Left).count() as u64,
        ]
    }

    fn edits(&self, _clue: Clue) -> Vec<Edits<Self>> {
        shrink::all(self)
    }

    fn predict(&self, flaws: &[Flaw]) -> Prediction {
        let table_is_short = flaws.contains(&Flaw::TurnTableShort);
        if table_is_short && self.turns.iter().any(|&(second, _)| second == LAST_SECOND) {
            return Prediction::breaks(RunFailure::BAD_INDEX);
        }
        let track = model::play(self, flaws);
        if !track.died && flaws.contains(&Flaw::StopsSilently) {
            return Prediction::prints("");
        }
        let late = !track.died && flaws.contains(&Flaw::StopsOneLater);
        let early = flaws.contains(&Flaw::TimeOffByOne);
        let reaches_the_edge = |apple: &Cell| apple.row.max(apple.col) + 1 == self.side;
        let overruns = table_is_short && track.seconds() >= LAST_SECOND
            || flaws.contains(&Flaw::ApplesFromZero) && self.apples.iter().any(reaches_the_edge);
        Prediction::prints(track.seconds() + u64::from(late) - u64::from(early))
            .or_breaks(overruns, RunFailure::BAD_INDEX)
    }

    fn control(&self, flaw: Flaw) -> Option<Self> {
        (flaw == Flaw::TurnTableShort).then(|| {
            let mut plan = self.clone();
            let last = plan.turns.last().map_or(Turn::Right, |&(_, turn)| turn);
            plan.turns.retain(|&(second, _)| second < LAST_SECOND - 1);
            plan.turns.truncate(self.turns.len() - 1);
            plan.turns.push((LAST_SECOND - 1, last));
            plan
        })
    }

    fn moment(&self, flaws: &[Flaw], _output: &str) -> Moment {
        model::play(self, &[]).parting(&model::play(self, flaws), Numbering::RowCol { first: 1 })
    }
}
