//! Finds the problem that an input belongs to.

use gridtick_messages::{ErrorText, error_args, without_words};

use super::buffer::{REACH, SAMPLE};
use super::{CharKind, InputError, Scanner, Word, expected, outline, read_data};
use crate::Problem;

/// A reading that goes wrong counts only after so many lines of the right shape.
const LEAST_LINES: u64 = 2;

/// How well a text suits a problem. The first measure that differs decides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Suitability {
    /// Whether it is one input, with at most an answer or prose after it.
    is_whole: bool,
    is_within_limits: bool,
    /// How many lines have the shape of the format's, before one does not.
    lines: u64,
}

/// The problems that fit the data at `start` best. One with a reader of its own keeps what that
/// reader takes whole. The others are tried in turn, since many of them are all numbers.
pub(super) fn likeliest(text: &[u8], start: Word) -> Vec<&'static Problem> {
    let by_outline = outline::likeliest(text, start);
    let by_format = crate::all()
        .filter(|problem| problem.rules().is_some_and(|rules| rules.outline().is_none()));
    let mut tried =
        Vec::from_iter(by_format.map(|problem| (suitability(problem, text, start), problem)));
    let best = tried.iter().map(|(suitability, _)| *suitability).max();
    tried.retain(|&(own, _)| Some(own) == best && (own.is_whole || own.lines >= LEAST_LINES));
    if tried.is_empty()
        || matches!(by_outline[..], [problem] if suitability(problem, text, start).is_whole)
    {
        return by_outline;
    }
    tried.into_iter().map(|(_, problem)| problem).collect()
}

fn suitability(problem: &Problem, text: &[u8], start: Word) -> Suitability {
    let mut rest = &text[start.start..];
    let mut scan = Scanner::forgiving(&mut rest);
    scan.mark = start.mark;
    let read = without_words(|| read_data(problem, &mut scan));
    let is_cut =
        text.len() == SAMPLE && start.start + scan.buffer.offset() as usize + REACH >= SAMPLE;
    let fit = scan.fit;
    // Any few numbers are some problem's input, so they must stand in its lines, or alone in one.
    let after = Word::first(
        text.get(start.start + scan.buffer.offset() as usize..).unwrap_or_default(),
        false,
    );
    let is_laid_out = match after {
        None if scan.buffer.position().line == 1 => true,
        after => !fit.is_misplaced && after.is_none_or(|word| word.starts_line || !word.is_data()),
    };
    let has_own_reader = problem.rules().is_some_and(|rules| rules.outline().is_some());
    let is_whole = is_cut
        || (is_laid_out || has_own_reader)
            && read.is_ok_and(|scenario| {
                without_words(|| expected::read(&mut scan, problem, &*scenario))
                    .is_ok_and(|next| next.is_none())
            });
    Suitability { is_whole, is_within_limits: is_whole && !fit.is_past_limits, lines: fit.lines }
}

pub(super) fn undecided(scan: &mut Scanner<'_>, candidates: &[&Problem]) -> InputError {
    if candidates.is_empty() {
        scan.start_token();
        let help = ErrorText("input-describe-help");
        return scan.expected(ErrorText("input-start")).with_help(help);
    }
    let sample = scan.buffer.sample();
    let first = CharKind::prefix_until(sample, CharKind::ends_a_token);
    if sample.get(first) == Some(&b',') {
        scan.buffer.skip(first);
        return scan.expected_character(ErrorText("input-gap"));
    }
    let ids: Vec<_> = candidates.iter().map(|problem| problem.id).collect();
    let ids = ids.join(" or ");
    scan.error_here(error_args!("input-ambiguous", ids = ids))
        .with_help(ErrorText("input-ambiguous-help"))
}
