//! What stands between tokens: blanks, the mark that starts each line, and remarks.

use gridtick_messages::{ErrorText, error_text};

use super::diagnostic::shortened;
use super::{CharKind, Position, Scanner, TokenKind, Word, starts_with_data};

const REMARK: &str = "remark";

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
            // A backslash may start `\n`, which is a blank.
            (Gap::None, _, [b'!'..=b'[' | b']'..=b'~', ..]) => {}
            (Gap::Space, _, [b' ', b'!'..=b'[' | b']'..=b'~', ..]) => self.buffer.pass(1),
            (Gap::Line, _, [b'\n', b'0'..=b'9', ..]) => self.buffer.pass_lines(1, 1),
            (Gap::Line, false, [b'\r', b'\n', b'0'..=b'9', ..]) => self.buffer.pass_lines(1, 2),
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
        while self.buffer.peek().is_blank() || self.skip_mark_or_remark(gap, start) {
            if !self.buffer.peek().is_blank() {
                continue;
            }
            let (position, kind) = (self.buffer.position(), self.buffer.peek());
            let violation = match (missing, kind, self.buffer.ahead()) {
                (Gap::Space, _, [b' ', ..]) | (Gap::Line, _, [b'\n', ..]) => None,
                (Gap::Line, CharKind::LineEnd, _) => Some(ErrorText("input-line-end")),
                (_, CharKind::LineEnd, _) if position.column == 1 => {
                    Some(ErrorText("input-blank-line"))
                }
                (_, CharKind::LineEnd, _) => Some(ErrorText("input-extra-break")),
                (_, _, [0xEF, 0xBB, 0xBF, ..]) => Some(ErrorText("input-bom")),
                (_, CharKind::Invisible, _) => Some(ErrorText("input-invisible")),
                (_, _, [b' ', ..]) => Some(ErrorText("input-extra-space")),
                _ => Some(ErrorText("input-odd-space")),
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
                Gap::Space => self.violation(self.token_position(), ErrorText("input-no-space")),
                Gap::Line => self.violation(self.token_position(), ErrorText("input-no-break")),
            }
        }
        self.buffer.position().line > start.line
    }

    /// `start` is where the gap began. Where a line should end, all that is not data is a remark.
    fn skip_mark_or_remark(&mut self, gap: Gap, start: Position) -> bool {
        let (position, mark) = (self.buffer.position(), self.mark);
        let starts_line = position.line > start.line || start.column == 1;
        let may_end_line = gap == Gap::Line && !starts_line && position > start;
        match (self.is_strict(), self.buffer.ahead()) {
            (true, _) | (_, [] | [b'0'..=b'9', ..]) => return false,
            (_, &[first, ..]) if starts_line && Some(first) == mark => {
                if self.is_first("mark") {
                    self.note(error_text!("input-mark", mark = first as char));
                }
                self.buffer.pass(1);
            }
            (_, [b'#', b' ', ..] | [b'/', b'/', ..]) => self.skip_remark(),
            (_, ahead) if may_end_line && may_be_a_remark(ahead) => self.skip_remark(),
            _ => return false,
        }
        true
    }

    /// Quotes the first remark of an input, which starts here and has at most `len` bytes.
    fn note_remark(&mut self, len: usize) {
        if self.is_first(REMARK) {
            let ahead = self.buffer.ahead();
            let line = CharKind::prefix_until(ahead, |kind| kind == CharKind::LineEnd);
            let quoted = shortened(ahead[..line.min(len)].trim_ascii());
            self.note(error_text!("input-remark", quoted = quoted));
        }
    }

    fn skip_remark(&mut self) {
        self.note_remark(usize::MAX);
        while !matches!(self.buffer.peek(), CharKind::LineEnd | CharKind::End) {
            self.buffer.bump();
        }
    }

    /// Skips the blanks after the last token, and counts the line ends. Other text on its line may
    /// be an answer, so it is a remark only if it starts like one or an earlier line had one.
    pub(super) fn skip_past_last_line(&mut self) -> u64 {
        let line = self.buffer.position().line;
        while self.buffer.peek() == CharKind::Space {
            self.buffer.bump();
        }
        let has_remarks = self.has_reported(REMARK);
        let ahead = self.buffer.ahead();
        if matches!(ahead, [b'#', ..] | [b'/', b'/', ..] | [b'<', b'-', ..])
            || has_remarks && may_be_a_remark(ahead)
        {
            self.skip_remark();
        }
        while self.buffer.peek().is_blank() {
            self.buffer.bump();
        }
        self.buffer.position().line - line
    }

    /// Skips a label such as `args =`, or a remark, before an array.
    pub(crate) fn skip_to_array(&mut self) {
        let ahead = self.buffer.ahead();
        let mut words = std::iter::successors(Word::first(ahead, false), |word| word.next(ahead));
        let array = words.find(|word| word.kind == TokenKind::Array);
        if let Some(array) = array.filter(|word| word.start > 0) {
            self.violation(self.buffer.position(), ErrorText("input-label"));
            self.note_remark(array.start);
            self.buffer.skip(array.start);
        }
    }

    /// Skips zero-width characters inside a token.
    #[inline]
    pub(crate) fn skip_invisible(&mut self) {
        while self.buffer.peek() == CharKind::Invisible {
            self.violation(self.buffer.position(), ErrorText("input-invisible"));
            self.buffer.bump();
        }
    }
}

/// `10 ** 9` is not 10 with a remark.
fn may_be_a_remark(ahead: &[u8]) -> bool {
    !starts_with_data(ahead) && !starts_with_operator(ahead)
}

/// An operator with a number after it. A dash may also be a sign, or lead a remark: `- 3 apples`.
pub(super) fn starts_with_operator(ahead: &[u8]) -> bool {
    let line = String::from_utf8_lossy(&ahead[..ahead.len().min(64)]);
    let line = line.lines().next().unwrap_or_default();
    let operators = ["**", "<<", "*", "×", "^", "/", "%", "+ ", "- "];
    let rest = operators.iter().find_map(|operator| line.strip_prefix(operator));
    let is_a_remark = line.starts_with('-') && line.contains(char::is_alphabetic);
    let is_a_number =
        |rest: &str| rest.trim_start_matches([' ', '(']).starts_with(|c: char| c.is_ascii_digit());
    rest.is_some_and(is_a_number) && !is_a_remark
}
