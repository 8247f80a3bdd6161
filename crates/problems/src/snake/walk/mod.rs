//! A snake's game as the path that it took, which is what shrinking has to edit.
//!
//! Dropping a line of input sends the snake somewhere else for the rest of the game. Here a meal
//! belongs to a move and not to a cell, so the food follows wherever an edit takes the path.

mod edit;
mod ending;
mod wander;

use gridtick_rules::{Cell, Direction};

use super::model_game::ModelGame;

/// A game that starts on the top left cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Walk {
    pub(crate) rows: i64,
    pub(crate) cols: i64,
    pub(crate) steps: Vec<WalkStep>,
    /// The food that is never eaten.
    pub(crate) uneaten: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WalkStep {
    pub(crate) way: Direction,
    pub(crate) eats: bool,
}

impl Walk {
    /// The path of `game`, with no uneaten food.
    pub(crate) fn of(game: &ModelGame, rows: i64, cols: i64) -> Self {
        let ways = game.segments.iter().flat_map(|&(way, count)| (0..count).map(move |_| way));
        let step = |(second, way)| WalkStep { way, eats: game.growth.contains(&second) };
        Self { rows, cols, steps: (1..).zip(ways).map(step).collect(), uneaten: Vec::new() }
    }

    /// Reads moves such as `RDl`, where an upper-case move eats.
    pub(crate) fn from_text(rows: i64, cols: i64, moves: &str) -> Self {
        let step = |letter: char| WalkStep {
            way: letter.to_uppercase().to_string().parse().expect("the letter is a direction"),
            eats: letter.is_uppercase(),
        };
        Self { rows, cols, steps: moves.chars().map(step).collect(), uneaten: Vec::new() }
    }

    pub(crate) fn with_uneaten(mut self, row: i64, col: i64) -> Self {
        self.uneaten.push(Cell::new(row, col));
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
        let food = eaten.map(|(_, cell)| cell).chain(self.uneaten.iter().copied());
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
