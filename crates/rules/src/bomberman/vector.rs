//! The inner loops. Each is inlined into `dispatch!`, which compiles it for every instruction set.

use fearless_simd::{mask8x64, prelude::*, u8x64};

const EMPTY: u8 = b'.';
const BOMB: u8 = b'O';

/// A bit for each byte of `block` that is `byte`.
#[inline(always)]
fn matches<S: Simd>(simd: S, block: &[u8; 64], byte: u8) -> u64 {
    u8x64::from_slice(simd, block).simd_eq(u8x64::splat(simd, byte)).to_bitmask()
}

/// Appends bits to `words`, and keeps the unfinished word in a register.
struct Appender<'a> {
    words: &'a mut [u64],
    at: u64,
    unfinished: u64,
}

impl<'a> Appender<'a> {
    #[inline(always)]
    fn new(words: &'a mut [u64], at: u64) -> Self {
        Self { unfinished: words[(at / 64) as usize] & low_bits(at as usize % 64), words, at }
    }

    /// Appends `count` bits, at most 64. The higher ones of `bits` are 0.
    #[inline(always)]
    fn push(&mut self, bits: u64, count: usize) {
        let shift = self.at % 64;
        let word = self.unfinished | bits << shift;
        self.words[(self.at / 64) as usize] = word;
        self.unfinished = if shift + count as u64 >= 64 { bits >> 1 >> (63 - shift) } else { word };
        self.at += count as u64;
    }

    #[inline(always)]
    fn finish(self) {
        self.words[(self.at / 64) as usize] = self.unfinished;
    }
}

/// The lowest `count` bits, for a count below 64.
#[inline(always)]
fn low_bits(count: usize) -> u64 {
    !(u64::MAX << count)
}

/// Writes the cells that `text` starts with, at most `limit`, from bit `at` on. Returns how many.
#[inline(always)]
pub(super) fn pack<S: Simd>(
    simd: S,
    text: &[u8],
    limit: usize,
    words: &mut [u64],
    at: u64,
) -> usize {
    let mut out = Appender::new(words, at);
    for block in text[..limit].as_chunks().0 {
        let bombs = matches(simd, block, BOMB);
        if bombs | matches(simd, block, EMPTY) != u64::MAX {
            break;
        }
        out.push(bombs, 64);
    }
    let done = (out.at - at) as usize;
    let padded: [u8; 64];
    let block = match text[done..].first_chunk() {
        Some(block) => block,
        None => {
            padded = std::array::from_fn(|index| *text.get(done + index).unwrap_or(&0));
            &padded
        }
    };
    let bombs = matches(simd, block, BOMB);
    let count = ((bombs | matches(simd, block, EMPTY)).trailing_ones() as usize).min(limit - done);
    out.push(bombs & low_bits(count), count);
    out.finish();
    done + count
}

/// Packs up to `rows` rows that each end in `line_end`. Returns how many were whole.
#[inline(always)]
pub(super) fn pack_rows<S: Simd, const N: usize>(
    simd: S,
    text: &[u8],
    [rows, cols]: [usize; 2],
    line_end: &[u8; N],
    words: &mut [u64],
    at: u64,
) -> usize {
    let done = pack_thin_rows(simd, text, [rows, cols], line_end, Appender::new(words, at));
    for row in done..rows {
        let (text, at) = (&text[row * (cols + N)..], at + row as u64 * (cols as u64 + 1));
        if text[cols..].first_chunk() != Some(line_end) || pack(simd, text, cols, words, at) < cols
        {
            return row;
        }
    }
    rows
}

/// Packs as many rows at a time as fit in one block, for as long as all of them are whole.
#[inline(always)]
fn pack_thin_rows<S: Simd, const N: usize>(
    simd: S,
    mut text: &[u8],
    [rows, cols]: [usize; 2],
    line_end: &[u8; N],
    mut out: Appender<'_>,
) -> usize {
    let (width, mut done) = (cols + N, 0);
    let group = 63 / width;
    if group == 0 {
        return 0;
    }
    let row_starts = (0..group).fold(0, |starts, row| starts | 1 << (row * width));
    let cells = row_starts * low_bits(cols);
    while done + group <= rows
        && let Some(block) = text.first_chunk()
    {
        let bombs = matches(simd, block, BOMB) & cells;
        let mut valid = bombs | matches(simd, block, EMPTY) & cells;
        for (index, &byte) in line_end.iter().enumerate() {
            valid |= matches(simd, block, byte) & row_starts << (cols + index);
        }
        if valid != low_bits(group * width) {
            break;
        }
        if N == 1 {
            out.push(bombs, group * width);
        } else {
            (0..group).for_each(|row| out.push(bombs >> (row * width) & low_bits(cols), cols + 1));
        }
        (text, done) = (&text[group * width..], done + group);
    }
    out.finish();
    done
}

/// Writes one byte of `text` for each bit of `words`.
#[inline(always)]
pub(super) fn unpack<S: Simd>(simd: S, words: &[u64], text: &mut [u8]) {
    let (blocks, rest) = text.as_chunks_mut::<64>();
    for (block, &word) in blocks.iter_mut().zip(words) {
        let bombs = mask8x64::from_bitmask(simd, word);
        bombs.select(u8x64::splat(simd, BOMB), u8x64::splat(simd, EMPTY)).store_slice(block);
    }
    for (bit, byte) in rest.iter_mut().enumerate() {
        *byte = if words[blocks.len()] >> bit & 1 == 1 { BOMB } else { EMPTY };
    }
}

/// `words` read from bit `shift` of the first word. That gives one word fewer than `words` has.
#[derive(Clone, Copy)]
pub(super) struct Shifted<'a> {
    pub(super) words: &'a [u64],
    pub(super) shift: u32,
}

impl Shifted<'_> {
    #[inline(always)]
    pub(super) fn iter(self) -> impl Iterator<Item = u64> {
        let pairs = self.words.iter().zip(&self.words[1..]);
        pairs.map(move |(low, high)| low >> self.shift | high << 1 << (63 - self.shift))
    }
}

/// Clears from `cells` every bomb and its neighbours. `row` has one more word at each end.
#[inline(always)]
pub(super) fn blast(row: &[u64], above: Shifted<'_>, below: Shifted<'_>, cells: &mut [u64]) {
    let sideways = row.iter().zip(&row[1..]).zip(&row[2..]).map(|((left, middle), right)| {
        middle | middle << 1 | left >> 63 | middle >> 1 | right << 63
    });
    for ((cell, sideways), (above, below)) in
        cells.iter_mut().zip(sideways).zip(above.iter().zip(below.iter()))
    {
        *cell &= !(sideways | above | below);
    }
}
