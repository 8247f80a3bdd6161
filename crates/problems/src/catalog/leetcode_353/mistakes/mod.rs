//! What goes wrong in solutions of leetcode-353.

mod catalogue;
mod model;
mod probes;
mod shrink;

use std::any::Any;

use gridtick_rules::{Board, Cell, Direction};
use serde_json::Value;

use super::{Game, Leetcode353};
use crate::Scenario;
use crate::frame::Numbering;
use crate::mistakes::study::{self, Edits, Study, normalized_lines};
use crate::mistakes::{Clue, Moment, Prediction, RunFailure, Size};
use catalogue::Flaw;

/// A board of this many cells is small in any language.
const SMALL_BOARD: i64 = 1_000_000;
/// The judge's largest.
const LARGEST_BOARD: i64 = 100_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Plan {
    width: i64,
    height: i64,
    food: Vec<Cell>,
    moves: Vec<Direction>,
}

impl Study for Leetcode353 {
    type Plan = Plan;

    fn plan(&self, scenario: &dyn Scenario) -> Option<Plan> {
        let game: &Game = (scenario as &dyn Any).downcast_ref()?;
        let (width, height) = (game.board().width() as i64, game.board().height() as i64);
        Some(Plan { width, height, food: game.food().to_vec(), moves: game.moves().to_vec() })
    }

    fn tiny_plans(&self) -> Vec<Plan> {
        probes::tiny()
    }

    fn probe_plans(&self) -> Vec<Plan> {
        probes::played()
    }

    fn costly_plans(&self) -> Vec<Plan> {
        probes::largest_board()
    }
}

impl study::Plan for Plan {
    type Flaw = Flaw;

    fn scenario(&self) -> Option<Box<dyn Scenario>> {
        let board = Board::new(self.width as u64, self.height as u64).ok()?;
        Some(Box::new(Game::new(board, self.food.clone(), self.moves.clone())))
    }

    fn size(&self) -> Size {
        [
            (self.moves.len() + self.food.len()) as u64,
            (self.width + self.height) as u64,
            self.food.iter().map(|cell| (cell.row + cell.col) as u64).sum(),
            self.height as u64,
        ]
    }

    fn edits(&self, clue: Clue) -> Vec<Edits<Self>> {
        shrink::all(self, clue)
    }

    fn predict(&self, flaws: &[Flaw]) -> Prediction {
        const TOO_LARGE: &[RunFailure] = &[RunFailure::Memory, RunFailure::Time];
        let cells = if flaws.contains(&Flaw::WholeBoard) { self.width * self.height } else { 0 };
        if cells >= LARGEST_BOARD {
            return Prediction::breaks(TOO_LARGE);
        }
        let misses_the_array = |cell: &Cell| cell.row >= self.width || cell.col >= self.height;
        let overruns =
            flaws.contains(&Flaw::SidesSwappedInArray) && self.food.iter().any(misses_the_array);
        Prediction::prints(spell(model::play(self, flaws).answers.iter().map(i64::to_string)))
            .or_breaks(cells > SMALL_BOARD, TOO_LARGE)
            .or_breaks(overruns, RunFailure::BAD_INDEX)
    }

    fn control(&self, flaw: Flaw) -> Option<Self> {
        (flaw == Flaw::WholeBoard).then(|| {
            let height = (SMALL_BOARD / 100 / self.width).max(2);
            shrink::cropped(self.clone(), self.width, height)
        })
    }

    fn moment(&self, flaws: &[Flaw], output: &str) -> Moment {
        let (right, wrong) = (model::play(self, &[]).track, model::play(self, flaws).track);
        let parting = right.parting(&wrong, Numbering::RowCol { first: 0 });
        match self.first_wrong_move(output) {
            Some(number) if parting.instead.is_none() => Moment::at(number as u64),
            _ => parting,
        }
    }

    /// A class may do anything once it has answered -1, so the rest does not count.
    fn normalized_output(output: &str) -> String {
        answers(output)
            .map_or_else(|| normalized_lines(output), |answers| spell(answers.into_iter()))
    }
}

impl Plan {
    /// Counted from 1.
    fn first_wrong_move(&self, output: &str) -> Option<usize> {
        let mut pairs = model::play(self, &[]).answers.into_iter().zip(answers(output)?);
        Some(pairs.position(|(right, given)| right.to_string() != given)? + 1)
    }
}

/// What each move was answered with, up to the first -1. The list may have been cut off after that.
fn answers(output: &str) -> Option<Vec<String>> {
    let output = output.trim_start_matches('\u{feff}').trim();
    let list: Vec<Value> = serde_json::from_str(output).ok().or_else(|| {
        let (alive, _) = output.split_once(",-1").filter(|(_, rest)| !rest.contains(']'))?;
        serde_json::from_str(&format!("{alive},-1]")).ok()
    })?;
    let [Value::Null, answers @ ..] = list.as_slice() else { return None };
    let spelt = |value: &Value| value.as_f64().map_or_else(|| value.to_string(), |n| n.to_string());
    let mut answers: Vec<_> = answers.iter().map(spelt).collect();
    answers
        .truncate(answers.iter().position(|answer| answer == "-1").map_or(usize::MAX, |at| at + 1));
    Some(answers)
}

fn spell(answers: impl Iterator<Item = String>) -> String {
    answers.fold("[null".to_owned(), |list, answer| list + "," + &answer) + "]"
}
