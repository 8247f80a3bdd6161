//! The blanks between tokens.

use super::{CharKind, Scanner, title};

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
        match (gap, self.is_strict(), self.buffer.ahead()) {
            (Gap::None, _, [b'!'..=b'~', ..]) => {}
            (Gap::Space, _, [b' ', b'!'..=b'~', ..]) => self.buffer.pass(1),
            (Gap::Line, _, [b'\n', b'!'..=b'~', ..]) => self.buffer.pass_lines(1, 1),
            (Gap::Line, false, [b'\r', b'\n', b'!'..=b'~', ..]) => self.buffer.pass_lines(1, 2),
            _ => return self.irregular_gap(gap),
        }
        self.start_token();
        gap == Gap::Line
    }

    fn irregular_gap(&mut self, gap: Gap) -> bool {
        // If the input ends here, an error points just after the last token.
        self.start_token();
        let start = self.token_position();
        let (mut missing, mut after_stray) = (gap, false);
        while self.buffer.peek().is_blank() {
            let (position, kind) = (self.buffer.position(), self.buffer.peek());
            let violation = match (missing, kind, self.buffer.ahead()) {
                (Gap::Space, _, [b' ', ..]) | (Gap::Line, _, [b'\n', ..]) => None,
                (Gap::Line, CharKind::LineEnd, _) => Some("the line does not end in a lone LF"),
                (_, CharKind::LineEnd, _) if position.column == 1 => Some("a blank line"),
                (_, CharKind::LineEnd, _) => Some("a line break where the format has none"),
                (_, _, [0xEF, 0xBB, 0xBF, ..]) => Some("a byte order mark"),
                (_, CharKind::Invisible, _) => Some("an invisible character"),
                (_, _, [b' ', ..]) => Some("a space where the format has none"),
                _ => Some("a tab or a special space"),
            };
            // A run of stray spaces is one violation.
            let stray = violation.is_some() && kind != CharKind::LineEnd;
            if let Some(violation) = violation.filter(|_| !(stray && after_stray)) {
                self.violation(position, violation);
            }
            if kind == CharKind::LineEnd || (missing, kind) == (Gap::Space, CharKind::Space) {
                missing = Gap::None;
            }
            after_stray = stray;
            self.buffer.bump();
        }
        if self.buffer.peek() != CharKind::End {
            self.start_token();
            match missing {
                Gap::None => {}
                Gap::Space => self.violation(self.token_position(), "a space is missing"),
                Gap::Line => self.violation(self.token_position(), "a line break is missing"),
            }
        }
        self.buffer.position().line > start.line
    }

    /// Skips a label such as `args =`, if one stands here.
    pub(crate) fn skip_label(&mut self) {
        if title::starts_a_label(self.buffer.ahead())
            && let Some(start) = title::starts(self.buffer.sample()).first()
        {
            self.violation(self.buffer.position(), "a label");
            self.buffer.skip(start.offset);
        }
    }

    /// Skips zero-width characters inside a token.
    #[inline]
    pub(crate) fn skip_invisible(&mut self) {
        while self.buffer.peek() == CharKind::Invisible {
            self.violation(self.buffer.position(), "an invisible character");
            self.buffer.bump();
        }
    }
}
