//! What goes wrong in solutions of leetcode-353.

mod catalogue;
mod compare;
mod model;
mod probes;
mod shrink;

use std::any::Any;
use std::collections::BTreeSet;

use gridtick_rules::{Board, Cell, Direction};
use serde_json::Value;

use super::{Game, Leetcode353};
use crate::Scenario;
use crate::frame::Numbering;
use crate::mistakes::{
    Changes, Editable, EditableInput, FailedRun, Hypothesis, InputSize, Mistake, Mistakes, Moment,
    Pass, Prediction, RunFailure, Situation, by_size, normalized_lines, passes,
};
use catalogue::{Bug, CATALOGUE};

const NUMBERING: Numbering = Numbering::RowCol { first: 0 };
/// A board of this many cells is small in any language.
const SMALL_BOARD: i64 = 1_000_000;
/// The judge's largest.
const LARGEST_BOARD: i64 = 100_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Setup {
    width: i64,
    height: i64,
    food: Vec<Cell>,
    moves: Vec<Direction>,
}

impl Mistakes for Leetcode353 {
    fn hypotheses(&self) -> Vec<Hypothesis> {
        Hypothesis::all(CATALOGUE, &[])
    }

    fn editable(&self, scenario: &dyn Scenario) -> Option<EditableInput> {
        let game: &Game = (scenario as &dyn Any).downcast_ref()?;
        let (width, height) = (game.board().width() as i64, game.board().height() as i64);
        Some(
            Setup { width, height, food: game.food().to_vec(), moves: game.moves().to_vec() }
                .into(),
        )
    }

    fn tiny(&self) -> Vec<EditableInput> {
        by_size([probes::tiny(), probes::largest_board()])
    }

    fn probes(&self) -> Vec<EditableInput> {
        [by_size([probes::tiny(), probes::played()]), by_size([probes::largest_board()])].concat()
    }

    /// A class may do anything once it has answered -1, so the rest does not count.
    fn normalized_output(&self, output: &str) -> String {
        answers(output)
            .map_or_else(|| normalized_lines(output), |answers| as_list(answers.into_iter()))
    }
}

impl Editable for Setup {
    fn scenario(&self) -> Option<Box<dyn Scenario>> {
        let board = Board::new(self.width as u64, self.height as u64).ok()?;
        Some(Box::new(Game::new(board, self.food.clone(), self.moves.clone())))
    }

    fn size(&self) -> InputSize {
        [
            (self.moves.len() + self.food.len()) as u64,
            (self.width + self.height) as u64,
            self.food.iter().map(|cell| (cell.row + cell.col) as u64).sum(),
            self.height as u64,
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

    fn control(&self, hypothesis: &Hypothesis, mistake: &Mistake) -> Option<EditableInput> {
        let bug = hypothesis.bug_of(mistake, CATALOGUE)?;
        (bug == Bug::WholeBoard).then(|| {
            let height = (SMALL_BOARD / 100 / self.width).max(2);
            shrink::cropped(self.clone(), self.width, height).into()
        })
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

    fn normalized_output(&self, output: &str) -> String {
        Leetcode353.normalized_output(output)
    }
}

impl Setup {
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
    let as_text =
        |value: &Value| value.as_f64().map_or_else(|| value.to_string(), |n| n.to_string());
    let mut answers: Vec<_> = answers.iter().map(as_text).collect();
    if let Some(death) = answers.iter().position(|answer| answer == "-1") {
        answers.truncate(death + 1);
    }
    Some(answers)
}

fn as_list(answers: impl Iterator<Item = String>) -> String {
    answers.fold("[null".to_owned(), |list, answer| list + "," + &answer) + "]"
}
