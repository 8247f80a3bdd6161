//! Turns a file as an editor or a blog left it into text that compilers take. Lines keep their numbers.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use gridtick_problems::Language;

use super::tokens::{TokenKind, tokenize};

pub(super) fn decode(bytes: &[u8], language: Language) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A few words of comment say little, and most such files are Korean. A BOM overrides the guess.
    let encoding = detector.guess(Some(b"kr"), Utf8Detection::Allow);
    let text = encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");

    let mut plain = String::with_capacity(text.len());
    let mut done = 0;
    for literal in tokenize(&text, language).iter().filter(|token| token.kind == TokenKind::Literal)
    {
        plain.extend(text[done..literal.start].chars().filter_map(plain_space));
        plain.push_str(&text[literal.start..literal.end]);
        done = literal.end;
    }
    plain.extend(text[done..].chars().filter_map(plain_space));
    plain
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

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "# 뱀\nx = 1\n";
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes();
        for bytes in [encoding_rs::EUC_KR.encode(text).0.into_owned(), utf16, marked] {
            assert_eq!(decode(&bytes, Language::Python), text);
        }
    }

    #[test]
    fn odd_spaces_stay_only_in_literals() {
        let text = "\u{a0}x\u{200b} =\u{3000}'\u{a0}'";
        assert_eq!(decode(text.as_bytes(), Language::Python), " x = '\u{a0}'");
    }
}
