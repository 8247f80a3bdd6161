//! Prints a grid of any size in pieces.

use std::io::{self, Write};

use gridtick_rules::bomberman::View;

/// The bytes printed at a time. Smaller pieces need more system calls, and larger ones leave the cache.
const PIECE: usize = 256 << 10;

pub(super) fn write_rows(view: View<'_>, out: &mut dyn Write) -> io::Result<()> {
    for_each_piece(view, |piece| out.write_all(piece))
}

pub(super) fn write_json_rows(view: View<'_>, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(b"[\"")?;
    let mut left = view.text_len();
    for_each_piece(view, |piece| {
        left -= piece.len() as u64;
        let mut rows = piece[..piece.len() - usize::from(left == 0)].split(|&byte| byte == b'\n');
        out.write_all(rows.next().unwrap_or_default())?;
        rows.try_for_each(|row| out.write_all(b"\",\"").and_then(|()| out.write_all(row)))
    })?;
    out.write_all(b"\"]")
}

/// Calls `take` with each piece of the text, in order.
fn for_each_piece(view: View<'_>, mut take: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
    let mut buffer = vec![0; view.text_len().min(PIECE as u64) as usize];
    (0..view.text_len())
        .step_by(PIECE)
        .try_for_each(|offset| take(view.read_text(offset, &mut buffer)))
}
