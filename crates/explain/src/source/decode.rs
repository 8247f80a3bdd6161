//! Turns a file as an editor or a blog left it into text that compilers take. Lines keep their numbers.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use gridtick_problems::Language;

use super::tokens::{Token, TokenKind, with_comments};
use crate::submission::Mend;

/// LeetCode's plug-ins for editors submit only what is between these comments.
const BEGIN_MARKS: [&str; 3] = ["@lc code=start", "@lc code=begin", "leetcode submit region begin"];
const END_MARKS: [&str; 2] = ["@lc code=end", "leetcode submit region end"];

/// The text of a file in any usual encoding. A BOM of UTF-8 stays, since a diff must match it.
pub fn as_saved(bytes: &[u8]) -> String {
    // A BOM overrides both.
    let other = || declared(bytes).unwrap_or_else(|| guessed(bytes)).decode(bytes).0.into_owned();
    String::from_utf8(bytes.to_vec()).unwrap_or_else(|_| other())
}

/// The text, and what was changed in it beyond its line ends.
pub(super) fn plain(as_saved: &str, language: Language) -> (String, Vec<Mend>) {
    let text = as_saved.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let part = submitted_part(&text);
    let mut mends = Vec::from_iter(part.is_some().then_some(Mend::EditorMarks));
    let text = part.unwrap_or(text);

    let mut plain = String::with_capacity(text.len());
    let mut done = 0;
    let is_text = |token: &Token| matches!(token.kind, TokenKind::Literal | TokenKind::Comment);
    for kept in with_comments(&text, language).into_iter().filter(is_text) {
        plain.extend(text[done..kept.start].chars().filter_map(plain_space));
        plain.push_str(&text[kept.start..kept.end]);
        done = kept.end;
    }
    plain.extend(text[done..].chars().filter_map(plain_space));
    mends.extend((plain != text).then_some(Mend::OddSpaces));
    (plain, mends)
}

/// What Python's `# coding: cp1251` line names.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let lines = bytes.split(|&byte| byte == b'\n').take(2).map(String::from_utf8_lossy);
    lines.filter(|line| line.starts_with('#')).find_map(|line| {
        let name = line.split_once("coding")?.1.get(1..)?.split_whitespace().next()?;
        let encoding = Encoding::for_label(name.as_bytes())?;
        Some(encoding).filter(|&encoding| encoding != UTF_8 && encoding.is_ascii_compatible())
    })
}

fn guessed(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A few words of comment say little, and most such files are Korean.
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

/// Empties the lines outside an editor's marks, if there are any.
fn submitted_part(text: &str) -> Option<String> {
    let find =
        |marks: &[&str]| text.lines().position(|line| marks.iter().any(|mark| line.contains(mark)));
    let (first, last) = (find(&BEGIN_MARKS)?, find(&END_MARKS)?);
    let lines = text.split_inclusive('\n').enumerate();
    Some(lines.map(|(at, line)| if first < at && at < last { line } else { "\n" }).collect())
}

fn plain_space(character: char) -> Option<char> {
    match character {
        '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => None,
        _ if character.is_whitespace() && !character.is_ascii() => Some(' '),
        _ => Some(character),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(bytes: &[u8], language: Language) -> (String, Vec<Mend>) {
        plain(&as_saved(bytes), language)
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "# 뱀\nx = 1\n";
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes();
        for bytes in [encoding_rs::EUC_KR.encode(text).0.into_owned(), utf16, marked] {
            assert_eq!(decode(&bytes, Language::Python).0, text);
        }
    }

    #[test]
    fn a_coding_line_wins_over_the_guess() {
        let text = "# -*- coding: cp1251 -*-\nчисло = 1\n";
        for bytes in [&encoding_rs::WINDOWS_1251.encode(text).0, text.as_bytes()] {
            assert_eq!(decode(bytes, Language::Python).0, text);
        }
    }

    #[test]
    fn only_what_an_editor_submits_is_kept() {
        for (begin, end) in BEGIN_MARKS.into_iter().zip([0, 0, 1].map(|at| END_MARKS[at])) {
            let text = format!("import x\n# {begin}\na = 1\n# {end}\nmain()\n");
            assert_eq!(decode(text.as_bytes(), Language::Python).0, "\n\na = 1\n\n\n");
        }
    }

    #[test]
    fn odd_spaces_stay_only_in_literals_and_comments() {
        let text = "\u{a0}x\u{200b} =\u{3000}'\u{a0}' #\u{a0}";
        assert_eq!(decode(text.as_bytes(), Language::Python).0, " x = '\u{a0}' #\u{a0}");
    }
}
