//! A grid at one second, computed directly from second 0.

use std::fmt;
use std::ops::Range;

use fearless_simd::dispatch;

use super::Grid;
use super::vector::{self, Shifted};
use crate::{Cell, Direction};

/// The words worked on at a time: few enough to stay in the CPU's cache.
const CHUNK: usize = 2048;

/// A [`Grid`] after some second. It displays as the judge prints it.
///
/// ```
/// use gridtick_rules::Cell;
/// use gridtick_rules::bomberman::Grid;
///
/// let grid = Grid::from_rows(&["O.."])?;
/// assert_eq!(grid.at(2).fuse(Cell::new(0, 0)), Some(1));
/// assert_eq!(grid.at(3).fuse(Cell::new(0, 0)), None);
/// assert_eq!(grid.at(3).to_string(), "..O\n");
/// # Ok::<(), gridtick_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(super) grid: &'a Grid,
    pub(super) second: u64,
}

impl View<'_> {
    /// The seconds until the bomb on `cell` goes off, 1 to 3, or `None` without a bomb.
    pub fn fuse(&self, cell: Cell) -> Option<u8> {
        if !self.grid.contains(cell) {
            return None;
        }
        let survivor = self.survives(self.blasts(), cell);
        match self.second {
            0 => survivor.then_some(3),
            _ if self.is_full() => Some(if survivor { 1 } else { 3 }),
            _ => survivor.then_some(2),
        }
    }

    /// The number of bombs.
    pub fn bombs(&self) -> u64 {
        let mut count = 0;
        self.for_each_chunk(0, self.text_len(), |words| {
            count += words.iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
        });
        count
    }

    /// The bytes in the grid's text: its rows, each with a `\n`.
    pub fn text_len(&self) -> u64 {
        self.grid.rows * self.grid.stride()
    }

    /// Fills `buffer` with the text from byte `offset` on, and returns the part that it filled.
    /// That is shorter than `buffer` only at the end of the text.
    #[doc(hidden)]
    pub fn read_text<'b>(&self, offset: u64, buffer: &'b mut [u8]) -> &'b [u8] {
        let len = self.text_len().saturating_sub(offset).min(buffer.len() as u64);
        let text = &mut buffer[..len as usize];
        let mut pieces = text.chunks_mut(CHUNK * 64);
        self.for_each_chunk(offset, len, |words| {
            let piece = pieces.next().unwrap_or_default();
            dispatch!(self.grid.level, simd => vector::unpack(simd, words, piece));
        });
        self.line_ends(offset, len).for_each(|index| text[index] = b'\n');
        text
    }

    fn is_full(&self) -> bool {
        self.second > 0 && self.second.is_multiple_of(2)
    }

    /// How many blasts turn the grid of second 0 into that of the latest odd second. Three blasts
    /// give the same grid as one.
    fn blasts(&self) -> u8 {
        match self.second.saturating_sub(1) / 2 {
            0 => 0,
            blasts => 2 - (blasts % 2) as u8,
        }
    }

    fn survives(&self, blasts: u8, cell: Cell) -> bool {
        if blasts == 0 {
            return self.grid.has_bomb(cell);
        }
        let mut cross = Direction::ALL.into_iter().map(|side| cell.neighbour(side)).chain([cell]);
        !cross.any(|near| self.grid.contains(near) && self.survives(blasts - 1, near))
    }

    /// Calls `take` with the bombs in `len` bits from `offset` on, [`CHUNK`] words at a time.
    fn for_each_chunk(&self, offset: u64, len: u64, mut take: impl FnMut(&[u64])) {
        let (mut buffers, shift) = (<[Vec<u64>; 13]>::default(), (offset % 64) as u32);
        for done in (0..len).step_by(CHUNK * 64) {
            let first = ((offset + done) / 64) as i64;
            let count = (len - done).div_ceil(64).min(CHUNK as u64) as usize;
            let blasts = (!self.is_full()).then(|| self.blasts());
            let words = self.words(blasts, first..first + count as i64 + 1, &mut buffers);
            if shift == 0 {
                take(&words[..count]);
            } else {
                take(&Shifted { words, shift }.iter().collect::<Vec<_>>());
            }
        }
    }

    /// A range of the grid's words after `blasts`, or of the full grid for `None`. Words outside
    /// the grid are 0. The result goes in the first buffer. The others are for the recursive
    /// calls, which get the same cells and those above and below them, one blast earlier.
    fn words<'b>(
        &'b self,
        blasts: Option<u8>,
        range: Range<i64>,
        buffers: &'b mut [Vec<u64>],
    ) -> &'b [u64] {
        let (out, rest) = buffers.split_first_mut().expect("there are buffers for two blasts");
        let len = (range.end - range.start) as usize;
        if blasts == Some(0) {
            return padded(&self.grid.words, range, out);
        }
        out.resize(len, 0);
        self.fill_cells(range.start * 64, out);
        let Some(before) = blasts.map(|blasts| Some(blasts - 1)) else { return out };

        let stride = self.grid.stride() as i64;
        let (up, down) = ((-stride).div_euclid(64), stride / 64);
        let shifted = |by: i64, extra: i64| range.start + by..range.end + by + extra;
        let wanted = [shifted(-1, 2), shifted(up, 1), shifted(down, 1)];
        let [row, above, below] = if down < len as i64 {
            // The three ranges overlap, so one call computes them all.
            let first = wanted[1].start;
            let all = self.words(before, first..wanted[2].end, rest);
            wanted.map(|part| &all[(part.start - first) as usize..(part.end - first) as usize])
        } else {
            let mut thirds = rest.chunks_mut(rest.len() / 3);
            wanted.map(|part| self.words(before, part, thirds.next().unwrap_or_default()))
        };
        let above = Shifted { words: above, shift: (-stride).rem_euclid(64) as u32 };
        let below = Shifted { words: below, shift: (stride % 64) as u32 };
        dispatch!(self.grid.level, _ => vector::blast(row, above, below, out));
        out
    }

    /// Sets the bits of `out` that are cells of the grid, from bit `start` on.
    fn fill_cells(&self, start: i64, out: &mut [u64]) {
        // The line ends repeat every `stride` words. Copying them is faster when rows are short.
        let stride = self.grid.stride();
        let mut filled = stride.min(out.len() as u64) as usize;
        out[..filled].fill(u64::MAX);
        for bit in self.line_ends(start.rem_euclid(stride as i64) as u64, filled as u64 * 64) {
            out[bit / 64] &= !(1 << (bit % 64));
        }
        while filled < out.len() {
            let more = filled.min(out.len() - filled);
            out.copy_within(..more, filled);
            filled += more;
        }
        let bits = out.len() as i64 * 64;
        let inside = [-start, self.text_len() as i64 - start].map(|i| i.clamp(0, bits) as usize);
        keep_only(inside, out);
    }

    /// Where the line ends are among `len` bytes of text from `offset` on.
    fn line_ends(&self, offset: u64, len: u64) -> impl Iterator<Item = usize> + use<> {
        let stride = self.grid.stride();
        let step = usize::try_from(stride).unwrap_or(usize::MAX);
        (self.grid.cols - offset % stride..len).step_by(step).map(|index| index as usize)
    }
}

/// A range of `words`, which is copied to `buffer` only if it reaches outside them.
fn padded<'a>(words: &'a [u64], range: Range<i64>, buffer: &'a mut Vec<u64>) -> &'a [u64] {
    let [from, to] = [range.start, range.end].map(|index| index.clamp(0, words.len() as i64));
    let inside = &words[from as usize..to as usize];
    if (from..to) == range {
        return inside;
    }
    buffer.clear();
    buffer.resize((range.end.min(0) - range.start).max(0) as usize, 0);
    buffer.extend(inside);
    buffer.resize((range.end - range.start) as usize, 0);
    buffer
}

/// Clears the bits of `words` before `from`, and from `to` on.
fn keep_only([from, to]: [usize; 2], words: &mut [u64]) {
    words[..from / 64].fill(0);
    if let Some(word) = words.get_mut(from / 64) {
        *word &= u64::MAX << (from % 64);
    }
    if let Some((word, rest)) = words[to / 64..].split_first_mut() {
        *word &= !(u64::MAX << (to % 64));
        rest.fill(0);
    }
}

impl fmt::Display for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut buffer = vec![0; self.text_len().min(CHUNK as u64 * 64) as usize];
        (0..self.text_len()).step_by(buffer.len()).try_for_each(|offset| {
            f.write_str(
                str::from_utf8(self.read_text(offset, &mut buffer)).map_err(|_| fmt::Error)?,
            )
        })
    }
}
