//! `serde` for the types that have rules to keep. What is read back is checked as a constructor's
//! arguments are.

use serde::{Deserialize, Serialize};

use crate::bomberman::Grid;
use crate::snake::{TailRule, Timetable};
use crate::{Board, Cell, Error, Turn};

#[derive(Deserialize)]
#[serde(rename = "Board")]
pub(crate) struct SavedBoard {
    width: u64,
    height: u64,
}

impl TryFrom<SavedBoard> for Board {
    type Error = Error;

    fn try_from(saved: SavedBoard) -> Result<Self, Error> {
        Self::new(saved.width, saved.height)
    }
}

#[derive(Deserialize)]
#[serde(rename = "Timetable")]
pub(crate) struct SavedTimetable {
    board: Board,
    rule: TailRule,
    start: Cell,
    apples: Vec<Cell>,
    turns: Vec<(u64, Turn)>,
}

impl TryFrom<SavedTimetable> for Timetable {
    type Error = Error;

    fn try_from(saved: SavedTimetable) -> Result<Self, Error> {
        let timetable = Self::new(saved.board, saved.rule, saved.turns)?;
        timetable.starting_on(saved.start)?.with_apples(saved.apples)
    }
}

/// Rows of `.` and `O`.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct SavedGrid(Vec<String>);

impl From<Grid> for SavedGrid {
    fn from(grid: Grid) -> Self {
        Self(grid.to_string().lines().map(str::to_owned).collect())
    }
}

impl TryFrom<SavedGrid> for Grid {
    type Error = Error;

    fn try_from(saved: SavedGrid) -> Result<Self, Error> {
        Self::from_rows(&saved.0)
    }
}
