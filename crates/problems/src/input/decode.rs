//! Turns UTF-16 and UTF-32 into UTF-8 as they are read.
//!
//! Every other common encoding agrees with ASCII on the data itself, and passes through.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::InputError;

pub(super) fn to_utf8<'a>(mut source: impl Read + 'a) -> Result<Box<dyn Read + 'a>, InputError> {
    let mut opening = Vec::with_capacity(4);
    source.by_ref().take(4).read_to_end(&mut opening).map_err(InputError::unreadable)?;
    let is_text = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let source = Cursor::new(opening.clone()).chain(source);
    let utf16 = match opening[..] {
        [0xFF, 0xFE, 0, 0] => return Ok(Box::new(Utf32::new(source, u32::from_le_bytes))),
        [0, 0, 0xFE, 0xFF] => return Ok(Box::new(Utf32::new(source, u32::from_be_bytes))),
        [0xFF, 0xFE, ..] => encoding_rs::UTF_16LE,
        [0xFE, 0xFF, ..] => encoding_rs::UTF_16BE,
        [a, 0, b, 0] if is_text(a) && is_text(b) => encoding_rs::UTF_16LE,
        [0, a, 0, b] if is_text(a) && is_text(b) => encoding_rs::UTF_16BE,
        _ => return Ok(Box::new(source)),
    };
    Ok(Box::new(DecodeReaderBytesBuilder::new().encoding(Some(utf16)).build(source)))
}

/// encoding_rs leaves UTF-32 out, but PowerShell can write it.
struct Utf32<R> {
    source: R,
    unit: fn([u8; 4]) -> u32,
    decoded: Cursor<String>,
}

impl<R: Read> Utf32<R> {
    fn new(source: R, unit: fn([u8; 4]) -> u32) -> Self {
        Self { source, unit, decoded: Cursor::default() }
    }
}

impl<R: Read> Read for Utf32<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.decoded.position() == self.decoded.get_ref().len() as u64 {
            let mut bytes = Vec::new();
            self.source.by_ref().take(1 << 16).read_to_end(&mut bytes)?;
            let decode = |unit: &[u8]| char::from_u32((self.unit)(unit.try_into().ok()?));
            let text = bytes.chunks(4).map(|unit| decode(unit).unwrap_or('\u{fffd}')).collect();
            self.decoded = Cursor::new(text);
        }
        self.decoded.read(out)
    }
}
