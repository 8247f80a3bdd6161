//! A buffer that moves through the input and tracks the line and column.

use std::io::{self, Read};

use super::{CharKind, InputError, Position};

/// The bytes kept on each side of the position, for looking ahead and for quoting.
pub(super) const REACH: usize = 256;
/// The bytes in which a title is looked for and a problem recognised.
pub(super) const SAMPLE: usize = 64 << 10;
/// Large enough to make system calls rare, and small enough to stay in the CPU's cache.
const LARGEST: usize = 256 << 10;

pub(crate) struct InputBuffer<'a> {
    source: &'a mut dyn Read,
    bytes: Vec<u8>,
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

impl<'a> InputBuffer<'a> {
    pub(super) fn new(source: &'a mut dyn Read) -> Self {
        Self {
            source,
            bytes: vec![0; 16 * REACH],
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
        &self.bytes[self.position..self.filled]
    }

    /// The next [`SAMPLE`] bytes, or all that are left.
    pub(super) fn sample(&mut self) -> &[u8] {
        if self.filled - self.position < SAMPLE {
            self.refill(SAMPLE);
        }
        &self.bytes[self.position..self.filled.min(self.position + SAMPLE)]
    }

    #[inline]
    pub(crate) fn peek(&mut self) -> CharKind {
        CharKind::first(self.ahead()).0
    }

    /// Moves past one character.
    #[inline]
    pub(crate) fn bump(&mut self) {
        let (kind, len) = CharKind::first(self.ahead());
        match kind {
            CharKind::LineEnd => self.pass_lines(1, len),
            CharKind::End => {}
            // `\n` takes two columns.
            CharKind::Space if self.bytes[self.position] == b'\\' => self.pass(len),
            _ => {
                self.position += len;
                self.column_origin += (len - usize::from(kind != CharKind::Invisible)) as u64;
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
        self.skip_to(self.offset() + bytes as u64);
    }

    pub(super) fn skip_to(&mut self, target: u64) {
        while self.offset() < target && self.peek() != CharKind::End {
            self.bump();
        }
    }

    #[inline]
    pub(super) fn offset(&self) -> u64 {
        self.dropped + self.position as u64
    }

    #[inline]
    pub(crate) fn position(&self) -> Position {
        Position { line: self.line, column: self.offset() - self.column_origin + 1 }
    }

    /// The bytes before and from `offset`, as far as they are still held.
    pub(super) fn around(&mut self, offset: u64) -> Option<(&[u8], &[u8])> {
        self.ahead();
        let index = offset.checked_sub(self.dropped)? as usize;
        let (before, after) = self.bytes[..self.filled].split_at_checked(index)?;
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
        let consumed = self.position.saturating_sub(2 * REACH);
        self.bytes.copy_within(consumed..self.filled, 0);
        self.dropped += consumed as u64;
        self.position -= consumed;
        self.filled -= consumed;
        while !self.exhausted && self.filled - self.position < wanted {
            match self.source.read(&mut self.bytes[self.filled..]) {
                Ok(0) => self.exhausted = true,
                Ok(count) => self.filled += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => (self.exhausted, self.failure) = (true, Some(error)),
            }
            // The buffer starts small, so that a small input touches little memory.
            if self.filled == self.bytes.len() && self.filled < LARGEST {
                self.bytes.resize(self.filled * 4, 0);
            }
        }
    }
}
