//! Compares every SIMD back end with a plain model. These are unit tests, as the choice is private.

use fearless_simd::Level;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Grid, GridBuilder};
use crate::{Cell, Direction};

/// A timer for each bomb, run second by second.
struct Model {
    fuses: Vec<Vec<Option<u8>>>,
    second: u64,
}

impl Model {
    fn new(rows: &[String]) -> Self {
        let fuses = |row: &String| row.bytes().map(|cell| (cell == b'O').then_some(3)).collect();
        Self { fuses: rows.iter().map(fuses).collect(), second: 0 }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.fuses[0].len() as i64;
        (0..self.fuses.len() as i64).flat_map(move |r| (0..cols).map(move |c| Cell::new(r, c)))
    }

    fn fuse(&mut self, cell: Cell) -> Option<&mut Option<u8>> {
        self.fuses.get_mut(cell.row as usize)?.get_mut(cell.col as usize)
    }

    fn tick(&mut self) {
        self.second += 1;
        self.fuses.iter_mut().flatten().flatten().for_each(|fuse| *fuse -= 1);
        let due: Vec<_> = self.cells().filter(|&c| self.fuse(c) == Some(&mut Some(0))).collect();
        for bomb in due {
            for cell in Direction::ALL.map(|side| bomb.neighbour(side)).into_iter().chain([bomb]) {
                self.fuse(cell).and_then(Option::take);
            }
        }
        if self.second.is_multiple_of(2) {
            self.fuses.iter_mut().flatten().for_each(|fuse| *fuse = fuse.or(Some(3)));
        }
    }

    fn text(&self) -> String {
        let cell = |fuse: &Option<u8>| if fuse.is_some() { 'O' } else { '.' };
        self.fuses.iter().flat_map(|row| row.iter().map(cell).chain(['\n'])).collect()
    }
}

fn back_ends() -> Vec<Level> {
    let best = Level::new();
    let levels = [Level::fallback(), best].into_iter();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = {
        use fearless_simd::Simd;
        let older = [
            best.as_sse2().map(Simd::level),
            best.as_sse4_2().map(Simd::level),
            best.as_avx2().map(Simd::level),
        ];
        levels.chain(older.into_iter().flatten())
    };
    levels.collect()
}

/// Builds as a reader does: `piece` bytes at a time, whole rows where it can.
fn build<const N: usize>(rows: &[String], line_end: &[u8; N], piece: usize, level: Level) -> Grid {
    let text: Vec<u8> = rows.iter().flat_map(|row| row.bytes().chain(*line_end)).collect();
    let mut builder =
        GridBuilder::with_level(rows.len() as u64, rows[0].len() as u64, level).unwrap();
    let mut rest = &text[..];
    while builder.next_cell().is_some() {
        let arrived = &rest[..piece.min(rest.len())];
        let taken = match builder.push_rows(arrived, line_end).unwrap() {
            0 => builder.push_cells(arrived).unwrap(),
            whole => whole as usize * (rows[0].len() + N),
        };
        rest = rest[taken..].trim_ascii_start();
    }
    builder.finish().unwrap()
}

fn grids() -> impl Strategy<Value = Vec<String>> {
    let shapes = prop_oneof![
        (
            1..6_usize,
            prop_oneof![1..5_usize, 30..35_usize, 61..68_usize, 126..131_usize, 254..259_usize]
        ),
        (60..140_usize, 1..22_usize),
    ];
    (shapes, prop::sample::select(&[0.0, 0.02, 0.15, 0.5, 0.95, 1.0][..])).prop_flat_map(
        |((rows, cols), density)| {
            let cell = prop::bool::weighted(density).prop_map(|bomb| if bomb { 'O' } else { '.' });
            let row = prop::collection::vec(cell, cols).prop_map(String::from_iter);
            prop::collection::vec(row, rows)
        },
    )
}

fn assert_matches_model(rows: &[String], piece: usize, seconds: u64) {
    let grids: Vec<_> =
        back_ends().into_iter().map(|level| build(rows, b"\n", piece, level)).collect();
    for grid in &grids {
        assert!(*grid == build(rows, b"\r\n", piece, grid.level));
    }
    let mut model = Model::new(rows);
    for second in 0..=seconds {
        let text = model.text();
        for grid in &grids {
            assert!(grid.at(second).to_string() == text, "{:?} at {second}", grid.level);
            assert_eq!(grid.at(second).bombs(), text.matches('O').count() as u64);
            let (offset, mut buffer) = (piece % text.len(), [0; 100]);
            let expected = &text.as_bytes()[offset..text.len().min(offset + 100)];
            assert_eq!(grid.at(second).read_text(offset as u64, &mut buffer), expected);
        }
        for cell in model.cells().take(2000) {
            assert_eq!(grids[0].at(second).fuse(cell), *model.fuse(cell).unwrap());
        }
        model.tick();
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn every_back_end_matches_the_model(rows in grids(), piece in 1..900_usize) {
        assert_matches_model(&rows, piece, 9);
    }

    #[test]
    fn a_wrong_byte_stops_every_back_end_right_there(
        cols in prop_oneof![1..20_usize, 1..300_usize], at: prop::sample::Index, byte: u8,
    ) {
        let mut text = ("O".repeat(cols) + "\n").repeat(40).into_bytes();
        let at = at.index(text.len());
        let (row, col) = (at / (cols + 1), at % (cols + 1));
        prop_assume!(byte != text[at] && (col == cols || byte != b'.'));
        text[at] = byte;
        for level in back_ends() {
            let mut builder = GridBuilder::with_level(40, cols as u64, level).unwrap();
            prop_assert_eq!(builder.push_rows(&text, b"\n"), Ok(row as u64));
            prop_assert_eq!(builder.push_cells(&text[at - col..]), Ok(col));
        }
    }
}

#[test]
fn grids_of_many_chunks_match_the_model_in_every_shape() {
    for (rows, cols) in [(1, 270_001), (3, 140_000), (600, 255), (9000, 16), (70_000, 1)] {
        let cell = |index: u64| {
            if index.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(23).is_multiple_of(7) {
                'O'
            } else {
                '.'
            }
        };
        let row = |row: u64| (0..cols).map(|col| cell(row * cols + col)).collect();
        assert_matches_model(&(0..rows).map(row).collect::<Vec<_>>(), 50_021, 5);
    }
}

#[test]
fn every_grid_up_to_4_by_4_matches_the_model_for_seconds_0_to_13() {
    for (rows, cols) in (1..=4).flat_map(|rows| (1..=4).map(move |cols| (rows, cols))) {
        for bombs in 0..1_u32 << (rows * cols) {
            let cell = |index: u32| if bombs >> index & 1 == 1 { 'O' } else { '.' };
            let row = |row: u32| (0..cols).map(|col: u32| cell(row * cols + col)).collect();
            let rows: Vec<String> = (0..rows).map(row).collect();
            let (grid, mut model) = (Grid::from_rows(&rows).unwrap(), Model::new(&rows));
            for second in 0..=13 {
                assert_eq!(grid.at(second).to_string(), model.text(), "{rows:?} at {second}");
                model.tick();
            }
        }
    }
}
