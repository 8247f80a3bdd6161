//! A snake's game as the way that it went, which is what shrinking has to edit.
//!
//! Dropping a line of input sends the snake somewhere else for the rest of the game. Here a meal
//! belongs to a move and not to a cell, so the food follows wherever an edit takes the path.

mod edit;
mod ending;
mod wander;

use gridtick_rules::{Cell, Direction};

use super::track::Track;

/// A game that starts on the top left cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Walk {
    pub(crate) rows: i64,
    pub(crate) cols: i64,
    pub(crate) steps: Vec<Stride>,
    /// The food that is never eaten.
    pub(crate) spare: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stride {
    pub(crate) way: Direction,
    pub(crate) eats: bool,
}

impl Walk {
    /// The right game's `track`, with no spare food.
    pub(crate) fn of(track: &Track, rows: i64, cols: i64) -> Self {
        let ways = track.legs.iter().flat_map(|&(way, count)| (0..count).map(move |_| way));
        let stride = |(second, way)| Stride { way, eats: track.growth.contains(&second) };
        Self { rows, cols, steps: (1..).zip(ways).map(stride).collect(), spare: Vec::new() }
    }

    /// Reads moves such as `RDl`, where a capital eats.
    pub(crate) fn spelt(rows: i64, cols: i64, moves: &str) -> Self {
        let stride = |letter: char| Stride {
            way: letter.to_uppercase().to_string().parse().expect("the letter is a direction"),
            eats: letter.is_uppercase(),
        };
        Self { rows, cols, steps: moves.chars().map(stride).collect(), spare: Vec::new() }
    }

    pub(crate) fn with_spare(mut self, row: i64, col: i64) -> Self {
        self.spare.push(Cell::new(row, col));
        self
    }

    /// The start, then the cell that each step enters.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        let mut cells = vec![Cell::default()];
        for step in &self.steps {
            cells.push(cells[cells.len() - 1].neighbour(step.way));
        }
        cells
    }

    /// The food on the board: what is eaten, in order, and then the rest.
    pub(crate) fn food(&self) -> Vec<Cell> {
        let eaten = self.steps.iter().zip(self.cells().split_off(1)).filter(|(step, _)| step.eats);
        let food = eaten.map(|(_, cell)| cell).chain(self.spare.iter().copied());
        food.filter(|&cell| self.contains(cell)).collect()
    }

    fn contains(&self, cell: Cell) -> bool {
        (0..self.rows).contains(&cell.row) && (0..self.cols).contains(&cell.col)
    }

    fn meals(&self) -> usize {
        self.steps.iter().filter(|step| step.eats).count()
    }

    /// Adds meals to the earliest steps until there are `meals`, so that the snake ends as long.
    fn fed(mut self, meals: usize) -> Self {
        let missing = meals.saturating_sub(self.meals());
        let hungry = self.steps.iter_mut().filter(|step| !step.eats);
        hungry.take(missing).for_each(|step| step.eats = true);
        self
    }
}
