//! The blanks between tokens.

use super::{Glyph, Scanner, title};

/// What the judge's format has before a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// Nothing.
    None,
    /// One space.
    Space,
    /// One LF.
    Line,
}

impl Scanner<'_> {
    /// Skips blanks up to the next token, and says whether that is on a new line.
    #[inline]
    pub(crate) fn gap(&mut self, gap: Gap) -> bool {
        match (gap, self.is_strict(), self.window.ahead()) {
            (Gap::None, _, [b'!'..=b'~', ..]) => {}
            (Gap::Space, _, [b' ', b'!'..=b'~', ..]) => self.window.pass(1),
            (Gap::Line, _, [b'\n', b'!'..=b'~', ..]) => self.window.pass_lines(1, 1),
            (Gap::Line, false, [b'\r', b'\n', b'!'..=b'~', ..]) => self.window.pass_lines(1, 2),
            _ => return self.irregular_gap(gap),
        }
        self.start_token();
        gap == Gap::Line
    }

    fn irregular_gap(&mut self, gap: Gap) -> bool {
        // If nothing follows, whatever is missing was due right after the last token.
        self.start_token();
        let start = self.token_place();
        let (mut owed, mut after_stray) = (gap, false);
        while self.window.peek().is_blank() {
            let (place, glyph) = (self.window.place(), self.window.peek());
            let (complaint, stray) = match (owed, glyph, self.window.ahead()) {
                (Gap::Space, _, [b' ', ..]) | (Gap::Line, _, [b'\n', ..]) => (None, false),
                (Gap::Line, Glyph::LineEnd, _) => {
                    (Some("the line does not end in a lone LF"), false)
                }
                (_, Glyph::LineEnd, _) if place.column == 1 => (Some("a blank line"), false),
                (_, Glyph::LineEnd, _) => (Some("a line break where the format has none"), false),
                (_, _, [0xEF, 0xBB, 0xBF, ..]) => (Some("a byte order mark"), true),
                (_, Glyph::Invisible, _) => (Some("an invisible character"), true),
                (_, _, [b' ', ..]) => (Some("a space where the format has none"), true),
                _ => (Some("a tab or a special space"), true),
            };
            if let Some(complaint) = complaint.filter(|_| !(stray && after_stray)) {
                self.object(place, complaint);
            }
            if glyph == Glyph::LineEnd || (owed, glyph) == (Gap::Space, Glyph::Space) {
                owed = Gap::None;
            }
            after_stray = stray;
            self.window.bump();
        }
        if self.window.peek() != Glyph::End {
            self.start_token();
            match owed {
                Gap::None => {}
                Gap::Space => self.object(self.token_place(), "a space is missing"),
                Gap::Line => self.object(self.token_place(), "a line break is missing"),
            }
        }
        self.window.place().line > start.line
    }

    /// Skips a label such as `args =`, if one stands here.
    pub(crate) fn skip_label(&mut self) {
        if title::starts_a_label(self.window.ahead())
            && let Some(start) = title::starts(self.window.sample()).first()
        {
            self.object(self.window.place(), "a label");
            self.window.skip(start.offset);
        }
    }

    /// Skips characters that nobody sees, inside a token.
    #[inline]
    pub(crate) fn skip_invisible(&mut self) {
        while self.window.peek() == Glyph::Invisible {
            self.object(self.window.place(), "an invisible character");
            self.window.bump();
        }
    }
}
