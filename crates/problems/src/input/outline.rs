//! Recognises a problem by the first few tokens of its input.

use super::title::{self, WordKind};
use super::{CharKind, Gap, InputError, Scanner};
use crate::Problem;

/// The tokens looked at: enough that one damaged token does not decide.
const OPENING: usize = 12;

/// A kind of token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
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
    pub header: &'static [(Gap, &'static [TokenKind])],
    /// The tokens that repeat after those.
    pub body: &'static [(Gap, &'static [TokenKind])],
}

impl Outline {
    /// How well `opening` fits. Scores compare by the tokens that fit, then by the tokens before
    /// the first that does not, then by the first four gaps.
    fn score(self, opening: &[(Gap, Option<TokenKind>)]) -> [usize; 3] {
        let wanted = self.header.iter().chain(self.body.iter().cycle());
        let (mut fitting, mut leading, mut gaps) = (0, 0, 0);
        for (index, ((gap, kind), (wanted_gap, kinds))) in opening.iter().zip(wanted).enumerate() {
            if kind.is_some_and(|kind| kinds.contains(&kind)) {
                // Nothing else looks like a row, so one counts double.
                fitting += if *kind == Some(TokenKind::Cells) { 2 } else { 1 };
                leading += usize::from(leading == index);
            }
            gaps += usize::from(index < 4 && gap == wanted_gap);
        }
        [fitting, leading, gaps]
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
    let sample = scan.buffer.sample();
    let first = CharKind::prefix_until(sample, CharKind::ends_a_token);
    if sample.get(first) == Some(&b',') {
        scan.buffer.skip(first);
        return scan.expected_character("a space or a line break");
    }
    let ids: Vec<_> = candidates.iter().map(|problem| problem.info().id).collect();
    let ids = ids.join(" or ");
    scan.error_here(format_args!("this could be a whole or cut-off input of {ids}"))
        .with_help("check that nothing is missing, and say which with --problem")
}

fn opening(mut text: &[u8]) -> Vec<(Gap, Option<TokenKind>)> {
    let mut tokens = Vec::new();
    while tokens.len() < OPENING {
        let (blanks, rest) = text.split_at(CharKind::blank_prefix(text));
        let same_line =
            !tokens.is_empty() && CharKind::all(blanks).all(|(_, g)| g != CharKind::LineEnd);
        let gap = if same_line { Gap::Space } else { Gap::Line };
        let token = &rest[..CharKind::prefix_until(rest, CharKind::ends_a_token)];
        let kind = title::kind_of(token);
        let visible = || CharKind::all(token).filter(|&(_, kind)| kind != CharKind::Invisible);
        let found = match CharKind::first(rest).0 {
            CharKind::Quote | CharKind::Ascii(b'[' | b'\\') if tokens.is_empty() => {
                Some(TokenKind::Array)
            }
            _ if token.is_empty() => break,
            _ if kind == WordKind::Cells => Some(TokenKind::Cells),
            _ if visible().all(|(_, kind)| kind == CharKind::Ascii(b'0')) => Some(TokenKind::Zero),
            CharKind::Ascii(b'0'..=b'9' | b'-' | b'+') if kind != WordKind::Ornament => {
                Some(TokenKind::Number)
            }
            _ => same_line.then_some(TokenKind::Letter),
        };
        tokens.push((gap, found));
        // What follows a word or a rule may be an expected output.
        if matches!(kind, WordKind::Word | WordKind::Ornament) && found != Some(TokenKind::Number) {
            break;
        }
        text = &rest[token.len()..];
    }
    tokens
}
