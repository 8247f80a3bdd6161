//! A buffer that slides over the input and knows the line and column.

use std::io::{self, Read};

use super::{Glyph, InputError, Place};

/// The bytes kept on each side of the position, for looking ahead and for quoting.
pub(super) const REACH: usize = 256;
/// The bytes in which a title is looked for and a problem recognised.
pub(super) const SAMPLE: usize = 64 << 10;
/// Large enough to make system calls rare, and small enough to stay in the CPU's cache.
const LARGEST: usize = 256 << 10;

pub(crate) struct Window<'a> {
    source: &'a mut dyn Read,
    buffer: Vec<u8>,
    position: usize,
    filled: usize,
    exhausted: bool,
    failure: Option<io::Error>,
    /// The input's bytes before the buffer.
    dropped: u64,
    line: u64,
    /// The line's offset, plus the bytes on it that take no column.
    column_origin: u64,
}

impl<'a> Window<'a> {
    pub(super) fn new(source: &'a mut dyn Read) -> Self {
        Self {
            source,
            buffer: vec![0; 16 * REACH],
            position: 0,
            filled: 0,
            exhausted: false,
            failure: None,
            dropped: 0,
            line: 1,
            column_origin: 0,
        }
    }

    /// The bytes ahead: at least [`REACH`], unless the input ends sooner.
    #[inline]
    pub(crate) fn ahead(&mut self) -> &[u8] {
        if self.filled - self.position < REACH {
            self.refill(REACH);
        }
        &self.buffer[self.position..self.filled]
    }

    /// The next [`SAMPLE`] bytes, or all that are left.
    pub(super) fn sample(&mut self) -> &[u8] {
        if self.filled - self.position < SAMPLE {
            self.refill(SAMPLE);
        }
        &self.buffer[self.position..self.filled.min(self.position + SAMPLE)]
    }

    #[inline]
    pub(crate) fn peek(&mut self) -> Glyph {
        Glyph::first(self.ahead()).0
    }

    /// Moves past one character.
    #[inline]
    pub(crate) fn bump(&mut self) {
        let (glyph, len) = Glyph::first(self.ahead());
        match glyph {
            Glyph::LineEnd => self.pass_lines(1, len),
            Glyph::End => {}
            _ => {
                self.position += len;
                self.column_origin += (len - usize::from(glyph != Glyph::Invisible)) as u64;
            }
        }
    }

    /// Moves past ASCII `bytes` on one line.
    #[inline]
    pub(crate) fn pass(&mut self, bytes: usize) {
        self.position += bytes;
    }

    /// Moves past `bytes` that end with the last of `lines` line ends.
    #[inline]
    pub(crate) fn pass_lines(&mut self, lines: u64, bytes: usize) {
        self.position += bytes;
        self.line += lines;
        self.column_origin = self.offset();
    }

    /// Moves past `bytes` of any kind.
    pub(crate) fn skip(&mut self, bytes: usize) {
        let target = self.offset() + bytes as u64;
        while self.offset() < target && self.peek() != Glyph::End {
            self.bump();
        }
    }

    #[inline]
    pub(super) fn offset(&self) -> u64 {
        self.dropped + self.position as u64
    }

    #[inline]
    pub(crate) fn place(&self) -> Place {
        Place { line: self.line, column: self.offset() - self.column_origin + 1 }
    }

    /// The bytes before and from `offset`, as far as they are still held.
    pub(super) fn around(&mut self, offset: u64) -> Option<(&[u8], &[u8])> {
        self.ahead();
        let index = offset.checked_sub(self.dropped)? as usize;
        let (before, after) = self.buffer[..self.filled].split_at_checked(index)?;
        Some((&before[index.saturating_sub(REACH)..], &after[..after.len().min(REACH)]))
    }

    /// The error that cut the input short, which explains whatever else went wrong.
    pub(super) fn failure(&mut self) -> Option<InputError> {
        self.failure.take().map(InputError::unreadable)
    }

    #[cold]
    fn refill(&mut self, wanted: usize) {
        if self.exhausted {
            return;
        }
        let spent = self.position.saturating_sub(2 * REACH);
        self.buffer.copy_within(spent..self.filled, 0);
        self.dropped += spent as u64;
        self.position -= spent;
        self.filled -= spent;
        while !self.exhausted && self.filled - self.position < wanted {
            match self.source.read(&mut self.buffer[self.filled..]) {
                Ok(0) => self.exhausted = true,
                Ok(count) => self.filled += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => (self.exhausted, self.failure) = (true, Some(error)),
            }
            // The buffer starts small, so that a small input touches little memory.
            if self.filled == self.buffer.len() && self.filled < LARGEST {
                self.buffer.resize(self.filled * 4, 0);
            }
        }
    }
}
