//! The order in which to try smaller numbers and shorter lists.

use std::iter::successors;
use std::ops::Range;

use gridtick_rules::Cell;

use super::FailedRun;

/// Above this, the last digits of a number explain nothing, so only round ones are tried.
const MOST_EXACT: u64 = 70_000;

/// Numbers from `least` to below `value`, rising: a few small ones, then ever nearer to `value`.
/// Taking the first that still fails, again and again, finds a threshold in few tries.
pub(crate) fn below(value: u64, least: u64) -> Vec<u64> {
    let gap = value.saturating_sub(least);
    let small =
        successors(Some(10_u64), |power| power.checked_mul(10)).take_while(|&p| p < gap / 2);
    let near = successors(Some(gap / 2), |&step| Some(step / 2)).take_while(|&step| step > 0);
    let values = (least..least + 3).chain(small).chain(near.map(|step| round(value - step)));
    let mut values: Vec<_> = values.filter(|smaller| (least..value).contains(smaller)).collect();
    values.sort_unstable();
    values.dedup();
    values
}

/// [`below`] for a number that time or memory may grow with.
pub(crate) fn below_scale(value: u64, least: u64, run: FailedRun) -> Vec<u64> {
    let mut values = below(value, least);
    values.retain(|&smaller| !run.is_over_a_limit || smaller <= 10);
    values
}

/// Cells nearer the top left corner: [`below`] its row, and then its column.
pub(crate) fn nearer(Cell { row, col }: Cell) -> impl Iterator<Item = Cell> {
    let up = below(row as u64, 0).into_iter().map(move |to| Cell::new(to as i64, col));
    up.chain(below(col as u64, 0).into_iter().map(move |to| Cell::new(row, to as i64)))
}

/// Down to two digits and zeros.
fn round(value: u64) -> u64 {
    let unit = if value > MOST_EXACT { 10_u64.pow(value.ilog10() - 1) } else { 1 };
    value / unit * unit
}

/// Parts of a list of `length` to leave out: the whole, its halves, and so on to single items.
pub(crate) fn chunks(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = successors(Some(length), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.filter(|&size| size > 0).flat_map(move |size| {
        (0..length).step_by(size).map(move |start| start..(start + size).min(length))
    })
}

/// Every run of two to `longest` neighbours in a list of `length`, the longest first.
pub(crate) fn runs(length: usize, longest: usize) -> impl Iterator<Item = Range<usize>> {
    (2..=longest.min(length))
        .rev()
        .flat_map(move |size| (0..=length - size).map(move |start| start..start + size))
}
