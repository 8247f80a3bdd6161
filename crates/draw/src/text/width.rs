//! Text by the columns that it takes on a terminal, where a Hangul syllable takes two.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The columns that `text` takes. It has no colours.
pub fn width(text: &str) -> usize {
    text.width()
}

/// `text`, and then spaces up to `columns`.
pub fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

/// The longest start of `text` that fits `columns`.
pub fn truncated(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let end = text.find(|character: char| {
        // Every character counts, so that a run of combining marks is cut too.
        used += character.width().unwrap_or(1).max(1);
        used > columns
    });
    &text[..end.unwrap_or(text.len())]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangul_takes_two_columns() {
        assert_eq!(padded("내 뱀", 7), "내 뱀  ");
        assert_eq!(padded("내 뱀", 2), "내 뱀");
        assert_eq!(
            [1, 2, 4, 5].map(|columns| truncated("내 뱀", columns)),
            ["", "내", "내 ", "내 뱀"]
        );
    }
}
