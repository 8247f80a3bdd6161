//! The set of cells that a snake covers.

use foldhash::HashMap;

use super::packed_cell::PackedCell;

const SIDE: u32 = 64;

/// A bitmap in square regions, of which only those under or just behind the snake exist.
#[derive(Clone, Debug, Default)]
pub(super) struct Occupancy {
    /// One word for each row of each region.
    words: Vec<u64>,
    /// Each region's top left cell.
    corners: Vec<PackedCell>,
    by_corner: HashMap<PackedCell, u32>,
    /// Indices of empty regions, ready for reuse.
    unused: Vec<u32>,
    /// The number of regions at which the empty ones are next looked for.
    next_cleanup: usize,
}

/// The part of one region that is on the board. A move inside it needs no hashing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Region {
    top_left: PackedCell,
    bottom_right: PackedCell,
    /// Added to a cell to give its [`BitIndex`].
    offset: u64,
}

impl Region {
    #[inline]
    pub(super) fn contains(self, cell: PackedCell) -> bool {
        cell.is_between(self.top_left, self.bottom_right)
    }

    #[inline]
    pub(super) fn bit(self, cell: PackedCell) -> BitIndex {
        BitIndex(cell.to_bits().wrapping_add(self.offset))
    }
}

/// A cell's word of the bitmap in the high half, and its column within the region in the low. It
/// stands for that cell for as long as the cell is covered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct BitIndex(u64);

impl BitIndex {
    #[inline]
    fn word(self) -> usize {
        (self.0 >> 32) as usize
    }

    #[inline]
    fn mask(self) -> u64 {
        1 << (self.0 % 64)
    }
}

impl Occupancy {
    /// The bit of `cell`, if its region exists.
    pub(super) fn find(&self, cell: PackedCell) -> Option<BitIndex> {
        let index = self.by_corner.get(&cell.rounded_down(SIDE))?;
        let word = u64::from(index * SIDE + cell.row() % SIDE);
        Some(BitIndex(word << 32 | u64::from(cell.col() % SIDE)))
    }

    #[inline]
    pub(super) fn is_covered(&self, bit: BitIndex) -> bool {
        self.words[bit.word()] & bit.mask() != 0
    }

    pub(super) fn cell(&self, bit: BitIndex) -> PackedCell {
        let (index, row) = (bit.word() / SIDE as usize, bit.word() as u32 % SIDE);
        self.corners[index].offset(row, bit.0 as u32)
    }

    /// Covers the cell, and says whether it was free.
    #[inline]
    pub(super) fn cover(&mut self, bit: BitIndex) -> bool {
        cover(&mut self.words, bit)
    }

    #[inline]
    pub(super) fn free(&mut self, bit: BitIndex) {
        self.words[bit.word()] &= !bit.mask();
    }

    /// Frees a tail and then covers a head, pair by pair. It stops before a head that is still
    /// covered, and returns the number of pairs done.
    pub(super) fn shift(&mut self, tails: &[BitIndex], heads: &[BitIndex]) -> usize {
        let words = &mut self.words[..];
        for (done, (&tail, &head)) in tails.iter().zip(heads).enumerate() {
            words[tail.word()] &= !tail.mask();
            if !cover(words, head) {
                cover(words, tail);
                return done;
            }
        }
        heads.len()
    }

    /// The region of `cell`, on a board whose bottom right cell is `last`. It is made if necessary.
    #[cold]
    pub(super) fn region(&mut self, cell: PackedCell, last: PackedCell) -> Region {
        let top_left = cell.rounded_down(SIDE);
        let index = *self.by_corner.entry(top_left).or_insert_with(|| {
            self.unused.pop().unwrap_or_else(|| {
                self.words.extend([0; SIDE as usize]);
                self.corners.push(top_left);
                self.corners.len() as u32 - 1
            })
        });
        self.corners[index as usize] = top_left;
        let down = (last.row() - top_left.row()).min(SIDE - 1);
        let right = (last.col() - top_left.col()).min(SIDE - 1);
        let offset = (u64::from(index * SIDE) << 32).wrapping_sub(top_left.to_bits());
        Region { top_left, bottom_right: top_left.offset(down, right), offset }
    }

    /// Lets empty regions be reused. It looks only when their number has doubled, so the cost for
    /// each region is O(1). A [`Region`] without a covered cell is no longer valid afterwards.
    pub(super) fn clean_up(&mut self) {
        if self.by_corner.len() < self.next_cleanup.max(16) {
            return;
        }
        let regions = self.words.as_chunks::<{ SIDE as usize }>().0;
        let is_empty = |index: u32| regions[index as usize] == [0; SIDE as usize];
        let emptied = self.by_corner.extract_if(|_, index| is_empty(*index));
        self.unused.extend(emptied.map(|(_, index)| index));
        self.next_cleanup = 2 * self.by_corner.len();
    }
}

#[inline]
fn cover(words: &mut [u64], bit: BitIndex) -> bool {
    let word = &mut words[bit.word()];
    if *word & bit.mask() != 0 {
        return false;
    }
    *word |= bit.mask();
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_snake_that_travels_far_reuses_its_regions() {
        let (mut occupancy, mut bits) = (Occupancy::default(), Vec::new());
        let last = PackedCell::ORIGIN.offset(999_999_999, 999_999_999);
        for col in 0..100_000 {
            let cell = PackedCell::ORIGIN.offset(999_999_999, col);
            occupancy.clean_up();
            bits.push(occupancy.region(cell, last).bit(cell));
            assert!(occupancy.cover(bits[col as usize]));
            if col >= 3 {
                occupancy.free(bits[col as usize - 3]);
            }
        }
        assert_eq!(occupancy.corners.len(), 16);
    }
}
