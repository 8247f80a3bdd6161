//! GIF's compression, for a frame that is mostly the same as the one before.
//!
//! A general encoder reads every pixel and cannot choose. This one jumps over unchanged stretches,
//! and writes an unchanged pixel as either transparent or its colour, whichever extends a match.

use super::palette::TRANSPARENT;

const PIXEL_BITS: u8 = 8;
const CLEAR: u16 = 1 << PIXEL_BITS;
const END: u16 = CLEAR + 1;
const CODES: u16 = 1 << 12;

pub(super) struct Lzw {
    /// For a code and a pixel, the code of the two together, or 0.
    longer: Vec<u16>,
    /// The places in `longer` that are in use, one for each code after [`END`].
    used: Vec<usize>,
    /// The codes for one, two, three... transparent pixels.
    gaps: Vec<u16>,
    bytes: Vec<u8>,
    pending: u32,
    pending_bits: u32,
}

impl Lzw {
    pub(super) fn new() -> Self {
        let longer = vec![0; usize::from(CODES) << PIXEL_BITS];
        Self { longer, used: vec![], gaps: vec![], bytes: vec![], pending: 0, pending_bits: 0 }
    }

    /// The image data that turns `old` into `new`, with the bits per pixel as its first byte.
    pub(super) fn encode(&mut self, old: &[u8], new: &[u8]) -> Vec<u8> {
        self.bytes = vec![PIXEL_BITS];
        self.reset_table();
        self.put(CLEAR);
        let (mut at, mut next_change) = (0, 0);
        while at < new.len() {
            if next_change <= at {
                next_change = at + common_prefix(&old[at..], &new[at..]);
            }
            let (code, length) = self.longest_match(&old[at..], &new[at..], next_change - at);
            at += length;
            self.put(code);
            // The decoder's table gains this code plus the next one's first pixel.
            let first = new.get(at).filter(|&&pixel| pixel != old[at]).unwrap_or(&TRANSPARENT);
            self.add_code(code, *first);
        }
        self.put(END);
        self.bytes.extend((self.pending_bits > 0).then_some(self.pending as u8));
        (self.pending, self.pending_bits) = (0, 0);
        std::mem::take(&mut self.bytes)
    }

    /// A code for the start of `new`, whose first `unchanged` pixels are as in `old`.
    fn longest_match(&self, old: &[u8], new: &[u8], unchanged: usize) -> (u16, usize) {
        let (mut code, mut length) = match unchanged.min(self.gaps.len()) {
            0 => (u16::from(new[0]), 1),
            gap => (self.gaps[gap - 1], gap),
        };
        while let Some(&pixel) = new.get(length) {
            let skipping =
                if pixel == old[length] { self.longer[slot(code, TRANSPARENT)] } else { 0 };
            let next = if skipping == 0 { self.longer[slot(code, pixel)] } else { skipping };
            if next == 0 {
                break;
            }
            (code, length) = (next, length + 1);
        }
        (code, length)
    }

    fn next_code(&self) -> u16 {
        END + 1 + self.used.len() as u16
    }

    fn add_code(&mut self, code: u16, pixel: u8) {
        let fresh = self.next_code();
        if fresh == CODES {
            self.put(CLEAR);
            return self.reset_table();
        }
        self.longer[slot(code, pixel)] = fresh;
        self.used.push(slot(code, pixel));
        if pixel == TRANSPARENT && self.gaps.last() == Some(&code) {
            self.gaps.push(fresh);
        }
    }

    fn reset_table(&mut self) {
        self.used.drain(..).for_each(|slot| self.longer[slot] = 0);
        self.gaps = vec![TRANSPARENT.into()];
    }

    /// Writes `code` in as many bits as the greatest code so far needs.
    fn put(&mut self, code: u16) {
        self.pending |= u32::from(code) << self.pending_bits;
        self.pending_bits += (self.next_code() - 1).ilog2() + 1;
        while self.pending_bits >= 8 {
            self.bytes.push(self.pending as u8);
            (self.pending, self.pending_bits) = (self.pending >> 8, self.pending_bits - 8);
        }
    }
}

fn slot(code: u16, pixel: u8) -> usize {
    usize::from(code) << PIXEL_BITS | usize::from(pixel)
}

pub(super) fn common_prefix(a: &[u8], b: &[u8]) -> usize {
    const BLOCK: usize = 32;
    let blocks = a.as_chunks::<BLOCK>().0.iter().zip(b.as_chunks::<BLOCK>().0);
    let start = blocks.take_while(|(a, b)| a == b).count() * BLOCK;
    start + a[start..].iter().zip(&b[start..]).take_while(|(a, b)| a == b).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(data: Vec<u8>, width: u16) -> Vec<u8> {
        let frame = gif::Frame { width, height: 1, buffer: data.into(), ..gif::Frame::default() };
        let mut encoder = gif::Encoder::new(Vec::new(), width, 1, &[0; 3 * 256]).unwrap();
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let file = encoder.into_inner().unwrap();
        let mut options = gif::DecodeOptions::new();
        options.check_lzw_end_code(true);
        options.read_info(&file[..]).unwrap().read_next_frame().unwrap().unwrap().buffer.to_vec()
    }

    /// The lengths pass every change of code size, and the point where the table is full.
    #[test]
    fn another_decoder_gets_the_new_frame_back() {
        let mut state = 1_u64;
        let mut random = |below: u64| {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            (state >> 33) % below
        };
        let mut lzw = Lzw::new();
        let noisy = (1..800).chain(3800..4000).map(|width| (width, 255, 1));
        let calm = [1, 2, 9, 300, 5000].map(|rarity| (60_000, 3, rarity));
        for (width, colours, rarity) in noisy.chain(calm) {
            let old: Vec<u8> = (0..width).map(|_| random(colours) as u8).collect();
            let change = |&old: &u8| if random(rarity) == 0 { random(colours) as u8 } else { old };
            let new: Vec<u8> = old.iter().map(change).collect();
            let drawn = decode(lzw.encode(&old, &new), width);
            let shown = drawn
                .iter()
                .zip(&old)
                .map(|(&over, &old)| if over == TRANSPARENT { old } else { over });
            assert!(shown.eq(new), "{width} pixels, one in {rarity} changed");
        }
    }
}
