//! Finds where an input starts: at the first data from which a problem's format reads to its end.

use gridtick_messages::without_words;

use super::TokenKind::{Array, Letter};
use super::buffer::{REACH, SAMPLE};
use super::{Scanner, Word, read_data, recognise};
use crate::Problem;

/// The words at which an input may start, the likeliest first. Only prose may be skipped, so the
/// search ends at the first word that is certainly data.
pub(super) fn candidates(text: &[u8]) -> Vec<Word> {
    let mut found: Vec<Word> = Vec::new();
    for word in std::iter::successors(Word::first(text, true), |word| word.next(text)) {
        if !word.is_data() || word.kind == Letter {
            // A number after a label can start the data only if the next line is data too.
            found.retain(|earlier| earlier.starts_line || !word.starts_line);
            continue;
        }
        let continues = |next: &Word| next.is_data() && !next.starts_line && !next.after_colon;
        let run: Vec<Word> = word.following(text).take_while(continues).take(2).collect();
        let ends_line = word.following(text).nth(run.len()).is_none_or(|next| next.starts_line);
        // Titles hold a number or two, or `6 x 6`. Three numbers in a row are data.
        let is_certain = word.kind == Array
            || run.len() == 2 && run[0].kind != Letter
            || run.len() == 1 && word.after_colon && ends_line;
        // `# 3190` is a title, unless the next line is data with the same mark.
        let next_line = || word.following(text).find(|next| next.starts_line);
        let is_tag = word.starts_line
            && word.mark.is_some()
            && next_line().is_some_and(|next| !next.is_data() || next.mark != word.mark);
        if is_certain || !is_tag && (word.starts_line || word.after_colon || ends_line) {
            // `3190 snake` may be a title, but two such lines are data with remarks.
            let is_line = word.starts_line && (ends_line || found.iter().any(|w| w.starts_line));
            found.retain(|earlier| earlier.starts_line || word.kind != Array);
            found.push(word);
            // In `Sample 0 6 3 ...` the first number is the label's.
            found.extend(
                run.first().filter(|_| is_certain && !word.starts_line && word.kind != Array),
            );
            if is_certain || is_line {
                break;
            }
        }
    }
    found.sort_by_key(|word| !word.starts_line && !word.after_colon);
    found
}

/// Whether a whole input begins at `start`, as far as the sample `text` shows.
pub(super) fn is_whole(text: &[u8], start: Word, problem: Option<&Problem>) -> bool {
    let problems = problem.map_or_else(|| recognise::likeliest(text, start), |named| vec![named]);
    let mut rest = &text[start.start..];
    let mut trial = Scanner::forgiving(&mut rest);
    trial.mark = start.mark;
    matches!(problems[..], [problem] if without_words(|| read_data(problem, &mut trial)).is_ok())
        || text.len() == SAMPLE && start.start + trial.buffer.offset() as usize + REACH >= SAMPLE
}
