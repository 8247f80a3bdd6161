//! A snake's pieces in order.

use super::occupancy::BitIndex;

/// A queue from tail to head. Unlike a `VecDeque` it is always one slice, which a loop reads faster.
#[derive(Debug, Default)]
pub(super) struct Body {
    /// The pieces before `tail` have been removed.
    pieces: Vec<BitIndex>,
    tail: usize,
}

impl Body {
    #[inline]
    pub(super) fn pieces(&self) -> &[BitIndex] {
        &self.pieces[self.tail..]
    }

    #[inline]
    pub(super) fn tail(&self) -> BitIndex {
        self.pieces[self.tail]
    }

    #[inline]
    pub(super) fn push_head(&mut self, piece: BitIndex) {
        if self.pieces.len() == self.pieces.capacity() {
            self.make_room(1);
        }
        self.pieces.push(piece);
    }

    /// Adds `count` pieces at the head, for the caller to fill in.
    pub(super) fn extend_head(&mut self, count: usize) -> &mut [BitIndex] {
        self.make_room(count);
        let before = self.pieces.len();
        self.pieces.resize(before + count, BitIndex::default());
        &mut self.pieces[before..]
    }

    #[inline]
    pub(super) fn remove_tail(&mut self, count: usize) {
        self.tail += count;
    }

    /// Removes pieces from the head until `length` are left.
    pub(super) fn truncate(&mut self, length: usize) {
        self.pieces.truncate(self.tail + length);
    }

    /// Reuses the space of removed pieces, if there are enough of them to pay for the copy.
    #[cold]
    fn make_room(&mut self, count: usize) {
        let is_full = self.pieces.len() + count > self.pieces.capacity();
        if is_full && self.tail >= self.pieces().len().max(64) {
            self.pieces.drain(..self.tail);
            self.tail = 0;
        }
    }
}

impl Clone for Body {
    /// Leaves room for one more piece, since a search clones a snake in order to move it.
    fn clone(&self) -> Self {
        let mut pieces = Vec::with_capacity(self.pieces().len() + 1);
        pieces.extend_from_slice(self.pieces());
        Self { pieces, tail: 0 }
    }
}
