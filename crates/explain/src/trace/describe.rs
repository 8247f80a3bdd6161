//! Chooses the first finding, and gives it its boards and its lines.

use gridtick_problems::frame::{Content, Layer, Mark, direction};
use gridtick_problems::input::printable;

use super::code::Code;
use super::difference::{Finding, distance, refutes, stray};
use super::format::shown_name;
use super::game::{Game, Held, Pace};
use super::shape::Shape;
use super::track::{self, Track};
use super::trust::trusted;
use super::{ending, slice};
use crate::divergence::{Difference, Divergence, Part, Sample};

/// Of a variable's value, as it is shown.
const MOST_VALUE_CHARS: usize = 240;

pub(super) fn first(games: &[Game], code: &Code) -> Option<Divergence> {
    let readings = track::readings(games, code);
    let tracks = trusted(games, code, &readings);
    let findings = tracks.iter().filter_map(|track| stray(games, track));
    let findings = findings.filter(|own| !tracks.iter().any(|other| refutes(games, other, own)));
    // A wrong value says more than an end, and a whole layer more than a part.
    let first = findings.min_by_key(|Finding { track, second, difference, .. }| {
        let shape = track.reading.shape();
        let is_plain = shape.is_none_or(Shape::is_one_cell);
        (*second, *difference == Difference::Stopped, is_plain, shape.is_none_or(Shape::has_marks))
    });
    describe(games, code, &tracks, &first.or_else(|| ending::find(games, &tracks))?)
}

fn describe(
    games: &[Game],
    code: &Code,
    tracks: &[Track],
    finding: &Finding,
) -> Option<Divergence> {
    let (&Finding { track, second, difference, step }, game) = (finding, &games[0]);
    let (course, right) = (&track.courses[0], game.states(track.target));
    let agreed = course.seen.iter().map(|&(index, step)| (right[index].0, step));
    let samples = agreed
        .filter(|(time, _)| second.is_none_or(|second| *time < second))
        .chain(second.map(|second| (second, step)));
    let sample = |(second, step)| {
        let raw = |name: &&str| {
            Some(format!("{} = {}", shown_name(name), game.trace.value_before(name, step)?))
        };
        let mut values = Vec::from_iter(track.reading.ordered().iter().filter_map(raw));
        values.dedup();
        let mut value = printable(&values.join(", "));
        if let Some((cut, _)) = value.char_indices().nth(MOST_VALUE_CHARS) {
            value.replace_range(cut.., "...");
        }
        Some(Sample { second, layer: as_layer(game, tracks, track, step)?, value })
    };
    let samples: Vec<_> = samples.map(sample).collect::<Option<_>>()?;
    // Between two samples of an inexact clock, the program may have made any number of steps.
    let after_the_agreed = samples.iter().rev().nth(1).map_or(0, |sample| sample.second + 1);
    Some(Divergence {
        earliest: if difference == Difference::WentOn {
            second
        } else {
            second.and(Some(after_the_agreed))
        },
        second,
        difference,
        variable: track.reading.name(),
        part: track.target.part,
        samples: Some(samples).filter(|samples| !samples.is_empty())?,
        lines: suspects(games, code, tracks, finding),
        could_be_from: code.around(&game.trace.lines[..step.min(game.trace.lines.len())]),
        is_exact: track.clock.is_exact && track.target.pace == Pace::Each,
    })
}

fn suspects(games: &[Game], code: &Code, tracks: &[Track], finding: &Finding) -> Vec<usize> {
    // A body is made from its head, so where both are wrong the head is nearer the cause.
    let heads = tracks
        .iter()
        .filter(|track| matches!(track.reading.shape(), Some(Shape::TwoNumbers | Shape::One(_))));
    let is_as_wrong =
        |head: &Finding| head.second == finding.second && head.difference != Difference::Stopped;
    let head = heads.filter_map(|track| stray(games, track)).filter(is_as_wrong);
    let head =
        head.min_by_key(|head| head.track.reading.variables == finding.track.reading.variables);
    let &Finding { track, second, difference, step } = head.as_ref().unwrap_or(finding);
    let is_right = |other: &&Track| {
        let shown = &games[0].states(other.target)[..other.courses[0].next];
        shown.last().map(|(time, _)| *time) >= second
            && other.reading.variables != track.reading.variables
    };
    let is_a_value = matches!(difference, Difference::Cells { .. } | Difference::Number { .. });
    let right = tracks
        .iter()
        .filter(|_| is_a_value)
        .filter(is_right)
        .flat_map(|other| other.reading.variables.clone());
    // The tests that let a program go on may come before the last sample.
    let from = track.courses[0].seen.iter().rev().take(
        1 + usize::from(difference == Difference::WentOn || track.target.pace == Pace::Tries),
    );
    let from = from.map(|(_, seen)| *seen).min().unwrap_or(0);
    let span = from..if second.is_some() { step } else { games[0].trace.lines.len() };
    slice::lines(games, code, track, &Vec::from_iter(right), difference, span)
}

/// What a track holds before `step`, and nothing else. A list is drawn as a chain where its cells are
/// neighbours and one of its ends has been seen to be the head.
fn as_layer(game: &Game, tracks: &[Track], track: &Track, step: usize) -> Option<Layer> {
    let right = &game.layers[track.target.layer];
    let mut mark = Mark { heading: None, ..right.mark };
    let is_head = |other: &&Track| {
        other.target.part == Part::Head && other.reading.variables == track.reading.variables
    };
    let head_end = tracks.iter().filter(is_head).find_map(|other| other.reading.shape());
    let content = match track.held(0, step)?.clone() {
        Held::Cell(cell) => Content::Cell(cell),
        Held::Number(number) => Content::Number(number),
        Held::Grid(values) => Content::Grid(
            values.into_iter().map(|value| value.clamp(-999_999, 999_999) as i32).collect(),
        ),
        Held::Cells(mut cells)
            if head_end.is_some() && cells.array_windows().all(|&[a, b]| distance(a, b) == 1) =>
        {
            if matches!(head_end, Some(Shape::Last(_))) {
                cells.reverse();
            }
            mark.heading = cells.array_windows().next().map(|&[head, neck]| direction(neck, head));
            Content::Chain(cells)
        }
        Held::Cells(cells) => Content::Set(cells),
    };
    Some(Layer::new(right.name, content, mark))
}
