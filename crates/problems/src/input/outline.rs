//! Recognises a problem that has a reader of its own by the first few tokens of its input.

use super::{Gap, Scanner, TokenKind, Word, start};
use crate::Problem;

/// The tokens looked at: enough that one damaged token does not decide.
const OPENING: usize = 12;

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
    fn score(self, opening: &[(Gap, TokenKind)]) -> [usize; 3] {
        let wanted = self.header.iter().chain(self.body.iter().cycle());
        let (mut fitting, mut leading, mut gaps) = (0, 0, 0);
        for (index, ((gap, kind), (wanted_gap, kinds))) in opening.iter().zip(wanted).enumerate() {
            if kinds.contains(kind) && (*kind, *gap) != (TokenKind::Letter, Gap::Line) {
                // Nothing else looks like a row, so one counts double.
                fitting += if *kind == TokenKind::Cells { 2 } else { 1 };
                leading += usize::from(leading == index);
            }
            gaps += usize::from(index < 4 && gap == wanted_gap);
        }
        [fitting, leading, gaps]
    }
}

/// The problems that fit the data at `start` best. Of those that share a format, the first stands
/// for all.
pub(super) fn likeliest(text: &[u8], start: Word) -> Vec<&'static Problem> {
    let opening = opening(&text[start.start..], start.mark);
    let score =
        |problem: &'static Problem| Some((problem.rules()?.outline()?.score(&opening), problem));
    let mut scored = Vec::from_iter(crate::all().filter_map(score));
    scored.dedup_by(|later, first| later.1.is_same_game(first.1));
    let best = scored.iter().map(|&(score, _)| score).max().unwrap_or_default();
    // After a short input, the opening goes on into an answer or another input, which may mislead.
    let short = scored.iter().find(|&&([_, leading, _], problem)| {
        leading > best[1] && start::is_whole(text, start, Some(problem))
    });
    let best = short.map_or(best, |&(score, _)| score);
    scored
        .iter()
        .filter(|&&(score, _)| score == best && best[0] > 0)
        .map(|&(_, problem)| problem)
        .collect()
}

fn opening(mut text: &[u8], mark: Option<u8>) -> Vec<(Gap, TokenKind)> {
    let (mut scan, mut tokens) = (Scanner::forgiving(&mut text), Vec::new());
    scan.mark = mark;
    let mut gap = Gap::Line;
    while tokens.len() < OPENING {
        let Some(word) = Word::first(scan.buffer.ahead(), false).filter(Word::is_data) else {
            break;
        };
        tokens.push((gap, word.kind));
        scan.buffer.skip(word.end);
        gap = if scan.gap(Gap::Line) { Gap::Line } else { Gap::Space };
    }
    tokens
}
