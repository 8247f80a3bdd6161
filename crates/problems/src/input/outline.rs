//! Recognises a problem by the first few tokens of its input.

use super::title::{self, Kind};
use super::{Gap, Glyph, InputError, Scanner};
use crate::Problem;

/// The tokens looked at: enough to outweigh a damaged one.
const OPENING: usize = 12;

/// A kind of token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A number other than 0, whole or damaged.
    Number,
    /// Zeros alone, which may be a number or a row of bombs.
    Zero,
    /// A letter or word that follows another token on its line.
    Letter,
    /// A row of a grid.
    Cells,
    /// The start of an array.
    Array,
}

/// How a problem's inputs begin: for each token, the gap before it and the kinds that it may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    /// The first tokens.
    pub header: &'static [(Gap, &'static [Token])],
    /// The tokens that repeat after those.
    pub body: &'static [(Gap, &'static [Token])],
}

impl Outline {
    /// The tokens that fit; to part equals, those before the first misfit, and then the gaps.
    fn score(self, opening: &[(Gap, Option<Token>)]) -> [usize; 3] {
        let pairs = opening.iter().zip(self.header.iter().chain(self.body.iter().cycle()));
        let fits =
            pairs.clone().map(|(found, wanted)| found.1.is_some_and(|t| wanted.1.contains(&t)));
        // Nothing else looks like a row, so one counts double.
        let rows = pairs
            .clone()
            .filter(|(found, wanted)| {
                found.1 == Some(Token::Cells) && wanted.1.contains(&Token::Cells)
            })
            .count();
        [
            fits.clone().filter(|&fit| fit).count() + rows,
            fits.take_while(|&fit| fit).count(),
            pairs.take(4).filter(|(found, wanted)| found.0 == wanted.0).count(),
        ]
    }
}

/// The problems that `text` fits best. Of those that share a format, the first stands for all.
pub(super) fn likeliest(text: &[u8]) -> Vec<&'static dyn Problem> {
    let opening = opening(text);
    let scored = crate::catalog::FOLDERS
        .iter()
        .map(|folder| (folder[0].outline().score(&opening), folder[0]));
    let best = scored.clone().map(|(score, _)| score).max().filter(|&[tokens, ..]| tokens > 0);
    scored.filter(|&(score, _)| Some(score) == best).map(|(_, problem)| problem).collect()
}

pub(super) fn undecided(scan: &mut Scanner<'_>, candidates: &[&dyn Problem]) -> InputError {
    if candidates.is_empty() {
        scan.start_token();
        let help = "`gridtick describe PROBLEM` shows a problem's format";
        return scan.expected("a number or `[` to start the input").with_help(help);
    }
    let sample = scan.window.sample();
    let first = Glyph::prefix_until(sample, Glyph::ends_a_token);
    if sample.get(first) == Some(&b',') {
        scan.window.skip(first);
        return scan.expected_character("a space or a line break");
    }
    let ids: Vec<_> = candidates.iter().map(|problem| problem.info().id).collect();
    let ids = ids.join(" or ");
    scan.error_here(format_args!("this could be a whole or cut-off input of {ids}"))
        .with_help("check that nothing is missing, and say which with --problem")
}

fn opening(mut text: &[u8]) -> Vec<(Gap, Option<Token>)> {
    let mut tokens = Vec::new();
    while tokens.len() < OPENING {
        let (blanks, rest) = text.split_at(Glyph::blank_prefix(text));
        let same_line = !tokens.is_empty() && Glyph::all(blanks).all(|(_, g)| g != Glyph::LineEnd);
        let gap = if same_line { Gap::Space } else { Gap::Line };
        let token = &rest[..Glyph::prefix_until(rest, Glyph::ends_a_token)];
        let kind = title::kind_of(token);
        let visible = || Glyph::all(token).filter(|&(_, glyph)| glyph != Glyph::Invisible);
        let found = match Glyph::first(rest).0 {
            Glyph::Quote | Glyph::Ascii(b'[' | b'\\') if tokens.is_empty() => Some(Token::Array),
            _ if token.is_empty() => break,
            _ if kind == Kind::Cells => Some(Token::Cells),
            _ if visible().all(|(_, glyph)| glyph == Glyph::Ascii(b'0')) => Some(Token::Zero),
            Glyph::Ascii(b'0'..=b'9' | b'-' | b'+') if kind != Kind::Ornament => {
                Some(Token::Number)
            }
            _ => same_line.then_some(Token::Letter),
        };
        tokens.push((gap, found));
        // What follows a word or a rule may be an expected output.
        if matches!(kind, Kind::Word | Kind::Ornament) && found != Some(Token::Number) {
            break;
        }
        text = &rest[token.len()..];
    }
    tokens
}
