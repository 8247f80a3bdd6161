//! What kind of character some bytes start with.

/// The kinds of character that the readers tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CharKind {
    /// The end of the input.
    End,
    /// LF, CRLF or CR.
    LineEnd,
    /// A space of any width above zero.
    Space,
    /// A zero-width character. It does not separate two words.
    Invisible,
    /// A straight or curly quotation mark.
    Quote,
    /// Any other ASCII character, or a full-width colon as `:`.
    Ascii(u8),
    /// A letter beyond ASCII, or a byte of another encoding, which is most likely part of one.
    NonAsciiLetter,
    /// Any other character.
    Symbol,
}

impl CharKind {
    /// The first character of `bytes`, and its length.
    #[inline]
    pub(crate) fn first(bytes: &[u8]) -> (Self, usize) {
        match *bytes {
            [] => (Self::End, 0),
            [b'\r', b'\n', ..] => (Self::LineEnd, 2),
            [b'\n' | b'\r', ..] => (Self::LineEnd, 1),
            // 0x1A is the Ctrl-Z that ends typed input on Windows.
            [b' ' | b'\t' | 0x0B | 0x0C | 0x1A, ..] => (Self::Space, 1),
            // The line breaks of an input that was copied out of a string in a program.
            [b'\\', b'n' | b'r', ..] => (Self::Space, 2),
            [b'"' | b'\'', ..] => (Self::Quote, 1),
            [byte @ ..0x80, ..] => (Self::Ascii(byte), 1),
            _ => Self::beyond_ascii(bytes),
        }
    }

    fn beyond_ascii(bytes: &[u8]) -> (Self, usize) {
        let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next();
        let Some(character) = chunk.and_then(|chunk| chunk.valid().chars().next()) else {
            // Windows-1252's no-break space and curly quotes.
            return match bytes[0] {
                0xA0 => (Self::Space, 1),
                0x91..=0x94 => (Self::Quote, 1),
                _ => (Self::NonAsciiLetter, 1),
            };
        };
        let kind = match character {
            '\u{85}' | '\u{2028}' | '\u{2029}' => Self::LineEnd,
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => Self::Invisible,
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => Self::Invisible,
            '‘'..='‟' | '«' | '»' | '＂' | '＇' => Self::Quote,
            '：' => Self::Ascii(b':'),
            _ if character.is_whitespace() => Self::Space,
            _ if character.is_alphabetic() => Self::NonAsciiLetter,
            _ => Self::Symbol,
        };
        (kind, character.len_utf8())
    }

    /// Each character of `bytes` with its offset.
    pub(crate) fn all(bytes: &[u8]) -> impl Iterator<Item = (usize, Self)> + Clone {
        let mut offset = 0;
        std::iter::from_fn(move || {
            let (kind, len) = Self::first(&bytes[offset..]);
            offset += len;
            (len > 0).then_some((offset - len, kind))
        })
    }

    /// The bytes before the first character that `stops`.
    pub(crate) fn prefix_until(bytes: &[u8], stops: impl Fn(Self) -> bool) -> usize {
        Self::all(bytes).find(|&(_, kind)| stops(kind)).map_or(bytes.len(), |(offset, _)| offset)
    }

    /// The bytes before the first visible character.
    pub(crate) fn blank_prefix(bytes: &[u8]) -> usize {
        Self::prefix_until(bytes, |kind| !kind.is_blank())
    }

    pub(crate) fn is_blank(self) -> bool {
        matches!(self, Self::LineEnd | Self::Space | Self::Invisible)
    }

    /// Whether a number or a word ends before this character.
    pub(crate) fn ends_a_token(self) -> bool {
        matches!(
            self,
            Self::End
                | Self::LineEnd
                | Self::Space
                | Self::Quote
                | Self::Ascii(b',' | b'[' | b']' | b'\\' | b'`')
        )
    }
}
