//! The set of cells that a snake covers.

use foldhash::HashMap;

use super::packed_cell::PackedCell;

const SIDE: usize = 64;
const AREA: usize = SIDE * SIDE;

/// A bitmap in square regions, of which only those under the snake exist. The head's region is
/// remembered, so a move hashes only when it crosses into another.
#[derive(Clone, Debug)]
pub(super) struct Occupancy {
    regions: Vec<Region>,
    indices: HashMap<PackedCell, usize>,
    /// Indices of empty regions, ready for reuse.
    unused: Vec<usize>,
    /// The corner and the index of the region that the head is in.
    current: (PackedCell, usize),
}

#[derive(Clone, Debug)]
struct Region {
    rows: [u64; SIDE],
    covered: u32,
    corner: PackedCell,
}

/// A cell's bit in the bitmap. It stands for that cell for as long as the cell is covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BitIndex(usize);

impl BitIndex {
    #[inline]
    fn of(index: usize, cell: PackedCell) -> Self {
        Self(index * AREA + cell.row() as usize % SIDE * SIDE + cell.col() as usize % SIDE)
    }

    #[inline]
    fn region_row_and_mask(self) -> (usize, usize, u64) {
        (self.0 / AREA, self.0 / SIDE % SIDE, 1 << (self.0 % SIDE))
    }
}

impl Occupancy {
    pub(super) fn new() -> Self {
        let current = (PackedCell::OFF_BOARD, 0);
        Self { regions: Vec::new(), indices: HashMap::default(), unused: Vec::new(), current }
    }

    pub(super) fn contains(&self, cell: PackedCell) -> bool {
        self.indices.get(&cell.rounded_down(SIDE as u32)).is_some_and(|&index| {
            let (index, row, mask) = BitIndex::of(index, cell).region_row_and_mask();
            self.regions[index].rows[row] & mask != 0
        })
    }

    pub(super) fn cell(&self, bit: BitIndex) -> PackedCell {
        let (row, col) = (bit.0 / SIDE % SIDE, bit.0 % SIDE);
        self.regions[bit.0 / AREA].corner.offset(row as u32, col as u32)
    }

    /// Covers `cell`. Gives its bit, and whether it was free.
    #[inline(always)]
    pub(super) fn cover(&mut self, cell: PackedCell) -> (BitIndex, bool) {
        let corner = cell.rounded_down(SIDE as u32);
        if self.current.0 != corner {
            self.select_region(corner);
        }
        let bit = BitIndex::of(self.current.1, cell);
        let region = &mut self.regions[self.current.1];
        let row = &mut region.rows[cell.row() as usize % SIDE];
        let mask = 1 << (cell.col() as usize % SIDE);
        if *row & mask != 0 {
            return (bit, false);
        }
        *row |= mask;
        region.covered += 1;
        (bit, true)
    }

    /// Frees a covered cell. It is never the one covered last, so the head's region stays in use.
    #[inline(always)]
    pub(super) fn free(&mut self, bit: BitIndex) {
        let (index, row, mask) = bit.region_row_and_mask();
        let region = &mut self.regions[index];
        region.rows[row] &= !mask;
        region.covered -= 1;
        if region.covered == 0 {
            self.release_region(index);
        }
    }

    #[cold]
    fn select_region(&mut self, corner: PackedCell) {
        let index = *self.indices.entry(corner).or_insert_with(|| {
            self.unused.pop().unwrap_or_else(|| {
                self.regions.push(Region { rows: [0; SIDE], covered: 0, corner });
                self.regions.len() - 1
            })
        });
        self.regions[index].corner = corner;
        self.current = (corner, index);
    }

    #[cold]
    fn release_region(&mut self, index: usize) {
        self.indices.remove(&self.regions[index].corner);
        self.unused.push(index);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_snake_that_travels_far_reuses_its_regions() {
        let (mut occupancy, mut bits) = (Occupancy::new(), Vec::new());
        for col in 0..100_000 {
            bits.push(occupancy.cover(PackedCell::ORIGIN.offset(999_999_999, col)).0);
            if col >= 3 {
                occupancy.free(bits[col as usize - 3]);
            }
        }
        assert_eq!((occupancy.regions.len(), occupancy.indices.len()), (2, 1));
    }
}
