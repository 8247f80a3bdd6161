//! What goes wrong in solutions of leetcode-353.

mod catalogue;
mod compare;
mod model;
pub(super) mod probes;
mod shrink;

use gridtick_messages::Phrase;
use gridtick_rules::{Board, Cell, Direction};
use serde_json::Value;

use super::Game;
use crate::Scenario;
use crate::frame::Numbering;
use crate::mistakes::{
    Edits, FailedRun, Hypothesis, InputSize, Model, Moment, Prediction, RunFailure, Setup,
    Situations, smaller_inputs,
};
pub(super) use catalogue::{Bug, CATALOGUE};

const NUMBERING: Numbering = Numbering::RowCol { first: 0 };
/// A board of this many cells is small in any language.
const SMALL_BOARD: i64 = 1_000_000;
/// The judge's largest.
const LARGEST_BOARD: i64 = 100_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Parts {
    width: i64,
    height: i64,
    food: Vec<Cell>,
    moves: Vec<Direction>,
}

impl From<&Game> for Parts {
    fn from(game: &Game) -> Self {
        let (width, height) = (game.board().width() as i64, game.board().height() as i64);
        Self { width, height, food: game.food().to_vec(), moves: game.moves().to_vec() }
    }
}

impl Setup for Parts {
    fn input(&self) -> Option<String> {
        let board = Board::new(self.width as u64, self.height as u64).ok()?;
        Some(Game::new(board, self.food.clone(), self.moves.clone()).input())
    }
}

impl Model for Parts {
    fn size(&self) -> Option<InputSize> {
        Some([
            (self.moves.len() + self.food.len()) as u64,
            (self.width + self.height) as u64,
            self.food.iter().map(|cell| (cell.row + cell.col) as u64).sum(),
            self.height as u64,
        ])
    }

    fn smaller(&self, run: FailedRun) -> Vec<Edits<String>> {
        smaller_inputs(self, shrink::all(self, run))
    }

    fn changes(&self) -> Vec<Edits<(Phrase, String)>> {
        compare::all_changes(self)
    }

    fn situations(&self) -> Situations {
        compare::situations(self)
    }

    fn predict(&self, hypothesis: &Hypothesis) -> Prediction {
        const TOO_LARGE: &[RunFailure] = &[RunFailure::Memory, RunFailure::Time];
        let bugs = &hypothesis.bugs(CATALOGUE);
        let cells = if bugs.contains(&Bug::WholeBoard) { self.width * self.height } else { 0 };
        if cells >= LARGEST_BOARD {
            return Prediction::fails(TOO_LARGE);
        }
        let misses_the_array = |cell: &Cell| cell.row >= self.width || cell.col >= self.height;
        let has_bad_index =
            bugs.contains(&Bug::SidesSwappedInArray) && self.food.iter().any(misses_the_array);
        Prediction::prints(as_list(model::play(self, bugs).answers.iter().map(i64::to_string)))
            .or_fails(cells > SMALL_BOARD, TOO_LARGE)
            .or_fails(has_bad_index, RunFailure::BAD_INDEX)
    }

    fn control(&self, hypothesis: &Hypothesis, mistake: &str) -> Option<String> {
        let bug = hypothesis.bug_of(mistake, CATALOGUE)?;
        (bug == Bug::WholeBoard).then_some(())?;
        let height = (SMALL_BOARD / 100 / self.width).max(2);
        shrink::cropped(self.clone(), self.width, height).input()
    }

    fn moment(&self, hypothesis: &Hypothesis, output: &str) -> Moment {
        let bugs = &hypothesis.bugs(CATALOGUE);
        let (right, wrong) = (model::play(self, &[]).game, model::play(self, bugs).game);
        let moment = right.first_difference(&wrong, NUMBERING);
        match self.first_wrong_move(output) {
            Some(number) if moment.instead.is_none() => Moment::at(number as u64),
            _ => moment,
        }
    }
}

impl Parts {
    /// Counted from 1.
    fn first_wrong_move(&self, output: &str) -> Option<usize> {
        let mut pairs = model::play(self, &[]).answers.into_iter().zip(answers(output)?);
        Some(pairs.position(|(right, given)| right.to_string() != given)? + 1)
    }
}

/// What each move was answered with, up to the first -1. The list may have been cut off after that.
pub(super) fn answers(output: &str) -> Option<Vec<String>> {
    let output = output.trim_start_matches('\u{feff}').trim();
    let list: Vec<Value> = serde_json::from_str(output).ok().or_else(|| {
        let (alive, _) = output.split_once(",-1").filter(|(_, rest)| !rest.contains(']'))?;
        serde_json::from_str(&format!("{alive},-1]")).ok()
    })?;
    let [Value::Null, answers @ ..] = list.as_slice() else { return None };
    let as_text =
        |value: &Value| value.as_f64().map_or_else(|| value.to_string(), |n| n.to_string());
    let mut answers: Vec<_> = answers.iter().map(as_text).collect();
    if let Some(death) = answers.iter().position(|answer| answer == "-1") {
        answers.truncate(death + 1);
    }
    Some(answers)
}

pub(super) fn as_list(answers: impl Iterator<Item = String>) -> String {
    answers.fold("[null".to_owned(), |list, answer| list + "," + &answer) + "]"
}
