//! Both answers, cut to the place where they first differ.

use std::ops::Range;

use gridtick_explain::report::Failure;
use gridtick_messages::message;
use gridtick_problems::drivers::Location;
use gridtick_rules::Cell;
use maud::Markup;

use super::html;
use crate::View;
use crate::board::around;

/// Few enough for two answers to stand side by side on a phone.
const MOST_ROWS: usize = 5;
const MOST_COLUMNS: usize = 13;
/// Of a one-line answer, this many characters are kept on each side of the mark.
const CONTEXT: usize = 40;
const LONGEST_MARK: usize = 20;
/// Enough for the longest right answer within the judges' limits.
const LONGEST_OUTPUT: usize = 100_000;

/// The lines of an answer that count.
type Lines = Vec<Vec<char>>;

impl View<'_> {
    /// The part of each answer around the first difference, which is marked.
    pub(super) fn marked_answers(&self, Failure { case, outcome, .. }: &Failure) -> Option<Markup> {
        // Where many answers are right, a difference is no fault.
        let location = Some(outcome.difference.as_ref()?.location)
            .filter(|&location| location != Location::Checker)?;
        let answers = [&case.answer, &outcome.run.output].map(|text| lines(text, location));
        let nothing = message!(self.locale, "no-output");
        let (class, parts, note) = if answers.iter().all(|lines| lines.len() <= 1) {
            let [right, given] = answers.map(|lines| lines.concat());
            let parts = [&right, &given].map(|line| one_line(line, span(line, location), &nothing));
            ("one-line", parts, None)
        } else {
            let (rows, cols) = place(&answers);
            let is_cut = |lines: &Lines| {
                lines.len() > rows.len() || lines.iter().any(|line| line.len() > cols.len())
            };
            let note = answers.iter().any(is_cut).then(|| self.part_of_grid(&rows, &cols));
            let parts = [0, 1].map(|side| block(&answers[side], &answers[1 - side], &rows, &cols));
            ("side-by-side", parts, note)
        };
        Some(html! {
            dl class=(class) {
                @for (side, part) in ["expected", "output"].into_iter().zip(parts) {
                    @let label = message!(self.locale, &format!("label-{side}"));
                    div class=(side) { dt { (label) } dd { (part) } }
                }
            }
            @if let Some(note) = note { small { (note) } }
        })
    }

    /// Both answers as they are.
    pub(super) fn whole_answers(&self, Failure { case, outcome, .. }: &Failure) -> Markup {
        let output = &outcome.run.output;
        let mut kept = output[..output.floor_char_boundary(LONGEST_OUTPUT)].to_owned();
        if output.trim().is_empty() {
            kept = message!(self.locale, "no-output");
        } else if kept.len() < output.len() {
            kept += &format!("\n{}", message!(self.locale, "page-output-goes-on"));
        }
        // A grid cannot be read if its rows wrap.
        let class = if case.answer.trim().contains('\n') { "grid" } else { "" };
        let section = |id, text: &str| {
            html::section("", &message!(self.locale, id), html::verbatim(class, text.trim_end()))
        };
        html! { (section("label-expected", &case.answer)) (section("label-output", &kept)) }
    }
}

/// The cells in which a printed grid is wrong, the first one first. None if it has another shape.
pub(super) fn wrong_cells(Failure { case, outcome, .. }: &Failure) -> Vec<Cell> {
    let Some(difference) = &outcome.difference else { return Vec::new() };
    let [right, given] =
        [&case.answer, &outcome.run.output].map(|text| lines(text, difference.location));
    if !right.iter().map(Vec::len).eq(given.iter().map(Vec::len)) {
        return Vec::new();
    }
    let rows = (0..).zip(right.iter().zip(&given));
    let wrong = rows.flat_map(|(row, (right, given))| {
        let cols = (0..).zip(right.iter().zip(given));
        cols.filter(|(_, (a, b))| a != b).map(move |(col, _)| Cell::new(row, col))
    });
    wrong.collect()
}

fn lines(text: &str, location: Location) -> Lines {
    let text = text.trim_start_matches('\u{feff}');
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let lines: Lines = lines.map(|line| line.chars().collect()).collect();
    // A list may be printed over many lines.
    if matches!(location, Location::Call(_)) { vec![lines.concat()] } else { lines }
}

/// The characters of a one-line answer that `location` means. They may be none, at its end.
fn span(line: &[char], location: Location) -> Range<usize> {
    let end = line.len();
    match location {
        Location::Line(_) | Location::NotAList | Location::Checker => 0..end,
        Location::Character(_, column) => (column - 1).min(end)..column.min(end),
        Location::Call(call) => {
            let mut openers = (0..end).filter(|&at| at == 0 || line[at] == ',');
            let last = end - usize::from(line.last() == Some(&']'));
            let start = openers.nth(call).map_or(last, |opener| (opener + 1).min(last));
            start..openers.next().unwrap_or(last)
        }
    }
}

/// The page shortens what is before and after the mark further, to fit its width.
fn one_line(line: &[char], mark: Range<usize>, nothing: &str) -> Markup {
    let text = |part: &[char]| html::line(&String::from_iter(part));
    let dots = |is_cut: bool| if is_cut { "…" } else { "" };
    let (start, end) = (mark.start.saturating_sub(CONTEXT), line.len().min(mark.end + CONTEXT));
    let marked = match mark.len() {
        0 => html::line(nothing),
        length => {
            let kept = length.min(LONGEST_MARK);
            text(&line[mark.start..][..kept]) + dots(kept < length)
        }
    };
    html! {
        span.before { bdi { (dots(start > 0)) (text(&line[start..mark.start])) } }
        mark { (marked) }
        span.after { (text(&line[mark.end..end])) (dots(end < line.len())) }
    }
}

/// The rows and columns around the first character in which two answers differ.
fn place(answers: &[Lines; 2]) -> (Range<usize>, Range<usize>) {
    let [right, given] = answers;
    let row = right.iter().zip(given).take_while(|(a, b)| a == b).count();
    let pair = right.get(row).into_iter().flatten().zip(given.get(row).into_iter().flatten());
    let col = pair.take_while(|(a, b)| a == b).count();
    let width = answers.iter().flatten().map(Vec::len).max().unwrap_or(0);
    (around(row, MOST_ROWS, right.len().max(given.len())), around(col, MOST_COLUMNS, width))
}

/// A part of `lines`. Each place that is not as in `other` is marked, also if it is empty here.
fn block(lines: &Lines, other: &Lines, rows: &Range<usize>, cols: &Range<usize>) -> Markup {
    let cell = |row: usize, col: usize| {
        let [own, others] = [lines, other].map(|lines| lines.get(row)?.get(col));
        (*own.unwrap_or(&' '), own != others)
    };
    html! {
        @for row in rows.clone() {
            @if row > rows.start { "\n" }
            @let cells = Vec::from_iter(cols.clone().map(|col| cell(row, col)));
            @for run in cells.chunk_by(|a, b| a.1 == b.1) {
                (html::marked_if(run[0].1, &String::from_iter(run.iter().map(|cell| cell.0))))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_to_a_call_is_found_however_the_list_is_spaced() {
        for (output, call, marked) in [
            ("[null,0,10,-1]", 2, "10"),
            ("[null,0,10,-1]", 3, "-1"),
            ("[0,1]", 0, "0"),
            ("[\n null,\n 7\n]", 1, "7"),
            ("[null,0]", 2, ""),
            ("[]", 0, ""),
            ("[null,0,-1,", 2, "-1"),
        ] {
            let line = lines(output, Location::Call(call)).concat();
            assert_eq!(String::from_iter(&line[span(&line, Location::Call(call))]), marked);
        }
    }

    #[test]
    fn a_wide_grid_is_cut_around_its_first_wrong_cell() {
        let right = vec![vec!['.'; 200]; 200];
        let mut given = right.clone();
        given[150][199] = 'O';
        let (rows, cols) = place(&[right.clone(), given.clone()]);
        assert_eq!((&rows, &cols), (&(148..153), &(187..200)));
        let html = block(&given, &right, &rows, &cols).into_string();
        assert_eq!(html.lines().nth(2), Some("............<mark>O</mark>"));
    }
}
