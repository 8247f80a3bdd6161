//! The first difference that the trusted tracks show.

use std::ops::Range;

use gridtick_problems::frame::{ANY, Content, Layer, Mark, Window, direction};
use gridtick_rules::Cell;

use super::code::Code;
use super::format::{End, shown_name};
use super::game::{Game, Held, Pace};
use super::shape::Shape;
use super::slice;
use super::track::{self, Course, Outcome, Track};
use super::trust::trusted;
use crate::report::{Difference, Divergence, Part};

/// One difference, as a track shows it.
struct Finding<'a> {
    track: &'a Track<'a>,
    second: Option<u64>,
    difference: Difference,
    /// The step before which the variable is read.
    step: usize,
}

pub(super) fn first(games: &[Game], code: &Code) -> Option<Divergence> {
    let readings = track::readings(games, code);
    let tracks = trusted(games, code, &readings);
    let mut findings = Vec::from_iter(tracks.iter().filter_map(|track| stray(games, track)));
    // A wrong value says more than an end, and a whole layer more than a part.
    findings.sort_by_key(|finding| {
        let is_plain =
            !matches!(finding.track.held(0, finding.step), Some(Held::Cells(_) | Held::Grid(_)));
        (
            finding.second,
            finding.difference == Difference::Stopped,
            is_plain,
            finding.track.reading.shape().is_none_or(Shape::has_marks),
        )
    });
    let finding = findings.into_iter().next().or_else(|| at_the_end(games, &tracks))?;
    describe(games, code, &tracks, &finding)
}

/// Where a track leaves the right game in the counterexample.
fn stray<'a>(games: &[Game], track: &'a Track<'a>) -> Option<Finding<'a>> {
    let (game, course) = (&games[0], &track.courses[0]);
    let states = game.states(track.target);
    let (second, right) = states.get(course.next)?;
    let (difference, step) = match course.outcome {
        Outcome::Differs(step) => (compare(game, track.held(0, step)?, right)?, step),
        // A variable that is also set in a step that cannot be made does not show when the game ended.
        Outcome::Ends
            if !track
                .courses
                .iter()
                .any(|course| matches!(course.outcome, Outcome::Whole(Some(_)))) =>
        {
            (Difference::Stopped, game.trace.lines.len())
        }
        _ => return None,
    };
    // A packed number that leaves the board at one side comes back at the other.
    let is_packed = track.reading.shape().is_some_and(Shape::is_packed);
    let second = match (
        course.next.checked_sub(1).map(|before| &states[before]),
        track.held(0, step)?,
        right,
    ) {
        (Some((_, Held::Cell(from))), Held::Cell(own), _)
            if is_packed && distance(*from, *own) > 1 =>
        {
            return None;
        }
        // A leap is right for as long as it goes the right way.
        (Some((start, Held::Cell(from))), Held::Cell(own), Held::Cell(to))
            if track.target.pace == Pace::Events && own != from =>
        {
            let is_along = direction(*from, *own) == direction(*from, *to)
                && (own.row == from.row || own.col == from.col);
            start + 1 + if is_along { distance(*from, *own).min(distance(*from, *to)) } else { 0 }
        }
        _ => *second,
    };
    Some(Finding { track, second: Some(second), difference, step })
}

fn distance(a: Cell, b: Cell) -> u64 {
    a.row.abs_diff(b.row) + a.col.abs_diff(b.col)
}

fn compare(game: &Game, own: &Held, right: &Held) -> Option<Difference> {
    Some(match (own, right) {
        (Held::Cell(own), Held::Cell(right)) => {
            Difference::Cells { extra: Some(*own), missing: Some(*right) }
        }
        (Held::Cells(own), Held::Cells(right)) => {
            let is_extra =
                |&(at, cell): &(usize, &Cell)| !right.contains(cell) || own[..at].contains(cell);
            let extra = own.iter().enumerate().find(is_extra).map(|(_, cell)| *cell);
            Difference::Cells {
                extra,
                missing: right.iter().find(|cell| !own.contains(cell)).copied(),
            }
        }
        (Held::Grid(own), Held::Grid(right)) => {
            let mut cells = Window::whole(&game.board).cells().zip(own.iter().zip(right));
            let (cell, (&own, &right)) =
                cells.find(|(_, (own, right))| own != right && **right != i64::from(ANY))?;
            Difference::Number { cell: Some(cell), own, right }
        }
        (&Held::Number(own), &Held::Number(right)) => Difference::Number { cell: None, own, right },
        _ => return None,
    })
}

/// What is to be said where the variables follow the whole game. Some lines run once for each step
/// that is made, in every game that is answered rightly. Their count here says if the program went on.
fn at_the_end<'a>(games: &[Game], tracks: &'a [Track<'a>]) -> Option<Finding<'a>> {
    let game = &games[0];
    let whole =
        tracks.iter().filter(|track| track.courses[0].is_whole() && game.is_complete(track.target));
    let track = whole.min_by_key(|track| track.reading.shape().is_none_or(Shape::is_one_cell))?;
    let steps = |game: &Game| game.states(track.target).len() - 1;
    let followed = || {
        games
            .iter()
            .zip(&track.courses)
            .skip(1)
            .filter(|(game, course)| course.is_whole() && game.trace.end.is_some())
    };
    let is_any_answered = followed().any(|(game, _)| game.is_answered);
    let known = Vec::from_iter(
        followed().map(|(game, _)| game).filter(|game| game.is_answered || !is_any_answered),
    );
    let counts_steps =
        |line: &&usize| known.iter().all(|game| game.ticks(**line).len() == steps(game));
    let lines = Vec::from_iter(known.first()?.ticks.keys().filter(counts_steps));
    let counts = lines.iter().map(|line| game.ticks(**line).len());
    let (least, most) = (counts.clone().min()?, counts.max()?);
    let (last_seen, end) = (track.courses[0].seen.last()?.1, game.trace.lines.len());
    let is_varied = known.iter().any(|other| steps(other) != steps(known[0]));
    if least > steps(game) && is_any_answered && (is_varied || least > steps(game) + 1) {
        let second = game.collision.map_or(game.end? + 1, |(second, _)| second);
        let step =
            if let Outcome::Whole(Some(step)) = track.courses[0].outcome { step } else { end };
        return Some(Finding { track, second: Some(second), difference: Difference::WentOn, step });
    }
    let is_seen_whole = track.target.pace == Pace::Each
        && track.target.part == Part::Whole
        && game.trace.end == Some(End::Exit);
    let ends_in_step = least == steps(game) && most <= steps(game) + 1 && is_varied;
    (is_seen_whole && ends_in_step).then_some(Finding {
        track,
        second: None,
        difference: Difference::OnlyTheAnswer,
        step: last_seen,
    })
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
    let state = |(time, step)| Some((time, as_layer(game, tracks, track, step)?));
    let states: Vec<_> = samples.map(state).collect::<Option<_>>()?;
    let raw = |name: &&str| {
        Some(format!("{} = {}", shown_name(name), game.trace.value_before(name, step)?))
    };
    let names = &track.reading.variables;
    let span = |course: &Course, step| -> Range<usize> {
        course.seen.last().map_or(0, |(_, seen)| *seen)..step
    };
    let suspects = slice::lines(
        games,
        code,
        track,
        difference,
        span(course, if second.is_some() { step } else { game.trace.lines.len() }),
    );
    Some(Divergence {
        second,
        difference,
        variable: track.reading.name(),
        value: Vec::from_iter(names.iter().filter_map(raw)).join(", "),
        part: track.target.part,
        states: Some(states).filter(|states| !states.is_empty())?,
        lines: suspects,
        could_be_from: code.around(&game.trace.lines[..step.min(game.trace.lines.len())]),
        is_exact: track.clock.is_exact && track.target.pace == Pace::Each,
    })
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
