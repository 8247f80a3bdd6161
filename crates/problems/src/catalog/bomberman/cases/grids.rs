//! Grids on which a wrong second shows.

use super::Game;
use crate::cases::Random;

#[derive(Clone, Copy)]
pub(super) enum Fill {
    /// Says from a cell and the last cell whether the first has a bomb.
    Pattern(fn([i64; 2], [i64; 2]) -> bool),
    /// One bomb, in this row and column.
    Lone([i64; 2]),
    /// At most a fifth of the cells.
    Sparse,
    /// At least three fifths of the cells.
    Dense,
    Mixed,
}

impl Fill {
    pub(super) const EMPTY: Self = Self::Pattern(|_, _| false);
    pub(super) const FULL: Self = Self::Pattern(|_, _| true);
    pub(super) const CORNERS: Self = Self::Pattern(|[row, col], [bottom, right]| {
        [0, bottom].contains(&row) && [0, right].contains(&col)
    });
    /// Bombs a knight's move apart. No two blasts overlap, so any arm that is missing shows.
    pub(super) const LATTICE: Self = Self::Pattern(|[row, col], _| (2 * row + col) % 5 == 0);
}

/// A game on a grid of `rows` by `cols`, or `None` if a random grid came out unfit.
pub(super) fn game(
    random: &mut Random,
    size: (i64, i64),
    fill: Fill,
    seconds: i64,
) -> Option<Game> {
    let (rows, cols) = size;
    let percent = match fill {
        Fill::Pattern(has_bomb) => {
            return from_cells(
                &draw(size, |row, col| has_bomb([row, col], [rows - 1, cols - 1])),
                seconds,
            );
        }
        Fill::Lone(bomb) => return from_cells(&draw(size, |row, col| [row, col] == bomb), seconds),
        Fill::Sparse => 5..=20,
        Fill::Dense => 60..=95,
        Fill::Mixed => 15..=45,
    };
    let chance = random.among(percent.clone());
    let mut cells = draw(size, |_, _| random.percent(chance));
    if let Fill::Dense = fill {
        open_shelters(random, &mut cells);
    }
    let game = from_cells(&cells, seconds)?;
    let share = percent.start() * rows * cols..=percent.end() * rows * cols;
    (share.contains(&(100 * game.grid().at(0).bombs() as i64)) && phases_differ(&game))
        .then_some(game)
}

fn draw((rows, cols): (i64, i64), mut has_bomb: impl FnMut(i64, i64) -> bool) -> Vec<Vec<u8>> {
    let mut cell = |row, col| if has_bomb(row, col) { b'O' } else { b'.' };
    (0..rows).map(|row| (0..cols).map(|col| cell(row, col)).collect()).collect()
}

fn from_cells(cells: &[Vec<u8>], seconds: i64) -> Option<Game> {
    let rows: Vec<_> = cells.iter().map(|row| String::from_utf8_lossy(row)).collect();
    Game::new(&rows, seconds as u64).ok()
}

/// Clears a few cells with their neighbours. Otherwise the first blast would wipe a dense grid out.
fn open_shelters(random: &mut Random, cells: &mut [Vec<u8>]) {
    let (rows, cols) = (cells.len() as i64, cells[0].len() as i64);
    for _ in 0..=rows * cols / 40 {
        let (row, col) = (random.among(0..=rows - 1), random.among(0..=cols - 1));
        for (down, right) in [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)] {
            let (row, col) = ((row + down).clamp(0, rows - 1), (col + right).clamp(0, cols - 1));
            cells[row as usize][col as usize] = b'.';
        }
    }
}

/// Whether seconds 1, 2, 3 and 5 show four different grids, none of them empty.
fn phases_differ(game: &Game) -> bool {
    // Second 5 has every bomb of second 1, and second 3 has none of them, so counts suffice.
    let [first, full, third, fifth] = [1, 2, 3, 5].map(|second| game.grid().at(second).bombs());
    0 < first && first < fifth && fifth < full && 0 < third
}
