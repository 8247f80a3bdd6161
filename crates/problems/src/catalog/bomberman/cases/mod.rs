//! The cases of Bomberman.

mod grids;

use grids::Fill;

use super::Game;
use super::reader::SIDE;
use crate::cases::{Random, Recipes, most};

const MOST_SIDE: i64 = most(&SIDE);

/// A grid's rows and columns.
type PickGrid = fn(&mut Random) -> (i64, i64);

const SMALL: PickGrid = |random| (random.among(4..=8), random.among(4..=8));
const WIDE: PickGrid = |random| (random.among(3..=5), random.among(7..=12));
const TALL: PickGrid = |random| (random.among(7..=12), random.among(3..=5));
const GRIDS: [(&str, PickGrid, Fill); 8] = [
    ("empty", SMALL, Fill::EMPTY),
    ("full", SMALL, Fill::FULL),
    ("sparse", SMALL, Fill::Sparse),
    ("dense", SMALL, Fill::Dense),
    ("row", |random| (1, random.among(6..=16)), Fill::Mixed),
    ("column", |random| (random.among(6..=16), 1), Fill::Mixed),
    ("wide", WIDE, Fill::Mixed),
    ("tall", TALL, Fill::Mixed),
];

pub(super) fn recipes(most_seconds: i64) -> Recipes {
    let mut recipes = Recipes::new(|random| {
        let (size, seconds) = ((random.among(5..=8), random.among(7..=12)), random.among(1..=6));
        grids::game(random, size, Fill::Sparse, 2 * seconds + 1)
    });
    add_fixed(&mut recipes, most_seconds);
    add_phases(&mut recipes, most_seconds);
    add_lone_bombs(&mut recipes);
    add_times(&mut recipes, most_seconds);
    add_sizes(&mut recipes, most_seconds);
    recipes
}

fn add_fixed(recipes: &mut Recipes, most_seconds: i64) {
    let mut add = |aim, rows: &[&str], seconds: &[i64]| {
        for &seconds in seconds {
            recipes
                .add_fixed(aim, Game::new(rows, seconds as u64).expect("a fixed case makes sense"));
        }
    };
    add("sample", &[".......", "...O...", "....O..", ".......", "OO.....", "OO....."], &[3]);
    add("tiny", &["."], &[1, 2, 3, 5, most_seconds]);
    add("tiny", &["O"], &[1, 3, 4, 9]);
    add("tiny", &["O."], &[1, 3, 5, most_seconds - 1]);
    add("tiny", &[".", "O"], &[3, 5]);
    add("tiny", &["OO."], &[3]);
    add("tiny", &["O.."], &[3, 5]);
    add("tiny", &["O", ".", "."], &[3]);
    add("tiny", &["O.", ".."], &[3, 5]);
}

/// Each kind of grid in the first five seconds, and in each of the last four.
fn add_phases(recipes: &mut Recipes, most_seconds: i64) {
    for (kind, size, fill) in GRIDS {
        for seconds in (1..=5).chain(most_seconds - 3..=most_seconds) {
            recipes.add(format!("{kind}-second-{seconds}"), move |random| {
                let size = size(random);
                grids::game(random, size, fill, seconds)
            });
        }
    }
}

/// A blast in each corner, on each edge and in the middle.
fn add_lone_bombs(recipes: &mut Recipes) {
    for (down, row_word) in (0..).zip(["top", "middle", "bottom"]) {
        for (across, col_word) in (0..).zip(["left", "centre", "right"]) {
            for seconds in [3, 5] {
                recipes.add(format!("lone-{row_word}-{col_word}"), move |random| {
                    let (rows, cols) = SMALL(random);
                    let bomb = [(rows - 1) * down / 2, (cols - 1) * across / 2];
                    grids::game(random, (rows, cols), Fill::Lone(bomb), seconds)
                });
            }
        }
    }
}

/// Every second of the next cycles, and the blasts just after a wrong period would start over.
fn add_times(recipes: &mut Recipes, most_seconds: i64) {
    let powers = [5, 6, 7, 8, 15, 16, 24, 29].into_iter();
    let past_powers = powers.flat_map(|power| [(1 << power) + 1, (1 << power) + 3]);
    // 232792560 is a multiple of every number up to 20.
    let past_round_numbers = [101, 100_000_001, 232_792_561];
    for seconds in (6..=19)
        .chain(past_powers)
        .chain(past_round_numbers)
        .filter(|&seconds| seconds <= most_seconds)
    {
        recipes.add(format!("time-{seconds}"), move |random| {
            let size = SMALL(random);
            grids::game(random, size, Fill::Mixed, seconds)
        });
    }
    for _ in 0..12 {
        recipes.add("mixed", move |random| {
            let size = (random.any_size(2..=20), random.any_size(2..=20));
            let seconds = random.any_size(2..=most_seconds - 1) | 1;
            grids::game(random, size, Fill::Mixed, seconds)
        });
    }
}

fn add_sizes(recipes: &mut Recipes, most_seconds: i64) {
    for side in [16, 17, 32, 33, 64, 65, 128, 129, MOST_SIDE] {
        for (shape, seconds) in [("wide", 3 + side % 2 * 2), ("tall", 5 - side % 2 * 2)] {
            recipes.add(format!("size-{side}-{shape}"), move |random| {
                let short = random.among(2..=5);
                let size = if shape == "wide" { (short, side) } else { (side, short) };
                grids::game(random, size, Fill::Mixed, seconds)
            });
        }
    }
    for size in [(1, MOST_SIDE), (MOST_SIDE, 1)] {
        recipes.add("limit-thin", move |random| {
            grids::game(random, size, Fill::Mixed, most_seconds - 3)
        });
    }
    // Only one of these is long as well: where n is at most 200, a right program may play every
    // second of it.
    let greatest = [
        (Fill::Mixed, 1),
        (Fill::Sparse, 2),
        (Fill::FULL, 3),
        (Fill::CORNERS, 3),
        (Fill::LATTICE, 3),
        (Fill::Dense, 5),
    ];
    for (fill, seconds) in greatest.into_iter().chain([(Fill::Sparse, most_seconds - 1)]) {
        recipes.add_heavy(format!("limit-grid-second-{seconds}"), move |random| {
            grids::game(random, (MOST_SIDE, MOST_SIDE), fill, seconds)
        });
    }
}
