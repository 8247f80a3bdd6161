//! The inputs that are tried first, and those that tell mistakes apart.

use super::{Bombs, Parts};
use crate::cases::Random;

/// Each grid, with spaces between its rows, and the seconds to ask for.
const TINY: [(&str, &[u64]); 8] = [
    (".", &[1, 2, 3, 4, 5, 7]),
    ("O", &[1, 2, 3, 4, 5, 6, 7, 9]),
    ("O.", &[1, 2, 3, 5, 7, 9]),
    (".O", &[3]),
    ("O .", &[3, 5]),
    (". O", &[3]),
    ("O..", &[3, 5]),
    ("OO.", &[3]),
];

pub(crate) fn tiny() -> Vec<Parts> {
    let games = |(grid, seconds): (&'static str, &'static [u64])| {
        seconds.iter().map(|&seconds| Parts { bombs: Bombs::from_text(grid), seconds })
    };
    TINY.into_iter().flat_map(games).collect()
}

/// Grids of each shape and density, in each second of the first few cycles.
pub(crate) fn random_grids() -> Vec<Parts> {
    let mut random = Random::new(16918, 0);
    let parts = |round: u64| {
        let [rows, cols] = [(); 2].map(|()| random.among(1..=6) as usize);
        let density = random.pick(&[100, 50, 33, 33, 20, 20, 10, 10, 0]);
        let seconds = [1, 3, 5, 7, 9, 3, 5, 2, 4, 11, 13, 6, 3, 5, 15, 17, 8][round as usize % 17];
        Parts { bombs: Bombs::new(rows, cols, |_, _| random.percent(density)), seconds }
    };
    (0..255).map(parts).collect()
}

/// The last odd second: on two cells, and on enough that even compiled code cannot step there.
pub(crate) fn longest(max_seconds: u64) -> Vec<Parts> {
    let grids = [Bombs::from_text("O."), Bombs::new(8, 8, |row, col| (row, col) == (0, 0))];
    grids.map(|bombs| Parts { bombs, seconds: max_seconds - 1 }).into()
}
